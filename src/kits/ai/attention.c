/* Whom a mind attends to. In a crowd that is only a few, so that its cost does not grow with it. */
#include "kits/ai/thinker.h"

/* Added to a squared distance, to put one sort of creature after another. */
static const float AFTER_OTHERS = 1e6f;

/* The few with the lowest ranks, lowest first. */
typedef struct shortlist {
    int count, room;
    struct {
        int creature;
        float rank;
    } entries[RP_MAX_IMPRESSIONS];
} shortlist;

static void offer(shortlist *list, int creature, float rank)
{
    if (list->count == list->room && rank >= list->entries[list->count - 1].rank)
        return;
    int place = list->count < list->room ? list->count++ : list->count - 1;
    for (; place > 0 && list->entries[place - 1].rank > rank; place--)
        list->entries[place] = list->entries[place - 1];
    list->entries[place].creature = creature;
    list->entries[place].rank = rank;
}

const rp_impression *rp_mind_impression(const rp_mind *mind, int creature)
{
    for (int i = 0; i < mind->impression_count; i++)
        if (mind->impressions[i].creature == creature)
            return &mind->impressions[i];
    return NULL;
}

rp_impression *rp_impression_in(rp_mind *mind, int creature)
{
    const rp_impression *known = rp_mind_impression(mind, creature);
    return known ? &mind->impressions[known - mind->impressions] : NULL;
}

/* A full mind gives up one that the game has not spoken of, if there is one. */
static rp_impression *room_in(rp_mind *mind)
{
    if (mind->impression_count < RP_MAX_IMPRESSIONS)
        return &mind->impressions[mind->impression_count++];
    int place = RP_MAX_IMPRESSIONS - 1;
    while (place > 0 && mind->impressions[place].attitude != RP_ATTITUDE_USUAL)
        place--;
    return &mind->impressions[place];
}

void rp_mind_regard(rp_mind *mind, int creature, rp_attitude attitude)
{
    if (creature < 0 || creature >= RP_MAX_CREATURES)
        return;
    rp_impression *known = rp_impression_in(mind, creature);
    if (!known) {
        known = room_in(mind);
        *known = (rp_impression){.creature = creature};
    }
    known->attitude = attitude;
}

static void lose_interest(const rp_thinker *t, const rp_impression *known)
{
    if (known->is_spotted)
        rp_tell(t, RP_AI_LOST_SIGHT, known->creature, known->position);
}

void rp_forget_the_gone(const rp_thinker *t)
{
    rp_mind *mind = t->mind;
    int kept = 0;
    for (int i = 0; i < mind->impression_count; i++) {
        if (!rp_is_alive(t, mind->impressions[i].creature))
            lose_interest(t, &mind->impressions[i]);
        else if (kept++ != i)
            mind->impressions[kept - 1] = mind->impressions[i];
    }
    mind->impression_count = kept;
}

static bool is_of_its_kind(const rp_thinker *t, const rp_creature *other)
{
    return t->body->team && other->team ? t->body->team == other->team
                                        : other->species == t->mind->species;
}

static void keep_impressions_of(const rp_thinker *t, const shortlist *chosen)
{
    rp_mind *mind = t->mind;
    bool is_wanted[RP_MAX_CREATURES] = {0};
    for (int i = 0; i < chosen->count; i++)
        is_wanted[chosen->entries[i].creature] = true;
    int kept = 0;
    for (int i = 0; i < mind->impression_count; i++) {
        const rp_impression known = mind->impressions[i];
        if (is_wanted[known.creature])
            mind->impressions[kept++] = known;
        else
            lose_interest(t, &known);
        is_wanted[known.creature] = false;
    }
    for (int i = 0; i < chosen->count; i++)
        if (is_wanted[chosen->entries[i].creature])
            mind->impressions[kept++] = (rp_impression){.creature = chosen->entries[i].creature};
    mind->impression_count = kept;
}

static float square_to(const rp_thinker *t, int creature)
{
    rp_vec3 way = rp_way_to(t, t->around->creatures[creature].position);
    return rp_dot(way, way);
}

/* First come those that it has been told about, then strangers, and then its own kind. */
static inline float rank_of(const rp_thinker *t, int creature, float square,
                            const bool *is_singled_out)
{
    return is_singled_out[creature]
               ? -1
               : square + AFTER_OTHERS * is_of_its_kind(t, &t->around->creatures[creature]);
}

/* Those that it has now would fill a list again, so nobody worse than all of them can get in. In a
 * crowd, that turns nearly everyone away with one comparison. */
static float worst_attended(const rp_thinker *t, const bool *is_singled_out)
{
    const rp_mind *mind = t->mind;
    float worst = mind->impression_count == RP_MAX_IMPRESSIONS ? 0 : INFINITY;
    for (int i = 0; i < mind->impression_count; i++) {
        int other = mind->impressions[i].creature;
        worst = rp_max(worst, rank_of(t, other, square_to(t, other), is_singled_out));
    }
    return worst;
}

static float farthest_neighbour(const rp_thinker *t)
{
    const rp_mind_memory *memory = &t->mind->memory;
    float farthest = memory->neighbour_count == RP_MAX_NEIGHBOURS ? 0 : INFINITY;
    for (int i = 0; i < memory->neighbour_count; i++) {
        int other = memory->neighbours[i];
        farthest = rp_max(farthest, rp_is_alive(t, other) ? square_to(t, other) : INFINITY);
    }
    return farthest;
}

void rp_choose_attention(const rp_thinker *t)
{
    rp_mind *mind = t->mind;
    bool is_singled_out[RP_MAX_CREATURES] = {0};
    for (int i = 0; i < mind->impression_count; i++)
        is_singled_out[mind->impressions[i].creature] =
            mind->impressions[i].attitude != RP_ATTITUDE_USUAL;
    if (mind->order.target != RP_NO_CREATURE)
        is_singled_out[mind->order.target] = true;

    shortlist attended = {.room = RP_MAX_IMPRESSIONS}, nearest = {.room = RP_MAX_NEIGHBOURS};
    float worst = worst_attended(t, is_singled_out), farthest = farthest_neighbour(t);
    float beyond = rp_max(worst, farthest);
    for (int i = 0; i < t->around->creature_count; i++) {
        float square = square_to(t, i);
        if ((square > beyond && !is_singled_out[i]) || !rp_is_alive(t, i))
            continue;
        float rank = rank_of(t, i, square, is_singled_out);
        if (square <= farthest)
            offer(&nearest, i, square);
        if (rank <= worst)
            offer(&attended, i, rank);
    }
    keep_impressions_of(t, &attended);
    mind->memory.neighbour_count = nearest.count;
    for (int i = 0; i < nearest.count; i++)
        mind->memory.neighbours[i] = nearest.entries[i].creature;
}
