/* The panel, the buttons, the wheel and the agility clock. */
#include "show.h"

#include "../sim/agility.h"
#include "../sim/owners.h"
#include "../sim/toys.h"

static const float LOW_BAR = 0.25f;
enum { RESULT_TICKS = 6 * RP_TICK_RATE };

static const char *const DEEDS[PET_DEED_COUNT] = {[PET_IDLING] = "Watching you",
                                                  [PET_FOLLOWING] = "At your heel",
                                                  [PET_ROAMING] = "Sniffing about",
                                                  [PET_LISTENING] = "Heard something",
                                                  [PET_INVESTIGATING] =
                                                      "On the trail of a hedgehog",
                                                  [PET_WAITING] = "Waiting for you",
                                                  [PET_HAVING_A_LOOK] = "Seeing what you see",
                                                  [PET_GOING] = "On the way",
                                                  [PET_CHASING] = "Chasing a toy",
                                                  [PET_BRINGING] = "Bringing it back",
                                                  [PET_SITTING] = "Sitting nicely",
                                                  [PET_STAYING] = "Staying put",
                                                  [PET_COMING] = "Coming for a pat",
                                                  [PET_BEING_PATTED] = "Enjoying a pat",
                                                  [PET_JUMPING_FOR_JOY] = "Jumping for joy",
                                                  [PET_OFF_TO_BOWL] = "Off to the bowls",
                                                  [PET_EATING] = "Eating",
                                                  [PET_DRINKING] = "Drinking",
                                                  [PET_BEGGING] = "Begging at an empty bowl",
                                                  [PET_OFF_TO_BED] = "Off to bed",
                                                  [PET_SLEEPING] = "Fast asleep",
                                                  [PET_OFF_TO_CORNER] = "Off to a quiet corner",
                                                  [PET_RELIEVING] = "Doing its business",
                                                  [PET_OFF_TO_OBSTACLE] = "Lining up",
                                                  [PET_CROSSING] = "Over it goes",
                                                  [PET_LOUNGING] = "Lying down",
                                                  [PET_SCRATCHING] = "Having a scratch",
                                                  [PET_BOWING] = "Asking to play",
                                                  [PET_SHAKING] = "Having a shake",
                                                  [PET_GONE] = "Adopt from the pause menu"};

static const struct {
    const char *word;
    rp_ink ink;
} MOODS[PET_MOOD_COUNT] = {
    {"Dead", RP_INK_QUIET},      {"Dying", RP_INK_BAD},      {"Ill", RP_INK_BAD},
    {"Thirsty", RP_INK_WARNING}, {"Hungry", RP_INK_WARNING}, {"Sleepy", RP_INK_WARNING},
    {"Overjoyed", RP_INK_GOLD},  {"Excited", RP_INK_GOLD},   {"Happy", RP_INK_GOOD},
    {"Content", RP_INK_TEXT},    {"Sad", RP_INK_WARNING}};

static const rp_command_item ORDERS[RP_ORDER_KIND_COUNT] = {
    [RP_ORDER_FOLLOW] = {"Come", RP_SYMBOL_COME, .prompt = "{come}"},
    [RP_ORDER_SIT] = {"Sit", RP_SYMBOL_SIT, .prompt = "{sit}"},
    [RP_ORDER_STAY] = {"Stay", RP_SYMBOL_STAY, .prompt = "{stay}"},
    [RP_ORDER_FETCH] = {"Fetch", RP_SYMBOL_FETCH, .prompt = "{fetch}"},
    [RP_ORDER_DROP] = {"Drop it", RP_SYMBOL_DROP, .prompt = "{drop}"},
    [RP_ORDER_PET] = {"Pet", RP_SYMBOL_PAT, .prompt = "{tend}"},
    [RP_ORDER_MOVE] = {"Go there", .symbol = RP_SYMBOL_GO},
    [RP_ORDER_FREE] = {"At ease", .symbol = RP_SYMBOL_AT_EASE}};

const char *pet_obstacle_name(pet_obstacle_kind kind)
{
    static const char *const NAMES[PET_OBSTACLE_KIND_COUNT] = {"Jump", "Tyre", "Weave", "A-frame",
                                                               "Seesaw"};
    return NAMES[kind];
}

/* A fetch that is the dog's own idea is no order. */
static rp_order_kind order_in_hand(const pet_state *state)
{
    rp_order_kind kind = state->things[PET_DOG].duty.kind;
    if (kind == RP_ORDER_FETCH && state->dog.is_own_idea)
        return RP_ORDER_NONE;
    return kind == RP_ORDER_NONE && state->dog.is_at_ease ? RP_ORDER_FREE : kind;
}

static rp_label describe_toy(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    int held = pet_held_by(state, pet_thing_of_seat(seat));
    int toy = held == RP_NO_THING ? show->last_toy : held;
    const rp_thing *thing = &state->things[toy];
    const char *name = pet_toys[toy - PET_FIRST_TOY].name;
    int holder = pet_seat_of_thing(thing->holder);
    if (holder == seat)
        return rp_label_of("You have the %s", name);
    if (thing->holder == PET_DOG || (holder != RP_NO_SEAT && holder < stage->setup->seat_count))
        return rp_label_of(
            "%s has the %s",
            holder == RP_NO_SEAT ? state->dog.name : stage->setup->seats[holder].name, name);
    return rp_label_of("The %s is %.0f m away", name,
                       rp_flat_distance(thing->body.position, state->owners[seat].walker.position));
}

static rp_label describe_agility(const rp_stage *stage)
{
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    const pet_agility *agility = &state->agility;
    if (agility->phase == PET_RUNNING)
        return rp_label_of("Agility: %d of %d cleared", agility->next, world->course.count);
    if (agility->best_time > 0)
        return rp_label_of("Agility best: %s", rp_label_of_time(agility->best_time).text);
    return rp_label_of("Agility: no time yet");
}

static rp_panel_line bar(const char *title, float share, rp_ink ink)
{
    return (rp_panel_line){rp_label_of("%s", title), share < LOW_BAR ? RP_INK_BAD : ink, true,
                           share};
}

static bool is_in_quarters(const rp_stage *stage)
{
    return stage->pane_count > 2;
}

rp_vec2 pet_panel_size(const rp_stage *stage, rp_rect pane)
{
    if (is_in_quarters(stage))
        return (rp_vec2){224, 128};
    return rp_command_is_compact(pane) ? (rp_vec2){224, 236} : (rp_vec2){296, 328};
}

/* A quarter of the screen has room only for the mood and the bars. */
static void fill_panel(rp_command_hud *hud, const rp_stage *stage, int seat)
{
    const pet_state *state = stage->state;
    const pet_care *care = &state->dog.care;
    rp_order_kind order = order_in_hand(state);
    pet_mood mood = pet_mood_of(care);
    const char *told = ORDERS[order].label ? ORDERS[order].label : rp_order_label(order);
    rp_panel_line *line = hud->lines;
    hud->title = rp_label_of("%s", state->dog.name);
    *line++ = (rp_panel_line){rp_label_of("%s", MOODS[mood].word), .ink = MOODS[mood].ink};
    if (care->is_dead || !is_in_quarters(stage))
        *line++ = (rp_panel_line){.text = rp_label_of("%s", DEEDS[state->dog.deed])};
    if (care->is_dead)
        return;
    if (!is_in_quarters(stage)) {
        *line++ = (rp_panel_line){rp_label_of("Order: %s", order == RP_ORDER_NONE ? "none" : told),
                                  .ink = RP_INK_QUIET};
        *line++ = (rp_panel_line){describe_toy(stage, seat), .ink = RP_INK_QUIET};
        *line++ = (rp_panel_line){describe_agility(stage), .ink = RP_INK_QUIET};
    }
    *line++ = bar("Food", 1 - care->hunger, 0xffa24affu);
    *line++ = bar("Water", 1 - care->thirst, 0x55b8ffffu);
    *line++ = bar("Energy", 1 - care->tiredness, RP_INK_GOLD);
    *line++ = bar("Happy", care->happiness, 0xff7fb0ffu);
    *line = bar("Health", care->health, RP_INK_GOOD);
}

static rp_command_item item_of(const pet_state *state, rp_order_kind kind)
{
    rp_command_item item = ORDERS[kind];
    item.is_on = order_in_hand(state) == kind;
    item.is_off = state->dog.care.is_dead;
    return item;
}

static const char *hint_of(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const rp_intentions *meant = &show->seats[seat].meant;
    if (meant->is_touch)
        return "{order} Order  ·  {wheel} All orders  ·  {look} Look";
    if (meant->is_reticle && stage->controls[seat] && !rp_has_mouse(stage->controls[seat]))
        return "{order} Order  ·  {wheel} All orders  ·  {move} Move  ·  {look} Look  ·  {sprint} "
               "Sprint";
    return meant->is_reticle ? "{order} Order  ·  {select} Throw  ·  {wheel} All orders  ·  "
                               "{mouse_look} Free the mouse"
                             : "{select} Order, or drag to look  ·  {wheel} All orders  ·  {move} "
                               "Move  ·  {mouse_look} Mouse look";
}

rp_command_hud pet_hud_of(const rp_stage *stage, int seat)
{
    const pet_state *state = stage->state;
    const pet_show *show = stage->own;
    rp_command_hud hud = {.buttons = {item_of(state, RP_ORDER_FOLLOW),
                                      item_of(state, RP_ORDER_SIT),
                                      item_of(state, RP_ORDER_STAY),
                                      item_of(state, RP_ORDER_FETCH),
                                      item_of(state, RP_ORDER_DROP),
                                      item_of(state, RP_ORDER_PET),
                                      {"Throw", RP_SYMBOL_THROW, .prompt = "{toy}"}},
                          .hint = hint_of(stage, seat),
                          .own_cards = {show->seats[seat].guide_card, show->seats[seat].clock_card},
                          .has_thumb_stick = true};
    fill_panel(&hud, stage, seat);
    for (int i = 0; i < RP_MAX_WHEEL_ITEMS; i++)
        hud.wheel[i] = item_of(state, pet_wheel_orders[i]);

    /* The last two buttons say what they would do just now. */
    rp_vec3 feet = state->owners[seat].walker.position;
    pet_chore chore = pet_chore_at(state, stage->setup->level, feet);
    if (chore.kind != PET_CHORE_PAT)
        hud.buttons[PET_ACTION_TEND - PET_ACTION_COME] =
            (rp_command_item){chore.kind == PET_CHORE_FILL ? "Fill" : "Clean up",
                              .icon = chore.kind == PET_CHORE_CLEAN ? "🧹"
                                      : chore.which == PET_FOOD     ? "🍖"
                                                                    : "💧",
                              .prompt = "{tend}"};
    if (pet_held_by(state, pet_thing_of_seat(seat)) == RP_NO_THING &&
        pet_nearest_toy(state, feet, PET_TOY_REACH) != RP_NO_THING)
        hud.buttons[PET_ACTION_TOY - PET_ACTION_COME].label = "Pick up";
    return hud;
}

/* Returns its card. */
static rp_rect draw_clock(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    const pet_agility *agility = &state->agility;
    bool is_over = agility->phase == PET_RUN_OVER;
    if (agility->phase == PET_NO_RUN || (is_over && agility->since_end > RESULT_TICKS))
        return (rp_rect){0};
    float scale = rp_command_is_compact(pane->area) ? 0.6f : 1;
    rp_rect card = {pane->area.x + pane->area.width - 208 * scale,
                    pane->area.y + (scale < 1 ? 8 : 64), 192 * scale, 88 * scale};
    float middle = card.x + card.width / 2;
    rp_ui_card(ui, card);
    rp_ui_text(
        ui, (rp_vec2){middle, card.y + 32 * scale}, rp_label_of_time(pet_run_seconds(agility)).text,
        (rp_text_style){36 * scale, is_over ? RP_INK_GOLD : RP_INK_TEXT, .align = RP_ALIGN_CENTRE});
    if (agility->faults > 0)
        rp_ui_pill(ui, (rp_vec2){middle, card.y + card.height + 20},
                   rp_label_of("+%d s", agility->faults * PET_FAULT_SECONDS).text,
                   (rp_text_style){.size = 18}, RP_INK_BAD);
    float pitch = rp_min(20, (card.width - 32 * scale) / rp_max_int(world->course.count, 1));
    for (int i = 0; i < world->course.count; i++)
        rp_ui_disc(
            ui,
            (rp_vec2){middle + (i - (world->course.count - 1) / 2.f) * pitch, card.y + 68 * scale},
            pitch * (i < agility->next ? 0.35f : 0.25f),
            i < agility->next ? RP_INK_GOOD : RP_INK_TRACK);
    return card;
}

void pet_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    pet_show *show = stage->own;
    if (pane->seat == RP_NO_SEAT)
        return;
    rp_command_hud hud = pet_hud_of(stage, pane->seat);
    pet_draw_marks(stage, pane, ui);
    pet_seat_show *seat = &show->seats[pane->seat];
    seat->clock_card = draw_clock(stage, pane, ui);
    seat->guide_card = pet_draw_guide(stage, pane, ui);
    rp_command_desk_draw(seat->desk, stage, pane, &hud, ui);
}
