/* A race, with a hand on every player's controls. */
#ifndef TEST_RACING_RACE_H
#define TEST_RACING_RACE_H

#include "games/racing/sim/racing.h"
#include "support/test.h"

typedef struct race_plan {
    const char *track_id; /* a shipped one; NULL: `track` */
    const racing_track *track;
    int players, cpus; /* the players have the first seats */
    rp_difficulty level;
    uint32_t seed;
    int laps;
    racing_damage damage;
    racing_mode mode;
    const char *car; /* everyone's; NULL: as the game chooses */
    bool assist;
    const racing_rules *rules; /* NULL: the shipped cars */
} race_plan;

typedef struct race {
    rp_match *match;
    const racing_world *world;
    racing_state *state;
    racing_racer *racers;
    racing_input inputs[RP_MAX_SEATS];
    /* By seat and kind: how many events there have been, and the last one's detail. */
    int news[RP_MAX_SEATS][RP_MAX_EVENT_KINDS], details[RP_MAX_SEATS][RP_MAX_EVENT_KINDS];
} race;

const racing_rules *shipped_cars(void);
const racing_track *shipped_track(const char *id);
/* Valid until the next call. */
const racing_track *generated_track(uint32_t seed);
/* Its options are valid until the next call. */
rp_setup setup_of(race_plan plan);

race *race_open(race_plan plan);
race *race_started(race_plan plan); /* just after green */
void race_close(race *r);

void race_tick(race *r);
void race_run(race *r, float seconds);
rp_standings race_standings(const race *r);
rp_standings race_finish(race *r);

/* Moves a car to a distance from the start line, turned so far to the left, at a speed. */
void race_put(race *r, int seat, float distance, float across, float degrees, float speed);
/* The same in a pen, where a yaw of 0 faces -z. */
void race_put_in_pen(race *r, int seat, float x, float z, float yaw_degrees, float speed);
float race_speed(const race *r, int seat);

#endif
