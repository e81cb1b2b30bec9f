#include "replay/tables.h"

#include "base/text.h"
#include "match/attendance.h"
#include "match/result.h"
#include "rumpus/match.h"
#include <string.h>

/* Far beyond any match's, and small enough to be shown as a count of hundredths. */
#define FIGURE .min = -1e7, .max = 1e7

const char *const rp_table_names[] = {"head", "levl", "opts", "ruls", "save", "rslt",
                                      "inpt", "hash", "show", "rank", "evnt", "cmnd"};

RP_SCHEMA(rp_replay_head_schema, rp_replay_head, &(rp_replay_head){.runner = RP_NO_SEAT},
          {
              RP_FIELD(rp_replay_head, game),
              RP_FIELD(rp_replay_head, rules_version),
              RP_FIELD(rp_replay_head, program),
              RP_FIELD(rp_replay_head, recorded),
              RP_FIELD(rp_replay_head, seed),
              RP_FIELD(rp_replay_head, mode),
              RP_FIELD(rp_replay_head, level_id),
              RP_FIELD(rp_replay_head, countdown, .max = 600, .unit = "s"),
              RP_FIELD(rp_replay_head, ticks, .max = INT32_MAX),
              RP_ARRAY(rp_replay_head, hash),
              RP_FIELD(rp_replay_head, runner, .min = RP_NO_SEAT, .max = RP_MAX_SEATS - 1),
              RP_LIST(rp_replay_head, seat_count, seats, .schema = &rp_seat_schema),
          });

static const rp_schema hash_schema = {
    .name = "hash",
    .size = sizeof(uint32_t),
    .fields =
        &(const rp_field){"low", RP_TYPE_UINT32, .element_size = sizeof(uint32_t), .capacity = 1},
    .field_count = 1,
};

/* The schemas below depend on the game, so they are made when needed. */
static const rp_schema *schema_of(const char *name, size_t size, const rp_field *fields, int count,
                                  rp_arena *arena)
{
    rp_schema schema = {name, size, .fields = rp_arena_copy(arena, fields, count * sizeof *fields),
                        .field_count = count};
    return rp_arena_copy(arena, &schema, sizeof schema);
}

static const rp_schema *inputs_schema(const rp_game *game, int seat_count, rp_arena *arena)
{
    size_t size = seat_count * game->input->size;
    const rp_field fields[] = {
        {"seats", RP_TYPE_STRUCT, RP_LAYOUT_PER_SEAT, .element_size = game->input->size,
         .capacity = seat_count, .schema = game->input},
        {"attendance", RP_TYPE_STRUCT, .offset = size, .element_size = sizeof(rp_attendance),
         .capacity = 1, .schema = &rp_attendance_schema},
    };
    return schema_of("inputs", size + sizeof(rp_attendance), fields, RP_COUNT(fields), arena);
}

static const rp_schema *stats_schema(const rp_game *game, rp_arena *arena)
{
    rp_field stats[RP_MAX_STATS];
    for (int i = 0; i < RP_MAX_STATS; i++)
        stats[i] = (rp_field){game->stats[i].id,
                              RP_TYPE_FLOAT,
                              .offset = i * sizeof(float),
                              .element_size = sizeof(float),
                              .capacity = 1,
                              FIGURE};
    return schema_of("stats", RP_MAX_STATS * sizeof(float), stats, rp_game_stat_count(game), arena);
}

static const rp_schema *standings_schema(const rp_game *game, int seat_count, rp_arena *arena)
{
    const rp_schema *stats = stats_schema(game, arena);
    /* A range of 1 to 1 would mean any number, so the places have a hair more. */
    const rp_field standing[] = {
        RP_FIELD(rp_standing, finished),
        RP_FIELD(rp_standing, out),
        RP_FIELD(rp_standing, why_out),
        RP_FIELD(rp_standing, team),
        RP_FIELD(rp_standing, time, FIGURE),
        RP_FIELD(rp_standing, start, FIGURE),
        RP_FIELD(rp_standing, score),
        RP_FIELD(rp_standing, merit, FIGURE),
        RP_FIELD(rp_standing, progress),
        {"stats", RP_TYPE_STRUCT, .offset = offsetof(rp_standing, stats),
         .element_size = stats->size, .capacity = 1, .schema = stats},
        RP_FIELD(rp_standing, place, .min = 1, .max = seat_count + 0.5),
    };
    const rp_schema *each =
        schema_of("standing", sizeof(rp_standing), standing, RP_COUNT(standing), arena);
    const rp_field standings[] = {RP_FIELD(rp_standings, over),
                                  RP_PER_SEAT(rp_standings, seats, .schema = each)};
    return schema_of("standings", sizeof(rp_standings), standings, RP_COUNT(standings), arena);
}

static const rp_schema *event_schema(const rp_game *game, rp_arena *arena)
{
    const char **kinds = rp_arena_alloc(arena, RP_MAX_EVENT_KINDS + 1, sizeof *kinds);
    for (int kind = 0; kind < RP_MAX_EVENT_KINDS; kind++)
        kinds[kind] = game->events[kind].id ? game->events[kind].id : rp_format(arena, "%d", kind);
    const rp_field fields[] = {
        RP_FIELD(rp_stored_event, tick),
        RP_FIELD(rp_stored_event, kind, .choices = kinds),
        RP_FIELD(rp_stored_event, seat),
        RP_FIELD(rp_stored_event, serial),
        RP_FIELD(rp_stored_event, detail),
        RP_FIELD(rp_stored_event, detail_name),
        RP_FIELD(rp_stored_event, position, FIGURE),
        RP_FIELD(rp_stored_event, strength, .min = 0, .max = 1),
    };
    return schema_of("event", sizeof(rp_stored_event), fields, RP_COUNT(fields), arena);
}

static const rp_schema *command_schema(const rp_game *game, rp_arena *arena)
{
    if (!game->command)
        return NULL;
    const rp_field fields[] = {
        RP_FIELD(rp_stored_command, tick),
        RP_FIELD(rp_stored_command, seat),
        {"command", RP_TYPE_STRUCT, .offset = offsetof(rp_stored_command, command),
         .element_size = game->command->size, .capacity = 1, .schema = game->command},
    };
    return schema_of("command", sizeof(rp_stored_command), fields, RP_COUNT(fields), arena);
}

rp_table_schemas rp_table_schemas_of(const rp_game *game, int seat_count, rp_arena *arena)
{
    const rp_schema *standings = standings_schema(game, seat_count, arena);
    return (rp_table_schemas){{
        [RP_TABLE_HEAD] = &rp_replay_head_schema,
        [RP_TABLE_LEVEL] = game->level.schema,
        [RP_TABLE_OPTIONS] = game->options,
        [RP_TABLE_RULES] = game->rules,
        [RP_TABLE_SAVE] = game->save.schema,
        [RP_TABLE_RESULT] = standings,
        [RP_TABLE_INPUTS] = inputs_schema(game, seat_count, arena),
        [RP_TABLE_HASHES] = &hash_schema,
        [RP_TABLE_SHOWN] = game->state,
        [RP_TABLE_STANDINGS] = standings,
        [RP_TABLE_EVENTS] = event_schema(game, arena),
        [RP_TABLE_COMMANDS] = command_schema(game, arena),
    }};
}

rp_column rp_table_columns(const rp_table_schemas *schemas, rp_table table, int seat_count,
                           rp_arena *arena)
{
    /* A level is whole whoever plays it, so that it keeps its shape. */
    bool is_setup = table >= RP_TABLE_LEVEL && table <= RP_TABLE_SAVE;
    rp_column_filter filter = {is_setup ? RP_MAX_SEATS : seat_count, table == RP_TABLE_SHOWN};
    return rp_column_of(rp_table_names[table], schemas->of[table], filter, arena);
}

void rp_inputs_store(const rp_match *match, char *stored)
{
    size_t size = match->setup->seat_count * match->game->input->size;
    memcpy(stored, rp_match_inputs(match), size);
    memcpy(stored + size, rp_match_attendance(match), sizeof(rp_attendance));
}

rp_attendance rp_inputs_attendance(const rp_match *match, const char *stored)
{
    rp_attendance attendance;
    memcpy(&attendance, stored + match->setup->seat_count * match->game->input->size,
           sizeof attendance);
    return attendance;
}

void rp_inputs_play(rp_match *match, const char *stored)
{
    rp_attendance attendance = rp_inputs_attendance(match, stored);
    rp_match_set_attendance(match, &attendance);
    rp_match_step(match, stored);
}

rp_stored_event rp_event_store(const rp_game *game, const rp_event *event, int tick)
{
    rp_stored_event stored = {.tick = tick,
                              .kind = event->kind,
                              .seat = event->seat,
                              .serial = event->serial,
                              .detail = event->detail,
                              .position = event->position,
                              .strength = rp_clamp(event->strength, 0, 1)};
    const char *const *names = game->events[event->kind].details;
    for (int i = 0; names && names[i]; i++)
        if (i == event->detail)
            rp_text_copy(stored.detail_name, sizeof stored.detail_name, names[i]);
    return stored;
}

rp_event rp_event_restore(const rp_game *game, const rp_stored_event *stored)
{
    const char *const *names = game->events[stored->kind].details;
    rp_event event = {.kind = stored->kind,
                      .seat = stored->seat,
                      .serial = stored->serial,
                      .detail = names ? 0 : stored->detail,
                      .position = stored->position,
                      .strength = stored->strength};
    for (int i = 0; names && names[i]; i++) {
        bool is_named = strncmp(names[i], stored->detail_name, sizeof stored->detail_name - 1) == 0;
        if (stored->detail_name[0] ? is_named : i == stored->detail)
            event.detail = i;
    }
    return event;
}

bool rp_attachment_chunk_write(rp_buffer *file, const rp_attachment *attachment)
{
    rp_chunk chunk = {RP_ATTACHMENT_CHUNK, .rows = 1, .size = attachment->packed_size};
    return rp_chunk_write(file, chunk, attachment->packed);
}
