/* The person's skin, hair and clothes, modelled around a skeleton's bind pose. */
#ifndef RP_FIGURE_BODY_H
#define RP_FIGURE_BODY_H

#include "figure/body/sculpt.h"

/* Release it with rp_sculpt_free. */
rp_sculpt rp_body_sculpt(const rp_skeleton *skeleton, rp_look look, rp_detail detail);
/* The same in any outfit, and not just the everyday one. */
rp_sculpt rp_body_sculpt_in(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit,
                            rp_detail detail);

/* With its paints mixed, and nothing modelled yet. */
rp_sculpt rp_body_sculpt_begin(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit,
                               rp_detail detail);

/* A number that differs from look to look, for what a look leaves open. */
uint32_t rp_look_number(rp_look look);

/* Its parts. */
void rp_sculpt_trunk(rp_sculpt *sculpt, rp_loop armholes[2], rp_loop leg_holes[2]);
void rp_sculpt_arm(rp_sculpt *sculpt, rp_side side, const rp_loop *armhole);
void rp_sculpt_leg(rp_sculpt *sculpt, rp_side side, const rp_loop *leg_hole);
void rp_sculpt_glove(rp_sculpt *sculpt, rp_side side, float girth);   /* 1 is the usual */
void rp_sculpt_helmet(rp_sculpt *sculpt, rp_vec3 skull, float scale); /* from the head's joint */
void rp_sculpt_head(rp_sculpt *sculpt);
void rp_sculpt_hair(rp_sculpt *sculpt);
void rp_sculpt_soldiers_gear(rp_sculpt *sculpt);
void rp_paint_uniform(rp_color paints[RP_PAINT_COUNT]); /* in shades of the team's paint */

/* A point `lift` above the bare head. Bearings are degrees from the nose towards the right ear, and
 * latitudes degrees above the eyes. */
rp_point rp_head_point(const rp_sculpt *sculpt, float bearing, float latitude, float lift);

#endif
