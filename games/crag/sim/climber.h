/* One seat's climbing: the kit's body, and what the game counts of it. */
#ifndef CRAG_CLIMBER_H
#define CRAG_CLIMBER_H

#include "crag.h"

extern const rp_schema crag_climber_schema;

rp_boulderer crag_body_at_start(const rp_match *match, int seat);
void crag_climber_step(crag_climber *climber, rp_match *match, int seat, const crag_input *input);

/* For someone who has just topped out: a few steps on, if there is ground for them. */
rp_stick crag_way_from_edge(const rp_boulderer *body, const rp_boulder *boulder);

#endif
