/* A bonnet that a hard blow tears from its catch stands up from its hinge, with a kink across it.
 * That is all that the chase camera can see of a crushed nose. */
#include "garage_crumple.h"

static const float SPRINGS_FROM = 0.12f, SPRINGS_FULL = 0.21f; /* m that the nose is pushed in */
static const float OVER_ROOF = 0.42f; /* m that it stands, before its fold is added */
static const float KINK = 0.62f;      /* of its length, from the hinge */
static const float DROOP = 0.55f,
                   TWIST = 0.35f;   /* of its height: lost by its front; gained by its right */
static const float STEEPEST = 1.5f; /* its height, for each metre of its length */
static const float SCORCH = 0.9f;   /* how far it is blackened, for each metre that it is raised */
static const uint32_t SOOT = 0x232326;

/* How far the nose is pushed in on one side, as a share of what springs the bonnet fully. */
static float spring_of(const racing_solid *solid, const racing_body_shape *shape, float side)
{
    rp_vec3 nose = {0.4f * side * shape->half_width, 0.5f, -shape->length / 2};
    return rp_smoothstep(SPRINGS_FROM, SPRINGS_FULL, racing_solid_move(solid, nose).z);
}

bool racing_is_bonnet_sprung(const racing_solid *solid, const racing_body_shape *shape)
{
    return spring_of(solid, shape, -1) + spring_of(solid, shape, 1) > 0;
}

/* Adds a face like one of the wreck's, with its corners raised. A dark one may be turned over. */
static void add_raised(racing_model *wreck, racing_face face, const float rises[3], bool is_dark,
                       bool is_turned)
{
    racing_face own = {.part = RACING_PART_SPRUNG_BONNET};
    rp_vec3 before = rp_unit(racing_face_normal(wreck, face));
    for (int k = 0; k < 3; k++) {
        racing_vertex point = wreck->points[face.corners[k]];
        point.vertex.position.y += rises[k];
        point.vertex.color =
            rp_color_mix(point.vertex.color, rp_hex(SOOT), rp_min(SCORCH * rises[k], 0.7f));
        if (is_dark)
            point = (racing_vertex){.vertex = {point.vertex.position, before, rp_hex(SOOT)}};
        own.corners[is_turned ? 2 - k : k] = racing_model_point(wreck, point);
    }
    rp_vec3 turned = rp_sub(rp_unit(racing_face_normal(wreck, own)), before);
    for (int k = 0; k < 3; k++) {
        rp_vec3 *normal = &wreck->points[own.corners[k]].vertex.normal;
        *normal = rp_unit(rp_add(*normal, turned));
    }
    racing_model_face(wreck, own);
}

void racing_spring_bonnet(racing_model *wreck, const racing_model *whole,
                          const racing_body_shape *shape, const racing_solid *solid)
{
    const unsigned LID = RACING_PART_BODY | RACING_PART_BONNET;
    float front = 0, hinge = -shape->length;
    for (int i = 0; i < whole->face_count; i++) {
        for (int k = 0; k < 3 && whole->faces[i].part == LID; k++) {
            front = rp_min(front, whole->points[whole->faces[i].corners[k]].vertex.position.z);
            hinge = rp_max(hinge, whole->points[whole->faces[i].corners[k]].vertex.position.z);
        }
    }
    float top = racing_body_at(shape, rp_v3(0, 1, 0.5f * shape->outline->cowl)).y;
    float most = rp_min(shape->height + OVER_ROOF - top, STEEPEST * (hinge - front));
    float left = spring_of(solid, shape, -1), right = spring_of(solid, shape, 1);
    for (int i = 0; i < whole->face_count; i++) {
        if (!(whole->faces[i].part & RACING_PART_BONNET))
            continue;
        float rises[3];
        for (int k = 0; k < 3; k++) {
            const racing_vertex *point = &whole->points[whole->faces[i].corners[k]];
            rises[k] = 0;
            for (int h = 0; h < (point->is_stuck ? 3 : 1); h++) {
                rp_vec3 at =
                    (point->is_stuck ? &whole->points[point->hosts[h]] : point)->vertex.position;
                float out = (hinge - at.z) / (hinge - front), across = at.x / shape->half_width;
                float bent =
                    out < KINK ? rp_max(out / KINK, 0) : 1 - DROOP * (out - KINK) / (1 - KINK);
                rises[k] += (point->is_stuck ? point->shares[h] : 1) * most * bent *
                            (1 + TWIST * across) * rp_mix(left, right, 0.5f + 0.3f * across);
            }
        }
        add_raised(wreck, wreck->faces[i], rises, false, false);
        if (whole->faces[i].part == LID) {
            add_raised(wreck, wreck->faces[i], rises, true, true);
            add_raised(wreck, wreck->faces[i], (float[3]){0}, true, false);
        }
    }
}
