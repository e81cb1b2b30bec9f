#include "level.h"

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
        RP_FIELD(crag_level, teaches, .help = "it shows a newcomer what to do"),
        RP_FIELD(crag_level, wind, .min = -25, .max = 25, .unit = "m/s",
                 .help = "a steady wind, which the body must hold against"),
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

void crag_level_randomise(void *any_level, uint32_t seed)
{
    crag_level *level = any_level;
    level->seed = seed % (MOST_SEED + 1);
    snprintf(level->name, sizeof level->name, "Random");
    snprintf(level->about, sizeof level->about, "Rock that nobody has climbed yet.");
}
