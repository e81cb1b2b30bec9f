/* The terminal that the program was started from. */
#ifndef RP_BASE_TERMINAL_H
#define RP_BASE_TERMINAL_H

#include <stdbool.h>

/* From now on Ctrl+C, SIGTERM and the terminal's closing only ask the program to end. One that is
 * still running some seconds later is ended by force. */
void rp_interrupt_catch(void);
/* So does output that nobody reads any more, for a program that has goodbyes to say. */
void rp_interrupt_on_broken_pipe(void);
bool rp_interrupted(void);

/* A progress bar on standard error, if that is a terminal. Hide it before printing anything. */
void rp_progress_show(int done, int total);
void rp_progress_hide(void);

/* Standard error goes nowhere from the one call to the other, for libraries that talk too much. */
int rp_messages_hush(void);
void rp_messages_restore(int kept);

#endif
