/* Where the trackside cameras stand. */
#include "plots.h"

static const float SHARE = 110, STAGE_SHARE = 60, PEN_SHARE = 50; /* m of road for each */
static const float OVER_WALL = 3.8f;                              /* m: above the catch fence */
static const float STAGE_HEIGHT = 3.6f, STAGE_OUT = 0.2f, PEN_HEIGHT = 7; /* m */
static const float OPEN_VERGE = 3;                                        /* m: no tree is nearer */
static const float CAR_HEIGHT = 1;                                        /* m */
enum { TARGETS = 5, SIGHT_STEPS = 6, CLAIM_STEPS = 28 };

typedef struct shot {
    rp_vec3 eye;
    float from, length; /* the road that it watches */
} shot;

static rp_vec3 target_of(const racing_site *site, shot view, int index)
{
    float along = view.from + view.length * index / (TARGETS - 1);
    return rp_raised(racing_course_at(site->course, along).point, CAR_HEIGHT);
}

/* Lines of sight are best over the road, where nothing stands. */
static float hindrance(const racing_site *site, shot view)
{
    const float in_a_hill = 20;
    float total = 0;
    for (int target = 0; target < TARGETS; target++) {
        rp_vec3 car = target_of(site, view, target);
        for (int step = 1; step < SIGHT_STEPS; step++) {
            rp_vec3 point = rp_lerp(view.eye, car, (float)step / SIGHT_STEPS);
            total += racing_gap(site, point);
            if (point.y < racing_ground_height(site->course, point.x, point.z))
                total += in_a_hill;
        }
    }
    return total;
}

static void keep_clear(racing_site *site, shot view)
{
    for (int target = 0; target < TARGETS; target++) {
        rp_vec3 car = target_of(site, view, target);
        if (racing_gap(site, rp_lerp(view.eye, car, 0.4f)) < OPEN_VERGE)
            continue;
        for (int step = 0; step < CLAIM_STEPS; step++)
            racing_claim_point(site, rp_lerp(view.eye, car, (float)step / CLAIM_STEPS));
    }
}

static rp_vec3 eye_beside(const racing_site *site, float along, int side)
{
    bool is_stage = site->place == RACING_FOREST;
    rp_vec3 eye = racing_beside(site, along, side, is_stage ? STAGE_OUT : RACING_WALL_GAP / 2);
    eye.y += is_stage ? STAGE_HEIGHT : site->track->wall + OVER_WALL;
    return eye;
}

static rp_vec3 choose_eye(racing_site *site, float from, float length)
{
    float middle = from + length / 2;
    if (site->place == RACING_SCRAPYARD)
        return rp_raised(racing_beside(site, middle, 1, RACING_WALL_GAP), PEN_HEIGHT);
    shot left = {eye_beside(site, middle, 1), from, length};
    shot right = {eye_beside(site, middle, -1), from, length};
    shot best = hindrance(site, left) < hindrance(site, right) ? left : right;
    keep_clear(site, best);
    return best.eye;
}

racing_vantages racing_find_vantages(racing_site *site)
{
    float share = site->place == RACING_SCRAPYARD                               ? PEN_SHARE
                  : site->place == RACING_FOREST || site->place == RACING_DOCKS ? STAGE_SHARE
                                                                                : SHARE;
    racing_vantages vantages = {.count = (int)ceilf(site->course->length / share)};
    vantages.eyes = rp_alloc(vantages.count, sizeof *vantages.eyes);
    share = site->course->length / vantages.count;
    for (int i = 0; i < vantages.count; i++)
        vantages.eyes[i] = choose_eye(site, i * share, share);
    return vantages;
}

void racing_add_screen(racing_site *site, racing_screen screen)
{
    site->screens =
        rp_grow(site->screens, &site->screen_capacity, site->screen_count + 1, sizeof screen);
    site->screens[site->screen_count++] = screen;
}

bool racing_screen_hides(const racing_screen *screen, rp_vec3 eye, rp_vec3 car)
{
    rp_vec3 sight = rp_flat(rp_sub(car, eye)), way = rp_flat(rp_sub(screen->foot, eye));
    float along = rp_dot(way, sight), whole = rp_dot(sight, sight);
    if (along <= 0 || along >= whole)
        return false;
    rp_vec3 passing = rp_sub(rp_lerp(eye, car, along / whole), screen->foot);
    return passing.y > 0 && passing.y < screen->height &&
           rp_length(rp_flat(passing)) < screen->radius;
}
