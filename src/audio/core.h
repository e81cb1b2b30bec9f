/* What the parts of src/audio share. */
#ifndef RP_AUDIO_CORE_H
#define RP_AUDIO_CORE_H

#include "audio/audio.h"
#include "audio/synth.h"
#include "audio/wav_file.h"

enum { RP_MAX_CUES = 128, RP_MAX_PAIRS = 64 };

typedef enum rp_whence {
    RP_FROM_SPOT,
    RP_FROM_BEARING, /* around one listener */
    RP_FROM_NOWHERE,
} rp_whence;

/* A sound that has been asked for. */
typedef struct rp_cue {
    rp_recipe recipe;
    rp_whence whence;
    rp_spot spot;
    float bearing;
    int listener;
    bool is_for_seat; /* and heard only where a pane follows it */
    int seat;
    uint32_t pair, loop;
    float ducking;  /* the share of its gain that it gives up to a din */
    float loudness; /* its peak at the nearest listener, once that is known */
} rp_cue;

/* What a channel of the mixer is playing. */
typedef struct rp_voice {
    enum { RP_VOICE_FREE, RP_VOICE_LIVE, RP_VOICE_FADING } state;
    rp_cue cue;
    float age, seconds;       /* when fading, its age starts again */
    float through;            /* eases to the share that any wall on the way lets by... */
    float wanted_through;     /* ...which is this, as of the last look */
    float next_look;          /* an age */
    float detune;             /* multiplies a sample's pitch */
    bool renewed;             /* a loop was asked for in the last frame */
    float distance, receding; /* of a loop from its listener, in metres and m/s */
} rp_voice;

typedef struct rp_shake {
    rp_rumble rumble;
    float age;
} rp_shake;

typedef struct rp_seat_sound {
    rp_acoustics surroundings;
    rp_shake shakes[4];
    rp_rumble motors;

    bool is_known; /* its person was heard in an earlier frame */
    rp_heard_person last;
    float last_effort;
    float strain;      /* 0 to 1: how hard it is breathing */
    float breath_left; /* seconds until the breath turns */
    bool breathing_in;
} rp_seat_sound;

struct rp_audio {
    rp_mixer *mixer; /* NULL: silence */
    rp_wav_file *wav;
    double now;
    int64_t frames_written;
    rp_random random;
    rp_random synth_random; /* apart, so that the marks are the same with a mixer and without */

    int cue_count;
    rp_cue cues[RP_MAX_CUES];
    struct rp_pair {
        uint32_t name;
        double sounded_at;
    } pairs[RP_MAX_PAIRS];
    unsigned pairs_sounded;

    rp_voice voices[RP_MIXER_CHANNELS];
    rp_wave wave;
    rp_ambience *ambience;
    rp_bed bed;
    rp_onlookers onlookers;
    rp_drones drones;
    float slow_frame; /* seconds: the longest of late */
    double echo_due;
    rp_marks marks;
    rp_seat_sound seats[RP_MAX_SEATS];
};

/* sound.c. Accepts NULL, and clamps the recipe's numbers. */
void rp_audio_cue(rp_audio *audio, rp_cue cue);
/* Those of the seat that it follows, or else of the first. */
const rp_acoustics *rp_surroundings_of(const rp_audio *audio, const rp_listener *listener);

/* voices.c */
float rp_share_through(const rp_audio *audio, const rp_audience *audience,
                       const rp_listener *listener, rp_spot spot);
void rp_voices_start(rp_audio *audio, const rp_cue *cue, const rp_audio_frame *frame);
void rp_voices_update(rp_audio *audio, const rp_audio_frame *frame);
/* How much of its headroom the wreckage is using, 0 to 1. */
float rp_voices_din(const rp_audio *audio);
void rp_voices_fade_world(rp_audio *audio);

/* shakes.c */
void rp_shakes_update(rp_seat_sound *seat, float seconds);

#endif
