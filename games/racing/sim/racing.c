/* The game as the engine sees it, and the order of a tick. */
#include "driver.h"
#include "parts.h"

enum { DAMAGE_STREAM = 0 };

static const float KMH = 3.6f;             /* in a m/s */
static const float CLEAR_OF_GROUND = 0.1f; /* m of extension that keeps a body off the ground */
static const float CLEAR_OF_WALLS = 0.5f;  /* m to spare */

static rp_contest contest(const void *level, int mode)
{
    return racing_rulebook_of(level, mode)->contest;
}

/* A pile-up makes a pen of any track. */
static const racing_track *track_of(const rp_setup *setup, rp_arena *arena)
{
    if (setup->mode != RACING_MODE_PILEUP)
        return setup->level;
    racing_track *pen = rp_arena_copy(arena, setup->level, sizeof *pen);
    pen->event = RACING_DERBY;
    pen->shape = RACING_SHAPE_ARENA;
    return pen;
}

static racing_damage damage_of(const rp_setup *setup, racing_event event)
{
    const racing_options *options = setup->options;
    if (setup->mode == RACING_MODE_PILEUP)
        return RACING_DAMAGE_BRUTAL;
    bool must_hurt = event == RACING_DERBY && options->damage == RACING_DAMAGE_OFF;
    return must_hurt ? RACING_DAMAGE_NORMAL : options->damage;
}

static void set_goal(racing_world *world, const racing_options *options)
{
    const racing_course *course = world->course;
    world->laps = 1;
    if (world->event == RACING_DERBY)
        return;
    if (course->is_closed)
        world->laps = options->laps > 0 ? options->laps : course->track->laps;
    world->goal = course->is_closed ? world->laps * course->length : course->finish - course->start;
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* every track can be built */
    const rp_setup *setup = match->setup;
    racing_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->course = racing_course_build(track_of(setup, arena), arena);
    world->solids = racing_course_add_bodies(world->course, match->physics);
    world->event = world->course->track->event;
    world->rules = racing_rulebook_of(world->course->track, setup->mode);
    world->damage = damage_of(setup, world->event);
    world->line = racing_line_build(world->course, arena);
    set_goal(world, setup->options);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        racing_entry *entry = &world->entries[seat];
        *entry = racing_entry_of(setup, &setup->seats[seat], seat);
        entry->slot = racing_slot_of(setup, world->rules, seat);
        rp_body_desc body = rp_car_body(
            &entry->car, racing_grid_pose(world->course, entry->slot, setup->seat_count));
        entry->body = rp_body_add(match->physics, &body);
    }
    return world;
}

static uint64_t hash_world(const void *any_world)
{
    const racing_world *world = any_world;
    return racing_course_hash(world->course);
}

static void start(rp_match *match, void *any_state)
{
    racing_state *state = any_state;
    const racing_world *world = match->world;
    const racing_course *course = world->course;
    int count = match->setup->seat_count;
    state->random = rp_random_seeded(match->setup->seed, DAMAGE_STREAM);
    for (int seat = 0; seat < count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        racing_racer *racer = run.racer;
        int slot = run.entry->slot;
        racer->vehicle = rp_vehicle_make(&run.entry->car, racing_grid_pose(course, slot, count));
        racer->spot = racing_grid_spot(course, slot, count);
        racer->spot.along = racing_wrap(course, racer->spot.along);
        if (world->event != RACING_DERBY)
            racer->distance =
                racer->spot.along - (course->is_closed ? course->length : course->start);
        racer->kept = racer->furthest = racer->distance;
        racer->timing.release = slot * world->rules->interval;
        if (world->rules->start)
            world->rules->start(&run);
    }
}

static bool find_ground(void *context, int seat, rp_corner wheel, rp_vec3 from, rp_vec3 to,
                        rp_footing *footing)
{
    (void)wheel;
    const racing_run *any = context;
    return racing_find_footing(any->world->course, any->state->racers[seat].spot, from, to,
                               footing);
}

static float shelter_of(const racing_run *run)
{
    float shelter = 0;
    for (int other = 0; other < run->match->setup->seat_count; other++)
        if (other != run->seat)
            shelter = rp_max(
                shelter, rp_slipstream(&run->racer->vehicle, &run->state->racers[other].vehicle));
    return shelter;
}

/* Testing a body against meshes that it cannot reach in this tick would be most of a tick's work.
 */
static uint32_t layers_out_of_reach(const racing_run *run)
{
    const rp_vehicle *vehicle = &run->racer->vehicle;
    uint32_t layers = RACING_LAYER_GROUND;
    for (const rp_wheel *wheel = vehicle->wheels; wheel < vehicle->wheels + RP_CORNER_COUNT;
         wheel++)
        if (!wheel->is_down || wheel->extension < CLEAR_OF_GROUND ||
            wheel->tyre.condition > RP_TYRE_FLAT)
            layers = 0;
    float reach = rp_length(rp_car_half_size(&run->entry->car)) + CLEAR_OF_WALLS +
                  rp_length(vehicle->velocity) * RP_TICK;
    bool is_clear = racing_wall_room(run->world->course, run->racer->spot) > reach;
    return layers | (is_clear ? RACING_LAYER_WALLS : 0);
}

static void drive(rp_match *match, racing_state *state, const racing_input *inputs)
{
    rp_driver drivers[RP_MAX_SEATS];
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        racing_release(&run);
        run.racer->shelter = shelter_of(&run);
        drivers[seat] = (rp_driver){&run.racer->vehicle, &run.entry->car, run.entry->body,
                                    racing_control(&run, &inputs[seat])};
        rp_body_pass_through(match->physics, run.entry->body, layers_out_of_reach(&run));
    }
    racing_run any = racing_run_of(match, state, 0);
    rp_traffic_step(match->physics,
                    &(rp_traffic){drivers, match->setup->seat_count, find_ground, &any});
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    racing_state *state = any_state;
    const racing_input *inputs = any_inputs;
    const racing_world *world = match->world;
    int count = match->setup->seat_count;
    rp_vec3 positions[RP_MAX_SEATS], velocities[RP_MAX_SEATS];
    for (int seat = 0; seat < count; seat++) {
        positions[seat] = state->racers[seat].vehicle.pose.position;
        velocities[seat] = state->racers[seat].vehicle.velocity;
    }
    drive(match, state, inputs);
    racing_collide(match, state, velocities);
    for (int seat = 0; seat < count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        racing_advance(&run, positions[seat]);
        racing_pit_step(&run);
        racing_marshal(&run, inputs[seat].reset && !run.racer->last.reset);
        if (world->rules->step_car)
            world->rules->step_car(&run);
        if (rp_has_left(match, seat))
            racing_put_out(&run, RACING_RETIRED);
        run.racer->last = inputs[seat];
    }
    if (!state->is_over)
        (world->rules->referee ? world->rules->referee : racing_wave_flag)(match, state);
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *any_input)
{
    racing_input *input = any_input;
    *input = racing_think(match, state, cpu);
}

static bool valid(const rp_match *match, const void *any_state)
{
    const racing_state *state = any_state;
    const racing_world *world = match->world;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        float along = state->racers[seat].spot.along;
        if (along < 0 || along > world->course->length)
            return false;
    }
    return true;
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    (void)match;
    return event->seat != RP_NO_SEAT && event->detail >= 0;
}

static rp_standing standing_of(const racing_racer *racer)
{
    bool has_finished = racer->status == RACING_FINISHED;
    return (rp_standing){.finished = has_finished,
                         .out = racing_is_out(racer),
                         .why_out = racing_is_out(racer) ? racer->status - RACING_FINISHED : 0,
                         .time = has_finished ? racer->timing.time : 0,
                         .start = racer->timing.release,
                         .score = (int)racer->points,
                         .progress = racer->distance,
                         .stats = {[RACING_STAT_LAPS] = racer->timing.laps,
                                   [RACING_STAT_BEST_LAP] = racer->timing.best_lap,
                                   [RACING_STAT_HEALTH] = racer->harm.health,
                                   [RACING_STAT_RESETS] = racer->resets,
                                   [RACING_STAT_PIT_STOPS] = racer->pit_stops,
                                   [RACING_STAT_TOP_SPEED] = racer->top_speed * KMH,
                                   [RACING_STAT_REACTION] = racer->launch.reaction,
                                   [RACING_STAT_TRAP_SPEED] = racer->launch.trap_speed * KMH}};
}

static void standings(const rp_match *match, const void *any_state, rp_standings *table)
{
    const racing_state *state = any_state;
    const racing_world *world = match->world;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        table->seats[seat] = standing_of(&state->racers[seat]);
        if (world->rules->rank)
            world->rules->rank(&state->racers[seat], &table->seats[seat]);
    }
    table->over = state->is_over;
}

static const char *const CORNERS[] = {"front_left", "front_right", "rear_left", "rear_right", NULL};

static const racing_options ONE_LAP = {.laps = 1, .damage = RACING_DAMAGE_NORMAL};
static const racing_options THREE_LAPS = {.laps = 3, .damage = RACING_DAMAGE_NORMAL};

static const rp_cup_round cup_rounds[] = {
    {"speedway", .seconds = 150, .goal = "Three laps: first over the line wins",
     .options = &THREE_LAPS},
    {"harbour_drift", .seconds = 150, .goal = "One lap of slides: most points wins",
     .options = &ONE_LAP},
    {"scrapyard_bowl", .seconds = 120, .goal = "Wreck the others, and keep running"},
    {"forest_stage", .seconds = 180, .goal = "One at a time: the fastest wins"},
    {0},
};

const rp_game racing_game = {
    .id = "racing",
    .title = "Racing",
    .about = "Oval, drift, drag, derby and rally, in cars that dent.",
    .rules_version = 1,
    .default_cpus = 11,
    .countdown = 3,
    .acts_in_countdown = true,
    .assist = "Catches slides, and brakes for bends.",
    .modes = {[RACING_MODE_RACE] = {.id = "race",
                                    .title = "Race",
                                    .about = "The track picks the event."},
              [RACING_MODE_TIME_TRIAL] = {.id = "time_trial",
                                          .title = "Time trial",
                                          .about = "Race the ghost of the best run on this track.",
                                          .has_ghost = true},
              [RACING_MODE_CRASH] = {.id = "crash",
                                     .title = "Road rage",
                                     .about = "CPU drivers aim at the car in front."},
              [RACING_MODE_PILEUP] = {.id = "pileup",
                                      .title = "Pile-up",
                                      .about = "Everyone is thrown into the middle at 108 km/h, "
                                               "again and again.",
                                      .default_level = "scrapyard_bowl",
                                      .default_cpus = RP_MAX_SEATS - 1}},
    .stats = {[RACING_STAT_LAPS] = {"laps", NULL, NULL},
              [RACING_STAT_BEST_LAP] = {"best_lap", "Best lap", "s"},
              [RACING_STAT_HEALTH] = {"health", "Health", "%"},
              [RACING_STAT_RESETS] = {"resets", NULL, NULL},
              [RACING_STAT_PIT_STOPS] = {"pit_stops", NULL, NULL},
              [RACING_STAT_TOP_SPEED] = {"top_speed", "Top speed", "km/h"},
              [RACING_STAT_REACTION] = {"reaction", "Reaction", "s"},
              [RACING_STAT_TRAP_SPEED] = {"trap_speed", "At the line", "km/h"}},
    .has_last_call = true,
    .merit_unit = "lap",
    .out_reasons = RP_CHOICES("Totalled", "Red light", "Hit nobody", "Out of time", "Left"),
    .field = {"Cars", RP_STEPS(2, 4, 6, 8, 10, 12, 16, 20, 24)},
    .benchmarks = {{"racing", "20 Hard CPUs, five laps of the speedway",
                    "--level speedway --cpus 20 --difficulty hard --laps 5 --damage normal"},
                   {"pileup", "24 cars thrown together every 7 s", "--mode pileup --cpus 24"}},
    .level = {.id = "track",
              .folder = "tracks",
              .schema = &racing_track_schema,
              .default_id = "speedway",
              .generate = racing_track_generate,
              .built_in = racing_track_built_in,
              .keeps_records = true},
    .model = {"car", "cars"},
    .picks = {[RACING_PICK_CAR] = {"car", "Car", racing_car_choice, racing_car_given},
              [RACING_PICK_KIT] = {"kit", "Body kit", racing_kit_choice, racing_kit_given}},
    .cup_rounds = cup_rounds,
    .options = &racing_options_schema,
    .rules = &racing_rules_schema,
    .input = &racing_input_schema,
    .state = &racing_state_schema,
    .brain = &racing_brain_schema,
    .events = {[RACING_NEWS_GO] = {"go", NULL},
               [RACING_NEWS_LAP] = {"lap", NULL},
               [RACING_NEWS_FINISH] = {"finish", NULL},
               [RACING_NEWS_OUT] = {"out", racing_status_ids},
               [RACING_NEWS_HIT] = {"hit", RP_CHOICES("car", "wall", "ground", "obstacle")},
               [RACING_NEWS_PUNCTURE] = {"puncture", CORNERS},
               [RACING_NEWS_BLOWOUT] = {"blowout", CORNERS},
               [RACING_NEWS_WHEEL_OFF] = {"wheel_off", CORNERS},
               [RACING_NEWS_RESET] = {"reset", racing_trouble_ids},
               [RACING_NEWS_CUT] = {"cut", NULL},
               [RACING_NEWS_MENDED] = {"mended", NULL},
               [RACING_NEWS_SHIFT] = {"shift", RP_CHOICES("plain", "early", "good", "perfect")},
               [RACING_NEWS_CHAIN_BANKED] = {"chain_banked", NULL},
               [RACING_NEWS_CHAIN_LOST] = {"chain_lost", NULL},
               [RACING_NEWS_RAMMED] = {"rammed", NULL},
               [RACING_NEWS_TAKEDOWN] = {"takedown", NULL}},
    .contest = contest,
    .build = build,
    .hash_world = hash_world,
    .start = start,
    .step = step,
    .think = think,
    .valid = valid,
    .valid_event = valid_event,
    .standings = standings,
};
