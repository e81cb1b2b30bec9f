#include "ring.h"

#include "data/load.h"
#include "games/duel/sim/rule_files.h"

ring ring_of_two(float gap)
{
    duel_moves moves;
    assert_true(rp_load_file(TEST_SOURCE_DIR "/games/duel/data/moves.yaml", &duel_moves_schema,
                             &moves, NULL));
    ring r = {.rules = moves.fighter};
    assert_int_equal(r.rules.attack_count, ATTACKS);
    ring_add(&r, rp_v3(0, 0, 0), rp_yaw_of(rp_v3(1, 0, 0)));
    ring_add(&r, rp_v3(gap, 0, 0), rp_yaw_of(rp_v3(-1, 0, 0)));
    return r;
}

int ring_add(ring *r, rp_vec3 position, float yaw)
{
    rp_combatant *added = &r->at[r->count];
    *added = rp_combatant_make(&r->rules);
    added->position = position;
    added->yaw = yaw;
    return r->count++;
}

void ring_attack(ring *r, int fighter, int attack)
{
    r->intents[fighter].attacks = true;
    r->intents[fighter].attack = attack;
}

void ring_run(ring *r, int ticks)
{
    static rp_combat_news news;
    for (int end = r->tick + ticks; r->tick < end;) {
        rp_fighter fighters[RING_SEATS];
        for (int i = 0; i < r->count; i++) {
            fighters[i] = (rp_fighter){&r->at[i], &r->rules, r->intents[i]};
            r->intents[i].attacks = r->intents[i].dodges = false;
        }
        rp_combat_step(fighters, r->count, r->friendly_fire, &news);
        r->tick++;
        for (int i = 0; i < news.count; i++) {
            r->blows[r->blow_count++ % RP_COUNT(r->blows)] = news.blows[i];
            r->blow_tick = r->tick;
        }
    }
}
