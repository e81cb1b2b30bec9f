/* The built-in person: one skinned body, animated from what the rules say it is doing. */
#ifndef RUMPUS_PERSON_H
#define RUMPUS_PERSON_H

#include "rumpus/physics.h"
#include "rumpus/scene.h"
#include "rumpus/seat.h"
#include "rumpus/walk.h"

typedef struct rp_person rp_person;

typedef enum rp_activity {
    RP_ACTIVITY_ON_FOOT, /* idles, walks, runs or sprints, by its speed */
    RP_ACTIVITY_AIRBORNE,
    RP_ACTIVITY_CLIMBING, /* hips and limbs go to their targets */
    RP_ACTIVITY_MANTLING, /* over `edge`, by `progress`; the hands let go by themselves */
} rp_activity;

/* Where a hand's knuckles or a foot's toes should be. */
typedef struct rp_limb_target {
    float weight; /* 0: the clip decides; 1: exactly here */
    rp_vec3 position;
    rp_vec3 normal; /* of the surface it lies against */
    float grip;     /* fingers: 0 open, 1 closed */
    bool holding;   /* it bears weight: the rest of the body gives way to keep it there */
} rp_limb_target;

#define RP_MAX_KNOBS 32

/* A rounded box that stands out of the rock along its +z, for fingers to wrap. */
typedef struct rp_knob {
    rp_pose pose; /* from the rock's origin */
    rp_vec3 half_size;
    float rounding; /* the radius of its edges */
} rp_knob;

/* What a body keeps out of. Zeroed: only level ground, while on foot. */
typedef struct rp_rock {
    rp_vec3 normal; /* on the whole, beside the body */
    /* How far a point, given from `origin`, is off the rock; negative inside it. May be NULL. */
    float (*gap)(const void *shape, rp_vec3 point);
    const void *shape;
    rp_vec3 origin;
    int knob_count;
    rp_knob knobs[RP_MAX_KNOBS];
} rp_rock;

/* For a rock's `gap`: to a box whose middle is at 0. */
float rp_box_gap(rp_vec3 point, rp_vec3 half_size);

typedef struct rp_motion {
    rp_activity activity;
    rp_vec3 position; /* between the soles */
    rp_vec3 velocity;
    float yaw;
    const char *gesture; /* a clip played over the rest while named: "wave", "cheer", "shove" */
    rp_vec3 hips;        /* climbing and mantling */
    float progress;
    rp_limb_target hands[2], feet[2]; /* by rp_side */
    bool flying;                      /* climbing: between a spring and the catch */
    bool looking;
    rp_vec3 look_at;
    rp_vec3 spine; /* climbing: the way from the hips to the shoulders; zero: straight up */
    rp_vec3 edge;  /* mantling: the lip, midway between the hands */
    rp_rock rock;
    float coil;      /* climbing: 0 to 1, gathered to spring */
    float tiredness; /* 0 to 1 */
} rp_motion;

/* Its meshes belong to the scene, which must outlive it. */
rp_person *rp_person_create(rp_scene *scene, rp_look look);
void rp_person_destroy(rp_person *person);             /* accepts NULL */
void rp_person_dress(rp_person *person, rp_look look); /* costs nothing if the look is the same */

/* Moves the body on by `seconds`, and adds it to this frame. Call it once a frame. One activity
 * blends into the next, but a leap of metres is a teleport, and starts afresh. */
void rp_person_draw(rp_person *person, const rp_motion *motion, float seconds);

/* The motion of a walker whose own world has its origin at `origin`. */
rp_motion rp_motion_of_walker(const rp_walker *walker, rp_vec3 origin);

#endif
