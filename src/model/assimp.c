#include "model/assimp.h"

#include "base/files.h"
#include "base/text.h"
#include "model/buffers.h"
#include <assimp/postprocess.h>
#include <dlfcn.h>
#include <string.h>
#include <strings.h>

enum { MOST_BYTES = INT32_MAX, HEAD_BYTES = 1 << 20, GLB_JSON_AT = 20 };

typedef struct library {
    const struct aiScene *(*from_file)(const char *path, unsigned steps, struct aiFileIO *files);
    const struct aiScene *(*from_memory)(const char *bytes, unsigned size, unsigned steps,
                                         const char *extension);
    const char *(*last_error)(void);
    void (*release)(const struct aiScene *scene);
} library;

static bool find(void *handle, const char *name, void *function)
{
    void *address = dlsym(handle, name);
    memcpy(function, &address, sizeof address);
    return address;
}

static bool load(library *assimp, rp_error *error)
{
    void *handle = dlopen(RP_ASSIMP_LIBRARY, RTLD_LAZY);
    if (handle && find(handle, "aiImportFileEx", &assimp->from_file) &&
        find(handle, "aiImportFileFromMemory", &assimp->from_memory) &&
        find(handle, "aiGetErrorString", &assimp->last_error) &&
        find(handle, "aiReleaseImport", &assimp->release))
        return true;
    rp_fail(error, "reading it needs assimp: %s", dlerror());
    return false;
}

/* assimp would take these extensions' bytes for floats. */
static bool check_extensions(rp_intake *intake)
{
    static const char *const UNKNOWN[] = {"EXT_meshopt_compression", "KHR_mesh_quantization"};
    size_t size;
    const char *head = rp_file_read(intake->path, HEAD_BYTES, &size, &intake->arena, NULL);
    for (int i = 0; head && size > GLB_JSON_AT && i < RP_COUNT(UNKNOWN); i++)
        if (strstr(head + GLB_JSON_AT, UNKNOWN[i]))
            return rp_fail(intake->error, "it is packed with %s; export it without compression",
                           UNKNOWN[i]);
    return true;
}

/* A GLB states its version, and in glTF 1 the accessors are a map where now they are a list. */
static bool is_gltf_1(rp_intake *intake)
{
    static const char GLB_1[] = "glTF\1\0\0", KEY[] = "\"accessors\"";
    size_t size;
    const char *head = rp_file_read(intake->path, HEAD_BYTES, &size, &intake->arena, NULL);
    if (head && size >= sizeof GLB_1 && memcmp(head, GLB_1, sizeof GLB_1) == 0)
        return true;
    const char *key = head ? strstr(head, KEY) : NULL;
    return key && key[strlen(KEY) + strspn(key + strlen(KEY), ": \t\r\n")] == '{';
}

/* assimp goes by a file's name, so one that is misnamed is given to it as bytes. */
static const struct aiScene *import(const library *assimp, rp_buffer_search *search, unsigned steps)
{
    rp_intake *intake = search->intake;
    struct aiFileIO files = rp_buffer_files_make(search);
    const char *extension = rp_path_extension(intake->path), *format = intake->model->format;
    if (extension[0] && strcasecmp(extension + 1, format) == 0)
        return assimp->from_file(intake->path, steps, &files);
    rp_arena arena = {0};
    size_t size;
    const char *bytes = rp_file_read(intake->path, MOST_BYTES, &size, &arena, NULL);
    const struct aiScene *scene = bytes ? assimp->from_memory(bytes, size, steps, format) : NULL;
    rp_arena_free(&arena);
    return scene;
}

bool rp_assimp_open(rp_assimp *assimp, rp_intake *intake, rp_assimp_faces faces)
{
    library functions;
    if (rp_intake_is_gltf(intake) && is_gltf_1(intake))
        return rp_fail(intake->error, "it is glTF 1, which cannot be read; export it as glTF 2");
    if (!check_extensions(intake) || !load(&functions, intake->error))
        return false;
    unsigned steps = faces == RP_ASSIMP_TRIANGLES ? aiProcess_Triangulate : 0;
    rp_buffer_search search = {.intake = intake};
    *assimp = (rp_assimp){import(&functions, &search, steps), functions.release};
    if (!assimp->scene && search.missing)
        return rp_fail(intake->error, "its file %s is missing; put it beside the model",
                       rp_quoted(search.missing).text);
    if (!assimp->scene && strstr(functions.last_error(), "bad_alloc"))
        return rp_fail(intake->error,
                       "it is damaged, or too large for the memory; the limit is %d triangles",
                       intake->most_triangles);
    return assimp->scene || rp_fail(intake->error, "it is cut short, damaged or not %s: %.300s",
                                    intake->model->format, functions.last_error());
}

void rp_assimp_close(rp_assimp *assimp)
{
    assimp->release(assimp->scene);
}

static double stated(const struct aiScene *scene, const char *key, double otherwise)
{
    const struct aiMetadata *data = scene->mMetaData;
    for (unsigned i = 0; data && i < data->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &data->mValues[i];
        if (strcmp(data->mKeys[i].data, key) != 0)
            continue;
        return entry->mType == AI_INT32    ? *(const int32_t *)entry->mData
               : entry->mType == AI_FLOAT  ? *(const float *)entry->mData
               : entry->mType == AI_DOUBLE ? *(const double *)entry->mData
                                           : otherwise;
    }
    return otherwise;
}

/* glTF is in metres with y up. An FBX says, and counts its unit in centimetres. */
void rp_assimp_read_conventions(const rp_assimp *assimp, rp_intake *intake)
{
    rp_model *model = intake->model;
    const double most_centimetres = 1e6;
    double axis = stated(assimp->scene, "UpAxis", 1);
    double centimetres =
        rp_intake_is_fbx(intake) ? stated(assimp->scene, "UnitScaleFactor", 1) : 100;
    float sign = stated(assimp->scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    model->up = axis == 0 ? rp_v3(sign, 0, 0) : axis == 2 ? rp_v3(0, 0, sign) : rp_v3(0, sign, 0);
    model->states_up = true;
    model->unit = centimetres > 0 && centimetres < most_centimetres ? (float)centimetres / 100 : 0;
}
