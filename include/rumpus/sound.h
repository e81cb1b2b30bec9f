/* What players hear and feel. Every sound is synthesised, and differs a little each time.
 *
 * Call these from a view's react or draw, with the stage's `audio`; NULL is silence. The engine
 * adds the countdown, the mood's ambience, and the feet and breath of each seat's person. */
#ifndef RUMPUS_SOUND_H
#define RUMPUS_SOUND_H

#include "rumpus/maths.h"

#include <stdbool.h>

typedef struct rp_audio rp_audio;

/* Any other number counts as the default. */
typedef enum rp_material {
    RP_MATERIAL_DEFAULT,
    RP_MATERIAL_STONE,
    RP_MATERIAL_WOOD,
    RP_MATERIAL_METAL,
    RP_MATERIAL_GLASS,
    RP_MATERIAL_RUBBER,
    RP_MATERIAL_DIRT,
    RP_MATERIAL_PLASTIC,
    RP_MATERIAL_LEATHER,
} rp_material;

/* Where a sound is made. */
typedef struct rp_spot {
    rp_vec3 position; /* in the rules' world */
    rp_vec3 origin;   /* of that world in the scene, for a view that draws it more than once */
} rp_spot;

typedef struct rp_impact {
    rp_spot at;
    rp_material material;
    rp_material against; /* sounds too, unless it is left at the default */
    float intensity;     /* 0 to 1 */
    float size;          /* twice the size is half the pitch; 0: 1 */
    uint32_t pair;       /* names what collided, which then sounds once in 80 ms at most; 0: none */
    float delay;         /* seconds of silence before it, 3 at most */
} rp_impact;

void rp_sound_impact(rp_audio *audio, const rp_impact *impact);
/* Of surfaces that meet at that many m/s: 0 up to 0.8, and 1 from 9. */
float rp_impact_intensity(float speed);

/* Intensities are from 0 to 1, and lengths 3 seconds at most. */
void rp_sound_step(rp_audio *audio, rp_spot at, rp_material ground, float intensity);
void rp_sound_scrape(rp_audio *audio, rp_spot at, rp_material on, float intensity, float seconds);
void rp_sound_whoosh(rp_audio *audio, rp_spot at, float intensity, float seconds);

/* How the onlookers take it, in this frame. Each is from 0 to 1, and is heard with the ambience. */
typedef struct rp_crowd {
    float roar, gasp, applause;
} rp_crowd;

void rp_sound_crowd(rp_audio *audio, rp_crowd crowd);

/* What a place adds to its mood's ambience, in this frame. Each is from 0 to 1. */
typedef struct rp_bed {
    float wind, birds, crowd, water;
} rp_bed;

void rp_sound_bed(rp_audio *audio, rp_bed bed);

/* Sheet metal that crumples against the impact's `material`. Many at once are each quieter. */
void rp_sound_crash(rp_audio *audio, const rp_impact *impact);
/* Glass that breaks and scatters. */
void rp_sound_shatter(rp_audio *audio, rp_spot at, float intensity);
/* A bang, and the air that follows it. */
void rp_sound_burst(rp_audio *audio, rp_spot at, float intensity);

/* A four-stroke. Its note is rpm x cylinders / 120 Hz. */
typedef struct rp_engine {
    int cylinders; /* 16 at most; 0: there is none */
    float rpm;     /* 0: it runs down and stops */
    float max_rpm; /* where its limiter stutters */
    float load;    /* 0 to 1. It pops when this falls from high revs */
    float damage;  /* 0 to 1: it rasps and misfires */
} rp_engine;

typedef enum rp_timbre_kind {
    RP_TIMBRE_SQUEAL,
    RP_TIMBRE_GRAVEL,
    RP_TIMBRE_ROLL,
    RP_TIMBRE_RIDGES, /* beats */
    RP_TIMBRE_WIND,
    RP_TIMBRE_FLAP,   /* beats */
    RP_TIMBRE_GRIND,  /* beats a little */
    RP_TIMBRE_RATTLE, /* beats: an air gun */
    RP_TIMBRE_FIRE,
    RP_TIMBRE_COUNT
} rp_timbre_kind;

typedef struct rp_timbre {
    float level, pitch; /* 0 to 1 */
    float beats;        /* a second */
} rp_timbre;

#define RP_MAX_DRONES 64    /* that are asked for in a frame */
#define RP_NEAREST_DRONES 7 /* that are heard, besides those that are kept */

/* Something that sounds for as long as it is asked for in every frame: a car, a boat, a bonfire. */
typedef struct rp_drone {
    uint32_t name; /* the same from frame to frame */
    rp_spot at;
    rp_vec3 velocity; /* m/s, for Doppler */
    bool is_kept;     /* it has a voice however many others are nearer */
    bool is_ridden;   /* a camera goes with it, so it is heard close by and straight ahead */
    bool is_shut_in;  /* it is heard from inside a cabin */
    rp_engine engine;
    rp_timbre timbres[RP_TIMBRE_COUNT];
} rp_drone;

/* Unlike the rest, it is also heard in the start menu's line-up. */
void rp_sound_drone(rp_audio *audio, const rp_drone *drone);

#define RP_SAMPLE_RATE 48000

/* A sound that the game has synthesised itself: a bark, a cheer, a siren. */
typedef struct rp_sample {
    rp_spot at;
    const float *values; /* mono, at any scale; they must last until the frame ends */
    int count;           /* ten seconds at most are played */
    float level;         /* its peak, 0 to 1 */
    float pitch;         /* 2 is an octave up, and twice as fast; 0: 1 */
    /* Names a sound that goes round for as long as it is asked for in every frame, and follows the
     * place, level and pitch that it is given. 0: it plays once. */
    uint32_t loop;
} rp_sample;

/* The engine smooths its ends or its seam, varies its pitch a little, and gives a loop Doppler. */
void rp_sound_sample(rp_audio *audio, const rp_sample *sample);

/* The interface's sounds, which have no place. */
typedef enum rp_tone {
    RP_TONE_FOCUS,
    RP_TONE_TICK,
    RP_TONE_ACTIVATE,
    RP_TONE_BACK,
    RP_TONE_TOGGLE_ON,
    RP_TONE_TOGGLE_OFF,
    RP_TONE_ERROR,
} rp_tone;

void rp_sound_tone(rp_audio *audio, rp_tone tone);
/* Only if a pane of this screen follows the seat. */
void rp_sound_tone_for(rp_audio *audio, int seat, rp_tone tone);

/* A game's own signal: a few notes, one after another, with no place. */
typedef struct rp_tune {
    float hz[5];   /* 0 ends them */
    float seconds; /* from one to the next. The last rings on */
    bool buzzes;
} rp_tune;

/* Only if a pane of this screen follows the seat; a negative one is for all. */
void rp_sound_tune(rp_audio *audio, int seat, rp_tune tune);

/* What the engine cannot tell from a person's motion. */
typedef struct rp_acoustics {
    rp_vec3 origin;     /* of the seat's world in the scene: the ping and echoes start from it */
    rp_material ground; /* underfoot */
    rp_material walls;  /* that muffle what the seat hears */
    float effort;       /* besides running, 0 to 1: it quickens the breath, and a leap is a gasp */
} rp_acoustics;

/* Optional, and for this frame only. */
void rp_sound_surround(rp_audio *audio, int seat, const rp_acoustics *surroundings);

typedef struct rp_rumble {
    float low, high; /* the heavy motor and the light one, 0 to 1 */
    float seconds;   /* over which it dies away; 0: this frame only */
} rp_rumble;

/* Shakes the seat's pad, if it has one here, this is no replay and the settings allow it. */
void rp_sound_rumble(rp_audio *audio, int seat, rp_rumble rumble);

#endif
