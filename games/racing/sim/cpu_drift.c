/* A CPU driver that slides through bends. It works out the sideways force that each axle must give
 * for its path and its angle, and gets the front's by steering and the rear's by wheelspin. */
#include "driver.h"

static const float ANGLES[] = {0, 26 * RP_DEGREE, 30 * RP_DEGREE, 34 * RP_DEGREE};
static const float PACE = 0.9f;
static const float SLOWEST = 8; /* m/s */
/* In g, of the bend so many seconds ahead: where a slide begins, and where it ends. */
static const float BEGINS_AT = 0.4f, ENDS_AT = 0.15f, ANTICIPATION = 0.6f;
static const float AIM_SECONDS = 0.3f;                        /* further than with grip */
static const float FULL_ANGLE_AT = 0.4f;                      /* g */
static const float ANGLE_GAIN = 2.5f, TURN_GAIN = 6;          /* a second */
static const float FLICK_SECONDS = 0.5f, FLICK_UNTIL = 0.45f; /* the second is of its angle */
static const float SPUN = 65 * RP_DEGREE;
static const float BASE_THROTTLE = 0.45f, SPIN_THROTTLE = 0.8f, SPIN_GAIN = 2.5f;
static const float BRAKE_GAIN = 0.15f; /* for each m/s too fast */
static const float LINE_SHARE = 0.4f;  /* of the racing line: the tail needs room */

/* What the tyres are known to do. */
static const float FRONT_PEAK = 3 * RP_DEGREE, SLIDING_GRIP = 0.86f;
static const float SPIN_FROM = 0.1f, SPIN_SPAN = 0.6f;

static void choose_side(const racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    float along = driver->racer->spot.along + ANTICIPATION * driver->speed;
    float pull = -racing_course_at(driver->world->course, along).curvature * driver->speed *
                 driver->speed / RP_GRAVITY;
    int side = fabsf(pull) > BEGINS_AT ? (pull > 0 ? 1 : -1) : brain->slide_side;
    if (side * pull < ENDS_AT || driver->speed < SLOWEST || fabsf(driver->drift) > SPUN)
        side = 0;
    brain->sliding = side == brain->slide_side && side != 0 ? brain->sliding + RP_TICK : 0;
    brain->slide_side = side;
}

/* In g on each axle, towards the inside of the bend, as `x` for the front and `y` for the rear. */
static rp_vec2 wanted_grip(const racing_driver *driver, float curvature, float angle)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheels = driver->racer->vehicle.wheels;
    float side = driver->brain->slide_side, speed = driver->speed;
    float most = driver->grip * SLIDING_GRIP;
    float pull = rp_clamp(side * curvature * speed * speed / RP_GRAVITY, 0, most);
    float aimed =
        rp_min(ANGLES[driver->level], car->lock * RP_DEGREE) * rp_min(pull / FULL_ANGLE_AT, 1);
    float turning = pull * RP_GRAVITY / speed + ANGLE_GAIN * (aimed - angle);
    float inertia = (car->length * car->length + car->width * car->width) / 12;
    float twist = TURN_GAIN * (turning - side * driver->turning) * inertia /
                  (rp_car_wheelbase(car) / 2 * RP_GRAVITY);
    float thrust =
        (wheels[RP_REAR_LEFT].force.y + wheels[RP_REAR_RIGHT].force.y) / (car->mass * RP_GRAVITY);
    float across = (pull - thrust * rp_sin(angle)) / rp_cos(angle);
    float rear = rp_clamp(across - twist, 0, most);
    return (rp_vec2){rear + 2 * twist, rear};
}

static racing_input slide(const racing_driver *driver, float curvature, float speed)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheels = driver->racer->vehicle.wheels;
    float side = driver->brain->slide_side, angle = -side * driver->drift;
    rp_vec2 wanted = wanted_grip(driver, curvature, angle);
    float front_way = rp_atan2(rp_sin(driver->drift) +
                                   rp_car_wheelbase(car) / 2 * driver->turning / driver->speed,
                               rp_cos(driver->drift));
    float steer = front_way + side * FRONT_PEAK * rp_clamp(wanted.x / car->grip, -1.3f, 1.3f);

    float loss = 1 - wanted.y / (driver->grip * SLIDING_GRIP);
    float spin = loss > 0.02f ? SPIN_FROM + SPIN_SPAN * rp_min(loss / car->rear_spin_loss, 1) : 0;
    float spinning = (wheels[RP_REAR_LEFT].slip + wheels[RP_REAR_RIGHT].slip) / 2;
    float throttle =
        BASE_THROTTLE * (spin > 0) + SPIN_THROTTLE * spin + SPIN_GAIN * (spin - spinning);
    racing_input input = racing_input_of(steer / (car->lock * RP_DEGREE), throttle,
                                         BRAKE_GAIN * (driver->speed - speed - 1));
    input.handbrake = driver->brain->sliding < FLICK_SECONDS && angle > -FRONT_PEAK &&
                      angle < FLICK_UNTIL * ANGLES[driver->level];
    return input;
}

racing_input racing_think_drift(racing_driver *driver)
{
    if (driver->racer->status == RACING_WAITING || ANGLES[driver->level] == 0 ||
        driver->car->drive == RP_DRIVE_FRONT)
        return racing_think_road(driver);
    float speed = racing_plan(driver, PACE, LINE_SHARE);
    racing_input input;
    if (racing_recover(driver, speed, &input))
        return input;
    choose_side(driver);
    bool slides = driver->brain->slide_side != 0;
    float ahead = racing_look_ahead(driver) + (slides ? AIM_SECONDS * driver->speed : 0);
    float curvature = racing_arc_to(driver, racing_path_point(driver, ahead));
    return slides ? slide(driver, curvature, speed) : racing_drive(driver, curvature, speed);
}
