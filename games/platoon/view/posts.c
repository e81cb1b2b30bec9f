/* Each seat's post, and keeping it up to date with the battle. */
#include "show.h"

static const float BEACON_SECONDS = 0.6f;

platoon_side platoon_side_at(const rp_stage *stage, int seat)
{
    return seat == RP_NO_SEAT ? PLATOON_BLUE : platoon_side_of_seat(stage->world, seat);
}

/* Group 1 is everyone, and then come Alpha and Bravo. */
static void set_up(const rp_stage *stage, int seat, platoon_post *post)
{
    platoon_battle battle = platoon_battle_of(stage);
    rp_units squad = platoon_squad(battle, platoon_side_at(stage, seat));
    post->is_set_up = true;
    post->selection.groups[0] = squad;
    for (int i = 0; i < squad.count; i++) {
        int group = 1 + platoon_number_of(battle.world, squad.things[i]) / PLATOON_SECTION;
        if (group < RP_GROUP_COUNT)
            rp_units_add(&post->selection.groups[group], squad.things[i]);
    }
    if (seat != RP_NO_SEAT)
        post->selection.units = platoon_charges(battle, seat);
}

platoon_post *platoon_post_of(const rp_stage *stage, int seat)
{
    platoon_show *show = stage->own;
    platoon_post *post = &show->posts[seat == RP_NO_SEAT ? PLATOON_MOST_SEATS : seat];
    if (!post->is_set_up)
        set_up(stage, seat, post);
    return post;
}

/* Groups are sifted when they are recalled, as online a fall may be taken back. */
rp_selection platoon_survivors(const rp_stage *stage, const platoon_post *post)
{
    const platoon_state *state = stage->state;
    rp_selection survivors = post->selection;
    rp_selection_prune(&survivors, state->things, state->thing_count);
    return survivors;
}

void platoon_posts_update(const rp_stage *stage)
{
    platoon_battle battle = platoon_battle_of(stage);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        platoon_post *post = platoon_post_of(stage, seat);
        post->selection.units = platoon_survivors(stage, post).units;
        post->beacon_left = rp_max(post->beacon_left - stage->seconds / BEACON_SECONDS, 0);
        if (post->is_manned)
            platoon_guide_update(stage, seat);
        else
            post->selection.units = platoon_charges(battle, seat);
    }
}

rp_label platoon_name_of(const platoon_world *world, int soldier)
{
    static const char *const SECTIONS[][PLATOON_SIDES] = {
        {"Alpha", "Romeo"}, {"Bravo", "Sierra"}, {"Charlie", "Tango"}, {"Delta", "Victor"}};
    int number = platoon_number_of(world, soldier), section = number / PLATOON_SECTION;
    platoon_side side = platoon_side_of(world, soldier);
    bool is_red = side == PLATOON_RED;
    if (section >= RP_COUNT(SECTIONS) || (is_red && world->mode == PLATOON_ASSAULT))
        return rp_label_of("%s %d", is_red ? "Red" : "Blue", number + 1);
    return rp_label_of("%s %d", SECTIONS[section][side], number % PLATOON_SECTION + 1);
}
