#include "extremes.h"

#include "base/fields.h"
#include "base/text.h"
#include <string.h>

static int extremes_in(const rp_schema *schema);

static int extremes_of_element(const rp_field *field)
{
    if (field->schema)
        return extremes_in(field->schema);
    if (field->choices)
        return rp_field_choice_count(field);
    return rp_field_float_count(field) ? 2 * rp_field_float_count(field) : 2;
}

static int extremes_of(const rp_field *field)
{
    return extremes_of_element(field) + (field->layout == RP_LAYOUT_LIST ? 2 : 0);
}

static int extremes_in(const rp_schema *schema)
{
    int count = 0;
    for (int i = 0; i < schema->field_count; i++)
        count += extremes_of(&schema->fields[i]);
    return count;
}

static double set_end(const rp_field *field, void *element, int part, bool is_high)
{
    double min, max;
    rp_field_range(field, &min, &max);
    double end = is_high ? max : min;
    if (rp_field_is_integer(field))
        rp_field_set_number(field, element, end);
    else
        ((float *)element)[part] = (float)end;
    return end;
}

static const char *set_element(const rp_field *field, void *element, int index, rp_arena *arena)
{
    if (field->schema)
        return rp_format(arena, ".%s", extreme_apply(field->schema, element, index, arena));
    if (field->choices) {
        rp_field_set_number(field, element, index);
        return rp_format(arena, ": %s", field->choices[index]);
    }
    if (field->type == RP_TYPE_TEXT) {
        memset(element, 0, field->element_size);
        memset(element, 'W', index ? field->element_size - 1 : 0);
        return index ? ": the longest text" : ": no text";
    }
    double end = set_end(field, element, index / 2, index % 2);
    return rp_field_float_count(field) > 1 ? rp_format(arena, "[%d]: %g", index / 2, end)
                                           : rp_format(arena, ": %g", end);
}

/* With copies of the items that it has, or else of a default one. */
static void lengthen(const rp_field *list, void *owner, int count)
{
    int had = rp_field_count(list, owner);
    if (had == 0 && list->schema)
        rp_schema_reset(list->schema, rp_field_write(list, owner, 0));
    had = had ? had : 1;
    for (int i = had; i < count; i++)
        memcpy(rp_field_write(list, owner, i), rp_field_read(list, owner, i % had),
               list->element_size);
    rp_field_set_count(list, owner, count);
}

static const char *set_field(const rp_field *field, void *owner, int index, rp_arena *arena)
{
    int of_list = index - extremes_of_element(field);
    if (of_list >= 0) {
        lengthen(field, owner, of_list ? field->capacity : 0);
        return of_list ? ": the longest list" : ": []";
    }
    if (rp_field_count(field, owner) == 0)
        lengthen(field, owner, 1);
    const char *done = "";
    for (int i = 0; i < rp_field_count(field, owner); i++)
        done = set_element(field, rp_field_write(field, owner, i), index, arena);
    return done;
}

const char *extreme_apply(const rp_schema *schema, void *value, int index, rp_arena *arena)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (index < extremes_of(field))
            return rp_format(arena, "%s%s", field->name, set_field(field, value, index, arena));
        index -= extremes_of(field);
    }
    return NULL;
}

static void corner_of(const rp_schema *schema, void *value, rp_random *random, bool is_opposite)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int parts = field->choices ? 0 : rp_field_is_integer(field) + rp_field_float_count(field);
        for (int index = 0; index < rp_field_count(field, value); index++) {
            void *element = rp_field_write(field, value, index);
            if (field->schema)
                corner_of(field->schema, element, random, is_opposite);
            for (int part = 0; part < parts; part++)
                set_end(field, element, part, rp_random_chance(random, 0.5f) != is_opposite);
        }
    }
}

void extreme_corner(const rp_schema *schema, void *value, int corner)
{
    rp_random random = rp_random_seeded(corner / 2, 0);
    corner_of(schema, value, &random, corner % 2);
}
