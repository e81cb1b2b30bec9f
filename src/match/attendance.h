/* Who is at the controls. It goes into a tick as the inputs do, so no snapshot or hash holds it. */
#ifndef RP_MATCH_ATTENDANCE_H
#define RP_MATCH_ATTENDANCE_H

#include "rumpus/game.h"

typedef enum rp_presence {
    RP_PRESENT,
    RP_AWAY,     /* the seat's brain drives it */
    RP_GONE,     /* the seat is out, unless it has finished */
    RP_STOOD_IN, /* a person drives a CPU's seat */
} rp_presence;

/* Zeroed, everyone is there. */
typedef struct rp_attendance {
    uint8_t seats[RP_MAX_SEATS]; /* an rp_presence each; a CPU's seat heeds only RP_STOOD_IN */
    bool time_is_up;             /* the match is over, whoever is still on their way */
} rp_attendance;

extern const rp_schema rp_attendance_schema;

bool rp_brain_drives(const rp_seat *seat, rp_presence presence);

/* It holds from the next tick until it is set again. */
void rp_match_set_attendance(rp_match *match, const rp_attendance *attendance);
const rp_attendance *rp_match_attendance(const rp_match *match);

#endif
