#include "fuzz/scramble.h"

#include "base/fields.h"
#include "rumpus/memory.h"

static double odd_number(const rp_field *field, double was, rp_random *random)
{
    double min, max;
    rp_field_range(field, &min, &max);
    double choices[] = {min, max, 0, was + 1, was - 1, 1e-30, rp_random_range(random, -8, 64)};
    return fmin(fmax(choices[rp_random_below(random, RP_COUNT(choices))], min), max);
}

void scramble(const rp_schema *schema, void *value, rp_random *random)
{
    const rp_field *field = &schema->fields[rp_random_below(random, schema->field_count)];
    int count =
        field->layout == RP_LAYOUT_PER_SEAT ? SCRAMBLED_SEATS : rp_field_count(field, value);
    if (count == 0)
        return;
    void *element = rp_field_write(field, value, rp_random_below(random, count));
    float *components = element;
    if (field->schema)
        scramble(field->schema, element, random);
    else if (rp_field_is_integer(field))
        rp_field_set_number(field, element,
                            round(odd_number(field, rp_field_number(field, element), random)));
    for (int i = 0; i < rp_field_float_count(field); i++)
        components[i] = (float)odd_number(field, components[i], random);
}
