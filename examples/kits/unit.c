/* The orders kit: a unit is told to fetch a ball, and finds its way round a hedge and back. */
#include <rumpus/orders.h>
#include <stdio.h>

enum { UNIT, BALL, THING_COUNT };
static const float UNIT_RADIUS = 0.35f; /* m */
static const rp_site SITE = {.size = {24, 24}, .prop_count = 1, .props = {{"hedge", .at = {0, 0}}}};

static void report(void *context, const rp_news *news)
{
    static const char *const KINDS[] = {"ordered",   "done",    "failed",
                                        "picked up", "dropped", "patted"};
    const int *tick = context;
    printf("%.1f s: %s: %s\n", *tick * RP_TICK, rp_order_name(news->duty.kind), KINDS[news->kind]);
}

int main(void)
{
    rp_arena arena = {0};
    rp_bestiary *bestiary = rp_arena_alloc(&arena, 1, sizeof *bestiary);
    bestiary->species[bestiary->species_count++] = rp_species_make("farmer");
    const rp_ai *ai = rp_ai_build(&(rp_ai_desc){.bestiary = bestiary}, &arena);
    rp_thing things[THING_COUNT] = {
        [UNIT] = rp_thing_make(ai, RP_THING_UNIT, 1, (rp_creature){.position.z = 5}),
        [BALL] = rp_thing_make(ai, RP_THING_ITEM, 2, (rp_creature){.position.z = -5})};
    rp_random random = rp_random_seeded(1, 0);
    int tick = 0;
    const rp_grounds *grounds = rp_grounds_build(&SITE, UNIT_RADIUS, &arena);
    rp_troop troop = {things,           THING_COUNT,     ai, grounds, &random,
                      .context = &tick, .report = report};

    rp_order order = rp_order_make(RP_ORDER_FETCH);
    rp_units_add(&order.units, UNIT);
    order.target = BALL;
    rp_troop_order(&troop, &order);
    for (tick = 1; things[UNIT].duty.kind == RP_ORDER_FETCH; tick++)
        rp_troop_step(&troop);
    rp_arena_free(&arena);
    return 0;
}
