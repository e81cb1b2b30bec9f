#include "net/round/batch.h"

#include <limits.h>
#include <string.h>

_Static_assert(RP_MAX_BATCH_SIZE - RP_MAX_COMMAND_SIZE > 0, "any one command must fit");

int rp_batch_pack(rp_batch *batch, const rp_command_queue *commands)
{
    int count = batch->size = 0;
    for (; count < commands->count; count++) {
        uint8_t packed[1 + RP_MAX_COMMAND_SIZE] = {commands->seats[count]};
        int size = rp_pack(commands->schema, rp_commands_at(commands, count), packed + 1) - packed;
        if (batch->size + size > RP_MAX_BATCH_SIZE)
            break;
        memcpy(batch->bytes + batch->size, packed, size);
        batch->size += size;
    }
    return count;
}

bool rp_batch_unpack(const rp_batch *batch, int seat_count, rp_command_queue *commands)
{
    rp_bytes in = rp_bytes_of(batch->bytes, batch->size);
    commands->count = 0;
    for (uint8_t seat; rp_bytes_take(&in, &seat, sizeof seat);)
        if (seat >= seat_count || !rp_commands_read(commands, seat, &in))
            return false;
    return true;
}

void rp_batch_write(const rp_batch *batch, rp_bit_writer *out)
{
    rp_put_count(out, batch->size);
    for (int i = 0; i < batch->size; i++)
        if (rp_put_flag(out, batch->bytes[i] != 0)) /* most are zero */
            rp_put_bits(out, batch->bytes[i], CHAR_BIT);
}

void rp_batch_read(rp_batch *batch, rp_bit_reader *in)
{
    batch->size = rp_take_count(in, RP_MAX_BATCH_SIZE);
    for (int i = 0; i < batch->size; i++)
        batch->bytes[i] = rp_take_flag(in) ? rp_take_bits(in, CHAR_BIT) : 0;
}
