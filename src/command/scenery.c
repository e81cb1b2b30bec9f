#include "rumpus/scenery.h"

rp_nature rp_scene_place_site(rp_scene *scene, const rp_scenery_desc *desc,
                              rp_scenery_report *report)
{
    const rp_site *site = desc->site;
    rp_mesh mesh = {0};
    for (int i = 0; i < site->block_count + site->prop_count; i++) {
        rp_block block = site->blocks[0];
        if (i < site->block_count) {
            block = site->blocks[i];
        } else {
            const rp_prop *prop = &site->props[i - site->block_count];
            block = (rp_block){prop->at, prop->turn, rp_prop_size(prop), rp_hex(0xc08850)};
        }
        rp_pose pose = rp_site_pose(block.at, block.turn);
        pose.position.y = block.size.y / 2;
        rp_mesh_box(&mesh, pose, rp_scale(block.size, 0.5f), block.color);
    }
    if (mesh.index_count > 0)
        rp_scene_place(scene, rp_scene_upload(scene, &(rp_drawable_desc){.mesh = &mesh}),
                       &(rp_instance){0});
    rp_mesh_free(&mesh);
    if (report)
        report->use_count = 0;
    return rp_scene_place_valley(scene,
                                 &(rp_valley_desc){.middle = {site->middle.x, 0, site->middle.y},
                                                   .clear_radius = rp_length2d(site->size) / 2,
                                                   .seed = desc->seed,
                                                   .palette = desc->palette});
}
