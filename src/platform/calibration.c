#include "platform/calibration.h"

#include "rumpus/maths.h"
#include <string.h>

/* In an axis's own units, of which it has two from end to end. */
static const float NOISE = 0.06f, LEAST_TRAVEL = 0.3f, END_STOP = 0.95f;
static const float BOTH_HALVES = 1.2f, LEAP = 0.9f;
static const float RETURNED = 0.3f; /* of its span: how near to where it began a pedal must end */
static const float PAST_MIDDLE = 1.5f; /* of the way left: how far back the wheel must come */
static const float SETTLING_SECONDS = 0.5f;

typedef struct lead {
    int plug, axis; /* from 0 */
    const rp_sweep *sweep;
} lead;

/* Some devices report nonsense until they are touched, and then every pedal leaps to its rest. */
static bool has_only_leapt(const rp_sweep *sweep)
{
    return sweep->moves == 1 && fabsf(sweep->settled - sweep->start) > LEAP &&
           fabsf(sweep->settled) > LEAP;
}

static void follow(rp_sweep *sweep, const rp_raw_axis *axis, float seconds)
{
    if (!sweep->is_begun) {
        /* An axis that was silent until this frame began where it first reported. */
        float start = sweep->still_for > 0 ? axis->first : axis->value;
        *sweep = (rp_sweep){axis->is_heard, .start = start,   .least = start,
                            .most = start,  .settled = start, .still_for = seconds};
    }
    if (!sweep->is_begun)
        return;
    sweep->still_for += seconds;
    if (fabsf(axis->value - sweep->settled) > NOISE) {
        if (has_only_leapt(sweep) && fabsf(axis->value - sweep->settled) < LEAP)
            sweep->start = sweep->least = sweep->most = sweep->settled; /* it was waking */
        if (sweep->moves++ == 0)
            sweep->first_away = axis->value;
        sweep->settled = axis->value;
        sweep->still_for = 0;
    }
    sweep->least = rp_min(sweep->least, axis->value);
    sweep->most = rp_max(sweep->most, axis->value);
}

static float span_of(const rp_sweep *sweep)
{
    return sweep->most - sweep->least;
}

static float end_away_from(const rp_sweep *sweep, float value)
{
    return value - sweep->least > sweep->most - value ? sweep->least : sweep->most;
}

static bool is_axis_of(const rp_finding *found, int plug, int axis)
{
    return found->plug == plug && found->travel.axis == axis + 1;
}

/* The brake may share the gas's axis, on the other side of its rest. */
static bool is_eligible(const rp_calibration *calibration, int plug, int axis)
{
    const rp_finding *gas = &calibration->found[RP_DUTY_GAS];
    bool steers = is_axis_of(&calibration->found[RP_DUTY_LEFT], plug, axis);
    if (calibration->step == RP_DUTY_RIGHT)
        return steers;
    if (!is_axis_of(gas, plug, axis))
        return !steers;
    const rp_sweep *sweep = &calibration->sweeps[plug][axis];
    float rest = gas->travel.rest;
    return (gas->travel.full > rest ? rest - sweep->least : sweep->most - rest) >= LEAST_TRAVEL;
}

/* The axis that has moved most; its sweep is NULL if none has moved enough. A leap counts only
 * while nothing else has stirred. */
static lead lead_of(const rp_calibration *calibration)
{
    lead best = {0}, leaper = {0};
    int stirred = 0;
    for (int plug = 0; plug < RP_MAX_JOYSTICKS; plug++) {
        for (int axis = 0; axis < RP_MAX_AXES; axis++) {
            const rp_sweep *sweep = &calibration->sweeps[plug][axis];
            if (span_of(sweep) < LEAST_TRAVEL / 2 || !is_eligible(calibration, plug, axis))
                continue;
            stirred++;
            if (has_only_leapt(sweep))
                leaper = (lead){plug, axis, sweep};
            else if (span_of(sweep) > (best.sweep ? span_of(best.sweep) : LEAST_TRAVEL))
                best = (lead){plug, axis, sweep};
        }
    }
    return stirred == 1 && leaper.sweep ? leaper : best;
}

/* A pedal that is silent until it is touched seems to start in the middle, and then leaps to its
 * real rest. */
static bool has_returned(const rp_sweep *sweep, float value)
{
    float near = RETURNED * span_of(sweep);
    bool is_at_end = rp_min(value - sweep->least, sweep->most - value) < near;
    bool has_leapt = fabsf(sweep->start) < NOISE && span_of(sweep) > BOTH_HALVES;
    return is_at_end && (fabsf(value - sweep->start) < near ||
                         (has_leapt && fabsf(value - sweep->first_away) < near));
}

/* Fills in the travel that the lead has shown so far, and says whether that is all of it. */
static bool measure(const rp_calibration *calibration, const rp_sweep *sweep, float value,
                    rp_travel *travel)
{
    const rp_travel *left = &calibration->found[RP_DUTY_LEFT].travel;
    if (calibration->step == RP_DUTY_LEFT) {
        travel->rest = sweep->start;
        travel->full = end_away_from(sweep, sweep->start);
        return true;
    }
    if (calibration->step == RP_DUTY_RIGHT) {
        travel->rest = left->rest;
        travel->full = left->full < left->rest ? sweep->most : sweep->least;
        return fabsf(travel->full - left->full) > PAST_MIDDLE * fabsf(left->rest - left->full) ||
               (fabsf(travel->full) > END_STOP && travel->full * left->full < 0);
    }
    travel->rest = value;
    travel->full = end_away_from(sweep, value);
    return has_returned(sweep, value);
}

/* A hand that paused on its way to the lock goes further afterwards. */
static void widen(rp_finding *found, const rp_joysticks *joysticks)
{
    rp_travel *travel = &found->travel;
    if (travel->axis == 0 || !joysticks->list[found->plug].handle)
        return;
    float value = joysticks->list[found->plug].axes[travel->axis - 1].value;
    if ((value - travel->full) * (travel->full - travel->rest) > 0)
        travel->full = value;
}

static void go_on(rp_calibration *calibration)
{
    calibration->step++;
    memset(calibration->sweeps, 0, sizeof calibration->sweeps);
}

static void centre(rp_travel *left, rp_travel *right)
{
    if (right->axis > 0)
        left->rest = right->rest = (left->full + right->full) / 2;
}

bool rp_calibration_update(rp_calibration *calibration, const rp_joysticks *joysticks,
                           float seconds, bool is_confirmed)
{
    rp_finding *found = calibration->found;
    if (calibration->step == RP_DUTIES)
        return false;
    for (int plug = 0; plug < RP_MAX_JOYSTICKS; plug++) {
        for (int axis = 0; axis < RP_MAX_AXES; axis++) {
            rp_sweep *sweep = &calibration->sweeps[plug][axis];
            if (!joysticks->list[plug].handle)
                *sweep = (rp_sweep){0};
            follow(sweep, &joysticks->list[plug].axes[axis], seconds);
        }
    }
    for (rp_wheel_duty duty = 0; duty < calibration->step; duty++)
        widen(&found[duty], joysticks);
    centre(&found[RP_DUTY_LEFT].travel, &found[RP_DUTY_RIGHT].travel);

    lead best = lead_of(calibration);
    if (!best.sweep)
        return false;
    const rp_joystick *joystick = &joysticks->list[best.plug];
    rp_finding finding = {best.plug, {.axis = best.axis + 1}};
    rp_text_copy(finding.travel.model, sizeof finding.travel.model, joystick->model);
    bool is_whole =
        measure(calibration, best.sweep, joystick->axes[best.axis].value, &finding.travel);
    if (!is_confirmed && (!is_whole || best.sweep->still_for < SETTLING_SECONDS))
        return false;
    found[calibration->step] = finding;
    go_on(calibration);
    return true;
}

/* Half of the steering is of no use, so either skip drops both. */
void rp_calibration_skip(rp_calibration *calibration)
{
    if (calibration->step <= RP_DUTY_RIGHT) {
        calibration->found[RP_DUTY_LEFT] = (rp_finding){0};
        calibration->step = RP_DUTY_RIGHT;
    }
    if (calibration->step < RP_DUTIES)
        go_on(calibration);
}

bool rp_calibration_has_lead(const rp_calibration *calibration)
{
    return lead_of(calibration).sweep != NULL;
}

float rp_calibration_level(const rp_calibration *calibration, const rp_joysticks *joysticks,
                           rp_wheel_duty duty)
{
    rp_finding found = calibration->found[duty];
    if (duty == RP_DUTY_RIGHT && calibration->step == duty) {
        found = calibration->found[RP_DUTY_LEFT];
        found.travel.full = 2 * found.travel.rest - found.travel.full;
    } else if (duty == calibration->step) {
        lead best = lead_of(calibration);
        if (best.sweep)
            found = (rp_finding){best.plug,
                                 {.axis = best.axis + 1,
                                  .rest = best.sweep->start,
                                  .full = end_away_from(best.sweep, best.sweep->start)}};
    }
    const rp_travel *travel = &found.travel;
    if (travel->axis == 0 || travel->full == travel->rest)
        return 0;
    float value = joysticks->list[found.plug].axes[travel->axis - 1].value;
    return rp_clamp((value - travel->rest) / (travel->full - travel->rest), 0, 1);
}

/* SDL knows only some models. Of the others, one with two pedals is taken for a wheel. */
static bool seems_a_wheel(const rp_joystick *joystick, const rp_profile *profile)
{
    SDL_JoystickType type = SDL_JoystickGetType(joystick->handle);
    return type == SDL_JOYSTICK_TYPE_WHEEL ||
           (type != SDL_JOYSTICK_TYPE_FLIGHT_STICK && profile->left.axis > 0 &&
            profile->gas.axis > 0 && profile->brake.axis > 0);
}

bool rp_calibration_profile(const rp_calibration *calibration, const rp_joysticks *joysticks,
                            const rp_joystick *owner, rp_profile *profile)
{
    const rp_finding *found = calibration->found;
    *profile = (rp_profile){.left = found[RP_DUTY_LEFT].travel,
                            .right = found[RP_DUTY_RIGHT].travel,
                            .gas = found[RP_DUTY_GAS].travel,
                            .brake = found[RP_DUTY_BRAKE].travel};
    centre(&profile->left, &profile->right);
    if (profile->left.axis > 0)
        owner = &joysticks->list[found[RP_DUTY_LEFT].plug];
    if (!owner || !owner->handle)
        return false;
    rp_text_copy(profile->model, sizeof profile->model, owner->model);
    profile->is_wheel = seems_a_wheel(owner, profile);
    return profile->left.axis > 0 || profile->gas.axis > 0 || profile->brake.axis > 0;
}
