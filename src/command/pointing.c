/* From a place on the screen to the world. */
#include "rumpus/command.h"

rp_vec3 rp_pane_ground(const rp_pane *pane, rp_vec2 at, float farthest)
{
    rp_vec3 eye = pane->camera.eye, ray = rp_camera_ray(pane->camera, pane->area, at);
    float level = rp_length(rp_flat(ray));
    bool meets_ground = ray.y < 0 && eye.y * level < -ray.y * farthest;
    rp_vec3 way =
        meets_ground ? rp_scale(ray, -eye.y / ray.y) : rp_scale(rp_unit(rp_flat(ray)), farthest);
    return rp_flat(rp_add(eye, way));
}
