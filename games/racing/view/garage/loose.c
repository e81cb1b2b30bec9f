/* What a hard blow shakes loose: the bonnet and the boot's lid spring up, and the bumpers and a
 * mirror hang. The chase camera cannot see a crushed nose, but it sees these. */
#include "crumple.h"

#include <stdlib.h>

static const float OVER_ROOF = 0.5f, BOOT_RISE = 0.36f; /* m that the two lids stand */
static const float AJAR = 0.3f;                         /* of that, as soon as a catch gives */
static const float KINK = 0.62f;                        /* of the bonnet's length, from the hinge */
/* Of a lid's height: lost by the bonnet's front; gained by the struck side; moved towards that. */
static const float DROOP = 0.55f, TWIST = 0.45f, SKEW = 0.4f;
static const float STEEPEST = 1.7f; /* its height, for each metre of its length */
static const float SCORCH = 0.35f, MOST_SCORCH = 0.4f; /* blackening, for each metre raised */
static const float UNDERSIDE = 0.4f;                   /* of the brightness of its paint */
static const uint32_t SOOT = 0x232326;
static const float DRAGGING = 0.03f;               /* m from the road to a bumper's loose end */
static const rp_vec2 BUMPER_SWING = {0.3f, 0.25f}; /* m that this end goes aside, and away */
static const float MIRROR_HANG = 75 * RP_DEGREE;

/* The bounds of a part's faces at one end of the car: -1 for the nose, 1 for the tail. */
typedef struct bounds {
    rp_vec3 least, most;
} bounds;

static float end_of(const racing_model *model, racing_face face)
{
    return model->points[face.corners[0]].vertex.position.z < 0 ? -1 : 1;
}

static bounds bounds_of(const racing_model *model, unsigned part, float end)
{
    bounds box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const racing_face *face = model->faces; face < model->faces + model->face_count; face++) {
        for (int k = 0; k < 3 && face->part == part && end_of(model, *face) == end; k++) {
            rp_vec3 at = model->points[face->corners[k]].vertex.position, low = box.least,
                    high = box.most;
            box.least = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
            box.most = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
        }
    }
    return box;
}

/* Adds a face like one of the wreck's, with its corners raised. A dark one may be turned over. */
static void add_raised(racing_model *wreck, racing_face face, const rp_vec3 moves[3], bool is_dark,
                       bool is_turned)
{
    racing_face own = {.part = RACING_PART_SPRUNG_LID};
    rp_vec3 before = rp_unit(racing_face_normal(wreck, face));
    for (int k = 0; k < 3; k++) {
        racing_vertex point = wreck->points[face.corners[k]];
        point.vertex.position = rp_add(point.vertex.position, moves[k]);
        point.vertex.color = rp_color_mix(point.vertex.color, rp_hex(SOOT),
                                          rp_min(SCORCH * moves[k].y, MOST_SCORCH));
        if (is_dark)
            point =
                (racing_vertex){.vertex = {point.vertex.position, before,
                                           is_turned ? rp_color_scale(point.vertex.color, UNDERSIDE)
                                                     : rp_hex(SOOT)}};
        own.corners[is_turned ? 2 - k : k] = racing_model_point(wreck, point);
    }
    rp_vec3 turned = rp_sub(rp_unit(racing_face_normal(wreck, own)), before);
    for (int k = 0; k < 3; k++) {
        rp_vec3 *normal = &wreck->points[own.corners[k]].vertex.normal;
        *normal = rp_unit(rp_add(*normal, turned));
    }
    racing_model_face(wreck, own);
}

typedef struct lid {
    float hinge, edge; /* z */
    float rise, kink;  /* m; and the share of its length at which it is highest */
    float side;        /* the struck one, over the body's half width */
} lid;

static rp_vec3 lid_move(const lid *own, rp_vec3 at)
{
    float out = (at.z - own->hinge) / (own->edge - own->hinge);
    float bent =
        out <= own->kink ? rp_max(out / own->kink, 0) : 1 - DROOP * (out - own->kink) / (1 - KINK);
    float rise = own->rise * bent;
    return rp_v3(copysignf(SKEW, own->side) * rise, rise * (1 + TWIST * own->side * at.x), 0);
}

static void spring_lid(racing_model *wreck, const racing_model *whole,
                       const racing_body_shape *shape, const racing_solid *solid, float end)
{
    const unsigned PANEL = RACING_PART_BODY | RACING_PART_LID;
    bounds box = bounds_of(whole, PANEL, end);
    float shock = end < 0 ? solid->nose_shock : solid->shock,
          side = solid->struck_side / shape->half_width;
    lid own =
        end < 0 ? (lid){box.most.z, box.least.z, shape->height + OVER_ROOF - box.most.y, KINK, side}
                : (lid){box.least.z, box.most.z, BOOT_RISE, 1, -side};
    own.rise = rp_min(own.rise, STEEPEST * (box.most.z - box.least.z)) *
               (shock > 0 ? rp_mix(AJAR, 1, shock) : 0);
    for (int i = 0; i < whole->face_count; i++) {
        racing_face face = whole->faces[i];
        if (!(face.part & RACING_PART_LID) || end_of(whole, face) != end)
            continue;
        rp_vec3 moves[3] = {0};
        for (int k = 0; k < 3; k++) {
            const racing_vertex *point = &whole->points[face.corners[k]];
            if (!point->is_stuck)
                moves[k] = lid_move(&own, point->vertex.position);
            for (int h = 0; h < 3 && point->is_stuck; h++)
                moves[k] = rp_add_scaled(
                    moves[k], lid_move(&own, whole->points[point->hosts[h]].vertex.position),
                    point->shares[h]);
        }
        add_raised(wreck, wreck->faces[i], moves, false, false);
        if (face.part == PANEL && shock > 0) {
            add_raised(wreck, wreck->faces[i], moves, true, true);
            add_raised(wreck, wreck->faces[i], (rp_vec3[3]){0}, true, false);
        }
    }
}

/* A bumper is held by one end, and the other drags on the road. */
static rp_vec3 bumper_move(rp_vec3 at, bounds box, float side, float end)
{
    float loose = 0.5f + 0.5f * side * at.x / box.most.x;
    return rp_scale(rp_v3(side * BUMPER_SWING.x, DRAGGING - box.least.y, end * BUMPER_SWING.y),
                    loose);
}

/* A mirror swings down about its stalk. */
static rp_vec3 mirror_move(rp_vec3 at, const racing_body_shape *shape, float side)
{
    rp_vec3 stalk = racing_mirror_at(shape);
    stalk.x *= side;
    rp_vec3 arm = rp_sub(at, stalk);
    return rp_sub(rp_rotate(rp_quat_axis(rp_v3(0, 0, -side), MIRROR_HANG), arm), arm);
}

static void hang_fittings(racing_model *wreck, const racing_model *whole,
                          const racing_body_shape *shape, const racing_solid *solid)
{
    const bounds bumpers[] = {bounds_of(wreck, RACING_PART_BUMPER, -1),
                              bounds_of(wreck, RACING_PART_BUMPER, 1)};
    float side = solid->struck_side;
    bool *is_moved = rp_alloc(whole->point_count, sizeof *is_moved);
    for (const racing_face *face = whole->faces; face < whole->faces + whole->face_count; face++) {
        for (int k = 0; k < 3 && face->part & (RACING_PART_BUMPER | RACING_PART_MIRROR); k++) {
            int index = face->corners[k];
            rp_vec3 at = whole->points[index].vertex.position,
                    *now = &wreck->points[index].vertex.position;
            if (is_moved[index])
                continue;
            is_moved[index] = true;
            if (face->part == RACING_PART_BUMPER && at.z < 0)
                *now =
                    rp_add_scaled(*now, bumper_move(*now, bumpers[0], side, 0), solid->nose_shock);
            else if (face->part == RACING_PART_BUMPER)
                *now = rp_add_scaled(*now, bumper_move(*now, bumpers[1], side, 1), solid->shock);
            else if (at.x * side > 0)
                *now = rp_add(*now, mirror_move(at, shape, side));
        }
    }
    free(is_moved);
}

void racing_shake_loose(racing_model *wreck, const racing_model *whole,
                        const racing_body_shape *shape, const racing_solid *solid)
{
    hang_fittings(wreck, whole, shape, solid);
    spring_lid(wreck, whole, shape, solid, -1);
    spring_lid(wreck, whole, shape, solid, 1);
}
