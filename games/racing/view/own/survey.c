#include "survey.h"

#include <stdlib.h>

/* In a wheel's radii. */
static const float WITHIN = 1.06f, OUTBOARD = 0.6f, INBOARD = 0.5f, OFF_CENTRE = 0.2f;
static const float LEAST_CALLIPER = 0.15f, FLOOR_THICKNESS = 0.15f;
static const float MOST_STEER = 40 * RP_DEGREE, STEER_STEP = 0.5f * RP_DEGREE;

/* Moves it, and then turns it. */
static void move_model(racing_survey *survey, rp_vec3 by, rp_quat turn)
{
    rp_mesh *mesh = &survey->model.mesh;
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        vertex->position = rp_rotate(turn, rp_add(vertex->position, by));
        vertex->normal = rp_rotate(turn, vertex->normal);
    }
}

static void make_unit_sized(racing_survey *survey)
{
    rp_mesh *mesh = &survey->model.mesh;
    racing_bounds box = RACING_NO_BOUNDS;
    for (int i = 0; i < mesh->vertex_count; i++)
        racing_bounds_add(&box, mesh->vertices[i].position);
    rp_vec3 size = rp_sub(box.high, box.low), middle = rp_lerp(box.low, box.high, 0.5f);
    survey->unit = rp_max(rp_max(size.x, size.y), rp_max(size.z, 1e-20f));
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position =
            rp_scale(rp_sub(mesh->vertices[i].position, middle), 1 / survey->unit);
}

static float off_axle(const racing_found_wheel *wheel, rp_vec3 at)
{
    return rp_length(rp_v3(0, at.y - wheel->hub.y, at.z - wheel->hub.z));
}

static bool is_within(const racing_found_wheel *wheel, const racing_scrap *scrap, float outwards)
{
    float out = outwards * (scrap->middle.x - wheel->hub.x), off = off_axle(wheel, scrap->middle);
    if (out > wheel->half_width + OUTBOARD * wheel->radius ||
        out < -wheel->half_width - INBOARD * wheel->radius)
        return false;
    if (scrap->node == wheel->node && off < 0.02f * wheel->radius &&
        scrap->radius < 1.5f * wheel->radius)
        return true; /* the tyre, even if it is square */
    for (int i = 0; i < RACING_GAUGES; i++) {
        float angle = RP_PI * i / RACING_GAUGES;
        float hub = wheel->hub.y * rp_cos(angle) + wheel->hub.z * rp_sin(angle);
        if (rp_max(scrap->most[i] - hub, hub - scrap->least[i]) > WITHIN * wheel->radius)
            return false;
    }
    return true;
}

/* Spokes and nuts go round in sets, a valve is tiny, and whatever is on the wheel's face must turn.
 */
static bool is_calliper(const racing_survey *survey, const racing_scraps *scraps,
                        const racing_role *roles, int index)
{
    static const char *const NAMES[] = {"calip",   "callip",     "bremssattel",
                                        "knuckle", "suspension", NULL};
    const racing_scrap *scrap = &scraps->items[index];
    const racing_found_wheel *wheel = &survey->wheels[roles[index].wheel];
    racing_words words = racing_words_of_node(survey->assembly, scrap->node);
    if (scrap->node != wheel->node && racing_words_have(&words, NAMES))
        return true;
    float outermost =
        roles[index].wheel % 2 ? scrap->box.high.x - wheel->hub.x : wheel->hub.x - scrap->box.low.x;
    if (off_axle(wheel, scrap->middle) < OFF_CENTRE * wheel->radius ||
        scrap->radius < LEAST_CALLIPER * wheel->radius || outermost > 0.7f * wheel->half_width ||
        (scrap->node == wheel->node && racing_words_say_wheel(&words)))
        return false;
    for (int i = 0; i < scraps->count; i++)
        if (i != index && roles[i].wheel == roles[index].wheel &&
            fabsf(scraps->items[i].area - scrap->area) < 0.1f * scrap->area)
            return false;
    return true;
}

static void share_out(racing_survey *survey, rp_arena *arena)
{
    rp_arena work = {0};
    racing_scraps scraps = racing_scraps_build(survey, RP_NO_ROTATION, RACING_CUT_ISLANDS, &work);
    racing_role *roles = rp_arena_alloc(&work, scraps.count + 1, sizeof *roles);
    for (int i = 0; i < scraps.count; i++) {
        roles[i].wheel = RACING_OF_BODY;
        for (int k = 0; k < survey->wheel_count; k++)
            if (is_within(&survey->wheels[k], &scraps.items[i], k % 2 ? 1 : -1))
                roles[i].wheel = (int8_t)k;
    }
    for (int i = 0; i < scraps.count; i++)
        roles[i].is_fixed = roles[i].wheel >= 0 && is_calliper(survey, &scraps, roles, i);

    const racing_found_wheel *wheel = survey->wheels;
    float floor = wheel->hub.y - (1 - FLOOR_THICKNESS) * wheel->radius;
    int triangles = survey->model.mesh.index_count / 3;
    survey->roles = rp_arena_alloc(arena, triangles, sizeof *survey->roles);
    survey->body = RACING_NO_BOUNDS;
    for (int i = 0; i < triangles; i++) {
        racing_role *role = &survey->roles[i];
        *role = scraps.of_triangle[i] == RACING_NO_SCRAP ? (racing_role){RACING_OF_BODY, false}
                                                         : roles[scraps.of_triangle[i]];
        float top = rp_max(
            racing_corner_of(survey, 3 * i).y,
            rp_max(racing_corner_of(survey, 3 * i + 1).y, racing_corner_of(survey, 3 * i + 2).y));
        if (role->wheel == RACING_OF_BODY && top < floor)
            role->wheel = RACING_OF_FLOOR;
        for (int k = 0; k < 3 && role->wheel == RACING_OF_BODY; k++)
            racing_bounds_add(&survey->body, racing_corner_of(survey, 3 * i + k));
    }
    rp_arena_free(&work);
}

/* Of what spins, with the wheel turned by that yaw. */
static racing_bounds bounds_of_wheel(const rp_vec3 *points, int count, float yaw)
{
    racing_bounds box = RACING_NO_BOUNDS;
    rp_quat turn = rp_quat_yaw(yaw);
    for (int i = 0; i < count; i++)
        racing_bounds_add(&box, rp_rotate(turn, points[i]));
    return box;
}

/* A model may be posed with its wheels steered. One is straight when it is at its narrowest. */
static void straighten(racing_survey *survey, int index)
{
    racing_found_wheel *wheel = &survey->wheels[index];
    rp_mesh *mesh = &survey->model.mesh;
    bool *is_its = rp_alloc(mesh->vertex_count, sizeof *is_its);
    rp_vec3 *rim = rp_alloc(mesh->vertex_count, sizeof *rim);
    int count = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        racing_role role = survey->roles[i / 3];
        rp_vec3 at = racing_corner_of(survey, i);
        if (role.wheel == index && !role.is_fixed && !is_its[mesh->indices[i]] &&
            off_axle(wheel, at) > wheel->radius / 2)
            rim[count++] = rp_sub(at, wheel->hub);
        is_its[mesh->indices[i]] |= role.wheel == index;
    }
    float best = 0, narrowest = INFINITY;
    for (int step = 0; step * STEER_STEP < 2 * MOST_STEER && count > 0; step++) {
        int steps = (step + 1) / 2;
        float yaw = (step % 2 ? steps : -steps) * STEER_STEP;
        racing_bounds box = bounds_of_wheel(rim, count, yaw);
        if (box.high.x - box.low.x < narrowest - 1e-3f * wheel->radius) {
            narrowest = box.high.x - box.low.x;
            best = yaw;
        }
    }
    if (best != 0) {
        racing_bounds box = bounds_of_wheel(rim, count, best);
        wheel->half_width = narrowest / 2;
        wheel->radius = rp_max(box.high.y - box.low.y, box.high.z - box.low.z) / 2;
    }
    for (int i = 0; i < mesh->vertex_count && best != 0; i++) {
        if (!is_its[i])
            continue;
        rp_vertex *vertex = &mesh->vertices[i];
        vertex->position =
            rp_add(wheel->hub, rp_rotate(rp_quat_yaw(best), rp_sub(vertex->position, wheel->hub)));
        vertex->normal = rp_rotate(rp_quat_yaw(best), vertex->normal);
    }
    free(rim);
    free(is_its);
}

static void put_on_origin(racing_survey *survey)
{
    racing_found_wheel *wheels = survey->wheels;
    rp_vec3 by = {-(wheels[0].hub.x + wheels[1].hub.x) / 2, 0,
                  -(survey->body.low.z + survey->body.high.z) / 2};
    for (int i = 0; i < survey->wheel_count; i++)
        by.y += (wheels[i].radius - wheels[i].hub.y) / survey->wheel_count;
    move_model(survey, by, RP_NO_ROTATION);
    for (int i = 0; i < survey->wheel_count; i++)
        wheels[i].hub = rp_add(wheels[i].hub, by);
    racing_bounds box = {rp_add(survey->body.low, by), rp_add(survey->body.high, by)};
    box.high.x = rp_max(box.high.x, -box.low.x);
    box.low.x = -box.high.x;
    survey->body = box;
}

/* The wheels' order is reversed, which also changes their sides. */
static void turn_round(racing_survey *survey)
{
    rp_quat turn = {.y = 1};
    move_model(survey, rp_v3(0, 0, 0), turn);
    survey->turn = rp_quat_mul(turn, survey->turn);
    int last = survey->wheel_count - 1;
    for (int i = 0; i <= last; i++)
        survey->wheels[i].hub = rp_rotate(turn, survey->wheels[i].hub);
    for (int i = 0; i < last - i; i++) {
        racing_found_wheel wheel = survey->wheels[i];
        survey->wheels[i] = survey->wheels[last - i];
        survey->wheels[last - i] = wheel;
    }
    for (int i = 0; i < survey->model.mesh.index_count / 3; i++)
        if (survey->roles[i].wheel >= 0)
            survey->roles[i].wheel = (int8_t)(last - survey->roles[i].wheel);
}

bool racing_survey_build(racing_survey *survey, const rp_assembly *assembly, rp_arena *arena,
                         rp_error *error)
{
    *survey = (racing_survey){assembly, .model = rp_merged_model_build(assembly, arena)};
    make_unit_sized(survey);
    if (!racing_find_axles(survey, error))
        return false;
    move_model(survey, rp_v3(0, 0, 0), survey->turn);
    share_out(survey, arena);
    rp_vec3 size = rp_sub(survey->body.high, survey->body.low);
    float wheelbase = survey->wheels[survey->wheel_count - 1].hub.z - survey->wheels[0].hub.z;
    if (!(size.z > wheelbase / 2 && size.x > 0))
        return rp_fail(error, "it has wheels, but no body between them");
    for (int i = 0; i < survey->wheel_count; i++)
        straighten(survey, i);
    put_on_origin(survey);
    if (racing_faces_backwards(survey))
        turn_round(survey);
    return true;
}
