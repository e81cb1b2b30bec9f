#include "data/write.h"

#include "base/fields.h"
#include "data/scalar.h"
#include <string.h>

#define DIGITS "0123456789"

enum { INDENT = 2, ONE_LINE = -1, REPLACEMENT_CHARACTER = 0xfffd };

typedef struct growing {
    rp_node *node, *last;
} growing;

static growing begin(rp_node_kind kind, rp_arena *arena)
{
    return (growing){.node = rp_arena_copy(arena, &(rp_node){.kind = kind}, sizeof(rp_node))};
}

static void append(growing *parent, rp_node *child)
{
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->node->first) = child;
    parent->last = child;
    parent->node->count++;
}

static rp_node *node_of_field(const rp_field *field, const void *owner, const rp_node *earlier,
                              rp_arena *arena);

static rp_node *node_of_element(const rp_field *field, const void *element, const rp_node *earlier,
                                rp_arena *arena)
{
    if (field->shortest_row) {
        growing row = begin(RP_NODE_LIST, arena);
        for (int i = 0; i < field->schema->field_count; i++)
            append(&row, node_of_field(&field->schema->fields[i], element, NULL, arena));
        return row.node;
    }
    if (field->schema)
        return rp_tree_of(field->schema, element, earlier, arena);
    if (rp_field_float_count(field) > 1) {
        rp_field component = rp_field_component(field);
        const float *components = element;
        growing list = begin(RP_NODE_LIST, arena);
        for (int i = 0; i < rp_field_float_count(field); i++)
            append(&list, node_of_element(&component, &components[i], NULL, arena));
        return list.node;
    }
    bool is_text = field->type == RP_TYPE_TEXT;
    rp_node *scalar = begin(is_text || field->choices ? RP_NODE_QUOTED : RP_NODE_PLAIN, arena).node;
    scalar->text = is_text ? rp_arena_copy(arena, element, field->element_size)
                           : rp_format(arena, "%s", rp_scalar_text(field, element).text);
    return scalar;
}

static rp_node *node_of_field(const rp_field *field, const void *owner, const rp_node *earlier,
                              rp_arena *arena)
{
    if (field->layout == RP_LAYOUT_SINGLE)
        return node_of_element(field, rp_field_read(field, owner, 0), earlier, arena);
    growing list = begin(RP_NODE_LIST, arena);
    const rp_node *item = earlier && earlier->kind == RP_NODE_LIST ? earlier->first : NULL;
    for (int i = 0; i < rp_field_count(field, owner); i++, item = item ? item->next : NULL)
        append(&list, node_of_element(field, rp_field_read(field, owner, i), item, arena));
    return list.node;
}

rp_node *rp_tree_of(const rp_schema *schema, const void *value, const rp_node *earlier,
                    rp_arena *arena)
{
    growing map = begin(RP_NODE_MAP, arena);
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        rp_node *entry = node_of_field(field, value, rp_node_find(earlier, field->name), arena);
        entry->key = rp_format(arena, "%s", rp_field_key(field).text);
        append(&map, entry);
    }
    for (const rp_node *entry = earlier ? earlier->first : NULL; entry; entry = entry->next)
        if (entry->key && !rp_field_for_key(schema, entry->key))
            append(&map, rp_arena_copy(arena, entry, sizeof *entry));
    return map.node;
}

rp_node *rp_map_with(const rp_node *map, const char *key, const rp_node *value, rp_arena *arena)
{
    growing copy = begin(RP_NODE_MAP, arena);
    rp_node *added = value ? rp_arena_copy(arena, value, sizeof *value) : NULL;
    if (added)
        added->key = key;
    for (const rp_node *entry = map ? map->first : NULL; entry; entry = entry->next) {
        if (!rp_same_name(entry->key, key)) {
            append(&copy, rp_arena_copy(arena, entry, sizeof *entry));
        } else if (added) {
            append(&copy, added);
            added = NULL;
        }
    }
    if (added)
        append(&copy, added);
    return copy.node;
}

void rp_json_write_text(const char *text, FILE *out)
{
    fputc('"', out);
    while (*text) {
        const char *start = text;
        uint32_t code = rp_utf8_next(&text);
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", *start);
        else if (code == RP_BAD_CHARACTER)
            fprintf(out, "\\u%04x", REPLACEMENT_CHARACTER);
        else if (rp_is_control(code))
            fprintf(out, "\\u%04x", code);
        else
            fwrite(start, 1, text - start, out);
    }
    fputc('"', out);
}

void rp_json_write_member(const char *before, const char *key, const char *text, FILE *out)
{
    fprintf(out, "%s\"%s\": ", before, key);
    if (text)
        rp_json_write_text(text, out);
    else
        fputs("null", out);
}

const char *rp_json_bool(bool value)
{
    return value ? "true" : "false";
}

static bool skip_digits(const char **text)
{
    size_t count = strspn(*text, DIGITS);
    *text += count;
    return count > 0;
}

static bool skip_one_of(const char **text, const char *characters)
{
    bool found = **text && strchr(characters, **text);
    *text += found;
    return found;
}

static bool is_json_literal(const char *text)
{
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return true;
    skip_one_of(&text, "-");
    if (!skip_one_of(&text, "0") && !skip_digits(&text))
        return false;
    if (skip_one_of(&text, ".") && !skip_digits(&text))
        return false;
    if (!skip_one_of(&text, "eE"))
        return !*text;
    skip_one_of(&text, "+-");
    return skip_digits(&text) && !*text;
}

static bool holds_maps(const rp_node *node)
{
    return node->kind == RP_NODE_MAP || (node->first && node->first->kind == RP_NODE_MAP);
}

static void write_json(const rp_node *node, int indent, FILE *out);

static void write_json_children(const rp_node *node, int indent, FILE *out)
{
    bool on_lines = indent != ONE_LINE && node->first && holds_maps(node);
    fputc(node->kind == RP_NODE_MAP ? '{' : '[', out);
    for (const rp_node *child = node->first; child; child = child->next) {
        if (on_lines)
            fprintf(out, "\n%*s", indent + INDENT, "");
        if (child->key) {
            rp_json_write_text(child->key, out);
            fputs(": ", out);
        }
        write_json(child, on_lines ? indent + INDENT : ONE_LINE, out);
        if (child->next)
            fputs(on_lines ? "," : ", ", out);
    }
    if (on_lines)
        fprintf(out, "\n%*s", indent, "");
    fputc(node->kind == RP_NODE_MAP ? '}' : ']', out);
}

static void write_json(const rp_node *node, int indent, FILE *out)
{
    if (node->kind == RP_NODE_NULL)
        fputs("null", out);
    else if (!node->text)
        write_json_children(node, indent, out);
    else if (node->kind == RP_NODE_PLAIN && is_json_literal(node->text))
        fputs(node->text, out);
    else
        rp_json_write_text(node->text, out);
}

/* Maps are blocks. Everything else is one line of JSON, which is YAML too. */
static void write_yaml(const rp_node *map, int indent, FILE *out)
{
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_<" DIGITS;
    for (const rp_node *entry = map->first; entry; entry = entry->next) {
        fprintf(out, "%*s", indent, "");
        if (entry->key[0] && !entry->key[strspn(entry->key, safe)])
            fputs(entry->key, out);
        else
            rp_json_write_text(entry->key, out);
        if (entry->kind == RP_NODE_MAP && entry->first) {
            fputs(":\n", out);
            write_yaml(entry, indent + INDENT, out);
        } else {
            fputs(": ", out);
            write_json(entry, ONE_LINE, out);
        }
        if (entry->next)
            fputc('\n', out);
    }
}

void rp_tree_write(const rp_node *node, rp_file_format format, FILE *out)
{
    if (format == RP_YAML)
        write_yaml(node, 0, out);
    else
        write_json(node, format == RP_JSON_LINE ? ONE_LINE : 0, out);
}
