#include "effects_wreckage.h"

#include <string.h>

static const float STEP = 1.0f / 60, LONGEST_FRAME = 0.25f; /* s */
static const float GRAVITY = 9.81f;
static const float PROBE = 1;      /* m above a piece, from which the ground is sought */
static const float BOUNCE = 0.35f; /* of its speed into what it meets */
static const float SETTLES = 0.8f; /* m/s: any slower, and it does not bounce */
static const float STILL = 0.15f;  /* m/s */
static const float GOING = 0.6f;   /* s that it takes to vanish */

static const float SHATTERS_FROM = 11, SPEED_A_PANEL = 10; /* m/s */
static const float PANEL_SECONDS = 14, PANEL_RANGE = 120;
static const float PANEL_LIFT = 0.05f;  /* m: it lies above the road's paint */
static const float PANEL_DRAG = 0.5f;   /* per second */
static const float PANEL_FRICTION = 9;  /* m/s each second */
static const float FASTEST_TUMBLE = 12; /* rad/s */
static const float LIES_DOWN = 0.3f;    /* of the way, in each step on the ground */

static const float WHEEL_SECONDS = 30, WHEEL_MASS = 22, WHEEL_HALF_WIDTH = 0.13f;
static const float WHEEL_AIR_DRAG = 0.12f;                 /* N at 1 m/s */
static const float WHEEL_GRIP = 12;                        /* m/s each second */
static const float ROLLING_LOSS = 1.2f, LOOSE_LOSS = 2.5f; /* likewise */
static const float UPRIGHT_SPEED = 3;                      /* m/s: any slower, and it falls over */
static const float FIRST_LEAN = 0.1f;                      /* radians */
static const float TOPPLING = 7;                           /* rad/s each second, when level */
static const float SHADE_DARKNESS = 0.7f, SHADE_REACH = 3; /* m under it */
static const rp_vec2 WHEEL_KICK = {2.5f, 3};               /* m/s: outwards and up */

/* A torn sheet with a fold in it, about a metre across. It is bare underneath. */
static rp_drawable upload_shard(rp_scene *scene)
{
    const rp_vec3 rim[] = {{-0.5f, 0, -0.3f},     {-0.42f, 0.03f, 0.34f}, {0.05f, 0.16f, 0.5f},
                           {0.2f, 0.08f, 0.22f},  {0.52f, 0, 0.1f},       {0.36f, 0.02f, -0.45f},
                           {-0.08f, 0.2f, -0.38f}};
    const rp_vec3 middle = {0, 0.17f, 0};
    rp_mesh mesh = {0};
    for (int i = 0; i < RP_COUNT(rim); i++) {
        rp_vec3 next = rim[(i + 1) % RP_COUNT(rim)];
        rp_mesh_facet(&mesh, middle, rim[i], next, rp_hex(0xffffff));
        rp_mesh_facet(&mesh, middle, next, rim[i], rp_hex(0xb0b0b0));
    }
    return rp_scene_take_mesh_as(scene, &mesh, (rp_drawable_desc){.range = PANEL_RANGE});
}

void racing_wreckage_open(racing_wreckage *wreckage, rp_scene *scene)
{
    *wreckage = (racing_wreckage){.shard = upload_shard(scene)};
}

void racing_wreckage_clear(racing_wreckage *wreckage)
{
    memset(wreckage->panels, 0, sizeof wreckage->panels);
    memset(wreckage->wheels, 0, sizeof wreckage->wheels);
}

static rp_vec3 within(rp_random *random, rp_vec3 low, rp_vec3 high)
{
    float x = rp_random_range(random, low.x, high.x), y = rp_random_range(random, low.y, high.y);
    return rp_v3(x, y, rp_random_range(random, low.z, high.z));
}

/* They are thrown higher than the roof, so that a camera behind sees a hit on the nose. */
void racing_wreckage_shatter(racing_wreckage *wreckage, const rp_stage *stage, int seat, rp_vec3 at,
                             float closing)
{
    if (closing <= SHATTERS_FROM)
        return;
    const racing_state *state = stage->state;
    const racing_racer *racer = &state->racers[seat];
    rp_random *random = &wreckage->random;
    rp_vec3 inwards = rp_unit(rp_sub(racer->vehicle.pose.position, at));
    rp_pose pose = {rp_add_scaled(at, inwards, 0.3f), racer->vehicle.pose.rotation};
    rp_vec3 carried = rp_add(rp_scale(racer->vehicle.velocity, 0.8f), inwards);
    for (int i = 0; i < 2 + (int)(closing / SPEED_A_PANEL); i++) {
        racing_panel *panel = &wreckage->panels[wreckage->next_panel];
        wreckage->next_panel = (wreckage->next_panel + 1) % RACING_MOST_PANELS;
        rp_vec3 thrown = within(random, rp_v3(-3.5f, 5.5f, -3.5f), rp_v3(3.5f, 8, 3.5f));
        panel->piece =
            (racing_piece){PANEL_SECONDS, pose, pose, rp_add(carried, thrown), .spot = racer->spot};
        panel->tumble = rp_scale(within(random, rp_v3(-1, -1, -1), rp_v3(1, 1, 1)), FASTEST_TUMBLE);
        panel->size = within(random, rp_v3(0.35f, 0.35f, 0.5f), rp_v3(0.65f, 0.7f, 0.95f));
        panel->paint = rp_hex(racing_paint_of(&stage->setup->seats[seat], seat));
    }
}

static rp_quat turn_of(const racing_loose_wheel *wheel)
{
    rp_quat leaning =
        rp_quat_mul(rp_quat_yaw(wheel->yaw), rp_quat_axis(rp_v3(0, 0, -1), wheel->lean));
    rp_quat rolled = rp_quat_mul(leaning, rp_quat_axis(rp_v3(-1, 0, 0), wheel->angle));
    return rp_quat_mul(rolled, rp_quat_yaw(wheel->side > 0 ? 0 : RP_PI));
}

void racing_wreckage_tear_off(racing_wreckage *wreckage, const rp_stage *stage, int seat,
                              const rp_vehicle *before, rp_corner corner)
{
    const racing_world *world = stage->world;
    const racing_state *state = stage->state;
    const rp_car *car = &world->entries[seat].car;
    racing_loose_wheel *wheel = &wreckage->wheels[wreckage->next_wheel];
    wreckage->next_wheel = (wreckage->next_wheel + 1) % RACING_MOST_LOOSE_WHEELS;
    rp_vec3 hub = rp_wheel_hub(before, car, corner);
    float side = hub.x > 0 ? 1 : -1;
    rp_vec3 kick = rp_rotate(before->pose.rotation, rp_v3(side * WHEEL_KICK.x, WHEEL_KICK.y, 0));
    *wheel = (racing_loose_wheel){
        .seat = seat,
        .radius = car->wheel_radius,
        .yaw = rp_yaw_of(rp_rotate(before->pose.rotation, rp_v3(0, 0, -1))),
        .angle = before->wheels[corner].angle,
        .spin = before->wheels[corner].spin,
        .lean = -side * FIRST_LEAN, /* so that it ends with its face up */
        .side = side,
    };
    rp_pose pose = {rp_pose_apply(before->pose, hub), turn_of(wheel)};
    wheel->piece = (racing_piece){WHEEL_SECONDS, pose, pose, rp_add(before->velocity, kick),
                                  .spot = state->racers[seat].spot};
}

static void bounce(racing_piece *piece, rp_vec3 normal)
{
    float into = rp_max(-rp_dot(piece->velocity, normal), 0);
    piece->velocity =
        rp_add_scaled(piece->velocity, normal, into > SETTLES ? into * (1 + BOUNCE) : into);
}

/* One step of flight, for what keeps `reach` from walls and `height` from the ground. Returns
 * whether it is on the ground. */
static bool fly(racing_piece *piece, const rp_stage *stage, float reach, float height,
                rp_footing *footing)
{
    const racing_world *world = stage->world;
    rp_vec3 *at = &piece->pose.position;
    piece->velocity.y -= GRAVITY * STEP;
    rp_vec3 ahead = rp_add_scaled(rp_add_scaled(*at, piece->velocity, STEP),
                                  rp_unit(rp_flat(piece->velocity)), reach);
    rp_hit hit;
    if (rp_physics_ray(stage->physics, *at, ahead, &hit) && hit.body.id != world->solids.ground.id)
        bounce(piece, hit.normal);
    *at = rp_add_scaled(*at, piece->velocity, STEP);
    piece->spot = racing_follow(world->course, *at, piece->spot);
    rp_vec3 from = rp_raised(*at, PROBE), to = rp_raised(*at, -height);
    if (!racing_find_footing(world->course, piece->spot, from, to, footing))
        return false;
    at->y = rp_mix(from.y, to.y, footing->share) + height;
    bounce(piece, footing->normal);
    return true;
}

static rp_vec3 slowed(rp_vec3 velocity, float by)
{
    return rp_scale(rp_unit(velocity), rp_max(rp_length(velocity) - by, 0));
}

static void step_panel(racing_panel *panel, const rp_stage *stage)
{
    racing_piece *piece = &panel->piece;
    rp_quat *turn = &piece->pose.rotation;
    piece->velocity = rp_scale(piece->velocity, 1 - PANEL_DRAG * STEP);
    if (rp_length(panel->tumble) > 0)
        *turn = rp_quat_mul(rp_quat_axis(rp_unit(panel->tumble), rp_length(panel->tumble) * STEP),
                            *turn);
    rp_footing ground;
    if (!fly(piece, stage, panel->size.x / 2, PANEL_LIFT, &ground))
        return;
    rp_vec3 face = rp_unit(rp_rotate(*turn, rp_v3(0, 1, 0)));
    *turn = rp_quat_mix(*turn, rp_quat_mul(rp_quat_between(face, ground.normal), *turn), LIES_DOWN);
    panel->tumble = rp_scale(panel->tumble, 1 - LIES_DOWN);
    piece->velocity = slowed(piece->velocity, PANEL_FRICTION * STEP);
    piece->is_still = rp_length(piece->velocity) < STILL && rp_dot(face, ground.normal) > 0.99f;
}

/* Grip trades spin for speed until its tread keeps up with the ground, as for a solid disc. It
 * steers into its lean, and round to the way that it is going. */
static void roll(racing_loose_wheel *wheel, rp_footing ground)
{
    rp_vec3 *velocity = &wheel->piece.velocity, forward = rp_heading(wheel->yaw);
    rp_vec3 right = rp_cross(forward, rp_v3(0, 1, 0));
    float along = rp_dot(*velocity, forward), across = rp_dot(*velocity, right);
    float most = WHEEL_GRIP * STEP, speed = rp_length(*velocity);
    float push = rp_clamp((wheel->spin * wheel->radius - along) / 3, -most, most);
    wheel->spin -= 2 * push / wheel->radius;
    *velocity = rp_add_scaled(*velocity, forward, push);
    *velocity = rp_add_scaled(*velocity, right, -rp_clamp(across, -most, most));
    *velocity = slowed(
        *velocity, (ROLLING_LOSS + LOOSE_LOSS * rp_ground_table[ground.ground].looseness) * STEP);
    wheel->yaw -= (GRAVITY * sinf(wheel->lean) + across) * along / (speed * speed + 1) * STEP;
    if (speed < UPRIGHT_SPEED)
        wheel->toppling += TOPPLING * sinf(wheel->lean) * STEP;
}

static void step_wheel(racing_loose_wheel *wheel, const rp_stage *stage)
{
    racing_piece *piece = &wheel->piece;
    float speed = rp_length(piece->velocity);
    piece->velocity = slowed(piece->velocity, WHEEL_AIR_DRAG * speed * speed / WHEEL_MASS * STEP);
    wheel->angle = rp_wrap_angle(wheel->angle + wheel->spin * STEP);
    wheel->lean = rp_clamp(wheel->lean + wheel->toppling * STEP, -RP_PI / 2, RP_PI / 2);
    piece->pose.rotation = turn_of(wheel);
    float height = wheel->radius * cosf(wheel->lean) + WHEEL_HALF_WIDTH * fabsf(sinf(wheel->lean));
    rp_footing ground;
    if (!fly(piece, stage, wheel->radius, height, &ground))
        return;
    if (fabsf(wheel->lean) < RP_PI / 2) {
        roll(wheel, ground);
        return;
    }
    piece->pose.rotation =
        rp_quat_mul(rp_quat_between(rp_v3(0, 1, 0), ground.normal), piece->pose.rotation);
    wheel->spin *= 1 - LIES_DOWN;
    piece->velocity = slowed(piece->velocity, WHEEL_GRIP * STEP);
    piece->is_still = rp_length(piece->velocity) < STILL;
}

/* Returns whether it moves in this step. */
static bool begin_step(racing_piece *piece)
{
    piece->seconds_left = rp_max(piece->seconds_left - STEP, 0);
    piece->last = piece->pose;
    return piece->seconds_left > 0 && !piece->is_still;
}

void racing_wreckage_advance(racing_wreckage *wreckage, const rp_stage *stage)
{
    wreckage->unplayed += rp_min(stage->seconds, LONGEST_FRAME);
    while (wreckage->unplayed >= STEP) {
        wreckage->unplayed -= STEP;
        for (int i = 0; i < RACING_MOST_PANELS; i++)
            if (begin_step(&wreckage->panels[i].piece))
                step_panel(&wreckage->panels[i], stage);
        for (int i = 0; i < RACING_MOST_LOOSE_WHEELS; i++)
            if (begin_step(&wreckage->wheels[i].piece))
                step_wheel(&wreckage->wheels[i], stage);
    }
}

static rp_pose shown_pose(const racing_wreckage *wreckage, const racing_piece *piece)
{
    float share = wreckage->unplayed / STEP;
    return (rp_pose){rp_lerp(piece->last.position, piece->pose.position, share),
                     rp_quat_mix(piece->last.rotation, piece->pose.rotation, share)};
}

int racing_wreckage_draw_panels(const racing_wreckage *wreckage, rp_scene *scene)
{
    int count = 0;
    for (int i = 0; i < RACING_MOST_PANELS; i++) {
        const racing_panel *panel = &wreckage->panels[i];
        if (panel->piece.seconds_left == 0)
            continue;
        rp_vec3 size = rp_scale(panel->size, rp_min(panel->piece.seconds_left / GOING, 1));
        rp_scene_draw(scene, wreckage->shard,
                      &(rp_instance){shown_pose(wreckage, &panel->piece), size, panel->paint});
        count++;
    }
    return count;
}

static void draw_shade(const racing_loose_wheel *wheel, const rp_stage *stage, rp_vec3 hub)
{
    const racing_world *world = stage->world;
    rp_vec3 below = rp_raised(hub, -SHADE_REACH);
    rp_footing ground;
    if (racing_find_footing(world->course, wheel->piece.spot, hub, below, &ground))
        rp_scene_draw_blob(stage->scene, rp_lerp(hub, below, ground.share), ground.normal,
                           1.5f * wheel->radius, SHADE_DARKNESS * (1 - ground.share));
}

int racing_wreckage_draw_wheels(const racing_wreckage *wreckage, const rp_stage *stage,
                                const racing_garage *garage)
{
    int count = 0;
    for (int i = 0; i < RACING_MOST_LOOSE_WHEELS; i++) {
        const racing_loose_wheel *wheel = &wreckage->wheels[i];
        if (wheel->piece.seconds_left == 0)
            continue;
        rp_pose pose = shown_pose(wreckage, &wheel->piece);
        pose.position.y -= wheel->radius * rp_max(1 - wheel->piece.seconds_left / GOING, 0);
        racing_garage_draw_wheel(garage, stage->scene, wheel->seat, pose);
        draw_shade(wheel, stage, pose.position);
        count++;
    }
    return count;
}
