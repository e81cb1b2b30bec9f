/* The game as the engine sees it. */
#include "modes.h"
#include "mountain.h"
#include "racer.h"

static const float GROUND_HALF_SIZE = 100, GROUND_THICKNESS = 2;

static RP_SCHEMA(input_schema, climb_input, NULL,
                 {
                     RP_FIELD(climb_input, walk, .schema = &rp_walk_input_schema),
                     RP_FIELD(climb_input, rock, .schema = &rp_climber_input_schema),
                 });

static const char *const fall_causes[] = {
    "none", "pumped", "missed_catch", "hold_broke", "let_go", "knocked", NULL};

#define COUNTER .min = 0, .max = 1e9, .shown = RP_SHOWN_STEP

static RP_SCHEMA(
    racer_schema, climb_racer, NULL,
    {
        RP_FIELD(climb_racer, walker, .schema = &rp_walker_schema),
        RP_FIELD(climb_racer, climber, .schema = &rp_climber_schema),
        RP_FIELD(climb_racer, finished, .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, out, .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, in_danger, .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, time, .unit = "s", .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, out_height, .max = 1000, .unit = "m", .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, hurt, .max = CLIMB_HURT_SECONDS, .unit = "s", .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, dead_end, .max = 1000, .unit = "m", .shown = RP_SHOWN_STEP),
        RP_FIELD(climb_racer, falls, COUNTER),
        RP_FIELD(climb_racer, lunges, COUNTER),
        RP_FIELD(climb_racer, rock_hits, COUNTER),
        RP_FIELD(climb_racer, fall_cause, .shown = RP_SHOWN_STEP, .choices = fall_causes),
        RP_FIELD(climb_racer, broke_hold),
        RP_FIELD(climb_racer, jump_spent),
        RP_FIELD(climb_racer, rock_wait, .max = 10, .unit = "s"),
        RP_FIELD(climb_racer, level, .unit = "cm"),
        RP_FIELD(climb_racer, level_tick),
    });

static RP_SCHEMA(state_schema, climb_state, NULL,
                 {
                     RP_PER_SEAT(climb_state, racers, .schema = &racer_schema),
                     RP_LIST(climb_state, rock_count, rocks, .schema = &climb_rock_schema),
                     RP_FIELD(climb_state, rocks_dropped),
                     RP_FIELD(climb_state, random, .schema = &rp_random_schema),
                 });

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* every mountain can be built */
    const rp_wall *wall = climb_mountain_wall(match->setup->level, arena);
    climb_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    *world = (climb_world){.wall = wall,
                           .route = rp_wall_route_build(wall, arena),
                           .start = {wall->holds[wall->line[0]].base.x, 0, CLIMB_START_LINE}};
    rp_wall_add_bodies(wall, match->physics);
    rp_vec3 half_size = {GROUND_HALF_SIZE, GROUND_THICKNESS / 2, GROUND_HALF_SIZE};
    rp_body_add(match->physics, &(rp_body_desc){.collider = {.half_size = half_size},
                                                .pose = {.position = {0, -half_size.y, 0}}});
    return world;
}

static uint64_t hash_world(const void *any_world)
{
    const climb_world *world = any_world;
    return rp_wall_hash(world->wall);
}

static void start(rp_match *match, void *state)
{
    climb_state *race = state;
    const climb_world *world = match->world;
    rp_walker standing = rp_walker_make(world->start, rp_v3(0, 0, 0), 0);
    rp_walker_step(&standing, match->physics, &(rp_walk_input){0});
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        race->racers[seat].walker = standing;
    if (match->setup->mode == CLIMB_MODE_ROCKFALL)
        climb_rockfall_start(race, match->setup);
}

static void step(rp_match *match, void *state, const void *inputs)
{
    climb_state *race = state;
    const climb_input *seat_inputs = inputs;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        climb_racer_step(&race->racers[seat], match, seat, &seat_inputs[seat]);
    if (match->setup->mode == CLIMB_MODE_ROCKFALL)
        climb_rockfall_step(race, match);
    else if (match->setup->mode == CLIMB_MODE_ELIMINATION)
        climb_elimination_step(race, match);
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    climb_input *choice = input;
    *choice = climb_racer_think(state, match, cpu);
}

static bool valid(const rp_match *match, const void *state)
{
    const climb_state *race = state;
    const climb_world *world = match->world;
    for (int seat = 0; seat < CLIMB_MAX_RACERS; seat++)
        if (!rp_climber_valid(&race->racers[seat].climber, world->wall))
            return false;
    for (int i = 0; i < race->rock_count; i++)
        if (race->rocks[i].seat >= match->setup->seat_count)
            return false;
    return true;
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    const climb_world *world = match->world;
    bool is_hold = event->detail >= 0 && event->detail < world->wall->hold_count;
    if (event->seat == RP_NO_SEAT)
        return false;
    switch (event->kind) {
    case CLIMB_EVENT_GRAB:
    case CLIMB_EVENT_STEP:
    case CLIMB_EVENT_HOLD_BROKE: return is_hold;
    case CLIMB_EVENT_CUT_LOOSE:
    case CLIMB_EVENT_SLIP: return event->detail == RP_LEFT || event->detail == RP_RIGHT;
    default: return true;
    }
}

static rp_standing standing_of(const climb_racer *racer, const climb_world *world)
{
    float height = climb_racer_height(racer, world);
    return (rp_standing){.finished = racer->finished,
                         .out = racer->out,
                         .time = racer->finished ? racer->time : 0,
                         .progress = racer->out ? racer->time : height, /* later out is better */
                         .stats = {[CLIMB_STAT_FALLS] = racer->falls,
                                   [CLIMB_STAT_HEIGHT] = height,
                                   [CLIMB_STAT_LUNGES] = racer->lunges,
                                   [CLIMB_STAT_ROCK_HITS] = racer->rock_hits,
                                   [CLIMB_STAT_OUT] = racer->out}};
}

/* A race waits for its players, or for everyone if there are none. Players who are out still watch
 * until there is a winner. Elimination does not wait for its last climber, whose place is settled.
 */
static bool is_over(const climb_state *race, const rp_setup *setup)
{
    int players = 0, players_climbing = 0, climbing = 0, finished = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bool is_player = setup->seats[seat].kind == RP_SEAT_PLAYER;
        bool is_climbing = !climb_racer_is_done(&race->racers[seat]);
        players += is_player;
        players_climbing += is_player && is_climbing;
        climbing += is_climbing;
        finished += race->racers[seat].finished;
    }
    if (setup->mode == CLIMB_MODE_ELIMINATION && setup->seat_count > 1 && climbing <= 1)
        return true;
    return finished > 0 && (players > 0 ? players_climbing : climbing) == 0;
}

static void standings(const rp_match *match, const void *state, rp_standings *table)
{
    const climb_state *race = state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        table->seats[seat] = standing_of(&race->racers[seat], match->world);
    table->over = is_over(race, match->setup);
}

static const char TO_THE_TOP[] = "First over the summit wins, or else the highest";
static const char UNDER_FIRE[] = "Dodge the rocks, and be first over the summit";

/* Random rock is open before the tour has begun. Pebble Hill is over in half a minute, and so is an
 * elimination of two. */
static const rp_cup_round cup_rounds[] = {
    {"random", "race", 150, .goal = TO_THE_TOP},
    {"random", "rockfall", 150, .goal = UNDER_FIRE},
    {"meadow_crag", "rockfall", 120, .goal = UNDER_FIRE},
    {"granite_tower", "race", 150, .goal = TO_THE_TOP},
    {"overhang_cove", "race", 150, .goal = TO_THE_TOP},
    {"crumble_peak", "rockfall", 150, .goal = UNDER_FIRE},
    {"cloud_spire", "race", 150, .goal = TO_THE_TOP},
    {0},
};

const rp_game climb_game = {
    .id = "climb",
    .title = "Climb Race",
    .about = "Choose every hold, mind your arms, and be first over the summit.",
    .rules_version = 3,
    .max_seats = CLIMB_MAX_RACERS,
    .default_cpus = 1,
    .countdown = 3,
    .assist = "Places your feet, and rests you in time.",
    .modes = {[CLIMB_MODE_RACE] = {.id = "race",
                                   .title = "Race",
                                   .about = "The first to mantle over the summit wins."},
              [CLIMB_MODE_ROCKFALL] = {.id = "rockfall",
                                       .title = "Rockfall",
                                       .about =
                                           "Rocks come down at you, and a hit drains your arms."},
              [CLIMB_MODE_ELIMINATION] = {.id = "elimination",
                                          .title = "Elimination",
                                          .about = "Every 30 seconds the lowest climber is out."},
              [CLIMB_MODE_TIME_TRIAL] = {.id = "time_trial",
                                         .title = "Time trial",
                                         .about =
                                             "Race the ghost of the best run on this mountain.",
                                         .has_ghost = true}},
    .stats = {[CLIMB_STAT_FALLS] = {"falls", "Falls", NULL},
              [CLIMB_STAT_HEIGHT] = {"height", NULL, "m"},
              [CLIMB_STAT_LUNGES] = {"lunges", "Lunges", NULL},
              [CLIMB_STAT_ROCK_HITS] = {"rock_hits", "Rock hits", NULL},
              [CLIMB_STAT_OUT] = {"out", NULL, NULL}},
    .level = {.id = "mountain",
              .folder = "mountains",
              .schema = &climb_mountain_schema,
              .default_id = "granite_tower",
              .generate = climb_mountain_randomise,
              .is_tour = true},
    .cup_rounds = cup_rounds,
    .input = &input_schema,
    .state = &state_schema,
    .brain = &rp_climber_brain_schema,
    .events = {[CLIMB_EVENT_GRAB] = {"grab", NULL},
               [CLIMB_EVENT_STEP] = {"step", NULL},
               [CLIMB_EVENT_LUNGE] = {"lunge", NULL},
               [CLIMB_EVENT_HOLD_BROKE] = {"hold_broke", NULL},
               [CLIMB_EVENT_CUT_LOOSE] = {"cut_loose", NULL},
               [CLIMB_EVENT_SLIP] = {"slip", NULL},
               [CLIMB_EVENT_FALL] = {"fall", fall_causes},
               [CLIMB_EVENT_LAND] = {"land", NULL},
               [CLIMB_EVENT_FINISH] = {"finish", NULL},
               [CLIMB_EVENT_ROCK_BOUNCE] = {"rock_bounce", NULL},
               [CLIMB_EVENT_ROCK_HIT] = {"rock_hit", NULL},
               [CLIMB_EVENT_OUT] = {"out", NULL}},
    .build = build,
    .hash_world = hash_world,
    .start = start,
    .step = step,
    .think = think,
    .valid = valid,
    .valid_event = valid_event,
    .standings = standings,
};
