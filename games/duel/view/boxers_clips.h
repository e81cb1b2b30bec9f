/* Which of Duel's clips a boxer is playing, and how far through it. */
#ifndef DUEL_BOXERS_CLIPS_H
#define DUEL_BOXERS_CLIPS_H

#include "../sim/duel.h"

#include <rumpus/person.h>

typedef enum duel_clip {
    DUEL_CLIP_STANCE,
    DUEL_CLIP_BLOCK,
    DUEL_CLIP_DODGE_BACK,
    DUEL_CLIP_DODGE_LEFT,
    DUEL_CLIP_DODGE_RIGHT,
    DUEL_CLIP_HIT_HEAD,
    DUEL_CLIP_HIT_BODY,
    DUEL_CLIP_HIT_HARD,
    DUEL_CLIP_BLOCKED,
    DUEL_CLIP_PARRY,
    DUEL_CLIP_WAS_PARRIED,
    DUEL_CLIP_GUARD_BROKEN,
    DUEL_CLIP_DOWN,
    DUEL_CLIP_DOWN_ON_ROPES,
    DUEL_CLIP_GET_UP,
    DUEL_CLIP_INTRO,
    DUEL_CLIP_ROUND_WON,
    DUEL_CLIP_DANCE,
    DUEL_CLIP_SLUMP,
    DUEL_CLIP_COUNT
} duel_clip;

/* A clip that is missing is NULL, and the boxer keeps to the stance instead. */
typedef struct duel_clips {
    const rp_combat_rules *rules;
    rp_clip_set *set;
    const rp_clip *named[DUEL_CLIP_COUNT];
    const rp_clip *attacks[RP_MAX_ATTACKS],
        *hits[RP_MAX_ATTACKS]; /* throwing each, and taking it */
} duel_clips;

/* The rules must outlive them. */
duel_clips duel_clips_open(const rp_combat_rules *rules);
void duel_clips_close(duel_clips *clips);

/* A state, and the share of a tick by which the picture is behind it. */
typedef struct duel_moment {
    const duel_state *state;
    float clock, lag;
} duel_moment;

duel_moment duel_moment_at(const duel_state *state, float clock);

typedef struct duel_playing {
    rp_act act;      /* not yet aimed */
    int attack;      /* that it shows, or RP_NO_ATTACK */
    bool has_struck; /* that attack is past its first active tick */
    float limp;
} duel_playing;

duel_playing duel_playing_of(const duel_clips *clips, duel_moment moment, duel_corner corner);

/* A blow has only just reached it, and is still shown touching. */
bool duel_is_in_contact(const duel_boxer *boxer);

/* It goes for the body, and not the head. */
bool duel_attack_is_low(const rp_attack *attack);

#endif
