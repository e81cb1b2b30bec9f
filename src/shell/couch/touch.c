#include "shell/couch/touch.h"

#include "ui/prompt_art.h"
#include <string.h>

static const float BUTTON_SHARE = 0.05f; /* its radius, of the lesser of a pane's height and: */
static const float WIDTH_AS_HEIGHT = 0.75f;
static const float LEAST_RADIUS = 22, EDGE_GAP = 6; /* points; the first is a fingertip's */
static const float FULL_SLIDE = 0.6f; /* of the way to a slider's edge, which is hard to reach */
static const rp_vec2 PAUSE_MARK = {0.955f, 0.42f};
static const rp_ink GLASS = 0x131b2e8cu, RIM = 0xffffff8cu, PRESSED = 0xffd23fd9u;

/* Whoever has no device, or else the keyboard, or else the first. */
static int first_in_reach(const rp_couch *couch)
{
    int player = rp_couch_player_of(couch, RP_NO_DEVICE);
    return rp_max_int(player != RP_NO_SEAT ? player : rp_couch_player_of(couch, RP_KEYBOARD), 0);
}

/* The first who is pointing with a finger, or RP_NO_SEAT. */
static int first_on_screen(const rp_couch *couch)
{
    for (int player = 0; player < couch->player_count; player++)
        if (couch->players[player].hand == RP_HAND_ON_SCREEN)
            return player;
    return RP_NO_SEAT;
}

/* Whose pane has the zones and the pause button. */
static int toucher(const rp_couch *couch)
{
    int player = first_on_screen(couch);
    return player != RP_NO_SEAT ? player : first_in_reach(couch);
}

static rp_rect pane_of(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    int player = toucher(&shell->couch);
    return player < session->pane_count ? session->panes[player].area : shell->area;
}

static rp_vec2 point_in(rp_rect pane, rp_vec2 share)
{
    return (rp_vec2){pane.x + share.x * pane.width, pane.y + share.y * pane.height};
}

static float button_radius(rp_rect pane)
{
    return rp_max(BUTTON_SHARE * rp_min(pane.height, WIDTH_AS_HEIGHT * pane.width), LEAST_RADIUS);
}

/* In a narrow pane a button keeps its size, and moves in from the edge. */
static rp_vec2 button_centre(rp_rect pane, rp_vec2 mark)
{
    rp_vec2 at = point_in(pane, mark);
    at.x = rp_min(at.x, pane.x + pane.width - button_radius(pane) - EDGE_GAP);
    return at;
}

static bool is_on_button(const rp_shell *shell, rp_vec2 mark, rp_vec2 finger)
{
    rp_rect pane = pane_of(shell);
    rp_vec2 centre = button_centre(pane, mark), at = point_in(shell->area, finger);
    return rp_distance2d(at, centre) < button_radius(pane);
}

/* As a share of the pane. A finger in the safe margin counts as at the edge. */
static rp_vec2 share_of_pane(const rp_shell *shell, rp_vec2 finger)
{
    rp_rect pane = pane_of(shell);
    rp_vec2 at =
        point_in(shell->area, (rp_vec2){rp_clamp(finger.x, 0, 1), rp_clamp(finger.y, 0, 1)});
    return (rp_vec2){(at.x - pane.x) / pane.width, (at.y - pane.y) / pane.height};
}

static bool is_live(const rp_shell *shell, const rp_touch_zone *zone)
{
    return zone->kind != RP_TOUCH_NONE && (!zone->applies || zone->applies(&shell->session->stage));
}

static const rp_touch_zone *zone_at(const rp_shell *shell, rp_touch_kind kind, rp_vec2 finger)
{
    rp_vec2 at = share_of_pane(shell, finger);
    for (int i = 0; i < RP_MAX_TOUCH_ZONES; i++) {
        const rp_touch_zone *zone = &shell->view->touch[i];
        rp_rect area = zone->area;
        if (zone->kind == kind && is_live(shell, zone) &&
            (kind == RP_TOUCH_BUTTON ? is_on_button(shell, zone->mark, finger)
                                     : at.x >= area.x && at.x <= area.x + area.width &&
                                           at.y >= area.y && at.y <= area.y + area.height))
            return zone;
    }
    return NULL;
}

/* A finger stays with the button or slider that it came down on, but may rock between areas. */
static void press(const rp_shell *shell, const rp_finger *finger, float touches[RP_MAX_ACTIONS])
{
    const rp_touch_zone *zone = zone_at(shell, RP_TOUCH_BUTTON, finger->began_at);
    zone = zone ? zone : zone_at(shell, RP_TOUCH_SLIDER, finger->began_at);
    zone = zone ? zone : zone_at(shell, RP_TOUCH_AREA, finger->at);
    if (!zone || is_on_button(shell, PAUSE_MARK, finger->began_at))
        return;
    if (zone->kind != RP_TOUCH_SLIDER) {
        touches[zone->action] = 1;
        return;
    }
    float way = (share_of_pane(shell, finger->at).x - rp_rect_centre(zone->area).x) /
                (FULL_SLIDE * zone->area.width / 2);
    touches[zone->action] = rp_clamp(-way, 0, 1);
    touches[zone->other] = rp_clamp(way, 0, 1);
}

static bool is_playing(const rp_shell *shell)
{
    return shell->screen == &rp_match_screen && !shell->autopilot &&
           shell->session->player_count > 0;
}

void rp_touch_update(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    for (int player = 0; player < couch->player_count; player++) {
        rp_controls *controls = &couch->players[player];
        float touches[RP_MAX_ACTIONS] = {0};
        for (int i = 0; i < RP_MAX_FINGERS && player == toucher(couch) && is_playing(shell); i++)
            if (couch->devices.pointer.fingers[i].is_down)
                press(shell, &couch->devices.pointer.fingers[i], touches);
        bool has_changed = false;
        for (int action = 0; action < RP_MAX_ACTIONS; action++)
            has_changed |= touches[action] != controls->touches[action];
        memcpy(controls->touches, touches, sizeof touches);
        if (has_changed)
            rp_controls_update(controls, shell->now);
    }
}

void rp_touch_free_pointer(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    rp_pointer *pointer = &couch->devices.pointer;
    pointer->is_free = shell->session && is_playing(shell) && shell->view->frees_mouse;
    pointer->mouse_holder = couch->devices.list[RP_KEYBOARD].seated
                                ? RP_KEYBOARD
                                : couch->players[first_in_reach(couch)].device;
}

void rp_touch_hear(rp_shell *shell)
{
    rp_touch_update(shell);
    rp_couch *couch = &shell->couch;
    const rp_finger *finger = couch->devices.touch;
    if (!couch->devices.pointer.is_free || !finger ||
        (couch->devices.touch_began && is_on_button(shell, PAUSE_MARK, finger->at)))
        return;
    const rp_session *session = shell->session;
    rp_vec2 at = point_in(shell->area, finger->began_at);
    int player = session->pane_count == 1 ? toucher(couch) : 0;
    for (int i = 1; i < session->pane_count; i++) /* they are in reading order */
        if (at.x >= session->panes[i].area.x && at.y >= session->panes[i].area.y)
            player = i;
    if (player < session->player_count)
        rp_controls_touch(&couch->players[player]);
}

bool rp_touch_pauses(const rp_shell *shell)
{
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    return pointer->is_finger && pointer->clicked && is_on_button(shell, PAUSE_MARK, pointer->at) &&
           is_on_button(shell, PAUSE_MARK, pointer->pressed_at);
}

static void draw_disc(rp_ui *ui, rp_vec2 at, float radius, const char *label, bool is_pressed)
{
    rp_ui_disc(ui, at, radius, is_pressed ? PRESSED : GLASS);
    rp_ui_ring(ui, at, radius, 2, 1, RIM);
    rp_ui_text(ui, at, label ? label : "",
               (rp_text_style){.size = radius * 0.44f,
                               .ink = is_pressed ? RP_INK_DARK : RP_INK_TEXT,
                               .align = RP_ALIGN_CENTRE,
                               .width = 1.8f * radius});
}

static void draw_slider(rp_ui *ui, rp_vec2 at, float reach, float knob, float way)
{
    rp_ui_box(ui, (rp_rect){at.x - reach - knob, at.y - knob / 2, 2 * (reach + knob), knob},
              knob / 2, GLASS);
    rp_ui_arrow(ui, (rp_vec2){at.x - reach - knob / 2, at.y}, knob / 4, RP_TILT_LEFT, RP_INK_TEXT);
    rp_ui_arrow(ui, (rp_vec2){at.x + reach + knob / 2, at.y}, knob / 4, RP_TILT_RIGHT, RP_INK_TEXT);
    rp_ui_line(ui, (rp_vec2){at.x, at.y - knob / 4}, (rp_vec2){at.x, at.y + knob / 4}, 2, RIM);
    rp_ui_disc(ui, (rp_vec2){at.x + way * reach, at.y}, knob * 0.7f, way != 0 ? PRESSED : RIM);
}

void rp_touch_draw(const rp_shell *shell)
{
    const float area_size = 1.6f; /* of a button's */
    rp_ui *ui = shell->ui;
    if (!shell->couch.devices.pointer.is_finger && first_on_screen(&shell->couch) == RP_NO_SEAT)
        return;
    const float *touches = shell->couch.players[toucher(&shell->couch)].touches;
    rp_rect pane = pane_of(shell);
    float radius = button_radius(pane);
    for (int i = 0; i < RP_MAX_TOUCH_ZONES && is_playing(shell); i++) {
        const rp_touch_zone *zone = &shell->view->touch[i];
        rp_vec2 at = button_centre(pane, zone->mark);
        if (!is_live(shell, zone))
            continue;
        if (zone->kind == RP_TOUCH_SLIDER)
            draw_slider(ui, at, FULL_SLIDE * zone->area.width * pane.width / 2, radius,
                        touches[zone->other] - touches[zone->action]);
        else
            draw_disc(ui, at, zone->kind == RP_TOUCH_AREA ? area_size * radius : radius,
                      shell->view->actions[zone->action].touch, touches[zone->action] > 0);
    }
    rp_vec2 pause = button_centre(pane, PAUSE_MARK);
    draw_disc(ui, pause, radius, NULL, false);
    for (int side = -1; side <= 1; side += 2)
        rp_ui_line(ui, (rp_vec2){pause.x + side * radius / 5, pause.y - radius / 3},
                   (rp_vec2){pause.x + side * radius / 5, pause.y + radius / 3}, radius / 6,
                   RP_INK_TEXT);
}
