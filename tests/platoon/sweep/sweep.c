/* The long check of Platoon's balance.
 *
 *     platoon_sweep [tactics | fields | versus] [SEEDS]
 *
 * tactics: cover and focus fire against going straight in, on the first field
 * fields:  each commander on each field
 * versus:  neither side has an edge, and each CPU level beats the one below */
#include "platoon/skirmish.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_SEEDS = 100, MOST_SEEDS = 10000 };
static const float LEAST_GAIN = 0.2f; /* of the seeds */
static const char *const NAMES[] = {"easy",  "normal", "hard",    "expert",
                                    "idler", "walker", "charger", "frontal"};
static const char *const FIELDS[] = {"outpost", "depot", "farmstead", "random"};

static int report(const char *id, commander who, int seeds)
{
    int wins = 0;
    float seconds = 0, standing = 0, covers = 0, focuses = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        platoon_field field = strcmp(id, "random") == 0 ? random_field(seed) : *shipped_field(id);
        skirmish fight = skirmish_open((skirmish_plan){seed, .field = &field, .blue = who});
        rp_standing result = skirmish_result(&fight);
        wins += result.finished;
        seconds += result.time;
        standing += result.stats[PLATOON_STAT_STANDING];
        covers += fight.orders[RP_ORDER_STAY];
        focuses += fight.orders[RP_ORDER_FOCUS];
    }
    printf("%-10s %-8s wins %3d of %d, in %3.0f s; %.1f standing; %4.1f sent to cover and %4.1f to "
           "focus\n",
           id, NAMES[who], wins, seeds, seconds / rp_max_int(wins, 1), standing / seeds,
           covers / seeds, focuses / seeds);
    return wins;
}

static bool try_tactics(int seeds)
{
    int walker = report(FIELDS[0], WALKER, seeds);
    report(FIELDS[0], CHARGER, seeds); /* halfway: it masses its fire, but takes no cover */
    int frontal = report(FIELDS[0], FRONTAL, seeds);
    report(FIELDS[0], HARD_CPU, seeds); /* it flanks too */
    return frontal - walker >= LEAST_GAIN * seeds;
}

static bool try_fields(int seeds)
{
    bool is_winnable = true;
    for (int i = 0; i < RP_COUNT(FIELDS); i++)
        for (commander who = EASY_CPU; who <= FRONTAL; who++)
            if (who != IDLER)
                is_winnable &= report(FIELDS[i], who, seeds) > 0.9f * seeds || who != EXPERT_CPU;
    return is_winnable;
}

/* Returns blue's wins less red's. */
static int duel(const char *id, commander blue, commander red, int seeds)
{
    int wins[PLATOON_SIDES + 1] = {0}, by_flag = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        skirmish fight =
            skirmish_open((skirmish_plan){seed, PLATOON_VERSUS, shipped_field(id), blue, red});
        skirmish_run(&fight, platoon_time_limit(fight.battle.world) + 10);
        wins[fight.battle.state->winner + 1]++;
        by_flag += fight.battle.state->ending == PLATOON_FLAG_HELD;
        skirmish_result(&fight);
    }
    printf("%-10s %-6s %3d to %3d %-6s with %d drawn and %d won by the flag\n", id, NAMES[blue],
           wins[1], wins[2], NAMES[red], wins[0], by_flag);
    return wins[1] - wins[2];
}

static bool try_versus(int seeds)
{
    bool is_fair = true;
    int leads[RP_DIFFICULTY_COUNT] = {0};
    for (int i = 0; i < RP_COUNT(FIELDS) - 1; i++) {
        is_fair &= abs(duel(FIELDS[i], HARD_CPU, HARD_CPU, seeds)) <= 3 * sqrtf(seeds);
        for (commander who = NORMAL_CPU; who <= EXPERT_CPU; who++)
            leads[who] += duel(FIELDS[i], who, who - 1, seeds);
    }
    return is_fair && leads[NORMAL_CPU] > 0 && leads[HARD_CPU] > 0 && leads[EXPERT_CPU] > 0;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        bool (*run)(int seeds);
    } PARTS[] = {{"tactics", try_tactics}, {"fields", try_fields}, {"versus", try_versus}};
    long asked = argc > 2 ? strtol(argv[2], NULL, 10) : USUAL_SEEDS;
    int seeds = asked > 0 && asked <= MOST_SEEDS ? (int)asked : 0, tried = 0;
    bool passes = true;
    for (int i = 0; seeds && i < RP_COUNT(PARTS); i++)
        if (argc < 2 || strcmp(argv[1], PARTS[i].name) == 0) {
            passes &= PARTS[i].run(seeds);
            tried++;
        }
    if (!tried)
        rp_log("usage: platoon_sweep [tactics | fields | versus] [SEEDS]");
    return !tried ? 2 : !passes;
}
