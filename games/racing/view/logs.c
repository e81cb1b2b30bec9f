#include "show.h"

static const float MARK_SPACING = 50;                       /* m */
static const float STUCK_SPEED = 1.5f, GUESSING_SPEED = 10; /* m/s */
static const float WRONG_WAY_SPEED = 2.5f;                  /* m/s: more than a bounce off a wall */
static const float JOLT_SECONDS = 0.45f;
static const float FULL_JOLT = 15; /* m/s of closing speed */

void racing_logs_react(const rp_stage *stage, const rp_event *event)
{
    racing_show *show = stage->own;
    racing_log *log = &show->logs[event->seat];
    float jolt = rp_min(event->strength * RACING_HARDEST_HIT / FULL_JOLT, 1);
    if (event->kind == RACING_NEWS_HIT && jolt > log->jolt * log->jolt_left) {
        log->jolt = jolt;
        log->jolt_left = 1;
    }
}

static void take_split(racing_log *log, float distance, float time)
{
    log->mark = rp_max_int((int)(distance / MARK_SPACING), 0);
    float at = log->mark * MARK_SPACING;
    if (log->mark > 0 && log->distance < at && distance - log->distance < MARK_SPACING)
        log->splits[log->mark % RACING_SPLITS] = (racing_split){
            log->mark, rp_mix(log->time, time, (at - log->distance) / (distance - log->distance))};
    log->distance = distance;
    log->time = time;
}

static void sort_by_place(const rp_stage *stage, int *order)
{
    const rp_standing *seats = stage->standings->seats;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        int i = seat;
        for (; i > 0 && seats[order[i - 1]].place > seats[seat].place; i--)
            order[i] = order[i - 1];
        order[i] = seat;
    }
}

static void time_wrong_way(const rp_stage *stage, const racing_racer *racer, racing_log *log)
{
    const racing_world *world = stage->world;
    if (racer->trouble != RACING_WRONG_WAY) {
        log->wrong_way_for = 0;
        return;
    }
    rp_vec3 forward = racing_course_at(world->course, racer->spot.along).forward;
    if (rp_dot(racer->vehicle.velocity, forward) < -WRONG_WAY_SPEED)
        log->wrong_way_for += stage->seconds;
}

void racing_logs_update(const rp_stage *stage)
{
    racing_show *show = stage->own;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const racing_racer *racer = racing_racer_of(stage, seat);
        racing_log *log = &show->logs[seat];
        bool is_stuck = racer->status == RACING_RUNNING && !racer->is_being_mended &&
                        rp_length(racer->vehicle.velocity) < STUCK_SPEED;
        log->stuck_for = is_stuck ? log->stuck_for + stage->seconds : 0;
        time_wrong_way(stage, racer, log);
        bool is_done = racing_is_done(racer) && !racing_awaits_round(stage->setup, racer);
        log->done_for = is_done ? log->done_for + stage->seconds : 0;
        log->jolt_left = rp_max(log->jolt_left - stage->seconds / JOLT_SECONDS, 0);
        if (!racing_is_done(racer))
            take_split(log, racer->distance, racing_own_time(racer, stage->clock));
    }
    if (stage->ghost && !racing_is_done(racing_ghost_racer(stage)))
        take_split(&show->logs[RACING_GHOST], racing_ghost_racer(stage)->distance,
                   racing_own_time(racing_ghost_racer(stage), stage->clock));
    sort_by_place(stage, show->order);
}

/* A car's own time as it passed a distance, which is never more for a shorter one. Before its first
 * mark, or after a jump in a replay, it is guessed from that speed. */
static float time_at(const racing_log *log, float distance, float speed)
{
    float far = log->distance, late = log->time;
    for (int mark = log->mark; mark > 0 && log->splits[mark % RACING_SPLITS].mark == mark; mark--) {
        float near = mark * MARK_SPACING, early = log->splits[mark % RACING_SPLITS].time;
        if (near <= distance && near < far)
            return rp_mix(early, late, (distance - near) / (far - near));
        far = near;
        late = early;
    }
    return late - (far - distance) / speed;
}

static bool time_behind(const rp_stage *stage, int chaser, int ahead, float *seconds)
{
    const racing_show *show = stage->own;
    const racing_log *log = &show->logs[ahead];
    const racing_racer *racer = racing_racer_of(stage, ahead);
    float speed = rp_vehicle_speed(&racer->vehicle);
    float now = stage->clock - racer->timing.began + racer->timing.penalty;
    *seconds =
        now - time_at(log, racing_racer_of(stage, chaser)->distance, rp_max(speed, GUESSING_SPEED));
    return racer->timing.is_timed && (log->mark > 0 || speed > GUESSING_SPEED);
}

bool racing_time_gap(const rp_stage *stage, int seat, int other, float *seconds)
{
    const racing_show *show = stage->own;
    const racing_world *world = stage->world;
    if (other != RACING_GHOST && world->event != RACING_RALLY) {
        bool leads =
            racing_racer_of(stage, seat)->distance > racing_racer_of(stage, other)->distance;
        bool is_known = time_behind(stage, leads ? other : seat, leads ? seat : other, seconds);
        *seconds *= leads ? -1 : 1;
        return is_known;
    }
    int mark = rp_min_int(show->logs[seat].mark, show->logs[other].mark);
    racing_split own = show->logs[seat].splits[mark % RACING_SPLITS];
    racing_split others = show->logs[other].splits[mark % RACING_SPLITS];
    *seconds = own.time - others.time;
    return mark > 0 && own.mark == mark && others.mark == mark;
}

rp_label racing_label_of_gap(float seconds)
{
    return rp_label_of("%s%.*f", seconds < 0 ? "−" : "+", fabsf(seconds) < 1 ? 2 : 1,
                       fabsf(seconds));
}

int racing_rank_of(const rp_stage *stage, int seat)
{
    const racing_show *show = stage->own;
    int rank = 0;
    while (rank < stage->setup->seat_count - 1 && show->order[rank] != seat)
        rank++;
    return rank;
}

int racing_place_of(const rp_stage *stage, int seat)
{
    const rp_standing *standing = &stage->standings->seats[seat];
    return standing->finished ? standing->place : racing_rank_of(stage, seat) + 1;
}

int racing_cars_left(const rp_stage *stage)
{
    int left = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        left += !racing_is_out(racing_racer_of(stage, seat));
    return left;
}

int racing_pileup_round(const rp_stage *stage)
{
    return rp_clamp_int((int)ceilf(stage->clock / RACING_PILEUP_SECONDS), 1, RACING_PILEUP_ROUNDS);
}
