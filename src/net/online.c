#include "net/online.h"

#include "base/clock.h"
#include "base/terminal.h"
#include "net/secure.h"
#include <sodium.h>

bool rp_online_open(rp_online *online, const rp_online_desc *desc, rp_error *error)
{
    bool is_host = !desc->target;
    *online = (rp_online){0};
    if (sodium_init() < 0)
        return rp_fail(error, "libsodium could not be started");
    rp_transport *socket =
        is_host
            ? rp_socket_listen(&(rp_listen_desc){desc->port, desc->relay, desc->is_private}, error)
            : rp_socket_to(desc->target, desc->relay, error);
    if (!socket)
        return false;

    rp_interrupt_on_broken_pipe();
    rp_transport *line = rp_bad_line_create(socket, desc->faults, randombytes_random());
    rp_transport *secure = rp_secure_create(line, &(rp_secure_desc){is_host, desc->password});
    online->room = is_host ? rp_room_host(secure, &desc->room) : rp_room_join(secure, &desc->room);
    online->socket = socket;
    online->has_password = desc->password && desc->password[0];
    return true;
}

void rp_online_close(rp_online *online)
{
    rp_room_destroy(online->room);
    *online = (rp_online){0};
}

static void advertise(const rp_online *online, const rp_room_view *view)
{
    rp_advert advert = {.players = view->player_count,
                        .max_players = view->max_players,
                        .has_password = online->has_password,
                        .in_match =
                            (view->round && view->round->phase != RP_ROUND_ENDED) ||
                            (view->cup.phase != RP_CUP_NONE && view->cup.phase != RP_CUP_PODIUM)};
    rp_text_copy(advert.name, sizeof advert.name, view->machines[0].name);
    rp_text_copy(advert.game, sizeof advert.game, view->lineup.game->id);
    rp_socket_advertise(online->socket, &advert);
}

void rp_online_update(rp_online *online)
{
    const rp_room_view *view = rp_room_view_of(online->room);
    rp_room_update(online->room, rp_real_seconds());
    if (view->is_host && view->lineup.game)
        advertise(online, view);
}
