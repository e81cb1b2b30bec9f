/* Makes a road of fixes: round corners, no wobble, easy slopes, and room between its legs. */
#include "road.h"

#include <stdlib.h>

enum { CORNER_PIECES = 12, PARTING_ROUNDS = 12 };
static const float LONGEST_CORNER = 60;    /* m, each way */
static const float CORNER_DEPTH = 11;      /* m: its reach, times the sine of half its turn */
static const float CORNER_PUSH = 0.37f;    /* of that depth: outwards, so that no length is lost */
static const float WOBBLE_RADIUS = 250;    /* m: of the bends that noise may leave */
static const float BELL_CURVATURE = 0.21f; /* the integral of a unit bell's curvature, squared */
static const float DRIFT_BLUR = 3;         /* times that for wobble */
static const float HEIGHT_BLUR = 25;       /* m */
static const float STEEPEST = 0.2f;
static const float LEG_GAP = 11, PARTING_BLUR = 10; /* m: two of the narrowest roads, with walls */
static const float LEAST_PUSH = 0.3f;               /* m */
static const float HAIRPIN = 25;                    /* m of road that its own legs take to part */
static const float ALONGSIDE = 0.9f;                /* the cosine of the angle between legs */

static racing_road with_round_corners(const racing_road *fixes)
{
    racing_road pushed = *fixes, round = *fixes;
    float *shares = rp_alloc(fixes->count, sizeof *shares); /* of its shorter leg */
    pushed.points = rp_alloc(fixes->count, sizeof *pushed.points);
    for (int i = 0; i < fixes->count; i++) {
        rp_vec3 out =
            rp_scale(rp_sub(racing_road_way(fixes, i - 1), racing_road_way(fixes, i)), 0.5f);
        float leg = rp_min(racing_road_gap(fixes, i - 1, i), racing_road_gap(fixes, i, i + 1));
        float reach =
            rp_min(leg / 2, CORNER_DEPTH / rp_max(rp_length(out), CORNER_DEPTH / LONGEST_CORNER));
        shares[i] = leg > 0 ? reach / leg : 0;
        pushed.points[i] = fixes->points[i];
        pushed.points[i].x += out.x * reach * CORNER_PUSH;
        pushed.points[i].z += out.z * reach * CORNER_PUSH;
    }
    round.count = fixes->count * CORNER_PIECES;
    round.points = rp_alloc(round.count, sizeof *round.points);
    for (int i = 0; i < fixes->count; i++) {
        float in = racing_road_gap(&pushed, i - 1, i), out = racing_road_gap(&pushed, i, i + 1);
        float reach = shares[i] * rp_min(in, out);
        racing_point corner = pushed.points[i];
        racing_point from =
            racing_point_mix(corner, *racing_road_at(&pushed, i - 1), reach > 0 ? reach / in : 0);
        racing_point to =
            racing_point_mix(corner, *racing_road_at(&pushed, i + 1), reach > 0 ? reach / out : 0);
        for (int piece = 0; piece < CORNER_PIECES; piece++) {
            float share = piece / (CORNER_PIECES - 1.0f);
            round.points[i * CORNER_PIECES + piece] = racing_point_mix(
                racing_point_mix(from, corner, share), racing_point_mix(corner, to, share), share);
        }
    }
    free(shares);
    free(pushed.points);
    return round;
}

static racing_road evened(const racing_road *road, rp_arena *arena)
{
    racing_road even = *road;
    double length = racing_road_length(road), passed = 0;
    int spans = rp_max_int((int)(length / RACING_ROAD_STEP), 1), span = 0;
    even.count = spans + !road->is_closed;
    even.points = rp_arena_alloc(arena, even.count, sizeof *even.points);
    for (int i = 0; i < even.count; i++) {
        double along = length * i / spans;
        while (span + 1 < road->count && passed + racing_road_gap(road, span, span + 1) < along) {
            passed += racing_road_gap(road, span, span + 1);
            span++;
        }
        float gap = racing_road_gap(road, span, span + 1);
        even.points[i] = racing_point_mix(road->points[span], *racing_road_at(road, span + 1),
                                          gap > 0 ? (float)(along - passed) / gap : 0);
    }
    return even;
}

/* A blur shrinks bends, so what it takes away is blurred and given back. */
static void remove_wobble(racing_road *road, float metres)
{
    float *xs = rp_alloc(road->count, sizeof *xs), *zs = rp_alloc(road->count, sizeof *zs);
    float *lost_xs = rp_alloc(road->count, sizeof *xs),
          *lost_zs = rp_alloc(road->count, sizeof *zs);
    for (int i = 0; i < road->count; i++) {
        xs[i] = road->points[i].x;
        zs[i] = road->points[i].z;
    }
    racing_road_blur(road, xs, metres);
    racing_road_blur(road, zs, metres);
    for (int i = 0; i < road->count; i++) {
        lost_xs[i] = road->points[i].x - xs[i];
        lost_zs[i] = road->points[i].z - zs[i];
    }
    racing_road_blur(road, lost_xs, metres);
    racing_road_blur(road, lost_zs, metres);
    for (int i = 0; i < road->count; i++) {
        road->points[i].x = xs[i] + lost_xs[i];
        road->points[i].z = zs[i] + lost_zs[i];
    }
    free(xs);
    free(zs);
    free(lost_xs);
    free(lost_zs);
}

/* A receiver also drifts, more slowly. A wider blur takes that out, and is believed wherever it
 * moves the road by little more than the noise: on straights, and not in corners. */
static void remove_drift(racing_road *road, float metres, rp_arena *arena)
{
    racing_road calm = *road;
    calm.points = rp_arena_copy(arena, road->points, road->count * sizeof *road->points);
    remove_wobble(&calm, metres);
    float *moves = rp_alloc(road->count, sizeof *moves);
    for (int i = 0; i < road->count; i++) {
        rp_vec3 move = rp_sub(racing_road_place(&calm, i), racing_road_place(road, i));
        moves[i] = fabsf(rp_cross(racing_road_way(road, i), move).y);
    }
    racing_road_blur(road, moves, metres / 2);
    for (int i = 0; i < road->count; i++)
        road->points[i] =
            racing_point_mix(calm.points[i], road->points[i],
                             rp_smoothstep(road->noise * 3 / 4, road->noise * 2, moves[i]));
    free(moves);
}

racing_road racing_road_smooth(const racing_road *fixes, rp_arena *arena)
{
    racing_road round = with_round_corners(fixes), even = evened(&round, arena);
    free(round.points);
    float scatter = fixes->noise * WOBBLE_RADIUS;
    float pace = rp_min(fixes->pace, LONGEST_CORNER);
    float blur = rp_pow(BELL_CURVATURE * pace * scatter * scatter, 0.2f);
    remove_wobble(&even, rp_max(blur, RACING_ROAD_STEP));
    if (fixes->noise > 0) {
        even = evened(&even, arena); /* its points have bunched where it zigzagged most */
        remove_drift(&even, DRIFT_BLUR * blur, arena);
    }
    return evened(&even, arena);
}

void racing_road_level(racing_road *road)
{
    float *heights = rp_alloc(road->count, sizeof *heights), rise = STEEPEST * RACING_ROAD_STEP;
    float onward = road->points[0].y, back = road->points[road->count - 1].y;
    for (int i = 0, mirror = road->count - 1; i < road->count; i++, mirror--) {
        onward = rp_approach(onward, road->points[i].y, rise);
        back = rp_approach(back, road->points[mirror].y, rise);
        heights[i] += onward / 2; /* each lags behind a cliff, and their mean is astride it */
        heights[mirror] += back / 2;
    }
    racing_road_blur(road, heights, HEIGHT_BLUR);
    float lowest = heights[0];
    for (int i = 0; i < road->count; i++)
        lowest = rp_min(lowest, heights[i]);
    for (int i = 0; i < road->count; i++)
        road->points[i].y = road->is_closed ? 0 : heights[i] - lowest;
    free(heights);
}

/* Half of what would clear a point of the nearest leg that runs beside it. */
static rp_vec3 push_at(const racing_road *road, int index)
{
    rp_vec3 way = racing_road_way(road, index), side = rp_v3(way.z, 0, -way.x);
    float nearest = LEG_GAP;
    int other = index;
    for (int i = 0; i < road->count; i++) {
        float gap = racing_road_gap(road, index, i);
        int apart = abs(i - index);
        apart = road->is_closed ? rp_min_int(apart, road->count - apart) : apart;
        if (gap < nearest && apart * RACING_ROAD_STEP > HAIRPIN + gap) {
            nearest = gap;
            other = i;
        }
        i += (int)(rp_max(gap - LEG_GAP, 0) / (2 * RACING_ROAD_STEP));
    }
    if (fabsf(rp_dot(way, racing_road_way(road, other))) < ALONGSIDE)
        return rp_v3(0, 0, 0); /* it crosses, and gets a bridge */
    float beside =
        rp_dot(side, rp_sub(racing_road_place(road, other), racing_road_place(road, index)));
    return rp_scale(side, (beside < 0 ? 1 : -1) * (LEG_GAP - nearest) / 2);
}

bool racing_road_part_legs(racing_road *road)
{
    float *xs = rp_alloc(road->count, sizeof *xs), *zs = rp_alloc(road->count, sizeof *zs);
    bool has_pushed = true, has_moved = false;
    for (int round = 0; round < PARTING_ROUNDS && has_pushed; round++) {
        has_pushed = false;
        for (int i = 0; i < road->count; i++) {
            rp_vec3 push = push_at(road, i);
            xs[i] = push.x;
            zs[i] = push.z;
            has_pushed |= rp_length(push) > LEAST_PUSH;
        }
        has_moved |= has_pushed;
        racing_road_blur(road, xs, PARTING_BLUR);
        racing_road_blur(road, zs, PARTING_BLUR);
        for (int i = 0; i < road->count; i++) {
            road->points[i].x += xs[i];
            road->points[i].z += zs[i];
        }
    }
    free(xs);
    free(zs);
    return has_moved;
}
