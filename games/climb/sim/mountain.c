#include "mountain.h"

#include <stdio.h>

enum { MOST_SEED = 1000000000 };

static const climb_mountain DEFAULTS = {.order = 100,
                                        .seed = 1,
                                        .height = 36,
                                        .ledges = 3,
                                        .overhang = 22,
                                        .slab = 24,
                                        .holds = 1.1f,
                                        .loose = 0.06f,
                                        .step = 1.2f};

RP_SCHEMA(climb_mountain_schema, climb_mountain, &DEFAULTS,
          {
              RP_FIELD(climb_mountain, name, .help = "what menus call it; empty: the file's name"),
              RP_FIELD(climb_mountain, about, .help = "one line shown under the name"),
              RP_FIELD(climb_mountain, order, .min = -1000, .max = 1000,
                       .help = "its place in the list of mountains, lowest first"),
              RP_FIELD(climb_mountain, mood, .help = "the sky and light, by a mood's name"),
              RP_FIELD(climb_mountain, seed, .min = 0, .max = MOST_SEED,
                       .help = "another number makes other rock of the same character"),
              RP_FIELD(climb_mountain, height, .min = 6, .max = 80, .unit = "m",
                       .help = "from the ground to the summit"),
              RP_FIELD(climb_mountain, ledges, .min = 0, .max = RP_MAX_LEDGES,
                       .help = "how many places there are to stand and rest"),
              RP_FIELD(climb_mountain, overhang, .min = 0, .max = 35, .unit = "degrees",
                       .help = "the most that the rock leans out"),
              RP_FIELD(climb_mountain, slab, .min = 0, .max = 35, .unit = "degrees",
                       .help = "the most that the rock leans back"),
              RP_FIELD(climb_mountain, holds, .min = 0.4, .max = 3, .unit = "per m²",
                       .help = "how thickly holds are scattered"),
              RP_FIELD(climb_mountain, jugs, .min = -0.5, .max = 1.5,
                       .help = "more or fewer big, restful holds than usual"),
              RP_FIELD(climb_mountain, crimps, .min = -0.5, .max = 1.5,
                       .help = "more or fewer small, tiring holds than usual"),
              RP_FIELD(climb_mountain, loose, .min = 0, .max = 0.6,
                       .help = "the share of scattered holds that break under a lunge"),
              RP_FIELD(climb_mountain, step, .min = 0.6, .max = 1.3, .unit = "m",
                       .help = "the longest move on the line that is sure to reach the top"),
              RP_ARRAY(climb_mountain, medals, .min = 0, .max = 1e6, .unit = "s",
                       .help = "the times for gold, silver and bronze; 0: no such medal"),
          });

void climb_mountain_randomise(void *level, uint32_t seed)
{
    climb_mountain *mountain = level;
    mountain->seed = seed % (MOST_SEED + 1);
    snprintf(mountain->name, sizeof mountain->name, "Random");
    snprintf(mountain->about, sizeof mountain->about, "Rock that nobody has climbed yet.");
    snprintf(mountain->mood, sizeof mountain->mood, "golden_hour");
}

const rp_wall *climb_mountain_wall(const climb_mountain *mountain, rp_arena *arena)
{
    rp_wall_desc desc = {.seed = mountain->seed,
                         .height = mountain->height,
                         .ledges = mountain->ledges,
                         .overhang = mountain->overhang,
                         .slab = mountain->slab,
                         .holds = mountain->holds,
                         .jugs = mountain->jugs,
                         .crimps = mountain->crimps,
                         .loose = mountain->loose,
                         .step = mountain->step};
    return rp_wall_build(&desc, arena);
}
