/* Advice on one move at a time: a place for a limb, and Assist's footwork. */
#include "kits/grip/body.h"
#include "kits/grip/choices.h"

static const float ENOUGH_SUPPORT = 1.9f; /* in all: more is no better */
static const float PER_SUPPORT = 1.3f;    /* metres of progress that a support of 1 is worth */
static const float WORTH_A_STEP = 0.16f;  /* the least gain for which Assist moves a foot */
static const float EASY_SPAN = 1.05f;     /* m from a foot up to the hands, unless they press */
enum { TRIES = 10, LOOK_TICKS = 30, FIRST_LOOK = 5 };

typedef struct advice {
    const rp_spot *spot;
    float gain;
} advice;

/* How far on a limb is, in metres. A foot that comes too near the hands is no further on. */
static float progress_of(const rp_grips *grips, const rp_poise *poise, rp_limb_id limb,
                         rp_vec3 point)
{
    float progress = rp_dot(point, rp_unit(rp_add(poise->spine, RP_UP))), bunching = 0;
    for (rp_limb_id hand = RP_LEFT_HAND; rp_is_foot(limb) && hand <= RP_RIGHT_HAND; hand++) {
        const rp_purchase *held = grips->of[hand];
        if (held && held->outward.y < RP_WALKABLE)
            bunching += rp_max(EASY_SPAN * poise->scale -
                                   rp_dot(rp_sub(held->feel.point, point), poise->spine),
                               0);
    }
    return progress - bunching;
}

static float merit_of(float total, float progress)
{
    return PER_SUPPORT * rp_min(total, ENOUGH_SUPPORT) + progress;
}

static advice advise(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                     rp_held *held)
{
    rp_poise now = rp_poise_of(climber);
    int near[RP_MAX_NEAR_SPOTS], chosen[RP_MAX_CHOICES];
    int near_count = rp_spots_near(boulder->spots, now.middle, RP_CHOICE_RANGE * now.scale, near);
    int count = rp_choose_spots(
        &(rp_choosing){boulder->spots, near, near_count, &held->grips, &now, 0}, limb, chosen);
    const rp_purchase *own = held->grips.of[limb];
    float before = own ? merit_of(rp_burden_of(&held->grips, &now, rp_boulder_up(boulder)).total,
                                  progress_of(&held->grips, &now, limb, own->feel.point))
                       : -RP_FURTHEST;
    advice best = {NULL, -INFINITY};
    for (int i = 0; i < count && (i < TRIES || !best.spot); i++) {
        const rp_spot *spot = &boulder->spots->items[chosen[i]];
        rp_purchase hold;
        rp_purchase_near(boulder, rp_place_point(spot->place), &hold);
        if (climber->phase == RP_BOULDER_ON_FOOT)
            rp_held_as_shown(climber, boulder, limb, spot->point, held);
        rp_forecast forecast = rp_forecast_from(boulder, &held->grips, &now, limb, &hold);
        float gain =
            merit_of(forecast.total, progress_of(&held->grips, &now, limb, spot->point)) - before;
        if (!rp_is_foot(limb))
            gain += PER_SUPPORT * forecast.support.value;
        if (forecast.reach == RP_REACH_EASY && gain > best.gain)
            best = (advice){spot, gain};
    }
    return best;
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
    if (best.spot)
        *aim = rp_place_point(best.spot->place);
    return best.spot != NULL;
}

rp_move rp_assist_move(const rp_boulderer *climber, const rp_boulder *boulder)
{
    int idle_ticks = (int)roundf(climber->idle * RP_TICK_RATE);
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
        if (best.gain > most) {
            most = best.gain;
            move = (rp_move){RP_MOVE_PLACE, foot, best.spot->place};
        }
    }
    return move;
}
