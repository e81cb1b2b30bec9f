#include "kits/grip/body.h"

static const float COIL_DEPTH = 0.15f;  /* m that a body sinks before a jump */
static const float FURTHEST_TRY = 2.2f; /* m from the joint: no poise is worth working out */

void rp_held_as_shown(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                      rp_vec3 aim, rp_held *held)
{
    held->grips = (rp_grips){0};
    if (climber->phase == RP_BOULDER_ON_FOOT) {
        rp_feet_for(boulder, climber->soles, climber->height / RP_STANDARD_HEIGHT, limb, aim,
                    &held->purchases[RP_LEFT_FOOT]);
        held->grips.of[RP_LEFT_FOOT] = &held->purchases[RP_LEFT_FOOT];
        held->grips.of[RP_RIGHT_FOOT] = &held->purchases[RP_RIGHT_FOOT];
        return;
    }
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (climber->limbs[id].phase != RP_CONTACT_FREE &&
            rp_purchase_near(boulder, climber->limbs[id].hold, &held->purchases[id]))
            held->grips.of[id] = &held->purchases[id];
}

/* Fills the forecast if the body can take up those grips. */
static rp_reach try_grips(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *now,
                          rp_limb_id limb, rp_forecast *forecast)
{
    rp_poise poise = rp_poise_for(boulder, grips, now, (rp_vec2){0, 0});
    if (rp_poise_shortfall(boulder, grips, &poise) > RP_FITS) {
        float length = rp_limb_length(limb, now->scale);
        return rp_distance(rp_poise_joint(now, limb), forecast->point) > length ? RP_REACH_TOO_FAR
                                                                                : RP_REACH_AWKWARD;
    }
    if (rp_poise_tangle(boulder, grips, &poise) > RP_FITS)
        return RP_REACH_AWKWARD;
    rp_vec3 up = rp_boulder_up(boulder);
    rp_burden burden = rp_burden_of(grips, &poise, up);
    forecast->support = burden.limbs[limb];
    forecast->total = burden.total;
    forecast->meanwhile = rp_burden_without(grips, &poise, up, limb);
    bool needs_no_lift = rp_distance(rp_poise_joint(now, limb), forecast->point) <
                             rp_limb_length(limb, now->scale) &&
                         rp_is_foot(limb);
    return forecast->meanwhile >= RP_LIFTING_SUPPORT || needs_no_lift ? RP_REACH_EASY
                                                                      : RP_REACH_TOO_WEAK;
}

/* A hand may go further if the foot that is furthest behind comes off, and a foot if its twin does.
 */
static bool try_trailing(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *now,
                         rp_limb_id limb, rp_forecast *forecast)
{
    for (rp_limb_id each = 0; each < RP_LIMB_COUNT; each++)
        if (!grips->of[each])
            return false;
    bool is_left = rp_distance(grips->of[RP_LEFT_FOOT]->feel.point, forecast->point) >
                   rp_distance(grips->of[RP_RIGHT_FOOT]->feel.point, forecast->point);
    rp_limb_id foot = rp_is_foot(limb) ? rp_twin_of(limb) : is_left ? RP_LEFT_FOOT : RP_RIGHT_FOOT;

    rp_grips fewer = *grips;
    rp_forecast tried = *forecast;
    fewer.of[foot] = NULL;
    tried.drops[foot] = true;
    tried.reach = try_grips(boulder, &fewer, now, limb, &tried);
    if (tried.reach == RP_REACH_EASY)
        *forecast = tried;
    return tried.reach == RP_REACH_EASY;
}

static bool is_clear_flight(const rp_boulder *boulder, const rp_poise *from, rp_vec3 velocity)
{
    const int looks = 4;
    const float room = 0.2f, half_trunk = 0.25f;
    rp_vec3 up = rp_scale(from->spine, half_trunk * from->scale);
    for (int i = 1; i <= looks; i++) {
        float seconds = velocity.y / RP_GRAVITY * i / looks;
        rp_vec3 at = rp_add_scaled(from->middle,
                                   rp_add_scaled(velocity, boulder->pull, seconds / 2), seconds);
        if (rp_min(rp_gap_map_at(boulder->gaps, rp_add(at, up), NULL),
                   rp_gap_map_at(boulder->gaps, rp_sub(at, up), NULL)) < room * from->scale)
            return false;
    }
    return true;
}

static bool try_jump(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *now,
                     rp_limb_id hand, const rp_purchase *hold, rp_forecast *forecast)
{
    rp_vec3 up = rp_boulder_up(boulder);
    rp_poise coiled = *now;
    coiled.middle = rp_add_scaled(now->middle, now->spine, -COIL_DEPTH * now->scale);
    rp_vec3 velocity = rp_jump_velocity(&coiled, hand, hold);
    if (rp_length(velocity) >
            rp_jump_speed(grips, rp_burden_of(grips, now, up).total, now->scale) ||
        !is_clear_flight(boulder, &coiled, velocity))
        return false;
    rp_grips caught = {0};
    caught.of[hand] = hold;
    rp_poise hanging = rp_poise_for(boulder, &caught, now, (rp_vec2){0, 0});
    if (rp_poise_shortfall(boulder, &caught, &hanging) > RP_FITS ||
        rp_poise_tangle(boulder, &caught, &hanging) > RP_FITS)
        return false;
    forecast->support = rp_burden_of(&caught, &hanging, up).limbs[hand];
    forecast->total = forecast->support.value;
    return true;
}

rp_forecast rp_forecast_from(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *now,
                             rp_limb_id limb, const rp_purchase *hold)
{
    rp_forecast forecast = {.reach = RP_REACH_TOO_FAR,
                            .point = hold->feel.point,
                            .normal = rp_unit(hold->feel.facing),
                            .support = rp_hanging_support(boulder, &hold->feel, rp_is_foot(limb))};
    if (rp_distance(rp_poise_joint(now, limb), forecast.point) > FURTHEST_TRY * now->scale)
        return forecast;
    rp_grips after = *grips;
    after.of[limb] = hold;
    forecast.reach = try_grips(boulder, &after, now, limb, &forecast);
    bool is_too_far = forecast.reach == RP_REACH_TOO_FAR;
    if (rp_is_foot(limb) && (is_too_far || forecast.reach == RP_REACH_AWKWARD))
        try_trailing(boulder, &after, now, limb, &forecast);
    else if (is_too_far && !try_trailing(boulder, &after, now, limb, &forecast) &&
             try_jump(boulder, grips, now, limb, hold, &forecast))
        forecast.reach = RP_REACH_BY_JUMP;
    return forecast;
}

rp_forecast rp_boulderer_forecast(const rp_boulderer *climber, const rp_boulder *boulder,
                                  rp_limb_id limb, rp_vec3 aim)
{
    rp_purchase hold;
    if (!rp_purchase_near(boulder, aim, &hold))
        return (rp_forecast){.reach = RP_REACH_NO_ROCK, .point = aim};
    bool is_on_foot = climber->phase == RP_BOULDER_ON_FOOT;
    if (is_on_foot ? rp_is_foot(limb) : climber->phase != RP_BOULDER_CLIMBING)
        return (rp_forecast){RP_REACH_AWKWARD, hold.feel.point, rp_unit(hold.feel.facing),
                             .support = rp_hanging_support(boulder, &hold.feel, rp_is_foot(limb))};
    rp_held held;
    rp_held_as_shown(climber, boulder, limb, hold.feel.point, &held);
    rp_poise now = rp_poise_of(climber);
    return rp_forecast_from(boulder, &held.grips, &now, limb, &hold);
}
