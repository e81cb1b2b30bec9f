/* Draws each seat's person, and the ghost. */
#include "bodies.h"

#include "controls.h"
#include <stdlib.h>

static const float FADE = 0.6f, FADE_RATE = 5; /* per second */
static const float REVEAL_SECONDS = 0.35f;     /* so that it does not flicker at an outline */
/* Metres between two trunks at which one starts to fade, and at which it comes back. */
static const float OVERLAPPING = 1.0f, APART = 1.3f;

struct crag_bodies {
    rp_arena arena;
    crag_poser posers[CRAG_MAX_CLIMBERS], ghost;
    float fades[CRAG_MAX_CLIMBERS];
    float revealing[CRAG_MAX_CLIMBERS]; /* seconds left */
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

/* The trunk, the head and the legs count as rows of balls. Arms are too thin to hide much. */
static bool hides(const rp_person *person, float scale, crag_sight_line line)
{
    enum { BALLS = 5, UPPER_PARTS = 2 };
    static const struct part {
        rp_landmark from, to;
        float radius; /* m, for the standard body */
    } PARTS[] = {
        {RP_LANDMARK_HEAD, RP_LANDMARK_CHEST, 0.17f},
        {RP_LANDMARK_CHEST, RP_LANDMARK_BELLY, 0.22f},
        {RP_LANDMARK_BELLY, RP_LANDMARK_LEFT_KNEE, 0.16f},
        {RP_LANDMARK_BELLY, RP_LANDMARK_RIGHT_KNEE, 0.16f},
        {RP_LANDMARK_LEFT_KNEE, RP_LANDMARK_LEFT_FOOT, 0.07f},
        {RP_LANDMARK_RIGHT_KNEE, RP_LANDMARK_RIGHT_FOOT, 0.07f},
    };
    rp_vec3 to_eye = rp_unit(rp_sub(line.eye, line.point));
    int count = line.is_of_grip ? UPPER_PARTS : RP_COUNT(PARTS);
    for (const struct part *part = PARTS; part < PARTS + count; part++) {
        rp_vec3 from = rp_person_landmark(person, part->from),
                to = rp_person_landmark(person, part->to);
        for (int i = 0; i < BALLS; i++) {
            rp_vec3 way = rp_sub(rp_lerp(from, to, (float)i / BALLS), line.point);
            float along = rp_dot(way, to_eye);
            if (along > 0 &&
                rp_distance(way, rp_scale(to_eye, along)) < part->radius * scale + line.radius)
                return true;
        }
    }
    return false;
}

void crag_bodies_reveal(const rp_stage *stage, int seat, crag_sight_line line)
{
    const crag_show *show = stage->own;
    const rp_person *person = rp_stage_person(stage, seat);
    float scale = crag_subject_of(stage, seat).body->height / RP_STANDARD_HEIGHT;
    if (person && hides(person, scale, line))
        show->bodies->revealing[seat] = REVEAL_SECONDS;
}

void crag_bodies_draw(const rp_stage *stage)
{
    const crag_show *show = stage->own;
    struct crag_bodies *bodies = show->bodies;
    const crag_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        float *fade = &bodies->fades[seat];
        bool fades = bodies->revealing[seat] > 0 ||
                     is_in_the_way(stage, seat, *fade > 0 ? APART : OVERLAPPING);
        bodies->revealing[seat] = rp_max(bodies->revealing[seat] - stage->seconds, 0);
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
