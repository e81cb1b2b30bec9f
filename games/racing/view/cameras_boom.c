/* Cameras on a boom that swings round the car: the two that chase it, and the parade's. */
#include "show.h"

/* Metres: back from the car's tail, and up from its roof. */
typedef struct boom {
    float back, up;
} boom;

static const boom CHASE = {3.9f, 1.25f}, FAR = {7.6f, 2.8f}, PARADE = {4.4f, 0.45f};
/* What is added: in a pen, in reverse, and where a wall has pushed the camera in. */
static const boom IN_DERBY = {1.6f, 1.3f}, BACKING = {3.2f, 1.7f}, SQUEEZED = {0, 2.6f};
static const boom BESIDE_MENU = {4.5f, 0.6f}; /* on the title, which turns the car to one side */
static const float WIDE_PANE_BACK = 0.55f;    /* m for each unit of aspect beyond 16:9's */
static const float AIM_OVER_ROOF = 0.55f;     /* m */
static const float HORIZON_AT = 0.7f; /* of the way from the picture's middle to its top, at most */

/* Easing rates, per second. */
static const float YAW_RATE = 5, SLOPE_RATE = 3, HEIGHT_RATE = 9, LEAN_RATE = 3, RUSH_RATE = 2;
static const float BACKING_RATE = 1.6f, RETURN_RATE = 3, PARADE_RATE = 1.5f;
static const float STIFFNESS = 2;                /* times the yaw's, for reduced motion */
static const float MOST_SWING = 170 * RP_DEGREE; /* a second, so that a spin is not dizzying */
static const float MOST_HEIGHT_LAG = 0.5f;       /* m */

static const float SLIDE_SHOWN = 0.8f; /* of the way from where the car points to where it goes */
static const float LEAN_SHOWN = 0.45f; /* of the banking */
static const float RUSH_FROM = 8, RUSH_FULL = 65;                       /* m/s */
static const float RUSH_WIDENING = 14 * RP_DEGREE, RUSH_CLOSING = 0.5f; /* ...and m */

static const float LENS_RADIUS = 0.3f, WALL_ROOM = 0.5f, GROUND_ROOM = 0.6f; /* m */
static const float MOST_RISE = 3; /* m over the roof, which passes under bridges and gantries */
static const float LEAST_SHARE = 0.05f;
static const float FENCE_APPROACH = 3; /* m over which it rises to clear a pen's fence */
enum { WALL_STEPS = 6 };

static const float PARADE_TURN = 140 * RP_DEGREE, PARADE_SPEED = 9 * RP_DEGREE; /* a second */
static const float PARADE_NARROWING = -14 * RP_DEGREE;

static const boom OVER_CARS = {0.5f, 3.2f};
static const float SIGHT_ROOM = 1.3f; /* m from a car's side, within which it spoils a view */
/* Of a view that is spoiled from 0 to 1: what passes, and what a swing or a cut must gain. */
static const float SLIGHTLY = 0.05f, WORTH_A_SWING = 0.15f, WORTH_A_CUT = 0.35f;
static const float LEAST_SHOT = 2; /* s */
enum { BEARINGS = 24 };

static boom lengthened(boom arm, boom more, float share)
{
    return (boom){arm.back + share * more.back, arm.up + share * more.up};
}

static rp_vec3 nose_of(const rp_vehicle *vehicle)
{
    return rp_rotate(vehicle->pose.rotation, rp_v3(0, 0, -1));
}

static bool is_grounded(const rp_vehicle *vehicle)
{
    int down = 0;
    for (int wheel = 0; wheel < RP_CORNER_COUNT; wheel++)
        down += vehicle->wheels[wheel].is_down;
    return down >= RP_CORNER_COUNT - 1;
}

/* Between the car's nose and its path, so that a slide shows its side. */
static float wanted_yaw(const rp_vehicle *vehicle)
{
    float yaw = rp_yaw_of(nose_of(vehicle));
    float slide = rp_wrap_angle(rp_yaw_of(vehicle->velocity) - yaw);
    float weight = rp_smoothstep(2, 10, rp_length(rp_flat(vehicle->velocity))) *
                   rp_smoothstep(160 * RP_DEGREE, 90 * RP_DEGREE, fabsf(slide));
    return yaw + SLIDE_SHOWN * weight * slide;
}

static void swing_to(const racing_take *take, float yaw, float rate)
{
    racing_rig *rig = take->rig;
    float turn = rp_wrap_angle(yaw - rig->yaw) * racing_take_ease(take, rate);
    float most = rig->is_placed ? MOST_SWING * take->stage->seconds : RP_PI;
    rig->yaw = rp_wrap_angle(rig->yaw + rp_clamp(turn, -most, most));
}

/* It follows hills and banking, but not bumps, and not a car that flies or rolls. */
static void ride(const racing_take *take)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    rp_vec3 level = rp_v3(0, 1, 0), up = level;
    if (is_grounded(vehicle))
        up = rp_rotate(vehicle->pose.rotation, level);
    float slope = -rp_dot(up, rp_heading(rig->yaw)), height = vehicle->pose.position.y;
    rig->slope = rp_mix(rig->slope, slope, racing_take_ease(take, SLOPE_RATE));
    rig->up = rp_lerp(rig->up, rp_lerp(level, up, take->stage->reduced_motion ? 0 : LEAN_SHOWN),
                      racing_take_ease(take, LEAN_RATE));
    rig->height = rp_clamp(rp_mix(rig->height, height, racing_take_ease(take, HEIGHT_RATE)),
                           height - MOST_HEIGHT_LAG, height + MOST_HEIGHT_LAG);
}

/* The share of the way that lies inside the walls, or no more than so many metres beyond them.
 * Fences and stands rise behind them. */
static float share_within_walls(const racing_take *take, rp_vec3 from, rp_vec3 to, float beyond)
{
    const racing_course *course = take->world->course;
    racing_spot spot = racing_follow(course, from, take->racer->spot);
    float room = racing_wall_room(course, spot) + beyond - WALL_ROOM;
    if (room <= 0) /* the car has cleared them */
        return 1;
    for (int step = 0; step < WALL_STEPS; step++) {
        spot = racing_follow(course, rp_lerp(from, to, (step + 1.0f) / WALL_STEPS), spot);
        float next = racing_wall_room(course, spot) + beyond - WALL_ROOM;
        if (next < 0)
            return (step + room / (room - next)) / WALL_STEPS;
        room = next;
    }
    return 1;
}

/* In at once, and out again gently. */
static float give_way(const racing_take *take, float share, float room)
{
    return rp_max(rp_min(room, rp_mix(share, room, racing_take_ease(take, RETURN_RATE))),
                  LEAST_SHARE);
}

/* A pen's wall is low, so the boom goes out over it. It keeps its slope if it must be shorter. */
static rp_vec3 over_pen(const racing_take *take, rp_vec3 roof, rp_vec3 end)
{
    const racing_course *course = take->world->course;
    racing_rig *rig = take->rig;
    rig->reach =
        give_way(take, rig->reach, share_within_walls(take, roof, end, RACING_PEN_CLEARING));
    rig->clear = 1;
    rp_vec3 eye = rp_lerp(roof, end, rig->reach);
    float room = racing_wall_room(course, racing_follow(course, eye, take->racer->spot));
    float over_fence = course->track->wall + RACING_PEN_FENCE + WALL_ROOM;
    float nearness = rp_smoothstep(WALL_ROOM + FENCE_APPROACH, WALL_ROOM, room);
    eye.y = rp_max(eye.y, racing_ground_height(course, eye.x, eye.z) +
                              rp_mix(GROUND_ROOM, over_fence, nearness));
    return eye;
}

static rp_camera on_boom(const racing_take *take, boom arm, float yaw, float aim_height)
{
    racing_rig *rig = take->rig;
    const racing_course *course = take->world->course;
    rp_vec3 half = rp_car_half_size(take->car), middle = take->racer->vehicle.pose.position;
    const racing_show *show = take->stage->own;
    half.y += racing_garage_landmarks(show->garage, rig->seat).over_hull;
    rp_vec3 roof = rp_v3(middle.x, rig->height + half.y, middle.z), way = rp_heading(yaw);
    way.y = rig->slope * rp_cos(yaw - rig->yaw);
    float length = half.z + arm.back + WIDE_PANE_BACK * rp_max(take->aspect - 16.0f / 9, 0);
    rp_vec3 end = rp_add_scaled(roof, way, -length);
    rp_vec3 aim = rp_raised(roof, aim_height);
    float tilt = length * rp_sin(rig->look.y);
    if (take->world->event == RACING_DERBY) {
        end.y += arm.up - tilt;
        return (rp_camera){over_pen(take, roof, end), aim, .up = rig->up};
    }

    rig->reach = give_way(take, rig->reach, share_within_walls(take, roof, end, 0));
    rp_vec3 eye = rp_lerp(roof, end, rig->reach);
    eye.y += rp_min(lengthened(arm, SQUEEZED, 1 - rig->reach).up - tilt, MOST_RISE);
    racing_spot under = racing_follow(course, eye, take->racer->spot);
    eye.y = rp_max(eye.y, racing_course_pose(course, under).position.y + GROUND_ROOM);

    rp_hit hit;
    rp_vec3 pivot = rp_v3(middle.x, middle.y + half.y, middle.z);
    bool is_blocked = rp_physics_sweep(take->stage->physics, LENS_RADIUS, 0, pivot, eye, &hit);
    rig->clear = give_way(take, rig->clear, is_blocked ? hit.share : 1);
    return (rp_camera){rp_lerp(pivot, eye, rig->clear), aim, .up = rig->up};
}

rp_camera racing_film_chase(const racing_take *take)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    bool is_calm = take->stage->reduced_motion;
    swing_to(take, wanted_yaw(vehicle), is_calm ? STIFFNESS * YAW_RATE : YAW_RATE);
    ride(take);
    float rush = is_calm ? 0 : rp_smoothstep(RUSH_FROM, RUSH_FULL, rp_length(vehicle->velocity));
    rig->rush = rp_mix(rig->rush, rush, racing_take_ease(take, RUSH_RATE));
    bool is_backing = vehicle->gear == RP_REVERSE && rp_vehicle_speed(vehicle) < -1;
    rig->backing = rp_mix(rig->backing, is_backing, racing_take_ease(take, BACKING_RATE));

    boom arm = rig->camera == RACING_CAMERA_FAR ? FAR : CHASE;
    arm = lengthened(arm, IN_DERBY, take->world->event == RACING_DERBY);
    arm = lengthened(arm, BACKING, rig->backing);
    arm.back -= RUSH_CLOSING * rig->rush;
    float yaw = take->looks_back ? rig->yaw + RP_PI : rig->yaw - rig->look.x;
    rp_camera camera = on_boom(take, arm, yaw, AIM_OVER_ROOF);
    camera.field_of_view = racing_lens(take, RUSH_WIDENING * rig->rush);
    if (take->world->event == RACING_DERBY) {
        float steepest = HORIZON_AT * camera.field_of_view / 2 - rp_min(rig->look.y, 0);
        float distance = rp_flat_distance(camera.target, camera.eye);
        camera.target.y = rp_max(camera.target.y, camera.eye.y - distance * rp_tan(steepest));
    }
    return camera;
}

/* Far enough for the whole car to show beside the results. */
static float back_to_fit(const racing_take *take, float field_of_view)
{
    const float frame = 1.2f; /* car lengths */
    rp_rect clear = take->stage->clear;
    float focal_length = take->pane->area.height / (2 * rp_tan(field_of_view / 2)); /* points */
    return take->car->length * (frame * focal_length / rp_max(clear.width, 1) - 0.5f);
}

/* How much other cars stand in the line of sight, from 0 to 1. */
static float cars_in_sight(const racing_take *take, rp_vec3 from, rp_vec3 to)
{
    rp_vec3 sight = rp_flat(rp_sub(to, from));
    float most = 0;
    for (int seat = 0; seat < take->stage->setup->seat_count; seat++) {
        const rp_vehicle *other = &racing_racer_of(take->stage, seat)->vehicle;
        rp_vec3 half = rp_car_half_size(&take->world->entries[seat].car);
        for (int end = -1; end <= 1 && seat != take->rig->seat; end++) {
            rp_vec3 part =
                rp_add_scaled(other->pose.position, nose_of(other), end * (half.z - half.x));
            part = rp_flat(rp_sub(part, from));
            float along = rp_dot(part, sight) / rp_dot(sight, sight);
            float gap = rp_distance(part, rp_scale(sight, rp_min(along, 1))) - half.x;
            if (along > 0)
                most = rp_max(most, rp_smoothstep(SIGHT_ROOM, 0, gap));
        }
    }
    return most;
}

static rp_vec3 end_of(const racing_take *take, boom arm, float yaw)
{
    rp_vec3 half = rp_car_half_size(take->car);
    return rp_add_scaled(rp_raised(take->racer->vehicle.pose.position, half.y + arm.up),
                         rp_heading(yaw), -half.z - arm.back);
}

/* From 0 for a clear view. A wall is worse than a car, which can be seen over. */
static float spoiling(const racing_take *take, boom arm, float yaw)
{
    const float wall_weight = 3;
    rp_vec3 car = take->racer->vehicle.pose.position, end = end_of(take, arm, yaw);
    rp_vec3 roof = rp_raised(car, take->car->height / 2);
    float share = share_within_walls(take, roof, end, 0);
    rp_hit hit;
    if (rp_physics_sweep(take->stage->physics, LENS_RADIUS, 0, roof, end, &hit))
        share = rp_min(share, hit.share);
    /* The title's picture is of the pack. */
    return wall_weight * (1 - share) +
           (take->stage->is_showcase ? 0 : cars_in_sight(take, car, end));
}

/* The nearest turn from a yaw that is worth making. */
static float turn_to_clear(const racing_take *take, boom arm, float yaw)
{
    float best = 0, least = spoiling(take, arm, yaw);
    for (int i = 2; i <= BEARINGS && least > SLIGHTLY; i++) {
        int steps = i % 2 ? -(i / 2) : i / 2;
        float turn = 2 * RP_PI * steps / BEARINGS, spoiled = spoiling(take, arm, yaw + turn);
        if (spoiled < least - WORTH_A_SWING) {
            least = spoiled;
            best = turn;
        }
    }
    return best;
}

/* It drifts round the car, turns back before walls and other cars, and cuts past them. */
static void orbit(const racing_take *take, boom arm)
{
    racing_rig *rig = take->rig;
    float nose = rp_yaw_of(nose_of(&take->racer->vehicle)), seconds = take->stage->seconds;
    if (rig->age == 0) {
        rig->orbit = PARADE_TURN;
        rig->held = LEAST_SHOT;
    }
    rig->orbit += turn_to_clear(take, arm, nose + rig->orbit);
    float way = rig->goes_back ? -1 : 1, spoiled = spoiling(take, arm, nose + rig->orbit);
    if (spoiling(take, arm, nose + rig->orbit + way * RP_PI / BEARINGS) > spoiled + SLIGHTLY)
        rig->goes_back = !rig->goes_back;
    else if (!take->stage->reduced_motion)
        rig->orbit = rp_wrap_angle(rig->orbit + way * PARADE_SPEED * seconds);
    rig->held += seconds;
    if (rig->held >= LEAST_SHOT && spoiling(take, arm, rig->yaw) > spoiled + WORTH_A_CUT) {
        rig->is_placed = false;
        rig->held = 0;
    }
    swing_to(take, nose + rig->orbit, PARADE_RATE);
    float crowding =
        take->stage->is_showcase
            ? 0
            : cars_in_sight(take, take->racer->vehicle.pose.position, end_of(take, arm, rig->yaw));
    rig->crowding = rp_mix(rig->crowding, crowding, racing_take_ease(take, RETURN_RATE));
}

rp_camera racing_film_parade(const racing_take *take)
{
    racing_rig *rig = take->rig;
    bool is_calm = take->stage->reduced_motion;
    rig->is_placed &= !is_calm || rig->age > 0; /* it cuts, and does not swoop */
    float settled = is_calm ? 1 : rp_smoothstep(0, 2 / PARADE_RATE, rig->age);
    boom arm = {rp_mix(CHASE.back, PARADE.back, settled), rp_mix(CHASE.up, PARADE.up, settled)};
    arm = lengthened(arm, IN_DERBY, take->world->event == RACING_DERBY);
    arm.back = rp_max(arm.back, settled * back_to_fit(take, racing_lens(take, PARADE_NARROWING)));
    arm = lengthened(arm, BESIDE_MENU, take->stage->is_showcase);
    orbit(take, arm);
    ride(take);
    arm = lengthened(arm, OVER_CARS, rig->crowding);
    rp_camera camera = on_boom(take, arm, rig->yaw - rig->look.x,
                               rp_mix(AIM_OVER_ROOF, -take->car->height / 2, settled));
    camera.field_of_view =
        racing_lens(take, rp_mix(RUSH_WIDENING * rig->rush, PARADE_NARROWING, settled));
    return camera;
}
