#include "match/store.h"

#include "base/files.h"
#include "base/text.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where the attachment of a level file was found. */
typedef struct sighting {
    const char *hash, *level_path, *path;
    struct sighting *next;
} sighting;

/* A level travels without its path, so these last as long as the process. */
static rp_arena sightings_arena;
static sighting *sightings;

static sighting *sighting_of(const char *hash)
{
    sighting *seen = sightings;
    while (seen && strcmp(seen->hash, hash) != 0)
        seen = seen->next;
    return seen;
}

static void remember(const char *hash, const char *level_path, const char *path)
{
    rp_arena *arena = &sightings_arena;
    sighting *seen = sighting_of(hash);
    if (seen && strcmp(seen->path, path) == 0 && strcmp(seen->level_path, level_path) == 0)
        return;
    if (!seen) {
        seen = rp_arena_alloc(arena, 1, sizeof *seen);
        *seen = (sighting){.hash = rp_format(arena, "%s", hash), .next = sightings};
        sightings = seen;
    }
    seen->level_path = rp_format(arena, "%s", level_path);
    seen->path = rp_format(arena, "%s", path);
}

static const char *folder_for(const rp_game *game, const char *home, rp_tenure tenure,
                              rp_arena *arena)
{
    return rp_format(arena, "%s/%s/attachments%s", home ? home : rp_user_data_folder(arena),
                     game->id, tenure == RP_FOR_NOW ? "/recent" : "");
}

const char *rp_store_path(const rp_game *game, const char *home, const char *hash, rp_tenure tenure,
                          rp_arena *arena)
{
    return rp_format(arena, "%s/%s.%s", folder_for(game, home, tenure, arena), hash,
                     game->level.attachment.key);
}

const char *rp_path_beside_level(const rp_game *game, const char *level_path, rp_arena *arena)
{
    int stem_end = rp_path_extension(level_path) - level_path;
    return rp_format(arena, "%.*s.%s", stem_end, level_path, game->level.attachment.key);
}

static bool read_start(const char *path, size_t limit, rp_bytes *packed, rp_arena *arena,
                       rp_error *cause)
{
    if (rp_file_is_special(path))
        return rp_fail(cause, "it is not an ordinary file");
    size_t size = 0;
    const char *bytes = rp_file_read(path, limit, &size, arena, cause);
    if (bytes)
        *packed = rp_bytes_of(bytes, size);
    return bytes != NULL;
}

static bool is_whole(const rp_game *game, const char *hash, const char *path, rp_error *cause)
{
    rp_arena arena = {0};
    rp_bytes packed = {0};
    bool whole = read_start(path, rp_attachment_most_packed(game), &packed, &arena, cause) &&
                 rp_attachment_looks_whole(hash, packed, cause);
    rp_arena_free(&arena);
    return whole;
}

static void mark_as_used(const char *path)
{
    utimensat(AT_FDCWD, path, NULL, 0);
}

/* Deletes the longest unused of the recent files. False if there is room without that. */
static bool evict_one(const rp_game *game, const char *home, size_t room)
{
    rp_arena arena = {0};
    const char *folder = folder_for(game, home, RP_FOR_NOW, &arena), *oldest = NULL;
    int count = 0;
    for (const char **name = rp_folder_list(folder, &arena, NULL); name && *name; name++) {
        const char *path = rp_format(&arena, "%s/%s", folder, *name);
        struct stat status;
        if (!rp_is_attachment_hash(rp_path_stem(*name, &arena)) || stat(path, &status) != 0)
            continue;
        count++;
        room += status.st_size;
        if (!oldest || rp_file_modified(path) < rp_file_modified(oldest))
            oldest = path;
    }
    bool is_full = count >= RP_MOST_RECENT_FILES || room > (size_t)RP_MOST_RECENT_MIB << 20;
    bool has_evicted = is_full && oldest && unlink(oldest) == 0;
    rp_arena_free(&arena);
    return has_evicted;
}

bool rp_store_put(const rp_game *game, const char *home, const rp_attachment *attachment,
                  rp_tenure tenure, rp_error *error)
{
    rp_arena arena = {0};
    const char *hash = attachment->hash;
    const char *kept = rp_store_path(game, home, hash, RP_FOR_GOOD, &arena);
    const char *recent = rp_store_path(game, home, hash, RP_FOR_NOW, &arena);
    const char *path = tenure == RP_FOR_GOOD || is_whole(game, hash, kept, NULL) ? kept : recent;
    bool is_there = is_whole(game, hash, path, NULL);
    while (!is_there && path == recent && evict_one(game, home, attachment->packed_size))
        continue;
    rp_error cause;
    if (is_there || rp_file_replace(path, attachment->packed, attachment->packed_size, &cause))
        is_there = true;
    else
        rp_fail(error, "%s: cannot be written: %s", path, cause.message);
    if (is_there && path == kept)
        unlink(recent);
    mark_as_used(recent);
    rp_arena_free(&arena);
    return is_there;
}

static rp_attachment *load(const rp_game *game, const char *hash, const char *path, rp_error *cause)
{
    rp_arena arena = {0};
    rp_bytes packed = {0};
    rp_attachment *attachment =
        read_start(path, rp_attachment_most_packed(game), &packed, &arena, cause)
            ? rp_attachment_unpack(game, hash, packed, cause)
            : NULL;
    rp_arena_free(&arena);
    return attachment;
}

static bool is_hash(const rp_game *game, const char *text, rp_error *error)
{
    return rp_is_attachment_hash(text) ||
           rp_fail(error, "%s must be the 64 digits and small letters that `import` wrote, not %s",
                   game->level.attachment.key, rp_quoted(text).text);
}

static void explain_briefly(rp_error *error, const char *level_path, const char *damaged,
                            const char *missing)
{
    rp_fail_briefly(error, "%s cannot be played: %s is %s", rp_path_name(level_path),
                    rp_path_name(damaged ? damaged : missing), damaged ? "damaged" : "missing");
}

rp_attachment *rp_store_get(const rp_game *game, const char *home, const char *hash,
                            rp_error *error)
{
    if (!is_hash(game, hash, error))
        return NULL;
    rp_arena arena = {0};
    const sighting *seen = home ? NULL : sighting_of(hash);
    const char *recent = rp_store_path(game, home, hash, RP_FOR_NOW, &arena);
    const char *paths[] = {seen ? seen->path : NULL,
                           rp_store_path(game, home, hash, RP_FOR_GOOD, &arena), recent};
    const char *blamed = NULL, *key = game->level.attachment.key;
    rp_error cause = {.message = "there is no such file"};
    rp_attachment *attachment = NULL;
    for (int i = 0; i < RP_COUNT(paths) && !attachment; i++) {
        if (!paths[i] || !rp_file_exists(paths[i]))
            continue;
        attachment = load(game, hash, paths[i], blamed ? NULL : &cause);
        blamed = blamed ? blamed : paths[i];
    }
    if (attachment) {
        mark_as_used(recent);
    } else {
        rp_fail(error, "%s%sthe %s's %s, %s, cannot be used: %s", seen ? seen->level_path : "",
                seen ? ": " : "", game->level.id, key, blamed ? blamed : paths[!seen],
                cause.message);
        explain_briefly(error, seen ? seen->level_path : "It", blamed, paths[!seen]);
    }
    rp_arena_free(&arena);
    return attachment;
}

rp_attachment *rp_attachment_find(const rp_game *game, const char *hash, rp_error *error)
{
    rp_attachment *held = rp_attachment_held(hash);
    return held ? held : rp_store_get(game, NULL, hash, error);
}

bool rp_attachment_is_at_hand(const rp_game *game, const void *level, rp_error *error)
{
    const char *hash = rp_attachment_named(game, level);
    rp_attachment *attachment = hash ? rp_attachment_find(game, hash, error) : NULL;
    bool is_at_hand = !hash || attachment;
    rp_attachment_release(attachment);
    return is_at_hand;
}

/* A file of that hash in the level's folder, whatever it is called before its extension. */
static const char *renamed(const rp_game *game, const char *hash, const char *level_path,
                           rp_arena *arena)
{
    int folder_size = rp_path_name(level_path) - level_path;
    const char *folder = rp_format(arena, "%.*s", folder_size, level_path);
    const char *extension = rp_format(arena, ".%s", game->level.attachment.key);
    for (const char **name = rp_folder_list(folder[0] ? folder : ".", arena, NULL); name && *name;
         name++) {
        const char *path = rp_format(arena, "%s%s", folder, *name);
        char claimed[RP_ATTACHMENT_HASH_SIZE];
        rp_bytes start = {0};
        if (strcasecmp(rp_path_extension(*name), extension) == 0 &&
            read_start(path, RP_ATTACHMENT_HEAD_SIZE, &start, arena, NULL) &&
            rp_attachment_claim(start, claimed) && strcmp(claimed, hash) == 0)
            return path;
    }
    return NULL;
}

bool rp_store_locate(const rp_game *game, const char *hash, const char *level_path, rp_error *cause)
{
    if (!is_hash(game, hash, cause))
        return false;
    rp_arena arena = {0};
    const char *key = game->level.attachment.key, *found = NULL, *blamed = NULL;
    const char *paths[] = {rp_path_beside_level(game, level_path, &arena),
                           rp_store_path(game, NULL, hash, RP_FOR_GOOD, &arena),
                           rp_store_path(game, NULL, hash, RP_FOR_NOW, &arena),
                           renamed(game, hash, level_path, &arena)};
    rp_error fault;
    for (int i = 0; i < RP_COUNT(paths) && !found; i++) {
        if (!paths[i] || !rp_file_exists(paths[i]))
            continue;
        found = is_whole(game, hash, paths[i], blamed ? NULL : &fault) ? paths[i] : NULL;
        blamed = blamed ? blamed : paths[i];
    }
    if (found)
        remember(hash, level_path, found);
    else if (blamed)
        rp_fail(cause, "its %s, %s, cannot be used: %s", key, blamed, fault.message);
    else
        rp_fail(cause, "its %s is missing: there is no %s, nor %s", key, paths[0], paths[1]);
    if (!found)
        explain_briefly(cause, level_path, blamed, paths[0]);
    rp_arena_free(&arena);
    return found != NULL;
}
