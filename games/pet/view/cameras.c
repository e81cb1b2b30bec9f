#include "show.h"

#include "../sim/owners.h"

static const float FIELD_OF_VIEW = 54 * RP_DEGREE;
static const float ROOM_BEHIND = 1.6f; /* m further back, to show a dog at heel over the buttons */
static const float TRAILING = 0.5f;    /* rad/s at which a finger's camera swings behind a walker */
static const float TV_FIELD_OF_VIEW = 38 * RP_DEGREE, TV_DRIFT = 0.05f; /* the second in rad/s */
static const float TOGETHER = 5, APART = 9; /* m, between which the TV turns to the dog alone */

static const float CLOSING_SECONDS = 0.8f, PAT_DISTANCE = 2.4f, PAT_HEIGHT = 0.55f;
static const float PAT_TURN = 62 * RP_DEGREE, PAT_PITCH = -7 * RP_DEGREE;
static const float PORTRAIT_TURN = 125 * RP_DEGREE, PORTRAIT_DISTANCE = 2.7f;

/* m. With less room behind than the first, it climbs the wall and looks down over its subject. */
static const float CRAMPED = 2.2f, MOST_RISE = 2.3f, MOST_LEAD = 0.6f;
static const float MOST_WIDENING = 20 * RP_DEGREE;
static const float LENS_RADIUS = 0.22f, PIVOT_RADIUS = 0.28f;

static float room_behind(const rp_stage *stage, rp_vec3 target, rp_vec3 way, float distance)
{
    const pet_show *show = stage->own;
    rp_hit hit;
    bool is_blocked = rp_physics_sweep(show->walls, LENS_RADIUS, 0, target,
                                       rp_add_scaled(target, way, -distance), &hit);
    return is_blocked ? distance * hit.share : distance;
}

/* Out of the walls, and out of whoever stands against them. */
static rp_camera kept_clear(const rp_stage *stage, rp_vec3 target, rp_vec3 way, float distance,
                            float field_of_view)
{
    float room = room_behind(stage, target, way, distance);
    float squeeze = rp_smoothstep(CRAMPED, CRAMPED / 3, room);
    return (rp_camera){.eye = rp_raised(rp_add_scaled(target, way, -room), MOST_RISE * squeeze),
                       .target = rp_add_scaled(target, rp_unit(rp_flat(way)), MOST_LEAD * squeeze),
                       .field_of_view = field_of_view + MOST_WIDENING * squeeze};
}

/* The yaw that is `turn` from `around`, or as far the other way if that side is much more open. */
static float open_side(const rp_stage *stage, rp_vec3 target, float around, float turn,
                       float distance)
{
    float wanted = room_behind(stage, target, rp_heading(around + turn), distance);
    float other = room_behind(stage, target, rp_heading(around - turn), distance);
    return around + (wanted < CRAMPED && other > wanted ? -turn : turn);
}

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
    bool is_dog_behind = state->dog.favourite == pane->seat &&
                         (state->dog.deed == PET_FOLLOWING || state->agility.phase == PET_RUNNING);
    float distance =
        PET_CAMERA_DISTANCE + (is_dog_behind && !stage->reduced_motion ? ROOM_BEHIND : 0);
    rp_follow_shot shot = {.pivot = pet_pivot_of(feet, facing),
                           .distance = distance * rp_exp(-seat->zoom),
                           .turned = turned,
                           .settles = !is_steered,
                           .yaw = seat->camera.placed || owner->placings == 0 ? yaw
                                                                              : owner->walker.yaw,
                           .pitch = PET_CAMERA_PITCH,
                           .stiff = stage->reduced_motion,
                           .obstacles = show->walls};
    rp_hit hit;
    rp_vec3 head = rp_v3(feet.x, shot.pivot.y, feet.z);
    if (rp_physics_sweep(show->walls, PIVOT_RADIUS, 0, head, shot.pivot, &hit))
        shot.pivot = rp_lerp(head, shot.pivot, hit.share);
    return rp_follow(&seat->camera, &shot, stage->seconds);
}

/* The camera comes round and down to watch a pat, and goes back to where the player left it. */
static rp_camera close_in(const rp_stage *stage, const rp_pane *pane, rp_camera camera)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_owner *owner = &state->owners[pane->seat];
    pet_seat_show *seat = &show->seats[pane->seat];
    bool is_patting = owner->gesture == PET_PATTING && !stage->reduced_motion;
    bool is_beginning = is_patting && seat->closeness == 0;
    seat->closeness = rp_approach(seat->closeness, is_patting, stage->seconds / CLOSING_SECONDS);
    rp_vec3 feet = owner->walker.position, to_dog = rp_flat(rp_sub(owner->gesture_at, feet));
    rp_vec3 middle = rp_raised(rp_add_scaled(feet, rp_unit(to_dog), 0.45f), PAT_HEIGHT);
    if (is_beginning) { /* it looks past the owner into the dog's face, from the nearer side */
        float facing = rp_yaw_of(to_dog);
        float turn = -copysignf(PAT_TURN, rp_wrap_angle(facing - seat->camera.yaw));
        float yaw = open_side(stage, middle, facing, turn, PAT_DISTANCE);
        if (room_behind(stage, middle, rp_heading(yaw), PAT_DISTANCE) < CRAMPED)
            yaw = open_side(stage, middle, facing + RP_PI, -turn, PAT_DISTANCE);
        seat->pat_turn = rp_wrap_angle(yaw - seat->camera.yaw);
    }
    float share = rp_smoothstep(0, 1, seat->closeness);
    rp_vec3 way = rp_camera_way(seat->camera.yaw + share * seat->pat_turn,
                                rp_mix(seat->camera.pitch, PAT_PITCH, share));
    return kept_clear(stage, rp_lerp(camera.target, middle, share), way,
                      rp_mix(rp_distance(camera.eye, camera.target), PAT_DISTANCE, share),
                      FIELD_OF_VIEW);
}

/* While its breed or coat is being chosen, to the right of the pause menu. */
static rp_camera film_portrait(const rp_stage *stage, const rp_pane *pane)
{
    const pet_state *state = stage->state;
    const rp_creature *dog = &state->things[PET_DOG].body;
    rp_vec3 target = rp_raised(dog->position, 0.42f);
    rp_vec3 to_owner = rp_sub(state->owners[0].walker.position, dog->position);
    float side = rp_wrap_angle(rp_yaw_of(to_owner) - dog->yaw) > 0 ? 1 : -1;
    rp_vec3 way =
        rp_camera_way(open_side(stage, target, dog->yaw, side * PORTRAIT_TURN, PORTRAIT_DISTANCE),
                      PET_CAMERA_PITCH / 2);
    rp_rect part = pane->area;
    part.x += part.width / 3;
    part.width -= part.width / 3;
    return rp_camera_centred_in(kept_clear(stage, target, way, PORTRAIT_DISTANCE, TV_FIELD_OF_VIEW),
                                pane->area, part);
}

/* It keeps the dog and its owner in one picture while they are together, and stays on the lawn. */
static rp_camera film_dog(const rp_stage *stage, const rp_pane *pane, bool is_close)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    const rp_creature *dog = &state->things[PET_DOG].body;
    rp_vec3 owner = state->owners[state->dog.favourite].walker.position;
    float gap = rp_flat_distance(owner, dog->position);
    float together = is_close ? 0 : rp_smoothstep(APART, TOGETHER, gap);
    rp_vec3 pivot = rp_lerp(rp_flat(dog->position), rp_flat(owner), 0.4f * together);
    pivot.y = 0.5f + 0.35f * together + dog->position.y / 2;

    rp_vec3 open = dog->position.x > garden->gate_x ? rp_v3(garden->gate_x + 13, 0, 0)
                                                    : rp_on_ground(garden->centre);
    rp_vec3 outwards = rp_add_scaled(rp_flat(rp_sub(pivot, open)),
                                     rp_heading(0.5f * rp_sin(TV_DRIFT * show->time) - 0.5f), 7);
    /* Close together, they are seen side by side, so that neither hides the other. */
    rp_vec3 across = rp_heading(rp_yaw_of(rp_sub(dog->position, owner)) + RP_PI / 2);
    outwards = rp_add_scaled(rp_unit(outwards), across,
                             (rp_dot(across, outwards) < 0 ? -2 : 2) * rp_smoothstep(3, 1.5f, gap));
    rp_follow_shot shot = {
        .pivot = pivot,
        .distance = is_close ? 3.2f : 6 + 0.6f * gap * together,
        .settles = true,
        .yaw = rp_yaw_of(outwards),
        .pitch = (is_close || dog->position.x < garden->gate_x ? -11 : -17) * RP_DEGREE,
    };
    rp_camera camera = rp_follow(&show->tv, &shot, stage->seconds);
    camera.field_of_view = TV_FIELD_OF_VIEW;
    return stage->is_showcase ? rp_camera_centred_in(camera, pane->area, stage->clear) : camera;
}

static rp_camera choose_shot(const rp_stage *stage, const rp_pane *pane)
{
    const pet_show *show = stage->own;
    if (show->is_on_parade)
        return film_portrait(stage, pane);
    if (pane->seat == RP_NO_SEAT || stage->camera != PET_CAMERA_FOLLOW)
        return film_dog(stage, pane, stage->camera == PET_CAMERA_DOG);
    return close_in(stage, pane, film_owner(stage, pane));
}

rp_camera pet_film(const rp_stage *stage, const rp_pane *pane)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    rp_camera camera = choose_shot(stage, pane);
    if (stage->pane_count == 1 || pane->seat == state->dog.favourite)
        show->camera_yaw = rp_yaw_of(rp_sub(camera.target, camera.eye));
    return camera;
}
