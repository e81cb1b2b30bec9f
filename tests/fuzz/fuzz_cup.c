/* A cup's messages, and all that a guest works out from one that it has accepted. */
#include "fuzz/fuzz.h"

#include "net/room/messages.h"
#include <stdlib.h>

const int fuzz_quick_runs = 20000;

static void check_table(const rp_cup *cup, int rounds)
{
    rp_cup_table table = rp_cup_table_after(cup, rounds);
    unsigned listed = 0;
    for (int rank = 0; rank < cup->entrant_count; rank++)
        listed |= 1u << table.order[rank];
    fuzz_require(listed + 1 == 1u << cup->entrant_count);
    fuzz_require(table.places[table.order[0]] == 1);
}

void fuzz_try(rp_bytes input)
{
    rp_message message;
    if (!rp_message_read(input, &message))
        return;
    if (message.kind == RP_MESSAGE_GO_ON)
        fuzz_require(message.readiness.players < 1 << RP_MAX_LOCAL_SEATS);
    const rp_cup *cup = &message.cup;
    if (message.kind != RP_MESSAGE_CUP || cup->phase == RP_CUP_NONE)
        return;
    for (int rounds = 0; rounds <= rp_cup_rounds_played(cup); rounds++)
        check_table(cup, rounds);
    for (int slot = 0; slot < cup->slot_count; slot++)
        fuzz_require(cup->slots[slot] < cup->seat_count);
    if (cup->slot_count > 0)
        fuzz_require(2 * rp_cup_next_bout(cup) + 1 < cup->slot_count);
    rp_result result;
    rp_cup_result(cup, 0, &result);
    fuzz_require(result.standings.over || cup->phase != RP_CUP_PODIUM);
}

static void add_seed(const rp_message *message)
{
    rp_buffer packed = {0};
    rp_message_write(message, &packed);
    fuzz_require(rp_message_read(rp_buffer_bytes(&packed), &(rp_message){0}));
    fuzz_add_seed(rp_buffer_bytes(&packed));
    free(packed.bytes);
}

/* Each bout of a cup of brackets, and its podium. */
void fuzz_make_seeds(void)
{
    rp_message message = {RP_MESSAGE_CUP, .cup = {.phase = RP_CUP_BRACKET,
                                                  .entrant_count = 5,
                                                  .seat_count = RP_CUP_SEATS,
                                                  .round_count = RP_CUP_LEAST_ROUNDS}};
    rp_cup *cup = &message.cup;
    for (int round = 0; round < cup->round_count; round++) {
        cup->round = round;
        rp_cup_draw_bracket(cup);
        for (int bout; (bout = rp_cup_next_bout(cup)) >= 0; add_seed(&message))
            rp_cup_send_through(cup, cup->slots[2 * bout + round % 2]);
    }
    cup->phase = RP_CUP_PODIUM;
    add_seed(&message);
    add_seed(&(rp_message){RP_MESSAGE_GO_ON, .readiness = {3, 5}});
}
