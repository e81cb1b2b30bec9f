/* Lines of sight past a rock of any shape. */
#include "cameras.h"

static const float LENS_RADIUS = 0.28f; /* m: it holds the corners of the near plane */
static const float LOWEST_EYE = 0.3f;   /* m over the ground */
static const float YAW_STEP = 15 * RP_DEGREE, PITCH_STEP = 20 * RP_DEGREE;
static const float STEEPEST_DOWN = -65 * RP_DEGREE, STEEPEST_UP = 45 * RP_DEGREE;
/* Costs, in radians off the ideal angle: of no room at all, of a hidden mark, and of turning. */
static const float CRAMPED_COST = 6, HIDDEN_COST = 0.4f, TURN_COST = 0.6f;

static const float BODY_COST = 2, BODY_RADIUS = 0.32f; /* likewise, and m */

static float open_share(const rp_stone *stone, rp_vec3 from, rp_vec3 to)
{
    rp_stone_point hit;
    if (!rp_stone_ray(stone, from, to, &hit))
        return 1;
    return fabsf(hit.distance) / rp_distance(from, to);
}

/* Rays go to the back of the lens and to four points of its rim. */
float crag_lens_room(const crag_sight *sight, rp_vec3 eye)
{
    static const rp_vec3 LENS[] = {{0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    rp_pose lens = {eye, rp_quat_look(rp_sub(eye, sight->anchor), rp_v3(0, 1, 0))};
    float share = 1;
    for (int i = 0; i < RP_COUNT(LENS); i++)
        share = rp_min(share, open_share(sight->stone, sight->anchor,
                                         rp_pose_apply(lens, rp_scale(LENS[i], LENS_RADIUS))));
    return share;
}

rp_vec3 crag_lens_kept_clear(const rp_stone *stone, rp_vec3 eye)
{
    enum { NUDGES = 4 };
    rp_stone_point rock;
    eye.y = rp_max(eye.y, LOWEST_EYE);
    for (int i = 0; i < NUDGES && rp_stone_nearest(stone, eye, LENS_RADIUS, &rock); i++) {
        rp_vec3 out = rock.distance > 0 ? rp_unit(rp_sub(eye, rock.point)) : rock.normal;
        eye = rp_add_scaled(rock.point, out, LENS_RADIUS);
        eye.y = rp_max(eye.y, LOWEST_EYE);
    }
    return eye;
}

static float apart(crag_angle a, crag_angle b)
{
    return rp_length2d((rp_vec2){rp_wrap_angle(a.yaw - b.yaw), a.pitch - b.pitch});
}

static float cost_of_rock(const crag_sight *sight, crag_angle angle)
{
    rp_vec3 eye =
        rp_add_scaled(sight->anchor, rp_camera_way(angle.yaw, angle.pitch), -sight->distance);
    eye.y = rp_max(eye.y, LOWEST_EYE);
    float room = crag_lens_room(sight, eye), cost = CRAMPED_COST * (1 - room);
    eye = rp_lerp(sight->anchor, eye, room);
    for (int i = 0; i < sight->mark_count; i++)
        cost += HIDDEN_COST * (open_share(sight->stone, sight->marks[i], eye) < 1);
    rp_vec3 line = rp_unit(rp_sub(eye, sight->anchor));
    for (int i = 0; i < sight->body_count; i++) {
        rp_vec3 way = rp_sub(sight->body[i], sight->anchor);
        float miss = rp_distance(way, rp_scale(line, rp_max(rp_dot(way, line), 0)));
        cost += BODY_COST * rp_smoothstep(BODY_RADIUS, BODY_RADIUS / 2, miss);
    }
    return cost;
}

/* 0, 1, -1, 2, -2 and on. */
static int outwards(int index)
{
    return (index + 1) / 2 * (index % 2 ? 1 : -1);
}

/* The nearest are tried first, so that in the open no other needs a ray. */
crag_angle crag_clearest_angle(const crag_sight *sight, crag_angle ideal, crag_angle last)
{
    enum { YAWS = 24, PITCHES = 5 };
    crag_angle best = last;
    float least = apart(last, ideal) + cost_of_rock(sight, last);
    for (int i = 0; i < YAWS * PITCHES; i++) {
        crag_angle angle = {
            rp_wrap_angle(ideal.yaw + YAW_STEP * outwards(i / PITCHES)),
            rp_clamp(ideal.pitch + PITCH_STEP * outwards(i % PITCHES), STEEPEST_DOWN, STEEPEST_UP)};
        float cost = apart(angle, ideal) + TURN_COST * apart(angle, last);
        if (cost < least)
            cost += cost_of_rock(sight, angle);
        if (cost < least) {
            least = cost;
            best = angle;
        }
    }
    return best;
}
