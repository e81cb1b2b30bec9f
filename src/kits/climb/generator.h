/* The stages that make a wall. Their numbers and the order of their random draws are part of the
 * level format. They use nothing of the climber's, so tuning the climber never moves a rock. */
#ifndef RP_KITS_CLIMB_GENERATOR_H
#define RP_KITS_CLIMB_GENERATOR_H

#include "rumpus/random.h"
#include "rumpus/wall.h"

#define RP_WALL_USABLE_HALF 6.4f /* from the middle to the bare strip at each side */
#define RP_RESTART_HEIGHT 1.75f  /* of the jugs above a ledge */
#define RP_LINE_BEND_HEIGHT 8.0f /* the line heads for a ledge from this far below it */

/* Each stage draws from a stream of its own, so that one key changes one thing. */
enum {
    RP_STREAM_LEDGES,
    RP_STREAM_RELIEF,
    RP_STREAM_LINE,
    RP_STREAM_SCATTER,
    RP_STREAM_CHIPS,
    RP_STREAM_BANDS = 759, /* picked so that the shipped seeds lean as their names suggest */
};

typedef struct rp_wall_draft {
    const rp_wall_desc *desc;
    rp_wall *wall;
    /* The line goes over these ledges. The others are too crowded, and stand aside from it. */
    bool visited[RP_MAX_LEDGES];
    float line_start, line_left, line_right; /* x */
    rp_hold *holds;                          /* on the heap, in the order they were added */
    int hold_count, hold_capacity;
} rp_wall_draft;

/* The stages, in order. */
void rp_draft_ledges(rp_wall_draft *draft);
void rp_draft_surface(rp_wall_draft *draft, rp_arena *arena);
void rp_draft_lips(rp_wall_draft *draft);
void rp_draft_line(rp_wall_draft *draft);
void rp_draft_scatter(rp_wall_draft *draft);
void rp_draft_chips(rp_wall_draft *draft);

/* A hold of a random size on the rock; it is not added yet. */
rp_hold rp_draft_hold(const rp_wall_draft *draft, rp_random *random, rp_hold_kind kind, float x,
                      float y);
rp_hold_kind rp_draft_kind(const rp_wall_draft *draft, rp_random *random, float y, float more_jugs);
void rp_draft_add(rp_wall_draft *draft, rp_hold hold);

#endif
