#include "course.h"

#include "base/pack.h"
#include "support/test.h"

course course_open(void)
{
    course c = {.physics = rp_physics_create(&(rp_physics_desc){0})};
    add_block(&c, rp_v3(-200, -2, -200), rp_v3(200, 0, 200));
    place(&c, rp_v3(0, 0, 0));
    hold(&c, IDLE, 1);
    return c;
}

void course_close(course *c)
{
    rp_physics_destroy(c->physics);
}

void add_block(course *c, rp_vec3 low, rp_vec3 high)
{
    rp_body_add(c->physics, &(rp_body_desc){.collider.half_size = rp_scale(rp_sub(high, low), 0.5f),
                                            .pose.position = rp_lerp(low, high, 0.5f)});
}

void add_obstacle(course *c, float distance, float height, float depth)
{
    add_block(c, rp_v3(-5, 0, -distance - depth), rp_v3(5, height, -distance));
}

void add_slope(course *c, rp_vec3 foot, rp_vec3 uphill, float degrees)
{
    rp_quat tilt = rp_quat_axis(rp_cross(uphill, rp_v3(0, 1, 0)), degrees * RP_DEGREE);
    rp_vec3 centre = rp_add(foot, rp_rotate(tilt, rp_v3(0, -1, 0)));
    rp_body_add(c->physics,
                &(rp_body_desc){.collider.half_size = {40, 1, 40}, .pose = {centre, tilt}});
}

void place(course *c, rp_vec3 position)
{
    *c = (course){.physics = c->physics,
                  .walker = rp_walker_make(position, rp_v3(0, 0, 0), 0),
                  .highest = position.y};
}

static void pass_through_a_snapshot(rp_walker *walker)
{
    uint8_t packed[sizeof *walker];
    rp_bytes bytes = {packed, rp_pack(&rp_walker_schema, walker, packed)};
    rp_error error;
    if (!rp_unpack(&rp_walker_schema, &bytes, walker, &error))
        fail_msg("%s", error.message);
}

void hold(course *c, rp_walk_input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        rp_vec3 before = c->walker.position;
        rp_physics_step(c->physics);
        rp_walk_news news = rp_walker_step(&c->walker, c->physics, &input);
        pass_through_a_snapshot(&c->walker);
        c->jumps += news.jumped;
        c->catches += news.caught_ledge;
        c->landing_speed = rp_max(c->landing_speed, news.landing_speed);
        c->highest = rp_max(c->highest, c->walker.position.y);
        c->longest_move = rp_max(c->longest_move, rp_distance(before, c->walker.position));
    }
}

float hold_until(course *c, rp_walk_input input, rp_walk_phase phase)
{
    int ticks = 0;
    do {
        hold(c, input, 1);
        if (++ticks > 20 * RP_TICK_RATE)
            fail_msg("phase %d never came; it is in %d at %g, %g, %g", phase, c->walker.phase,
                     c->walker.position.x, c->walker.position.y, c->walker.position.z);
    } while (c->walker.phase != phase);
    return ticks * RP_TICK;
}

float speed_of(const course *c)
{
    return rp_length(rp_flat(c->walker.velocity));
}
