#include "shell/commands/model_check.h"

#include "base/files.h"
#include "data/assets.h"
#include "data/findings.h"
#include "figure/character/report.h"
#include "shell/commands/commands.h"
#include <string.h>

enum { DENSE_AS_A_SCAN = 5000, FIRST_BYTES = 4096 }; /* triangles; that tell a file's format */

typedef struct kind {
    const char *id, *folder;
    bool (*examine)(const rp_assembly *model, rp_findings *findings, rp_error *error);
} kind;

static int triangles_of(const rp_assembly *model)
{
    int count = 0;
    for (int i = 0; i < model->part_count; i++)
        count += model->parts[i].mesh.index_count / 3;
    return count;
}

static void report_size(const rp_model_part *parts, int count, rp_vec3 up, rp_findings *findings)
{
    rp_quat upright = rp_quat_between(up, rp_v3(0, 1, 0));
    rp_vec3 low = {INFINITY, INFINITY, INFINITY}, high = rp_scale(low, -1);
    for (const rp_model_part *part = parts; part < parts + count; part++) {
        for (int i = 0; i < part->mesh.vertex_count; i++) {
            rp_vec3 at = rp_rotate(upright, part->mesh.vertices[i].position);
            low = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
            high = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
        }
    }
    rp_findings_number(findings, "width", high.x - low.x);
    rp_findings_number(findings, "height", high.y - low.y);
    rp_findings_number(findings, "depth", high.z - low.z);
}

static bool examine_prop(const rp_assembly *model, rp_findings *findings, rp_error *error)
{
    (void)error; /* any model will do */
    report_size(model->parts, model->part_count, model->up, findings);
    return true;
}

static const kind CHARACTER = {"character", RP_CHARACTERS, rp_character_check};
static const kind ROCK = {"rock", "rocks", NULL}, PROP = {"prop", "props", examine_prop};

/* In the order in which they are tried. Past the last, its id is NULL. */
static kind kind_at(const rp_program *program, int index)
{
    for (const rp_game *const *game = program->games; *game; game++)
        if ((*game)->model.id && index-- == 0)
            return (kind){(*game)->model.id, (*game)->model.folder,
                          rp_view_of(program, *game)->examine};
    const kind engines[] = {CHARACTER, ROCK, PROP, {0}};
    return engines[rp_min_int(index, RP_COUNT(engines) - 1)];
}

static const char *id_at(const rp_program *program, int index)
{
    return kind_at(program, index).id;
}

static bool recognises(const char *path)
{
    rp_arena arena = {0};
    size_t size = 0;
    rp_error error;
    const char *start =
        rp_file_is_special(path) ? NULL : rp_file_read(path, FIRST_BYTES, &size, &arena, &error);
    const char *extension = rp_path_extension(path);
    bool is_data = rp_same_name(extension, ".yaml") || rp_same_name(extension, ".yml") ||
                   rp_same_name(extension, ".json") || rp_same_name(extension, ".lua");
    bool is_model = start && !is_data && rp_model_recognises(path, start, size);
    rp_arena_free(&arena);
    return is_model;
}

static void warn(void *findings, const char *message)
{
    rp_findings_warn(findings, "%s", message);
}

/* It is read as `import` reads it, which takes far larger files. */
static bool check_rock(const char *path, rp_findings *findings, rp_error *error)
{
    rp_model model;
    if (!rp_model_read(path, &(rp_model_listener){findings, .warn = warn}, &model, error))
        return false;
    int triangles = model.mesh.index_count / 3;
    findings->kind = ROCK.id;
    rp_findings_text(findings, "format", "%s", model.format);
    rp_findings_number(findings, "triangles", triangles);
    report_size(&(rp_model_part){.mesh = model.mesh}, 1, model.up, findings);
    rp_findings_text(findings, "colors", "%s", model.has_colors ? "its own" : "none");
    rp_findings_text(findings, "use", "`import` makes a level of it, and it can also be a prop");
    rp_mesh_free(&model.mesh);
    return true;
}

/* The kind that is asked for, or else the one whose folder the file is in. */
static kind kind_told(const rp_program *program, const char *path, const char *id, rp_arena *arena)
{
    char *folder =
        rp_format(arena, "%.*s", rp_max_int((int)(rp_path_name(path) - path) - 1, 0), path);
    kind each;
    for (int i = 0; (each = kind_at(program, i)).id; i++)
        if (id ? strcmp(id, each.id) == 0 : rp_same_name(rp_path_name(folder), each.folder))
            break;
    return each;
}

static kind kind_guessed(const rp_program *program, const rp_assembly *model)
{
    rp_error error;
    if (CHARACTER.examine(model, NULL, &error))
        return CHARACTER;
    kind each;
    for (int i = 0; (each = kind_at(program, i)).id != CHARACTER.id; i++)
        if (each.examine && each.examine(model, NULL, &error))
            return each;
    if (rp_model_is_skinned(model))
        return CHARACTER;
    bool is_scan = strcmp(model->format, "PLY") == 0 ||
                   (model->part_count == 1 && triangles_of(model) >= DENSE_AS_A_SCAN);
    return is_scan ? ROCK : PROP;
}

/* For a model that someone may have meant as more than a prop. */
static void say_what_it_is_not(const rp_program *program, const rp_assembly *model,
                               rp_findings *findings)
{
    rp_error error;
    kind each;
    for (int i = 0; (each = kind_at(program, i)).id != ROCK.id; i++)
        if (each.examine && !each.examine(model, NULL, &error))
            rp_findings_text(findings, rp_format(findings->arena, "not_a_%s", each.id), "%s",
                             error.message);
}

static bool examine(const rp_program *program, const char *path, rp_findings *findings,
                    rp_error *error)
{
    kind as = kind_told(program, path, findings->kind, findings->arena);
    findings->kind = as.id;
    if (as.id == ROCK.id)
        return check_rock(path, findings, error);
    const rp_assembly *model = rp_assembly_build(path, &(rp_model_listener){findings, .warn = warn},
                                                 findings->arena, error);
    if (!model) /* it may only be too large */
        return !as.id && check_rock(path, findings, error);
    bool is_guessed = !as.id;
    as = is_guessed ? kind_guessed(program, model) : as;
    findings->kind = as.id;
    if (as.id == ROCK.id) {
        rp_report_free(findings->report); /* its warnings are about to be given again */
        return check_rock(path, findings, error);
    }
    rp_findings_text(findings, "format", "%s", model->format);
    rp_findings_number(findings, "triangles", triangles_of(model));
    rp_findings_number(findings, "textures", model->image_count);
    if (!as.examine)
        return rp_fail(error, "this program cannot examine a %s", as.id);
    if (!as.examine(model, findings, error))
        return false;
    if (as.id == PROP.id)
        rp_findings_text(findings, "dresses", "props named %s",
                         rp_path_stem(path, findings->arena));
    if (as.id == PROP.id && is_guessed)
        say_what_it_is_not(program, model, findings);
    return true;
}

static bool check(const rp_program *program, const char *path, rp_findings *findings)
{
    rp_error error;
    return examine(program, path, findings, &error) ||
           rp_report_error(findings->report, RP_WHOLE_FILE, "%s", error.message);
}

const rp_model_checker rp_view_model_checker = {recognises, id_at, check};
