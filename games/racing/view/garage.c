#include "garage.h"

#include <rumpus/memory.h>
#include <stdlib.h>

struct racing_garage {
    rp_drawable block, wheel;
    rp_car cars[RP_MAX_SEATS];
};

racing_garage *racing_garage_open(const rp_stage *stage)
{
    racing_garage *garage = rp_alloc(1, sizeof *garage);
    rp_mesh block = {0}, wheel = {0};
    rp_mesh_box(&block, (rp_pose){.position.y = -0.3f}, rp_v3(0.9f, 0.7f, 1), rp_hex(0xffffff));
    rp_mesh_box(&block, (rp_pose){.position = {0, 0.9f, 0.1f}}, rp_v3(0.7f, 0.5f, 0.4f),
                rp_hex(0x303844));
    rp_mesh_cylinder(&wheel, (rp_pose){.rotation = rp_quat_axis(rp_v3(0, 0, 1), RP_PI / 2)}, 0.34f,
                     0.28f, 12, rp_hex(0x202024));
    garage->block = rp_scene_upload(stage->scene, &(rp_drawable_desc){.mesh = &block});
    garage->wheel = rp_scene_upload(stage->scene, &(rp_drawable_desc){.mesh = &wheel});
    rp_mesh_free(&block);
    rp_mesh_free(&wheel);
    racing_garage_reseat(garage, stage);
    return garage;
}

void racing_garage_close(racing_garage *garage)
{
    free(garage);
}

void racing_garage_reseat(racing_garage *garage, const rp_stage *stage)
{
    const racing_world *world = stage->world;
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        garage->cars[seat] = world->entries[seat].car;
}

void racing_garage_draw(racing_garage *garage, const rp_stage *stage)
{
    const racing_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const rp_vehicle *vehicle = &state->racers[seat].vehicle;
        const rp_car *car = &garage->cars[seat];
        rp_color paint = rp_hex(rp_look_srgb(stage->setup->seats[seat].look, RP_LOOK_TOP));
        rp_scene_draw(stage->scene, garage->block,
                      &(rp_instance){vehicle->pose, rp_car_half_size(car), paint});
        for (rp_corner corner = 0; corner < RP_WHEELS; corner++) {
            rp_vec3 hub = rp_pose_apply(vehicle->pose, rp_wheel_hub(vehicle, car, corner));
            rp_scene_draw(stage->scene, garage->wheel,
                          &(rp_instance){.pose = {hub, vehicle->pose.rotation}});
        }
    }
}

racing_landmarks racing_garage_landmarks(const racing_garage *garage, int seat)
{
    rp_vec3 half = rp_car_half_size(&garage->cars[seat]);
    return (racing_landmarks){.eyes = {-0.35f, half.y, 0.1f},
                              .bonnet = {0, half.y, -0.5f * half.z},
                              .sill = {-half.x - 0.3f, -0.2f, 0},
                              .engine = {0, 0.4f * half.y, -0.6f * half.z},
                              .exhaust = {0.5f, -half.y, half.z}};
}
