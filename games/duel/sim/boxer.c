#include "boxer.h"

#include "footwork.h"
#include <string.h>

static const float START = 1.7f;       /* m from the middle */
static const float LEAN_TILT = 0.5f;   /* of the stick, to count as forward or back */
static const float PARRY_PUSH = 1.5f;  /* m/s, on the attacker */
static const float MOST_SLIDE = 30;    /* m/s, whatever the moves file says */
static const float HEAVY_DAMAGE = 24;  /* of a blow at full strength, for the eye and ear */
static const float ASSIST_REST = 1.5f; /* s from one blow that Assist blocks until it can again */

/* How much further a blow throws a body that it floors, and the m/s that it adds upwards. */
static const struct fall {
    float factor, lift;
} KNOCKDOWN = {1.6f, 1}, KNOCKOUT = {2, 1.5f};

void duel_boxers_place(duel_state *state, const rp_combat_rules *rules)
{
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        duel_boxer *boxer = &state->boxers[corner];
        duel_boxer fresh = {.body = rp_combatant_make(rules),
                            .setback = {.attack = RP_NO_ATTACK, .age = DUEL_LONG_AGO},
                            .damage_dealt = boxer->damage_dealt,
                            .placings = boxer->placings + 1,
                            .held = boxer->held};
        memcpy(fresh.stats, boxer->stats, sizeof fresh.stats);
        fresh.body.position.x = corner == DUEL_BLUE ? -START : START;
        fresh.body.yaw = rp_yaw_of(rp_scale(fresh.body.position, -1));
        *boxer = fresh;
    }
}

duel_gesture duel_gesture_of(const duel_input *input, float yaw)
{
    rp_vec3 tilt = rp_stick_ground(input->move);
    rp_stick own =
        rp_stick_from((rp_vec2){rp_dot(tilt, duel_right_of(yaw)), rp_dot(tilt, rp_heading(yaw))});
    return (duel_gesture){own.x,       own.y,        input->punch, input->heavy,
                          input->kick, input->block, input->dodge};
}

duel_input duel_input_of(duel_gesture gesture, float yaw)
{
    rp_vec2 own = rp_stick_tilt((rp_stick){gesture.right, gesture.forward});
    rp_vec3 tilt = rp_add_scaled(rp_scale(duel_right_of(yaw), own.x), rp_heading(yaw), own.y);
    return (duel_input){rp_stick_from_ground(tilt), .punch = gesture.punch, .heavy = gesture.heavy,
                        .kick = gesture.kick,       .block = gesture.block, .dodge = gesture.dodge};
}

int duel_attack_of(const duel_moves *moves, duel_button button, float forward, float distance)
{
    duel_lean lean = forward > LEAN_TILT    ? DUEL_FORWARD
                     : forward < -LEAN_TILT ? DUEL_BACK
                                            : DUEL_ANY_WAY;
    for (const duel_throw *row = moves->buttons; row < moves->buttons + moves->button_count; row++)
        if (row->button == button && (row->stick == DUEL_ANY_WAY || row->stick == lean) &&
            (row->within == 0 || distance < row->within))
            return rp_attack_find(&moves->fighter, row->attack);
    return RP_NO_ATTACK;
}

static rp_combat_intent intent_of(const duel_moves *moves, const duel_boxer *self,
                                  const duel_input *input, float distance)
{
    const duel_input *held = &self->held;
    const bool pressed[DUEL_BUTTONS] = {input->punch && !held->punch, input->heavy && !held->heavy,
                                        input->kick && !held->kick};
    rp_combat_intent intent = {
        .attack = RP_NO_ATTACK, .dodges = input->dodge && !held->dodge, .blocks = input->block};
    for (duel_button button = 0; button < DUEL_BUTTONS && !intent.attacks; button++) {
        if (!pressed[button])
            continue;
        float forward = rp_dot(rp_stick_ground(input->move), rp_heading(self->body.yaw));
        intent.attack = duel_attack_of(moves, button, forward, distance);
        intent.attacks = intent.attack != RP_NO_ATTACK;
    }
    return intent;
}

/* Assist raises the guard too early to parry, and never into a blow that would break it. */
static bool assist_guards(const rp_combat_rules *rules, const duel_boxer *self,
                          const rp_combatant *foe, float distance)
{
    bool is_coming = foe->phase == RP_COMBAT_WINDUP || foe->phase == RP_COMBAT_ACTIVE;
    if (!is_coming || self->assist_wait > 0 || self->body.phase != RP_COMBAT_IDLE)
        return false;
    bool is_early = foe->phase == RP_COMBAT_WINDUP &&
                    foe->length - foe->ticks > rp_ticks_in(rules->parry_window);
    return self->is_assisted || (is_early && distance < DUEL_THREAT_RANGE &&
                                 self->body.stamina > rules->attacks[foe->attack].guard_cost);
}

static float strength_of(float damage)
{
    return rp_min(damage / HEAVY_DAMAGE, 1);
}

/* Tells of what a boxer who was free has begun, or could not. */
static void note_start(rp_match *match, duel_boxer *self, duel_corner corner,
                       const rp_fighter *fighter, rp_stick stick)
{
    const rp_combatant *body = &self->body;
    rp_event event = {.seat = corner, .position = body->position, .strength = 1};
    if (body->attack != RP_NO_ATTACK) {
        event.kind = DUEL_EVENT_SWING;
        event.detail = body->attack;
        event.strength = strength_of(fighter->rules->attacks[body->attack].damage);
    } else if (body->phase == RP_COMBAT_DODGING) {
        event.kind = DUEL_EVENT_DODGE;
        self->dodge = duel_dodge_way(body->yaw, stick);
    } else if (body->phase == RP_COMBAT_IDLE && body->block_stun == 0 &&
               (fighter->intent.attacks || fighter->intent.dodges)) {
        event.kind = DUEL_EVENT_WINDED;
    } else {
        return;
    }
    rp_emit(match, event);
}

static void set_back(duel_boxer *boxer, duel_setback_kind kind, int attack, rp_vec3 push)
{
    push = rp_scale(push, MOST_SLIDE / rp_max(rp_length(push), MOST_SLIDE));
    boxer->setback = (duel_setback){kind, attack, .push = push};
    boxer->slide = rp_flat(push);
    boxer->combo = 0;
}

static rp_vec3 thrown(rp_vec3 push, struct fall fall)
{
    return rp_add_scaled(rp_v3(0, fall.lift, 0), push, fall.factor);
}

static void take_blow(duel_boxer boxers[DUEL_CORNERS], const rp_blow *blow, bool was_helpless)
{
    duel_boxer *attacker = &boxers[blow->attacker], *target = &boxers[blow->target];
    if (target->is_assisted)
        target->assist_wait = rp_ticks_in(ASSIST_REST);
    if (blow->outcome == RP_BLOW_PARRIED) {
        target->stats[DUEL_STAT_PARRIED]++;
        set_back(target, DUEL_PARRIED_IT, blow->attack, blow->push);
        set_back(attacker, DUEL_WAS_PARRIED, blow->attack,
                 rp_scale(rp_heading(attacker->body.yaw), -PARRY_PUSH));
    } else if (blow->outcome == RP_BLOW_BLOCKED) {
        target->stats[DUEL_STAT_BLOCKED]++;
        set_back(target, DUEL_BLOCKED_IT, blow->attack, blow->push);
    } else if (blow->outcome == RP_BLOW_GUARD_BROKE) {
        attacker->stats[DUEL_STAT_GUARD_BREAKS]++;
        set_back(target, DUEL_GUARD_BROKEN, blow->attack, blow->push);
    } else if (blow->outcome == RP_BLOW_HIT) {
        set_back(target, DUEL_WAS_HIT, blow->attack, blow->push);
    } else {
        attacker->stats[DUEL_STAT_KNOCKDOWNS]++;
        set_back(target, DUEL_WAS_FLOORED, blow->attack,
                 thrown(blow->push, blow->outcome == RP_BLOW_KILLED ? KNOCKOUT : KNOCKDOWN));
    }
    bool is_clean = blow->outcome >= RP_BLOW_HIT;
    attacker->stats[DUEL_STAT_LANDED] += is_clean;
    attacker->combo = is_clean ? (was_helpless ? attacker->combo : 0) + 1 : 0;
}

static void take_blows(rp_match *match, duel_boxer boxers[DUEL_CORNERS],
                       const rp_combatant before[DUEL_CORNERS], const rp_combat_news *news)
{
    const rp_combat_rules *rules = &duel_moves_of(match->setup)->fighter;
    for (const rp_blow *blow = news->blows; blow < news->blows + news->count; blow++) {
        const rp_combatant *was = &before[blow->target];
        take_blow(boxers, blow, was->phase == RP_COMBAT_STUNNED);
        boxers[blow->attacker].damage_dealt += rp_min(blow->damage, was->health);
        rp_emit(match, (rp_event){DUEL_EVENT_BLOW, blow->attacker, .detail = blow->outcome,
                                  .position = blow->point,
                                  .strength = strength_of(rules->attacks[blow->attack].damage)});
    }
    if (news->count == DUEL_CORNERS) /* a trade is nobody's combination */
        boxers[DUEL_BLUE].combo = boxers[DUEL_RED].combo = 0;
}

int duel_boxers_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS],
                     rp_blow blows[DUEL_CORNERS])
{
    const duel_moves *moves = duel_moves_of(match->setup);
    duel_boxer *boxers = state->boxers;
    bool is_on = state->phase == DUEL_FIGHTING;
    duel_face_each_other(boxers);
    const rp_combatant before[DUEL_CORNERS] = {boxers[DUEL_BLUE].body, boxers[DUEL_RED].body};
    float distance = rp_distance(before[DUEL_BLUE].position, before[DUEL_RED].position);

    rp_fighter fighters[DUEL_CORNERS];
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        duel_boxer *self = &boxers[corner];
        rp_combat_intent intent = intent_of(moves, self, &inputs[corner], distance);
        self->is_assisted =
            is_on && match->setup->seats[corner].assist && !intent.blocks &&
            assist_guards(&moves->fighter, self, &before[duel_other(corner)], distance);
        intent.blocks |= self->is_assisted;
        fighters[corner] = (rp_fighter){&self->body, &moves->fighter, intent};
        self->body.team = is_on ? 1 + corner : 1; /* no blow lands after the bell */
        self->held = inputs[corner];
        self->assist_wait = rp_max_int(self->assist_wait - 1, 0);
        self->setback.age = rp_min_int(self->setback.age + 1, DUEL_LONG_AGO);
    }

    rp_combat_news news;
    rp_combat_step(fighters, DUEL_CORNERS, false, &news);
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
        if (before[corner].phase == RP_COMBAT_IDLE && before[corner].block_stun == 0)
            note_start(match, &boxers[corner], corner, &fighters[corner], inputs[corner].move);
    take_blows(match, boxers, before, &news);
    duel_move(match, boxers, inputs);
    memcpy(blows, news.blows, news.count * sizeof *blows);
    return news.count;
}
