/* A plan counts only once a climber has been simulated up it. A step that fails there is ruled out,
 * and the search goes on from the steps before it. */
#include "kits/grip/search.h"

#include "kits/grip/poise.h"
#include <stdlib.h>

enum { MOST_PROOFS = 40, WALK_DIRECTIONS = 16 };
static const float SECONDS_PER_STEP = 12; /* at most, in a proof */

/* The grade rises with the mean of 1 / support over the hardest share of the moves, and with the
 * most stamina that is spent between two rests. */
static const float CRUX_SHARE = 0.3f, PER_EFFORT = 7.5f, PER_STAMINA = 2.5f, BASE_GRADE = -4.5f;
static const float PER_STEEPNESS = 0.5f; /* of effort: the same support is more work on the arms */

static bool is_clear_walk(const rp_boulder *boulder, rp_vec3 end, rp_vec3 back, float scale)
{
    const int strides = 8;
    for (int i = 1; i <= strides; i++)
        if (!rp_is_standable(boulder, rp_add_scaled(end, back, RP_WALK_IN * i / strides), scale))
            return false;
    return true;
}

/* Straight at the rock if there is room; otherwise as nearly so as there is. */
static float walk_in_yaw(const rp_boulder *boulder, rp_vec3 start, float scale)
{
    rp_vec3 way_out;
    rp_gap_map_at(boulder->gaps, rp_add_scaled(start, RP_UP, RP_TRUNK_HEIGHT * scale), &way_out);
    float facing = rp_yaw_of(rp_scale(way_out, -1));
    for (int i = 0; i < WALK_DIRECTIONS; i++) {
        int turns = (i + 1) / 2 * (i % 2 ? 1 : -1);
        float yaw = rp_wrap_angle(facing + turns * 2 * RP_PI / WALK_DIRECTIONS);
        if (is_clear_walk(boulder, start, rp_scale(rp_heading(yaw), -1), scale))
            return yaw;
    }
    return facing;
}

/* Turns what each step spends into what is needed from there to the next rest. */
static void sum_stamina(rp_ascent_step *steps, int count)
{
    for (int i = count - 2; i >= 0; i--)
        if (steps[i].total < RP_RESTFUL)
            steps[i].stamina += steps[i + 1].stamina;
}

/* Returns the step that failed; or the count, if none did. */
static int prove(rp_ascent *ascent, const rp_boulder *boulder, float height)
{
    rp_vec3 from = rp_add_scaled(ascent->start, rp_heading(ascent->yaw), -RP_WALK_IN);
    rp_boulderer climber = rp_boulderer_make(from, ascent->yaw, height);
    rp_ascent_brain brain = {0};
    rp_random random = rp_random_seeded(1, 0);
    int ticks = 0;
    for (; !rp_boulderer_is_on_top(&climber, boulder); ticks++) {
        rp_boulderer_input input = rp_ascent_think(&brain, ascent, &climber, RP_EXPERT, &random);
        rp_boulder_news news = rp_boulderer_step(&climber, boulder, &input, false);
        if (news.fell || brain.retries > 0 || brain.attempts > 0 || rp_ascent_is_lost(&brain) ||
            ticks * RP_TICK > SECONDS_PER_STEP * (brain.step + 1))
            return rp_clamp_int(brain.step - 1, 0, ascent->step_count - 1);
        if (news.started)
            ascent->seconds = -ticks * RP_TICK;
    }
    ascent->seconds += ticks * RP_TICK;
    return ascent->step_count;
}

static int hardest_first(const void *a, const void *b)
{
    const float *first = a, *second = b;
    return (*first < *second) - (*first > *second);
}

static float difficulty_of(const rp_ascent *ascent)
{
    float *efforts = rp_alloc(ascent->step_count, sizeof *efforts), stamina = 0, sum = 0;
    for (int i = 0; i < ascent->step_count; i++) {
        efforts[i] = 1 / ascent->steps[i].meanwhile + PER_STEEPNESS * ascent->steps[i].steepness;
        stamina = rp_max(stamina, ascent->steps[i].stamina);
    }
    qsort(efforts, ascent->step_count, sizeof *efforts, hardest_first);
    int cruxes = (int)ceilf(CRUX_SHARE * ascent->step_count);
    for (int i = 0; i < cruxes; i++)
        sum += efforts[i];
    free(efforts);
    return BASE_GRADE + PER_EFFORT * sum / cruxes + PER_STAMINA * stamina;
}

static rp_ascent ascent_of(const rp_plan *plan, const rp_boulder *boulder, float height)
{
    sum_stamina(plan->steps, plan->step_count);
    rp_ascent ascent = {.start = plan->start,
                        .steps = plan->steps,
                        .step_count = plan->step_count,
                        .stances_tried = plan->stances_tried};
    if (plan->step_count == 0) {
        const float apart = 0.5f;
        rp_bounds rock = rp_stone_bounds(boulder->stone);
        ascent.start = rp_v3((rock.low.x + rock.high.x) / 2, 0, rock.high.z + apart);
    } else {
        ascent.yaw = walk_in_yaw(boulder, plan->start, height / RP_STANDARD_HEIGHT);
    }
    for (int i = 0; i < plan->step_count; i++)
        ascent.highest = rp_max(ascent.highest, rp_place_point(plan->steps[i].move.aim).y);
    return ascent;
}

const rp_ascent *rp_ascent_find(const rp_boulder *boulder, float climber_height, rp_arena *arena)
{
    float height = rp_clamp(climber_height, RP_SHORTEST_CLIMBER, RP_TALLEST_CLIMBER);
    rp_ascent_search *search = rp_ascent_search_create(boulder, height);
    rp_ascent ascent;
    for (int proofs = 1;; proofs++) {
        rp_plan plan = rp_ascent_search_run(search);
        ascent = ascent_of(&plan, boulder, height);
        if (!plan.tops_out)
            break;
        int failed = prove(&ascent, boulder, height);
        ascent.found = failed == ascent.step_count;
        if (ascent.found || proofs == MOST_PROOFS)
            break;
        rp_ascent_search_forbid(search, failed);
    }
    ascent.seconds = ascent.found ? ascent.seconds : 0;
    ascent.difficulty = ascent.found ? difficulty_of(&ascent) : 0;
    ascent.steps = rp_arena_copy(arena, ascent.steps, ascent.step_count * sizeof *ascent.steps);
    rp_ascent_search_destroy(search);
    return rp_arena_copy(arena, &ascent, sizeof ascent);
}

const char *rp_ascent_grade(float difficulty)
{
    static const char *const grades[] = {"VB", "V0", "V1", "V2", "V3",  "V4",  "V5",
                                         "V6", "V7", "V8", "V9", "V10", "V11", "V12"};
    return grades[(int)rp_clamp(floorf(difficulty) + 1, 0, RP_COUNT(grades) - 1)];
}
