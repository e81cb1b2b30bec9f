#include "mash/masher.h"

#include "base/fields.h"
#include "support/test.h"

enum { SHORTEST_HOLD = 2, LONGEST_SPELL = 30 * RP_TICK_RATE, LONGEST_LIST = 6 };
/* Ticks: hammering, ordinary play, and leaning on a stick until something is in the way. */
static const int LONGEST_HOLDS[] = {12, 90, 90, LONGEST_SPELL};
static const double REACHES[] = {1, 4, 16, 128, INFINITY}; /* most numbers that matter are small */
static const float AWAY_CHANCE = 0.4f, AT_REST_CHANCE = 0.3f, AT_LIMIT_CHANCE = 0.15f;
static const float COMMANDS_A_SECOND = 0.7f;

masher masher_make(uint32_t seed, int seat)
{
    return (masher){.random = rp_random_seeded(seed, seat), .seat = seat};
}

static double draw_number(const rp_field *field, rp_random *random)
{
    double min, max;
    rp_field_range(field, &min, &max);
    if (!field->choices) {
        if (rp_random_chance(random, AT_REST_CHANCE))
            return fmin(fmax(0, min), max);
        if (rp_random_chance(random, AT_LIMIT_CHANCE))
            return rp_random_chance(random, 0.5f) ? min : max;
        double reach = REACHES[rp_random_below(random, RP_COUNT(REACHES))];
        min = fmin(fmax(min, -reach), max);
        max = fmax(fmin(max, reach), min);
    }
    double share = rp_random_range(random, 0, 1);
    return fmin(max, rp_field_is_integer(field) ? min + floor(share * (max - min + 1))
                                                : min + share * (max - min));
}

static void draw_element(const rp_field *field, void *element, rp_random *random)
{
    if (rp_field_is_integer(field))
        rp_field_set_number(field, element, draw_number(field, random));
    float *floats = element;
    for (int i = 0; i < rp_field_float_count(field); i++)
        floats[i] = (float)draw_number(field, random);
}

static void draw_all(const rp_schema *schema, void *value, rp_random *random)
{
    for (const rp_field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if (field->layout == RP_LAYOUT_LIST)
            rp_field_set_count(
                field, value,
                rp_random_below(random, rp_min_int(field->capacity, LONGEST_LIST) + 1));
        for (int i = 0; i < rp_field_count(field, value); i++) {
            if (field->schema)
                draw_all(field->schema, rp_field_write(field, value, i), random);
            else
                draw_element(field, rp_field_write(field, value, i), random);
        }
    }
}

/* Returns the number of the next control. */
static int work_controls(masher *player, const rp_schema *schema, void *value, int control)
{
    for (const rp_field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        for (int i = 0; i < rp_field_count(field, value); i++) {
            void *element = rp_field_write(field, value, i);
            if (field->schema) {
                control = work_controls(player, field->schema, element, control);
                continue;
            }
            assert_true(control < MASHER_MOST_CONTROLS);
            int *held = &player->held_ticks[control++];
            if (--*held > 0)
                continue;
            *held = SHORTEST_HOLD + rp_random_below(&player->random, player->longest_hold);
            draw_element(field, element, &player->random);
        }
    }
    return control;
}

void masher_play(masher *player, rp_match *match, void *input, void *command)
{
    rp_random *random = &player->random;
    if (--player->spell_ticks <= 0) {
        player->spell_ticks = rp_random_below(random, LONGEST_SPELL);
        player->is_away = rp_random_chance(random, AWAY_CHANCE);
        player->longest_hold = LONGEST_HOLDS[rp_random_below(random, RP_COUNT(LONGEST_HOLDS))];
        memset(player->held_ticks, 0, sizeof player->held_ticks);
    }
    if (player->is_away)
        return;
    const rp_game *game = match->game;
    work_controls(player, game->input, input, 0);
    if (game->command && rp_random_chance(random, COMMANDS_A_SECOND / RP_TICK_RATE)) {
        rp_schema_reset(game->command, command);
        draw_all(game->command, command, random);
        rp_match_command(match, player->seat, command);
    }
}
