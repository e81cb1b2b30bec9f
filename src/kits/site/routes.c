/* Walking on a site: steps, and the way to a goal. */
#include "kits/site/grounds.h"

#include <string.h>

#define POINT .min = -RP_MAX_SITE_SIZE * 2, .max = RP_MAX_SITE_SIZE * 2, .unit = "m"

enum { TICKS_BETWEEN_LOOKS = 8 };
static const float AT_A_CORNER = 0.03f, NEAR_A_CORNER = 0.4f; /* m */
static const float SAME_GOAL = 0.3f, SAME_FAR_GOAL = 0.1f;    /* m; of the distance to it */

RP_SCHEMA(rp_route_schema, rp_route, NULL,
          {
              RP_FIELD(rp_route, goal, POINT),
              RP_FIELD(rp_route, end, POINT),
              RP_FIELD(rp_route, wait, .max = TICKS_BETWEEN_LOOKS),
              RP_LIST(rp_route, corner_count, corners, POINT),
          });

/* No site reaches further. */
static rp_vec3 on_the_map(rp_vec3 point)
{
    const float edge = 2 * RP_MAX_SITE_SIZE;
    return rp_v3(rp_clamp(point.x, -edge, edge), 0, rp_clamp(point.z, -edge, edge));
}

rp_vec3 rp_grounds_nearest(const rp_grounds *grounds, rp_vec3 point)
{
    return grounds->navmesh ? rp_navmesh_nearest(grounds->navmesh, point) : on_the_map(point);
}

rp_vec3 rp_grounds_slide(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to)
{
    return grounds->navmesh ? rp_navmesh_slide(grounds->navmesh, from, on_the_map(to))
                            : on_the_map(from);
}

bool rp_grounds_is_open(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to)
{
    return grounds->navmesh && rp_navmesh_is_open(grounds->navmesh, from, on_the_map(to));
}

rp_route rp_route_plan(const rp_grounds *grounds, rp_vec3 from, rp_vec3 goal)
{
    goal = on_the_map(goal);
    rp_route route = {goal, goal, TICKS_BETWEEN_LOOKS, 1, {goal}};
    if (!grounds->navmesh)
        route.end = route.corners[0] = on_the_map(from);
    else if (!rp_grounds_is_open(grounds, from, goal))
        route.corner_count = rp_navmesh_path(grounds->navmesh, from, goal, route.corners,
                                             RP_MAX_ROUTE_CORNERS, &route.end);
    return route;
}

static void pass_corner(rp_route *route)
{
    route->corner_count--;
    memmove(route->corners, route->corners + 1, route->corner_count * sizeof *route->corners);
}

static bool is_on_last_leg(const rp_route *route)
{
    return route->corner_count == 1 &&
           rp_flat_distance(route->corners[0], route->end) < AT_A_CORNER;
}

/* A way is kept while it holds: planning afresh could take either side of an obstacle in turn. */
static bool still_holds(rp_route *route, const rp_grounds *grounds, rp_vec3 from)
{
    if (route->corner_count <= 1 && !is_on_last_leg(route))
        return false;
    bool is_due = route->wait == 0;
    route->wait = is_due ? TICKS_BETWEEN_LOOKS : route->wait - 1;
    float to_corner = rp_flat_distance(from, route->corners[0]);
    if (route->corner_count > 1 && (is_due || to_corner < NEAR_A_CORNER) &&
        (to_corner < AT_A_CORNER || rp_grounds_is_open(grounds, from, route->corners[1]))) {
        pass_corner(route);
        return true;
    }
    return !is_due || rp_grounds_is_open(grounds, from, route->corners[0]);
}

rp_vec3 rp_route_follow(rp_route *route, const rp_grounds *grounds, rp_vec3 from, rp_vec3 goal)
{
    goal = on_the_map(goal);
    bool is_same_goal = rp_flat_distance(goal, route->goal) <
                        rp_max(SAME_GOAL, SAME_FAR_GOAL * rp_flat_distance(from, goal));
    if (!is_same_goal || !still_holds(route, grounds, from))
        *route = rp_route_plan(grounds, from, goal);
    bool goes_straight_there =
        is_on_last_leg(route) && rp_flat_distance(route->end, route->goal) < AT_A_CORNER;
    return goes_straight_there ? goal : route->corners[0];
}
