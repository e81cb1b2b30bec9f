/* The guide draws the search upwards, and each move costs more the less support it has. A stance
 * waits longer for every other that has been tried near it, so that a dead end is soon left. */
#include "kits/grip/search.h"

#include "kits/grip/body.h"
#include "kits/grip/choices.h"
#include "kits/grip/table.h"
#include <stdlib.h>

enum { MOST_TRIED = 24000, MOST_PER_REGION = 70, MOST_PER_HANDS = 10 };
enum { HAND_BRANCHES = 4, FOOT_BRANCHES = 4, JUMP_BRANCHES = 2, NOTHING = -1 };

static const float REGION = 0.3f; /* m: of the trunk's place, for counting tries */
static const float FITS = 0.008f; /* m: less than the rules allow, to leave a margin */
static const float LEAST_SUPPORT = 0.53f, LEAST_STAMINA = 0.12f, HANGING_SUPPORT = 0.55f;
static const float PAUSE = 0.3f; /* s between two moves, with the body's own lag */

/* Costs, in moves. */
static const float COMFORT = 1.5f, PER_LACK = 2.2f, PER_STAMINA = 8, PER_CONTORTION = 6;
static const float LIFT_COST = 1.5f, JUMP_COST = 9;
static const float PER_GUIDE = 4.2f, FOOT_GUIDE = 0.7f; /* a metre of it, for each limb */
static const float PER_REGION_TRY = 0.35f, PER_HANDS_TRY = 0.5f;

/* Of the first hold, from which the places to start are found. */
static const float LOWEST_START = 1.1f, HIGHEST_START = 2.6f, START_OFF = 0.44f, START_GRID = 0.35f;

typedef struct stance {
    int holds[RP_LIMB_COUNT]; /* into the purchases; or NOTHING */
    float guides[RP_LIMB_COUNT];
    int parent; /* NOTHING for someone who stands on the ground, under the poise's middle */
    rp_ascent_step step;
    rp_poise poise;
    float stamina, cost;
} stance;

struct rp_search {
    const rp_boulder *boulder;
    const rp_spots *spots;
    float scale;
    /* One for each spot, felt when first needed; and then pairs of feet on the ground. */
    rp_purchase *purchases;
    int purchase_count, purchase_capacity;
    stance *stances;
    int count, capacity;
    rp_queue open;
    rp_table seen;      /* the most stamina that each stance has been reached with, in percent */
    rp_table tries;     /* by region, and by pair of hands */
    rp_table forbidden; /* moves */
    int tried, highest, last; /* the second and third are stances */
    rp_ascent_step *steps;
    int step_capacity;
};

static uint64_t mixed(uint64_t key, int value)
{
    return (key ^ (uint32_t)value) * 0x9e3779b97f4a7c15 + (key >> 29);
}

static uint64_t hands_key(const stance *each)
{
    return mixed(mixed(1, each->holds[RP_LEFT_HAND]), each->holds[RP_RIGHT_HAND]);
}

static uint64_t place_key(rp_vec3 point, float size)
{
    return mixed(mixed(mixed(2, (int)floorf(point.x / size)), (int)floorf(point.y / size)),
                 (int)floorf(point.z / size));
}

/* A move that has failed is ruled out for the hands that it ends with, wherever the feet are. */
static uint64_t move_key(const stance *after)
{
    rp_move move = after->step.move;
    return mixed(mixed(mixed(hands_key(after), move.kind), move.limb), after->holds[move.limb]);
}

static rp_grips grips_of(rp_search *search, const stance *each)
{
    rp_grips grips = {0};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        int index = each->holds[limb];
        if (index == NOTHING)
            continue;
        rp_purchase *purchase = &search->purchases[index];
        if (index < search->spots->count && purchase->feel.area == 0)
            rp_purchase_near(search->boulder, rp_place_point(search->spots->items[index].place),
                             purchase);
        grips.of[limb] = purchase;
    }
    return grips;
}

static float priority_of(rp_search *search, const stance *each)
{
    const float *guides = each->guides;
    float guide = guides[RP_LEFT_HAND] + guides[RP_RIGHT_HAND] +
                  FOOT_GUIDE * (guides[RP_LEFT_FOOT] + guides[RP_RIGHT_FOOT]);
    int near = *rp_table_at(&search->tries, place_key(each->poise.middle, REGION));
    int alike = each->parent == NOTHING ? 0 : *rp_table_at(&search->tries, hands_key(each));
    if (near >= MOST_PER_REGION || alike >= MOST_PER_HANDS)
        return INFINITY;
    return each->cost + PER_GUIDE * guide + PER_REGION_TRY * near + PER_HANDS_TRY * alike;
}

static int add(rp_search *search, const stance *each)
{
    search->stances = rp_grow(search->stances, &search->capacity, search->count + 1, sizeof *each);
    search->stances[search->count] = *each;
    float priority = priority_of(search, each);
    if (priority < INFINITY)
        rp_queue_push(&search->open, priority, search->count);
    return search->count++;
}

static void add_starts(rp_search *search)
{
    const float feet_behind = 3; /* m of guide */
    rp_table best = {0};         /* by place: a stance, plus one */
    for (int i = 0; i < search->spots->count; i++) {
        const rp_spot *spot = &search->spots->items[i];
        float height = spot->point.y / search->scale;
        if (height < LOWEST_START || height > HIGHEST_START || spot->facing.y > 0.9f)
            continue;
        rp_vec3 back = rp_unit(rp_flat(spot->facing));
        rp_vec3 soles = rp_add_scaled(rp_flat(spot->point), back, START_OFF * search->scale);
        int *taken = rp_table_at(&best, place_key(soles, START_GRID));
        if (*taken && search->stances[*taken - 1].guides[0] <= spot->guide)
            continue;
        float low = spot->guide + feet_behind;
        *taken = 1 + add(search, &(stance){{NOTHING, NOTHING, NOTHING, NOTHING},
                                           {spot->guide, spot->guide, low, low},
                                           NOTHING,
                                           .poise = rp_poise_standing(
                                               soles, rp_yaw_of(back) + RP_PI, search->scale),
                                           .stamina = 1});
    }
    rp_table_free(&best);
}

rp_search *rp_search_create(const rp_boulder *boulder, float climber_height)
{
    rp_search *search = rp_alloc(1, sizeof *search);
    *search = (rp_search){.boulder = boulder,
                          .spots = boulder->spots,
                          .scale = climber_height / RP_STANDARD_HEIGHT,
                          .purchase_count = boulder->spots->count,
                          .highest = NOTHING};
    add_starts(search);
    return search;
}

static void forget(rp_search *search)
{
    rp_queue_free(&search->open);
    rp_table_free(&search->seen);
    rp_table_free(&search->tries);
}

void rp_search_destroy(rp_search *search)
{
    forget(search);
    rp_table_free(&search->forbidden);
    free(search->purchases);
    free(search->stances);
    free(search->steps);
    free(search);
}

static void stand_for(rp_search *search, stance *next, rp_limb_id hand, rp_vec3 aim)
{
    rp_feet_for(search->boulder, rp_flat(next->poise.middle), search->scale, hand, aim,
                &search->purchases[search->purchase_count]);
    next->holds[RP_LEFT_FOOT] = search->purchase_count++;
    next->holds[RP_RIGHT_FOOT] = search->purchase_count++;
}

/* Works out a stance from its holds. False if a body cannot take it up, or stay in it. */
static bool take_up(rp_search *search, stance *next, const rp_grips *grips)
{
    const float easy_room = 0.08f; /* m, before limbs tangle */
    const rp_boulder *boulder = search->boulder;
    next->poise = rp_poise_for(boulder, grips, &next->poise, (rp_vec2){0, 0});
    if (rp_poise_shortfall(boulder, grips, &next->poise) > FITS)
        return false;
    float tangle = rp_poise_tangle(boulder, grips, &next->poise);
    if (tangle > 0)
        return false;
    rp_burden burden = rp_burden_of(grips, &next->poise, rp_boulder_up(boulder));
    next->step.support = burden.limbs[next->step.move.limb].value;
    next->step.total = burden.total;
    float tilt = next->poise.right.y;
    next->cost += 1 + PER_CONTORTION * (rp_max(tangle + easy_room, 0) + tilt * tilt);
    return burden.total >= HANGING_SUPPORT;
}

static bool pay_and_add(rp_search *search, stance *next, float seconds)
{
    rp_ascent_step *step = &next->step;
    step->stamina += -rp_min(rp_stamina_rate(step->meanwhile), 0) * seconds -
                     rp_min(rp_stamina_rate(step->total), 0) * PAUSE;
    next->stamina -= step->stamina;
    if (next->stamina < LEAST_STAMINA || *rp_table_at(&search->forbidden, move_key(next)))
        return false;
    float lack = rp_max(COMFORT - step->meanwhile, 0) + rp_max(COMFORT - step->total, 0);
    next->cost += PER_LACK * lack + PER_STAMINA * step->stamina;
    if (step->total >= RP_RESTFUL)
        next->stamina = 1;
    uint64_t key =
        mixed(mixed(hands_key(next), next->holds[RP_LEFT_FOOT]), next->holds[RP_RIGHT_FOOT]);
    int *most = rp_table_at(&search->seen, key), percent = (int)(100 * next->stamina);
    if (*most && percent < *most + 15)
        return false;
    *most = percent;
    add(search, next);
    return true;
}

static stance after(const rp_search *search, int from, rp_move_kind kind, rp_limb_id limb, int spot)
{
    stance next = search->stances[from];
    next.parent = from;
    next.holds[limb] = spot;
    next.step = (rp_ascent_step){.move = {kind, limb, {0, 0, 0}}};
    if (spot != NOTHING) {
        next.step.move.aim = search->spots->items[spot].place;
        next.guides[limb] = search->spots->items[spot].guide;
    }
    return next;
}

static bool try_placing(rp_search *search, int from, rp_limb_id limb, int spot, float meanwhile)
{
    const stance *before = &search->stances[from];
    rp_vec3 point = search->spots->items[spot].point;
    rp_vec3 leaves = before->holds[limb] == NOTHING
                         ? rp_poise_joint(&before->poise, limb)
                         : search->purchases[before->holds[limb]].feel.point;
    stance next = after(search, from, RP_MOVE_PLACE, limb, spot);
    if (before->parent == NOTHING)
        stand_for(search, &next, limb, point);
    rp_grips grips = grips_of(search, &next);
    if (!take_up(search, &next, &grips))
        return false;
    next.step.meanwhile = rp_min(
        meanwhile, rp_burden_without(&grips, &next.poise, rp_boulder_up(search->boulder), limb));
    return next.step.meanwhile >= LEAST_SUPPORT &&
           pay_and_add(search, &next, rp_move_seconds(rp_distance(leaves, point)) + PAUSE / 2);
}

static void try_lifting(rp_search *search, int from, rp_limb_id foot)
{
    stance next = after(search, from, RP_MOVE_LIFT, foot, NOTHING);
    rp_grips grips = grips_of(search, &next);
    if (!take_up(search, &next, &grips))
        return;
    next.step.meanwhile = next.step.total;
    next.cost += LIFT_COST;
    pay_and_add(search, &next, PAUSE);
}

static bool try_jumping(rp_search *search, int from, rp_limb_id hand, int spot)
{
    const float flight_seconds = 0.6f, jump_stamina = 0.1f;
    stance ready = search->stances[from], next = after(search, from, RP_MOVE_JUMP, hand, spot);
    if (ready.parent == NOTHING)
        stand_for(search, &ready, hand, search->spots->items[spot].point);
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        next.holds[limb] = limb == hand ? spot : NOTHING;
    rp_grips before = grips_of(search, &ready), grips = grips_of(search, &next);
    if (rp_forecast_from(search->boulder, &before, &ready.poise, hand, grips.of[hand]).reach !=
            RP_REACH_BY_JUMP ||
        !take_up(search, &next, &grips))
        return false;
    next.step.meanwhile = next.step.total;
    next.step.stamina = jump_stamina;
    next.cost += JUMP_COST;
    return pay_and_add(search, &next, flight_seconds);
}

static void branch(rp_search *search, int from)
{
    /* Growing the purchases would move them from under the grips. */
    search->purchases = rp_grow(search->purchases, &search->purchase_capacity,
                                search->purchase_count + 8 * RP_MAX_CHOICES, sizeof(rp_purchase));
    stance here = search->stances[from];
    bool is_start = here.parent == NOTHING;
    rp_grips grips = grips_of(search, &here);
    int near[RP_MAX_NEAR_SPOTS], chosen[RP_MAX_CHOICES];
    int near_count =
        rp_spots_near(search->spots, here.poise.middle, RP_CHOICE_RANGE * search->scale, near);
    rp_choosing choosing = {search->spots, near, near_count, &grips, &here.poise, search->tried};
    for (rp_limb_id limb = 0; limb < (is_start ? RP_LEFT_FOOT : RP_LIMB_COUNT); limb++) {
        int count = rp_is_foot(limb) ? 0 : rp_choose_jumps(&choosing, limb, chosen);
        for (int i = 0; i < rp_min_int(count, JUMP_BRANCHES); i++)
            try_jumping(search, from, limb, chosen[i]);
        float meanwhile =
            is_start ? INFINITY
                     : rp_burden_without(&grips, &here.poise, rp_boulder_up(search->boulder), limb);
        bool is_last_hand = !rp_is_foot(limb) && grips.of[limb] && !grips.of[rp_twin_of(limb)];
        if (meanwhile < LEAST_SUPPORT || is_last_hand)
            continue;
        count = rp_choose_spots(&choosing, limb, chosen);
        for (int i = 0, left = rp_is_foot(limb) ? FOOT_BRANCHES : HAND_BRANCHES;
             i < count && left > 0; i++)
            left -= try_placing(search, from, limb, chosen[i], meanwhile);
        if (rp_is_foot(limb) && grips.of[limb])
            try_lifting(search, from, limb);
    }
}

static bool is_on_top(rp_search *search, const stance *each)
{
    const float near_enough = 0.3f; /* m of a foot below the summit */
    const rp_boulder *boulder = search->boulder;
    rp_grips grips = grips_of(search, each);
    const rp_vec3 *high[RP_LIMB_COUNT] = {0};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (grips.of[limb] &&
            grips.of[limb]->feel.point.y >= boulder->summit - (rp_is_foot(limb) ? near_enough : 0))
            high[limb] = &grips.of[limb]->feel.point;
    if (!boulder->has_standing_top)
        return high[RP_LEFT_HAND] && high[RP_RIGHT_HAND];
    rp_vec3 soles;
    return rp_poise_can_stand(boulder, &high[RP_LEFT_FOOT], &each->poise, &soles) &&
           soles.y >= boulder->summit;
}

/* Ends with standing up, where that is needed and has not been ruled out. */
static bool finish(rp_search *search, int index)
{
    if (!is_on_top(search, &search->stances[index]))
        return false;
    search->last = index;
    if (!search->boulder->has_standing_top)
        return true;
    stance next = search->stances[index];
    next.parent = index;
    next.step.move = (rp_move){.kind = RP_MOVE_STAND, .limb = next.step.move.limb};
    next.step.meanwhile = next.step.total;
    next.step.stamina = 0;
    if (*rp_table_at(&search->forbidden, move_key(&next)))
        return false;
    search->last = add(search, &next);
    return true;
}

static rp_plan plan_to(rp_search *search, int last, bool tops_out)
{
    rp_plan plan = {.tops_out = tops_out, .stances_tried = search->tried};
    search->last = last;
    if (last == NOTHING)
        return plan;
    int first = last;
    for (; search->stances[first].parent != NOTHING; first = search->stances[first].parent)
        plan.step_count++;
    plan.start = rp_flat(search->stances[first].poise.middle);
    plan.steps = search->steps =
        rp_grow(search->steps, &search->step_capacity, plan.step_count, sizeof *plan.steps);
    for (int i = plan.step_count; i-- > 0; last = search->stances[last].parent)
        plan.steps[i] = search->stances[last].step;
    return plan;
}

static bool is_higher(const rp_search *search, const stance *each)
{
    return each->parent != NOTHING &&
           (search->highest == NOTHING ||
            each->poise.middle.y > search->stances[search->highest].poise.middle.y);
}

rp_plan rp_search_run(rp_search *search)
{
    const float stale = 0.01f;
    for (rp_queued next; search->tried < MOST_TRIED && rp_queue_pop(&search->open, &next);) {
        const stance *each = &search->stances[next.item];
        float priority = priority_of(search, each);
        if (priority > next.priority + stale) {
            if (priority < INFINITY)
                rp_queue_push(&search->open, priority, next.item);
            continue;
        }
        if (each->parent == NOTHING &&
            !rp_is_standable(search->boulder, rp_flat(each->poise.middle), 1.2f * search->scale))
            continue;
        search->tried++;
        ++*rp_table_at(&search->tries, place_key(each->poise.middle, REGION));
        ++*rp_table_at(&search->tries, hands_key(each));
        if (is_higher(search, each))
            search->highest = next.item;
        if (finish(search, next.item))
            return plan_to(search, search->last, true);
        branch(search, next.item);
    }
    return plan_to(search, search->highest, false);
}

void rp_search_forbid(rp_search *search, int step)
{
    int count = 0;
    for (int at = search->last; at != NOTHING; at = search->stances[at].parent)
        count++;
    stance *path = rp_alloc(count, sizeof *path);
    for (int at = search->last, i = count; at != NOTHING; at = search->stances[at].parent)
        path[--i] = search->stances[at];
    *rp_table_at(&search->forbidden, move_key(&path[step + 1])) = 1;
    forget(search);
    search->count = 0;
    search->highest = NOTHING;
    for (int i = 0; i <= step && step > 0; i++) {
        path[i].parent = i - 1;
        add(search, &path[i]);
    }
    add_starts(search);
    free(path);
}
