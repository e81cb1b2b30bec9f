#include "solo.h"

#include "support/test.h"
#include <stdio.h>
#include <stdlib.h>

solo *solo_open(const char *crag, const char *height, rp_look look)
{
    solo *climb = rp_alloc(1, sizeof *climb);
    rp_levels_load(&climb->levels, &crag_game);
    rp_setup setup = {.seed = 1,
                      .level = rp_levels_find(&climb->levels, crag)->data,
                      .seat_count = 1,
                      .seats[0].kind = RP_SEAT_PLAYER};
    snprintf(setup.seats[0].picks[CRAG_PICK_HEIGHT].id,
             sizeof setup.seats[0].picks[CRAG_PICK_HEIGHT].id, "%s", height);
    rp_error error;
    climb->match = rp_match_create(&crag_game, &setup, &error);
    if (!climb->match) {
        fail_msg("%s", error.message);
        abort();
    }
    const crag_state *state = rp_match_state(climb->match);
    climb->world = climb->match->world;
    climb->climber = &state->climbers[0];
    climb->random = rp_random_seeded(1, look.body);
    climb->poser.vicinity = crag_vicinity_of(climb->world->boulder, &climb->arena);
    rp_animator_init(&climb->body, &rp_standard_proportions, 0);
    rp_hull_build(&climb->body.hull, &climb->body.skeleton, rp_build_of(look));
    climb->probes = rp_probes_create(&climb->body.skeleton, look);
    return climb;
}

void solo_close(solo *climb)
{
    rp_probes_destroy(climb->probes);
    rp_animator_free(&climb->body);
    rp_arena_free(&climb->arena);
    rp_match_destroy(climb->match);
    rp_levels_free(&climb->levels);
    free(climb);
}

void solo_step(solo *climb)
{
    crag_input input = {.body = rp_ascent_think(&climb->brain, climb->world->ascents[0],
                                                &climb->climber->body, RP_EXPERT, &climb->random)};
    input.restart = rp_ascent_is_lost(&climb->brain);
    rp_match_step(climb->match, &input);
}

void solo_flail(solo *climb, rp_boulderer_input *input)
{
    const int ticks_a_whim = 12;
    rp_random *random = &climb->random;
    if (climb->match->tick % ticks_a_whim == 0) {
        rp_vec3 way = {rp_random_range(random, -0.9f, 0.9f), rp_random_range(random, -1, 1.5f),
                       rp_random_range(random, -0.6f, 0)};
        float whim = rp_random_range(random, 0, 1);
        rp_move_kind kind = whim < 0.08f   ? RP_MOVE_JUMP
                            : whim < 0.16f ? RP_MOVE_LIFT
                                           : RP_MOVE_PLACE;
        rp_limb_id limb = (way.y < 0 ? RP_LEFT_FOOT : RP_LEFT_HAND) + (way.x > 0);
        input->move =
            (rp_move){kind, limb, rp_place_from(rp_pose_apply(climb->climber->body.trunk, way))};
        input->stick = rp_stick_from_ground(rp_heading(rp_random_range(random, -RP_PI, RP_PI)));
    }
    rp_match_step(climb->match, &(crag_input){.body = *input});
}

void solo_pose(solo *climb)
{
    const rp_vec3 origin = {30, 0, -4};
    climb->motion =
        crag_pose(&climb->poser, climb->climber, climb->world->ascents[0], origin, RP_TICK);
    rp_motion measured = rp_stature_measure(&climb->stature, &climb->motion);
    rp_animator_advance(&climb->body, &measured, RP_TICK);
    rp_audit_rescale(&climb->report, 1 / climb->stature.scale);
    rp_audit_body(&climb->report, climb->probes, &climb->body.skeleton, climb->body.joints,
                  &measured);
    rp_audit_rescale(&climb->report, climb->stature.scale);
}
