/* Finding a mood, and settling the keys whose defaults depend on other keys. */
#include "data/mood.h"

#include "base/embedded.h"
#include "base/files.h"
#include "data/catalog.h"
#include "data/load.h"
#include <string.h>

extern const rp_embedded_file rp_mood_files[];

#define ZENITH_SHARE_OF_FOG 0.35f
#define NOT_GIVEN ((rp_color){-1, -1, -1}) /* no file can make a colour negative */

/* In the order of look.preset's choices. */
static const rp_mood_look presets[] = {
    {0, {1, 1, 1}, {0, 0, 0}, {1, 1, 1}, 1},
    {1, {1, 1, 1}, {0, 0, 0}, {1.2f, 1.2f, 1.2f}, 1.3f},
    {2, {1, 0.93f, 0.78f}, {0, 0, 0}, {0.95f, 0.95f, 0.95f}, 1.2f},
    {3, {0.94f, 1, 1.06f}, {-0.01f, 0, 0.015f}, {1.1f, 1.1f, 1.1f}, 1.1f},
    {4, {0.92f, 0.92f, 0.92f}, {0.04f, 0.04f, 0.04f}, {0.95f, 0.95f, 0.95f}, 0.85f},
};

static const struct {
    const char *name;
    rp_mood_sound sound;
} ambiences[] = {
    {"meadow_day", {.wind = 0.25f, .birds = 0.8f}},
    {"wind_soft", {.wind = 0.5f}},
    {"night_crickets", {.wind = 0.15f, .crickets = 0.8f}},
    {"crowd", {.wind = 0.1f, .crowd = 0.8f}},
    {"none", {.wind = 0}},
};

static rp_mood_sound sound_named(const rp_node *map, const char *name, rp_report *report)
{
    rp_name_search search = {.word = name};
    for (int i = 0; i < RP_COUNT(ambiences); i++)
        if (rp_name_offer(&search, ambiences[i].name))
            return ambiences[i].sound;
    const rp_node *given = rp_node_find(map, "ambience");
    if (given && name[0])
        rp_report_warning(report, given->place, "ambience %s is not built in, so it is silent; %s",
                          rp_quoted(name).text, rp_name_advice(&search).text);
    return (rp_mood_sound){0};
}

static bool is_given(rp_color color)
{
    return color.r >= 0;
}

/* Reads the map over base, whose colours stand for those that the map leaves out. */
static rp_mood read_over(const rp_node *map, rp_mood base, rp_report *report)
{
    rp_mood mood = base;
    rp_load_tree(map, &rp_mood_schema, &mood, NULL);
    base.look = presets[mood.look.preset];
    base.sound = sound_named(map, mood.ambience, report);

    mood = base;
    mood.sun.color = mood.fog.color = NOT_GIVEN;
    rp_load_tree(map, &rp_mood_schema, &mood, report);
    if (is_given(mood.sun.color))
        mood.sky.sun_color = mood.sun.color;
    else
        mood.sun.color = base.sun.color;
    if (!is_given(mood.fog.color))
        mood.fog.color = rp_color_mix(mood.sky.horizon, mood.sky.zenith, ZENITH_SHARE_OF_FOG);
    const rp_node *fog = rp_node_find(map, "fog");
    if (!fog || fog->kind != RP_NODE_MAP)
        mood.fog.density = 0;
    return mood;
}

static rp_mood default_mood(void)
{
    rp_mood mood;
    rp_schema_reset(&rp_mood_schema, &mood);
    return mood;
}

/* Offers every built-in name up to the one that is searched for. */
static bool read_built_in(rp_name_search *search, rp_mood *mood, rp_arena *arena)
{
    for (const rp_embedded_file *file = rp_mood_files; file->name; file++) {
        if (!rp_name_offer(search, rp_path_stem(file->name, arena)))
            continue;
        rp_report report = {0};
        const rp_node *map = rp_tree_parse(file->name, file->text, file->size, arena, &report);
        if (map)
            *mood = read_over(map, default_mood(), &report);
        rp_report_log(&report, file->name);
        rp_report_free(&report);
        return map != NULL;
    }
    return false;
}

static const char *mood_of_image(const char *image, rp_arena *arena)
{
    const char *name = rp_path_stem(image, arena);
    if (rp_same_name(name, "late_afternoon"))
        return "golden_hour";
    return rp_same_name(name, "night") ? "arena_night" : name;
}

/* Pictures of skies are not read: a built-in mood's sky stands in for the picture of its name. */
static void stand_in_for_image(const rp_node *image, rp_mood *base, rp_report *report)
{
    rp_arena arena = {0};
    rp_name_search search = {.word = mood_of_image(image->text, &arena)};
    rp_mood like;
    if (read_built_in(&search, &like, &arena)) {
        like.sky.ambient_strength = base->sky.ambient_strength;
        like.sky.ambient_saturation = base->sky.ambient_saturation;
        base->sky = like.sky;
        base->sun.elevation = like.sun.elevation;
        base->sun.color = like.sun.color;
    } else {
        rp_report_warning(report, image->place,
                          "sky.image %s is not a built-in sky, and pictures are not read, so the "
                          "gradient is used; %s",
                          rp_quoted(image->text).text, rp_name_advice(&search).text);
    }
    rp_arena_free(&arena);
}

void rp_mood_read(const rp_node *map, rp_mood *mood, rp_report *report)
{
    rp_mood base = default_mood();
    const rp_node *image = rp_node_find(rp_node_find(map, "sky"), "image");
    if (image && image->kind != RP_NODE_NULL && image->text && image->text[0])
        stand_in_for_image(image, &base, report);
    *mood = read_over(map, base, report);
}

static bool read_file(const char *path, rp_mood *mood, rp_arena *arena, rp_error *error)
{
    rp_report report = {0};
    const rp_node *map = rp_tree_read(path, arena, &report);
    if (map) {
        rp_mood_read(map, mood, &report);
        rp_report_log(&report, path);
    } else {
        rp_report_fail(&report, path, error);
    }
    rp_report_free(&report);
    return map != NULL;
}

const char *rp_mood_folder(rp_arena *arena)
{
    return rp_format(arena, "%s/moods", rp_user_data_folder(arena));
}

static bool find(const char *name, rp_mood *mood, rp_arena *arena, rp_error *error)
{
    if (rp_has_data_extension(name) && (rp_file_exists(name) || strchr(name, '/')))
        return read_file(name, mood, arena, error);
    if (rp_has_data_extension(name))
        name = rp_path_stem(name, arena);

    const rp_data_file *users = rp_catalog(rp_mood_folder(arena), arena);
    const rp_data_file *file = rp_catalog_find(users, name);
    if (file) {
        rp_catalog_compare_twins(file, &rp_mood_schema);
        return read_file(file->path, mood, arena, error);
    }

    rp_name_search search = {.word = name};
    if (read_built_in(&search, mood, arena))
        return true;
    for (file = users; file; file = file->next)
        rp_name_offer(&search, file->id);
    return rp_fail(error, "no such mood as %s; %s%sthe moods are: %s", rp_quoted(name).text,
                   search.nearest ? rp_name_advice(&search).text : "", search.nearest ? " " : "",
                   search.names.text);
}

bool rp_mood_find(const char *name, rp_mood *mood, rp_error *error)
{
    rp_arena arena = {0};
    bool found = find(name, mood, &arena, error);
    rp_arena_free(&arena);
    return found;
}
