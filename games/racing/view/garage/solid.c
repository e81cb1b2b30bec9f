/* The coarse solid. Each crush is a blunt punch that holds its skin in. Every node is drawn towards
 * its neighbours, which spreads a dent, and towards where it was made, as by a chassis. */
#include "crumple.h"

enum { SWEEPS = 14 };
static const int COUNTS[3] = {RACING_NODES_ACROSS, RACING_NODES_UP, RACING_NODES_ALONG};
static const int STRIDES[3] = {1, RACING_NODES_ACROSS, RACING_NODES_ACROSS *RACING_NODES_UP};

static const float SHOWN_DEPTH = 2.1f; /* times a crush's, while it is shallow */
static const rp_vec3 DEEPEST = {0.2f, 0.2f,
                                0.13f}; /* shares of the car's width, height and length */
static const float PUNCH_RADIUS = 0.5f, PUNCH_GROWTH = 1.7f; /* m; and m for each of depth */
static const float CHASSIS = 0.1f, SAFETY_CELL = 0.9f; /* their pull, against a neighbour's 1 */
static const float BULGE = 0.55f; /* outwards, for each metre that a skin's cell is shortened */
static const float LEAST_LENGTH = 0.5f; /* of a cell's side, beyond which it gives no more */
static const float MOST_SHEAR = 0.55f;
static const float SHOCK_FROM = 0.09f, SHOCK_FULL = 0.15f; /* m of crush */

static float *along_axis(rp_vec3 *v, int axis)
{
    return axis == 0 ? &v->x : axis == 1 ? &v->y : &v->z;
}

static int index_on(int node, int axis)
{
    return node / STRIDES[axis] % COUNTS[axis];
}

static rp_vec3 place_of(const racing_solid *solid, int node)
{
    return rp_add(solid->corner,
                  rp_v3(solid->cell.x * index_on(node, 0), solid->cell.y * index_on(node, 1),
                        solid->cell.z * index_on(node, 2)));
}

/* -1 or 1 if the node is on the skin at that end of the axis, and otherwise 0. */
static int skin_side(int node, int axis)
{
    int index = index_on(node, axis);
    return (index == COUNTS[axis] - 1) - (index == 0);
}

static racing_punch dent_of(const racing_body_shape *shape, racing_zone zone,
                            const racing_crush *crush)
{
    rp_vec3 way = crush->way, at = crush->at;
    float deepest =
        rp_length(rp_v3(way.x * DEEPEST.x * 2 * shape->half_width,
                        way.y * DEEPEST.y * shape->height, way.z * DEEPEST.z * shape->length));
    float depth = deepest * (1 - rp_exp(-SHOWN_DEPTH * crush->depth / deepest));
    at.y += shape->ride_height;
    if (zone ==
        RACING_ZONE_ROOF) /* wherever the rules' box was struck, it is the cabin that gives */
        at = rp_v3(0.6f * at.x, shape->height,
                   rp_clamp(at.z, racing_z_at(shape, shape->outline->brow),
                            racing_z_at(shape, shape->outline->crown)));
    return (racing_punch){at, way, depth, PUNCH_RADIUS + PUNCH_GROWTH * depth};
}

/* A node that a punch bears on. */
typedef struct contact {
    int node;
    rp_vec3 way;
    float depth;
} contact;

enum { MOST_CONTACTS = 2 * RACING_NODES };

static int find_contacts(const racing_solid *solid, contact contacts[MOST_CONTACTS])
{
    int count = 0;
    for (int node = 0; node < RACING_NODES; node++) {
        rp_vec3 outwards = rp_v3(skin_side(node, 0), skin_side(node, 1) > 0, skin_side(node, 2));
        for (int i = 0; i < solid->dent_count && count < MOST_CONTACTS; i++) {
            const racing_punch *dent = &solid->dents[i];
            rp_vec3 offset = rp_sub(place_of(solid, node), dent->at);
            offset.y *= 0.7f;
            float share = rp_dot(offset, offset) / (dent->radius * dent->radius);
            if (share < 1 && rp_dot(outwards, dent->way) < -0.3f)
                contacts[count++] = (contact){node, dent->way, dent->depth * (1 - share)};
        }
    }
    return count;
}

static void spread(racing_solid *solid, const float *pulls)
{
    rp_vec3 *moves = solid->moves;
    for (int node = 0; node < RACING_NODES; node++) {
        rp_vec3 sum = {0};
        float weight = pulls[node];
        for (int axis = 0; axis < 3; axis++) {
            int side = skin_side(node, axis);
            if (side >= 0)
                sum = rp_add(sum, moves[node - STRIDES[axis]]);
            if (side <= 0)
                sum = rp_add(sum, moves[node + STRIDES[axis]]);
            weight += side ? 1 : 2;
        }
        moves[node] = rp_scale(sum, 1 / weight);
    }
}

/* Metal that is packed tight, or sheared far, shoves what is next to it. */
static void harden(racing_solid *solid)
{
    for (int axis = 0; axis < 3; axis++) {
        float length = *along_axis(&solid->cell, axis);
        for (int node = 0; node < RACING_NODES; node++) {
            if (skin_side(node, axis) > 0)
                continue;
            rp_vec3 *near = &solid->moves[node], *far = &solid->moves[node + STRIDES[axis]];
            rp_vec3 strain = rp_sub(*far, *near), allowed = strain;
            float *along = along_axis(&allowed, axis), stretch = *along;
            *along = 0;
            allowed =
                rp_scale(allowed, rp_min(MOST_SHEAR * length / (rp_length(allowed) + 1e-9f), 1));
            *along = rp_max(stretch, (LEAST_LENGTH - 1) * length);
            *near = rp_add_scaled(*near, rp_sub(strain, allowed), 0.5f);
            *far = rp_add_scaled(*far, rp_sub(strain, allowed), -0.5f);
        }
    }
}

/* A side that is shortened has to go somewhere: it bows out, and more so at every other node. */
static void buckle(racing_solid *solid)
{
    rp_vec3 *moves = solid->moves;
    for (int node = 0; node < RACING_NODES; node++) {
        if (!skin_side(node, 0) || skin_side(node, 2))
            continue;
        float lost = rp_max(moves[node - STRIDES[2]].z - moves[node + STRIDES[2]].z, 0);
        moves[node].x += skin_side(node, 0) * BULGE * lost * (index_on(node, 2) % 2 ? 1 : 0.3f);
    }
}

static void feel_shock(racing_solid *solid, const racing_body_shape *shape,
                       const racing_crush crushes[RACING_ZONES])
{
    const float TIE = 1e-3f; /* a square hit must not be settled by rounding */
    float rightwards = TIE;
    for (const racing_crush *crush = crushes; crush < crushes + RACING_ZONES; crush++) {
        float shock = rp_smoothstep(SHOCK_FROM, SHOCK_FULL, crush->depth);
        solid->shock = rp_max(solid->shock, shock);
        if (crush->at.z < shape->axles[0])
            solid->nose_shock = rp_max(solid->nose_shock, shock);
        rightwards += crush->at.x * crush->depth * shock;
    }
    solid->struck_side = rightwards < 0 ? -1 : 1;
}

void racing_solid_relax(racing_solid *solid, const racing_body_shape *shape,
                        const racing_crush crushes[RACING_ZONES])
{
    float floor = shape->outline->clearance;
    *solid = (racing_solid){.corner = {-shape->half_width, floor, -shape->length / 2},
                            .cell = {2 * shape->half_width / (COUNTS[0] - 1),
                                     (shape->height - floor) / (COUNTS[1] - 1),
                                     shape->length / (COUNTS[2] - 1)}};
    for (racing_zone zone = 0; zone < RACING_ZONES; zone++)
        if (crushes[zone].depth > 0 && rp_length(crushes[zone].way) > 0.5f)
            solid->dents[solid->dent_count++] = dent_of(shape, zone, &crushes[zone]);
    if (solid->dent_count == 0)
        return;
    feel_shock(solid, shape, crushes);

    float pulls[RACING_NODES];
    for (int node = 0; node < RACING_NODES; node++) {
        rp_vec3 from_seats =
            rp_flat(rp_sub(place_of(solid, node), rp_v3(0, 0, shape->eyes.z - 0.3f)));
        pulls[node] =
            rp_mix(SAFETY_CELL, CHASSIS, rp_smoothstep(0.5f, 1.2f, rp_length(from_seats)));
    }
    contact contacts[MOST_CONTACTS];
    int count = find_contacts(solid, contacts);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        spread(solid, pulls);
        for (const contact *on = contacts; on < contacts + count; on++) {
            rp_vec3 *move = &solid->moves[on->node];
            *move = rp_add_scaled(*move, on->way, rp_max(on->depth - rp_dot(*move, on->way), 0));
        }
        harden(solid);
    }
    buckle(solid);
    harden(solid);
}

rp_vec3 racing_solid_move(const racing_solid *solid, rp_vec3 place)
{
    rp_vec3 offset = rp_sub(place, solid->corner), cell = solid->cell, move = {0};
    float shares[3];
    int first = 0;
    for (int axis = 0; axis < 3; axis++) {
        float cells =
            rp_clamp(*along_axis(&offset, axis) / *along_axis(&cell, axis), 0, COUNTS[axis] - 1);
        int index = rp_min_int((int)cells, COUNTS[axis] - 2);
        shares[axis] = cells - index;
        first += index * STRIDES[axis];
    }
    for (int corner = 0; corner < 8; corner++) {
        int node = first;
        float weight = 1;
        for (int axis = 0; axis < 3; axis++) {
            bool is_far = corner >> axis & 1;
            node += is_far * STRIDES[axis];
            weight *= is_far ? shares[axis] : 1 - shares[axis];
        }
        move = rp_add_scaled(move, solid->moves[node], weight);
    }
    return move;
}
