#include "model/buffers.h"

#include "base/files.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct opened {
    struct aiFile file; /* first, so that assimp's pointer is one to all of this */
    FILE *stream;
} opened;

static FILE *stream_of(struct aiFile *file)
{
    return ((opened *)file)->stream;
}

static size_t read_from(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    return fread(bytes, size, count, stream_of(file));
}

static size_t place_in(struct aiFile *file)
{
    return ftell(stream_of(file));
}

static size_t size_of(struct aiFile *file)
{
    struct stat status;
    return fstat(fileno(stream_of(file)), &status) == 0 ? status.st_size : 0;
}

static aiReturn seek_in(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    int from = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    return fseek(stream_of(file), (long)offset, from) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

/* assimp has put the model's folder before the name that the model gave. */
static const char *find(rp_buffer_search *search, const char *path)
{
    rp_intake *intake = search->intake;
    if (strcmp(path, intake->path) == 0)
        return path;
    size_t folder = rp_path_name(intake->path) - intake->path;
    const char *name = strncmp(path, intake->path, folder) == 0 ? path + folder : path;
    const char *found = rp_intake_find(intake, name);
    if (!found && !search->missing)
        search->missing = rp_intake_unescape(intake, name);
    return found;
}

static struct aiFile *open_file(struct aiFileIO *files, const char *path, const char *mode)
{
    (void)mode; /* it only reads */
    const char *found = find((rp_buffer_search *)files->UserData, path);
    FILE *stream = found ? fopen(found, "rb") : NULL;
    if (!stream)
        return NULL;
    opened *made = rp_alloc(1, sizeof *made);
    *made = (opened){
        {.ReadProc = read_from, .TellProc = place_in, .FileSizeProc = size_of, .SeekProc = seek_in},
        stream};
    return &made->file;
}

static void close_file(struct aiFileIO *files, struct aiFile *file)
{
    (void)files;
    fclose(stream_of(file));
    free(file);
}

struct aiFileIO rp_buffer_files_make(rp_buffer_search *search)
{
    return (struct aiFileIO){open_file, close_file, (aiUserData)search};
}
