/* Two containers for searches: a map from keys to counts or indices, and a priority queue. */
#ifndef RP_KITS_GRIP_LOOKUP_H
#define RP_KITS_GRIP_LOOKUP_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, each is empty. */
typedef struct rp_lookup {
    struct rp_lookup_slot *slots;
    int capacity, count;
} rp_lookup;

/* The key's value, which starts at 0. The pointer holds until the next call. */
int *rp_lookup_at(rp_lookup *table, uint64_t key);
void rp_lookup_free(rp_lookup *table);

typedef struct rp_queued {
    float priority;
    int item;
} rp_queued;

typedef struct rp_queue {
    rp_queued *heap;
    int capacity, count;
} rp_queue;

void rp_queue_push(rp_queue *queue, float priority, int item);
/* Takes the lowest priority. False if it is empty. */
bool rp_queue_pop(rp_queue *queue, rp_queued *first);
void rp_queue_free(rp_queue *queue);

#endif
