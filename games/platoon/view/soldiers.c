/* The soldiers' bodies: which clip each plays, from what the rules show of it. */
#include "show.h"

#include <string.h>

static const uint32_t UNIFORMS[PLATOON_SIDES] = {0x2f7fe0, 0xd63a2c};
static const float REMAINS = 6, FADES = 0.8f; /* s that a body lies there; the last of them */
static const float RISING = 0.12f;            /* the share of shoot_from_cover before it fires */
static const float TRAIL_DELAY = 0.35f, TRAIL_RATE = 60; /* s; health a second */
static const float STILL = 0.3f, NEARLY_IN_REACH = 1.3f; /* m/s; of the reach */
enum { MOST_FINELY_POSED = 24, SKINS = 6, BUILDS = 4 };

static rp_person_action timed(const rp_clip *clip, float share)
{
    return (rp_person_action){clip, .is_timed = true, .share = rp_min(share, 1)};
}

static float share_of(const rp_clip *clip, int ticks)
{
    return clip ? ticks * RP_TICK / rp_clip_describe(clip).seconds : 1;
}

/* It rises just before its next shot is due, so that it is up when that goes. */
static rp_person_action action_in_cover(const platoon_show *show, platoon_battle battle, int index)
{
    const rp_clip *shoot = rp_clip_set_find(show->clips, "shoot_from_cover");
    int since = battle.state->soldiers[index].since_shot, foe = battle.state->things[index].foe;
    float cooldown = rp_ai_species(battle.world->ai, battle.world->species)->attack_cooldown;
    float until = share_of(shoot, rp_ticks_in(cooldown) - since);
    if (RISING + share_of(shoot, since) < 1)
        return timed(shoot, RISING + share_of(shoot, since));
    if (until > 0 && until < RISING && foe != RP_NO_THING)
        return timed(shoot, RISING - until);
    return (rp_person_action){.clip = rp_clip_set_find(show->clips, "crouch")};
}

static rp_person_action action_of(const platoon_show *show, platoon_battle battle, int index)
{
    const platoon_soldier *soldier = &battle.state->soldiers[index];
    const rp_thing *thing = &battle.state->things[index];
    const rp_clip *die = rp_clip_set_find(show->clips, "die"),
                  *hit = rp_clip_set_find(show->clips, "hit");
    const rp_clip *shoot = rp_clip_set_find(show->clips, "shoot");
    if (!platoon_is_standing(battle.state, index))
        return timed(die, share_of(die, soldier->since_hit));
    if (battle.state->ending != PLATOON_UNDECIDED && battle.state->since_ended > RP_TICK_RATE / 2 &&
        battle.state->winner == (int)platoon_side_of(battle.world, index))
        return (rp_person_action){.clip = rp_clip_set_find(show->clips, "cheer")};
    if (share_of(hit, soldier->since_hit) < 1 && soldier->since_hit < soldier->since_shot)
        return timed(hit, share_of(hit, soldier->since_hit));
    if (platoon_is_in_cover(battle, index) && rp_length(thing->body.velocity) < STILL)
        return action_in_cover(show, battle, index);
    if (share_of(shoot, soldier->since_shot) < 1)
        return timed(shoot, share_of(shoot, soldier->since_shot));
    bool aims = thing->foe != RP_NO_THING &&
                rp_distance(thing->body.position, platoon_position(battle.state, thing->foe)) <
                    NEARLY_IN_REACH * platoon_reach(battle.world);
    return (rp_person_action){.clip = rp_clip_set_find(show->clips, aims ? "aim" : "ready")};
}

static void trail_health(platoon_figure *figure, const platoon_soldier *soldier, float seconds)
{
    if (soldier->since_hit * RP_TICK > TRAIL_DELAY)
        figure->shown_health -= TRAIL_RATE * seconds;
    figure->shown_health = rp_max(figure->shown_health, soldier->health);
}

/* A side's soldiers take turns to wear the characters of its seats. */
static rp_look look_of(const rp_setup *setup, const platoon_world *world, int index)
{
    int seats[RP_MAX_SEATS], count = 0;
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (platoon_side_of_seat(world, seat) == platoon_side_of(world, index))
            seats[count++] = seat;
    rp_look look = {.skin = index * 5 % SKINS, .body = index % BUILDS};
    if (count > 0)
        memcpy(look.character, setup->seats[seats[index % count]].look.character,
               sizeof look.character);
    return look;
}

static void draw_soldier(const rp_stage *stage, int index)
{
    platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    platoon_figure *figure = &show->figures[index];
    const rp_creature *body = &battle.state->things[index].body;
    const platoon_soldier *soldier = &battle.state->soldiers[index];
    float lain = platoon_is_standing(battle.state, index) ? 0 : soldier->since_hit * RP_TICK;
    trail_health(figure, soldier, stage->seconds);
    if (lain >= REMAINS)
        return;
    rp_look look = look_of(stage->setup, battle.world, index);
    if (!figure->person)
        figure->person = rp_person_create(stage->scene, look);
    rp_person_dress(figure->person, look);
    rp_motion motion = {
        .position = body->position,
        .velocity = body->velocity,
        .yaw = body->yaw,
        .outfit = {RP_OUTFIT_SOLDIER, UNIFORMS[platoon_side_of(battle.world, index)]},
        .fade = rp_smoothstep(REMAINS - FADES, REMAINS, lain),
        .is_rough = battle.state->thing_count > MOST_FINELY_POSED,
        .action = action_of(show, battle, index),
    };
    rp_person_draw(figure->person, &motion, stage->seconds);
}

/* The start menu stands its players where the squad would be, dressed as they are drawn here. */
static void dress_line_up(const rp_stage *stage)
{
    const platoon_show *show = stage->own;
    for (int seat = 0; seat < PLATOON_MOST_SEATS; seat++)
        rp_stage_draw_person(
            stage, seat,
            &(rp_motion){.outfit = {RP_OUTFIT_SOLDIER, UNIFORMS[platoon_side_at(stage, seat)]},
                         .stance = rp_clip_set_find(show->clips, "ready")});
}

void platoon_soldiers_draw(const rp_stage *stage)
{
    const platoon_state *state = stage->state;
    if (rp_stage_is_lined_up(stage))
        dress_line_up(stage);
    for (int i = 0; i < state->thing_count && !rp_stage_is_lined_up(stage); i++)
        draw_soldier(stage, i);
}

void platoon_soldiers_close(platoon_show *show)
{
    for (int i = 0; i < PLATOON_MOST_SOLDIERS; i++)
        rp_person_destroy(show->figures[i].person);
}
