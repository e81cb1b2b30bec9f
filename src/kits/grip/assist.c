/* Advice on one move at a time: a place for a limb, and Assist's footwork. */
#include "kits/grip/body.h"
#include "kits/grip/choices.h"

static const float SAFE_SUPPORT = 1.25f, AMPLE_SUPPORT = 2.2f; /* in all */
/* Metres of progress that a support of 1 is worth: up to the first of those, from there up to the
 * second, and under the hand that moves. */
static const float PER_SUPPORT = 1.5f, PER_SPARE_SUPPORT = 0.35f, PER_HAND_SUPPORT = 0.7f;
static const float GROUND_LAG =
    0.6f; /* m that a foot on the ground is behind, however well it stands */
static const float LEAST_RISE = 0.1f, DAWDLING = 0.4f;   /* m; what a hand loses by rising less */
static const float LOST_FOOT = 0.5f, SHORT_MOVE = 0.55f; /* m */
static const float EASY_WIDTH = 0.5f;                    /* m to each side of the spine */
static const float LEAST_SUPPORT = 0.8f; /* in all, that it will lead anyone down to */
static const float PER_BUNCHING = 1.5f;  /* metres of progress, for each metre short of that */
static const float WORTH_A_STEP = 0.16f; /* the least gain for which Assist moves a foot */
static const float EASY_SPAN = 0.95f, PRESSING_SPAN = 0.6f; /* m from a foot up to a hand */
enum { TRIES = 7, LOOK_TICKS = 30, FIRST_LOOK = 5 };

typedef struct advice {
    bool is_given;
    rp_place place;
    float gain;
} advice;

/* How far on a limb is, in metres. Straying to the side counts against it, and a foot that comes
 * too near the hands is no further on, until it is on top. */
static float progress_of(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *poise,
                         rp_limb_id limb, rp_vec3 point)
{
    float progress = rp_dot(point, rp_unit(rp_add(poise->spine, RP_UP))), bunching = 0;
    for (rp_limb_id hand = RP_LEFT_HAND; rp_is_foot(limb) && hand <= RP_RIGHT_HAND; hand++) {
        const rp_purchase *held = grips->of[hand];
        if (!held)
            continue;
        bool presses =
            held->outward.y >= RP_WALKABLE && held->feel.point.y < rp_poise_joint(poise, hand).y;
        float span = rp_dot(rp_sub(held->feel.point, point), poise->spine);
        bunching +=
            PER_BUNCHING * rp_max((presses ? PRESSING_SPAN : EASY_SPAN) * poise->scale - span, 0);
    }
    if (rp_is_foot(limb) && point.y >= boulder->summit && rp_is_walkable(boulder, point))
        bunching = 0;
    float aside = fabsf(rp_dot(rp_sub(point, poise->middle), poise->right));
    return progress - bunching - rp_max(aside - EASY_WIDTH * poise->scale, 0) -
           (rp_is_ground(point) ? GROUND_LAG : 0);
}

static float merit_of(float total, float progress)
{
    return PER_SUPPORT * rp_min(total, SAFE_SUPPORT) +
           PER_SPARE_SUPPORT * rp_clamp(total - SAFE_SUPPORT, 0, AMPLE_SUPPORT - SAFE_SUPPORT) +
           progress;
}

/* One limb's choice, as it is being made. */
typedef struct asking {
    const rp_boulderer *climber;
    const rp_boulder *boulder;
    rp_limb_id limb;
    rp_held *held;
    rp_poise now;
    float before; /* the merit of staying */
    advice best;
} asking;

static bool is_onwards(const asking *ask, rp_vec3 point)
{
    const rp_purchase *own = ask->held->grips.of[ask->limb];
    return !own || point.y >= own->feel.point.y + LEAST_RISE;
}

static float gain_of(const asking *ask, const rp_forecast *forecast)
{
    float gain = merit_of(forecast->total, progress_of(ask->boulder, &ask->held->grips, &ask->now,
                                                       ask->limb, forecast->point)) -
                 ask->before;
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++)
        gain -= forecast->drops[foot] ? LOST_FOOT : 0;
    if (rp_is_foot(ask->limb))
        return gain;
    bool dawdles = !is_onwards(ask, forecast->point) && ask->climber->support >= RP_RESTING_SUPPORT;
    return gain + PER_HAND_SUPPORT * forecast->support.value - (dawdles ? DAWDLING : 0);
}

static void try_place(asking *ask, rp_place place)
{
    rp_purchase hold;
    if (!rp_purchase_near(ask->boulder, rp_place_point(place), &hold))
        return;
    if (ask->climber->phase == RP_BOULDER_ON_FOOT)
        rp_held_as_shown(ask->climber, ask->boulder, ask->limb, hold.feel.point, ask->held);
    rp_forecast forecast =
        rp_forecast_from(ask->boulder, &ask->held->grips, &ask->now, ask->limb, &hold);
    float gain = gain_of(ask, &forecast);
    bool is_safe = forecast.total >= rp_min(ask->climber->support, LEAST_SUPPORT) &&
                   (forecast.meanwhile >= RP_LIFTING_SUPPORT || !ask->held->grips.of[ask->limb]);
    if (forecast.reach == RP_REACH_EASY && is_safe && gain > ask->best.gain)
        ask->best = (advice){true, place, gain};
}

static void try_spots(asking *ask, const int *near, int near_count)
{
    const rp_spots *spots = ask->boulder->spots;
    int chosen[RP_MAX_CHOICES];
    int count =
        rp_choose_spots(&(rp_choosing){spots, near, near_count, &ask->held->grips, &ask->now, 0},
                        ask->limb, chosen);
    for (int i = 0; i < count && (i < TRIES || !ask->best.is_given); i++)
        try_place(ask, spots->items[chosen[i]].place);
}

/* Blank rock has no spots, but three good holds can spare a limb for it. */
static void try_straight_on(asking *ask, rp_vec3 from)
{
    rp_vec3 stride =
        rp_scale(rp_unit(rp_add(ask->now.spine, RP_UP)), SHORT_MOVE / 2 * ask->now.scale);
    rp_stone_point rock = {.point = from};
    for (int i = 0; i < 2 && rp_stone_nearest(ask->boulder->stone, rp_add(rock.point, stride),
                                              SHORT_MOVE, &rock);
         i++)
        try_place(ask, rp_place_from(rock.point));
}

/* The best rock about may all be out of reach, so a short move onwards is tried as well. */
static advice advise(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                     rp_held *held)
{
    asking ask = {
        climber, boulder, limb, held, rp_poise_of(climber), -RP_FURTHEST, {.gain = -INFINITY}};
    const rp_purchase *own = held->grips.of[limb];
    if (own)
        ask.before = merit_of(rp_burden_of(&held->grips, &ask.now, rp_boulder_up(boulder)).total,
                              progress_of(boulder, &held->grips, &ask.now, limb, own->feel.point));
    int near[RP_MAX_NEAR_SPOTS];
    int count =
        rp_spots_near(boulder->spots, ask.now.middle, RP_CHOICE_RANGE * ask.now.scale, near);
    try_spots(&ask, near, count);
    rp_vec3 from = own ? own->feel.point : climber->limbs[limb].position;
    int short_count = 0;
    for (int i = 0; i < count; i++) {
        const rp_grip_spot *spot = &boulder->spots->items[near[i]];
        if (is_onwards(&ask, spot->point) &&
            rp_distance(spot->point, from) < SHORT_MOVE * ask.now.scale)
            near[short_count++] = near[i];
    }
    try_spots(&ask, near, short_count);
    if (own)
        try_straight_on(&ask, from);
    return ask.best;
}

bool rp_boulderer_suggest(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                          rp_vec3 *aim)
{
    bool is_on_foot = climber->phase == RP_BOULDER_ON_FOOT;
    if (is_on_foot ? rp_is_foot(limb) : climber->phase != RP_BOULDER_CLIMBING)
        return false;
    rp_held held;
    rp_held_as_shown(climber, boulder, limb, rp_add(climber->soles, rp_heading(climber->yaw)),
                     &held);
    advice best = advise(climber, boulder, limb, &held);
    if (best.is_given)
        *aim = rp_place_point(best.place);
    return best.is_given;
}

rp_move rp_assist_move(const rp_boulderer *climber, const rp_boulder *boulder)
{
    int idle_ticks = rp_ticks_in(climber->idle);
    if (climber->phase != RP_BOULDER_CLIMBING || idle_ticks % LOOK_TICKS != FIRST_LOOK)
        return (rp_move){0};
    rp_vec3 soles;
    if (rp_boulderer_can_stand(climber, boulder, &soles) && soles.y >= boulder->summit)
        return (rp_move){.kind = RP_MOVE_STAND};
    rp_held held;
    rp_held_by(climber, false, &held);
    bool has_both_hands = held.grips.of[RP_LEFT_HAND] && held.grips.of[RP_RIGHT_HAND];
    rp_move move = {0};
    float most = WORTH_A_STEP;
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++) {
        if (held.grips.of[foot] && !has_both_hands)
            continue;
        advice best = advise(climber, boulder, foot, &held);
        if (best.is_given && best.gain > most) {
            most = best.gain;
            move = (rp_move){RP_MOVE_PLACE, foot, best.place};
        }
    }
    return move;
}
