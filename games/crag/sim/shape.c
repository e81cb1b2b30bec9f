#include "level.h"

void crag_shape(const crag_level *level, rp_mesh *mesh)
{
    const float rise = 0.45f, depth = 0.06f;
    rp_vec2 profile[160];
    int count = 0;
    for (float y = 0; y + rise < level->height; y += rise) {
        profile[count++] = (rp_vec2){3, y};
        profile[count++] = (rp_vec2){3 + depth, y + rise};
    }
    profile[count] = (rp_vec2){3, profile[count - 1].y};
    count++;
    profile[count++] = (rp_vec2){3, level->height};
    profile[count++] = (rp_vec2){0, level->height};
    rp_mesh_lathe(mesh, (rp_pose){0}, profile, count, 6, rp_hex(0x9a938a));
}
