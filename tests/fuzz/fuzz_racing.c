/* Racing's tracks, cars and snapshots, and the ticks that follow from them. */
#include "fuzz/sent_match.h"

#include "games/racing/sim/racing.h"
#include <string.h>

const int fuzz_quick_runs = 300;

static racing_track track;
static racing_rules rules;
static const sent_match SENT = {&racing_game, RACING_MODE_PILEUP + 1, &track, &rules, .ticks = 30};

void fuzz_try(rp_bytes input)
{
    sent_match_try(&SENT, input);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 3, TICKS_BETWEEN = 200 };
    static const racing_shape SHAPES[RACING_EVENT_COUNT] = {RACING_SHAPE_OVAL, RACING_SHAPE_POINTS,
                                                            RACING_SHAPE_STRIP, RACING_SHAPE_ARENA,
                                                            RACING_SHAPE_STAGE};
    static const racing_point POINTS[] = {
        {0, 0, 0, 0}, {0, 90, 3, 0}, {60, 80, 0, 0}, {70, 0, 1, 0}};
    rules.car_count = 1;
    rp_schema_reset(&rp_car_schema, &rules.cars[0]);
    for (racing_event event = 0; event < RACING_EVENT_COUNT; event++) {
        rp_schema_reset(&racing_track_schema, &track);
        track.event = event;
        track.shape = SHAPES[event];
        track.point_count = RP_COUNT(POINTS);
        memcpy(track.points, POINTS, sizeof POINTS);
        sent_match_add_seeds(&SENT, RACING_MODE_RACE, MOMENTS, TICKS_BETWEEN);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return sent_match_mutate(&SENT, bytes, size, capacity, seed);
}
