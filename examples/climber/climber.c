/* The climb kit: a race up a generated wall. Each seat has its own copy of it. */
#include <rumpus/climber_brain.h>
#include <rumpus/climber_view.h>
#include <rumpus/nature.h>
#include <rumpus/view.h>

enum { MAX_CLIMBERS = 4 };
static const float STAND_OFF = 0.45f; /* m from the rock, to grab on */

/* The rules */

typedef struct ascent_world {
    const rp_wall *wall;
    const rp_wall_route *route;
} ascent_world;
typedef struct ascent_input {
    rp_stick walk;
    rp_climber_input rock;
} ascent_input;
typedef struct racer {
    rp_walker walker;
    rp_climber climber;
    float time; /* s at the summit; 0 until then */
} racer;
typedef struct ascent_state {
    racer racers[MAX_CLIMBERS];
} ascent_state;

static RP_SCHEMA(input_schema, ascent_input, NULL,
                 {RP_FIELD(ascent_input, walk, .schema = &rp_stick_schema),
                  RP_FIELD(ascent_input, rock, .schema = &rp_climber_input_schema)});
static RP_SCHEMA(racer_schema, racer, NULL,
                 {RP_FIELD(racer, walker, .schema = &rp_walker_schema),
                  RP_FIELD(racer, climber, .schema = &rp_climber_schema), RP_FIELD(racer, time)});
static RP_SCHEMA(state_schema, ascent_state, NULL,
                 {RP_PER_SEAT(ascent_state, racers, .schema = &racer_schema)});

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* nothing here can fail */
    rp_wall_desc desc = {match->setup->seed, .height = 10, .slab = 15,
                         .holds = 1.4f,      .jugs = 0.5f, .step = 1};
    ascent_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->wall = rp_wall_build(&desc, arena);
    world->route = rp_wall_route_build(world->wall, arena);
    rp_wall_add_bodies(world->wall, match->physics);
    rp_body_add(match->physics,
                &(rp_body_desc){.collider.half_size = {500, 1, 500}, .pose.position.y = -1});
    return world;
}

/* The ground under the first hold of the line. */
static rp_vec3 foot_of(const rp_wall *wall)
{
    return rp_add(rp_flat(wall->holds[wall->line[0]].base), rp_v3(0, 0, STAND_OFF));
}

static void start(rp_match *match, void *any_state)
{
    const ascent_world *world = match->world;
    ascent_state *state = any_state;
    rp_vec3 place = rp_add(foot_of(world->wall), rp_v3(0, 0, 2));
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        state->racers[seat].walker = rp_walker_make(place, rp_v3(0, 0, 0), 0);
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    const rp_wall *wall = ((const ascent_world *)match->world)->wall;
    const ascent_input *inputs = any_inputs;
    ascent_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racer *self = &state->racers[seat];
        rp_climber_step(&self->climber, &self->walker, wall, &inputs[seat].rock);
        if (self->climber.phase != RP_CLIMB_OFF)
            continue;
        rp_walker_step(&self->walker, match->physics, &(rp_walk_input){.move = inputs[seat].walk});
        if (self->time == 0 && self->walker.position.y > wall->height - RP_LEDGE_THICKNESS)
            self->time = match->clock;
    }
}

/* The kit's brain climbs. Walking to the rock is the game's part. */
static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    const ascent_world *world = match->world;
    const racer *self = &((const ascent_state *)any_state)->racers[cpu.seat];
    ascent_input *input = any_input;
    input->rock = rp_climber_think(cpu.brain, &self->climber, &self->walker, world->route,
                                   &(rp_climb_hazard){0}, cpu.difficulty, cpu.random);
    if (self->time == 0)
        input->walk = rp_stick_from_ground(rp_sub(foot_of(world->wall), self->walker.position));
}

/* A state that comes over the network could name a hold that this wall lacks. */
static bool valid(const rp_match *match, const void *any_state)
{
    const ascent_world *world = match->world;
    const ascent_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (!rp_climber_valid(&state->racers[seat].climber, world->wall))
            return false;
    return true;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const ascent_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const racer *self = &state->racers[seat];
        float height = self->walker.position.y;
        result->seats[seat] = (rp_standing){.finished = self->time > 0,
                                            .time = self->time,
                                            .score = (int)height,
                                            .progress = height};
        result->over |= self->time > 0;
    }
}

static const rp_game ascent_game = {
    .id = "ascent",
    .title = "Ascent",
    .about = "The first to stand on top wins.",
    .max_seats = MAX_CLIMBERS,
    .default_cpus = 1,
    .countdown = 3,
    .input = &input_schema,
    .state = &state_schema,
    .brain = &rp_climber_brain_schema,
    .build = build,
    .start = start,
    .step = step,
    .think = think,
    .valid = valid,
    .standings = standings,
};

/* The view */

enum { MOVE, LEFT_HAND, RIGHT_HAND, LEFT_FOOT, RIGHT_FOOT, JUMP };

/* The rules have everyone on one wall, where they never meet. The view sets them side by side. */
static rp_vec3 origin_of(const rp_stage *stage, int seat)
{
    return rp_v3((seat - (stage->setup->seat_count - 1) / 2.0f) * (RP_WALL_WIDTH + 4), 0, 0);
}

static void open_stage(const rp_stage *stage)
{
    static const uint32_t COLORS[RP_HOLD_CHIP + 1] = {[RP_HOLD_JUG] = 0x4cb468,
                                                      [RP_HOLD_CRIMP] = 0xff8a24,
                                                      [RP_HOLD_SLOPER] = 0x4a94e0,
                                                      [RP_HOLD_CHIP] = 0xeae2cc};
    const rp_wall *wall = ((const ascent_world *)stage->world)->wall;
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.half_length = -origin_of(stage, 0).x});
    rp_stage_line_up_at(stage, rp_v3(0, 0, 8));
    rp_mesh mesh = {0};
    rp_mesh_wall(&mesh, wall, rp_hex(0xb09a84));
    for (int i = 0; i < wall->hold_count; i++)
        rp_mesh_hold(&mesh, wall, i, rp_hex(COLORS[wall->holds[i].kind]));
    rp_drawable rock = rp_scene_take_mesh(stage->scene, &mesh);
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        rp_scene_place(stage->scene, rock, &(rp_instance){.pose.position = origin_of(stage, seat)});
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    const rp_controls *controls = pane->controls;
    *(ascent_input *)any_input = (ascent_input){
        .walk = rp_pane_stick(pane, MOVE),
        .rock = {.aim = rp_stick_from(rp_tilt(controls, MOVE)),
                 .reach = {rp_held(controls, LEFT_HAND), rp_held(controls, RIGHT_HAND)},
                 .step = {rp_held(controls, LEFT_FOOT), rp_held(controls, RIGHT_FOOT)},
                 .jump = rp_held(controls, JUMP)}};
}

static void draw(const rp_stage *stage)
{
    const rp_wall *wall = ((const ascent_world *)stage->world)->wall;
    const ascent_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const racer *self = &state->racers[seat];
        rp_motion motion =
            rp_motion_of_climber(&self->climber, &self->walker, wall, origin_of(stage, seat));
        rp_stage_draw_person(stage, seat, &motion);
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const ascent_state *state = stage->state;
    int seat = rp_max_int(pane->seat, 0);
    rp_vec3 soles = rp_add(origin_of(stage, seat), state->racers[seat].walker.position);
    return (rp_camera){rp_add(soles, rp_v3(1.5f, 2, 4.5f)), .target = rp_raised(soles, 1.4f)};
}

static void hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const ascent_state *state = stage->state;
    rp_rect bar = {pane->area.x + 24, pane->area.y + pane->area.height - 40, 200, 16};
    rp_ui_bar(ui, bar, state->racers[pane->seat].climber.stamina / RP_FULL_STAMINA, RP_INK_GOOD);
}

static const rp_view ascent_view = {
    .game = &ascent_game,
    .actions = {[MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick"}},
                [LEFT_HAND] = {"left_hand", .keyboard = {"Q"}, .pad = {"lefttrigger"}},
                [RIGHT_HAND] = {"right_hand", .keyboard = {"E"}, .pad = {"righttrigger"}},
                [LEFT_FOOT] = {"left_foot", .keyboard = {"Z"}, .pad = {"leftshoulder"}},
                [RIGHT_FOOT] = {"right_foot", .keyboard = {"X"}, .pad = {"rightshoulder"}},
                [JUMP] = {"jump", .keyboard = {"Space"}, .pad = {"a"}}},
    .how_to = {{"Hands", "Aim with {move}, and reach with {left_hand} and {right_hand}.", NULL},
               {"Feet", "Step up with {left_foot} and {right_foot} to spare your arms.", NULL},
               {"The top", "With both hands on the lip, press {jump}.", NULL}},
    .open = open_stage,
    .control = control,
    .draw = draw,
    .film = film,
    .hud = hud,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&ascent_view, NULL});
}
