#include "sample.h"

#include <stdio.h>
#include <string.h>

static const char *const rocks[] = {"granite", "limestone", "sandstone", NULL};

static RP_SCHEMA(stop_schema, sample_stop, &(sample_stop){.wait_time = 2},
                 {
                     RP_FIELD(sample_stop, label, .is_short_form = true),
                     RP_FIELD(sample_stop, wait_time, .max = 60, .former_name = "pause"),
                     RP_FIELD(sample_stop, place, .min = -100, .max = 100),
                 });

static bool has_room_for_ledges(const void *owner, rp_error *warning)
{
    const sample *value = owner;
    return value->ledges < value->height || rp_fail(warning, "too many ledges");
}

static const sample defaults = {.name = "unnamed", .height = 36, .ledges = 3, .seed = 1};

RP_SCHEMA(sample_schema, sample, &defaults,
          {
              RP_FIELD(sample, name),
              RP_FIELD(sample, height, .min = 0.7f, .max = 80, .unit = "m"),
              RP_FIELD(sample, ledges, .max = 8, .check = has_room_for_ledges),
              RP_FIELD(sample, seed),
              RP_FIELD(sample, is_wet),
              RP_FIELD(sample, rock, .choices = rocks),
              RP_FIELD(sample, tint),
              RP_ARRAY(sample, medals, .max = 1000),
              RP_FIELD(sample, start, .schema = &stop_schema),
              RP_LIST(sample, stop_count, stops, .schema = &stop_schema),
              RP_ARRAY(sample, layers, .choices = rocks),
          });

loaded load_bytes(const char *name, const char *bytes, size_t size)
{
    loaded result = {0};
    rp_report report = {0};
    result.usable = rp_load_text(name, bytes, size, &sample_schema, &result.value, &report);
    for (int i = 0; i < report.count; i++) {
        const rp_problem *problem = &report.problems[i];
        size_t used = strlen(result.problems);
        snprintf(result.problems + used, sizeof result.problems - used, "%d:%d %s: %s\n",
                 problem->line, problem->column, problem->is_error ? "error" : "warning",
                 problem->message);
    }
    rp_report_free(&report);
    return result;
}

loaded load_yaml(const char *text)
{
    return load_bytes("sample.yaml", text, strlen(text));
}

loaded load_json(const char *text)
{
    return load_bytes("sample.json", text, strlen(text));
}
