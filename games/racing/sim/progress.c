/* How far each car has got: its start, its laps, its cuts, and its end. */
#include "parts.h"

static const float OFF_ROAD = 1;          /* m beyond the edge, where no wheel is left on it */
static const float SMALLEST_CUT = 2;      /* m saved */
static const float PENALTY_PACE = 5;      /* m/s: no bend is this slow, so a cut always costs */
static const float TIGHTEST_EDGE = 0.3f;  /* an inside edge is at least this share of the middle */
static const float LONGEST_PENALTY = 600; /* s, for one cut */

static const float GRACE = 60;         /* s for the rest, after the first finish... */
static const float GRACE_LAPS = 1.25f; /* ...or this many of the winner's, if that is longer */
/* With no person racing and nobody home, an event ends after this, and its length at a crawl. */
static const float PATIENCE = 300, CRAWL = 4;

float racing_own_time(const racing_racer *racer, float clock)
{
    const racing_timing *timing = &racer->timing;
    if (racing_is_done(racer))
        return timing->time;
    return timing->is_timed ? rp_max(clock - timing->began, 0) + timing->penalty : 0;
}

void racing_place(const racing_run *run, rp_pose ground, racing_spot spot, float speed)
{
    racing_racer *racer = run->racer;
    rp_vehicle_place(&racer->vehicle, &run->entry->car, run->match->physics, run->entry->body,
                     ground, speed);
    racer->spot = (racing_spot){racing_wrap(run->world->course, spot.along), spot.across};
    racer->placings++;
    racer->wheel = racer->cut = racer->since_reset = racer->trouble_seconds = 0;
    racer->trouble = RACING_NO_TROUBLE;
}

static void start_clock(racing_timing *timing, float clock)
{
    timing->is_timed = true;
    timing->began = timing->lap_began = clock;
}

void racing_release(const racing_run *run)
{
    racing_racer *racer = run->racer;
    if (racer->status != RACING_WAITING || run->match->clock <= racer->timing.release)
        return;
    racer->status = RACING_RUNNING;
    if (!run->world->rules->contest.has_own_clocks)
        start_clock(&racer->timing, racer->timing.release);
    racing_tell(run, RACING_NEWS_GO, 0);
}

void racing_finish(const racing_run *run, float time)
{
    run->racer->status = RACING_FINISHED;
    run->racer->timing.time = time;
    racing_tell(run, RACING_NEWS_FINISH, 0);
}

void racing_put_out(const racing_run *run, racing_status why)
{
    if (racing_is_done(run->racer))
        return;
    run->racer->timing.time = racing_own_time(run->racer, run->match->clock);
    run->racer->status = why;
    racing_tell(run, RACING_NEWS_OUT, (int)why);
}

static void charge_cut(const racing_run *run)
{
    racing_racer *racer = run->racer;
    if (racer->cut >= SMALLEST_CUT && racer->timing.is_timed) {
        float seconds = rp_min(racer->cut / PENALTY_PACE, LONGEST_PENALTY);
        racer->timing.penalty += seconds;
        racer->timing.lap_began -= seconds;
        racing_tell(run, RACING_NEWS_CUT, (int)roundf(10 * seconds));
    }
    racer->cut = 0;
}

/* Off the road, a car saves what it gains on one that keeps to the inside edge. */
static void watch_for_cut(const racing_run *run, float gained, float driven)
{
    racing_racer *racer = run->racer;
    const racing_course *course = run->world->course;
    if (racing_edge_room(course, racer->spot) > -OFF_ROAD) {
        charge_cut(run);
        racer->kept = racer->distance;
        return;
    }
    racing_sample road = racing_course_at(course, racer->spot.along);
    float edge = rp_max(1 - fabsf(road.curvature) * (road.half_width + OFF_ROAD), TIGHTEST_EDGE);
    racer->cut = rp_max(racer->cut + gained * edge - driven, 0);
}

static void raise_flag(const racing_run *run, float clock)
{
    const racing_world *world = run->world;
    const racing_timing *timing = &run->racer->timing;
    float last_release = (run->match->setup->seat_count - 1) * world->rules->interval;
    float grace = world->rules->grace > 0 ? world->rules->grace
                                          : rp_max(GRACE, GRACE_LAPS * timing->time / timing->laps);
    run->state->is_flag_out = true;
    run->state->closes = clock + last_release - timing->release + grace;
}

static void complete_lap(const racing_run *run, float clock)
{
    racing_timing *timing = &run->racer->timing;
    charge_cut(run);
    timing->laps++;
    timing->last_lap = clock - timing->lap_began;
    timing->lap_began = clock;
    bool is_best = timing->laps == 1 || timing->last_lap < timing->best_lap;
    timing->best_lap = is_best ? timing->last_lap : timing->best_lap;
    if (run->world->course->is_closed)
        racing_tell(run, RACING_NEWS_LAP, is_best);
    bool is_flagged = run->state->is_flag_out && run->world->rules->flag_ends_all_laps;
    if (timing->laps < run->world->laps && !is_flagged)
        return;
    run->racer->launch.trap_speed = rp_length(run->racer->vehicle.velocity);
    racing_finish(run, racing_own_time(run->racer, clock));
    if (!run->state->is_flag_out)
        raise_flag(run, clock);
}

/* When in the last tick a car crossed the line at that distance. */
static float crossing_time(const racing_run *run, float line, float gained)
{
    float since = gained > 0 ? rp_clamp((run->racer->distance - line) / gained, 0, 1) : 0;
    return run->match->clock - since * RP_TICK;
}

/* Adding up a tick's gains would gather rounding errors, so this counts whole laps. */
static float distance_after(const racing_course *course, const racing_racer *racer, float gained)
{
    if (!course->is_closed)
        return racer->spot.along - course->start;
    float laps = roundf((racer->distance + gained - racer->spot.along) / course->length);
    return laps * course->length + racer->spot.along;
}

void racing_advance(const racing_run *run, rp_vec3 from)
{
    racing_racer *racer = run->racer;
    const racing_world *world = run->world;
    rp_vec3 position = racer->vehicle.pose.position;
    float was_along = racer->spot.along;
    racer->spot = racing_follow(world->course, position, racer->spot);
    if (racing_is_done(racer))
        return;
    racer->top_speed = rp_max(racer->top_speed, rp_length(racer->vehicle.velocity));
    if (world->goal <= 0)
        return;
    float gained = racing_ahead(world->course, was_along, racer->spot.along);
    racer->distance = distance_after(world->course, racer, gained);
    racer->furthest = rp_max(racer->furthest, racer->distance);
    watch_for_cut(run, gained, rp_distance(from, position));
    if (racer->status != RACING_RUNNING)
        return;
    if (!racer->timing.is_timed && racer->distance >= 0)
        start_clock(&racer->timing, crossing_time(run, 0, gained));
    float line = world->goal / world->laps * (racer->timing.laps + 1);
    if (racer->distance >= line)
        complete_lap(run, crossing_time(run, line, gained));
}

void racing_wave_flag(rp_match *match, racing_state *state)
{
    const racing_world *world = match->world;
    int count = match->setup->seat_count, racing = 0, people = 0;
    for (int seat = 0; seat < count; seat++) {
        bool is_racing = !racing_is_done(&state->racers[seat]);
        racing += is_racing;
        people += is_racing && match->setup->seats[seat].kind == RP_SEAT_PLAYER;
    }
    bool is_late = state->is_flag_out
                       ? match->clock >= state->closes
                       : people == 0 && match->clock >= PATIENCE + world->goal / CRAWL;
    state->is_over = racing == 0 || is_late;
    for (int seat = 0; state->is_over && seat < count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        racing_put_out(&run, RACING_TIMED_OUT);
    }
}
