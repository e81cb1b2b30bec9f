/* The six toys: held, flying, bouncing, rolling and lying about. Each is named by its thing. */
#ifndef PET_TOYS_H
#define PET_TOYS_H

#include "play.h"

#define PET_TOY_REACH 1.8f /* m, within which an owner can pick one up */

typedef struct pet_toy_facts {
    const char *name;
    rp_collider collider;
    float rest_height; /* m from the ground to its middle */
    float bounce;
    float drag;     /* m/s² that the grass takes from it */
    rp_vec3 tumble; /* rad/s as it is thrown, about the thrower's axes */
} pet_toy_facts;

extern const pet_toy_facts pet_toys[PET_TOY_COUNT];

void pet_toys_build(pet_world *world, rp_physics *physics);
void pet_toys_start(const pet_play *play);
/* For one that is at rest: puts it on the nearest open ground. */
void pet_toy_lay(const pet_play *play, pet_toy_kind kind, rp_vec3 near);
/* Moves those that are loose, and keeps the rest with their holders. */
void pet_toys_step(pet_play *play);

void pet_toy_throw(const pet_play *play, int toy, int seat, float yaw);
void pet_toy_drop(const pet_play *play, int toy);

/* The nearest that nobody holds, or RP_NO_THING. */
int pet_nearest_toy(const pet_state *state, rp_vec3 point, float within);

/* A toy in the air. */
typedef struct pet_flight {
    rp_vec3 position, velocity;
} pet_flight;

pet_flight pet_throw_from(rp_vec3 feet, float yaw);
/* One tick of it with nothing in the way, for showing where it will come down. */
pet_flight pet_flight_step(pet_flight flight, pet_toy_kind kind);

#endif
