/* Tracks made up from a seed. */
#include "track.h"

#include <rumpus/random.h>

enum { POINTS = 14 };

void racing_track_generate(void *level, uint32_t seed)
{
    racing_track *track = level;
    rp_random random = rp_random_seeded(seed, 0);
    bool is_stage = seed % 2;
    track->event = is_stage ? RACING_RALLY : RACING_OVAL;
    track->shape = is_stage ? RACING_SHAPE_STAGE : RACING_SHAPE_POINTS;
    track->ground = is_stage ? RP_GROUND_GRAVEL : RP_GROUND_TARMAC;
    track->width = is_stage ? 9 : 14;
    track->laps = 3;
    track->point_count = is_stage ? POINTS - 2 : POINTS;
    for (int i = 0; i < track->point_count; i++) {
        float angle = 2 * RP_PI * i / POINTS, reach = rp_random_range(&random, 170, 260);
        float height = is_stage ? rp_random_range(&random, 0, 8) : 0;
        track->points[i] = (racing_point){-reach * rp_cos(angle), reach * rp_sin(angle), height, 0};
    }
}
