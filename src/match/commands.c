#include "match/commands.h"

#include "base/fields.h"
#include "match/core.h"
#include <string.h>

static void *place_of(const rp_command_queue *queue, int index)
{
    return queue->values + index * queue->schema->size;
}

rp_command_queue rp_commands_make(const rp_game *game, rp_arena *arena)
{
    const rp_schema *schema = game->command;
    return (rp_command_queue){
        schema, .values = schema ? rp_arena_alloc(arena, RP_MOST_COMMANDS, schema->size) : NULL};
}

static bool has_room(const rp_command_queue *queue)
{
    return queue->schema && queue->count < RP_MOST_COMMANDS;
}

bool rp_commands_read(rp_command_queue *queue, int seat, rp_bytes *in)
{
    if (!has_room(queue) || !rp_unpack(queue->schema, in, place_of(queue, queue->count), NULL))
        return false;
    rp_schema_scrub(queue->schema, place_of(queue, queue->count));
    queue->seats[queue->count++] = seat;
    return true;
}

bool rp_commands_add(rp_command_queue *queue, int seat, const void *command)
{
    uint8_t packed[RP_MAX_COMMAND_SIZE];
    return has_room(queue) &&
           rp_commands_read(queue, seat,
                            &(rp_bytes){packed, rp_pack(queue->schema, command, packed)});
}

void rp_commands_decide(rp_command_queue *queue, const rp_match *match, rp_cpu cpu)
{
    if (!match->game->decide || !has_room(queue))
        return;
    void *command = place_of(queue, queue->count);
    rp_schema_reset(queue->schema, command);
    if (match->game->decide(match, rp_match_state(match), cpu, command))
        rp_commands_add(queue, cpu.seat, command);
}

const void *rp_commands_at(const rp_command_queue *queue, int index)
{
    return place_of(queue, index);
}

void rp_commands_drop(rp_command_queue *queue, int count)
{
    queue->count -= count;
    if (queue->count == 0)
        return;
    memmove(queue->seats, queue->seats + count, queue->count * sizeof *queue->seats);
    memmove(queue->values, place_of(queue, count), queue->count * queue->schema->size);
}

void rp_commands_copy(rp_command_queue *to, const rp_command_queue *from)
{
    to->count = from->count;
    if (from->count == 0)
        return;
    memcpy(to->seats, from->seats, from->count * sizeof *from->seats);
    memcpy(to->values, from->values, from->count * from->schema->size);
}

bool rp_match_command(rp_match *match, int seat, const void *command)
{
    return seat >= 0 && seat < match->setup->seat_count &&
           rp_commands_add(&match->core->waiting, seat, command);
}

const rp_command_queue *rp_match_commands(const rp_match *match)
{
    return &match->core->given;
}
