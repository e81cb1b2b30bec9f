/* Interrupts a thread that has spent too long on one job. One is on watch at a time. */
#ifndef RP_BASE_WATCHDOG_H
#define RP_BASE_WATCHDOG_H

#include <stdbool.h>

typedef struct rp_watchdog {
    double first, again; /* seconds of the thread's processor time: until a bark, and between two */
    /* Called in a signal handler on that thread, which it may leave by siglongjmp. */
    void (*bark)(void *context);
    void *context;
} rp_watchdog;

/* Watches the calling thread, and borrows the watchdog. False if the system has no timer left. */
bool rp_watchdog_start(const rp_watchdog *watchdog);
void rp_watchdog_stop(void);

#endif
