/* What the commands that go online share. */
#ifndef RP_CLI_ONLINE_H
#define RP_CLI_ONLINE_H

#include "cli/cli.h"
#include "net/online.h"

/* As the options ask, for a host; a guest sets its target. It points into the options. */
rp_online_desc rp_online_desc_of(const rp_program *program, const rp_options *options);
rp_terms rp_terms_of(const rp_options *options);

/* The result of a round that has ended, as one JSON object with no line break after it. A guest's
 * has "net" too. */
void rp_round_write_json(const rp_round *round, bool is_guest, FILE *out);

/* What a command with no display does with each round: --verbose, --record, and the result. Start
 * from {.options, .is_guest, .names.path}. */
typedef struct rp_round_log {
    const rp_options *options;
    bool is_guest;
    rp_record_names names;
    int results;           /* that it has printed */
    int logged_tick;       /* of the last standings */
    rp_room_errand errand; /* as it was last logged */
    bool has_failed;       /* to save a replay */
} rp_round_log;

void rp_round_log_standings(rp_round_log *log, const rp_round *round); /* if they are due */
void rp_round_log_result(rp_round_log *log, const rp_round *round);    /* once it has ended */
void rp_round_log_replay(rp_round_log *log, const rp_round *round);    /* as far as it has got */
void rp_round_log_other(rp_round_log *log, const rp_result *result);   /* that is no round's */
void rp_round_log_errand(rp_round_log *log, const rp_room_view *view); /* at each tenth of it */

void rp_log_news(rp_room *room);
/* Sleeps until there may be something to do, and then updates. */
void rp_online_wait(rp_online *online);

/* `join --headless`. The target is the invocation's operand. */
rp_exit rp_join_headless_run(const rp_invocation *invocation);

/* Logs what is wrong with the arguments of a `join`. A bare code passes: a window may have a relay
 * saved. */
rp_exit rp_join_check(const rp_invocation *invocation);

#endif
