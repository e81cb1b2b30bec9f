/* Key poses, and the clips in src/figure/clips that string them together. docs/people.md has the
 * format. A pose of all zeros stands upright; lengths are metres and angles degrees. */
#ifndef RP_FIGURE_CLIP_H
#define RP_FIGURE_CLIP_H

#include "base/embedded.h"
#include "data/load.h"
#include "rumpus/person.h"

enum { RP_MAX_KEYS = 16, RP_MAX_CLIPS = 32 };

#define RP_MOST_ELBOW 150.0f

typedef struct rp_arm_key {
    rp_vec3 swing; /* forwards, out, and turned out */
    float elbow;
    rp_vec3 wrist; /* bent towards the palm, towards the thumb, and rolled palm-backwards */
    float grip;    /* 0 flat, 1 a fist */
    float placed;  /* 1: `hand` and `flare` decide, in place of `swing` and `elbow` */
    rp_vec3 hand;  /* the front of the fist, from the middle of the head: out, up and forwards */
    float flare;   /* of the elbow: 0 under the arm, 90 out beside it */
} rp_arm_key;

typedef struct rp_leg_key {
    rp_vec3 foot; /* its ball: out, up and forwards */
    float heel;   /* raised; negative lifts the toes */
    float turn;   /* knee and toes outwards */
} rp_leg_key;

typedef struct rp_key {
    float at;                    /* its share of the way through a clip */
    rp_vec3 hips;                /* right, up and forwards */
    rp_vec3 pelvis, chest, head; /* bowed, turned left and tilted right */
    float shrug;
    float mouth; /* 0 shut, 1 wide open */
    rp_arm_key left_arm, right_arm;
    rp_leg_key left_leg, right_leg;
} rp_key;

typedef enum rp_mirror {
    RP_MIRROR_NONE,
    RP_MIRROR_SIDES,  /* the left limbs copy the right ones */
    RP_MIRROR_HALVES, /* the second half of the clip is the first, with the sides swapped */
} rp_mirror;

struct rp_clip {
    char name[32]; /* in a game's set */
    char base[32]; /* the clip whose first key gives all that this one's keys leave out */
    float seconds;
    float blend; /* seconds in which an act or a stance takes over from the pose before it */
    bool loops;
    float loop_from; /* the `at` of the key that a loop returns to */
    rp_mirror mirror;
    float speed;   /* of a gait */
    float planted; /* the share of a gait's cycle that a foot is down, the left one from 0 */
    bool takes_left_arm, takes_right_arm; /* as an overlay, it replaces these and adds the rest */
    rp_landmark strikes;
    rp_vec2 contact; /* the `at` of the keys where the strike arrives, and is taken back */
    float lunge;     /* the furthest that the body goes after an aimed strike */
    int32_t key_count;
    rp_key keys[RP_MAX_KEYS];
};

extern const rp_embedded_file rp_clip_files[];
extern const rp_schema rp_clip_schema;

/* Why a clip that has only been loaded by its schema could not be played, or NULL. */
const char *rp_clip_fault(const void *written);

/* Whether the clip in that file would find a base of that name, beside it or among a game's. */
bool rp_clip_has_base(const char *path, const char *base, const char *game_id);

/* False, with the reason in the report, if the file cannot be played. */
bool rp_clip_load(const rp_embedded_file *file, rp_clip *clip, rp_report *report);
/* The same from a file's tree. `base` is the clip that it names, or NULL. */
bool rp_clip_read(const rp_node *map, const rp_clip *base, rp_clip *clip, rp_report *report);

/* A character's own clip, which takes the place of the built-in one of that name. */
typedef struct rp_own_clip {
    const char *name;
    char source[96]; /* its name in the model */
    rp_clip clip;
} rp_own_clip;

/* The built-in clips, each read when it is first asked for. A zeroed set is empty and ready. */
typedef struct rp_clips {
    rp_clip *loaded[RP_MAX_CLIPS];
    const rp_own_clip *own; /* borrowed */
    int own_count;
} rp_clips;

const rp_clip *rp_clips_find(rp_clips *clips, const char *name); /* NULL if there is none */
void rp_clips_free(rp_clips *clips);

/* Past its end, a clip loops or holds its last key. */
rp_key rp_clip_sample(const rp_clip *clip, float share);
/* Lays a clip over a pose. `footing` is how much of it reaches the hips and legs. */
void rp_clip_overlay(const rp_clip *clip, float seconds, float strength, float footing,
                     rp_key *pose);

void rp_key_add(rp_key *sum, const rp_key *key, float weight);
rp_key rp_key_mix(const rp_key *a, const rp_key *b, float share);

static inline const rp_arm_key *rp_key_arm(const rp_key *key, rp_side side)
{
    return side == RP_LEFT ? &key->left_arm : &key->right_arm;
}
static inline const rp_leg_key *rp_key_leg(const rp_key *key, rp_side side)
{
    return side == RP_LEFT ? &key->left_leg : &key->right_leg;
}

#endif
