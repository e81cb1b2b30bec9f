/* A field's keys, and what can be wrong with them. */
#include "field.h"

#define PLACE .min = -RP_MAX_SITE_SIZE, .max = RP_MAX_SITE_SIZE, .unit = "m", .form = "[x, z]"

static const float LEEWAY = 0.5f; /* m from a place to where a soldier can stand */

static const platoon_field DEFAULTS = {
    .order = 100,
    .dug_in = true,
    .start_count = 6,
    .starts = {{-5, 22}, {-3, 23}, {-1, 22}, {1, 23}, {3, 22}, {5, 23}},
    .post_count = 5,
    .posts = {{-8, -13.5f}, {-2.5f, -15.5f}, {3, -13.5f}, {8.5f, -15}, {0.5f, -20}},
    .flag = {0, -3},
    .view_from = {-RP_MAX_SITE_SIZE, -RP_MAX_SITE_SIZE},
    .view_to = {RP_MAX_SITE_SIZE, RP_MAX_SITE_SIZE},
    .site = {.size = {90, 90}},
};

/* NULL if a soldier can stand there, and walk there from the flag. */
static const char *fault_of_place(const rp_grounds *grounds, rp_vec2 at, rp_vec2 flag)
{
    rp_vec3 hub = rp_grounds_nearest(grounds, rp_on_ground(flag));
    rp_vec3 place = rp_on_ground(at), standing = rp_grounds_nearest(grounds, place);
    if (rp_distance(place, standing) > LEEWAY)
        return "is inside something or off the ground, and gives way to the nearest free place";
    if (rp_distance(rp_route_plan(grounds, hub, standing).end, standing) > LEEWAY)
        return "is walled in: there is no way to it from the flag";
    return NULL;
}

/* `grounds` is NULL if every place is known to be in reach. */
static void check_places(const rp_grounds *grounds, const platoon_field *field, platoon_side side,
                         const rp_notes *notes)
{
    const char *key = side == PLATOON_BLUE ? "starts" : "posts";
    const rp_vec2 *places = side == PLATOON_BLUE ? field->starts : field->posts;
    int count = side == PLATOON_BLUE ? field->start_count : field->post_count;
    rp_error *warning = &rp_note_on(notes, key)->warning;
    if (count == 0)
        rp_fail(warning, "%s is empty, so that side has lost before it begins", key);
    for (int i = 0; i < count; i++) {
        const char *fault = grounds ? fault_of_place(grounds, places[i], field->flag) : NULL;
        if (fault) {
            rp_fail(warning, "%s[%d] %s", key, i, fault);
            return;
        }
        for (int j = 0; j < i; j++)
            if (rp_distance(rp_on_ground(places[i]), rp_on_ground(places[j])) <
                2 * PLATOON_RADIUS) {
                rp_fail(warning, "%s[%d] is on top of %s[%d]; keep them %g m apart", key, i, key, j,
                        2 * PLATOON_RADIUS);
                return;
            }
    }
}

static void check_flag(const platoon_field *field, rp_error *warning)
{
    for (int i = 0; i < field->start_count; i++)
        if (field->starts[i].y <= field->flag.y) {
            rp_fail(warning,
                    "flag must have a lower z than starts[%d], or in versus that soldier "
                    "begins in the enemy's half",
                    i);
            return;
        }
}

/* Every field is read at a launch, and building the grounds of each would be half of that time. */
static bool is_plainly_open(const platoon_field *field)
{
    rp_vec2 places[1 + RP_COUNT(field->starts) + RP_COUNT(field->posts)] = {field->flag};
    int count = 1;
    for (int i = 0; i < field->start_count; i++)
        places[count++] = field->starts[i];
    for (int i = 0; i < field->post_count; i++)
        places[count++] = field->posts[i];
    return rp_site_joins(&field->site, PLATOON_RADIUS, places, count);
}

static void settle(void *any_field, const rp_notes *notes)
{
    const platoon_field *field = any_field;
    rp_arena arena = {0};
    const rp_grounds *grounds =
        is_plainly_open(field) ? NULL : rp_grounds_build(&field->site, PLATOON_RADIUS, &arena);
    check_places(grounds, field, PLATOON_BLUE, notes);
    check_places(grounds, field, PLATOON_RED, notes);
    check_flag(field, &rp_note_on(notes, "flag")->warning);
    rp_arena_free(&arena);
}

RP_SETTLED_SCHEMA(
    platoon_field_schema, platoon_field, &DEFAULTS, settle,
    {
        RP_FIELD(platoon_field, name, .help = "what menus call it; empty: the file's name"),
        RP_FIELD(platoon_field, about, .help = "one line shown under the name"),
        RP_FIELD(platoon_field, order, .min = -1000, .max = 1000,
                 .help = "its place in the list of fields, lowest first"),
        RP_FIELD(platoon_field, mood, .help = "the sky and light, by a mood's name"),
        RP_ARRAY(platoon_field, medals, .min = 0, .max = 1e6, .unit = "s",
                 .help = "an assault's times for gold, silver and bronze; 0: no such medal"),
        RP_FIELD(platoon_field, land, .choices = RP_CHOICES("meadow", "desert", "autumn"),
                 .help = "the colours of the ground and the plants"),
        RP_FIELD(platoon_field, teaches, .help = "it shows a newcomer what to do"),
        RP_FIELD(platoon_field, dug_in, .help = "red uses any cover that is beside its posts"),
        RP_LIST(platoon_field, start_count, starts, PLACE, .help = "one for each blue soldier"),
        RP_LIST(platoon_field, post_count, posts, PLACE,
                .help = "one for each red soldier in an assault"),
        RP_FIELD(platoon_field, flag, PLACE,
                 .help = "the middle in versus; what has a greater z is blue's half"),
        RP_FIELD(platoon_field, view_from, PLACE,
                 .help = "a corner of what the camera may look at, within the site"),
        RP_FIELD(platoon_field, view_to, PLACE, .help = "the opposite corner"),
        RP_FIELD(platoon_field, site, .schema = &rp_site_schema),
    });
