#include "match/attachment.h"

#include "base/fields.h"
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

enum { DIGEST_SIZE = 32, COMPRESSION_LEVEL = 9, MIB = 1 << 20 };

typedef struct head {
    uint8_t frame[8];
    uint8_t digest[DIGEST_SIZE]; /* BLAKE2b of the unpacked bytes */
    XXH64_canonical_t checksum;  /* of all that follows */
} head;
_Static_assert(sizeof(head) == RP_ATTACHMENT_HEAD_SIZE, "a head has no padding");

/* The mark of a skippable frame, and its length. */
static const uint8_t FRAME[] = {0x5A, 0x2A, 0x4D, 0x18, sizeof(head) - 8, 0, 0, 0};

/* One hash stands for the same bytes wherever they came from, so the whole process shares them. */
static rp_attachment *all_held;

const char *rp_attachment_named(const rp_game *game, const void *level)
{
    const char *key = game->level.attachment.key;
    const char *hash =
        key && level ? rp_field_read(rp_schema_field(game->level.schema, key), level, 0) : "";
    return hash[0] ? hash : NULL;
}

bool rp_is_attachment_hash(const char *text)
{
    size_t digits = strspn(text, "0123456789abcdef");
    return digits == RP_ATTACHMENT_HASH_SIZE - 1 && !text[digits];
}

static int max_mib(const rp_game *game)
{
    return rp_min_int(game->level.attachment.max_mib, RP_MAX_ATTACHMENT_MIB);
}

size_t rp_attachment_most_packed(const rp_game *game)
{
    return sizeof(head) + ZSTD_compressBound((size_t)max_mib(game) * MIB);
}

static void write_hash(const uint8_t *digest, char *hash)
{
    sodium_bin2hex(hash, RP_ATTACHMENT_HASH_SIZE, digest, DIGEST_SIZE);
}

static void digest_of(const rp_attachment *attachment, uint8_t *digest)
{
    if (sodium_init() < 0)
        rp_log("warning: libsodium could not be started");
    crypto_generichash(digest, DIGEST_SIZE, attachment->bytes, attachment->size, NULL, 0);
}

static rp_attachment *allocate(size_t size, size_t packed_size)
{
    rp_attachment *attachment = rp_alloc(1, sizeof *attachment);
    *attachment = (rp_attachment){.bytes = rp_alloc(size + 1, 1),
                                  .size = size,
                                  .packed = rp_alloc(packed_size, 1),
                                  .packed_size = packed_size,
                                  .holders = 1,
                                  .next = all_held};
    return all_held = attachment;
}

rp_attachment *rp_attachment_create(const void *bytes, size_t size)
{
    size_t room = ZSTD_compressBound(size);
    rp_attachment *attachment = allocate(size, sizeof(head) + room);
    memcpy(attachment->bytes, bytes, size);
    uint8_t *body = attachment->packed + sizeof(head);
    size_t body_size = ZSTD_compress(body, room, bytes, size, COMPRESSION_LEVEL);
    if (ZSTD_isError(body_size)) { /* with that much room, only for want of memory */
        rp_log("out of memory");
        abort();
    }
    head first;
    memcpy(first.frame, FRAME, sizeof FRAME);
    digest_of(attachment, first.digest);
    XXH64_canonicalFromHash(&first.checksum, XXH64(body, body_size, 0));
    memcpy(attachment->packed, &first, sizeof first);
    attachment->packed_size = sizeof first + body_size;
    write_hash(first.digest, attachment->hash);
    return attachment;
}

const char *rp_attachment_hash(const rp_attachment *attachment)
{
    return attachment->hash;
}

bool rp_attachment_claim(rp_bytes packed, char hash[RP_ATTACHMENT_HASH_SIZE])
{
    head first;
    if (!rp_bytes_take(&packed, &first, sizeof first) ||
        memcmp(first.frame, FRAME, sizeof FRAME) != 0)
        return false;
    write_hash(first.digest, hash);
    return true;
}

bool rp_attachment_looks_whole(const char *hash, rp_bytes packed, rp_error *cause)
{
    char claimed[RP_ATTACHMENT_HASH_SIZE];
    head first;
    if (!rp_attachment_claim(packed, claimed) || !rp_bytes_take(&packed, &first, sizeof first))
        return rp_fail(cause, "it is not that kind of file");
    if (strcmp(claimed, hash) != 0)
        return rp_fail(cause, "it belongs to another level");
    return XXH64_hashFromCanonical(&first.checksum) == XXH64(packed.at, rp_bytes_size(packed), 0) ||
           rp_fail(cause, "it is cut short or damaged");
}

static bool inflate(rp_attachment *attachment, const char *hash, rp_error *cause)
{
    uint8_t digest[DIGEST_SIZE];
    char found[RP_ATTACHMENT_HASH_SIZE];
    if (ZSTD_decompress(attachment->bytes, attachment->size, attachment->packed + sizeof(head),
                        attachment->packed_size - sizeof(head)) != attachment->size)
        return rp_fail(cause, "it cannot be unpacked");
    digest_of(attachment, digest);
    write_hash(digest, found);
    return strcmp(found, hash) == 0 || rp_fail(cause, "its contents do not match their hash");
}

static bool fits(const rp_game *game, rp_bytes packed, size_t *size, rp_error *cause)
{
    size_t body_size = rp_bytes_size(packed) - sizeof(head);
    unsigned long long stated = ZSTD_getFrameContentSize(packed.at + sizeof(head), body_size);
    if (stated == ZSTD_CONTENTSIZE_ERROR || stated == ZSTD_CONTENTSIZE_UNKNOWN)
        return rp_fail(cause, "it cannot be unpacked");
    if (stated > (size_t)max_mib(game) * MIB ||
        rp_bytes_size(packed) > rp_attachment_most_packed(game))
        return rp_fail(cause, "it is larger than the limit of %d MiB", max_mib(game));
    *size = stated;
    return true;
}

rp_attachment *rp_attachment_unpack(const rp_game *game, const char *hash, rp_bytes packed,
                                    rp_error *cause)
{
    const rp_attachment_kind *kind = &game->level.attachment;
    size_t size = 0;
    if (!rp_attachment_looks_whole(hash, packed, cause) || !fits(game, packed, &size, cause))
        return NULL;
    rp_attachment *attachment = allocate(size, rp_bytes_size(packed));
    memcpy(attachment->packed, packed.at, attachment->packed_size);
    if (!inflate(attachment, hash, cause) ||
        (kind->valid && !kind->valid(attachment->bytes, size, cause))) {
        rp_attachment_release(attachment);
        return NULL;
    }
    memcpy(attachment->hash, hash, sizeof attachment->hash);
    return attachment;
}

static rp_attachment *hold(rp_attachment *attachment)
{
    if (attachment)
        attachment->holders++;
    return attachment;
}

rp_attachment *rp_attachment_held(const char *hash)
{
    rp_attachment *attachment = all_held;
    while (attachment && strcmp(attachment->hash, hash) != 0)
        attachment = attachment->next;
    return hold(attachment);
}

void rp_attachment_release(rp_attachment *attachment)
{
    if (!attachment || --attachment->holders > 0)
        return;
    rp_attachment **link = &all_held;
    while (*link != attachment)
        link = &(*link)->next;
    *link = attachment->next;
    free(attachment->bytes);
    free(attachment->packed);
    free(attachment);
}
