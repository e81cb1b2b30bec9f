#include "scenery.h"

#include "scenery_flags.h"
#include "scenery_holds.h"
#include <stdlib.h>

struct climb_scenery {
    const rp_wall *wall;
    int lane_count;
    climb_hold_shapes holds;
    climb_flag flags[CLIMB_MAX_RACERS];
};

climb_scenery *climb_scenery_create(rp_scene *scene, const climb_world *world,
                                    const rp_setup *setup)
{
    const rp_wall *wall = world->wall;
    climb_site site;
    climb_site_survey(&site, scene, wall, setup);
    rp_nature nature = climb_place_valley(&site);
    climb_place_lane_marks(&site, setup);
    climb_place_camp(&site, &nature, setup);
    climb_place_massif(&site, &nature);
    climb_place_faces(&site);
    climb_place_ledges(&site, &nature);

    climb_scenery *scenery = rp_alloc(1, sizeof *scenery);
    *scenery = (climb_scenery){
        .wall = wall, .lane_count = site.lane_count, .holds = climb_upload_holds(&site)};
    for (int i = 0; i < wall->hold_count; i++)
        if (wall->holds[i].loose < 0)
            climb_place_in_lanes(&site, climb_hold_drawable(&scenery->holds, wall, i),
                                 climb_hold_instance(wall, i));
    for (int lane = 0; lane < site.lane_count; lane++)
        scenery->flags[lane] = climb_flag_raise(&site, lane, climb_seat_color(setup, lane));
    return scenery;
}

void climb_scenery_destroy(climb_scenery *scenery)
{
    free(scenery);
}

static void draw_loose_hold(const climb_scenery *scenery, rp_scene *scene, const climb_state *state,
                            int index)
{
    const rp_hold *hold = &scenery->wall->holds[index];
    rp_drawable drawable = climb_hold_drawable(&scenery->holds, scenery->wall, index);
    rp_instance instance = climb_hold_instance(scenery->wall, index);
    for (int lane = 0; lane < scenery->lane_count; lane++) {
        instance.pose.position = rp_add(hold->base, climb_lane_origin(lane, scenery->lane_count));
        if (!rp_climber_has_broken(&state->racers[lane].climber, hold))
            rp_scene_draw(scene, drawable, &instance);
    }
}

void climb_scenery_draw(const climb_scenery *scenery, rp_scene *scene, const climb_state *state,
                        float seconds)
{
    for (int i = 0; i < scenery->wall->hold_count; i++)
        if (scenery->wall->holds[i].loose >= 0)
            draw_loose_hold(scenery, scene, state, i);
    for (int lane = 0; lane < scenery->lane_count; lane++)
        climb_flag_draw(&scenery->flags[lane], scene, seconds);
}

void climb_scenery_draw_broken_hold(const climb_scenery *scenery, rp_scene *scene, int hold,
                                    rp_pose pose)
{
    rp_instance instance = climb_hold_instance(scenery->wall, hold);
    instance.pose = (rp_pose){pose.position, rp_quat_mul(pose.rotation, instance.pose.rotation)};
    rp_scene_draw(scene, climb_hold_drawable(&scenery->holds, scenery->wall, hold), &instance);
}
