#include "boxers_clips.h"

#include <stdio.h>

static const float LOW_STRIKE = 1.15f, LONG_KICK = 1.25f; /* m of height, and of reach */
static const float SLOW_WINDUP = 0.45f, HARD_STUN = 0.5f; /* s */
static const float BLEND_SECONDS = 0.45f;                 /* out of the ragdoll */
static const float ROOM_TO_LIE = 0.65f;                   /* m behind a boxer */
static const float DANCE_AFTER = 1.9f;                    /* s into the last break */
static const int CONTACT_TICKS = 3;

static const char *const NAMES[DUEL_CLIP_COUNT] = {
    [DUEL_CLIP_STANCE] = "stance",
    [DUEL_CLIP_BLOCK] = "block",
    [DUEL_CLIP_DODGE_BACK] = "dodge_back",
    [DUEL_CLIP_DODGE_LEFT] = "dodge_left",
    [DUEL_CLIP_DODGE_RIGHT] = "dodge_right",
    [DUEL_CLIP_HIT_HEAD] = "hit_head",
    [DUEL_CLIP_HIT_BODY] = "hit_body",
    [DUEL_CLIP_HIT_HARD] = "hit_hard",
    [DUEL_CLIP_BLOCKED] = "blocked",
    [DUEL_CLIP_PARRY] = "parry",
    [DUEL_CLIP_WAS_PARRIED] = "was_parried",
    [DUEL_CLIP_GUARD_BROKEN] = "guard_broken",
    [DUEL_CLIP_DOWN] = "down",
    [DUEL_CLIP_DOWN_ON_ROPES] = "down_on_ropes",
    [DUEL_CLIP_GET_UP] = "get_up",
    [DUEL_CLIP_INTRO] = "intro",
    [DUEL_CLIP_ROUND_WON] = "round_won",
    [DUEL_CLIP_DANCE] = "dance",
    [DUEL_CLIP_SLUMP] = "slump",
};

bool duel_attack_is_low(const rp_attack *attack)
{
    return attack->height < LOW_STRIKE;
}

static const rp_clip *needed(const rp_clip_set *set, const char *name)
{
    const rp_clip *clip = rp_clip_set_find(set, name);
    if (!clip)
        rp_log("warning: Duel has no clips/%s.yaml, so the boxers do without it", name);
    return clip;
}

/* Its own, or else the one that is most like it. */
static const rp_clip *clip_for_attack(const rp_clip_set *set, const rp_attack *attack)
{
    const rp_clip *own = rp_clip_set_find(set, attack->id);
    if (rp_clip_describe(own).strikes != RP_NO_LANDMARK)
        return own;
    const char *alike = attack->windup > SLOW_WINDUP ? "uppercut" : "cross";
    if (duel_attack_is_low(attack))
        alike = attack->reach > LONG_KICK ? "front_kick" : "knee";
    if (own)
        rp_log("warning: Duel's clip for %s does not say what `strikes`, so %s stands in",
               attack->id, alike);
    return needed(set, alike);
}

static const rp_clip *clip_for_hit(const duel_clips *clips, const rp_attack *attack)
{
    char name[sizeof "hit_by_" + sizeof attack->id];
    snprintf(name, sizeof name, "hit_by_%s", attack->id);
    const rp_clip *own = rp_clip_set_find(clips->set, name);
    if (own)
        return own;
    if (duel_attack_is_low(attack))
        return clips->named[DUEL_CLIP_HIT_BODY];
    return clips->named[attack->hit_stun > HARD_STUN ? DUEL_CLIP_HIT_HARD : DUEL_CLIP_HIT_HEAD];
}

duel_clips duel_clips_open(const rp_combat_rules *rules)
{
    duel_clips clips = {.rules = rules, .set = rp_clip_set_create(duel_game.id)};
    for (duel_clip clip = 0; clip < DUEL_CLIP_COUNT; clip++)
        clips.named[clip] = needed(clips.set, NAMES[clip]);
    for (int i = 0; i < rules->attack_count; i++) {
        clips.attacks[i] = clip_for_attack(clips.set, &rules->attacks[i]);
        clips.hits[i] = clip_for_hit(&clips, &rules->attacks[i]);
    }
    return clips;
}

void duel_clips_close(duel_clips *clips)
{
    rp_clip_set_destroy(clips->set);
    *clips = (duel_clips){0};
}

duel_moment duel_moment_at(const duel_state *state, float clock)
{
    const float rounding = 0.01f; /* ticks: of a clock that has run for minutes */
    float ticks = clock * RP_TICK_RATE, lag = ceilf(ticks - rounding) - ticks;
    return (duel_moment){state, clock, lag > rounding ? lag : 0};
}

static rp_act stretched(const rp_clip *clip, float ticks, float length)
{
    return (rp_act){clip, .share = rp_clamp(ticks / rp_max(length, 1), 0, 1)};
}

static rp_act at_own_speed(const rp_clip *clip, float seconds)
{
    return (rp_act){clip, .share = clip ? rp_max(seconds, 0) / rp_clip_describe(clip).seconds : 0};
}

/* Each of the clip's three parts lasts as long as the rule's. `ticks` count from the first active
 * one, so they are negative in the windup. */
static duel_playing swinging(const duel_clips *clips, int index, float ticks)
{
    const rp_attack *attack = &clips->rules->attacks[index];
    const rp_clip_facts clip = rp_clip_describe(clips->attacks[index]);
    float windup = rp_max_int(rp_ticks_in(attack->windup), 1);
    float active = rp_max_int(rp_ticks_in(attack->active), 1);
    float recovery = rp_max_int(rp_ticks_in(attack->recovery), 1);
    float through = rp_clamp(ticks / active, 0, 1); /* cubed, so the limb lingers on its mark */
    float share = clip.contact[0] * rp_clamp(1 + ticks / windup, 0, 1) +
                  (clip.contact[1] - clip.contact[0]) * through * through * through +
                  (1 - clip.contact[1]) * rp_clamp((ticks - active) / recovery, 0, 1);
    return (duel_playing){{clips->attacks[index], .share = share}, index, .has_struck = ticks > 0};
}

static float ticks_since_active(const duel_clips *clips, const rp_combatant *body)
{
    if (body->phase == RP_COMBAT_WINDUP)
        return body->ticks - body->length;
    bool is_over = body->phase == RP_COMBAT_RECOVERY;
    return body->ticks + (is_over ? rp_ticks_in(clips->rules->attacks[body->attack].active) : 0);
}

static bool is_attack(const duel_clips *clips, int index)
{
    return index >= 0 && index < clips->rules->attack_count;
}

bool duel_is_in_contact(const duel_boxer *boxer)
{
    return boxer->setback.kind != DUEL_UNHURT && boxer->setback.age <= CONTACT_TICKS;
}

/* A parry or a trade ends a swing in the very tick that it lands, and it must be seen to land. */
static bool landed_and_was_stopped(const duel_clips *clips, const duel_boxer *self,
                                   const duel_boxer *foe)
{
    bool was_stopped = self->body.phase == RP_COMBAT_STUNNED || self->body.phase >= RP_COMBAT_DOWN;
    return was_stopped && duel_is_in_contact(self) && foe->setback.age == self->setback.age &&
           foe->setback.kind != DUEL_WAS_PARRIED && is_attack(clips, foe->setback.attack);
}

static const rp_clip *clip_for_dodge(const duel_clips *clips, const duel_boxer *boxer)
{
    rp_vec3 way = rp_rotate(rp_quat_yaw(-boxer->body.yaw), boxer->dodge);
    if (way.z > fabsf(way.x))
        return clips->named[DUEL_CLIP_DODGE_BACK];
    return clips->named[way.x < 0 ? DUEL_CLIP_DODGE_LEFT : DUEL_CLIP_DODGE_RIGHT];
}

static const rp_clip *clip_for_stun(const duel_clips *clips, const duel_setback *setback)
{
    if (setback->kind == DUEL_WAS_PARRIED)
        return clips->named[DUEL_CLIP_WAS_PARRIED];
    if (setback->kind == DUEL_GUARD_BROKEN)
        return clips->named[DUEL_CLIP_GUARD_BROKEN];
    return is_attack(clips, setback->attack) ? clips->hits[setback->attack]
                                             : clips->named[DUEL_CLIP_HIT_HEAD];
}

static const rp_clip *clip_for_fall(const duel_clips *clips, const rp_combatant *body)
{
    rp_vec3 head = rp_add_scaled(body->position, rp_heading(body->yaw), -ROOM_TO_LIE);
    bool has_room = rp_max(fabsf(head.x), fabsf(head.z)) < DUEL_RING_HALF;
    return clips->named[has_room ? DUEL_CLIP_DOWN : DUEL_CLIP_DOWN_ON_ROPES];
}

/* The get-up ends with the knockdown, and takes no more than half of a short one. */
static duel_playing floored(const duel_clips *clips, const duel_boxer *boxer, float lag)
{
    const rp_combatant *body = &boxer->body;
    float rise = rp_min(DUEL_GET_UP_SECONDS * RP_TICK_RATE, body->length / 2.0f);
    float risen = body->ticks - lag - (body->length - rise);
    if (body->phase == RP_COMBAT_DEAD || risen <= 0) {
        rp_act fall =
            at_own_speed(clip_for_fall(clips, body), (boxer->setback.age - lag) * RP_TICK);
        return (duel_playing){fall, RP_NO_ATTACK, .limp = 1};
    }
    rp_act act = stretched(clips->named[DUEL_CLIP_GET_UP], risen, rise);
    float unblended = rp_max(1 - act.share * DUEL_GET_UP_SECONDS / BLEND_SECONDS, 0);
    return (duel_playing){act, RP_NO_ATTACK, .limp = unblended * unblended * unblended};
}

static rp_act after_the_bell(const duel_clips *clips, duel_moment moment, duel_corner corner)
{
    const duel_state *state = moment.state;
    float seconds = (state->phase_ticks - moment.lag) * RP_TICK;
    seconds += state->phase == DUEL_OVER ? DUEL_BREAK_SECONDS : 0;
    bool is_settled = state->is_decided && seconds > DANCE_AFTER;
    int winner = is_settled ? state->match.winner : state->last_round.winner;
    if (winner == RP_NO_SEAT)
        return (rp_act){0};
    if (winner != (int)corner)
        return at_own_speed(clips->named[DUEL_CLIP_SLUMP], seconds);
    return is_settled ? at_own_speed(clips->named[DUEL_CLIP_DANCE], moment.clock)
                      : at_own_speed(clips->named[DUEL_CLIP_ROUND_WON], seconds);
}

static rp_act while_free(const duel_clips *clips, duel_moment moment, duel_corner corner)
{
    const duel_state *state = moment.state;
    const duel_boxer *boxer = &state->boxers[corner];
    float age = boxer->setback.age - moment.lag;
    if (state->phase == DUEL_INTRO)
        return stretched(clips->named[DUEL_CLIP_INTRO], state->phase_ticks - moment.lag,
                         DUEL_INTRO_SECONDS * RP_TICK_RATE);
    if (state->phase != DUEL_FIGHTING)
        return after_the_bell(clips, moment, corner);
    if (boxer->body.block_stun > 0)
        return stretched(clips->named[DUEL_CLIP_BLOCKED], age,
                         boxer->setback.age + boxer->body.block_stun);
    rp_act parry = at_own_speed(clips->named[DUEL_CLIP_PARRY], age * RP_TICK);
    return boxer->setback.kind == DUEL_PARRIED_IT && parry.share < 1 ? parry : (rp_act){0};
}

duel_playing duel_playing_of(const duel_clips *clips, duel_moment moment, duel_corner corner)
{
    const duel_boxer *self = &moment.state->boxers[corner];
    const duel_boxer *foe = &moment.state->boxers[duel_other(corner)];
    const rp_combatant *body = &self->body;
    if (is_attack(clips, body->attack))
        return swinging(clips, body->attack, ticks_since_active(clips, body) - moment.lag);
    if (landed_and_was_stopped(clips, self, foe))
        return swinging(clips, foe->setback.attack, self->setback.age - moment.lag);
    if (body->phase >= RP_COMBAT_DOWN)
        return floored(clips, self, moment.lag);

    duel_playing playing = {.attack = RP_NO_ATTACK};
    float ticks = body->ticks - moment.lag;
    if (body->phase == RP_COMBAT_DODGING)
        playing.act = stretched(clip_for_dodge(clips, self), ticks, body->length);
    else if (body->phase == RP_COMBAT_STUNNED)
        playing.act = stretched(clip_for_stun(clips, &self->setback), ticks, body->length);
    else
        playing.act = while_free(clips, moment, corner);
    return playing;
}
