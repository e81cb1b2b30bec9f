/* A road on its way from a map to a track. East is +x, and north is -z. */
#ifndef RACING_IMPORT_ROAD_H
#define RACING_IMPORT_ROAD_H

#include "../sim/track.h"

#include <rumpus/import.h>

#define RACING_ROAD_STEP 2.0f /* m between the points of an even road */

typedef struct racing_road {
    racing_point *points; /* in an arena */
    int count;
    bool is_closed;
    float noise; /* m: the scatter of the fixes that it came from */
    float pace;  /* m between those fixes, as a rule */
} racing_road;

/* Round a closed road; an open one stops at its ends. */
racing_point *racing_road_at(const racing_road *road, int index);
rp_vec3 racing_road_place(const racing_road *road, int index); /* seen from above */
rp_vec3 racing_road_way(const racing_road *road, int index);   /* to the next point; 1 long */
float racing_road_gap(const racing_road *road, int a, int b);
float racing_road_length(const racing_road *road);
/* A bell-shaped mean of a value for each point of an even road. Slopes last to its ends. */
void racing_road_blur(const racing_road *road, float *values, float metres);
/* Sorts the values, and returns the one that share of the way up. */
float racing_rank(float *values, int count, float share);

/* Whether it keeps doubling back in long strides, as numbers that are no places do. */
bool racing_road_is_scatter(const rp_map_line *line);
/* Without its spikes, stops and repeats, and with every height and width filled in. */
racing_road racing_road_clean(rp_import *import, rp_map_line line);

/* An even road, with its corners rounded and its noise smoothed out. */
racing_road racing_road_smooth(const racing_road *fixes, rp_arena *arena);
void racing_road_level(racing_road *road);     /* makes its slopes fit to drive */
bool racing_road_part_legs(racing_road *road); /* false if none were too close */

/* Each takes an even road, and is false if it leaves that as it was. */
bool racing_road_cut_to_lap(racing_road *road, rp_arena *arena);
bool racing_road_cut_way_back(racing_road *road);
bool racing_road_move_start(racing_road *road, rp_arena *arena);
/* These take cleaned fixes. */
bool racing_road_ends_meet(const racing_road *fixes); /* seen from above */
bool racing_road_ends_are_level(const racing_road *fixes);
void racing_road_close(racing_road *fixes);

/* Gives the track as few points as make a curve that follows an even road. */
void racing_road_fit(const racing_road *road, racing_track *track);

#endif
