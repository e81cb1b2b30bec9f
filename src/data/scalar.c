#include "data/scalar.h"

#include "base/fields.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_COLOR_DIGITS = 6, THOUSAND = 1000 };

static rp_reading refuse(const rp_field *field, const char *text, rp_error *remark)
{
    rp_fail(remark, "must be %s, not %s", rp_field_expectation(field), rp_quoted(text).text);
    return RP_READ_REFUSED;
}

static rp_reading read_bool(const rp_field *field, const char *text, bool *element,
                            rp_error *remark)
{
    static const char *const no_then_yes[] = {"false", "true", "no", "yes", "off", "on",
                                              "n",     "y",    "0",  "1",   NULL};
    int index = rp_name_find(&(rp_name_search){.word = text}, no_then_yes);
    if (index < 0)
        return refuse(field, text, remark);
    *element = index % 2;
    return RP_READ_EXACTLY;
}

static rp_reading read_choice(const rp_field *field, const char *text, void *element,
                              rp_error *remark)
{
    rp_name_search search = {.word = text};
    int index = rp_name_find(&search, field->choices);
    if (index < 0) {
        rp_fail(remark, "cannot be %s; %s", rp_quoted(text).text, rp_name_advice(&search).text);
        return RP_READ_REFUSED;
    }
    rp_field_set_number(field, element, index);
    return RP_READ_EXACTLY;
}

/* The number may be followed by the field's own unit. */
static bool parse_with_unit(const rp_field *field, const char *text, double *number)
{
    rp_phrase bare;
    if (!rp_text_copy(bare.text, sizeof bare.text, text))
        return false;
    size_t size = strlen(text), unit_size = field->unit ? strlen(field->unit) : 0;
    if (field->unit && size > unit_size && strcmp(text + size - unit_size, field->unit) == 0)
        bare.text[size - unit_size] = '\0';
    return rp_parse_number(bare.text, number);
}

static rp_reading read_number(const rp_field *field, const char *text, void *element,
                              rp_error *remark)
{
    double number, min, max;
    if (!parse_with_unit(field, text, &number))
        return refuse(field, text, remark);
    rp_field_range(field, &min, &max);
    bool whole = rp_field_is_integer(field), exact = true;

    if (rp_number_is_ambiguous(text)) {
        double thousands = round(number * THOUSAND);
        if (thousands >= min && thousands <= max) {
            exact = rp_fail(remark, "is %s, whose comma could mean %s or %s", text,
                            rp_number_text(number).text, rp_number_text(thousands).text);
            number = whole ? thousands : number;
        }
    }
    if (whole && number != trunc(number))
        exact = rp_fail(remark, "must be a whole number, not %s", rp_number_text(number).text);

    double kept = fmax(min, fmin(whole ? trunc(number) : number, max));
    /* A limit written as a float, such as 0.6f, is not quite the number that people type for it. */
    bool at_limit = !whole && fabs(number - kept) <= fabs(kept) * 1e-7;
    if ((number < min || number > max) && !at_limit) {
        rp_field bounded = *field;
        bounded.min = min;
        bounded.max = max;
        exact = rp_fail(remark, "is %s, outside %s", rp_number_text(number).text,
                        rp_field_range_text(&bounded).text);
    }
    rp_field_set_number(field, element, kept);
    return exact ? RP_READ_EXACTLY : RP_READ_ADJUSTED;
}

static rp_reading read_color(const rp_field *field, const char *text, rp_color *element,
                             rp_error *remark)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != HEX_COLOR_DIGITS ||
        text[1 + HEX_COLOR_DIGITS])
        return refuse(field, text, remark);
    *element = rp_hex(strtoul(text + 1, NULL, 16));
    return RP_READ_EXACTLY;
}

static rp_reading read_text(const rp_field *field, const char *text, char *element,
                            rp_error *remark)
{
    if (rp_text_copy(element, field->element_size, text))
        return RP_READ_EXACTLY;
    rp_fail(remark, "is longer than the limit of %zu bytes", field->element_size - 1);
    return RP_READ_ADJUSTED;
}

rp_reading rp_scalar_read(const rp_field *field, const char *text, void *element, rp_error *remark)
{
    if (field->choices)
        return read_choice(field, text, element, remark);
    switch (field->type) {
    case RP_TYPE_BOOL: return read_bool(field, text, element, remark);
    case RP_TYPE_TEXT: return read_text(field, text, element, remark);
    case RP_TYPE_COLOR: return read_color(field, text, element, remark);
    case RP_TYPE_VEC2:
    case RP_TYPE_VEC3:
    case RP_TYPE_QUAT:
    case RP_TYPE_STRUCT: return refuse(field, text, remark);
    default: return read_number(field, text, element, remark);
    }
}

rp_phrase rp_scalar_text(const rp_field *field, const void *element)
{
    const char *text = element;
    if (field->type != RP_TYPE_TEXT) {
        double number = rp_field_number(field, element);
        if (field->choices && number >= 0 && number < rp_field_choice_count(field))
            text = field->choices[(int)number];
        else if (field->type == RP_TYPE_BOOL)
            text = number != 0 ? "true" : "false";
        else
            return field->type == RP_TYPE_FLOAT ? rp_float_text(*(const float *)element)
                                                : rp_number_text(number);
    }
    rp_phrase phrase;
    rp_text_copy(phrase.text, sizeof phrase.text, text);
    return phrase;
}

const char *rp_field_expectation(const rp_field *field)
{
    if (field->form)
        return field->form;
    if (field->choices)
        return "a name";
    switch (field->type) {
    case RP_TYPE_BOOL: return "true or false";
    case RP_TYPE_FLOAT: return "a number";
    case RP_TYPE_VEC2: return field->spreads ? "a number or [x, y]" : "[x, y]";
    case RP_TYPE_VEC3: return field->spreads ? "a number or a list of three" : "[x, y, z]";
    case RP_TYPE_QUAT: return "[x, y, z, w]";
    case RP_TYPE_COLOR: return "\"#rrggbb\" in quotes or [r, g, b]";
    case RP_TYPE_TEXT: return "text";
    case RP_TYPE_STRUCT: return "a mapping";
    default: return "a whole number";
    }
}

static rp_phrase limit_text(const rp_field *field, double limit)
{
    return rp_field_is_integer(field) ? rp_number_text(limit) : rp_float_text((float)limit);
}

rp_phrase rp_field_range_text(const rp_field *field)
{
    rp_name_search all = {.word = ""};
    if (field->choices)
        rp_name_find(&all, field->choices);
    else if (field->min != field->max)
        snprintf(all.names.text, sizeof all.names.text, "%s to %s%s%s",
                 limit_text(field, field->min).text, limit_text(field, field->max).text,
                 field->unit ? " " : "", field->unit ? field->unit : "");
    return all.names;
}

rp_field rp_field_component(const rp_field *field)
{
    rp_field component = {.name = field->name,
                          .type = RP_TYPE_FLOAT,
                          .element_size = sizeof(float),
                          .capacity = 1,
                          .unit = field->unit};
    rp_field_range(field, &component.min, &component.max);
    return component;
}

rp_phrase rp_field_key(const rp_field *field)
{
    rp_phrase key = {""};
    size_t size = 0;
    for (const char *at = field->name; *at && size < sizeof key.text - 1; at++) {
        bool starts_word = at[0] == '_' && at[1] >= 'a' && at[1] <= 'z';
        key.text[size++] = starts_word ? *++at - 'a' + 'A' : *at;
    }
    return key;
}

const rp_field *rp_field_for_key(const rp_schema *schema, const char *key)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (rp_same_name(key, field->name) ||
            (field->former_name && rp_same_name(key, field->former_name)))
            return field;
    }
    return NULL;
}
