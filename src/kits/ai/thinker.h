/* One agent in one tick, and the stages of its thought. */
#ifndef RP_KITS_AI_THINKER_H
#define RP_KITS_AI_THINKER_H

#include "kits/ai/breed.h"

#define RP_LONGEST_AI_TICKS (RP_LONGEST_AI_TIME * RP_TICK_RATE)
#define RP_FARTHEST 1e5f /* m from the origin, of any point that is remembered */
#define RP_SPOTTED_AWARENESS 0.6f
#define RP_USUAL_FOLLOW_DISTANCE 2.0f /* m */

enum { RP_DECISION_TICKS = RP_TICK_RATE / 4, RP_PERCEPTION_TICKS = RP_TICK_RATE / 10 };

typedef struct rp_thinker {
    const rp_ai *ai;
    const rp_breed *breed;
    const rp_species *species;
    rp_mind *mind;
    const rp_surroundings *around;
    int self;
    const rp_creature *body;
    float radius;
    const float *inputs;
    rp_random *random;
    rp_thought *thought;
    bool squeezes;
} rp_thinker;

static inline int rp_ai_ticks(float seconds)
{
    return rp_ticks_in(rp_clamp(seconds, 0, RP_LONGEST_AI_TIME));
}

/* The nearest point that a schema allows. */
static inline rp_vec3 rp_within_bounds(rp_vec3 point)
{
    return rp_v3(rp_clamp(point.x, -RP_FARTHEST, RP_FARTHEST),
                 rp_clamp(point.y, -RP_FARTHEST, RP_FARTHEST),
                 rp_clamp(point.z, -RP_FARTHEST, RP_FARTHEST));
}

/* Over the ground, from the agent. */
static inline rp_vec3 rp_way_to(const rp_thinker *t, rp_vec3 point)
{
    return rp_flat(rp_sub(point, t->body->position));
}
static inline float rp_range_to(const rp_thinker *t, rp_vec3 point)
{
    return rp_length(rp_way_to(t, point));
}

/* Whether the index is of a creature that is here, and is not the agent. */
static inline bool rp_is_other(const rp_thinker *t, int creature)
{
    return creature >= 0 && creature < t->around->creature_count && creature != t->self &&
           !t->around->creatures[creature].is_gone;
}

/* The same, and it is no item. */
static inline bool rp_is_alive(const rp_thinker *t, int creature)
{
    return rp_is_other(t, creature) && !t->around->creatures[creature].is_item;
}

static inline float rp_follow_distance(const rp_ai_order *order)
{
    return order->distance > 0 ? order->distance : RP_USUAL_FOLLOW_DISTANCE;
}

static inline void rp_tell(const rp_thinker *t, rp_ai_event_kind kind, int other, rp_vec3 position)
{
    t->thought->events[t->thought->event_count++] = (rp_ai_event){kind, other, position};
}

/* attention.c */

rp_impression *rp_impression_in(rp_mind *mind, int creature); /* or NULL */
/* For every tick. From then on, every impression is of a living creature. */
void rp_forget_the_gone(const rp_thinker *t);
void rp_choose_attention(const rp_thinker *t);

/* perception.c */

/* For every tick. */
void rp_hear_noises(const rp_thinker *t);
/* For every RP_PERCEPTION_TICKS. */
void rp_perceive(const rp_thinker *t);
bool rp_has_clear_line(const rp_thinker *t, const rp_creature *other);

/* outlook.c: what an agent makes of what it knows. */

/* The creature that matters most in some way, and how much. */
typedef struct rp_focus {
    int creature; /* RP_NO_CREATURE if none matters at all */
    float strength;
    rp_impression *known; /* of it */
} rp_focus;

/* The agent's own kind within some distance. */
typedef struct rp_herd {
    int count;
    rp_vec3 centre, velocity;
} rp_herd;

/* Where there is something to eat or drink. */
typedef struct rp_supply {
    bool exists;
    rp_vec3 position;
    float radius;
} rp_supply;

rp_vec3 rp_believed_position(const rp_thinker *t, const rp_impression *known);
rp_focus rp_most_pressing(const rp_thinker *t, rp_attitude attitude);
rp_focus rp_most_curious(const rp_thinker *t);
rp_focus rp_most_alarming(const rp_thinker *t); /* of those that it has not yet spotted */
rp_focus rp_most_noticed(const rp_thinker *t);  /* of all but its friends */
rp_herd rp_herd_within(const rp_thinker *t, float distance);
rp_herd rp_whole_herd(const rp_thinker *t);
rp_supply rp_nearest_food(const rp_thinker *t);
rp_supply rp_nearest_water(const rp_thinker *t);

/* scoring.c */

float rp_curve_apply(const rp_consideration *consideration, float input);
/* With one input for each of its considerations. */
float rp_action_score(const rp_ai_action *action, const float *inputs, bool is_running);
/* RP_NO_AI_ACTION if none scores. */
int rp_best_action(const rp_thinker *t);

/* behaviors.c */

/* What a behaviour asks for. Zeroed, it stands as it is. */
typedef struct rp_urge {
    rp_vec3 velocity;
    float distance;  /* that it means to go that way */
    rp_vec3 facing;  /* zero: the way that it goes */
    bool with_flock; /* its kind may draw it off its line */
    float sating;    /* per second, at which `need` falls */
    int need;
} rp_urge;

/* Also names the thought's target, and may end the order. */
rp_urge rp_behave(const rp_thinker *t, rp_behavior behavior);

/* steering.c */

/* Whether the way to a point, and not just the straight line, is no longer than that. */
bool rp_is_within(const rp_thinker *t, float range, rp_vec3 point);
/* Heads for a goal, and brakes so as to stop `short_by` metres from it. */
rp_urge rp_go_to(const rp_thinker *t, rp_vec3 goal, float speed, float short_by);
/* Gives the thought its velocity and yaw: the urge's, clear of others and of obstacles. */
void rp_steer(const rp_thinker *t, const rp_urge *urge);

#endif
