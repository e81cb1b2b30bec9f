/* A replay's level's attachment, which the file names by hash, and may hold as well. */
#include "replay/replay.h"

#include "base/files.h"
#include <stdlib.h>

static rp_attachment *unpack_embedded(const rp_replay *replay, const char *hash, rp_error *cause)
{
    rp_buffer packed = {0};
    rp_attachment *attachment =
        rp_chunk_unpack(&replay->embedded, &packed) || rp_fail(cause, "it cannot be unpacked")
            ? rp_attachment_unpack(replay->game, hash, rp_buffer_bytes(&packed), cause)
            : NULL;
    free(packed.bytes);
    return attachment;
}

bool rp_replay_hold_attachment(rp_replay *replay, rp_error *error)
{
    const char *hash = rp_attachment_named(replay->game, replay->setup.level);
    const char *key = replay->game->level.attachment.key;
    if (!hash || replay->attachment)
        return true;
    rp_error cause;
    if (replay->embedded.size) {
        replay->attachment = unpack_embedded(replay, hash, &cause);
        return replay->attachment || rp_fail(error, "%s holds a %s that cannot be used: %s",
                                             replay->path, key, cause.message);
    }
    replay->attachment = rp_attachment_find(replay->game, hash, &cause);
    return replay->attachment ||
           rp_fail(error, "%s does not hold its %s, as one from --record would, and %s",
                   replay->path, key, cause.message) ||
           rp_fail_briefly(error, "%s", cause.brief[0] ? cause.brief : cause.message);
}

bool rp_replay_store_attachment(rp_replay *replay, rp_tenure tenure, rp_error *error)
{
    return rp_replay_hold_attachment(replay, error) &&
           (!replay->attachment ||
            rp_store_put(replay->game, NULL, replay->attachment, tenure, error));
}

bool rp_replay_embed_attachment(rp_replay *replay, rp_error *error)
{
    if (replay->embedded.size || replay->fault.message[0])
        return true;
    if (!rp_replay_hold_attachment(replay, error))
        return false;
    if (!replay->attachment)
        return true;
    rp_buffer file = {0};
    rp_error cause = {.message = "it would be too large for a replay"};
    rp_buffer_append(&file, replay->bytes.at, rp_bytes_size(replay->bytes));
    bool is_saved = rp_attachment_chunk_write(&file, replay->attachment) &&
                    rp_file_replace(replay->path, file.bytes, file.size, &cause);
    free(file.bytes);
    return is_saved || rp_fail(error, "%s: its %s was not added: %s", replay->path,
                               replay->game->level.attachment.key, cause.message);
}
