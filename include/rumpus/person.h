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
    /* Optional: the way that the fingers or toes point. `normal` is then the way that the back of
     * the hand, or the top of the foot, faces. */
    rp_vec3 along;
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
    bool is_all_round; /* it may be on any side of the body, and not just behind `normal` */
    /* If `gap` is only an estimate: the true distance, or less, for the pose audit. */
    float (*true_gap)(const void *shape, rp_vec3 point);
} rp_rock;

/* For a rock's `gap`: to a box whose middle is at 0. */
float rp_box_gap(rp_vec3 point, rp_vec3 half_size);

/* Places on a body. */
typedef enum rp_landmark {
    RP_NO_LANDMARK,
    RP_LANDMARK_HEAD, /* the middles of these three */
    RP_LANDMARK_CHEST,
    RP_LANDMARK_BELLY,
    RP_LANDMARK_LEFT_HAND, /* the front of a fist, or of a glove */
    RP_LANDMARK_RIGHT_HAND,
    RP_LANDMARK_LEFT_KNEE,
    RP_LANDMARK_RIGHT_KNEE,
    RP_LANDMARK_LEFT_FOOT, /* its ball */
    RP_LANDMARK_RIGHT_FOOT,
} rp_landmark;

/* A game's own clips: the files in `clips`, in its data folder and in the user's folder for it,
 * which wins. docs/people.md has the format. Close the set only when nobody will be drawn again. */
typedef struct rp_clip rp_clip;
typedef struct rp_clip_set rp_clip_set;

/* A file that cannot be played is left out, with a warning. */
rp_clip_set *rp_clip_set_create(const char *game_id);
void rp_clip_set_destroy(rp_clip_set *set); /* accepts NULL */
const rp_clip *rp_clip_set_find(const rp_clip_set *set,
                                const char *name); /* NULL if there is none */

typedef struct rp_clip_facts {
    float seconds;       /* that it lasts, unless it is stretched */
    rp_landmark strikes; /* or RP_NO_LANDMARK */
    float contact[2];    /* the shares at which a strike arrives, and is taken back */
} rp_clip_facts;

rp_clip_facts rp_clip_describe(const rp_clip *clip); /* all zero for NULL */

/* A clip that a game plays by its own clock. Another clip, or a step back, blends in. */
typedef struct rp_act {
    const rp_clip *clip; /* NULL: none */
    float share;         /* of the way through it; a clip that loops goes on past 1 */
    bool is_aimed;       /* the body leans, lunges and reaches to bring its strike to `aim` */
    rp_vec3 aim;
} rp_act;

/* A clip over the gait. It has the whole body of someone who stands, and the upper body of someone
 * who moves. Asking again for the one that plays changes nothing. */
typedef struct rp_person_action {
    const rp_clip *clip; /* NULL: none */
    int take;            /* a change plays the same clip again from its start */
    bool is_timed;       /* by `share`; otherwise it plays in its own time, and loops or holds */
    float share;
    bool is_aimed; /* the hand that the clip `strikes` with arrives at `aim` */
    rp_vec3 aim;
} rp_person_action;

typedef enum rp_outfit_kind {
    RP_OUTFIT_EVERYDAY,
    RP_OUTFIT_BOXING,  /* a vest, trunks, boots and gloves */
    RP_OUTFIT_SOLDIER, /* a uniform, a helmet, and a rifle that points from the right hand to the
                          left */
} rp_outfit_kind;

typedef struct rp_outfit {
    rp_outfit_kind kind;
    uint32_t team_srgb; /* 0xrrggbb, of a boxer's kit, or of a uniform */
} rp_outfit;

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
    bool is_cut;   /* it does not follow from the last motion, so the pose starts afresh */
    bool is_rough; /* one of a crowd: far cheaper to pose, but limbs may pass through things */
    bool looking;
    rp_vec3 look_at;
    rp_vec3 spine; /* climbing: the way from the hips to the shoulders; zero: straight up */
    rp_vec3 edge;  /* mantling: the lip, midway between the hands */
    rp_rock rock;
    float coil;      /* climbing: 0 to 1, gathered to spring */
    float tiredness; /* 0 to 1 */
    rp_outfit outfit;
    rp_quat tilt; /* turns the whole body about its hips, after `yaw`: under a roof, it lies back */
    float height; /* of the person; 0: RP_STANDARD_HEIGHT. A change builds the body again */
    float fade;   /* 0 to 1: how much shows through it, so that it does not hide another */

    rp_person_action action; /* on foot with no stance or act, and in the air */

    /* On foot. With a stance or an act there is no gait: the feet step to wherever they are due. */
    const rp_clip *stance; /* loops while there is no act */
    rp_act act;
    float room;   /* how far ahead of `position` hands may be, unless they strike; 0: any way */
    float limp;   /* 1: a ragdoll, carried along with `position`; lower it to get up into the act */
    rp_vec3 push; /* m/s that the head and chest take, as it goes limp */
} rp_motion;

/* Its meshes belong to the scene, which must outlive it. */
rp_person *rp_person_create(rp_scene *scene, rp_look look);
void rp_person_destroy(rp_person *person);             /* accepts NULL */
void rp_person_dress(rp_person *person, rp_look look); /* costs nothing if the look is the same */

/* Moves the body on by `seconds`, and adds it to this frame. Call it once a frame. One activity
 * blends into the next, but a leap of metres is a teleport, and starts afresh. */
void rp_person_draw(rp_person *person, const rp_motion *motion, float seconds);

/* In the world, as it was last drawn. */
rp_vec3 rp_person_landmark(const rp_person *person, rp_landmark landmark);

/* The hollow of a hand, for what it holds. The fingers point along -y, and the thumb along -z. */
rp_pose rp_person_hand(const rp_person *person, rp_side side);
/* The end of a soldier's rifle, which points along -z. */
rp_pose rp_person_muzzle(const rp_person *person);

/* How far through its action it is: 1 or more once that has played through, or if there is none. */
float rp_person_action_share(const rp_person *person);

/* The motion of a walker whose own world has its origin at `origin`. */
rp_motion rp_motion_of_walker(const rp_walker *walker, rp_vec3 origin);

#endif
