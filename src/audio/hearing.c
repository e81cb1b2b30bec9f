#include "audio/hearing.h"

static const rp_vec3 UP = {0, 1, 0};
static const float OFF_SURFACE = 0.4f; /* metres: what a sound lies on is not in its way */
static const float TREBLE_FROM_BEHIND = 0.4f;
static const float TREBLE_HALVES_AT = 60; /* metres of air */

enum { ROOM_RAYS = 32 };
static const float LARGEST_ROOM = 30; /* metres to a wall */
static const float FULLEST_ECHO = 0.8f, SHORTEST_ECHO = 0.25f, ECHO_SECONDS_PER_METRE = 0.12f;

static rp_vec3 way_to(const rp_listener *listener, rp_spot spot)
{
    return rp_sub(rp_add(spot.position, spot.origin), listener->eye);
}

float rp_distance_to(const rp_listener *listener, rp_spot spot)
{
    return rp_length(way_to(listener, spot));
}

const rp_listener *rp_nearest_listener(const rp_audience *audience, rp_spot spot)
{
    const rp_listener *nearest = audience->listeners;
    for (int i = 1; i < audience->count; i++)
        if (rp_distance_to(&audience->listeners[i], spot) < rp_distance_to(nearest, spot))
            nearest = &audience->listeners[i];
    return nearest;
}

/* The listener is brought into the sound's own copy of the world. */
bool rp_is_behind_wall(const rp_audience *audience, const rp_listener *listener, rp_spot spot)
{
    rp_vec3 way = way_to(listener, spot);
    rp_hit hit;
    return audience->physics && rp_length(way) > OFF_SURFACE &&
           rp_physics_ray(audience->physics, rp_sub(listener->eye, spot.origin),
                          rp_add_scaled(spot.position, rp_unit(way), -OFF_SURFACE), &hit);
}

static float treble_from(rp_vec3 direction)
{
    return rp_mix(1, TREBLE_FROM_BEHIND, rp_max(direction.z, 0));
}

rp_placing rp_place_spot(const rp_listener *listener, rp_spot spot, float through)
{
    rp_quat facing = rp_quat_look(rp_sub(listener->target, listener->eye), UP);
    rp_vec3 way = rp_rotate(rp_quat_inverse(facing), way_to(listener, spot));
    float distance = rp_length(way);
    /* A wall takes its share from the treble, and half as many decibels from the rest. */
    float wall = sqrtf(through), air = TREBLE_HALVES_AT / (TREBLE_HALVES_AT + distance);
    return (rp_placing){
        .direction = rp_unit(way),
        .gain = wall * RP_FULL_VOLUME_WITHIN / rp_max(distance, RP_FULL_VOLUME_WITHIN),
        .treble = wall * air * treble_from(rp_unit(way)),
    };
}

rp_placing rp_place_bearing(float bearing)
{
    rp_vec3 direction = rp_heading(-bearing);
    return (rp_placing){direction, .gain = 1, .treble = treble_from(direction)};
}

float rp_bearing_of(const rp_listener *listener, rp_spot spot)
{
    return rp_wrap_angle(rp_yaw_of(rp_sub(listener->target, listener->eye)) -
                         rp_yaw_of(way_to(listener, spot)));
}

/* The rays spiral evenly over a sphere. Flat ground alone stops nearly half of them, and gives no
 * echo worth hearing: hence the cube. */
rp_echo rp_measure_echo(const rp_physics *physics, rp_vec3 point)
{
    const float golden_angle = 2.39996f;
    float enclosed = 0, metres = 0;
    for (int i = 0; physics && i < ROOM_RAYS; i++) {
        float height = 1 - (2 * i + 1.0f) / ROOM_RAYS;
        rp_vec3 way = rp_scale(rp_heading(i * golden_angle), sqrtf(1 - height * height));
        way.y = height;
        rp_hit hit;
        if (rp_physics_ray(physics, point, rp_add_scaled(point, way, LARGEST_ROOM), &hit)) {
            enclosed += 1.0f / ROOM_RAYS;
            metres += hit.share * LARGEST_ROOM / ROOM_RAYS;
        }
    }
    return (rp_echo){FULLEST_ECHO * enclosed * enclosed * enclosed,
                     SHORTEST_ECHO + ECHO_SECONDS_PER_METRE * metres};
}
