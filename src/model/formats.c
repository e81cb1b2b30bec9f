/* Which reader a file is for. Scanners' own formats are read here, as assimp rounds their
 * coordinates to floats and holds whole files in memory; formats with scenes go to assimp. */
#include "model/spool.h"

#include "base/files.h"
#include "base/text.h"
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { GLIMPSE = 4096 };             /* bytes */
enum { LEAST_BYTES_A_TRIANGLE = 2 }; /* one more corner of an OBJ's polygon */

typedef struct format {
    const char *name, *extensions;
    bool (*read)(rp_intake *intake);
    rp_vec3 up;
} format;

static bool refuse_archive(rp_intake *intake)
{
    return rp_fail(intake->error, "it is an archive; unpack it, and import the model inside");
}

static bool refuse_other(rp_intake *intake)
{
    return rp_fail(intake->error, "that kind of model cannot be read; export it as %s",
                   RP_MODEL_FORMATS);
}

enum { OBJ, PLY, BINARY_STL, TEXT_STL, GLTF, GLB, FBX, POINTS, ARCHIVE, OTHER, UNKNOWN };
static const format FORMATS[] = {
    [OBJ] = {"OBJ", ".obj ", rp_read_obj, {0, 1, 0}},
    [PLY] = {"PLY", ".ply ", rp_read_ply, {0, 0, 1}},
    [BINARY_STL] = {"STL", ".stl ", rp_read_binary_stl, {0, 0, 1}},
    [TEXT_STL] = {"STL", "", rp_read_text_stl, {0, 0, 1}},
    [GLTF] = {"glTF", ".gltf ", rp_read_scene, {0, 1, 0}},
    [GLB] = {"GLB", ".glb ", rp_read_scene, {0, 1, 0}},
    [FBX] = {"FBX", ".fbx ", rp_read_scene, {0, 1, 0}},
    [POINTS] = {"",
                ".xyz .pts .ptx .pcd .las .laz .e57 .splat .spz ",
                rp_intake_fail_only_points,
                {0}},
    [ARCHIVE] = {"", ".zip .7z .rar ", refuse_archive, {0}},
    [OTHER] = {"",
               ".usdz .usd .usda .usdc .dae .blend .3ds .3mf .3dm .abc .off .x3d .wrl .dxf ",
               refuse_other,
               {0}},
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_obj_line(const char *text)
{
    for (; *text; text += strspn(text, "\r\n")) {
        if (starts_with(text, "mtllib ") ||
            (starts_with(text, "v ") && strspn(text + 2, " -+.0123456789") >= strlen("0 0 0")))
            return true;
        text += strcspn(text, "\r\n");
    }
    return false;
}

static int format_by_content(const char *path, const char *start, size_t size)
{
    struct stat status;
    const char *text = start + strspn(start, "\xef\xbb\xbf \t\r\n");
    if (stat(path, &status) == 0 && rp_is_binary_stl(start, size, status.st_size))
        return BINARY_STL;
    if (starts_with(text, "ply\n") || starts_with(text, "ply\r"))
        return PLY;
    if (starts_with(start, "glTF"))
        return GLB;
    if (starts_with(start, "Kaydara FBX Binary") || starts_with(text, "; FBX"))
        return FBX;
    if (strncasecmp(text, "solid", strlen("solid")) == 0 && strlen(start) == size &&
        (strstr(text, "facet") || strstr(text, "FACET")))
        return TEXT_STL;
    if (text[0] == '{')
        return strstr(text, "\"accessors\"") || strstr(text, "\"scenes\"") ? GLTF : UNKNOWN;
    return has_obj_line(text) ? OBJ : UNKNOWN;
}

static int format_of(const char *path, const char *start, size_t size)
{
    int found = format_by_content(path, start, size);
    const char *extension = rp_path_extension(path);
    size_t length = strlen(extension);
    for (int i = 0; found == UNKNOWN && length > 0 && i < UNKNOWN; i++)
        for (const char *at = FORMATS[i].extensions; *at; at = strchr(at, ' ') + 1)
            if (strncasecmp(at, extension, length) == 0 && at[length] == ' ')
                found = i;
    return found;
}

bool rp_model_recognises(const char *path, const char *start, size_t size)
{
    return format_of(path, start, size) != UNKNOWN;
}

/* NULL on failure. */
static const format *identify(rp_intake *intake)
{
    rp_error cause = {.message = "it is not an ordinary file"};
    size_t size;
    const char *start = rp_file_is_special(intake->path)
                            ? NULL
                            : rp_file_read(intake->path, GLIMPSE, &size, &intake->arena, &cause);
    int found = start && size > 0 ? format_of(intake->path, start, size) : UNKNOWN;
    if (!start)
        rp_fail(intake->error, "cannot be read: %s", cause.message);
    else if (found == UNKNOWN)
        rp_fail(intake->error, "it is %s", size ? "not " RP_MODEL_FORMATS : "empty");
    if (found == UNKNOWN)
        return NULL;
    rp_text_copy(intake->model->format, sizeof intake->model->format, FORMATS[found].name);
    intake->model->up = FORMATS[found].up;
    return &FORMATS[found];
}

bool rp_intake_identify(rp_intake *intake)
{
    const format *found = identify(intake);
    return found && (found->name[0] || found->read(intake));
}

bool rp_intake_vet(rp_intake *intake)
{
    static const rp_model_listener DEAF = {0};
    struct stat status;
    bool is_ply = strcmp(intake->model->format, FORMATS[PLY].name) == 0;
    bool is_small = stat(intake->path, &status) != 0 ||
                    status.st_size / LEAST_BYTES_A_TRIANGLE < intake->most_triangles;
    if (rp_intake_is_gltf(intake) || rp_intake_is_fbx(intake) || (is_small && !is_ply))
        return true;
    rp_model model = {0};
    rp_intake trial = {
        .path = intake->path, .listener = &DEAF, .model = &model, .error = intake->error};
    rp_intake_begin(&trial, intake->most_triangles);
    const format *found = identify(&trial);
    bool is_read = found && found->read(&trial) && rp_intake_finish(&trial);
    rp_intake_free(&trial);
    rp_mesh_free(&model.mesh);
    return is_read || (!is_ply && !trial.is_too_large);
}

bool rp_intake_is_gltf(const rp_intake *intake)
{
    return strncasecmp(intake->model->format, "gl", 2) == 0;
}

bool rp_intake_is_fbx(const rp_intake *intake)
{
    return strcmp(intake->model->format, FORMATS[FBX].name) == 0;
}

bool rp_model_read_here(const char *path, const rp_model_listener *listener, rp_model *model,
                        rp_error *error)
{
    *model = (rp_model){0};
    rp_intake intake = {.path = path, .listener = listener, .model = model, .error = error};
    rp_intake_begin(&intake, RP_MAX_MODEL_TRIANGLES);
    const format *found = identify(&intake);
    bool is_read = found && found->read(&intake) && rp_intake_finish(&intake);
    rp_intake_free(&intake);
    if (!is_read)
        rp_mesh_free(&model->mesh);
    return is_read;
}
