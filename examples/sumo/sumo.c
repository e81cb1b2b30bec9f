/* Sumo: shove the others off a platform whose rings drop away one by one.
 *
 * A whole game. The engine adds the title, the start menu, split screen, pause, results and the
 * command line: try `sumo`, `sumo sim --runs 10` and `sumo shot --at 5 --out sumo.png`. */
#include <rumpus/nature.h>
#include <rumpus/view.h>

enum { MAX_WRESTLERS = 9, RINGS = 5 };
static const float RING_WIDTH = 1.4f, THICKNESS = 0.6f, GROUND = -3, BODY_RADIUS = 0.45f; /* m */
static const float RUN_SPEED = 4, SHOVE_SPEED = 7, KNOCK_SPEED = 7, SINK_SPEED = 3;       /* m/s */
static const float GRIP = 11; /* m/s² */
static const float SHOVE_REACH = 1.25f, SHOVE_SECONDS = 0.25f, SHOVE_EVERY = 1, WARNING = 2;

/* The rules */

typedef struct sumo_options {
    int32_t shrink;
} sumo_options;
typedef struct sumo_input {
    rp_stick move;
    bool shove;
} sumo_input;
typedef struct sumo_world {
    rp_body rings[RINGS], wrestlers[MAX_WRESTLERS];
} sumo_world;
typedef struct wrestler {
    rp_vec3 soles, velocity;
    float yaw, cooldown, survived;
    int32_t shoves;
    bool out;
} wrestler;
typedef struct sumo_state {
    wrestler wrestlers[MAX_WRESTLERS];
} sumo_state;

static RP_SCHEMA(options_schema, sumo_options, &(sumo_options){.shrink = 7},
                 {
                     RP_FIELD(sumo_options, shrink, .min = 3, .max = 20, .unit = "s",
                              .help = "time a ring lasts"),
                 });
static RP_SCHEMA(input_schema, sumo_input, NULL,
                 {
                     RP_FIELD(sumo_input, move, .schema = &rp_stick_schema),
                     RP_FIELD(sumo_input, shove),
                 });
static RP_SCHEMA(wrestler_schema, wrestler, NULL,
                 {
                     RP_FIELD(wrestler, soles, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(wrestler, velocity, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(wrestler, yaw, .shown = RP_SHOWN_ANGLE),
                     RP_FIELD(wrestler, cooldown, .shown = RP_SHOWN_STEP),
                     RP_FIELD(wrestler, survived),
                     RP_FIELD(wrestler, shoves),
                     RP_FIELD(wrestler, out, .shown = RP_SHOWN_STEP),
                 });
static RP_SCHEMA(state_schema, sumo_state, NULL,
                 {RP_PER_SEAT(sumo_state, wrestlers, .schema = &wrestler_schema)});

/* Seconds until a ring drops. Ring 0 is the middle, and goes last. */
static float ring_lasts(const rp_setup *setup, float clock, int ring)
{
    const sumo_options *options = setup->options;
    return (RINGS - ring) * options->shrink - clock;
}

static float ring_top(float lasts)
{
    return rp_clamp(lasts * SINK_SPEED, GROUND - 0.1f, 0);
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    sumo_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    rp_body_add(match->physics,
                &(rp_body_desc){.collider.half_size = {50, 1, 50}, .pose.position.y = GROUND - 1});
    rp_body_desc ring = {RP_BODY_DRIVEN,
                         {RP_COLLIDER_CYLINDER, .height = THICKNESS},
                         .pose.position.y = -THICKNESS / 2};
    for (int i = 0; i < RINGS; i++) {
        ring.collider.radius += RING_WIDTH;
        world->rings[i] = rp_body_add(match->physics, &ring);
    }
    rp_body_desc body = {RP_BODY_FREE,
                         {RP_COLLIDER_SPHERE, .radius = BODY_RADIUS},
                         .slippery = true,
                         .upright = true};
    for (int seat = 0, seats = match->setup->seat_count; seat < seats; seat++) {
        body.pose.position = rp_scale(rp_heading(2 * RP_PI * seat / seats), -3 * RING_WIDTH);
        body.pose.position.y = BODY_RADIUS;
        world->wrestlers[seat] = rp_body_add(match->physics, &body);
    }
    return world;
}

static void shove(rp_match *match, sumo_state *state, wrestler *self)
{
    const sumo_world *world = match->world;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_vec3 gap = rp_sub(state->wrestlers[seat].soles, self->soles);
        if (rp_length(gap) < SHOVE_REACH && rp_dot(gap, rp_heading(self->yaw)) > 0) {
            rp_body_push(match->physics, world->wrestlers[seat],
                         rp_scale(rp_unit(gap), KNOCK_SPEED));
            self->cooldown = SHOVE_EVERY - SHOVE_SECONDS;
            self->shoves++;
        }
    }
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    sumo_state *state = any_state;
    const sumo_input *inputs = any_inputs;
    const sumo_world *world = match->world;
    for (int i = 0; i < RINGS; i++) {
        float top = ring_top(ring_lasts(match->setup, match->clock, i));
        rp_body_set(match->physics, world->rings[i],
                    &(rp_body_state){.pose.position.y = top - THICKNESS / 2});
    }
    rp_physics_step(match->physics);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        wrestler *self = &state->wrestlers[seat];
        rp_body_state body = rp_body_get(match->physics, world->wrestlers[seat]);
        self->soles = rp_sub(body.pose.position, rp_v3(0, BODY_RADIUS, 0));
        self->velocity = body.velocity;
        self->out |= self->soles.y < GROUND / 2;
        self->survived = self->out ? self->survived : match->clock;
    }
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        wrestler *self = &state->wrestlers[seat];
        rp_vec3 move = rp_stick_ground(inputs[seat].move), wish = rp_scale(move, RUN_SPEED);
        rp_vec3 change = rp_sub(wish, rp_flat(self->velocity));
        change = rp_scale(rp_unit(change), rp_min(rp_length(change), GRIP * RP_TICK));
        if (rp_length(move) > 0 || match->clock <= 0)
            self->yaw = rp_yaw_of(match->clock > 0 ? move : rp_scale(self->soles, -1));
        self->cooldown = rp_max(self->cooldown - RP_TICK, 0);
        if (inputs[seat].shove && self->cooldown == 0 && !self->out) {
            self->cooldown = SHOVE_EVERY;
            change = rp_sub(rp_scale(rp_heading(self->yaw), SHOVE_SPEED), rp_flat(self->velocity));
        }
        if (self->cooldown > SHOVE_EVERY - SHOVE_SECONDS)
            shove(match, state, self);
        rp_body_push(match->physics, world->wrestlers[seat], change); /* bodies weigh 1 kg */
    }
}

/* Goes for the nearest rival, unless the edge is near. Better CPUs look further ahead. */
static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    const sumo_state *state = any_state;
    const wrestler *self = &state->wrestlers[cpu.seat];
    rp_vec3 nearest = rp_v3(0, 0, 100);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_vec3 gap = rp_sub(state->wrestlers[seat].soles, self->soles);
        if (seat != cpu.seat && !state->wrestlers[seat].out && rp_length(gap) < rp_length(nearest))
            nearest = gap;
    }
    rp_vec3 ahead =
        rp_flat(rp_add_scaled(self->soles, self->velocity, 0.15f + 0.1f * cpu.difficulty));
    int ring = (int)(rp_length(ahead) / RING_WIDTH + 0.4f);
    bool safe = ring_lasts(match->setup, match->clock, ring) > WARNING && ring < RINGS &&
                rp_length(nearest) < 100;
    bool eager = rp_random_chance(cpu.random, 0.01f + 0.025f * cpu.difficulty);
    sumo_input *input = any_input;
    input->move = rp_stick_from_ground(self->out ? rp_v3(0, 0, 0)
                                       : safe    ? nearest
                                                 : rp_scale(ahead, -1));
    input->shove = safe && eager && rp_length(nearest) < 1.5f * SHOVE_REACH;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const sumo_state *state = any_state;
    int still_in = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const wrestler *self = &state->wrestlers[seat];
        result->seats[seat] = (rp_standing){.progress = self->survived, .stats = {self->shoves}};
        for (int other = 0; other < match->setup->seat_count; other++)
            result->seats[seat].score += state->wrestlers[other].survived < self->survived;
        still_in += !self->out;
    }
    result->over = still_in <= 1;
}

static const rp_game sumo_game = {.id = "sumo",
                                  .title = "Sumo",
                                  .about = "The last one on the platform wins.",
                                  .min_seats = 2,
                                  .max_seats = MAX_WRESTLERS,
                                  .default_cpus = 3,
                                  .countdown = 3,
                                  .stats = {{"shoves", "Shoves", NULL}},
                                  .options = &options_schema,
                                  .input = &input_schema,
                                  .state = &state_schema,
                                  .build = build,
                                  .step = step,
                                  .think = think,
                                  .standings = standings};

/* The view */

enum { MOVE, SHOVE };
typedef struct sumo_show {
    rp_drawable rings[RINGS];
    rp_follow_camera cameras[RP_MAX_LOCAL_SEATS];
} sumo_show;

static void open_show(const rp_stage *stage)
{
    sumo_show *show = stage->own;
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.middle.y = GROUND, .clear_radius = 26});
    for (int i = 0; i < RINGS; i++) {
        float inner = i * RING_WIDTH, outer = inner + RING_WIDTH;
        const rp_vec2 profile[] = {
            {outer, GROUND}, {outer, -0.08f}, {outer - 0.08f, 0}, {inner, 0}};
        rp_mesh mesh = {0};
        rp_mesh_lathe(&mesh, (rp_pose){0}, profile, RP_COUNT(profile), 48,
                      rp_hex(i % 2 ? 0xd98a4e : 0xeed9a8));
        show->rings[i] = rp_scene_upload(stage->scene, &(rp_drawable_desc){.mesh = &mesh});
        rp_mesh_free(&mesh);
    }
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    sumo_input *input = any_input;
    input->move =
        rp_stick_from_ground(rp_camera_ground(pane->camera, rp_tilt(pane->controls, MOVE)));
    input->shove = rp_held(pane->controls, SHOVE);
}

static void draw(const rp_stage *stage)
{
    const sumo_show *show = stage->own;
    const sumo_state *state = stage->state;
    for (int i = 0; i < RINGS; i++) {
        float lasts = ring_lasts(stage->setup, stage->clock, i);
        float calm =
            lasts > 0 && lasts < WARNING ? 0.6f + 0.4f * rp_sin(lasts * 20) : 1; /* flashes red */
        rp_scene_draw(stage->scene, show->rings[i],
                      &(rp_instance){.pose.position.y = ring_top(lasts), .tint = {1, calm, calm}});
    }
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const wrestler *self = &state->wrestlers[seat];
        rp_motion motion = {.position = self->soles, .velocity = self->velocity, .yaw = self->yaw};
        motion.activity = self->velocity.y < -1 ? RP_ACTIVITY_AIRBORNE : RP_ACTIVITY_ON_FOOT;
        motion.gesture = self->cooldown > SHOVE_EVERY / 2 ? "shove" : NULL;
        rp_stage_draw_person(stage, seat, &motion);
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    sumo_show *show = stage->own;
    const sumo_state *state = stage->state;
    if (pane->seat == RP_NO_SEAT || state->wrestlers[pane->seat].out)
        return (rp_camera){.eye = {0, 7, 12}};
    rp_vec3 pivot = rp_add_scaled(rp_v3(0, 1, 0), state->wrestlers[pane->seat].soles, 0.7f);
    return rp_follow(&show->cameras[pane->seat],
                     &(rp_follow_shot){pivot, 9, .pitch = -24 * RP_DEGREE}, stage->seconds);
}

static const rp_view sumo_view = {
    .game = &sumo_game,
    .line_up = {0, GROUND, 16},
    .own_size = sizeof(sumo_show),
    .actions = {[MOVE] = {"move", {"W|A|S|D"}, {"left stick", "dpad"}},
                [SHOVE] = {"shove", {"Space"}, {"a"}}},
    .how_to = {{"Shove", "Run with {move} and charge with {shove}.", NULL},
               {"Stay on", "A ring flashes red before it drops.", NULL}},
    .open = open_show,
    .control = control,
    .draw = draw,
    .film = film};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&sumo_view, NULL});
}
