/* What reaches each pane's camera from a place in the scene. */
#ifndef RP_AUDIO_HEARING_H
#define RP_AUDIO_HEARING_H

#include "audio/mixer.h"
#include "rumpus/physics.h"
#include "rumpus/seat.h"
#include "rumpus/sound.h"

#define RP_FULL_VOLUME_WITHIN 4.0f /* metres; beyond it, gain falls as 1 / distance */

typedef struct rp_listener {
    int seat; /* that it follows; negative: none */
    rp_vec3 eye, target;
} rp_listener;

typedef struct rp_audience {
    int count;
    rp_listener listeners[RP_MAX_LOCAL_SEATS];
    const rp_physics *physics; /* the rules'; NULL: open space */
} rp_audience;

float rp_distance_to(const rp_listener *listener, rp_spot spot);
/* There must be one. */
const rp_listener *rp_nearest_listener(const rp_audience *audience, rp_spot spot);

bool rp_is_behind_wall(const rp_audience *audience, const rp_listener *listener, rp_spot spot);

/* `through` is the share that a wall on the way lets by; 1 if there is none. */
rp_placing rp_place_spot(const rp_listener *listener, rp_spot spot, float through);
/* At full volume, from a level direction. */
rp_placing rp_place_bearing(float bearing);
/* Radians clockwise from ahead, seen from above. */
float rp_bearing_of(const rp_listener *listener, rp_spot spot);

/* Of the room around a point in the rules' world. */
rp_echo rp_measure_echo(const rp_physics *physics, rp_vec3 point);

#endif
