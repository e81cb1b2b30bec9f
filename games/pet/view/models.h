/* The toys, bowls, bed, obstacles and marks, built in code. Each stands on its origin, but for a
 * toy, which is round its middle. */
#ifndef PET_MODELS_H
#define PET_MODELS_H

#include "../sim/pet.h"

#include <rumpus/scene.h>

#define PET_BOWL_DEPTH 0.075f /* m from its floor to a full level */
#define PET_CUSHION_HEIGHT 0.09f
#define PET_BED_RADIUS 0.68f

typedef struct pet_models {
    rp_drawable toys[PET_TOY_COUNT];
    rp_drawable contents[PET_BOWL_COUNT];
    rp_drawable poo, hedgehog, plank;
    rp_drawable heart, ring, dot, chevron; /* white, and about a metre across */
} pet_models;

/* Uploads what moves, and places the bowls and the bed. */
pet_models pet_models_open(rp_scene *scene, const pet_garden *garden);
/* Places the obstacles and the gate's posts. Returns a seesaw's plank, round its pivot.
 */
rp_drawable pet_place_course(rp_scene *scene, const pet_garden *garden, const pet_course *course);

/* Shapes for both of those. */
void pet_mesh_egg(rp_mesh *mesh, rp_vec3 middle, rp_vec3 radii, uint32_t srgb);
/* A ring that lies round its pose's y. */
void pet_mesh_torus(rp_mesh *mesh, rp_pose pose, float radius, float thickness, uint32_t srgb);
/* Frees the mesh. */
rp_drawable pet_upload(rp_scene *scene, rp_mesh *mesh, rp_finish finish);

#endif
