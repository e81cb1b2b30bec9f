#include "platform/force.h"

#include "rumpus/maths.h"

enum { LEASE_MILLISECONDS = 250 };

/* SDL gives the direction that a force comes from, so a positive level turns the wheel left. */
static SDL_HapticEffect effect_of(float force)
{
    return (SDL_HapticEffect){.constant = {.type = SDL_HAPTIC_CONSTANT,
                                           .direction.type = SDL_HAPTIC_STEERING_AXIS,
                                           .length = LEASE_MILLISECONDS,
                                           .level = (Sint16)lrintf(-force * INT16_MAX)}};
}

void rp_force_open(rp_joystick *joystick)
{
    if (!SDL_WasInit(SDL_INIT_HAPTIC) || SDL_JoystickIsHaptic(joystick->handle) != SDL_TRUE)
        return;
    SDL_HapticEffect idle = effect_of(0);
    joystick->haptic = SDL_HapticOpenFromJoystick(joystick->handle);
    joystick->effect = joystick->haptic ? SDL_HapticNewEffect(joystick->haptic, &idle) : -1;
    if (joystick->effect < 0)
        rp_force_close(joystick);
}

void rp_force_close(rp_joystick *joystick)
{
    if (joystick->haptic)
        SDL_HapticClose(joystick->haptic); /* which ends its effects */
    joystick->haptic = NULL;
    joystick->force = 0;
}

void rp_force_set(rp_joystick *joystick, float force)
{
    bool was_on = joystick->force != 0;
    joystick->force = isfinite(force) ? rp_clamp(force, -1, 1) : 0;
    if (!joystick->haptic)
        return;
    if (joystick->force != 0) {
        SDL_HapticEffect effect = effect_of(joystick->force);
        SDL_HapticUpdateEffect(joystick->haptic, joystick->effect, &effect);
        SDL_HapticRunEffect(joystick->haptic, joystick->effect, 1);
    } else if (was_on) {
        SDL_HapticStopEffect(joystick->haptic, joystick->effect);
    }
}
