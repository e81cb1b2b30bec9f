#include "shell/toasts.h"

#include "ui/canvas.h"
#include <stdio.h>
#include <string.h>

static const float LEAST_SECONDS = 2, CHARACTERS_A_SECOND = 17, SLIDE_SECONDS = 0.2f;
static const float MOST_WIDTH = 520, PADDING = 16, TEXT_SIZE = 18;

static void dismiss(rp_toasts *toasts, int index)
{
    toasts->count--;
    memmove(&toasts->list[index], &toasts->list[index + 1],
            (toasts->count - index) * sizeof(rp_toast));
}

void rp_toast_show(rp_toasts *toasts, const char *text, const rp_controls *prompts)
{
    for (int i = toasts->count - 1; i >= 0; i--)
        if (strcmp(toasts->list[i].text, text) == 0)
            dismiss(toasts, i);
    if (toasts->count == RP_MAX_TOASTS)
        dismiss(toasts, 0);
    rp_toast *toast = &toasts->list[toasts->count++];
    *toast = (rp_toast){.prompts = prompts,
                        .lifetime = LEAST_SECONDS + strlen(text) / CHARACTERS_A_SECOND};
    snprintf(toast->text, sizeof toast->text, "%s", text);
}

void rp_toasts_withdraw(rp_toasts *toasts, const rp_controls *prompts)
{
    for (rp_toast *toast = toasts->list; toast < toasts->list + toasts->count; toast++)
        if (toast->prompts == prompts)
            toast->lifetime = rp_min(toast->lifetime, toast->age + SLIDE_SECONDS);
}

void rp_toasts_update(rp_toasts *toasts, float seconds)
{
    for (int i = toasts->count - 1; i >= 0; i--) {
        toasts->list[i].age += seconds;
        if (toasts->list[i].age >= toasts->list[i].lifetime)
            dismiss(toasts, i);
    }
}

void rp_toasts_draw(const rp_toasts *toasts, rp_ui *ui, rp_rect screen, bool from_below)
{
    float top = PADDING;
    for (int i = 0; i < toasts->count; i++) {
        const rp_toast *toast = &toasts->list[i];
        rp_text_style style = {.size = TEXT_SIZE,
                               .ink = RP_INK_DARK,
                               .align = RP_ALIGN_CENTRE,
                               .prompts = toast->prompts};
        style.width = rp_min(rp_ui_text_width(ui, toast->text, style) + 1,
                             rp_min(MOST_WIDTH, screen.width - 4 * PADDING));
        float height = rp_ui_paragraph_height(ui, toast->text, style) + PADDING;
        ui->opacity =
            rp_smoothstep(0, SLIDE_SECONDS, rp_min(toast->age, toast->lifetime - toast->age));
        float y = ui->reduced_motion ? top : top - (1 - ui->opacity) * PADDING;
        y = from_below ? screen.height - height - y : y;
        rp_ui_box(ui,
                  (rp_rect){(screen.width - style.width) / 2 - PADDING, y,
                            style.width + 2 * PADDING, height},
                  PADDING, RP_INK_GOLD);
        rp_ui_paragraph(ui, (rp_vec2){screen.width / 2, y + PADDING / 2 + TEXT_SIZE * 0.72f},
                        toast->text, style);
        top += (height + PADDING / 2) * ui->opacity;
    }
    ui->opacity = 1;
}
