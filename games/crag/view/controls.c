/* From a player's controls and camera to an input. Holding a limb's button picks it, the stick or
 * the mouse aims it, and letting go places it. */
#include "controls.h"

#include <stdlib.h>

/* Seconds for which a button must be down, so that none of these happens by accident. */
static const float HOLD_SECONDS[CRAG_ACTION_COUNT] = {
    [CRAG_LET_GO] = 0.4f, [CRAG_RESTART] = 0.8f, [CRAG_FINISH] = 1.5f};
static const float POINTER_SPEED = 0.55f; /* of the pane's height, for a radian of turning */
static const float POINTER_MARGIN = 0.03f;
static const rp_vec2 FIRST_POINTER = {0, -0.15f};
enum { TRIES_A_TICK = 3, TRIES_AT_ONCE = 32 }; /* places round the marker */

/* One player in one tick. */
typedef struct turn {
    const rp_stage *stage;
    const rp_pane *pane;
    crag_subject subject;
    crag_player *player;
    bool pressed[CRAG_ACTION_COUNT];
} turn;

void crag_controls_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    show->players = rp_alloc(1, sizeof *show->players);
    show->shows_heat = stage->camera == CRAG_CAMERA_HEAT;
}

void crag_controls_close(const rp_stage *stage)
{
    const crag_show *show = stage->own;
    free(show->players);
}

bool crag_offers(const rp_stage *stage, int seat, int action)
{
    return action != CRAG_LIFT || crag_player_of(stage, seat)->is_aiming;
}

bool crag_points(const rp_stage *stage, const rp_pane *pane)
{
    return pane->is_played && rp_has_mouse(pane->controls) &&
           (crag_subject_of(stage, pane->seat).body->phase != RP_BOULDER_ON_FOOT ||
            crag_player_of(stage, pane->seat)->is_aiming);
}

/* Returns the turn that is left over once the pointer is at the pane's edge. */
static rp_vec2 move_pointer(rp_vec2 *pointer, rp_rect area, rp_vec2 turned)
{
    rp_vec2 most = {area.width / area.height / 2 - POINTER_MARGIN, 0.5f - POINTER_MARGIN};
    rp_vec2 free = {pointer->x + turned.x * POINTER_SPEED, pointer->y - turned.y * POINTER_SPEED};
    *pointer = (rp_vec2){rp_clamp(free.x, -most.x, most.x), rp_clamp(free.y, -most.y, most.y)};
    return (rp_vec2){(free.x - pointer->x) / POINTER_SPEED, (pointer->y - free.y) / POINTER_SPEED};
}

void crag_controls_frame(const rp_stage *stage, const rp_pane *pane)
{
    if (pane->seat == RP_NO_SEAT)
        return;
    crag_show *show = stage->own;
    crag_player *player = crag_player_of(stage, pane->seat);
    player->refusal_left = rp_max(player->refusal_left - stage->seconds, 0);
    const rp_boulderer *body = crag_subject_of(stage, pane->seat).body;
    if (body->phase == RP_BOULDER_CLIMBING)
        player->had_a_foot_on = body->limbs[RP_LEFT_FOOT].phase != RP_CONTACT_FREE ||
                                body->limbs[RP_RIGHT_FOOT].phase != RP_CONTACT_FREE;
    rp_vec2 turned = rp_turned(pane->controls, CRAG_AIM);
    if (crag_points(stage, pane)) {
        rp_vec2 pointed = rp_pointed(pane->controls, CRAG_AIM);
        if (rp_length2d(pointed) > 0) {
            turned = move_pointer(&player->pointer, pane->area, pointed);
            player->has_steered = true;
        }
    } else if (player->is_aiming) {
        turned = (rp_vec2){0, 0};
    } else {
        player->pointer = FIRST_POINTER;
    }
    show->turned[pane->seat] = turned;
}

static bool aim_at_pointer(const turn *now, crag_aim *aim)
{
    rp_camera camera = now->pane->camera;
    rp_rect area = now->pane->area;
    rp_vec2 at = crag_pointer_in(area, now->player->pointer);
    return crag_aim_point(aim, now->subject, rp_sub(camera.eye, now->subject.origin),
                          rp_camera_ray(camera, area, at));
}

static void put_pointer_on_marker(const turn *now)
{
    rp_rect area = now->pane->area;
    rp_projection seen = rp_camera_project(now->pane->camera, area,
                                           rp_add(now->player->aim.point, now->subject.origin));
    if (seen.visible)
        now->player->pointer = (rp_vec2){(seen.at.x - area.x - area.width / 2) / area.height,
                                         (seen.at.y - area.y) / area.height - 0.5f};
}

static rp_limb_id likeliest_limb(const turn *now, rp_vec3 point)
{
    const rp_boulderer *body = now->subject.body;
    rp_vec3 way =
        rp_rotate(rp_quat_inverse(body->trunk.rotation), rp_sub(point, body->trunk.position));
    bool is_low = way.y < 0 && !now->stage->setup->seats[now->pane->seat].assist;
    return (is_low ? RP_LEFT_FOOT : RP_LEFT_HAND) + (way.x > 0);
}

static void hover(const turn *now)
{
    crag_player *player = now->player;
    player->is_hovering = now->subject.body->phase == RP_BOULDER_CLIMBING &&
                          crag_points(now->stage, now->pane) && aim_at_pointer(now, &player->aim);
    if (!player->is_hovering)
        return;
    player->aim.limb = likeliest_limb(now, player->aim.point);
    crag_aim_settle(&player->aim, now->subject, TRIES_A_TICK);
}

static void place(const turn *now)
{
    crag_player *player = now->player;
    rp_move move = {RP_MOVE_PLACE, player->aim.limb, player->aim.settled};
    crag_order_move(player, (crag_order){move, player->is_blind && !player->has_steered});
    player->is_aiming = false;
}

static void pick(const turn *now, rp_limb_id limb)
{
    crag_player *player = now->player;
    if (player->is_aiming) /* fingers roll from one button to the next */
        place(now);
    player->is_blind = crag_is_busy(player, now->subject.body);
    player->has_steered = player->is_hovering;
    player->is_aiming = true;
    player->refusal_left = 0;
    if (player->is_hovering) {
        player->aim.limb = limb;
        crag_aim_settle(&player->aim, now->subject, TRIES_AT_ONCE);
    } else {
        player->aim = crag_aim_start(now->stage, now->pane->seat, limb);
        put_pointer_on_marker(now);
    }
    player->is_hovering = false;
}

static void steer(const turn *now)
{
    crag_player *player = now->player;
    crag_aim *aim = &player->aim;
    rp_vec2 tilt = rp_tilt(now->pane->controls, CRAG_AIM);
    bool is_walking = now->subject.body->phase == RP_BOULDER_ON_FOOT &&
                      rp_length(now->subject.body->velocity) > 0;
    bool is_busy = crag_is_busy(player, now->subject.body) || is_walking;
    if (rp_has_mouse(now->pane->controls)) {
        if (player->has_steered)
            aim_at_pointer(now, aim);
    } else {
        player->has_steered |= rp_length2d(tilt) > 0;
        crag_aim_steer(aim, now->subject, now->pane->camera, tilt);
    }
    if (!player->has_steered && (is_walking || (player->is_blind && !is_busy))) {
        *aim = crag_aim_start(now->stage, now->pane->seat, aim->limb);
        put_pointer_on_marker(now);
    }
    player->is_blind = is_busy;
    crag_aim_settle(aim, now->subject,
                    player->has_steered || !aim->is_suggested ? TRIES_A_TICK : 0);
}

static void jump_or_stand(const turn *now)
{
    crag_player *player = now->player;
    const crag_aim *aim = &player->aim;
    rp_reach reach = aim->forecast.reach;
    bool is_offered = player->is_hovering && reach == RP_REACH_BY_JUMP &&
                      !rp_boulderer_can_stand(now->subject.body, now->subject.boulder, NULL);
    if (!player->is_aiming && !is_offered) {
        if (now->subject.body->phase == RP_BOULDER_CLIMBING)
            crag_order_move(player, (crag_order){.move.kind = RP_MOVE_STAND});
    } else if (rp_is_foot(aim->limb)) {
        crag_refuse(player, CRAG_REFUSED_FOOT_JUMP);
    } else if (reach == RP_REACH_AWKWARD || reach == RP_REACH_NO_ROCK) {
        crag_placing(player, now->subject, aim);
    } else {
        crag_order_move(player, (crag_order){.move = {RP_MOVE_JUMP, aim->limb, aim->settled}});
        player->is_aiming = false;
    }
}

static void work_limbs(turn *now)
{
    crag_player *player = now->player;
    if (player->is_aiming)
        steer(now);
    else
        hover(now);
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (now->pressed[CRAG_LEFT_HAND + limb])
            pick(now, limb);
    if (now->pressed[CRAG_JUMP])
        jump_or_stand(now);
    if (!player->is_aiming)
        return;
    if (now->pressed[CRAG_LIFT])
        crag_order_move(player, (crag_order){.move = {RP_MOVE_LIFT, player->aim.limb, {0}}});
    if (now->pressed[CRAG_LIFT] || now->pressed[CRAG_LET_GO])
        player->is_aiming = now->pressed[CRAG_LET_GO] = false; /* that press only cancels */
    else if (!rp_held(now->pane->controls, CRAG_LEFT_HAND + player->aim.limb))
        place(now);
}

/* Whether the action has now been held for long enough. It stays so until it is released. */
static bool is_held_long(const turn *now, crag_action action)
{
    crag_player *player = now->player;
    if (now->pressed[action])
        player->holding = action;
    else if (player->holding != action || player->held_share == 0)
        return false;
    float before = now->pressed[action] ? 0 : player->held_share;
    player->held_share = rp_held(now->pane->controls, action)
                             ? rp_min(before + RP_TICK / HOLD_SECONDS[action], 1)
                             : 0;
    return player->held_share == 1;
}

void crag_control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    crag_show *show = stage->own;
    crag_player *player = crag_player_of(stage, pane->seat);
    turn now = {stage, pane, crag_subject_of(stage, pane->seat), player, {0}};
    for (crag_action action = 0; action < CRAG_ACTION_COUNT; action++) {
        now.pressed[action] = rp_held(pane->controls, action) && !player->was_held[action];
        player->was_held[action] = rp_held(pane->controls, action);
    }
    show->shows_heat ^= now.pressed[CRAG_HEAT_MAP];
    work_limbs(&now);

    const rp_boulderer *body = now.subject.body;
    const crag_climber *climber = now.subject.climber;
    rp_vec2 tilt = rp_tilt(pane->controls, CRAG_MOVE);
    crag_input *filled = input;
    now.pressed[CRAG_LET_GO] &= body->phase == RP_BOULDER_CLIMBING;
    now.pressed[CRAG_FINISH] &= !climber->done;
    if (is_held_long(&now, CRAG_LET_GO)) {
        crag_order_move(player, (crag_order){.move.kind = RP_MOVE_LET_GO});
        player->held_share = 0;
    }
    filled->restart = is_held_long(&now, CRAG_RESTART);
    filled->done = is_held_long(&now, CRAG_FINISH);
    if (climber->finished && player->holding == CRAG_FINISH && player->held_share > 0)
        filled->done = true; /* there is nothing to lose by it */
    filled->body.stick = body->phase == RP_BOULDER_ON_FOOT
                             ? rp_stick_from_ground(rp_camera_ground(pane->camera, tilt))
                             : rp_stick_from(tilt);
    filled->body.move = crag_next_move(stage, pane);
}
