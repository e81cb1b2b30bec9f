#include "render/sight.h"

static rp_half_space half_space_at(rp_vec3 point, rp_vec3 inwards)
{
    return (rp_half_space){inwards, -rp_dot(inwards, point)};
}

static float depth_in(rp_half_space space, rp_vec3 point)
{
    return rp_dot(space.inwards, point) + space.offset;
}

rp_sight rp_sight_through(mat4s clip_from_world)
{
    vec4s planes[RP_FRUSTUM_PLANES];
    glms_frustum_planes(clip_from_world, planes);
    rp_sight sight = {0};
    for (int i = 0; i < RP_FRUSTUM_PLANES; i++)
        sight.frustum[i] = (rp_half_space){{planes[i].x, planes[i].y, planes[i].z}, planes[i].w};
    return sight;
}

/* How many of the four edges of the view run into a half-space that starts at the eye. */
static int edges_within(const rp_sight *sight, rp_vec3 inwards)
{
    static const int around[] = {GLM_LEFT, GLM_TOP, GLM_RIGHT, GLM_BOTTOM, GLM_LEFT};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        rp_vec3 edge =
            rp_cross(sight->frustum[around[i]].inwards, sight->frustum[around[i + 1]].inwards);
        count += rp_dot(edge, inwards) > 0;
    }
    return count;
}

/* False if the occluder is out of view, or turned away. */
static bool find_hideout(const rp_sight *sight, const rp_vec3 *corners, rp_vec3 eye,
                         rp_hideout *hideout)
{
    rp_vec3 away =
        rp_unit(rp_cross(rp_sub(corners[2], corners[0]), rp_sub(corners[1], corners[0])));
    *hideout = (rp_hideout){.sides = {half_space_at(corners[0], away)}, .side_count = 1};
    hideout->distance = -depth_in(hideout->sides[0], eye);
    for (int i = 0; i < 4; i++) {
        rp_vec3 inwards = rp_cross(rp_sub(corners[(i + 1) % 4], eye), rp_sub(corners[i], eye));
        int within = edges_within(sight, inwards);
        if (within == 0)
            return false;
        if (within < 4)
            hideout->sides[hideout->side_count++] = half_space_at(eye, inwards);
    }
    return hideout->distance > 0;
}

static bool hides_more(const rp_hideout *a, const rp_hideout *b)
{
    return a->side_count != b->side_count ? a->side_count < b->side_count
                                          : a->distance < b->distance;
}

void rp_sight_add_occluders(rp_sight *sight, const rp_scene *scene, rp_vec3 eye)
{
    for (int i = 0; i < scene->occluder_count; i++) {
        rp_hideout hideout;
        if (!find_hideout(sight, scene->occluders[i].corners, eye, &hideout))
            continue;
        for (int place = 0; place < sight->hideout_count; place++) {
            rp_hideout holder = sight->hideouts[place];
            if (hides_more(&hideout, &holder)) {
                sight->hideouts[place] = hideout;
                hideout = holder;
            }
        }
        if (sight->hideout_count < RP_MOST_HIDEOUTS)
            sight->hideouts[sight->hideout_count++] = hideout;
    }
}

static bool is_hidden_in(const rp_hideout *hideout, rp_extent bounds)
{
    for (int i = 0; i < hideout->side_count; i++) {
        rp_half_space side = hideout->sides[i];
        if (depth_in(side, bounds.middle) < rp_extent_reach(bounds, side.inwards))
            return false;
    }
    return true;
}

bool rp_sight_reaches(const rp_sight *sight, rp_extent bounds)
{
    for (int i = 0; i < RP_FRUSTUM_PLANES; i++) {
        rp_half_space side = sight->frustum[i];
        if (depth_in(side, bounds.middle) < -rp_extent_reach(bounds, side.inwards))
            return false;
    }
    for (int i = 0; i < sight->hideout_count; i++)
        if (is_hidden_in(&sight->hideouts[i], bounds))
            return false;
    return true;
}

bool rp_sight_reaches_sky(const rp_sight *sight)
{
    return sight->hideout_count == 0 || sight->hideouts[0].side_count > 1;
}
