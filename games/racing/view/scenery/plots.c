#include "plots.h"

/* The grid of claims repeats, so a long course loses a few plots to others that are far away. */
static const float CLAIM_CELL = 2;         /* m */
static const float SURVEY_STEP = 4;        /* m between the points of a plot that are measured */
static const float LEAST_MARGIN = 1.6f;    /* m from a road: behind its wall */
static const float STEEPEST_PLOT = 1.5f;   /* m between the land and a plot's origin */
static const float BLIND_BEND = 1 / 60.0f; /* curvature */
static const float SIGHT_ROOM = 12;        /* m that stay open on the inside of one */

racing_plot racing_plot_at(racing_site *site, rp_vec3 point, rp_vec3 facing)
{
    return (racing_plot){site, {point, rp_quat_yaw(rp_yaw_of(rp_scale(facing, -1)))}, 0};
}

racing_plot racing_plot_beside(racing_site *site, float along, int side, float out)
{
    rp_vec3 point = racing_beside(site, along, side, out);
    rp_vec3 facing = rp_sub(racing_beside(site, along, side, out - 1), point);
    racing_plot plot = racing_plot_at(site, racing_on_land(site, point), facing);
    plot.rise = rp_max(point.y - plot.pose.position.y, 0);
    return plot;
}

racing_plot racing_plot_moved(racing_plot plot, float x, float y, float z)
{
    plot.pose = rp_pose_shifted(plot.pose, x, y, z);
    return plot;
}

racing_plot racing_plot_turned(racing_plot plot, float yaw)
{
    plot.pose.rotation = rp_quat_mul(plot.pose.rotation, rp_quat_yaw(yaw));
    return plot;
}

static int claim_index(rp_vec3 point)
{
    int column = (int)floorf(point.x / CLAIM_CELL) & (RACING_CLAIM_SIDE - 1);
    int row = (int)floorf(point.z / CLAIM_CELL) & (RACING_CLAIM_SIDE - 1);
    return row * RACING_CLAIM_SIDE + column;
}

void racing_claim_point(racing_site *site, rp_vec3 point)
{
    site->claims[claim_index(point)] = true;
}

bool racing_is_claimed(const racing_site *site, rp_vec3 point)
{
    return site->claims[claim_index(point)];
}

/* Points spread over a plot, out to its edges. */
typedef struct grid {
    racing_plot plot;
    float width, depth;
    int columns, count;
} grid;

static grid grid_over(racing_plot plot, float width, float depth, float step)
{
    int columns = 2 + (int)(width / step), rows = 2 + (int)(depth / step);
    return (grid){plot, width, depth, columns, columns * rows};
}

static rp_vec3 grid_point(const grid *points, int index)
{
    int row = index / points->columns, rows = points->count / points->columns;
    float x = (float)(index % points->columns) / (points->columns - 1) - 0.5f;
    return rp_pose_apply(points->plot.pose,
                         rp_v3(x * points->width, 0, -points->depth * row / (rows - 1)));
}

bool racing_claim(racing_plot plot, float width, float depth, float margin)
{
    racing_site *site = plot.site;
    /* Neighbours may share the cells along their sides. */
    float core = rp_max(width - 3 * CLAIM_CELL, 0);
    grid cells = grid_over(plot, core, depth, CLAIM_CELL);
    for (int i = 0; i < cells.count; i++)
        if (racing_is_claimed(site, grid_point(&cells, i)))
            return false;
    grid survey = grid_over(plot, width, depth, SURVEY_STEP);
    for (int i = 0; i < survey.count; i++) {
        rp_vec3 point = grid_point(&survey, i);
        if (racing_offshore(site, point) > -1 || racing_gap(site, point) < margin ||
            fabsf(racing_on_land(site, point).y - point.y) > STEEPEST_PLOT)
            return false;
    }
    cells = grid_over(plot, width, depth, CLAIM_CELL / 2);
    for (int i = 0; i < cells.count; i++)
        racing_claim_point(site, grid_point(&cells, i));
    return true;
}

static void try_lining(racing_site *site, const racing_lining *lining, float along)
{
    int side = lining->side;
    if (side == 0)
        side = racing_chance(site, 0.5f) ? 1 : -1;
    float out = racing_roll(site, lining->nearest, lining->farthest);
    float margin = rp_max(0.8f * lining->nearest, LEAST_MARGIN);
    if (side * racing_bend_near(site, along, 30) > BLIND_BEND)
        out = rp_max(out, SIGHT_ROOM);
    if (site->place == RACING_FOREST)
        margin = rp_max(margin, RACING_CLEAR_VERGE + LEAST_MARGIN);
    racing_plot plot = racing_plot_turned(racing_plot_beside(site, along, side, out),
                                          racing_roll(site, -lining->askew, lining->askew));
    if (racing_claim(plot, lining->width, lining->depth, margin) &&
        !racing_place_prop(plot, lining->prop))
        lining->build(plot);
}

void racing_line_road(racing_site *site, const racing_lining *linings, int count)
{
    float length = site->course->length;
    for (const racing_lining *lining = linings; lining < linings + count; lining++) {
        int tries = (int)ceilf(length * site->lavishness / lining->pitch);
        float first = racing_roll(site, 0, 1);
        for (int i = 0; i < tries; i++)
            try_lining(site, lining, length * (first + i) / tries);
    }
}
