#include "series.h"

#include "net/party.h"

static void watch(series *s, const race *r, int seat, float *slide)
{
    const racing_racer *racer = &r->racers[seat];
    const racing_course *course = r->world->course;
    rp_vec3 middle = racer->vehicle.pose.position;
    if (r->world->event == RACING_DERBY) {
        racing_spot spot = racing_locate(course, middle);
        s->deepest_in_wall = rp_max(s->deepest_in_wall, -racing_wall_room(course, spot));
        s->deepest_in_ground = rp_max(s->deepest_in_ground, -middle.y);
    }
    *slide = racer->slide.angle != 0 ? *slide + RP_TICK : 0;
    s->sliding += *slide > 0 ? RP_TICK : 0;
    s->angles += fabsf(racer->slide.angle) / RP_DEGREE * RP_TICK;
    s->longest_slide = rp_max(s->longest_slide, *slide);
}

void series_play(series *s, race_plan plan)
{
    race *r = race_open(plan);
    float slides[RP_MAX_SEATS] = {0};
    int running = 0;
    while (!r->state->is_over) {
        assert_between(r->match->clock, -5, 7200);
        race_tick(r);
        for (int seat = 0; seat < plan.cpus; seat++)
            watch(s, r, seat, &slides[seat]);
    }
    for (int seat = 0; seat < plan.cpus; seat++) {
        const racing_racer *racer = &r->racers[seat];
        bool is_home = racer->status == RACING_FINISHED;
        running += is_home;
        s->finished += is_home;
        s->totalled += racer->status == RACING_TOTALLED;
        s->idled += racer->status == RACING_IDLED;
        s->resets += racer->resets;
        s->pit_stops += racer->pit_stops;
        s->hits += r->news[seat][RACING_NEWS_HIT];
        s->cuts += r->news[seat][RACING_NEWS_CUT];
        s->km += rp_max(racer->distance, 0) / 1000;
        s->best_laps += is_home ? racer->timing.best_lap : 0;
        s->health += racer->harm.health;
        s->points += racer->points;
    }
    s->races++;
    s->cars += plan.cpus;
    s->seconds += r->match->clock;
    s->on_time += r->state->closes > 0 && r->match->clock >= r->state->closes;
    if (r->world->event == RACING_DERBY && plan.mode == RACING_MODE_RACE)
        assert_true(running <= 1 || r->match->clock == RACING_DERBY_SECONDS);
    race_close(r);
}

void series_print(const char *title, const series *s)
{
    print_message(
        "%s: %d races of %.0f s, %d ended by the clock; %d of %d finished, %d totalled, %d "
        "idled\n  %.0f km, %d resets, %d cuts, %d pit stops, %d hits; means: best lap "
        "%.2f s, health %.0f, points %.0f\n",
        title, s->races, s->seconds / s->races, s->on_time, s->finished, s->cars, s->totalled,
        s->idled, s->km, s->resets, s->cuts, s->pit_stops, s->hits,
        s->best_laps / rp_max_int(s->finished, 1), s->health / s->cars, s->points / s->cars);
    if (s->sliding > 0)
        print_message("  each slid for %.0f s at a mean of %.0f degrees; the longest was %.1f s\n",
                      s->sliding / s->cars, s->angles / s->sliding, s->longest_slide);
}

static int car_hits;

static void hear(machine *one, const rp_event *event)
{
    (void)one;
    car_hits += event->kind == RACING_NEWS_HIT && event->detail == RACING_STRUCK_CAR;
}

int play_online(race_plan plan, int machines, float seconds)
{
    int each = plan.players / machines, cpus = plan.cpus;
    party *all = party_open(&racing_game, plan.seed, (machine_plan){.players = each}, NULL);
    for (int i = 1; i < machines; i++)
        party_add(all, (machine_plan){.players = each, .faults = {.lag = 0.15f, .loss = 0.05f}});
    all->machines[0].hear = hear;
    car_hits = 0;
    plan.cpus = plan.players = 0;
    party_propose(all, setup_of(plan), cpus, (rp_terms){.time_limit = seconds});
    party_run_until(all, 20, all->machines[0].view->player_count == each * machines);
    party_start(all);
    party_finish(all, 600);
    for (const machine *one = all->machines; one < all->machines + all->count; one++) {
        assert_int_equal(one->view->phase, RP_ROOM_OPEN);
        assert_int_equal(one->view->round->settled->setup->seat_count, each * machines + cpus);
        assert_int_equal(one->view->round->figures.resyncs, 0);
    }
    party_close(all);
    return car_hits;
}
