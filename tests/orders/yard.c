#include "orders/yard.h"

#include <stdio.h>
#include <stdlib.h>

static void note(void *any_yard, const rp_news *news)
{
    static const char *const WORDS[] = {"ordered", "done", "failed", "took", "dropped", "patted"};
    yard *y = any_yard;
    size_t used = strlen(y->news);
    snprintf(y->news + used, sizeof y->news - used, "%s%s %d %s", used ? ", " : "",
             WORDS[news->kind], news->unit, rp_order_name(news->duty.kind));
}

static bool count_attacks(void *any_yard, int unit, rp_thought *thought)
{
    yard *y = any_yard;
    if (rp_thought_has(thought, RP_AI_ATTACKS) && y->things[unit].body.team == 1)
        y->attacks[thought->target]++;
    return true;
}

yard *yard_open(const rp_site *site)
{
    static const rp_site BARE = {.size = {60, 60}};
    yard *y = rp_alloc(1, sizeof *y);
    rp_bestiary *bestiary = rp_arena_alloc(&y->arena, 1, sizeof *bestiary);
    rp_species *soldier = &bestiary->species[bestiary->species_count++];
    *soldier = rp_species_make("soldier");
    soldier->walk_speed = 1.6f;
    soldier->run_speed = 4.2f;
    soldier->acceleration = 10;
    soldier->radius = WALKER_RADIUS;
    soldier->attack_range = 11;
    soldier->senses.eye_height = 1.45f;
    soldier->need_count = 0;
    y->random = rp_random_seeded(1, 0);
    y->troop =
        (rp_troop){.things = y->things,
                   .ai = rp_ai_build(&(rp_ai_desc){.bestiary = bestiary}, &y->arena),
                   .grounds = rp_grounds_build(site ? site : &BARE, WALKER_RADIUS, &y->arena),
                   .random = &y->random,
                   .context = y,
                   .report = note,
                   .heed = count_attacks};
    return y;
}

void yard_close(yard *y)
{
    rp_arena_free(&y->arena);
    free(y);
}

int put_thing(yard *y, rp_thing_kind kind, int team, float x, float z)
{
    int index = y->troop.count++;
    rp_creature body = {{x, 0, z}, .team = team, .radius = kind == RP_THING_ITEM ? 0.11f : 0};
    y->things[index] = rp_thing_make(y->troop.ai, kind, index + 1, body);
    return index;
}

int put_unit(yard *y, int team, float x, float z)
{
    return put_thing(y, RP_THING_UNIT, team, x, z);
}

rp_order order_for(rp_order_kind kind, int unit)
{
    rp_order order = rp_order_make(kind);
    rp_units_add(&order.units, unit);
    return order;
}

rp_order order_to(rp_order_kind kind, int unit, float x, float z)
{
    rp_order order = order_for(kind, unit);
    order.has_point = true;
    order.point = rp_v3(x, 0, z);
    return order;
}

rp_order order_about(rp_order_kind kind, int unit, int target)
{
    rp_order order = order_for(kind, unit);
    order.target = target;
    return order;
}

void give(yard *y, rp_order order)
{
    assert_true(rp_troop_order(&y->troop, &order));
}

static void tick(yard *y)
{
    for (rp_thing *thing = y->things; thing < y->things + y->troop.count; thing++)
        if (thing->kind == RP_THING_PERSON)
            thing->body.position =
                rp_add_scaled(thing->body.position, thing->body.velocity, RP_TICK);
    rp_troop_step(&y->troop);
}

void yard_run(yard *y, float seconds)
{
    for (int left = (int)roundf(seconds * RP_TICK_RATE); left > 0; left--)
        tick(y);
}

static bool is_anyone_busy(const yard *y)
{
    for (int i = 0; i < y->troop.count; i++)
        if (y->things[i].duty.kind != RP_ORDER_NONE)
            return true;
    return false;
}

float yard_finish(yard *y, float most)
{
    int ticks = 0;
    for (; is_anyone_busy(y) && ticks * RP_TICK <= most; ticks++)
        tick(y);
    return ticks * RP_TICK;
}

float range_to(const yard *y, int thing, rp_vec3 point)
{
    return rp_length(rp_flat(rp_sub(y->things[thing].body.position, point)));
}

void assert_news(yard *y, const char *expected)
{
    assert_string_equal(y->news, expected);
    y->news[0] = '\0';
}
