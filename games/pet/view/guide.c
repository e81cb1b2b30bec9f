/* A newcomer's first minute: one thing to try at a time, until it has been done. */
#include "show.h"

static const float GUIDE_SECONDS = 150; /* after which it stops asking */

pet_lesson pet_lesson_of(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_seat_show *mine = &show->seats[seat];
    if (!mine->is_steered || state->agility.best_time > 0 || state->dog.care.is_dead ||
        stage->clock < 0 || stage->clock > GUIDE_SECONDS)
        return PET_LESSON_COUNT;
    const pet_garden *garden = stage->setup->level;
    bool is_in_field = state->owners[seat].walker.position.x >= garden->gate_x;
    pet_lesson lesson =
        is_in_field || stage->setup->mode == PET_AGILITY ? PET_LESSON_AGILITY : PET_LESSON_THROW;
    bool are_bowls_full = state->bowls[PET_FOOD] == 1 && state->bowls[PET_WATER] == 1;
    while (lesson < PET_LESSON_COUNT &&
           (mine->has_learnt[lesson] || (lesson == PET_LESSON_BOWLS && are_bowls_full)))
        lesson++;
    return lesson;
}

void pet_guide_react(const rp_stage *stage, const rp_event *event)
{
    pet_show *show = stage->own;
    rp_news news;
    if (event->kind == PET_EVENT_NEWS && rp_news_of_event(event, PET_THING_COUNT, &news)) {
        int seat = pet_seat_of_thing(news.duty.issuer);
        if (seat != RP_NO_SEAT && news.kind == RP_NEWS_DONE && news.duty.kind == RP_ORDER_FETCH)
            show->seats[seat].has_learnt[PET_LESSON_THROW] = true;
        if (seat != RP_NO_SEAT && news.kind == RP_NEWS_PATTED)
            show->seats[seat].has_learnt[PET_LESSON_PAT] = true;
    }
    for (int seat = 0; seat < PET_MAX_OWNERS; seat++) {
        show->seats[seat].has_learnt[PET_LESSON_BOWLS] |= event->kind == PET_EVENT_FILL;
        show->seats[seat].has_learnt[PET_LESSON_AGILITY] |= event->kind == PET_EVENT_RUN_START;
    }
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
    switch (lesson) {
    case PET_LESSON_THROW:
        return pet_held_by(state, pet_thing_of_seat(seat)) == RP_NO_THING
                   ? "Walk up to a toy to pick it up"
                   : "Throw your toy with {toy}";
    case PET_LESSON_PAT: return "Good dog! Give a pat with {tend}";
    case PET_LESSON_WHEEL:
        return show->seats[seat].meant.is_touch
                   ? "Hold a finger down, slide to an order, and lift it"
                   : "Hold {wheel}, aim at an order, and let go";
    case PET_LESSON_BOWLS: return "Go to a bowl, and fill it with {tend}";
    case PET_LESSON_AGILITY:
        return state->owners[seat].walker.position.x < garden->gate_x
                   ? "Try the course through the gate"
                   : "Run past each obstacle, or point with {order}";
    default: return NULL;
    }
}

rp_rect pet_draw_guide(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_show *show = stage->own;
    const char *words = words_of(stage, pane->seat, pet_lesson_of(stage, pane->seat));
    if (!words || !pane->is_played || show->seats[pane->seat].meant.is_wheel_open)
        return (rp_rect){0};
    rp_rect area = pane->area;
    rp_text_style style = {
        .size = 22, .width = area.width - PET_PANEL_WIDTH - 48, .prompts = pane->controls};
    float half = rp_ui_text_width(ui, words, style) / 2 + 16;
    rp_vec2 at = {area.x + rp_max(area.width / 2, PET_PANEL_WIDTH + half), area.y + 112};
    rp_ui_pill(ui, at, words, style, RP_INK_CARD);
    return (rp_rect){at.x - half, at.y - style.size, 2 * half, 2 * style.size};
}
