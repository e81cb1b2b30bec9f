/* A round that is a knock-out. */
#include "party/cup.h"

/* Ranks, from 0, in the order that they are drawn. A smaller bracket leaves out its absentees. */
static const int SEEDING[RP_CUP_SEATS] = {0, 7, 3, 4, 1, 6, 2, 5};

static int seat_ranked(const rp_cup *cup, int rank)
{
    return rank < cup->entrant_count ? rp_cup_table_after(cup, cup->round).order[rank] : rank;
}

void rp_cup_draw_bracket(rp_cup *cup)
{
    cup->slot_count = 0;
    for (int i = 0; i < RP_CUP_SEATS; i++)
        if (SEEDING[i] < cup->seat_count)
            cup->slots[cup->slot_count++] = seat_ranked(cup, SEEDING[i]);
}

int rp_cup_next_bout(const rp_cup *cup)
{
    int fought = cup->slot_count - cup->seat_count;
    return fought < cup->seat_count - 1 ? fought : -1;
}

const char *rp_cup_bout_title(const rp_cup *cup, int bout)
{
    int still_in = cup->seat_count - bout;
    return still_in <= 2 ? "Final" : still_in <= 4 ? "Semi-final" : "Quarter-final";
}

int rp_cup_better_seed(const rp_cup *cup, int seat, int other)
{
    int rank = 0;
    while (seat_ranked(cup, rank) != seat && seat_ranked(cup, rank) != other)
        rank++;
    return seat_ranked(cup, rank);
}

void rp_cup_send_through(rp_cup *cup, int winner)
{
    cup->slots[cup->slot_count++] = winner;
    if (rp_cup_next_bout(cup) >= 0)
        return;
    int wins[RP_CUP_SEATS] = {0};
    for (int slot = cup->seat_count; slot < cup->slot_count; slot++)
        wins[cup->slots[slot]]++;
    uint8_t *places = cup->legs[cup->round].places;
    for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
        places[entrant] = 1;
        for (int other = 0; other < cup->entrant_count; other++)
            places[entrant] += wins[other] > wins[entrant];
    }
}
