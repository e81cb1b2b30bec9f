#include "rumpus/memory.h"

#include "rumpus/error.h"
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

struct rp_arena_block {
    struct rp_arena_block *older;
    void *adopted;
    void (*destroy)(void *adopted);
    max_align_t bytes[];
};

static _Noreturn void out_of_memory(void)
{
    rp_log("out of memory");
    abort();
}

static size_t checked_size(size_t count, size_t element_size)
{
    if (element_size && count > SIZE_MAX / 2 / element_size)
        out_of_memory();
    return count * element_size;
}

void *rp_alloc(size_t count, size_t element_size)
{
    size_t size = checked_size(count, element_size);
    void *block = calloc(1, size ? size : 1);
    if (!block)
        out_of_memory();
    return block;
}

void *rp_grow(void *items, int *capacity, int needed, size_t element_size)
{
    if (needed <= *capacity)
        return items;
    int grown = *capacity ? *capacity : FIRST_CAPACITY;
    while (grown < needed)
        grown = grown > INT_MAX / 2 ? INT_MAX : grown * 2;
    void *moved = rp_alloc(grown, element_size);
    if (items)
        memcpy(moved, items, *capacity * element_size);
    free(items);
    *capacity = grown;
    return moved;
}

void *rp_arena_alloc(rp_arena *arena, size_t count, size_t element_size)
{
    struct rp_arena_block *block = rp_alloc(1, sizeof *block + checked_size(count, element_size));
    block->older = arena->newest;
    arena->newest = block;
    return block->bytes;
}

void *rp_arena_copy(rp_arena *arena, const void *source, size_t size)
{
    void *copy = rp_arena_alloc(arena, 1, size);
    return size ? memcpy(copy, source, size) : copy;
}

void rp_arena_adopt(rp_arena *arena, void *object, void (*destroy)(void *object))
{
    rp_arena_alloc(arena, 0, 0);
    arena->newest->adopted = object;
    arena->newest->destroy = destroy;
}

void rp_arena_free(rp_arena *arena)
{
    while (arena->newest) {
        struct rp_arena_block *older = arena->newest->older;
        if (arena->newest->destroy)
            arena->newest->destroy(arena->newest->adopted);
        free(arena->newest);
        arena->newest = older;
    }
}
