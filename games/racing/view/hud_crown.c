/* The top middle of a pane: the starting lights, and after them a drift's chain and the notes. */
#include "show.h"

enum { LAMPS = 3 };
static const float GREEN_SECONDS = 1.2f;
static const float LAMP_PITCH = 52, LAMP_RADIUS = 20, GANTRY_HEIGHT = 60;
static const float TREE_PITCH = 27, TREE_RADIUS = 11, TREE_WIDTH = 80;
static const float CHAIN_HEIGHT = 72, NOTE_ROW = 36, NOTE_SIZE = 21;
static const float DROP_SECONDS = 0.12f, DROP = 8; /* as a note comes in */

static void draw_lamp(racing_plate plate, float x, float y, float radius, bool is_lit, rp_ink ink)
{
    if (is_lit)
        racing_plate_disc(plate, x, y, 1.2f * radius, rp_ink_faded(ink, 0.3f));
    racing_plate_disc(plate, x, y, radius, is_lit ? ink : RACING_INK_UNLIT);
    if (is_lit)
        racing_plate_disc(plate, x - 0.3f * radius, y - 0.3f * radius, 0.3f * radius,
                          rp_ink_faded(RP_INK_TEXT, 0.55f));
}

/* `left` is the seconds until green. */
static void draw_lights(racing_plate plate, float left)
{
    float middle = plate.width / 2, width = LAMPS * LAMP_PITCH + 12;
    racing_plate_card(plate, (rp_rect){middle - width / 2, 0, width, GANTRY_HEIGHT});
    for (int lamp = 0; lamp < LAMPS; lamp++)
        draw_lamp(plate, middle + (lamp - 1) * LAMP_PITCH, GANTRY_HEIGHT / 2, LAMP_RADIUS,
                  left <= LAMPS - lamp, left > 0 ? RP_INK_BAD : RP_INK_GOOD);
}

/* Three ambers in turn, then the green, over the red of a false start. */
void racing_draw_tree(racing_plate plate, float left, bool is_red)
{
    const float top = 18, amber = RACING_AMBER_SECONDS / LAMPS;
    float middle = plate.width / 2;
    racing_plate_card(plate, (rp_rect){middle - TREE_WIDTH / 2, 0, TREE_WIDTH,
                                       2 * top + (LAMPS + 1) * TREE_PITCH});
    for (int side = -1; side <= 1; side += 2) {
        float x = middle + side * TREE_WIDTH / 5;
        for (int lamp = 0; lamp < LAMPS; lamp++)
            draw_lamp(plate, x, top + lamp * TREE_PITCH, TREE_RADIUS,
                      left > 0 && left <= (LAMPS - lamp) * amber, RP_INK_WARNING);
        draw_lamp(plate, x, top + LAMPS * TREE_PITCH, TREE_RADIUS, left <= 0 && !is_red,
                  RP_INK_GOOD);
        draw_lamp(plate, x, top + (LAMPS + 1) * TREE_PITCH, TREE_RADIUS, is_red, RP_INK_BAD);
    }
}

static void draw_start(const racing_hud *hud, racing_plate plate, float left)
{
    if (hud->world->event == RACING_DRAG) {
        racing_draw_tree(plate, left, hud->racer->status == RACING_RED_LIGHT);
        return;
    }
    draw_lights(plate, left);
    rp_label words = left > LAMPS ? rp_label_of("Starts in %.0f", ceilf(left))
                     : left > 0   ? rp_label_of("%.0f", ceilf(left))
                                  : rp_label_of("GO");
    racing_plate_text(plate, plate.width / 2, GANTRY_HEIGHT + (left > LAMPS ? 22 : 36), words.text,
                      (rp_text_style){left > LAMPS ? 26 : 56, left > 0 ? RP_INK_TEXT : RP_INK_GOOD,
                                      RP_ALIGN_CENTRE, plate.width, .shadow = true});
}

/* The points at stake, over a mark for each step of the combo. They fade as they near the bank. */
static void draw_chain(const racing_slide *slide, racing_plate plate)
{
    const float width = 176, padding = 12,
                mark_pitch = (width - 2 * padding + 4) / RACING_MOST_COMBO;
    racing_plate card =
        racing_plate_within(plate, (rp_rect){(plate.width - width) / 2, 0, width, 0});
    bool is_sliding = slide->angle != 0;
    racing_plate_card(card, (rp_rect){0, 0, width, CHAIN_HEIGHT - 4});
    float taken =
        racing_plate_text(card, width - padding, 28, rp_label_of("×%d", slide->combo).text,
                          (rp_text_style){26, RP_INK_GOLD, .align = RP_ALIGN_RIGHT});
    racing_plate_text(card, padding, 27, racing_label_of_points(slide->chain).text,
                      (rp_text_style){36, is_sliding ? RP_INK_TEXT : RP_INK_QUIET,
                                      .width = width - 2 * padding - taken - 6});
    for (int step = 0; step < RACING_MOST_COMBO; step++)
        racing_plate_bar(card, (rp_rect){padding + step * mark_pitch, 51, mark_pitch - 4, 6},
                         step < slide->combo, is_sliding ? RP_INK_GOLD : RP_INK_QUIET);
}

static void draw_notes(const racing_hud *hud, racing_plate plate, float y)
{
    const racing_show *show = hud->stage->own;
    const racing_director *director = racing_director_of(hud->stage, hud->pane);
    if (director->announce > 0) {
        racing_camera camera = racing_chosen_camera(hud->stage, hud->pane);
        racing_plate_pill(plate, y + NOTE_ROW / 2, racing_camera_title(camera), NOTE_SIZE,
                          RP_INK_TEXT);
        y += NOTE_ROW;
    }
    for (int i = 0; i < RACING_NOTES && y + NOTE_ROW <= plate.height; i++) {
        const racing_note *note = &show->logs[hud->seat].notes[i];
        if (!racing_note_is_up(note))
            continue;
        float drop = hud->stage->reduced_motion ? 0 : rp_smoothstep(DROP_SECONDS, 0, note->age);
        racing_plate_pill(plate, y + NOTE_ROW / 2 - DROP * drop, note->words.text, NOTE_SIZE,
                          note->ink);
        y += NOTE_ROW;
    }
}

void racing_draw_crown(const racing_hud *hud, racing_plate plate)
{
    const racing_racer *racer = hud->racer;
    float left = racer->timing.release - hud->stage->clock;
    bool has_chain = racer->slide.chain >= 1;
    if (left > -GREEN_SECONDS) {
        draw_start(hud, plate, left);
        return;
    }
    if (has_chain)
        draw_chain(&racer->slide, plate);
    draw_notes(hud, plate, has_chain ? CHAIN_HEIGHT : 0);
}
