/* Racing: the state, the inputs and the events of its rules. See docs/racing-rules.md. */
#ifndef RACING_H
#define RACING_H

#include "course.h"

#define RACING_MAX_CAR_FILES 32
#define RACING_FULL_HEALTH 100.0f
#define RACING_SMOKING_HEALTH 45.0f    /* with less, the engine smokes */
#define RACING_PIT_SPEED 14.0f         /* m/s: the limiter's */
#define RACING_AMBER_SECONDS 1.5f      /* before a drag race's green */
#define RACING_PERFECT_REVS 0.9f       /* of the most: a later shift up is perfect */
#define RACING_OVERTURNED_SECONDS 4.0f /* before a car is put back on the track */
#define RACING_OFF_COURSE_SECONDS 3.0f
#define RACING_MOST_COMBO 5
#define RACING_DERBY_SECONDS 240.0f
#define RACING_IDLE_SECONDS 90.0f /* that a derby car may go without driving into another */

typedef enum racing_mode {
    RACING_MODE_RACE,
    RACING_MODE_TIME_TRIAL,
    RACING_MODE_CRASH,  /* CPU drivers aim at the car in front */
    RACING_MODE_PILEUP, /* everyone is thrown into the middle of a pen, again and again */
} racing_mode;

typedef enum racing_damage {
    RACING_DAMAGE_OFF,
    RACING_DAMAGE_NORMAL,
    RACING_DAMAGE_BRUTAL
} racing_damage;

typedef struct racing_options {
    int32_t laps; /* 0: the track's */
    racing_damage damage;
} racing_options;

/* The files of the folder `cars`. */
typedef struct racing_rules {
    int32_t car_count;
    rp_car cars[RACING_MAX_CAR_FILES];
} racing_rules;

typedef enum racing_pick { RACING_PICK_CAR, RACING_PICK_KIT } racing_pick;

/* A body kit changes only how a car looks. */
typedef enum racing_kit {
    RACING_KIT_STANDARD,
    RACING_KIT_STREET,
    RACING_KIT_TRACK,
    RACING_KIT_RALLY,
    RACING_KIT_COUNT
} racing_kit;

#define RACING_FULL_STEER 500
#define RACING_FULL_PEDAL 63

typedef struct racing_input {
    int16_t steer; /* to the right */
    /* The front wheels follow `steer` at once and over all their lock, as for a steering wheel.
     * Otherwise they ease over, and turn less at speed, which suits keys and sticks. */
    bool is_direct;
    uint8_t throttle, brake;
    bool handbrake, shift_up, shift_down, reset;
} racing_input;

/* `steer` is from -1 to 1, and the pedals from 0 to 1. */
racing_input racing_input_of(float steer, float throttle, float brake);

typedef enum racing_status {
    RACING_WAITING, /* held until its start */
    RACING_RUNNING,
    RACING_FINISHED,
    RACING_TOTALLED, /* this and the rest are out */
    RACING_RED_LIGHT,
    RACING_IDLED,     /* hit nobody for too long */
    RACING_TIMED_OUT, /* the event ended without it */
    RACING_RETIRED,   /* its player left */
} racing_status;

typedef enum racing_zone {
    RACING_ZONE_NOSE,
    RACING_ZONE_FRONT_RIGHT,
    RACING_ZONE_RIGHT_WING,
    RACING_ZONE_RIGHT_DOOR,
    RACING_ZONE_RIGHT_FLANK,
    RACING_ZONE_REAR_RIGHT,
    RACING_ZONE_TAIL,
    RACING_ZONE_REAR_LEFT,
    RACING_ZONE_LEFT_FLANK,
    RACING_ZONE_LEFT_DOOR,
    RACING_ZONE_LEFT_WING,
    RACING_ZONE_FRONT_LEFT,
    RACING_ZONE_ROOF,
    RACING_ZONES
} racing_zone;

#define RACING_DEEPEST_CRUSH 0.6f /* m */

/* How far one zone of a body has been pushed in, in the body's own axes. */
typedef struct racing_crush {
    float depth;
    rp_vec3 at;  /* on the body's box, where its hits landed */
    rp_vec3 way; /* that they pushed: 1 long, or 0 if there were none */
} racing_crush;

typedef struct racing_harm {
    float health;
    racing_crush crushes[RACING_ZONES];
    float scraping;    /* m/s along a wall or a car, in this tick */
    rp_vec3 scrape_at; /* in the body's own axes */
    float since_hit;   /* s */
} racing_harm;

typedef struct racing_timing {
    float release; /* on the match's clock, when it may leave */
    bool is_timed; /* its own clock has started... */
    float began;   /* ...at this on the match's */
    float time;    /* of its run, with the penalty; or how long it ran before it was out */
    float penalty; /* s, for cutting the course */
    int32_t laps;  /* completed */
    float lap_began, last_lap, best_lap; /* the last two are 0 before it has set one */
} racing_timing;

typedef struct racing_slide {
    float angle; /* radians, to the right, while a slide counts; otherwise 0 */
    float chain; /* points that are not yet banked */
    int32_t combo;
    float held, rest; /* s of sliding in this chain; since the last of it */
} racing_slide;

typedef struct racing_launch {
    bool has_left;
    float reaction;   /* s from green until it moved; negative in a false start */
    float trap_speed; /* m/s through the line */
} racing_launch;

/* Why the rules are about to put a car back on the track. */
typedef enum racing_trouble {
    RACING_NO_TROUBLE, /* in a reset's event: the driver asked */
    RACING_OVERTURNED,
    RACING_OFF_COURSE,
    RACING_WRONG_WAY, /* a person is only told */
} racing_trouble;

typedef struct racing_racer {
    rp_vehicle vehicle;
    uint8_t placings; /* counts teleports */
    racing_status status;
    racing_spot spot;
    float distance; /* m raced from the start line; negative behind it */
    racing_timing timing;
    racing_harm harm;
    racing_slide slide;
    racing_launch launch;
    float points;    /* banked in a drift; earned in a derby */
    float idle;      /* s of a derby since it drove into anyone */
    float shelter;   /* in another's slipstream, 0 to 1 */
    float top_speed; /* m/s */
    int32_t resets, pit_stops;
    bool handbrake;
    bool is_in_pit, is_being_mended;
    racing_trouble trouble;
    float trouble_seconds;

    /* The view sees none of these. */
    float wheel;       /* where eased steering has got to, -1 to 1 */
    racing_input last; /* for finding presses */
    float kept;        /* its distance when it was last on the road */
    float cut;         /* m that it has saved since then */
    float furthest;    /* the greatest distance that it has reached */
    float since_reset; /* s */
    float stopped;     /* s of mending on this visit to the pit */
} racing_racer;

typedef struct racing_state {
    racing_racer racers[RP_MAX_SEATS];
    bool is_flag_out; /* someone has finished... */
    float closes;     /* ...and the event ends at this on the match's clock, if not before */
    bool is_over;
    rp_random random;
} racing_state;

/* One seat's car. */
typedef struct racing_entry {
    rp_car car; /* as it is set up for the event */
    racing_kit kit;
    int slot; /* on the grid */
    rp_body body;
} racing_entry;

typedef struct racing_world {
    const racing_course *course;
    racing_solids solids;
    racing_event event;
    racing_damage damage; /* as the event and the mode have it */
    int laps;             /* 1 on an open course */
    float goal;           /* the distance at which a car finishes; 0 in a derby */
    racing_entry entries[RP_MAX_SEATS];
    const struct racing_rulebook *rules;
    const struct racing_line *line; /* for CPU drivers and Assist */
} racing_world;

typedef enum racing_struck {
    RACING_STRUCK_CAR,
    RACING_STRUCK_WALL,
    RACING_STRUCK_GROUND,
    RACING_STRUCK_OBSTACLE,
} racing_struck;

typedef enum racing_shift {
    RACING_SHIFT_PLAIN, /* any but a drag racer's shift up */
    RACING_SHIFT_EARLY,
    RACING_SHIFT_GOOD,
    RACING_SHIFT_PERFECT,
} racing_shift;

#define RACING_HARDEST_HIT 40.0f /* m/s of closing speed, at a strength of 1 */

/* The kinds of rp_event, with what each one's detail is. All have a seat and a position. */
typedef enum racing_news {
    RACING_NEWS_GO,           /* this car is released */
    RACING_NEWS_LAP,          /* 1 if it is its best */
    RACING_NEWS_FINISH,       /* nothing */
    RACING_NEWS_OUT,          /* racing_status */
    RACING_NEWS_HIT,          /* racing_struck; both cars of a collision have one */
    RACING_NEWS_PUNCTURE,     /* rp_corner */
    RACING_NEWS_BLOWOUT,      /* rp_corner */
    RACING_NEWS_WHEEL_OFF,    /* rp_corner */
    RACING_NEWS_RESET,        /* racing_trouble */
    RACING_NEWS_CUT,          /* tenths of a second added */
    RACING_NEWS_MENDED,       /* nothing: the pit has finished */
    RACING_NEWS_SHIFT,        /* racing_shift */
    RACING_NEWS_CHAIN_BANKED, /* points */
    RACING_NEWS_CHAIN_LOST,   /* points */
    RACING_NEWS_RAMMED,       /* points for damage dealt */
    RACING_NEWS_TAKEDOWN,     /* points for finishing a car off */
} racing_news;

typedef enum racing_stat {
    RACING_STAT_LAPS,
    RACING_STAT_BEST_LAP,
    RACING_STAT_HEALTH,
    RACING_STAT_RESETS,
    RACING_STAT_PIT_STOPS,
    RACING_STAT_TOP_SPEED, /* km/h */
    RACING_STAT_REACTION,
    RACING_STAT_TRAP_SPEED, /* km/h */
} racing_stat;

extern const rp_game racing_game;

static inline bool racing_is_out(const racing_racer *racer)
{
    return racer->status >= RACING_TOTALLED;
}

static inline bool racing_is_done(const racing_racer *racer)
{
    return racer->status >= RACING_FINISHED;
}

enum { RACING_PILEUP_ROUNDS = 10, RACING_PILEUP_SECONDS = 7 }; /* each round lasts that long */

/* In a pile-up, a wreck is back for the next round. */
static inline bool racing_awaits_round(const rp_setup *setup, const racing_racer *racer)
{
    return setup->mode == RACING_MODE_PILEUP && racer->status == RACING_TOTALLED;
}

/* The car and the kit that a seat gets, with no slot or body. `who` may be other than the setup's,
 * as in the start menu. */
racing_entry racing_entry_of(const rp_setup *setup, const rp_seat *who, int seat);

/* Whether the pit would do it good enough to be worth a stop. */
bool racing_needs_pit(const racing_racer *racer);

/* Seconds on a car's own clock, which stops when it is done. `clock` is the match's. */
float racing_own_time(const racing_racer *racer, float clock);

#endif
