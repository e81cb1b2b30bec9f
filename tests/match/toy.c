#include "toy.h"

#include "support/test.h"

static const float GOAL = 5;

typedef struct toy_brain {
    int32_t thoughts;
} toy_brain;

static RP_SCHEMA(input_schema, toy_input, NULL, {RP_FIELD(toy_input, push)});
static RP_SCHEMA(brain_schema, toy_brain, NULL, {RP_FIELD(toy_brain, thoughts)});
static RP_SCHEMA(runner_schema, toy_runner, NULL,
                 {
                     RP_FIELD(toy_runner, finished),
                     RP_FIELD(toy_runner, time),
                     RP_FIELD(toy_runner, distance),
                     RP_FIELD(toy_runner, pushes),
                 });
static RP_SCHEMA(state_schema, toy_state, NULL,
                 {RP_PER_SEAT(toy_state, runners, .schema = &runner_schema)});

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    rp_body *balls = rp_arena_alloc(arena, TOY_SEATS, sizeof *balls);
    rp_body_add(match->physics,
                &(rp_body_desc){.collider.half_size = {99, 1, 99}, .pose.position.y = -1});
    for (int seat = 0; seat < TOY_SEATS; seat++)
        balls[seat] =
            rp_body_add(match->physics, &(rp_body_desc){RP_BODY_FREE,
                                                        {RP_COLLIDER_SPHERE, .radius = 0.5f},
                                                        .pose.position = {0, 0.5f, 2 * seat}});
    return balls;
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    toy_state *state = any_state;
    const toy_input *inputs = any_inputs;
    const rp_body *balls = match->world;
    rp_physics_step(match->physics);
    for (int seat = 0; seat < TOY_SEATS; seat++) {
        toy_runner *runner = &state->runners[seat];
        runner->distance = rp_body_get(match->physics, balls[seat]).pose.position.x;
        runner->time = runner->finished ? runner->time : match->clock;
        runner->finished = runner->distance > GOAL;
        if (inputs[seat].push) {
            rp_body_push(match->physics, balls[seat], rp_v3(0.1f, 0, 0));
            rp_emit(match, (rp_event){.kind = TOY_EVENT_PUSH, .seat = seat});
            runner->pushes++;
        }
    }
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *any_input)
{
    (void)match;
    (void)state;
    toy_brain *brain = cpu.brain;
    toy_input *input = any_input;
    input->push = ++brain->thoughts % 2 && rp_random_chance(cpu.random, 0.5f);
}

static bool valid(const rp_match *match, const void *any_state)
{
    const toy_state *state = any_state;
    return state->runners[0].pushes <= match->setup->seat_count * 100;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const toy_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const toy_runner *runner = &state->runners[seat];
        result->seats[seat] = (rp_standing){
            .finished = runner->finished, .time = runner->time, .progress = runner->distance};
    }
}

const rp_game toy_game = {
    .id = "toy",
    .title = "Toy",
    .min_seats = TOY_SEATS,
    .max_seats = TOY_SEATS,
    .countdown = 1,
    .input = &input_schema,
    .state = &state_schema,
    .brain = &brain_schema,
    .build = build,
    .step = step,
    .think = think,
    .valid = valid,
    .standings = standings,
};

rp_match *toy_match(const rp_game *game, uint32_t seed)
{
    rp_error error;
    rp_match *match = rp_match_create(
        game,
        &(rp_setup){.seed = seed, .seat_count = TOY_SEATS, .seats = {{.kind = RP_SEAT_PLAYER}}},
        &error);
    if (!match)
        fail_msg("%s", error.message);
    return match;
}
