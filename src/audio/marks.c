#include "audio/marks.h"

#include "rumpus/maths.h"
#include "rumpus/memory.h"

static const float FAINTEST_PEAK = 0.03f, ONE_PLACE = 12 * RP_DEGREE;

float rp_mark_loudness(float peak)
{
    return 1 - logf(rp_clamp(peak, FAINTEST_PEAK, 1)) / logf(FAINTEST_PEAK);
}

static bool coincide(const rp_mark *a, const rp_mark *b)
{
    return a->listener == b->listener && a->kind == b->kind &&
           fabsf(rp_wrap_angle(a->bearing - b->bearing)) < ONE_PLACE;
}

void rp_marks_add(rp_marks *marks, rp_mark mark)
{
    if (mark.loudness <= 0)
        return;
    for (rp_mark *old = marks->list; old < marks->list + marks->count; old++) {
        if (!coincide(old, &mark))
            continue;
        if (mark.loudness >= old->loudness * (1 - old->age / RP_MARK_SECONDS))
            *old = mark;
        return;
    }
    if (marks->count < RP_COUNT(marks->list))
        marks->list[marks->count++] = mark;
}

void rp_marks_age(rp_marks *marks, float seconds)
{
    int kept = 0;
    for (int i = 0; i < marks->count; i++) {
        marks->list[i].age += seconds;
        if (marks->list[i].age < RP_MARK_SECONDS)
            marks->list[kept++] = marks->list[i];
    }
    marks->count = kept;
}
