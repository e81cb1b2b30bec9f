/* What orders and formations are called, and the schemas of all that holds them. */
#include "kits/orders/kit.h"

#include <strings.h>

#define POINT .min = -RP_FARTHEST_POINT, .max = RP_FARTHEST_POINT, .unit = "m"
#define THING .min = RP_NO_THING, .max = RP_MAX_THINGS - 1
#define YAW .min = -4, .max = 4
#define SHOWN .shown = RP_SHOWN_STEP

static const char *const ORDER_NAMES[] = {"none", "move",   "regroup", "follow", "stay",
                                          "sit",  "attack", "focus",   "fetch",  "pet",
                                          "drop", "free",   NULL};
static const char *const ORDER_LABELS[] = {"No order",      "Go there", "Regroup", "Follow me",
                                           "Hold position", "Sit",      "Attack",  "Focus fire",
                                           "Fetch",         "Pet",      "Drop it", "At ease"};
static const char *const FORMATION_NAMES[] = {"wedge", "line", "column", "circle", NULL};
static const char *const FORMATION_LABELS[] = {"Wedge", "Line", "Column", "Circle"};

typedef struct synonym {
    const char *word;
    int meaning;
} synonym;

static const synonym ORDER_SYNONYMS[] = {
    {"go", RP_ORDER_MOVE},          {"come", RP_ORDER_FOLLOW},
    {"heel", RP_ORDER_FOLLOW},      {"hold", RP_ORDER_STAY},
    {"wait", RP_ORDER_STAY},        {"focusfire", RP_ORDER_FOCUS},
    {"focus_fire", RP_ORDER_FOCUS}, {NULL, 0}};
static const synonym FORMATION_SYNONYMS[] = {
    {"file", RP_FORMATION_COLUMN}, {"ring", RP_FORMATION_CIRCLE}, {NULL, 0}};

static int meaning_of(const char *word, const char *const *names, const synonym *synonyms)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(word, names[i]) == 0)
            return i;
    while (synonyms->word && strcasecmp(word, synonyms->word) != 0)
        synonyms++;
    return synonyms->meaning;
}

const char *rp_order_name(rp_order_kind kind)
{
    return ORDER_NAMES[kind];
}

const char *rp_order_label(rp_order_kind kind)
{
    return ORDER_LABELS[kind];
}

rp_order_kind rp_order_named(const char *name)
{
    return meaning_of(name, ORDER_NAMES, ORDER_SYNONYMS);
}

const char *rp_formation_label(rp_formation formation)
{
    return FORMATION_LABELS[formation];
}

rp_formation rp_formation_named(const char *name)
{
    return meaning_of(name, FORMATION_NAMES, FORMATION_SYNONYMS);
}

RP_SCHEMA(rp_units_schema, rp_units, NULL, {RP_LIST(rp_units, count, things, SHOWN)});

static const rp_order BLANK_ORDER = {.target = RP_NO_THING, .issuer = RP_NO_THING};

RP_SCHEMA(rp_order_schema, rp_order, &BLANK_ORDER,
          {
              RP_FIELD(rp_order, kind, .choices = ORDER_NAMES),
              RP_FIELD(rp_order, units, .schema = &rp_units_schema),
              RP_FIELD(rp_order, target, THING),
              RP_FIELD(rp_order, issuer, THING),
              RP_FIELD(rp_order, point, POINT),
              RP_FIELD(rp_order, facing, YAW),
              RP_FIELD(rp_order, has_point),
              RP_FIELD(rp_order, has_facing),
              RP_FIELD(rp_order, is_queued),
              RP_FIELD(rp_order, formation, .choices = FORMATION_NAMES),
              RP_FIELD(rp_order, ending, .choices = RP_CHOICES("cancelled", "done", "failed")),
          });

rp_order rp_order_make(rp_order_kind kind)
{
    rp_order order = BLANK_ORDER;
    order.kind = kind;
    return order;
}

static RP_SCHEMA(duty_schema, rp_duty, NULL,
                 {
                     RP_FIELD(rp_duty, kind, .choices = ORDER_NAMES, SHOWN),
                     RP_FIELD(rp_duty, target, THING, SHOWN),
                     RP_FIELD(rp_duty, issuer, THING, SHOWN),
                     RP_FIELD(rp_duty, has_point, SHOWN),
                     RP_FIELD(rp_duty, point, POINT, SHOWN),
                     RP_FIELD(rp_duty, facing, YAW, SHOWN),
                 });

static RP_SCHEMA(memory_schema, rp_thing_memory, NULL,
                 {
                     RP_FIELD(rp_thing_memory, ticks, .max = RP_LONGEST_STAGE),
                     RP_FIELD(rp_thing_memory, hindered, .max = RP_LONGEST_STAGE),
                     RP_FIELD(rp_thing_memory, start, POINT),
                     RP_FIELD(rp_thing_memory, route, .schema = &rp_route_schema),
                 });

RP_SCHEMA(rp_thing_schema, rp_thing, NULL,
          {
              RP_FIELD(rp_thing, kind, .choices = RP_CHOICES("none", "unit", "person", "item"),
                       SHOWN),
              RP_FIELD(rp_thing, id, .max = INT32_MAX, SHOWN),
              RP_FIELD(rp_thing, body, .schema = &rp_creature_schema),
              RP_FIELD(rp_thing, holder, THING, SHOWN),
              RP_FIELD(rp_thing, duty, .schema = &duty_schema),
              RP_FIELD(rp_thing, stage, .choices = RP_CHOICES("going", "there", "bringing"), SHOWN),
              RP_LIST(rp_thing, queue_count, queue, .schema = &duty_schema),
              RP_FIELD(rp_thing, foe, THING, SHOWN),
              RP_FIELD(rp_thing, mind, .schema = &rp_mind_schema),
              RP_FIELD(rp_thing, memory, .schema = &memory_schema),
          });
