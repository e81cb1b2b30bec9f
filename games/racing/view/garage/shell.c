/* The panels: a body with arches, and a cabin with windows. Only their right halves are worked out.
 */
#include "build.h"

static const float TOP_EDGE = 0.89f; /* up the body, where its side starts to round into its top */
static const float END_ROUNDING = 0.17f; /* m */
static const float WELL = 0.56f;         /* across the body, where a wheel's well ends */
static const float SILL = 0.1f, RAIL = 0.91f, CORNER_POST = 0.94f; /* shares of the cabin */
static const float POST_LENGTH = 0.03f, PILLAR_LENGTH = 0.04f;     /* m, at the roof */
static const float DASH_AHEAD = 0.8f, BULKHEAD_BEHIND = 0.5f;      /* m from the driver's eyes */
static const float TUB_DEPTH = 0.45f, BED_DEPTH = 0.27f;           /* m */

static const struct grain {
    int across, up, arch, overhang; /* panels */
    float length;                   /* m of one, between the arches */
} FINE = {4, 4, 8, 2, 0.27f},
  GRAINS[RACING_DETAILS] = {{2, 2, 7, 1, 1.6f}, {1, 1, 4, 1, 3}, {1, 1, 0, 1, 3}};

typedef struct loft loft;

/* A bent box with rounded edges, which lie between each axis's outermost lines. */
struct loft {
    const racing_build *build;
    rp_vec3 (*bend)(const racing_body_shape *shape, rp_vec3 shares);
    racing_lines across, up, along;
    bool has_arches;
    /* What the panel with that middle is made of; false if there is a hole. */
    bool (*stuff_at)(const loft *box, rp_vec3 middle, racing_stuff *stuff);
};

static void add_line(racing_lines *lines, float share)
{
    if (lines->count < RACING_MOST_LINES)
        lines->shares[lines->count++] = share;
}

/* Even steps from the last line. */
static void add_lines(racing_lines *lines, float to, int steps)
{
    float from = lines->shares[lines->count - 1];
    for (int i = 1; i <= steps && to > from; i++)
        add_line(lines, i == steps ? to : rp_mix(from, to, (float)i / steps));
}

static racing_lines lines_to(float edge, int steps)
{
    racing_lines lines = {.count = 1};
    add_lines(&lines, edge, steps);
    add_line(&lines, 1);
    return lines;
}

/* `core` is where the rounding starts, and `rounding` is how far it reaches along each axis. */
static racing_corner rounded(const racing_build *build,
                             rp_vec3 (*bend)(const racing_body_shape *, rp_vec3), rp_vec3 shares,
                             rp_vec3 rounding)
{
    const float STEP = 1e-3f;
    rp_vec3 out = {shares.x >= 1, shares.y >= 1, (shares.z >= 1) - (shares.z <= 0)},
            way = rp_unit(out);
    if (build->detail != RACING_DETAIL_NEAR) /* one flat cut in place of a curve */
        way = out.y > 0 ? rp_v3(0, 1, 0) : out.x > 0 ? rp_v3(1, 0, 0) : out;
    rp_vec3 p = {shares.x + (way.x - out.x) * rounding.x, shares.y + (way.y - out.y) * rounding.y,
                 shares.z + (way.z - out.z) * rounding.z};
    float inwards = p.z > 0.5f ? -STEP : STEP;
    rp_vec3 at = bend(build->shape, p);
    rp_vec3 x = rp_sub(bend(build->shape, rp_v3(p.x + STEP, p.y, p.z)), at);
    rp_vec3 y = rp_sub(bend(build->shape, rp_v3(p.x, p.y + STEP, p.z)), at);
    rp_vec3 z = rp_sub(bend(build->shape, rp_v3(p.x, p.y, p.z + inwards)), at);
    x = rp_unit(x), y = rp_unit(y), z = rp_unit(rp_scale(z, 1 / inwards));
    rp_vec3 normal = rp_scale(rp_unit(rp_cross(y, z)), way.x);
    normal = rp_add_scaled(normal, rp_unit(rp_cross(z, x)), way.y);
    normal = rp_add_scaled(normal, rp_unit(rp_cross(x, y)), way.z);
    return (racing_corner){at, rp_unit(normal)};
}

static float end_rounding(const racing_lines *along, float share)
{
    return share < 0.5f ? along->shares[1] : 1 - along->shares[along->count - 2];
}

racing_corner racing_body_place(const racing_build *build, rp_vec3 shares)
{
    return rounded(build, racing_body_at, shares,
                   rp_v3(1 - RACING_SHOULDER, 1 - TOP_EDGE, end_rounding(&build->along, shares.z)));
}

/* How far up the side its lowest edge is. */
static float arch_share(const racing_build *build, int line)
{
    float along = build->along.shares[line];
    float floor = racing_body_at(build->shape, rp_v3(1, 0, along)).y;
    float top = racing_body_at(build->shape, rp_v3(1, 1, along)).y;
    return rp_clamp((build->arch_heights[line] - floor) / (top - floor), 0, TOP_EDGE - 0.02f);
}

racing_corner racing_arch_place(const racing_build *build, int line)
{
    return racing_body_place(build, rp_v3(1, arch_share(build, line), build->along.shares[line]));
}

static rp_vec3 shares_of(const loft *box, const int node[3])
{
    return rp_v3(box->across.shares[node[0]], box->up.shares[node[1]], box->along.shares[node[2]]);
}

static racing_corner place_of(const loft *box, const int node[3])
{
    rp_vec3 shares = shares_of(box, node);
    if (!box->has_arches)
        return rounded(box->build, box->bend, shares,
                       rp_v3(1 - CORNER_POST, 1 - RAIL, end_rounding(&box->along, shares.z)));
    if (shares.y < TOP_EDGE)
        shares.y = rp_mix(arch_share(box->build, node[2]), TOP_EDGE, shares.y / TOP_EDGE);
    return racing_body_place(box->build, shares);
}

/* Covers the side of the box that lies at that line of that axis. */
static void cover_side(const loft *box, int axis, int line)
{
    const int counts[] = {box->across.count, box->up.count, box->along.count};
    int first = (axis + 1) % 3, second = (axis + 2) % 3;
    for (int i = 0; i + 1 < counts[first]; i++) {
        for (int j = 0; j + 1 < counts[second]; j++) {
            racing_corner corners[4];
            rp_vec3 middle = {0};
            for (int k = 0; k < 4; k++) {
                int node[3];
                node[axis] = line;
                node[first] = i + (k == 1 || k == 2);
                node[second] = j + (k >= 2);
                corners[k] = place_of(box, node);
                middle = rp_add_scaled(middle, shares_of(box, node), 0.25f);
            }
            racing_stuff stuff;
            if (box->stuff_at(box, middle, &stuff))
                racing_model_quad(box->build->model, corners, stuff);
        }
    }
}

static void cover(const loft *box)
{
    cover_side(box, 0, box->across.count - 1);
    cover_side(box, 1, box->up.count - 1);
    cover_side(box, 2, 0);
    cover_side(box, 2, box->along.count - 1);
}

/* The stretches of the body's top that are open: the cabin's tub, and a ute's bed. */
static rp_vec2 tub_of(const racing_body_shape *shape)
{
    float from = racing_share_at(shape, shape->eyes.z - DASH_AHEAD * shape->room);
    float to = racing_share_at(shape, shape->eyes.z + BULKHEAD_BEHIND * shape->room);
    return (rp_vec2){rp_max(from, shape->outline->cowl + RACING_SCUTTLE),
                     rp_min(to, shape->outline->deck - 0.03f)};
}

static rp_vec2 bed_of(const racing_body_shape *shape)
{
    return shape->outline->has_bed ? (rp_vec2){shape->outline->deck + 0.012f, 0.9999f}
                                   : (rp_vec2){0};
}

/* The lines that lie within a stretch, as indices. */
static void lines_within(const racing_lines *lines, rp_vec2 stretch, int *first, int *last)
{
    for (*first = 0; *first < lines->count - 1 && lines->shares[*first] < stretch.x;)
        ++*first;
    for (*last = lines->count - 1; *last > 0 && lines->shares[*last] > stretch.y;)
        --*last;
}

static bool is_open(const racing_build *build, rp_vec2 stretch, float along)
{
    int first, last;
    lines_within(&build->along, stretch, &first, &last);
    return along > build->along.shares[first] && along < build->along.shares[last];
}

static bool body_stuff(const loft *box, rp_vec3 middle, racing_stuff *stuff)
{
    const racing_build *build = box->build;
    *stuff = build->palette.paint;
    stuff->part = RACING_PART_BODY;
    const racing_outline *outline = build->shape->outline;
    bool is_bonnet = middle.z > build->along.shares[1] && middle.z < outline->cowl - 0.025f;
    bool is_boot = !outline->has_bed && outline->deck < 0.95f && middle.z > outline->deck;
    if (middle.y >= 1 && middle.x < RACING_SHOULDER && (is_bonnet || is_boot))
        stuff->part |= RACING_PART_LID;
    return middle.y < 1 || middle.x > RACING_SHOULDER ||
           !(is_open(build, tub_of(build->shape), middle.z) ||
             is_open(build, bed_of(build->shape), middle.z));
}

static bool cabin_stuff(const loft *box, rp_vec3 middle, racing_stuff *stuff)
{
    const racing_outline *outline = box->build->shape->outline;
    const racing_palette *palette = &box->build->palette;
    bool is_side = middle.x >= 1, is_level = middle.y < RAIL && middle.y > SILL;
    bool is_window = is_side ? middle.z > box->along.shares[1] && middle.z < outline->window_end
                             : middle.x < CORNER_POST;
    bool is_pillar = is_side && fabsf(middle.z - outline->pillar) < 1e-4f;
    bool is_glass = is_level && is_window && !is_pillar;
    bool is_seal = is_window && middle.y < RAIL;
    *stuff = is_glass ? palette->glass : is_seal ? palette->plastic : palette->paint;
    stuff->part = is_glass ? RACING_PART_GLASS : RACING_PART_CABIN;
    return true;
}

static void add_arch_lines(racing_build *build, int end, int steps)
{
    const float FIRST = 16 * RP_DEGREE; /* above the hub: below this an arch's edge is straight */
    const racing_body_shape *shape = build->shape;
    for (int i = 1; i < steps; i++) {
        float first = steps > 4 ? FIRST : 2.4f * FIRST;
        float angle = rp_mix(first, RP_PI - first, (i - 1.0f) / (steps - 2));
        build->arch_heights[build->along.count] =
            shape->wheel_radius + (shape->wheel_radius + RACING_ARCH_GAP) * rp_sin(angle);
        add_line(&build->along,
                 racing_share_at(shape, shape->axles[end] - shape->arches[end] * rp_cos(angle)));
    }
    if (steps > 0)
        add_line(&build->along, racing_share_at(shape, shape->axles[end] + shape->arches[end]));
}

static void cut_body(racing_build *build, const struct grain *grain)
{
    const float LEAST_GAP = 0.012f;
    const racing_body_shape *shape = build->shape;
    racing_lines *along = &build->along;
    float rear_arch = 1 - (shape->reaches[1] + 2 * shape->arches[1]) / shape->length;
    float tail = rp_min(END_ROUNDING, shape->reaches[1] / 2) * (shape->outline->has_bed ? 0.5f : 1);
    bool is_near = build->detail == RACING_DETAIL_NEAR;
    *along = (racing_lines){.count = 1};
    add_line(along, rp_min(END_ROUNDING, shape->reaches[0] / 2) / shape->length);
    add_lines(along, shape->reaches[0] / shape->length, grain->overhang);
    add_arch_lines(build, 0, grain->arch);
    const float cuts[] = {is_near || !grain->arch ? tub_of(shape).x : 0,
                          is_near ? tub_of(shape).y : 0, bed_of(shape).x, rear_arch};
    for (int i = 0; i < RP_COUNT(cuts); i++) {
        float gap = cuts[i] - along->shares[along->count - 1];
        if (cuts[i] == rear_arch || (gap > LEAST_GAP && cuts[i] < rear_arch - LEAST_GAP))
            add_lines(along, cuts[i], (int)ceilf(gap * shape->length / grain->length));
    }
    add_arch_lines(build, 1, grain->arch);
    add_lines(along, 1 - tail / shape->length, 1);
    add_line(along, 1);
    build->across = lines_to(RACING_SHOULDER, grain->across);
}

static loft cabin_of(const racing_build *build)
{
    const racing_outline *outline = build->shape->outline;
    float roof = (outline->crown - outline->brow) * build->shape->length;
    float post = rp_min(POST_LENGTH / roof, 0.08f), pillar = rp_min(PILLAR_LENGTH / roof, 0.04f);
    int steps = build->is_fine ? 3 : build->detail == RACING_DETAIL_NEAR ? 2 : 1;
    loft cabin = {build,         racing_cabin_at,  lines_to(CORNER_POST, steps),
                  .up.count = 1, .along.count = 1, .stuff_at = cabin_stuff};
    if (build->detail == RACING_DETAIL_NEAR)
        add_line(&cabin.up, SILL);
    add_lines(&cabin.up, RAIL, build->is_fine ? 2 : 1);
    add_line(&cabin.up, 1);
    add_line(&cabin.along, post);
    if (outline->pillar > 0 && build->detail != RACING_DETAIL_FAR) {
        add_lines(&cabin.along, outline->pillar - pillar, (steps + 1) / 2);
        add_line(&cabin.along, outline->pillar + pillar);
        steps = (steps + 1) / 2;
    }
    add_lines(&cabin.along, outline->window_end, steps);
    add_line(&cabin.along, 1 - post);
    add_line(&cabin.along, 1);
    return cabin;
}

/* Joins two rows of points with flat panels, each seen from its own side. */
static void join(racing_model *model, const rp_vec3 *a, const rp_vec3 *b, const rp_vec3 *facings,
                 int count, racing_stuff stuff)
{
    for (int i = 0; i + 1 < count; i++)
        racing_model_flat(model, (rp_vec3[]){a[i], a[i + 1], b[i + 1], b[i]}, 4, facings[i], stuff);
}

/* The floor runs from side to side, but for a well behind each arch. */
static void add_underside(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    const rp_vec3 down = {0, -1, 0};
    racing_model *model = build->model;
    racing_stuff dark = build->palette.shadow;
    for (int line = 1, last = 0; line < build->along.count; line++) {
        bool is_well = line > last + 1 || build->arch_heights[line] > 0;
        if (is_well) {
            rp_vec3 from = racing_arch_place(build, line - 1).at,
                    to = racing_arch_place(build, line).at;
            rp_vec3 roof[] = {from, to, {WELL * to.x, to.y, to.z}, {WELL * from.x, from.y, from.z}};
            racing_model_flat(model, roof, 4, down, dark);
        }
        if (build->arch_heights[line] > 0)
            continue;
        rp_vec3 a = racing_arch_place(build, last).at, b = racing_arch_place(build, line).at;
        if (is_well) {
            float top = 2 * shape->wheel_radius + RACING_ARCH_GAP;
            a.x *= WELL;
            b.x *= WELL;
            racing_model_flat(model, (rp_vec3[]){a, b, {b.x, top, b.z}, {a.x, top, a.z}}, 4,
                              rp_v3(1, 0, 0), dark);
        }
        model->is_mirroring = false;
        racing_model_flat(model, (rp_vec3[]){a, b, {-b.x, b.y, b.z}, {-a.x, a.y, a.z}}, 4, down,
                          dark);
        model->is_mirroring = true;
        last = line;
    }
}

/* Lines an opening in the body's top. */
static void add_hollow(const racing_build *build, rp_vec2 stretch, float depth, racing_stuff stuff)
{
    static const rp_vec3 facings[] = {{0, 1, 0}, {-1, 0, 0}};
    int first, last;
    lines_within(&build->along, stretch, &first, &last);
    rp_vec3 rows[2][3];
    for (int line = first; line <= last && last > first; line++) {
        rp_vec3 *row = rows[line % 2];
        float along = build->along.shares[line];
        row[2] = racing_body_place(build, rp_v3(RACING_SHOULDER, 1, along)).at;
        row[1] = rp_v3(row[2].x - 0.03f, row[2].y - depth, row[2].z);
        row[0] = rp_v3(0, row[1].y, row[1].z);
        if (line > first)
            join(build->model, rows[0], rows[1], facings, 3, stuff);
        if (line > first && line < last)
            continue;
        rp_vec3 wall[RACING_MOST_LINES + 2] = {row[0], row[1]};
        int count = 2;
        for (int i = build->across.count - 2; i >= 0; i--)
            wall[count++] = racing_body_place(build, rp_v3(build->across.shares[i], 1, along)).at;
        racing_model_flat(build->model, wall, count, rp_v3(0, 0, line == first ? 1 : -1), stuff);
    }
}

/* The inside of the roof and the pillars. */
static void line_cabin(const racing_build *build)
{
    racing_model *model = build->model;
    for (int i = 0; i < model->face_count && model->faces[i].part & RACING_PANELS; i++) {
        racing_face face = model->faces[i];
        if (face.part != RACING_PART_CABIN)
            continue;
        racing_corner corners[4];
        for (int k = 0; k < 4; k++) {
            rp_vertex outside = model->points[face.corners[k % 3]].vertex;
            corners[k] = (racing_corner){outside.position, rp_scale(outside.normal, -1)};
        }
        model->is_mirroring = false;
        racing_model_quad(model, corners, build->palette.cloth);
    }
    model->is_mirroring = true;
}

/* Covers the body's top where it is under glass, from an end of the cabin to the tub. */
static void add_shelf(const racing_build *build, const loft *cabin, int end)
{
    int lines[2];
    lines_within(&build->along, tub_of(build->shape), &lines[0], &lines[1]);

    for (int i = 0; i + 1 < cabin->across.count; i++) {
        rp_vec3 corners[4];
        for (int k = 0; k < 4; k++) {
            float across = cabin->across.shares[i + (k == 1 || k == 2)];
            float back = across < 1 ? end : fabsf(end - cabin->along.shares[1]);
            corners[k] = racing_cabin_at(build->shape, rp_v3(across, SILL, back));
            if (k >= 2) /* down to the tub's edge, so that no paint shows below it */
                corners[k] =
                    rp_raised(racing_body_at(build->shape, rp_v3(across * RACING_SHOULDER, 1,
                                                                 build->along.shares[lines[end]])),
                              0.008f);
        }
        racing_model_flat(build->model, corners, 4, rp_v3(0, 1, 0), build->palette.lining);
    }
}

void racing_build_shell(racing_build *build)
{
    const struct grain *grain = build->is_fine ? &FINE : &GRAINS[build->detail];
    cut_body(build, grain);
    loft body = {build,        racing_body_at, build->across, lines_to(TOP_EDGE, grain->up),
                 build->along, true,           body_stuff};
    loft cabin = cabin_of(build);
    build->model->is_mirroring = true;
    cover(&body);
    cover(&cabin);
    add_underside(build);
    add_hollow(build, bed_of(build->shape), BED_DEPTH, build->palette.lining);
    if (build->detail != RACING_DETAIL_NEAR)
        return;
    add_hollow(build, tub_of(build->shape), TUB_DEPTH, build->palette.lining);
    line_cabin(build);
    add_shelf(build, &cabin, 0);
    add_shelf(build, &cabin, 1);
}
