/* Whom a pane watches: its own car, and once that is done, those that are still racing. */
#include "show.h"

static const float OWN_PARADE_SECONDS = 6, OTHERS_PARADE_SECONDS = 2.5f, ANNOUNCE_SECONDS = 1.2f;

racing_director *racing_director_of(const rp_stage *stage, const rp_pane *pane)
{
    racing_show *show = stage->own;
    return pane->seat == RP_NO_SEAT ? &show->overview : &show->directors[pane->seat];
}

racing_camera racing_chosen_camera(const rp_stage *stage, const rp_pane *pane)
{
    if (pane->seat == RP_NO_SEAT)
        return RACING_CAMERA_TV;
    return (stage->camera + (pane->is_played ? *pane->camera_choice : 0)) % RACING_CAMERA_COUNT;
}

const char *racing_camera_title(racing_camera camera)
{
    static const char *const TITLES[RACING_CAMERA_COUNT] = {
        "Chase", "Far chase", "Cockpit", "First person", "Bonnet", "Wheel", "TV"};
    return TITLES[camera];
}

/* The best placed of those still racing, or else the winner. */
static int leader(const rp_stage *stage)
{
    const racing_show *show = stage->own;
    for (int i = 0; i < stage->setup->seat_count && !stage->standings->over; i++)
        if (!racing_is_done(racing_racer_of(stage, show->order[i])))
            return show->order[i];
    return show->order[0];
}

static int next_racing(const rp_stage *stage, int seat, int way)
{
    int count = stage->setup->seat_count;
    for (int step = 1; step < count; step++) {
        int next = (seat + count + way * step) % count;
        if (!racing_is_done(racing_racer_of(stage, next)))
            return next;
    }
    return seat;
}

static int choose_watched(const rp_stage *stage, const rp_pane *pane, int watched)
{
    const float least_shot = 3; /* seconds, however often the lead changes hands */
    const racing_show *show = stage->own;
    const racing_rig *rig = &racing_director_of(stage, pane)->rig;
    if (stage->is_showcase) /* where cars start in turn, the rest are still waiting */
        return rig->is_placed ? watched : leader(stage);
    if (pane->seat == RP_NO_SEAT)
        return rig->is_placed && rig->age < least_shot ? watched : leader(stage);
    if (!pane->is_played || stage->standings->over ||
        show->logs[pane->seat].done_for < OWN_PARADE_SECONDS)
        return pane->seat;
    return show->logs[watched].done_for < OTHERS_PARADE_SECONDS ? watched : leader(stage);
}

void racing_direct(const rp_stage *stage, const rp_pane *pane)
{
    racing_director *director = racing_director_of(stage, pane);
    bool is_pressing = rp_held(pane->controls, RACING_ACTION_CAMERA);
    if (is_pressing && !director->was_pressing && pane->is_played) {
        *pane->camera_choice = (*pane->camera_choice + 1) % RACING_CAMERA_COUNT;
        director->announce = ANNOUNCE_SECONDS;
    }
    director->was_pressing = is_pressing;

    int way =
        rp_held(pane->controls, RACING_ACTION_RIGHT) - rp_held(pane->controls, RACING_ACTION_LEFT);
    if (way != 0 && way != director->last_way && director->watched != pane->seat)
        director->watched = next_racing(stage, director->watched, way);
    director->last_way = way;
    director->watched = choose_watched(stage, pane, director->watched);
}
