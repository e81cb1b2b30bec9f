/* The bar under a replay: a timeline in the colour of whoever leads, and what each button does. */
#include "base/text.h"
#include "shell/replays/viewer.h"

#include "ui/canvas.h"
#include <stdlib.h>

static const float MARGIN = 16, MOST_WIDTH = 1040, HEIGHT = 104, ROW = 56, GAP = 8;
static const float PLAY_SIZE = 40, CLOCK_WIDTH = 88, TRACK = 8, KNOB = 8, TEXT_SIZE = 16;
static const float CHIP_HEIGHT = 36, SPEED_WIDTH = 128, SEAT_WIDTH = 192, CAMERA_WIDTH = 144;
static const float UNPLAYED_TRACK = 3, UNPLAYED_OPACITY = 0.8f;

static int sole_leader(const rp_standings *standings, int seat_count)
{
    int order[RP_MAX_SEATS];
    rp_standings_order(standings, seat_count, order);
    return seat_count == 1 || standings->seats[order[1]].place > 1 ? order[0] : RP_NO_SEAT;
}

rp_story rp_story_of(rp_playback *playback)
{
    const rp_replay *replay = playback->replay;
    void *shown = rp_alloc(1, replay->game->state->size);
    rp_story story = {0};
    for (int part = 0, length = playback->last_tick; part < RP_STORY_PARTS; part++) {
        rp_standings standings;
        double tick =
            rp_playback_show(playback, length * (part + 1.0) / RP_STORY_PARTS, shown, &standings);
        story.leaders[part] = rp_replay_clock(replay, tick) > 0
                                  ? sole_leader(&standings, replay->setup.seat_count)
                                  : RP_NO_SEAT;
        for (int seat = 0; seat < replay->setup.seat_count; seat++)
            if (story.done_at[seat] == 0 &&
                (standings.seats[seat].finished || standings.seats[seat].out))
                story.done_at[seat] = tick;
        if (playback->last_tick < length) { /* a fault has turned up, so the parts are shorter */
            length = playback->last_tick;
            part = -1;
        }
    }
    free(shown);
    return story;
}

rp_viewer_bar rp_viewer_bar_place(rp_rect screen)
{
    float width = rp_min(screen.width - 2 * MARGIN, MOST_WIDTH);
    rp_rect card = {(screen.width - width) / 2, screen.height - MARGIN - HEIGHT, width, HEIGHT};
    float left = card.x + MARGIN, right = card.x + width - MARGIN, y = card.y + ROW;
    float start = left + PLAY_SIZE + CLOCK_WIDTH + GAP;
    float seat_x = right - CAMERA_WIDTH - GAP - SEAT_WIDTH;
    return (rp_viewer_bar){
        card,
        {start, card.y, right - CLOCK_WIDTH - start, ROW},
        {[RP_BUTTON_PLAY] = {left, card.y + GAP + 2, PLAY_SIZE, PLAY_SIZE},
         [RP_BUTTON_SPEED] = {seat_x - GAP - SPEED_WIDTH, y, SPEED_WIDTH, CHIP_HEIGHT},
         [RP_BUTTON_SEAT] = {seat_x, y, SEAT_WIDTH, CHIP_HEIGHT},
         [RP_BUTTON_CAMERA] = {right - CAMERA_WIDTH, y, CAMERA_WIDTH, CHIP_HEIGHT}},
    };
}

static int length_of(const rp_shell *shell)
{
    return rp_max_int(rp_replay_source_of(shell->session)->playback->last_tick, 1);
}

double rp_viewer_bar_tick(const rp_shell *shell, float x)
{
    rp_rect line = rp_viewer_bar_place(shell->area).timeline;
    return rp_clamp((x - line.x - KNOB) / (line.width - 2 * KNOB), 0, 1) * length_of(shell);
}

static rp_label clock_at(const rp_shell *shell, double tick)
{
    const rp_replay *replay = rp_replay_source_of(shell->session)->playback->replay;
    return rp_label_of_time((float)rp_replay_clock(replay, tick));
}

static bool is_pointed_at(const rp_shell *shell, rp_rect box)
{
    return rp_pointer_is_over(&shell->couch.devices.pointer, shell->area, box);
}

static void draw_play_button(const rp_shell *shell, rp_rect box)
{
    const rp_replay_source *source = rp_replay_source_of(shell->session);
    rp_ui *ui = shell->ui;
    rp_vec2 at = rp_rect_centre(box);
    rp_ui_disc(ui, at, box.width / 2, is_pointed_at(shell, box) ? RP_INK_TEXT : RP_INK_GOLD);
    if (source->paused || rp_replay_source_is_at_end(source))
        rp_ui_polygon(
            ui, (const rp_vec2[]){{at.x - 6, at.y - 10}, {at.x + 11, at.y}, {at.x - 6, at.y + 10}},
            3, RP_INK_DARK);
    else
        for (int side = -1; side <= 1; side += 2)
            rp_ui_box(ui, (rp_rect){at.x + side * 5 - 3, at.y - 9, 6, 18}, 2, RP_INK_DARK);
}

static void draw_leaders(const rp_shell *shell, rp_rect track, float played_to)
{
    const int *leaders = shell->replays.viewer->story.leaders;
    for (int first = 0, end = 0; first < RP_STORY_PARTS; first = end) {
        while (end < RP_STORY_PARTS && leaders[end] == leaders[first])
            end++;
        rp_ink ink = leaders[first] == RP_NO_SEAT
                         ? RP_INK_QUIET
                         : rp_ink_of_seat(&shell->session->stage.setup->seats[leaders[first]]);
        rp_rect stretch = {track.x + track.width * first / RP_STORY_PARTS, track.y,
                           track.width * (end - first) / RP_STORY_PARTS, track.height};
        rp_ui_box(shell->ui,
                  (rp_rect){stretch.x, track.y + (TRACK - UNPLAYED_TRACK) / 2, stretch.width,
                            UNPLAYED_TRACK},
                  0, rp_ink_faded(ink, UNPLAYED_OPACITY));
        stretch.width = rp_min(stretch.width, played_to - stretch.x);
        if (stretch.width > 0)
            rp_ui_box(shell->ui, stretch, 0, ink);
    }
}

/* A flag over the track for a finish, and a cross for going out. */
static void draw_marks(const rp_shell *shell, rp_rect track)
{
    const rp_replay *replay = rp_replay_source_of(shell->session)->playback->replay;
    const double *done_at = shell->replays.viewer->story.done_at;
    for (int seat = 0; seat < replay->setup.seat_count; seat++) {
        float x = track.x + track.width * rp_min((float)done_at[seat] / length_of(shell), 1);
        float top = track.y - 18, y = track.y - 10;
        rp_ink ink = rp_ink_of_seat(&replay->setup.seats[seat]);
        if (done_at[seat] > 0 && replay->result.standings.seats[seat].finished) {
            rp_ui_box(shell->ui, (rp_rect){x - 1, top, 2, track.y - top}, 0, RP_INK_TEXT);
            rp_ui_polygon(shell->ui,
                          (const rp_vec2[]){{x + 1, top}, {x + 13, top + 5}, {x + 1, top + 10}}, 3,
                          ink);
        } else if (done_at[seat] > 0) {
            rp_ui_line(shell->ui, (rp_vec2){x - 4, y - 4}, (rp_vec2){x + 4, y + 4}, 3, ink);
            rp_ui_line(shell->ui, (rp_vec2){x - 4, y + 4}, (rp_vec2){x + 4, y - 4}, 3, ink);
        }
    }
}

static void draw_timeline(const rp_shell *shell, const rp_viewer_bar *bar)
{
    const rp_replay_source *source = rp_replay_source_of(shell->session);
    rp_rect line = bar->timeline;
    float y = rp_rect_centre(bar->buttons[RP_BUTTON_PLAY]).y;
    rp_rect track = {line.x + KNOB, y - TRACK / 2, line.width - 2 * KNOB, TRACK};
    float knob = track.x + track.width * (float)source->tick / length_of(shell);
    draw_leaders(shell, track, knob);
    draw_marks(shell, track);
    rp_ui_disc(shell->ui, (rp_vec2){knob, y}, KNOB + 2, RP_INK_DARK);
    rp_ui_disc(shell->ui, (rp_vec2){knob, y}, KNOB, RP_INK_TEXT);

    rp_text_style style = {.width = CLOCK_WIDTH - GAP};
    rp_ui_text(shell->ui, (rp_vec2){line.x - CLOCK_WIDTH + GAP / 2, y},
               clock_at(shell, source->tick).text, style);
    style.ink = RP_INK_QUIET;
    style.align = RP_ALIGN_RIGHT;
    rp_ui_text(shell->ui, (rp_vec2){line.x + line.width + CLOCK_WIDTH, y},
               clock_at(shell, length_of(shell)).text, style);

    float x = shell->couch.devices.pointer.at.x * shell->area.width;
    if (is_pointed_at(shell, line))
        rp_ui_pill(shell->ui, (rp_vec2){x, line.y - MARGIN},
                   clock_at(shell, rp_viewer_bar_tick(shell, x)).text,
                   (rp_text_style){.size = TEXT_SIZE, .ink = RP_INK_DARK}, RP_INK_TEXT);
}

static const rp_controls *prompts_of(const rp_shell *shell)
{
    const rp_viewer *viewer = shell->replays.viewer;
    int device = shell->couch.last_used;
    return device == RP_NO_DEVICE ? &viewer->idle : &viewer->controls[device];
}

/* A value between the prompts that change it. */
static void draw_chip(const rp_shell *shell, rp_rect box, const char *before, const char *value,
                      const char *after, rp_ink ink)
{
    rp_ui *ui = shell->ui;
    float y = rp_rect_centre(box).y, left = box.x + GAP, right = box.x + box.width - GAP;
    rp_text_style style = {.size = TEXT_SIZE, .prompts = prompts_of(shell)};
    for (int coat = 0; coat <= is_pointed_at(shell, box); coat++)
        rp_ui_box(ui, box, GAP + 2, RP_INK_TRACK);
    left += rp_ui_text(ui, (rp_vec2){left, y}, before, style);
    style.align = RP_ALIGN_RIGHT;
    right -= rp_ui_text(ui, (rp_vec2){right, y}, after, style);
    rp_ui_text(
        ui, (rp_vec2){(left + right) / 2, y}, value,
        (rp_text_style){
            .size = TEXT_SIZE, .ink = ink, .align = RP_ALIGN_CENTRE, .width = right - left - GAP});
}

static void draw_chips(const rp_shell *shell, const rp_viewer_bar *bar)
{
    float speed = rp_replay_source_of(shell->session)->speed;
    rp_label pace = speed < 1 ? rp_label_of("1/%.0f×", 1 / speed) : rp_label_of("%.0f×", speed);
    draw_chip(shell, bar->buttons[RP_BUTTON_SPEED], "{slower}", pace.text, "{faster}",
              speed == 1 ? RP_INK_TEXT : RP_INK_GOLD);

    const rp_seat *seat = &shell->session->stage.setup->seats[shell->session->panes[0].seat];
    draw_chip(shell, bar->buttons[RP_BUTTON_SEAT], "{previous}", seat->name, "{next}",
              shell->session->free_camera ? RP_INK_QUIET : rp_ink_of_seat(seat));

    rp_label camera = rp_label_of("%s", rp_viewer_camera_name(shell));
    bool is_initials = !camera.text[2]; /* as in TV */
    for (char *letter = camera.text; *letter && (letter == camera.text || is_initials); letter++)
        rp_capitalise(letter);
    draw_chip(shell, bar->buttons[RP_BUTTON_CAMERA], "{camera}", camera.text, "", RP_INK_TEXT);
}

static void draw_prompts(const rp_shell *shell, const rp_viewer_bar *bar)
{
    const rp_replay_source *source = rp_replay_source_of(shell->session);
    const char *play = source->paused ? "Play" : "Pause";
    rp_label words = rp_label_of("{play} %s   {earlier} {later} %s   {hide} Hide   {leave} %s",
                                 rp_replay_source_is_at_end(source) ? "Again" : play,
                                 source->paused ? "Step" : "Skip",
                                 shell->replays.viewer->from_menu ? "Back" : "Quit");
    rp_rect chip = bar->buttons[RP_BUTTON_SPEED];
    float left = bar->card.x + MARGIN;
    rp_text_style style = {.size = TEXT_SIZE,
                           .ink = RP_INK_QUIET,
                           .width = chip.x - GAP - left,
                           .prompts = prompts_of(shell)};
    rp_ui_text(shell->ui, (rp_vec2){left, rp_rect_centre(chip).y}, words.text, style);
    if (!shell->session->free_camera || is_pointed_at(shell, bar->timeline))
        return;
    bool on_keys = rp_controls_family(style.prompts) == RP_FAMILY_KEYBOARD;
    words = rp_label_of("{fly} Fly   {sink} {rise} Down, up   {hurry} Fast   {look} %s",
                        on_keys ? "or drag to look" : "Look");
    style.width = bar->card.width;
    rp_ui_pill(shell->ui, (rp_vec2){rp_rect_centre(bar->card).x, bar->card.y - MARGIN - GAP},
               words.text, style, RP_INK_CARD);
}

void rp_viewer_bar_draw(const rp_shell *shell)
{
    rp_viewer_bar bar = rp_viewer_bar_place(shell->area);
    rp_ui_card(shell->ui, bar.card);
    draw_play_button(shell, bar.buttons[RP_BUTTON_PLAY]);
    draw_chips(shell, &bar);
    draw_prompts(shell, &bar);
    draw_timeline(shell, &bar);
}
