/* From what a player means to a command. */
#include "show.h"

#include <rumpus/sound.h>

enum { SHEET_TICKS = RP_TICK_RATE };

static const platoon_aim NO_AIM = {.soldier = RP_NO_THING};
static const rp_tune ROGER = {{880, 1175}, 0.05f, false}, ENGAGE = {{660, 660, 990}, 0.045f, false};

/* One tick at a player's post. */
typedef struct shift {
    const rp_stage *stage;
    const rp_pane *pane;
    platoon_battle battle;
    platoon_post *post;
    platoon_side side;
} shift;

static void refuse(const shift *s, const char *why)
{
    rp_command_desk_toast(s->post->desk, why);
    rp_sound_tone_for(s->stage->audio, s->pane->seat, RP_TONE_ERROR);
}

static bool is_of(const shift *s, int soldier, platoon_side side)
{
    return soldier != RP_NO_THING && platoon_is_standing(s->battle.state, soldier) &&
           platoon_side_of(s->battle.world, soldier) == side;
}

static void send(const shift *s, const platoon_command *command, const char *words)
{
    const rp_order *order = &command->order;
    platoon_post *post = s->post;
    bool is_hostile = order->kind == RP_ORDER_ATTACK || order->kind == RP_ORDER_FOCUS;
    rp_stage_command(s->stage, s->pane->seat, command);
    rp_command_desk_toast(post->desk,
                          rp_label_of("%s%s", order->is_queued ? "Then: " : "", words).text);
    rp_sound_tune(s->stage->audio, s->pane->seat, is_hostile ? ENGAGE : ROGER);
    rp_sound_rumble(s->stage->audio, s->pane->seat, (rp_rumble){0, 0.25f, 0.07f});
    if (order->has_point && !command->takes_cover) {
        post->beacon = order->point;
        post->beacon_left = 1;
    }
    post->has_learnt[PLATOON_LESSON_MOVE] = true;
    post->has_learnt[PLATOON_LESSON_COVER] |= command->takes_cover;
    post->has_learnt[PLATOON_LESSON_FOCUS] |= order->kind == RP_ORDER_FOCUS;
}

static rp_order order_for(const platoon_post *post, rp_order order)
{
    order.units = post->selection.units;
    order.formation = post->formation;
    order.is_queued = post->meant.queue;
    return order;
}

static void give(const shift *s, rp_order order)
{
    platoon_command command = {.order = order_for(s->post, order)};
    const platoon_state *state = s->battle.state;
    if (command.order.units.count == 0)
        refuse(s, "Select someone first");
    else if (rp_order_fault(&command.order, state->things, state->thing_count))
        refuse(s, order.kind == RP_ORDER_FOLLOW ? "Point at a soldier to follow" : "No target");
    else if (order.target == RP_NO_THING)
        send(s, &command, rp_order_label(order.kind));
    else
        send(s, &command,
             rp_label_of("%s: %s",
                         order.kind == RP_ORDER_FOLLOW ? "Follow" : rp_order_label(order.kind),
                         platoon_name_of(s->battle.world, order.target).text)
                 .text);
}

static rp_order order_about(rp_order_kind kind, int target)
{
    rp_order order = rp_order_make(kind);
    order.target = target;
    return order;
}

static rp_order order_at(rp_order_kind kind, platoon_aim aim)
{
    rp_order order = rp_order_make(kind);
    order.point = aim.point;
    order.has_point = aim.is_given;
    return order;
}

static void take_cover(const shift *s, platoon_aim aim)
{
    platoon_command command = {order_for(s->post, order_at(RP_ORDER_NONE, aim)), true};
    int spots[RP_MAX_THINGS], placed = 0, count = command.order.units.count;
    platoon_plan_cover(s->battle, &command.order, spots);
    for (int i = 0; i < count; i++)
        placed += spots[i] != PLATOON_NO_SPOT;
    if (placed == 0)
        refuse(s, count ? "There is no free cover" : "Select someone first");
    else
        send(s, &command,
             placed < count ? rp_label_of("Cover for %d of %d", placed, count).text : "Take cover");
}

/* From the wheel it is for the enemy nearest to the pointer. A button waits to be shown one. */
static void open_fire(const shift *s, rp_order_kind kind, platoon_aim aim)
{
    platoon_side enemy = platoon_other(s->side);
    rp_units foes = platoon_squad(s->battle, enemy);
    if (!aim.is_given) {
        s->post->armed = s->post->armed == kind ? RP_ORDER_NONE : kind;
        rp_sound_tone_for(s->stage->audio, s->pane->seat,
                          s->post->armed ? RP_TONE_TOGGLE_ON : RP_TONE_TOGGLE_OFF);
        return;
    }
    give(s, order_about(kind, is_of(s, aim.soldier, enemy)
                                  ? aim.soldier
                                  : platoon_nearest(s->battle.state, &foes, aim.point)));
}

static void change_formation(const shift *s)
{
    platoon_post *post = s->post;
    post->formation = (post->formation + 1) % RP_FORMATION_COUNT;
    rp_command_desk_toast(post->desk,
                          rp_label_of("Formation: %s", rp_formation_label(post->formation)).text);
    rp_sound_tone_for(s->stage->audio, s->pane->seat, RP_TONE_TOGGLE_ON);
}

static void call(const shift *s, platoon_call what, platoon_aim aim)
{
    const rp_units *selected = &s->post->selection.units;
    int first = selected->count ? selected->things[0] : RP_NO_THING;
    platoon_aim round_first = {RP_NO_THING, .is_given = first != RP_NO_THING};
    if (round_first.is_given)
        round_first.point = platoon_position(s->battle.state, first);
    if (aim.is_given || (what != PLATOON_CALL_ATTACK && what != PLATOON_CALL_FOCUS))
        s->post->armed = RP_ORDER_NONE;
    switch (what) {
    case PLATOON_CALL_GO: give(s, order_at(RP_ORDER_MOVE, aim)); break;
    case PLATOON_CALL_ATTACK: open_fire(s, RP_ORDER_ATTACK, aim); break;
    case PLATOON_CALL_FOCUS: open_fire(s, RP_ORDER_FOCUS, aim); break;
    case PLATOON_CALL_HOLD: give(s, rp_order_make(RP_ORDER_STAY)); break;
    case PLATOON_CALL_COVER: take_cover(s, aim); break;
    case PLATOON_CALL_REGROUP: give(s, order_at(RP_ORDER_REGROUP, round_first)); break;
    case PLATOON_CALL_FOLLOW:
        give(s, order_about(RP_ORDER_FOLLOW, is_of(s, aim.soldier, s->side) ? aim.soldier : first));
        break;
    case PLATOON_CALL_FORMATION: change_formation(s); break;
    default: platoon_select_by_action(s->stage, s->pane, PLATOON_ACTION_EVERYONE);
    }
}

rp_order platoon_context_order(const rp_stage *stage, const platoon_post *post, platoon_aim aim)
{
    const platoon_state *state = stage->state;
    return order_for(post,
                     rp_order_in_context(&post->selection.units, state->things,
                                         (rp_pointing){aim.soldier, aim.point, post->meant.force,
                                                       .can_fight = true}));
}

static void point(const shift *s)
{
    platoon_post *post = s->post;
    const rp_intentions *meant = &post->meant;
    platoon_aim aim = platoon_aim_at(s->stage, s->pane, meant->pointer);
    bool is_on_own = is_of(s, aim.soldier, s->side);
    bool is_on_foe = is_of(s, aim.soldier, platoon_other(s->side));
    rp_order_kind armed = post->armed;
    post->armed = RP_ORDER_NONE;
    if (armed && is_on_foe)
        give(s, order_about(armed, aim.soldier));
    else if (armed && !meant->context && !is_on_own)
        refuse(s, "That is no enemy");
    else if (meant->context || (meant->is_touch && !is_on_own))
        give(s, platoon_context_order(s->stage, post, aim));
    else if (!is_on_foe)
        platoon_select_by_click(s->stage, s->pane, aim.soldier);
}

static void hear_action(const shift *s, int action)
{
    switch (action) {

    case PLATOON_ACTION_HOLD: call(s, PLATOON_CALL_HOLD, NO_AIM); break;
    case PLATOON_ACTION_COVER: call(s, PLATOON_CALL_COVER, NO_AIM); break;
    case PLATOON_ACTION_ATTACK: call(s, PLATOON_CALL_ATTACK, NO_AIM); break;
    case PLATOON_ACTION_FOCUS: call(s, PLATOON_CALL_FOCUS, NO_AIM); break;
    case PLATOON_ACTION_REGROUP: call(s, PLATOON_CALL_REGROUP, NO_AIM); break;
    case PLATOON_ACTION_FORMATION: call(s, PLATOON_CALL_FORMATION, NO_AIM); break;
    default:
        if (action >= PLATOON_ACTION_EVERYONE)
            platoon_select_by_action(s->stage, s->pane, action);
    }
}

/* The button that has just closed the wheel does nothing else. */
static void hear_actions(const shift *s, bool is_deaf)
{
    uint64_t before = s->post->held;
    s->post->held = 0;
    for (int action = 0; action < PLATOON_ACTION_COUNT; action++) {
        if (!rp_held(s->pane->controls, action))
            continue;
        s->post->held |= UINT64_C(1) << action;
        if (!(before >> action & 1) && !is_deaf)
            hear_action(s, action);
    }
}

/* One player puts the how-to sheet away for all, and the others' presses for it come a moment late.
 */
static bool is_late_for_the_sheet(const shift *s)
{
    return s->stage->pane_count > 1 && s->post->manned_ticks < SHEET_TICKS;
}

void platoon_control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)input; /* orders go as commands */
    platoon_post *post = platoon_post_of(stage, pane->seat);
    shift s = {stage, pane, platoon_battle_of(stage), post, platoon_side_at(stage, pane->seat)};
    bool had_wheel = post->meant.is_wheel_open;
    rp_command_hud hud;
    platoon_fill_hud(stage, pane, &hud);
    post->meant = rp_command_desk_read(post->desk, pane, &hud);
    platoon_steer_camera(stage, pane);
    post->is_manned = true;
    post->manned_ticks = rp_min_int(post->manned_ticks + 1, SHEET_TICKS);
    if (s.battle.state->ending != PLATOON_UNDECIDED)
        return;

    const rp_intentions *meant = &post->meant;
    if (meant->wheel_opened)
        post->wheel_aim = platoon_aim_at(stage, pane, meant->wheel_target);
    if (meant->wheel_item != RP_NO_ITEM) {
        post->has_learnt[PLATOON_LESSON_WHEEL] = true;
        call(&s, meant->wheel_item, post->wheel_aim);
    }
    if (meant->button != RP_NO_ITEM)
        call(&s, platoon_call_of_button(meant->button), NO_AIM);
    if (meant->boxed)
        platoon_select_by_box(stage, pane);
    if ((meant->clicked && !is_late_for_the_sheet(&s)) || meant->context)
        point(&s);
    hear_actions(&s, had_wheel || meant->is_wheel_open);
}
