#include "rumpus/intent.h"

#include "kits/orders/kit.h"

static const float WALKING = 0.5f, RUNNING = 4;                         /* m/s */
static const float APPROACH_ANGLE = 25 * RP_DEGREE, APPROACH_RANGE = 5; /* m */
static const float LOOK_ANGLE = 8 * RP_DEGREE, LOOK_RANGE = 25;
enum { LOOK_TICKS = RP_TICK_RATE * 6 / 10, IDLE_TICKS = RP_TICK_RATE * 3 / 2 };

#define KIND .choices = RP_CHOICES("idle", "walking", "running", "looking", "approaching")
#define THING .min = RP_NO_THING, .max = RP_MAX_THINGS - 1

RP_SCHEMA(rp_intent_schema, rp_intent, NULL,
          {
              RP_FIELD(rp_intent, kind, KIND, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_intent, thing, THING, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_intent, pace, .choices = RP_CHOICES("idle", "walking", "running")),
              RP_FIELD(rp_intent, watched, THING),
              RP_FIELD(rp_intent, watched_ticks, .max = LOOK_TICKS),
              RP_FIELD(rp_intent, still_ticks, .max = IDLE_TICKS),
          });

typedef struct cone {
    rp_vec3 tip, axis;
    float angle, range;
    bool is_level; /* heights do not count */
} cone;

/* The thing that is nearest to its axis. */
static int thing_in(cone within, const rp_thing *things, int count, int player)
{
    int found = RP_NO_THING;
    float best = rp_cos(within.angle);
    for (int i = 0; i < count; i++) {
        if (i == player || things[i].kind == RP_THING_NONE || things[i].holder != RP_NO_THING)
            continue;
        rp_vec3 way = rp_sub(things[i].body.position, within.tip);
        way = within.is_level ? rp_flat(way) : way;
        float cosine = rp_dot(rp_unit(way), within.axis);
        if (rp_length(way) < within.range && cosine > best) {
            best = cosine;
            found = i;
        }
    }
    return found;
}

static void read_pace(rp_intent *intent, float speed)
{
    intent->still_ticks = speed < WALKING ? rp_min_int(intent->still_ticks + 1, IDLE_TICKS) : 0;
    if (speed >= WALKING)
        intent->pace = speed >= RUNNING ? RP_INTENT_RUNNING : RP_INTENT_WALKING;
    else if (intent->still_ticks == IDLE_TICKS)
        intent->pace = RP_INTENT_IDLE;
}

void rp_intent_read(rp_intent *intent, const rp_thing *things, int count, int player, rp_gaze gaze)
{
    const rp_creature *body = &things[player].body;
    rp_vec3 velocity = rp_flat(body->velocity);
    read_pace(intent, rp_length(velocity));

    int watched =
        thing_in((cone){gaze.eye, gaze.way, LOOK_ANGLE, LOOK_RANGE, false}, things, count, player);
    intent->watched_ticks =
        rp_min_int(watched == intent->watched ? intent->watched_ticks + 1 : 1, LOOK_TICKS);
    intent->watched = watched;

    cone ahead = {body->position, rp_unit(velocity), APPROACH_ANGLE, APPROACH_RANGE, true};
    intent->thing = intent->still_ticks ? RP_NO_THING : thing_in(ahead, things, count, player);
    if (intent->thing != RP_NO_THING) {
        intent->kind = RP_INTENT_APPROACHING;
    } else if (watched != RP_NO_THING && intent->watched_ticks == LOOK_TICKS) {
        intent->kind = RP_INTENT_LOOKING;
        intent->thing = watched;
    } else {
        intent->kind = intent->pace;
    }
}
