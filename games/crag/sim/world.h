/* From a setup to the rock, and to each seat's way up it. */
#ifndef CRAG_WORLD_H
#define CRAG_WORLD_H

#include "crag.h"

/* The groundwork: a world with no seats, and a way up it for one height. */
const void *crag_rock_build(const rp_setup *setup, rp_arena *arena, rp_error *error);
const void *crag_ascent_build(const void *rock, const rp_setup *setup, rp_arena *arena);
const void *crag_world_build(rp_match *match, rp_arena *arena, rp_error *error);
uint64_t crag_world_hash(const void *world);

/* The pick of a body height. */
struct rp_choice crag_height_choice(const void *rules, int index);
int crag_usual_height(const rp_setup *setup, int seat);
bool crag_rock_valid(const uint8_t *bytes, size_t size, rp_error *cause);

float crag_height_of(const rp_setup *setup, int seat); /* m */

#endif
