/* The engine's logo, before the title. Any button skips it. */
#include "shell/flow.h"
#include "shell/widgets/lettering.h"
#include "ui/canvas.h"

static const float SECONDS = 1.6f, FADE_SECONDS = 0.25f;
static const float SIZE = 160;
static const float STAGGER = 0.07f, HOP_SECONDS = 0.36f, HOP = 0.45f, REBOUND = 0.2f;

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    if (shell->pressed_at >= shell->screen_since || shell->couch.devices.pointer.clicked ||
        rp_shell_screen_age(shell) >= SECONDS)
        rp_shell_show(shell, &rp_title_screen);
}

/* Each letter in turn hops, and bounces once. */
static float hop(int letter, float seconds)
{
    float turn = (seconds - FADE_SECONDS / 2 - letter * STAGGER) / HOP_SECONDS;
    if (turn > 1)
        return HOP * REBOUND * rp_sin(RP_PI * rp_min(2 * (turn - 1), 1));
    return HOP * rp_sin(RP_PI * rp_max(turn, 0));
}

static void draw(rp_shell *shell)
{
    rp_ui *ui = shell->ui;
    float age = rp_shell_screen_age(shell);
    rp_vec2 centre = {shell->area.width / 2, shell->area.height / 2};
    rp_lettering logo = {"Rumpus", SIZE, shell->settings.accessibility.reduced_motion ? NULL : hop,
                         age};
    ui->opacity = rp_smoothstep(SECONDS, SECONDS - FADE_SECONDS, age);
    rp_ui_box(ui, shell->area, 0, RP_INK_DARK);
    ui->opacity = rp_smoothstep(SECONDS - FADE_SECONDS, SECONDS - 2 * FADE_SECONDS, age);
    rp_lettering_draw(ui, (rp_vec2){centre.x - rp_lettering_width(ui, &logo) / 2, centre.y - 16},
                      &logo);
    rp_ui_text(ui, (rp_vec2){centre.x, centre.y + SIZE * 0.7f}, "Grab a pad",
               (rp_text_style){.size = 28, .ink = RP_INK_QUIET, .align = RP_ALIGN_CENTRE});
}

const rp_screen rp_logo_screen = {.name = "logo", .update = update, .draw = draw};
