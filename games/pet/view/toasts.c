/* A few words on what has just happened. */
#include "show.h"

#include "../sim/toys.h"

/* RP_NO_SEAT: to everyone. */
static void toast(const rp_stage *stage, int seat, const char *text)
{
    const pet_show *show = stage->own;
    for (int each = 0; each < stage->setup->seat_count; each++)
        if (text && (seat == RP_NO_SEAT || seat == each))
            rp_command_desk_toast(show->seats[each].desk, text);
}

static const char *call_of(const rp_duty *duty)
{
    switch (duty->kind) {
    case RP_ORDER_FOLLOW: return "Come!";
    case RP_ORDER_MOVE: return "Go there!";
    case RP_ORDER_SIT: return "Sit!";
    case RP_ORDER_STAY: return "Stay!";
    case RP_ORDER_FETCH: return "Fetch!";
    case RP_ORDER_DROP: return "Drop it!";
    case RP_ORDER_FREE: return "At ease";
    default: return NULL;
    }
}

static void toast_news(const rp_stage *stage, const rp_event *event)
{
    const pet_state *state = stage->state;
    rp_news news;
    if (!rp_news_of_event(event, PET_THING_COUNT, &news))
        return;
    int seat = pet_seat_of_thing(news.duty.issuer);
    bool is_fetch = news.duty.kind == RP_ORDER_FETCH;
    if (news.kind == RP_NEWS_ORDERED)
        toast(stage, seat, call_of(&news.duty));
    else if (news.kind == RP_NEWS_DONE && is_fetch)
        toast(stage, seat, "Good dog!");
    else if (news.kind == RP_NEWS_FAILED)
        toast(stage, seat,
              rp_label_of(is_fetch ? "%s can't get that" : "%s can't get there", state->dog.name)
                  .text);
}

void pet_toast_event(const rp_stage *stage, const rp_event *event)
{
    static const char *const REFUSALS[PET_REFUSAL_COUNT] = {
        "There is no toy lying about", "No toy in reach", "Adopt a new dog from the pause menu"};
    const pet_state *state = stage->state;
    rp_label words;
    switch (event->kind) {
    case PET_EVENT_NEWS: toast_news(stage, event); return;
    case PET_EVENT_REFUSED: words = rp_label_of("%s", REFUSALS[event->detail]); break;
    case PET_EVENT_TOY_BACK:
        words = rp_label_of("A neighbour throws the %s back", pet_toys[event->detail].name);
        break;
    case PET_EVENT_FILL:
        words = rp_label_of(event->detail == PET_FOOD ? "Dinner is served" : "Fresh water");
        break;
    case PET_EVENT_CLEAN: words = rp_label_of("All clean"); break;
    case PET_EVENT_WHINE: words = rp_label_of("%s's bowl is empty", state->dog.name); break;
    case PET_EVENT_FAULT: words = rp_label_of("Wrong obstacle: +%d s", PET_FAULT_SECONDS); break;
    case PET_EVENT_RUN_END:
        words = rp_label_of("%s%s", state->agility.faults ? "Finished!" : "A clean round!",
                            event->detail ? " Your best yet" : "");
        break;
    case PET_EVENT_RUN_ABANDONED: words = rp_label_of("Run abandoned: you left the field"); break;
    case PET_EVENT_DIED: words = rp_label_of("%s has died", state->dog.name); break;
    case PET_EVENT_ADOPTED: words = rp_label_of("Welcome home!"); break;
    default: return;
    }
    toast(stage, event->seat, words.text);
}

void pet_toast_mood(const rp_stage *stage)
{
    static const char *const WORRIES[PET_MOOD_COUNT] = {
        [PET_DYING] = "is dying: see to the bowls and the lawn",
        [PET_ILL] = "is ill, and needs care",
        [PET_THIRSTY] = "is thirsty",
        [PET_HUNGRY] = "is hungry",
        [PET_SLEEPY] = "needs a nap"};
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    pet_mood mood = pet_mood_of(&state->dog.care);
    if (mood != show->mood && WORRIES[mood])
        toast(stage, RP_NO_SEAT, rp_label_of("%s %s", state->dog.name, WORRIES[mood]).text);
    show->mood = mood;
}
