/* A CPU commander. It gives one order at a time, at a person's pace. Of the enemy it reads only
 * what is on a player's screen: where each is, its health, and whether it is in cover. */
#include "parts.h"

const platoon_skill platoon_skills[RP_DIFFICULTY_COUNT] = {
    [RP_EASY] = {.pause = 4},
    [RP_NORMAL] = {.pause = 3.5f, .dash = 3},
    [RP_HARD] = {2, 5, .focuses = true, .flanks = true},
    [RP_EXPERT] = {0.8f, 5, .focuses = true, .flanks = true, .is_patient = true},
};

static const float DITHER = 0.4f;      /* of a pause, added at most */
static const float SETTLED = 2.5f;     /* m from its slot, at which a soldier is as good as there */
static const float LONGEST_SHIFT = 15; /* m from one piece of cover to a better one */
static const float DIGS_IN_AT = 4, STANDS_OFF = 3; /* m from the flag */
enum { MOVE_PATIENCE = 15 * RP_TICK_RATE };

typedef struct council {
    platoon_battle battle;
    const platoon_skill *skill;
    platoon_brain *brain;
    rp_random *random;
    platoon_side side;
    rp_units own, foes;
    platoon_command *command;
} council;

static bool give(const council *c, rp_order_kind kind, const rp_units *units, int target)
{
    c->command->order = rp_order_make(kind);
    c->command->order.units = *units;
    c->command->order.target = target;
    return units->count > 0;
}

static bool send(const council *c, rp_order_kind kind, const rp_units *units, rp_vec3 point)
{
    bool is_given = give(c, kind, units, RP_NO_THING);
    c->command->order.point = point;
    c->command->order.has_point = true;
    return is_given;
}

static const rp_thing *thing_of(const council *c, int soldier)
{
    return &c->battle.state->things[soldier];
}

/* Lines run both ways, so it is also under fire. */
static bool is_engaged(const council *c, int soldier)
{
    for (int i = 0; i < c->foes.count; i++)
        if (platoon_can_hit(c->battle, soldier, c->foes.things[i]))
            return true;
    return false;
}

static bool is_on_the_move(const council *c, int soldier)
{
    const rp_thing *thing = thing_of(c, soldier);
    return thing->duty.has_point && rp_distance(thing->body.position, thing->duty.point) > SETTLED;
}

/* The foe that those soldiers would soonest bring down from where they are, or RP_NO_THING. */
static int weakest_link(const council *c, const rp_units *shooters)
{
    int weakest = RP_NO_THING;
    float most = 0;
    for (int i = 0; i < c->foes.count; i++) {
        int foe = c->foes.things[i];
        float hits = 0; /* in a volley */
        for (int j = 0; j < shooters->count; j++)
            if (platoon_can_hit(c->battle, shooters->things[j], foe))
                hits += platoon_hit_chance(c->battle, shooters->things[j], foe);
        float share = hits / c->battle.state->soldiers[foe].health;
        if (share > most) {
            most = share;
            weakest = foe;
        }
    }
    return weakest;
}

/* Whether most of the foes that it has a line to, within reach, are beyond its piece. */
static bool has_field_of_fire(const council *c, const platoon_spot *spot)
{
    const platoon_world *world = c->battle.world;
    int balance = 0;
    for (int i = 0; i < c->foes.count; i++) {
        rp_vec3 foe = platoon_position(c->battle.state, c->foes.things[i]);
        if (rp_distance(spot->position, foe) < platoon_reach(world) &&
            !rp_grounds_blocker(world->layout->grounds, platoon_eye_over(world, spot),
                                platoon_eye(c->battle, c->foes.things[i]), NULL))
            balance += platoon_spot_shields(spot, foe) ? 1 : -1;
    }
    return balance > 0;
}

/* Sends those in the open to whatever near spots they can still fight from. */
static bool dash_for_cover(const council *c)
{
    rp_order plan = rp_order_make(RP_ORDER_NONE);
    for (int i = 0; i < c->own.count; i++) {
        int soldier = c->own.things[i];
        int foe =
            platoon_nearest(c->battle.state, &c->foes, platoon_position(c->battle.state, soldier));
        int spot = c->battle.state->soldiers[soldier].spot;
        if (spot == PLATOON_NO_SPOT ||
            !platoon_spot_shields(&c->battle.world->layout->spots[spot],
                                  platoon_position(c->battle.state, foe)))
            rp_units_add(&plan.units, soldier);
    }
    int spots[RP_MAX_THINGS];
    platoon_plan_cover(c->battle, &plan, spots);
    rp_units dashers = {0};
    for (int i = 0; i < plan.units.count; i++) {
        if (spots[i] == PLATOON_NO_SPOT)
            continue;
        const platoon_spot *spot = &c->battle.world->layout->spots[spots[i]];
        rp_vec3 here = platoon_position(c->battle.state, plan.units.things[i]);
        if (rp_distance(spot->position, here) < c->skill->dash && has_field_of_fire(c, spot))
            rp_units_add(&dashers, plan.units.things[i]);
    }
    c->command->takes_cover = dashers.count > 0;
    return give(c, RP_ORDER_NONE, &dashers, RP_NO_THING);
}

/* Any order would cost a soldier its cover, so one that has good use of it is left alone. */
static bool is_well_placed(const council *c, int soldier)
{
    if (c->battle.state->soldiers[soldier].spot == PLATOON_NO_SPOT)
        return false;
    if (!platoon_is_in_cover(c->battle, soldier))
        return true;
    int shielded = 0, open = 0;
    for (int i = 0; i < c->foes.count; i++)
        if (platoon_can_hit(c->battle, c->foes.things[i], soldier)) {
            bool is_covered = platoon_is_covered(
                c->battle, soldier, platoon_position(c->battle.state, c->foes.things[i]));
            shielded += is_covered;
            open += !is_covered;
        }
    bool waits = c->skill->is_patient && c->battle.state->flag_holder == (int)c->side;
    return shielded + open > 0 ? shielded >= open || !c->skill->focuses : waits;
}

/* The nearest spot that a soldier could have, and fight from, or NULL. */
static const platoon_spot *firing_spot_for(const council *c, int soldier)
{
    const platoon_layout *layout = c->battle.world->layout;
    const platoon_spot *nearest = NULL;
    float least = LONGEST_SHIFT;
    rp_order plan = rp_order_make(RP_ORDER_NONE);
    rp_units_add(&plan.units, soldier);
    plan.has_point = true;
    for (int i = 0; i < layout->spot_count; i++) {
        const platoon_spot *spot = &layout->spots[i];
        float way = rp_distance(spot->position, platoon_position(c->battle.state, soldier));
        if (way >= least || !has_field_of_fire(c, spot))
            continue;
        int given = PLATOON_NO_SPOT;
        plan.point = spot->position;
        platoon_plan_cover(c->battle, &plan, &given);
        if (given == i) {
            least = way;
            nearest = spot;
        }
    }
    return nearest;
}

/* One whose cover is out of the fight moves up to some that is in it, rather than into the open. */
static bool move_up(const council *c)
{
    for (int i = 0; i < c->own.count; i++) {
        int soldier = c->own.things[i];
        int held = c->battle.state->soldiers[soldier].spot;
        if (held == PLATOON_NO_SPOT || is_engaged(c, soldier) ||
            has_field_of_fire(c, &c->battle.world->layout->spots[held]))
            continue;
        const platoon_spot *spot = firing_spot_for(c, soldier);
        if (spot) {
            c->command->takes_cover = true;
            return send(c, RP_ORDER_NONE, &(rp_units){.count = 1, .things = {soldier}},
                        spot->position);
        }
    }
    return false;
}

static bool is_told(const council *c, int soldier, rp_order_kind kind, int foe)
{
    return thing_of(c, soldier)->duty.kind == kind && thing_of(c, soldier)->duty.target == foe;
}

/* Nobody fires on the run, so focus fire is only for those who have the shot. Those who have
 * none at anyone attack. */
static bool open_fire(const council *c)
{
    const platoon_state *state = c->battle.state;
    rp_units loose = {0}, focusing = {0}, attacking = {0};
    for (int i = 0; i < c->own.count; i++)
        if (!is_well_placed(c, c->own.things[i]))
            rp_units_add(&loose, c->own.things[i]);
    int weakest = c->skill->focuses ? weakest_link(c, &loose) : RP_NO_THING;
    int foe = weakest != RP_NO_THING
                  ? weakest
                  : platoon_nearest(state, &c->foes, platoon_middle_of(state, &c->own));
    for (int i = 0; i < loose.count; i++) {
        int soldier = loose.things[i];
        if (foe == weakest && platoon_can_hit(c->battle, soldier, foe)) {
            if (!is_told(c, soldier, RP_ORDER_FOCUS, foe))
                rp_units_add(&focusing, soldier);
        } else if (!is_told(c, soldier, RP_ORDER_ATTACK, foe) && !is_engaged(c, soldier)) {
            rp_units_add(&attacking, soldier);
        }
    }
    return attacking.count >= focusing.count ? give(c, RP_ORDER_ATTACK, &attacking, foe)
                                             : give(c, RP_ORDER_FOCUS, &focusing, foe);
}

static bool fight(const council *c)
{
    c->brain->quarry = RP_NO_THING;
    bool digs_in = c->battle.world->mode == PLATOON_ASSAULT; /* in versus the foe will not wait */
    return dash_for_cover(c) || (digs_in && move_up(c)) || open_fire(c);
}

/* In versus it first digs in round the flag, and attacks only if that is not winning. */
static bool makes_for_flag(const council *c)
{
    const platoon_state *state = c->battle.state;
    return c->battle.world->mode == PLATOON_VERSUS &&
           state->flag_holder != (int)platoon_other(c->side);
}

/* On its own side of the flag: any further, and the squads would run in among each other. */
static rp_vec3 stand_at_flag(const council *c, float short_by)
{
    const platoon_layout *layout = c->battle.world->layout;
    return rp_add_scaled(layout->flag, rp_heading(layout->facings[c->side]), -short_by);
}

static bool hold_flag(const council *c)
{
    bool is_placed = true, is_moving = false;
    for (int i = 0; i < c->own.count; i++) {
        is_placed &= thing_of(c, c->own.things[i])->duty.kind == RP_ORDER_STAY;
        is_moving |= is_on_the_move(c, c->own.things[i]);
    }
    if (is_moving || c->battle.state->flag_holder == (int)c->side)
        return false;
    c->command->takes_cover = !is_placed;
    return send(c, RP_ORDER_STAY, &c->own, stand_at_flag(c, is_placed ? STANDS_OFF : DIGS_IN_AT));
}

static bool advance(const council *c)
{
    /* Only a foe who holds a post will still be there at the end of a long way round. */
    bool flanks = c->skill->flanks && c->battle.world->mode == PLATOON_ASSAULT;
    platoon_station station = platoon_choose_station(c->battle, &c->own, flanks, c->random);
    if (station.quarry == RP_NO_THING)
        return open_fire(c);
    c->brain->quarry = station.quarry;
    c->brain->patience = MOVE_PATIENCE;
    c->command->takes_cover = station.is_cover;
    return send(c, RP_ORDER_REGROUP, &c->own, station.point);
}

static bool choose_order(const council *c)
{
    if (c->skill->dash == 0)
        return open_fire(c);
    int engaged = 0, moving = 0;
    for (int i = 0; i < c->own.count; i++) {
        engaged += is_engaged(c, c->own.things[i]);
        moving += is_on_the_move(c, c->own.things[i]);
    }
    bool has_plan = rp_units_have(&c->foes, c->brain->quarry);
    bool presses_on = c->battle.world->mode == PLATOON_ASSAULT || engaged == 0;
    if (has_plan && presses_on && c->brain->patience > 0 && 2 * moving > c->own.count)
        return false;
    if (engaged > 0 || has_plan)
        return fight(c);
    return makes_for_flag(c) ? hold_flag(c) : advance(c);
}

/* Its own soldiers, and those of a team-mate who has left. */
static rp_units command_of(const rp_match *match, platoon_battle battle, int seat)
{
    rp_units squad = platoon_squad(battle, platoon_side_of_seat(battle.world, seat)), own = {0};
    for (int i = 0; i < squad.count; i++) {
        int commander = battle.state->soldiers[squad.things[i]].commander;
        if (commander == seat || (commander != RP_NO_SEAT && rp_has_left(match, commander)))
            rp_units_add(&own, squad.things[i]);
    }
    return own;
}

/* Looking for a flank is slow, so in an assault no two commanders think in one tick. */
static bool has_turn(const rp_match *match, int seat)
{
    const platoon_world *world = match->world;
    return world->mode != PLATOON_ASSAULT || match->tick % match->setup->seat_count == seat;
}

bool platoon_decide_with(const platoon_skill *skill, const rp_match *match,
                         const platoon_state *state, rp_cpu cpu, platoon_command *command)
{
    platoon_battle battle = {match->world, state};
    platoon_brain *brain = cpu.brain;
    brain->patience -= brain->patience > 0;
    brain->wait -= brain->wait > 0;
    if (brain->wait > 0 || match->clock < skill->pause || battle.world->is_drill ||
        battle.state->ending != PLATOON_UNDECIDED || !has_turn(match, cpu.seat))
        return false;
    platoon_side side = platoon_side_of_seat(battle.world, cpu.seat);
    council c = {.battle = battle,
                 .skill = skill,
                 .brain = brain,
                 .random = cpu.random,
                 .side = side,
                 .own = command_of(match, battle, cpu.seat),
                 .foes = platoon_squad(battle, platoon_other(side)),
                 .command = command};
    float pause = c.skill->pause * rp_random_range(cpu.random, 1, 1 + DITHER);
    bool gives = c.own.count > 0 && c.foes.count > 0 && choose_order(&c);
    /* Looking the field over takes half as long as giving an order. */
    brain->wait = (int)ceilf(pause * RP_TICK_RATE / (gives ? 1 : 2));
    return gives;
}

bool platoon_decide(const rp_match *match, const void *state, rp_cpu cpu, void *command)
{
    return platoon_decide_with(&platoon_skills[cpu.difficulty], match, state, cpu, command);
}
