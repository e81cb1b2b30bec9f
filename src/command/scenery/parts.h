/* The parts that stand-ins are made of, and the stand-ins. Each stands on its origin, faces -z, and
 * keeps within its size. */
#ifndef RP_COMMAND_SCENERY_PARTS_H
#define RP_COMMAND_SCENERY_PARTS_H

#include "render/nature_shapes.h"
#include "rumpus/site.h"

typedef struct rp_workbench {
    rp_mesh mesh;
    rp_pose frame; /* that parts are placed in */
    rp_vec3 size, half;
    rp_random random;
    rp_nature_colors colors;
    uint32_t named_srgb; /* of a colour in the prop's name; 0: none */
    bool is_coarse;      /* for the distance: small parts are left out */
} rp_workbench;

/* One level of a stack. */
typedef struct rp_tier {
    float y, inset;
    float light; /* of the band below it */
} rp_tier;

float rp_bench_between(rp_workbench *bench, float low, float high);
rp_color rp_bench_varied(rp_workbench *bench, rp_color color, float share);
/* The colour that the prop's name gives, or else one of these. */
rp_color rp_bench_paint(rp_workbench *bench, const uint32_t *choices, int count);
/* How many pieces of about `pitch` make up a length: at least 1. */
int rp_pieces_in(float length, float pitch, int most);
/* Puts the frame on the ground at the middle of one of a box's sides, with +z outwards. Side 0 is
 * the front. Returns half of that side's width. */
float rp_bench_face(rp_workbench *bench, rp_vec3 half, int side);

/* The corners go anticlockwise. */
void rp_part_triangle(rp_workbench *bench, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_color color);
void rp_part_quad(rp_workbench *bench, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 d, rp_color color);
/* A rectangle that faces +z, `out` from the frame. */
void rp_part_panel(rp_workbench *bench, rp_vec2 low, rp_vec2 high, float out, rp_color color);
/* Rectangles with their corners cut by `cut`, one above another, and a lid. */
void rp_part_stack(rp_workbench *bench, rp_vec3 base, rp_vec3 half, float cut, const rp_tier *tiers,
                   int count, rp_color color);
/* It stands on `base`, and has no underside. */
void rp_part_box(rp_workbench *bench, rp_vec3 base, rp_vec3 size, float bevel, rp_color color);
void rp_part_beam(rp_workbench *bench, rp_vec3 from, rp_vec3 to, float width, rp_color color);
void rp_part_lathe(rp_workbench *bench, rp_vec3 base, const rp_vec2 *profile, int count, int sides,
                   rp_color color);
/* A rough ball within its radii, darker beneath. */
void rp_part_lump(rp_workbench *bench, rp_vec3 middle, rp_vec3 radii, int sides, rp_color color);
/* Five petals and a heart, or just a dot of colour if the bench is coarse. */
void rp_part_bloom(rp_workbench *bench, rp_vec3 heart, float radius, rp_color color);
/* Blades that are lit as the ground is. */
void rp_part_tuft(rp_workbench *bench, rp_vec3 root, float height, int blades, rp_color color);
/* Tips the normals from that vertex on towards the sky, since leaves scatter light. */
void rp_bench_soften(rp_workbench *bench, int first_vertex, float share);

void rp_make_crate(rp_workbench *bench);
void rp_make_barrier(rp_workbench *bench);
void rp_make_sandbags(rp_workbench *bench);
void rp_make_barrel(rp_workbench *bench);
void rp_make_container(rp_workbench *bench);
void rp_make_wall(rp_workbench *bench);
void rp_make_fence(rp_workbench *bench);
void rp_make_hedge(rp_workbench *bench);
void rp_make_tree(rp_workbench *bench);
void rp_make_pine(rp_workbench *bench);
void rp_make_bush(rp_workbench *bench);
void rp_make_flowers(rp_workbench *bench);
void rp_make_rock(rp_workbench *bench);
void rp_make_house(rp_workbench *bench);
void rp_make_shed(rp_workbench *bench);
void rp_make_kennel(rp_workbench *bench);
void rp_make_tent(rp_workbench *bench);
void rp_make_tower(rp_workbench *bench);
void rp_make_bench(rp_workbench *bench);
void rp_make_lamp(rp_workbench *bench);
void rp_make_flag(rp_workbench *bench);

/* With occlusion baked in. Both twins of one seed have the same outline. Free the meshes. */
rp_mesh rp_stand_in_mesh(const rp_prop *prop, rp_nature_colors colors, uint32_t seed,
                         bool is_coarse);
rp_mesh rp_block_mesh(const rp_block *block);

#endif
