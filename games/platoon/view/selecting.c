/* What is under the pointer, and the ways to select soldiers. */
#include "show.h"

#include <rumpus/sound.h>

static const float PICK_POINTS = 34;
static const float CHEST = 1, FARTHEST_GROUND = 120; /* m */

static rp_projection seen(const rp_stage *stage, const rp_pane *pane, int soldier)
{
    return rp_camera_project(pane->camera, pane->area,
                             rp_raised(platoon_position(stage->state, soldier), CHEST));
}

platoon_aim platoon_aim_at(const rp_stage *stage, const rp_pane *pane, rp_vec2 at)
{
    const platoon_state *state = stage->state;
    platoon_aim aim = {RP_NO_THING, rp_pane_ground(pane, at, FARTHEST_GROUND), true};
    float least = PICK_POINTS;
    for (int i = 0; i < state->thing_count; i++) {
        rp_projection chest = seen(stage, pane, i);
        float apart = rp_distance2d(chest.at, at);
        if (platoon_is_standing(state, i) && chest.visible && apart <= least) {
            least = apart;
            aim.soldier = i;
        }
    }
    return aim;
}

static rp_units squad_of(const rp_stage *stage, const rp_pane *pane)
{
    return platoon_squad(platoon_battle_of(stage), platoon_side_at(stage, pane->seat));
}

void platoon_select_by_click(const rp_stage *stage, const rp_pane *pane, int soldier)
{
    platoon_post *post = platoon_post_of(stage, pane->seat);
    bool toggles = post->meant.queue || post->meant.is_touch;
    if (soldier != RP_NO_THING && post->meant.double_clicked) {
        post->goal.focus = platoon_position(stage->state, soldier);
        toggles = post->meant.queue;
    }
    if (!toggles)
        rp_selection_set(&post->selection, soldier);
    else if (soldier != RP_NO_THING)
        rp_selection_toggle(&post->selection, soldier);
    rp_sound_tone_for(stage->audio, pane->seat,
                      rp_units_have(&post->selection.units, soldier) ? RP_TONE_FOCUS
                                                                     : RP_TONE_TICK);
}

void platoon_select_by_box(const rp_stage *stage, const rp_pane *pane)
{
    platoon_post *post = platoon_post_of(stage, pane->seat);
    rp_rect box = post->meant.box;
    rp_units squad = squad_of(stage, pane);
    if (!post->meant.queue)
        rp_selection_set(&post->selection, RP_NO_THING);
    for (int i = 0; i < squad.count; i++) {
        rp_projection chest = seen(stage, pane, squad.things[i]);
        if (chest.visible && chest.at.x >= box.x && chest.at.x <= box.x + box.width &&
            chest.at.y >= box.y && chest.at.y <= box.y + box.height)
            rp_units_add(&post->selection.units, squad.things[i]);
    }
    rp_sound_tone_for(stage->audio, pane->seat,
                      post->selection.units.count ? RP_TONE_FOCUS : RP_TONE_TICK);
}

/* Asking again for what is selected takes the camera there. */
static void select_all_of(const rp_stage *stage, platoon_post *post, const rp_units *units)
{
    bool is_same = units->count == post->selection.units.count;
    for (int i = 0; i < units->count; i++)
        is_same &= rp_units_have(&post->selection.units, units->things[i]);
    if (is_same && units->count > 0)
        post->goal.focus = platoon_middle_of(stage->state, units);
    post->selection.units = *units;
}

static void use_group(const rp_stage *stage, platoon_post *post, int group)
{
    rp_selection survivors = platoon_survivors(stage, post);
    const rp_units *members = &survivors.groups[group - 1];
    if (post->meant.force) {
        rp_selection_store(&post->selection, group);
        rp_command_desk_toast(post->desk, rp_label_of("Stored as group %d", group).text);
    } else if (members->count > 0) {
        select_all_of(stage, post, members);
    } else {
        rp_command_desk_toast(post->desk, rp_label_of("Group %d is empty", group).text);
    }
}

void platoon_select_by_action(const rp_stage *stage, const rp_pane *pane, int action)
{
    platoon_post *post = platoon_post_of(stage, pane->seat);
    rp_units squad = squad_of(stage, pane);
    if (action >= PLATOON_ACTION_GROUP) {
        use_group(stage, post, action - PLATOON_ACTION_GROUP + 1);
    } else if (action == PLATOON_ACTION_EVERYONE) {
        select_all_of(stage, post, &squad);
    } else {
        int soldier =
            rp_selection_next(&post->selection, &squad, action == PLATOON_ACTION_NEXT ? 1 : -1);
        if (soldier != RP_NO_THING)
            post->goal.focus = platoon_position(stage->state, soldier);
    }
    rp_sound_tone_for(stage->audio, pane->seat, RP_TONE_FOCUS);
}
