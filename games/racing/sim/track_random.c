/* Tracks made up from a seed: what kind each is, and what it is called. */
#include "track_sketch.h"

#include <rumpus/memory.h>
#include <stdio.h>

enum { KIND_STREAM, LAYOUT_STREAM, LABEL_STREAM };

static const float RACE_LENGTH = 4500; /* m that a circuit's laps come near to */

static const char *const PLACES[] = {"Alder",  "Badger", "Bramble", "Cinder",  "Copper",
                                     "Curlew", "Falcon", "Fern",    "Flint",   "Foxglove",
                                     "Harrow", "Heron",  "Juniper", "Kestrel", "Larch",
                                     "Marten", "Otter",  "Raven",   "Rowan",   "Thistle"};
static const char *const LOWLANDS[] = {"Park", "Field", "Vale", "Meadow", "Heath", "Green"};
static const char *const UPLANDS[] = {"Pass", "Ridge", "Fell", "Moor", "Wood", "Gap"};
static const char *const CIRCUIT_MOODS[] = {"clear_day", "noon",   "golden_hour",
                                            "morning",   "sunset", "overcast"};

static const struct country {
    rp_ground ground, verge;
    float fewest_trees, most_trees;
    const char *moods[2], *about;
} COUNTRIES[] = {
    {RP_GROUND_GRAVEL, RP_GROUND_GRASS, 0.6f, 0.9f, {"morning", "misty_morning"}, "forest gravel"},
    {RP_GROUND_GRAVEL, RP_GROUND_GRASS, 0.2f, 0.5f, {"clear_day", "golden_hour"}, "open gravel"},
    {RP_GROUND_DIRT, RP_GROUND_GRASS, 0.4f, 0.8f, {"overcast", "morning"}, "farm track"},
    {RP_GROUND_GRAVEL, RP_GROUND_DIRT, 0, 0.2f, {"noon", "sunset"}, "dust and stones"},
    {RP_GROUND_TARMAC, RP_GROUND_GRASS, 0.3f, 0.7f, {"clear_day", "sunset"}, "mountain tarmac"},
    {RP_GROUND_SNOW, RP_GROUND_SNOW, 0.5f, 0.8f, {"overcast", "clear_day"}, "packed snow"},
};

#define ONE_OF(items, random) (items)[rp_random_below(random, RP_COUNT(items))]

static float whole_number(rp_random *random, int low, int high)
{
    return low + rp_random_below(random, high - low + 1);
}

static void make_circuit(racing_track *track, rp_random *kind, rp_random *layout, rp_random *label)
{
    track->shape = RACING_SHAPE_POINTS;
    track->width = whole_number(kind, 10, 18);
    bool crosses_itself = rp_random_chance(kind, 0.15f);
    track->apron = !crosses_itself && rp_random_chance(kind, 0.4f) ? whole_number(kind, 6, 8) : 0;
    track->bank = rp_random_chance(kind, 0.3f) ? whole_number(kind, 4, 10) : 0;
    while (!racing_draw_circuit(track, crosses_itself, layout))
        continue;
    float length = racing_points_length(track);
    track->laps = rp_max_int(2, (int)(RACE_LENGTH / length));

    const char *place = ONE_OF(PLACES, label), *land = ONE_OF(LOWLANDS, label);
    snprintf(track->name, sizeof track->name, "%s %s", place, land);
    snprintf(track->mood, sizeof track->mood, "%s", ONE_OF(CIRCUIT_MOODS, label));
    snprintf(track->about, sizeof track->about, "A %s of %d m%s%s.",
             crosses_itself ? "figure of eight" : "circuit", 10 * (int)roundf(length / 10),
             track->bank > 0 ? ", banked" : "", track->apron > 0 ? ", with a pit" : "");
}

static void make_stage(racing_track *track, rp_random *kind, rp_random *layout, rp_random *label)
{
    const struct country *country = &ONE_OF(COUNTRIES, kind);
    track->event = RACING_RALLY;
    track->shape = RACING_SHAPE_STAGE;
    track->ground = country->ground;
    track->verge = country->verge;
    track->width = whole_number(kind, 9, 11);
    track->hills = whole_number(kind, 6, 12);
    track->trees = rp_random_range(kind, country->fewest_trees, country->most_trees);
    while (!racing_draw_stage(track, layout))
        continue;

    const char *place = ONE_OF(PLACES, label), *land = ONE_OF(UPLANDS, label);
    snprintf(track->name, sizeof track->name, "%s %s", place, land);
    snprintf(track->mood, sizeof track->mood, "%s", ONE_OF(country->moods, label));
    snprintf(track->about, sizeof track->about, "A rally stage: %d m of %s.",
             10 * (int)roundf(racing_points_length(track) / 10), country->about);
}

void racing_track_generate(void *level, uint32_t seed)
{
    rp_random kind = rp_random_seeded(seed, KIND_STREAM);
    rp_random layout = rp_random_seeded(seed, LAYOUT_STREAM);
    rp_random label = rp_random_seeded(seed, LABEL_STREAM);
    (seed % 2 ? make_stage : make_circuit)(level, &kind, &layout, &label);
}
