#include "kits/grip/lookup.h"

#include "rumpus/memory.h"
#include <stdlib.h>

enum { FIRST_SLOTS = 1024 };

typedef struct rp_lookup_slot {
    uint64_t key;
    int value;
    bool is_used;
} slot;

static slot *slot_for(const rp_lookup *table, uint64_t key)
{
    const uint64_t golden = 0x9e3779b97f4a7c15;
    uint64_t mask = table->capacity - 1, at = ((key ^ key >> 31) * golden) >> 32;
    while (table->slots[at & mask].is_used && table->slots[at & mask].key != key)
        at++;
    return &table->slots[at & mask];
}

static void enlarge(rp_lookup *table)
{
    rp_lookup old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_SLOTS;
    table->slots = rp_alloc(table->capacity, sizeof(slot));
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].is_used)
            *slot_for(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

int *rp_lookup_at(rp_lookup *table, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        enlarge(table);
    slot *found = slot_for(table, key);
    table->count += !found->is_used;
    found->key = key;
    found->is_used = true;
    return &found->value;
}

void rp_lookup_free(rp_lookup *table)
{
    free(table->slots);
    *table = (rp_lookup){0};
}

void rp_queue_push(rp_queue *queue, float priority, int item)
{
    queue->heap = rp_grow(queue->heap, &queue->capacity, queue->count + 1, sizeof *queue->heap);
    int at = queue->count++;
    for (; at > 0 && queue->heap[(at - 1) / 2].priority > priority; at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = (rp_queued){priority, item};
}

bool rp_queue_pop(rp_queue *queue, rp_queued *first)
{
    if (queue->count == 0)
        return false;
    rp_queued *heap = queue->heap, last = heap[--queue->count];
    *first = heap[0];
    int at = 0;
    for (int child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return true;
}

void rp_queue_free(rp_queue *queue)
{
    free(queue->heap);
    *queue = (rp_queue){0};
}
