#include "match/picks.h"

#include <string.h>

int rp_game_pick_count(const rp_game *game)
{
    int count = 0;
    while (count < RP_MAX_PICKS && game->picks[count].id)
        count++;
    return count;
}

int rp_pick_choice_count(const rp_pick *pick, const void *rules)
{
    int count = 0;
    while (pick->choice(rules, count).id)
        count++;
    return count;
}

/* Where ids are numbers, any spelling of one will do, and the nearest is so by value. */
static int find_number(const rp_pick *pick, const void *rules, rp_name_search *search)
{
    double wanted, offered, least = INFINITY;
    if (!rp_parse_number(search->word, &wanted))
        return -1;
    const char *id;
    for (int index = 0; (id = pick->choice(rules, index).id); index++) {
        if (!rp_parse_number(id, &offered) || fabs(offered - wanted) >= least)
            continue;
        if (offered == wanted)
            return index;
        least = fabs(offered - wanted);
        search->nearest = id;
    }
    return -1;
}

int rp_pick_find(const rp_pick *pick, const void *rules, rp_name_search *search)
{
    int alike = -1;
    struct rp_choice choice;
    for (int index = 0; search->word[0] && (choice = pick->choice(rules, index)).id; index++) {
        if (strcmp(choice.id, search->word) == 0)
            return index;
        if ((rp_name_offer(search, choice.id) || rp_same_name(search->word, choice.name)) &&
            alike < 0)
            alike = index;
    }
    return alike >= 0 ? alike : find_number(pick, rules, search);
}

const char *rp_seat_pick(const rp_seat *who, int pick)
{
    return pick < who->pick_count ? who->picks[pick].id : "";
}

void rp_seat_set_pick(rp_seat *who, int pick, const char *id)
{
    for (; who->pick_count <= pick; who->pick_count++)
        who->picks[who->pick_count] = (rp_picked){""};
    who->picks[pick] = (rp_picked){""};
    rp_text_copy(who->picks[pick].id, sizeof who->picks[pick].id, id);
}

static int index_of(const rp_game *game, const rp_setup *setup, int seat, int pick)
{
    return rp_pick_find(&game->picks[pick], setup->rules,
                        &(rp_name_search){.word = rp_seat_pick(&setup->seats[seat], pick)});
}

void rp_setup_settle_picks(const rp_game *game, rp_setup *setup)
{
    for (int seat = 0; seat < setup->seat_count; seat++) {
        for (int i = 0; i < rp_game_pick_count(game); i++) {
            const rp_pick *pick = &game->picks[i];
            int index = index_of(game, setup, seat, i);
            if (index < 0)
                index = pick->given ? pick->given(setup, seat) : 0;
            const char *id = pick->choice(setup->rules, index).id;
            rp_seat_set_pick(&setup->seats[seat], i, id ? id : "");
        }
    }
}
