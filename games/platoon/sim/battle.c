/* Mustering the squads, obeying commands, and one tick of the fight. */
#include "parts.h"

static const float GUNFIRE = 25; /* m that a shot is heard from */

static const float TUCK_RATE = 4; /* per s: it closes the last of the gap to its spot */
static const float SNUG = 0.05f;  /* m from there */
enum { GLANCE_TICKS = RP_TICK_RATE / 2, FIRST_RED_ID = 100, BATTLE_STREAM = 1 };

/* What the orders kit's calls need. Shots all land after everyone has fired, so that no index has
 * an edge. */
typedef struct fray {
    rp_match *match;
    platoon_state *state;
    int shot_count;
    platoon_shot shots[PLATOON_MOST_SOLDIERS];
} fray;

static void report(void *any_fray, const rp_news *news)
{
    const fray *now = any_fray;
    rp_emit(now->match, rp_event_of_news(news, PLATOON_EVENT_NEWS));
}

/* With no commander, a defender picks its own mark, and turns to that in good time to fire. */
static void keep_mark(platoon_battle battle, platoon_soldier *defender, int index, bool is_due)
{
    if (is_due)
        defender->mark = platoon_easiest_mark(battle, index);
    else if (defender->mark != RP_NO_THING && !platoon_is_standing(battle.state, defender->mark))
        defender->mark = RP_NO_THING;
}

static bool heed(void *any_fray, int soldier, rp_thought *thought)
{
    fray *now = any_fray;
    const platoon_world *world = now->match->world;
    platoon_battle battle = {world, now->state};
    platoon_soldier *own = &now->state->soldiers[soldier];
    bool fires = rp_thought_has(thought, RP_AI_ATTACKS);
    int target = thought->target;
    if (own->commander == RP_NO_SEAT)
        keep_mark(battle, own, soldier, fires || (now->match->tick + soldier) % GLANCE_TICKS == 0);
    if (own->mark != RP_NO_THING) {
        target = now->state->things[soldier].foe = own->mark;
        thought->yaw = rp_yaw_of(
            rp_sub(platoon_position(now->state, target), platoon_position(now->state, soldier)));
    }
    if (fires && target != RP_NO_THING && now->state->ending == PLATOON_UNDECIDED &&
        platoon_side_of(world, target) != platoon_side_of(world, soldier))
        now->shots[now->shot_count++] = platoon_fire(now->match, now->state, soldier, target);
    if (platoon_is_in_cover(battle, soldier)) {
        const platoon_spot *spot = &world->layout->spots[own->spot];
        rp_vec3 gap = rp_flat(rp_sub(spot->position, platoon_position(now->state, soldier)));
        if (rp_length(gap) > SNUG)
            thought->velocity = rp_scale(gap, TUCK_RATE);
    }
    return true;
}

static rp_troop troop_of(fray *now)
{
    const platoon_world *world = now->match->world;
    return (rp_troop){.things = now->state->things,
                      .count = now->state->thing_count,
                      .ai = world->ai,
                      .grounds = world->layout->grounds,
                      .random = &now->state->random,
                      .drill = platoon_drill,
                      .context = now,
                      .report = report,
                      .heed = heed};
}

/* Keeps each soldier's spot, and the height that it fires from, in step with its order. */
static void note_spots(const platoon_world *world, platoon_state *state)
{
    const platoon_layout *layout = world->layout;
    for (int i = 0; i < state->thing_count; i++) {
        rp_thing *thing = &state->things[i];
        int32_t *spot = &state->soldiers[i].spot;
        if (thing->duty.kind != RP_ORDER_STAY)
            *spot = PLATOON_NO_SPOT;
        else if (thing->memory.ticks <= 1) /* it has just set out, or just arrived */
            *spot = platoon_spot_at(layout, thing->duty.point);

        thing->body.eye_height = platoon_is_in_cover((platoon_battle){world, state}, i)
                                     ? platoon_eye_over(world, &layout->spots[*spot]).y
                                     : 0;
    }
}

static void send_to_spot(const rp_troop *troop, int soldier, const platoon_spot *spot,
                         bool is_queued)
{
    rp_order stay = rp_order_make(RP_ORDER_STAY);
    rp_units_add(&stay.units, soldier);
    stay.point = spot->position;
    stay.facing = rp_yaw_of(spot->forward);
    stay.has_point = stay.has_facing = true;
    stay.is_queued = is_queued;
    rp_troop_order(troop, &stay);
}

/* A side's seats share its soldiers evenly, in order. */
static int first_commander(const rp_match *match, platoon_side side, int number)
{
    const platoon_world *world = match->world;
    int seats[RP_MAX_SEATS], count = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (platoon_side_of_seat(world, seat) == side)
            seats[count++] = seat;
    return count ? seats[number * count / world->layout->counts[side]] : RP_NO_SEAT;
}

static void muster(const rp_match *match, platoon_state *state, platoon_side side)
{
    const platoon_world *world = match->world;
    const platoon_layout *layout = world->layout;
    int first_id = side == PLATOON_BLUE ? 1 : rp_max_int(FIRST_RED_ID, state->thing_count + 1);
    for (int i = 0; i < layout->counts[side]; i++) {
        rp_creature body = {.position = layout->starts[side][i],
                            .yaw = layout->facings[side],
                            .species = world->species,
                            .team = side + 1};
        state->things[state->thing_count++] =
            rp_thing_make(world->ai, RP_THING_UNIT, first_id + i, body);
        state->soldiers[state->soldier_count++] =
            (platoon_soldier){.health = platoon_full_health(world, side),
                              .spot = PLATOON_NO_SPOT,
                              .commander = first_commander(match, side, i),
                              .mark = RP_NO_THING,
                              .since_shot = PLATOON_LONG_AGO,
                              .since_hit = PLATOON_LONG_AGO};
    }
}

static void man_posts(platoon_battle battle, const rp_troop *troop, bool is_dug_in)
{
    rp_units blues = platoon_squad(battle, PLATOON_BLUE), reds = platoon_squad(battle, PLATOON_RED);
    rp_order hold = rp_order_make(RP_ORDER_STAY);
    hold.units = reds;
    rp_troop_order(troop, &hold);
    for (int i = 0; is_dug_in && i < reds.count; i++) {
        int spot =
            platoon_spot_beside(battle, platoon_position(battle.state, reds.things[i]), &blues);
        if (spot != PLATOON_NO_SPOT)
            send_to_spot(troop, reds.things[i], &battle.world->layout->spots[spot], false);
    }
}

/* In a drill, each blue soldier goes for the red one that is opposite. */
static void sound_the_charge(const rp_troop *troop, int blues)
{
    for (int i = 0; i < blues; i++) {
        rp_order attack = rp_order_make(RP_ORDER_ATTACK);
        rp_units_add(&attack.units, i);
        attack.target = blues + i;
        rp_troop_order(troop, &attack);
    }
}

void platoon_start(rp_match *match, void *any_state)
{
    const platoon_world *world = match->world;
    const platoon_field *field = match->setup->level;
    platoon_state *state = any_state;
    state->random = rp_random_seeded(match->setup->seed, BATTLE_STREAM);
    state->flag_holder = state->winner = PLATOON_NO_SIDE;
    muster(match, state, PLATOON_BLUE);
    muster(match, state, PLATOON_RED);
    fray now = {.match = match, .state = state};
    rp_troop troop = troop_of(&now);
    troop.report = NULL;
    if (world->mode == PLATOON_ASSAULT)
        man_posts((platoon_battle){world, state}, &troop, field->dug_in);
    if (world->is_drill)
        sound_the_charge(&troop, world->layout->counts[PLATOON_BLUE]);
    note_spots(world, state);
}

static void take_cover(platoon_battle battle, const rp_troop *troop, const rp_order *order)
{
    int spots[RP_MAX_THINGS];
    platoon_plan_cover(battle, order, spots);
    for (int i = 0; i < order->units.count; i++)
        if (spots[i] != PLATOON_NO_SPOT)
            send_to_spot(troop, order->units.things[i], &battle.world->layout->spots[spots[i]],
                         order->is_queued);
}

void platoon_obey(rp_match *match, void *any_state, int seat, const void *any_command)
{
    const platoon_command *command = any_command;
    platoon_state *state = any_state;
    platoon_battle battle = {match->world, state};
    rp_units squad = platoon_squad(battle, platoon_side_of_seat(battle.world, seat));
    rp_order order = command->order;
    bool is_hostile = order.kind == RP_ORDER_ATTACK || order.kind == RP_ORDER_FOCUS;
    if (state->ending != PLATOON_UNDECIDED || (is_hostile && rp_units_have(&squad, order.target)))
        return;
    order.units.count = 0;
    for (int i = 0; i < command->order.units.count; i++)
        if (rp_units_have(&squad, command->order.units.things[i]))
            rp_units_add(&order.units, command->order.units.things[i]);

    fray now = {.match = match, .state = state};
    rp_troop troop = troop_of(&now);
    if (command->takes_cover)
        take_cover(battle, &troop, &order);
    else if (!rp_troop_order(&troop, &order))
        return;
    for (int i = 0; i < order.units.count; i++)
        state->soldiers[order.units.things[i]].commander = seat;
    note_spots(battle.world, state);
}

static void land(fray *now, const rp_troop *troop, platoon_shot shot)
{
    platoon_state *state = now->state;
    platoon_soldier *victim = &state->soldiers[shot.target];
    if (shot.outcome != PLATOON_HIT || victim->health == 0)
        return;
    rp_vec3 there = platoon_position(state, shot.target);
    victim->health = rp_max_int(victim->health - PLATOON_DAMAGE, 0);
    victim->since_hit = 0;
    victim->hit_yaw = rp_yaw_of(rp_sub(there, platoon_position(state, shot.shooter)));
    if (victim->health > 0)
        return;
    int seat = state->soldiers[shot.shooter].commander;
    if (seat != RP_NO_SEAT)
        state->kills[seat] = rp_min_int(state->kills[seat] + 1, PLATOON_MOST_A_SIDE);
    rp_emit(now->match, (rp_event){.kind = PLATOON_EVENT_DOWN,
                                   .seat = RP_NO_SEAT,
                                   .detail = shot.target,
                                   .position = there});
    rp_troop_remove(troop, shot.target);
}

/* Returns how many noises the last tick's shots make. */
static int pass_time(platoon_state *state, rp_ai_noise *noises)
{
    int count = 0;
    for (int i = 0; i < state->soldier_count; i++) {
        platoon_soldier *soldier = &state->soldiers[i];
        if (soldier->since_shot == 0)
            noises[count++] = (rp_ai_noise){platoon_position(state, i), GUNFIRE, i};
        soldier->since_shot = rp_min_int(soldier->since_shot + 1, PLATOON_LONG_AGO);
        soldier->since_hit = rp_min_int(soldier->since_hit + 1, PLATOON_LONG_AGO);
    }
    return count;
}

void platoon_step(rp_match *match, void *any_state, const void *inputs)
{
    (void)inputs;
    if (match->clock <= 0)
        return;
    platoon_state *state = any_state;
    fray now = {.match = match, .state = state};
    rp_troop troop = troop_of(&now);
    rp_ai_noise noises[PLATOON_MOST_SOLDIERS];
    troop.around.noises = noises;
    troop.around.noise_count = pass_time(state, noises);
    rp_troop_step(&troop);
    for (int i = 0; i < now.shot_count; i++)
        land(&now, &troop, now.shots[i]);
    note_spots(match->world, state);
    platoon_judge(match, state);
}
