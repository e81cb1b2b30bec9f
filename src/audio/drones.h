/* The drones that are heard. They are made as they play and mixed here, into one stream, so that
 * every change can be ramped sample by sample. */
#ifndef RP_AUDIO_DRONES_H
#define RP_AUDIO_DRONES_H

#include "audio/engine.h"
#include "audio/timbre.h"
#include "rumpus/seat.h"

enum { RP_DRONE_VOICES = 24 };          /* with room for those that are fading out */
enum { RP_DRONE_BLOCK = 4 * RP_SLICE }; /* stereo frames */

typedef struct rp_drone_voice {
    bool is_used, is_wanted;
    rp_drone drone;
    struct rp_heard {
        float gains[2], treble, pitch;
    } wanted, now;
    float bass;
    rp_engine_voice engine;
    rp_timbre_voice timbres[RP_TIMBRE_COUNT];
} rp_drone_voice;

/* Zeroed, they are silent and ready. */
typedef struct rp_drones {
    int asked_count;
    rp_drone asked[RP_MAX_DRONES];
    rp_drone_voice voices[RP_DRONE_VOICES];
    struct rp_ears {
        rp_vec3 at, velocity;
    } ears[RP_MAX_LOCAL_SEATS];
    rp_random random;
} rp_drones;

struct rp_audience;

typedef struct rp_drone_frame {
    const struct rp_audience *audience;
    float seconds, pace, gain;
} rp_drone_frame;

/* Gives voices to those that this frame asked for. */
void rp_drones_update(rp_drones *drones, rp_drone_frame frame);
void rp_drones_render(rp_drones *drones, float frames[RP_DRONE_BLOCK][2]);

#endif
