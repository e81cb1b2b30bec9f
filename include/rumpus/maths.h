/* Vectors, rotations and functions that give the same bits with every compiler.
 *
 * Units are metres, seconds and radians. +y is up. A yaw of 0 faces -z with +x to the right, and a
 * positive yaw turns left. Rules may use sqrtf, fabsf, floorf, ceilf and roundf, which are exact,
 * but no other function of <math.h>. */
#ifndef RUMPUS_MATHS_H
#define RUMPUS_MATHS_H

#include <math.h>
#include <stdint.h>

#define RP_PI 3.14159265358979323846f
#define RP_DEGREE (RP_PI / 180.0f)

typedef struct rp_vec2 {
    float x, y;
} rp_vec2;
typedef struct rp_vec3 {
    float x, y, z;
} rp_vec3;

/* A rotation. All zeros counts as no rotation, so that descs can leave it out. */
typedef struct rp_quat {
    float x, y, z, w;
} rp_quat;
#define RP_NO_ROTATION ((rp_quat){0, 0, 0, 1})

typedef struct rp_pose {
    rp_vec3 position;
    rp_quat rotation;
} rp_pose;

/* Linear light: 1 is white paint, and lamps may be brighter. */
typedef struct rp_color {
    float r, g, b;
} rp_color;

/* Numbers */

float rp_sin(float angle);
float rp_cos(float angle);
float rp_tan(float angle);
float rp_atan2(float y, float x);
float rp_acos(float cosine); /* clamps to -1..1 first */
float rp_exp(float power);
float rp_ln(float positive);
float rp_pow(float base, float power); /* 0 for a base of 0 or less */
float rp_wrap_angle(float angle);      /* into -pi..pi */

static inline float rp_min(float a, float b)
{
    return a < b ? a : b;
}
static inline float rp_max(float a, float b)
{
    return a > b ? a : b;
}
static inline float rp_clamp(float value, float low, float high)
{
    return rp_min(rp_max(value, low), high);
}
static inline int rp_min_int(int a, int b)
{
    return a < b ? a : b;
}
static inline int rp_max_int(int a, int b)
{
    return a > b ? a : b;
}
static inline int rp_clamp_int(int value, int low, int high)
{
    return rp_min_int(rp_max_int(value, low), high);
}
static inline float rp_mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

/* 0 at `from`, 1 at `to`, eased at both ends and level beyond them. */
static inline float rp_smoothstep(float from, float to, float value)
{
    float share = rp_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* Moves value towards target by at most step. */
static inline float rp_approach(float value, float target, float step)
{
    return value + rp_clamp(target - value, -step, step);
}

/* The share of a gap that closes in `seconds` when easing at `rate` per second. */
static inline float rp_ease(float rate, float seconds)
{
    return 1 - rp_exp(-rate * seconds);
}

/* Vectors */

static inline rp_vec3 rp_v3(float x, float y, float z)
{
    return (rp_vec3){x, y, z};
}
static inline rp_vec3 rp_add(rp_vec3 a, rp_vec3 b)
{
    return rp_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline rp_vec3 rp_sub(rp_vec3 a, rp_vec3 b)
{
    return rp_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline rp_vec3 rp_scale(rp_vec3 v, float factor)
{
    return rp_v3(v.x * factor, v.y * factor, v.z * factor);
}
static inline rp_vec3 rp_add_scaled(rp_vec3 a, rp_vec3 b, float factor)
{
    return rp_add(a, rp_scale(b, factor));
}
static inline rp_vec3 rp_lerp(rp_vec3 a, rp_vec3 b, float share)
{
    return rp_add_scaled(a, rp_sub(b, a), share);
}
static inline float rp_dot(rp_vec3 a, rp_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline rp_vec3 rp_cross(rp_vec3 a, rp_vec3 b)
{
    return rp_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float rp_length(rp_vec3 v)
{
    return sqrtf(rp_dot(v, v));
}
static inline float rp_distance(rp_vec3 a, rp_vec3 b)
{
    return rp_length(rp_sub(a, b));
}
static inline float rp_length2d(rp_vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}
static inline float rp_distance2d(rp_vec2 a, rp_vec2 b)
{
    return rp_length2d((rp_vec2){a.x - b.x, a.y - b.y});
}

/* v without its height. */
static inline rp_vec3 rp_flat(rp_vec3 v)
{
    return rp_v3(v.x, 0, v.z);
}

/* Over the ground, whatever their heights. */
static inline float rp_flat_distance(rp_vec3 a, rp_vec3 b)
{
    return rp_length(rp_flat(rp_sub(a, b)));
}

/* A place on a map, at a height of 0. The map's y is the world's z. */
static inline rp_vec3 rp_on_ground(rp_vec2 place)
{
    return rp_v3(place.x, 0, place.y);
}

static inline rp_vec3 rp_raised(rp_vec3 point, float metres)
{
    return rp_v3(point.x, point.y + metres, point.z);
}

/* v, shortened if it is longer than that. */
static inline rp_vec3 rp_at_most(rp_vec3 v, float length)
{
    float now = rp_length(v);
    return now > length ? rp_scale(v, length / now) : v;
}

/* The part of v that is square to a unit vector. */
static inline rp_vec3 rp_square_to(rp_vec3 v, rp_vec3 unit)
{
    return rp_add_scaled(v, unit, -rp_dot(v, unit));
}

/* The unit vector along v; zero stays zero. */
static inline rp_vec3 rp_unit(rp_vec3 v)
{
    float length = rp_length(v);
    return length > 1e-9f ? rp_scale(v, 1 / length) : rp_v3(0, 0, 0);
}

rp_vec3 rp_heading(float yaw);      /* the level unit vector that yaw faces */
float rp_yaw_of(rp_vec3 direction); /* the reverse */

/* Rotations */

rp_quat rp_quat_axis(rp_vec3 unit_axis, float angle);
rp_quat rp_quat_yaw(float yaw);
rp_quat rp_quat_pitch(float angle); /* about x: a positive one lifts the nose */
rp_quat rp_quat_roll(float angle);  /* about z: a positive one leans to the left */
rp_quat rp_quat_between(rp_vec3 from_unit, rp_vec3 to_unit); /* the shortest turn */
rp_quat rp_quat_look(rp_vec3 forward, rp_vec3 up);           /* turns -z to forward, +y near up */
rp_quat rp_quat_mul(rp_quat second, rp_quat first);
rp_quat rp_quat_unit(rp_quat rotation);
rp_quat rp_quat_mix(rp_quat a, rp_quat b, float share); /* the short way round */

static inline rp_quat rp_quat_inverse(rp_quat rotation)
{
    return (rp_quat){-rotation.x, -rotation.y, -rotation.z, rotation.w};
}
static inline rp_vec3 rp_rotate(rp_quat rotation, rp_vec3 v)
{
    rp_vec3 axis = rp_v3(rotation.x, rotation.y, rotation.z);
    rp_vec3 swing = rp_scale(rp_cross(axis, v), 2);
    return rp_add(rp_add_scaled(v, swing, rotation.w), rp_cross(axis, swing));
}
static inline rp_vec3 rp_pose_apply(rp_pose pose, rp_vec3 local)
{
    return rp_add(pose.position, rp_rotate(pose.rotation, local));
}

/* Colours */

rp_color rp_hex(uint32_t srgb);     /* from 0xrrggbb */
uint32_t rp_hex_of(rp_color color); /* the reverse, clamped */

static inline rp_color rp_color_mix(rp_color a, rp_color b, float share)
{
    return (rp_color){rp_mix(a.r, b.r, share), rp_mix(a.g, b.g, share), rp_mix(a.b, b.b, share)};
}
static inline rp_color rp_color_scale(rp_color c, float factor)
{
    return (rp_color){c.r * factor, c.g * factor, c.b * factor};
}

#endif
