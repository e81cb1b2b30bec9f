/* A field as its file gives it, and as the rules know it. */
#ifndef PLATOON_FIELD_H
#define PLATOON_FIELD_H

#include <rumpus/site.h>

#define PLATOON_RADIUS 0.35f /* m, of a soldier, for paths */
#define PLATOON_MOST_STARTS 12
#define PLATOON_MOST_FRONTS 10
#define PLATOON_FRONT_SOLDIERS 10 /* a side */
#define PLATOON_MOST_A_SIDE (PLATOON_MOST_FRONTS * PLATOON_FRONT_SOLDIERS)
#define PLATOON_MOST_SPOTS 1024
#define PLATOON_NO_SPOT (-1)

typedef enum platoon_side { PLATOON_BLUE, PLATOON_RED, PLATOON_SIDES } platoon_side;
typedef enum platoon_land { PLATOON_MEADOW, PLATOON_DESERT, PLATOON_AUTUMN } platoon_land;

typedef struct platoon_field {
    char name[96], about[256];
    int32_t order;
    char mood[256];
    float medals[3];
    platoon_land land;
    bool teaches, dug_in;
    int32_t start_count;
    rp_vec2 starts[PLATOON_MOST_STARTS];
    int32_t post_count;
    rp_vec2 posts[PLATOON_MOST_STARTS];
    rp_vec2 flag;
    rp_vec2 view_from, view_to;
    rp_site site;
} platoon_field;

extern const rp_schema platoon_field_schema;

void platoon_field_randomise(void *field, uint32_t seed);

/* A place behind a piece of cover. */
typedef struct platoon_spot {
    rp_vec3 position;
    rp_vec3 forward; /* a unit vector, over the piece */
    rp_vec3 piece;   /* the middle of its base */
    float height;    /* of the piece */
} platoon_spot;

/* What one mode makes of a field. */
typedef struct platoon_layout {
    rp_site site;
    const rp_grounds *grounds;
    rp_vec3 flag;
    rp_vec3 view_least, view_most; /* of what a camera may look at */
    int counts[PLATOON_SIDES];
    rp_vec3 starts[PLATOON_SIDES][PLATOON_MOST_A_SIDE];
    float facings[PLATOON_SIDES]; /* towards the other side's starts */
    int spot_count;
    platoon_spot spots[PLATOON_MOST_SPOTS]; /* on every side of every piece */
} platoon_layout;

/* Each lasts as long as the arena. */
const platoon_layout *platoon_layout_of(const platoon_field *field, rp_arena *arena);
/* Blue's half of the field, and the same again half a turn round the flag. */
const platoon_layout *platoon_layout_doubled(const platoon_field *field, rp_arena *arena);
/* One open field with two armies in ranks, for measuring what a crowd costs. */
const platoon_layout *platoon_layout_of_fronts(int fronts, rp_arena *arena);

/* The spot that is at a point, or PLATOON_NO_SPOT. */
int platoon_spot_at(const platoon_layout *layout, rp_vec3 point);

#endif
