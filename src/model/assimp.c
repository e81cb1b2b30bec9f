#include "model/assimp.h"

#include "base/files.h"
#include "base/text.h"
#include <dlfcn.h>
#include <string.h>
#include <strings.h>

enum { MOST_BYTES = INT32_MAX, HEAD_BYTES = 1 << 20, GLB_JSON_AT = 20 };

typedef struct library {
    const struct aiScene *(*from_file)(const char *path, unsigned steps);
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
    if (handle && find(handle, "aiImportFile", &assimp->from_file) &&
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

/* assimp goes by a file's name, so one that is misnamed is given to it as bytes. */
static const struct aiScene *import(const library *assimp, rp_intake *intake)
{
    const char *extension = rp_path_extension(intake->path), *format = intake->model->format;
    if (extension[0] && strcasecmp(extension + 1, format) == 0)
        return assimp->from_file(intake->path, 0);
    rp_arena arena = {0};
    size_t size;
    const char *bytes = rp_file_read(intake->path, MOST_BYTES, &size, &arena, NULL);
    const struct aiScene *scene = bytes ? assimp->from_memory(bytes, size, 0, format) : NULL;
    rp_arena_free(&arena);
    return scene;
}

bool rp_assimp_open(rp_assimp *assimp, rp_intake *intake)
{
    library functions;
    if (!check_extensions(intake) || !load(&functions, intake->error))
        return false;
    *assimp = (rp_assimp){import(&functions, intake), functions.release};
    return assimp->scene || rp_fail(intake->error, "it is cut short, damaged or not %s: %.300s",
                                    intake->model->format, functions.last_error());
}

void rp_assimp_close(rp_assimp *assimp)
{
    assimp->release(assimp->scene);
}
