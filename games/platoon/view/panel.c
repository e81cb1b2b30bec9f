/* What the Command kit's HUD holds: the panel, the buttons, the wheel and the hint. */
#include "show.h"

static const rp_command_item ITEMS[PLATOON_CALL_COUNT] = {
    [PLATOON_CALL_GO] = {"Go there", .symbol = RP_SYMBOL_GO},
    [PLATOON_CALL_ATTACK] = {"Attack", RP_SYMBOL_ATTACK, .prompt = "{attack}"},
    [PLATOON_CALL_FOCUS] = {"Focus fire", RP_SYMBOL_FOCUS, .prompt = "{focus_fire}"},
    [PLATOON_CALL_HOLD] = {"Hold", RP_SYMBOL_HOLD, .prompt = "{hold}"},
    [PLATOON_CALL_COVER] = {"Take cover", RP_SYMBOL_COVER, .prompt = "{cover}"},
    [PLATOON_CALL_REGROUP] = {"Regroup", RP_SYMBOL_REGROUP, .prompt = "{regroup}"},
    [PLATOON_CALL_FOLLOW] = {"Follow", .symbol = RP_SYMBOL_FOLLOW},
    [PLATOON_CALL_FORMATION] = {"Formation", RP_SYMBOL_WEDGE, .prompt = "{formation}"},
    [PLATOON_CALL_EVERYONE] = {"Everyone", RP_SYMBOL_EVERYONE, .prompt = "{everyone}"},
};

static const platoon_call BUTTONS[] = {
    PLATOON_CALL_EVERYONE, PLATOON_CALL_HOLD,    PLATOON_CALL_COVER,    PLATOON_CALL_ATTACK,
    PLATOON_CALL_FOCUS,    PLATOON_CALL_REGROUP, PLATOON_CALL_FORMATION};

platoon_call platoon_call_of_button(int button)
{
    return BUTTONS[button];
}

/* PLATOON_CALL_COUNT if it has no order. */
static platoon_call call_in_hand(platoon_battle battle, int soldier)
{
    switch (battle.state->things[soldier].duty.kind) {
    case RP_ORDER_MOVE: return PLATOON_CALL_GO;
    case RP_ORDER_ATTACK: return PLATOON_CALL_ATTACK;
    case RP_ORDER_FOCUS: return PLATOON_CALL_FOCUS;
    case RP_ORDER_REGROUP: return PLATOON_CALL_REGROUP;
    case RP_ORDER_FOLLOW: return PLATOON_CALL_FOLLOW;
    case RP_ORDER_STAY:
        return battle.state->soldiers[soldier].spot == PLATOON_NO_SPOT ? PLATOON_CALL_HOLD
                                                                       : PLATOON_CALL_COVER;
    default: return PLATOON_CALL_COUNT;
    }
}

static rp_label selection_words(platoon_battle battle, const rp_units *selected, int standing)
{
    if (selected->count == 0)
        return rp_label_of("Nobody selected");
    if (selected->count == 1)
        return platoon_name_of(battle.world, selected->things[0]);
    return selected->count == standing ? rp_label_of("Whole squad")
                                       : rp_label_of("%d selected", selected->count);
}

static rp_label order_words(platoon_battle battle, int soldier)
{
    const rp_thing *thing = &battle.state->things[soldier];
    platoon_call call = call_in_hand(battle, soldier);
    rp_label words = rp_label_of("%s", call != PLATOON_CALL_COUNT ? ITEMS[call].label
                                       : thing->duty.kind         ? rp_order_label(thing->duty.kind)
                                                                  : "Standing by");
    if (platoon_is_in_cover(battle, soldier))
        words = rp_label_of("In cover");
    int target = thing->duty.target;
    if (target != RP_NO_THING)
        words = rp_label_of("%s: %s", words.text, platoon_name_of(battle.world, target).text);
    else if (thing->foe != RP_NO_THING && platoon_can_hit(battle, soldier, thing->foe))
        words = rp_label_of("%s, firing at %s", words.text,
                            platoon_name_of(battle.world, thing->foe).text);
    return thing->queue_count ? rp_label_of("%s, then %d more", words.text, thing->queue_count)
                              : words;
}

static float health_share(platoon_battle battle, platoon_side side)
{
    int full = battle.world->layout->counts[side] * platoon_full_health(battle.world, side);
    return platoon_health_of(battle, side) / (float)rp_max_int(full, 1);
}

/* Returns the line after its last. */
static rp_panel_line *fill_panel(platoon_battle battle, const platoon_post *post, platoon_side side,
                                 rp_command_hud *hud)
{
    const rp_units *selected = &post->selection.units;
    platoon_side enemy = platoon_other(side);
    int standing = platoon_squad(battle, side).count, foes = platoon_squad(battle, enemy).count;
    hud->title = selection_words(battle, selected, standing);
    rp_panel_line *line = hud->lines;
    *line++ = (rp_panel_line){selected->count ? order_words(battle, selected->things[0])
                                              : rp_label_of("No orders to give"),
                              .ink = selected->count ? RP_INK_GOLD : RP_INK_QUIET};
    *line++ = (rp_panel_line){rp_label_of("%s formation%s", rp_formation_label(post->formation),
                                          post->meant.queue ? ", queueing" : ""),
                              .ink = post->meant.queue ? RP_INK_GOOD : RP_INK_QUIET};
    *line++ = (rp_panel_line){
        rp_label_of("%d standing, %d health", standing, platoon_health_of(battle, side)),
        platoon_ink_of(side), true, health_share(battle, side)};
    *line++ = (rp_panel_line){rp_label_of("%d %s left", foes, foes == 1 ? "enemy" : "enemies"),
                              platoon_ink_of(enemy), true, health_share(battle, enemy)};
    return line;
}

/* The time taken, and the best medal that is still to be had. */
static rp_panel_line clock_line(const rp_stage *stage)
{
    static const char *const MEDALS[] = {"Gold", "Silver", "Bronze"};
    const platoon_field *field = stage->setup->level;
    const platoon_state *state = stage->state;
    float clock = state->ending == PLATOON_UNDECIDED ? rp_max(stage->clock, 0) : state->ended_at;
    rp_label taken = platoon_minutes((int)clock);
    for (int i = 0; i < RP_COUNT(MEDALS); i++)
        if (clock < field->medals[i])
            return (rp_panel_line){.text =
                                       rp_label_of("%s  ·  %s by %s", taken.text, MEDALS[i],
                                                   platoon_minutes((int)field->medals[i]).text)};
    return (rp_panel_line){.text =
                               rp_label_of("%s of %s", taken.text,
                                           platoon_minutes(platoon_time_limit(stage->world)).text)};
}

static rp_command_item item_for(platoon_battle battle, const platoon_post *post, platoon_call call)
{
    const rp_units *selected = &post->selection.units;
    rp_command_item item = ITEMS[call];
    if (call == PLATOON_CALL_FORMATION)
        item.symbol = RP_SYMBOL_WEDGE + post->formation;
    else if (call != PLATOON_CALL_EVERYONE)
        item.is_off = selected->count == 0;
    if (post->armed)
        item.is_on =
            call == (post->armed == RP_ORDER_FOCUS ? PLATOON_CALL_FOCUS : PLATOON_CALL_ATTACK);
    else
        item.is_on = selected->count > 0 && call == call_in_hand(battle, selected->things[0]);
    return item;
}

static const char *hint_for(const platoon_post *post)
{
    if (post->armed)
        return "{select} Choose an enemy";
    if (post->selection.units.count == 0)
        return post->meant.is_touch ? "{select} A soldier  ·  {pick} A box  ·  {pan} Pan"
                                    : "{select} Select  ·  {everyone} Everyone  ·  {pan} Pan";
    return post->meant.is_touch
               ? "{order} Go or attack  ·  {wheel} Order wheel  ·  {pan} Pan"
               : "{order} Go or attack  ·  {wheel} Order wheel  ·  {pan} Pan  ·  {queue} Queue";
}

void platoon_fill_hud(const rp_stage *stage, const rp_pane *pane, rp_command_hud *hud)
{
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_post *post = platoon_post_of(stage, pane->seat);
    *hud = (rp_command_hud){.own_cards = {post->card}, .drags_box = true, .offers_queue = true};
    rp_panel_line *next = fill_panel(battle, post, platoon_side_at(stage, pane->seat), hud);
    if (battle.world->mode == PLATOON_ASSAULT)
        *next = clock_line(stage);
    if (battle.state->ending != PLATOON_UNDECIDED) {
        hud->drags_box = hud->offers_queue = false;
        return;
    }
    hud->hint = hint_for(post);
    for (platoon_call call = 0; call <= PLATOON_CALL_FORMATION; call++)
        hud->wheel[call] = item_for(battle, post, call);
    for (int i = 0; i < RP_COUNT(BUTTONS); i++) {
        hud->buttons[i] = item_for(battle, post, BUTTONS[i]);
        if (BUTTONS[i] == PLATOON_CALL_COVER)
            hud->buttons[i].label = "Cover";
        if (BUTTONS[i] == PLATOON_CALL_FORMATION)
            hud->buttons[i].label = rp_formation_label(post->formation);
    }
}
