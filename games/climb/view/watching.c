/* Whom a player watches once they are out: the leader, or whoever they switch to. */
#include "show.h"

static const float FALL_SECONDS = 2.5f; /* for which the camera stays with someone who is out */

static bool has_gone(const rp_stage *stage, int seat)
{
    const climb_racer *racer = climb_subject_of(stage, seat).racer;
    return racer->out && stage->clock - racer->time > FALL_SECONDS;
}

static int leader(const rp_stage *stage)
{
    int best = 0;
    for (int seat = 1; seat < stage->setup->seat_count; seat++)
        if (stage->standings->seats[seat].place < stage->standings->seats[best].place)
            best = seat;
    return best;
}

int climb_watched_seat(const rp_stage *stage, int seat)
{
    climb_show *show = stage->own;
    int *watched = &show->watchers[seat].seat;
    if (!has_gone(stage, seat))
        *watched = seat;
    else if (has_gone(stage, *watched))
        *watched = leader(stage);
    return *watched;
}

void climb_switch_watched(const rp_stage *stage, int seat, const bool reach[2])
{
    climb_show *show = stage->own;
    climb_watcher *watcher = &show->watchers[seat];
    int count = stage->setup->seat_count, way = reach[RP_RIGHT] - reach[RP_LEFT];
    bool is_press = way != 0 && way != watcher->way;
    watcher->way = way;
    if (!is_press || climb_watched_seat(stage, seat) == seat)
        return;
    for (int step = 1; step < count; step++) {
        int next = (watcher->seat + count + way * step) % count;
        if (!climb_subject_of(stage, next).racer->out) {
            watcher->seat = next;
            return;
        }
    }
}
