#include "replay/recorder.h"

#include "base/files.h"
#include "base/text.h"
#include "match/core.h"
#include "match/store.h"
#include "replay/tables.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The rows of the span that is being played. */
typedef struct open_table {
    rp_column columns;
    rp_buffer rows;
    int row_count;
} open_table;

struct rp_recorder {
    const rp_match *match;
    rp_arena arena;
    open_table tables[RP_TABLE_COUNT];
    char *inputs;
    rp_buffer closed_spans; /* as chunks */
    int tick;               /* the last taken */
    bool overflowed;
};

static bool has_table(const rp_recorder *recorder, rp_table table)
{
    const rp_game *game = recorder->match->game;
    return (table != RP_TABLE_RULES || game->rules) &&
           (table != RP_TABLE_SAVE || game->save.schema) &&
           (table != RP_TABLE_COMMANDS || game->command);
}

static void add_row(open_table *table, const void *value)
{
    rp_row_write(&table->columns, value,
                 rp_buffer_extend(&table->rows, table->columns.element_size));
    table->row_count++;
}

static void drop_row(open_table *table)
{
    table->rows.size -= table->columns.element_size;
    table->row_count--;
}

static bool write_table(rp_buffer *file, const open_table *table, int span)
{
    rp_chunk chunk = {.span = span, .rows = table->row_count, .size = table->rows.size};
    rp_text_copy(chunk.kind, sizeof chunk.kind, table->columns.name);
    return rp_chunk_write(file, chunk, table->rows.bytes);
}

static bool write_open_span(const rp_recorder *recorder, rp_buffer *file)
{
    for (int table = RP_FIRST_RUNNING_TABLE; table < RP_TABLE_COUNT; table++)
        if (has_table(recorder, table) &&
            !write_table(file, &recorder->tables[table], recorder->tick / RP_SPAN_TICKS))
            return false;
    return true;
}

static void close_span(rp_recorder *recorder)
{
    recorder->overflowed |= !write_open_span(recorder, &recorder->closed_spans);
    for (int table = RP_FIRST_RUNNING_TABLE; table < RP_TABLE_COUNT; table++)
        recorder->tables[table].row_count = recorder->tables[table].rows.size = 0;
}

static void add_commands(open_table *table, const rp_match *match)
{
    const rp_command_queue *commands = rp_match_commands(match);
    for (int i = 0; i < commands->count; i++) {
        rp_stored_command stored = {match->tick, .seat = commands->seats[i]};
        memcpy(stored.command, rp_commands_at(commands, i), commands->schema->size);
        add_row(table, &stored);
    }
}

static void add_tick(rp_recorder *recorder)
{
    const rp_match *match = recorder->match;
    open_table *tables = recorder->tables;
    uint32_t hash = rp_match_hash(match) & UINT32_MAX;
    rp_standings standings;
    rp_match_standings(match, &standings);
    rp_inputs_store(match, recorder->inputs);
    add_row(&tables[RP_TABLE_INPUTS], recorder->inputs);
    add_row(&tables[RP_TABLE_HASHES], &hash);
    add_row(&tables[RP_TABLE_SHOWN], rp_match_state(match));
    add_row(&tables[RP_TABLE_STANDINGS], &standings);
    add_commands(&tables[RP_TABLE_COMMANDS], match);

    int count;
    const rp_event *events = rp_match_events(match, &count);
    for (int i = 0; i < count; i++) {
        rp_stored_event stored = rp_event_store(match->game, &events[i], match->tick);
        add_row(&tables[RP_TABLE_EVENTS], &stored);
    }
    recorder->tick = match->tick;
}

rp_recorder *rp_recorder_create(const rp_match *match)
{
    assert(match->tick == 0);
    rp_recorder *recorder = rp_alloc(1, sizeof *recorder);
    recorder->match = match;
    int seat_count = match->setup->seat_count;
    rp_table_schemas schemas = rp_table_schemas_of(match->game, seat_count, &recorder->arena);
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        recorder->tables[table].columns =
            rp_table_columns(&schemas, table, seat_count, &recorder->arena);
    recorder->inputs = rp_arena_alloc(&recorder->arena, 1, schemas.of[RP_TABLE_INPUTS]->size);
    add_tick(recorder);
    return recorder;
}

void rp_recorder_destroy(rp_recorder *recorder)
{
    if (!recorder)
        return;
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        free(recorder->tables[table].rows.bytes);
    free(recorder->closed_spans.bytes);
    rp_arena_free(&recorder->arena);
    free(recorder);
}

void rp_recorder_take(rp_recorder *recorder)
{
    assert(recorder->match->tick == recorder->tick + 1);
    if (recorder->tick % RP_FRAME_TICKS != 0) { /* its frame was there in case it was the last */
        drop_row(&recorder->tables[RP_TABLE_SHOWN]);
        drop_row(&recorder->tables[RP_TABLE_STANDINGS]);
    }
    if (recorder->match->tick % RP_SPAN_TICKS == 0)
        close_span(recorder);
    add_tick(recorder);
}

static rp_replay_head head_of(const rp_result *result, int runner)
{
    const rp_game *game = result->game;
    const rp_setup *setup = &result->setup;
    rp_replay_head head = {.rules_version = game->rules_version,
                           .program = RUMPUS_VERSION,
                           .recorded = time(NULL),
                           .seed = setup->seed,
                           .countdown = result->contest.countdown,
                           .ticks = result->ticks,
                           .hash = {result->hash & UINT32_MAX, result->hash >> 32},
                           .runner = runner,
                           .seat_count = setup->seat_count};
    rp_text_copy(head.game, sizeof head.game, game->id);
    rp_text_copy(head.mode, sizeof head.mode, rp_game_mode(game, setup->mode).id);
    rp_text_copy(head.level_id, sizeof head.level_id, setup->level_id);
    memcpy(head.seats, setup->seats, sizeof head.seats);
    return head;
}

static bool write_columns(const rp_recorder *recorder, rp_buffer *file)
{
    rp_column tables[RP_TABLE_COUNT];
    int count = 0;
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        if (has_table(recorder, table))
            tables[count++] = recorder->tables[table].columns;
    open_table description = {rp_column_group(RP_COLUMNS_CHUNK, tables, count), .row_count = 1};
    rp_column_describe(&description.columns, &description.rows);
    bool written = write_table(file, &description, 0);
    free(description.rows.bytes);
    return written;
}

static bool write_file(const rp_recorder *recorder, const rp_result *result, int runner,
                       const rp_attachment *embedded, rp_buffer *file)
{
    rp_replay_head head = head_of(result, runner);
    const rp_setup *setup = recorder->match->setup;
    const void *const single_rows[RP_FIRST_RUNNING_TABLE] = {
        &head, setup->level, setup->options, setup->rules, setup->save, &result->standings};
    rp_preamble_write(file);
    bool fits = !recorder->overflowed && write_columns(recorder, file);
    for (int table = 0; fits && table < RP_FIRST_RUNNING_TABLE; table++) {
        if (!has_table(recorder, table))
            continue;
        open_table single = {.columns = recorder->tables[table].columns};
        add_row(&single, single_rows[table]);
        fits = write_table(file, &single, 0);
        free(single.rows.bytes);
    }
    fits = fits && (!embedded || rp_attachment_chunk_write(file, embedded));
    rp_buffer_append(file, recorder->closed_spans.bytes, recorder->closed_spans.size);
    return fits && write_open_span(recorder, file);
}

static bool save(const rp_recorder *recorder, const rp_result *result, int runner, bool embeds,
                 const char *path, rp_error *error)
{
    assert(result->ticks == recorder->tick);
    rp_buffer file = {0};
    rp_error cause = {.message = "the match is too large for a replay"};
    const rp_attachment *attachment = recorder->match->core->attachment;
    rp_tenure tenure = runner == RP_NO_SEAT ? RP_FOR_NOW : RP_FOR_GOOD;
    bool saved = (!attachment || embeds ||
                  rp_store_put(recorder->match->game, NULL, attachment, tenure, &cause)) &&
                 write_file(recorder, result, runner, embeds ? attachment : NULL, &file) &&
                 rp_file_replace(path, file.bytes, file.size, &cause);
    free(file.bytes);
    return saved || rp_fail(error, "%s: the replay was not saved: %s", path, cause.message) ||
           rp_fail_briefly(error, "The replay was not saved: %s", cause.message);
}

bool rp_recorder_save(const rp_recorder *recorder, const rp_result *result, int runner,
                      const char *path, rp_error *error)
{
    return save(recorder, result, runner, false, path, error);
}

bool rp_recorder_export(const rp_recorder *recorder, const rp_result *result, const char *path,
                        rp_error *error)
{
    return save(recorder, result, RP_NO_SEAT, true, path, error);
}

const char *rp_record_names_next(rp_record_names *names, rp_arena *arena)
{
    if (names->number++ == 0)
        return names->path;
    const char *extension = rp_path_extension(names->path);
    for (int stem_size = extension - names->path;; names->number++) {
        const char *path =
            rp_format(arena, "%.*s-%d%s", stem_size, names->path, names->number, extension);
        if (!rp_file_exists(path))
            return path;
    }
}
