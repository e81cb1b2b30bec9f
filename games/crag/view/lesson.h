/* The lesson on a crag that teaches. It only watches: steps may be done in any order, and one that
 * is passed over gives way to the next. */
#ifndef CRAG_LESSON_H
#define CRAG_LESSON_H

#include "show.h"

typedef enum crag_step {
    CRAG_STEP_WALK_UP,
    CRAG_STEP_HAND,
    CRAG_STEP_OTHER_HAND,
    CRAG_STEP_FEET,
    CRAG_STEP_AIM,
    CRAG_STEP_REST,
    CRAG_STEP_SHIFT,
    CRAG_STEP_JUMP,
    CRAG_STEP_TOP_OUT,
    CRAG_STEP_COUNT
} crag_step;

typedef struct crag_lesson {
    crag_step step; /* CRAG_STEP_COUNT once it is over */
    bool is_done[CRAG_STEP_COUNT];
    int moves_before;      /* that had been made when the step came up */
    float seconds;         /* since then */
    float rested, shifted; /* seconds of each */
} crag_lesson;

typedef struct crag_teaching {
    const char *title; /* NULL: there is no lesson just now */
    const char *text;  /* with prompts */
    int number, count;
} crag_teaching;

/* Once a frame for each pane. */
void crag_lesson_follow(const rp_stage *stage, const rp_pane *pane);
crag_teaching crag_lesson_now(const rp_stage *stage, const rp_pane *pane);

#endif
