/* From a model to a level and its rock, saying what was assumed and mended on the way. */
#include "import.h"

#include "../sim/level.h"
#include "steps.h"
#include <meshoptimizer.h>
#include <rumpus/rock_file.h>
#include <stdio.h>
#include <string.h>

enum { LOWEST = 1, HIGHEST = 60, USUAL_HEIGHT = 4, WIDEST = 80 };          /* m */
static const float LEAST_LIKELY_HEIGHT = 1.5f, LEAST_CONVERTED_HEIGHT = 2; /* m */
static const float UNTRUSTED = 0.25f; /* of its triangles facing the other way */
static const float FLATTEST = 0.01f;  /* its height, of its size */
static const float COARSE = 0.01f;    /* m of error that is worth a warning */
/* How far most of a scan reaches while it is worked on, and beyond which no part belongs to it. */
static const float HANDY = 10, STRAY = 1000;
/* Shares of the time. */
static const float READ = 0.3f, WELDED = 0.38f, WOUND = 0.45f, ROUGHED = 0.75f, STOOD = 0.85f;

#define UPS RP_CHOICES("auto", "x", "y", "z", "-x", "-y", "-z")
static const rp_vec3 AXES[] = {{0, 0, 0},  {1, 0, 0},  {0, 1, 0}, {0, 0, 1},
                               {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};

typedef struct options {
    float height;
    int32_t up;
} options;

static RP_SCHEMA(options_schema, options, NULL,
                 {
                     RP_FIELD(options, height, .max = HIGHEST, .unit = "m",
                              .help = "of a rock, above the ground; 0: from its size in the file"),
                     RP_FIELD(options, up, .choices = UPS, .help = "the axis of a rock that is up"),
                 });

typedef struct scan {
    rp_import *import;
    const options *wanted;
    rp_model model;
    rp_mesh *mesh; /* the model's */
    int triangles_read, specks;
    float unit;   /* of the file, in the mesh's present units */
    float error;  /* from thinning, likewise */
    float height; /* m */
} scan;

/* Of a count. */
static const char *s(int count)
{
    return count == 1 ? "" : "s";
}

static void pass_warning(void *import, const char *message)
{
    rp_import_warn(import, 0, "%s", message);
}

static bool pass_progress(void *import, float share_done)
{
    return rp_import_progress(import, READ * share_done);
}

static bool read_model(scan *rock)
{
    rp_error error;
    rp_model_listener listener = {rock->import, pass_warning, pass_progress};
    if (!rp_model_read(rock->import->path, &listener, &rock->model, &error))
        return rp_import_fail(rock->import, 0, "%s", error.message);
    rock->triangles_read = rock->mesh->index_count / 3;
    return true;
}

/* Moves `origin` to the origin, and then enlarges it. */
static void resize(scan *rock, rp_vec3 origin, float factor)
{
    for (int i = 0; i < rock->mesh->vertex_count; i++) {
        rp_vec3 *at = &rock->mesh->vertices[i].position;
        *at = rp_scale(rp_sub(*at, origin), factor);
    }
    rock->unit *= factor;
    rock->error *= factor;
}

static bool has_faces(scan *rock)
{
    for (int triangle = 0; triangle < rock->mesh->index_count / 3; triangle++)
        if (rp_length(crag_facing(rock->mesh, triangle)) > 0)
            return true;
    return rp_import_fail(rock->import, 0, "none of its faces has any area");
}

/* Whatever its units, it gets a size at which floats and tolerances behave. Strays do not count. */
static bool bring_to_hand(scan *rock)
{
    enum { SAMPLES = 501 };
    const float least = 1e-12f;
    float distances[SAMPLES];
    for (int64_t i = 0; i < SAMPLES; i++)
        distances[i] =
            rp_length(rock->mesh->vertices[i * rock->mesh->vertex_count / SAMPLES].position);
    float reach = crag_quantile(distances, SAMPLES, 0.9f);
    if (reach < least)
        return rp_import_fail(rock->import, 0, "none of its faces has any area");
    resize(rock, rp_v3(0, 0, 0), HANDY / reach);
    return true;
}

static bool mend(scan *rock)
{
    rp_import *import = rock->import;
    rp_mesh *mesh = rock->mesh;
    int dropped = crag_drop_bad_faces(mesh);
    if (!has_faces(rock) || !bring_to_hand(rock))
        return false;
    dropped += crag_drop_strays(mesh, STRAY);
    if (!has_faces(rock))
        return false;
    int welded = crag_weld(mesh);
    dropped += welded ? crag_drop_bad_faces(mesh) : 0;
    if (!has_faces(rock) || !rp_import_progress(import, WELDED))
        return false;
    int turned = crag_wind_alike(mesh);
    bool is_trusted = turned < UNTRUSTED * mesh->index_count / 3;
    if (!rp_import_progress(import, WOUND))
        return false;
    rock->error = crag_thin_roughly(mesh, import, WOUND, ROUGHED);
    if (!has_faces(rock) || !rp_import_progress(import, ROUGHED))
        return false;
    if (dropped)
        rp_import_note(import, "left out %d repeated, stray or empty face%s", dropped, s(dropped));
    if (welded)
        rp_import_note(import, "joined up %d loose corner%s", welded, s(welded));
    if (turned)
        rp_import_note(import, "turned %d flipped face%s", turned, s(turned));
    if (crag_wind_outwards(mesh, is_trusted))
        rp_import_note(import, "it was inside out, and has been turned");
    /* Thinning pinches a surface here and there, and that makes no fin. */
    rock->specks = crag_drop_specks(mesh, rock->error > 0 ? CRAG_PAIR_OPPOSED : CRAG_PAIR_LONE);
    return true;
}

static void turn_upright(scan *rock)
{
    crag_up up = {AXES[rock->wanted->up], NULL};
    if (!rock->wanted->up) {
        up = crag_guess_up(&rock->model);
        const char *name = NULL;
        for (int i = 1; i < RP_COUNT(AXES); i++)
            name = rp_dot(AXES[i], up.way) == 1 ? UPS[i] : name;
        if (name)
            rp_import_note(rock->import, "assumed that %s is up, %s; --up changes that", name,
                           up.reason);
        else
            rp_import_note(rock->import,
                           "assumed that (%.2f %.2f %.2f) is up, %s; --up changes that", up.way.x,
                           up.way.y, up.way.z, up.reason);
    }
    crag_turn_up(rock->mesh, up.way);
}

/* `units` is its height in the file. */
static float guess_height(scan *rock, float units)
{
    const struct {
        const char *name;
        float metres, least, most;
    } guesses[] = {
        {"the units that the file states", rock->model.unit, LEAST_LIKELY_HEIGHT, HIGHEST},
        {"metres", 1, LEAST_LIKELY_HEIGHT, HIGHEST},
        {"centimetres", 0.01f, LEAST_CONVERTED_HEIGHT, 10 * LEAST_CONVERTED_HEIGHT},
        {"millimetres", 0.001f, LEAST_CONVERTED_HEIGHT, HIGHEST}};
    bool is_stated_small = rock->model.unit > 0 && rock->model.unit * units < LEAST_LIKELY_HEIGHT &&
                           rock->model.unit != 0.01f; /* FBX's default says nothing */
    for (int i = 0; !is_stated_small && i < RP_COUNT(guesses); i++) {
        float height = units * guesses[i].metres;
        if (height >= guesses[i].least && height <= guesses[i].most) {
            rp_import_note(rock->import,
                           "assumed %s, which make it %.1f m high; --height changes that",
                           guesses[i].name, height);
            return height;
        }
    }
    rp_import_note(rock->import,
                   "assumed a height of %d m, as its own %.3g is no boulder's in metres, "
                   "centimetres or millimetres; --height changes that",
                   USUAL_HEIGHT, units);
    return USUAL_HEIGHT;
}

static rp_vec3 foot_of(rp_bounds bounds, float ground)
{
    rp_vec3 middle = rp_lerp(bounds.low, bounds.high, 0.5f);
    return rp_v3(middle.x, ground, middle.z);
}

static bool put_on_ground(scan *rock)
{
    rp_import *import = rock->import;
    float ground = crag_ground_level(rock->mesh);
    rp_bounds bounds = crag_bounds_of(rock->mesh);
    rp_vec3 size = rp_sub(bounds.high, bounds.low);
    float height = bounds.high.y - ground, width = rp_max(size.x, size.z);
    if (height <= FLATTEST * width || width <= 0)
        return rp_import_fail(import, 0, "it is flat, with nothing to climb; try another --up");
    float tallest = floorf(10 * WIDEST * height / width) / 10;
    rock->height =
        rock->wanted->height > 0 ? rock->wanted->height : guess_height(rock, height / rock->unit);
    if (rock->height > tallest && (rock->wanted->height > 0 || tallest < LOWEST))
        return rp_import_fail(import, 0,
                              "at %g m high it is %.0f m across, and a rock may be %d m; crop it, "
                              "or try another --up or a lower --height",
                              rock->height, rock->height * width / height, WIDEST);
    if (rock->height > tallest)
        rp_import_warn(import, 0, "a rock may be %d m across, so it is shrunk to %g m high", WIDEST,
                       tallest);
    rock->height = rp_min(rock->height, tallest);
    resize(rock, foot_of(bounds, ground), rock->height / height);
    return true;
}

static bool stand(scan *rock)
{
    turn_upright(rock);
    if (crag_cut_skirt(rock->mesh)) {
        rp_import_note(rock->import, "cut away the ground around it");
        rock->specks += crag_drop_specks(rock->mesh, CRAG_PAIR_OPPOSED);
    }
    if (rock->specks)
        rp_import_note(rock->import, "left out %d small loose piece%s", rock->specks,
                       s(rock->specks));
    crag_face_front(rock->mesh);
    return put_on_ground(rock) && rp_import_progress(rock->import, STOOD);
}

static bool thin_and_seal(scan *rock)
{
    rp_import *import = rock->import;
    rock->error += crag_thin(rock->mesh);
    if (!has_faces(rock))
        return false;
    if (rock->error > 0)
        rp_import_note(import, "simplified %d triangles to %d; 99%% of it is within %.1f mm",
                       rock->triangles_read, rock->mesh->index_count / 3, 1000 * rock->error);
    if (rock->error > COARSE)
        rp_import_warn(import, 0, "it has more detail than a rock can keep; crop it to keep more");
    int closed[CRAG_CLOSINGS] = {0};
    crag_seal(rock->mesh, closed);
    if (closed[CRAG_PATCH])
        rp_import_note(import, "closed %d hole%s", closed[CRAG_PATCH], s(closed[CRAG_PATCH]));
    if (closed[CRAG_BACK] || closed[CRAG_BASE])
        rp_import_note(import, "it was open, and has been given a %s",
                       closed[CRAG_BACK] ? "back" : "base");
    rp_bounds bounds = crag_bounds_of(rock->mesh);
    if (bounds.high.y < rock->height / 2)
        return rp_import_fail(import, 0, "it is too thin to make a rock of");
    resize(rock, foot_of(bounds, 0), rock->height / bounds.high.y);
    return true;
}

static bool bake(scan *rock)
{
    rp_import *import = rock->import;
    rp_mesh *mesh = rock->mesh;
    meshopt_optimizeVertexCache(mesh->indices, mesh->indices, mesh->index_count,
                                mesh->vertex_count);
    crag_drop_triangles(mesh, NULL);
    size_t size;
    rp_error error;
    const void *bytes =
        rp_rock_file_encode(mesh, rock->model.has_colors, &size, import->arena, &error);
    if (!bytes)
        return rp_import_fail(import, 0, "it is too large, or in too many pieces: %s",
                              error.message);
    rp_import_attach(import, bytes, size);

    crag_level level;
    const char *slash = strrchr(import->path, '/'), *file = slash ? slash + 1 : import->path;
    char about[2 * sizeof level.about];
    snprintf(about, sizeof about, "A scan, from %s.", file);
    rp_import_write_text(import, "about", about, sizeof level.about);
    int triangles = mesh->index_count / 3;
    import->figures[0] = (struct rp_import_figure){"height", "m", rock->height, .decimals = 2};
    import->figures[1] = (struct rp_import_figure){"triangles", .value = triangles};
    return true;
}

static bool run(rp_import *import)
{
    scan rock = {.import = import, .wanted = import->options, .unit = 1};
    rock.mesh = &rock.model.mesh;
    if (rock.wanted->height > 0 && rock.wanted->height < LOWEST)
        return rp_import_fail(import, 0, "--height is %d to %d m", LOWEST, HIGHEST);
    bool is_done =
        read_model(&rock) && mend(&rock) && stand(&rock) && thin_and_seal(&rock) && bake(&rock);
    rp_mesh_free(rock.mesh);
    return is_done;
}

const rp_importer crag_importer = {.formats = RP_MODEL_FORMATS,
                                   .options = &options_schema,
                                   .recognises = rp_model_recognises,
                                   .run = run};
