#include "scenery_flags.h"

static const float POLE_HEIGHT = 4.2f, BEHIND_LIP = 2.2f;    /* m */
static const float CLOTH_LENGTH = 2.1f, CLOTH_HEIGHT = 1.2f; /* m */
static const float WIND_YAW = -0.25f;                        /* radians */

static void place_pole(const climb_site *site, rp_vec3 foot)
{
    const rp_vec2 cairn[] = {{0.5f, 0}, {0.38f, 0.22f}, {0.16f, 0.4f}, {0, 0.42f}};
    const rp_vec2 pole[] = {
        {0.045f, 0}, {0.03f, POLE_HEIGHT}, {0.08f, POLE_HEIGHT + 0.07f}, {0, POLE_HEIGHT + 0.16f}};
    rp_mesh mesh = {0};
    rp_pose pose = {.position = foot};
    rp_mesh_lathe(&mesh, pose, cairn, RP_COUNT(cairn), 5, site->rock);
    rp_mesh_lathe(&mesh, pose, pole, RP_COUNT(pole), 6, site->lip);
    rp_scene_place(site->scene, rp_scene_take_mesh(site->scene, &mesh), &(rp_instance){0});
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
    return (climb_flag){rp_pennant_upload(site->scene, CLOTH_LENGTH, CLOTH_HEIGHT, color),
                        rp_raised(foot, POLE_HEIGHT)};
}

void climb_flag_draw(const climb_flag *flag, rp_scene *scene, float seconds)
{
    rp_pennant_draw(&flag->cloth, scene, (rp_pose){flag->hoist, rp_quat_yaw(WIND_YAW)}, seconds);
}
