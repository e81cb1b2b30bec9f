/* What the parts of the scenery share. */
#ifndef DUEL_SCENERY_PARTS_H
#define DUEL_SCENERY_PARTS_H

#include "scenery.h"

#include <rumpus/signs.h>

/* The place's colours. */
enum {
    DUEL_BLUE_PAINT = 0x2468e0,
    DUEL_RED_PAINT = 0xdc2f2c,
    DUEL_CREAM = 0xf2ead8,
    DUEL_NAVY = 0x1f2c52,
    DUEL_GOLD = 0xf0b83a,
    DUEL_STEEL = 0x8d96a8,
};

static inline rp_quat duel_side_turn(int side)
{
    return rp_quat_yaw(side * RP_PI / 2);
}

/* A side's post is at its +x end. This is the side whose post has a boxer's colour. */
static inline int duel_side_of_corner(duel_corner corner)
{
    return corner == DUEL_BLUE ? 3 : 1;
}

/* A point of the world, as it would be if that side were the one at +z. */
static inline rp_vec3 duel_on_side(int side, rp_vec3 point)
{
    return rp_rotate(duel_side_turn(-side), point);
}

/* scenery_paint.c */

/* The mood lights everything alike, so the pool of light over the ring is in the paint. */
rp_color duel_lit(rp_color paint, rp_vec3 point);
void duel_bake_light(rp_mesh *mesh);
/* Uploads a mesh that casts no shadow, and frees it. */
rp_drawable duel_upload(rp_scene *scene, rp_mesh *mesh, rp_finish finish);
void duel_place_on_each_side(rp_scene *scene, rp_drawable drawable);
void duel_add_block(rp_mesh *mesh, rp_vec3 low, rp_vec3 high, uint32_t paint);

/* What must not hide the fight comes in several degrees of clearness. */
enum { DUEL_VEILS = 4 };

typedef struct duel_veiled {
    rp_drawable levels[DUEL_VEILS];
} duel_veiled;

duel_veiled duel_upload_veiled(rp_scene *scene, rp_drawable_desc desc);
/* From solid at 0 to its clearest at 1. */
rp_drawable duel_veiled_by(const duel_veiled *veiled, float share);

/* scenery_ring.c: the platform, and what stands round it. */
void duel_place_ring(rp_scene *scene);
/* With its bucket, outside the ropes at +z. */
duel_veiled duel_upload_stool(rp_scene *scene, duel_corner corner);

/* scenery_ropes.c */
enum { DUEL_ROPES = 3, DUEL_KNOTS = 19 }; /* of a side, and along a rope */

typedef struct duel_rope {
    float give[DUEL_KNOTS], speed[DUEL_KNOTS]; /* outwards */
} duel_rope;

typedef struct duel_ropes {
    duel_veiled side, posts[DUEL_SIDES];
    duel_rope ropes[DUEL_SIDES][DUEL_ROPES];
    float side_veils[DUEL_SIDES], post_veils[DUEL_SIDES];
} duel_ropes;

void duel_ropes_open(duel_ropes *ropes, rp_scene *scene);
void duel_ropes_draw(duel_ropes *ropes, rp_scene *scene, const duel_sight *sight);
void duel_ropes_strike(duel_ropes *ropes, rp_vec3 point, float strength);
float duel_ropes_give(const duel_ropes *ropes, rp_vec3 point);

/* scenery_gym.c */
void duel_place_gym(rp_scene *scene);

/* scenery_lamps.c */
typedef struct duel_lamps {
    rp_drawable truss, glow, beams;
} duel_lamps;

duel_lamps duel_lamps_open(rp_scene *scene);
void duel_lamps_draw(const duel_lamps *lamps, rp_scene *scene, const duel_sight *sight);

/* scenery_fans.c. `cheer` is from 0, sitting, to 1, standing with its arms up. */
rp_drawable duel_upload_fan(rp_scene *scene, int kind, float cheer);

/* scenery_crowd.c. A fan is one instance, as software OpenGL pays for each. */
enum { DUEL_MOST_FANS = 448, DUEL_FAN_KINDS = 16, DUEL_FAN_POSES = 5 };

typedef struct duel_fan {
    rp_pose seat;
    rp_vec3 scale;
    rp_color light;
    int kind;
    float temper; /* the excitement that brings it to its feet */
    float phase, pace;
    float leap; /* from sitting at 0 to cheering at 1 */
} duel_fan;

typedef struct duel_crowd {
    rp_drawable people[DUEL_FAN_KINDS][DUEL_FAN_POSES], flash;
    float age;
    int count;
    duel_fan fans[DUEL_MOST_FANS];
} duel_crowd;

/* `attendance` is the share of the seats that are taken. */
void duel_crowd_open(duel_crowd *crowd, rp_scene *scene, uint32_t seed, float attendance);
void duel_crowd_draw(duel_crowd *crowd, rp_scene *scene, const duel_sight *sight);

#endif
