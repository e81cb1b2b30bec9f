/* What a climber would note from the ground: the best place in each hand's breadth of rock, and how
 * hard the way on from it looks. Searches and Assist choose among these; the rules ignore them. */
#ifndef RP_KITS_GRIP_SPOTS_H
#define RP_KITS_GRIP_SPOTS_H

#include "kits/grip/terrain.h"

typedef struct rp_grip_spot {
    rp_place place;
    rp_vec3 point, facing; /* the facing is a unit vector */
    float worth;           /* to a limb at ease, with what opposite rock may add */
    float effort;          /* how many times a metre of such rock counts, from 1 */
    float guide;           /* metres to the summit, those over poor rock counting several times */
} rp_grip_spot;

/* Sorted into a grid, which rises with the index. */
typedef struct rp_spots {
    rp_grip_spot *items;
    int count;
    rp_vec3 origin;
    float cell;
    int cells[3];
    int *starts; /* each cell's first spot, and then the count */
} rp_spots;

rp_spots *rp_spots_find(const rp_boulder *boulder, const rp_mesh *mesh, rp_arena *arena);
rp_spots *rp_spots_sort(const rp_grip_spot *found, int count, rp_bounds bounds, rp_arena *arena);
void rp_spots_guide(rp_spots *spots, const rp_boulder *boulder);

enum { RP_MAX_NEAR_SPOTS = 1024 };

/* Fills `near` with indices, and returns how many. */
int rp_spots_near(const rp_spots *spots, rp_vec3 centre, float radius, int near[RP_MAX_NEAR_SPOTS]);

#endif
