/* A CPU driver that slides through bends. It works out the sideways force that each axle must give
 * for its path and its angle, and gets the front's by steering and the rear's by wheelspin.
 * Its gains came from a search for the most points, with hits and spins counted against them. */
#include "driver.h"

static const float ANGLES[] = {0, 26 * RP_DEGREE, 30 * RP_DEGREE, 34 * RP_DEGREE};
static const float SLOWEST = 8; /* m/s */
static const float SPUN = 65 * RP_DEGREE;
static const float PACES[] = {0, 0.87f, 0.9f, 0.93f};
static const float MOST_LOCK = 0.95f;  /* of its lock: a wider angle could not be caught */
static const float LINE_SHARE = 0.13f; /* of the racing line: the tail needs room */

/* What sets a drift's slides apart from a rally's. */
typedef struct manner {
    float begins_at, ends_at; /* shares of its grip that the bend takes */
    float fastest;            /* m/s */
    float aim_seconds;        /* further than with grip */
} manner;

static const manner DRIFTING = {0.31f, 0.18f, INFINITY, 0.72f};
static const manner RALLYING = {0.5f, 0.35f, 22, 0.3f};
static const float RALLY_ANGLES[] = {0, 16 * RP_DEGREE, 20 * RP_DEGREE, 20 * RP_DEGREE};
static const float LEAST_LOOSENESS = 0.55f; /* on firmer ground a slide loses too much grip */
/* With driven front wheels it only swings the tail out, and then pulls itself straight. */
static const float SWING_SECONDS = 1, STRAIGHT_AFTER = 1.6f, SWING_LEAD = 0.2f;

static const float TOO_FAST = 1.7f;                  /* m/s over what the road allows */
static const float FULL_ANGLE_AT = 0.15f;            /* g */
static const float FULL_ANGLE_SPEED = 19;            /* m/s: a slow slide is soon a spin */
static const float NARROWS_AT = 5;                   /* m from the outside edge */
static const float ANGLE_GAIN = 1.5f, TURN_GAIN = 6; /* a second */
/* It pulls the handbrake until its angle, so many seconds on, is this share of its aim. */
static const float FLICK_SECONDS = 0.51f, FLICK_LEAD = 0.078f, FLICK_UNTIL = 0.89f;
/* It lifts off as its angle, so many seconds on, passes this share of its lock. */
static const float CATCH_LEAD = 0.37f, CATCHES_AT = 0.96f, CATCH_SPAN = 0.4f;
static const float BASE_THROTTLE = 0.57f, SPIN_THROTTLE = 1, SPIN_GAIN = 4.1f;
static const float BRAKE_GAIN = 0.041f, LIFT_GAIN = 0.12f; /* for each m/s too fast */

/* What the tyres are known to do. */
static const float FRONT_PEAK = 3 * RP_DEGREE;
static const float FRONT_GAIN = 3.2f, SPIN_SPAN = 0.43f;
static const float SPIN_FROM = 0.1f;

static void choose_side(const racing_driver *driver, const manner *way, float speed)
{
    racing_brain *brain = driver->brain;
    float pull =
        -driver->road.curvature * driver->speed * driver->speed / (driver->grip * RP_GRAVITY);
    int side = fabsf(pull) > way->begins_at ? (pull > 0 ? 1 : -1) : brain->slide_side;
    if (side * pull < way->ends_at || driver->speed < SLOWEST ||
        driver->speed > rp_min(speed + TOO_FAST, way->fastest) || fabsf(driver->drift) > SPUN)
        side = 0;
    brain->sliding = side == brain->slide_side && side != 0 ? brain->sliding + RP_TICK : 0;
    brain->slide_side = side;
}

/* All of these are positive towards the inside of the bend. */
typedef struct slide {
    float angle, aim;  /* radians */
    float swing;       /* rad/s at which the angle grows, if the car keeps to its path */
    float front, rear; /* g that each axle must give */
} slide;

static slide slide_for(const racing_driver *driver, float angle, float curvature)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheels = driver->racer->vehicle.wheels;
    float side = driver->brain->slide_side, speed = driver->speed;
    float pull = rp_clamp(side * curvature * speed * speed / RP_GRAVITY, 0, driver->grip);
    float room = driver->road.half_width - side * driver->racer->spot.across -
                 side * rp_dot(driver->racer->vehicle.velocity, driver->road.left) * FLICK_LEAD;
    slide s = {.angle = -side * driver->drift,
               .aim = rp_min(angle, MOST_LOCK * car->lock * RP_DEGREE) *
                      rp_min(pull / FULL_ANGLE_AT, 1) * rp_smoothstep(0, FULL_ANGLE_SPEED, speed) *
                      rp_smoothstep(NARROWS_AT / 2, NARROWS_AT, room),
               .swing = side * driver->turning - pull * RP_GRAVITY / speed};
    float inertia = (car->length * car->length + car->width * car->width) / 12;
    float twist = TURN_GAIN * (ANGLE_GAIN * (s.aim - s.angle) - s.swing) * inertia /
                  (rp_car_wheelbase(car) / 2 * RP_GRAVITY);
    float thrust =
        (wheels[RP_REAR_LEFT].force.y + wheels[RP_REAR_RIGHT].force.y) / (car->mass * RP_GRAVITY);
    float across = (pull - thrust * rp_sin(s.angle)) / rp_cos(s.angle);
    s.rear = rp_clamp(across - twist, 0, driver->grip);
    s.front = s.rear + 2 * twist;
    return s;
}

static racing_input hold_slide(const racing_driver *driver, slide s, float speed)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheels = driver->racer->vehicle.wheels;
    float front_way = rp_atan2(rp_sin(driver->drift) +
                                   rp_car_wheelbase(car) / 2 * driver->turning / driver->speed,
                               rp_cos(driver->drift));
    float steer = front_way + driver->brain->slide_side * FRONT_PEAK *
                                  rp_clamp(FRONT_GAIN * s.front / car->grip, -1.3f, 1.3f);

    float loss = 1 - s.rear / driver->grip;
    float spin = loss > 0.02f ? SPIN_FROM + SPIN_SPAN * rp_min(loss / car->rear_spin_loss, 1) : 0;
    float spinning = (wheels[RP_REAR_LEFT].slip + wheels[RP_REAR_RIGHT].slip) / 2;
    float throttle =
        BASE_THROTTLE * (spin > 0) + SPIN_THROTTLE * spin + SPIN_GAIN * (spin - spinning);
    float over = rp_max(driver->speed - speed, 0);
    float catching = rp_smoothstep(CATCHES_AT, CATCHES_AT + CATCH_SPAN,
                                   (s.angle + CATCH_LEAD * s.swing) / (car->lock * RP_DEGREE));
    throttle = rp_min(throttle, 1 - catching);
    over *= 1 - catching;
    racing_input input = racing_input_of(steer / (car->lock * RP_DEGREE),
                                         rp_min(throttle, 1 - LIFT_GAIN * over), BRAKE_GAIN * over);
    input.handbrake = (driver->brain->sliding < FLICK_SECONDS || over > TOO_FAST / 2) &&
                      s.angle > -FRONT_PEAK && s.angle + FLICK_LEAD * s.swing < FLICK_UNTIL * s.aim;
    return input;
}

/* `angle` is in radians, and `speed` is what its plan allows. */
static racing_input slide_through_bends(const racing_driver *driver, const manner *way, float angle,
                                        float speed)
{
    racing_input input;
    if (racing_recover(driver, speed, &input))
        return input;
    choose_side(driver, way, speed);
    const racing_brain *brain = driver->brain;
    bool only_swings = way == &RALLYING && driver->car->drive != RP_DRIVE_REAR;
    bool slides = brain->slide_side != 0 && !(only_swings && brain->sliding > STRAIGHT_AFTER);
    float ahead = racing_look_ahead(driver) + (slides ? way->aim_seconds * driver->speed : 0);
    float curvature = racing_arc_to(driver, racing_path_point(driver, ahead));
    if (!slides)
        return racing_drive(driver, curvature, speed);
    slide s = slide_for(driver, angle, curvature);
    input = hold_slide(driver, s, speed);
    if (only_swings) {
        input.throttle = racing_drive(driver, curvature, speed).throttle;
        input.handbrake = brain->sliding < SWING_SECONDS && s.angle + SWING_LEAD * s.swing < s.aim;
    }
    return input;
}

racing_input racing_think_drift(racing_driver *driver)
{
    if (driver->racer->status == RACING_WAITING || ANGLES[driver->level] == 0 ||
        driver->car->drive == RP_DRIVE_FRONT)
        return racing_think_road(driver);
    return slide_through_bends(driver, &DRIFTING, ANGLES[driver->level],
                               racing_plan(driver, PACES[driver->level], LINE_SHARE));
}

racing_input racing_think_rally(racing_driver *driver)
{
    if (driver->racer->status == RACING_WAITING || RALLY_ANGLES[driver->level] == 0 ||
        rp_ground_table[driver->world->course->track->ground].looseness < LEAST_LOOSENESS)
        return racing_think_road(driver);
    return slide_through_bends(driver, &RALLYING, RALLY_ANGLES[driver->level],
                               racing_plan(driver, racing_road_pace(driver), 1));
}
