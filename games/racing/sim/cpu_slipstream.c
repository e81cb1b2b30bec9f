/* Bump drafting: on an oval, a bold CPU driver sits in the slipstream of a car that is about as
 * quick, and pushes it down the straights. */
#include "driver.h"

static const float LEAST_FLAIR = 0.5f;
static const float LEAST_SPEED = 20, MOST_CLOSING = 5; /* m/s */
static const float MOST_GAP = 20, MOST_ASIDE = 2.5f;   /* m */
static const float STRAIGHT = 0.006f;                  /* 1/m, at most */
static const float SIGHT_STEP = 0.35f;                 /* s between the places that it judges */
static const float GAP_IN_BENDS = 1.2f, GAP_ON_STRAIGHTS = -2; /* m; it pushes at 1 m/s */
/* The m/s that it will give up to stay behind. A car that is slower through a bend is passed. */
static const float PATIENCE_IN_BENDS = 2.5f, PATIENCE_ON_STRAIGHTS = 10;

/* 1 with a clear straight ahead, falling to 0 shortly before a bend. */
static float straightness(const racing_driver *driver)
{
    enum { TOO_NEAR = 2, PLACES = 5 };
    for (int i = 0; i < PLACES; i++) {
        float along = driver->racer->spot.along + i * SIGHT_STEP * driver->speed;
        if (fabsf(racing_course_at(driver->world->course, along).curvature) > STRAIGHT)
            return (float)rp_max_int(i - TOO_NEAR, 0) / (PLACES - TOO_NEAR);
    }
    return 1;
}

static float lane_of(const racing_neighbour *car)
{
    return (car->low + car->high) / 2;
}

static racing_neighbour *nearest_ahead(const racing_driver *driver, racing_traffic *traffic)
{
    racing_neighbour *nearest = NULL;
    for (racing_neighbour *car = traffic->cars; car < traffic->cars + traffic->count; car++)
        if (car->is_ahead && car->gap > -0.5f && car->gap < (nearest ? nearest->gap : MOST_GAP) &&
            fabsf(lane_of(car) - driver->racer->spot.across) < MOST_ASIDE)
            nearest = car;
    return nearest;
}

float racing_tuck_in(const racing_driver *driver, racing_traffic *traffic, float lane)
{
    if (driver->level < RP_HARD || driver->brain->flair < LEAST_FLAIR)
        return lane;
    racing_neighbour *partner = nearest_ahead(driver, traffic);
    if (!partner || partner->speed < rp_max(LEAST_SPEED, driver->speed - MOST_CLOSING))
        return lane;
    float straight = straightness(driver);
    partner->wanted_gap = rp_mix(GAP_IN_BENDS, GAP_ON_STRAIGHTS, straight);
    partner->patience = rp_mix(PATIENCE_IN_BENDS, PATIENCE_ON_STRAIGHTS, straight);
    return lane_of(partner);
}
