#include "level.h"

#include "shape.h"

#include <stdio.h>

enum { MOST_SEED = 1000000000 };

static const crag_level DEFAULTS = {.order = 100,
                                    .style = CRAG_FACE,
                                    .seed = 1,
                                    .height = 7,
                                    .width = 7,
                                    .feature_size = 1,
                                    .feature_density = 1};

RP_SCHEMA(
    crag_level_schema, crag_level, &DEFAULTS,
    {
        RP_FIELD(crag_level, name, .help = "what menus call it; empty: the file's name"),
        RP_FIELD(crag_level, about, .help = "one line shown under the name"),
        RP_FIELD(crag_level, order, .min = -1000, .max = 1000,
                 .help = "its place in the list of crags, lowest first"),
        RP_FIELD(crag_level, mood, .help = "the sky and light, by a mood's name"),
        RP_ARRAY(crag_level, medals, .min = 0, .max = 1e6, .unit = "s",
                 .help = "the times for gold, silver and bronze; 0: no such medal"),
        RP_FIELD(crag_level, wind, .min = -25, .max = 25, .unit = "m/s",
                 .help = "a steady wind, which the body must hold against"),
        RP_FIELD(crag_level, teaches, .help = "it shows a newcomer what to do"),
        RP_FIELD(crag_level, rock,
                 .help = "the hash of an imported scan, which takes the place of generated rock"),
        RP_FIELD(crag_level, style,
                 .choices = RP_CHOICES("slab", "ledges", "face", "arete", "crack", "chimney",
                                       "overhang", "roof"),
                 .help = "the form of the side that is climbed"),
        RP_FIELD(crag_level, stone,
                 .choices = RP_CHOICES("granite", "sandstone", "limestone", "gritstone", "basalt"),
                 .help = "how it breaks and weathers, and its colour"),
        RP_FIELD(crag_level, seed, .min = 0, .max = MOST_SEED,
                 .help = "another number makes other rock of the same character"),
        RP_FIELD(crag_level, height, .min = 3, .max = 16, .unit = "m",
                 .help = "from the ground to the top"),
        RP_FIELD(crag_level, width, .min = 5, .max = 12, .unit = "m",
                 .help = "of the main mass, without its shoulders"),
        RP_FIELD(crag_level, lean, .min = -15, .max = 15, .unit = "degrees",
                 .help = "how much steeper the face is than is usual for its style"),
        RP_FIELD(crag_level, feature_size, .min = 0.25, .max = 2,
                 .help = "scales the depth of edges, pockets, breaks and cracks"),
        RP_FIELD(crag_level, feature_density, .min = 0, .max = 2,
                 .help = "scales the number of edges, flakes and pockets"),
    });

/* The stones in which each style is commonly found. */
static const crag_stone LIKELY_STONES[CRAG_STYLE_COUNT][4] = {
    [CRAG_SLAB] = {CRAG_GRANITE, CRAG_GRITSTONE, CRAG_SANDSTONE, CRAG_LIMESTONE},
    [CRAG_LEDGES] = {CRAG_SANDSTONE, CRAG_LIMESTONE, CRAG_BASALT, CRAG_GRITSTONE},
    [CRAG_FACE] = {CRAG_BASALT, CRAG_LIMESTONE, CRAG_GRANITE, CRAG_SANDSTONE},
    [CRAG_ARETE] = {CRAG_GRITSTONE, CRAG_GRANITE, CRAG_SANDSTONE, CRAG_LIMESTONE},
    [CRAG_CRACK] = {CRAG_GRANITE, CRAG_SANDSTONE, CRAG_BASALT, CRAG_GRITSTONE},
    [CRAG_CHIMNEY] = {CRAG_SANDSTONE, CRAG_GRITSTONE, CRAG_GRANITE, CRAG_BASALT},
    [CRAG_OVERHANG] = {CRAG_LIMESTONE, CRAG_SANDSTONE, CRAG_BASALT, CRAG_GRANITE},
    [CRAG_ROOF] = {CRAG_GRITSTONE, CRAG_SANDSTONE, CRAG_LIMESTONE, CRAG_GRANITE},
};

void crag_level_randomise(void *any_level, uint32_t seed)
{
    static const char *const MOODS[] = {"morning", "clear_day", "golden_hour", "sunset", "noon"};
    const float windy = 0.2f, strongest_wind = 9; /* a share of crags; m/s */
    crag_level *level = any_level;
    rp_random random = rp_random_seeded(seed, CRAG_LEVEL_STREAM);
    level->seed = seed % (MOST_SEED + 1);
    level->style = rp_random_below(&random, CRAG_STYLE_COUNT);
    level->stone =
        LIKELY_STONES[level->style][rp_random_below(&random, RP_COUNT(LIKELY_STONES[0]))];
    level->height = rp_random_range(&random, 5.5f, level->style == CRAG_SLAB ? 7.5f : 9.5f);
    level->width = rp_random_range(&random, 6, 8.5f);
    level->lean = rp_random_range(&random, -5, 3);
    level->feature_size = rp_random_range(&random, 1, 1.35f);
    level->feature_density = rp_random_range(&random, 0.9f, 1.25f);
    if (rp_random_chance(&random, windy))
        level->wind.x = rp_random_range(&random, -strongest_wind, strongest_wind);
    snprintf(level->mood, sizeof level->mood, "%s",
             MOODS[rp_random_below(&random, RP_COUNT(MOODS))]);
    snprintf(level->name, sizeof level->name, "Random");
    snprintf(level->about, sizeof level->about, "Rock that nobody has climbed yet.");
}
