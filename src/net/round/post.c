#include "net/round/post.h"

#include "rumpus/match.h"

rp_post rp_post_make(const rp_match *match, rp_arena *arena)
{
    const rp_game *game = match->game;
    rp_post post = {match->setup->seat_count, .outbox = rp_commands_make(game, arena),
                    .spare = rp_commands_make(game, arena)};
    if (game->command)
        post.fixed = rp_arena_alloc(arena, RP_STREAM_TICKS, sizeof *post.fixed);
    return post;
}

int rp_post_fix(rp_post *post, int tick)
{
    if (post->outbox.count == 0)
        return 0;
    struct rp_dated_batch *fixed = &post->fixed[tick % RP_STREAM_TICKS];
    int count = rp_batch_pack(&fixed->batch, &post->outbox);
    fixed->tick = tick;
    rp_commands_drop(&post->outbox, count);
    return count;
}

const rp_batch *rp_post_at(const rp_post *post, int tick)
{
    const struct rp_dated_batch *fixed = post->fixed ? &post->fixed[tick % RP_STREAM_TICKS] : NULL;
    return fixed && fixed->tick == tick ? &fixed->batch : NULL;
}

void rp_post_deliver(rp_post *post, rp_match *match)
{
    const rp_batch *batch = rp_post_at(post, match->tick + 1);
    if (!batch || !rp_batch_unpack(batch, post->seat_count, &post->spare))
        return;
    for (int i = 0; i < post->spare.count; i++)
        rp_match_command(match, post->spare.seats[i], rp_commands_at(&post->spare, i));
}

void rp_post_write_fixed(const rp_post *post, int from, int to, rp_bit_writer *out)
{
    if (!post->fixed)
        return;
    for (int tick = from + 1, last = from; tick <= to; tick++) {
        const rp_batch *batch = rp_post_at(post, tick);
        if (!batch)
            continue;
        rp_put_flag(out, true);
        rp_put_count(out, tick - last - 1);
        rp_batch_write(batch, out);
        last = tick;
    }
    rp_put_flag(out, false);
}

void rp_post_read_fixed(rp_post *post, int from, int to, int known, rp_bit_reader *in)
{
    struct rp_dated_batch read = {.tick = from};
    while (post->fixed && rp_take_flag(in)) {
        read.tick += 1 + rp_take_count(in, RP_STREAM_TICKS);
        rp_batch_read(&read.batch, in);
        in->failed |= read.tick > to;
        if (in->failed || read.tick <= known)
            continue;
        in->failed = !rp_batch_unpack(&read.batch, post->seat_count, &post->spare);
        if (!in->failed)
            post->fixed[read.tick % RP_STREAM_TICKS] = read;
    }
}

void rp_post_write_parcel(const rp_post *post, rp_bit_writer *out)
{
    if (!post->fixed || !rp_put_flag(out, post->outbox.count > 0))
        return;
    rp_batch batch;
    rp_batch_pack(&batch, &post->outbox);
    rp_put_bits(out, post->taken, RP_RECEIPT_BITS);
    rp_batch_write(&batch, out);
}

void rp_post_read_parcel(const rp_post *post, rp_bit_reader *in, rp_parcel *parcel)
{
    parcel->batch.size = 0;
    if (!post->fixed || !rp_take_flag(in))
        return;
    parcel->first = rp_take_bits(in, RP_RECEIPT_BITS);
    rp_batch_read(&parcel->batch, in);
}

void rp_post_take_receipt(rp_post *post, uint16_t taken)
{
    uint16_t count = taken - post->taken;
    if (count > post->outbox.count)
        return;
    rp_commands_drop(&post->outbox, count);
    post->taken = taken;
}
