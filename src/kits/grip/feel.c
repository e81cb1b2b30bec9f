/* From triangles to patches. Each triangle adds to those of 32 fixed directions that it faces, so
 * the result depends on neither the triangles' sizes nor their order. */
#include "rumpus/grip.h"

/* Cosines. No normal is over 23 degrees from the nearest direction, so a flat face counts whole. */
static const float ALIKE = 0.92f, UNLIKE = 0.8f, SAME = 0.99f;
static const float LEAST_AREA = 1e-4f; /* m² */

/* One of each opposite pair of an icosahedron's 12 corners and 20 faces. */
#define NEAR 0.5257311f
#define FAR 0.8506508f
#define CUBE 0.5773503f
#define SHORT 0.3568221f
#define LONG 0.9341724f
static const rp_vec3 AXES[] = {
    {0, NEAR, FAR},      {0, -NEAR, FAR},      {NEAR, FAR, 0},     {-NEAR, FAR, 0},
    {FAR, 0, NEAR},      {FAR, 0, -NEAR},      {CUBE, CUBE, CUBE}, {-CUBE, CUBE, CUBE},
    {CUBE, -CUBE, CUBE}, {-CUBE, -CUBE, CUBE}, {SHORT, 0, LONG},   {-SHORT, 0, LONG},
    {0, LONG, SHORT},    {0, LONG, -SHORT},    {LONG, SHORT, 0},   {LONG, -SHORT, 0},
};
enum { AXIS_COUNT = RP_COUNT(AXES), DIRECTIONS = 2 * AXIS_COUNT };

typedef struct tally {
    rp_vec3 axes[AXIS_COUNT];
    rp_grip_patch patches[DIRECTIONS]; /* their normals are sums, by area */
    rp_grip_patch all;
} tally;

static void add_to(rp_grip_patch *sum, rp_vec3 normal, float area)
{
    sum->normal = rp_add_scaled(sum->normal, normal, area);
    sum->area += area;
}

static void add_piece(void *context, rp_stone_piece piece)
{
    tally *sums = context;
    add_to(&sums->all, piece.normal, piece.area);
    for (int i = 0; i < AXIS_COUNT; i++) {
        float cosine = rp_dot(sums->axes[i], piece.normal);
        if (fabsf(cosine) > UNLIKE)
            add_to(&sums->patches[2 * i + (cosine < 0)], piece.normal,
                   piece.area * rp_smoothstep(UNLIKE, ALIKE, fabsf(cosine)));
    }
}

/* The directions go with gravity and the rock, so that turning both changes nothing. */
static void turn_axes(tally *sums, rp_vec3 outward, rp_vec3 up)
{
    rp_vec3 side = rp_cross(up, outward);
    if (rp_length(side) < 1e-3f)
        side = rp_cross(up, fabsf(up.z) < 0.9f ? rp_v3(0, 0, 1) : rp_v3(1, 0, 0));
    side = rp_unit(side);
    rp_vec3 out = rp_cross(side, up);
    for (int i = 0; i < AXIS_COUNT; i++)
        sums->axes[i] =
            rp_add_scaled(rp_add_scaled(rp_scale(side, AXES[i].x), up, AXES[i].y), out, AXES[i].z);
}

/* Large patches first, but one that faces up is worth more than one that does not. */
static float promise(const rp_grip_patch *patch, rp_vec3 up)
{
    return patch->area * (0.3f + rp_max(rp_dot(patch->normal, up), 0));
}

static void keep_best(rp_feel *feel, rp_grip_patch *patches, rp_vec3 up)
{
    int count = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        if (patches[i].area >= LEAST_AREA)
            patches[count++] = (rp_grip_patch){rp_unit(patches[i].normal), patches[i].area};
    while (count > 0 && feel->patch_count < RP_MAX_GRIP_PATCHES) {
        rp_grip_patch best = patches[0];
        for (int i = 1; i < count; i++)
            if (promise(&patches[i], up) > promise(&best, up))
                best = patches[i];
        feel->patches[feel->patch_count++] = best;
        int left = 0;
        for (int i = 0; i < count; i++)
            if (rp_dot(patches[i].normal, best.normal) < SAME)
                patches[left++] = patches[i];
        count = left;
    }
}

rp_feel rp_feel_at(const rp_stone *stone, rp_vec3 point, rp_vec3 outward, rp_vec3 up)
{
    rp_feel feel = {.point = point};
    tally sums = {0};
    turn_axes(&sums, outward, up);
    rp_stone_visit(stone, point, RP_GRIP_RADIUS, add_piece, &sums);
    if (sums.all.area < LEAST_AREA)
        return feel;
    feel.facing = rp_scale(sums.all.normal, 1 / sums.all.area);
    feel.area = sums.all.area;
    keep_best(&feel, sums.patches, up);
    return feel;
}
