/* For a game's fuzzer. An input is a byte for the mode, the game's level and rule files as a host
 * sends them, and a snapshot of two CPU players. */
#ifndef TEST_FUZZ_SENT_MATCH_H
#define TEST_FUZZ_SENT_MATCH_H

#include "fuzz/fuzz.h"
#include "rumpus/game.h"

typedef struct sent_match {
    const rp_game *game;
    int mode_count;
    void *level, *rules; /* each input is read into these; either may be NULL */
    int ticks;           /* played from each input */
    float level_chance;  /* that a change is to the level too; 0: 0.3 */
} sent_match;

void sent_match_try(const sent_match *sent, rp_bytes input);
/* Seeds from a match of the level and the rules as they now are. */
void sent_match_add_seeds(const sent_match *sent, int mode, int moments, int ticks_between);
/* For LLVMFuzzerCustomMutator. */
size_t sent_match_mutate(const sent_match *sent, uint8_t *bytes, size_t size, size_t capacity,
                         unsigned seed);

#endif
