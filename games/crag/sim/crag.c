/* The game as the engine sees it. */
#include "crag.h"

#include "climber.h"
#include "world.h"
#include <rumpus/rock_file.h>

enum { ROCK_MIB = (RP_MAX_ROCK_BYTES >> 20) + 1 };
static const float CHEER_SECONDS = 2.5f; /* that a CPU spends on top */
static const float HEAD_START = 2.6f;    /* m that a CPU gives another on the same rock */

static RP_SCHEMA(input_schema, crag_input, NULL,
                 {
                     RP_FIELD(crag_input, body, .schema = &rp_boulderer_input_schema),
                     RP_FIELD(crag_input, restart),
                     RP_FIELD(crag_input, done),
                 });

static RP_SCHEMA(state_schema, crag_state, NULL,
                 {RP_PER_SEAT(crag_state, climbers, .schema = &crag_climber_schema)});

static void start(rp_match *match, void *state)
{
    crag_state *climb = state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        climb->climbers[seat].body = crag_body_at_start(match, seat);
}

static void step(rp_match *match, void *state, const void *inputs)
{
    crag_state *climb = state;
    const crag_input *seat_inputs = inputs;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        crag_climber_step(&climb->climbers[seat], match, seat, &seat_inputs[seat]);
}

/* On a shared rock a CPU takes its turn: it lets earlier CPUs go first, and anyone get clear. One
 * that drives a player's seat cannot tell which other players are driven, and lets all go first. */
static bool must_queue(const rp_match *match, const crag_state *climb, int seat)
{
    const crag_world *world = match->world;
    if (match->setup->mode != CRAG_MODE_FREE ||
        climb->climbers[seat].body.phase != RP_BOULDER_ON_FOOT)
        return false;
    bool is_stand_in = match->setup->seats[seat].kind == RP_SEAT_PLAYER;
    for (int other = 0; other < match->setup->seat_count; other++) {
        const crag_climber *climber = &climb->climbers[other];
        bool is_low = rp_distance(climber->body.soles, world->ascents[seat]->start) < HEAD_START;
        bool is_ahead =
            other < seat && (is_stand_in || match->setup->seats[other].kind == RP_SEAT_CPU);
        if (other != seat && !climber->done && !climber->finished &&
            (climber->body.phase == RP_BOULDER_ON_FOOT ? is_ahead : is_low))
            return true;
    }
    return false;
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *any_input)
{
    const crag_state *climb = state;
    const crag_world *world = match->world;
    const crag_climber *climber = &climb->climbers[cpu.seat];
    const rp_ascent *ascent = world->ascents[cpu.seat];
    rp_ascent_brain *brain = cpu.brain;
    crag_input *input = any_input;
    if (climber->finished) {
        input->body.stick = crag_way_from_edge(&climber->body, world->boulder);
        input->done = climber->body.seconds > CHEER_SECONDS;
    } else if (brain->attempts >= (ascent->found ? CRAG_CPU_ATTEMPTS : 1) || !ascent->step_count) {
        input->done = true;
    } else if (!must_queue(match, climb, cpu.seat)) {
        input->body = rp_ascent_think(brain, ascent, &climber->body, cpu.difficulty, cpu.random);
        input->restart = rp_ascent_is_lost(brain);
    }
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    (void)match;
    return event->seat != RP_NO_SEAT;
}

/* It waits for its players, and in a race also for a winner. With no players it waits for all. */
static bool is_over(const rp_match *match, const crag_state *climb)
{
    int players = 0, players_left = 0, left = 0, finished = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        bool is_player = match->setup->seats[seat].kind == RP_SEAT_PLAYER;
        players += is_player;
        players_left += is_player && !climb->climbers[seat].done;
        left += !climb->climbers[seat].done;
        finished += climb->climbers[seat].finished;
    }
    bool is_race = match->setup->mode == CRAG_MODE_RACE;
    if (left == 0 || (is_race && match->clock >= CRAG_RACE_SECONDS))
        return true;
    return players > 0 && players_left == 0 && (finished > 0 || !is_race);
}

static void standings(const rp_match *match, const void *state, rp_standings *table)
{
    const crag_state *climb = state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const crag_climber *climber = &climb->climbers[seat];
        bool gave_up = climber->done && !climber->finished;
        table->seats[seat] =
            (rp_standing){.finished = climber->finished,
                          .out = gave_up,
                          .why_out = gave_up,
                          .time = climber->time,
                          .start = match->setup->mode == CRAG_MODE_FREE ? climber->set_off : 0,
                          .progress = climber->highest,
                          .stats = {[CRAG_STAT_FALLS] = climber->falls,
                                    [CRAG_STAT_HEIGHT] = climber->highest,
                                    [CRAG_STAT_MOVES] = climber->moves}};
    }
    table->over = is_over(match, climb);
}

static rp_contest contest(const void *level, int mode)
{
    (void)level;
    return mode == CRAG_MODE_RACE ? (rp_contest){.countdown = 3}
                                  : (rp_contest){.has_own_clocks = true};
}

static const char TO_THE_TOP[] = "First to stand on top wins, or else the highest";

/* The overhang and the roof are no place to learn. */
static const rp_cup_round cup_rounds[] = {
    {"slab", "race", 120, .goal = TO_THE_TOP},
    {"ledges", "race", 135, .goal = TO_THE_TOP},
    {"face", "race", 135, .goal = TO_THE_TOP},
    {"arete", "race", 135, .goal = TO_THE_TOP},
    {"crack", "race", 135, .goal = TO_THE_TOP},
    {"chimney", "race", 135, .goal = TO_THE_TOP},
    {0},
};

const rp_game crag_game = {
    .id = "crag",
    .title = "Free Climb",
    .about = "No holds, only rock: find what your hands and feet can use.",
    .rules_version = 1,
    .max_seats = CRAG_MAX_CLIMBERS,
    .round_noun = "climb",
    .out_reasons = RP_CHOICES("Gave up"),
    .assist = "Places your feet.",
    .modes = {[CRAG_MODE_FREE] = {.id = "free",
                                  .title = "Free",
                                  .about = "Share one rock, and take your time. Each climb is "
                                           "timed from the ground.",
                                  .has_ghost = true},
              [CRAG_MODE_RACE] = {.id = "race",
                                  .title = "Race",
                                  .about = "A rock each. The first to stand on top wins.",
                                  .default_cpus = 1}},
    .stats = {[CRAG_STAT_FALLS] = {"falls", "Falls", NULL},
              [CRAG_STAT_HEIGHT] = {"height", "Reached", "m"},
              [CRAG_STAT_MOVES] = {"moves", "Moves", NULL}},
    .level = {.id = "crag",
              .folder = "crags",
              .schema = &crag_level_schema,
              .generate = crag_level_randomise,
              .keeps_records = true,
              .attachment = {"rock", ROCK_MIB, crag_rock_valid}},
    .picks = {[CRAG_PICK_HEIGHT] = {"climber_height", "Stature", crag_height_choice,
                                    crag_usual_height}},
    .cup_rounds = cup_rounds,
    .input = &input_schema,
    .state = &state_schema,
    .brain = &rp_ascent_brain_schema,
    .events = {[CRAG_EVENT_PLACE] = {"place", rp_limb_ids},
               [CRAG_EVENT_SLIP] = {"slip", rp_limb_ids},
               [CRAG_EVENT_FELL_SHORT] = {"fell_short", rp_limb_ids},
               [CRAG_EVENT_JUMP] = {"jump", NULL},
               [CRAG_EVENT_FALL] = {"fall", RP_FALL_CAUSES},
               [CRAG_EVENT_LAND] = {"land", NULL},
               [CRAG_EVENT_STAND] = {"stand", NULL},
               [CRAG_EVENT_TOP_OUT] = {"top_out", NULL}},
    .contest = contest,
    .groundwork = {crag_rock_build, crag_ascent_build},
    .build = crag_world_build,
    .hash_world = crag_world_hash,
    .start = start,
    .step = step,
    .think = think,
    .valid_event = valid_event,
    .standings = standings,
};
