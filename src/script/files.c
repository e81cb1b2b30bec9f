#include "script/files.h"

#include "base/files.h"
#include "base/text.h"
#include "data/source.h"
#include "script/script.h"
#include <string.h>

enum { MOST_BYTES = 1 << 20 };

bool rp_is_script_path(const char *path)
{
    return rp_same_name(rp_path_extension(path), ".lua");
}

const char *rp_user_scripts_folder(const rp_game *game, rp_arena *arena)
{
    return rp_format(arena, "%s/%s/scripts", rp_user_data_folder(arena), game->id);
}

const char *rp_sample_scripts_folder(const rp_game *game, rp_arena *arena)
{
    return rp_format(arena, "%s/scripts", rp_shipped_folder(game->id, arena));
}

const char **rp_scripts_in(const char *folder, rp_arena *arena)
{
    const char **names = rp_folder_list(folder, arena, NULL);
    if (!names)
        return rp_arena_alloc(arena, 1, sizeof *names);
    const char **kept = names;
    for (const char **name = names; *name; name++) {
        const char *path = rp_format(arena, "%s/%s", folder, *name);
        if (rp_is_script_path(path) && rp_file_exists(path))
            *kept++ = path;
    }
    *kept = NULL;
    return names;
}

const char *rp_script_find(const rp_game *game, const char *word, rp_arena *arena, rp_error *error)
{
    if (!game->scripting) {
        rp_fail(error, "%s takes no Lua scripts", game->title);
        return NULL;
    }
    if (rp_file_exists(word))
        return word;
    bool is_name = !strchr(word, '/');
    rp_name_search search = {.word = rp_is_script_path(word) ? rp_path_stem(word, arena) : word};
    const char **sample = rp_scripts_in(rp_sample_scripts_folder(game, arena), arena);
    for (; is_name && *sample; sample++)
        if (rp_name_offer(&search, rp_path_stem(*sample, arena)))
            return *sample;
    if (search.offered)
        rp_fail(error, "there is no file or sample script %s; %s", rp_quoted(word).text,
                rp_name_advice(&search).text);
    else
        rp_fail(error, "%s: there is no such script", word);
    return NULL;
}

const char *rp_script_read(const char *path, rp_arena *arena, rp_report *report)
{
    if (rp_file_is_special(path)) {
        rp_report_error(report, RP_WHOLE_FILE, "a script must be an ordinary file");
        return NULL;
    }
    rp_error error;
    size_t size;
    const char *bytes = rp_file_read(path, MOST_BYTES + 1, &size, arena, &error);
    if (!bytes)
        rp_report_error(report, RP_WHOLE_FILE, "%s", error.message);
    else if (size > MOST_BYTES)
        rp_report_error(report, RP_WHOLE_FILE, "a script has at most %d MiB", MOST_BYTES >> 20);
    else if (bytes[0] == LUA_SIGNATURE[0])
        rp_report_error(report, RP_WHOLE_FILE, "this is compiled Lua; a script must be its source");
    else
        return rp_source_decode(bytes, size, arena, report);
    return NULL;
}

const char *rp_script_about(const char *path, rp_arena *arena)
{
    const char *source = rp_script_read(path, arena, NULL);
    if (!source || strncmp(source, "--", 2) != 0)
        return "";
    source += strspn(source, "- ");
    return rp_format(arena, "%.*s", (int)strcspn(source, "\n"), source);
}

bool rp_script_check(const char *path, rp_report *report)
{
    rp_arena arena = {0};
    const char *source = rp_script_read(path, &arena, report);
    rp_lua_script *script = rp_script_create(rp_path_name(path));
    if (source && !rp_script_compile(script, source)) {
        const rp_problem *problem = &script->problems[0];
        rp_file_place place = {problem->line, problem->line > 0}; /* Lua gives no column */
        rp_report_error(report, place, "%s", problem->message);
    }
    rp_script_destroy(script);
    rp_arena_free(&arena);
    return !rp_report_has_error(report);
}
