/* What a model can be used as: a character, a game's own kind, a rock or a prop. */
#ifndef RP_SHELL_MODEL_CHECK_H
#define RP_SHELL_MODEL_CHECK_H

#include "cli/cli.h"

extern const rp_model_checker rp_view_model_checker;

#endif
