/* Running a real program, with a scratch folder as its current folder and RUMPUS_HOME. */
#ifndef TEST_SUPPORT_RUN_H
#define TEST_SUPPORT_RUN_H

#include "support/scratch.h"
#include <sys/types.h>

/* In the scratch folder. Standard input is /dev/null unless there is such a file. */
#define RUN_INPUT ".stdin"
#define RUN_OUTPUT ".stdout"
#define RUN_ERRORS ".stderr"

typedef struct run_result {
    int status;            /* as a shell gives it: 128 and the number of a signal that ended it */
    const char *out, *err; /* in the scratch folder's arena */
} run_result;

/* run(home, "RUMPUS_SEED=3", "rumpus-server", "sim", "climb"): any variables, then a program, then
 * its arguments. The program is looked for in the build folder, and then on the PATH. */
#define run(home, ...) run_wait(home, run_start(home, (const char *const[]){__VA_ARGS__, NULL}))

/* One at a time in each scratch folder. NULL ends words. */
pid_t run_start(scratch *home, const char *const *words);
run_result run_wait(scratch *home, pid_t process);
/* Returns once the program has written that file, and fails if it ends first. */
void run_await(scratch *home, pid_t process, const char *file);

/* How many times a part occurs in a text. */
int count_in(const char *text, const char *part);
/* Of all the programs that have been waited for. */
double run_cpu_seconds(void);

#define assert_status(result, expected)                                                     \
    do {                                                                                    \
        run_result result_ = (result);                                                      \
        if (result_.status != (expected))                                                   \
            fail_msg("exit status %d, not %d:\n%s", result_.status, expected, result_.err); \
    } while (0)

#endif
