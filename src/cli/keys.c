/* `keys`: what each kind of data file may say, as Markdown. The manual's tables come from here. */
#include "cli/commands.h"

#include "base/fields.h"
#include "cli/file_kinds.h"
#include "data/scalar.h"

static void write_values(const rp_field *field, FILE *out)
{
    if (field->layout == RP_LAYOUT_ARRAY)
        fprintf(out, "%d of: ", field->capacity);
    else if (field->layout != RP_LAYOUT_SINGLE)
        fprintf(out, "up to %d of: ", field->capacity);

    rp_phrase range = rp_field_range_text(field);
    if (field->choices) {
        for (int i = 0; field->choices[i]; i++)
            fprintf(out, "%s`%s`", i ? ", " : "", field->choices[i]);
    } else if (field->type == RP_TYPE_COLOR) {
        fputs("a colour", out);
    } else if (range.text[0] && rp_field_float_count(field) <= 1) {
        fputs(range.text, out);
    } else {
        fprintf(out, "%s%s%s", rp_field_expectation(field), range.text[0] ? ", " : "", range.text);
    }
    if (field->default_word)
        fprintf(out, ", or `%s`", field->default_word);
}

static void write_default(const rp_field *field, const rp_node *value, FILE *out)
{
    if (field->default_word) {
        fprintf(out, "`%s`", field->default_word);
    } else if (value->text ? value->text[0] : value->first != NULL) {
        fputc('`', out);
        if (value->text)
            fputs(value->text, out);
        else
            rp_tree_write(value, RP_JSON_LINE, out);
        fputc('`', out);
    }
}

/* defaults is NULL within a list that starts empty. */
static void write_rows(const rp_schema *schema, const rp_node *defaults, const char *prefix,
                       rp_arena *arena, FILE *out)
{
    if (!defaults) {
        void *initial = rp_arena_alloc(arena, 1, schema->size);
        rp_schema_reset(schema, initial);
        defaults = rp_tree_of(schema, initial, NULL, arena);
    }
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        const rp_node *value = rp_node_find(defaults, field->name);
        const char *key = rp_format(arena, "%s%s", prefix, rp_field_key(field).text);
        if (field->schema && !field->shortest_row) {
            bool is_single = field->layout == RP_LAYOUT_SINGLE;
            write_rows(field->schema, is_single ? value : NULL,
                       rp_format(arena, "%s%s.", key, is_single ? "" : "[]"), arena, out);
            continue;
        }
        fprintf(out, "| `%s` | ", key);
        write_values(field, out);
        fputs(" | ", out);
        write_default(field, value, out);
        fprintf(out, " | %s |\n",
                rp_capitalise(rp_format(arena, "%s", field->help ? field->help : " ")));
    }
}

static void write_table(const rp_file_kind *kind, rp_arena *arena, FILE *out)
{
    fputs("| Key | Values | Default | Meaning |\n|---|---|---|---|\n", out);
    write_rows(kind->schema, NULL, "", arena, out);
}

static rp_exit write_tables(const rp_invocation *invocation, rp_arena *arena)
{
    const rp_file_kind *kinds = rp_file_kinds(invocation->program, arena);
    if (!invocation->operand) {
        for (const rp_file_kind *kind = kinds; kind->id; kind++) {
            printf("%s## %s\n\n", kind == kinds ? "" : "\n", kind->id);
            write_table(kind, arena, stdout);
        }
        return RP_EXIT_DONE;
    }
    rp_name_search search = {.word = invocation->operand};
    const rp_file_kind *kind = rp_file_kind_find(kinds, &search);
    if (!kind)
        return rp_usage_error(invocation, "no kind of file is called %s; %s",
                              rp_quoted(search.word).text, rp_name_advice(&search).text);
    write_table(kind, arena, stdout);
    return RP_EXIT_DONE;
}

static rp_exit run(const rp_invocation *invocation)
{
    rp_arena arena = {0};
    rp_exit status = write_tables(invocation, &arena);
    rp_arena_free(&arena);
    return status;
}

const rp_command rp_keys_command = {
    .name = "keys",
    .summary = "Show the keys of every kind of data file, or of one",
    .operand = "KIND",
    .run = run,
};
