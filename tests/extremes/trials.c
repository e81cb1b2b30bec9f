#include "trials.h"

#include "base/fields.h"
#include "base/text.h"
#include "data/mood.h"
#include "data/write.h"
#include "games/climb/sim/climb.h"
#include "games/crag/sim/crag.h"
#include "games/duel/sim/duel.h"
#include "games/pet/sim/pet.h"
#include "games/platoon/sim/platoon.h"
#include "games/racing/sim/racing.h"
#include "party/levels.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "party/rule_folders.h"
#include "rumpus/match.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define EXTREME_ID "extreme"
enum { MOST_CPU_SECONDS = 60, CHECK_EVERY = 15 /* ticks */, MOST_SEATS = 4 };

/* The file loads, and the game says what it lacks to play with. */
static const char *const FAIR_REFUSALS[] = {"has no obstacles to run", "it has no species"};

const rp_game *const trial_games[] = {&climb_game, &crag_game,    &racing_game, &duel_game,
                                      &pet_game,   &platoon_game, NULL};

static const char *const *one_file(const char *path, rp_arena *arena)
{
    return rp_arena_copy(arena, (const char *[]){path, NULL}, 2 * sizeof path);
}

static subject rule_subject(const rp_game *game, const rp_field *file, const void *rules,
                            rp_arena *arena)
{
    int count = rp_field_count(file, rules);
    const char **files = rp_arena_alloc(arena, count + 1, sizeof *files);
    const char *folder = rp_user_rules_folder(game, arena);
    files[0] = rp_format(arena, "%s/%s.json", folder, file->name);
    for (int i = 0; i < count && rp_is_rule_folder(file); i++) {
        const char *id =
            rp_field_read(rp_schema_field(file->schema, "id"), rp_field_read(file, rules, i), 0);
        files[i] = rp_format(arena, "%s/%s/%s.json", folder, file->name, id);
    }
    return (subject){.name = file->name,
                     .schema = file->schema,
                     .shipped = rp_field_read(file, rules, 0),
                     .files = files,
                     .level = game->level.default_id};
}

/* It takes the place of the built-in mood of its name. */
static subject mood_subject(const rp_level *level, rp_arena *arena)
{
    rp_mood *mood = rp_arena_alloc(arena, 1, sizeof *mood);
    assert_true(rp_mood_find(level->mood, mood, NULL));
    const char *path = rp_format(arena, "%s/%s.json", rp_mood_folder(arena), level->mood);
    return (subject){.name = "mood",
                     .schema = &rp_mood_schema,
                     .shipped = mood,
                     .files = one_file(path, arena),
                     .level = rp_format(arena, "%s", level->id),
                     .is_mood = true};
}

static void add(const subject **list, const rp_game *game, subject added, rp_arena *arena)
{
    added.game = game;
    added.name = rp_format(arena, "%s/%s", game->id, added.name);
    added.next = *list;
    *list = rp_arena_copy(arena, &added, sizeof added);
}

const subject *subjects_of(const rp_game *game, rp_arena *arena)
{
    const subject *list = NULL;
    const void *rules = rp_rules_load(game, arena);
    for (int i = 0; rules && i < game->rules->field_count; i++)
        add(&list, game, rule_subject(game, &game->rules->fields[i], rules, arena), arena);
    if (!game->level.schema)
        return list;
    rp_levels levels;
    rp_levels_load(&levels, game);
    if (levels.items[0].mood[0])
        add(&list, game, mood_subject(&levels.items[0], arena), arena);
    const char *path =
        rp_format(arena, "%s/" EXTREME_ID ".json", rp_user_levels_folder(game, arena));
    for (int i = levels.count - 1; i >= 0; i--)
        if (levels.items[i].is_shipped)
            add(&list, game,
                (subject){.name = levels.items[i].id,
                          .schema = game->level.schema,
                          .shipped =
                              rp_schema_copy(game->level.schema, levels.items[i].data, arena),
                          .files = one_file(path, arena),
                          .level = EXTREME_ID},
                arena);
    rp_levels_free(&levels);
    return list;
}

static int mode_of(trial t)
{
    int count = 0;
    while (count < RP_MAX_MODES && t.subject->game->modes[count].id)
        count++;
    return count ? t.number / 2 % count : 0;
}

static bool set_up(rp_setup *setup, trial t, rp_levels *levels, rp_error *error)
{
    const rp_game *game = t.subject->game;
    *setup = (rp_setup){.seed = t.number + 1, .mode = mode_of(t)};
    if (game->level.schema) {
        rp_levels_load(levels, game);
        const char *id = t.subject->level;
        const rp_level *level = id ? rp_levels_find(levels, id) : levels->items;
        if (!level)
            return rp_fail(error, "it does not load");
        setup->level = level->data;
    }
    setup->rules = rp_rules_load(game, &levels->arena);
    rp_contest contest = game->contest ? game->contest(setup->level, setup->mode) : (rp_contest){0};
    int most = contest.max_seats ? contest.max_seats : game->max_seats;
    while (setup->seat_count < MOST_SEATS && (most == 0 || setup->seat_count < most))
        rp_roster_add(setup, RP_SEAT_CPU, RP_HARD);
    return true;
}

static bool plays(rp_match *match, int seconds, rp_error *error)
{
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(match), 1);
    rp_standings standings = {0};
    bool is_sound = true;
    while (is_sound && !standings.over && match->clock < seconds) {
        for (int tick = 0; tick < CHECK_EVERY; tick++)
            rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
        is_sound = rp_match_load(match, snapshot, rp_match_save(match, snapshot), error);
    }
    free(snapshot);
    return is_sound;
}

/* A crash or an endless loop then costs only this trial. */
static _Noreturn void play_in_child(scratch *home, trial t)
{
    static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (int i = 0; i < RP_COUNT(FAULTS); i++)
        signal(FAULTS[i], SIG_DFL);
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS});
    if (!freopen(scratch_write(home, RUN_OUTPUT, ""), "w", stdout) ||
        !freopen(scratch_path(home, RUN_ERRORS), "w", stderr))
        _exit(EXIT_FAILURE);
    rp_setup setup;
    rp_levels levels = {0};
    rp_error error;
    rp_match *match = set_up(&setup, t, &levels, &error)
                          ? rp_match_create(t.subject->game, &setup, &error)
                          : NULL;
    bool is_sound = match && plays(match, t.seconds, &error);
    if (!is_sound)
        fprintf(stderr, "%s\n", error.message);
    fflush(stderr);
    _exit(is_sound ? EXIT_SUCCESS : EXIT_FAILURE);
}

static run_result play(scratch *home, trial t)
{
    fflush(NULL);
    pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        play_in_child(home, t);
    return run_wait(home, process);
}

static run_result draw(scratch *home, trial t)
{
    const char *level = t.subject->level, *program = TEST_BUILD_DIR "/rumpus";
    return run(home, "prlimit", rp_format(&home->arena, "--cpu=%d", MOST_CPU_SECONDS), program,
               "shot", t.subject->game->id, "--at", "2", "--size", "320x180", "--quality", "low",
               "--out", "shot.png", level ? "--level" : NULL, level);
}

static const char *json_of(trial t, rp_arena *arena)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    rp_tree_write(rp_tree_of(t.subject->schema, t.value, NULL, arena), RP_JSON_LINE, out);
    fclose(out);
    const char *copy = rp_format(arena, "%s", text);
    free(text);
    return copy;
}

const char *trial_fault(scratch *home, trial t)
{
    const char *json = json_of(t, &home->arena);
    for (const char *const *file = t.subject->files; *file; file++)
        scratch_write(home, *file + strlen(home->path) + 1, json);
    run_result result = t.is_drawn ? draw(home, t) : play(home, t);
    for (const char *const *file = t.subject->files; *file; file++)
        unlink(*file);
    if (result.status == 0 && !strstr(result.err, ": error: "))
        return NULL;
    for (int i = 0; result.status <= EXIT_FAILURE && i < RP_COUNT(FAIR_REFUSALS); i++)
        if (strstr(result.err, FAIR_REFUSALS[i]))
            return NULL;
    return rp_format(&home->arena, "status %d: %s", result.status, result.err);
}
