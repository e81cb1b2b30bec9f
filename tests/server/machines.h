/* Real programs that run side by side on loopback, each in a folder of its own. */
#ifndef TEST_SERVER_MACHINES_H
#define TEST_SERVER_MACHINES_H

#include "support/run.h"

#define SERVER "rumpus-server"

typedef struct machine {
    scratch home;
    pid_t process;      /* 0 once it has ended */
    int console;        /* writes to its standard input */
    const char *target; /* a server's ADDRESS:PORT */
    int port;
} machine;

/* In place of scratch_test: whatever is still running at the end is killed. */
#define machine_test(name) cmocka_unit_test_setup_teardown(name, scratch_set_up, machines_tear_down)
int machines_tear_down(void **state);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* As run_start, with the folder as RUMPUS_HOME. */
machine *machine_start(scratch *home, const char *const *words);
/* Adds a free port to the words, and waits until the server listens. */
machine *server_start(scratch *home, const char *const *words);
#define serve(home, ...) server_start(home, WORDS(SERVER, "serve", "climb", __VA_ARGS__))
#define join(home, server, ...) \
    machine_start(home, WORDS(SERVER, "join", (server)->target, "--headless", __VA_ARGS__))

int find_free_port(void);

void machine_type(machine *m, const char *text);
/* Each waits until the machine has written that, and returns all that it has written there. */
const char *await_log(machine *m, const char *text);
const char *await_output(machine *m, const char *text);
/* Waits for its end, after a signal unless that is 0. */
run_result machine_end(machine *m, int signal_number);

/* As json_at, in a line of JSON from 0. */
const char *result_at(scratch *home, const char *lines, int index, const char *path);
double number_at(scratch *home, const char *lines, int index, const char *path);
/* The two lines say the same of the match, its hash and every seat. */
void assert_same_result(const char *lines, int index, const char *other_lines, int other_index);

#endif
