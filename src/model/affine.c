#include "model/affine.h"

rp_affine rp_affine_make(rp_pose pose, rp_vec3 scale)
{
    rp_quat turn = rp_quat_unit(pose.rotation);
    return (rp_affine){rp_rotate(turn, rp_v3(scale.x, 0, 0)), rp_rotate(turn, rp_v3(0, scale.y, 0)),
                       rp_rotate(turn, rp_v3(0, 0, scale.z)), pose.position};
}

rp_vec3 rp_affine_vector(rp_affine affine, rp_vec3 vector)
{
    return rp_add_scaled(rp_add_scaled(rp_scale(affine.x, vector.x), affine.y, vector.y), affine.z,
                         vector.z);
}

rp_vec3 rp_affine_point(rp_affine affine, rp_vec3 point)
{
    return rp_add(affine.origin, rp_affine_vector(affine, point));
}

rp_affine rp_affine_mul(rp_affine second, rp_affine first)
{
    return (rp_affine){rp_affine_vector(second, first.x), rp_affine_vector(second, first.y),
                       rp_affine_vector(second, first.z), rp_affine_point(second, first.origin)};
}

rp_affine rp_affine_add_scaled(rp_affine sum, rp_affine more, float factor)
{
    return (rp_affine){rp_add_scaled(sum.x, more.x, factor), rp_add_scaled(sum.y, more.y, factor),
                       rp_add_scaled(sum.z, more.z, factor),
                       rp_add_scaled(sum.origin, more.origin, factor)};
}

float rp_affine_volume(rp_affine affine)
{
    return rp_dot(affine.x, rp_cross(affine.y, affine.z));
}

/* The inverse's transpose. */
static rp_affine for_normals(rp_affine affine)
{
    float volume = rp_affine_volume(affine);
    if (!isnormal(volume))
        return RP_NO_AFFINE;
    return (rp_affine){.x = rp_scale(rp_cross(affine.y, affine.z), 1 / volume),
                       .y = rp_scale(rp_cross(affine.z, affine.x), 1 / volume),
                       .z = rp_scale(rp_cross(affine.x, affine.y), 1 / volume)};
}

rp_affine rp_affine_inverse(rp_affine affine)
{
    rp_affine rows = for_normals(affine);
    rp_affine inverse = {.x = {rows.x.x, rows.y.x, rows.z.x},
                         .y = {rows.x.y, rows.y.y, rows.z.y},
                         .z = {rows.x.z, rows.y.z, rows.z.z}};
    inverse.origin = rp_scale(rp_affine_vector(inverse, affine.origin), -1);
    return inverse;
}

rp_vec3 rp_affine_normal(rp_affine affine, rp_vec3 normal)
{
    return rp_unit(rp_affine_vector(for_normals(affine), normal));
}

rp_quat rp_affine_rotation(rp_affine affine)
{
    return rp_quat_look(rp_scale(rp_unit(affine.z), -1), rp_unit(affine.y));
}
