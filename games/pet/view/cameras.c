#include "show.h"

#include "../sim/owners.h"

static const float TRAILING = 0.5f; /* rad/s at which a finger's camera swings behind a walker */
static const float TV_FIELD_OF_VIEW = 38 * RP_DEGREE, TV_DRIFT = 0.05f; /* the second in rad/s */
static const float TOGETHER = 5, APART = 9; /* m, between which the TV turns to the dog alone */

static rp_camera film_owner(const rp_stage *stage, const rp_pane *pane)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_owner *owner = &state->owners[pane->seat];
    pet_seat_show *seat = &show->seats[pane->seat];
    if (seat->placings != owner->placings)
        seat->camera.placed = false;
    seat->placings = owner->placings;

    bool is_steered = pane->is_played && seat->is_steered;
    float yaw = pet_look_yaw(owner->look);
    rp_vec2 turned = seat->dragged;
    seat->dragged = (rp_vec2){0, 0};
    if (is_steered && !seat->meant.is_wheel_open) {
        rp_vec2 by_hand = rp_turned(pane->controls, PET_ACTION_LOOK);
        turned = (rp_vec2){turned.x + by_hand.x, turned.y + by_hand.y};
        if (seat->meant.is_touch && !stage->reduced_motion)
            turned.x += TRAILING * seat->meant.walk.x * stage->seconds;
    }
    rp_vec3 feet = owner->walker.position;
    float facing = seat->camera.placed ? seat->camera.yaw : yaw;
    rp_follow_shot shot = {.pivot = pet_pivot_of(feet, facing),
                           .distance = PET_CAMERA_DISTANCE * rp_exp(-seat->zoom),
                           .turned = turned,
                           .settles = !is_steered,
                           .yaw = seat->camera.placed || owner->placings == 0 ? yaw
                                                                              : owner->walker.yaw,
                           .pitch = PET_CAMERA_PITCH,
                           .stiff = stage->reduced_motion,
                           .obstacles = stage->physics};
    rp_hit hit;
    rp_vec3 head = rp_v3(feet.x, shot.pivot.y, feet.z);
    if (rp_physics_sweep(stage->physics, 0.28f, 0, head, shot.pivot, &hit))
        shot.pivot = rp_lerp(head, shot.pivot, hit.share);
    return rp_follow(&seat->camera, &shot, stage->seconds);
}

/* It keeps the dog and its owner in one picture while they are together, and stays on the lawn. */
static rp_camera film_dog(const rp_stage *stage, const rp_pane *pane, bool is_close)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    const rp_creature *dog = &state->things[PET_DOG].body;
    rp_vec3 owner = state->owners[state->dog.favourite].walker.position;
    float gap = pet_range(owner, dog->position);
    float together = is_close ? 0 : rp_smoothstep(APART, TOGETHER, gap);
    rp_vec3 pivot = rp_lerp(rp_flat(dog->position), rp_flat(owner), 0.4f * together);
    pivot.y = 0.5f + 0.35f * together + dog->position.y / 2;

    rp_vec3 open = dog->position.x > garden->gate_x ? rp_v3(garden->gate_x + 13, 0, 0)
                                                    : pet_ground(garden->centre);
    rp_vec3 outwards = rp_add_scaled(rp_flat(rp_sub(pivot, open)),
                                     rp_heading(0.5f * rp_sin(TV_DRIFT * show->time) - 0.5f), 7);
    rp_follow_shot shot = {
        .pivot = pivot,
        .distance = is_close ? 3.2f : 6 + 0.6f * gap * together,
        .settles = true,
        .yaw = rp_yaw_of(outwards),
        .pitch = -11 * RP_DEGREE,
    };
    rp_camera camera = rp_follow(&show->tv, &shot, stage->seconds);
    camera.field_of_view = TV_FIELD_OF_VIEW;
    return stage->is_showcase ? rp_camera_centred_in(camera, pane->area, stage->clear) : camera;
}

rp_camera pet_film(const rp_stage *stage, const rp_pane *pane)
{
    if (pane->seat == RP_NO_SEAT || stage->camera != PET_CAMERA_FOLLOW)
        return film_dog(stage, pane, stage->camera == PET_CAMERA_DOG);
    return film_owner(stage, pane);
}
