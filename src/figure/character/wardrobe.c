#include "figure/character/wardrobe.h"

#include "base/files.h"
#include "base/text.h"
#include "figure/character/character.h"
#include "rumpus/errand.h"
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SPARE = 4 }; /* that nobody wears, and that are kept in case somebody does again */
enum { NAME_SIZE = sizeof((rp_look){0}.character), GLIMPSE_BYTES = 4 << 20 };

struct rp_hanger {
    rp_hanger *next; /* that was taken longer ago */
    rp_arena arena;
    const char *path;
    double modified;
    atomic_int wearers;
    rp_readiness readiness;
    /* The reader's, until it has been joined. */
    const rp_character *character;
    rp_error error;
    bool was_stopped;
};

static struct {
    rp_arena arena;
    const char *game_id;
    rp_assets list;
    bool is_open, is_listed;
    char for_all[NAME_SIZE];
    rp_hanger *hangers, *in_hand; /* the second is being read */
    rp_errand *reader;
} wardrobe;

static void warn(void *context, const char *message)
{
    const rp_hanger *hanger = context;
    rp_log("%s: warning: %s", hanger->path, message);
}

static bool is_wanted(void *context, float share_done)
{
    (void)share_done;
    rp_hanger *hanger = context;
    hanger->was_stopped = atomic_load(&hanger->wearers) == 0;
    return !hanger->was_stopped;
}

static void read_character(void *context, const rp_errand *errand)
{
    (void)errand; /* it stops when nobody waits for it */
    rp_hanger *hanger = context;
    rp_arena scratch = {0};
    rp_model_listener listener = {hanger, warn, is_wanted};
    const rp_assembly *model = rp_assembly_build(hanger->path, &listener, &scratch, &hanger->error);
    if (model)
        hanger->character = rp_character_build(model, &hanger->arena, &hanger->error);
    rp_arena_free(&scratch);
}

static void take_result(rp_hanger *hanger)
{
    if (hanger->was_stopped)
        return;
    hanger->readiness = hanger->character ? RP_HANGER_READY : RP_HANGER_UNUSABLE;
    if (!hanger->character)
        rp_asset_warn(hanger->path, "the built-in body", &hanger->error);
}

static void join_reader(void)
{
    rp_errand_destroy(wardrobe.reader);
    take_result(wardrobe.in_hand);
    wardrobe.in_hand = NULL;
}

const rp_character *rp_hanger_character(rp_hanger *hanger)
{
    if (hanger && hanger->readiness == RP_HANGER_READING && !wardrobe.in_hand) {
        hanger->was_stopped = false;
        wardrobe.in_hand = hanger;
        wardrobe.reader = rp_errand_create(read_character, hanger);
    }
    if (wardrobe.in_hand && rp_errand_is_done(wardrobe.reader))
        join_reader();
    return hanger && hanger->readiness == RP_HANGER_READY ? hanger->character : NULL;
}

static void keep_spare(int count)
{
    for (rp_hanger **link = &wardrobe.hangers; *link;) {
        rp_hanger *hanger = *link;
        if (atomic_load(&hanger->wearers) > 0 || hanger == wardrobe.in_hand || count-- > 0) {
            link = &hanger->next;
            continue;
        }
        *link = hanger->next;
        rp_arena_free(&hanger->arena);
        free(hanger);
    }
}

static bool holds(const char *bytes, size_t size, const char *word)
{
    for (const char *at = bytes; at < bytes + size; at += strlen(at) + 1)
        if (strstr(at, word))
            return true;
    return false;
}

/* By the words that glTF and FBX have for a skin, so that a pack's props stay out of the list. */
static bool seems_rigged(const char *path)
{
    rp_arena arena = {0};
    size_t size = 0;
    const char *start = rp_file_read(path, GLIMPSE_BYTES, &size, &arena, NULL);
    bool seems = start && (holds(start, size, "JOINTS_0") || holds(start, size, "Deformer"));
    rp_arena_free(&arena);
    return seems;
}

rp_assets rp_wardrobe_list(void)
{
    if (wardrobe.is_listed || !wardrobe.is_open)
        return wardrobe.list;
    rp_assets found = rp_assets_build(wardrobe.game_id, RP_CHARACTERS, &wardrobe.arena);
    rp_asset *kept = rp_arena_alloc(&wardrobe.arena, found.count, sizeof *kept);
    wardrobe.list = (rp_assets){kept, 0};
    for (int i = 0; i < found.count; i++) {
        char *name = rp_arena_alloc(&wardrobe.arena, NAME_SIZE, 1);
        rp_text_copy(name, NAME_SIZE, found.items[i].name);
        rp_text_scrub(name);
        if (name[0] && !rp_assets_find(wardrobe.list, name) &&
            (!found.items[i].is_unsorted || seems_rigged(found.items[i].path)))
            kept[wardrobe.list.count++] = (rp_asset){name, .path = found.items[i].path};
    }
    wardrobe.is_listed = true;
    return wardrobe.list;
}

static void forget_list(void)
{
    rp_arena_free(&wardrobe.arena);
    wardrobe.list = (rp_assets){0};
    wardrobe.is_open = wardrobe.is_listed = false;
}

void rp_wardrobe_open(const char *game_id)
{
    forget_list();
    wardrobe.game_id = game_id ? rp_format(&wardrobe.arena, "%s", game_id) : NULL;
    wardrobe.is_open = true;
}

void rp_wardrobe_close(void)
{
    if (wardrobe.in_hand)
        join_reader();
    keep_spare(0);
    forget_list();
    wardrobe.for_all[0] = '\0';
}

void rp_wardrobe_dress_all(const char *name)
{
    rp_text_copy(wardrobe.for_all, sizeof wardrobe.for_all, name);
    rp_text_scrub(wardrobe.for_all);
}

static const rp_asset *asset_named(const char *name)
{
    return name[0] ? rp_assets_find(rp_wardrobe_list(), name) : NULL;
}

rp_hanger *rp_wardrobe_take(const char *name)
{
    const rp_asset *asset = asset_named(wardrobe.for_all[0] ? wardrobe.for_all : name);
    if (!asset)
        return NULL;
    double modified = rp_file_modified(asset->path);
    rp_hanger **link = &wardrobe.hangers;
    while (*link && (strcmp((*link)->path, asset->path) != 0 || (*link)->modified != modified))
        link = &(*link)->next;
    rp_hanger *hanger = *link;
    if (hanger) {
        *link = hanger->next;
    } else {
        hanger = rp_alloc(1, sizeof *hanger);
        hanger->path = rp_format(&hanger->arena, "%s", asset->path);
        hanger->modified = modified;
    }
    hanger->next = wardrobe.hangers;
    wardrobe.hangers = hanger;
    atomic_fetch_add(&hanger->wearers, 1);
    return hanger;
}

void rp_wardrobe_give_back(rp_hanger *hanger)
{
    if (!hanger)
        return;
    atomic_fetch_sub(&hanger->wearers, 1);
    keep_spare(MOST_SPARE);
}

rp_readiness rp_wardrobe_readiness(const char *name)
{
    const rp_asset *asset = asset_named(name);
    for (const rp_hanger *hanger = wardrobe.hangers; asset && hanger; hanger = hanger->next)
        if (strcmp(hanger->path, asset->path) == 0)
            return hanger->readiness;
    return RP_HANGER_READING;
}
