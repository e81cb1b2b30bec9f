/* Heat, pressure, wear and punctures, and what they leave of a tyre's grip. */
#include "kits/vehicle/parts.h"

const char *const rp_ground_ids[] = {"tarmac", "concrete", "gravel", "dirt", "mud",
                                     "snow",   "grass",    "ice",    NULL};

const rp_ground_traits rp_ground_table[] = {
    [RP_GROUND_TARMAC] = {1, 0, 0.012f, 1},
    [RP_GROUND_CONCRETE] = {0.95f, 0, 0.011f, 1},
    [RP_GROUND_GRAVEL] = {0.62f, 0.8f, 0.04f, 0.35f},
    [RP_GROUND_DIRT] = {0.68f, 0.7f, 0.05f, 0.45f},
    [RP_GROUND_MUD] = {0.45f, 0.9f, 0.15f, 0.2f},
    [RP_GROUND_SNOW] = {0.35f, 0.9f, 0.03f, 0.15f},
    [RP_GROUND_GRASS] = {0.55f, 0.6f, 0.06f, 0.3f},
    [RP_GROUND_ICE] = {0.12f, 0.5f, 0.01f, 0.05f},
};

/* Shares of a sound tyre's. */
static const struct condition {
    float grip, drag, radius;
} CONDITIONS[] = {
    [RP_TYRE_INFLATED] = {1, 1, 1},
    [RP_TYRE_FLAT] = {0.5f, 6, 0.85f},
    [RP_TYRE_BARE_RIM] = {0.3f, 3, 0.72f},
    [RP_TYRE_WHEEL_OFF] = {0, 8, 0.25f},
};

/* Degrees Celsius. */
static const float AIR = 20, ROAD = 30, ZERO_IN_KELVIN = 273.15f;
static const float BEST_HEAT = 80, HEAT_SPAN = 55, COOKING = 135, COOKED = 190;
static const float WEARS_FASTER = 120, WEAR_DOUBLING = 15;

static const float TREAD_CAPACITY = 1500, CARCASS_CAPACITY = 12000; /* J/K */
static const float TREAD_TO_CARCASS = 80, TREAD_TO_ROAD = 40;       /* W/K */
static const struct cooling {
    float still, per_speed; /* W/K, and more for each m/s */
} TREAD_COOLING = {15, 5}, CARCASS_COOLING = {6, 1.8f};
static const float TREAD_HEATING = 0.45f; /* of the power of a slide */
static const float FLEX_HEATING = 0.012f; /* of load times speed */
static const float TREAD_SHARE = 0.75f;   /* of the temperature that counts for grip */

static const float COLD_PRESSURE = 2.2f;                       /* bar */
static const float BEST_PRESSURE = 1.1f, PRESSURE_SPAN = 0.4f; /* of that */
static const float FLAT_AIR = 0.25f;                           /* with less, it is flat */
static const float SOFT_RADIUS = 0.94f, SOFT_FLEX = 3.5f;      /* just before then */
static const float LIFE = 17.8e6f;                             /* J of sliding */
static const float SHREDS_AFTER = 1500;                        /* m driven flat */

/* Grip that is lost at the spans' ends, once cooked, once worn out and to a full bend. */
static const float HEAT_LOSS = 0.15f, PRESSURE_LOSS = 0.08f, COOKED_LOSS = 0.1f, WEAR_LOSS = 0.1f,
                   BEND_LOSS = 0.5f;

rp_tyre rp_tyre_make(float tread, float carcass)
{
    return (rp_tyre){.air = 1, .tread = tread, .carcass = carcass};
}

float rp_tyre_pressure(const rp_tyre *tyre)
{
    return COLD_PRESSURE * tyre->air * (tyre->carcass + ZERO_IN_KELVIN) / (AIR + ZERO_IN_KELVIN);
}

static float working_heat(const rp_tyre *tyre)
{
    return rp_mix(tyre->carcass, tyre->tread, TREAD_SHARE);
}

static float softness(const rp_tyre *tyre)
{
    return 1 - rp_ramp(FLAT_AIR, 1, tyre->air);
}

/* 0 at the best, and 1 from a span away. */
static float amiss(float value, float best, float span)
{
    float off = (value - best) / span;
    return rp_min(off * off, 1);
}

float rp_tyre_grip(const rp_tyre *tyre)
{
    float grip = CONDITIONS[tyre->condition].grip;
    if (tyre->condition == RP_TYRE_INFLATED)
        grip -= HEAT_LOSS * amiss(working_heat(tyre), BEST_HEAT, HEAT_SPAN) +
                COOKED_LOSS * rp_ramp(COOKING, COOKED, working_heat(tyre)) +
                PRESSURE_LOSS *
                    amiss(rp_tyre_pressure(tyre) / COLD_PRESSURE, BEST_PRESSURE, PRESSURE_SPAN) +
                WEAR_LOSS * tyre->wear;
    return grip * (1 - BEND_LOSS * tyre->bend);
}

float rp_tyre_drag(const rp_tyre *tyre)
{
    return tyre->condition == RP_TYRE_INFLATED ? rp_mix(1, SOFT_FLEX, softness(tyre))
                                               : CONDITIONS[tyre->condition].drag;
}

float rp_wheel_radius(const rp_car *car, const rp_tyre *tyre)
{
    bool has_air = tyre->condition == RP_TYRE_INFLATED;
    return car->wheel_radius *
           (has_air ? rp_mix(1, SOFT_RADIUS, softness(tyre)) : CONDITIONS[tyre->condition].radius);
}

static float cooling(struct cooling rate, float speed, float heat)
{
    return (rate.still + rate.per_speed * speed) * (heat - AIR);
}

static void exchange_heat(rp_wheel *wheel, float speed, float slide_power)
{
    rp_tyre *tyre = &wheel->tyre;
    float inwards = TREAD_TO_CARCASS * (tyre->tread - tyre->carcass);
    float tread = TREAD_HEATING * slide_power * rp_ground_table[wheel->ground].heating - inwards -
                  cooling(TREAD_COOLING, speed, tyre->tread) -
                  (wheel->is_down ? TREAD_TO_ROAD * (tyre->tread - ROAD) : 0);
    float carcass = FLEX_HEATING * wheel->load * speed * rp_mix(1, SOFT_FLEX, softness(tyre)) +
                    inwards - cooling(CARCASS_COOLING, speed, tyre->carcass);
    tyre->tread = rp_clamp(tyre->tread + tread * RP_TICK / TREAD_CAPACITY, 0, RP_HOTTEST);
    tyre->carcass = rp_clamp(tyre->carcass + carcass * RP_TICK / CARCASS_CAPACITY, 0, RP_HOTTEST);
}

void rp_tyre_step(rp_wheel *wheel, float speed)
{
    rp_tyre *tyre = &wheel->tyre;
    float slide_power = rp_length2d(wheel->force) * wheel->sliding;
    exchange_heat(wheel, speed, slide_power);
    tyre->air = rp_max(tyre->air - tyre->leak * RP_TICK, 0);
    if (tyre->condition == RP_TYRE_INFLATED) {
        float haste = 1 + rp_max(working_heat(tyre) - WEARS_FASTER, 0) / WEAR_DOUBLING;
        tyre->wear = rp_min(tyre->wear + haste * slide_power * RP_TICK / LIFE, 1);
        tyre->air = tyre->wear < 1 ? tyre->air : 0;
        tyre->condition = tyre->air < FLAT_AIR ? RP_TYRE_FLAT : RP_TYRE_INFLATED;
    } else if (tyre->condition == RP_TYRE_FLAT && wheel->is_down) {
        tyre->driven_flat = rp_min(tyre->driven_flat + speed * RP_TICK, SHREDS_AFTER);
        tyre->condition = tyre->driven_flat < SHREDS_AFTER ? RP_TYRE_FLAT : RP_TYRE_BARE_RIM;
    }
}
