#include "script/scripts.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/text.h"
#include "rumpus/match.h"
#include "script/files.h"
#include "script/script.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_SCRIPTS = 32, MOST_NEWS = 4096 }; /* the second, between two frames */
static const double LOOK_EVERY_SECONDS = 0.25;

typedef struct script_file {
    char *path;
    double modified;
    rp_lua_script *script; /* NULL while no version of it runs */
} script_file;

struct rp_scripts {
    rp_scripts_desc desc;
    rp_arena arena;
    const char *named; /* its path, or NULL */
    void *command;

    bool has_started, is_crowded;
    double looked_at; /* real seconds */
    int tick;         /* of the last frame */
    int file_count;
    script_file files[MOST_SCRIPTS];

    int news_count;
    rp_script_news news[MOST_NEWS];
    rp_script_output output;
    int waiting_count;
    rp_order waiting[RP_MAX_SCRIPT_ORDERS];
};

rp_scripts *rp_scripts_open(const rp_scripts_desc *desc)
{
    if (!desc->game->scripting)
        return NULL;
    rp_scripts *scripts = rp_alloc(1, sizeof *scripts);
    scripts->desc = *desc;
    scripts->command = rp_arena_alloc(&scripts->arena, 1, desc->game->command->size);
    if (desc->named && desc->named[0]) {
        /* One that is missing is watched for, and runs if it comes. */
        const char *path = rp_script_find(desc->game, desc->named, &scripts->arena, NULL);
        scripts->named = rp_format(&scripts->arena, "%s", path ? path : desc->named);
    }
    return scripts;
}

static void forget(script_file *file)
{
    rp_script_destroy(file->script);
    free(file->path);
}

void rp_scripts_close(rp_scripts *scripts)
{
    if (!scripts)
        return;
    for (int i = 0; i < scripts->file_count; i++)
        forget(&scripts->files[i]);
    rp_arena_free(&scripts->arena);
    free(scripts);
}

/* Telling the player */

static void show(const rp_scripts *scripts, char *text, bool is_problem)
{
    rp_text_scrub(text);
    if (scripts->desc.show)
        scripts->desc.show(scripts->desc.screen, text, is_problem);
}

static void announce(const rp_scripts *scripts, const char *what, const char *path)
{
    rp_arena arena = {0};
    rp_log("%s %s", what, path);
    show(scripts, rp_format(&arena, "%s %s", what, rp_path_name(path)), false);
    rp_arena_free(&arena);
}

/* The outcome follows the problem's own words. */
static void tell(const rp_scripts *scripts, const char *path, const rp_problem *problem,
                 const char *outcome)
{
    rp_arena arena = {0};
    const char *line = problem->line ? rp_format(&arena, ":%d", problem->line) : "";
    rp_log("%s%s: %s: %s%s", path, line, problem->is_error ? "error" : "warning", problem->message,
           outcome);
    show(scripts,
         rp_format(&arena, "%s%s: %.200s%s", rp_path_name(path), line, problem->message, outcome),
         true);
    rp_arena_free(&arena);
}

/* Passes on what a turn has left. `failure` is NULL, or the outcome of a turn that failed: its
 * orders are dropped. */
static void end_turn(rp_scripts *scripts, const char *path, rp_lua_script *script,
                     const char *failure)
{
    rp_script_output *output = &scripts->output;
    for (int i = 0; i < output->line_count; i++) {
        rp_log("%s: %s", rp_path_name(path), output->lines[i].text);
        if (output->lines[i].is_shown)
            show(scripts, output->lines[i].text, false);
    }
    while (script->problems_told < script->problem_count) {
        const rp_problem *problem = &script->problems[script->problems_told++];
        bool is_last = script->problems_told == script->problem_count;
        tell(scripts, path, problem, failure && is_last ? failure : "");
    }
    for (int i = 0; !failure && i < output->order_count; i++)
        scripts->waiting[scripts->waiting_count++] = output->orders[i];
}

static rp_script_output *begin_turn(rp_scripts *scripts)
{
    scripts->output.order_room = RP_MAX_SCRIPT_ORDERS - scripts->waiting_count;
    return &scripts->output;
}

/* Loading */

static void load(rp_scripts *scripts, script_file *file, const rp_script_frame *frame)
{
    const char *failure = file->script ? " (the version before goes on)" : " (it does not run)";
    rp_arena arena = {0};
    if (scripts->desc.retract)
        scripts->desc.retract(scripts->desc.screen,
                              rp_format(&arena, "%s:", rp_path_name(file->path)));
    rp_report report = {0};
    const char *source = rp_script_read(file->path, &arena, &report);
    for (int i = 0; i < report.count; i++)
        tell(scripts, file->path, &report.problems[i], report.problems[i].is_error ? failure : "");
    if (source) {
        rp_lua_script *script = rp_script_create(rp_path_name(file->path));
        bool started = rp_script_start(script, source, frame, begin_turn(scripts));
        if (started)
            announce(scripts, file->script ? "Reloaded" : "Running", file->path);
        end_turn(scripts, file->path, script, started ? NULL : failure);
        rp_script_destroy(started ? file->script : script);
        file->script = started ? script : file->script;
    }
    rp_report_free(&report);
    rp_arena_free(&arena);
}

/* The user's, and then the named one, which takes the place of any with the same name. */
static const char **wanted_paths(rp_scripts *scripts, rp_arena *arena)
{
    const char *folder = rp_user_scripts_folder(scripts->desc.game, arena), *named = scripts->named;
    const char **paths = rp_arena_alloc(arena, MOST_SCRIPTS + 1, sizeof *paths);
    const char **users = rp_scripts_in(folder, arena);
    int count = 0;
    for (; *users && count < MOST_SCRIPTS - (named != NULL); users++)
        if (!named || strcmp(rp_path_name(*users), rp_path_name(named)) != 0)
            paths[count++] = *users;
    if (*users && !scripts->is_crowded)
        rp_log("%s: warning: only the first %d scripts run", folder, MOST_SCRIPTS);
    scripts->is_crowded = *users != NULL;
    if (named && (!scripts->has_started || rp_file_exists(named)))
        paths[count] = named;
    return paths;
}

/* Takes a file out of the list, or makes one that has yet to be loaded. */
static script_file take_file(rp_scripts *scripts, const char *path)
{
    for (int i = 0; i < scripts->file_count; i++) {
        script_file file = scripts->files[i];
        if (strcmp(file.path, path) == 0) {
            scripts->files[i] = scripts->files[--scripts->file_count];
            return file;
        }
    }
    size_t size = strlen(path) + 1;
    return (script_file){.path = memcpy(rp_alloc(size, 1), path, size), .modified = -INFINITY};
}

static void follow_files(rp_scripts *scripts, const rp_script_frame *frame)
{
    rp_arena arena = {0};
    script_file kept[MOST_SCRIPTS];
    int count = 0;
    for (const char **path = wanted_paths(scripts, &arena); *path; path++)
        kept[count++] = take_file(scripts, *path);
    for (int i = 0; i < scripts->file_count; i++) {
        if (scripts->files[i].script)
            announce(scripts, "Stopped", scripts->files[i].path);
        forget(&scripts->files[i]);
    }
    scripts->file_count = count;
    for (int i = 0; i < count; i++) {
        script_file *file = &scripts->files[i];
        *file = kept[i];
        file->modified = rp_file_modified(file->path);
        if (file->modified != kept[i].modified)
            load(scripts, file, frame);
    }
    rp_arena_free(&arena);
}

/* Running */

static int32_t id_of(const rp_thing *things, int thing)
{
    return thing == RP_NO_THING ? 0 : things[thing].id;
}

void rp_scripts_hear(rp_scripts *scripts, const rp_match *match)
{
    if (!scripts || scripts->file_count == 0)
        return;
    const rp_scripting *scripting = match->game->scripting;
    int thing_count, event_count;
    const rp_thing *things = scripting->things(rp_match_state(match), &thing_count);
    const rp_event *events = rp_match_events(match, &event_count);
    for (int i = 0; i < event_count && scripts->news_count < MOST_NEWS; i++) {
        rp_news news;
        if (events[i].kind == scripting->news_event &&
            rp_news_of_event(&events[i], thing_count, &news))
            scripts->news[scripts->news_count++] = (rp_script_news){
                .kind = news.kind,
                .order = news.duty.kind,
                .unit = id_of(things, news.unit),
                .target = id_of(things, news.duty.target),
                .by = id_of(things, news.duty.issuer),
                .has_point = news.duty.has_point,
                .point = news.duty.point,
            };
    }
}

/* A view's selection is of a later tick, and may be of one that never comes true. */
static rp_units living(const rp_script_frame *frame, const rp_units *units)
{
    rp_units alive = {0};
    for (int i = 0; i < units->count; i++)
        if (units->things[i] < frame->thing_count &&
            frame->things[units->things[i]].kind == RP_THING_UNIT)
            rp_units_add(&alive, units->things[i]);
    return alive;
}

static rp_script_frame frame_of(const rp_scripts *scripts, const rp_match *match, int seat,
                                const rp_units *selected)
{
    const rp_scripting *scripting = match->game->scripting;
    const void *state = rp_match_state(match);
    rp_script_frame frame = {
        .match = match,
        .player = RP_NO_THING,
        .time = (double)match->tick / RP_TICK_RATE - match->contest.countdown,
        .seconds = (double)(match->tick - scripts->tick) / RP_TICK_RATE,
        .news = scripts->news,
        .news_count = scripts->news_count,
    };
    frame.things = scripting->things(state, &frame.thing_count);
    if (seat == RP_NO_SEAT)
        return frame;
    rp_units units = scripting->units(match, state, seat);
    frame.units = living(&frame, &units);
    frame.selected = selected ? living(&frame, selected) : frame.units;
    frame.player = scripting->player ? scripting->player(match, state, seat) : RP_NO_THING;
    return frame;
}

void rp_scripts_run(rp_scripts *scripts, const rp_match *match, int seat, const rp_units *selected)
{
    if (!scripts)
        return;
    double now = rp_real_seconds();
    bool looks = !scripts->has_started || now - scripts->looked_at >= LOOK_EVERY_SECONDS;
    if (looks || scripts->file_count > 0) {
        rp_script_frame frame = frame_of(scripts, match, seat, selected);
        for (script_file *file = scripts->files; file < scripts->files + scripts->file_count;
             file++) {
            if (!file->script)
                continue;
            bool goes_on = rp_script_run(file->script, &frame, begin_turn(scripts));
            end_turn(scripts, file->path, file->script,
                     goes_on ? NULL : " (stopped until it is saved again)");
            if (!goes_on) {
                rp_script_destroy(file->script);
                file->script = NULL;
            }
        }
        if (looks) {
            follow_files(scripts, &frame);
            scripts->looked_at = now;
        }
    }
    scripts->has_started = true;
    scripts->tick = match->tick;
    scripts->news_count = 0;
}

const void *rp_scripts_command(rp_scripts *scripts)
{
    if (!scripts || scripts->waiting_count == 0)
        return NULL;
    const rp_game *game = scripts->desc.game;
    rp_schema_reset(game->command, scripts->command);
    game->scripting->command(&scripts->waiting[0], scripts->command);
    return scripts->command;
}

void rp_scripts_take_command(rp_scripts *scripts)
{
    scripts->waiting_count--;
    memmove(scripts->waiting, scripts->waiting + 1, scripts->waiting_count * sizeof(rp_order));
}

void rp_scripts_follow(rp_scripts *scripts, rp_match *match)
{
    rp_scripts_hear(scripts, match);
    rp_scripts_run(scripts, match, 0, NULL);
    const void *command;
    while ((command = rp_scripts_command(scripts)) && rp_match_command(match, 0, command))
        rp_scripts_take_command(scripts);
}
