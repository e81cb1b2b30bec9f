/* The sound ring: a mark for each sound, around the middle of each pane, with ahead at the top. */
#include "shell/sounds/sounds.h"

#include "audio/audio.h"
#include "ui/canvas.h"

static const float RADIUS_SHARE = 0.24f;            /* of a pane's shorter side */
static const float SMALLEST = 6, LARGEST = 16;      /* a mark's radius, in points */
static const float TRACK_SPACING = 22, KEYLINE = 2; /* points */
static const float FADE_SECONDS = 0.35f, RING_OPACITY = 0.4f;
enum { MOST_CORNERS = 16 };

/* Each kind has a colour, a shape, and a track of its own, as most sounds come from ahead. */
static const struct look {
    rp_ink ink;
    int corners;
    float turn; /* of the first corner from straight outwards */
    float bulk; /* makes the shapes look alike in size */
    int track;
} LOOKS[RP_MARK_KINDS] = {
    [RP_MARK_IMPACT] = {RP_INK_WARNING, 4, 0, 1.15f, 1},
    [RP_MARK_FEET] = {RP_INK_GOOD, 4, RP_PI / 4, 1, -1},
    [RP_MARK_AIR] = {0x6cc4ffffu, MOST_CORNERS, 0, 0.85f, 0},
    [RP_MARK_PING] = {RP_INK_TEXT, 3, 0, 1.15f, 0},
};

static rp_vec2 towards(rp_vec2 from, float bearing, float distance)
{
    return (rp_vec2){from.x + distance * rp_sin(bearing), from.y - distance * rp_cos(bearing)};
}

static void draw_shape(rp_ui *ui, const struct look *look, rp_vec2 at, float bearing,
                       float inradius, rp_ink ink)
{
    rp_vec2 corners[MOST_CORNERS];
    for (int i = 0; i < look->corners; i++)
        corners[i] = towards(at, bearing + look->turn + 2 * RP_PI * i / look->corners,
                             inradius / rp_cos(RP_PI / look->corners));
    rp_ui_polygon(ui, corners, look->corners, ink);
}

/* A muffled mark is hollow, and has a wall between it and the middle. */
static void draw_mark(rp_ui *ui, const rp_mark *mark, rp_vec2 centre, float radius)
{
    const struct look *look = &LOOKS[mark->kind];
    float size = rp_mix(SMALLEST, LARGEST, mark->loudness) * look->bulk;
    float inradius = size * rp_cos(RP_PI / look->corners);
    rp_vec2 at = towards(centre, mark->bearing, radius + look->track * TRACK_SPACING);
    draw_shape(ui, look, at, mark->bearing, inradius + KEYLINE, RP_INK_DARK);
    draw_shape(ui, look, at, mark->bearing, inradius, look->ink);
    if (!mark->muffled)
        return;
    draw_shape(ui, look, at, mark->bearing, inradius - KEYLINE, RP_INK_DARK);
    rp_vec2 wall = towards(at, mark->bearing, -size - 2 * KEYLINE);
    rp_vec2 left = towards(wall, mark->bearing - RP_PI / 2, size);
    rp_vec2 right = towards(wall, mark->bearing + RP_PI / 2, size);
    rp_ui_line(ui, left, right, 3 * KEYLINE, RP_INK_DARK);
    rp_ui_line(ui, left, right, 1.25f * KEYLINE, RP_INK_TEXT);
}

static void draw_in_pane(rp_ui *ui, const rp_marks *marks, int pane, rp_rect area)
{
    rp_vec2 centre = rp_rect_centre(area);
    float radius = RADIUS_SHARE * rp_min(area.width, area.height);
    rp_ui_ring(ui, centre, radius, 3 * KEYLINE, 1, rp_ink_faded(RP_INK_DARK, RING_OPACITY));
    rp_ui_ring(ui, centre, radius, KEYLINE, 1, rp_ink_faded(RP_INK_TEXT, RING_OPACITY));
    for (const rp_mark *mark = marks->list; mark < marks->list + marks->count; mark++) {
        if (mark->listener != pane || mark->age < 0)
            continue;
        ui->opacity = rp_smoothstep(RP_MARK_SECONDS, RP_MARK_SECONDS - FADE_SECONDS, mark->age);
        draw_mark(ui, mark, centre, radius);
    }
    ui->opacity = 1;
}

void rp_sounds_draw_ring(rp_shell *shell)
{
    const rp_session *session = shell->session;
    bool is_covered = shell->screen->freezes || shell->screen == &rp_results_screen;
    if (!shell->settings.accessibility.sound_ring || !session->stage.audio ||
        session->desc.lined_up || is_covered)
        return;
    for (int i = 0; i < session->pane_count; i++)
        draw_in_pane(shell->ui, rp_audio_marks(shell->audio), i, session->panes[i].area);
}
