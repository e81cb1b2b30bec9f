/* A small game on the orders kit, with the scripts of a scratch folder running in it. */
#ifndef TEST_SCRIPT_DRILL_H
#define TEST_SCRIPT_DRILL_H

#include "rumpus/match.h"
#include "rumpus/scripting.h"
#include "script/scripts.h"
#include "support/scratch.h"

/* By index. Their ids are 1, 2, 3, 4, 50 and 100; the seat has the three in the middle. */
enum { OWNER, FIRST, SECOND, THIRD, BALL, FOE, THING_COUNT };

typedef struct drill {
    scratch *home;
    rp_match *match;
    rp_scripts *scripts;
    long saves;
    char said[8192], problems[4096]; /* what went on the screen, a line each */
} drill;

extern const rp_game drill_game;

/* Saves the source as main.lua, and starts the match. `said` then leaves out that it runs. */
drill *drill_open(scratch *home, const char *source);
void drill_close(drill *d);

void drill_run(drill *d, float seconds);
/* Saves a script, or removes it if the source is NULL, and waits until that has been noticed. */
void drill_save(drill *d, const char *name, const char *source);
const rp_thing *drill_thing(const drill *d, int index);

/* Each checks what is new since its last check. */
#define assert_said(d, expected) (assert_string_equal((d)->said, expected), (d)->said[0] = '\0')
#define assert_problems(d, expected) \
    (assert_string_equal((d)->problems, expected), (d)->problems[0] = '\0')

/* Runs a script for that long. It must have no problem, and show those lines. */
void assert_script_says(scratch *home, const char *source, float seconds, const char *expected);

#endif
