/* Crags to try, and what can be measured of their rock and of a way up it. */
#ifndef CRAGS_H
#define CRAGS_H

#include "games/crag/sim/crag.h"

enum { CORNER_CRAGS = 32 * CRAG_STYLE_COUNT };

/* Its id is its style's name. */
crag_level shipped_crag(crag_style style);
const char *style_name(crag_style style);
crag_level random_crag(uint32_t seed);
/* A style with each number that shapes it at one end of its range. Stones take turns. */
crag_level corner_crag(int corner);

/* NULL for one closed, outward-wound piece of stone that stands in the ground, about as tall as it
 * was asked to be. Otherwise what is wrong. */
const char *flaw_in(const crag_level *level, const rp_mesh *mesh);

typedef struct technique {
    /* Shares of the holds on the way, below the rounded top. */
    float in_front; /* face forwards, or across a chimney */
    float smears;   /* have no edge at all */
    float edges;    /* have a small one */
    float jugs;     /* have a large one */
    float ceiling;  /* are on rock that is nearer level than upright, from below */
    float jams;     /* of the hands' alone: are pinched or jammed */

    float opposition;    /* the mean bonus between limbs */
    float lean;          /* degrees that the way overhangs, from its first hold to its last */
    float least_stamina; /* of someone who takes two seconds over each move */
    float straddle;      /* m from one foot across to the other, on average */
} technique;

technique technique_of(const rp_boulder *boulder, const rp_ascent *ascent);
/* Whether that is how the style is meant to be climbed. */
bool suits(technique way, crag_style style);

/* A race between one CPU of each level, by rp_difficulty. */
rp_standings race_on(const crag_level *level, uint32_t seed);

#endif
