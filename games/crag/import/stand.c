/* Which way is up, and which is the front. */
#include "steps.h"

static const rp_vec3 Y = {0, 1, 0}, Z = {0, 0, 1};
static const float ALONG = 0.87f, ROUGHLY_ALONG = 0.75f; /* cosines */
static const float WIDE_OPEN = 0.05f;                    /* a rim's area, of its shell's */
static const float SHEET_RELIEF = 0.12f, MOUND_RELIEF = 0.2f,
                   WALL_RELIEF = 0.3f;                  /* of the rim's width */
static const float LEVEL_RIM = 0.12f;                   /* its spread, of the relief */
static const float STEEP = 0.5f, MOUND_STEEPS = 0.1f;   /* a cosine; a share of the area */
static const float FOOTING = 0.05f, NO_FOOTING = 0.01f; /* shares of the area */

/* Of an open shell, measured square to its rim. */
typedef struct relief {
    float depth;      /* of the rim's width */
    float rim_spread; /* of the depth */
    float steeps;     /* of the area */
} relief;

static relief relief_of(const rp_mesh *mesh, const crag_surface *surface, int index)
{
    const crag_shell *shell = &surface->shells[index];
    const crag_loop *rim = &surface->loops[shell->rim];
    rp_vec3 way = rp_unit(rim->facing);
    float low = 0, high = 0;
    double steep_area = 0, spread = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        if (surface->shell_of[i / 3] != index)
            continue;
        float height = rp_dot(rp_sub(mesh->vertices[mesh->indices[i]].position, rim->middle), way);
        rp_vec3 facing = crag_facing(mesh, i / 3);
        low = rp_min(low, height);
        high = rp_max(high, height);
        if (rp_dot(facing, way) < STEEP * rp_length(facing))
            steep_area += rp_length(facing) / 3;
    }
    for (int i = 0; i < rim->count; i++)
        spread +=
            fabsf(rp_dot(rp_sub(mesh->vertices[rim->vertices[i]].position, rim->middle), way));
    return (relief){(high - low) / sqrtf(rp_length(rim->facing)),
                    high > low ? (float)(spread / rim->count) / (high - low) : 0,
                    (float)(steep_area / shell->area)};
}

static bool is_wide_open(const crag_surface *surface, int index)
{
    const crag_shell *shell = &surface->shells[index];
    return shell->rim >= 0 &&
           rp_length(surface->loops[shell->rim].facing) > WIDE_OPEN * shell->area;
}

bool crag_is_mound(const rp_mesh *mesh, const crag_surface *surface, int shell)
{
    if (!is_wide_open(surface, shell))
        return false;
    relief shape = relief_of(mesh, surface, shell);
    return shape.depth > MOUND_RELIEF && shape.rim_spread < LEVEL_RIM &&
           shape.steeps > MOUND_STEEPS;
}

/* The share of its area that would lie flat on the ground. */
static float footing(const rp_mesh *mesh, const crag_surface *surface, rp_vec3 up)
{
    const float flat = 0.98f, near = 0.02f;
    float low = rp_dot(surface->bounds.low, up), high = rp_dot(surface->bounds.high, up);
    double area = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        rp_vec3 facing = crag_facing(mesh, triangle);
        if (-rp_dot(facing, up) > flat * rp_length(facing) &&
            rp_dot(crag_middle(mesh, triangle), up) < rp_mix(low, high, near))
            area += rp_length(facing);
    }
    return (float)(area / surface->shells[surface->largest].area);
}

static crag_up up_by_shape(const rp_mesh *mesh, const crag_surface *surface, rp_vec3 usual)
{
    rp_vec3 other = usual.y != 0 ? Z : Y;
    int largest = surface->largest;
    if (!is_wide_open(surface, largest)) {
        if (footing(mesh, surface, usual) < NO_FOOTING && footing(mesh, surface, other) > FOOTING)
            return (crag_up){other, "as it has a flat base"};
        return (crag_up){usual, NULL};
    }
    rp_vec3 way = rp_unit(surface->loops[surface->shells[largest].rim].facing);
    if (crag_is_mound(mesh, surface, largest)) {
        const rp_vec3 axes[] = {usual, other, rp_scale(usual, -1), rp_scale(other, -1)};
        for (int i = 0; i < RP_COUNT(axes); i++)
            if (rp_dot(way, axes[i]) > ALONG)
                return (crag_up){axes[i], "as it is open underneath"};
        return (crag_up){way, "as it is open underneath"};
    }
    relief shape = relief_of(mesh, surface, largest);
    if (fabsf(rp_dot(way, usual)) > ROUGHLY_ALONG &&
        shape.depth < (shape.rim_spread < LEVEL_RIM ? SHEET_RELIEF : WALL_RELIEF))
        return (crag_up){other, "as it would otherwise lie flat"};
    return (crag_up){usual, NULL};
}

crag_up crag_guess_up(const rp_model *model)
{
    if (model->states_up)
        return (crag_up){model->up, "as the file says"};
    crag_surface surface = crag_surface_of(&model->mesh, CRAG_PAIR_OPPOSED);
    crag_up up = up_by_shape(&model->mesh, &surface, model->up);
    crag_surface_free(&surface);
    return (crag_up){up.way, up.reason ? up.reason : "as is usual in this format"};
}

static void rotate(rp_mesh *mesh, rp_quat rotation)
{
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position = rp_rotate(rotation, mesh->vertices[i].position);
}

void crag_turn_up(rp_mesh *mesh, rp_vec3 up)
{
    rotate(mesh, rp_quat_between(up, Y));
}

void crag_face_front(rp_mesh *mesh)
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    int rim = surface.shells[surface.largest].rim;
    if (rim >= 0 && crag_closing_of(&surface, &surface.loops[rim]) == CRAG_BACK)
        rotate(mesh, rp_quat_yaw(rp_yaw_of(Z) - rp_yaw_of(surface.loops[rim].facing)));
    crag_surface_free(&surface);
}
