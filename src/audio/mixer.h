/* OpenAL: it pans, filters, echoes and limits. Its one listener stays at the origin, facing -z. */
#ifndef RP_AUDIO_MIXER_H
#define RP_AUDIO_MIXER_H

#include "audio/crowd.h"
#include "audio/drones.h"
#include "audio/wave.h"

enum { RP_MIXER_CHANNELS = 64 };

typedef struct rp_mixer rp_mixer;

/* One at a time. Both return NULL, and say nothing, if they cannot. */
rp_mixer *rp_mixer_open_speakers(void);
rp_mixer *rp_mixer_open_memory(void);
void rp_mixer_close(rp_mixer *mixer); /* accepts NULL */

/* Its speakers have been unplugged, and it will play nothing more. */
bool rp_mixer_is_lost(const rp_mixer *mixer);

/* For a mixer in memory, whose time passes only here. Samples are left and right in turn. */
void rp_mixer_render(rp_mixer *mixer, float *samples, int frames);

/* How a channel reaches the ears. Changes are ramped. */
typedef struct rp_placing {
    rp_vec3 direction; /* zero: it has no place, and no echo */
    float gain;
    float treble; /* the share of its high frequencies that is left */
    float pitch;  /* 0: as it was made */
} rp_placing;

/* Cuts off whatever the channel was playing. Copies the wave. */
void rp_mixer_play(rp_mixer *mixer, int channel, const rp_wave *wave, bool loops,
                   rp_placing placing);
void rp_mixer_place(rp_mixer *mixer, int channel, rp_placing placing);
void rp_mixer_fade(rp_mixer *mixer, int channel);
void rp_mixer_stop(rp_mixer *mixer, int channel);
bool rp_mixer_is_playing(const rp_mixer *mixer, int channel);

typedef struct rp_echo {
    float level;   /* 0 to 1 */
    float seconds; /* to die away */
} rp_echo;

void rp_mixer_set_echo(rp_mixer *mixer, rp_echo echo);

/* What is made as it plays. */
typedef struct rp_beds {
    rp_ambience *ambience;
    const float *levels; /* of its layers */
    rp_onlookers *onlookers;
    float gain;
} rp_beds;

/* Keeps them queued ahead of the ears. */
void rp_mixer_feed(rp_mixer *mixer, const rp_beds *beds);

#define RP_MOST_DRONES_AHEAD 0.24f /* seconds */
void rp_mixer_feed_drones(rp_mixer *mixer, rp_drones *drones, float seconds_ahead);

#endif
