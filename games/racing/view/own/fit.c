/* A model is brought as near to a car's hull and wheelbase as it can be without looking squashed.
 */
#include "car.h"

static const float MOST_STRETCH = 1.25f;                  /* of one of its axes, against another */
static const float MOST_WIDTH = 1.1f, MOST_HEIGHT = 1.7f; /* of the hull's */
static const float LEAST_CABIN_HEIGHT = 0.52f, LEAST_BELT = 0.6f; /* m */
static const float OVER_BONNET = 0.32f, WING_ROOM = 0.15f;        /* m */
static const float BEFORE_WHEEL = 0.65f;                          /* m, for the camera there */

static float front_axle(const racing_own_car *own)
{
    return own->survey.wheels[0].hub.z;
}

static float rear_axle(const racing_own_car *own)
{
    return own->survey.wheels[own->survey.wheel_count - 1].hub.z;
}

rp_vec3 racing_fit_place(const racing_fit *fit, rp_vec3 place)
{
    float within = rp_clamp(place.z, front_axle(fit->own), rear_axle(fit->own));
    return rp_v3(place.x * fit->across, place.y * fit->up,
                 within * fit->between + (place.z - within) * fit->beyond + fit->shift);
}

racing_found_wheel racing_fit_wheel(const racing_fit *fit, int index)
{
    racing_found_wheel wheel = fit->own->survey.wheels[index];
    wheel.hub = racing_fit_place(fit, wheel.hub);
    wheel.hub.y = wheel.radius *= fit->up;
    wheel.half_width *= fit->across;
    return wheel;
}

static void choose_scales(racing_fit *fit, const rp_car *car)
{
    const racing_own_car *own = fit->own;
    float length = 2 * own->survey.body.high.z, wheelbase = rear_axle(own) - front_axle(own);
    float by_width = car->width / (2 * own->half_width),
          by_length = car->length / rp_max(length, wheelbase);
    float along = rp_min(by_length, MOST_STRETCH * rp_min(MOST_WIDTH * by_width,
                                                          MOST_HEIGHT * car->height / own->roof));
    fit->across = rp_clamp(by_width, along / MOST_STRETCH, along * MOST_STRETCH);
    float largest = rp_max(along, fit->across), smallest = rp_min(along, fit->across);
    fit->up = rp_clamp(car->height / own->roof, largest / MOST_STRETCH,
                       rp_max(smallest, largest / MOST_STRETCH));

    /* The overhangs give way to the wheelbase. */
    float least = rp_max(fit->across, fit->up) / MOST_STRETCH,
          most = rp_min(fit->across, fit->up) * MOST_STRETCH;
    float overhangs = rp_max(length - wheelbase, 0.01f * length);
    most = rp_min(most, rp_max((car->length - least * overhangs) / wheelbase, along));
    fit->between = rp_clamp(rp_car_wheelbase(car) / wheelbase, least, most);
    fit->beyond = rp_clamp((car->length - fit->between * wheelbase) / overhangs, least,
                           rp_min(fit->across, fit->up) * MOST_STRETCH);
    fit->shift = -(racing_fit_place(fit, own->survey.body.low).z +
                   racing_fit_place(fit, own->survey.body.high).z) /
                 2;
}

/* The built-in cabin, the crumpling and the cameras all go by a shape. */
static void choose_shape(racing_fit *fit, const rp_car *car)
{
    const racing_own_car *own = fit->own;
    float belt = rp_max(own->belt * fit->up, LEAST_BELT);
    rp_car like = *car;
    like.outline = RP_OUTLINE_SEDAN;
    like.width = rp_max(2 * own->half_width * fit->across, 0.7f * car->width);
    like.length = rp_max(2 * racing_fit_place(fit, own->survey.body.high).z, 0.6f * car->length);
    like.height = rp_max(own->roof * fit->up, belt + LEAST_CABIN_HEIGHT);
    like.wheel_radius = rp_min(car->wheel_radius, (belt - WING_ROOM) / 2);

    racing_outline *outline = &fit->outline;
    *outline = *racing_body_shape_of(&like).outline;
    for (int i = 0; i < RACING_BELT_KNOTS; i++)
        outline->belt[i] = belt / like.height;
    outline->cowl =
        rp_clamp(racing_fit_place(fit, rp_v3(0, 0, own->cowl)).z / like.length + 0.5f, 0.1f, 0.48f);
    outline->brow = rp_clamp(racing_fit_place(fit, rp_v3(0, 0, own->brow)).z / like.length + 0.5f,
                             outline->cowl + 0.1f, outline->cowl + 0.14f);
    outline->crown = outline->brow + 0.27f;
    outline->deck = outline->crown + 0.07f;
    outline->bonnet_dome = 0;
    fit->shape = racing_body_shape_with(&like, outline);
    fit->shape.ride_height = rp_car_ride_height(car);
}

void racing_fit_over(racing_fit *fit, const racing_own_car *own, const rp_car *car)
{
    *fit = (racing_fit){.own = own};
    choose_scales(fit, car);
    choose_shape(fit, car);
    racing_found_wheel wheel = racing_fit_wheel(fit, 0);
    racing_landmarks *marks = &fit->marks;
    *marks = racing_landmarks_of(&fit->shape);
    marks->bonnet.y = fit->outline.belt[0] * fit->shape.height + OVER_BONNET;
    marks->sill.y = 1.5f * wheel.radius;
    marks->sill.z = wheel.hub.z - wheel.radius - BEFORE_WHEEL;
    marks->over_hull = rp_max(fit->shape.height - car->height, 0);
}
