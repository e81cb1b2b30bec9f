#include "shell/timings.h"

#include "base/clock.h"
#include "ui/canvas.h"

/* Points. */
static const float PADDING = 12, WIDTH = 264, LINE = 20, GRAPH = 40, RADIUS = 16;
static const float GRAPH_TICKS = 3; /* the graph's height, as a time */
static const float LATE = 1.25f;    /* ticks: a longer frame has missed a display of 60 Hz */

void rp_timings_begin_frame(rp_timings *timings)
{
    double now = rp_real_seconds();
    if (timings->began_at > 0) {
        timings->current.whole = (float)(now - timings->began_at);
        timings->frames[timings->next] = timings->current;
        timings->next = (timings->next + 1) % RP_TIMED_FRAMES;
        timings->count = rp_min_int(timings->count + 1, RP_TIMED_FRAMES);
    }
    timings->current = (rp_frame_times){0};
    timings->began_at = now;
}

void rp_timings_hear(rp_timings *timings, const rp_couch *couch)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        timings->shown ^= rp_pressed(&couch->shortcuts[device], RP_SHORTCUT_PANEL);
}

void rp_timings_end_update(rp_timings *timings, const rp_session *session)
{
    timings->current.ticks = session->frame_ticks;
    timings->current.simulating = (float)session->frame_cpu_seconds;

    timings->current.updating = (float)(rp_real_seconds() - timings->began_at);
}

rp_timing_summary rp_timings_summary(const rp_timings *timings)
{
    rp_timing_summary sum = {0};
    for (int i = 0; i < timings->count; i++) {
        const rp_frame_times *frame = &timings->frames[i];
        sum.frame += frame->whole / timings->count;
        sum.update += frame->updating / timings->count;
        sum.worst_frame = rp_max(sum.worst_frame, frame->whole);
        sum.worst_tick = rp_max(sum.worst_tick, frame->simulating / rp_max_int(frame->ticks, 1));
        sum.tick += frame->simulating;
        sum.ticks += frame->ticks;
    }
    sum.tick /= rp_max_int(sum.ticks, 1);
    return sum;
}

/* The newest frame is on the right, and the line is one tick high. */
static void draw_graph(const rp_timings *timings, rp_ui *ui, rp_rect box)
{
    float pitch = box.width / RP_TIMED_FRAMES, bottom = box.y + box.height;
    rp_ui_box(ui, box, 0, RP_INK_TRACK);
    for (int age = 1; age <= timings->count; age++) {
        int index = (timings->next - age + RP_TIMED_FRAMES) % RP_TIMED_FRAMES;
        float ticks = timings->frames[index].whole / RP_TICK;
        float height = box.height * rp_min(ticks / GRAPH_TICKS, 1);
        rp_ui_box(ui, (rp_rect){box.x + box.width - age * pitch, bottom - height, pitch, height}, 0,
                  ticks > LATE ? RP_INK_WARNING : RP_INK_GOOD);
    }
    rp_ui_box(ui, (rp_rect){box.x, bottom - box.height / GRAPH_TICKS, box.width, 1}, 0,
              RP_INK_TEXT);
}

rp_rect rp_timings_draw(const rp_timings *timings, rp_ui *ui, rp_vec2 top_right)
{
    const float ms = 1000;
    rp_timing_summary sum = rp_timings_summary(timings);
    const struct {
        const char *title;
        rp_label value;
    } lines[] = {
        {"Frames", rp_label_of("%.0f a second", sum.frame > 0 ? 1 / sum.frame : 0)},
        {"Frame", rp_label_of("%.1f ms, worst %.1f", sum.frame * ms, sum.worst_frame * ms)},
        {"Update", rp_label_of("%.2f ms", sum.update * ms)},
        {"Tick", sum.ticks ? rp_label_of("%.3f ms, worst %.3f", sum.tick * ms, sum.worst_tick * ms)
                           : rp_label_of("none played")},
    };
    float height = RP_COUNT(lines) * LINE + GRAPH + 2.5f * PADDING;
    rp_rect card = {top_right.x - WIDTH, top_right.y, WIDTH, height};
    float left = card.x + PADDING, right = card.x + WIDTH - PADDING, y = card.y + PADDING;
    rp_ui_box(ui, card, RADIUS, RP_INK_DARK); /* solid: it may lie over a HUD */
    for (int i = 0; i < RP_COUNT(lines); i++, y += LINE) {
        rp_ui_text(ui, (rp_vec2){left, y + LINE / 2}, lines[i].title,
                   (rp_text_style){.size = 15, .ink = RP_INK_QUIET});
        rp_ui_text(ui, (rp_vec2){right, y + LINE / 2}, lines[i].value.text,
                   (rp_text_style){.size = 15, .align = RP_ALIGN_RIGHT, .width = WIDTH * 0.68f});
    }
    draw_graph(timings, ui, (rp_rect){left, y + PADDING / 2, right - left, GRAPH});
    return card;
}
