/* Adverts, and the boards that warn of bends. */
#include "plots.h"

static const float SIGNED_BEND = 1 / 70.0f;                                  /* curvature */
static const float CHEVRON_PITCH = 10, CHEVRON_SIZE = 1.3f, SIGN_OUT = 2.4f; /* m */
static const float BRAKING_ROOM = 170, BRAKING_STEP = 50;                    /* m */

static const racing_brand BRANDS[] = {
    {"RUMPUS", RACING_RED, RACING_WHITE},  {"GRIPLOK", RACING_YELLOW, RACING_NAVY},
    {"OKTANO", RACING_BLUE, RACING_WHITE}, {"FIZZLE", RACING_TEAL, RACING_WHITE},
    {"TORQA", RACING_NAVY, RACING_YELLOW}, {"ZUMBO", 0xe8762c, RACING_WHITE},
    {"ELK OIL", RACING_WHITE, RACING_RED},
};

racing_brand racing_brand_of(int number)
{
    return BRANDS[number % RP_COUNT(BRANDS)];
}

racing_brand racing_pick_brand(racing_site *site)
{
    return RACING_PICK(site, BRANDS);
}

void racing_add_board(racing_plot plot, rp_vec2 size, racing_brand brand)
{
    const float lip = 0.001f; /* m: a block that starts at 0 would be sunk */
    racing_add_box(plot, RACING_SHAPES, rp_v3(-size.x / 2, lip, -0.2f),
                   rp_v3(size.x / 2, size.y, 0), brand.paint);
    racing_add_words(plot, rp_v3(0, size.y / 2, 0), (rp_vec2){0.88f * size.x, 0.62f * size.y},
                     brand.name, brand.ink);
}

void racing_add_hoarding(racing_plot plot)
{
    const rp_vec2 size = {12, 3.6f};
    float foot = plot.rise + plot.site->track->wall + 2;
    racing_brand brand = racing_pick_brand(plot.site);
    for (int leg = -1; leg <= 1; leg++)
        racing_add_beam(plot, RACING_SHAPES, rp_v3(4.5f * leg, -1, -0.5f),
                        rp_v3(4.5f * leg, foot + size.y - 0.3f, -0.5f), 0.2f, RACING_STEEL);
    racing_add_board(racing_plot_moved(plot, 0, foot, 0), size, brand);
    racing_add_box(plot, RACING_DETAIL, rp_v3(-size.x / 2, foot - 0.25f, -0.2f),
                   rp_v3(size.x / 2, foot, 0.1f), brand.ink);
}

/* On a post, and turned to meet the cars. The plot's origin becomes the middle of the board. */
static bool raise_sign(racing_site *site, float along, int side, uint32_t paint, racing_plot *plot)
{
    const float half = CHEVRON_SIZE / 2, seen_from = 28; /* m */
    racing_sample sample = racing_course_at(site->course, along);
    rp_vec3 point = racing_beside(site, along, side, SIGN_OUT);
    if (sample.is_bridge || racing_gap(site, point) < SIGN_OUT - 0.5f)
        return false;
    float ground = racing_on_land(site, point).y;
    point.y = rp_max(point.y, ground) + half + (sample.has_walls ? site->track->wall + 0.2f : 0.7f);
    racing_add_screen(
        site, (racing_screen){rp_raised(point, -CHEVRON_SIZE), CHEVRON_SIZE, 2 * CHEVRON_SIZE});
    *plot = racing_plot_at(site, point,
                           rp_sub(racing_course_at(site->course, along - seen_from).point, point));
    racing_add_beam(*plot, RACING_DETAIL, rp_v3(0, ground - point.y - 0.2f, -0.13f),
                    rp_v3(0, 0, -0.13f), 0.07f, RACING_STEEL);
    racing_add_box(*plot, RACING_DETAIL, rp_v3(-half, -half, -0.06f), rp_v3(half, half, 0), paint);
    return true;
}

/* It points into the bend, which is away from its own side. */
static void add_chevron(racing_site *site, float along, int side)
{
    bool is_lit = site->place == RACING_DOCKS;
    racing_plot plot;
    if (!raise_sign(site, along, side, is_lit ? RACING_RUBBER : RACING_RED, &plot))
        return;
    const float unit = 0.2f * CHEVRON_SIZE * side, lift = 0.03f; /* m */
    rp_mesh *mesh = racing_mesh_of(plot, is_lit ? RACING_LAMPS : RACING_DETAIL);
    for (int arm = -1; arm <= 1; arm += 2) {
        rp_vec3 tip = rp_pose_apply(plot.pose, rp_v3(1.6f * unit, 0, lift));
        rp_vec3 notch = rp_pose_apply(plot.pose, rp_v3(0.1f * unit, 0, lift));
        rp_vec3 sweep = rp_rotate(plot.pose.rotation, rp_v3(-1.7f * unit, 2 * arm * unit, 0));
        rp_vec3 first = arm > 0 ? notch : tip, second = arm > 0 ? tip : notch;
        racing_add_quad(mesh, first, second, rp_add(second, sweep), rp_add(first, sweep),
                        rp_hex(is_lit ? RACING_YELLOW : RACING_WHITE));
    }
}

static void add_braking_boards(racing_site *site, float bend_start, int side)
{
    static const char *const distances[] = {"50", "100", "150"};
    for (int i = 0; i < RP_COUNT(distances); i++) {
        racing_plot plot;
        if (raise_sign(site, bend_start - (i + 1) * BRAKING_STEP, side, RACING_WHITE, &plot))
            racing_add_words(plot, rp_v3(0, 0, 0), (rp_vec2){0.92f * CHEVRON_SIZE, CHEVRON_SIZE},
                             distances[i], RACING_RUBBER);
    }
}

void racing_add_warnings(racing_site *site)
{
    const racing_course *course = site->course;
    float last = 0;
    for (int i = 0; i < course->count; i++) {
        float along = i * course->spacing, curvature = course->samples[i].curvature;
        if (fabsf(curvature) < SIGNED_BEND || along - last < CHEVRON_PITCH)
            continue;
        if (along - last > BRAKING_ROOM)
            add_braking_boards(site, along, racing_outer_side(curvature));
        add_chevron(site, along, racing_outer_side(curvature));
        last = along;
    }
}
