/* What each pane has just heard, for the sound ring to show. */
#ifndef RP_AUDIO_MARKS_H
#define RP_AUDIO_MARKS_H

#include <stdbool.h>

#define RP_MARK_SECONDS 0.8f

typedef enum rp_mark_kind {
    RP_MARK_IMPACT, /* and samples */
    RP_MARK_FEET,   /* steps and scrapes */
    RP_MARK_AIR,    /* breath, whooshes and loops */
    RP_MARK_PING,
    RP_MARK_KINDS
} rp_mark_kind;

typedef struct rp_mark {
    rp_mark_kind kind;
    int listener;
    float bearing;  /* radians clockwise from ahead */
    float loudness; /* 0 to 1, evenly in decibels */
    bool muffled;
    float age; /* seconds; negative until its sound begins */
} rp_mark;

typedef struct rp_marks {
    int count;
    rp_mark list[96];
} rp_marks;

/* Of a sound with that peak; 0 if it is too faint for a mark. */
float rp_mark_loudness(float peak);
/* Of two marks of a kind in one place, the louder by now is kept. */
void rp_marks_add(rp_marks *marks, rp_mark mark);
void rp_marks_age(rp_marks *marks, float seconds);

#endif
