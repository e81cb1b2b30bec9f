/* A rock's large form: convex blocks with rounded corners, sunk into each other. */
#include "shape.h"

static const float BURIED = 0.5f;                       /* m below the ground */
static const float FILLET = 0.12f;                      /* m, where two blocks meet */
static const float TOP_DEPTH = 4.4f, PROW_DEPTH = 8.3f; /* m from front to back */

/* Degrees by which each style's face overhangs. */
static const float LEANS[CRAG_STYLE_COUNT] = {
    [CRAG_SLAB] = -36, [CRAG_LEDGES] = -2,  [CRAG_FACE] = 0,      [CRAG_ARETE] = -5,
    [CRAG_CRACK] = 7,  [CRAG_CHIMNEY] = -2, [CRAG_OVERHANG] = 35, [CRAG_ROOF] = 4};

typedef struct quarry {
    const crag_level *level;
    crag_form *form;
    rp_random random;
    float lean; /* radians */
} quarry;

/* A block that is roughly an upright barrel. */
typedef struct mass {
    float x, z, half_width, half_depth, top;
    float chip; /* the share of its girth that is broken off round its top */
    float open; /* radians to each side of the front that are left for the caller to close */
} mass;

static float between(quarry *work, float low, float high)
{
    return rp_random_range(&work->random, low, high);
}

/* A turn of 0 faces +z, and more turns towards +x. A lean above 0 overhangs. */
static rp_vec3 facing(float turn, float lean)
{
    return rp_v3(rp_sin(turn) * rp_cos(lean), -rp_sin(lean), rp_cos(turn) * rp_cos(lean));
}

static void cut(crag_block *block, rp_vec3 through, rp_vec3 normal, float face)
{
    block->sides[block->side_count++] = (crag_side){normal, rp_dot(through, normal), face};
}

static rp_vec3 rim_of(const mass *lump, float turn, float height)
{
    float x = lump->half_width * rp_sin(turn), z = lump->half_depth * rp_cos(turn);
    float reach = sqrtf(x * x + z * z);
    return rp_v3(lump->x + reach * rp_sin(turn), height, lump->z + reach * rp_cos(turn));
}

/* Sides all round, which pass through the barrel's rim between two heights. */
static void cut_round(quarry *work, crag_block *block, const mass *lump, int count, rp_vec2 heights,
                      rp_vec2 degrees)
{
    float step = 2 * (RP_PI - lump->open) / (count - (lump->open > 0));
    for (int i = 0; i < count; i++) {
        float turn = lump->open + step * (i + between(work, -0.25f, 0.25f));
        float height = between(work, heights.x, heights.y);
        float lean = between(work, degrees.x, degrees.y) * RP_DEGREE;
        cut(block, rim_of(lump, turn, height), facing(turn, lean), 0);
    }
}

/* It is undercut below, so that only a face can be started on, and its top is chipped. */
static crag_block *add_mass(quarry *work, mass lump)
{
    crag_block *block = &work->form->blocks[work->form->block_count++];
    block->rounding = crag_geology_of(work->level)->rounding;
    float belly = rp_min(3.2f, 0.7f * lump.top), girth = rp_min(lump.half_width, lump.half_depth);
    float undercut = rp_min(girth / belly * 32, 21);
    cut_round(work, block, &lump, 7, (rp_vec2){0.7f * belly, belly},
              (rp_vec2){0.65f * undercut, undercut});
    cut_round(work, block, &lump, 6, (rp_vec2){belly, rp_mix(belly, lump.top, 0.6f)},
              (rp_vec2){-7, 2});
    float chip = lump.chip * rp_min(girth, 0.4f * lump.top);
    cut_round(work, block, &lump, 4, (rp_vec2){lump.top - 2 * chip, lump.top - 0.2f * chip},
              (rp_vec2){-55, -20});
    for (int i = 0; i < 2; i++) {
        float turn = between(work, -RP_PI, RP_PI), tilt = between(work, 2, 7);
        cut(block, rp_v3(lump.x, lump.top, lump.z), facing(turn, (tilt - 90) * RP_DEGREE), 0);
    }
    return block;
}

/* The mass behind a face that rises from z = 0. */
static mass body_of(const quarry *work)
{
    const crag_level *level = work->level;
    float run = level->height * rp_tan(work->lean);
    float front = rp_max(run, 0) + 0.8f;
    float back = rp_min(run, 0) - (level->style == CRAG_ARETE ? PROW_DEPTH : TOP_DEPTH);
    return (mass){.z = (front + back) / 2,
                  .half_width = level->width / 2,
                  .half_depth = (front - back) / 2,
                  .top = level->height,
                  .chip = 0.35f,
                  .open = 1.05f};
}

/* Two planes that meet in a blunt, slanting rib, and a worn brow. */
static void cut_face(quarry *work, crag_block *block, rp_vec3 foot, float lean, float top)
{
    float rib = between(work, -1.2f, 1.2f), twist = between(work, -0.035f, 0.035f);
    for (int side = -1; side <= 1; side += 2) {
        float turn = side * between(work, 0.03f, 0.12f);
        cut(block, rp_v3(foot.x + rib, top / 2, foot.z + top / 2 * rp_tan(lean)),
            facing(turn, lean + side * twist), 1);
    }
    float brow = top - between(work, 0.45f, 0.7f), turn = between(work, -0.15f, 0.15f);
    cut(block, rp_v3(foot.x, brow, foot.z + brow * rp_tan(lean)), facing(turn, -48 * RP_DEGREE), 1);
}

/* It rolls over at the top, and into steeper flanks, so that its edges are no short cut. */
static void add_slab(quarry *work)
{
    crag_block *block = add_mass(work, body_of(work));
    float roll = 0.6f * work->level->height;
    cut_face(work, block, rp_v3(0, 0, 0), work->lean, work->level->height);
    cut(block, rp_v3(0, roll, roll * rp_tan(work->lean)), facing(0, work->lean - 4 * RP_DEGREE), 1);
    float half_width = work->form->face_half_width = 0.3f * work->level->width;
    for (int side = -1; side <= 1; side += 2) {
        float turn = between(work, 38, 46) * RP_DEGREE;
        cut(block, rp_v3(side * half_width, 0, -0.2f), facing(side * turn, 0.48f * work->lean), 0);
    }
}

static void add_wall(quarry *work)
{
    cut_face(work, add_mass(work, body_of(work)), rp_v3(0, 0, 0), work->lean, work->level->height);
}

/* Each tier stands out from the one above. */
static void add_tiers(quarry *work)
{
    const float tier = 2.3f, tread = 0.7f; /* m high, and m deep */
    int count = rp_max_int((int)roundf(work->level->height / tier), 2);
    mass body = body_of(work);
    for (int i = 0; i < count; i++) {
        float uneven = i ? between(work, -0.12f, 0.12f) : 0, aside = between(work, -0.7f, 0.7f);
        mass lump = body;
        lump.top *= (count - i + uneven) / count;
        lump.x += i ? aside : 0;
        lump.z += i * tread;
        lump.half_width *= i ? 0.92f : 0.85f;
        lump.chip = i ? 0.1f : lump.chip;
        crag_block *block = add_mass(work, lump);
        for (int side = -1; side <= 1; side += 2)
            cut(block, rp_v3(2 * aside, 0, i * tread),
                facing(side * between(work, 0.02f, 0.14f), work->lean), 1);
    }
}

static void add_prow(quarry *work)
{
    const float flank = 68 * RP_DEGREE;
    mass body = body_of(work);
    body.open = 1.65f;
    crag_block *block = add_mass(work, body);
    block->rounding = rp_min(block->rounding, 0.2f);
    rp_vec3 edge = rp_v3(between(work, -0.05f, 0.05f), 1, rp_tan(work->lean));
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 normal = facing(side * flank, 0);
        normal.y = -rp_dot(normal, edge);
        cut(block, rp_v3(0, 0, 0), rp_unit(normal), 1);
    }
    cut(block, rp_scale(edge, body.top - 1.1f), facing(0, -52 * RP_DEGREE), 1);
    work->form->face_half_width = 0.4f;
}

/* Two towers, and a block that closes the back of the cleft between them. Even there it is too
 * wide for anything but bridging. It flares, so that it fits legs of any length. */
static void add_towers(quarry *work)
{
    const float half_gap = 0.645f, flare = 0.34f, cleft = 1.1f; /* m; radians; m deep */
    mass body = body_of(work);
    for (int side = -1; side <= 1; side += 2) {
        mass tower = body;
        tower.open = 0;
        tower.half_width = body.half_width * between(work, 0.7f, 0.85f);
        tower.x = side * (body.half_width - tower.half_width + 0.3f);
        tower.top -= side > 0 ? 0.3f : 0;
        crag_block *block = add_mass(work, tower);
        cut(block, rp_v3(side * half_gap, 0, -cleft / 2), facing(-side * (RP_PI / 2 - flare), 0),
            1);
        cut(block, rp_v3(side * half_gap, 0, 0.2f), facing(side * 0.2f, work->lean + 0.06f), 0);
    }
    body.half_width *= 0.6f;
    body.z -= 0.6f;
    body.top -= 0.45f;
    cut(add_mass(work, body), rp_v3(0, 0, -cleft), facing(0, work->lean), 1);
}

/* A cap that juts out over the wall. */
static void add_roof(quarry *work)
{
    const float jut = 2.0f, rise = 14 * RP_DEGREE, headwall = 1.75f; /* m; radians; m */
    mass body = body_of(work), cap = body;
    body.top -= 0.6f;
    cut_face(work, add_mass(work, body), rp_v3(0, 0, 0), work->lean, body.top);
    cap.z += jut / 2 + 0.2f;
    cap.half_depth += jut / 2 - 0.3f;
    cap.half_width += 0.45f;
    cap.chip = 0.25f;
    work->form->face_half_width = 0.55f * body.half_width;
    crag_block *block = add_mass(work, cap);
    float lip = rp_max(cap.top - headwall, 0.7f * cap.top);
    float front = jut + lip * rp_tan(work->lean), roll = between(work, -0.1f, 0.1f);
    cut_face(work, block, rp_v3(0, 0, front + lip * 0.14f), -8 * RP_DEGREE, cap.top);
    cut(block, rp_v3(0, lip, front),
        facing(roll, RP_PI / 2 - rise + work->level->lean * RP_DEGREE / 2), 1);
}

/* Lower masses that lean on the sides and the back. They stand out so little that the grooves
 * beside them are too open to bridge. */
static void add_shoulders(quarry *work)
{
    static const struct shoulder {
        float side, height; /* shares of the body's half width, and of its height */
        float forward;      /* m from its back */
    } SHOULDERS[] = {{0.85f, 0.78f, 2.3f}, {-1, 0.55f, 2.4f}, {1.2f, 0.36f, 2}, {-0.2f, 0.7f, 1}};
    /* A low one would be a step up the back, which on a slab is much the shorter way. */
    float lowest = work->level->style == CRAG_SLAB ? 3.7f : 2.7f;
    mass body = body_of(work);
    float half_width = body.half_width * (work->level->style == CRAG_ARETE ? 0.68f : 1);
    float back = body.z - body.half_depth, way = between(work, 0, 1) < 0.5f ? -1 : 1;
    for (const struct shoulder *each = SHOULDERS; each < SHOULDERS + RP_COUNT(SHOULDERS); each++) {
        float girth = between(work, 1.9f, 2.4f), taller = between(work, -0.08f, 0.1f);
        float proud = between(work, 0.8f, 1.3f);
        float top = body.top * (each->height + taller);
        if (top > lowest)
            add_mass(work, (mass){way * each->side * (half_width + proud - girth),
                                  back + each->forward, girth, 1.75f, top, 0.3f, 0});
    }
}

/* What is left of the bed above: so low that the top of the face still counts as the summit. */
static void add_crown(quarry *work)
{
    mass body = body_of(work);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * between(work, 0.25f, 0.45f) * body.half_width;
        float forward = between(work, 1.5f, 2), rise = between(work, 0.1f, 0.4f);
        float half_width = between(work, 0.25f, 0.45f) * body.half_width;
        crag_block *block = add_mass(work, (mass){x, body.z - body.half_depth + forward, half_width,
                                                  1.2f, body.top + rise, 0.2f, 0});
        cut(block, rp_v3(0, body.top - 2.2f, 0), rp_v3(0, -1, 0), 0);
    }
}

void crag_form_make(const crag_level *level, crag_form *form)
{
    static void (*const ADD[CRAG_STYLE_COUNT])(quarry *) = {
        [CRAG_SLAB] = add_slab,     [CRAG_LEDGES] = add_tiers, [CRAG_FACE] = add_wall,
        [CRAG_ARETE] = add_prow,    [CRAG_CRACK] = add_wall,   [CRAG_CHIMNEY] = add_towers,
        [CRAG_OVERHANG] = add_wall, [CRAG_ROOF] = add_roof};
    quarry work = {level, form, rp_random_seeded(level->seed, CRAG_FORM_STREAM),
                   (LEANS[level->style] + level->lean) * RP_DEGREE};
    form->block_count = 0;
    form->face_half_width = 0.4f * level->width;
    ADD[level->style](&work);
    add_shoulders(&work);
    add_crown(&work);
    mass body = body_of(&work);
    const float spare = 7; /* m: more than any tier, cap or shoulder stands out */
    form->bounds =
        (rp_bounds){{-body.half_width - spare, -BURIED - 0.3f, body.z - body.half_depth - spare},
                    {body.half_width + spare, body.top + 2, body.z + body.half_depth + spare}};
}

typedef struct reading {
    float distance, face;
    rp_vec3 slope;
} reading;

/* The greater of two distances if `sign` is 1, or the lesser if -1, rounded over `width`. */
static reading blend(reading a, reading b, float width, float sign)
{
    float share = rp_clamp(0.5f + sign * 0.5f * (b.distance - a.distance) / width, 0, 1);
    return (reading){rp_mix(a.distance, b.distance, share) + sign * width * share * (1 - share),
                     rp_mix(a.face, b.face, share), rp_lerp(a.slope, b.slope, share)};
}

/* Gives up, with a distance that is too small, once it is sure to be `beyond`. */
static reading block_at(const crag_block *block, rp_vec3 point, float beyond)
{
    reading most = {-BURIED - point.y, 0, {0, -1, 0}};
    float distances[CRAG_MAX_SIDES], furthest = most.distance;
    for (int i = 0; i < block->side_count; i++) {
        distances[i] = rp_dot(block->sides[i].normal, point) - block->sides[i].offset;
        furthest = rp_max(furthest, distances[i]);
        if (furthest >= beyond)
            return (reading){.distance = furthest};
    }
    for (int i = block->side_count; i-- > 0;) {
        const crag_side *side = &block->sides[i];
        if (distances[i] > rp_max(most.distance, furthest - block->rounding) - block->rounding)
            most =
                blend(most, (reading){distances[i], side->face, side->normal}, block->rounding, 1);
    }
    return most;
}

float crag_form_at(const crag_form *form, rp_vec3 point, crag_site *near)
{
    reading least = block_at(form->blocks, point, INFINITY);
    for (int i = 1; i < form->block_count; i++) {
        reading next = block_at(&form->blocks[i], point, least.distance + FILLET);
        if (next.distance < least.distance + FILLET)
            least = blend(least, next, FILLET, -1);
    }
    float steepness = rp_max(rp_dot(least.slope, least.slope), 0.3f);
    *near =
        (crag_site){rp_add_scaled(point, least.slope, -least.distance / steepness),
                    rp_unit(least.slope), fabsf(point.x) < form->face_half_width ? least.face : 0};
    return least.distance;
}
