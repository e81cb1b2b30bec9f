#include "debris.h"

static const rp_vec3 HALF_SIZE = {0.12f, 0.08f, 0.07f}; /* of a typical hold */
static const float ROCK_DENSITY = 2600;                 /* kg/m³ */
static const float BOUNCE = 0.3f, FRICTION = 0.9f;
static const float POP_SPEED = 1.6f;    /* m/s, off the rock */
static const float SETTLE_SECONDS = 20; /* after the last drop, all lie still */

static void build(climb_debris *debris, const rp_wall *wall)
{
    const rp_vec3 ground = {4 * RP_WALL_WIDTH, 1, 4 * RP_WALL_WIDTH};
    debris->physics = rp_physics_create(&(rp_physics_desc){.cosmetic = true});
    rp_wall_add_bodies(wall, debris->physics);
    rp_body_add(debris->physics, &(rp_body_desc){.collider.half_size = ground,
                                                 .pose.position.y = -ground.y,
                                                 .friction = FRICTION});
    rp_body_desc fragment = {
        .kind = RP_BODY_FREE,
        .collider.half_size = HALF_SIZE,
        .mass = ROCK_DENSITY * 8 * HALF_SIZE.x * HALF_SIZE.y * HALF_SIZE.z,
        .friction = FRICTION,
        .bounce = BOUNCE,
        .parked = true,
    };
    for (int i = 0; i < CLIMB_MAX_DEBRIS; i++)
        debris->fragments[i].body = rp_body_add(debris->physics, &fragment);
}

void climb_debris_drop(climb_debris *debris, const rp_wall *wall, int hold, rp_vec3 origin)
{
    if (!debris->physics)
        build(debris, wall);
    climb_fragment *fragment = &debris->fragments[debris->dropped++ % CLIMB_MAX_DEBRIS];
    fragment->hold = hold;
    fragment->origin = origin;
    debris->seconds_to_settle = SETTLE_SECONDS;

    const rp_hold *broken = &wall->holds[hold];
    rp_random random = rp_random_seeded(hold, debris->dropped);
    float sideways = rp_random_range(&random, -1, 1);
    rp_body_set(debris->physics, fragment->body,
                &(rp_body_state){
                    .pose.position = rp_add_scaled(broken->base, broken->normal, 2 * HALF_SIZE.z),
                    .velocity = rp_add(rp_scale(broken->normal, POP_SPEED), rp_v3(sideways, 0, 0)),
                    .spin = rp_v3(7, 4 * sideways, -5 * sideways),
                });
}

void climb_debris_draw(climb_debris *debris, const climb_scenery *scenery, rp_scene *scene,
                       float seconds)
{
    if (debris->seconds_to_settle > 0)
        debris->seconds_due += seconds;
    while (debris->seconds_due >= RP_TICK) {
        rp_physics_step(debris->physics);
        debris->seconds_due -= RP_TICK;
        debris->seconds_to_settle -= RP_TICK;
    }
    for (int i = 0; i < rp_min_int(debris->dropped, CLIMB_MAX_DEBRIS); i++) {
        const climb_fragment *fragment = &debris->fragments[i];
        rp_body_state body = rp_body_get(debris->physics, fragment->body);
        /* A hold is drawn from its base, and a little ahead of the last step. */
        rp_vec3 base = rp_pose_apply(body.pose, rp_v3(0, 0, -HALF_SIZE.z));
        body.pose.position =
            rp_add(rp_add_scaled(base, body.velocity, debris->seconds_due), fragment->origin);
        climb_scenery_draw_broken_hold(scenery, scene, fragment->hold, body.pose);
    }
}

void climb_debris_close(climb_debris *debris)
{
    rp_physics_destroy(debris->physics);
}
