#include "rumpus/maths.h"

static const float NEARLY_OPPOSITE = -0.999999f; /* a cosine */

static float quat_dot(rp_quat a, rp_quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static rp_quat or_no_rotation(rp_quat rotation)
{
    return quat_dot(rotation, rotation) > 0 ? rotation : RP_NO_ROTATION;
}

static rp_vec3 any_perpendicular(rp_vec3 unit)
{
    return rp_unit(rp_cross(unit, fabsf(unit.y) < 0.9f ? rp_v3(0, 1, 0) : rp_v3(1, 0, 0)));
}

rp_vec3 rp_heading(float yaw)
{
    return rp_v3(-rp_sin(yaw), 0, -rp_cos(yaw));
}

float rp_yaw_of(rp_vec3 direction)
{
    return rp_atan2(-direction.x, -direction.z);
}

rp_quat rp_quat_axis(rp_vec3 unit_axis, float angle)
{
    rp_vec3 part = rp_scale(unit_axis, rp_sin(angle / 2));
    return (rp_quat){part.x, part.y, part.z, rp_cos(angle / 2)};
}

rp_quat rp_quat_yaw(float yaw)
{
    return rp_quat_axis(rp_v3(0, 1, 0), yaw);
}

rp_quat rp_quat_pitch(float angle)
{
    return rp_quat_axis(rp_v3(1, 0, 0), angle);
}

rp_quat rp_quat_roll(float angle)
{
    return rp_quat_axis(rp_v3(0, 0, 1), angle);
}

rp_quat rp_quat_between(rp_vec3 from_unit, rp_vec3 to_unit)
{
    float cosine = rp_dot(from_unit, to_unit);
    if (cosine < NEARLY_OPPOSITE)
        return rp_quat_axis(any_perpendicular(from_unit), RP_PI);
    rp_vec3 axis = rp_cross(from_unit, to_unit);
    return rp_quat_unit((rp_quat){axis.x, axis.y, axis.z, 1 + cosine});
}

rp_quat rp_quat_look(rp_vec3 forward, rp_vec3 up)
{
    forward = rp_unit(forward);
    rp_quat aim = rp_quat_between(rp_v3(0, 0, -1), forward);
    rp_vec3 aimed_up = rp_rotate(aim, rp_v3(0, 1, 0));
    float roll = rp_atan2(rp_dot(rp_cross(aimed_up, up), forward), rp_dot(aimed_up, up));
    return rp_quat_mul(rp_quat_axis(forward, roll), aim);
}

rp_quat rp_quat_mul(rp_quat second, rp_quat first)
{
    rp_quat a = or_no_rotation(second), b = or_no_rotation(first);
    return (rp_quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

rp_quat rp_quat_unit(rp_quat rotation)
{
    rp_quat q = or_no_rotation(rotation);
    float length = sqrtf(quat_dot(q, q));
    return (rp_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

rp_quat rp_quat_mix(rp_quat a, rp_quat b, float share)
{
    a = or_no_rotation(a);
    b = or_no_rotation(b);
    float of_a = 1 - share, of_b = quat_dot(a, b) < 0 ? -share : share;
    return rp_quat_unit((rp_quat){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b,
                                  a.z * of_a + b.z * of_b, a.w * of_a + b.w * of_b});
}
