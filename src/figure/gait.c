#include "figure/gait.h"

#include "rumpus/memory.h"

static const char *const GAITS[] = {"walk", "run", "sprint"}; /* slowest first */

/* The two gaits on either side of a speed. */
typedef struct blend {
    const rp_clip *slower, *faster;
    float share;
    float effort; /* under 1 below a walk, where the steps shorten and the rest is standing */
    float seconds, planted;
} blend;

static blend blend_for(rp_clips *clips, float speed)
{
    const rp_clip *slower = rp_clips_find(clips, GAITS[0]), *faster = slower;
    float effort = rp_min(speed / slower->speed, 1), share = 0;
    for (int i = 1; i < RP_COUNT(GAITS) && speed > faster->speed; i++) {
        slower = faster;
        faster = rp_clips_find(clips, GAITS[i]);
        share = rp_min((speed - slower->speed) / (faster->speed - slower->speed), 1);
    }
    float hurry = rp_max(speed / faster->speed, 1); /* past a sprint, the steps only quicken */
    return (blend){
        .slower = slower,
        .faster = faster,
        .share = share,
        .effort = effort,
        .seconds = rp_mix(slower->seconds, faster->seconds, share) / hurry,
        .planted = rp_mix(slower->planted, faster->planted, share),
    };
}

float rp_gait_cadence(rp_clips *clips, float speed)
{
    return 1 / blend_for(clips, speed).seconds;
}

/* Gaits lift a foot at different moments, so each is stretched to lift it when the blend does. */
static rp_key sample_for_left_leg(const blend *gait, float cycle)
{
    const rp_clip *clips[] = {gait->slower, gait->faster};
    rp_key keys[2];
    for (int i = 0; i < 2; i++) {
        float swung = (cycle - gait->planted) / (1 - gait->planted);
        keys[i] = rp_clip_sample(clips[i], swung < 0 ? clips[i]->planted * cycle / gait->planted
                                                     : rp_mix(clips[i]->planted, 1, swung));
    }
    return rp_key_mix(&keys[0], &keys[1], gait->share);
}

/* A planted foot moves back exactly as fast as the ground. Wherever that leaves it, the swing makes
 * up the difference to the clip. */
static rp_leg_key stride(const blend *gait, float speed, float cycle)
{
    rp_leg_key leg = sample_for_left_leg(gait, cycle).left_leg;
    rp_vec3 landing = sample_for_left_leg(gait, 0).left_leg.foot;
    float travel = speed / gait->effort * gait->seconds * rp_min(cycle, gait->planted);
    rp_vec3 ground = {landing.x, 0, landing.z - travel};
    if (cycle < gait->planted) {
        leg.foot = ground;
        return leg;
    }
    rp_vec3 lifting = sample_for_left_leg(gait, gait->planted).left_leg.foot;
    leg.foot =
        rp_add_scaled(leg.foot, rp_sub(ground, lifting), rp_smoothstep(1, gait->planted, cycle));
    leg.foot.y = rp_max(leg.foot.y, 0);
    return leg;
}

/* Points a stride along the way the body is going, whichever way it faces. */
static rp_leg_key steered(rp_leg_key leg, float outwards, float forwards)
{
    leg.foot.x += leg.foot.z * outwards;
    leg.foot.z *= forwards;
    leg.heel *= rp_max(forwards, 0.3f);
    return leg;
}

rp_key rp_gait_pose(rp_clips *clips, rp_vec3 velocity, float cycle, float idle_seconds)
{
    const float standing_speed = 0.01f;
    const rp_clip *idle = rp_clips_find(clips, "idle");
    rp_key standing = rp_clip_sample(idle, idle_seconds / idle->seconds);
    float speed = rp_length(velocity);
    if (speed < standing_speed)
        return standing;

    blend gait = blend_for(clips, speed);
    rp_key slower = rp_clip_sample(gait.slower, cycle), faster = rp_clip_sample(gait.faster, cycle);
    rp_key moving = rp_key_mix(&slower, &faster, gait.share);
    rp_vec3 way = rp_unit(velocity);
    float other_cycle = cycle < 0.5f ? cycle + 0.5f : cycle - 0.5f;
    moving.left_leg = steered(stride(&gait, speed, cycle), -way.x, -way.z);
    moving.right_leg = steered(stride(&gait, speed, other_cycle), way.x, -way.z);
    return rp_key_mix(&standing, &moving, gait.effort);
}
