/* Flight sticks, wheels and pedals: whatever has axes but is not laid out as a pad. Their axes mean
 * nothing by themselves, so a profile says which steers and which are pedals. */
#ifndef RP_PLATFORM_JOYSTICKS_H
#define RP_PLATFORM_JOYSTICKS_H

#include "platform/sources.h"

enum { RP_MAX_JOYSTICKS = 12, RP_MAX_AXES = 16, RP_MAX_PROFILES = 16, RP_MODEL_SIZE = 160 };

typedef struct rp_raw_axis {
    float value, first; /* -1 to 1; `first` is the earliest that it reported */
    bool is_heard, has_moved;
} rp_raw_axis;

/* One plug. */
typedef struct rp_joystick {
    SDL_Joystick *handle; /* NULL: unplugged */
    char model[RP_MODEL_SIZE];
    int device; /* its place among the devices; pedals have none */
    rp_raw_axis axes[RP_MAX_AXES];
    SDL_Haptic *haptic; /* NULL without a motor */
    int effect;
    float force; /* that was last asked of it: -1 to 1, to the right */
} rp_joystick;

/* How one axis goes from released to fully on. */
typedef struct rp_travel {
    char model[RP_MODEL_SIZE]; /* of the plug that has it */
    int32_t axis;              /* from 1; 0: there is none */
    float rest, full;
} rp_travel;

typedef enum rp_wheel_duty {
    RP_DUTY_LEFT,
    RP_DUTY_RIGHT,
    RP_DUTY_GAS,
    RP_DUTY_BRAKE,
    RP_DUTIES
} rp_wheel_duty;

typedef struct rp_profile {
    char model[RP_MODEL_SIZE];
    bool is_wheel;
    rp_travel left, right, gas, brake;
} rp_profile;

typedef struct rp_profiles {
    int32_t count;
    rp_profile devices[RP_MAX_PROFILES];
} rp_profiles;

typedef struct rp_joysticks {
    rp_joystick list[RP_MAX_JOYSTICKS];
    rp_profiles profiles;
    float wheel_gain; /* multiplies how far a wheel is turned */
} rp_joysticks;

/* Opens the system's joystick with that index; NULL if it cannot be, or is open already. */
rp_joystick *rp_joysticks_open(rp_joysticks *joysticks, int system_index);
void rp_joystick_close(rp_joystick *joystick);
rp_joystick *rp_joysticks_find(rp_joysticks *joysticks, SDL_JoystickID instance); /* or NULL */
bool rp_joysticks_any(const rp_joysticks *joysticks);

void rp_joystick_move(rp_joystick *joystick, int axis, int16_t value);

/* NULL if it has not been set up. */
const rp_profile *rp_joystick_profile(const rp_joysticks *joysticks, const rp_joystick *joystick);
/* It has no buttons, or has been set up only as another's pedals: it takes no seat. */
bool rp_joystick_is_accessory(const rp_joysticks *joysticks, const rp_joystick *joystick);
bool rp_joystick_is_wheel(const rp_joysticks *joysticks, const rp_joystick *joystick);
/* Whether its gas or its brake is on that other plug, which may have been pulled out. */
bool rp_joystick_borrows(const rp_joysticks *joysticks, const rp_joystick *joystick,
                         const rp_joystick *pedals);
/* Fills in the sources of its stick or wheel, and of its pedals on whichever plug. */
void rp_joystick_read(const rp_joysticks *joysticks, const rp_joystick *joystick,
                      float values[RP_SOURCE_COUNT]);

/* Replaces the profile of that model. If the list is full, the oldest gives way. */
void rp_profiles_put(rp_profiles *profiles, const rp_profile *profile);

#endif
