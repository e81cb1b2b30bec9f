/* What the parts of the scenery share: the mountain's measures, its colours and its strata. */
#ifndef CLIMB_SCENERY_SITE_H
#define CLIMB_SCENERY_SITE_H

#include "lanes.h"
#include <rumpus/nature.h>

#define CLIMB_MAX_ROWS 128
#define CLIMB_DEEPEST_GULLY 3.2f /* m behind the faces beside it */
#define CLIMB_FACE_HALF (RP_WALL_WIDTH / 2)

/* The rock is built in rows, and a few rows of one colour make a bed. */
typedef struct climb_row {
    float level; /* of its lower edge, before it is folded */
    int bed;
    rp_color color;
} climb_row;

typedef struct climb_site {
    rp_scene *scene;
    const rp_wall *wall;
    uint32_t seed;
    int lane_count;
    float half_width;         /* from the middle to the outer edge of the last face */
    float flank_width, depth; /* of the massif, beside and behind the faces */
    rp_nature_palette palette;
    rp_color rock, moss, grass, dry_grass, soil, lip;
    int row_count;
    climb_row rows[CLIMB_MAX_ROWS + 1]; /* and one more, whose level is the summit */
} climb_site;

/* Each use of noise has a layer of its own. */
typedef enum climb_layer {
    CLIMB_LAYER_ROWS,
    CLIMB_LAYER_ACROSS,
    CLIMB_LAYER_UP,
    CLIMB_LAYER_JOINTS,
    CLIMB_LAYER_TONE,
    CLIMB_LAYER_TILT_ACROSS,
    CLIMB_LAYER_TILT_UP,
    CLIMB_LAYER_DIAGONAL,
    CLIMB_LAYER_CRACKS,
    CLIMB_LAYER_MOSS,
    CLIMB_LAYER_STREAKS,
    CLIMB_LAYER_RIBS,
    CLIMB_LAYER_STEPS,
    CLIMB_LAYER_CROWNS,
    CLIMB_LAYER_PEAKS,
    CLIMB_LAYER_COUNT,
} climb_layer;

void climb_site_survey(climb_site *site, rp_scene *scene, const rp_wall *wall,
                       const rp_setup *setup);

/* From -1 to 1. Whole coordinates give numbers that have nothing to do with their neighbours. */
float climb_noise(const climb_site *site, climb_layer layer, float x, float y);

/* The height of a row's lower edge, at x from the middle of any face. */
float climb_row_height(const climb_site *site, int row, float x);

/* A little light from above and one side, painted on so that rock keeps its relief under cloud, or
 * with the sun square on. */
float climb_painted_light(rp_vec3 normal);

/* Scales the distances at which finer meshes give way to coarser ones. */
float climb_range_scale(const climb_site *site);

/* Places a drawable that is in the wall's coordinates in every lane. */
void climb_place_in_lanes(const climb_site *site, rp_drawable drawable, rp_instance instance);

static inline rp_color climb_seat_color(const rp_setup *setup, int seat)
{
    return rp_hex(rp_look_srgb(setup->seats[seat].look, RP_LOOK_TOP));
}

/* A rough shelf of rock that fills most of a ledge's box. */
rp_mesh climb_shelf_mesh(const climb_site *site, rp_ledge box, rp_color top);

/* The parts. */
void climb_place_faces(const climb_site *site);
void climb_place_ledges(const climb_site *site, rp_nature *nature);
void climb_place_massif(const climb_site *site, rp_nature *nature);
rp_nature climb_place_valley(const climb_site *site);
void climb_place_camp(const climb_site *site, rp_nature *nature, const rp_setup *setup);
void climb_place_lane_marks(const climb_site *site, const rp_setup *setup);

#endif
