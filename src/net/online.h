/* A room on the real network: sockets, a bad line if one is asked for, and encryption. */
#ifndef RP_NET_ONLINE_H
#define RP_NET_ONLINE_H

#include "net/bad_line.h"
#include "net/room.h"
#include "net/wire/socket.h"

typedef struct rp_online_desc {
    rp_room_desc room;
    const char *target;           /* as for rp_socket_to; NULL: this machine hosts */
    int port;                     /* a host's; 0: the first that is free */
    const char *password, *relay; /* NULL or empty: none */
    bool is_private;              /* as for rp_socket_listen */
    rp_line_faults faults;
} rp_online_desc;

/* Zeroed, it is offline. */
typedef struct rp_online {
    rp_room *room;
    rp_transport *socket; /* the room's; for rp_socket_status_of and rp_socket_wait */
    bool has_password;
} rp_online;

bool rp_online_open(rp_online *online, const rp_online_desc *desc, rp_error *error);
void rp_online_close(rp_online *online); /* leaves it zeroed */

/* Updates the room by the real clock, and what a host tells those who search. */
void rp_online_update(rp_online *online);

#endif
