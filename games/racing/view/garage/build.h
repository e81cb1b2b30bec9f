/* Building one car. Its model's axes are its body's, but with y = 0 on the ground. */
#ifndef RACING_GARAGE_BUILD_H
#define RACING_GARAGE_BUILD_H

#include "garage.h"
#include "model.h"

typedef enum racing_detail {
    RACING_DETAIL_NEAR, /* with an inside, and glass to see it through */
    RACING_DETAIL_MIDDLE,
    RACING_DETAIL_FAR, /* with wheels of its own */
    RACING_DETAILS
} racing_detail;

/* All that a car's look depends on. */
typedef struct racing_design {
    rp_car car;
    racing_kit kit;
    uint32_t paint; /* 0xrrggbb */
    int seat;
    const struct racing_own_car *own; /* the model that dresses it, or NULL */
} racing_design;

enum { RACING_BELT_KNOTS = 7, RACING_MOST_LINES = 48 };

/* One type of body. Places along it are shares of its length, from the nose. */
typedef struct racing_outline {
    float belt[RACING_BELT_KNOTS]; /* the top of its side, as a share of its height */
    float cowl, brow, crown, deck; /* where its cabin starts, its roof starts and ends, it ends */
    float roof_width;              /* a share of its own */
    float roof_fall;               /* m, towards the back */
    float cabin_taper;             /* the share of its width that the cabin loses by its end */
    float pillar, window_end; /* shares of the cabin: its middle pillar, or 0; its glass's end */
    float nose_taper, tail_taper, waist;            /* shares of its width that it loses there */
    float nose_bow, nose_rake, tail_bow, tail_rake; /* shares of the overhangs, lost to curves */
    float bonnet_dome;                              /* m that it rises between the wings */
    float clearance;                                /* m under its sills */
    bool has_bed;
} racing_outline;

/* An outline that is fitted to a car. All are metres. */
typedef struct racing_body_shape {
    const racing_outline *outline;
    float half_width, height, length, ride_height;
    float wheel_radius;
    float axles[2];   /* z of the front one and the rear one */
    float arches[2];  /* half the length of each one's arches */
    float reaches[2]; /* from those to the nose, and to the tail */
    rp_vec3 eyes;     /* the driver's */
    float room;       /* the scale of what is in the cabin: 1 unless it is cramped */
} racing_body_shape;

#define RACING_ARCH_GAP 0.06f /* m over a tyre at rest */
#define RACING_SCUTTLE 0.04f  /* of the length, under the foot of the windscreen */
#define RACING_SHOULDER 0.89f /* across the body, where its top starts to round into its side */

/* A body and a cabin are each a box that has been bent. A place in either is given as shares: x
 * from its middle to its right side, y from its foot to its top, and z from its front to its back.
 */
racing_body_shape racing_body_shape_of(const rp_car *car);
racing_body_shape racing_body_shape_with(const rp_car *car, const racing_outline *outline);
rp_vec3 racing_body_at(const racing_body_shape *shape, rp_vec3 shares);
rp_vec3 racing_cabin_at(const racing_body_shape *shape, rp_vec3 shares);
racing_landmarks racing_landmarks_of(const racing_body_shape *shape);

/* Where the right mirror's stalk is. */
static inline rp_vec3 racing_mirror_at(const racing_body_shape *shape)
{
    return racing_cabin_at(shape, rp_v3(1, 0.17f, 0.13f));
}

static inline float racing_z_at(const racing_body_shape *shape, float share)
{
    return (share - 0.5f) * shape->length;
}

static inline float racing_share_at(const racing_body_shape *shape, float z)
{
    return z / shape->length + 0.5f;
}

/* Where a box is cut into panels, along one of its axes. */
typedef struct racing_lines {
    float shares[RACING_MOST_LINES];
    int count;
} racing_lines;

typedef struct racing_palette {
    racing_stuff paint, stripe, accent; /* these differ from seat to seat */
    racing_stuff plastic, carbon, chrome, shadow, glass, white, ink, lining, cloth;
    racing_stuff head_lamp, tail_lamp, reverse_lamp, amber;
} racing_palette;

racing_palette racing_palette_of(uint32_t paint, int seat);

typedef struct racing_build {
    const racing_design *design;
    const racing_body_shape *shape;
    racing_detail detail;
    bool is_fine; /* it has panels enough to crumple well */
    racing_palette palette;
    racing_model *model;
    racing_lines across, along;            /* the body's */
    float arch_heights[RACING_MOST_LINES]; /* m, at each line along it; 0 outside the arches */
} racing_build;

racing_model racing_build_car(const racing_design *design, const racing_body_shape *shape,
                              racing_detail detail, bool is_fine);

/* ghost.c */
racing_model racing_build_ghost(const racing_design *design);

/* shell.c */
void racing_build_shell(racing_build *build);
/* On the body's outside, with its edges rounded. */
racing_corner racing_body_place(const racing_build *build, rp_vec3 shares);
/* On the edge of the wheel arch, at that line along the body. */
racing_corner racing_arch_place(const racing_build *build, int line);

/* livery.c, lamps.c and kits.c */
typedef enum racing_aspect {
    RACING_FROM_AHEAD,
    RACING_FROM_BEHIND,
    RACING_FROM_RIGHT, /* its points are (-z, y) */
    RACING_FROM_LEFT,
    RACING_FROM_ABOVE, /* (x, -z) */
} racing_aspect;

/* Decals of a higher layer cover those of a lower. The first is 1. */
racing_projector racing_projector_of(const racing_build *build, racing_aspect aspect, int layer);
void racing_build_livery(racing_build *build);
void racing_build_lamps(racing_build *build);
void racing_build_kit(racing_build *build);

/* inside.c */
void racing_build_inside(racing_build *build);

/* trim.c: what only the driver sees. The first is in the model's axes, and the second is
 * measured from the eyes. */
void racing_add_door_cards(const racing_build *build);
void racing_add_upholstery(racing_model *model, const racing_palette *palette, float x);
/* Both gloves, round a rim of that radius about z, and so far above its middle. */
void racing_add_hands(racing_model *model, float radius, float angle);
/* From the rim to the right wrist: outwards, along the rim and towards the driver. */
#define RACING_WRIST ((rp_vec3){0.018f, -0.03f, 0.08f})

/* What moves in every cabin. */
typedef struct racing_cockpit {
    rp_drawable wheel, needle, arm, hands;
} racing_cockpit;

/* A private one is seen only from the driver's seat. */
racing_cockpit racing_cockpit_upload(rp_scene *scene, bool is_private);
/* `cabin` takes the model's axes to the world's. */
void racing_cockpit_draw(const racing_cockpit *controls, rp_scene *scene,
                         const racing_design *design, const racing_body_shape *shape, rp_pose cabin,
                         const rp_vehicle *vehicle);

/* wheels.c */
enum { RACING_SQUASHES = 9 };

typedef struct racing_wheels {
    rp_drawable tyres[RACING_SQUASHES], bare_rim, stub;
    rp_drawable rims[RACING_KIT_COUNT], blurs[RACING_KIT_COUNT];
} racing_wheels;

/* How one wheel is drawn. */
typedef struct racing_stance {
    rp_pose tyre, rim; /* in the body's axes, with +x outwards. Only the rim spins */
    float squash;      /* the share of its radius that the tyre loses at the bottom */
    rp_tyre_condition condition;
    bool is_blurred;
} racing_stance;

racing_stance racing_stance_of(const rp_vehicle *vehicle, const rp_car *car, rp_corner corner);

rp_pose racing_pose_within(rp_pose body, rp_pose part);

/* Fine ones are drawn within `near` metres, and none beyond `far`. */
racing_wheels racing_wheels_upload(rp_scene *scene, float near, float far);
void racing_wheels_draw(const racing_wheels *wheels, rp_scene *scene, const racing_design *design,
                        rp_pose body, racing_stance stance);
/* Adds a whole wheel that does not turn, with its axle along the pose's x. */
void racing_add_wheel(racing_model *model, const racing_design *design, racing_detail detail,
                      rp_pose pose, float scale);
/* The same for all four, where they are at rest. */
void racing_add_wheels(racing_model *model, const racing_design *design, racing_detail detail,
                       float scale);

#endif
