/* A newcomer's first minute: one thing to try at a time, until it has been done. */
#include "show.h"

static const float ROOMY_SIZE = 22, COMPACT_SIZE = 15, ROOMY_DROP = 112; /* points */

pet_lesson pet_lesson_of(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_seat_show *mine = &show->seats[seat];
    if (!mine->is_steered || state->agility.best_time > 0 || state->dog.care.is_dead ||
        stage->clock < 0 || stage->clock > PET_GUIDE_SECONDS)
        return PET_LESSON_COUNT;
    const pet_garden *garden = stage->setup->level;
    bool is_in_field = state->owners[seat].walker.position.x >= garden->gate_x;
    pet_lesson lesson =
        is_in_field || stage->setup->mode == PET_AGILITY ? PET_LESSON_AGILITY : PET_LESSON_THROW;
    bool are_bowls_full = state->bowls[PET_FOOD] == 1 && state->bowls[PET_WATER] == 1;
    while (lesson < PET_LESSON_COUNT && (state->owners[seat].has_learnt[lesson] ||
                                         (lesson == PET_LESSON_BOWLS && are_bowls_full)))
        lesson++;
    return lesson;
}

/* NULL while the dog is busy with what the lesson asked, or is in no state to play. */
static const char *words_of(const rp_stage *stage, int seat, pet_lesson lesson)
{
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    const pet_show *show = stage->own;
    pet_deed deed = state->dog.deed;
    if (deed == PET_CHASING || deed == PET_BRINGING || deed == PET_COMING ||
        deed == PET_BEING_PATTED || deed == PET_JUMPING_FOR_JOY ||
        state->agility.phase == PET_RUNNING)
        return NULL;
    bool is_in_need =
        state->dog.errand != PET_NO_ERRAND || pet_mood_of(&state->dog.care) <= PET_SLEEPY;
    if (is_in_need && lesson != PET_LESSON_BOWLS)
        return NULL;
    bool is_touch = show->seats[seat].meant.is_touch;
    switch (lesson) {
    case PET_LESSON_THROW:
        if (pet_held_by(state, pet_thing_of_seat(seat)) == RP_NO_THING)
            return "Walk up to a toy to pick it up";
        return is_touch ? "Tap {toy} to play fetch" : "Throw your toy with {toy}";
    case PET_LESSON_PAT:
        return is_touch ? "Good dog! Tap {tend} for a fuss" : "Good dog! Give a pat with {tend}";
    case PET_LESSON_WHEEL:
        return is_touch ? "Hold a finger down, slide to an order, and lift it"
                        : "Hold {wheel}, aim at an order, and let go";
    case PET_LESSON_BOWLS:
        return is_touch ? "Go to a bowl, and tap Fill" : "Go to a bowl, and fill it with {tend}";
    case PET_LESSON_AGILITY:
        if (state->owners[seat].walker.position.x < garden->gate_x)
            return "Try the course through the gate";
        return is_touch ? "Run past each obstacle, or tap it"
                        : "Run past each obstacle, or point with {order}";
    default: return NULL;
    }
}

/* Beside the panel if it fits there whole, and else below. */
rp_rect pet_draw_guide(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_show *show = stage->own;
    const char *words = words_of(stage, pane->seat, pet_lesson_of(stage, pane->seat));
    if (!words || !pane->is_played || show->seats[pane->seat].meant.is_wheel_open)
        return (rp_rect){0};
    rp_rect area = pane->area;
    rp_vec2 panel = pet_panel_size(stage, area);
    bool is_compact = rp_command_is_compact(area);
    float size = is_compact ? COMPACT_SIZE : ROOMY_SIZE;
    rp_text_style style = {.size = size, .width = area.width - 3 * size, .prompts = pane->controls};
    float half = rp_ui_text_width(ui, words, style) / 2 + size;
    rp_vec2 at = {area.x + rp_max(area.width / 2, panel.x + half),
                  area.y + (is_compact ? 1.5f * size : ROOMY_DROP)};
    if (panel.x + 2 * half > area.width)
        at = (rp_vec2){area.x + area.width / 2, area.y + panel.y + size};
    rp_ui_pill(ui, at, words, style, RP_INK_CARD);
    return (rp_rect){at.x - half, at.y - size, 2 * half, 2 * size};
}
