#include "net/round/smoothing.h"

#include "base/compare.h"
#include "base/fields.h"
#include <string.h>

static const float HALF_LIFE = 0.06f;  /* seconds */
static const float NEGLIGIBLE = 1e-4f; /* in any field's unit */
static const float WIDEST = 1e6f;      /* likewise: keeps the sums of a hostile state finite */

static int blended_floats(const rp_field *field)
{
    bool blends = field->shown == RP_SHOWN_LINEAR || field->shown == RP_SHOWN_ANGLE ||
                  field->shown == RP_SHOWN_ROTATION;
    return blends ? rp_field_float_count(field) : 0;
}

static void add_element(const rp_field *field, float *offset, const float *before,
                        const float *after)
{
    int count = blended_floats(field);
    float agreement = 0; /* a quaternion and its negative are one rotation */
    for (int i = 0; field->shown == RP_SHOWN_ROTATION && i < count; i++)
        agreement += before[i] * after[i];
    for (int i = 0; i < count; i++) {
        float sum = offset[i] + (agreement < 0 ? -before[i] : before[i]) - after[i];
        sum = rp_clamp(sum, -WIDEST, WIDEST);
        offset[i] = field->shown == RP_SHOWN_ANGLE ? rp_wrap_angle(sum) : sum;
    }
}

void rp_smoothing_add(const rp_schema *schema, void *offset, const void *before, const void *after)
{
    if (memcmp(before, after, schema->size) == 0)
        return;
    if (rp_schema_has_cut(schema, before, after)) {
        memset(offset, 0, schema->size);
        return;
    }
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int count = rp_min_int(rp_field_count(field, before), rp_field_count(field, after));
        for (int index = 0; index < count; index++) {
            void *element = rp_field_write(field, offset, index);
            const void *was = rp_field_read(field, before, index);
            const void *is = rp_field_read(field, after, index);
            if (field->schema)
                rp_smoothing_add(field->schema, element, was, is);
            else if (blended_floats(field))
                add_element(field, element, was, is);
        }
    }
}

static void apply_element(const rp_field *field, float *offset, float kept, void *shown)
{
    float *numbers = shown;
    bool has_moved = false;
    for (int i = 0; i < blended_floats(field); i++) {
        offset[i] = fabsf(offset[i]) > NEGLIGIBLE ? offset[i] * kept : 0;
        if (offset[i] == 0)
            continue;
        double min, max;
        rp_field_range(field, &min, &max);
        float moved = numbers[i] + offset[i];
        moved = field->shown == RP_SHOWN_ANGLE ? rp_wrap_angle(moved) : moved;
        numbers[i] = rp_clamp(moved, (float)min, (float)max);
        has_moved = true;
    }
    if (has_moved && field->shown == RP_SHOWN_ROTATION) {
        rp_quat *rotation = shown;
        *rotation = rp_quat_unit(*rotation);
    }
}

static void apply_struct(const rp_schema *schema, void *offset, float kept, void *shown)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        for (int index = 0; (field->schema || blended_floats(field)) && index < field->capacity;
             index++) {
            void *element = rp_field_write(field, offset, index);
            if (index >= rp_field_count(field, shown))
                memset(element, 0, field->element_size);
            else if (field->schema)
                apply_struct(field->schema, element, kept, rp_field_write(field, shown, index));
            else
                apply_element(field, element, kept, rp_field_write(field, shown, index));
        }
    }
}

void rp_smoothing_apply(const rp_schema *schema, void *offset, float seconds, void *shown)
{
    apply_struct(schema, offset, rp_pow(0.5f, seconds / HALF_LIFE), shown);
}
