#include "mover.h"

#define LONGEST_STEP (1.0f / 120) /* seconds: shorter frames and longer ones move it alike */
#define LONGEST_FRAME 0.5f        /* seconds; after more, it is placed afresh */
#define FASTEST 12.0f             /* m/s, beyond which a move is a jump to somewhere else */
#define JUMP_MARGIN 0.4f          /* m */
#define AT_ONCE 100.0f            /* seconds in which every spring settles */
#define BARK_SECONDS 0.15f
#define BLINK_SECONDS 0.18f

/* Critically damped, and exact for any length of step. */
static float follow(dog_spring *spring, float target, float rate, float seconds)
{
    float gap = spring->value - target, decay = expf(-rate * seconds);
    float drift = (spring->speed + rate * gap) * seconds;
    spring->value = target + (gap + drift) * decay;
    spring->speed = (spring->speed - rate * drift) * decay;
    return spring->value;
}

static void follow_ground(dog_mover *dog, const dog_motion *motion, float seconds)
{
    const float FASTEST_TURN = 0.9f; /* radians of error that it answers at once */
    dog->yaw.value = rp_wrap_angle(dog->yaw.value);
    float error =
        rp_clamp(rp_wrap_angle(motion->yaw - dog->yaw.value), -FASTEST_TURN, FASTEST_TURN);
    follow(&dog->yaw, dog->yaw.value + error, 26, seconds);
    follow(&dog->turn, rp_clamp(dog->yaw.speed, -5, 5), 16, seconds);
    follow(&dog->slope, rp_clamp(motion->slope, -1, 1), 24, seconds);
    dog->velocity = rp_lerp(dog->velocity, motion->velocity, rp_ease(25, seconds));
    float level_speed = rp_length(rp_flat(motion->velocity));
    if (motion->action == DOG_LEAP)
        follow(&dog->climb, atan2f(motion->velocity.y, rp_max(level_speed, 2)), 20, seconds);

    dog_footing *footing = &dog->footing;
    footing->ground = (rp_pose){motion->position, dog_turn(dog->yaw.value, dog->slope.value, 0)};
    footing->yaw = dog->yaw.value;
    footing->spin = dog->turn.value;
    footing->velocity = rp_rotate(rp_quat_yaw(-dog->yaw.value), rp_flat(dog->velocity));
    footing->velocity.z /= cosf(dog->slope.value);
    footing->leg = dog->build.leg;
    footing->terrain = motion->terrain;
}

static void follow_mood(dog_mover *dog, const dog_motion *motion, float seconds)
{
    follow(&dog->happiness, rp_clamp(motion->happiness, 0, 1), 4, seconds);
    follow(&dog->excitement, rp_clamp(motion->excitement, 0, 1), 4, seconds);
    follow(&dog->tiredness, rp_clamp(motion->tiredness, 0, 1), 3, seconds);
    follow(&dog->illness, rp_clamp(motion->illness, 0, 1), 3, seconds);
    follow(&dog->carrying, motion->is_carrying, 18, seconds);
    float effort = dog->gait.gallop;
    dog->exertion =
        rp_mix(dog->exertion, effort, rp_ease(effort > dog->exertion ? 1 : 0.15f, seconds));
    float cheer = rp_smoothstep(0.45f, 0.75f, dog->happiness.value) * (1 - dog->illness.value);
    follow(&dog->panting,
           rp_min(1, 0.65f * cheer + 0.4f * dog->excitement.value * cheer + dog->exertion), 5,
           seconds);
}

static bool passes(float before, float after, float period)
{
    return ceilf(after / period) > ceilf(before / period);
}

static void make_noises(dog_mover *dog, dog_action action, float before, float after)
{
    const float SNIFF_PERIOD = 1.1f;
    if (action == DOG_BARK && passes(before, after, DOG_BARK_PERIOD))
        dog_mover_bark(dog);
    if (dog->weights[action].value < 0.8f)
        return;
    if (action == DOG_EAT && passes(before, after, DOG_BITE_PERIOD))
        dog->noises |= 1U << DOG_NOISE_CRUNCH;
    if (action == DOG_DRINK && passes(before, after, DOG_LAP_PERIOD))
        dog->noises |= 1U << DOG_NOISE_LAP;
    if (action == DOG_SNIFF && passes(before, after, SNIFF_PERIOD))
        dog->noises |= 1U << DOG_NOISE_SNIFF;
}

/* It does not sit or lie down until it has nearly stopped. */
static dog_action possible_action(const dog_motion *motion)
{
    const float FASTEST_SHUFFLE = 0.8f; /* m/s */
    const unsigned ON_THE_GROUND = 1U << DOG_SIT | 1U << DOG_LIE | 1U << DOG_SLEEP |
                                   1U << DOG_TOILET | 1U << DOG_BOW | 1U << DOG_PATTED |
                                   1U << DOG_SCRATCH;
    bool is_moving = rp_length(rp_flat(motion->velocity)) > FASTEST_SHUFFLE;
    return is_moving && ON_THE_GROUND & 1U << motion->action ? DOG_STAND : motion->action;
}

/* All the weights follow at one rate, so they always add up to 1. */
static dog_posture blend_actions(dog_mover *dog, dog_action action, float seconds)
{
    const float FORGOTTEN = 0.002f;
    bool is_sudden = action == DOG_LEAP || dog->weights[DOG_LEAP].value > 0.05f;
    bool is_slow = action == DOG_SLEEP || action == DOG_STILL;
    float rate = is_sudden ? 22 : is_slow ? 4 : 9 + 7 * rp_max(dog->gait.moving, action == DOG_JOY);
    dog_posture sum = {0};
    for (dog_action each = 0; each < DOG_ACTION_COUNT; each++) {
        float weight = follow(&dog->weights[each], each == action, rate, seconds);
        float before = dog->clocks[each];
        if (each != action && fabsf(weight) < FORGOTTEN) {
            dog->clocks[each] = 0;
            continue;
        }
        if (dog->is_placed)
            dog->clocks[each] += seconds;
        if (each == action)
            make_noises(dog, action, before, dog->clocks[each]);
        dog_posture part =
            dog_posture_for(each, &(dog_moment){&dog->build, dog->clocks[each], dog->climb.value});
        dog_posture_add(&sum, &part, weight);
    }
    return sum;
}

static void show_mood(const dog_mover *dog, dog_posture *posture)
{
    float ill = dog->illness.value, happy = dog->happiness.value * (1 - ill);
    float sad = rp_max(rp_smoothstep(0.45f, 0.1f, dog->happiness.value), ill);
    float sleepy = rp_smoothstep(0.6f, 1, dog->tiredness.value), free = 1 - posture->distraction;
    posture->neck_pitch -= free * (0.3f * sad + 0.3f * ill + 0.15f * sleepy);
    posture->head_pitch -= free * (0.12f * sad + 0.12f * ill);
    posture->lids += (1 - posture->lids) * rp_max(0.42f * sleepy, 0.15f * sad + 0.3f * ill);
    posture->worry += sad;
    posture->ears_back += 0.8f * sad - 0.15f * dog->excitement.value;
    posture->tail_lift += free * (0.35f * happy + 0.3f * dog->excitement.value) - 2 * sad;
    posture->wag += (1 - sad) * (0.55f * happy + 0.35f * dog->excitement.value);
    posture->tail_sweep -= 0.12f * dog->turn.value;
}

static void lean_into_turn(const dog_mover *dog, dog_posture *posture)
{
    float lean = 0.35f * tanhf(dog->turn.value * rp_length(dog->footing.velocity) / 12);
    float bend = (0.07f + 0.03f * dog->weights[DOG_WEAVE].value) * dog->turn.value;
    posture->bend += bend;
    posture->roll += lean;
    posture->shift.x -= 0.5f * lean * dog->build.leg;
    for (int leg = 0; leg < DOG_LEGS; leg++)
        posture->homes[leg].x -=
            (dog_is_hind(leg) ? 0.12f : 0.35f) * bend * dog->build.shape.length;
}

/* It keeps its head nearly level on a slope, and holds a toy up with pride. */
static void carry_head(const dog_mover *dog, dog_posture *posture)
{
    float pride = dog->carrying.value * (1 - posture->distraction);
    posture->neck_pitch += pride * (0.1f + 0.2f * dog->gait.gallop) - 0.6f * dog->slope.value;
    posture->head_pitch += 0.15f * pride - 0.55f * dog->slope.value;
}

/* Left to itself it glances about; with something to watch, it tilts its head at it. */
static void have_whims(dog_mover *dog, float seconds)
{
    dog->whim_left -= seconds;
    if (dog->whim_left <= 0) {
        dog->whim_left = rp_random_range(&dog->random, 1.2f, 3.2f);
        dog->whim_yaw = rp_random_range(&dog->random, -0.6f, 0.6f);
        bool tilts = dog->whim_tilt == 0 && rp_random_chance(&dog->random, 0.6f);
        dog->whim_tilt = tilts ? copysignf(0.33f, dog->whim_yaw) : 0;
    }
    dog->blink_clock += seconds;
    if (dog->blink_clock > BLINK_SECONDS)
        dog->blink_clock = -rp_random_range(&dog->random, 1.5f, 4.5f);
}

static void look(dog_mover *dog, const dog_motion *motion, dog_posture *posture, float seconds)
{
    const float WIDEST = 1.5f; /* radians */
    float still = 1 - dog->gait.moving, yaw = still * dog->whim_yaw, pitch = 0;
    if (motion->has_gaze) {
        rp_vec3 eyes = rp_pose_apply(dog->footing.ground, dog->build.joints[DOG_NECK]);
        eyes.y += 0.8f * dog->build.shape.neck;
        rp_vec3 way =
            rp_rotate(rp_quat_inverse(dog->footing.ground.rotation), rp_sub(motion->gaze, eyes));
        yaw = atan2f(-way.x, -way.z);
        /* It gives up on what is right behind it, rather than swing from side to side. */
        float interest = rp_smoothstep(3, 2.3f, fabsf(yaw)) * (1 - 0.6f * dog->gait.gallop);
        yaw = interest * rp_clamp(yaw, -WIDEST, WIDEST);
        pitch = interest * rp_clamp(atan2f(way.y, rp_length(rp_flat(way))), -0.6f, 0.55f);
    }
    /* The head turns before the body does. */
    yaw += 0.8f * rp_clamp(rp_wrap_angle(motion->yaw - dog->yaw.value), -0.6f, 0.6f);
    float free = 1 - posture->distraction;
    yaw = free * follow(&dog->gaze_yaw, rp_clamp(yaw, -WIDEST, WIDEST), 12, seconds);
    pitch = free * follow(&dog->gaze_pitch, pitch, 12, seconds);
    posture->neck_yaw += 0.35f * yaw;
    posture->head_yaw += 0.65f * yaw;
    posture->neck_pitch += 0.2f * pitch;
    /* It looks up from under its brows: a raised muzzle would hide its eyes. */
    posture->head_pitch += 0.8f * pitch - 0.3f * rp_max(pitch, 0);
    posture->head_roll +=
        free * follow(&dog->tilt, still * dog->whim_tilt * motion->has_gaze, 10, seconds);
    float blink = sinf(RP_PI * rp_max(0, dog->blink_clock) / BLINK_SECONDS);
    posture->lids += (1 - posture->lids) * blink;
}

static void breathe(dog_mover *dog, dog_posture *posture, float seconds)
{
    const float RESTING_RATE = 0.35f, PANTING_RATE = 3; /* breaths a second */
    float empty = 1 - dog->carrying.value;
    float panting = dog->panting.value * (1 - posture->mouth_shut) * empty;
    float phase = dog->breath_phase + seconds * rp_mix(RESTING_RATE, PANTING_RATE, panting);
    if (phase >= 1 && panting > 0.75f && dog->is_placed)
        dog->noises |= 1U << DOG_NOISE_PANT;
    dog->breath_phase = fmodf(phase, 1);
    float breath = sinf(2 * RP_PI * dog->breath_phase) * (1 - posture->lifeless);
    dog->stirring.breath = breath;
    posture->neck_pitch += 0.012f * breath;

    dog->bark_left = rp_max(0, dog->bark_left - seconds);
    float bark = follow(&dog->bark, dog->bark_left > 0, 36, seconds);
    float jaw = rp_max(posture->jaw, panting * (0.5f + 0.06f * breath));
    posture->jaw = rp_mix(rp_mix(0.45f, jaw, empty), 1, bark);
    posture->tongue =
        rp_max(posture->tongue, panting * (0.95f + 0.08f * breath)) * empty * (1 - bark);
    posture->head_pitch += 0.3f * bark;
    posture->neck_pitch -= 0.15f * bark;
    posture->shift.z -= 0.07f * bark * dog->build.leg;
}

static void wag(dog_mover *dog, dog_posture *posture, float seconds)
{
    float vigour = rp_clamp(posture->wag, 0, 1) * (1 - posture->lifeless);
    float rate = 1.2f + 2.8f * vigour; /* a second */
    dog->stirring.wag_phase =
        fmodf(dog->stirring.wag_phase + 2 * RP_PI * rate * seconds, 2 * RP_PI);
    posture->twist += 0.05f * vigour * vigour * sinf(dog->stirring.wag_phase);
}

/* The ears are a weight on a spring, which the head's changes of speed leave behind. */
static void swing_ears(dog_mover *dog, float seconds)
{
    const float RATE = 17, DAMPING = 9, SWING = 14; /* 1/s, 1/s, and radians a metre */
    rp_vec3 head = rp_pose_apply(dog->footing.ground, dog->skeleton.joints[DOG_HEAD].position);
    rp_vec3 velocity = rp_lerp(dog->head_velocity, rp_scale(rp_sub(head, dog->head), 1 / seconds),
                               rp_ease(40, seconds));
    dog->ear_speed = rp_sub(dog->ear_speed, rp_sub(velocity, dog->head_velocity));
    dog->ear_speed = rp_add_scaled(rp_scale(dog->ear_speed, 1 - DAMPING * seconds), dog->ear_lag,
                                   -RATE * RATE * seconds);
    dog->ear_lag = rp_add_scaled(dog->ear_lag, dog->ear_speed, seconds);
    dog->head = head;
    dog->head_velocity = velocity;
    rp_vec3 swing = rp_add_scaled(rp_scale(dog->ear_lag, SWING), dog->velocity, -0.09f);
    swing = rp_scale(swing, 1 / sqrtf(1 + rp_dot(swing, swing)));
    dog->stirring.ear_swing = rp_rotate(rp_quat_inverse(dog->footing.ground.rotation), swing);
}

static void step(dog_mover *dog, const dog_motion *motion, float seconds)
{
    follow_ground(dog, motion, seconds);
    follow_mood(dog, motion, seconds);
    have_whims(dog, seconds);
    dog_posture posture = blend_actions(dog, possible_action(motion), seconds);
    lean_into_turn(dog, &posture);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        dog->footing.homes[leg] =
            rp_flat(rp_add(dog->build.joints[dog_leg_bone(leg, DOG_PAW)], posture.homes[leg]));
    if (dog->is_placed)
        dog_gait_step(&dog->gait, &dog->footing, seconds);
    else
        dog_gait_place(&dog->gait, &dog->footing);

    dog_posture sway = dog_gait_sway(&dog->gait, &dog->build);
    sway.neck_pitch *= 1 - posture.distraction;
    dog_posture_add(&posture, &sway, 1 - dog->weights[DOG_LEAP].value);
    show_mood(dog, &posture);
    carry_head(dog, &posture);

    look(dog, motion, &posture, seconds);
    breathe(dog, &posture, seconds);
    wag(dog, &posture, seconds);
    dog->posture = posture;
    dog_rig(&dog->skeleton, &dog->build, &posture, &dog->gait, &dog->footing, &dog->stirring);
}

/* As if it had long been doing just this. */
static void place(dog_mover *dog, const dog_motion *motion)
{
    *dog = (dog_mover){.build = dog->build,
                       .random = rp_random_seeded(1, 0),
                       .yaw.value = motion->yaw,
                       .whim_left = AT_ONCE + 1};
    step(dog, motion, AT_ONCE);
    dog->head = rp_pose_apply(dog->footing.ground, dog->skeleton.joints[DOG_HEAD].position);
    dog->head_velocity = motion->velocity;
    dog->is_placed = true;
}

void dog_move(dog_mover *mover, const dog_motion *motion, float seconds)
{
    const float SHORTEST_FRAME = 1e-5f;
    seconds = rp_max(seconds, 0);
    rp_vec3 from = mover->motion.position;
    if (!mover->is_placed || seconds > LONGEST_FRAME ||
        rp_distance(from, motion->position) > FASTEST * seconds + JUMP_MARGIN) {
        place(mover, motion);
    } else if (seconds < SHORTEST_FRAME) {
        step(mover, motion, 0);
    } else {
        int steps = (int)ceilf(seconds / LONGEST_STEP - 1e-3f);
        float turned = rp_wrap_angle(motion->yaw - mover->motion.yaw);
        for (int i = 1; i <= steps; i++) {
            dog_motion between = *motion;
            between.position = rp_lerp(from, motion->position, (float)i / steps);
            between.yaw = mover->motion.yaw + turned * i / steps;
            step(mover, &between, seconds / steps);
            swing_ears(mover, seconds / steps);
        }
    }
    mover->motion = *motion;
}

void dog_mover_bark(dog_mover *mover)
{
    mover->bark_left = BARK_SECONDS;
    mover->noises |= 1U << DOG_NOISE_BARK;
}

rp_pose dog_bone_pose(const dog_mover *mover, int bone)
{
    rp_pose ground = mover->footing.ground;
    return (rp_pose){
        rp_pose_apply(ground, dog_carried(&mover->skeleton, &mover->build, bone, rp_v3(0, 0, 0))),
        rp_quat_mul(ground.rotation, mover->skeleton.joints[bone].rotation)};
}
