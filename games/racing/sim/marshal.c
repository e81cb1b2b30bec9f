/* Puts cars back on the track: where they left it, and out of everyone's way. */
#include "parts.h"

static const float UPRIGHT = 0.35f;     /* cosine of a body's tilt */
static const float FACING_BACK = -0.3f; /* cosine, to the way of the road */
static const float BACKING_SPEED = 7;   /* m/s: over this, the way that it moves counts instead */
static const float OFF_COURSE = 4;      /* m beyond the road */
static const float FALLEN = 3;          /* m under it */
static const float PATIENCE[] = {[RACING_OVERTURNED] = RACING_OVERTURNED_SECONDS,
                                 [RACING_OFF_COURSE] = RACING_OFF_COURSE_SECONDS};
static const float RESET_WAIT = 2;      /* s before a driver may ask again */
static const float PEN_RESET_SPEED = 2; /* m/s: in a pen, a reset is no escape */

enum { ROWS_TRIED = 24 };
static const float ROW_GAP = 6, EDGE_MARGIN = 2, PEN_MARGIN = 4; /* m */
static const float CLEARANCE = 1;                                /* m between two bodies */
static const float LOOK_AHEAD = 2.5f; /* s for which nobody may be heading for a free spot */

static racing_trouble trouble_of(const racing_run *run)
{
    const racing_racer *racer = run->racer;
    const racing_world *world = run->world;
    rp_pose pose = racer->vehicle.pose;
    racing_sample road = racing_course_at(world->course, racer->spot.along);
    float room = racing_edge_room(world->course, racer->spot);
    float allowed = world->rules->off_course > 0 ? world->rules->off_course : OFF_COURSE;
    float height = rp_dot(rp_sub(pose.position, road.point), road.up);
    if (rp_rotate(pose.rotation, rp_v3(0, 1, 0)).y < UPRIGHT)
        return RACING_OVERTURNED;
    if (room < -allowed || racing_wall_room(world->course, racer->spot) < -RACING_WALL_THICKNESS ||
        (room > 0 && height < -FALLEN))
        return RACING_OFF_COURSE;
    rp_vec3 way = rp_length(racer->vehicle.velocity) > BACKING_SPEED
                      ? rp_unit(racer->vehicle.velocity)
                      : rp_rotate(pose.rotation, rp_v3(0, 0, -1));
    bool faces_back = rp_dot(way, road.forward) < FACING_BACK;
    return faces_back && world->goal > 0 ? RACING_WRONG_WAY : RACING_NO_TROUBLE;
}

/* Metres to spare between a car there and the nearest other, now or soon. */
static float freedom_of(const racing_run *run, rp_vec3 point)
{
    float own = rp_length(rp_car_half_size(&run->entry->car)), least = RACING_LONGEST;
    for (int seat = 0; seat < run->match->setup->seat_count; seat++) {
        if (seat == run->seat)
            continue;
        const rp_vehicle *other = &run->state->racers[seat].vehicle;
        const rp_car *car = &run->world->entries[seat].car;
        rp_vec3 gap = rp_sub(point, other->pose.position);
        float soonest = rp_clamp(rp_dot(gap, other->velocity) /
                                     rp_max(rp_dot(other->velocity, other->velocity), 1),
                                 0, LOOK_AHEAD);
        float passing = rp_length(rp_add_scaled(gap, other->velocity, -soonest));
        least = rp_min(least, rp_length(gap) - own - rp_length(rp_car_half_size(car)));
        least = rp_min(least, rp_max(passing - car->width - CLEARANCE, CLEARANCE / 2));
    }
    return least;
}

bool racing_has_room(const racing_run *run, rp_pose ground)
{
    rp_vec3 own = rp_car_half_size(&run->entry->car);
    rp_quat to_own = rp_quat_inverse(ground.rotation);
    for (int seat = 0; seat < run->match->setup->seat_count; seat++) {
        rp_pose pose = run->state->racers[seat].vehicle.pose;
        rp_vec3 half = rp_car_half_size(&run->world->entries[seat].car);
        rp_vec3 apart = rp_rotate(to_own, rp_sub(pose.position, ground.position));
        float askew = fabsf(rp_rotate(to_own, rp_rotate(pose.rotation, rp_v3(0, 0, 1))).x);
        if (seat != run->seat && fabsf(apart.x) < own.x + half.x + askew * half.z &&
            fabsf(apart.z) < own.z + half.z + askew * half.x)
            return false;
    }
    return true;
}

typedef struct berth {
    racing_spot spot;
    rp_pose ground;
    float back; /* m along the course from where the car is */
    float freedom;
} berth;

/* Each row has three berths: on the side that the car is on, in the middle, and on the other. */
static berth road_berth(const racing_run *run, int row, int place)
{
    const racing_racer *racer = run->racer;
    const racing_course *course = run->world->course;
    float back = rp_max(racer->distance - racer->kept, 0) + row * ROW_GAP;
    back = course->is_closed ? back : rp_min(back, racer->spot.along - EDGE_MARGIN);
    racing_spot spot = {.along = racing_wrap(course, racer->spot.along - back)};
    float edge = racing_course_at(course, spot.along).half_width - EDGE_MARGIN;
    float own = rp_clamp(racer->spot.across, -edge, edge);
    spot.across = place == 0 ? own : place == 1 ? 0 : own > 0 ? -edge : edge;
    return (berth){spot, racing_course_pose(course, spot), .back = back};
}

/* Where it is, or else on a spiral round that, facing the middle. */
static berth pen_berth(const racing_run *run, int index)
{
    const float golden_angle = 2.4f, spread = 2.5f;
    const racing_course *course = run->world->course;
    rp_vec3 point = rp_add_scaled(rp_flat(run->racer->vehicle.pose.position),
                                  rp_heading(index * golden_angle), spread * sqrtf(index));
    rp_vec2 half = {course->track->size.x / 2 - PEN_MARGIN, course->track->size.y / 2 - PEN_MARGIN};
    point =
        rp_scale(point, 1 / rp_max(rp_length2d((rp_vec2){point.x / half.x, point.z / half.y}), 1));
    point.y = racing_ground_height(course, point.x, point.z);
    return (berth){racing_locate(course, point),
                   .ground = {point, rp_quat_yaw(rp_yaw_of(rp_scale(rp_flat(point), -1)))}};
}

static void reset(const racing_run *run, racing_trouble why)
{
    berth best = {.freedom = -RACING_LONGEST};
    for (int i = 0; i < 3 * ROWS_TRIED && best.freedom < CLEARANCE; i++) {
        berth next = run->world->goal > 0 ? road_berth(run, i / 3, i % 3) : pen_berth(run, i);
        next.freedom = freedom_of(run, next.ground.position);
        best = next.freedom > best.freedom ? next : best;
    }
    if (best.freedom < 0)
        return; /* there will be room in a moment */
    racing_place(run, best.ground, best.spot, 0);
    run->racer->kept = run->racer->distance -= best.back;
    run->racer->resets++;
    racing_tell(run, RACING_NEWS_RESET, (int)why);
}

void racing_marshal(const racing_run *run, bool is_asked)
{
    racing_racer *racer = run->racer;
    racing_trouble trouble = racer->status == RACING_RUNNING ? trouble_of(run) : RACING_NO_TROUBLE;
    racer->trouble_seconds =
        trouble && trouble == racer->trouble ? racer->trouble_seconds + RP_TICK : 0;
    racer->trouble = trouble;
    racer->since_reset = rp_min(racer->since_reset + RP_TICK, RESET_WAIT);
    if (racer->status != RACING_RUNNING)
        return;
    bool may_ask = racer->since_reset >= RESET_WAIT &&
                   (run->world->goal > 0 || rp_length(racer->vehicle.velocity) < PEN_RESET_SPEED);
    bool is_due = (trouble == RACING_OVERTURNED || trouble == RACING_OFF_COURSE) &&
                  racer->trouble_seconds >= PATIENCE[trouble];
    if (is_due || (is_asked && may_ask))
        reset(run, is_due ? trouble : RACING_NO_TROUBLE);
}
