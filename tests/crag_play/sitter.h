/* Someone who sits at the real shell and climbs with one virtual device. They watch the marker on
 * the screen and steer it, as a person does; they never write an input. */
#ifndef TEST_CRAG_PLAY_SITTER_H
#define TEST_CRAG_PLAY_SITTER_H

#include "games/crag/view/hud.h"
#include "settings/desk.h"

typedef enum sitter_device { WITH_PAD, WITH_KEYS, WITH_MOUSE } sitter_device;

typedef struct sitter {
    rp_shell *shell;
    sitter_device device;
    int seat;        /* which has the pad of that number */
    float shake;     /* m by which they misjudge a place, each way */
    float dithering; /* seconds before each move */
    rp_random random;
    rp_vec2 mouse; /* pixels */
    bool keys_down[CRAG_ACTION_COUNT][4];
} sitter;

typedef struct sitting {
    sitter_device device;
    const char *crag; /* NULL: the first */
    int players;
} sitting;

sitter sitter_open(scratch *home, sitting plan);
crag_subject sitter_subject(const sitter *who);
const crag_player *sitter_player(const sitter *who);
/* What their pane says. */
crag_hud sitter_hud(const sitter *who);

/* The verb is "tap", "press" or "release". */
void sitter_work(sitter *who, const char *verb, crag_action action);
void sitter_tilt(sitter *who, crag_action action, rp_vec2 tilt);
void sitter_wait_until_still(sitter *who);
void sitter_walk_up(sitter *who);
/* Holds the limb's button, and brings its marker as near to a point as they can. */
void sitter_aim(sitter *who, rp_limb_id limb, rp_vec3 point);
/* One attempt from the start: that many moves are aimed along the crag's known way up, and then
 * each limb is tapped in turn. True if it tops out. */
bool sitter_climb(sitter *who, int aimed_moves);

#endif
