/* Skins a car to its solid, and adds what is finer than the cells: folds, creases, wrinkles and
 * scuffs. */
#include "crumple.h"

#include <rumpus/random.h>
#include <stdlib.h>
#include <string.h>

static const float FOLD_FROM = 0.06f, FOLD_FULL = 0.22f; /* m that a lid's end is pushed in */
static const float FOLD = 0.13f;                         /* m high, at most */
static const float CREASE_WIDTH = 0.24f, CREASE_DEPTH = 0.3f,
                   DEEPEST_CREASE = 0.08f;                   /* m; of the dent's; m */
static const float WRINKLE = 0.055f, WRINKLE_LENGTH = 0.24f; /* m */
static const float FULL_HURT = 0.16f;                        /* m of dent */
static const float LEAST_FACING =
    0.05f; /* cosine, between a panel and the way that it once faced */
static const float CRACKING_DEPTH = 0.14f;                   /* m of crush */
static const float LEAST_HURT = 0.08f, SCUFF_LENGTH = 0.17f; /* of that; m */
static const float FOLD_CONTRAST = 0.6f; /* a face is lit as if it had turned this much further */
/* Metres that a full shock moves the roof aside and up, a tail's corner up, and a wing out and up.
 */
static const float RACK = 0.15f, ROOF_PEAK = 0.15f, TAIL_LIFT = 0.13f;
static const rp_vec2 WING_BULGE = {0.27f, 0.12f};
static const float SHAKEN_HURT = 0.55f;  /* what it does to the paint, in patches all over */
static const float SHAKEN_LENGTH = 0.7f; /* m, of those */
static const uint32_t PRIMER = 0x8b8c90;

/* How much of the solid's moves and of the fine ones is tried, until no panel is inside out. */
static const rp_vec2 TRIES[] = {{1, 1},    {1, 0.5f}, {1, 0},     {0.85f, 0},
                                {0.7f, 0}, {0.5f, 0}, {0.25f, 0}, {0, 0}};

typedef struct harm {
    rp_vec3 broad, fine; /* moves */
    float hurt;          /* 0 to 1 */
    bool is_scuffed;
} harm;

/* A bonnet or a boot whose end is pushed in folds up in a ridge. */
static float fold_height(const racing_solid *solid, const racing_body_shape *shape, rp_vec3 place)
{
    const racing_outline *outline = shape->outline;
    bool is_bonnet = place.z < 0;
    float edge = is_bonnet ? 0 : 1, hinge = is_bonnet ? outline->cowl - 0.01f : outline->deck;
    float along = (racing_share_at(shape, place.z) - edge) / (hinge - edge);
    if (along <= 0 || along >= 1 || (!is_bonnet && (outline->has_bed || outline->deck > 0.88f)))
        return 0;
    float across = place.x / shape->half_width,
          top = racing_body_at(shape, rp_v3(0.8f, 1, rp_mix(edge, hinge, along))).y;
    float pushed =
        fabsf(racing_solid_move(solid, rp_v3(place.x, 0.5f, racing_z_at(shape, edge))).z);
    float ridge = 0.52f + 0.1f * across;
    return FOLD * rp_min(shape->height / 1.35f, 1) * rp_smoothstep(FOLD_FROM, FOLD_FULL, pushed) *
           rp_min(along / ridge, (1 - along) / (1 - ridge)) *
           rp_clamp((1.05f - fabsf(across)) * 2.6f, 0, 1) *
           rp_clamp(1 - (top - place.y) / 0.2f, 0, 1);
}

static float tent(float from_peak, float half_width)
{
    return rp_max(1 - fabsf(from_peak) / half_width, 0);
}

/* A shock racks the cabin, buckles the roof, twists the chassis and bursts the front wings. Nothing
 * goes down, where the tyres are. */
static rp_vec3 wrench(const racing_solid *solid, const racing_body_shape *shape, rp_vec3 place)
{
    const racing_outline *outline = shape->outline;
    float side = solid->struck_side, across = side * place.x / shape->half_width;
    float along = racing_share_at(shape, place.z), up = place.y / shape->height;
    float cabin = rp_clamp((up - 0.68f) / 0.32f, 0, 1), size = rp_min(shape->height / 1.35f, 1);
    float roof = cabin * tent(across + 0.25f, 0.6f) *
                 tent(along - (outline->brow + outline->crown) / 2, outline->crown - outline->brow);
    float tail = rp_smoothstep(0.45f, 1, along) * (0.5f - 0.5f * across);
    /* A wing goes out whole, from its top to its foot, or the slivers round its arch turn over. */
    float wing = tent(place.z - shape->axles[0], 2.5f * shape->arches[0]) *
                 rp_smoothstep(0.25f, 0.85f, fabsf(across)) * (across > 0 ? 1 : 0.6f);
    rp_vec3 move = rp_scale(rp_v3(side * RACK * cabin, ROOF_PEAK * roof + TAIL_LIFT * tail, 0),
                            size * solid->shock);
    return rp_add_scaled(move, rp_v3(copysignf(WING_BULGE.x, place.x), WING_BULGE.y, 0),
                         size * wing * solid->nose_shock);
}

rp_vec3 racing_crumple_move(const racing_solid *solid, const racing_body_shape *shape,
                            rp_vec3 place)
{
    rp_vec3 move = racing_solid_move(solid, place);
    move.y += fold_height(solid, shape, place);
    return solid->shock > 0 ? rp_add(move, wrench(solid, shape, place)) : move;
}

/* From -1 to 1. */
static float grain(uint32_t seed, rp_vec3 place, float length)
{
    return rp_noise(seed, (place.x + 0.6f * place.y) / length, (place.z - 0.7f * place.y) / length);
}

static harm harm_at(const racing_solid *solid, const racing_body_shape *shape, rp_vec3 place)
{
    harm own = {.broad = racing_crumple_move(solid, shape, place)};
    float deepest = 0;
    for (const racing_punch *dent = solid->dents; dent < solid->dents + solid->dent_count; dent++) {
        rp_vec3 offset = rp_sub(place, dent->at);
        float within = 1 - rp_length(offset) / (1.25f * dent->radius);
        if (within <= 0)
            continue;
        own.hurt = rp_max(own.hurt, rp_min(2 * within, 1) * rp_min(dent->depth / FULL_HURT, 1));
        /* The crease is a slanting groove through the place that was struck. */
        rp_vec3 aside = rp_unit(rp_v3(dent->way.z + dent->way.y, 0.5f, -dent->way.x));
        float groove = rp_max(1 - fabsf(rp_dot(offset, aside)) / CREASE_WIDTH, 0) *
                       rp_min(2 * within, 1) * rp_min(CREASE_DEPTH * dent->depth, DEEPEST_CREASE);
        if (groove > deepest)
            own.fine = rp_scale(dent->way, groove);
        deepest = rp_max(deepest, groove);
    }
    bool is_skin = fabsf(place.x) > 0.8f * shape->half_width || place.y > shape->eyes.y + 0.13f ||
                   place.z > shape->axles[1];
    if (is_skin)
        own.hurt = rp_max(own.hurt, SHAKEN_HURT * solid->shock *
                                        rp_smoothstep(-0.4f, 0.2f, grain(5, place, SHAKEN_LENGTH)));
    if (own.hurt > 0) {
        rp_vec3 now = rp_add(place, own.broad);
        rp_vec3 wrinkle = {grain(1, now, WRINKLE_LENGTH), grain(2, now, WRINKLE_LENGTH),
                           0.6f * grain(3, now, WRINKLE_LENGTH)};
        own.fine = rp_add_scaled(own.fine, wrinkle, WRINKLE * own.hurt);
    }
    own.hurt = rp_max(own.hurt, rp_min(own.broad.y / FULL_HURT, 1));
    return own;
}

static void move_points(racing_model *wreck, const racing_model *whole, const harm *harms,
                        rp_vec2 shares)
{
    for (int i = 0; i < whole->point_count; i++)
        wreck->points[i].vertex.position =
            rp_add_scaled(rp_add_scaled(whole->points[i].vertex.position, harms[i].broad, shares.x),
                          harms[i].fine, shares.y);
}

static bool has_panel_inside_out(const racing_model *wreck, const racing_model *whole)
{
    for (int i = 0; i < whole->face_count && whole->faces[i].part & RACING_PANELS; i++) {
        rp_vec3 before = racing_face_normal(whole, whole->faces[i]);
        if (rp_dot(rp_unit(before), rp_unit(racing_face_normal(wreck, whole->faces[i]))) <
            LEAST_FACING)
            return true;
    }
    return false;
}

/* Paint comes off whole faces, down to the primer, and a face that has turned far lies in a fold's
 * shade. */
static void scuff(racing_vertex *point, float hurt, float patch, float turn)
{
    rp_color *color = &point->vertex.color;
    float worn = hurt * rp_smoothstep(0.38f, 0.6f, patch),
          grime = hurt * rp_smoothstep(0, -0.6f, patch);
    if (point->coat.lamps[RACING_LAMP_TAIL] == 0 && color->r + color->g + color->b > 0.1f)
        *color = rp_color_mix(*color, rp_hex(PRIMER), 0.75f * worn);
    *color =
        rp_color_scale(*color, (1 - 0.35f * grime) * (1 - 0.6f * rp_smoothstep(0.15f, 0.9f, turn)));
    point->coat.gloss = (uint8_t)(point->coat.gloss * (1 - 0.7f * rp_max(worn, grime)));
    for (int lamp = 0; lamp < RP_MAX_LAMPS; lamp++)
        point->coat.lamps[lamp] = (uint8_t)(point->coat.lamps[lamp] * (1 - 0.8f * grime));
}

/* A face is lit the flatter the more it is hurt. A panel gets points of its own for that. */
static void facet(racing_model *wreck, const racing_model *whole, harm *harms, int index)
{
    racing_face *face = &wreck->faces[index], panel = *face;
    const racing_vertex *first = &whole->points[face->corners[0]];
    if (first->is_stuck) /* a decal fares as the panel under it does */
        memcpy(panel.corners, first->hosts, sizeof panel.corners);
    float hurt = 0;
    rp_vec3 middle = {0};
    for (int k = 0; k < 3; k++) {
        hurt += harms[panel.corners[k]].hurt / 3;
        middle = rp_add_scaled(middle, whole->points[panel.corners[k]].vertex.position, 1 / 3.0f);
    }
    if (hurt < LEAST_HURT || face->part & RACING_CRACKS)
        return;
    rp_vec3 flat = rp_unit(racing_face_normal(wreck, panel));
    rp_vec3 turned = rp_sub(flat, rp_unit(racing_face_normal(whole, panel)));
    float patch =
        face->part & (RACING_PART_GLASS | RACING_PART_TRIM) ? 0 : grain(4, middle, SCUFF_LENGTH);
    for (int k = 0; k < 3; k++) {
        int corner = face->corners[k];
        if (harms[corner].is_scuffed)
            continue;
        racing_vertex point = wreck->points[corner];
        rp_vec3 normal = rp_lerp(point.vertex.normal, flat, rp_min(1.5f * hurt, 1));
        point.vertex.normal = rp_unit(rp_add_scaled(normal, turned, FOLD_CONTRAST));
        scuff(&point, hurt, patch, rp_length(turned));
        if (face->part & RACING_PANELS) {
            face->corners[k] = racing_model_point(wreck, point);
        } else {
            wreck->points[corner] = point;
            harms[corner].is_scuffed = true;
        }
    }
}

racing_model racing_crumple(const racing_model *whole, const racing_body_shape *shape,
                            const racing_solid *solid, float *kept)
{
    racing_model wreck = {.texture = whole->texture, .is_two_sided = whole->is_two_sided};
    harm *harms = rp_alloc(whole->point_count, sizeof *harms);
    for (int i = 0; i < whole->point_count; i++) {
        racing_vertex point = whole->points[i];
        if (!point.is_stuck)
            harms[i] = harm_at(solid, shape, point.vertex.position);
        for (int k = 0; k < 3 && point.is_stuck; k++) {
            const harm *host = &harms[point.hosts[k]];
            harms[i].broad = rp_add_scaled(harms[i].broad, host->broad, point.shares[k]);
            harms[i].fine = rp_add_scaled(harms[i].fine, host->fine, point.shares[k]);
        }

        racing_model_point(&wreck, point);
    }
    /* Some sliver of somebody's own model always turns over, so it is given the second try. */
    for (int i = whole->is_foreign; i < RP_COUNT(TRIES); i++) {
        *kept = TRIES[i].x;
        move_points(&wreck, whole, harms, TRIES[i]);
        if (whole->is_foreign || !has_panel_inside_out(&wreck, whole))
            break;
    }
    for (int i = 0; i < whole->face_count; i++) {
        racing_model_face(&wreck, whole->faces[i]);
        facet(&wreck, whole, harms, i);
    }
    if (solid->shock > 0 && !whole->is_foreign)
        racing_shake_loose(&wreck, whole, shape, solid);
    free(harms);
    return wreck;
}

unsigned racing_cracks_of(const racing_crush crushes[RACING_ZONES])
{
    static const unsigned PANES[RACING_ZONES] = {
        [RACING_ZONE_NOSE] = RACING_PART_FRONT_CRACKS | RACING_PART_REAR_CRACKS,
        [RACING_ZONE_FRONT_LEFT] = RACING_PART_FRONT_CRACKS,
        [RACING_ZONE_FRONT_RIGHT] = RACING_PART_FRONT_CRACKS,
        [RACING_ZONE_TAIL] = RACING_PART_REAR_CRACKS,
        [RACING_ZONE_REAR_LEFT] = RACING_PART_REAR_CRACKS,
        [RACING_ZONE_REAR_RIGHT] = RACING_PART_REAR_CRACKS,
        [RACING_ZONE_LEFT_DOOR] = RACING_PART_LEFT_CRACKS,
        [RACING_ZONE_RIGHT_DOOR] = RACING_PART_RIGHT_CRACKS,
        [RACING_ZONE_ROOF] = RACING_CRACKS,
    };
    unsigned cracks = 0;
    for (racing_zone zone = 0; zone < RACING_ZONES; zone++)
        cracks |= crushes[zone].depth >= CRACKING_DEPTH ? PANES[zone] : 0;
    return cracks;
}
