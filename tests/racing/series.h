/* Many races of CPU drivers, added up. The tests play a few, and the sweep plays them all. */
#ifndef TEST_RACING_SERIES_H
#define TEST_RACING_SERIES_H

#include "race.h"

typedef struct series {
    int races, cars, finished, totalled, idled, resets, pit_stops, hits, cuts;
    int on_time;        /* races that their clock ended */
    double km, seconds; /* raced by all cars; of all races */
    double best_laps, health,
        points;             /* summed over the cars; the first, over those that finished */
    double sliding, angles; /* s in slides that count; degrees times those */
    float longest_slide;    /* s, unbroken */
    float deepest_in_wall, deepest_in_ground; /* m, of any car's middle */
} series;

void series_play(series *s, race_plan plan);
void series_print(const char *title, const series *s);

/* Plays a race online, on lines with 150 ms of lag and 5% loss, and checks that every machine ends
 * with the host's hash and no resync. Returns how many hits between cars the host showed. */
int play_online(race_plan plan, int machines, float seconds);

#endif
