/* Racing on the desk. */
#ifndef TEST_RACING_COUCH_PADDOCK_H
#define TEST_RACING_COUCH_PADDOCK_H

#include "games/racing/view/show.h"
#include "games/racing/view/view.h"
#include "settings/desk.h"

typedef struct paddock_plan {
    const char *track; /* NULL: the speedway */
    int players, cpus; /* no players: 1 */
    int laps;
} paddock_plan;

/* One frame into the countdown. */
rp_shell *paddock_open(scratch *home, paddock_plan plan);
void paddock_start(rp_shell *shell, paddock_plan plan); /* another race, for the same players */
void paddock_run(rp_shell *shell, float seconds);

/* As the view has it. */
const racing_racer *paddock_racer(const rp_shell *shell, int seat);
/* Moves a car to that spot, turned so far to the left, at a speed. Returns the rules' own. */
racing_racer *paddock_put(rp_shell *shell, int seat, racing_spot spot, float degrees, float speed);
racing_hud paddock_hud(const rp_shell *shell, int pane);

#endif
