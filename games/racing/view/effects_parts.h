/* What the parts of the effects share. */
#ifndef RACING_EFFECTS_PARTS_H
#define RACING_EFFECTS_PARTS_H

#include "effects.h"
#include "effects_wreckage.h"

#include <rumpus/puffs.h>
#include <rumpus/skids.h>
#include <rumpus/smoke.h>

enum { RACING_MOST_SKIDS = 3000, RACING_MOST_TRACKS = 1500, RACING_MOST_NEWS = 64 };

/* A float that is named for something thrown is the part of one that is owed from past frames. */
typedef struct racing_tyre_trail {
    rp_skid_pen skid, track;
    float cloud, flecks;
} racing_tyre_trail;

typedef struct racing_trail {
    bool is_known; /* the next two are from the last frame */
    rp_vehicle before;
    uint8_t placings;
    bool has_plume; /* its engine's past smoke is in the air: not so just after a seek */
    racing_tyre_trail tyres[RP_CORNER_COUNT];
    float smoke, fire, steam, sparks, welding;
    float steaming, flaming; /* s to go */
} racing_trail;

struct racing_effects {
    const racing_garage *garage;
    rp_smoke *smoke;
    rp_puffs *flecks;
    rp_skids *skids, *tracks; /* apart, so that rolling over soft ground wipes out no rubber */
    racing_wreckage wreckage;
    racing_trail trails[RP_MAX_SEATS];
    rp_event news[RACING_MOST_NEWS]; /* kept until the state has caught up with them */
    int news_count;
    float clock;
    rp_random random;
};

/* One car, in this frame. */
typedef struct racing_emitter {
    racing_effects *effects;
    const rp_stage *stage;
    const racing_course *course;
    const racing_racer *racer;
    const rp_car *car;
    racing_landmarks marks;
    racing_trail *trail;
} racing_emitter;

/* Gives off so many a second, evenly along the way that the car has come since the last frame. */
void racing_emit_billows(const racing_emitter *from, float *owed, float rate, rp_billow billow);
void racing_emit_flecks(const racing_emitter *from, float *owed, float rate, rp_puff puff);
/* Sparks from a point of the car that grinds on something. */
rp_puff racing_sparks_at(const racing_emitter *from, rp_vec3 point);

/* effects_tyres.c */
void racing_emit_from_tyres(const racing_emitter *from);
void racing_burst_tyre(const racing_emitter *from, rp_corner corner);

/* effects_body.c */
void racing_emit_from_body(const racing_emitter *from);
void racing_show_hit(const racing_emitter *from, const rp_event *hit);
void racing_show_mended(const racing_emitter *from);

#endif
