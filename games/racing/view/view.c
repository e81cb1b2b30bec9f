#include "view.h"

#include "../sim/racing.h"

const rp_view racing_view = {.game = &racing_game};
