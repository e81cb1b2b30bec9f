/* The long check of generated crags.
 *
 *     crag_sweep           all of the first three below
 *     crag_sweep shipped   each is climbed by its own technique, by people of several heights
 *     crag_sweep random    CPUs of every level on seeds 1 to 100
 *     crag_sweep corners   each key at each end of its range makes sound rock, and a match that
 * ends crag_sweep times     the table of mean times on the shipped crags */
#include "crag_shape/crags.h"

#include <stdio.h>
#include <string.h>

enum { RANDOM_CRAGS = 100, LEAST_CLIMBED = 97, TABLE_SEEDS = 5 };

static const float HEIGHTS[] = {1.8f, 1.5f, 2, 1.2f}; /* m; only the first crags promise the last */

static bool is_sound(const crag_level *level)
{
    rp_mesh mesh = {0};
    crag_shape(level, &mesh);
    const char *flaw = flaw_in(level, &mesh);
    if (flaw)
        printf("%s, seed %u: %s\n", style_name(level->style), level->seed, flaw);
    rp_mesh_free(&mesh);
    return !flaw;
}

static const rp_boulder *boulder_of(const crag_level *level, rp_arena *arena)
{
    rp_mesh mesh = {0};
    crag_shape(level, &mesh);
    const rp_boulder *boulder = rp_boulder_build(&(rp_boulder_desc){&mesh, level->wind}, arena);
    rp_mesh_free(&mesh);
    return boulder;
}

static bool try_shipped(crag_style style)
{
    crag_level level = shipped_crag(style);
    rp_arena arena = {0};
    const rp_boulder *boulder = boulder_of(&level, &arena);
    bool passes = true;
    for (int i = 0; i < RP_COUNT(HEIGHTS) - (style > CRAG_FACE); i++) {
        const rp_ascent *ascent = rp_ascent_find(boulder, HEIGHTS[i], &arena);
        technique way = technique_of(boulder, ascent);
        bool is_good =
            ascent->found && suits(way, style) && (style > CRAG_CRACK || way.least_stamina > 0);
        printf("%-8s %.1f m: %-4s %4.1f  smears %.2f edges %.2f jugs %.2f ceiling %.2f jams %.2f "
               "opposition %.2f lean %3.0f stamina %.2f straddle %.2f%s\n",
               style_name(style), HEIGHTS[i],
               ascent->found ? rp_ascent_grade(ascent->difficulty) : "none", ascent->difficulty,
               way.smears, way.edges, way.jugs, way.ceiling, way.jams, way.opposition, way.lean,
               way.least_stamina, way.straddle, is_good ? "" : "  WRONG");
        passes = passes && is_good;
    }
    rp_arena_free(&arena);
    return passes;
}

static bool sweep_shipped(void)
{
    int failed = 0;
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++)
        failed += !try_shipped(style);
    return failed == 0;
}

static bool sweep_random(void)
{
    int climbed[RP_DIFFICULTY_COUNT] = {0}, flawed = 0;
    for (uint32_t seed = 1; seed <= RANDOM_CRAGS; seed++) {
        crag_level level = random_crag(seed);
        flawed += !is_sound(&level);
        rp_standings race = race_on(&level, seed);
        for (int seat = 0; seat < RP_DIFFICULTY_COUNT; seat++)
            climbed[seat] += race.seats[seat].finished;
        if (!race.seats[RP_EXPERT].finished)
            printf("%s, seed %u: Expert got to %.1f m\n", style_name(level.style), seed,
                   race.seats[RP_EXPERT].stats[CRAG_STAT_HEIGHT]);
    }
    printf("of %d random crags, Easy climbed %d, Normal %d, Hard %d and Expert %d\n", RANDOM_CRAGS,
           climbed[RP_EASY], climbed[RP_NORMAL], climbed[RP_HARD], climbed[RP_EXPERT]);
    return flawed == 0 && climbed[RP_EXPERT] >= LEAST_CLIMBED;
}

/* Many cannot be climbed, and searching those is slow, so only some are raced on. */
static bool sweep_corners(void)
{
    const int raced_every = 17;
    int sound = 0, raced = 0, climbed = 0;
    for (int i = 0; i < CORNER_CRAGS; i++) {
        crag_level level = corner_crag(i);
        sound += is_sound(&level);
        if (i % raced_every == 0) {
            raced++;
            climbed += race_on(&level, 1).seats[RP_EXPERT].finished;
        }
    }
    printf("%d of %d corners are sound; %d races on them ended, and Expert topped out in %d\n",
           sound, CORNER_CRAGS, raced, climbed);
    return sound == CORNER_CRAGS;
}

static const char *grade_of(const crag_level *level)
{
    rp_arena arena = {0};
    const rp_ascent *ascent = rp_ascent_find(boulder_of(level, &arena), HEIGHTS[0], &arena);
    const char *grade = ascent->found ? rp_ascent_grade(ascent->difficulty) : "none";
    rp_arena_free(&arena);
    return grade;
}

static bool print_times(void)
{
    bool all_finished = true;
    puts("| Crag | Name | Grade | Easy | Normal | Hard | Expert | Gold, silver, bronze "
         "|\n|---|---|---|---|---|---|---|---|");
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++) {
        crag_level level = shipped_crag(style);
        float means[RP_DIFFICULTY_COUNT] = {0};
        for (uint32_t seed = 1; seed <= TABLE_SEEDS; seed++) {
            rp_standings race = race_on(&level, seed);
            for (int seat = 0; seat < RP_DIFFICULTY_COUNT; seat++)
                means[seat] +=
                    race.seats[seat].finished ? race.seats[seat].time / TABLE_SEEDS : NAN;
        }
        printf("| `%s` | %s | %s |", style_name(style), level.name, grade_of(&level));
        for (int seat = 0; seat < RP_DIFFICULTY_COUNT; seat++) {
            printf(" %.0f |", means[seat]);
            all_finished = all_finished && !isnan(means[seat]);
        }
        printf(" %g, %g, %g |\n", level.medals[0], level.medals[1], level.medals[2]);
    }
    return all_finished;
}

int main(int argc, char **argv)
{
    static const struct part {
        const char *name;
        bool (*run)(void);
        bool is_usual;
    } parts[] = {{"shipped", sweep_shipped, true},
                 {"random", sweep_random, true},
                 {"corners", sweep_corners, true},
                 {"times", print_times, false}};
    int run = 0, failed = 0;
    for (const struct part *part = parts; part < parts + RP_COUNT(parts); part++)
        if (argc == 1 ? part->is_usual : argc == 2 && strcmp(argv[1], part->name) == 0) {
            run++;
            failed += !part->run();
        }
    if (run == 0) {
        rp_log("usage: crag_sweep [shipped | random | corners | times]");
        return 2;
    }
    return failed > 0;
}
