/* Where a point is on a course, and what is there. */
#include "course_parts.h"

enum { LONGEST_WALK = 4096, PEN_GUESSES = 16 };
static const float HEIGHT_WEIGHT = 2;   /* a metre up counts for this many sideways */
static const float SHOULDER = 1;        /* m over which a road's edge goes down to the ground */
static const float DEEPEST_SINK = 1.2f; /* m that a wheel's mount may be under its ground */
static const rp_vec3 UP = {0, 1, 0};

/* A spot, as the span of road that it is on. */
typedef struct place {
    int first, second;
    float share;
    float across;
    float beyond; /* m past an open end */
} place;

float racing_wrap(const racing_course *course, float along)
{
    if (!course->is_closed)
        return rp_clamp(along, 0, course->length);
    along -= course->length * floorf(along / course->length);
    return along > 0 && along < course->length ? along : 0;
}

float racing_ahead(const racing_course *course, float from, float to)
{
    float ahead = to - from;
    if (!course->is_closed || fabsf(ahead) < course->length / 2)
        return ahead;
    return ahead - course->length * roundf(ahead / course->length);
}

static int after(const racing_course *course, int index)
{
    return index + 1 < course->count ? index + 1 : 0;
}

static int last_span(const racing_course *course)
{
    return course->count - (course->is_closed ? 1 : 2);
}

static inline place place_of(const racing_course *course, racing_spot spot)
{
    bool is_within = spot.along >= 0 && spot.along < course->length;
    float at = (is_within ? spot.along : racing_wrap(course, spot.along)) / course->spacing;
    int first = rp_clamp_int((int)at, 0, last_span(course));
    return (place){first, after(course, first), at - first, .across = spot.across};
}

static racing_spot spot_of(const racing_course *course, place at)
{
    return (racing_spot){racing_wrap(course, (at.first + at.share) * course->spacing), at.across};
}

static float half_width_at(const racing_course *course, place at)
{
    return rp_mix(course->samples[at.first].half_width, course->samples[at.second].half_width,
                  at.share);
}

static inline racing_axes axes_at(const racing_course *course, place at)
{
    const racing_sample *a = &course->samples[at.first], *b = &course->samples[at.second];
    return (racing_axes){rp_unit(rp_lerp(a->forward, b->forward, at.share)),
                         rp_unit(rp_lerp(a->left, b->left, at.share)),
                         rp_mix(a->curvature, b->curvature, at.share)};
}

racing_axes racing_course_axes(const racing_course *course, float along)
{
    return axes_at(course, place_of(course, (racing_spot){along, 0}));
}

racing_sample racing_course_at(const racing_course *course, float along)
{
    place at = place_of(course, (racing_spot){along, 0});
    const racing_sample *a = &course->samples[at.first], *b = &course->samples[at.second];
    racing_sample sample = at.share < 0.5f ? *a : *b;
    sample.point = rp_lerp(a->point, b->point, at.share);
    racing_axes axes = axes_at(course, at);
    sample.forward = axes.forward;
    sample.left = axes.left;
    sample.up = rp_unit(rp_lerp(a->up, b->up, at.share));
    sample.curvature = axes.curvature;
    sample.bank = rp_mix(a->bank, b->bank, at.share);
    sample.half_width = half_width_at(course, at);
    sample.apron = rp_mix(a->apron, b->apron, at.share);
    return sample;
}

static float metres_past(const racing_finder *at, rp_vec3 point)
{
    return (point.x - at->x) * at->way_x + (point.z - at->z) * at->way_z;
}

static float metres_left(const racing_finder *at, rp_vec3 point)
{
    return (point.x - at->x) * at->way_z - (point.z - at->z) * at->way_x;
}

/* Undoes the blend of two samples' racing_surface, whose `way` is shorter than 1 in a bend. */
static float across_span(const racing_finder *a, const racing_finder *b, float share, rp_vec3 point)
{
    racing_finder at = {rp_mix(a->x, b->x, share), rp_mix(a->z, b->z, share),
                        rp_mix(a->way_x, b->way_x, share), rp_mix(a->way_z, b->way_z, share),
                        .tilt = 0};
    return metres_left(&at, point) / rp_max(at.way_x * at.way_x + at.way_z * at.way_z, 0.5f);
}

/* From span to span, until the point lies between the cross-sections at its two ends. */
static inline place walk(const racing_course *course, rp_vec3 point, int first)
{
    const racing_finder *finder = course->finder;
    int second = after(course, first), steps = 0;
    float past = metres_past(&finder[first], point), next = metres_past(&finder[second], point);
    for (; past < 0 && (first > 0 || course->is_closed) && steps < LONGEST_WALK; steps++) {
        second = first;
        first = (first > 0 ? first : course->count) - 1;
        next = past;
        past = metres_past(&finder[first], point);
    }
    for (; past >= 0 && next > 0 && (first < last_span(course) || course->is_closed) &&
           steps < LONGEST_WALK;
         steps++) {
        first = second;
        second = after(course, first);
        past = next;
        next = metres_past(&finder[second], point);
    }
    float share = past <= 0 ? 0 : next >= 0 ? 1 : past / (past - next);
    return (place){first, second, share, across_span(&finder[first], &finder[second], share, point),
                   .beyond = rp_max(rp_max(-past, next), 0)};
}

typedef struct nearest {
    int index;
    float distance;
} nearest;

/* To a sample's whole width, so that a wide road keeps its own edges. */
static float distance_to_road(const racing_course *course, int index, rp_vec3 point,
                              float height_weight)
{
    const racing_sample *sample = &course->samples[index];
    float across = metres_left(&course->finder[index], point);
    float on_road = rp_clamp(across, -sample->half_width, sample->half_width + sample->apron);
    float above = point.y - racing_surface(course, index, on_road).y;
    return rp_length(
        rp_v3(across - on_road, height_weight * above, metres_past(&course->finder[index], point)));
}

/* A sample that is not much further than the nearest, found in strides that grow with distance. */
static int guess_nearest(const racing_course *course, rp_vec3 point)
{
    nearest best = {0, INFINITY};
    for (int i = 0; i < course->count; i++) {
        float distance = rp_length(rp_flat(rp_sub(point, course->samples[i].point)));
        if (distance < best.distance)
            best = (nearest){i, distance};
        i += (int)rp_min(distance / 2 / course->spacing, course->count);
    }
    return best.index;
}

/* The first, of several that are as near. A good guess lets it skip most of the road. */
static nearest nearest_road(const racing_course *course, rp_vec3 point, float height_weight)
{
    int guess = guess_nearest(course, point);
    nearest best = {guess, distance_to_road(course, guess, point, height_weight)};
    for (int i = 0; i < course->count; i++) {
        const racing_sample *sample = &course->samples[i];
        float spare =
            rp_length(rp_flat(rp_sub(point, sample->point))) - RACING_WIDEST_SIDE - best.distance;
        if (spare > 0) { /* no sample within this much road can be nearer */
            i += (int)rp_min(spare / course->spacing, course->count);
            continue;
        }
        float distance = distance_to_road(course, i, point, height_weight);
        if (distance < best.distance || (distance == best.distance && i < best.index))
            best = (nearest){i, distance};
    }
    return best;
}

racing_spot racing_locate(const racing_course *course, rp_vec3 point)
{
    int index = nearest_road(course, point, HEIGHT_WEIGHT).index;
    return spot_of(course, walk(course, point, rp_min_int(index, last_span(course))));
}

float racing_gap_to_roads(const racing_course *course, rp_vec3 point)
{
    return nearest_road(course, point, 0).distance;
}

/* Across a pen, the nearest wall changes sides with no road between. */
static int facing_wall(const racing_course *course, rp_vec3 point)
{
    nearest best = {0, INFINITY};
    for (int guess = 0; guess < PEN_GUESSES; guess++) {
        int index = guess * course->count / PEN_GUESSES;
        float distance = rp_distance(point, course->samples[index].point);
        if (distance < best.distance)
            best = (nearest){index, distance};
    }
    return best.index;
}

racing_spot racing_follow(const racing_course *course, rp_vec3 point, racing_spot last)
{
    int first = racing_is_arena(course) ? facing_wall(course, point) : place_of(course, last).first;
    return spot_of(course, walk(course, point, first));
}

static inline float edge_room(const racing_course *course, place at)
{
    if (racing_is_arena(course))
        return at.across;
    float half_width = half_width_at(course, at);
    float apron =
        rp_mix(course->samples[at.first].apron, course->samples[at.second].apron, at.share);
    return rp_min(half_width + apron - at.across, half_width + at.across);
}

float racing_edge_room(const racing_course *course, racing_spot spot)
{
    return edge_room(course, place_of(course, spot));
}

static bool has_walls(const racing_course *course, place at)
{
    return course->samples[at.first].has_walls || course->samples[at.second].has_walls;
}

float racing_wall_room(const racing_course *course, racing_spot spot)
{
    if (racing_is_arena(course))
        return spot.across;
    place at = place_of(course, spot);
    float room = has_walls(course, at) ? edge_room(course, at) + RACING_WALL_GAP : RACING_NO_WALL;
    if (course->track->shape == RACING_SHAPE_STRIP)
        room = rp_min(room, rp_min(spot.along, course->length - spot.along));
    return room;
}

bool racing_is_in_pit(const racing_course *course, racing_spot spot)
{
    return course->has_pit && spot.along >= course->pit_from && spot.along <= course->pit_to &&
           spot.across > half_width_at(course, place_of(course, spot));
}

typedef struct ground {
    float height;
    rp_vec3 normal;
    rp_ground kind;
} ground;

/* Each square is two triangles, which share the diagonal from its first corner. */
static ground land_at(const racing_course *course, float x, float z)
{
    const racing_terrain *terrain = &course->terrain;
    if (terrain->columns == 0)
        return (ground){0, UP, course->track->verge};
    x = rp_clamp((x - terrain->x) / terrain->square, 0, terrain->columns - 1);
    z = rp_clamp((z - terrain->z) / terrain->square, 0, terrain->rows - 1);
    int column = rp_min_int((int)x, terrain->columns - 2),
        row = rp_min_int((int)z, terrain->rows - 2);
    int corner = row * terrain->columns + column;
    const float *near = terrain->heights + corner, *far = near + terrain->columns;
    x -= column;
    z -= row;
    float by_x = x > z ? near[1] - near[0] : far[1] - far[0];
    float by_z = x > z ? far[1] - near[1] : far[0] - near[0];
    return (ground){near[0] + by_x * x + by_z * z, rp_unit(rp_v3(-by_x, terrain->square, -by_z)),
                    course->track->verge};
}

float racing_ground_height(const racing_course *course, float x, float z)
{
    return land_at(course, x, z).height;
}

static inline ground road_at(const racing_course *course, place at)
{
    const racing_sample *a = &course->samples[at.first], *b = &course->samples[at.second];
    const racing_finder *finder = &course->finder[at.first];
    float first = racing_surface(course, at.first, at.across).y;
    float second = racing_surface(course, at.second, at.across).y;
    /* Away from the middle, a twist in the banking adds to the slope. */
    float run = course->spacing * rp_max(1 - a->curvature * at.across, 0.25f);
    float slope = (second - first) / run;
    float tilt = fabsf(at.across) > rp_mix(a->half_width, b->half_width, at.share)
                     ? 0
                     : rp_mix(finder->tilt, course->finder[at.second].tilt, at.share);
    float way_x = rp_mix(finder->way_x, course->finder[at.second].way_x, at.share);
    float way_z = rp_mix(finder->way_z, course->finder[at.second].way_z, at.share);
    return (ground){rp_mix(first, second, at.share),
                    rp_unit(rp_v3(tilt * way_z - slope * way_x, 1, -tilt * way_x - slope * way_z)),
                    course->track->ground};
}

/* The road, unless the point is off it or far under it. */
static inline ground ground_at(const racing_course *course, place at, rp_vec3 point)
{
    if (racing_is_arena(course))
        return (ground){0, UP, course->track->ground};
    float off = rp_max(-edge_room(course, at), at.beyond);
    if (off > SHOULDER)
        return land_at(course, point.x, point.z);
    ground road = road_at(course, at);
    if (road.height > point.y + DEEPEST_SINK)
        return land_at(course, point.x, point.z);
    if (off <= 0 || has_walls(course, at))
        return road;
    ground land = land_at(course, point.x, point.z);
    land.height = rp_mix(road.height, land.height, off / SHOULDER);
    return land;
}

rp_pose racing_course_pose(const racing_course *course, racing_spot spot)
{
    place at = place_of(course, spot);
    rp_vec3 point = rp_lerp(racing_surface(course, at.first, spot.across),
                            racing_surface(course, at.second, spot.across), at.share);
    ground under = ground_at(course, at, point);
    rp_vec3 forward = racing_course_at(course, spot.along).forward;
    forward = rp_add_scaled(forward, under.normal, -rp_dot(forward, under.normal));
    return (rp_pose){{point.x, under.height, point.z}, rp_quat_look(forward, under.normal)};
}

bool racing_find_footing(const racing_course *course, racing_spot near, rp_vec3 from, rp_vec3 to,
                         rp_footing *footing)
{
    rp_vec3 probe = rp_v3(to.x, from.y, to.z);
    place at =
        racing_is_arena(course) ? (place){0} : walk(course, probe, place_of(course, near).first);
    ground under = ground_at(course, at, probe);
    float depth = (under.height - to.y) * under.normal.y;
    float reach = rp_dot(rp_sub(from, to), under.normal);
    if (depth < 0 || reach <= 0 || depth > reach + DEEPEST_SINK)
        return false;
    *footing = (rp_footing){rp_max(1 - depth / reach, 0), under.normal, under.kind};
    return true;
}
