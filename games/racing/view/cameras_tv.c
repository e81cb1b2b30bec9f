/* The broadcast: cameras stand beside the track, and each pans and zooms after the car in turn. */
#include "show.h"

static const float LOOK_AHEAD = 0.8f; /* s: more of a shot shows the car coming than going */
static const float LEAST_SHOT = 2, LEAST_PEN_SHOT = 6; /* s */
static const float FRAME = 4.2f, PEN_FRAME = 8;        /* m, from the picture's middle to its top */
static const float FRAME_GROWTH = 0.025f;              /* m for each metre of distance */
static const float NARROWEST = 6 * RP_DEGREE, WIDEST = 55 * RP_DEGREE;
static const float LEAD = 0.03f; /* s: it leaves room in front of the car */
static const float AIM_RATE = 3; /* per second */

/* Each stands on a crane, which rises to see over walls, banks, signs and trees. */
static const float LIFT_STEP = 2.5f, LIFT_RATE = 4, SINK_RATE = 0.5f; /* m; and per second */
static const float FORESIGHT = 0.4f;    /* s between the places on the car's path that it checks */
static const float SILL_HEIGHT = 0.25f; /* m: it wants the car from there up */
static const float LEAST_BLIND_SHOT = 0.7f; /* s */
static const float NEIGHBOUR = 60;          /* m along the course, to ask for another camera */
enum { LIFTS = 6, PLACES = 3 };

typedef struct outlook {
    float lift; /* m: the least that shows the most */
    int seen;   /* of the places; none if the car is hidden now */
} outlook;

static bool is_hidden(const racing_take *take, rp_vec3 eye, rp_vec3 car)
{
    const racing_show *show = take->stage->own;
    rp_hit hit;
    return rp_physics_ray(take->stage->physics, eye, car, &hit) ||
           racing_scenery_hides(show->scenery, eye, car);
}

/* Where the car is, and will be if it follows the road. */
static rp_vec3 place_of(const racing_take *take, int index)
{
    const rp_vehicle *vehicle = &take->racer->vehicle;
    if (index == 0)
        return rp_raised(vehicle->pose.position, SILL_HEIGHT - take->car->height / 2);
    racing_spot spot = take->racer->spot;
    spot.along = racing_wrap(take->world->course,
                             spot.along + index * FORESIGHT * rp_vehicle_speed(vehicle));
    return rp_raised(racing_course_pose(take->world->course, spot).position, SILL_HEIGHT);
}

static outlook outlook_from(const racing_take *take, rp_vec3 vantage)
{
    if (take->world->event == RACING_DERBY) /* nothing stands in a pen */
        return (outlook){0, PLACES};
    outlook best = {0};
    for (int step = 0; step < LIFTS && best.seen < PLACES; step++) {
        outlook tried = {step * LIFT_STEP, 0};
        rp_vec3 eye = rp_raised(vantage, tried.lift);
        while (tried.seen < PLACES && !is_hidden(take, eye, place_of(take, tried.seen)))
            tried.seen++;
        best = tried.seen > best.seen ? tried : best;
    }
    return best;
}

static void cut_to(racing_rig *rig, rp_vec3 vantage, outlook view)
{
    rig->vantage = vantage;
    rig->lift = view.lift;
    rig->held = 0;
}

static rp_vec3 vantage_ahead(const racing_take *take, float metres)
{
    const racing_show *show = take->stage->own;
    return racing_scenery_vantage(show->scenery, take->racer->spot.along + metres);
}

/* It cuts to the next camera in its turn, and sooner to any that sees a car which this cannot. */
static void choose_vantage(const racing_take *take)
{
    racing_rig *rig = take->rig;
    bool is_pen = take->world->event == RACING_DERBY;
    float ahead = is_pen ? 0 : LOOK_AHEAD * rp_vehicle_speed(&take->racer->vehicle);
    rp_vec3 next = vantage_ahead(take, ahead);
    rig->held += take->stage->seconds;
    if (!rig->is_placed)
        cut_to(rig, next, outlook_from(take, next));
    outlook view = outlook_from(take, rig->vantage);
    if (view.seen > 0)
        rig->lift = rp_mix(rig->lift, view.lift,
                           racing_take_ease(take, view.lift > rig->lift ? LIFT_RATE : SINK_RATE));

    bool is_blind = view.seen == 0 && (rig->held > LEAST_BLIND_SHOT || !rig->is_placed);
    bool is_due = rig->held > (is_pen ? LEAST_PEN_SHOT : LEAST_SHOT);
    const rp_vec3 others[] = {next, vantage_ahead(take, ahead + NEIGHBOUR),
                              vantage_ahead(take, -NEIGHBOUR)};
    for (int i = 0; i < (is_blind ? RP_COUNT(others) : is_due); i++) {
        if (rp_distance(others[i], rig->vantage) == 0)
            continue;
        outlook other = outlook_from(take, others[i]);
        if (other.seen > view.seen || (other.seen == view.seen && !is_blind)) {
            cut_to(rig, others[i], other);
            return;
        }
    }
}

rp_camera racing_film_tv(const racing_take *take)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    choose_vantage(take);
    rig->aim = rp_lerp(rig->aim, rp_scale(rp_flat(vehicle->velocity), LEAD),
                       racing_take_ease(take, AIM_RATE));
    rp_vec3 target = rp_add(vehicle->pose.position, rig->aim);
    rp_vec3 eye = rp_raised(rig->vantage, rig->lift);
    float distance = rp_distance(eye, target);
    float frame =
        (take->world->event == RACING_DERBY ? PEN_FRAME : FRAME) + FRAME_GROWTH * distance;
    return (rp_camera){eye, target,
                       .field_of_view = rp_clamp(2 * rp_atan2(frame, distance), NARROWEST, WIDEST)};
}
