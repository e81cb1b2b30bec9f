#include "data/load.h"

#include "base/fields.h"
#include "data/scalar.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MERGE_KEY "<<"

/* A field, with the name that messages give it: "sky.zenith", "medals[1]". */
typedef struct target {
    const rp_field *field;
    rp_phrase path;
    rp_report *report;
} target;

static void read_struct(const rp_node *map, const rp_schema *schema, void *value, const char *path,
                        rp_report *report);

static target member_of(const char *path, const rp_field *field, rp_report *report)
{
    target member = {.field = field, .report = report};
    snprintf(member.path.text, sizeof member.path.text, "%s%s%s", path, path[0] ? "." : "",
             rp_field_key(field).text);
    return member;
}

static target element_of(const target *whole, const rp_field *field, int index)
{
    target element = {.field = field, .report = whole->report};
    snprintf(element.path.text, sizeof element.path.text, "%s[%d]", whole->path.text, index);
    return element;
}

static bool is_digits(const char *text)
{
    return text && text[0] && !text[strspn(text, "0123456789")];
}

/* Between brackets a comma parts values, so that 12,5 is a 12 and a 5. */
static bool is_cut_at_comma(const rp_node *node)
{
    const rp_node *next = node->next;
    if (node->kind != RP_NODE_PLAIN || !next || !is_digits(node->text + (node->text[0] == '-')))
        return false;
    rp_file_place place = next->key ? next->key_place : next->place;
    const char *fraction = !next->key ? next->text : next->kind == RP_NODE_NULL ? next->key : NULL;
    return is_digits(fraction) && place.line == node->place.line &&
           place.column == node->place.column + rp_utf8_length(node->text) + 1;
}

static const char *comma_advice(const rp_node *list, int expected)
{
    for (const rp_node *item = list->first; item && list->count > expected; item = item->next)
        if (is_cut_at_comma(item))
            return "; in a list, write a decimal comma as a point";
    return "";
}

static bool read_scalar(const target *to, const rp_node *node, void *element)
{
    rp_error remark;
    rp_reading reading = rp_scalar_read(to->field, node->text, element, &remark);
    if (reading == RP_READ_REFUSED)
        return rp_report_warning(to->report, node->place, "%s %s", to->path.text, remark.message);
    if (reading == RP_READ_ADJUSTED)
        rp_report_warning(to->report, node->place, "%s %s; using %s", to->path.text, remark.message,
                          to->field->type == RP_TYPE_TEXT
                              ? "the start of it"
                              : rp_scalar_text(to->field, element).text);
    return true;
}

static bool read_element(const target *to, const rp_node *node, void *element);

/* All of a list's numbers, or none. */
static bool read_numbers(const target *whole, const rp_field *each, const rp_node *list,
                         void *numbers)
{
    char *read = rp_alloc(list->count, each->element_size);
    memcpy(read, numbers, list->count * each->element_size);
    bool done = true;
    int index = 0;
    for (const rp_node *item = list->first; item; item = item->next, index++) {
        target number = element_of(whole, each, index);
        done &= read_element(&number, item, read + index * each->element_size);
    }
    if (done)
        memcpy(numbers, read, list->count * each->element_size);
    free(read);
    return done;
}

static bool read_spread(const target *to, const rp_node *node, float *components)
{
    rp_field component = rp_field_component(to->field);
    if (!read_scalar(&(target){&component, to->path, to->report}, node, components))
        return false;
    for (int i = 1; i < rp_field_float_count(to->field); i++)
        components[i] = components[0];
    return true;
}

/* A struct as a list of its first fields: all that are given, or none. */
static bool read_row(const target *to, const rp_node *node, void *element)
{
    const rp_schema *schema = to->field->schema;
    if (node->kind != RP_NODE_LIST || node->count < to->field->shortest_row ||
        node->count > schema->field_count)
        return rp_report_warning(to->report, node->place, "%s must be %s, not %s%s", to->path.text,
                                 rp_field_expectation(to->field), rp_node_describe(node).text,
                                 comma_advice(node, schema->field_count));
    void *read = rp_alloc(1, schema->size);
    memcpy(read, element, schema->size);
    bool done = true;
    const rp_field *field = schema->fields;
    for (const rp_node *item = node->first; item; item = item->next, field++)
        done &= rp_load_field(item, field, read, to->path.text, to->report);
    if (done)
        memcpy(element, read, schema->size);
    free(read);
    return done;
}

static const rp_field *short_form_of(const rp_schema *schema)
{
    for (int i = 0; schema && i < schema->field_count; i++)
        if (schema->fields[i].is_short_form)
            return &schema->fields[i];
    return NULL;
}

/* False if the node gave the element nothing. */
static bool read_element(const target *to, const rp_node *node, void *element)
{
    const rp_field *field = to->field, *short_form = short_form_of(field->schema);
    int floats = rp_field_float_count(field);
    if (field->shortest_row)
        return read_row(to, node, element);
    if (node->kind == RP_NODE_NULL) {
        if (field->type == RP_TYPE_TEXT || field->type == RP_TYPE_STRUCT)
            return true;
    } else if (node->kind == RP_NODE_MAP && field->schema) {
        read_struct(node, field->schema, element, to->path.text, to->report);
        return true;
    } else if (short_form) {
        return read_element(&(target){short_form, to->path, to->report}, node,
                            rp_field_write(short_form, element, 0));
    } else if (node->text) {
        if (field->default_word && rp_same_name(node->text, field->default_word))
            return true;
        return field->spreads && floats > 1 ? read_spread(to, node, element)
                                            : read_scalar(to, node, element);
    } else if (node->kind == RP_NODE_LIST && floats > 1 && node->count == floats) {
        rp_field component = rp_field_component(field);
        return read_numbers(to, &component, node, element);
    }
    return rp_report_warning(to->report, node->place, "%s must be %s, not %s%s", to->path.text,
                             rp_field_expectation(field), rp_node_describe(node).text,
                             comma_advice(node, floats));
}

/* A list closes up over an item that is wrong. In an array it keeps its default. */
static void read_items(const target *to, const rp_node *list, void *owner)
{
    const rp_field *field = to->field;
    bool is_list = field->layout == RP_LAYOUT_LIST;
    int count = 0, index = 0;
    const rp_node *item = list->first;
    for (; item && count < field->capacity; item = item->next, index++) {
        void *element = rp_field_write(field, owner, count);
        if (is_list && field->schema)
            rp_schema_reset(field->schema, element);
        else if (is_list)
            memset(element, 0, field->element_size);
        target each = element_of(to, field, index);
        count += read_element(&each, item, element) || !is_list;
    }
    if (is_list)
        rp_field_set_count(field, owner, count);
    if (item)
        rp_report_warning(to->report, item->place, "%s has room for %d items; the rest are skipped",
                          to->path.text, field->capacity);
}

static void read_only_item(const target *to, rp_node item, void *owner)
{
    item.next = NULL;
    read_items(to, &(rp_node){.kind = RP_NODE_LIST, .count = 1, .first = &item}, owner);
}

static bool read_field(const target *to, const rp_node *node, void *owner)
{
    const rp_field *field = to->field;
    bool is_tuple = field->layout == RP_LAYOUT_ARRAY && field->type > RP_TYPE_BOOL &&
                    field->type <= RP_TYPE_FLOAT && !field->choices;
    if (field->layout == RP_LAYOUT_SINGLE)
        return read_element(to, node, rp_field_write(field, owner, 0));
    if (is_tuple && node->kind == RP_NODE_LIST && node->count == field->capacity)
        return read_numbers(to, field, node, rp_field_write(field, owner, 0));
    if (is_tuple)
        return rp_report_warning(
            to->report, node->place, "%s must be a list of %d numbers, not %s%s", to->path.text,
            field->capacity, rp_node_describe(node).text, comma_advice(node, field->capacity));
    if (node->kind == RP_NODE_NULL)
        return false;
    if (node->kind == RP_NODE_LIST)
        read_items(to, node, owner);
    else if (field->spreads && field->layout == RP_LAYOUT_LIST)
        read_only_item(to, *node, owner);
    else
        return rp_report_warning(to->report, node->place, "%s must be a list, not %s",
                                 to->path.text, rp_node_describe(node).text);
    return true;
}

bool rp_load_field(const rp_node *node, const rp_field *field, void *owner, const char *path,
                   rp_report *report)
{
    target member = member_of(path, field, report);
    return read_field(&member, node, owner);
}

/* Which node gives a field its value, and the map that has that node. */
typedef struct source {
    const rp_node *node, *map;
} source;

typedef struct matching {
    const rp_schema *schema;
    const char *path;
    source *sources; /* one for each field */
    rp_report *report;
} matching;

static void warn_of_unknown_key(const matching *m, const rp_node *entry)
{
    if (rp_report_is_full(m->report))
        return;
    rp_arena arena = {0};
    rp_name_search search = {.word = entry->key};
    for (int i = 0; i < m->schema->field_count; i++)
        rp_name_offer(&search, rp_format(&arena, "%s", rp_field_key(&m->schema->fields[i]).text));
    rp_report_warning(m->report, entry->key_place, "unknown key %s%s%s; %s",
                      rp_quoted(entry->key).text, m->path[0] ? " in " : "", m->path,
                      rp_name_advice(&search).text);
    rp_arena_free(&arena);
}

static void match_keys(const matching *m, const rp_node *map);

/* Of the maps that YAML's "<<" brings in, the first to have a key gives it. */
static void match_merged(const matching *m, const rp_node *merged)
{
    if (merged->kind == RP_NODE_MAP)
        match_keys(m, merged);
    else if (merged->kind != RP_NODE_LIST)
        rp_report_warning(m->report, merged->place, MERGE_KEY " must be a mapping, not %s",
                          rp_node_describe(merged).text);
    else
        for (const rp_node *item = merged->first; item; item = item->next)
            match_merged(m, item);
}

static void match_keys(const matching *m, const rp_node *map)
{
    for (const rp_node *entry = map->first; entry; entry = entry->next) {
        const rp_field *field = rp_field_for_key(m->schema, entry->key);
        if (!field) {
            if (strcmp(entry->key, MERGE_KEY) != 0)
                warn_of_unknown_key(m, entry);
            continue;
        }
        source *given = &m->sources[field - m->schema->fields];
        if (given->node && given->map != map)
            continue;
        if (given->node && given->node != entry)
            rp_report_warning(m->report, entry->key_place,
                              "%s was already given on line %d; the later one counts",
                              member_of(m->path, field, NULL).path.text,
                              given->node->key_place.line);
        *given = (source){entry, map};
        if (is_cut_at_comma(entry)) {
            rp_report_warning(m->report, entry->place,
                              "%s is read as %s: in braces, write a decimal comma as a point",
                              member_of(m->path, field, NULL).path.text, entry->text);
            entry = entry->next;
        }
    }
    for (const rp_node *entry = map->first; entry; entry = entry->next)
        if (strcmp(entry->key, MERGE_KEY) == 0)
            match_merged(m, entry);
}

void rp_load_match(const rp_node *map, const rp_schema *schema, const char *path,
                   const rp_node **nodes, rp_report *report)
{
    source *sources = rp_alloc(schema->field_count, sizeof *sources);
    match_keys(&(matching){schema, path, sources, report}, map);
    for (int i = 0; i < schema->field_count; i++)
        nodes[i] = sources[i].node;
    free(sources);
}

static void read_struct(const rp_node *map, const rp_schema *schema, void *value, const char *path,
                        rp_report *report)
{
    const rp_node **nodes = rp_alloc(schema->field_count, sizeof(const rp_node *));
    rp_field_note *notes = rp_alloc(schema->field_count, sizeof *notes);
    rp_load_match(map, schema, path, nodes, report);
    for (int i = 0; i < schema->field_count; i++) {
        if (!nodes[i])
            continue;
        notes[i].was_given = rp_load_field(nodes[i], &schema->fields[i], value, path, report);
        notes[i].was_unknown = !notes[i].was_given && schema->fields[i].choices && nodes[i]->text &&
                               nodes[i]->kind != RP_NODE_NULL;
    }
    if (schema->settle)
        schema->settle(value, &(rp_notes){schema, notes});
    for (int i = 0; i < schema->field_count; i++) {
        rp_file_place place = (nodes[i] ? nodes[i] : map)->place;
        rp_error warning;
        if (notes[i].warning.message[0])
            rp_report_warning(report, place, "%s", notes[i].warning.message);
        if (nodes[i] && schema->fields[i].check && !schema->fields[i].check(value, &warning))
            rp_report_warning(report, place, "%s", warning.message);
    }
    free(notes);
    free(nodes);
}

void rp_load_tree(const rp_node *map, const rp_schema *schema, void *value, rp_report *report)
{
    read_struct(map, schema, value, "", report);
}

/* Frees the arena that the tree is in. */
static bool load_whole(const rp_node *root, rp_arena *arena, const rp_schema *schema, void *value,
                       rp_report *report)
{
    bool usable = root != NULL;
    rp_schema_reset(schema, value);
    if (usable)
        rp_load_tree(root, schema, value, report);
    rp_arena_free(arena);
    return usable;
}

bool rp_load_file(const char *path, const rp_schema *schema, void *value, rp_report *report)
{
    rp_arena arena = {0};
    return load_whole(rp_tree_read(path, &arena, report), &arena, schema, value, report);
}

bool rp_load_text(const char *name, const char *text, size_t size, const rp_schema *schema,
                  void *value, rp_report *report)
{
    rp_arena arena = {0};
    return load_whole(rp_tree_parse(name, text, size, &arena, report), &arena, schema, value,
                      report);
}
