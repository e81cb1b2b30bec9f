/* From a car's crushes to its wrecked shape. Nothing here remembers an earlier shape, so the same
 * crushes give the same wreck, however they were come by. Places are in the model's axes. */
#ifndef RACING_GARAGE_CRUMPLE_H
#define RACING_GARAGE_CRUMPLE_H

#include "build.h"

enum { RACING_NODES_ACROSS = 7, RACING_NODES_UP = 5, RACING_NODES_ALONG = 15 };
enum { RACING_NODES = RACING_NODES_ACROSS * RACING_NODES_UP * RACING_NODES_ALONG };

/* A crush, as it is felt by the body that is seen. */
typedef struct racing_punch {
    rp_vec3 at, way;
    float depth, radius; /* m */
} racing_punch;

/* A box of 336 cells round a car. */
typedef struct racing_solid {
    rp_vec3 corner, cell; /* its least corner, and a cell's size */
    rp_vec3 moves[RACING_NODES];
    racing_punch dents[RACING_ZONES];
    int dent_count;
    float shock,
        nose_shock;    /* 0 to 1: how far its worst blow, and its worst from ahead, shook it */
    float struck_side; /* -1 or 1: the left or the right has had the worse of it */
} racing_solid;

void racing_solid_relax(racing_solid *solid, const racing_body_shape *shape,
                        const racing_crush crushes[RACING_ZONES]);
/* How far the metal that was at a place has gone. */
rp_vec3 racing_solid_move(const racing_solid *solid, rp_vec3 place);

/* The same with the folds of the bonnet and the boot, and the wrench that a shock gives it all. */
rp_vec3 racing_crumple_move(const racing_solid *solid, const racing_body_shape *shape,
                            rp_vec3 place);

/* A crumpled copy, whose faces and first points answer to the whole one's. `kept` is the share of
 * the solid's moves that it has: below 1 only if more would have turned a panel inside out. */
racing_model racing_crumple(const racing_model *whole, const racing_body_shape *shape,
                            const racing_solid *solid, float *kept);

/* For a solid with any shock. The wreck gains a RACING_PART_SPRUNG_LID for each RACING_PART_LID. */
void racing_shake_loose(racing_model *wreck, const racing_model *whole,
                        const racing_body_shape *shape, const racing_solid *solid);

/* The parts whose cracks show. */
unsigned racing_cracks_of(const racing_crush crushes[RACING_ZONES]);

#endif
