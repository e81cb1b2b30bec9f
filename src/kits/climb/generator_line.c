/* The line: a zigzag of sound holds from the ground to each ledge in turn, and on to the summit. */
#include "kits/climb/generator.h"

enum { TRIES = 16 }; /* for each step; the least awkward one stands if none is comfortable */

static const float FIRST_HEIGHT = 1.2f;
static const float LEAST_RISE = 0.45f, MOST_RISE = 0.85f;
static const float MOST_RISE_OF_STEP = 0.85f; /* so that a short step still goes sideways */
static const float LEAST_SWAY = 0.15f, MIDDLE_SWAY = 0.45f, MOST_SWAY = 0.8f; /* of the room left */
static const float ON_COURSE = 0.35f; /* m from the x that it heads for */
static const float MORE_JUGS = 0.1f;

static const float UNDER_LIP = 0.6f;   /* at least, for a pitch's last hold */
static const float LEDGE_INSET = 0.6f; /* of a restart jug, from the ledge's ends */
static const float SIDE_INSET = 1.0f;  /* of the course, from the line's limits */
static const float LAST_PITCH_WANDER = 2.5f;

/* Beyond these a body can hardly hang between two holds. */
static const float LONGEST_STRETCH = 1.15f; /* m, with depth counted in full */
static const float DEEPEST_HOLLOW = 0.16f;

/* How far the rock where a hanging body would be stands out beyond a hold. */
static float hollow_depth(const rp_wall *wall, const rp_hold *hold)
{
    enum { SAMPLES = 5 };
    static const float SAMPLE_DROP = 0.35f;
    rp_vec3 up = rp_wall_up(wall, hold->base.y);
    float deepest = 0;
    for (int i = 1; i <= SAMPLES; i++) {
        rp_vec3 level = rp_add_scaled(hold->base, up, -SAMPLE_DROP * i);
        deepest = rp_max(deepest, rp_wall_depth(wall, level.x, level.y) - level.z);
    }
    return deepest;
}

/* Zero for a comfortable step. One that is too long is worse than any hollow. */
static float awkwardness(const rp_wall_draft *draft, const rp_hold *from, const rp_hold *to)
{
    float too_long = rp_max(rp_wall_reach_distance(from->grip, to->grip) - draft->desc->step,
                            rp_distance(from->grip, to->grip) - LONGEST_STRETCH);
    if (too_long > 0)
        return 1 + too_long;
    return rp_max(hollow_depth(draft->wall, to) - DEEPEST_HOLLOW, 0);
}

/* Where a pitch is going. */
typedef struct course {
    float x, top;
    float side; /* of the next step: -1 or 1 */
} course;

static rp_hold try_step(const rp_wall_draft *draft, rp_random *random, const rp_hold *from,
                        course heading, float boldness)
{
    float step = draft->desc->step;
    float most_rise =
        rp_min(rp_min(MOST_RISE, step * MOST_RISE_OF_STEP), heading.top - UNDER_LIP - from->base.y);
    float rise = rp_random_range(random, LEAST_RISE, rp_mix(LEAST_RISE, most_rise, boldness));
    float room = sqrtf(step * step - rise * rise);

    float to_go = (heading.x - from->base.x) * heading.side;
    float least = to_go > ON_COURSE ? MIDDLE_SWAY : LEAST_SWAY;
    float most = to_go < -ON_COURSE ? LEAST_SWAY * 2 : MOST_SWAY;
    float sway = rp_random_range(random, least, most);
    float x = from->base.x + heading.side * room * rp_mix(LEAST_SWAY, sway, boldness);
    float y = from->base.y + rise;
    rp_hold_kind kind = rp_draft_kind(draft, random, y, MORE_JUGS);
    return rp_draft_hold(draft, random, kind, rp_clamp(x, draft->line_left, draft->line_right), y);
}

static rp_hold next_step(const rp_wall_draft *draft, rp_random *random, const rp_hold *from,
                         course heading)
{
    rp_hold best = try_step(draft, random, from, heading, 1);
    for (int tried = 1; tried < TRIES && awkwardness(draft, from, &best) > 0; tried++) {
        float boldness = rp_min(2 - 2.0f * tried / (TRIES - 1), 1);
        rp_hold other = try_step(draft, random, from, heading, boldness);
        if (awkwardness(draft, from, &other) < awkwardness(draft, from, &best))
            best = other;
    }
    return best;
}

static void add_to_line(rp_wall_draft *draft, rp_hold hold)
{
    hold.on_line = true;
    rp_draft_add(draft, hold);
}

static void end_on_lip(rp_wall_draft *draft, int ledge, float x)
{
    int nearest = RP_NO_HOLD;
    for (int i = 0; i < draft->hold_count; i++) {
        const rp_hold *hold = &draft->holds[i];
        if (hold->kind == RP_HOLD_EDGE && hold->ledge == ledge &&
            (nearest == RP_NO_HOLD ||
             fabsf(hold->base.x - x) < fabsf(draft->holds[nearest].base.x - x)))
            nearest = i;
    }
    draft->holds[nearest].on_line = true;
}

/* From a jug at `start` up to a lip. */
static void draw_pitch(rp_wall_draft *draft, rp_random *random, rp_vec2 start, int ledge,
                       float goal_x)
{
    course heading = {.top = rp_wall_ledge(draft->wall, ledge).top,
                      .side = goal_x > start.x ? 1 : -1};
    rp_hold hold = rp_draft_hold(draft, random, RP_HOLD_JUG, start.x, start.y);
    add_to_line(draft, hold);
    while (hold.base.y < heading.top - UNDER_LIP - LEAST_RISE) {
        heading.x = heading.top - hold.base.y < RP_LINE_BEND_HEIGHT ? goal_x : start.x;
        hold = next_step(draft, random, &hold, heading);
        add_to_line(draft, hold);
        heading.side = -heading.side;
    }
    end_on_lip(draft, ledge, hold.base.x);
}

void rp_draft_line(rp_wall_draft *draft)
{
    const rp_wall *wall = draft->wall;
    rp_random random = rp_random_seeded(draft->desc->seed, RP_STREAM_LINE);
    rp_vec2 start = {draft->line_start, FIRST_HEIGHT};
    float least_x = start.x, most_x = start.x; /* where the pitch may start */
    for (int i = 0; i <= wall->ledge_count; i++) {
        bool is_summit = i == wall->ledge_count;
        if (!is_summit && !draft->visited[i])
            continue;
        rp_ledge ledge = rp_wall_ledge(wall, i);
        float goal_x = (ledge.left + ledge.right) / 2;
        if (is_summit) {
            goal_x = start.x + rp_random_range(&random, -LAST_PITCH_WANDER, LAST_PITCH_WANDER);
            goal_x =
                rp_clamp(goal_x, draft->line_left + SIDE_INSET, draft->line_right - SIDE_INSET);
        }
        start.x = rp_clamp(goal_x, least_x, most_x);
        draw_pitch(draft, &random, start, i, goal_x);
        start = (rp_vec2){goal_x, ledge.top + RP_RESTART_HEIGHT};
        least_x = ledge.left + LEDGE_INSET;
        most_x = ledge.right - LEDGE_INSET;
    }
}
