/* Every choice works the same way: the climber wishes for a point on the face, and gets the
 * nearest hold to it that the rules allow. */
#include "kits/climb/targets.h"

static const float FOOT_OFFSET = 0.02f;
static const float CROSS_REACH = 0.3f; /* past the other shoulder */
static const float LEVEL_WITH = 0.3f;  /* holds nearer than this in height lie side by side */

static const float NEAREST_AIM = 0.35f, FURTHEST_AIM = 0.95f; /* from the other hand, by tilt */
static const float OWN_SIDE = 0.3f;  /* each hand wishes this far to its side of the other */
static const float LEAST_WAY = 0.1f; /* that a reach must go in the aimed direction */

/* With no aim a hand wishes upwards, and these are taken off a hold's distance from the wish. */
static const float EASY_RISE = 0.6f;
static const float LINE_APPEAL = 1.0f, LINE_MATCH_APPEAL = 0.35f, JUG_APPEAL = 0.1f;

static const float NEAR_LINE = 0.5f, LAST_RESORT = 10;

static const float CATCH_REACH = 0.76f; /* from the shoulder */

/* Getting on, the body leans and steps in, so the hands go further than an arm. */
static const float GRAB_REACH = 1.25f, GRAB_BODY_MOVE = 1.15f;
static const float GRAB_LOWEST = -0.4f, GRAB_WISH = 0.4f; /* over the shoulders */

static const float STEP_SLACK = 0.02f;                 /* a foot goes only where it will stay */
static const float STEP_HIGHEST = 0.15f;               /* down the face from the hips */
static const float STEP_CROSS = 0.12f;                 /* past the middle */
static const float STEP_DOWN = 0.52f, STEP_OUT = 0.2f; /* the wish, from the hips */

static const rp_target NO_TARGET = {.hold = RP_NO_HOLD};

/* Candidates, handed out best first: the test of whether the body can hang is the dear one. */
enum { MOST_OFFERS = 64 };
typedef struct offers {
    int count;
    struct offer {
        int hold;
        rp_vec3 grip;
        float miss;
    } items[MOST_OFFERS];
} offers;

static void offer(offers *list, int hold, rp_vec3 grip, float miss)
{
    if (list->count < MOST_OFFERS)
        list->items[list->count++] = (struct offer){hold, grip, miss};
}

static bool take_best(offers *list, rp_target *target)
{
    if (list->count == 0)
        return false;
    int best = 0;
    for (int i = 1; i < list->count; i++)
        if (list->items[i].miss < list->items[best].miss)
            best = i;
    *target = (rp_target){.hold = list->items[best].hold, .grip = list->items[best].grip};
    list->items[best] = list->items[--list->count];
    return true;
}

static float distance_on_face(rp_vec3 a, rp_vec3 b)
{
    return rp_length2d((rp_vec2){a.x - b.x, a.y - b.y});
}

/* How far a point lies towards a hand's own side of x. */
static float outwards(rp_side side, rp_vec3 point, float x)
{
    return rp_side_sign(side) * (point.x - x);
}

bool rp_climber_has_broken(const rp_climber *climber, const rp_hold *hold)
{
    return hold->loose >= 0 && climber->broken[hold->loose / 32] >> hold->loose % 32 & 1;
}

static bool takes_hand(const rp_climber *climber, const rp_hold *hold)
{
    return hold->kind != RP_HOLD_CHIP && !rp_climber_has_broken(climber, hold);
}

rp_vec3 rp_grip_on(const rp_hold *hold, rp_side side, float x)
{
    rp_vec3 grip = hold->grip;
    if (hold->kind == RP_HOLD_EDGE) {
        float play = hold->half_width - RP_HAND_WIDTH / 2;
        grip.x = rp_clamp(x - rp_side_sign(side) * RP_HAND_WIDTH / 2, grip.x - play, grip.x + play);
    }
    return rp_beside(grip, side, RP_HAND_WIDTH / 2);
}

bool rp_can_match(const rp_wall *wall, const rp_hold *hold, float x, rp_vec3 *stance)
{
    rp_vec3 grips[2] = {rp_grip_on(hold, RP_LEFT, x - RP_HAND_WIDTH / 2),
                        rp_grip_on(hold, RP_RIGHT, x + RP_HAND_WIDTH / 2)};
    return rp_body_hang(wall, grips, stance);
}

bool rp_can_hold_both(const rp_wall *wall, rp_side side, rp_vec3 anchor, rp_target *target)
{
    /* An arm may pass above or below the other hand, but not over its hold. */
    bool is_level = fabsf(target->grip.y - anchor.y) < LEVEL_WITH;
    float least_apart = is_level ? RP_HAND_WIDTH * 0.9f : RP_HAND_WIDTH - RP_BODY.shoulder_half;
    if (outwards(side, target->grip, anchor.x) < least_apart ||
        rp_wall_reach_distance(target->grip, anchor) > RP_SPAN)
        return false;
    rp_vec3 grips[2];
    grips[side] = target->grip;
    grips[rp_other_side(side)] = anchor;
    return rp_body_hang(wall, grips, &target->stance);
}

/* Whether a grip is on a hand's side of a body whose middle is at x. Past the other shoulder, the
 * arm has to go round the front of the chest. */
static bool is_on_its_side(const rp_target *target, rp_side side, float x)
{
    float across = -outwards(side, target->grip, x);
    if (across <= RP_BODY.shoulder_half)
        return true;
    rp_vec3 way = rp_sub(target->grip, target->stance);
    float around = rp_length2d((rp_vec2){RP_BODY.shoulder_half, RP_BODY.chest_half}) +
                   rp_length2d((rp_vec2){across, way.z + RP_BODY.chest_half});
    return across <= RP_BODY.shoulder_half + CROSS_REACH &&
           rp_length2d((rp_vec2){around, way.y}) <= RP_ARM_REACH;
}

int rp_picked_hold(const rp_wall *wall, const rp_climber_input *input)
{
    return input->picked > 0 && input->picked <= wall->hold_count ? input->picked - 1 : RP_NO_HOLD;
}

/* What a reach is asked for. */
typedef struct wish {
    rp_vec3 point;
    rp_vec2 direction;
    bool is_aimed;
} wish;

static wish reach_wish(rp_side side, rp_vec3 anchor, rp_stick aim)
{
    rp_vec2 tilt = rp_stick_tilt(aim);
    float length = rp_length2d(tilt);
    wish asked = {.direction = {0, 1}, .is_aimed = length > RP_DEAD_TILT};
    float distance = EASY_RISE;
    if (asked.is_aimed) {
        asked.direction = (rp_vec2){tilt.x / length, tilt.y / length};
        distance = rp_mix(NEAREST_AIM, FURTHEST_AIM, (length - RP_DEAD_TILT) / (1 - RP_DEAD_TILT));
    }
    /* Aiming inwards stops at the other hand, so straight across always asks for a match. */
    float out = rp_max(OWN_SIDE + rp_side_sign(side) * asked.direction.x * distance, RP_HAND_WIDTH);
    asked.point = rp_beside(anchor, side, out);
    asked.point.y += asked.direction.y * distance;
    return asked;
}

static float appeal(const rp_hold *hold, rp_vec3 anchor, bool is_match)
{
    if (hold->kind == RP_HOLD_EDGE || (hold->on_line && hold->grip.y > anchor.y))
        return LINE_APPEAL;
    if (hold->on_line && is_match)
        return LINE_MATCH_APPEAL;
    return hold->kind == RP_HOLD_JUG ? JUG_APPEAL : 0;
}

/* The x of the line, where it next passes a height. */
static float line_x(const rp_wall *wall, float y)
{
    int hold = rp_wall_first_hold_from(wall, y);
    while (hold < wall->hold_count && !wall->holds[hold].on_line)
        hold++;
    return wall->holds[rp_min_int(hold, wall->hold_count - 1)].grip.x;
}

/* Where nothing leads up, a hand with no aim matches, or goes sideways towards the line. */
static bool is_last_resort(rp_vec3 way, float to_line, bool is_match)
{
    return (is_match && way.y > 0) ||
           (fabsf(to_line) > NEAR_LINE && way.x * to_line > 0 && way.y > -LEVEL_WITH);
}

static void offer_aimed(offers *list, const rp_climber *climber, const rp_wall *wall, rp_side side,
                        rp_stick aim)
{
    const rp_limb *hand = &climber->hands[side], *other = &climber->hands[rp_other_side(side)];
    wish asked = reach_wish(side, other->grip, aim);
    bool aims_inwards = rp_side_sign(side) * asked.direction.x < -0.5f;
    float to_line = line_x(wall, other->grip.y) - hand->grip.x;
    int end = rp_wall_first_hold_from(wall, other->grip.y + RP_SPAN);
    for (int i = rp_wall_first_hold_from(wall, other->grip.y - RP_SPAN); i < end; i++) {
        const rp_hold *hold = &wall->holds[i];
        if (fabsf(hold->grip.x - other->grip.x) > RP_SPAN || !takes_hand(climber, hold))
            continue;
        rp_vec3 grip = rp_grip_on(hold, side, asked.point.x);
        rp_vec3 way = rp_sub(grip, hand->grip);
        bool is_match = i == other->hold;
        float miss = distance_on_face(grip, asked.point) -
                     (asked.is_aimed ? 0 : appeal(hold, other->grip, is_match));
        if (way.x * asked.direction.x + way.y * asked.direction.y > LEAST_WAY ||
            hand->phase == RP_LIMB_FREE || (is_match && aims_inwards && i != hand->hold))
            offer(list, i, grip, miss);
        else if (!asked.is_aimed && i != hand->hold && hold->kind != RP_HOLD_EDGE &&
                 is_last_resort(way, to_line, is_match))
            offer(list, i, grip, miss + LAST_RESORT);
    }
}

rp_target rp_reach_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                          const rp_climber_input *input)
{
    const rp_limb *hand = &climber->hands[side], *other = &climber->hands[rp_other_side(side)];
    if (other->phase == RP_LIMB_FREE)
        return NO_TARGET;

    offers list;
    list.count = 0;
    int picked = rp_picked_hold(wall, input);
    if (picked == RP_NO_HOLD) {
        offer_aimed(&list, climber, wall, side, input->aim);
    } else if (picked != hand->hold && takes_hand(climber, &wall->holds[picked])) {
        const rp_hold *hold = &wall->holds[picked];
        float x = picked == other->hold ? rp_beside(other->grip, side, OWN_SIDE).x : hold->grip.x;
        offer(&list, picked, rp_grip_on(hold, side, x), 0);
    }

    rp_target target;
    while (take_best(&list, &target))
        if (rp_can_hold_both(wall, side, other->grip, &target) &&
            (target.hold == other->hold || is_on_its_side(&target, side, climber->stance.x)))
            return target;
    return NO_TARGET;
}

rp_target rp_step_target(const rp_climber *climber, const rp_wall *wall, rp_side side, int picked)
{
    rp_vec3 up = rp_wall_up(wall, climber->stance.y);
    rp_vec3 hips = rp_hips_under(climber->stance, up), hip = rp_hip_joint(hips, side);
    rp_vec3 point = rp_beside(rp_add_scaled(hips, up, -STEP_DOWN), side, STEP_OUT);
    offers list;
    list.count = 0;
    int end = rp_wall_first_hold_from(wall, hips.y);
    for (int i = rp_wall_first_hold_from(wall, hips.y - RP_BODY.leg); i < end; i++) {
        const rp_hold *hold = &wall->holds[i];
        rp_vec3 grip = rp_beside(hold->grip, side, FOOT_OFFSET);
        if (fabsf(grip.x - hip.x) > RP_BODY.leg)
            continue;
        bool is_awkward = rp_dot(rp_sub(hips, grip), up) < STEP_HIGHEST ||
                          (hold->kind == RP_HOLD_EDGE && grip.z > hips.z);
        if (outwards(side, grip, hips.x) >= -STEP_CROSS &&
            rp_distance(grip, hip) <= RP_BODY.leg - STEP_SLACK && !is_awkward &&
            i != climber->feet[rp_other_side(side)].hold && !rp_climber_has_broken(climber, hold))
            offer(&list, i, grip, i == picked ? -1 : distance_on_face(grip, point));
    }
    rp_target target;
    return take_best(&list, &target) && target.hold != climber->feet[side].hold ? target
                                                                                : NO_TARGET;
}

/* The limits of a hand that has no other to hang from. */
typedef struct snatch {
    rp_vec3 chest, wish;
    float reach, lowest; /* from the shoulder */
    float across;        /* past the middle */
    rp_vec2 heading;     /* the hold must lie this way from both hands; zero: anywhere */
} snatch;

/* In flight each hand's grip is still the one that it left. */
static bool is_ahead(const rp_climber *climber, rp_vec3 grip, rp_vec2 heading)
{
    if (heading.x == 0 && heading.y == 0)
        return true;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb *hand = &climber->hands[side];
        rp_vec3 way = rp_sub(grip, hand->grip);
        if ((hand->phase != RP_LIMB_FREE || climber->phase == RP_CLIMB_FLYING) &&
            way.x * heading.x + way.y * heading.y <= LEAST_WAY)
            return false;
    }
    return true;
}

static rp_target snatch_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                               snatch limits)
{
    rp_vec3 shoulder = rp_shoulder(limits.chest, side);
    offers list;
    list.count = 0;
    int end = rp_wall_first_hold_from(wall, shoulder.y + CATCH_REACH);
    for (int i = rp_wall_first_hold_from(wall, shoulder.y + limits.lowest); i < end; i++) {
        const rp_hold *hold = &wall->holds[i];
        if (fabsf(hold->grip.x - shoulder.x) > GRAB_REACH || !takes_hand(climber, hold))
            continue;
        rp_vec3 grip = rp_grip_on(hold, side, shoulder.x);
        if (rp_distance(grip, shoulder) <= limits.reach &&
            outwards(side, grip, limits.chest.x) >= -limits.across &&
            is_ahead(climber, grip, limits.heading))
            offer(&list, i, grip, distance_on_face(grip, limits.wish));
    }
    rp_target target;
    while (take_best(&list, &target)) {
        float middle = rp_beside(target.grip, side, -RP_HAND_WIDTH / 2).x;
        if (rp_can_match(wall, &wall->holds[target.hold], middle, &target.stance) &&
            rp_distance(target.stance, limits.chest) <= GRAB_BODY_MOVE)
            return target;
    }
    return NO_TARGET;
}

rp_target rp_catch_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                          rp_vec3 chest, rp_vec2 heading, rp_vec3 wish_point)
{
    return snatch_target(climber, wall, side,
                         (snatch){.chest = chest,
                                  .wish = wish_point,
                                  .reach = CATCH_REACH,
                                  .lowest = -CATCH_REACH,
                                  .across = RP_BODY.shoulder_half + CROSS_REACH,
                                  .heading = heading});
}

bool rp_grab_targets(const rp_climber *climber, const rp_wall *wall, rp_vec3 soles,
                     rp_target targets[2])
{
    rp_vec3 chest = rp_add(soles, rp_v3(0, RP_BODY.hips_height + RP_BODY.shoulders_up, 0));
    float misses[2];
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 point = rp_add(rp_shoulder(chest, side), rp_v3(0, GRAB_WISH, 0));
        targets[side] = snatch_target(climber, wall, side,
                                      (snatch){.chest = chest,
                                               .wish = point,
                                               .reach = GRAB_REACH,
                                               .lowest = GRAB_LOWEST,
                                               .across = RP_BODY.shoulder_half});
        misses[side] = distance_on_face(targets[side].grip, point);
    }
    bool right_leads = targets[RP_LEFT].hold == RP_NO_HOLD ||
                       (targets[RP_RIGHT].hold != RP_NO_HOLD && misses[RP_RIGHT] < misses[RP_LEFT]);
    rp_side side = right_leads ? RP_LEFT : RP_RIGHT;
    rp_target *lead = &targets[rp_other_side(side)], *second = &targets[side];
    if (lead->hold == RP_NO_HOLD)
        return false;

    if (second->hold != RP_NO_HOLD && rp_can_hold_both(wall, side, lead->grip, second)) {
        lead->stance = second->stance;
    } else {
        *second = *lead;
        second->grip = rp_beside(lead->grip, side, RP_HAND_WIDTH);
    }
    return true;
}

int rp_climber_foot_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                           const rp_climber_input *input)
{
    int picked = input ? input->foothold - 1 : RP_NO_HOLD;
    return climber->phase == RP_CLIMB_HOLDING ? rp_step_target(climber, wall, side, picked).hold
                                              : RP_NO_HOLD;
}

bool rp_climber_can_grab(const rp_climber *climber, const rp_wall *wall, rp_vec3 soles)
{
    rp_target targets[2];
    return climber->phase == RP_CLIMB_OFF && climber->regrab_wait <= 0 &&
           rp_grab_targets(climber, wall, soles, targets);
}
