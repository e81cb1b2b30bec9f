/* Where the ledges go, as seen from the front. The surface gives them their depth. */
#include "kits/climb/generator.h"

static const float NARROWEST = 2.8f, WIDEST = 4.8f;
static const float JITTER = 1.2f; /* m up or down from even spacing */

/* The height that the line needs between two places to stand, and between the last and the top. */
static const float LEAST_PITCH = 4.0f, LEAST_LAST_PITCH = 2.8f;

/* On a crowded face the line keeps to one side, and the ledges it skips to the other. */
static const float CROWDED_LINE_REACH = 0.3f, CROWDED_LEDGES_FROM = 1.5f; /* m past the middle */

static const float START_INSET = 2.0f;    /* of the first hold, from the line's limits */
static const float UNBENDING_RISE = 2.8f; /* of a pitch: getting on, and the reach for the lip */
static const float DRIFT = 0.22f;         /* m sideways per m up, for a step of 1 m */

/* How far to one side a ledge's middle may be from where a pitch starts. */
static float line_drift(const rp_wall_desc *desc, float pitch)
{
    float bending = rp_min(pitch, RP_LINE_BEND_HEIGHT + RP_RESTART_HEIGHT) - UNBENDING_RISE;
    return bending * DRIFT * desc->step * desc->step + NARROWEST / 4;
}

/* A ledge's top lies on a row of the surface, which steps back behind it. */
static float nearest_row(const rp_wall *wall, float y)
{
    float rows_up = roundf(y / wall->height * (wall->rows - 1));
    return wall->height * rows_up / (wall->rows - 1);
}

/* Returns the side, -1 or 1, that the line leaves free on a crowded face. */
static float confine_line(rp_wall_draft *draft, rp_random *random, bool crowded)
{
    float aside = rp_random_chance(random, 0.5f) ? 1 : -1;
    draft->line_left = crowded && aside < 0 ? -CROWDED_LINE_REACH : -RP_WALL_USABLE_HALF;
    draft->line_right = crowded && aside > 0 ? CROWDED_LINE_REACH : RP_WALL_USABLE_HALF;
    draft->line_start =
        rp_random_range(random, draft->line_left + START_INSET, draft->line_right - START_INSET);
    return aside;
}

void rp_draft_ledges(rp_wall_draft *draft)
{
    rp_wall *wall = draft->wall;
    rp_random random = rp_random_seeded(draft->desc->seed, RP_STREAM_LEDGES);
    wall->ledge_count = rp_clamp_int(draft->desc->ledges, 0, RP_MAX_LEDGES);
    float spacing = wall->height / (wall->ledge_count + 1);
    float jitter = rp_clamp((spacing - LEAST_PITCH) / 2, 0, JITTER);
    bool crowded = spacing < LEAST_PITCH;
    float aside = confine_line(draft, &random, crowded);

    rp_vec2 stand = {draft->line_start, 0};
    for (int i = 0; i < wall->ledge_count; i++) {
        float top = spacing * (i + 1) + rp_random_range(&random, -jitter, jitter);
        float half = rp_random_range(&random, NARROWEST, WIDEST) / 2;
        draft->visited[i] =
            !crowded || (top - stand.y >= LEAST_PITCH && wall->height - top >= LEAST_LAST_PITCH);
        float middle;
        if (draft->visited[i]) {
            float drift = line_drift(draft->desc, top - stand.y);
            middle = stand.x + rp_random_range(&random, -drift, drift);
            middle = rp_clamp(middle, draft->line_left + half, draft->line_right - half);
            stand = (rp_vec2){middle, top};
        } else {
            middle = aside * rp_random_range(&random, CROWDED_LEDGES_FROM + half,
                                             RP_WALL_USABLE_HALF - half);
        }
        wall->ledges[i] = (rp_ledge){
            .left = middle - half, .right = middle + half, .top = nearest_row(wall, top)};
    }
}
