/* Each camera stands by the line between the boxers, and keeps both in its picture. */
#include "show.h"

static const float FIELD_OF_VIEW = 50 * RP_DEGREE, AIM_HEIGHT = 1.05f;
static const float LEAST_DISTANCE = 4.2f, DISTANCE_PER_GAP = 1.25f, SPARE_DISTANCE = 2.6f;
/* After a round it makes room for the banner over their heads. */
static const float BREAK_DISTANCE = 5.2f, BREAK_LIFT = 0.4f;
static const float MOST_OFF_WINNER = 0.5f; /* m that it aims from whoever has won the match */
static const float EASE_RATE = 4;          /* per second */
/* It climbs as it backs away, to see over the crowd. */
static const float NEAR_PITCH = 6 * RP_DEGREE, FAR_PITCH = 19 * RP_DEGREE, FAR_DISTANCE = 12;
static const float TOO_CLOSE = 0.3f; /* m between the boxers, for their line to mean anything */

static const float SHOULDER_TURN = 48 * RP_DEGREE, SHOULDER_PITCH = 15 * RP_DEGREE;
static const float TV_SWING = 24 * RP_DEGREE, TV_SWING_SECONDS = 26, TV_PITCH = 9 * RP_DEGREE;
static const float TV_BACK = 1.4f; /* m */

static const float RERUN_FIELD_OF_VIEW = 44 * RP_DEGREE, RERUN_PITCH = -4 * RP_DEGREE;
static const float RERUN_FROM = 2.9f, RERUN_TO = 3.7f;      /* m */
static const float RERUN_HEAD = 1.25f, RERUN_CANVAS = 0.8f; /* m: the heights that it aims at */
static const float RERUN_TURN = 32 * RP_DEGREE, RERUN_SWING = -24 * RP_DEGREE;

static const float MOST_SHAKE = 0.075f; /* m */

static rp_camera looking_at(rp_vec3 target, float yaw, float pitch, float distance)
{
    rp_vec3 eye = rp_add_scaled(target, rp_heading(yaw), -distance * rp_cos(pitch));
    const float room = DUEL_HALL_HALF - 1;
    eye = rp_v3(rp_clamp(eye.x, -room, room), eye.y + distance * rp_sin(pitch),
                rp_clamp(eye.z, -room, room));
    return (rp_camera){eye, target, .field_of_view = FIELD_OF_VIEW};
}

/* Of the two ways to face across a line, the one nearer to `yaw`. */
static float across(rp_vec3 line, float yaw)
{
    return yaw + rp_wrap_angle(2 * (rp_yaw_of(line) + RP_PI / 2 - yaw)) / 2;
}

static void ease(duel_tripod *tripod, const duel_state *state, bool is_over_shoulder,
                 duel_corner followed, float seconds)
{
    rp_vec3 own = state->boxers[followed].body.position;
    rp_vec3 other = state->boxers[duel_other(followed)].body.position, line = rp_sub(other, own);
    float gap = rp_length(line), share = tripod->is_placed ? rp_ease(EASE_RATE, seconds) : 1;
    float yaw =
        is_over_shoulder ? rp_yaw_of(line) + RP_PI / 2 - SHOULDER_TURN : across(line, tripod->yaw);
    if (gap > TOO_CLOSE)
        tripod->yaw = rp_wrap_angle(tripod->yaw + share * rp_wrap_angle(yaw - tripod->yaw));
    bool is_break = state->phase >= DUEL_BREAK;
    rp_vec3 middle = rp_lerp(own, other, 0.5f);
    if (state->phase == DUEL_OVER && state->match.winner != RP_NO_SEAT) {
        rp_vec3 winner = state->boxers[state->match.winner].body.position;
        gap = rp_min(gap, 2 * MOST_OFF_WINNER);
        middle = rp_add_scaled(winner, rp_unit(rp_sub(middle, winner)), gap / 2);
    }
    middle.y += is_break * BREAK_LIFT;
    float distance =
        rp_max(is_break ? BREAK_DISTANCE : LEAST_DISTANCE, DISTANCE_PER_GAP * gap + SPARE_DISTANCE);
    tripod->middle = rp_lerp(tripod->middle, middle, share);
    tripod->distance = rp_mix(tripod->distance, distance, share);
    tripod->is_placed = true;
}

static rp_camera live_shot(const rp_stage *stage, const duel_tripod *tripod)
{
    rp_vec3 target = rp_raised(tripod->middle, AIM_HEIGHT);
    float farness = rp_smoothstep(LEAST_DISTANCE, FAR_DISTANCE, tripod->distance);
    if (stage->camera == DUEL_CAMERA_SHOULDER)
        return looking_at(target, tripod->yaw, SHOULDER_PITCH, tripod->distance);
    if (stage->camera != DUEL_CAMERA_TV)
        return looking_at(target, tripod->yaw, rp_mix(NEAR_PITCH, FAR_PITCH, farness),
                          tripod->distance);
    float swing = stage->reduced_motion ? 1 : rp_cos(2 * RP_PI * stage->clock / TV_SWING_SECONDS);
    return looking_at(target, tripod->yaw + TV_SWING * swing, rp_mix(TV_PITCH, FAR_PITCH, farness),
                      tripod->distance + TV_BACK);
}

/* Low, from beside the winner, and drawing back as the loser falls. */
static rp_camera rerun_shot(const duel_show *show, const duel_state *state, float progress)
{
    duel_corner winner = state->last_round.winner == DUEL_RED ? DUEL_RED : DUEL_BLUE;
    rp_vec3 from = state->boxers[winner].body.position;
    rp_vec3 line = rp_sub(state->boxers[duel_other(winner)].body.position, from);
    float fall = rp_smoothstep(0.4f, 1, progress), yaw = across(line, show->tripod.yaw);
    float towards_loser = rp_wrap_angle(rp_yaw_of(line) - yaw) > 0 ? 1 : -1;
    rp_vec3 target = rp_add_scaled(from, line, rp_mix(0.55f, 0.75f, fall));
    target.y = rp_mix(RERUN_HEAD, RERUN_CANVAS, fall);
    rp_camera camera =
        looking_at(target, yaw + towards_loser * (RERUN_TURN + RERUN_SWING * progress), RERUN_PITCH,
                   rp_mix(RERUN_FROM, RERUN_TO, fall));
    camera.field_of_view = RERUN_FIELD_OF_VIEW;
    return camera;
}

bool duel_choose_shot(const rp_stage *stage, const duel_moment *moment)
{
    duel_show *show = stage->own;
    const duel_state *state = stage->state;
    uint8_t placings = state->boxers[DUEL_BLUE].placings;
    if (placings != show->tripod.placings)
        show->tripod = (duel_tripod){.placings = placings};
    bool has_jumped = moment->is_cut || !show->tripod.is_placed;
    show->tripod.is_placed = !has_jumped;
    ease(&show->tripod, state, stage->camera == DUEL_CAMERA_SHOULDER,
         show->followed == DUEL_RED ? DUEL_RED : DUEL_BLUE, stage->seconds);
    float progress = stage->reduced_motion ? 1 : show->rerun.progress;
    show->camera = moment->is_rerun ? rerun_shot(show, moment->state, progress)
                                    : live_shot(stage, &show->tripod);
    if (moment->is_rerun && moment->is_cut)
        show->rerun_end = rerun_shot(show, state, 1).eye;
    return has_jumped;
}

rp_camera duel_film(const rp_stage *stage, const rp_pane *pane)
{
    duel_show *show = stage->own;
    rp_camera camera = show->camera;
    show->followed = pane->seat;
    for (duel_corner corner = 0; corner < DUEL_CORNERS && !stage->reduced_motion; corner++) {
        const duel_flash *flash = &show->corners[corner].flash;
        camera = rp_camera_shaken(camera, MOST_SHAKE * flash->weight, flash->left);
    }
    return camera;
}
