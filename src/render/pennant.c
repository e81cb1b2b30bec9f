#include "rumpus/pennant.h"

#include "rumpus/memory.h"

enum { PANELS = 7 }; /* of the cloth; each seam between them has a bone */

static const float FLAP = 0.55f;                    /* radians */
static const float FLAP_RATE = 5, FLAP_LAG = 1.05f; /* radians a second, and a panel */
static const float DROOP = 0.02f;                   /* of a panel's length, more for each one */

/* It has two sides. Every seam lies at the origin until its bone carries it out. */
rp_pennant rp_pennant_upload(rp_scene *scene, float length, float height, rp_color color)
{
    rp_skin skin[4 * (PANELS + 1)];
    rp_mesh mesh = {0};
    for (int seam = 0; seam <= PANELS; seam++) {
        float half = height / 2 * (1 - 0.85f * seam / PANELS);
        uint32_t first = mesh.vertex_count;
        for (int corner = 0; corner < 4; corner++) {
            rp_vertex vertex = {
                {0, corner % 2 ? half : -half, 0}, {0, 0.3f, corner < 2 ? 1 : -1}, color};
            skin[rp_mesh_vertex(&mesh, vertex)] = (rp_skin){{seam}, {UINT8_MAX}};
        }
        if (seam > 0) {
            rp_mesh_quad(&mesh, first - 4, first, first + 1, first - 3);
            rp_mesh_quad(&mesh, first + 2, first - 2, first - 1, first + 3);
        }
    }
    rp_drawable cloth = rp_scene_take_mesh_as(
        scene, &mesh, (rp_drawable_desc){.skin = skin, .finish = RP_FINISH_SMOOTH});
    return (rp_pennant){cloth, length, height};
}

void rp_pennant_draw(const rp_pennant *pennant, rp_scene *scene, rp_pose hoist, float seconds)
{
    rp_pose bones[PANELS + 1];
    rp_vec3 seam = rp_pose_apply(hoist, rp_v3(0, -pennant->height / 2, 0));
    for (int i = 0; i <= PANELS; i++) {
        float wave = rp_sin(FLAP_RATE * seconds - FLAP_LAG * i + hoist.position.x);
        rp_quat flap = rp_quat_yaw(FLAP * wave * (0.4f + 0.1f * i));
        bones[i] = (rp_pose){seam, rp_quat_mul(hoist.rotation, flap)};
        rp_vec3 panel = {1, DROOP * i * (wave - 1), 0};
        seam = rp_pose_apply(bones[i], rp_scale(panel, pennant->length / PANELS));
    }
    rp_scene_draw_skinned(scene, pennant->cloth, bones, RP_COUNT(bones));
}
