/* The vehicle kit: two laps of a ring road. */
#include <rumpus/nature.h>
#include <rumpus/sound.h>
#include <rumpus/vehicle.h>
#include <rumpus/view.h>

enum { MAX_CARS = 4, LAPS = 2 };
static const float RADIUS = 30, HALF_WIDTH = 6, LANE = 2.6f, LOOK_AHEAD = 12; /* m */

/* The rules */

typedef struct race_world {
    rp_car car;
    rp_body bodies[MAX_CARS];
} race_world;
typedef struct race_input {
    int8_t steer;  /* percent, to the right */
    int8_t pedals; /* percent of throttle; negative brakes */
} race_input;
typedef struct racer {
    rp_vehicle vehicle;
    float turned; /* radians round the ring */
    float time;   /* s; it stops at the finish */
} racer;
typedef struct race_state {
    racer racers[MAX_CARS];
} race_state;

static RP_SCHEMA(input_schema, race_input, NULL,
                 {RP_FIELD(race_input, steer, .min = -100, .max = 100),
                  RP_FIELD(race_input, pedals, .min = -100, .max = 100)});
static RP_SCHEMA(racer_schema, racer, NULL,
                 {RP_FIELD(racer, vehicle, .schema = &rp_vehicle_schema),
                  RP_FIELD(racer, turned, .min = -1e6, .max = 1e6), RP_FIELD(racer, time)});
static RP_SCHEMA(state_schema, race_state, NULL,
                 {RP_PER_SEAT(race_state, racers, .schema = &racer_schema)});

/* Inputs travel as whole numbers. */
static race_input input_of(float steer, float pedals)
{
    return (race_input){(int8_t)(100 * rp_clamp(steer, -1, 1)),
                        (int8_t)(100 * rp_clamp(pedals, -1, 1))};
}

/* A place in a seat's lane, facing anticlockwise. */
static rp_pose lane_pose(int seat, float turned)
{
    float radius = RADIUS + (seat - (MAX_CARS - 1) / 2.0f) * LANE;
    return (rp_pose){rp_scale(rp_heading(turned), radius), rp_quat_yaw(turned + RP_PI / 2)};
}

static bool has_finished(const racer *self)
{
    return self->turned >= LAPS * 2 * RP_PI;
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error; /* nothing here can fail */
    race_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    rp_schema_reset(&rp_car_schema, &world->car); /* the stock car */
    rp_body_add(match->physics,
                &(rp_body_desc){.collider.half_size = {500, 1, 500}, .pose.position.y = -1});
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_body_desc body = rp_car_body(&world->car, lane_pose(seat, 0));
        world->bodies[seat] = rp_body_add(match->physics, &body);
    }
    return world;
}

static void start(rp_match *match, void *any_state)
{
    const race_world *world = match->world;
    race_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        state->racers[seat].vehicle = rp_vehicle_make(&world->car, lane_pose(seat, 0));
}

/* The ground is level. Off the road it is grass, which has half the grip. */
static bool find_ground(void *context, int driver, rp_corner wheel, rp_vec3 from, rp_vec3 to,
                        rp_footing *footing)
{
    (void)context, (void)driver, (void)wheel;
    if (from.y <= 0 || to.y > 0)
        return false;
    bool is_on_road = fabsf(rp_length(rp_flat(to)) - RADIUS) < HALF_WIDTH;
    *footing = (rp_footing){.share = from.y / (from.y - to.y),
                            .normal = {0, 1, 0},
                            .ground = is_on_road ? RP_GROUND_TARMAC : RP_GROUND_GRASS};
    return true;
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    const race_world *world = match->world;
    const race_input *inputs = any_inputs;
    race_state *state = any_state;
    rp_driver drivers[MAX_CARS];
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racer *self = &state->racers[seat];
        rp_vec3 place = self->vehicle.pose.position;
        /* The infield is no short cut: only what is driven beyond it counts. */
        float gained = rp_wrap_angle(rp_yaw_of(place) - self->turned);
        if (!has_finished(self)) {
            self->time = match->clock;
            if (rp_length(place) > RADIUS - 2 * HALF_WIDTH && fabsf(gained) < RP_PI / 4)
                self->turned += gained;
        }
        rp_driving driving = {.steer = inputs[seat].steer / 100.0f,
                              .throttle = rp_max(inputs[seat].pedals / 100.0f, 0),
                              .brake = rp_max(-inputs[seat].pedals / 100.0f, 0),
                              .reverses = true,
                              .anti_lock = true,
                              .traction_control = true};
        drivers[seat] = (rp_driver){&self->vehicle, &world->car, world->bodies[seat], driving};
    }
    rp_traffic_step(match->physics,
                    &(rp_traffic){drivers, match->setup->seat_count, .find_ground = find_ground});
}

/* Steers for a point further along its lane. */
static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    static const float PACES[RP_DIFFICULTY_COUNT] = {11, 13, 14.5f, 15.5f}; /* m/s */
    (void)match;
    const racer *self = &((const race_state *)any_state)->racers[cpu.seat];
    rp_pose pose = self->vehicle.pose;
    rp_vec3 goal = lane_pose(cpu.seat, self->turned + LOOK_AHEAD / RADIUS).position;
    rp_vec3 way = rp_rotate(rp_quat_inverse(pose.rotation), rp_sub(goal, pose.position));
    float too_slow = PACES[cpu.difficulty] - rp_vehicle_speed(&self->vehicle);
    *(race_input *)any_input = input_of(-rp_yaw_of(way), too_slow);
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const race_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const racer *self = &state->racers[seat];
        result->seats[seat] = (rp_standing){.finished = has_finished(self),
                                            .time = self->time,
                                            .score = (int)(self->turned / (2 * RP_PI)),
                                            .progress = self->turned};
        result->over |= has_finished(self);
    }
}

static const rp_game race_game = {
    .id = "ring",
    .title = "Ring Road",
    .about = "The first to drive two laps wins.",
    .max_seats = MAX_CARS,
    .default_cpus = 2,
    .countdown = 3,
    .input = &input_schema,
    .state = &state_schema,
    .build = build,
    .start = start,
    .step = step,
    .think = think,
    .standings = standings,
};

/* The view */

enum { LEFT, RIGHT, THROTTLE, BRAKE };

typedef struct race_models {
    rp_drawable body, wheel;
} race_models;

static rp_land_use land_use(const void *context, rp_vec3 point)
{
    (void)context;
    return (rp_land_use){.barren = fabsf(rp_length(rp_flat(point)) - RADIUS) < HALF_WIDTH + 1};
}

static void place_road(rp_scene *scene)
{
    const float inner = RADIUS - HALF_WIDTH, outer = RADIUS + HALF_WIDTH, top = 0.02f, kerb = 0.5f;
    const rp_vec2 profile[] = {
        {outer + kerb, top}, {outer, top}, {inner, top}, {inner - kerb, top}};
    rp_mesh mesh = {0};
    for (int i = 0; i < 3; i++)
        rp_mesh_lathe(&mesh, (rp_pose){0}, profile + i, 2, 96,
                      rp_hex(i == 1 ? 0x5a5d66 : 0xf0ead8));
    rp_mesh_box(&mesh, (rp_pose){.position.z = -RADIUS}, rp_v3(kerb, 2 * top, HALF_WIDTH),
                rp_hex(0xffffff));
    rp_scene_place(scene, rp_scene_take_mesh(scene, &mesh), NULL);
}

/* A box with its top edges cut off: a lathe of four sides, stretched. */
static void add_block(rp_mesh *mesh, rp_vec3 middle, rp_vec3 half_size, float taper, uint32_t srgb)
{
    const float corner = sqrtf(2);
    const rp_vec2 profile[] = {{0, -1}, {corner, -1}, {corner, 0}, {corner * taper, 1}, {0, 1}};
    rp_mesh block = {0};
    rp_mesh_lathe(&block, (rp_pose){.rotation = rp_quat_yaw(RP_PI / 4)}, profile, 5, 4,
                  rp_hex(srgb));
    rp_mesh_append(mesh, &block, (rp_pose){.position = middle}, half_size);
    rp_mesh_free(&block);
}

static void open_stage(const rp_stage *stage)
{
    const rp_car *car = &((const race_world *)stage->world)->car;
    race_models *models = stage->own;
    rp_scene_place_valley(stage->scene,
                          &(rp_valley_desc){.clear_radius = RADIUS + 20, .use = land_use});
    place_road(stage->scene);

    float up = -rp_car_ride_height(car); /* the ground, from the body's middle */
    rp_mesh mesh = {0};
    add_block(&mesh, rp_v3(0, up + 0.55f, 0), rp_v3(0.85f, 0.3f, 2.5f), 0.9f, 0xffffff);
    add_block(&mesh, rp_v3(0, up + 0.85f, 0.3f), rp_v3(0.74f, 0.42f, 1.3f), 0.7f, 0x3a4660);
    add_block(&mesh, rp_v3(0, up + 1.28f, 0.3f), rp_v3(0.55f, 0.03f, 0.95f), 0.9f, 0xffffff);
    models->body = rp_scene_take_mesh(stage->scene, &mesh);
    rp_pose axle = {.rotation = rp_quat_roll(RP_PI / 2)};
    rp_mesh_cylinder(&mesh, axle, car->wheel_radius, 0.3f, 14, rp_hex(0x24262b));
    rp_mesh_cylinder(&mesh, axle, car->wheel_radius * 0.6f, 0.32f, 5, rp_hex(0xd8dce4));
    models->wheel = rp_scene_take_mesh(stage->scene, &mesh);
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    float pedals = rp_pressure(pane->controls, THROTTLE) - rp_pressure(pane->controls, BRAKE);
    float steer = rp_pressure(pane->controls, RIGHT) - rp_pressure(pane->controls, LEFT);
    *(race_input *)any_input = input_of(steer, pedals);
}

static void draw(const rp_stage *stage)
{
    const rp_car *car = &((const race_world *)stage->world)->car;
    const race_models *models = stage->own;
    const race_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const rp_vehicle *vehicle = &state->racers[seat].vehicle;
        rp_color paint = rp_hex(rp_look_srgb(stage->setup->seats[seat].look, RP_LOOK_TOP));
        rp_scene_draw(stage->scene, models->body, &(rp_instance){vehicle->pose, .tint = paint});
        rp_pose ground = {rp_flat(vehicle->pose.position), vehicle->pose.rotation};
        rp_scene_draw_footprint(stage->scene, ground, rp_car_half_size(car), 0.6f);
        for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
            rp_scene_draw(stage->scene, models->wheel,
                          &(rp_instance){.pose = rp_wheel_pose(vehicle, car, corner)});
        rp_engine engine = {car->cylinders, vehicle->rpm, car->max_rpm, .load = vehicle->throttle};
        rp_sound_drone(stage->audio, &(rp_drone){.name = seat + 1,
                                                 .at.position = vehicle->pose.position,
                                                 .velocity = vehicle->velocity,
                                                 .engine = engine});
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const race_state *state = stage->state;
    rp_pose pose = state->racers[rp_max_int(pane->seat, 0)].vehicle.pose;
    rp_vec3 behind = rp_unit(rp_flat(rp_rotate(pose.rotation, rp_v3(0, 0, 1))));
    rp_vec3 target = rp_raised(pose.position, 1);
    return (rp_camera){rp_raised(rp_add_scaled(target, behind, 8), 1.8f), .target = target};
}

static const rp_view race_view = {
    .game = &race_game,
    .own_size = sizeof(race_models),
    .actions = {[LEFT] = {"left", .keyboard = {"A"}, .pad = {"-leftx"}},
                [RIGHT] = {"right", .keyboard = {"D"}, .pad = {"+leftx"}},
                [THROTTLE] = {"throttle", .keyboard = {"W"}, .pad = {"righttrigger"}},
                [BRAKE] = {"brake", .keyboard = {"S"}, .pad = {"lefttrigger"}}},
    .how_to = {{"Drive", "Steer with {left} {right}, go with {throttle}, stop with {brake}.",
                NULL}},
    .color_title = "Paint",
    .films_line_up = true,
    .open = open_stage,
    .control = control,
    .draw = draw,
    .film = film,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&race_view, NULL});
}
