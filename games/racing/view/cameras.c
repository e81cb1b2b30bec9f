/* What all cameras share: cuts, looking round, the lens and the shake. */
#include "show.h"

static const float LONGEST_STEP = 0.5f; /* s of the match between two frames; more is a seek */
static const float PARADE_AFTER = 1;    /* s for which the camera stays as it was */

static const float LOOK_TILT = 0.3f; /* of a stick, from where it points the view */
static const float LOOK_RATE = 9;    /* per second */
static const float MOST_HEAD_TURN = 125 * RP_DEGREE, MOST_LOOK_PITCH = 35 * RP_DEGREE;

static const float USUAL_ASPECT = 16.0f / 9;
static const float WIDTH_KEPT = 0.6f; /* the power of a wider pane's gain that its height loses */

static const float MOST_SHAKE = 0.14f, SHAKE_ABOARD = 0.2f; /* m; and the share of that */

static bool is_aboard(racing_camera camera)
{
    return camera >= RACING_CAMERA_COCKPIT && camera <= RACING_CAMERA_WHEEL;
}

float racing_lens(const racing_take *take, float wider)
{
    float squeeze = rp_pow(rp_min(USUAL_ASPECT / take->aspect, 1), WIDTH_KEPT);
    return 2 * rp_atan2(rp_tan((take->stage->field_of_view + wider) / 2) * squeeze, 1);
}

/* A stick points the view, and the mouse drags it. Let go, it swings back. */
static void look_round(racing_rig *rig, const rp_controls *controls, float seconds)
{
    rp_vec2 tilt = rp_tilt(controls, RACING_ACTION_LOOK_ROUND);
    float limit = is_aboard(rig->camera) ? MOST_HEAD_TURN : RP_PI;
    if (rp_held(controls, RACING_ACTION_LOOK_ROUND)) {
        rp_vec2 turned = rp_turned(controls, RACING_ACTION_LOOK_ROUND);
        rig->look.x += turned.x;
        rig->look.y = rp_clamp(rig->look.y + turned.y, -MOST_LOOK_PITCH, MOST_LOOK_PITCH);
    } else {
        float wanted = rp_length2d(tilt) > LOOK_TILT ? rp_atan2(tilt.x, tilt.y) : 0;
        float gap = rp_clamp(wanted, -limit, limit) - rig->look.x;
        float share = rp_ease(LOOK_RATE, seconds);
        rig->look.x += share * (is_aboard(rig->camera) ? gap : rp_wrap_angle(gap));
        rig->look.y -= share * rig->look.y;
    }
    rig->look.x = rp_clamp(rp_wrap_angle(rig->look.x), -limit, limit);
}

rp_camera racing_aim_clear(const rp_stage *stage, const rp_pane *pane, rp_camera camera)
{
    return stage->pane_count > 1 ? camera : rp_camera_centred_in(camera, pane->area, stage->clear);
}

static racing_camera camera_for(const rp_stage *stage, const rp_pane *pane, int watched)
{
    const racing_show *show = stage->own;
    racing_camera chosen = racing_chosen_camera(stage, pane);
    if (stage->is_showcase || stage->standings->over || show->logs[watched].done_for > PARADE_AFTER)
        return RACING_CAMERA_PARADE;
    /* Whoever is only looking on starts with the broadcast. */
    if (watched != pane->seat && pane->seat != RP_NO_SEAT && chosen == RACING_CAMERA_CHASE)
        return RACING_CAMERA_TV;
    return chosen;
}

static bool is_cut(const rp_stage *stage, const racing_rig *rig, int seat, racing_camera camera)
{
    bool swings_out = rig->camera <= RACING_CAMERA_FAR && camera == RACING_CAMERA_PARADE;
    return rig->seat != seat || (rig->camera != camera && !swings_out) ||
           rig->placings != racing_racer_of(stage, seat)->placings ||
           fabsf(stage->clock - rig->clock) > LONGEST_STEP;
}

static rp_camera shoot(const racing_take *take)
{
    switch (take->rig->camera) {
    case RACING_CAMERA_CHASE:
    case RACING_CAMERA_FAR: return racing_film_chase(take);
    case RACING_CAMERA_TV: return racing_film_tv(take);
    case RACING_CAMERA_PARADE: return racing_film_parade(take);
    default: return racing_film_aboard(take);
    }
}

rp_camera racing_film(const rp_stage *stage, const rp_pane *pane)
{
    if (rp_stage_is_lined_up(stage))
        return racing_film_grid(stage, pane);
    const racing_show *show = stage->own;
    const racing_world *world = stage->world;
    racing_direct(stage, pane);
    racing_director *director = racing_director_of(stage, pane);
    director->announce = rp_max(director->announce - stage->seconds, 0);

    int seat = director->watched;
    const racing_racer *racer = racing_racer_of(stage, seat);
    racing_camera kind = camera_for(stage, pane, seat);
    racing_rig *rig = &director->rig;
    if (is_cut(stage, rig, seat, kind))
        *rig = (racing_rig){.seat = seat, .placings = racer->placings};
    rig->age = rig->camera == kind ? rig->age + stage->seconds : 0;
    rig->camera = kind;
    rig->clock = stage->clock;
    look_round(rig, pane->controls, stage->seconds);

    rp_camera camera = shoot(&(racing_take){stage, pane, world, racer, &world->entries[seat].car,
                                            rig, pane->area.width / rp_max(pane->area.height, 1),
                                            rp_held(pane->controls, RACING_ACTION_LOOK_BACK)});
    rig->is_placed = true;
    if (!is_aboard(kind))
        camera = racing_aim_clear(stage, pane, camera);
    if (kind >= RACING_CAMERA_TV || stage->reduced_motion)
        return camera;
    const racing_log *log = &show->logs[seat];
    float shake = MOST_SHAKE * log->jolt * (is_aboard(kind) ? SHAKE_ABOARD : 1);
    return rp_camera_shaken(camera, shake, log->jolt_left);
}
