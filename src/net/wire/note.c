#include "net/wire/note.h"

#include "net/wire/target.h"
#include <sodium.h>
#include <string.h>

/* Its last byte is the version. ENet would take its first for the mark of a compressed datagram,
 * and ours never are. */
static const uint8_t magic[] = {'R', 'M', 'P', 1};

enum {
    COOKIE = 1 << 0,
    TICKET = 1 << 1,
    SECRET = 1 << 2,
    CODE = 1 << 3,
    OTHER = 1 << 4,
    SLOT_PORT = 1 << 5,
    REFUSAL = 1 << 6,
    ADVERT = 1 << 7,
};

/* Requests are padded, so that all they set off is smaller than they are. */
enum { REQUEST_SIZE = 64 };

static const struct {
    int fields;
    size_t padded_size;
} layouts[RP_NOTE_KIND_COUNT] = {
    [RP_NOTE_QUERY] = {0, RP_MAX_NOTE},
    [RP_NOTE_ADVERT] = {ADVERT, 0},
    [RP_NOTE_REGISTER] = {COOKIE | SECRET, REQUEST_SIZE},
    [RP_NOTE_UNREGISTER] = {SECRET, 0},
    [RP_NOTE_LOOK_UP] = {COOKIE | CODE, REQUEST_SIZE},
    [RP_NOTE_FORWARD] = {COOKIE | CODE, REQUEST_SIZE},
    [RP_NOTE_ATTACH] = {COOKIE | TICKET, REQUEST_SIZE},
    [RP_NOTE_COOKIE] = {COOKIE, 0},
    [RP_NOTE_REFUSED] = {REFUSAL, 0},
    [RP_NOTE_REGISTERED] = {CODE, 0},
    [RP_NOTE_MEET] = {TICKET | OTHER, 0},
    [RP_NOTE_SLOT] = {TICKET | OTHER | SLOT_PORT, 0},
};

/* Writes a note's fields or reads them, so that one list serves both. */
typedef struct cursor {
    rp_packed_note packed;
    bool is_writing;
} cursor;

static void pass_bytes(cursor *at, void *field, size_t size)
{
    uint8_t *bytes = at->packed.bytes + at->packed.size;
    memcpy(at->is_writing ? bytes : field, at->is_writing ? field : bytes, size);
    at->packed.size += size;
}

/* Little-endian. Returns what the bytes then hold. */
static uint64_t pass_number(cursor *at, uint64_t number, int size)
{
    uint64_t held = 0;
    for (int i = 0; i < size; i++) {
        uint8_t byte = number >> 8 * i;
        pass_bytes(at, &byte, 1);
        held |= (uint64_t)byte << 8 * i;
    }
    return held;
}

static void pass_text(cursor *at, char *text, size_t capacity)
{
    size_t length = strnlen(text, capacity - 1);
    memset(text + length, 0, capacity - length); /* nothing stale may leave the machine */
    pass_bytes(at, text, capacity - 1);
    rp_text_scrub(text);
}

static void pass_advert(cursor *at, rp_advert *advert)
{
    advert->players = pass_number(at, advert->players, 1);
    advert->max_players = pass_number(at, advert->max_players, 1);
    advert->has_password = pass_number(at, advert->has_password, 1);
    advert->in_match = pass_number(at, advert->in_match, 1);
    pass_text(at, advert->name, sizeof advert->name);
    pass_text(at, advert->game, sizeof advert->game);
}

static void pass_fields(cursor *at, rp_note *note)
{
    int fields = layouts[note->kind].fields;
    at->packed.size = sizeof magic + 1;
    note->token = pass_number(at, note->token, 8);
    if (fields & COOKIE)
        note->cookie = pass_number(at, note->cookie, 8);
    if (fields & TICKET)
        note->ticket = pass_number(at, note->ticket, 8);
    if (fields & SECRET)
        pass_bytes(at, note->secret, sizeof note->secret);
    if (fields & CODE)
        note->code = pass_number(at, note->code, 4);
    if (fields & OTHER) {
        note->other.address = pass_number(at, note->other.address, 4);
        note->other.port = pass_number(at, note->other.port, 2);
    }
    if (fields & SLOT_PORT)
        note->slot_port = pass_number(at, note->slot_port, 2);
    if (fields & REFUSAL)
        note->refusal = pass_number(at, note->refusal, 1);
    if (fields & ADVERT) {
        note->host_id = pass_number(at, note->host_id, 8);
        pass_advert(at, &note->advert);
    }
    if (layouts[note->kind].padded_size)
        at->packed.size = layouts[note->kind].padded_size;
}

rp_packed_note rp_note_pack(const rp_note *note)
{
    cursor at = {.is_writing = true};
    rp_note copy = *note;
    memcpy(at.packed.bytes, magic, sizeof magic);
    at.packed.bytes[sizeof magic] = note->kind;
    pass_fields(&at, &copy);
    return at.packed;
}

static bool is_in_range(const rp_note *note)
{
    int fields = layouts[note->kind].fields;
    if (fields & OTHER && !(rp_is_one_machine(note->other.address) && note->other.port))
        return false;
    if (fields & SLOT_PORT && !note->slot_port)
        return false;
    return note->code < RP_CODE_COUNT && note->refusal < RP_REFUSAL_COUNT;
}

bool rp_note_unpack(rp_bytes datagram, rp_note *note)
{
    size_t size = rp_bytes_size(datagram);
    if (size <= sizeof magic || size > RP_MAX_NOTE ||
        memcmp(datagram.at, magic, sizeof magic) != 0 ||
        datagram.at[sizeof magic] >= RP_NOTE_KIND_COUNT)
        return false;
    cursor at = {0};
    memcpy(at.packed.bytes, datagram.at, size);
    *note = (rp_note){.kind = datagram.at[sizeof magic]};
    pass_fields(&at, note);
    return at.packed.size == size && is_in_range(note);
}

void rp_note_send(const rp_udp *udp, rp_endpoint to, const rp_note *note)
{
    rp_packed_note packed = rp_note_pack(note);
    rp_udp_send(udp, to, rp_bytes_of(packed.bytes, packed.size));
}

uint64_t rp_random_token(void)
{
    uint64_t token;
    randombytes_buf(&token, sizeof token);
    return token;
}
