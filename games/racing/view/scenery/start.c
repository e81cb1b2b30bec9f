/* What spans the road, and the lights that start a race. */
#include "plots.h"
#include "scenery.h"

#include <rumpus/view.h>

enum { GRID_LAMPS = 5, AMBERS = 3, TREE_ROWS = AMBERS + 3, SPAN_TRIES = 12 };

static const float LEG_OUT = 2.4f, LEG = 0.4f; /* m: from the edge, and half its thickness */
static const float GANTRY_AHEAD = 9, TREES_AHEAD = 17;                 /* m from the start line */
static const float GRID_PITCH = 1.25f, TREE_PITCH = 0.6f, BULB = 0.4f; /* m; a share of the pitch */
static const float PANEL_DEPTH = 0.5f, PEN_PANEL_HEIGHT = 6;           /* m */
static const float COUNT_SECONDS = 2.5f, GREEN_SECONDS = 2;
static const uint32_t HOUSING = 0x22242c, LIT_RED = 0xff3020, LIT_AMBER = 0xffb020,
                      LIT_GREEN = 0x38ff60, LIT_WHITE = 0xe8f0ff;
static const float UNLIT = 0.035f;

/* Two legs, and room for something between them. */
typedef struct portal {
    racing_plot plot; /* over the road's middle, as low as anything may hang; it faces the cars */
    float half_span;
    float drops[2]; /* m down to the land, at -x and +x */
} portal;

static bool find_portal(racing_site *site, float along, portal *found)
{
    for (int attempt = 0; attempt < SPAN_TRIES; attempt++) {
        float at = along + 2 * attempt;
        racing_sample sample = racing_course_at(site->course, at);
        rp_vec3 left = racing_beside(site, at, 1, LEG_OUT),
                right = racing_beside(site, at, -1, LEG_OUT);
        if (sample.is_bridge ||
            rp_min(racing_gap(site, left), racing_gap(site, right)) < LEG_OUT - 0.8f)
            continue;
        rp_vec3 middle = rp_lerp(left, right, 0.5f);
        middle.y = rp_max(left.y, right.y) + RACING_HEADROOM + fabsf(sample.forward.y);
        if (racing_gap_above(site, rp_raised(middle, -1)) < site->widest)
            continue;
        *found = (portal){
            racing_plot_at(site, middle, rp_scale(sample.forward, -1)),
            rp_flat_distance(left, right) / 2,
            {middle.y - racing_on_land(site, left).y, middle.y - racing_on_land(site, right).y}};
        racing_claim_point(site, left);
        racing_claim_point(site, right);
        return true;
    }
    return false;
}

static void add_legs(const portal *gate, float top, uint32_t paint)
{
    for (int leg = 0; leg < 2; leg++) {
        racing_plot plot = racing_plot_moved(gate->plot, (2 * leg - 1) * gate->half_span, 0, -LEG);
        racing_add_box(plot, RACING_SHAPES, rp_v3(-LEG, -gate->drops[leg] - 1, -LEG),
                       rp_v3(LEG, top, LEG), paint);
        racing_add_flag(racing_plot_moved(plot, 0, top, 0), 3);
    }
}

static void add_chequered_band(racing_plot plot, float from, float to, float height)
{
    const int rows = 3;
    int columns = (int)((to - from) * rows / height);
    for (int square = 0; square < rows * columns; square += 2) {
        int column = square / rows, row = square % rows;
        float x = rp_mix(from, to, (float)column / columns), y = 0.001f + row * height / rows;
        racing_add_box(plot, RACING_DETAIL, rp_v3(x, y, 0.04f),
                       rp_v3(x + (to - from) / columns, y + height / rows, 0.04f), HOUSING);
    }
}

/* A beam from leg to leg, `lift` above the portal's origin, with words on both faces. */
static void add_lintel(const portal *gate, float lift, racing_brand brand, bool is_chequered)
{
    float half = gate->half_span - LEG, height = rp_clamp(0.2f * half, 1.5f, 2.4f);
    float sign = is_chequered ? rp_min(0.55f * half, 7) : half;
    racing_plot front = racing_plot_moved(gate->plot, 0, lift, -0.1f);
    racing_plot low = racing_plot_moved(front, 0, -3, 0); /* so that its blocks have undersides */
    add_legs(gate, lift + height + 0.3f, is_chequered ? brand.paint : RACING_STEEL);
    racing_add_box(low, RACING_SHAPES, rp_v3(-sign, 3, -0.6f), rp_v3(sign, 3 + height, 0),
                   brand.paint);
    for (int side = -1; side <= 1; side += 2) {
        racing_plot face =
            side > 0 ? front : racing_plot_turned(racing_plot_moved(front, 0, 0, -0.6f), RP_PI);
        racing_add_words(face, rp_v3(0, height / 2, 0), (rp_vec2){1.8f * sign, 0.66f * height},
                         brand.name, brand.ink);
        if (!is_chequered)
            continue;
        float from = rp_min(side * sign, side * half), to = rp_max(side * sign, side * half);
        racing_add_box(low, RACING_SHAPES, rp_v3(from, 3, -0.6f), rp_v3(to, 3 + height, 0),
                       RACING_WHITE);
        add_chequered_band(face, sign, half, height);
        add_chequered_band(face, -half, -sign, height);
    }
}

void racing_add_banner(racing_site *site, float along)
{
    portal gate;
    if (find_portal(site, along, &gate))
        add_lintel(&gate, 0.8f, racing_pick_brand(site), false);
}

/* The plot's origin is the middle of its face. */
static void add_panel(racing_lights *lights, racing_plot plot, rp_vec2 half)
{
    rp_mesh_box(racing_mesh_of(plot, RACING_SHAPES),
                rp_pose_shifted(plot.pose, 0, 0, -PANEL_DEPTH / 2),
                rp_v3(half.x, half.y, PANEL_DEPTH / 2), rp_hex(HOUSING));
    lights->panels[lights->panel_count++] = rp_pose_shifted(plot.pose, 0, 0, 0.04f);
}

static const rp_vec2 GRID_PANEL = {3.3f, 0.7f}; /* m, from its middle */

static void add_grid_gantry(racing_site *site, racing_lights *lights)
{
    portal gate;
    if (!find_portal(site, site->course->start + GANTRY_AHEAD, &gate))
        return;
    float over_road = racing_course_at(site->course, site->course->start + GANTRY_AHEAD).apron / 2;
    add_panel(lights, racing_plot_moved(gate.plot, over_road, GRID_PANEL.y, 0), GRID_PANEL);
    add_lintel(
        &gate, 2 * GRID_PANEL.y,
        (racing_brand){site->course->is_closed ? "RUMPUS" : "START", RACING_RED, RACING_WHITE},
        true);
}

/* Nothing may stand between the lanes, so each one's tree hangs over it. */
static void add_trees(racing_site *site, racing_lights *lights)
{
    const rp_vec2 half = {0.68f, TREE_ROWS * TREE_PITCH / 2 + 0.1f};
    portal gate;
    if (!find_portal(site, site->course->start + TREES_AHEAD, &gate))
        return;
    for (int lane = 0; lane < RACING_STRIP_LANES; lane++) {
        float x = site->track->width * ((lane + 0.5f) / RACING_STRIP_LANES - 0.5f);
        add_panel(
            lights, racing_plot_moved(gate.plot, x, half.y, 0),
            (rp_vec2){rp_min(half.x, 0.49f * site->track->width / RACING_STRIP_LANES), half.y});
    }
    add_lintel(&gate, 2 * half.y, (racing_brand){"RUMPUS DRAGWAY", RACING_NAVY, RACING_YELLOW},
               false);
}

/* Every car of a derby faces one of them. */
static void add_pen_lights(racing_site *site, racing_lights *lights)
{
    const int count = 4;
    for (int i = 0; i < count; i++) {
        racing_plot plot = racing_plot_beside(site, site->course->length * i / count, -1,
                                              RACING_PEN_CLEARING + 0.5f);
        float height = site->track->wall + PEN_PANEL_HEIGHT;
        for (int side = -1; side <= 1; side += 2)
            racing_add_beam(plot, RACING_SHAPES, rp_v3(2.6f * side, 0, -0.3f),
                            rp_v3(2.6f * side, height, -0.3f), 0.16f, RACING_STEEL);
        add_panel(lights, racing_plot_moved(plot, 0, height, 0), GRID_PANEL);
        racing_add_board(racing_plot_moved(plot, 0, height + GRID_PANEL.y, 0),
                         (rp_vec2){2 * GRID_PANEL.x, 1.5f},
                         (racing_brand){"DERBY", RACING_YELLOW, RACING_RUBBER});
    }
}

racing_lights racing_add_start(racing_site *site)
{
    rp_mesh bulb = {0};
    racing_add_disc(&bulb, (rp_pose){0}, BULB, (rp_color){1, 1, 1});
    racing_lights lights = {
        .bulb = rp_scene_upload(
            site->scene,
            &(rp_drawable_desc){.mesh = &bulb, .finish = RP_FINISH_GLOWING, .range = 300})};
    rp_mesh_free(&bulb);
    if (site->place == RACING_SCRAPYARD)
        add_pen_lights(site, &lights);
    else if (site->place == RACING_STRIP)
        add_trees(site, &lights);
    else
        add_grid_gantry(site, &lights);
    portal gate;
    if (!site->course->is_closed && find_portal(site, site->course->finish, &gate))
        add_lintel(&gate, 0.5f, (racing_brand){"FINISH", RACING_RED, RACING_WHITE}, true);
    return lights;
}

/* What a start's lights show. */
typedef struct showing {
    int count; /* of the reds over a grid, or of a tree's ambers */
    bool is_staged, is_green, is_foul;
} showing;

static showing tree_showing(const rp_stage *stage, int lane)
{
    const racing_world *world = stage->world;
    const racing_state *state = stage->state;
    float width = world->course->track->width;
    showing signal = {0};
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        float across =
            racing_grid_spot(world->course, world->entries[seat].slot, stage->setup->seat_count)
                .across;
        if ((int)((0.5f - across / width) * RACING_STRIP_LANES) != lane)
            continue;
        signal.is_staged = true;
        signal.is_foul = state->racers[seat].status == RACING_RED_LIGHT;
    }
    if (!signal.is_staged || signal.is_foul)
        return signal;
    signal.is_green = stage->clock >= 0;
    if (stage->clock < 0 && stage->clock >= -RACING_AMBER_SECONDS)
        signal.count = 1 + (int)(AMBERS * (1 + stage->clock / RACING_AMBER_SECONDS));
    return signal;
}

/* It counts down for each car in turn, where they leave one by one. */
static showing grid_showing(const rp_stage *stage)
{
    const racing_state *state = stage->state;
    showing signal = {0};
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        float wait = state->racers[seat].timing.release - stage->clock;
        if (wait > 0 && wait < COUNT_SECONDS)
            signal.count =
                rp_max_int(signal.count, 1 + (int)(GRID_LAMPS * (1 - wait / COUNT_SECONDS)));
        signal.is_green |= wait <= 0 && wait > -GREEN_SECONDS;
    }
    signal.is_green &= signal.count <= GRID_LAMPS / 2;
    return signal;
}

static void draw_bulb(const racing_lights *lights, rp_scene *scene, rp_pose pose, float size,
                      uint32_t paint, bool is_lit)
{
    rp_scene_draw(scene, lights->bulb,
                  &(rp_instance){
                      pose, {size, size, size}, rp_color_scale(rp_hex(paint), is_lit ? 1 : UNLIT)});
}

static void draw_tree(const racing_lights *lights, rp_scene *scene, rp_pose panel, showing signal)
{
    const uint32_t paints[TREE_ROWS] = {LIT_WHITE, LIT_AMBER, LIT_AMBER,
                                        LIT_AMBER, LIT_GREEN, LIT_RED};
    const bool lit[TREE_ROWS] = {signal.is_staged, signal.count > 0, signal.count > 1,
                                 signal.count > 2, signal.is_green,  signal.is_foul};
    for (int row = 0; row < TREE_ROWS; row++)
        for (int side = -1; side <= 1; side += 2)
            draw_bulb(lights, scene,
                      rp_pose_shifted(panel, side * TREE_PITCH / 2,
                                      ((TREE_ROWS - 1) / 2.0f - row) * TREE_PITCH, 0),
                      TREE_PITCH * (row == 0 ? 0.6f : 1.1f), paints[row], lit[row]);
}

void racing_draw_start(const racing_lights *lights, const rp_stage *stage)
{
    const racing_world *world = stage->world;
    for (int panel = 0; panel < lights->panel_count; panel++) {
        if (world->course->track->shape == RACING_SHAPE_STRIP) {
            draw_tree(lights, stage->scene, lights->panels[panel], tree_showing(stage, panel));
            continue;
        }
        showing signal = grid_showing(stage);
        for (int lamp = 0; lamp < GRID_LAMPS; lamp++)
            draw_bulb(lights, stage->scene,
                      rp_pose_shifted(lights->panels[panel],
                                      (lamp - (GRID_LAMPS - 1) / 2.0f) * GRID_PITCH, 0, 0),
                      GRID_PITCH, signal.is_green ? LIT_GREEN : LIT_RED,
                      signal.is_green || lamp < signal.count);
    }
}
