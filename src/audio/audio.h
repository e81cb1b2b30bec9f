/* The engine's side of sound. Whatever is asked for during a frame waits for its end, when the
 * cameras are known. All but the mixing also happens when there is nothing to play it on. */
#ifndef RP_AUDIO_AUDIO_H
#define RP_AUDIO_AUDIO_H

#include "audio/ambience.h"
#include "audio/hearing.h"
#include "audio/marks.h"
#include "rumpus/error.h"

typedef struct rp_audio_desc {
    const char *wav; /* a file that takes the place of the speakers; NULL: none */
    bool speakers;   /* if there are any */
    uint32_t seed;
} rp_audio_desc;

/* One at a time. Fails only if the file cannot be written. */
rp_audio *rp_audio_create(const rp_audio_desc *desc, rp_error *error);
void rp_audio_destroy(rp_audio *audio); /* accepts NULL */

typedef struct rp_audio_frame {
    double seconds; /* since the last one */
    rp_audience audience;
    float layers[RP_LAYERS];
    float effects_gain, ambience_gain;
    float pace; /* of the match against life, which drones follow in pitch; 0: 1 */
} rp_audio_frame;

/* Fails only if the file cannot be written, and is silent from then on. */
bool rp_audio_end_frame(rp_audio *audio, const rp_audio_frame *frame, rp_error *error);

/* For a pause or a leap in time: forgets what this frame has asked for so far, fades out the
 * world's sounds, and stops all rumble. */
void rp_audio_hush(rp_audio *audio);

/* Likewise, but drones run on: for a line-up. */
void rp_audio_idle(rp_audio *audio);

void rp_audio_tone_after(rp_audio *audio, rp_tone tone, float seconds);

/* Sounds out the walls around a head in the scene, clockwise from where the listener faces. */
void rp_audio_ping(rp_audio *audio, const rp_audience *audience, int listener, rp_vec3 head);

/* A seat's person, as it was just drawn. */
typedef struct rp_heard_person {
    rp_vec3 soles; /* in the scene */
    bool on_foot;
    float speed;     /* over the ground */
    float stride;    /* from 0 to 1 and round again; a foot comes down at 0 and at a half */
    float tiredness; /* 0 to 1 */
} rp_heard_person;

/* Once a frame: its feet and its breath. */
void rp_audio_hear_person(rp_audio *audio, int seat, const rp_heard_person *person, float seconds);

/* These two are as the last frame left them. */
const rp_marks *rp_audio_marks(const rp_audio *audio);
rp_rumble rp_audio_rumble(const rp_audio *audio, int seat);

#endif
