/* Making, describing, parsing and binding columns. */
#include "replay/columns.h"

#include "base/fields.h"
#include <string.h>

enum { MOST_DEPTH = 16, LEAST_DESCRIPTION_SIZE = 19 };

/* The letters are part of the format. A size of 0 is the column's own. */
static const struct {
    char letter;
    uint32_t size;
} stored_types[] = {
    [RP_TYPE_BOOL] = {'?', 1},   [RP_TYPE_INT8] = {'b', 1},   [RP_TYPE_UINT8] = {'B', 1},
    [RP_TYPE_INT16] = {'h', 2},  [RP_TYPE_UINT16] = {'H', 2}, [RP_TYPE_INT32] = {'i', 4},
    [RP_TYPE_UINT32] = {'I', 4}, [RP_TYPE_FLOAT] = {'f', 4},  [RP_TYPE_VEC2] = {'2', 8},
    [RP_TYPE_VEC3] = {'3', 12},  [RP_TYPE_QUAT] = {'q', 16},  [RP_TYPE_COLOR] = {'c', 12},
    [RP_TYPE_TEXT] = {'t', 0},   [RP_TYPE_STRUCT] = {'s', 0},
};

uint64_t rp_column_size(const rp_column *column)
{
    uint64_t elements = column->capacity;
    return elements * column->element_size + (column->is_list ? sizeof(int32_t) : 0);
}

static uint64_t size_of_members(const rp_column *column)
{
    uint64_t size = 0;
    for (uint32_t i = 0; i < column->member_count; i++)
        size += rp_column_size(&column->members[i]);
    return size;
}

rp_column rp_column_group(const char *name, rp_column *members, int count)
{
    rp_column group = {.name = name,
                       .type = RP_TYPE_STRUCT,
                       .capacity = 1,
                       .member_count = count,
                       .members = members};
    group.element_size = size_of_members(&group);
    return group;
}

static rp_column column_of_struct(const char *name, const rp_schema *schema,
                                  rp_column_filter filter, rp_arena *arena)
{
    int field_count = schema ? schema->field_count : 0, count = 0;
    rp_column *members = rp_arena_alloc(arena, field_count, sizeof *members);
    for (int i = 0; i < field_count; i++) {
        const rp_field *field = &schema->fields[i];
        rp_column member = {.name = field->name,
                            .type = field->type,
                            .element_size = field->element_size,
                            .choice_count = rp_field_choice_count(field),
                            .choices = field->choices};
        if (field->schema)
            member = column_of_struct(field->name, field->schema, filter, arena);
        member.is_list = field->layout == RP_LAYOUT_LIST;
        member.capacity = field->layout == RP_LAYOUT_PER_SEAT
                              ? rp_min_int(field->capacity, filter.seat_count)
                              : field->capacity;
        if (field->schema ? member.member_count > 0 : !filter.only_shown || field->shown)
            members[count++] = member;
    }
    return rp_column_group(name, members, count);
}

rp_column rp_column_of(const char *name, const rp_schema *schema, rp_column_filter filter,
                       rp_arena *arena)
{
    rp_column column = column_of_struct(name, schema, filter, arena);
    rp_column_bind(&column, schema, arena);
    return column;
}

static void append_text(rp_buffer *out, const char *text)
{
    rp_buffer_append(out, text, strlen(text) + 1);
}

void rp_column_describe(const rp_column *column, rp_buffer *out)
{
    const uint8_t kind[] = {stored_types[column->type].letter, column->is_list};
    const uint32_t numbers[] = {column->capacity, column->element_size, column->choice_count,
                                column->member_count};
    append_text(out, column->name);
    rp_buffer_append(out, kind, sizeof kind);
    rp_buffer_append(out, numbers, sizeof numbers);
    for (uint32_t i = 0; i < column->choice_count; i++)
        append_text(out, column->choices[i]);
    for (uint32_t i = 0; i < column->member_count; i++)
        rp_column_describe(&column->members[i], out);
}

static bool take_text(rp_bytes *in, const char **text)
{
    const void *start = in->at;
    const uint8_t *end = memchr(start, '\0', in->end - in->at);
    *text = start;
    in->at = end ? end + 1 : in->end;
    return end != NULL;
}

static bool take_heading(rp_column *column, rp_bytes *in)
{
    char kind[2];
    uint32_t numbers[4];
    *column = (rp_column){.is_foreign = true};
    if (!take_text(in, &column->name) || !rp_bytes_take(in, kind, sizeof kind) ||
        !rp_bytes_take(in, numbers, sizeof numbers))
        return false;
    for (int type = 0; type < RP_COUNT(stored_types); type++) {
        if (stored_types[type].letter == kind[0]) {
            column->type = type;
            column->is_foreign = false;
        }
    }
    column->is_list = kind[1] != 0;
    column->capacity = numbers[0];
    column->element_size = numbers[1];
    column->choice_count = numbers[2];
    column->member_count = numbers[3];
    return true;
}

static bool has_right_size(const rp_column *column)
{
    if (column->capacity == 0 || rp_column_size(column) > RP_MAX_CHUNK_SIZE)
        return false;
    if (column->is_foreign || column->type == RP_TYPE_TEXT)
        return column->element_size > 0;
    return column->element_size == (column->type == RP_TYPE_STRUCT
                                        ? size_of_members(column)
                                        : stored_types[column->type].size);
}

static bool parse(rp_column *column, rp_bytes *in, int depth, rp_arena *arena)
{
    if (depth > MOST_DEPTH || !take_heading(column, in))
        return false;
    size_t left = in->end - in->at;
    if (column->choice_count > left || column->member_count > left / LEAST_DESCRIPTION_SIZE)
        return false;

    const char **choices = rp_arena_alloc(arena, column->choice_count, sizeof *choices);
    column->choices = choices;
    for (uint32_t i = 0; i < column->choice_count; i++)
        if (!take_text(in, &choices[i]))
            return false;
    column->members = rp_arena_alloc(arena, column->member_count, sizeof *column->members);
    for (uint32_t i = 0; i < column->member_count; i++)
        if (!parse(&column->members[i], in, depth + 1, arena))
            return false;
    return has_right_size(column);
}

bool rp_column_parse(rp_column *column, rp_bytes *in, rp_arena *arena)
{
    return parse(column, in, 0, arena);
}

static bool is_number(rp_type type)
{
    return type != RP_TYPE_TEXT && type != RP_TYPE_STRUCT;
}

static const rp_field *field_for(const rp_column *column, const rp_schema *schema)
{
    if (!schema || column->is_foreign || column->element_size == 0)
        return NULL;
    const rp_field *field = rp_schema_field(schema, column->name);
    for (int i = 0; !field && i < schema->field_count; i++) {
        const char *former_name = schema->fields[i].former_name;
        if (former_name && strcmp(former_name, column->name) == 0)
            field = &schema->fields[i];
    }
    bool suits = field && (field->type == column->type ||
                           (is_number(field->type) && is_number(column->type)));
    return suits ? field : NULL;
}

static int index_of(const char *name, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], name) == 0)
            return i;
    return -1;
}

static void bind_choices(rp_column *column, rp_arena *arena)
{
    column->choice_values = rp_arena_alloc(arena, column->choice_count, sizeof(int));
    for (uint32_t stored = 0; stored < column->choice_count; stored++)
        column->choice_values[stored] = index_of(column->choices[stored], column->field->choices);
}

void rp_column_bind(rp_column *column, const rp_schema *schema, rp_arena *arena)
{
    for (uint32_t i = 0; i < column->member_count; i++) {
        rp_column *member = &column->members[i];
        member->field = field_for(member, schema);
        if (member->field && member->field->schema)
            rp_column_bind(member, member->field->schema, arena);
        else if (member->field && member->field->choices && member->choice_count > 0)
            bind_choices(member, arena);
    }
}
