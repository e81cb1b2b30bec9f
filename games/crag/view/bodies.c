/* Draws each seat's person, and the ghost. */
#include "bodies.h"

#include "controls.h"
#include <stdlib.h>

static const float FADE = 0.6f, FADE_RATE = 3; /* per second */
/* Metres between two trunks at which one starts to fade, and at which it comes back. */
static const float OVERLAPPING = 1.0f, APART = 1.3f;

struct crag_bodies {
    rp_arena arena;
    crag_poser posers[CRAG_MAX_CLIMBERS], ghost;
    float fades[CRAG_MAX_CLIMBERS];
};

void crag_bodies_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    show->bodies = rp_alloc(1, sizeof *show->bodies);
}

void crag_bodies_close(const rp_stage *stage)
{
    crag_show *show = stage->own;
    rp_arena_free(&show->bodies->arena);
    free(show->bodies);
}

static rp_motion pose(const rp_stage *stage, crag_poser *poser, const crag_climber *climber,
                      int seat)
{
    crag_show *show = stage->own;
    crag_subject subject = crag_subject_of(stage, seat);
    if (!poser->vicinity.fine)
        poser->vicinity = crag_vicinity_of(subject.boulder, &show->bodies->arena);
    return crag_pose(poser, climber, subject.world->ascents[seat], subject.origin, stage->seconds);
}

static rp_vec3 trunk_of(const rp_stage *stage, int seat)
{
    crag_subject subject = crag_subject_of(stage, seat);
    return rp_add(subject.body->trunk.position, subject.origin);
}

/* Every pane shows the same bodies, so players at this screen never fade for each other. */
static bool is_in_the_way(const rp_stage *stage, int seat, float range)
{
    for (int player = 0; player < stage->setup->seat_count && !stage->controls[seat]; player++)
        if (stage->controls[player] &&
            rp_distance(trunk_of(stage, player), trunk_of(stage, seat)) < range)
            return true;
    return false;
}

void crag_bodies_draw(const rp_stage *stage)
{
    const crag_show *show = stage->own;
    struct crag_bodies *bodies = show->bodies;
    const crag_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        float *fade = &bodies->fades[seat];
        bool fades = is_in_the_way(stage, seat, *fade > 0 ? APART : OVERLAPPING);
        *fade = rp_approach(*fade, fades ? FADE : 0, FADE_RATE * stage->seconds);
        rp_motion motion = pose(stage, &bodies->posers[seat], &state->climbers[seat], seat);
        motion.fade = *fade;
        if (stage->controls[seat] && crag_player_of(stage, seat)->is_aiming) {
            motion.looking = true;
            motion.look_at =
                rp_add(crag_player_of(stage, seat)->aim.point, crag_rock_origin(stage, seat));
        }
        rp_stage_draw_person(stage, seat, &motion);
    }
    if (stage->ghost) { /* on the first seat's rock */
        const crag_state *past = stage->ghost->state;
        rp_motion motion = pose(stage, &bodies->ghost, &past->climbers[stage->ghost->seat], 0);
        rp_stage_draw_ghost(stage, &motion);
    }
}
