#include "base/compare.h"

#include "base/fields.h"
#include <string.h>

static bool equal_structs(const rp_schema *schema, const void *a, const void *b,
                          rp_error *difference);

static bool equal_elements(const rp_field *field, const void *a, const void *b,
                           rp_error *difference)
{
    if (field->type == RP_TYPE_STRUCT)
        return equal_structs(field->schema, a, b, difference);
    if (field->type == RP_TYPE_TEXT) {
        const char *text_a = a, *text_b = b;
        return strcmp(text_a, text_b) == 0 ||
               rp_fail(difference, ": \"%s\" and \"%s\"", text_a, text_b);
    }
    if (memcmp(a, b, field->element_size) == 0)
        return true;
    if (rp_field_float_count(field) <= 1)
        return rp_fail(difference, ": %.10g and %.10g", rp_field_number(field, a),
                       rp_field_number(field, b));

    const uint8_t *bytes_a = a, *bytes_b = b;
    size_t byte = 0;
    while (bytes_a[byte] == bytes_b[byte])
        byte++;
    size_t component = byte / sizeof(float);
    const float *floats_a = a, *floats_b = b;
    const char *names = field->type == RP_TYPE_COLOR ? "rgb" : "xyzw";
    return rp_fail(difference, ".%c: %.10g and %.10g", names[component], floats_a[component],
                   floats_b[component]);
}

/* Each level puts its part of the path in front of the difference. */
static bool equal_structs(const rp_schema *schema, const void *a, const void *b,
                          rp_error *difference)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int count = rp_field_count(field, a);
        if (count != rp_field_count(field, b))
            return rp_fail(difference, ".%s: %d and %d elements", field->name, count,
                           rp_field_count(field, b));
        for (int index = 0; index < count; index++) {
            if (equal_elements(field, rp_field_read(field, a, index),
                               rp_field_read(field, b, index), difference))
                continue;
            if (field->layout != RP_LAYOUT_SINGLE)
                rp_fail(difference, "[%d]%s", index, difference->message);
            return rp_fail(difference, ".%s%s", field->name, difference->message);
        }
    }
    return true;
}

bool rp_schema_equal(const rp_schema *schema, const void *a, const void *b, rp_error *difference)
{
    rp_error found;
    return equal_structs(schema, a, b, &found) ||
           rp_fail(difference, "%s%s", schema->name, found.message);
}

bool rp_schema_has_cut(const rp_schema *schema, const void *older, const void *newer)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (field->shown == RP_SHOWN_CUT &&
            memcmp(rp_field_read(field, older, 0), rp_field_read(field, newer, 0),
                   field->element_size) != 0)
            return true;
    }
    return false;
}

static void blend_element(const rp_field *field, const void *older, const void *newer, float share,
                          void *shown)
{
    if (field->shown == RP_SHOWN_STEP || field->shown == RP_SHOWN_CUT || share == 1) {
        memcpy(shown, newer, field->element_size);
    } else if (field->shown == RP_SHOWN_ROTATION) {
        const rp_quat *from = older, *to = newer;
        rp_quat *between = shown;
        *between = rp_quat_mix(*from, *to, share);
    } else {
        const float *from = older, *to = newer;
        float *between = shown;
        for (int i = 0; i < rp_field_float_count(field); i++) {
            float change = to[i] - from[i];
            between[i] =
                from[i] + share * (field->shown == RP_SHOWN_ANGLE ? rp_wrap_angle(change) : change);
        }
    }
}

static bool shows_anything(const rp_field *field)
{
    for (int i = 0; field->schema && i < field->schema->field_count; i++)
        if (shows_anything(&field->schema->fields[i]))
            return true;
    return field->shown != RP_HIDDEN;
}

static void blend_struct(const rp_schema *schema, const void *older, const void *newer, float share,
                         void *shown)
{
    if (rp_schema_has_cut(schema, older, newer))
        share = 1;
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (!shows_anything(field))
            continue;
        int count = rp_field_count(field, newer), older_count = rp_field_count(field, older);
        if (field->layout == RP_LAYOUT_LIST)
            rp_field_set_count(field, shown, count);
        for (int index = 0; index < count; index++) {
            const void *to = rp_field_read(field, newer, index);
            const void *from = index < older_count ? rp_field_read(field, older, index) : to;
            void *between = rp_field_write(field, shown, index);
            if (field->schema)
                blend_struct(field->schema, from, to, share, between);
            else
                blend_element(field, from, to, share, between);
        }
    }
}

void rp_schema_blend(const rp_schema *schema, const void *older, const void *newer, float share,
                     void *shown)
{
    memset(shown, 0, schema->size);
    blend_struct(schema, older, newer, share, shown);
}
