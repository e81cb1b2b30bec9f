/* A newcomer's first minute: one short step at a time, each ended by doing it. */
#include "show.h"

#include <rumpus/sound.h>

static const float PATIENCE = 20, FADE_SECONDS = 0.25f; /* s on one step, but for the first */
static const float MOST_SHARE = 0.4f;                   /* of the pane's width */

/* Points. */
static const struct card_size {
    float margin, padding, width, title, letters;
} LARGE = {16, 16, 288, 20, 16}, SMALL = {8, 12, 208, 16, 13};

static const struct step {
    const char *title, *text;
    const char *for_touch; /* optional: in place of the text */
} STEPS[PLATOON_LESSON_COUNT] = {
    [PLATOON_LESSON_MOVE] = {"Move out",
                             "Your squad is selected. Point at the ground, and {order} sends it",
                             "Your squad is selected. Tap the ground to send it there"},
    [PLATOON_LESSON_LOOK] = {"Look ahead", "Pan with {pan}. The red diamonds point to the enemy",
                             "Pan with two fingers. The red diamonds point to the enemy"},
    [PLATOON_LESSON_COVER] =
        {"Take cover",
         .text = "{cover} sends them to the green shields. Cover stops two hits in three"},
    [PLATOON_LESSON_FLANK] =
        {"Go round the end",
         .text = "The enemy has cover too. Run along a wall until you are past their barriers"},
    [PLATOON_LESSON_FOCUS] = {"Focus fire", "Point at an enemy, hold {force} and press {order}",
                              "Tap {focus_fire}, and then an enemy"},
    [PLATOON_LESSON_WHEEL] = {"Every order",
                              "Hold {wheel} for the wheel, pick an order, and let go",
                              "Hold a finger down for the wheel, slide to an order, and lift"},
};

static bool is_taught(const rp_stage *stage, const platoon_post *post)
{
    const platoon_field *field = stage->setup->level;
    return field->teaches && stage->setup->mode == PLATOON_ASSAULT && post->is_manned &&
           post->lesson < PLATOON_LESSON_COUNT;
}

/* Or has brought one down, by whatever means. */
static bool has_flanked(platoon_battle battle)
{
    rp_units own = platoon_squad(battle, PLATOON_BLUE), foes = platoon_squad(battle, PLATOON_RED);
    for (int i = 0; i < own.count; i++)
        for (int j = 0; j < foes.count; j++)
            if (platoon_can_hit(battle, own.things[i], foes.things[j]) &&
                !platoon_is_covered(battle, foes.things[j],
                                    platoon_position(battle.state, own.things[i])))
                return true;
    return foes.count < battle.world->layout->counts[PLATOON_RED];
}

void platoon_guide_update(const rp_stage *stage, int seat)
{
    platoon_post *post = platoon_post_of(stage, seat);
    if (!is_taught(stage, post))
        return;
    post->lesson_age += stage->seconds;
    if (post->lesson == PLATOON_LESSON_FLANK)
        post->has_learnt[PLATOON_LESSON_FLANK] = has_flanked(platoon_battle_of(stage));
    bool is_done = post->has_learnt[post->lesson];
    if (!is_done && (post->lesson == PLATOON_LESSON_MOVE || post->lesson_age < PATIENCE))
        return;
    if (is_done && post->lesson_age > FADE_SECONDS)
        rp_sound_tone_for(stage->audio, seat, RP_TONE_ACTIVATE);
    post->lesson++;
    post->lesson_age = 0;
}

void platoon_draw_guide(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    platoon_post *post = platoon_post_of(stage, pane->seat);
    post->card = (rp_rect){0};
    if (!is_taught(stage, post))
        return;
    const struct step *step = &STEPS[post->lesson];
    const char *text = post->meant.is_touch && step->for_touch ? step->for_touch : step->text;
    const struct card_size *size = rp_command_is_compact(pane->area) ? &SMALL : &LARGE;
    float width = rp_min(size->width, MOST_SHARE * pane->area.width), heading = 2 * size->title;
    float slide =
        stage->reduced_motion ? 0 : size->margin * rp_smoothstep(FADE_SECONDS, 0, post->lesson_age);
    rp_text_style style = {
        .size = size->letters, .width = width - 2 * size->padding, .prompts = pane->controls};
    rp_rect card = {pane->area.x + pane->area.width - size->margin - width,
                    pane->area.y + size->margin - slide, width,
                    heading + rp_ui_paragraph_height(ui, text, style) + size->padding};
    rp_ui_card(ui, post->card = card);
    rp_vec2 at = {card.x + size->padding, card.y + 0.6f * heading};
    rp_ui_text(
        ui, at, step->title,
        (rp_text_style){.size = size->title, .ink = RP_INK_GOLD, .width = style.width - heading});
    rp_ui_text(
        ui, (rp_vec2){at.x + style.width, at.y},
        rp_label_of("%d/%d", post->lesson + 1, PLATOON_LESSON_COUNT).text,
        (rp_text_style){.size = size->letters, .ink = RP_INK_QUIET, .align = RP_ALIGN_RIGHT});
    rp_ui_paragraph(ui, (rp_vec2){at.x, at.y + 1.5f * size->title}, text, style);
}
