/* A guest's names and looks that nobody chose. They give way to free ones for as long as it is in
 * the room, and those are never saved. */
#ifndef RP_SHELL_GUISES_H
#define RP_SHELL_GUISES_H

#include "net/room.h"
#include "shell/lobby/choices.h"

typedef struct rp_guise {
    bool name_gives_way, look_gives_way; /* until its player changes it */
    bool is_left_to_host;                /* both do, so the host is sent no name, and gives them */
    rp_persona worn;                     /* as this last left it */
} rp_guise;

typedef struct rp_guises {
    rp_guise players[RP_MAX_LOCAL_SEATS];
} rp_guises;

/* Before dialling. A name from a flag was chosen, whatever it is. */
rp_guises rp_guises_begin(const rp_choices *choices, bool first_is_named);
/* Once a frame, after the players have had their turn. */
void rp_guises_update(rp_guises *guises, rp_choices *choices, const rp_room_view *room);
void rp_guises_end(rp_guises *guises, rp_choices *choices); /* accepts zeroed ones */

#endif
