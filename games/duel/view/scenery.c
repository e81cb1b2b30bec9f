#include "scenery_parts.h"

#include <stdlib.h>

static const float FIGHT_NIGHT = 0.9f, TRAINING_DAY = 0.07f; /* of the seats are taken */

struct duel_scenery {
    rp_scene *scene;
    duel_ropes ropes;
    duel_veiled stools[DUEL_CORNERS];
    duel_lamps lamps;
    duel_crowd crowd;
};

duel_scenery *duel_scenery_create(rp_scene *scene, const rp_setup *setup)
{
    duel_scenery *scenery = rp_alloc(1, sizeof *scenery);
    scenery->scene = scene;
    duel_place_ring(scene);
    duel_place_gym(scene);
    duel_ropes_open(&scenery->ropes, scene);
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
        scenery->stools[corner] = duel_upload_stool(scene, corner);
    scenery->lamps = duel_lamps_open(scene);
    duel_crowd_open(&scenery->crowd, scene, setup->seed,
                    setup->mode == DUEL_TRAINING ? TRAINING_DAY : FIGHT_NIGHT);
    return scenery;
}

void duel_scenery_destroy(duel_scenery *scenery)
{
    free(scenery);
}

void duel_scenery_draw(duel_scenery *scenery, const duel_sight *sight)
{
    duel_ropes_draw(&scenery->ropes, scenery->scene, sight);
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        int side = duel_side_of_corner(corner);
        rp_scene_draw(scenery->scene,
                      duel_veiled_by(&scenery->stools[corner], scenery->ropes.side_veils[side]),
                      &(rp_instance){.pose.rotation = duel_side_turn(side)});
    }
    duel_lamps_draw(&scenery->lamps, scenery->scene, sight);
    duel_crowd_draw(&scenery->crowd, scenery->scene, sight);
}

void duel_scenery_strike_ropes(duel_scenery *scenery, rp_vec3 point, float strength)
{
    duel_ropes_strike(&scenery->ropes, point, strength);
}

float duel_scenery_rope_give(const duel_scenery *scenery, rp_vec3 point)
{
    return duel_ropes_give(&scenery->ropes, point);
}
