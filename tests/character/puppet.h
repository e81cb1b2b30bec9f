/* Writes rigged people as glTF, in the many ways that tools do. Each bone is a square tube, and the
 * corners half way down a limb's bones are marked, so that a test can see where they go. */
#ifndef TEST_CHARACTER_PUPPET_H
#define TEST_CHARACTER_PUPPET_H

#include "figure/skeleton.h"
#include "support/scratch.h"

typedef enum naming {
    AS_MIXAMO,
    AS_BARE_MIXAMO,
    AS_RIGIFY,
    AS_UNREAL,
    AS_UNITY,
    AS_VRM,
    AS_BIPED,
    AS_CREATOR,
    AS_KAYKIT,
    AS_DAZ,
    AS_ROKOKO,
    AS_NUMBERS,    /* from here on, names say nothing true */
    AS_MISLEADING, /* its arms are named as legs, and its forearms as heads */
    NAMINGS
} naming;

/* Zeroed, it is a man of 1.8 m in a T, facing -z, with Mixamo's names and each bone turned at
 * random.
 */
typedef struct puppet {
    naming naming;
    uint32_t seed;
    rp_quat turn;                /* of its root node */
    rp_vec3 scale;               /* likewise; all zero: 1 */
    float arm_drop, elbow, knee; /* degrees from a T */
    bool is_chibi;               /* short limbs and a great head */
    float belly;                 /* metres more round its trunk */
    bool has_helpers;            /* twist, control and end bones */
    bool is_simple;              /* no neck, collar bones, fingers or toes */
    bool is_posed;               /* its nodes are left in a stride, and not as it was bound */
    bool has_props;              /* a hat and a sword, which are rigid */
    bool has_clips;              /* "Armature|Walk_Loop", which travels, and "Idle" */
    bool is_on_all_fours, has_no_skin;
    const char *texture; /* a URI. Every vertex shows the point 0.75, 0.25 of it */
} puppet;

#define PUPPET_STRIDE_SECONDS 1.1f

/* Writes NAME.gltf and NAME.bin, and returns the first's path. */
const char *puppet_write(scratch *home, const char *name, puppet desc);

/* The colour of a marked corner of a left or a right bone. With the limb hanging, corner 0 is in
 * front, and each next is a quarter turn to the left. */
rp_color puppet_mark(int bone, int corner);

#endif
