/* A site: level ground with blocks and named props on it, as a level file gives them. The rules get
 * its solids, lines of sight and paths from here, and a view dresses it with rumpus/scenery.h. */
#ifndef RUMPUS_SITE_H
#define RUMPUS_SITE_H

#include "rumpus/game.h"

#define RP_MAX_BLOCKS 128
#define RP_MAX_PROPS 256
#define RP_MAX_PATCHES 64
#define RP_MAX_SITE_SIZE 200 /* m each way */
#define RP_MAX_ROUTE_CORNERS 8

/* In a file, a place is [x, z], and a turn is in degrees clockwise from above: 90 faces +x. */

typedef struct rp_block {
    rp_vec2 at;
    float turn;
    rp_vec3 size;
    rp_color color;
} rp_block;

typedef enum rp_prop_collider {
    RP_PROP_USUAL,   /* as its kind has it */
    RP_PROP_BOX,     /* of its size */
    RP_PROP_RAILING, /* the same, but it hides nothing */
    RP_PROP_TRUNK,   /* a post of its height */
    RP_PROP_NOTHING,
} rp_prop_collider;

typedef struct rp_prop {
    char name[48]; /* of a model; a word in it, such as "tree", gives its kind */
    rp_vec2 at;
    float turn;
    rp_vec3 size; /* a side of 0 is as its kind has it */
    rp_prop_collider collider;
} rp_prop;

typedef enum rp_patch_kind {
    RP_PATCH_DIRT,
    RP_PATCH_SAND,
    RP_PATCH_PAVING,
    RP_PATCH_LAWN, /* mown in stripes, with no tufts */
} rp_patch_kind;

/* A rounded strip of ground between two places. It changes only the picture. */
typedef struct rp_patch {
    rp_patch_kind kind;
    rp_vec2 from, to;
    float width;
} rp_patch;

/* For a game's level struct. */
typedef struct rp_site {
    rp_vec2 middle, size; /* of the ground that can be walked on, along x and z */
    int32_t block_count;
    rp_block blocks[RP_MAX_BLOCKS];
    int32_t prop_count;
    rp_prop props[RP_MAX_PROPS];
    int32_t patch_count;
    rp_patch patches[RP_MAX_PATCHES]; /* later ones lie over earlier ones */
} rp_site;

extern const rp_schema rp_site_schema;

/* What stands in for a prop that has no model, and gives its usual size and collider. */
typedef enum rp_prop_kind {
    RP_PROP_CRATE, /* also whatever has no other word in its name */
    RP_PROP_BARRIER,
    RP_PROP_SANDBAGS,
    RP_PROP_BARREL,
    RP_PROP_CONTAINER,
    RP_PROP_WALL,
    RP_PROP_FENCE,
    RP_PROP_HEDGE,
    RP_PROP_TREE,
    RP_PROP_PINE,
    RP_PROP_BUSH,
    RP_PROP_FLOWERS,
    RP_PROP_ROCK,
    RP_PROP_HOUSE,
    RP_PROP_SHED,
    RP_PROP_KENNEL,
    RP_PROP_TENT,
    RP_PROP_TOWER,
    RP_PROP_BENCH,
    RP_PROP_LAMP,
    RP_PROP_FLAG,
    RP_PROP_KIND_COUNT,
} rp_prop_kind;

rp_prop_kind rp_prop_kind_of(const rp_prop *prop);
rp_vec3 rp_prop_size(const rp_prop *prop); /* with its zeros filled in */

/* The middle of the base of a block or a prop, and the way that it faces. */
rp_pose rp_site_pose(rp_vec2 at, float turn);

/* A box that stands on the ground. */
typedef struct rp_solid {
    rp_vec3 base; /* its middle, on the ground */
    rp_vec3 size;
    float yaw;
    rp_vec3 right; /* its own x axis */
    bool hides;    /* it blocks lines of sight */
    int prop;      /* that it is the collider of; -1 for a block */
} rp_solid;

/* A site as the rules know it. Its queries share working memory, so keep them to one thread. */
typedef struct rp_grounds rp_grounds;

/* For walkers of that radius. It lasts as long as the arena, and keeps no pointer to the site. */
const rp_grounds *rp_grounds_build(const rp_site *site, float radius, rp_arena *arena);
uint64_t rp_grounds_hash(const rp_grounds *grounds); /* for a game's hash_world */

/* Whether such walkers can stand at all of the points and walk between them, with room to spare. It
 * is far quicker than building the grounds, which may still find a tight way where this fails. */
bool rp_site_joins(const rp_site *site, float radius, const rp_vec2 *points, int count);

const rp_solid *rp_grounds_solids(const rp_grounds *grounds, int *count);
/* Adds the ground and every solid as fixed bodies. */
void rp_grounds_add_bodies(const rp_grounds *grounds, rp_physics *physics);

/* The first solid that hides one point from another, or NULL. `share` may be NULL; it gets how far
 * along the line that is. */
const rp_solid *rp_grounds_blocker(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to,
                                   float *share);

/* These ignore heights. On a site with no room to walk, every point stays where it is. */

/* The nearest point at which a walker can stand. */
rp_vec3 rp_grounds_nearest(const rp_grounds *grounds, rp_vec3 point);
/* Where a step ends, having slid along whatever is in its way. */
rp_vec3 rp_grounds_slide(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to);
/* Whether a walker can go straight from one point to the other. */
bool rp_grounds_is_open(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to);

/* The way that a walker has in mind, for a game's state. Zeroed, it has none. */
typedef struct rp_route {
    rp_vec3 goal;
    rp_vec3 end;  /* as near to the goal as it can get */
    int32_t wait; /* ticks until it looks for a short cut */
    int32_t corner_count;
    rp_vec3 corners[RP_MAX_ROUTE_CORNERS]; /* the next few */
} rp_route;

extern const rp_schema rp_route_schema;

rp_route rp_route_plan(const rp_grounds *grounds, rp_vec3 from, rp_vec3 goal);
/* Once a tick: the point to head for now. It plans anew if the goal has moved or the way is lost.
 */
rp_vec3 rp_route_follow(rp_route *route, const rp_grounds *grounds, rp_vec3 from, rp_vec3 goal);

#endif
