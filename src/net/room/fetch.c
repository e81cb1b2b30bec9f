#include "net/room/fetch.h"

#include "match/store.h"
#include <stdlib.h>
#include <string.h>

/* Seconds. The first keeps well within what a host lets a guest send. */
static const double TELL_AT_MOST_EVERY = 0.05, TELL_AT_LEAST_EVERY = 1;

void rp_fetch_free(rp_fetch *fetch)
{
    free(fetch->packed.bytes);
    rp_attachment_release(fetch->whole);
    *fetch = (rp_fetch){0};
}

bool rp_fetch_is_under_way(const rp_fetch *fetch)
{
    return fetch->portion.hash[0] && !fetch->whole;
}

void rp_fetch_want(rp_fetch *fetch, rp_room *room, const rp_lineup *lineup)
{
    const rp_game *game = lineup->game;
    const char *named = rp_attachment_named(game, lineup->setup.level);
    const char *hash = named && rp_is_attachment_hash(named) ? named : "";
    if (fetch->game == game && strcmp(fetch->portion.hash, hash) == 0)
        return;
    rp_fetch next = {game, .grew_at = room->now, .told_at = fetch->told_at};
    rp_text_copy(next.portion.hash, sizeof next.portion.hash, hash);
    if (hash[0])
        next.whole = room->desc.home ? rp_store_get(game, room->desc.home, hash, NULL)
                                     : rp_attachment_find(game, hash, NULL);
    next.is_untold =
        fetch->is_untold || rp_fetch_is_under_way(fetch) || rp_fetch_is_under_way(&next);
    rp_fetch_free(fetch);
    *fetch = next;
}

static bool take_whole(rp_fetch *fetch, rp_room *room, rp_error *cause)
{
    const rp_game *game = fetch->game;
    fetch->whole =
        rp_attachment_unpack(game, fetch->portion.hash, rp_buffer_bytes(&fetch->packed), cause);
    free(fetch->packed.bytes);
    fetch->packed = (rp_buffer){0};
    rp_error unstored;
    if (fetch->whole && !rp_store_put(game, room->desc.home, fetch->whole, RP_FOR_NOW, &unstored))
        rp_room_add_news(room, unstored.message); /* it can still be played */
    return fetch->whole != NULL;
}

static bool take_piece(rp_fetch *fetch, rp_room *room, const rp_message *piece, rp_error *cause)
{
    rp_portion *have = &fetch->portion;
    size_t size = rp_bytes_size(piece->tail), total = piece->portion.total;
    if (total > rp_attachment_most_packed(fetch->game))
        return rp_fail(cause, "it is larger than the limit");
    if ((have->offset > 0 && total != have->total) || have->offset + size > total)
        return rp_fail(cause, "its pieces do not add up");
    rp_buffer_append(&fetch->packed, piece->tail.at, size);
    have->offset += size;
    have->total = total;
    fetch->grew_at = size > 0 ? room->now : fetch->grew_at;
    fetch->is_untold = true;
    return have->offset < total || take_whole(fetch, room, cause);
}

bool rp_fetch_hear(rp_fetch *fetch, rp_room *room, const rp_message *piece, rp_error *error)
{
    /* Others were on their way when this machine changed its mind. */
    bool is_next = rp_fetch_is_under_way(fetch) && piece->portion.offset == fetch->portion.offset &&
                   strcmp(piece->portion.hash, fetch->portion.hash) == 0;
    rp_error cause;
    return !is_next || take_piece(fetch, room, piece, &cause) ||
           rp_fail(error, "The %s that the host sent cannot be used: %s.",
                   fetch->game->level.attachment.key, cause.message);
}

void rp_fetch_tell(rp_fetch *fetch, rp_room *room, int link)
{
    bool is_under_way = rp_fetch_is_under_way(fetch);
    double pause = fetch->is_untold ? TELL_AT_MOST_EVERY : TELL_AT_LEAST_EVERY;
    if ((!fetch->is_untold && !is_under_way) || room->now - fetch->told_at < pause)
        return;
    rp_message message = {RP_MESSAGE_FETCH, .portion = fetch->portion};
    if (!is_under_way)
        message.portion.hash[0] = '\0';
    rp_room_send(room, link, &message);
    fetch->told_at = room->now;
    fetch->is_untold = false;
}
