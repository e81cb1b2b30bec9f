/* Road wheels are round, come in pairs, and all touch one plane that the rest is above. No spare
 * wheel or steering wheel does all that, whatever it is called. */
#include "survey.h"

#include <stdlib.h>

enum { MOST_DISCS = 96, MOST_TWINS = 32, MOST_AXES = 16 };
static const float ROUND = 0.85f,
                   ROUND_IF_NAMED = 0.68f;            /* a hexagon has 0.87, and a square 0.71 */
static const float SMALLEST = 0.015f, LARGEST = 0.3f; /* radii, in the model's size */
/* These are in radii. */
static const float WIDEST = 3.5f, ALIGNED = 0.25f, ON_GROUND = 0.2f, MOST_SUNK = 0.6f;
static const float TYRE = 0.8f;             /* what is smaller is a rim or a brake within one */
static const float LEAST_WHEELBASE = 0.25f; /* of the model's size */
static const float TRUE_AXIS = 0.99999f;    /* the cosine of a quarter of a degree */
static const float USUAL_UP_BONUS = 0.15f, LEAST_RAKE = 0.002f;
static const float LEVEL = 0.9986f, SAME_AXIS = 0.9998f; /* the cosines of 3 degrees, and of 1 */

typedef struct axle {
    racing_found_wheel wheels[2];
    rp_vec3 at; /* with x = 0 */
    float radius;
} axle;

/* What is seen along one axis, which `turn` makes x. */
typedef struct sighting {
    rp_quat turn;
    racing_found_wheel discs[MOST_DISCS];
    axle axles[MOST_DISCS / 2];
    int disc_count, axle_count;
    rp_vec3 up;
    bool is_raked;       /* its wheels differ in size */
    float ground, merit; /* along that; and 0 if there is no car */
} sighting;

static float apart(rp_vec3 a, rp_vec3 b)
{
    return rp_length(rp_v3(0, a.y - b.y, a.z - b.z));
}

static int by_radius(const void *a, const void *b)
{
    const racing_scrap *one = a, *other = b;
    return (one->radius < other->radius) - (one->radius > other->radius);
}

static bool is_disc(const racing_survey *survey, const racing_scrap *scrap)
{
    if (scrap->radius < SMALLEST || scrap->radius > LARGEST || scrap->roundness < ROUND_IF_NAMED ||
        scrap->box.high.x - scrap->box.low.x > WIDEST * scrap->radius)
        return false;
    racing_words words = racing_words_of_node(survey->assembly, scrap->node);
    return scrap->roundness >= ROUND || racing_words_say_wheel(&words);
}

/* They come largest first, so a rim finds its tyre, and a twin tyre widens the first. */
static void add_disc(sighting *seen, const racing_scrap *scrap, float middle)
{
    for (racing_found_wheel *disc = seen->discs; disc < seen->discs + seen->disc_count; disc++) {
        if ((disc->hub.x > middle) != (scrap->middle.x > middle) ||
            apart(disc->hub, scrap->middle) > ALIGNED * disc->radius)
            continue;
        if (scrap->radius > TYRE * disc->radius &&
            fabsf(scrap->middle.x - disc->hub.x) < disc->half_width + disc->radius) {
            float low = rp_min(disc->hub.x - disc->half_width, scrap->box.low.x);
            float high = rp_max(disc->hub.x + disc->half_width, scrap->box.high.x);
            disc->hub.x = (low + high) / 2;
            disc->half_width = (high - low) / 2;
        }
        return;
    }
    /* A square one stands on its side, not on its corner. */
    float radius = scrap->roundness < ROUND ? scrap->radius * scrap->roundness : scrap->radius;
    if (seen->disc_count < MOST_DISCS)
        seen->discs[seen->disc_count++] = (racing_found_wheel){
            scrap->middle, radius, (scrap->box.high.x - scrap->box.low.x) / 2, scrap->node};
}

static void pair_discs(sighting *seen, float middle)
{
    const racing_found_wheel *end = seen->discs + seen->disc_count;
    for (const racing_found_wheel *left = seen->discs; left < end; left++) {
        for (const racing_found_wheel *right = seen->discs; right < end && left->hub.x < middle;
             right++) {
            float radius = (left->radius + right->radius) / 2;
            if (right->hub.x < middle || apart(left->hub, right->hub) > ALIGNED * radius ||
                fabsf(left->radius - right->radius) > ALIGNED * radius ||
                seen->axle_count == RP_COUNT(seen->axles))
                continue;
            rp_vec3 at = rp_lerp(left->hub, right->hub, 0.5f);
            seen->axles[seen->axle_count++] = (axle){{*left, *right}, {0, at.y, at.z}, radius};
            break;
        }
    }
}

/* A tyre may be one island, or a node of many, such as blocks of tread. */
static void find_pairs(sighting *seen, const racing_survey *survey, racing_cut cut)
{
    rp_arena arena = {0};
    racing_scraps scraps = racing_scraps_build(survey, seen->turn, cut, &arena);
    qsort(scraps.items, scraps.count, sizeof *scraps.items, by_radius);
    for (const racing_scrap *scrap = scraps.items; scrap < scraps.items + scraps.count; scrap++)
        if (is_disc(survey, scrap))
            add_disc(seen, scrap, scraps.middle);
    pair_discs(seen, scraps.middle);
    rp_arena_free(&arena);
}

static float lowest_along(const racing_survey *survey, rp_vec3 up)
{
    const rp_mesh *mesh = &survey->model.mesh;
    float lowest = INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++)
        lowest = rp_min(lowest, rp_dot(mesh->vertices[i].position, up));
    return lowest;
}

/* The plane that touches two axles' wheels on one side of them. */
static void try_ground(sighting *seen, const racing_survey *survey, const axle *a, const axle *b)
{
    float wheelbase = rp_distance(a->at, b->at), merit = wheelbase * rp_min(a->radius, b->radius);
    if (wheelbase < rp_max(LEAST_WHEELBASE, a->radius + b->radius) ||
        merit * (1 + USUAL_UP_BONUS) <= seen->merit)
        return;
    rp_vec3 along = rp_unit(rp_sub(b->at, a->at));
    float slope = (b->radius - a->radius) / wheelbase;
    rp_vec3 up = rp_add_scaled(rp_scale(along, slope), rp_cross(along, rp_v3(1, 0, 0)),
                               sqrtf(1 - slope * slope));
    rp_vec3 in_file = rp_rotate(rp_quat_inverse(seen->turn), up);
    float ground = rp_dot(a->at, up) - a->radius;
    float sunk = rp_max(ground - lowest_along(survey, in_file), 0) / rp_max(a->radius, b->radius);
    merit *= (1 - sunk / MOST_SUNK) * (1 + USUAL_UP_BONUS * rp_dot(in_file, survey->assembly->up));
    if (merit > seen->merit) {
        seen->merit = merit;
        seen->is_raked = fabsf(slope) > LEAST_RAKE;
        seen->up = up;
        seen->ground = ground;
    }
}

static void look_along(sighting *best, const racing_survey *survey, rp_vec3 axis)
{
    static const racing_cut CUTS[] = {RACING_CUT_ISLANDS, RACING_CUT_NODES};
    for (int i = 0; i < RP_COUNT(CUTS); i++) {
        sighting seen = {.turn = rp_quat_between(axis, rp_v3(1, 0, 0))};
        find_pairs(&seen, survey, CUTS[i]);
        for (int a = 0; a < seen.axle_count; a++)
            for (int b = 0; b < seen.axle_count; b++)
                try_ground(&seen, survey, &seen.axles[a], &seen.axles[b]);
        /* A node has its calliper and such, so it must be clearly the better. */
        bool is_better = seen.merit > best->merit * (CUTS[i] == RACING_CUT_NODES ? 1.2f : 1);
        if (is_better || (best->merit == 0 && seen.axle_count > best->axle_count))
            *best = seen;
    }
}

static int by_area(const void *a, const void *b)
{
    const racing_scrap *one = a, *other = b;
    return (one->area < other->area) - (one->area > other->area);
}

/* For a car that stands askew in its file: its axles run between islands that are alike. */
static void look_between_twins(sighting *best, const racing_survey *survey)
{
    const float alike = 0.98f;
    rp_arena arena = {0};
    racing_scraps scraps =
        racing_scraps_build(survey, RP_NO_ROTATION, RACING_CUT_WHOLE_ISLANDS, &arena);
    qsort(scraps.items, scraps.count, sizeof *scraps.items, by_area);
    rp_vec3 axes[MOST_AXES];
    int count = 0, twins = rp_min_int(scraps.count, MOST_TWINS);
    for (int a = 0; a < twins; a++) {
        for (int b = a + 1; b < twins && scraps.items[b].area > alike * scraps.items[a].area; b++) {
            rp_vec3 axis = rp_unit(rp_sub(scraps.items[b].centroid, scraps.items[a].centroid));
            bool is_new = count < MOST_AXES && rp_length(axis) > 0.5f;
            for (int i = 0; i < count; i++)
                is_new &= fabsf(rp_dot(axis, axes[i])) < SAME_AXIS;
            if (is_new)
                look_along(best, survey, axes[count++] = axis);
        }
    }
    rp_arena_free(&arena);
}

/* One that is only a little askew is found along an axis of its file, but must not stay so. */
static void true_up(sighting *best, const racing_survey *survey)
{
    const racing_found_wheel *pair = best->axles[0].wheels;
    rp_vec3 axis = rp_unit(rp_sub(pair[1].hub, pair[0].hub));
    sighting truer = {0};
    if (axis.x < TRUE_AXIS)
        look_along(&truer, survey, rp_rotate(rp_quat_inverse(best->turn), axis));
    if (truer.merit > 0)
        *best = truer;
}

/* Wheels of different sizes tilt the plane a little, though the body was drawn level. */
static rp_vec3 levelled(rp_vec3 up)
{
    if (fabsf(up.y) > LEVEL)
        return rp_v3(0, copysignf(1, up.y), 0);
    return fabsf(up.z) > LEVEL ? rp_v3(0, 0, copysignf(1, up.z)) : up;
}

/* Axles are in pairs of wheels. */
static int by_place(const void *a, const void *b)
{
    const racing_found_wheel *one = a, *other = b;
    return (one->hub.z > other->hub.z) - (one->hub.z < other->hub.z);
}

static void keep_road_wheels(racing_survey *survey, const sighting *seen)
{
    rp_vec3 up = seen->is_raked ? levelled(seen->up) : seen->up;
    rp_quat upright = rp_quat_pitch(-rp_atan2(up.z, up.y));
    survey->turn = rp_quat_mul(upright, seen->turn);
    for (const axle *own = seen->axles; own < seen->axles + seen->axle_count; own++) {
        bool is_road_wheel =
            fabsf(rp_dot(own->at, seen->up) - own->radius - seen->ground) < ON_GROUND * own->radius;
        for (int i = 0; i < survey->wheel_count; i++) /* larger ones came first */
            is_road_wheel &= apart(rp_rotate(upright, own->at), survey->wheels[i].hub) >
                                 survey->wheels[i].radius &&
                             own->radius > survey->wheels[i].radius / 3;
        for (int side = 0; side < 2 && is_road_wheel && survey->wheel_count < RACING_MOST_WHEELS;
             side++) {
            racing_found_wheel *wheel = &survey->wheels[survey->wheel_count++];
            *wheel = own->wheels[side];
            wheel->hub = rp_rotate(upright, wheel->hub);
        }
    }
    qsort(survey->wheels, survey->wheel_count / 2, 2 * sizeof *survey->wheels, by_place);
}

static int named_wheels(const rp_assembly *assembly)
{
    int count = 0;
    for (int i = 0; i < assembly->part_count; i++) {
        racing_words words = racing_words_of_node(assembly, assembly->parts[i].node);
        bool is_new = i == 0 || assembly->parts[i].node != assembly->parts[i - 1].node;
        count += is_new && racing_words_say_wheel(&words);
    }
    return count;
}

bool racing_find_axles(racing_survey *survey, rp_error *error)
{
    static const rp_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    sighting best = {0};
    for (int i = 0; i < RP_COUNT(AXES); i++)
        look_along(&best, survey, AXES[i]);
    if (best.merit == 0)
        look_between_twins(&best, survey);
    if (best.merit > 0)
        true_up(&best, survey);
    if (best.merit > 0)
        keep_road_wheels(survey, &best);
    if (survey->wheel_count >= 4)
        return true;
    int named = named_wheels(survey->assembly);
    if (named == 0)
        return rp_fail(error,
                       "no wheels were found. A car needs four, each a separate part or island");
    return rp_fail(
        error,
        "%d %s named as a wheel, but a car needs two pairs that are round and stand on the ground",
        named, named == 1 ? "part is" : "parts are");
}
