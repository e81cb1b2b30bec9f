/* Setting up a wheel, its pedals or a throttle lever: one step for each, with a live bar. */
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/sounds/sounds.h"
#include "ui/prompt_art.h"

/* Points. */
static const float WIDTH = 640, PADDING = 24, HEADING = 64, ASKING = 88, ROW = 48, FOOTER = 32;
static const float BAR_HEIGHT = 14, TITLE_WIDTH = 152, SOURCE_WIDTH = 200, ICON = 28;
static const rp_ink LIT_ROW = 0xffffff1cu;

static const struct {
    const char *title, *request, *advice;
    rp_prompt icon;
} STEPS[RP_DUTIES] = {
    {"Left",
     "Turn all the way left",
     "Hold it there for a moment.",
     {RP_PROMPT_WHEEL, .part = RP_TILT_LEFT}},
    {"Right",
     "Turn all the way right",
     "Hold it there for a moment.",
     {RP_PROMPT_WHEEL, .part = RP_TILT_RIGHT}},
    {"Gas",
     "Press the gas all the way, and let go",
     "Or push a throttle lever forward, and pull it back.",
     {RP_PROMPT_PEDAL, .part = 0}},
    {"Brake",
     "Press the brake all the way, and let go",
     "With no pedal, skip this: pulling a stick back brakes.",
     {RP_PROMPT_PEDAL, .part = 1}},
};

void rp_wheels_set_up(rp_shell *shell)
{
    bool is_in_settings = shell->screen == &rp_settings_screen;
    shell->wheels = (rp_wheels){.settings_tab = is_in_settings ? shell->sheet.tabs.chosen : -1};
    (is_in_settings ? rp_shell_show : rp_shell_open_over)(shell, &rp_wheel_screen);
}

static void leave(rp_shell *shell)
{
    if (shell->wheels.settings_tab < 0) {
        rp_shell_go_back(shell);
        return;
    }
    rp_shell_show(shell, &rp_settings_screen);
    shell->sheet.tabs.chosen = shell->wheels.settings_tab;
}

static rp_rect card_of(const rp_shell *shell)
{
    float height = HEADING + ASKING + RP_DUTIES * ROW + FOOTER + 1.5f * PADDING;
    return (rp_rect){(shell->area.width - WIDTH) / 2, (shell->area.height - height) / 2, WIDTH,
                     height};
}

static rp_footer footer_of(const rp_shell *shell)
{
    const rp_wheels *wheels = &shell->wheels;
    rp_rect card = card_of(shell);
    rp_footer footer = {.box = {card.x + PADDING, card.y + card.height - PADDING - FOOTER,
                                WIDTH - 2 * PADDING, FOOTER}};
    if (wheels->calibration.step < RP_DUTIES) {
        if (rp_calibration_has_lead(&wheels->calibration))
            rp_footer_add(&footer, RP_MENU_ACCEPT, "Next");
        rp_footer_add(&footer, RP_MENU_BACK, "Skip");
        return footer;
    }
    if (wheels->profile.model[0])
        rp_footer_add(&footer, RP_MENU_EDIT,
                      wheels->profile.is_wheel ? "It is a stick" : "It is a wheel");
    rp_footer_add(&footer, RP_MENU_ACCEPT, "Done");
    return footer;
}

static bool is_pressed(const rp_shell *shell, rp_menu_action action)
{
    rp_footer footer = footer_of(shell);
    return rp_couch_any_pressed(&shell->couch, action) ||
           rp_footer_clicked(&footer, action, &shell->couch.devices.pointer, shell->area);
}

/* Whose the pedals are if the steering was skipped: the joystick in hand, or else the first. */
static const rp_joystick *likeliest_owner(const rp_couch *couch)
{
    const rp_joystick *owner = NULL;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        const rp_joystick *joystick = &couch->devices.joysticks.list[i];
        if (joystick->handle && joystick->device != RP_NO_DEVICE &&
            (!owner || joystick->device == couch->last_used))
            owner = joystick;
    }
    return owner;
}

static void work_step(rp_shell *shell, float seconds)
{
    rp_calibration *calibration = &shell->wheels.calibration;
    const rp_joysticks *joysticks = &shell->couch.devices.joysticks;
    rp_profile profile;
    if (is_pressed(shell, RP_MENU_BACK))
        rp_calibration_skip(calibration);
    else if (rp_calibration_update(calibration, joysticks, seconds,
                                   is_pressed(shell, RP_MENU_ACCEPT)))
        rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
    if (calibration->step == RP_DUTIES &&
        rp_calibration_profile(calibration, joysticks, likeliest_owner(&shell->couch), &profile)) {
        shell->wheels.profile = profile;
        rp_wheels_keep(shell, &profile);
    }
}

static void update(rp_shell *shell, float seconds)
{
    rp_wheels *wheels = &shell->wheels;
    bool is_over = wheels->calibration.step == RP_DUTIES;
    if (rp_couch_any_shortcut(&shell->couch, RP_SHORTCUT_PAUSE) ||
        (is_over && (is_pressed(shell, RP_MENU_ACCEPT) || is_pressed(shell, RP_MENU_BACK)))) {
        leave(shell);
    } else if (!is_over) {
        work_step(shell, seconds);
    } else if (wheels->profile.model[0] && is_pressed(shell, RP_MENU_EDIT)) {
        wheels->profile.is_wheel = !wheels->profile.is_wheel;
        rp_wheels_keep(shell, &wheels->profile);
    }
}

static void draw_request(const rp_shell *shell, rp_vec2 at)
{
    const rp_wheels *wheels = &shell->wheels;
    const char *request = "Nothing was changed", *advice = "No wheel, stick or pedal was moved.";
    if (!rp_joysticks_any(&shell->couch.devices.joysticks)) {
        request = "Plug in a wheel or a flight stick";
        advice = "Pedals may have a plug of their own.";
    } else if (wheels->calibration.step < RP_DUTIES) {
        request = STEPS[wheels->calibration.step].request;
        advice = STEPS[wheels->calibration.step].advice;
    } else if (wheels->profile.model[0]) {
        request = wheels->profile.is_wheel ? "Saved as a wheel" : "Saved as a flight stick";
        advice = "Try it: each bar should go from empty to full.";
    }
    rp_text_style style = {
        .size = 24, .ink = RP_INK_GOLD, .align = RP_ALIGN_CENTRE, .width = WIDTH - 2 * PADDING};
    rp_ui_text(shell->ui, at, request, style);
    style.size = 16;
    style.ink = RP_INK_QUIET;
    style.regular = true;
    rp_ui_text(shell->ui, (rp_vec2){at.x, at.y + 32}, advice, style);
}

static rp_label source_of(const rp_shell *shell, rp_wheel_duty duty)
{
    const rp_calibration *calibration = &shell->wheels.calibration;
    const rp_finding *found = &calibration->found[duty];
    if (found->travel.axis == 0)
        return rp_label_of("%s", duty < calibration->step ? "Skipped" : "");
    SDL_Joystick *handle = shell->couch.devices.joysticks.list[found->plug].handle;
    const char *name = handle ? SDL_JoystickName(handle) : NULL;
    return rp_label_of("Axis %d  ·  %s", found->travel.axis, name ? name : "unplugged");
}

static void draw_step(const rp_shell *shell, rp_wheel_duty duty, rp_rect row)
{
    const rp_calibration *calibration = &shell->wheels.calibration;
    rp_ui *ui = shell->ui;
    bool is_lit = duty == calibration->step;
    float y = rp_rect_centre(row).y, inset = PADDING / 2;
    if (is_lit)
        rp_ui_box(ui, row, inset, LIT_ROW);
    rp_prompt_draw(ui, &STEPS[duty].icon,
                   (rp_rect){row.x + inset, y - ICON / 2, 1.2f * ICON, ICON});
    rp_ui_text(ui, (rp_vec2){row.x + ICON + 2.5f * inset, y}, STEPS[duty].title,
               (rp_text_style){.ink = duty <= calibration->step ? RP_INK_TEXT : RP_INK_QUIET});
    rp_ui_bar(ui,
              (rp_rect){row.x + TITLE_WIDTH, y - BAR_HEIGHT / 2,
                        row.width - TITLE_WIDTH - SOURCE_WIDTH, BAR_HEIGHT},
              rp_calibration_level(calibration, &shell->couch.devices.joysticks, duty),
              is_lit ? RP_INK_GOLD : RP_INK_GOOD);
    rp_ui_text(
        ui, (rp_vec2){row.x + row.width - SOURCE_WIDTH + inset, y}, source_of(shell, duty).text,
        (rp_text_style){
            .size = 16, .ink = RP_INK_QUIET, .width = SOURCE_WIDTH - PADDING, .regular = true});
}

static void draw(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    rp_rect card = card_of(shell);
    float middle = rp_rect_centre(card).x, top = card.y + HEADING + ASKING;
    rp_hud_draw_dividers(shell);
    rp_sheet_draw_card(shell->ui, card);
    rp_ui_text(shell->ui, (rp_vec2){middle, card.y + HEADING / 2}, "Set up a wheel or flight stick",
               (rp_text_style){.size = 28, .align = RP_ALIGN_CENTRE});
    draw_request(shell, (rp_vec2){middle, card.y + HEADING + PADDING});
    for (rp_wheel_duty duty = 0; duty < RP_DUTIES; duty++)
        draw_step(shell, duty,
                  (rp_rect){card.x + PADDING, top + duty * ROW, WIDTH - 2 * PADDING, ROW});

    /* On a keyboard Esc is "back" too, but here it cancels. */
    rp_footer footer = footer_of(shell);
    rp_controls menu = *rp_couch_menu(couch, couch->last_used);
    rp_bindings_yield(&menu.bindings, &(rp_bindings){rp_menu_actions, .count = 1,
                                                     .list = {{.source_count = 1,
                                                               .sources = {SDL_SCANCODE_ESCAPE}}}});
    rp_footer_draw(&footer, shell->ui, &menu);
    if (shell->wheels.calibration.step < RP_DUTIES && !couch->devices.pointer.is_finger)
        rp_ui_text(
            shell->ui, (rp_vec2){footer.box.x, rp_rect_centre(footer.box).y}, "{pause} Cancel",
            (rp_text_style){.size = 16, .prompts = rp_couch_shortcuts(couch, couch->last_used)});
}

const rp_screen rp_wheel_screen = {
    .name = "wheel", .freezes = true, .update = update, .draw = draw, .room = {672, 432}};
