/* What a game's own command prints: lines for people, or the members of one JSON object. */
#include "shell/commands/job.h"

#include <assert.h>
#include <locale.h>
#include <stdarg.h>

static bool is_json(const rp_job *job)
{
    return job->core->invocation->options.json;
}

void rp_job_say(rp_job *job, const char *format, ...)
{
    if (is_json(job))
        return;
    rp_error line;
    locale_t before = uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.message, sizeof line.message, format, arguments);
    va_end(arguments);
    freelocale(uselocale(before));
    rp_text_scrub(line.message);
    fprintf(job->core->answer, "%s\n", line.message);
}

/* Writes what comes before a value. False if no JSON is wanted. */
static bool begin_member(rp_job *job, const char *key)
{
    struct rp_job_core *core = job->core;
    if (!is_json(job))
        return false;
    fputs(core->has_member ? ", " : "", core->answer);
    core->has_member = true;
    if (key) {
        rp_json_write_text(key, core->answer);
        fputs(": ", core->answer);
    }
    return true;
}

void rp_job_text(rp_job *job, const char *key, const char *text)
{
    if (!begin_member(job, key))
        return;
    if (text)
        rp_json_write_text(text, job->core->answer);
    else
        fputs("null", job->core->answer);
}

void rp_job_number(rp_job *job, const char *key, double number, int decimals)
{
    if (begin_member(job, key))
        fputs(rp_json_number(number, decimals).text, job->core->answer);
}

void rp_job_bool(rp_job *job, const char *key, bool value)
{
    if (begin_member(job, key))
        fputs(rp_json_bool(value), job->core->answer);
}

static void begin(rp_job *job, const char *key, const char *brackets)
{
    struct rp_job_core *core = job->core;
    if (!begin_member(job, key))
        return;
    assert(core->depth < RP_JOB_DEEPEST);
    fputc(brackets[0], core->answer);
    core->closers[core->depth++] = brackets[1];
    core->has_member = false;
}

void rp_job_begin_list(rp_job *job, const char *key)
{
    begin(job, key, "[]");
}

void rp_job_begin_object(rp_job *job, const char *key)
{
    begin(job, key, "{}");
}

void rp_job_end(rp_job *job)
{
    struct rp_job_core *core = job->core;
    if (!is_json(job))
        return;
    assert(core->depth > 0);
    fputc(core->closers[--core->depth], core->answer);
    core->has_member = true;
}
