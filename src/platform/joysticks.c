#include "platform/joysticks.h"

#include "platform/force.h"
#include "rumpus/maths.h"
#include <stdio.h>
#include <string.h>

enum { STICK_X = 1, STICK_Y };
static const float JITTER = 0.02f;    /* of an axis that nobody touches */
static const float END_STOP = 0.9f;   /* an axis that wakes beyond it is a pedal or a lever */
static const float FREE_PLAY = 0.03f; /* of a pedal's travel */

rp_joystick *rp_joysticks_find(rp_joysticks *joysticks, SDL_JoystickID instance)
{
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        rp_joystick *joystick = &joysticks->list[i];
        if (joystick->handle && SDL_JoystickInstanceID(joystick->handle) == instance)
            return joystick;
    }
    return NULL;
}

/* The one that this model left, so that twins keep their order; then one never used; then any. */
static rp_joystick *vacancy_for(rp_joysticks *joysticks, const char *model)
{
    rp_joystick *best = NULL;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        rp_joystick *place = &joysticks->list[i];
        if (!place->handle && strcmp(place->model, model) == 0)
            return place;
        if (!place->handle && (!best || (best->model[0] && !place->model[0])))
            best = place;
    }
    return best;
}

rp_joystick *rp_joysticks_open(rp_joysticks *joysticks, int system_index)
{
    if (rp_joysticks_find(joysticks, SDL_JoystickGetDeviceInstanceID(system_index)))
        return NULL;
    rp_joystick opened = {0};
    const char *name = SDL_JoystickNameForIndex(system_index);
    snprintf(opened.model, sizeof opened.model, "%04x:%04x %s",
             SDL_JoystickGetDeviceVendor(system_index), SDL_JoystickGetDeviceProduct(system_index),
             name ? name : "");
    rp_joystick *joystick = vacancy_for(joysticks, opened.model);
    opened.handle = joystick ? SDL_JoystickOpen(system_index) : NULL;
    if (!opened.handle)
        return NULL;
    *joystick = opened;
    rp_force_open(joystick);
    return joystick;
}

void rp_joystick_close(rp_joystick *joystick)
{
    rp_force_close(joystick);
    if (joystick->handle)
        SDL_JoystickClose(joystick->handle);
    joystick->handle = NULL;
    memset(joystick->axes, 0, sizeof joystick->axes);
}

bool rp_joysticks_any(const rp_joysticks *joysticks)
{
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++)
        if (joysticks->list[i].handle)
            return true;
    return false;
}

void rp_joystick_move(rp_joystick *joystick, int axis, int16_t value)
{
    const float full = SDL_JOYSTICK_AXIS_MAX;
    if (axis >= RP_MAX_AXES)
        return;
    rp_raw_axis *raw = &joystick->axes[axis];
    raw->value = rp_max(value / full, -1);
    if (!raw->is_heard)
        raw->first = raw->value;
    raw->is_heard = true;
    raw->has_moved |= fabsf(raw->value - raw->first) > JITTER;
}

const rp_profile *rp_joystick_profile(const rp_joysticks *joysticks, const rp_joystick *joystick)
{
    for (int i = 0; i < joysticks->profiles.count; i++)
        if (strcmp(joysticks->profiles.devices[i].model, joystick->model) == 0)
            return &joysticks->profiles.devices[i];
    return NULL;
}

static bool is_on(const rp_travel *travel, const rp_joystick *joystick)
{
    return travel->axis > 0 && strcmp(travel->model, joystick->model) == 0;
}

bool rp_joystick_is_accessory(const rp_joysticks *joysticks, const rp_joystick *joystick)
{
    bool is_lent = false;
    for (int i = 0; i < joysticks->profiles.count; i++) {
        const rp_profile *profile = &joysticks->profiles.devices[i];
        is_lent |= is_on(&profile->gas, joystick) || is_on(&profile->brake, joystick);
    }
    return SDL_JoystickNumButtons(joystick->handle) <= 0 ||
           (is_lent && !rp_joystick_profile(joysticks, joystick));
}

bool rp_joystick_is_wheel(const rp_joysticks *joysticks, const rp_joystick *joystick)
{
    const rp_profile *profile = rp_joystick_profile(joysticks, joystick);
    return profile ? profile->is_wheel
                   : SDL_JoystickGetType(joystick->handle) == SDL_JOYSTICK_TYPE_WHEEL;
}

/* Of several alike, the second wheel has the second set of pedals. NULL if there is none. */
static const rp_joystick *plug_of(const rp_joysticks *joysticks, const rp_joystick *owner,
                                  const rp_travel *travel)
{
    int twins_before = 0;
    for (const rp_joystick *other = joysticks->list; other < owner; other++)
        twins_before += strcmp(other->model, owner->model) == 0;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++)
        if (is_on(travel, &joysticks->list[i]) && twins_before-- == 0)
            return &joysticks->list[i];
    return NULL;
}

bool rp_joystick_borrows(const rp_joysticks *joysticks, const rp_joystick *joystick,
                         const rp_joystick *pedals)
{
    const rp_profile *profile = rp_joystick_profile(joysticks, joystick);
    return profile && pedals != joystick &&
           (plug_of(joysticks, joystick, &profile->gas) == pedals ||
            plug_of(joysticks, joystick, &profile->brake) == pedals);
}

static float share_of(const rp_raw_axis *axis, float rest, float full)
{
    return axis->has_moved && full != rest ? rp_clamp((axis->value - rest) / (full - rest), 0, 1)
                                           : 0;
}

static float travelled(const rp_joysticks *joysticks, const rp_joystick *owner,
                       const rp_travel *travel)
{
    const rp_joystick *plug = plug_of(joysticks, owner, travel);
    return plug ? share_of(&plug->axes[travel->axis - 1], travel->rest, travel->full) : 0;
}

static float pedal(const rp_joysticks *joysticks, const rp_joystick *owner, const rp_travel *travel)
{
    return rp_max(travelled(joysticks, owner, travel) - FREE_PLAY, 0) / (1 - FREE_PLAY);
}

/* An axis as a stick has it, unless it has been given a duty. */
static float leaning(const rp_joystick *joystick, const rp_profile *profile, int axis, float way)
{
    const rp_travel *duties[RP_DUTIES] = {&profile->left, &profile->right, &profile->gas,
                                          &profile->brake};
    for (int duty = 0; duty < RP_DUTIES; duty++)
        if (is_on(duties[duty], joystick) && duties[duty]->axis == axis)
            return 0;
    const rp_raw_axis *raw = &joystick->axes[axis - 1];
    return fabsf(raw->first) < END_STOP ? share_of(raw, 0, way) : 0;
}

void rp_joystick_read(const rp_joysticks *joysticks, const rp_joystick *joystick,
                      float values[RP_SOURCE_COUNT])
{
    static const rp_profile NOT_SET_UP;
    const rp_profile *profile = rp_joystick_profile(joysticks, joystick);
    profile = profile ? profile : &NOT_SET_UP;
    bool is_wheel = rp_joystick_is_wheel(joysticks, joystick), steers = profile->left.axis > 0;
    float gain = is_wheel ? joysticks->wheel_gain : 1;
    float left = steers ? travelled(joysticks, joystick, &profile->left)
                        : leaning(joystick, profile, STICK_X, -1);
    float right = steers ? travelled(joysticks, joystick, &profile->right)
                         : leaning(joystick, profile, STICK_X, 1);
    values[RP_SOURCE_STICK_LEFT] = rp_min(gain * left, 1);
    values[RP_SOURCE_STICK_RIGHT] = rp_min(gain * right, 1);
    values[RP_SOURCE_STICK_UP] = is_wheel ? 0 : leaning(joystick, profile, STICK_Y, -1);
    values[RP_SOURCE_STICK_DOWN] = is_wheel ? 0 : leaning(joystick, profile, STICK_Y, 1);
    values[RP_SOURCE_GAS] = pedal(joysticks, joystick, &profile->gas);
    values[RP_SOURCE_BRAKE] = pedal(joysticks, joystick, &profile->brake);
}

void rp_profiles_put(rp_profiles *profiles, const rp_profile *profile)
{
    int kept = 0;
    for (int i = 0; i < profiles->count; i++)
        if (strcmp(profiles->devices[i].model, profile->model) != 0)
            profiles->devices[kept++] = profiles->devices[i];
    if (kept == RP_MAX_PROFILES)
        memmove(profiles->devices, profiles->devices + 1, --kept * sizeof *profile);
    profiles->devices[kept] = *profile;
    profiles->count = kept + 1;
}
