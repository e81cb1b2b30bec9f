/* What a model can be used as: a character, a game's own kind, a rock or a prop. */
#ifndef RP_SHELL_MODEL_CHECK_H
#define RP_SHELL_MODEL_CHECK_H

#include "cli/cli.h"
#include "rumpus/view.h"

extern const rp_model_checker rp_view_model_checker;

/* Whether it is of the view's own kind. It says nothing either way. */
bool rp_model_suits(const rp_view *view, const char *path);

#endif
