/* What `check` says of a model as a character. */
#ifndef RP_FIGURE_REPORT_H
#define RP_FIGURE_REPORT_H

#include "rumpus/assets.h"
#include "rumpus/model.h"

/* Whether any of its meshes is weighted to bones. */
bool rp_model_is_skinned(const rp_assembly *model);
/* False, with the reason, if the built-in body would stand in for it. */
bool rp_character_check(const rp_assembly *model, rp_findings *findings, rp_error *error);

#endif
