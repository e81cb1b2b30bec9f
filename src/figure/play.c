/* Which clips each activity plays, and how it bends them to what is happening. */
#include "figure/animator.h"

#include "figure/act.h"
#include "figure/gait.h"
#include "figure/ik.h"

static const float LEAN_PER_SPEED = 7;   /* degrees for each m/s that the momentum lags */
static const float MOST_LEAN = 17;       /* degrees */
static const float MOST_WAIST_BEND = 45; /* degrees */
static const float WALKING_SPEED = 1.6f;
static const float SHUFFLE_SPEED = 2.5f,
                   SHUFFLE_LEAN = 2.6f; /* m/s, and degrees for each up to that */
static const float MOST_SWING = 0.25f;  /* of dangling feet, in metres */

/* Degrees for each metre that one hand is above the other, or that both are to one side. */
static const float PELVIS_TWIST = 8, CHEST_TWIST = 14, SHOULDER_TILT = 12, HAND_TILT = 4;

static rp_vec3 in_body_frame(const rp_recent *recent, rp_vec3 way)
{
    return rp_rotate(rp_quat_yaw(-recent->yaw), rp_rotate(rp_quat_inverse(recent->tilt), way));
}

/* Where the person's own clock stands in a clip that never stops. */
static float seconds_into(const rp_animator *animator, const rp_clip *clip)
{
    return (float)fmod(animator->clock, clip->seconds);
}

static rp_key endless(rp_animator *animator, const char *name)
{
    const rp_clip *clip = rp_clips_find(&animator->clips, name);
    return rp_clip_sample(clip, seconds_into(animator, clip) / clip->seconds);
}

/* The act or the stance, as it is written. */
static rp_key play_acted(const rp_animator *animator, const rp_motion *motion)
{
    const rp_clip *stance = motion->stance;
    if (motion->act.clip)
        return rp_clip_sample(motion->act.clip, motion->act.share);
    rp_key key = rp_clip_sample(stance, seconds_into(animator, stance) / stance->seconds);
    rp_vec3 pace = rp_at_most(in_body_frame(&animator->recent, rp_flat(animator->recent.velocity)),
                              SHUFFLE_SPEED);
    key.pelvis = rp_add_scaled(key.pelvis, rp_v3(-pace.z, 0, pace.x), SHUFFLE_LEAN);
    return key;
}

static rp_key play_on_foot(rp_animator *animator)
{
    const rp_recent *recent = &animator->recent;
    rp_clips *clips = &animator->clips;
    rp_key key = rp_gait_pose(clips, in_body_frame(recent, rp_flat(recent->velocity)),
                              recent->cycle, seconds_into(animator, rp_clips_find(clips, "idle")));

    rp_vec3 push = in_body_frame(recent, rp_flat(rp_sub(recent->velocity, recent->momentum)));
    rp_vec3 lean = rp_at_most(rp_scale(push, LEAN_PER_SPEED), MOST_LEAN);
    const float hips_per_degree = 0.004f, level_head = 0.6f;
    key.pelvis = rp_add(key.pelvis, rp_v3(-lean.z, 0, lean.x));
    key.head = rp_add_scaled(key.head, rp_v3(-lean.z, 0, lean.x), -level_head);
    key.hips.x += lean.x * hips_per_degree;

    if (recent->landing > 0)
        rp_clip_overlay(rp_clips_find(clips, "land"), recent->activity_seconds, recent->landing, 1,
                        &key);
    return key;
}

static rp_key play_airborne(rp_animator *animator)
{
    const float dropping = -2.5f, plunging = -7; /* m/s */
    const rp_recent *recent = &animator->recent;
    const rp_clip *jump = rp_clips_find(&animator->clips, "jump");
    rp_key leaping =
        rp_clip_sample(jump, recent->leapt ? recent->activity_seconds / jump->seconds : 1);
    rp_key falling = endless(animator, "fall");
    float alarm = rp_smoothstep(dropping, plunging, recent->velocity.y);
    if (!recent->leapt)
        alarm = rp_max(alarm, rp_smoothstep(0.1f, 0.5f, recent->activity_seconds));
    return rp_key_mix(&leaping, &falling, alarm);
}

/* The trunk lies along the spine, tilts towards the hands, and turns the higher shoulder in. */
static rp_key play_climbing(rp_animator *animator, const rp_motion *motion)
{
    const rp_recent *recent = &animator->recent;
    rp_key key = endless(animator, "hang");
    if (recent->coil > 0)
        rp_clip_overlay(rp_clips_find(&animator->clips, "coil"), recent->coil, 1, 1, &key);

    if (recent->flight > 0)
        rp_clip_overlay(rp_clips_find(&animator->clips, "fly"), recent->flight_seconds,
                        recent->flight, 1, &key);

    rp_vec3 hands[2], spine = in_body_frame(recent, motion->spine);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *hand = &recent->hands[side].target;
        rp_vec3 easy = {rp_outward(side) * 0.25f, 0.8f, 0};
        hands[side] = rp_lerp(easy, in_body_frame(recent, rp_sub(hand->position, motion->hips)),
                              hand->weight);
    }
    float aside = rp_clamp(hands[RP_LEFT].x + hands[RP_RIGHT].x, -1, 1);
    float higher = rp_clamp(hands[RP_RIGHT].y - hands[RP_LEFT].y, -0.9f, 0.9f);
    float bow = rp_atan2(-spine.z, spine.y) / RP_DEGREE,
          tilt = rp_atan2(spine.x, spine.y) / RP_DEGREE;
    key.pelvis = rp_add(key.pelvis, rp_v3(bow, PELVIS_TWIST * higher, tilt + HAND_TILT * aside));
    key.chest = rp_add(key.chest,
                       rp_v3(0, CHEST_TWIST * higher, HAND_TILT * aside - SHOULDER_TILT * higher));

    rp_vec3 trail =
        rp_at_most(in_body_frame(recent, rp_sub(recent->swing, motion->hips)), MOST_SWING);
    key.left_leg.foot = rp_add(key.left_leg.foot, rp_v3(-trail.x, 0, -trail.z));
    key.right_leg.foot = rp_add(key.right_leg.foot, rp_v3(trail.x, 0, -trail.z));
    return key;
}

/* The clip is measured from the edge, and has its way in the middle; the motion's hips decide where
 * it starts and ends. */
static rp_play play_mantling(rp_animator *animator, const rp_motion *motion)
{
    const rp_recent *recent = &animator->recent;
    float height = animator->skeleton.proportions.hips_height, progress = motion->progress;
    rp_key key = rp_clip_sample(rp_clips_find(&animator->clips, "mantle"), progress);
    rp_vec3 hips = rp_pose_apply((rp_pose){motion->edge, rp_quat_yaw(recent->yaw)},
                                 rp_v3(key.hips.x, key.hips.y + height, -key.hips.z));
    hips.y = rp_max(hips.y, rp_min(recent->start_hips.y, motion->hips.y)); /* a low edge */
    hips = rp_lerp(motion->hips, hips, rp_smoothstep(0, 0.3f, progress));
    rp_vec3 end = {motion->hips.x, rp_min(motion->hips.y, hips.y), motion->hips.z};
    hips = rp_lerp(hips, end, rp_smoothstep(0.65f, 1, progress));

    key.left_leg.foot = rp_sub(key.left_leg.foot, rp_v3(-key.hips.x, key.hips.y, key.hips.z));
    key.right_leg.foot = rp_sub(key.right_leg.foot, key.hips);
    key.hips = rp_v3(0, 0, 0);
    return (rp_play){rp_v3(hips.x, hips.y - height, hips.z), key};
}

/* Someone who moves keeps the gait's hips and legs, and bends at the waist to make up for that. */
static rp_key under_action(const rp_person_action *action, const rp_key *gait, float footing)
{
    rp_key standing = rp_clip_sample(action->clip, action->share);
    if (!action->clip->takes_left_arm)
        standing.left_arm = gait->left_arm;
    if (!action->clip->takes_right_arm)
        standing.right_arm = gait->right_arm;
    rp_key moving = standing;
    moving.hips = gait->hips;
    moving.pelvis = gait->pelvis;
    moving.left_leg = gait->left_leg;
    moving.right_leg = gait->right_leg;
    moving.chest = rp_at_most(rp_add(standing.chest, standing.pelvis), MOST_WAIST_BEND);
    moving.chest.y -= gait->pelvis.y;
    return rp_key_mix(&moving, &standing, footing);
}

/* Bends the pose to the aim of an act, and to its room. */
static rp_key fitted(const rp_animator *animator, const rp_play *play, rp_act act, float room)
{
    rp_stance stance = animator->stance;
    stance.root = (rp_pose){play->root, rp_quat_yaw(animator->recent.yaw)};
    stance.key = play->key;
    return rp_act_fit(&act, room, &stance, &animator->skeleton);
}

rp_play rp_animator_play(rp_animator *animator, const rp_motion *motion)
{
    const rp_recent *recent = &animator->recent;
    rp_play play = {.root = motion->position};
    float footing = 0;
    bool acted = rp_motion_is_acted(motion);
    switch (motion->activity) {
    case RP_ACTIVITY_ON_FOOT:
        play.key = acted ? play_acted(animator, motion) : play_on_foot(animator);
        footing = acted ? 1 : rp_smoothstep(WALKING_SPEED, 0, rp_length(rp_flat(recent->velocity)));
        break;
    case RP_ACTIVITY_AIRBORNE: play.key = play_airborne(animator); break;
    case RP_ACTIVITY_CLIMBING:
        play.key = play_climbing(animator, motion);
        play.root = rp_sub(recent->hips, rp_v3(0, animator->skeleton.proportions.hips_height, 0));
        break;
    case RP_ACTIVITY_MANTLING: play = play_mantling(animator, motion); break;
    }
    const rp_person_action *action = &recent->action;
    bool has_action =
        action->clip && !acted &&
        (motion->activity == RP_ACTIVITY_ON_FOOT || motion->activity == RP_ACTIVITY_AIRBORNE);
    if (has_action)
        play.key = under_action(action, &play.key, footing);
    if (recent->tiredness > 0) {
        const rp_clip *pant = rp_clips_find(&animator->clips, "pant");
        rp_clip_overlay(pant, seconds_into(animator, pant), recent->tiredness, footing, &play.key);
    }
    if (recent->gesture)
        rp_clip_overlay(recent->gesture, recent->gesture_seconds, 1, footing, &play.key);
    if (acted)
        play.key = fitted(animator, &play, motion->act, motion->room);
    else if (has_action && action->is_aimed)
        play.key =
            fitted(animator, &play, (rp_act){action->clip, action->share, true, action->aim}, 0);
    return play;
}
