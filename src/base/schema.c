/* Defaults, and the check that a schema covers its struct. */
#include "base/fields.h"
#include "base/misuse.h"
#include "base/text.h"

#include "rumpus/random.h"
#include <string.h>

RP_SCHEMA(rp_pose_schema, rp_pose, NULL,
          {
              RP_FIELD(rp_pose, position, .unit = "m", .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_pose, rotation, .shown = RP_SHOWN_ROTATION),
          });

RP_SCHEMA(rp_random_schema, rp_random, NULL,
          {
              RP_FIELD(rp_random, low),
              RP_FIELD(rp_random, high),
          });

void rp_schema_reset(const rp_schema *schema, void *value)
{
    if (schema->defaults) {
        memcpy(value, schema->defaults, schema->size);
        return;
    }
    memset(value, 0, schema->size);
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        for (int index = 0; field->schema && index < field->capacity; index++)
            rp_schema_reset(field->schema, rp_field_write(field, value, index));
    }
}

rp_field_note *rp_note_on(const rp_notes *notes, const char *field)
{
    const rp_field *found = rp_schema_field(notes->schema, field);
    RP_REQUIRE(found, "rp_note_on: %s has no field %s", notes->schema->name, field);
    return &notes->items[found - notes->schema->fields];
}

static size_t schema_alignment(const rp_schema *schema);

static size_t field_alignment(const rp_field *field)
{
    if (field->schema)
        return schema_alignment(field->schema);
    if (field->type == RP_TYPE_TEXT)
        return 1;
    return rp_field_is_integer(field) ? field->element_size : sizeof(float);
}

static size_t schema_alignment(const rp_schema *schema)
{
    int most = 1;
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        most = rp_max_int(most, field->layout == RP_LAYOUT_LIST ? sizeof(int32_t)
                                                                : field_alignment(field));
    }
    return most;
}

static size_t aligned(size_t offset, size_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

static bool blend_suits_type(const rp_field *field)
{
    switch (field->shown) {
    case RP_HIDDEN: return true;
    case RP_SHOWN_STEP: return field->type != RP_TYPE_STRUCT;
    case RP_SHOWN_LINEAR: return rp_field_float_count(field) > 0 && field->type != RP_TYPE_QUAT;
    case RP_SHOWN_ANGLE: return field->type == RP_TYPE_FLOAT;
    case RP_SHOWN_ROTATION: return field->type == RP_TYPE_QUAT;
    case RP_SHOWN_CUT: return rp_field_is_integer(field) && field->layout == RP_LAYOUT_SINGLE;
    }
    return false;
}

static const char *field_fault(const rp_field *field)
{
    if (field->type == RP_TYPE_STRUCT && !field->schema)
        return "needs a .schema if it is a struct, or RP_ARRAY if it is an array; a pointer, a "
               "double or a 64-bit integer cannot be a field";
    if (field->schema &&
        (field->type != RP_TYPE_STRUCT || field->schema->size != field->element_size))
        return "has the .schema of another type";
    if (field->choices && !rp_field_is_integer(field))
        return "has .choices but is not an integer";
    if (field->shortest_row > (field->schema ? field->schema->field_count : 0))
        return "has a .shortest_row that its .schema cannot fill";
    if (field->shortest_row && !field->form)
        return "has a .shortest_row but no .form";
    if (field->min > field->max)
        return "has a .min above its .max, which is 0 unless it is given";
    if (!blend_suits_type(field))
        return field->schema ? "has a .shown, which belongs on the fields of its .schema"
                             : "has a .shown that does not suit its type; RP_SHOWN_STEP suits any";
    return NULL;
}

/* Each field must start where the compiler would put it after the one before. A member small
 * enough to hide in padding escapes this; the sync test finds it, as snapshots lose it. */
bool rp_schema_verify(const rp_schema *schema, rp_error *error)
{
    size_t end = 0;
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        const char *fault = field_fault(field);
        if (fault)
            return rp_fail(error, "%s.%s %s", schema->name, field->name, fault);
        if (field->schema && !rp_schema_verify(field->schema, error))
            return false;

        bool follows = true;
        if (field->layout == RP_LAYOUT_LIST) {
            follows = field->count_offset == aligned(end, sizeof(int32_t));
            end = field->count_offset + sizeof(int32_t);
        }
        if (!follows || field->offset != aligned(end, field_alignment(field)))
            return rp_fail(
                error,
                "the schema of %s lacks the member before `%s`, or is not in the struct's order",
                schema->name, field->name);
        end = field->offset + field->capacity * field->element_size;
    }
    if (aligned(end, schema_alignment(schema)) != schema->size)
        return rp_fail(error, "the schema of %s lacks the struct's last member", schema->name);
    return true;
}

void rp_schema_scrub(const rp_schema *schema, void *value)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        for (int index = 0; index < rp_field_count(field, value); index++) {
            if (field->schema)
                rp_schema_scrub(field->schema, rp_field_write(field, value, index));
            else if (field->type == RP_TYPE_TEXT)
                rp_text_scrub(rp_field_write(field, value, index));
        }
    }
}
