/* Reading the models that a stage needs, and cutting each into a body and wheels of a few details.
 */
#include "car.h"

#include <stdlib.h>

/* Triangles, by quality. */
static const struct budget {
    int bodies[RACING_DETAILS], wheel;
} BUDGETS[] = {[RP_QUALITY_LOW] = {{6000, 2000, 800}, 500},
               [RP_QUALITY_MEDIUM] = {{16000, 4000, 1000}, 1200},
               [RP_QUALITY_HIGH] = {{40000, 8000, 1500}, 3000}};
enum { COARSE_WHEEL = 120, PLAIN_WHEEL = 200, RUBBER_GLOSS = 20, STATIONS = 48 };
static const float GLASS_SHADE =
    0.2f; /* of its own colour, as clear glass is seldom given a dark one */
static const float LEAST_CABIN = 0.14f, BELT_WITHOUT_BONNET = 0.6f; /* of its height */
static const float OVERLAP = 1; /* m by which a wheel's smaller part outlasts the other */

typedef struct selection {
    uint32_t *indices;
    int count;
} selection;

static selection select_role(const racing_survey *survey, racing_role role)
{
    const rp_mesh *mesh = &survey->model.mesh;
    selection chosen = {rp_alloc(mesh->index_count, sizeof(uint32_t)), 0};
    for (int i = 0; i < mesh->index_count; i++)
        if (survey->roles[i / 3].wheel == role.wheel &&
            survey->roles[i / 3].is_fixed == role.is_fixed)
            chosen.indices[chosen.count++] = mesh->indices[i];
    return chosen;
}

/* Simplifies the selection further, and makes a model of it. */
static racing_model model_of(const racing_survey *survey, selection *chosen, int most)
{
    const rp_merged_model *merged = &survey->model;
    chosen->count = rp_merged_model_reduce(merged, chosen->indices, chosen->count, most);
    racing_model model = {
        .texture = merged->texture, .is_two_sided = merged->is_two_sided, .is_foreign = true};
    int *numbers = rp_alloc(merged->mesh.vertex_count, sizeof *numbers); /* from 1 */
    racing_covering covering = {0};
    for (int first = 0, part = -1; first < chosen->count; first += 3) {
        if (part != merged->parts[chosen->indices[first]]) {
            part = merged->parts[chosen->indices[first]];
            covering = racing_covering_of(survey->assembly, part);
        }
        racing_face face = {.part = covering.is_glass   ? RACING_PART_GLASS
                                    : covering.is_paint ? RACING_PART_BODY | RACING_PART_PAINT
                                                        : RACING_PART_BODY};
        for (int k = 0; k < 3; k++) {
            uint32_t index = chosen->indices[first + k];
            racing_vertex point = {merged->mesh.vertices[index], covering.coat,
                                   .uv = merged->uvs[index]};
            point.vertex.color =
                rp_color_scale(point.vertex.color, covering.is_glass ? GLASS_SHADE : 1);
            if (!numbers[index])
                numbers[index] = racing_model_point(&model, point) + 1;
            face.corners[k] = numbers[index] - 1;
        }
        racing_model_face(&model, face);
    }
    free(numbers);
    return model;
}

/* A plain wheel looks the same however far it has rolled, so its tyre is given a maker's mark. */
static void mark_tyre(racing_model *wheel)
{
    const float height = 0.74f, lift = 0.01f; /* radii */
    const rp_vec2 half_size = {0.2f, 0.055f};
    racing_projector outside = {{0, 0, -1}, {0, 1, 0}, RACING_PART_BODY, .lift = lift};
    racing_stick_patch(wheel, outside, (rp_vec2){0, height}, half_size, 0, 1,
                       racing_palette_of(0, 0).white);
}

static racing_model wheel_of(const racing_survey *survey, int index, selection *chosen, int most)
{
    const racing_found_wheel *wheel = &survey->wheels[index];
    racing_model model = model_of(survey, chosen, most);
    rp_quat outwards = rp_quat_yaw(index % 2 ? 0 : RP_PI);
    for (int i = 0; i < model.point_count; i++) {
        racing_vertex *point = &model.points[i];
        rp_vec3 at = rp_scale(rp_sub(point->vertex.position, wheel->hub), 1 / wheel->radius);
        point->vertex.position = rp_rotate(outwards, at);
        point->vertex.normal = rp_rotate(outwards, point->vertex.normal);
        point->coat.gloss = RUBBER_GLOSS;
    }
    return model;
}

static rp_drawable uploaded(const racing_model *model, rp_scene *scene, rp_drawable_desc desc)
{
    rp_drawable drawable = {0};
    if (model->face_count > 0)
        racing_model_upload(model, scene, &drawable, desc, 0, 0);
    return drawable;
}

static void make_wheel(racing_own_car *own, int index)
{
    racing_own_wheel *wheel = &own->wheels[index];
    selection spinning = select_role(&own->survey, (racing_role){(int8_t)index, false});
    selection still = select_role(&own->survey, (racing_role){(int8_t)index, true});
    wheel->fine = wheel_of(&own->survey, index, &spinning, BUDGETS[own->quality].wheel);
    wheel->still = wheel_of(&own->survey, index, &still, COARSE_WHEEL);
    wheel->coarse = wheel_of(&own->survey, index, &spinning, COARSE_WHEEL);
    if (wheel->fine.face_count <= PLAIN_WHEEL) {
        mark_tyre(&wheel->fine);
        mark_tyre(&wheel->coarse);
    }
    free(spinning.indices);
    free(still.indices);
}

static void upload_wheel(racing_own_wheel *wheel, rp_scene *scene, rp_vec2 ranges)
{
    rp_drawable far = uploaded(&wheel->coarse, scene, (rp_drawable_desc){.range = ranges.y});
    wheel->spinning =
        uploaded(&wheel->fine, scene, (rp_drawable_desc){.range = ranges.x, .far = far});
    wheel->fixed = uploaded(&wheel->still, scene, (rp_drawable_desc){.range = ranges.x + OVERLAP});
}

/* Its top is measured a little to one side, past any scoop or aerial. */
static void find_cabin(racing_own_car *own)
{
    const racing_bounds *body = &own->survey.body;
    float tops[STATIONS], bonnet = 0, step = 2 * body->high.z / STATIONS;
    for (int i = 0; i < STATIONS; i++) {
        tops[i] = racing_top_at(&own->survey, 0.3f * body->high.x, body->low.z + (i + 0.5f) * step);
        own->roof = i < STATIONS * 3 / 4 ? rp_max(own->roof, tops[i]) : own->roof;
        bonnet = i <= STATIONS / 6 ? rp_max(bonnet, tops[i]) : bonnet;
    }
    own->roof = own->roof > 0 ? own->roof : body->high.y;
    int cowl = STATIONS / 6, brow;
    if (own->roof - bonnet > LEAST_CABIN * own->roof) {
        while (cowl + 1 < STATIONS / 2 && tops[cowl + 1] < rp_mix(bonnet, own->roof, 0.25f))
            bonnet = rp_max(bonnet, rp_min(tops[++cowl], rp_mix(bonnet, own->roof, 0.05f)));
        own->belt = rp_max(bonnet, tops[cowl]);
    } else if (own->roof > 0.6f * body->high.z) { /* a van */
        cowl = 0;
        own->belt = BELT_WITHOUT_BONNET * own->roof;
    } else { /* it is open */
        cowl = STATIONS / 3;
        own->belt = own->roof;
    }
    for (brow = cowl; brow + 1 < STATIONS && tops[brow] < rp_mix(own->belt, own->roof, 0.9f);)
        brow++;
    own->cowl = body->low.z + (cowl + 0.5f) * step;
    own->brow = body->low.z + (brow + 0.5f) * step;
}

/* Below the windows, and with its wheels if they stand proud of it. */
static float half_width_of(const racing_own_car *own)
{
    const racing_model *body = &own->bodies[RACING_DETAIL_NEAR];
    float most = 0;
    for (const racing_vertex *point = body->points; point < body->points + body->point_count;
         point++)
        if (point->vertex.position.y < 0.9f * own->belt)
            most = rp_max(most, fabsf(point->vertex.position.x));
    for (int i = 0; i < own->survey.wheel_count; i++)
        most = rp_max(most, fabsf(own->survey.wheels[i].hub.x) + own->survey.wheels[i].half_width);
    return most;
}

typedef struct reading {
    const char *path;
    const rp_errand *errand;
} reading;

static void warn(void *context, const char *message)
{
    const reading *now = context;
    rp_log("%s: warning: %s", now->path, message);
}

static bool goes_on(void *context, float share_done)
{
    (void)share_done;
    const reading *now = context;
    return rp_errand_is_wanted(now->errand);
}

static void read_car(void *context, const rp_errand *errand)
{
    racing_own_car *own = context;
    reading now = {own->asset->path, errand};
    const rp_assembly *assembly = rp_assembly_build(
        now.path, &(rp_model_listener){&now, warn, goes_on}, &own->arena, &own->error);
    own->is_usable =
        assembly && racing_survey_build(&own->survey, assembly, &own->arena, &own->error);
    if (!own->is_usable || !rp_errand_is_wanted(errand))
        return;
    selection body = select_role(&own->survey, (racing_role){RACING_OF_BODY, false});
    for (racing_detail detail = 0; detail < RACING_DETAILS; detail++)
        own->bodies[detail] = model_of(&own->survey, &body, BUDGETS[own->quality].bodies[detail]);
    free(body.indices);
    for (int i = 0; i < own->survey.wheel_count; i++)
        make_wheel(own, i);
    find_cabin(own);
    own->half_width = half_width_of(own);
}

static racing_own_car *shelve(racing_shelf *shelf)
{
    racing_own_car *own = shelf->in_hand;
    rp_errand_destroy(shelf->errand);
    own->next = shelf->cars;
    shelf->cars = own;
    shelf->in_hand = NULL;
    shelf->errand = NULL;
    return own;
}

int racing_shelf_update(racing_shelf *shelf, rp_scene *scene, rp_vec2 ranges)
{
    if (shelf->errand && shelf->waits)
        rp_errand_wait(shelf->errand);
    if (!shelf->errand || !rp_errand_is_done(shelf->errand))
        return shelf->count;
    racing_own_car *own = shelve(shelf);
    if (!own->is_usable)
        rp_asset_warn(own->asset->path, "the built-in car", &own->error);
    for (int i = 0; own->is_usable && i < own->survey.wheel_count; i++)
        upload_wheel(&own->wheels[i], scene, ranges);
    return ++shelf->count;
}

static const racing_own_car *shelved(const racing_shelf *shelf, const rp_asset *asset)
{
    const racing_own_car *own = shelf->cars;
    while (own && own->asset != asset)
        own = own->next;
    return own;
}

/* One is read at a time. */
static const racing_own_car *take_named(racing_shelf *shelf, rp_scene *scene, rp_vec2 ranges,
                                        const char *name)
{
    const rp_asset *asset = rp_assets_find(shelf->assets, name);
    if (asset && !shelved(shelf, asset) && !shelf->in_hand) {
        shelf->in_hand = rp_arena_alloc(&shelf->arena, 1, sizeof *shelf->in_hand);
        shelf->in_hand->asset = asset;
        shelf->in_hand->quality = rp_scene_quality(scene);
        shelf->errand = rp_errand_create(read_car, shelf->in_hand);
        racing_shelf_update(shelf, scene, ranges);
    }
    const racing_own_car *own = shelved(shelf, asset);
    return own && own->is_usable ? own : NULL;
}

const racing_own_car *racing_shelf_take(racing_shelf *shelf, rp_scene *scene, rp_vec2 ranges,
                                        const rp_seat *who, const rp_car *car)
{
    if (!shelf->is_listed)
        shelf->assets = rp_assets_build(racing_game.id, racing_game.model.folder, &shelf->arena);
    shelf->is_listed = true;
    const char *const names[] = {who->model, car->id, car->name};
    const racing_own_car *own = NULL;
    for (int i = 0; i < RP_COUNT(names) && !own; i++)
        own = take_named(shelf, scene, ranges, names[i]);
    return own;
}

void racing_shelf_free(racing_shelf *shelf)
{
    if (shelf->in_hand)
        shelve(shelf);
    for (racing_own_car *own = shelf->cars; own; own = own->next) {
        for (racing_detail detail = 0; detail < RACING_DETAILS; detail++)
            racing_model_free(&own->bodies[detail]);
        for (int i = 0; i < RACING_MOST_WHEELS; i++) {
            racing_model_free(&own->wheels[i].fine);
            racing_model_free(&own->wheels[i].still);
            racing_model_free(&own->wheels[i].coarse);
        }
        rp_arena_free(&own->arena);
    }
    rp_arena_free(&shelf->arena);
    *shelf = (racing_shelf){0};
}
