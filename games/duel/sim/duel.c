#include "duel.h"

#include "bot.h"
#include "boxer.h"
#include "rounds.h"
#include "rule_files.h"
#include "schemas.h"
#include "training.h"

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* any rule files will do */
    const duel_rules *rules = match->setup->rules;
    duel_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->ai = rp_ai_build(&(rp_ai_desc){&rules->boxer, .inputs = duel_ai_inputs}, arena);
    world->boxer = rp_ai_find_species(world->ai, "boxer");
    if (rules->boxer.species_count == 0)
        rp_log("boxer.yml: error: it has no species, so CPU boxers only defend");
    else if (world->boxer == RP_NO_SPECIES)
        world->boxer = 0;
    return world;
}

static void start(rp_match *match, void *any_state)
{
    duel_state *state = any_state;
    state->round = 1;
    duel_boxers_place(state, &duel_moves_of(match->setup)->fighter);
    if (match->setup->mode == DUEL_TRAINING)
        duel_training_start(match, state);
}

static void step(rp_match *match, void *state, const void *inputs)
{
    if (match->setup->mode == DUEL_TRAINING)
        duel_training_step(match, state, inputs);
    else
        duel_rounds_step(match, state, inputs);
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    if (!duel_dummy_acts(match, state, cpu.seat, input))
        duel_bot_think(match, state, cpu, input);
}

static bool is_valid_boxer(const duel_boxer *boxer, const rp_combat_rules *rules)
{
    rp_vec3 at = boxer->body.position;
    return rp_combatant_valid(&boxer->body, rules) && boxer->setback.attack < rules->attack_count &&
           (boxer->setback.kind == DUEL_UNHURT) == (boxer->setback.attack == RP_NO_ATTACK) &&
           fabsf(at.x) <= DUEL_RING_HALF && at.y == 0 && fabsf(at.z) <= DUEL_RING_HALF;
}

static bool valid(const rp_match *match, const void *any_state)
{
    const duel_state *state = any_state;
    const rp_combat_rules *rules = &duel_moves_of(match->setup)->fighter;
    const duel_exchange *exchange = &state->training.exchange;
    return is_valid_boxer(&state->boxers[DUEL_BLUE], rules) &&
           is_valid_boxer(&state->boxers[DUEL_RED], rules) &&
           exchange->attack < rules->attack_count &&
           (exchange->attacker == RP_NO_SEAT) == (exchange->attack == RP_NO_ATTACK);
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    int attacks = duel_moves_of(match->setup)->fighter.attack_count;
    if (event->kind == DUEL_EVENT_SWING && (event->detail < 0 || event->detail >= attacks))
        return false;
    return event->kind < DUEL_EVENT_COUNT &&
           (event->seat == RP_NO_SEAT) == (event->kind >= DUEL_EVENT_INTRO);
}

/* A match that is won on damage or by walkover scores as one that is won on rounds. */
static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const duel_state *state = any_state;
    int to_win = duel_format_of(match->setup).rounds_to_win;
    for (int corner = 0; corner < DUEL_CORNERS; corner++) {
        const duel_boxer *boxer = &state->boxers[corner];
        rp_standing *standing = &result->seats[corner];
        for (int stat = 0; stat < DUEL_STAT_COUNT; stat++)
            standing->stats[stat] = boxer->stats[stat];
        bool has_won = state->is_decided && state->match.winner == corner;
        standing->score = has_won ? to_win : boxer->stats[DUEL_STAT_ROUNDS_WON];
        standing->progress = boxer->damage_dealt;
    }
    result->over = state->phase == DUEL_OVER;
}

/* The bell ends a bout well before its limit. */
static const rp_cup_round cup_rounds[] = {
    {.mode = "bout",
     .seconds = 2 * DUEL_BOUT_SECONDS,
     .goal = "One short round: the winner goes through",
     .is_bracket = true},
    {0},
};

const rp_game duel_game = {
    .id = "duel",
    .title = "Duel",
    .about = "Two boxers, best of three rounds.",
    .min_seats = DUEL_CORNERS,
    .max_seats = DUEL_CORNERS,
    .default_cpus = 1,
    .default_difficulty = "normal",
    .assist = "Blocks some blows by itself",
    .modes = {[DUEL_FIGHT] = {"fight", "Fight", .about = "Best of three rounds of 90 seconds"},
              [DUEL_TRAINING] = {"training", "Training",
                                 "Try your moves on a dummy, with the figures on show",
                                 .own_options = RP_CHOICES("dummy")},
              [DUEL_BOUT] = {"bout", "Quick bout", .about = "One round of 30 seconds"}},
    .stats = {[DUEL_STAT_LANDED] = {"landed", "Landed", NULL},
              [DUEL_STAT_BLOCKED] = {"blocked", "Blocked", NULL},
              [DUEL_STAT_PARRIED] = {"parried", "Parried", NULL},
              [DUEL_STAT_GUARD_BREAKS] = {"guard_breaks", "Guard breaks", NULL},
              [DUEL_STAT_KNOCKDOWNS] = {"knockdowns", "Knockdowns", NULL},
              [DUEL_STAT_ROUNDS_WON] = {"rounds_won", NULL, NULL}},
    .cup_rounds = cup_rounds,
    .options = &duel_options_schema,
    .rules = &duel_rules_schema,
    .ai_inputs = duel_ai_inputs,
    .input = &duel_input_schema,
    .state = &duel_state_schema,
    .brain = &duel_brain_schema,
    .events = {[DUEL_EVENT_SWING] = {"swing", NULL},
               [DUEL_EVENT_DODGE] = {"dodge", NULL},
               [DUEL_EVENT_BLOW] = {"blow", duel_outcome_names},
               [DUEL_EVENT_WINDED] = {"winded", NULL},
               [DUEL_EVENT_ROPES] = {"ropes", NULL},
               [DUEL_EVENT_INTRO] = {"intro", NULL},
               [DUEL_EVENT_BELL] = {"bell", NULL},
               [DUEL_EVENT_CLAPPER] = {"clapper", NULL},
               [DUEL_EVENT_ROUND_END] = {"round_end", duel_ending_names},
               [DUEL_EVENT_MATCH_END] = {"match_end", duel_ending_names}},
    .build = build,
    .start = start,
    .step = step,
    .think = think,
    .valid = valid,
    .valid_event = valid_event,
    .standings = standings,
};
