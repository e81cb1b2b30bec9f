#include "base/bits.h"

#include <limits.h>

enum { LONGEST_PREFIX = 30 };

void rp_put_bits(rp_bit_writer *out, uint32_t value, int count)
{
    out->failed |= out->count + count > out->capacity * CHAR_BIT;
    for (int i = 0; i < count && !out->failed; i++, out->count++) {
        uint8_t *byte = &out->bytes[out->count / CHAR_BIT];
        unsigned place = out->count % CHAR_BIT;
        *byte = (place ? *byte & ((1u << place) - 1) : 0) | (value >> i & 1) << place;
    }
}

bool rp_put_flag(rp_bit_writer *out, bool flag)
{
    rp_put_bits(out, flag, 1);
    return flag;
}

void rp_put_count(rp_bit_writer *out, int count)
{
    uint32_t code = count + 1u;
    int length = 0;
    while (code >> (length + 1))
        length++;
    rp_put_bits(out, 1u << length, length + 1);
    rp_put_bits(out, code, length);
}

void rp_put_offset(rp_bit_writer *out, int offset)
{
    rp_put_count(out, offset > 0 ? 2 * offset - 1 : -2 * offset);
}

rp_bytes rp_bits_written(const rp_bit_writer *out)
{
    return rp_bytes_of(out->bytes, (out->count + CHAR_BIT - 1) / CHAR_BIT);
}

uint32_t rp_take_bits(rp_bit_reader *in, int count)
{
    uint32_t value = 0;
    in->failed |= in->count + count > rp_bytes_size(in->bytes) * CHAR_BIT;
    for (int i = 0; i < count && !in->failed; i++, in->count++)
        value |= (in->bytes.at[in->count / CHAR_BIT] >> in->count % CHAR_BIT & 1u) << i;
    return value;
}

bool rp_take_flag(rp_bit_reader *in)
{
    return rp_take_bits(in, 1);
}

int rp_take_count(rp_bit_reader *in, int most)
{
    int length = 0;
    while (!in->failed && !rp_take_flag(in))
        in->failed |= ++length > LONGEST_PREFIX;
    int count = (1u << length | rp_take_bits(in, length)) - 1;
    in->failed |= count > most;
    return in->failed ? 0 : count;
}

int rp_take_offset(rp_bit_reader *in, int most)
{
    int code = rp_take_count(in, 2 * most);
    return code % 2 ? (code + 1) / 2 : -code / 2;
}

bool rp_bits_are_all_taken(const rp_bit_reader *in)
{
    return !in->failed && (in->count + CHAR_BIT - 1) / CHAR_BIT == rp_bytes_size(in->bytes);
}
