#include "survey.h"

#include <stdio.h>
#include <string.h>

/* m */
static const float WITHIN_REACH = 0.6f; /* from open ground, for a bowl by a wall */
static const float ON_OPEN_GROUND = 0.1f;
static const float SEARCH_STEP = 0.5f;
static const float RUN_OFF = 0.7f;   /* round an obstacle that has been moved */
static const float FIELD_MARGIN = 3; /* from a gate that has been moved to the course */
enum { SEARCH_RINGS = 60, BEARINGS = 16 };

typedef struct survey {
    pet_garden *garden;
    const rp_grounds *grounds; /* without the obstacles */
    rp_vec3 hub;               /* from which everything must be reached */
    const rp_notes *notes;
} survey;

static rp_vec3 nearest_reached(const survey *s, rp_vec3 point)
{
    return rp_route_plan(s->grounds, s->hub, rp_grounds_nearest(s->grounds, point)).end;
}

static void settle_place(const survey *s, const char *key, rp_vec2 *place)
{
    rp_vec3 open = rp_flat(nearest_reached(s, rp_on_ground(*place)));
    if (rp_distance(open, rp_on_ground(*place)) <= WITHIN_REACH)
        return;
    rp_fail(&rp_note_on(s->notes, key)->warning,
            "%s at [%g, %g] is off the site, inside something or shut off; using [%.1f, %.1f]", key,
            place->x, place->y, open.x, open.z);
    *place = (rp_vec2){open.x, open.z};
}

/* From `reach` before its middle to as far beyond. */
static bool is_open_across(const survey *s, rp_vec3 middle, rp_vec3 reach)
{
    rp_vec3 entry = rp_sub(middle, reach);
    return rp_distance(rp_flat(rp_grounds_nearest(s->grounds, entry)), entry) < ON_OPEN_GROUND &&
           rp_grounds_is_open(s->grounds, entry, rp_add(middle, reach));
}

static bool is_reached(const survey *s, rp_vec3 point)
{
    return rp_distance(rp_flat(nearest_reached(s, point)), point) < ON_OPEN_GROUND;
}

/* Of the first `count` of the course, leaving itself out. */
static bool is_clear_of(const pet_course *course, int count, int number, rp_vec3 middle,
                        float reach)
{
    for (int i = 0; i < count; i++)
        if (i != number &&
            rp_distance(course->obstacles[i].middle, middle) < reach + course->obstacles[i].reach)
            return false;
    return true;
}

static bool has_room(const survey *s, const pet_course *course, int number)
{
    const pet_obstacle *it = &course->obstacles[number];
    return is_clear_of(course, number, number, it->middle, it->reach) &&
           is_open_across(s, it->middle, rp_scale(it->way, it->reach)) && is_reached(s, it->middle);
}

/* Whichever way it comes to face. */
static bool would_have_room(const survey *s, const pet_course *course, int number, rp_vec3 middle)
{
    float reach = course->obstacles[number].reach + RUN_OFF;
    if (!is_clear_of(course, course->count, number, middle, reach))
        return false;
    for (int i = 0; i < BEARINGS; i++)
        if (!is_open_across(s, middle, rp_scale(rp_heading(RP_PI * i / BEARINGS), reach)))
            return false;
    return is_reached(s, middle);
}

static bool move_obstacle(const survey *s, const pet_course *course, int number)
{
    rp_vec3 from = rp_flat(nearest_reached(s, course->obstacles[number].middle));
    for (int ring = 0; ring < SEARCH_RINGS; ring++)
        for (int i = 0; i < BEARINGS; i++) {
            rp_vec3 at =
                rp_add_scaled(from, rp_heading(2 * RP_PI * i / BEARINGS), ring * SEARCH_STEP);
            if (would_have_room(s, course, number, at)) {
                s->garden->obstacles[number].at = (rp_vec2){at.x, at.z};
                return true;
            }
        }
    return false;
}

/* Moving one turns its neighbours, so all are looked at again. None is moved twice. */
static void settle_obstacles(const survey *s)
{
    pet_garden *garden = s->garden;
    int listed = garden->obstacle_count;
    int numbers[PET_MAX_OBSTACLES]; /* in the file */
    bool is_faulty[PET_MAX_OBSTACLES] = {0};
    for (int i = 0; i < PET_MAX_OBSTACLES; i++)
        numbers[i] = i;
    for (int i = 0; i < garden->obstacle_count; i++) {
        pet_course course = pet_course_of(garden);
        if (has_room(s, &course, i))
            continue;
        bool was_moved = is_faulty[numbers[i]];
        is_faulty[numbers[i]] = true;
        if (was_moved || !move_obstacle(s, &course, i)) {
            int after = --garden->obstacle_count - i;
            memmove(garden->obstacles + i, garden->obstacles + i + 1,
                    after * sizeof *garden->obstacles);
            memmove(numbers + i, numbers + i + 1, after * sizeof *numbers);
        }
        i = -1;
    }
    char list[4 * PET_MAX_OBSTACLES] = "";
    for (int i = 0; i < listed; i++)
        if (is_faulty[i])
            snprintf(list + strlen(list), sizeof list - strlen(list), "%s%d", *list ? ", " : "",
                     i + 1);
    if (*list)
        rp_fail(&rp_note_on(s->notes, "obstacles")->warning,
                "these obstacles are off the site, blocked or on top of another: %s; using the "
                "nearest open ground%s",
                list,
                garden->obstacle_count < listed ? ", and leaving out those that find none" : "");
}

/* A run counts only east of the gate. */
static void settle_gate(const survey *s)
{
    pet_garden *garden = s->garden;
    float westmost = garden->start.x;
    for (int i = 0; i < garden->obstacle_count; i++)
        westmost = rp_min(westmost, garden->obstacles[i].at.x);
    if (garden->obstacle_count == 0 || garden->gate_x < westmost)
        return;
    float gate_x = rp_max(westmost - FIELD_MARGIN, -RP_MAX_SITE_SIZE);
    rp_fail(&rp_note_on(s->notes, "gate_x")->warning,
            "gateX %g is not west of the start and of every obstacle; using %.1f", garden->gate_x,
            gate_x);
    garden->gate_x = gate_x;
}

void pet_survey(void *any_garden, const rp_notes *notes)
{
    pet_garden *garden = any_garden;
    rp_arena arena = {0};
    const rp_grounds *grounds = rp_grounds_build(&garden->site, PET_PATH_RADIUS, &arena);
    survey s = {garden, grounds, rp_grounds_nearest(grounds, rp_on_ground(garden->centre)), notes};
    settle_place(&s, "centre", &garden->centre);
    settle_place(&s, "food", &garden->food);
    settle_place(&s, "water", &garden->water);
    settle_place(&s, "bed", &garden->bed);
    settle_place(&s, "corner", &garden->corner);
    settle_place(&s, "hedgehog", &garden->hedgehog);
    if (garden->obstacle_count > 0)
        settle_place(&s, "start", &garden->start);
    settle_obstacles(&s);
    settle_gate(&s);
    rp_arena_free(&arena);
}
