/* Walls, with their adverts and catch fences, and what holds up a bridge. */
#include "plots.h"
#include "scenery.h"

#include <string.h>

enum { PANEL = 2 * RACING_STRETCH }; /* spans that share an advert */
enum { LETTERS_A_SPAN = 2, FENCE_WIRES = 4, PIER_SPANS = 6 };

static const float SKIRT = 0.2f;            /* the share of a wall's height that is grimy */
static const float INK_LIFT = 0.015f;       /* m */
static const float TALLEST_LETTERS = 0.85f; /* m */
static const float FENCE_HEIGHT = 2.9f, FENCE_LEAN = 0.5f, WIRE = 0.028f; /* m */
static const float END_WALL = 2;                                          /* m high */
static const float DECK = 0.6f;                                           /* m thick */
static const float SHARP_BEND = 1 / 55.0f;                                /* curvature */

static const struct style {
    uint32_t paints[2];   /* which take turns */
    uint32_t warnings[2]; /* round the outside of a sharp bend */
    int block;            /* spans of one paint */
    int advert_pitch;     /* panels */
    uint32_t fence;
} STYLES[] = {
    [RACING_SPEEDWAY] = {{0xf2eee4, 0xe0dcd4}, {RACING_RED, RACING_WHITE}, 2, 2, 0x6a7482},
    [RACING_CIRCUIT] = {{0xc8ccd2, 0xb4bac4}, {RACING_RED, RACING_WHITE}, 2, 5, 0x6a7482},
    [RACING_DOCKS] = {{0xc4c0b8, 0xa8a6a4}, {RACING_YELLOW, 0x34343c}, 2, 5, 0x58606c},
    [RACING_STRIP] = {{RACING_WHITE, RACING_RED}, {0}, 4, 3, 0x7c8490},
    [RACING_SCRAPYARD] = {{0xc4b8a4, 0xa89c8c}, {0}, 1, 2, 0x6c4c3c},
    [RACING_FOREST] = {{RACING_CONCRETE, 0xa8a298}, {RACING_RED, RACING_WHITE}, 1, 9, 0},
};

/* A wall where it passes one sample. */
typedef struct section {
    rp_vec3 foot, top;      /* of its face */
    rp_vec3 back_top, heel; /* of its back, which goes down to the ground or a bridge's underside */
} section;

/* One span of a wall. Its ends are as they are seen from the road. */
typedef struct piece {
    racing_site *site;
    int span, side;
    rp_vec3 home; /* picks its square of the map */
    section left, right;
} piece;

static section section_at(const racing_site *site, int index, int side)
{
    const racing_sample *sample = racing_sample_of(site->course, index);
    bool is_pen = site->place == RACING_SCRAPYARD;
    float across = racing_edge_across(site, sample, side) + (is_pen ? 0 : side * RACING_WALL_GAP);
    float thickness = is_pen ? RACING_PEN_WALL_THICKNESS : RACING_WALL_THICKNESS;
    rp_vec3 foot = racing_road_point(sample, across);
    rp_vec3 back = racing_road_point(sample, across + side * thickness), heel = back;
    heel.y = sample->is_bridge ? back.y - DECK
                               : racing_ground_height(site->course, back.x, back.z) - 0.1f;
    return (section){foot, rp_raised(foot, site->track->wall), rp_raised(back, site->track->wall),
                     heel};
}

static piece piece_of(racing_site *site, int span, int spans, int side)
{
    section first = section_at(site, span, side), last = section_at(site, span + spans, side);
    rp_vec3 home = site->course->samples[span - span % RACING_STRETCH].point;
    return (piece){site, span, side, home, side > 0 ? first : last, side > 0 ? last : first};
}

/* From 0 to 1 along its face, and up it. */
static rp_vec3 on_face(const piece *wall, float x, float y)
{
    return rp_lerp(rp_lerp(wall->left.foot, wall->right.foot, x),
                   rp_lerp(wall->left.top, wall->right.top, x), y);
}

static void add_band(rp_mesh *mesh, const piece *wall, float low, float high, rp_color color)
{
    racing_add_quad(mesh, on_face(wall, 0, low), on_face(wall, 1, low), on_face(wall, 1, high),
                    on_face(wall, 0, high), color);
}

static void add_top_and_back(rp_mesh *mesh, const piece *wall, rp_color color)
{
    const section *left = &wall->left, *right = &wall->right;
    racing_add_quad(mesh, left->top, right->top, right->back_top, left->back_top, color);
    racing_add_quad(mesh, left->back_top, right->back_top, right->heel, left->heel,
                    rp_color_scale(rp_hex(RACING_CONCRETE), 0.8f));
}

static bool has_wall(const racing_site *site, int span)
{
    const racing_course *course = site->course;
    if (!course->is_closed && (span < 0 || span >= racing_span_count(course)))
        return false;
    return racing_sample_of(course, span + course->count)->has_walls &&
           racing_sample_of(course, span + course->count + 1)->has_walls;
}

static void add_ends(rp_mesh *mesh, const piece *wall, rp_color color)
{
    const section *left = &wall->left, *right = &wall->right;
    if (!has_wall(wall->site, wall->span - wall->side))
        racing_add_quad(mesh, left->heel, left->foot, left->top, left->back_top, color);
    if (!has_wall(wall->site, wall->span + wall->side))
        racing_add_quad(mesh, right->foot, right->heel, right->back_top, right->top, color);
}

static bool is_outside_sharp_bend(const racing_site *site, int span, int side)
{
    return STYLES[site->place].warnings[0] &&
           -side * racing_sample_of(site->course, span)->curvature > SHARP_BEND;
}

/* The advert on a span's panel; one with no name if there is none. */
static racing_brand advert_at(const racing_site *site, int span, int side)
{
    int panel = span / PANEL, pitch = STYLES[site->place].advert_pitch;
    if (panel % pitch != (side > 0) || (panel + 1) * PANEL > racing_span_count(site->course) ||
        is_outside_sharp_bend(site, panel * PANEL + PANEL / 2, side))
        return (racing_brand){0};
    return racing_brand_of(panel / pitch + 3 * (side > 0));
}

static uint32_t paint_at(const racing_site *site, int span, int side)
{
    const struct style *style = &STYLES[site->place];
    racing_brand advert = advert_at(site, span, side);
    if (advert.name)
        return advert.paint;
    return is_outside_sharp_bend(site, span, side) ? style->warnings[span % 2]
                                                   : style->paints[span / style->block % 2];
}

/* The letters are stretched, as they are seen from far along the wall. */
static void add_lettering(rp_mesh *mesh, const piece *wall, racing_brand advert)
{
    int place = wall->side > 0 ? wall->span % PANEL : PANEL - 1 - wall->span % PANEL;
    int length = (int)strlen(advert.name);
    int first = place * LETTERS_A_SPAN - (PANEL * LETTERS_A_SPAN - length) / 2;
    char letters[LETTERS_A_SPAN + 1] = {0};
    for (int i = 0; i < LETTERS_A_SPAN; i++)
        letters[i] = *(first + i >= 0 && first + i < length ? &advert.name[first + i] : " ");
    rp_vec3 way = rp_unit(rp_sub(wall->right.foot, wall->left.foot));
    rp_vec3 normal = rp_unit(rp_cross(way, rp_v3(0, 1, 0)));
    float height = rp_min(0.58f, TALLEST_LETTERS / wall->site->track->wall);
    int start = mesh->vertex_count;
    rp_mesh_paint_words(mesh, (rp_pose){0}, letters, 1, rp_hex(advert.ink));
    for (rp_vertex *at = mesh->vertices + start; at < mesh->vertices + mesh->vertex_count; at++) {
        rp_vec3 point = on_face(wall, 0.5f + at->position.x / (LETTERS_A_SPAN * RP_LETTER_PITCH),
                                (1 + SKIRT) / 2 + height * at->position.y);
        at->position = rp_add_scaled(point, normal, INK_LIFT);
    }
}

static bool has_fence(const racing_site *site, int span, int side)
{
    const float by_the_start = 130; /* m */
    float along = span * site->course->spacing;
    if (site->place == RACING_SPEEDWAY || site->place == RACING_SCRAPYARD)
        return side < 0;
    return STYLES[site->place].fence && !racing_sample_of(site->course, span)->is_bridge &&
           fabsf(racing_ahead(site->course, site->course->start, along)) < by_the_start;
}

/* From 0 at the wall to 1 at its tip, which leans towards the road. */
static rp_vec3 on_fence(const racing_site *site, const section *wall, float share)
{
    const float knee = 0.75f;
    float height = site->place == RACING_SCRAPYARD ? RACING_PEN_FENCE : FENCE_HEIGHT;
    rp_vec3 inwards = rp_unit(rp_sub(wall->top, wall->back_top));
    return rp_add_scaled(rp_raised(rp_lerp(wall->back_top, wall->top, 0.15f), share * height),
                         inwards, FENCE_LEAN * rp_max(share - knee, 0) / (1 - knee));
}

static void add_fence(const piece *wall)
{
    const racing_site *site = wall->site;
    rp_color color = rp_hex(STYLES[site->place].fence);
    rp_mesh *mesh = racing_mesh_at(wall->site, RACING_FENCES, wall->home);
    rp_mesh_rod(mesh, on_fence(site, &wall->left, 0), on_fence(site, &wall->left, 0.76f), 0.07f, 3,
                color);
    rp_mesh_rod(mesh, on_fence(site, &wall->left, 0.75f), on_fence(site, &wall->left, 1), 0.06f, 3,
                color);
    mesh = racing_mesh_at(wall->site, RACING_TUFTS, wall->home);
    for (int wire = 1; wire <= FENCE_WIRES; wire++) {
        rp_vec3 from = on_fence(site, &wall->left, (float)wire / FENCE_WIRES);
        rp_vec3 to = on_fence(site, &wall->right, (float)wire / FENCE_WIRES);
        racing_add_quad(mesh, from, to, rp_raised(to, WIRE), rp_raised(from, WIRE), color);
    }
}

static void add_reflector(const piece *wall)
{
    rp_vec3 foot = rp_lerp(wall->left.top, wall->left.back_top, 0.5f);
    const rp_vec2 profile[] = {{0.13f, 0}, {0, 0.22f}};
    rp_mesh_lathe(racing_mesh_at(wall->site, RACING_STUDS, wall->home), (rp_pose){.position = foot},
                  profile, RP_COUNT(profile), 3, rp_hex(wall->side > 0 ? 0xffb040 : 0x70e8ff));
}

static void add_span(racing_site *site, int span, int side)
{
    piece wall = piece_of(site, span, 1, side);
    rp_color color =
        rp_color_scale(rp_hex(paint_at(site, span, side)), racing_roll(site, 0.93f, 1));
    rp_color grime = rp_color_scale(site->grounds[site->track->ground], 0.6f);
    rp_mesh *mesh = racing_mesh_at(site, RACING_WALLS, wall.home);
    add_band(mesh, &wall, 0, SKIRT, rp_color_mix(color, grime, racing_roll(site, 0.6f, 0.75f)));
    add_band(mesh, &wall, SKIRT, 1, color);
    add_top_and_back(mesh, &wall, color);
    add_ends(mesh, &wall, color);
    racing_brand advert = advert_at(site, span, side);
    if (advert.name)
        add_lettering(mesh, &wall, advert);
    if (site->place == RACING_DOCKS && span % 3 == 0)
        add_reflector(&wall);
    if (span % 2 == 0 && has_wall(site, span + 1) && has_fence(site, span, side)) {
        wall = piece_of(site, span, 2, side);
        add_fence(&wall);
    }
}

static void add_far_stretch(racing_site *site, int first, int side)
{
    piece wall = piece_of(
        site, first, rp_min_int(RACING_STRETCH, racing_span_count(site->course) - first), side);
    rp_mesh *mesh = racing_mesh_at(site, RACING_FAR_WALLS, wall.home);
    rp_color color = rp_hex(paint_at(site, first + first / RACING_STRETCH % 2, side));
    add_band(mesh, &wall, 0, 1, color);
    add_top_and_back(mesh, &wall, color);
}

static void add_pier(racing_site *site, int index)
{
    const float half = 0.55f; /* m */
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 top = racing_beside(site, index * site->course->spacing, side, -half);
        racing_plot plot =
            racing_plot_at(site, racing_on_land(site, top), site->course->samples[index].forward);
        float height = top.y - DECK - plot.pose.position.y;
        if (height > 0 && racing_gap_below(site, rp_raised(top, -2)) > 3)
            racing_add_box(plot, RACING_SHAPES, rp_v3(-half, 0, -half), rp_v3(half, height, half),
                           RACING_CONCRETE);
    }
}

static void add_bridge(racing_site *site, int span)
{
    piece left = piece_of(site, span, 1, 1), right = piece_of(site, span, 1, -1);
    rp_mesh *mesh = racing_mesh_at(site, RACING_SHAPES, left.home);
    racing_add_quad(mesh, left.left.heel, left.right.heel, right.left.heel, right.right.heel,
                    rp_color_scale(rp_hex(RACING_CONCRETE), span % 2 ? 0.5f : 0.4f));
    if (span % PIER_SPANS == 0)
        add_pier(site, span);
}

/* Across either end of a drag strip. */
static void add_end_wall(racing_site *site, int index, int way)
{
    const racing_sample *sample = &site->course->samples[index];
    racing_plot plot = racing_plot_at(site, sample->point, rp_scale(sample->forward, way));
    float half = sample->half_width + RACING_WALL_GAP + RACING_WALL_THICKNESS;
    const int blocks = 11;
    for (int i = 0; i < blocks; i++)
        racing_add_box(plot, RACING_SHAPES,
                       rp_v3(half * (2.0f * i / blocks - 1), 0, -RACING_WALL_THICKNESS),
                       rp_v3(half * (2.0f * (i + 1) / blocks - 1), END_WALL, 0),
                       i % 2 ? RACING_WHITE : RACING_RED);
}

void racing_add_walls(racing_site *site)
{
    const racing_course *course = site->course;
    int last_side = site->place == RACING_SCRAPYARD ? -1 : 1;
    for (int span = 0; span < racing_span_count(course); span++) {
        if (course->samples[span].is_bridge || racing_sample_of(course, span + 1)->is_bridge)
            add_bridge(site, span);
        for (int side = -1; side <= last_side && has_wall(site, span); side += 2) {
            add_span(site, span, side);
            if (span % RACING_STRETCH == 0)
                add_far_stretch(site, span, side);
        }
    }
    if (site->place == RACING_STRIP) {
        add_end_wall(site, 0, 1);
        add_end_wall(site, course->count - 1, -1);
    }
}
