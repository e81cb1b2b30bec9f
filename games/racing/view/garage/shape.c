/* The six outlines, and how each is stretched over a car's measures. */
#include "build.h"

static const float KNOTS[RACING_BELT_KNOTS] = {0, 0.07f, 0.19f, 0.35f, 0.6f, 0.85f, 1};

/* clang-format off */
static const racing_outline OUTLINES[RP_OUTLINE_COUNT] = {
    [RP_OUTLINE_STOCK] = {
        .belt = {0.57f, 0.61f, 0.645f, 0.665f, 0.665f, 0.71f, 0.70f},
        .cowl = 0.335f, .brow = 0.46f, .crown = 0.675f, .deck = 0.865f,
        .roof_width = 0.66f, .roof_fall = 0.03f, .cabin_taper = 0.1f, .window_end = 0.76f,
        .nose_taper = 0.06f, .tail_taper = 0.06f, .waist = 0.035f,
        .nose_bow = 0.2f, .nose_rake = -0.1f, .tail_bow = 0.12f, .tail_rake = -0.14f,
        .bonnet_dome = 0.045f, .clearance = 0.18f},
    [RP_OUTLINE_SPORTS] = {
        .belt = {0.45f, 0.55f, 0.635f, 0.665f, 0.675f, 0.72f, 0.68f},
        .cowl = 0.37f, .brow = 0.51f, .crown = 0.69f, .deck = 0.925f,
        .roof_width = 0.6f, .roof_fall = 0.05f, .cabin_taper = 0.22f, .window_end = 0.72f,
        .nose_taper = 0.17f, .tail_taper = 0.11f, .waist = 0.055f,
        .nose_bow = 0.42f, .nose_rake = 0.16f, .tail_bow = 0.36f, .tail_rake = 0.14f,
        .bonnet_dome = 0.03f, .clearance = 0.17f},
    [RP_OUTLINE_EXOTIC] = {
        .belt = {0.35f, 0.49f, 0.645f, 0.65f, 0.69f, 0.77f, 0.74f},
        .cowl = 0.215f, .brow = 0.42f, .crown = 0.58f, .deck = 0.9f,
        .roof_width = 0.52f, .roof_fall = 0.02f, .cabin_taper = 0.36f, .window_end = 0.64f,
        .nose_taper = 0.13f, .tail_taper = 0.04f, .waist = 0.07f,
        .nose_bow = 0.5f, .nose_rake = 0.1f, .tail_bow = 0.2f, .tail_rake = -0.3f,
        .bonnet_dome = -0.05f, .clearance = 0.15f},
    [RP_OUTLINE_SEDAN] = {
        .belt = {0.51f, 0.565f, 0.605f, 0.635f, 0.645f, 0.665f, 0.655f},
        .cowl = 0.285f, .brow = 0.41f, .crown = 0.715f, .deck = 0.83f,
        .roof_width = 0.68f, .roof_fall = 0.01f, .cabin_taper = 0.03f, .pillar = 0.47f,
        .window_end = 0.87f, .nose_taper = 0.08f, .tail_taper = 0.08f, .waist = 0.01f,
        .nose_bow = 0.24f, .nose_rake = 0.1f, .tail_bow = 0.2f, .tail_rake = 0.12f,
        .bonnet_dome = 0.04f, .clearance = 0.2f},
    [RP_OUTLINE_HATCH] = {
        .belt = {0.47f, 0.53f, 0.575f, 0.615f, 0.625f, 0.645f, 0.645f},
        .cowl = 0.255f, .brow = 0.41f, .crown = 0.885f, .deck = 0.978f,
        .roof_width = 0.7f, .roof_fall = 0.03f, .cabin_taper = 0.03f, .pillar = 0.5f,
        .window_end = 0.82f, .nose_taper = 0.11f, .tail_taper = 0.05f, .waist = 0.025f,
        .nose_bow = 0.34f, .nose_rake = 0.2f, .tail_bow = 0.2f, .tail_rake = 0.12f,
        .bonnet_dome = 0.05f, .clearance = 0.2f},
    [RP_OUTLINE_UTE] = {
        .belt = {0.56f, 0.6f, 0.625f, 0.635f, 0.635f, 0.635f, 0.635f},
        .cowl = 0.27f, .brow = 0.37f, .crown = 0.585f, .deck = 0.615f,
        .roof_width = 0.74f, .window_end = 0.86f, .nose_taper = 0.06f, .tail_taper = 0.015f,
        .nose_bow = 0.18f, .nose_rake = 0.06f, .tail_bow = 0.04f, .tail_rake = 0.02f,
        .bonnet_dome = 0.05f, .clearance = 0.27f, .has_bed = true},
};
/* clang-format on */

static const float LEAST_HEIGHT = 3.6f; /* wheel radii: a lower roof would be under the wings */
static const float LEAST_REACH = 0.1f;  /* m of body beyond an arch */
static const float WING_DEPTH = 0.085f; /* m of it over one */
static const float SIDE_INSET = 0.03f;  /* m: the tyres stand a little proud */
static const float NOSE_TUCK = 0.03f;   /* m that the floor rises by the nose */
static const float TAIL_FLOOR = 1.2f;   /* wheel radii: high enough to show the tyres from behind */
static const float DECK_DOME = 0.035f, ROOF_DOME = 0.045f, ROOF_ARCH = 0.025f; /* m */
static const float WIDEST = 0.58f;                           /* of the way up the side */
static const float TURN_UNDER = 0.055f, TUMBLEHOME = 0.055f; /* shares of the width, from there */
static const float SCREEN_BOW = 0.035f, REAR_BOW = 0.012f;   /* shares of the length */
static const float CABIN_SINK = 0.025f;                      /* m into the body */

static const float HEADROOM = 0.21f, EYES_OVER_BELT = 0.33f, EYES_BEHIND_BROW = 0.27f; /* m */
static const float ROOMY = 0.78f;      /* m from the scuttle to the eyes */
static const float SEAT_ASIDE = 0.35f; /* of the half width */

static float squared(float value)
{
    return value * value;
}

/* 0 at `from` and before it, 1 at `to`. */
static float ramp(float from, float to, float value)
{
    return rp_clamp((value - from) / (to - from), 0, 1);
}

static float knot_slope(const float *belt, int knot)
{
    int before = rp_max_int(knot - 1, 0), after = rp_min_int(knot + 1, RACING_BELT_KNOTS - 1);
    return (belt[after] - belt[before]) / (KNOTS[after] - KNOTS[before]);
}

/* A smooth curve through the outline's knots, which swells over a wheel that needs it to. */
static float belt_at(const racing_body_shape *shape, float along)
{
    const float *belt = shape->outline->belt;
    int knot = 0;
    while (knot + 2 < RACING_BELT_KNOTS && along > KNOTS[knot + 1])
        knot++;
    float span = KNOTS[knot + 1] - KNOTS[knot], t = (along - KNOTS[knot]) / span;
    float bend = (1 - t) * knot_slope(belt, knot) - t * knot_slope(belt, knot + 1);
    float share =
        rp_mix(belt[knot], belt[knot + 1], t * t * (3 - 2 * t)) + span * t * (1 - t) * bend;
    float from_axle = racing_z_at(shape, along) - shape->axles[along > 0.5f];
    float wing = 2 * shape->wheel_radius + RACING_ARCH_GAP + WING_DEPTH -
                 0.22f * squared(from_axle) / shape->wheel_radius;
    return rp_max(share * shape->height, wing);
}

rp_vec3 racing_body_at(const racing_body_shape *shape, rp_vec3 shares)
{
    const racing_outline *outline = shape->outline;
    float across = shares.x, up = shares.y, along = shares.z;
    float nose = ramp(shape->reaches[0] / shape->length, 0, along);
    float tail = ramp(1 - shape->reaches[1] / shape->length, 1, along);

    float past_axle = ramp(0, shape->arches[1], racing_z_at(shape, along) - shape->axles[1]);
    float floor = outline->clearance + NOSE_TUCK * nose +
                  rp_max(TAIL_FLOOR * shape->wheel_radius - outline->clearance, 0) *
                      rp_mix(past_axle, tail, 0.2f);
    float dome = rp_mix(outline->bonnet_dome * rp_smoothstep(-0.1f, 0.15f, along), DECK_DOME,
                        rp_smoothstep(outline->cowl, 0.6f, along));
    float top = belt_at(shape, along) + dome * (1 - squared(across));

    float plan = 1 - outline->nose_taper * squared(ramp(0.2f, 0, along)) -
                 outline->tail_taper * squared(ramp(0.82f, 1, along)) -
                 outline->waist * rp_smoothstep(0.3f, 0, fabsf(along - 0.52f));
    float section = 1 - (up < WIDEST ? TURN_UNDER * squared(1 - up / WIDEST)
                                     : TUMBLEHOME * squared((up - WIDEST) / (1 - WIDEST)));

    /* A rake leans the top of an end in; a negative one leans its foot in. */
    float nose_lost = outline->nose_bow * squared(across) +
                      fabsf(outline->nose_rake) * (outline->nose_rake > 0 ? squared(up) : 1 - up);
    float tail_lost = outline->tail_bow * squared(across) +
                      fabsf(outline->tail_rake) * (outline->tail_rake > 0 ? squared(up) : 1 - up);
    return rp_v3(across * shape->half_width * plan * section, rp_mix(floor, top, up),
                 racing_z_at(shape, along) + nose * nose_lost * shape->reaches[0] -
                     tail * tail_lost * shape->reaches[1]);
}

rp_vec3 racing_cabin_at(const racing_body_shape *shape, rp_vec3 shares)
{
    const racing_outline *outline = shape->outline;
    float across = shares.x, up = shares.y, back = shares.z;
    float bow = rp_mix(SCREEN_BOW, -REAR_BOW, back) * squared(across);
    float narrowing = 1 - outline->cabin_taper * squared(ramp(0.55f, 1, back));
    rp_vec3 foot = racing_body_at(shape, rp_v3(across * (RACING_SHOULDER + 0.025f) * narrowing, 1,
                                               rp_mix(outline->cowl, outline->deck, back) + bow));
    rp_vec3 roof = {across * shape->half_width * outline->roof_width * rp_mix(1, narrowing, 0.4f),
                    shape->height - ROOF_DOME * squared(across) -
                        ROOF_ARCH * squared(2 * back - 1) - outline->roof_fall * squared(back),
                    racing_z_at(shape, rp_mix(outline->brow, outline->crown, back) + 0.5f * bow)};
    rp_vec3 at = rp_lerp(foot, roof, up * (0.8f + 0.2f * up)); /* so that the glass bulges */
    at.y = rp_mix(foot.y - CABIN_SINK, roof.y, up);
    return at;
}

racing_body_shape racing_body_shape_of(const rp_car *car)
{
    return racing_body_shape_with(car, &OUTLINES[car->outline]);
}

racing_body_shape racing_body_shape_with(const rp_car *car, const racing_outline *outline)
{
    racing_body_shape shape = {.outline = outline,
                               .half_width = car->width / 2 - SIDE_INSET,
                               .height = rp_max(car->height, LEAST_HEIGHT * car->wheel_radius),
                               .length = car->length,
                               .ride_height = rp_car_ride_height(car),
                               .wheel_radius = car->wheel_radius};
    for (int end = 0; end < 2; end++) {
        shape.axles[end] =
            rp_wheel_hub(&(rp_vehicle){0}, car, end ? RP_REAR_LEFT : RP_FRONT_LEFT).z;
        float overhang = car->length / 2 - fabsf(shape.axles[end]);
        shape.arches[end] = rp_min(car->wheel_radius + RACING_ARCH_GAP, overhang - LEAST_REACH);
        shape.reaches[end] = overhang - shape.arches[end];
    }
    float roof = (outline->crown - outline->brow) * shape.length;
    float brow = racing_z_at(&shape, outline->brow),
          dash = racing_z_at(&shape, outline->cowl + RACING_SCUTTLE);
    float z = rp_min(rp_max(brow + EYES_BEHIND_BROW, dash + ROOMY), brow + 0.5f * roof);
    float belt = belt_at(&shape, racing_share_at(&shape, z));
    float y =
        rp_clamp(shape.height - HEADROOM, rp_mix(belt, shape.height, 0.5f), belt + EYES_OVER_BELT);
    shape.eyes = rp_v3(-SEAT_ASIDE * shape.half_width * outline->roof_width / 0.66f, y, z);
    shape.room = rp_min(rp_min((z - dash) / ROOMY, 1),
                        rp_min((shape.height - y) / HEADROOM, shape.half_width / 0.9f));
    return shape;
}

racing_landmarks racing_landmarks_of(const racing_body_shape *shape)
{
    const float OVER_BONNET = 0.3f, BESIDE_SILL = 0.6f, BEFORE_WHEEL = 0.65f; /* m */
    float cowl = shape->outline->cowl;
    racing_landmarks marks = {
        .eyes = shape->eyes,
        .bonnet = racing_body_at(shape, rp_v3(0, 1, 0.8f * cowl)),
        .sill = {-shape->half_width - BESIDE_SILL, 1.5f * shape->wheel_radius,
                 shape->axles[0] - shape->wheel_radius - BEFORE_WHEEL},
        .engine = racing_body_at(shape, rp_v3(0, 1, 0.55f * cowl)),
        .exhaust = racing_body_at(shape, rp_v3(0.5f, -0.1f, 1)),
    };
    marks.bonnet.y += OVER_BONNET;
    return marks;
}
