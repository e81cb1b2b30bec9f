/* What the shaders read. The uniform blocks mirror shaders/common.glsl in the std140 layout, where
 * a vec3 and the float after it share sixteen bytes. */
#ifndef RP_RENDER_BLOCKS_H
#define RP_RENDER_BLOCKS_H

#include "data/mood.h"
#include "rumpus/scene.h"
#include <cglm/struct.h>

#define RP_MAX_SHADOW_MAPS 3

enum { RP_BLOCK_LIGHT, RP_BLOCK_VIEW, RP_BLOCK_BONES };
enum { RP_TEXTURE_SHADOWS, RP_TEXTURE_CLOUDS, RP_TEXTURE_WISP, RP_TEXTURE_PAINT };
enum {
    RP_ATTRIBUTE_POSITION,
    RP_ATTRIBUTE_NORMAL,
    RP_ATTRIBUTE_PAINT,
    RP_ATTRIBUTE_LIT_AT,
    RP_ATTRIBUTE_BONES,
    RP_ATTRIBUTE_WEIGHTS,
    RP_ATTRIBUTE_COAT,
    RP_ATTRIBUTE_PLACE,
    RP_ATTRIBUTE_TURN,
    RP_ATTRIBUTE_SCALE,
    RP_ATTRIBUTE_TINT,
    RP_ATTRIBUTE_LAMPS,
    RP_ATTRIBUTE_UV,
};

typedef struct rp_light_block {
    rp_vec3 to_sun;
    float exposure;
    rp_vec3 sun_across; /* with sun_up and to_sun, the axes of the shadow maps */
    float saturation;
    rp_vec3 sun_up;
    float horizon_power;
    rp_color sunlight;
    float sun_radius; /* radians */
    rp_vec3 to_fill;
    float sun_glow;
    rp_color fill;
    float sun_disc;
    rp_color ambient_above;
    float cloud_cover;
    rp_color ambient_below;
    float stars;
    rp_color zenith;
    float fog_density;
    rp_color horizon;
    float fog_falloff;
    rp_color sky_ground;
    float fog_height;
    rp_color sun_color;
    float fog_opacity;
    rp_color fog_color;
    float fog_scatter;
    rp_vec3 slope;
    float haze_density;
    rp_vec3 offset;
    float cloud_drift;
    rp_vec3 power;
    float unused;
} rp_light_block;

/* Takes a point on the sun's axes into a shadow map: 0 to 1 across it, and in depth. */
typedef struct rp_shadow_fit {
    rp_vec3 scale;
    float texel; /* metres */
    rp_vec3 offset;
    float layer;
} rp_shadow_fit;

typedef struct rp_view_block {
    mat4s clip_from_eye; /* the world's axes, about the eye */
    rp_vec3 eye;
    float pixel_angle;                             /* radians */
    rp_shadow_fit shadow_maps[RP_MAX_SHADOW_MAPS]; /* the land's, then ever finer ones */
    _Alignas(16) rp_vec3 filter_measure;           /* as in rp_color_filter */
    _Alignas(16) rp_vec3 filter_push;
} rp_view_block;

typedef struct rp_lit_instance {
    rp_instance instance;
    float lamps[RP_MAX_LAMPS];
} rp_lit_instance;

typedef struct rp_shader_bone {
    rp_quat turn;
    rp_vec3 place;
    float unused;
} rp_shader_bone;

rp_light_block rp_light_of_mood(const rp_mood *mood);

#endif
