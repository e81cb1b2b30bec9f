/* Blocks of memory, and arenas that release many at once. Every block comes zeroed. None of these
 * returns NULL: running out of memory ends the program with a message. */
#ifndef RUMPUS_MEMORY_H
#define RUMPUS_MEMORY_H

#include <stddef.h>

/* The number of elements in an array. */
#define RP_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A block for count elements, released with free(). */
void *rp_alloc(size_t count, size_t element_size);

/* Returns items with room for at least `needed` elements, and updates capacity. items may move. */
void *rp_grow(void *items, int *capacity, int needed, size_t element_size);

/* Blocks that are all released together. A zeroed arena is empty and ready. */
typedef struct rp_arena {
    struct rp_arena_block *newest;
} rp_arena;

void *rp_arena_alloc(rp_arena *arena, size_t count, size_t element_size);
void *rp_arena_copy(rp_arena *arena, const void *source, size_t size);
/* Has `destroy` called on something of another allocator's, when the arena is freed. */
void rp_arena_adopt(rp_arena *arena, void *object, void (*destroy)(void *object));
void rp_arena_free(rp_arena *arena);

#endif
