#include "replay/trace.h"

#include "base/fields.h"
#include "base/text.h"
#include "rumpus/match.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct rp_trace {
    FILE *file;
    const char *path;
    rp_arena arena;
};

/* Of a per-seat array, a row holds only its own seat's element. */
static int cell_count(const rp_field *field)
{
    enum { LONGEST_LIST = 128 }; /* a longer one would bury the other columns */
    if (field->layout == RP_LAYOUT_PER_SEAT)
        return 1;
    return field->capacity > LONGEST_LIST ? 0 : field->capacity;
}

static void write_headings(rp_trace *trace, const rp_schema *schema, const char *prefix)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        bool is_indexed = field->layout == RP_LAYOUT_ARRAY || field->layout == RP_LAYOUT_LIST;
        const char *axes = field->type == RP_TYPE_COLOR ? "rgb" : "xyzw";
        int floats = rp_field_float_count(field);
        for (int index = 0; index < cell_count(field); index++) {
            const char *name = rp_format(&trace->arena, is_indexed ? "%s%s[%d]" : "%s%s", prefix,
                                         field->name, index);
            if (field->schema)
                write_headings(trace, field->schema, rp_format(&trace->arena, "%s.", name));
            else if (floats <= 1)
                fprintf(trace->file, ",%s", name);
            for (int axis = 0; floats > 1 && axis < floats; axis++)
                fprintf(trace->file, ",%s.%c", name, axes[axis]);
        }
    }
}

/* An apostrophe stops a spreadsheet from running a name as a formula. */
static void write_text(FILE *file, const char *text)
{
    fputs(strspn(text, "=+-@") ? "\"'" : "\"", file);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', file);
        fputc(*text, file);
    }
    fputc('"', file);
}

static void write_value(FILE *file, const rp_field *field, const void *element, int component)
{
    if (field->type == RP_TYPE_TEXT) {
        write_text(file, element);
    } else if (rp_field_is_integer(field)) {
        long number = lround(rp_field_number(field, element));
        if (number >= 0 && number < rp_field_choice_count(field))
            fputs(field->choices[number], file);
        else
            fprintf(file, "%ld", number);
    } else {
        const float *components = element;
        fputs(rp_float_text(components[component]).text, file);
    }
}

/* With no value, as past the end of a list, the cells are empty. */
static void write_cells(FILE *file, const rp_schema *schema, const void *value, int seat)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int count = value ? rp_field_count(field, value) : 0;
        int components = field->schema ? 0 : rp_max_int(rp_field_float_count(field), 1);
        for (int cell = 0; cell < cell_count(field); cell++) {
            int index = field->layout == RP_LAYOUT_PER_SEAT ? seat : cell;
            const void *element = index < count ? rp_field_read(field, value, index) : NULL;
            if (field->schema)
                write_cells(file, field->schema, element, seat);
            for (int component = 0; component < components; component++) {
                fputc(',', file);
                if (element)
                    write_value(file, field, element, component);
            }
        }
    }
}

static bool fail_to_write(const char *path, rp_error *error)
{
    return rp_fail(error, "%s: the trace cannot be written: %s", path, strerror(errno));
}

rp_trace *rp_trace_open(const char *path, const rp_game *game, rp_error *error)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        fail_to_write(path, error);
        return NULL;
    }
    rp_trace *trace = rp_alloc(1, sizeof *trace);
    trace->file = file;
    trace->path = rp_format(&trace->arena, "%s", path);
    fputs("seed,tick,clock,seat", file);
    write_headings(trace, game->input, "input.");
    write_headings(trace, game->state, "");
    fputc('\n', file);
    return trace;
}

void rp_trace_write(rp_trace *trace, const rp_match *match)
{
    const rp_game *game = match->game;
    const char *inputs = rp_match_inputs(match);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        fprintf(trace->file, "%u,%d,%s,%d", match->setup->seed, match->tick,
                rp_float_text(match->clock).text, seat);
        write_cells(trace->file, game->input, inputs + seat * game->input->size, seat);
        write_cells(trace->file, game->state, rp_match_state(match), seat);
        fputc('\n', trace->file);
    }
}

bool rp_trace_close(rp_trace *trace, rp_error *error)
{
    if (!trace)
        return true;
    bool had_fault = ferror(trace->file);
    bool written = (fclose(trace->file) == 0 && !had_fault) || fail_to_write(trace->path, error);
    rp_arena_free(&trace->arena);
    free(trace);
    return written;
}
