#include "figure/animator.h"

#include "base/misuse.h"
#include "figure/gait.h"
#include "figure/ik.h"

/* Rates of easing, per second. */
static const float TURN_RATE = 22, TILT_RATE = 16;
static const float VELOCITY_RATE = 10;
static const float MOMENTUM_RATE = 4;
static const float SWING_RATE = 5;
static const float HIPS_RATE = 18, LAG_RATE = 16;
static const float ROCK_RATE = 7;
static const float GAZE_RATE = 8;
static const float GRIP_RATE = 28;
static const float MOOD_RATE = 10; /* coiling and tiredness */
static const float CARRY_RATE = 22, IMPACT_CARRY_RATE = 40;
static const float BLEND_SPAN =
    4.2f; /* a carry's rate times its age, when a tenth or less is left */

static const float TAKE_SECONDS = 0.16f;   /* for a limb to go over to a target */
static const float RELEASE_SECONDS = 0.3f; /* and back to the clip */
static const float FOOTING_SECONDS = 0.2f; /* to get on or off the rock or the ground */
static const float MOST_ACCELERATION = 26; /* m/s² */
static const float MOST_HIPS_LAG = 0.25f;
static const float TELEPORT_DISTANCE = 1.5f;
static const float UNTOLD_SPEED = 8; /* m/s that a body may move without its velocity saying so */
static const float LEAP_SPEED = 1, HARD_LANDING = 8, RUNNING_SPEED = 3.6f; /* m/s */
static const float CROUCHED_SECONDS = 0.12f; /* into a landing: a ragdoll gets up by way of that */
static const float TREMOR = 13 * RP_DEGREE, TREMOR_RATES[] = {6.1f, 7.3f}; /* of spent calves; Hz */
static const float WEARY_GAZE = 0.5f;   /* the share of its attention that a spent head keeps */
static const float GOLDEN_ANGLE = 2.4f; /* its multiples scatter well */
static const float BLINK_PERIOD = 3.7f, BLINK_SECONDS = 0.16f;

void rp_animator_init(rp_animator *animator, const rp_proportions *proportions, uint32_t seed)
{
    *animator = (rp_animator){.clock = seed % 60000 / 1000.0};
    rp_skeleton_build(&animator->skeleton, proportions);
    rp_hull_build(&animator->hull, &animator->skeleton, rp_build_of((rp_look){0}));
}

void rp_animator_free(rp_animator *animator)
{
    rp_clips_free(&animator->clips);
}

static bool on_rock(rp_activity activity)
{
    return activity == RP_ACTIVITY_CLIMBING || activity == RP_ACTIVITY_MANTLING;
}

static rp_vec3 unit_or(rp_vec3 way, rp_vec3 fallback)
{
    return rp_length(way) > 1e-3f ? rp_unit(way) : fallback;
}

static rp_vec3 behind(const rp_motion *motion)
{
    return rp_scale(rp_heading(motion->yaw), -1);
}

/* Falls from 1 like a critically damped spring let go. */
static float carry_left(const rp_carry *carry)
{
    return (1 + carry->rate * carry->age) * rp_exp(-carry->rate * carry->age);
}

/* A target that is given up travels with the body while it fades. */
static void follow_limb(rp_limb_trail *trail, const rp_limb_target *wanted, rp_vec3 body_travel,
                        rp_vec3 facing_out, float seconds)
{
    rp_limb_target *limb = &trail->target;
    if (wanted->weight > 0) {
        if (trail->fading)
            trail->lag = rp_scale(rp_sub(limb->position, wanted->position), limb->weight > 0);
        trail->lag = rp_scale(trail->lag, wanted->holding ? 0 : rp_exp(-LAG_RATE * seconds));
        float share = limb->weight > 0 ? rp_ease(GRIP_RATE, seconds) : 1;
        rp_vec3 normal = unit_or(wanted->normal, facing_out);
        limb->position = rp_add(wanted->position, trail->lag);
        limb->normal = unit_or(rp_lerp(limb->normal, normal, share), normal);
        limb->along = unit_or(rp_lerp(limb->along, wanted->along, share), wanted->along);
        limb->grip = rp_mix(limb->grip, wanted->grip, share);
    } else {
        limb->position = rp_add(limb->position, body_travel);
    }
    float duration = wanted->weight > limb->weight ? TAKE_SECONDS : RELEASE_SECONDS;
    limb->weight = rp_approach(limb->weight, rp_clamp(wanted->weight, 0, 1), seconds / duration);
    trail->fading = wanted->weight <= 0;
    limb->holding = wanted->holding && !trail->fading;
}

/* A foot that leaves its hold in a lunge stays behind, until the leg has pushed all it can. */
static rp_vec3 foot_drag(const rp_animator *animator, const rp_motion *motion, rp_side side,
                         rp_vec3 travel)
{
    if (motion->activity != RP_ACTIVITY_CLIMBING || travel.y < 0)
        return travel;
    return rp_shortfall(animator->recent.feet[side].target.position, motion->hips,
                        animator->skeleton.proportions.leg);
}

/* In a mantle the hands pull on the edge, and then turn over to press on it. */
static float pressing_in(const rp_motion *motion)
{
    return motion->activity == RP_ACTIVITY_MANTLING ? rp_smoothstep(0.15f, 0.38f, motion->progress)
                                                    : 0;
}

static rp_limb_target mantling_hand(const rp_motion *motion, rp_side side)
{
    const float flat_grip = 0.08f, letting_go = 0.55f;
    rp_limb_target hand = motion->hands[side];
    float pressing = pressing_in(motion);
    hand.normal = rp_lerp(unit_or(hand.normal, behind(motion)), rp_v3(0, 1, 0), pressing);
    hand.grip = rp_mix(hand.grip, flat_grip, pressing);
    hand.weight = motion->progress < letting_go || hand.holding ? hand.weight : 0;
    return hand;
}

/* What lies behind the back is not looked at. */
static void follow_gaze(rp_animator *animator, const rp_motion *motion, float seconds)
{
    const float widest = 80 * RP_DEGREE, unseen = 140 * RP_DEGREE;
    const float lowest = -30 * RP_DEGREE, highest = 50 * RP_DEGREE;
    const rp_proportions *size = &animator->skeleton.proportions;
    rp_stance *stance = &animator->stance;
    float attention = 0, share = rp_ease(GAZE_RATE, seconds);
    if (motion->looking) {
        rp_vec3 way = rp_rotate(rp_quat_inverse(animator->recent.tilt),
                                rp_sub(motion->look_at, stance->root.position));
        way.y -= size->hips_height + rp_mix(size->shoulders_up, size->crown_up, 0.6f);
        float turn = rp_wrap_angle(rp_yaw_of(way) - animator->recent.yaw);
        float rise = rp_atan2(way.y, rp_length(rp_flat(way)));
        attention = rp_smoothstep(unseen, widest, fabsf(turn) * rp_cos(rise));
        attention *= rp_mix(1, WEARY_GAZE, animator->recent.tiredness);
        turn = rp_clamp(turn, -widest, widest) * sqrtf(fabsf(rp_cos(rise)));
        stance->gaze.x = rp_mix(stance->gaze.x, rp_clamp(rise, lowest, highest), share);
        stance->gaze.y = rp_mix(stance->gaze.y, turn, share);
    }
    stance->attention = rp_mix(stance->attention, attention, share);
}

static void follow_surroundings(rp_animator *animator, const rp_motion *motion, float seconds)
{
    rp_stance *stance = &animator->stance;
    rp_vec3 facing_out = behind(motion), before = stance->rock.normal;
    rp_vec3 normal = unit_or(motion->rock.normal, facing_out);
    stance->rock = rp_rock_of(motion);
    stance->rock.normal = unit_or(rp_lerp(before, normal, rp_ease(ROCK_RATE, seconds)), normal);

    float clinging = on_rock(motion->activity), step = seconds / FOOTING_SECONDS;
    if (motion->activity == RP_ACTIVITY_MANTLING)
        clinging = rp_smoothstep(0.6f, 0.35f, motion->progress);
    stance->clinging = rp_approach(stance->clinging, clinging, step);
    float apart = rp_distance(motion->hands[RP_LEFT].position, motion->hands[RP_RIGHT].position);
    float room_to_turn = rp_smoothstep(0.15f, 0.35f, apart);
    stance->pressing = rp_approach(stance->pressing, room_to_turn * pressing_in(motion), step);
    bool standing =
        motion->activity == RP_ACTIVITY_ON_FOOT && animator->posture.ragdoll.limpness <= 0;
    stance->grounded = motion->limp > 0 ? 0 : rp_approach(stance->grounded, standing, step);
    stance->acting =
        rp_approach(stance->acting, rp_motion_is_acted(motion) || motion->action.clip, step);
}

/* However suddenly the body is stopped or shoved, its legs change pace no faster than legs can. */
static rp_vec3 eased_velocity(rp_vec3 velocity, rp_vec3 wanted, float seconds)
{
    rp_vec3 lag = rp_flat(rp_sub(velocity, wanted));
    float gap = rp_length(lag);
    float straining = rp_clamp(gap / MOST_ACCELERATION - 1 / VELOCITY_RATE, 0, seconds);
    gap = (gap - MOST_ACCELERATION * straining) * rp_exp(-VELOCITY_RATE * (seconds - straining));
    rp_vec3 eased = rp_add_scaled(wanted, rp_unit(lag), gap);
    eased.y = rp_mix(velocity.y, wanted.y, rp_ease(VELOCITY_RATE, seconds));
    return eased;
}

/* Eases everything that lags behind the motion. */
static void follow(rp_animator *animator, const rp_motion *motion, float seconds)
{
    rp_recent *recent = &animator->recent;
    rp_vec3 travel = rp_sub(motion->position, recent->position);
    rp_vec3 facing_out = behind(motion);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        follow_limb(&recent->hands[side], &motion->hands[side], travel, facing_out, seconds);
        rp_vec3 drag = foot_drag(animator, motion, side, travel);
        follow_limb(&recent->feet[side], &motion->feet[side], drag, facing_out, seconds);
    }
    float turn = rp_wrap_angle(motion->yaw - recent->yaw);
    recent->yaw = rp_wrap_angle(recent->yaw + turn * rp_ease(TURN_RATE, seconds));
    recent->tilt = rp_quat_mix(rp_quat_unit(recent->tilt), rp_quat_unit(motion->tilt),
                               rp_ease(TILT_RATE, seconds));
    recent->velocity = eased_velocity(recent->velocity, motion->velocity, seconds);
    recent->momentum = rp_lerp(recent->momentum, motion->velocity, rp_ease(MOMENTUM_RATE, seconds));
    rp_vec3 lag = rp_scale(rp_sub(recent->hips, motion->hips), rp_exp(-HIPS_RATE * seconds));
    recent->hips = rp_add(motion->hips, rp_at_most(lag, MOST_HIPS_LAG));
    recent->swing = rp_lerp(recent->swing, motion->hips, rp_ease(SWING_RATE, seconds));
    recent->coil = rp_mix(recent->coil, motion->coil, rp_ease(MOOD_RATE, seconds));
    recent->tiredness = rp_mix(recent->tiredness, motion->tiredness, rp_ease(MOOD_RATE, seconds));
    recent->flight = rp_mix(recent->flight, motion->flying, rp_ease(MOOD_RATE, seconds));
    recent->position = motion->position;
    follow_surroundings(animator, motion, seconds);
}

static void run_clocks(rp_animator *animator, const rp_motion *motion, float seconds)
{
    rp_recent *recent = &animator->recent;
    animator->clock += seconds;
    recent->activity_seconds += seconds;
    if (recent->activity == RP_ACTIVITY_ON_FOOT && animator->posture.ragdoll.limpness > 0)
        recent->activity_seconds = rp_min(recent->activity_seconds, CROUCHED_SECONDS);
    recent->gesture_seconds += seconds;
    recent->carry.age += seconds;
    recent->flight_seconds =
        motion->flying && !recent->flying ? 0 : recent->flight_seconds + seconds;
    recent->flying = motion->flying;
    if (rp_motion_is_acted(motion))
        return;
    recent->cycle +=
        seconds * rp_gait_cadence(&animator->clips, rp_length(rp_flat(motion->velocity)));
    recent->cycle -= floorf(recent->cycle);
}

/* How far the tilt swings the root, which is under the hips. */
static rp_vec3 root_swing(const rp_animator *animator)
{
    rp_vec3 up_to_hips = {0, animator->skeleton.proportions.hips_height, 0};
    return rp_sub(up_to_hips, rp_rotate(animator->recent.tilt, up_to_hips));
}

/* Moves a limb's target to where a new activity wants it, and returns what is left over. */
static rp_vec3 retarget(rp_limb_target *limb, const rp_limb_target *shown,
                        const rp_limb_target *wanted, bool jumps)
{
    if (jumps && shown->weight > 0 && wanted->weight > 0)
        limb->position = wanted->position;
    return rp_sub(shown->position, limb->position);
}

static rp_act act_of(const rp_motion *motion)
{
    return motion->act.clip ? motion->act : (rp_act){.clip = motion->stance};
}

/* Rollbacks move an act on or back a little, and that is carried over like any other change. */
static bool breaks_off(const rp_act *act, const rp_act *last, float seconds)
{
    const float most_haste = 4; /* times a clip's own speed */
    if (act->clip != last->clip)
        return true;
    float step = act->share - last->share;
    return act->clip && (step < 0 || step * act->clip->seconds > most_haste * seconds);
}

/* Moves the action on. True if it does not follow from the last frame's. */
static bool follow_action(rp_person_action *action, const rp_person_action *wanted, float seconds)
{
    rp_person_action last = *action;
    bool is_new = wanted->clip != last.clip || wanted->take != last.take;
    *action = *wanted;
    if (!wanted->clip)
        return last.clip;
    if (!wanted->is_timed)
        action->share = is_new ? 0 : last.share + seconds / wanted->clip->seconds;
    return is_new || breaks_off(&(rp_act){action->clip, .share = action->share},
                                &(rp_act){last.clip, .share = last.share}, seconds);
}

/* Takes up a new activity, act or gesture, and carries over how the last frame differs from it. */
static void change(rp_animator *animator, const rp_motion *motion, const rp_clip *gesture)
{
    rp_recent *recent = &animator->recent;
    const rp_stance *shown = &animator->stance;
    bool jumps = motion->activity != recent->activity &&
                 (on_rock(motion->activity) || on_rock(recent->activity));
    bool landed =
        recent->activity == RP_ACTIVITY_AIRBORNE && motion->activity == RP_ACTIVITY_ON_FOOT;
    if (motion->activity != recent->activity) {
        recent->landing = landed ? rp_clamp(-recent->velocity.y / HARD_LANDING, 0, 1) : 0;
        recent->activity = motion->activity;
        recent->activity_seconds = 0;
        recent->leapt = motion->velocity.y > LEAP_SPEED;
        recent->start_hips = recent->hips = recent->swing = motion->hips;
    }
    if (gesture != recent->gesture) {
        recent->gesture = gesture;
        recent->gesture_seconds = 0;
    }
    rp_carry *carry = &recent->carry;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        carry->hands[side] =
            retarget(&recent->hands[side].target, &shown->hands[side], &motion->hands[side], jumps);
        carry->feet[side] =
            retarget(&recent->feet[side].target, &shown->feet[side], &motion->feet[side], jumps);
    }
    rp_play play = rp_animator_play(animator, motion);
    carry->key = recent->key;
    rp_key_add(&carry->key, &play.key, -1);
    carry->root = jumps ? rp_sub(shown->root.position, rp_add(play.root, root_swing(animator)))
                        : rp_scale(carry->root, carry_left(carry));
    carry->age = 0;
    const rp_clip *clip = rp_motion_is_acted(motion) ? act_of(motion).clip : motion->action.clip;
    carry->rate = clip ? BLEND_SPAN / clip->blend : CARRY_RATE;
    carry->rate = landed ? IMPACT_CARRY_RATE : carry->rate;
}

/* Starts as if the motion had been going on for a long time. */
static void start_afresh(rp_animator *animator, const rp_motion *motion, const rp_clip *gesture)
{
    const float long_time = 100;
    animator->started = true;
    animator->stance = (rp_stance){0};
    animator->posture = (rp_posture){0};
    animator->recent = (rp_recent){
        .activity = motion->activity,
        .gesture = gesture,
        .position = motion->position,
        .start_hips = motion->hips,
        .act = act_of(motion),
        .action = motion->action,
    };
    animator->posture.ragdoll.limpness = rp_clamp(motion->limp, 0, 1);
    follow(animator, motion, long_time);
    animator->stance.root.position =
        rp_add(rp_animator_play(animator, motion).root, root_swing(animator));
    follow_gaze(animator, motion, long_time);
}

static rp_limb_target shown_limb(rp_limb_target limb, rp_vec3 carried, float left)
{
    limb.position = rp_add_scaled(limb.position, carried, limb.holding ? 0 : left);
    limb.weight = rp_smoothstep(0, 1, limb.weight);
    return limb;
}

static void take_steps(rp_animator *animator, const rp_motion *motion, float seconds)
{
    rp_recent *recent = &animator->recent;
    rp_stance *stance = &animator->stance;
    recent->key = stance->key;
    if (!rp_motion_is_acted(motion)) {
        recent->footwork = (rp_footwork){0};
        return;
    }
    if (animator->posture.ragdoll.limpness > 0)
        recent->footwork = (rp_footwork){0};
    rp_footwork_step(&recent->footwork, &animator->skeleton, stance->root, seconds, &stance->key);
    recent->cycle = recent->footwork.last_down == RP_LEFT ? 0 : 0.5f;
    stance->steadiness = 1;
}

static void take_stance(rp_animator *animator, const rp_motion *motion)
{
    const rp_recent *recent = &animator->recent;
    const rp_carry *carry = &recent->carry;
    rp_stance *stance = &animator->stance;
    float left = carry_left(carry);
    rp_play play = rp_animator_play(animator, motion);
    stance->key = play.key;
    rp_key_add(&stance->key, &carry->key, left);
    stance->root =
        (rp_pose){rp_add_scaled(rp_add(play.root, root_swing(animator)), carry->root, left),
                  rp_quat_mul(recent->tilt, rp_quat_yaw(recent->yaw))};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        stance->hands[side] = shown_limb(recent->hands[side].target, carry->hands[side], left);
        stance->feet[side] = shown_limb(recent->feet[side].target, carry->feet[side], left);
        float shakes = (float)fmod(animator->clock * TREMOR_RATES[side], 1);
        stance->tremors[side] =
            TREMOR * rp_smoothstep(0.4f, 1, recent->tiredness) * rp_sin(2 * RP_PI * shakes);
    }
    stance->steadiness =
        rp_smoothstep(RUNNING_SPEED, RUNNING_SPEED / 2, rp_length(recent->momentum));
    stance->pins_feet = animator->clips.own_count > 0; /* such clips were not made for this body */
    stance->worry = rp_max(recent->tiredness, animator->posture.ragdoll.limpness);
    float blink = (float)fmod(animator->clock, BLINK_PERIOD) / BLINK_SECONDS;
    stance->blink = rp_smoothstep(0.5f, 0.1f, fabsf(blink - 0.5f));
    if (animator->posture.ragdoll.is_told)
        stance->blink = rp_max(stance->blink, animator->posture.ragdoll.limpness);
}

void rp_animator_advance(rp_animator *animator, const rp_motion *given, float seconds)
{
    rp_motion adapted = *given;
    const rp_motion *motion = &adapted;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT && given->activity == RP_ACTIVITY_MANTLING;
         side++)
        adapted.hands[side] = mantling_hand(given, side);
    rp_recent *recent = &animator->recent;
    const rp_clip *gesture =
        motion->gesture ? rp_clips_find(&animator->clips, motion->gesture) : NULL;
    if (motion->gesture && !gesture)
        rp_warn_once(
            "the gesture \"%s\" is not a built-in clip; a game's own is played as an action",
            motion->gesture);
    rp_vec3 travel = rp_sub(motion->position, recent->position);
    float speed = rp_max(rp_length(motion->velocity), rp_length(recent->velocity)) + UNTOLD_SPEED;

    if (!animator->started || motion->is_cut ||
        rp_length(travel) > TELEPORT_DISTANCE + speed * seconds)
        start_afresh(animator, motion, gesture);
    rp_act act = act_of(motion);
    bool acts_anew = follow_action(&recent->action, &motion->action, seconds);
    if (acts_anew || motion->activity != recent->activity || gesture != recent->gesture ||
        breaks_off(&act, &recent->act, seconds))
        change(animator, motion, gesture);
    recent->act = act;

    run_clocks(animator, motion, seconds);
    follow(animator, motion, seconds);
    float chance = rp_sin(GOLDEN_ANGLE * (int)fmod(animator->clock, 60));
    rp_ragdoll_follow(&animator->posture.ragdoll, motion, chance, seconds);
    take_stance(animator, motion);
    take_steps(animator, motion, seconds);
    follow_gaze(animator, motion, seconds);
    if (motion->is_rough && animator->posture.ragdoll.limpness <= 0)
        rp_posture_sketch(&animator->posture, &animator->stance, &animator->skeleton,
                          animator->joints);
    else
        rp_posture_take(&animator->posture, &animator->stance, &animator->skeleton, &animator->hull,
                        motion->position, seconds, animator->joints);
}
