/* The characters that this machine has, by name, for the whole process. Each is read once, on
 * another thread, when somebody first wears it. Call these from the thread that draws. */
#ifndef RP_FIGURE_WARDROBE_H
#define RP_FIGURE_WARDROBE_H

#include "data/assets.h"

void rp_wardrobe_open(const char *game_id); /* looks for the files again */
void rp_wardrobe_close(void);               /* once nobody wears any */
/* Until it is next opened. Their names fit a look. */
rp_assets rp_wardrobe_list(void);
/* Until it is closed, all who are dressed from now on wear this, whatever their looks say. */
void rp_wardrobe_dress_all(const char *name);

/* One character, which may not have been read yet. */
typedef struct rp_hanger rp_hanger;
typedef enum rp_readiness { RP_HANGER_READING, RP_HANGER_READY, RP_HANGER_UNUSABLE } rp_readiness;

/* NULL if there is none of that name. The name is only compared, so it may come from anyone. */
rp_hanger *rp_wardrobe_take(const char *name);
void rp_wardrobe_give_back(rp_hanger *hanger); /* accepts NULL */
/* Of one that somebody has taken; any other is still to be read. */
rp_readiness rp_wardrobe_readiness(const char *name);

/* Ask once a frame. NULL until it has been read, and for good if it is unusable, which the player
 * is then told. Accepts NULL. */
const struct rp_character *rp_hanger_character(rp_hanger *hanger);

#endif
