/* A CPU commander. It gives one order at a time, at a person's pace. Of the enemy it reads only
 * what is on a player's screen: where each is, its health, and whether it is in cover. */
#include "parts.h"

static const struct skill {
    float pause; /* s between two orders, at least */
    float dash;  /* m that it sends a soldier to cover under fire; 0: it never does */
    bool focuses, flanks;
    bool spares; /* it takes the badly hurt out of the line */
} SKILLS[RP_DIFFICULTY_COUNT] = {
    [RP_EASY] = {.pause = 4},
    [RP_NORMAL] = {.pause = 3, .dash = 5},
    [RP_HARD] = {1.5f, 5, .focuses = true, .flanks = true},
    [RP_EXPERT] = {0.8f, 5, .focuses = true, .flanks = true, .spares = true},
};

static const float DITHER = 0.4f;  /* of a pause, added at most */
static const float FALL_BACK = 3;  /* m beyond the enemy's reach */
static const float SETTLED = 2.5f; /* m from its slot, at which a soldier is as good as there */
enum { MOVE_PATIENCE = 15 * RP_TICK_RATE, BADLY_HURT = 2 * PLATOON_DAMAGE };

typedef struct council {
    platoon_battle battle;
    const struct skill *skill;
    platoon_brain *brain;
    rp_random *random;
    platoon_side side;
    rp_units own, foes;
    platoon_command *command;
} council;

static bool give(const council *c, rp_order_kind kind, const rp_units *units, int target)
{
    c->command->order = rp_order_of(kind);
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

/* The foe that the squad would soonest bring down, counting the way there. */
static int weakest_link(const council *c)
{
    const platoon_state *state = c->battle.state;
    const rp_species *species = rp_ai_species(c->battle.world->ai, c->battle.world->species);
    int weakest = c->foes.things[0];
    float least = INFINITY;
    for (int i = 0; i < c->foes.count; i++) {
        int foe = c->foes.things[i];
        float hits = 0, way = 0; /* a volley; m */
        for (int j = 0; j < c->own.count; j++) {
            int soldier = c->own.things[j];
            float range =
                rp_distance(platoon_position(state, soldier), platoon_position(state, foe));
            hits += platoon_hit_chance(c->battle, soldier, foe);
            way += rp_max(range - platoon_reach(c->battle.world), 0) / c->own.count;
        }
        float volleys = state->soldiers[foe].health / (PLATOON_DAMAGE * rp_max(hits, 0.1f));
        float seconds = volleys * species->attack_cooldown + way;
        if (seconds < least) {
            least = seconds;
            weakest = foe;
        }
    }
    return weakest;
}

/* A soldier who is still fit, or is the last one so, stays in the line. */
static bool is_spared(const council *c, int soldier)
{
    int fit = 0;
    for (int i = 0; i < c->own.count; i++)
        fit += c->battle.state->soldiers[c->own.things[i]].health > BADLY_HURT;
    return c->skill->spares && c->battle.world->mode == PLATOON_ASSAULT && 2 * fit > c->own.count &&
           c->battle.state->soldiers[soldier].health <= BADLY_HURT;
}

/* Foes fire on whoever is nearest, so it need only step behind the others. */
static bool spare_the_hurt(const council *c)
{
    for (int i = 0; i < c->own.count; i++) {
        int soldier = c->own.things[i];
        rp_vec3 here = platoon_position(c->battle.state, soldier);
        int foe = platoon_nearest(c->battle.state, &c->foes, here);
        rp_vec3 there = platoon_position(c->battle.state, foe);
        if (is_spared(c, soldier) && thing_of(c, soldier)->duty.kind != RP_ORDER_MOVE &&
            platoon_can_hit(c->battle, foe, soldier) &&
            platoon_nearest(c->battle.state, &c->own, there) == soldier)
            return send(c, RP_ORDER_MOVE, &(rp_units){1, {soldier}},
                        rp_add_scaled(here, rp_unit(rp_sub(here, there)), FALL_BACK));
    }
    return false;
}

/* Sends those in the open to whatever near spots they can still fight from. */
static bool dash_for_cover(const council *c)
{
    rp_order plan = rp_order_of(RP_ORDER_NONE);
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
        rp_vec3 spot = c->battle.world->layout->spots[spots[i]].position;
        rp_vec3 foe =
            platoon_position(c->battle.state, platoon_nearest(c->battle.state, &c->foes, spot));
        if (rp_distance(spot, platoon_position(c->battle.state, plan.units.things[i])) <
                c->skill->dash &&
            rp_distance(spot, foe) < platoon_reach(c->battle.world))
            rp_units_add(&dashers, plan.units.things[i]);
    }
    c->command->takes_cover = dashers.count > 0;
    return give(c, RP_ORDER_NONE, &dashers, RP_NO_THING);
}

/* Any order would cost a soldier its cover, so those who are fighting from some are left alone. */
static bool set_on(const council *c, int foe)
{
    rp_order_kind kind = c->skill->focuses ? RP_ORDER_FOCUS : RP_ORDER_ATTACK;
    rp_units idle = {0};
    for (int i = 0; i < c->own.count; i++) {
        int soldier = c->own.things[i];
        const rp_duty *duty = &thing_of(c, soldier)->duty;
        bool has_spot = c->battle.state->soldiers[soldier].spot != PLATOON_NO_SPOT;
        bool is_placed =
            has_spot && (is_engaged(c, soldier) || !platoon_is_in_cover(c->battle, soldier));
        if (!is_placed && !(duty->kind == kind && duty->target == foe) &&
            !(duty->kind == RP_ORDER_MOVE && is_spared(c, soldier)))
            rp_units_add(&idle, soldier);
    }
    return give(c, kind, &idle, foe);
}

static int nearest_foe(const council *c)
{
    return platoon_nearest(c->battle.state, &c->foes, platoon_middle_of(c->battle.state, &c->own));
}

static bool fight(const council *c)
{
    c->brain->quarry = RP_NO_THING;
    return spare_the_hurt(c) || dash_for_cover(c) ||
           set_on(c, c->skill->focuses ? weakest_link(c) : nearest_foe(c));
}

/* In versus it first digs in round the flag, and attacks only if that is not winning. */
static bool makes_for_flag(const council *c)
{
    const platoon_state *state = c->battle.state;
    return c->battle.world->mode == PLATOON_VERSUS &&
           state->flag_holder != (int)platoon_other(c->side);
}

static bool hold_flag(const council *c)
{
    rp_vec3 flag = c->battle.world->layout->flag;
    bool is_placed = true, is_moving = false;
    for (int i = 0; i < c->own.count; i++) {
        is_placed &= thing_of(c, c->own.things[i])->duty.kind == RP_ORDER_STAY;
        is_moving |= is_on_the_move(c, c->own.things[i]);
    }
    if (is_moving || c->battle.state->flag_holder == (int)c->side)
        return false;
    c->command->takes_cover = !is_placed;
    return send(c, RP_ORDER_STAY, &c->own, flag);
}

static bool advance(const council *c)
{
    platoon_station station =
        platoon_choose_station(c->battle, &c->own, c->skill->flanks, c->random);
    if (station.quarry == RP_NO_THING)
        return set_on(c, nearest_foe(c));
    c->brain->quarry = station.quarry;
    c->brain->patience = MOVE_PATIENCE;
    c->command->takes_cover = station.is_cover;
    return send(c, RP_ORDER_REGROUP, &c->own, station.point);
}

static bool choose_order(const council *c)
{
    if (c->skill->dash == 0)
        return set_on(c, nearest_foe(c));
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

bool platoon_decide(const rp_match *match, const void *state, rp_cpu cpu, void *command)
{
    platoon_battle battle = {match->world, state};
    platoon_brain *brain = cpu.brain;
    brain->patience -= brain->patience > 0;
    brain->wait -= brain->wait > 0;
    if (brain->wait > 0 || battle.world->is_drill || battle.state->ending != PLATOON_UNDECIDED)
        return false;
    platoon_side side = platoon_side_of_seat(battle.world, cpu.seat);
    council c = {.battle = battle,
                 .skill = &SKILLS[cpu.difficulty],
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
