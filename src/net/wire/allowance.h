/* A limit on how fast something may be spent: a token bucket. */
#ifndef RP_NET_WIRE_ALLOWANCE_H
#define RP_NET_WIRE_ALLOWANCE_H

#include <math.h>
#include <stdbool.h>

typedef struct rp_rate {
    double per_second, burst;
} rp_rate;

/* Zeroed, it is full. */
typedef struct rp_allowance {
    double spent, at;
} rp_allowance;

/* False, with nothing spent, if too little is left. */
static inline bool rp_spend(rp_allowance *allowance, rp_rate rate, double cost, double now)
{
    double earned = fmax(now - allowance->at, 0) * rate.per_second;
    *allowance = (rp_allowance){fmax(allowance->spent - earned, 0), now};
    if (allowance->spent + cost > rate.burst)
        return false;
    allowance->spent += cost;
    return true;
}

#endif
