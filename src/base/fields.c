#include "base/fields.h"

#include <float.h>
#include <string.h>

void *rp_schema_copy(const rp_schema *schema, const void *value, rp_arena *arena)
{
    if (!schema)
        return NULL;
    if (value)
        return rp_arena_copy(arena, value, schema->size);
    void *defaults = rp_arena_alloc(arena, 1, schema->size);
    rp_schema_reset(schema, defaults);
    return defaults;
}

const rp_field *rp_schema_field(const rp_schema *schema, const char *name)
{
    for (int i = 0; i < schema->field_count; i++)
        if (strcmp(schema->fields[i].name, name) == 0)
            return &schema->fields[i];
    return NULL;
}

int rp_field_count(const rp_field *field, const void *owner)
{
    if (field->layout != RP_LAYOUT_LIST)
        return field->capacity;
    int32_t count;
    memcpy(&count, (const char *)owner + field->count_offset, sizeof count);
    return rp_clamp_int(count, 0, field->capacity);
}

void rp_field_set_count(const rp_field *list, void *owner, int count)
{
    int32_t stored = count;
    memcpy((char *)owner + list->count_offset, &stored, sizeof stored);
}

const void *rp_field_read(const rp_field *field, const void *owner, int index)
{
    return (const char *)owner + field->offset + index * field->element_size;
}

void *rp_field_write(const rp_field *field, void *owner, int index)
{
    return (char *)owner + field->offset + index * field->element_size;
}

bool rp_field_is_integer(const rp_field *field)
{
    return field->type < RP_TYPE_FLOAT;
}

int rp_field_float_count(const rp_field *field)
{
    bool of_floats = field->type >= RP_TYPE_FLOAT && field->type <= RP_TYPE_COLOR;
    return of_floats ? field->element_size / sizeof(float) : 0;
}

int rp_field_choice_count(const rp_field *field)
{
    int count = 0;
    while (field->choices && field->choices[count])
        count++;
    return count;
}

void rp_field_range(const rp_field *field, double *min, double *max)
{
    static const struct {
        double min, max;
    } of_type[RP_TYPE_STRUCT + 1] = {
        [RP_TYPE_BOOL] = {0, 1},
        [RP_TYPE_INT8] = {INT8_MIN, INT8_MAX},
        [RP_TYPE_UINT8] = {0, UINT8_MAX},
        [RP_TYPE_INT16] = {INT16_MIN, INT16_MAX},
        [RP_TYPE_UINT16] = {0, UINT16_MAX},
        [RP_TYPE_INT32] = {INT32_MIN, INT32_MAX},
        [RP_TYPE_UINT32] = {0, UINT32_MAX},
        [RP_TYPE_FLOAT] = {-FLT_MAX, FLT_MAX},
        [RP_TYPE_VEC2] = {-FLT_MAX, FLT_MAX},
        [RP_TYPE_VEC3] = {-FLT_MAX, FLT_MAX},
        [RP_TYPE_QUAT] = {-FLT_MAX, FLT_MAX},
        [RP_TYPE_COLOR] = {0, FLT_MAX},
    };
    if (field->choices) {
        *min = 0;
        *max = rp_field_choice_count(field) - 1;
    } else {
        bool has_own = field->min != field->max;
        *min = has_own ? field->min : of_type[field->type].min;
        *max = has_own ? field->max : of_type[field->type].max;
    }
}

double rp_field_number(const rp_field *field, const void *element)
{
    switch (field->type) {
    case RP_TYPE_BOOL:
    case RP_TYPE_UINT8: return *(const uint8_t *)element;
    case RP_TYPE_INT8: return *(const int8_t *)element;
    case RP_TYPE_INT16: return *(const int16_t *)element;
    case RP_TYPE_UINT16: return *(const uint16_t *)element;
    case RP_TYPE_INT32: return *(const int32_t *)element;
    case RP_TYPE_UINT32: return *(const uint32_t *)element;
    default: return *(const float *)element;
    }
}

void rp_field_set_number(const rp_field *field, void *element, double number)
{
    switch (field->type) {
    case RP_TYPE_BOOL: *(bool *)element = number != 0; break;
    case RP_TYPE_INT8: *(int8_t *)element = (int8_t)number; break;
    case RP_TYPE_UINT8: *(uint8_t *)element = (uint8_t)number; break;
    case RP_TYPE_INT16: *(int16_t *)element = (int16_t)number; break;
    case RP_TYPE_UINT16: *(uint16_t *)element = (uint16_t)number; break;
    case RP_TYPE_INT32: *(int32_t *)element = (int32_t)number; break;
    case RP_TYPE_UINT32: *(uint32_t *)element = (uint32_t)number; break;
    default: *(float *)element = (float)number; break;
    }
}

void rp_schema_scramble(const rp_schema *schema, void *value, rp_random *random)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        for (int index = 0; index < rp_field_count(field, value); index++) {
            void *element = rp_field_write(field, value, index);
            if (field->schema) {
                rp_schema_scramble(field->schema, element, random);
            } else if (rp_field_is_integer(field)) {
                double min, max, share = rp_random_range(random, 0, 1);
                rp_field_range(field, &min, &max);
                rp_field_set_number(field, element, min + floor(share * (max - min + 1)));
            }
        }
    }
}
