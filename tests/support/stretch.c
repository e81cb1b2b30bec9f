#include "stretch.h"

#include "base/fields.h"

void stretch(const rp_schema *schema, void *value, rp_random *random)
{
    for (const rp_field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        for (int i = 0; i < rp_field_count(field, value); i++) {
            void *element = rp_field_write(field, value, i);
            float *number = element;
            if (field->schema)
                stretch(field->schema, element, random);
            else if (field->type == RP_TYPE_FLOAT && rp_random_chance(random, 0.15f))
                *number = (float)(rp_random_chance(random, 0.5f) ? field->min : field->max);
        }
    }
}
