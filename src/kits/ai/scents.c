/* The trails that creatures leave. */
#include "kits/ai/thinker.h"

#define MARK_SPACING 1.0f /* m */
#define FADING 0.08f      /* per s */

static RP_SCHEMA(mark_schema, rp_scent_mark, NULL,
                 {
                     RP_FIELD(rp_scent_mark, position, .min = -RP_FARTHEST, .max = RP_FARTHEST),
                     RP_FIELD(rp_scent_mark, strength, .max = 1),
                     RP_FIELD(rp_scent_mark, maker, .max = RP_MAX_CREATURES - 1),
                 });

RP_SCHEMA(rp_scents_schema, rp_scents, NULL,
          {
              RP_ARRAY(rp_scents, walked, .max = MARK_SPACING, .unit = "m"),
              RP_LIST(rp_scents, mark_count, marks, .schema = &mark_schema),
          });

/* When there is no room, it takes the place of the faintest. */
static void lay(rp_scents *scents, rp_scent_mark mark)
{
    if (scents->mark_count < RP_MAX_SCENT_MARKS) {
        scents->marks[scents->mark_count++] = mark;
        return;
    }
    rp_scent_mark *faintest = scents->marks;
    for (int i = 1; i < scents->mark_count; i++)
        if (scents->marks[i].strength < faintest->strength)
            faintest = &scents->marks[i];
    *faintest = mark;
}

void rp_scents_step(rp_scents *scents, const rp_ai *ai, const rp_creature *creatures, int count)
{
    int kept = 0;
    for (int i = 0; i < scents->mark_count; i++) {
        rp_scent_mark mark = scents->marks[i];
        mark.strength -= FADING * RP_TICK;
        /* A trail goes with its maker, whose index may pass to another. */
        if (mark.strength > 0 && mark.maker < count && !creatures[mark.maker].is_gone)
            scents->marks[kept++] = mark;
    }
    scents->mark_count = kept;

    for (int i = 0; i < rp_min_int(count, RP_MAX_CREATURES); i++) {
        const rp_creature *creature = &creatures[i];
        float scent = rp_ai_species(ai, creature->species)->scent;
        if (creature->is_gone || creature->is_item || scent <= 0)
            continue;
        scents->walked[i] += rp_length(rp_flat(creature->velocity)) * RP_TICK;
        if (scents->walked[i] < MARK_SPACING)
            continue;
        scents->walked[i] = rp_min(scents->walked[i] - MARK_SPACING, MARK_SPACING);
        lay(scents, (rp_scent_mark){rp_within_bounds(creature->position), scent, i});
    }
}
