/* Clocks, in seconds from some fixed moment. Rules never read them. */
#ifndef RP_BASE_CLOCK_H
#define RP_BASE_CLOCK_H

double rp_real_seconds(void);
double rp_cpu_seconds(void); /* spent by this thread */
void rp_sleep(double seconds);

#endif
