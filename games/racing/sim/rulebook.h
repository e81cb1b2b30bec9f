/* What sets one event apart. Each has a file event_*.c: see docs/racing-rules.md. */
#ifndef RACING_RULEBOOK_H
#define RACING_RULEBOOK_H

#include "racing.h"

/* One seat's car, in the tick that is being played. */
typedef struct racing_run {
    rp_match *match;
    const racing_world *world;
    racing_state *state;
    int seat;
    racing_racer *racer;
    const racing_entry *entry;
} racing_run;

/* One car's side of a collision. */
typedef struct racing_blow {
    racing_struck struck;
    int other;      /* its seat, or RP_NO_SEAT */
    bool is_rammed; /* the other car was the one moving into it */
    float closing;  /* m/s */
    float scraping; /* m/s */
    rp_vec3 at;     /* these two are in the body's own axes */
    rp_vec3 way;
} racing_blow;

struct racing_driver;

typedef struct racing_rulebook {
    rp_contest contest;
    float interval;          /* s between one car's start and the next */
    float severity;          /* multiplies the damage option's; 0: 1 */
    float off_course;        /* m beyond the road, where a car is put back; 0: a little */
    float grace;             /* s that the rest have after the first finish; 0: a minute or more */
    bool people_start_last;  /* otherwise first */
    bool flag_ends_all_laps; /* after the winner, each finishes as it next crosses the line */
    bool is_one_make;        /* CPU drivers have the first seat's car */
    bool wants_rear_drive;   /* or else any car, for CPU drivers */
    bool wants_slides;       /* Assist lets the tail out */

    racing_input (*think)(struct racing_driver *driver);

    /* All of these are optional. */
    void (*tune)(rp_car *car);
    void (*start)(const racing_run *run);
    /* Has the last word on what a car's driver does. */
    void (*control)(const racing_run *run, const racing_input *input, rp_driving *driving);
    /* Multiplies the health that a blow takes. */
    float (*frailty)(const racing_run *run, const racing_blow *blow);
    /* After any touch to a running car, which cost it that much health. */
    void (*touched)(const racing_run *run, const racing_blow *blow, float lost);
    void (*step_car)(const racing_run *run);
    /* Last in each tick. It takes the place of the chequered flag, and must end the event. */
    void (*referee)(rp_match *match, racing_state *state);
    void (*rank)(const racing_racer *racer, rp_standing *standing);
} racing_rulebook;

extern const racing_rulebook racing_oval, racing_drift, racing_drag, racing_derby, racing_rally,
    racing_pileup;

const racing_rulebook *racing_rulebook_of(const racing_track *track, racing_mode mode);

static inline racing_run racing_run_of(rp_match *match, racing_state *state, int seat)
{
    const racing_world *world = match->world;
    return (racing_run){match, world, state, seat, &state->racers[seat], &world->entries[seat]};
}

static inline void racing_tell(const racing_run *run, racing_news news, int detail)
{
    rp_emit(run->match, (rp_event){.kind = news,
                                   .seat = run->seat,
                                   .detail = detail,
                                   .position = run->racer->vehicle.pose.position});
}

#endif
