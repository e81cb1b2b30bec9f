/* A character as one person wears it: dyed, with its outfit's gear, and in a scene. */
#ifndef RP_FIGURE_COSTUME_H
#define RP_FIGURE_COSTUME_H

#include "figure/character/character.h"

/* Zeroed, it is empty and ready. */
typedef struct rp_costume {
    rp_drawable near[RP_MAX_PIECES + 1], far[RP_MAX_PIECES + 1]; /* the last in use is its gear */
    int count;
} rp_costume;

/* How a body is shown, whether it is built in or a character. */
typedef struct rp_showing {
    rp_look look;
    rp_outfit outfit;
    rp_detail detail; /* of the near twin */
    float scale, clearness;
    bool is_ghost;
} rp_showing;

/* With no character, it is the built-in body. */
void rp_costume_wear(rp_costume *costume, rp_scene *scene, const rp_character *character,
                     const rp_skeleton *skeleton, const rp_showing *showing);
void rp_costume_draw(const rp_costume *costume, rp_scene *scene, const rp_pose *skin);

#endif
