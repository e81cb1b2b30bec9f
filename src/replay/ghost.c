#include "replay/ghost.h"

#include "base/files.h"
#include "data/user_files.h"
#include "party/levels.h"
#include "replay/shelf.h"
#include <stdlib.h>

static const float SAME_TIME = RP_TICK / 4; /* a record has been through a text file */

rp_ghost_run *rp_ghost_run_of(rp_replay *replay, rp_error *error)
{
    int seat = rp_replay_best_run(replay);
    if (seat == RP_NO_SEAT) {
        rp_fail(error, "%s has no run to race: %s%s", replay->path,
                replay->fault.message[0] ? "it " : "nobody finishes in it", replay->fault.message);
        return NULL;
    }
    rp_playback *playback = rp_playback_open(replay, error);
    if (!playback)
        return NULL;
    rp_ghost_run *run = rp_alloc(1, sizeof *run);
    *run = (rp_ghost_run){playback, seat, replay->result.standings.seats[seat].time,
                          .state = rp_alloc(1, replay->game->state->size)};
    return run;
}

rp_ghost_run *rp_ghost_run_open(const char *path, const rp_game *game, rp_error *error)
{
    rp_replay *replay = rp_replay_open(path, (const rp_game *const[]){game, NULL}, error);
    rp_ghost_run *run = replay ? rp_ghost_run_of(replay, error) : NULL;
    rp_replay_close(replay);
    return run;
}

void rp_ghost_run_close(rp_ghost_run *run)
{
    if (!run)
        return;
    rp_playback_close(run->playback);
    free(run->state);
    free(run);
}

void rp_ghost_run_show(rp_ghost_run *run, double clock)
{
    rp_standings standings;
    rp_playback_show(run->playback, rp_replay_tick(run->playback->replay, clock), run->state,
                     &standings);
    run->standing = standings.seats[run->seat];
}

bool rp_replay_is_on(const rp_replay *replay, const rp_game *game, const void *level)
{
    if (replay->game != game || !level)
        return replay->game == game;
    rp_arena arena = {0};
    rp_level run_on = rp_level_with_options(
        game, &(rp_level){.id = "", .data = replay->setup.level}, replay->setup.options, &arena);
    bool is_same = rp_level_shape(game, run_on.data) == rp_level_shape(game, level);
    rp_arena_free(&arena);
    return is_same;
}

typedef enum finding { USABLE, SET_ASIDE, UNTOUCHABLE } finding;

/* A file that is not there is usable, and has no run. */
static finding inspect(rp_ghost_file file, rp_ghost_run **run, rp_error *error)
{
    *run = NULL;
    if (!rp_file_exists(file.path))
        return USABLE;
    if (!rp_replay_may_replace(file.path, error))
        return UNTOUCHABLE;
    rp_error damage;
    *run = rp_ghost_run_open(file.path, file.game, &damage);
    if (*run && rp_replay_is_on((*run)->playback->replay, file.game, file.level))
        return USABLE;
    if (*run)
        rp_fail(&damage, "%s is of another %s", file.path, file.game->level.id);
    rp_ghost_run_close(*run);
    *run = NULL;

    return rp_set_aside_damaged(file.path, &damage, error) ? SET_ASIDE : UNTOUCHABLE;
}

bool rp_ghost_file_load(rp_ghost_file file, rp_ghost_run **run, rp_error *error)
{
    return inspect(file, run, error) == USABLE;
}

static bool is_beaten(const rp_ghost_run *run, float mark)
{
    const rp_result *result = &run->playback->replay->result;
    float own = rp_result_mark(result, run->seat);
    return fabsf(mark - own) > SAME_TIME && rp_mark_beats(mark, own, result->contest.is_scored);
}

/* Whether a run of that time or score belongs in the file. */
static bool has_room_for(rp_ghost_file file, float mark, finding *found, rp_error *error)
{
    rp_ghost_run *kept;
    *found = inspect(file, &kept, error);
    bool has_room = *found != UNTOUCHABLE && (!kept || is_beaten(kept, mark));
    rp_ghost_run_close(kept);
    return has_room;
}

bool rp_ghost_file_offer(rp_ghost_file file, const rp_recorder *recorder, const rp_result *result,
                         int seat, rp_error *error)
{
    finding found;
    if (has_room_for(file, rp_result_mark(result, seat), &found, error) &&
        !rp_recorder_save(recorder, result, seat, file.path, error))
        return false;
    return found == USABLE;
}

static bool has_run_of(const rp_replay *replay, rp_ghost_file file, float mark)
{
    int seat = rp_replay_best_run(replay);
    return seat != RP_NO_SEAT && replay->setup.seats[seat].kind == RP_SEAT_PLAYER &&
           fabsf(rp_result_mark(&replay->result, seat) - mark) < SAME_TIME &&
           rp_replay_is_on(replay, file.game, file.level);
}

static bool copy_from_shelf(rp_ghost_file file, float mark, rp_error *error)
{
    rp_arena arena = {0};
    const char **names = rp_folder_list(rp_shelf_folder(&arena), &arena, NULL);
    rp_replay *source = NULL;
    for (; names && *names && !source; names++) {
        source = rp_replay_open(rp_shelf_path(*names, &arena),
                                (const rp_game *const[]){file.game, NULL}, &(rp_error){0});
        if (source && !has_run_of(source, file, mark)) {
            rp_replay_close(source);
            source = NULL;
        }
    }
    rp_error cause;
    bool done =
        !source ||
        (rp_replay_store_attachment(source, RP_FOR_GOOD, &cause) &&
         rp_file_replace(file.path, source->bytes.at, rp_bytes_size(source->bytes), &cause)) ||
        rp_fail(error, "%s: the ghost was not saved: %s", file.path, cause.message);
    rp_replay_close(source);
    rp_arena_free(&arena);
    return done;
}

bool rp_ghost_file_restore(rp_ghost_file file, float record, rp_error *error)
{
    finding found;
    if (has_room_for(file, record, &found, error) && !copy_from_shelf(file, record, error))
        return false;
    return found == USABLE;
}
