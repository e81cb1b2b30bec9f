/* Real programs that meet on the loopback, each with a folder and a script of its own. */
#ifndef TEST_ONLINE_MACHINES_H
#define TEST_ONLINE_MACHINES_H

#include "base/text.h"
#include "support/dump.h"

/* As scratch_test, and it also ends any program that a failed test has left running. */
#define online_test(name) cmocka_unit_test_setup_teardown(name, scratch_set_up, machines_tear_down)
int machines_tear_down(void **state);

/* A folder of that name in the test's own. Its neighbours' files are at "../NAME/". */
scratch *machine_named(scratch *home, const char *name);

/* start(machine, steps, "rumpus", "play", ...). Steps are script lines without their times, parted
 * by semicolons. Each has a frame to itself, and "+2" lets two seconds pass. */
#define start(machine, steps, ...) \
    machine_start(machine, steps, (const char *[]){__VA_ARGS__, NULL})
void machine_start(scratch *folder, const char *steps, const char *const *words);
run_result machine_finish(scratch *folder);
#define finish(machine) assert_status(machine_finish(machine), 0)

/* Returns once the machine has written that file. */
void machine_await(scratch *folder, const char *file);

/* Starts `play ... --host` on a free port, and returns its address once it is listening. */
#define host_on(machine, steps, ...) \
    machine_host(machine, steps, (const char *[]){__VA_ARGS__, NULL})
const char *machine_host(scratch *folder, const char *steps, const char *const *words);

/* Starts `rumpus-server serve ...` on a free port, and returns its address. */
#define serve_on(machine, ...) machine_serve(machine, (const char *[]){__VA_ARGS__, NULL})
const char *machine_serve(scratch *folder, const char *const *words);

/* Of the one round that each has printed with --json. */
void assert_same_result(scratch *host, scratch *guest);

#define STAY "wait screen never" /* until the program ends by itself */
/* A step that holds a button of pad1 until a key of the dump has a value. */
#define HOLD_UNTIL(button, condition) \
    "pad1 press " button "; wait " condition "; pad1 release " button ";"
#define SIT_DOWN "pad1 plug; pad1 tap a;"
/* From the top of player 1's card, while offline. */
#define TO_ONLINE_ROW "pad1 tap dpup; pad1 tap dpup; pad1 tap dpup;"

#endif
