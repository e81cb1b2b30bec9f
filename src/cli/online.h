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

/* `join --headless`. The target is the invocation's operand. */
rp_exit rp_join_headless_run(const rp_invocation *invocation);

#endif
