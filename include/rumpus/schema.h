/* A schema describes a struct's fields once. Loading files, flags, menu rows, hashes, snapshots and
 * blending between ticks all walk it.
 *
 *     RP_SCHEMA(ring_schema, ring, &(ring){.radius = 6}, {
 *         RP_FIELD(ring, radius, .min = 2, .max = 20, .unit = "m", .help = "at the start"),
 *     });
 *
 * List every member, in the struct's order. One may be a bool, an integer or enum of up to 32 bits,
 * a float, a vector, a quaternion, a colour, a char array, or a struct with a `.schema`. Arrays of
 * those take RP_ARRAY, RP_PER_SEAT or RP_LIST. In a state, give `.shown` to all that the view
 * reads.
 */
#ifndef RUMPUS_SCHEMA_H
#define RUMPUS_SCHEMA_H

#include "rumpus/error.h"
#include "rumpus/maths.h"
#include <stddef.h>

typedef enum rp_type {
    RP_TYPE_BOOL,
    RP_TYPE_INT8,
    RP_TYPE_UINT8,
    RP_TYPE_INT16,
    RP_TYPE_UINT16,
    RP_TYPE_INT32,
    RP_TYPE_UINT32,
    RP_TYPE_FLOAT,
    RP_TYPE_VEC2,
    RP_TYPE_VEC3,
    RP_TYPE_QUAT,
    RP_TYPE_COLOR,
    RP_TYPE_TEXT, /* UTF-8 in a char array, always terminated */
    RP_TYPE_STRUCT,
} rp_type;

typedef enum rp_layout {
    RP_LAYOUT_SINGLE,
    RP_LAYOUT_ARRAY,    /* every element counts */
    RP_LAYOUT_LIST,     /* an int32_t member says how many count; the rest are ignored */
    RP_LAYOUT_PER_SEAT, /* an array indexed by seat */
} rp_layout;

/* Whether a view sees a field of the state, and how it moves between two ticks. */
typedef enum rp_shown {
    RP_HIDDEN,         /* the view reads zero */
    RP_SHOWN_STEP,     /* the newer value */
    RP_SHOWN_LINEAR,   /* floats and vectors */
    RP_SHOWN_ANGLE,    /* radians, the short way round */
    RP_SHOWN_ROTATION, /* a quaternion */
    RP_SHOWN_CUT,      /* a count of teleports: when it changes, nothing in its struct blends */
} rp_shown;

typedef struct rp_schema rp_schema;

typedef struct rp_field {
    /* Filled by the macros below. */
    const char *name;
    rp_type type;
    rp_layout layout;
    size_t offset, element_size;
    size_t count_offset; /* of a list's count */
    int capacity;        /* elements; 1 for a single value */

    /* Optional. */
    rp_shown shown;
    double min, max;            /* of a number, or of each component; equal: any finite value */
    const char *const *choices; /* makes an integer an enum, stored by name; NULL ends it */
    const rp_schema *schema; /* required for a nested struct, whose own fields say what is shown */
    const char *unit, *help;

    /* Optional, for a whole number among a game's options. */
    const int *steps;   /* what its row in the start menu offers, from RP_STEPS */
    bool follows_level; /* 0 stands for the level's field of its name; each value has its records */

    /* Optional, for data files. */
    bool spreads;             /* one value may stand for all of a vector, or for a list of one */
    bool is_short_form;       /* a bare value in place of the whole struct sets this field */
    int shortest_row;         /* above 0: a struct may be a list of this many fields, or more */
    const char *form;         /* how it is written, for messages and the manual: "[x, z]" */
    const char *former_name;  /* still read */
    const char *default_word; /* may stand for the default, like `auto` */
    /* Sees the loaded struct if the file gave this field. Failing makes a warning of the error. */
    bool (*check)(const void *owner, rp_error *warning);
} rp_field;

/* What became of one field when its struct was read from a file. */
typedef struct rp_field_note {
    bool was_given;   /* the file gave it a value that could be used */
    bool was_unknown; /* it gave a name that is none of its choices */
    rp_error warning; /* if filled, it is reported at the field's place in the file */
} rp_field_note;

typedef struct rp_notes {
    const rp_schema *schema;
    rp_field_note *items; /* one for each field */
} rp_notes;

/* The schema must have a field of that name. */
rp_field_note *rp_note_on(const rp_notes *notes, const char *field);

struct rp_schema {
    const char *name;
    size_t size;
    const void *defaults;   /* a whole struct; NULL: zeros, and nested structs' own defaults */
    const rp_field *fields; /* in the struct's order */
    int field_count;
    /* Optional. Once a file has been read, makes fields that depend on each other agree. */
    void (*settle)(void *value, const rp_notes *notes);
};

/* Each takes the struct's type, the member, and then any optional settings of rp_field. */
#define RP_FIELD(T, ...) RP_FIELD_(T, __VA_ARGS__, )
#define RP_ARRAY(T, ...) RP_ARRAY_(RP_LAYOUT_ARRAY, T, __VA_ARGS__, )
#define RP_PER_SEAT(T, ...) RP_ARRAY_(RP_LAYOUT_PER_SEAT, T, __VA_ARGS__, )
/* `RP_LIST(T, count_member, member, ...)`: the count stands just before the elements. */
#define RP_LIST(T, count, ...) \
    RP_ARRAY_(RP_LAYOUT_LIST, T, __VA_ARGS__, .count_offset = offsetof(T, count))

/* `RP_SCHEMA(variable, T, defaults, {fields})` defines a const rp_schema; `static` may go first. */
#define RP_SCHEMA(variable, T, initial, ...) \
    RP_SETTLED_SCHEMA(variable, T, initial, NULL, __VA_ARGS__)
/* The same, with its `settle` before the fields. */
#define RP_SETTLED_SCHEMA(variable, T, initial, settler, ...)            \
    const rp_schema variable = {.name = #T,                              \
                                .size = sizeof(T),                       \
                                .defaults = (initial),                   \
                                .settle = (settler),                     \
                                .fields = (const rp_field[])__VA_ARGS__, \
                                .field_count =                           \
                                    sizeof((const rp_field[])__VA_ARGS__) / sizeof(rp_field)}

/* A list for rp_field.choices. */
#define RP_CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
/* A list of rising numbers above 0. */
#define RP_STEPS(...) ((const int[]){__VA_ARGS__, 0})

extern const rp_schema rp_pose_schema; /* shown, and blended */
extern const rp_schema rp_random_schema;

/* Fills value with the defaults. */
void rp_schema_reset(const rp_schema *schema, void *value);

/* Fails, naming the field, if the schema is malformed or leaves a part of its struct out. */
bool rp_schema_verify(const rp_schema *schema, rp_error *error);

/* The same for equal values on every machine, whatever lies in their padding. */
uint64_t rp_schema_hash(const rp_schema *schema, const void *value, uint64_t seed);

/* clang-format off */
#define RP_MEMBER_(T, member) (((T *)0)->member)
#define RP_TYPE_OF_(value) _Generic((value),                                                    \
    bool: RP_TYPE_BOOL, int8_t: RP_TYPE_INT8, uint8_t: RP_TYPE_UINT8, int16_t: RP_TYPE_INT16,   \
    uint16_t: RP_TYPE_UINT16, int32_t: RP_TYPE_INT32, uint32_t: RP_TYPE_UINT32,                 \
    float: RP_TYPE_FLOAT, rp_vec2: RP_TYPE_VEC2, rp_vec3: RP_TYPE_VEC3, rp_quat: RP_TYPE_QUAT,  \
    rp_color: RP_TYPE_COLOR, char *: RP_TYPE_TEXT, default: RP_TYPE_STRUCT)
#define RP_FIELD_(T, member, ...)                                                               \
    {.name = #member, .type = RP_TYPE_OF_(RP_MEMBER_(T, member)), .offset = offsetof(T, member),\
     .element_size = sizeof RP_MEMBER_(T, member), .capacity = 1, __VA_ARGS__}
#define RP_ARRAY_(kind, T, member, ...)                                                         \
    {.name = #member, .type = RP_TYPE_OF_(RP_MEMBER_(T, member)[0]), .layout = (kind),          \
     .offset = offsetof(T, member), .element_size = sizeof RP_MEMBER_(T, member)[0],            \
     .capacity = sizeof RP_MEMBER_(T, member) / sizeof RP_MEMBER_(T, member)[0], __VA_ARGS__}
/* clang-format on */

#endif
