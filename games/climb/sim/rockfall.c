/* Rockfall: each lane drops rocks at its climber, and more of them the higher the leader is. */
#include "modes.h"
#include "racer.h"

/* Seconds. */
static const float FIRST_WAIT = 3, WAIT_AT_FOOT = 3.2f, WAIT_AT_SUMMIT = 1.4f;
static const float HIT_COOLDOWN = 1.2f;
static const float WAIT_SPREAD = 0.2f; /* each wait is this share longer or shorter, at most */

/* Metres. */
static const float SAFE_BELOW = 1.5f;
static const float LEAST_DROP = 6.5f, MOST_DROP = 8.5f; /* over the hips */
static const float ABOVE_SUMMIT = 1, OFF_FACE = 0.45f;
/* One move can dodge it, and about one rock in ten needs dodging: at three in ten, hits outrun all
 * resting, and a slow climber never gets up. */
static const float LEAST_ASIDE = 0.5f, MOST_ASIDE = 2;

static const float MOST_SPIN = 6;                              /* rad/s about each axis */
static const float SOFTEST_BOUNCE = 2.5f, HARDEST_BOUNCE = 15; /* m/s of change */

void climb_rockfall_start(climb_state *race, const rp_setup *setup)
{
    race->random = rp_random_seeded(setup->seed, 0);
    for (int seat = 0; seat < setup->seat_count; seat++)
        race->racers[seat].rock_wait = FIRST_WAIT;
}

/* A rock keeps its place for life, so that it blends between ticks. In a full pool the oldest,
 * which is long past its climber, makes way. */
static climb_rock *place_in_pool(climb_state *race)
{
    climb_rock *oldest = &race->rocks[0];
    for (int i = 0; i < race->rock_count; i++)
        if (race->rocks[i].number < oldest->number)
            oldest = &race->rocks[i];
    bool is_free = race->rock_count > 0 && oldest->number == 0;
    return is_free || race->rock_count == CLIMB_MAX_ROCKS ? oldest
                                                          : &race->rocks[race->rock_count++];
}

static void drop_rock(climb_state *race, const rp_wall *wall, int seat)
{
    rp_random *random = &race->random;
    rp_vec3 at = race->racers[seat].walker.position, spin;
    float aside = rp_random_range(random, LEAST_ASIDE, MOST_ASIDE);
    at.x += rp_random_chance(random, 0.5f) ? aside : -aside;
    at.y += rp_standard_proportions.hips_height + rp_random_range(random, LEAST_DROP, MOST_DROP);
    at.y = rp_min(at.y, wall->height + ABOVE_SUMMIT);
    at.z = rp_wall_depth(wall, at.x, at.y) + OFF_FACE;
    spin.x = rp_random_range(random, 0, MOST_SPIN);
    spin.y = rp_random_range(random, -MOST_SPIN, MOST_SPIN);
    spin.z = rp_random_range(random, -MOST_SPIN, MOST_SPIN);
    *place_in_pool(race) = (climb_rock){.number = ++race->rocks_dropped,
                                        .seat = seat,
                                        .position = at,
                                        .rotation = RP_NO_ROTATION,
                                        .spin = spin};
}

static void run_timer(climb_state *race, const rp_match *match, int seat)
{
    const climb_world *world = match->world;
    climb_racer *racer = &race->racers[seat];
    racer->rock_wait = rp_max(racer->rock_wait - RP_TICK, 0);
    if (racer->rock_wait > 0)
        return;
    float lead = climb_lead_height(race, match->setup->seat_count, world) / world->wall->height;
    racer->rock_wait = rp_mix(WAIT_AT_FOOT, WAIT_AT_SUMMIT, lead) *
                       rp_random_range(&race->random, 1 - WAIT_SPREAD, 1 + WAIT_SPREAD);
    if (!racer->finished && climb_racer_height(racer, world) >= SAFE_BELOW)
        drop_rock(race, world->wall, seat);
}

static void report(rp_match *match, climb_event kind, const climb_rock *rock, float strength)
{
    rp_emit(match, (rp_event){.kind = kind,
                              .seat = rock->seat,
                              .position = rock->position,
                              .strength = rp_min(strength, 1)});
}

static void move_rock(climb_rock *rock, climb_racer *racer, rp_match *match)
{
    const climb_world *world = match->world;
    float change = climb_rock_step(rock, world->wall);
    if (change > SOFTEST_BOUNCE)
        report(match, CLIMB_EVENT_ROCK_BOUNCE, rock, change / HARDEST_BOUNCE);

    rp_vec3 chest = climb_racer_chest(racer);
    if (!racer->finished && racer->hurt <= CLIMB_HURT_SECONDS - HIT_COOLDOWN &&
        climb_rock_strikes(rock, chest)) {
        racer->rock_hits++;
        racer->hurt = CLIMB_HURT_SECONDS;
        report(match, CLIMB_EVENT_ROCK_HIT, rock, 1);
        climb_rock_glance_off(rock, chest);
        climb_racer_knock(racer, match, rock->seat, CLIMB_ROCK_BLOW);
    }
    if (rock->age >= CLIMB_ROCK_LIFE)
        *rock = (climb_rock){0};
}

void climb_rockfall_step(climb_state *race, rp_match *match)
{
    if (match->clock <= 0)
        return;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        race->racers[seat].hurt = rp_max(race->racers[seat].hurt - RP_TICK, 0);
        run_timer(race, match, seat);
    }
    for (int i = 0; i < race->rock_count; i++)
        if (race->rocks[i].number)
            move_rock(&race->rocks[i], &race->racers[race->rocks[i].seat], match);
    while (race->rock_count > 0 && !race->rocks[race->rock_count - 1].number)
        race->rock_count--;
}

bool climb_next_rock(const climb_state *race, const rp_wall *wall, int seat, float least_age,
                     climb_pass *pass)
{
    rp_vec3 chest = climb_racer_chest(&race->racers[seat]);
    bool found = false;
    for (int i = 0; i < race->rock_count; i++) {
        const climb_rock *rock = &race->rocks[i];
        climb_pass seen;
        if (rock->number && rock->seat == seat && rock->age >= least_age &&
            climb_rock_foresee(rock, wall, chest, &seen) &&
            (!found || seen.distance < pass->distance)) {
            *pass = seen;
            found = true;
        }
    }
    return found;
}
