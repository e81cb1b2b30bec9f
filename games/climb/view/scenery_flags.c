#include "scenery_flags.h"

enum { PANELS = 7 }; /* of the cloth; each seam between them has a bone */

static const float POLE_HEIGHT = 4.2f, BEHIND_LIP = 2.2f;    /* m */
static const float CLOTH_LENGTH = 2.1f, CLOTH_HEIGHT = 1.2f; /* m */
static const float WIND_YAW = -0.25f, FLAP = 0.55f;          /* radians */
static const float FLAP_RATE = 5, FLAP_LAG = 1.05f;          /* radians a second, and a panel */

static void place_pole(const climb_site *site, rp_vec3 foot)
{
    const rp_vec2 cairn[] = {{0.5f, 0}, {0.38f, 0.22f}, {0.16f, 0.4f}, {0, 0.42f}};
    const rp_vec2 pole[] = {
        {0.045f, 0}, {0.03f, POLE_HEIGHT}, {0.08f, POLE_HEIGHT + 0.07f}, {0, POLE_HEIGHT + 0.16f}};
    rp_mesh mesh = {0};
    rp_pose pose = {.position = foot};
    rp_mesh_lathe(&mesh, pose, cairn, RP_COUNT(cairn), 5, site->rock);
    rp_mesh_lathe(&mesh, pose, pole, RP_COUNT(pole), 6, site->lip);
    rp_scene_place(site->scene, climb_upload(site, &mesh, (rp_drawable_desc){0}),
                   &(rp_instance){0});
}

/* A pennant with two sides. Every seam lies at the origin until its bone carries it out. */
static rp_drawable upload_cloth(const climb_site *site, rp_color color)
{
    rp_skin skin[4 * (PANELS + 1)];
    rp_mesh mesh = {0};
    for (int seam = 0; seam <= PANELS; seam++) {
        float half = CLOTH_HEIGHT / 2 * (1 - 0.85f * seam / PANELS);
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
    return climb_upload(site, &mesh, (rp_drawable_desc){.skin = skin, .finish = RP_FINISH_SMOOTH});
}

climb_flag climb_flag_raise(const climb_site *site, int lane, rp_color color)
{
    const rp_wall *wall = site->wall;
    rp_vec3 line_end = wall->holds[wall->line[wall->line_count - 1]].base;
    /* Beside the line, so that nobody tops out into it. */
    rp_vec3 foot = {line_end.x + (line_end.x > 0 ? -2.5f : 2.5f), wall->height,
                    line_end.z - BEHIND_LIP};
    foot = rp_add(foot, climb_lane_origin(lane, site->lane_count));
    place_pole(site, foot);
    return (climb_flag){upload_cloth(site, color),
                        rp_add(foot, rp_v3(0, POLE_HEIGHT - CLOTH_HEIGHT / 2, 0))};
}

void climb_flag_draw(const climb_flag *flag, rp_scene *scene, float seconds)
{
    rp_pose bones[PANELS + 1];
    rp_vec3 seam = flag->hoist;
    for (int i = 0; i <= PANELS; i++) {
        float wave = rp_sin(FLAP_RATE * seconds - FLAP_LAG * i + flag->hoist.x);
        bones[i] = (rp_pose){seam, rp_quat_yaw(WIND_YAW + FLAP * wave * (0.4f + 0.1f * i))};
        rp_vec3 panel = {CLOTH_LENGTH / PANELS, 0.006f * i * (wave - 1), 0};
        seam = rp_pose_apply(bones[i], panel);
    }
    rp_scene_draw_skinned(scene, flag->cloth, bones, RP_COUNT(bones));
}
