/* What the names of bones and clips say, in the ways that tools spell them. */
#ifndef RP_FIGURE_WORDS_H
#define RP_FIGURE_WORDS_H

#include "figure/character/anatomy.h"

enum { RP_MOST_WORDS = 12 };

typedef struct rp_words {
    char each[RP_MOST_WORDS][24];
    int count;
} rp_words;

/* In small letters, without numbers or what comes before a ":" or a "|": "rig:LeftUpLeg_01" is
 * left, up, leg. */
rp_words rp_words_of(const char *name);
/* Lists have a space after each entry. */
void rp_words_drop(rp_words *words, const char *list);
/* The place in the list of the words from `first` on, run together, or -1. */
int rp_words_find(const rp_words *words, int first, const char *list);

typedef struct rp_bone_name {
    int bone; /* the left side's, or RP_NO_BONE. Any finger is RP_BONE_FINGERS + 1, but a thumb */
    int side; /* an rp_side, or -1 */
    bool is_vague; /* "leg" may be a thigh, and "shoulder" an upper arm */
} rp_bone_name;

rp_bone_name rp_bone_name_of(const char *name);

#endif
