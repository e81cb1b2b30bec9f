/* The parts of a boulderer's tick. */
#ifndef RP_KITS_GRIP_BODY_H
#define RP_KITS_GRIP_BODY_H

#include "kits/grip/poise.h"

#define RP_MOST_SPEED 30.0f /* m/s, and rad/s */
#define RP_FURTHEST 150.0f  /* m from the origin */
#define RP_KNEES_BENT 0.09f /* m lower than on foot, where the heels are down */
#define RP_MOST_SECONDS 1e4f

/* One tick of one climber. */
typedef struct rp_effort {
    rp_boulderer *climber;
    const rp_boulder *boulder;
    rp_boulder_news news;
    bool lets_hands_go; /* as the arms straighten, instead of hanging from them */
} rp_effort;

/* Grips, with the room for what they point to. Do not copy it. */
typedef struct rp_held {
    rp_grips grips;
    rp_purchase purchases[RP_LIMB_COUNT];
} rp_held;

/* contacts.c */
/* What the limbs are on, and with `intended` also what they are going to. */
void rp_held_by(const rp_boulderer *climber, bool intended, rp_held *held);
bool rp_is_any_moving(const rp_boulderer *climber);
void rp_contact_put(rp_contact *limb, const rp_purchase *purchase);
void rp_contact_send(rp_contact *limb, const rp_purchase *purchase);
void rp_contact_free(rp_contact *limb);
void rp_contacts_step(rp_effort *effort);
float rp_move_seconds(float metres); /* that a limb takes to go so far */

/* trunk.c */
/* Drives the trunk for a target with what support there is, and notes that support. */
void rp_trunk_climb(rp_effort *effort, const rp_poise *target);
void rp_trunk_fly(rp_effort *effort);
/* The velocity that would carry a hand to a hold, and the most speed that a support can give. */
rp_vec3 rp_jump_velocity(const rp_poise *poise, rp_limb_id hand, const rp_purchase *hold);
float rp_jump_speed(const rp_grips *grips, float support, float scale);

/* rising.c: steps a foot if one must, and says whether the body is ready to straighten. */
bool rp_rising_steps(rp_effort *effort);
rp_poise rp_rising_target(const rp_boulderer *climber, bool is_ready);

/* afoot.c */
void rp_stand_at(rp_boulderer *climber, rp_vec3 soles);
/* False if it has walked off an edge. */
bool rp_afoot_step(rp_effort *effort, rp_stick stick);

/* forecast.c */
/* What a climber has, from shown fields alone. On foot, its feet are turned for that hand's aim. */
void rp_held_as_shown(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                      rp_vec3 aim, rp_held *held);
rp_forecast rp_forecast_from(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *now,
                             rp_limb_id limb, const rp_purchase *hold);

/* assist.c: the move that Assist would make now, if any. */
rp_move rp_assist_move(const rp_boulderer *climber, const rp_boulder *boulder);

#endif
