/* Keepsake: shove the others off a platform whose rings sink one by one. This is the whole game: the
 * engine adds the title, the start menu, split screen, pause, results and the command line. */
#include <rumpus/nature.h>
#include <rumpus/view.h>

enum { MAX_WRESTLERS = 9, MAX_RINGS = 8 };
static const float RING_WIDTH = 1.4f, HEIGHT = 3, REACH = 1.3f; /* m */
static const float PUSH = 5, LIFT = 2.5f, SINK_SPEED = 3;       /* m/s */
static const float SHOVE_EVERY = 0.9f, WARNING = 2;             /* s */

/* The rules */

typedef struct kept_level { /* a file in data/platforms */
    char name[48], about[96], mood[64];
    int32_t rings;
} kept_level;
typedef struct kept_options {
    int32_t shrink;
} kept_options;
typedef struct kept_input {
    rp_stick move;
    bool shove;
} kept_input;
typedef struct wrestler {
    rp_walker walker;
    float cooldown;    /* s */
    int32_t outlasted; /* rivals */
    bool out;
} wrestler;
typedef struct kept_state {
    float age; /* seconds: the match's clock, until fewer than two are still in */
    wrestler wrestlers[MAX_WRESTLERS];
} kept_state;

/* A schema lists every field of its struct, in order. The view sees only those that are shown. */
static RP_SCHEMA(level_schema, kept_level, &(kept_level){.rings = 5},
                 {RP_FIELD(kept_level, name), RP_FIELD(kept_level, about),
                  RP_FIELD(kept_level, mood),
                  RP_FIELD(kept_level, rings, .min = 3, .max = MAX_RINGS)});
static RP_SCHEMA(options_schema, kept_options, &(kept_options){.shrink = 7},
                 {RP_FIELD(kept_options, shrink, .min = 3, .max = 20, .unit = "s",
                           .help = "the time that each ring lasts")});
static RP_SCHEMA(input_schema, kept_input, NULL,
                 {RP_FIELD(kept_input, move, .schema = &rp_stick_schema),
                  RP_FIELD(kept_input, shove)});
static RP_SCHEMA(wrestler_schema, wrestler, NULL,
                 {RP_FIELD(wrestler, walker, .schema = &rp_walker_schema),
                  RP_FIELD(wrestler, cooldown, .shown = RP_SHOWN_STEP),
                  RP_FIELD(wrestler, outlasted, .max = MAX_WRESTLERS),
                  RP_FIELD(wrestler, out, .shown = RP_SHOWN_STEP)});
static RP_SCHEMA(state_schema, kept_state, NULL,
                 {RP_FIELD(kept_state, age, .shown = RP_SHOWN_LINEAR),
                  RP_PER_SEAT(kept_state, wrestlers, .schema = &wrestler_schema)});

/* Seconds until a ring sinks. Ring 0 is the middle, and goes last. */
static float ring_lasts(const rp_setup *setup, const kept_state *state, int ring)
{
    const kept_level *level = setup->level;
    const kept_options *options = setup->options;
    return (level->rings - ring) * options->shrink - state->age;
}

static rp_pose ring_pose(float lasts)
{
    return (rp_pose){.position.y = HEIGHT / 2 + rp_clamp(lasts * SINK_SPEED, 0.04f - HEIGHT, 0)};
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* nothing here can fail */
    const kept_level *level = match->setup->level;
    rp_body *rings = rp_arena_alloc(arena, level->rings, sizeof *rings);
    rp_body_add(match->physics, &(rp_body_desc){.collider.half_size = {99, 0.01f, 99}});
    for (int i = 0; i < level->rings; i++) {
        rp_collider disc = {RP_COLLIDER_CYLINDER, .radius = (i + 1) * RING_WIDTH, .height = HEIGHT};
        rings[i] = rp_body_add(match->physics,
                               &(rp_body_desc){RP_BODY_DRIVEN, disc, .pose = ring_pose(1)});
    }
    return rings;
}

static void start(rp_match *match, void *any_state)
{
    kept_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        float yaw = 2 * RP_PI * seat / match->setup->seat_count;
        rp_vec3 place = rp_add_scaled(rp_v3(0, HEIGHT, 0), rp_heading(yaw), -2.5f * RING_WIDTH);
        state->wrestlers[seat].walker = rp_walker_make(place, rp_v3(0, 0, 0), yaw);
    }
}

/* Moves nobody until the next tick, so that two shoves at once both land. */
static void jostle(const wrestler *self, rp_walker *other)
{
    rp_vec3 away = rp_scale(rp_unit(rp_flat(rp_sub(other->position, self->walker.position))), PUSH);
    rp_walker_make_way(other, &self->walker);
    if (self->cooldown == SHOVE_EVERY && rp_walker_faces(&self->walker, other->position, REACH))
        *other = rp_walker_make(other->position, rp_v3(away.x, LIFT, away.z), other->yaw);
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    kept_state *state = any_state;
    const kept_input *inputs = any_inputs;
    const kept_level *level = match->setup->level;
    const rp_body *rings = match->world;
    int fallen = 0;
    for (int i = 0; i < level->rings; i++)
        rp_body_set(match->physics, rings[i],
                    &(rp_body_state){.pose = ring_pose(ring_lasts(match->setup, state, i))});
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        wrestler *self = &state->wrestlers[seat];
        rp_walker_step(&self->walker, match->physics,
                       &(rp_walk_input){.move = inputs[seat].move, .drop = true});
        self->out |= self->walker.position.y < HEIGHT / 3 || rp_has_left(match, seat);
        bool shoving = inputs[seat].shove && self->cooldown <= 0 && !self->out;
        self->cooldown = shoving ? SHOVE_EVERY : self->cooldown - RP_TICK;
        fallen += self->out;
    }
    state->age = match->setup->seat_count - fallen > 1 ? match->clock : state->age;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        wrestler *self = &state->wrestlers[seat];
        self->outlasted = self->out ? self->outlasted : fallen;
        for (int other = 0; other < match->setup->seat_count; other++)
            jostle(self, &state->wrestlers[other].walker);
    }
}

/* Goes for the nearest rival. Better CPUs come from the inside, and shove sooner. */
static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    const kept_state *state = any_state;
    kept_input *input = any_input;
    rp_vec3 here = state->wrestlers[cpu.seat].walker.position, nearest = rp_v3(0, 99, 0);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_vec3 gap = rp_sub(state->wrestlers[seat].walker.position, here);
        if (seat != cpu.seat && !state->wrestlers[seat].out && rp_length(gap) < rp_length(nearest))
            nearest = gap;
    }
    int ring = (int)(rp_length(rp_flat(here)) / RING_WIDTH + 0.5f);
    bool safe = ring_lasts(match->setup, state, ring) > WARNING;
    rp_vec3 attack = rp_add_scaled(nearest, rp_unit(rp_flat(here)), -0.25f * cpu.difficulty);
    if (!state->wrestlers[cpu.seat].out)
        input->move = rp_stick_from_ground(safe ? attack : rp_scale(here, -1));
    input->shove =
        rp_random_chance(cpu.random, 0.02f + 0.04f * cpu.difficulty) &&
        rp_walker_faces(&state->wrestlers[cpu.seat].walker, rp_add(here, nearest), REACH);
}

/* A point for each rival outlasted. */
static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const kept_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        result->seats[seat].score = state->wrestlers[seat].outlasted;
    result->over = state->age < match->clock;
}

static const rp_game kept_game = {
    .id = "kept",
    .title = "Keepsake",
    .about = "The last one on the platform wins.",
    .min_seats = 2,
    .max_seats = MAX_WRESTLERS,
    .default_cpus = 3,
    .countdown = 3,
    .level = {.id = "platform", .folder = "platforms", .schema = &level_schema},
    .options = &options_schema,
    .input = &input_schema,
    .state = &state_schema,
    .build = build,
    .start = start,
    .step = step,
    .think = think,
    .standings = standings,
};

/* The view */

enum { MOVE, SHOVE };

static void open_stage(const rp_stage *stage)
{
    const kept_level *level = stage->setup->level;
    rp_drawable *rings = stage->own;
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.clear_radius = 26});
    rp_stage_line_up_at(stage, rp_v3(0, 0, 18));
    for (int i = 0; i < level->rings; i++) {
        float inner = i * RING_WIDTH, outer = inner + RING_WIDTH, half = HEIGHT / 2;
        const rp_vec2 profile[] = {{outer, -half}, {outer, half}, {inner, half}};
        rp_mesh mesh = {0};
        rp_mesh_lathe(&mesh, (rp_pose){0}, profile, 3, 48, rp_hex(i % 2 ? 0x6fb3b8 : 0xe8cf9a));
        rings[i] = rp_scene_take_mesh(stage->scene, &mesh);
    }
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    kept_input *input = any_input;
    input->move = rp_pane_stick(pane, MOVE);
    input->shove = rp_held(pane->controls, SHOVE);
}

static void draw(const rp_stage *stage)
{
    const kept_level *level = stage->setup->level;
    const rp_drawable *rings = stage->own;
    const kept_state *state = stage->state;
    for (int i = 0; i < level->rings; i++) {
        float lasts = ring_lasts(stage->setup, state, i);
        float pale = lasts > 0 && lasts < WARNING ? 0.6f + 0.4f * rp_sin(lasts * 12) : 1;
        rp_scene_draw(stage->scene, rings[i],
                      &(rp_instance){ring_pose(lasts), .tint = {1, pale, pale}});
    }
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const wrestler *self = &state->wrestlers[seat];
        const char *gesture = self->cooldown > SHOVE_EVERY / 2 ? "shove" : NULL;
        gesture = stage->standings->over && !self->out ? "cheer" : gesture;
        rp_stage_draw_walker(stage, seat, &self->walker, gesture);
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const kept_state *state = stage->state;
    rp_vec3 target = rp_v3(0, HEIGHT + 1, 0);
    if (pane->seat != RP_NO_SEAT)
        target = rp_lerp(target, state->wrestlers[pane->seat].walker.position, 0.6f);
    return (rp_camera){.eye = rp_v3(target.x, HEIGHT + 5, target.z + 10), .target = target};
}

static const rp_view kept_view = {
    .game = &kept_game,
    .own_size = MAX_RINGS * sizeof(rp_drawable),
    .actions = {[MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick", "dpad"}},
                [SHOVE] = {"shove", .keyboard = {"Space"}, .pad = {"a"}}},
    .how_to = {{"Shove", "Run at a rival with {move} and shove with {shove}.", NULL},
               {"Stay on", "A ring flashes red before it sinks.", NULL}},
    .open = open_stage,
    .control = control,
    .draw = draw,
    .film = film,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&kept_view, NULL});
}
