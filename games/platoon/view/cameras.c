/* The overhead camera: a player steers its goal, or else it follows the fight. */
#include "show.h"

static const float PITCH = 48 * RP_DEGREE, FIELD_OF_VIEW = 56 * RP_DEGREE;
static const float USUAL_DISTANCE = 19, NEAREST = 10, FARTHEST = 50; /* m */
static const float TURN_RATE = 90 * RP_DEGREE;                       /* a second */
static const float PAN_RATE = 0.95f, ZOOM_RATE = 1.2f;  /* distances, and e-folds, a second */
static const float GLIDE_RATE = 14, FOLLOW_RATE = 1.6f; /* per s */
static const float EDGE = 12, TOWARDS_A_LESSON = 3;     /* points; m */
static const float LEAD = 4;                            /* m ahead of a squad */
static const float BESIDE_RESULTS = 8; /* m to the right, as their card covers that side */
static const float NARROWEST = 1.25f;  /* width over height; a narrower pane gets a wider lens */

static const float TV_PITCH = 27 * RP_DEGREE, TV_SWING = 28 * RP_DEGREE, TV_SWING_RATE = 0.15f;
static const float TV_DISTANCE = 15, IN_ONE_PICTURE = 20; /* m */

static rp_vec3 within_view(const rp_stage *stage, rp_vec3 point)
{
    const platoon_layout *layout = platoon_battle_of(stage).world->layout;
    return rp_v3(rp_clamp(point.x, layout->view_least.x, layout->view_most.x), 0,
                 rp_clamp(point.z, layout->view_least.z, layout->view_most.z));
}

static rp_vec2 edge_tilt(const rp_pane *pane, const rp_intentions *meant)
{
    rp_rect area = pane->area;
    rp_vec2 at = {meant->pointer.x - area.x, meant->pointer.y - area.y};
    if (meant->is_reticle || meant->is_touch || at.x < 0 || at.y < 0 || at.x > area.width ||
        at.y > area.height)
        return (rp_vec2){0, 0};
    return (rp_vec2){(at.x > area.width - EDGE) - (at.x < EDGE),
                     (at.y < EDGE) - (at.y > area.height - EDGE)};
}

/* The ground stays under the fingers. */
static rp_vec3 dragged_by(const rp_pane *pane, rp_vec2 dragged)
{
    rp_rect area = pane->area;
    rp_vec2 middle = rp_rect_centre(area);
    return rp_sub(
        rp_pane_ground(pane, (rp_vec2){middle.x - dragged.x, middle.y - dragged.y}, 2 * FARTHEST),
        rp_pane_ground(pane, middle, 2 * FARTHEST));
}

/* The engine keeps a number for each player from one match to the next. */
static void remember_edge_panning(platoon_show *show, const platoon_post *post, const rp_pane *pane)
{
    if (!post->is_manned)
        show->pans_at_edges |= *pane->camera_choice;
    *pane->camera_choice = show->pans_at_edges;
}

void platoon_steer_camera(const rp_stage *stage, const rp_pane *pane)
{
    platoon_show *show = stage->own;
    platoon_post *post = platoon_post_of(stage, pane->seat);
    const rp_intentions *meant = &post->meant;
    remember_edge_panning(show, post, pane);
    if (meant->is_wheel_open || !post->is_placed)
        return;
    rp_vec2 pan = rp_tilt(pane->controls, PLATOON_ACTION_PAN);
    rp_vec2 swing = rp_tilt(pane->controls, PLATOON_ACTION_CAMERA);
    if (show->pans_at_edges && rp_length2d(pan) == 0)
        pan = edge_tilt(pane, meant);
    platoon_vantage *goal = &post->goal;
    /* Squared, so that a light touch places the reticle finely. */
    float pace = PAN_RATE * goal->distance * rp_min(rp_length2d(pan), 1);
    rp_vec3 way = rp_add_scaled(dragged_by(pane, meant->dragged),
                                rp_camera_ground(pane->camera, pan), pace * RP_TICK);
    goal->focus = within_view(stage, rp_add(goal->focus, way));
    goal->yaw -= swing.x * TURN_RATE * RP_TICK + meant->twisted;
    goal->distance = rp_clamp(
        goal->distance * rp_exp(-meant->zoomed - swing.y * ZOOM_RATE * RP_TICK), NEAREST, FARTHEST);
    post->has_learnt[PLATOON_LESSON_LOOK] |=
        rp_length(way) > 0 && rp_distance(goal->focus, post->first_focus) > TOWARDS_A_LESSON;
}

/* On a side's soldiers, and on their nearest foe too once that is close. */
static platoon_vantage following(const rp_stage *stage, int seat)
{
    platoon_battle battle = platoon_battle_of(stage);
    platoon_side side = platoon_side_at(stage, seat);
    const platoon_layout *layout = battle.world->layout;
    rp_units own = platoon_squad(battle, side), foes = platoon_squad(battle, platoon_other(side));
    platoon_vantage vantage = {layout->flag, layout->facings[side], USUAL_DISTANCE};
    /* Square to the field, whose walls would otherwise run a little askew. */
    vantage.yaw = roundf(vantage.yaw / (RP_PI / 2)) * (RP_PI / 2);
    if (seat == RP_NO_SEAT)
        vantage.distance = 2 * USUAL_DISTANCE;
    if (seat == RP_NO_SEAT || own.count + foes.count == 0)
        return vantage;
    vantage.focus = platoon_middle_of(battle.state, own.count ? &own : &foes);
    if (own.count == 0 || foes.count == 0)
        return vantage;
    rp_vec3 foe =
        platoon_position(battle.state, platoon_nearest(battle.state, &foes, vantage.focus));
    float near =
        rp_smoothstep(IN_ONE_PICTURE, IN_ONE_PICTURE - LEAD, rp_distance(foe, vantage.focus));
    vantage.focus = rp_lerp(rp_add_scaled(vantage.focus, rp_heading(vantage.yaw), LEAD),
                            rp_lerp(vantage.focus, foe, 0.45f), near);
    return vantage;
}

/* Where the last soldier fell, with whoever is nearest. A battle that nobody's fall ended is seen
 * as it would be followed. */
static platoon_vantage at_the_end(const rp_stage *stage, int seat, float yaw)
{
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_state *state = battle.state;
    platoon_vantage vantage = {following(stage, seat).focus, yaw, USUAL_DISTANCE};
    int last = RP_NO_THING;
    for (int i = 0; i < state->soldier_count; i++)
        if (!platoon_is_standing(state, i) &&
            (last == RP_NO_THING || state->soldiers[i].since_hit < state->soldiers[last].since_hit))
            last = i;
    if (state->ending == PLATOON_FLAG_HELD) {
        vantage.focus = battle.world->layout->flag;
    } else if (state->ending == PLATOON_WIPED_OUT && last != RP_NO_THING) {
        rp_units victors =
            platoon_squad(battle, platoon_other(platoon_side_of(battle.world, last)));
        rp_vec3 fallen = platoon_position(state, last);
        int victor = platoon_nearest(state, &victors, fallen);
        vantage.focus =
            victor == RP_NO_THING ? fallen : rp_lerp(fallen, platoon_position(state, victor), 0.5f);
    }
    if (stage->standings->over && stage->pane_count == 1)
        vantage.focus = rp_add_scaled(vantage.focus, rp_heading(yaw - RP_PI / 2), BESIDE_RESULTS);
    return vantage;
}

static void glide(platoon_vantage *vantage, platoon_vantage goal, float share)
{
    vantage->focus = rp_lerp(vantage->focus, goal.focus, share);
    vantage->yaw = rp_mix(vantage->yaw, goal.yaw, share);
    vantage->distance = rp_mix(vantage->distance, goal.distance, share);
}

rp_camera platoon_film(const rp_stage *stage, const rp_pane *pane)
{
    const float cut = 0.5f; /* s: a longer frame is a jump in time */
    platoon_post *post = platoon_post_of(stage, pane->seat);
    if (!post->is_manned || !post->is_placed)
        post->goal = following(stage, pane->seat);
    bool has_ended = platoon_battle_of(stage).state->ending != PLATOON_UNDECIDED;
    if (has_ended)
        post->goal = at_the_end(stage, pane->seat, post->goal.yaw);
    post->goal.focus = within_view(stage, post->goal.focus);
    if (!post->is_placed)
        post->first_focus = post->goal.focus;
    bool jumps =
        !post->is_placed || stage->seconds > cut || (post->is_manned && stage->reduced_motion);
    glide(&post->vantage, post->goal,
          jumps
              ? 1
              : rp_ease(post->is_manned && !has_ended ? GLIDE_RATE : FOLLOW_RATE, stage->seconds));
    post->is_placed = true;

    platoon_vantage shot = post->vantage;
    float pitch = PITCH;
    if (stage->camera == PLATOON_CAMERA_TV && !post->is_manned) {
        pitch = TV_PITCH;
        shot.distance = TV_DISTANCE;
        /* From the field's middle outwards, so that no wall is in the way. */
        rp_vec3 behind = rp_add_scaled(platoon_battle_of(stage).world->layout->flag,
                                       rp_heading(shot.yaw), -2 * USUAL_DISTANCE);
        shot.yaw =
            rp_yaw_of(rp_sub(shot.focus, behind)) +
            (stage->reduced_motion ? 0 : TV_SWING / 2 * rp_sin(TV_SWING_RATE * stage->clock));
    }
    float widening = rp_max(NARROWEST * pane->area.height / rp_max(pane->area.width, 1), 1);
    return (rp_camera){rp_add_scaled(shot.focus, rp_camera_way(shot.yaw, -pitch), -shot.distance),
                       shot.focus,
                       .field_of_view = 2 * rp_atan2(widening * rp_tan(FIELD_OF_VIEW / 2), 1)};
}
