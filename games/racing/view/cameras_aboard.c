/* Cameras that ride on the car. Places are in its body's own axes. */
#include "show.h"

static const float AIM_DISTANCE = 8; /* m: the sharpest shadows lie about there */
static const float COCKPIT_PITCH = -3 * RP_DEGREE, BONNET_PITCH = -5 * RP_DEGREE;
static const float WHEEL_WIDENING = 8 * RP_DEGREE, BONNET_WIDENING = 4 * RP_DEGREE;
static const float COCKPIT_NARROWING = -10 * RP_DEGREE; /* less roof, and more road */
static const float WHEEL_AIM_ASIDE = 14 * RP_DEGREE;    /* outwards from the hub, likewise */
static const float WHEEL_PITCH = -5 * RP_DEGREE;
static const float WORTH_A_LOOK = 0.1f; /* of a tyre's air or of a bend, to change sides for */
static const float MIRROR_OVER_ROOF = 0.25f, LENS_RADIUS = 0.2f; /* m */

static const float HEAD_SPRING = 12, HEAD_DAMPING = 0.6f; /* rad/s, and the ratio */
static const float HEAD_THROW = 0.9f; /* of the car's acceleration, that throws it about */
static const rp_vec3 MOST_HEAD_TRAVEL = {0.1f, 0.06f, 0.12f}; /* m */
static const float HEAD_LEAN = 1;                             /* radians for each metre sideways */
static const float INTO_BEND = 1.1f, INTO_SLIDE = 0.5f, MOST_GLANCE = 28 * RP_DEGREE;
static const float GLANCE_RATE = 4; /* per second */

static float within(float value, float most)
{
    return rp_clamp(value, -most, most);
}

/* What the car gains in speed, the head is late to gain. */
static void throw_head(const racing_take *take)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    rp_vec3 gain =
        rp_sub(vehicle->velocity, rig->is_placed ? rig->car_velocity : vehicle->velocity);
    rig->car_velocity = vehicle->velocity;
    gain = rp_rotate(rp_quat_inverse(vehicle->pose.rotation), gain);
    int steps = rp_clamp_int((int)ceilf(take->stage->seconds / RP_TICK), 1, RP_TICK_RATE);
    float step = rp_min(take->stage->seconds / steps, RP_TICK);
    for (int i = 0; i < steps; i++) {
        rp_vec3 pull = rp_add_scaled(rp_scale(rig->head, -HEAD_SPRING * HEAD_SPRING),
                                     rig->head_velocity, -2 * HEAD_DAMPING * HEAD_SPRING);
        rig->head_velocity = rp_add_scaled(rig->head_velocity, gain, -HEAD_THROW / steps);
        rig->head_velocity = rp_add_scaled(rig->head_velocity, pull, step);
        rp_vec3 head = rp_add_scaled(rig->head, rig->head_velocity, step);
        rig->head = rp_v3(within(head.x, MOST_HEAD_TRAVEL.x), within(head.y, MOST_HEAD_TRAVEL.y),
                          within(head.z, MOST_HEAD_TRAVEL.z));
    }

    float slide = rp_vehicle_drift(vehicle) * rp_smoothstep(3, 10, rp_vehicle_speed(vehicle));
    float glance = within(INTO_BEND * vehicle->steer * rp_smoothstep(0.3f, 0, fabsf(slide)) +
                              INTO_SLIDE * slide,
                          MOST_GLANCE);
    rig->yaw = rp_mix(rig->yaw, -glance, racing_take_ease(take, GLANCE_RATE));
}

typedef struct mount {
    rp_vec3 eye;
    float yaw, pitch, lean, wider; /* radians */
    rp_vec3 root;                  /* towards which a wall pushes it */
} mount;

static float harm_of(const rp_tyre *tyre)
{
    return tyre->condition + tyre->bend + (1 - tyre->air);
}

/* It looks back at the front tyre that is the worse off. The landmark is the left one's. */
static mount wheel_mount(const racing_take *take, rp_vec3 sill)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    rp_corner other = rig->wheel == RP_FRONT_LEFT ? RP_FRONT_RIGHT : RP_FRONT_LEFT;
    if (harm_of(&vehicle->wheels[other].tyre) >
        harm_of(&vehicle->wheels[rig->wheel].tyre) + WORTH_A_LOOK)
        rig->wheel = other;
    float side = rig->wheel == RP_FRONT_LEFT ? 1 : -1;
    rp_vec3 eye = rp_v3(side * sill.x, sill.y, sill.z);
    rp_vec3 hub = rp_wheel_hub(vehicle, take->car, rig->wheel);
    return (mount){eye, rp_yaw_of(rp_sub(hub, eye)) - side * WHEEL_AIM_ASIDE, WHEEL_PITCH,
                   .wider = WHEEL_WIDENING, .root = rp_v3(0, take->car->height, hub.z)};
}

static mount mount_of(const racing_take *take)
{
    const racing_show *show = take->stage->own;
    const racing_rig *rig = take->rig;
    racing_landmarks marks = racing_garage_landmarks(show->garage, rig->seat);
    rp_vec3 half = rp_car_half_size(take->car);
    if (take->looks_back)
        return (mount){rp_v3(0, half.y + MIRROR_OVER_ROOF + marks.over_hull, half.z / 2), RP_PI,
                       .pitch = COCKPIT_PITCH};
    if (rig->camera == RACING_CAMERA_WHEEL)
        return wheel_mount(take, marks.sill);
    if (rig->camera == RACING_CAMERA_BONNET)
        return (mount){marks.bonnet, .pitch = BONNET_PITCH, .wider = BONNET_WIDENING};
    return (mount){rp_add(marks.eyes, rig->head), rig->yaw, COCKPIT_PITCH, HEAD_LEAN * rig->head.x,
                   .wider = COCKPIT_NARROWING};
}

rp_camera racing_film_aboard(const racing_take *take)
{
    const racing_rig *rig = take->rig;
    if (rig->camera == RACING_CAMERA_FIRST && !take->stage->reduced_motion)
        throw_head(take);
    mount at = mount_of(take);
    rp_vec3 way = rp_camera_way(at.yaw - rig->look.x, at.pitch + rig->look.y);

    rp_pose body = take->racer->vehicle.pose;
    rp_vec3 eye = rp_pose_apply(body, at.eye), root = rp_pose_apply(body, at.root);
    /* A mount outside the body meets a wall before the car does. */
    rp_hit hit;
    if (rp_physics_sweep(take->stage->physics, LENS_RADIUS, 0, root, eye, &hit))
        eye = rp_lerp(root, eye, hit.share);
    return (rp_camera){eye, rp_add_scaled(eye, rp_rotate(body.rotation, way), AIM_DISTANCE),
                       racing_lens(take, at.wider),
                       rp_rotate(body.rotation, rp_v3(rp_sin(at.lean), rp_cos(at.lean), 0))};
}
