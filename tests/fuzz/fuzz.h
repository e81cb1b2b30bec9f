/* What each fuzz_<name>.c defines, and what it may call. See docs/building.md. */
#ifndef TEST_FUZZ_FUZZ_H
#define TEST_FUZZ_FUZZ_H

#include "base/buffer.h"

/* Inputs that `make fuzz` tries: a few seconds' worth. */
extern const int fuzz_quick_runs;
/* Gives fuzz_add_seed some inputs that reach deep, made by the code that would really send them. */
void fuzz_make_seeds(void);
/* Tries one input. */
void fuzz_try(rp_bytes input);

void fuzz_add_seed(rp_bytes seed);

/* libFuzzer's way to change an input, and the name for a target's own. Both return its size. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

/* Unless it holds, the input has found a fault. */
#define fuzz_require(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

#endif
