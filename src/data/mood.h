/* A mood is a place's sky, light, fog, colour grade and sound, with every choice resolved. */
#ifndef RP_DATA_MOOD_H
#define RP_DATA_MOOD_H

#include "data/tree.h"
#include "rumpus/schema.h"

typedef struct rp_mood_sky {
    char image[256];
    rp_color zenith, horizon, ground;
    float horizon_falloff;
    rp_color sun_color;
    float sun_size; /* degrees */
    float sun_disc, sun_glow;
    float yaw; /* degrees */
    float intensity;
    float ambient_strength, ambient_saturation;
    bool lights_scene;
    float clouds; /* cover, 0 to 1 */
    float stars;  /* brightness, 0 to 1 */
} rp_mood_sky;

typedef struct rp_mood_sun {
    float azimuth, elevation; /* degrees; an azimuth of 0 is -z, and 90 is +x */
    rp_color color;
    float intensity;
} rp_mood_sun;

typedef struct rp_mood_fill {
    rp_color color;
    float intensity;
} rp_mood_fill;

typedef struct rp_mood_fog {
    float density; /* per metre; 0: no fog */
    float height_falloff, height, max_opacity, sun_scatter;
    rp_color color;
} rp_mood_fog;

/* ASC CDL terms, within the tone curve. */
typedef struct rp_mood_look {
    uint8_t preset;
    rp_vec3 slope, offset, power;
    float saturation;
} rp_mood_look;

/* How much there is of each background sound, 0 to 1. */
typedef struct rp_mood_sound {
    float wind, birds, crickets, crowd;
} rp_mood_sound;

typedef struct rp_mood {
    char title[96], description[256];
    float exposure;
    char ambience[64];
    rp_mood_sound sound;
    rp_mood_sky sky;
    rp_mood_sun sun;
    rp_mood_fill fill;
    rp_mood_fog fog;
    rp_mood_look look;
} rp_mood;

/* Its defaults are those of each key; rp_mood_read also settles the keys that depend on others. */
extern const rp_schema rp_mood_schema;

void rp_mood_read(const rp_node *map, rp_mood *mood, rp_report *report);

/* By path, then in the user's moods, then built in. Logs a file's warnings. On failure mood is
 * unchanged, and the error lists the moods there are. */
bool rp_mood_find(const char *name, rp_mood *mood, rp_error *error);

/* Where the user's own moods go. */
const char *rp_mood_folder(rp_arena *arena);

#endif
