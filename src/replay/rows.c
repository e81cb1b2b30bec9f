/* From a struct to a row, and from any row to a struct whose every value is in range. */
#include "replay/columns.h"

#include "base/fields.h"
#include "base/text.h"
#include <string.h>

/* For a float with no range of its own: sums and squares of these stay finite. */
static const double WIDEST_FLOAT = 1e9;

void rp_row_write(const rp_column *column, const void *value, uint8_t *row)
{
    for (uint32_t i = 0; i < column->member_count; i++) {
        const rp_column *member = &column->members[i];
        int32_t count = rp_min_int(rp_field_count(member->field, value), member->capacity);
        uint8_t *out = row;
        if (member->is_list) {
            memcpy(out, &count, sizeof count);
            out += sizeof count;
        }
        for (int index = 0; index < count; index++, out += member->element_size) {
            const void *element = rp_field_read(member->field, value, index);
            if (member->type == RP_TYPE_STRUCT)
                rp_row_write(member, element, out);
            else if (member->type == RP_TYPE_TEXT)
                memcpy(out, element, strnlen(element, member->element_size));
            else
                memcpy(out, element, member->element_size);
        }
        row += rp_column_size(member);
    }
}

static void read_text(const rp_column *column, const uint8_t *stored, char *text)
{
    size_t capacity = column->field->element_size;
    size_t size = column->element_size < capacity ? column->element_size : capacity - 1;
    memset(text, 0, capacity);
    memcpy(text, stored, size);
    rp_text_scrub(text);
}

static double clamped(const rp_field *field, double number)
{
    double min, max;
    rp_field_range(field, &min, &max);
    if (!rp_field_is_integer(field) && field->min == field->max) {
        min = fmax(min, -WIDEST_FLOAT);
        max = WIDEST_FLOAT;
    }
    return number < min ? min : number > max ? max : number;
}

static void read_numbers(const rp_column *column, const uint8_t *stored, void *element)
{
    const rp_field *field = column->field;
    const rp_field as_stored = {.type = column->type, .element_size = column->element_size};
    union {
        uint32_t whole;
        float components[4];
    } value;
    memcpy(&value, stored, column->element_size);

    int count = rp_min_int(rp_field_float_count(&as_stored), rp_field_float_count(field));
    for (int i = 0; i < rp_max_int(count, 1); i++) {
        double number = i == 0 ? rp_field_number(&as_stored, &value) : value.components[i];
        if (column->choice_values) {
            bool is_listed = number >= 0 && number < column->choice_count;
            int choice = is_listed ? column->choice_values[(int)number] : -1;
            number = choice >= 0 ? choice : nan("");
        }
        char *bytes = element;
        if (!isnan(number))
            rp_field_set_number(field, bytes + i * sizeof(float), clamped(field, number));
    }
}

static void read_member(const rp_column *member, const uint8_t *stored, void *owner)
{
    const rp_field *field = member->field;
    int count = rp_min_int(member->capacity, field->capacity);
    if (member->is_list) {
        int32_t listed;
        memcpy(&listed, stored, sizeof listed);
        stored += sizeof listed;
        count = rp_clamp_int(listed, 0, count);
    }
    if (field->layout == RP_LAYOUT_LIST)
        rp_field_set_count(field, owner, count);
    for (int index = 0; index < count; index++, stored += member->element_size) {
        void *element = rp_field_write(field, owner, index);
        if (member->type == RP_TYPE_STRUCT)
            rp_row_read(member, stored, element);
        else if (member->type == RP_TYPE_TEXT)
            read_text(member, stored, element);
        else
            read_numbers(member, stored, element);
    }
}

void rp_row_read(const rp_column *column, const uint8_t *row, void *value)
{
    for (uint32_t i = 0; i < column->member_count; i++) {
        const rp_column *member = &column->members[i];
        if (member->field)
            read_member(member, row, value);
        row += rp_column_size(member);
    }
}
