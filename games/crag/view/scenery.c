#include "show.h"

rp_vec3 crag_rock_origin(const rp_stage *stage, int seat)
{
    const crag_world *world = stage->world;
    rp_bounds rock = rp_stone_bounds(world->boulder->stone);
    int lane = stage->setup->mode == CRAG_MODE_RACE ? seat : 0;
    return rp_v3(lane * (rock.high.x - rock.low.x + 6), 0, 0);
}

void crag_scenery_open(const rp_stage *stage)
{
    const crag_world *world = stage->world;
    rp_mesh ground = {0};
    rp_mesh_box(&ground, (rp_pose){.position = {0, -1, 0}}, rp_v3(99, 1, 99), rp_hex(0x6f9a4a));
    rp_scene_place(stage->scene,
                   rp_scene_upload(stage->scene, &(rp_drawable_desc){.mesh = &ground}),
                   &(rp_instance){0});
    rp_mesh_free(&ground);
    rp_drawable rock = rp_scene_upload(stage->scene, &(rp_drawable_desc){.mesh = &world->mesh});
    int rocks = stage->setup->mode == CRAG_MODE_RACE ? stage->setup->seat_count : 1;
    for (int seat = 0; seat < rocks; seat++)
        rp_scene_place(stage->scene, rock,
                       &(rp_instance){.pose.position = crag_rock_origin(stage, seat)});
}

void crag_scenery_close(const rp_stage *stage)
{
    (void)stage;
}

void crag_scenery_draw(const rp_stage *stage)
{
    (void)stage;
}
