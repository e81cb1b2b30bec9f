/* Whatever comes to a UDP port: as a note of the search or the relay, and as one of ENet's. */
#include "fuzz/fuzz.h"

#include "net/wire/outline.h"
#include "net/wire/target.h"
#include "wire/samples.h"
#include <string.h>

const int fuzz_quick_runs = 200000;

static bool is_fit_to_show(const char *text)
{
    while (*text) {
        uint32_t character = rp_utf8_next(&text);
        if (character == RP_BAD_CHARACTER || rp_is_control(character))
            return false;
    }
    return true;
}

static void check_note(const rp_note *note, size_t size)
{
    rp_packed_note packed = rp_note_pack(note);
    rp_note again;
    fuzz_require(note->code < RP_CODE_COUNT && note->refusal < RP_REFUSAL_COUNT);
    fuzz_require(is_fit_to_show(note->advert.name) && is_fit_to_show(note->advert.game));
    fuzz_require(packed.size == size && rp_note_unpack(rp_bytes_of(packed.bytes, size), &again));
    fuzz_require(memcmp(rp_note_pack(&again).bytes, packed.bytes, size) == 0);
}

void fuzz_try(rp_bytes input)
{
    rp_note note;
    rp_datagram_outline outline;
    bool is_note = rp_note_unpack(input, &note);
    if (is_note)
        check_note(&note, rp_bytes_size(input));
    if (rp_outline_of(input, &outline))
        fuzz_require(!is_note && outline.peer >= 0 && outline.command_count > 0);
}

void fuzz_make_seeds(void)
{
    uint8_t bytes[64];
    fuzz_add_seed(sample_enet_datagram(bytes, sizeof bytes));
    for (int kind = 0; kind < RP_NOTE_KIND_COUNT; kind++) {
        rp_note note = sample_note(kind);
        rp_packed_note packed = rp_note_pack(&note);
        fuzz_add_seed(rp_bytes_of(packed.bytes, packed.size));
    }
}
