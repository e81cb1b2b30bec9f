#include "boxers.h"

#include <stdlib.h>

struct duel_boxers {
    const duel_moves *moves;
};

duel_boxers *duel_boxers_open(const rp_stage *stage)
{
    duel_boxers *boxers = rp_alloc(1, sizeof *boxers);
    boxers->moves = duel_moves_of(stage->setup);
    return boxers;
}

void duel_boxers_close(duel_boxers *boxers)
{
    free(boxers);
}

void duel_boxers_draw(duel_boxers *boxers, const rp_stage *stage, const duel_state *state,
                      float clock, float seconds)
{
    (void)clock;
    rp_stage timed = *stage;
    timed.seconds = seconds;
    for (duel_corner corner = DUEL_BLUE; corner < DUEL_CORNERS; corner++) {
        const duel_boxer *boxer = &state->boxers[corner];
        rp_motion motion = {
            .position = boxer->body.position,
            .velocity = boxer->velocity,
            .yaw = boxer->body.yaw,
            .gesture = boxer->body.attack != RP_NO_ATTACK ? "shove" : NULL,
            .tiredness = 1 - boxer->body.stamina / boxers->moves->fighter.stamina,
        };
        rp_stage_draw_person(&timed, corner, &motion);
    }
}
