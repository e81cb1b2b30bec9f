#include "shell/widgets/toasts.h"

#include "ui/canvas.h"
#include <stdio.h>
#include <string.h>

static const float LEAST_SECONDS = 2, CHARACTERS_A_SECOND = 17, SLIDE_SECONDS = 0.2f;
static const float NEWS_KEEPS_SECONDS = 4;
static const float MOST_WIDTH = 520, PADDING = 16, GAP = 4, TEXT_SIZE = 18, LEAST_TEXT_SIZE = 10;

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

void rp_toast_show_news(rp_toasts *toasts, const char *text)
{
    rp_toast_show(toasts, text, NULL);
    toasts->list[toasts->count - 1].is_news = true;
}

void rp_toast_show_aside(rp_toasts *toasts, const char *text)
{
    for (int i = 0; i < toasts->count && toasts->count == RP_MAX_TOASTS; i++)
        if (toasts->list[i].is_news)
            dismiss(toasts, i);
    if (toasts->count < RP_MAX_TOASTS)
        rp_toast_show_news(toasts, text);
}

void rp_toasts_drop_news(rp_toasts *toasts, int from)
{
    for (int i = toasts->count - 1; i >= from; i--)
        if (toasts->list[i].is_news)
            dismiss(toasts, i);
}

void rp_toasts_drop_starting(rp_toasts *toasts, const char *start)
{
    for (int i = toasts->count - 1; i >= 0; i--)
        if (strncmp(toasts->list[i].text, start, strlen(start)) == 0)
            dismiss(toasts, i);
}

void rp_toasts_withdraw(rp_toasts *toasts, const rp_controls *prompts)
{
    for (rp_toast *toast = toasts->list; toast < toasts->list + toasts->count; toast++)
        if (toast->prompts == prompts)
            toast->lifetime =
                rp_min(toast->lifetime, toast->age + rp_min(toast->age, SLIDE_SECONDS));
}

rp_rect rp_toasts_along_top(rp_rect screen, float bottom)
{
    return (rp_rect){PADDING, GAP, screen.width - 2 * PADDING, bottom - GAP};
}

static int count_shown(const rp_toasts *toasts, rp_rect room)
{
    return rp_min_int(toasts->count, rp_max_int((int)(room.height / RP_TOAST_ROOM), 1));
}

void rp_toasts_update(rp_toasts *toasts, rp_rect room, float seconds)
{
    int shown = count_shown(toasts, room);
    for (int i = toasts->count - 1; i >= 0; i--) {
        rp_toast *toast = &toasts->list[i];
        *(i < shown ? &toast->age : &toast->waited) += seconds;
        if (toast->is_news && i < shown && toasts->count > shown)
            toast->lifetime =
                rp_min(toast->lifetime, rp_max(LEAST_SECONDS, toast->age + SLIDE_SECONDS));
        if (toast->age >= toast->lifetime || (toast->is_news && toast->waited > NEWS_KEEPS_SECONDS))
            dismiss(toasts, i);
    }
}

/* A long toast first takes the room's whole width, and then smaller letters. */
static rp_text_style fit(rp_ui *ui, const rp_toast *toast, float most_width, float most_height)
{
    rp_text_style style = {
        .size = TEXT_SIZE, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE, .prompts = toast->prompts};
    float one_line = rp_ui_text_width(ui, toast->text, style) + 1;
    style.width = rp_min(one_line, rp_min(MOST_WIDTH, most_width));
    if (rp_ui_paragraph_height(ui, toast->text, style) > most_height)
        style.width = rp_min(one_line, most_width);
    while (style.size > LEAST_TEXT_SIZE &&
           rp_ui_paragraph_height(ui, toast->text, style) > most_height)
        style.size--;
    return style;
}

void rp_toasts_draw(const rp_toasts *toasts, rp_ui *ui, rp_rect room)
{
    int shown = count_shown(toasts, room);
    float top = room.y, middle = room.x + room.width / 2;
    for (int i = 0; i < shown; i++) {
        const rp_toast *toast = &toasts->list[i];
        float most_height = room.height / shown - GAP;
        rp_text_style style = fit(ui, toast, room.width - 2 * PADDING, most_height - PADDING / 2);
        float text_height = rp_ui_paragraph_height(ui, toast->text, style);
        float height = rp_clamp(most_height, text_height, text_height + PADDING);
        ui->opacity =
            rp_smoothstep(0, SLIDE_SECONDS, rp_min(toast->age, toast->lifetime - toast->age));
        float y = ui->reduced_motion ? top : top - (1 - ui->opacity) * PADDING;
        rp_ui_box(
            ui, (rp_rect){middle - style.width / 2 - PADDING, y, style.width + 2 * PADDING, height},
            PADDING, RP_INK_GOLD);
        rp_ui_paragraph(ui, (rp_vec2){middle, y + (height - text_height) / 2 + style.size * 0.72f},
                        toast->text, style);
        top += (height + GAP) * ui->opacity;
    }
    ui->opacity = 1;
}
