/* A dedicated server: a room with no player of its own, whose rounds run by themselves. */
#ifndef RP_CLI_SERVE_SERVER_H
#define RP_CLI_SERVE_SERVER_H

#include "base/typing.h"
#include "cli/online.h"
#include "cli/serve/bans.h"
#include "net/cup_host.h"

typedef enum rp_server_stage {
    RP_SERVER_WAITING, /* for players */
    RP_SERVER_PLAYING,
    RP_SERVER_PAUSING, /* on the results */
    RP_SERVER_STOPPING,
} rp_server_stage;

typedef struct rp_server {
    const rp_game *game;
    const rp_game *const *games; /* the program's */
    const rp_options *options;
    rp_match_plan plan; /* with a CPU for every seat that one may have to fill */
    rp_level *rotation;
    int rotation_count;

    rp_online online;
    const rp_room_view *view;
    rp_socket_status announced;
    rp_bans bans;
    rp_typing typing;

    rp_server_stage stage;
    int rounds_begun, round_limit; /* 0: none */
    rp_setup next;                 /* round */
    rp_arena next_arena;           /* for its level, if that is random */
    double pause_ends, last_arrival;
    int player_count; /* as of the last look */
    bool has_emptied; /* since the last round began, so that --wait counts again */
    bool is_told_to_start;
    rp_round_log log;
    bool has_failed;

    rp_cup_host cup; /* a whole one takes the place of a round */
    double cup_updated_at, cup_attended_at;
} rp_server;

/* Checks the settings, and logs them or their fault. On failure it leaves nothing to free. */
rp_exit rp_server_plan(rp_server *server, const rp_invocation *invocation);
/* Whether CPUs take what people leave of the game's usual field, as nothing says how many. */
bool rp_server_fills_field(const rp_server *server);

/* Proposes the next round, and starts and ends rounds as they fall due. */
void rp_server_run_rounds(rp_server *server, double now);

bool rp_server_begin_cup(rp_server *server, double now, rp_error *error);
/* True once it has ended, and its result has been printed. */
bool rp_server_follow_cup(rp_server *server, double now);

/* Obeys what has been typed since the last call. */
void rp_server_run_console(rp_server *server);

#endif
