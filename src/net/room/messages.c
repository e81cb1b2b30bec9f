#include "net/room/messages.h"

#include "base/fields.h"
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static RP_SCHEMA(edition_schema, rp_edition, NULL,
                 {
                     RP_FIELD(rp_edition, game),
                     RP_FIELD(rp_edition, rules_version),
                     RP_FIELD(rp_edition, layout),
                 });

static RP_SCHEMA(players_schema, rp_players, NULL,
                 {RP_LIST(rp_players, count, seats, .schema = &rp_seat_schema)});

static RP_SCHEMA(hello_schema, rp_hello, NULL,
                 {
                     RP_FIELD(rp_hello, program),
                     RP_FIELD(rp_hello, name),
                     RP_ARRAY(rp_hello, token),
                     RP_FIELD(rp_hello, players, .schema = &players_schema),
                     RP_LIST(rp_hello, edition_count, editions, .schema = &edition_schema),
                 });

static RP_SCHEMA(welcome_schema, rp_welcome, NULL,
                 {
                     RP_FIELD(rp_welcome, machine, .min = RP_HOST_MACHINE + 1, .max = UINT32_MAX),
                     RP_ARRAY(rp_welcome, token),
                 });

static RP_SCHEMA(words_schema, rp_notice_words, NULL,
                 {
                     RP_FIELD(rp_notice_words, parting, .max = RP_PARTING_HOST_LEFT),
                     RP_FIELD(rp_notice_words, text),
                 });

static RP_SCHEMA(machine_schema, rp_machine, NULL,
                 {
                     RP_FIELD(rp_machine, number),
                     RP_FIELD(rp_machine, name),
                     RP_FIELD(rp_machine, player_count, .max = RP_MAX_LOCAL_SEATS),
                     RP_FIELD(rp_machine, is_cut_off),
                     RP_FIELD(rp_machine, ping),
                     RP_FIELD(rp_machine, loss, .max = 100),
                     RP_FIELD(rp_machine, is_fetching),
                     RP_FIELD(rp_machine, fetched, .max = 100),
                 });

static RP_SCHEMA(machines_schema, rp_machines, NULL,
                 {
                     RP_FIELD(rp_machines, max_players, .max = RP_MAX_SEATS),
                     RP_FIELD(rp_machines, is_dedicated),
                     RP_FIELD(rp_machines, status),
                     RP_LIST(rp_machines, count, items, .schema = &machine_schema),
                 });

static RP_SCHEMA(note_schema, rp_round_note, NULL,
                 {
                     RP_FIELD(rp_round_note, round, .min = 1, .max = INT32_MAX),
                     RP_FIELD(rp_round_note, tick, .max = RP_MAX_MATCH_TICKS),
                     RP_ARRAY(rp_round_note, hash),
                 });

static RP_SCHEMA(portion_schema, rp_portion, NULL,
                 {
                     RP_FIELD(rp_portion, hash),
                     RP_FIELD(rp_portion, offset),
                     RP_FIELD(rp_portion, total),
                 });

static RP_SCHEMA(readiness_schema, rp_cup_readiness, NULL,
                 {
                     RP_FIELD(rp_cup_readiness, step),
                     RP_FIELD(rp_cup_readiness, players, .max = (1 << RP_MAX_LOCAL_SEATS) - 1),
                 });

static const struct {
    const rp_schema *body; /* or NULL */
    bool has_tail;
} FORMS[RP_MESSAGE_KIND_COUNT] = {
    [RP_MESSAGE_HELLO] = {&hello_schema, false},
    [RP_MESSAGE_PLAYERS] = {&players_schema, false},
    [RP_MESSAGE_READY] = {&note_schema, false},
    [RP_MESSAGE_LOADED] = {&note_schema, false},
    [RP_MESSAGE_WELCOME] = {&welcome_schema, false},
    [RP_MESSAGE_GOODBYE] = {&words_schema, false},
    [RP_MESSAGE_NEWS] = {&words_schema, false},
    [RP_MESSAGE_MACHINES] = {&machines_schema, false},
    [RP_MESSAGE_LINEUP] = {NULL, true},
    [RP_MESSAGE_ROUND] = {&note_schema, true},
    [RP_MESSAGE_SNAPSHOT] = {&note_schema, true},
    [RP_MESSAGE_TICKS] = {&note_schema, true},
    [RP_MESSAGE_END] = {&note_schema, true},
    [RP_MESSAGE_FETCH] = {&portion_schema, false},
    [RP_MESSAGE_PIECE] = {&portion_schema, true},
    [RP_MESSAGE_BUILDING] = {&note_schema, false},
    [RP_MESSAGE_CUP] = {&rp_cup_schema, false},
    [RP_MESSAGE_GO_ON] = {&readiness_schema, false},
};

/* A line-up without its level, options, rules and save, which follow it. */
typedef struct lineup_head {
    rp_edition edition;
    uint32_t seed;
    int32_t mode;
    char level_id[sizeof((rp_setup){0}).level_id];
    int32_t seat_count;
    rp_seat seats[RP_MAX_SEATS];
    uint32_t machines[RP_MAX_SEATS];
    int32_t input_delay;
    float time_limit;
} lineup_head;

static RP_SCHEMA(lineup_schema, lineup_head, NULL,
                 {
                     RP_FIELD(lineup_head, edition, .schema = &edition_schema),
                     RP_FIELD(lineup_head, seed),
                     RP_FIELD(lineup_head, mode, .max = INT32_MAX),
                     RP_FIELD(lineup_head, level_id),
                     RP_LIST(lineup_head, seat_count, seats, .schema = &rp_seat_schema),
                     RP_PER_SEAT(lineup_head, machines),
                     RP_FIELD(lineup_head, input_delay, .max = RP_MAX_INPUT_DELAY),
                     RP_FIELD(lineup_head, time_limit, .max = INT32_MAX),
                 });

static bool take(const rp_schema *schema, rp_bytes *in, void *value, rp_error *error)
{
    if (!rp_unpack(schema, in, value, error))
        return false;
    rp_schema_scrub(schema, value);
    return true;
}

void rp_message_write(const rp_message *message, rp_buffer *out)
{
    *rp_buffer_extend(out, 1) = message->kind;
    if (FORMS[message->kind].body) /* all the bodies begin at one address */
        rp_buffer_pack(out, FORMS[message->kind].body, &message->hello);
    if (FORMS[message->kind].has_tail)
        rp_buffer_append(out, message->tail.at, rp_bytes_size(message->tail));
}

bool rp_message_read(rp_bytes bytes, rp_message *message)
{
    uint8_t kind;
    if (!rp_bytes_take(&bytes, &kind, sizeof kind) || kind >= RP_MESSAGE_KIND_COUNT)
        return false;
    if (FORMS[kind].body && !take(FORMS[kind].body, &bytes, &message->hello, NULL))
        return false;
    if (kind == RP_MESSAGE_CUP && !rp_cup_valid(&message->cup))
        return false;
    message->kind = kind;
    message->tail = bytes;
    return FORMS[kind].has_tail || bytes.at == bytes.end;
}

rp_message rp_message_of_words(rp_message_kind kind, rp_parting parting, const char *text)
{
    rp_message message = {kind, .words.parting = parting};
    rp_text_copy(message.words.text, sizeof message.words.text, text);
    return message;
}

rp_message rp_message_of_round(rp_message_kind kind, int round, int tick, uint64_t hash)
{
    return (rp_message){kind, .note = {round, tick, {hash & UINT32_MAX, hash >> 32}}};
}

uint64_t rp_note_hash(const rp_round_note *note)
{
    uint64_t high_half = note->hash[1];
    return high_half << 32 | note->hash[0];
}

static uint32_t layout_of(const rp_schema *schema, uint32_t hash)
{
    for (int i = 0; schema && i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        const int32_t form[] = {field->type, field->layout, field->capacity,
                                rp_field_choice_count(field)};
        hash = XXH32(field->name, strlen(field->name), XXH32(form, sizeof form, hash));
        hash = layout_of(field->schema, hash);
    }
    return hash;
}

rp_edition rp_edition_of(const rp_game *game)
{
    const rp_schema *const schemas[] = {game->level.schema, game->options,    game->rules,
                                        game->input,        game->state,      game->brain,
                                        game->command,      game->save.schema};
    rp_edition edition = {.rules_version = game->rules_version};
    rp_text_copy(edition.game, sizeof edition.game, game->id);
    for (int i = 0; i < RP_COUNT(schemas); i++)
        edition.layout = layout_of(schemas[i], edition.layout);
    return edition;
}

bool rp_same_edition(const rp_edition *a, const rp_edition *b)
{
    return strcmp(a->game, b->game) == 0 && a->rules_version == b->rules_version &&
           a->layout == b->layout;
}

void rp_lineup_write(const rp_lineup *lineup, rp_buffer *out)
{
    const rp_game *game = lineup->game;
    const rp_setup *setup = &lineup->setup;
    lineup_head head = {.edition = rp_edition_of(game),
                        .seed = setup->seed,
                        .mode = setup->mode,
                        .seat_count = setup->seat_count,
                        .input_delay = lineup->terms.input_delay,
                        .time_limit = lineup->terms.time_limit};
    memcpy(head.level_id, setup->level_id, sizeof head.level_id);
    memcpy(head.seats, setup->seats, sizeof head.seats);
    memcpy(head.machines, lineup->machines, sizeof head.machines);
    rp_buffer_pack(out, &lineup_schema, &head);
    if (game->level.schema)
        rp_buffer_pack(out, game->level.schema, setup->level);
    if (game->options)
        rp_buffer_pack(out, game->options, setup->options);
    if (game->rules)
        rp_buffer_pack(out, game->rules, setup->rules);
    if (game->save.schema)
        rp_buffer_pack(out, game->save.schema, setup->save);
}

static const rp_game *game_of(const rp_edition *wanted, const rp_game *const *games)
{
    for (; *games; games++) {
        rp_edition edition = rp_edition_of(*games);
        if (rp_same_edition(&edition, wanted))
            break;
    }
    return *games;
}

static bool take_optional(const rp_schema *schema, rp_bytes *in, const void **value,
                          rp_arena *arena, rp_error *error)
{
    void *taken = schema ? rp_arena_alloc(arena, 1, schema->size) : NULL;
    *value = taken;
    return !schema || take(schema, in, taken, error);
}

bool rp_lineup_read(rp_bytes bytes, const rp_game *const *games, rp_lineup *lineup, rp_arena *arena,
                    rp_error *error)
{
    lineup_head head;
    if (!take(&lineup_schema, &bytes, &head, error))
        return false;
    const rp_game *game = game_of(&head.edition, games);
    if (!game)
        return rp_fail(error, "this program has not got that version of %s",
                       rp_quoted(head.edition.game).text);
    if (head.mode >= rp_game_mode_count(game) || head.seat_count < rp_game_min_seats(game) ||
        head.seat_count > rp_game_max_seats(game))
        return rp_fail(error, "%s has no such mode, or not that many seats", game->title);

    rp_setup *setup = &lineup->setup;
    *lineup = (rp_lineup){game, .terms = {head.input_delay, head.time_limit}};
    *setup = (rp_setup){.seed = head.seed, .mode = head.mode, .seat_count = head.seat_count};
    memcpy(setup->level_id, head.level_id, sizeof head.level_id);
    memcpy(setup->seats, head.seats, sizeof head.seats);
    memcpy(lineup->machines, head.machines, sizeof head.machines);
    return take_optional(game->level.schema, &bytes, &setup->level, arena, error) &&
           take_optional(game->options, &bytes, &setup->options, arena, error) &&
           take_optional(game->rules, &bytes, &setup->rules, arena, error) &&
           take_optional(game->save.schema, &bytes, &setup->save, arena, error) &&
           (bytes.at == bytes.end || rp_fail(error, "the line-up is too long"));
}
