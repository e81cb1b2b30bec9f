#include "replay/replay.h"

#include "base/fields.h"
#include "base/files.h"
#include "base/text.h"
#include "party/rule_files.h"
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_DESCRIPTION_SIZE = 1 << 20 };

static const char DAMAGED[] = "is damaged";

/* Errors in this file follow the replay's path. */
static bool read_bytes(const char *path, size_t limit, rp_bytes *file, rp_arena *arena,
                       rp_error *error)
{
    if (rp_file_is_special(path))
        return rp_fail(error, "is not a file");
    size_t size;
    const void *bytes = rp_file_read(path, limit, &size, arena, error);
    if (!bytes)
        return rp_fail(error, "cannot be read: %s", error->message);
    file->at = bytes;
    file->end = file->at + size;
    return true;
}

bool rp_replay_may_replace(const char *path, rp_error *error)
{
    rp_arena arena = {0};
    rp_bytes start = {0};
    rp_error cause;
    bool is_newer = false;
    bool may = !rp_file_exists(path) ||
               (read_bytes(path, RP_REPLAY_PREAMBLE_SIZE, &start, &arena, &cause) &&
                (rp_preamble_read(&start, &is_newer, &cause) || !is_newer));
    rp_arena_free(&arena);
    return may || rp_fail(error, "%s is left as it is: it %s", path, cause.message) ||
           rp_fail_briefly(error, "%s is left as it is: it %s", rp_path_name(path), cause.message);
}

/* RP_TABLE_COUNT for one that a later version added. */
static rp_table table_named(const char *name)
{
    rp_table table = 0;
    while (table < RP_TABLE_COUNT && strcmp(rp_table_names[table], name) != 0)
        table++;
    return table;
}

static bool read_columns(rp_replay *replay, rp_bytes *file, rp_error *error)
{
    rp_chunk chunk;
    if (!rp_chunk_read(file, &chunk, error))
        return false;
    rp_buffer unpacked = {0};
    rp_column all = {0};
    bool sound = strcmp(chunk.kind, RP_COLUMNS_CHUNK) == 0 && chunk.size <= MOST_DESCRIPTION_SIZE &&
                 rp_chunk_unpack(&chunk, &unpacked);
    if (sound) {
        const uint8_t *kept = rp_arena_copy(&replay->arena, unpacked.bytes, unpacked.size);
        sound = rp_column_parse(&all, &(rp_bytes){kept, kept + unpacked.size}, &replay->arena);
    }
    free(unpacked.bytes);
    for (uint32_t i = 0; sound && i < all.member_count; i++) {
        rp_table table = table_named(all.members[i].name);
        if (table < RP_TABLE_COUNT && all.members[i].type == RP_TYPE_STRUCT)
            replay->tables[table].columns = all.members[i];
        else if (table == RP_TABLE_COUNT)
            replay->foreign_table = all.members[i].name;
    }
    return sound || rp_fail(error, DAMAGED);
}

/* Stops at the first fault. */
static void index_chunks(rp_replay *replay, rp_bytes *file)
{
    rp_chunk chunk;
    while (file->at < file->end && rp_chunk_read(file, &chunk, &replay->fault)) {
        rp_table kind = table_named(chunk.kind);
        if (strcmp(chunk.kind, RP_ATTACHMENT_CHUNK) == 0)
            replay->embedded = chunk;
        if (kind == RP_TABLE_COUNT)
            continue;
        rp_replay_table *table = &replay->tables[kind];
        uint64_t rows = chunk.rows;
        uint32_t next_span = table->chunk_count;
        if (chunk.span != next_span || rows * table->columns.element_size != chunk.size) {
            rp_fail(&replay->fault, DAMAGED);
            return;
        }
        table->chunks =
            rp_grow(table->chunks, &table->chunk_capacity, table->chunk_count + 1, sizeof chunk);
        table->chunks[table->chunk_count++] = chunk;
    }
}

static bool fail_at_start(const rp_replay *replay, rp_error *error)
{
    return rp_fail(error, "%s before any of the match",
                   replay->fault.message[0] ? replay->fault.message : "is cut short");
}

static bool read_single_row(rp_replay *replay, rp_table kind, const rp_schema *schema, void *value,
                            rp_error *error)
{
    rp_replay_table *table = &replay->tables[kind];
    if (table->chunk_count == 0)
        return fail_at_start(replay, error);
    rp_buffer row = {0};
    bool sound = table->chunks[0].rows == 1 && rp_chunk_unpack(&table->chunks[0], &row);
    rp_column_bind(&table->columns, schema, &replay->arena);
    if (sound)
        rp_row_read(&table->columns, row.bytes, value);
    free(row.bytes);
    return sound || rp_fail(error, DAMAGED);
}

static bool read_head(rp_replay *replay, const rp_game *const *games, rp_error *error)
{
    rp_replay_head *head = &replay->head;
    rp_schema_reset(&rp_replay_head_schema, head);
    if (!read_single_row(replay, RP_TABLE_HEAD, &rp_replay_head_schema, head, error))
        return false;
    if (head->seat_count == 0)
        return rp_fail(error, DAMAGED);
    if (head->ticks > RP_MAX_MATCH_TICKS)
        return rp_fail(error, "is longer than the two hours that a replay may be");
    while (*games && strcmp((*games)->id, head->game) != 0)
        games++;
    replay->game = *games;
    return replay->game ||
           rp_fail(error, "is a replay of %s, which is another game", rp_quoted(head->game).text);
}

/* The level's text field of that name, or NULL. */
static char *level_text(const rp_replay *replay, void *level, const char *name)
{
    const rp_field *field = level ? rp_schema_field(replay->game->level.schema, name) : NULL;
    return field && field->type == RP_TYPE_TEXT ? rp_field_write(field, level, 0) : NULL;
}

/* A path from another machine must not lead to a file on this one. */
static void strip_path(char *text)
{
    const char *name = rp_path_name(text);
    memmove(text, name, strlen(name) + 1);
}

static void read_labels(rp_replay *replay, void *level)
{
    char *name = level_text(replay, level, "name"), *mood = level_text(replay, level, "mood");
    strip_path(replay->setup.level_id);
    if (mood) {
        strip_path(mood);
        mood[strcspn(mood, ".")] = '\0';
    }
    replay->level_name = name && name[0] ? name : replay->setup.level_id;
    replay->mood = mood ? mood : "";
}

static void *defaults_of(const rp_schema *schema, rp_arena *arena)
{
    void *value = schema ? rp_arena_alloc(arena, 1, schema->size) : NULL;
    if (value)
        rp_schema_reset(schema, value);
    return value;
}

/* A game that has gained rule files since is shown by those of today. */
static bool read_rules(rp_replay *replay, rp_error *error)
{
    const rp_game *game = replay->game;
    if (!game->rules || !replay->tables[RP_TABLE_RULES].columns.name) {
        replay->setup.rules = rp_rules_load(game, &replay->arena);
        return true;
    }
    void *rules = defaults_of(game->rules, &replay->arena);
    replay->setup.rules = rules;
    return read_single_row(replay, RP_TABLE_RULES, game->rules, rules, error);
}

/* One that has gained a save since was played with none. */
static bool read_save(rp_replay *replay, rp_error *error)
{
    const rp_schema *schema = replay->game->save.schema;
    void *save = defaults_of(schema, &replay->arena);
    replay->setup.save = save;
    return !save || !replay->tables[RP_TABLE_SAVE].columns.name ||
           read_single_row(replay, RP_TABLE_SAVE, schema, save, error);
}

static bool read_setup(rp_replay *replay, rp_error *error)
{
    const rp_game *game = replay->game;
    const rp_replay_head *head = &replay->head;
    void *level = defaults_of(game->level.schema, &replay->arena);
    void *options = defaults_of(game->options, &replay->arena);
    if (!read_single_row(replay, RP_TABLE_LEVEL, game->level.schema, level, error) ||
        !read_single_row(replay, RP_TABLE_OPTIONS, game->options, options, error))
        return false;

    rp_setup *setup = &replay->setup;
    *setup =
        (rp_setup){head->seed, .level = level, .options = options, .seat_count = head->seat_count};
    memcpy(setup->seats, head->seats, sizeof setup->seats);
    rp_text_copy(setup->level_id, sizeof setup->level_id, head->level_id);
    for (int mode = 0; mode < rp_game_mode_count(game); mode++)
        if (strcmp(rp_game_mode(game, mode).id, head->mode) == 0)
            setup->mode = mode;
    read_labels(replay, level);
    return read_rules(replay, error) && read_save(replay, error);
}

rp_standings rp_blank_standings(void)
{
    rp_standings standings = {0};
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        standings.seats[seat].place = 1;
    return standings;
}

static bool read_result(rp_replay *replay, rp_error *error)
{
    uint64_t high_half = replay->head.hash[1];
    rp_result *result = &replay->result;
    *result = (rp_result){replay->game,
                          replay->setup,
                          rp_contest_of(replay->game, &replay->setup),
                          replay->head.ticks,
                          high_half << 32 | replay->head.hash[0],
                          .standings = rp_blank_standings()};
    result->contest.countdown = replay->head.countdown;
    result->setup.level = result->setup.options = result->setup.rules = result->setup.save = NULL;
    return read_single_row(replay, RP_TABLE_RESULT, replay->schemas.of[RP_TABLE_RESULT],
                           &result->standings, error);
}

static bool measure_whole_part(rp_replay *replay, rp_error *error)
{
    int spans = replay->head.ticks / RP_SPAN_TICKS + 1, whole_spans = spans;
    for (int kind = RP_FIRST_RUNNING_TABLE; kind < RP_TABLE_COUNT; kind++) {
        rp_replay_table *table = &replay->tables[kind];
        if (kind == RP_TABLE_COMMANDS && !table->columns.name)
            continue;
        rp_column_bind(&table->columns, replay->schemas.of[kind], &replay->arena);
        whole_spans = rp_min_int(whole_spans, table->chunk_count);
    }
    if (whole_spans == 0)
        return fail_at_start(replay, error);
    replay->whole_ticks =
        whole_spans == spans ? replay->head.ticks : whole_spans * RP_SPAN_TICKS - RP_FRAME_TICKS;
    if (whole_spans < spans && !replay->fault.message[0])
        rp_fail(&replay->fault, "is cut short");
    return true;
}

static bool read_file(rp_replay *replay, const rp_game *const *games, rp_error *error)
{
    bool is_newer;
    rp_bytes file = {0};
    /* The start alone first, as some other file may be huge. */
    if (!read_bytes(replay->path, RP_REPLAY_PREAMBLE_SIZE, &file, &replay->arena, error) ||
        !rp_preamble_read(&file, &is_newer, error))
        return false;
    struct stat status;
    if (stat(replay->path, &status) == 0 && status.st_size > RP_MAX_REPLAY_SIZE)
        return rp_fail(error, "is over the limit of 1 GiB");
    if (!read_bytes(replay->path, RP_MAX_REPLAY_SIZE, &replay->bytes, &replay->arena, error))
        return false;
    file = replay->bytes;
    if (!rp_preamble_read(&file, &is_newer, error) || !read_columns(replay, &file, error))
        return false;
    index_chunks(replay, &file);
    if (!read_head(replay, games, error))
        return false;
    replay->schemas = rp_table_schemas_of(replay->game, replay->head.seat_count, &replay->arena);
    return read_setup(replay, error) && read_result(replay, error) &&
           measure_whole_part(replay, error);
}

rp_replay *rp_replay_open(const char *path, const rp_game *const *games, rp_error *error)
{
    rp_replay *replay = rp_alloc(1, sizeof *replay);
    replay->path = rp_format(&replay->arena, "%s", path);
    rp_error cause;
    if (read_file(replay, games, &cause))
        return replay;
    rp_fail(error, "%s %s", path, cause.message);
    rp_replay_close(replay);
    return NULL;
}

rp_replay *rp_replay_share(rp_replay *replay)
{
    replay->sharers++;
    return replay;
}

void rp_replay_close(rp_replay *replay)
{
    if (!replay || replay->sharers-- > 0)
        return;
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        free(replay->tables[table].chunks);
    rp_attachment_release(replay->attachment);
    rp_arena_free(&replay->arena);
    free(replay);
}

double rp_replay_clock(const rp_replay *replay, double tick)
{
    return tick / RP_TICK_RATE - replay->head.countdown;
}

double rp_replay_tick(const rp_replay *replay, double clock)
{
    return (clock + replay->head.countdown) * RP_TICK_RATE;
}

static bool is_better_run(const rp_replay *replay, int seat, int other)
{
    const rp_seat *seats = replay->setup.seats;
    const rp_result *result = &replay->result;
    return seats[seat].kind != seats[other].kind
               ? seats[seat].kind == RP_SEAT_PLAYER
               : rp_mark_beats(rp_result_mark(result, seat), rp_result_mark(result, other),
                               result->contest.is_scored);
}

int rp_replay_best_run(const rp_replay *replay)
{
    const rp_standing *standings = replay->result.standings.seats;
    int best = RP_NO_SEAT;
    for (int seat = 0; seat < replay->setup.seat_count; seat++) {
        /* A penalty may make a time longer than the match. */
        double last_tick =
            fmin(round(rp_replay_tick(replay, standings[seat].start + standings[seat].time)),
                 replay->head.ticks);
        bool is_wanted = replay->head.runner == RP_NO_SEAT || replay->head.runner == seat;
        if (standings[seat].finished && rp_result_mark(&replay->result, seat) > 0 &&
            last_tick <= replay->whole_ticks && is_wanted &&
            (best == RP_NO_SEAT || is_better_run(replay, seat, best)))
            best = seat;
    }
    return best;
}
