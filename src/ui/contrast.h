/* The theme in high contrast. */
#ifndef RP_UI_CONTRAST_H
#define RP_UI_CONTRAST_H

#include "rumpus/ui.h"

/* Grounds and edges become solid black, and what stands on them brighter. The colours of seats and
 * clothes stay as they are. */
rp_ink rp_ink_in_high_contrast(rp_ink ink);

#endif
