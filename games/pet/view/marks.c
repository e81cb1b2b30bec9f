/* Marks in the world: what a pointer is on, where a throw will land, and what to go to next. */
#include "show.h"

#include "../sim/agility.h"
#include "../sim/owners.h"
#include "../sim/toys.h"

static const float LIFT = 0.05f; /* m above the ground */
static const float DOT_SIZE = 0.04f;
static const float LOST_BEYOND = 7;             /* m from its owner, at which a toy gets a tag */
static const float EDGE = 56, EDGE_BELOW = 176; /* points that a tag keeps from a pane's sides */
static const uint32_t GOLD = 0xffd23f, SKY = 0x6fd0ff, CHALK = 0xfffbe8;
enum { LONGEST_FLIGHT = 5 * RP_TICK_RATE, DOT_TICKS = 6, FIRST_DOT = 12 };

static void draw_flat(const rp_stage *stage, rp_drawable mark, rp_vec3 point, float yaw, float size,
                      uint32_t srgb)
{
    rp_scene_draw(stage->scene, mark,
                  &(rp_instance){{{point.x, LIFT, point.z}, rp_quat_yaw(yaw)},
                                 {size, size, size},
                                 rp_hex(srgb)});
}

static void draw_throw(const rp_stage *stage, int seat, int toy)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    pet_flight flight =
        pet_throw_from(state->owners[seat].walker.position, show->seats[seat].camera.yaw);
    for (int tick = 0; tick < LONGEST_FLIGHT && flight.position.y > 0; tick++) {
        pet_flight next = pet_flight_step(flight, toy - PET_FIRST_TOY);
        rp_hit hit;
        if (rp_physics_ray(stage->physics, flight.position, next.position, &hit))
            break;
        flight = next;
        float size = DOT_SIZE * (1 + 2.f * tick / RP_TICK_RATE); /* so that far ones still show */
        if (tick >= FIRST_DOT && tick % DOT_TICKS == 0)
            rp_scene_draw(
                stage->scene, show->models.dot,
                &(rp_instance){{.position = flight.position}, {size, size, size}, rp_hex(CHALK)});
    }
    draw_flat(stage, show->models.ring, flight.position, 0, 1.5f, GOLD);
}

static bool is_in_field(const rp_stage *stage, int seat)
{
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    return state->owners[seat].walker.position.x >= garden->gate_x;
}

/* Or NULL. */
static const pet_obstacle *obstacle_due(const rp_stage *stage, int seat)
{
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    int due = pet_obstacle_due(&state->agility);
    bool is_decided = pet_is_decided(stage->setup, state);
    return is_in_field(stage, seat) && due < world->course.count && !is_decided &&
                   !state->dog.care.is_dead
               ? &world->course.obstacles[due]
               : NULL;
}

static void draw_seat_marks(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_seat_show *mine = &show->seats[seat];
    const pet_obstacle *due = obstacle_due(stage, seat);
    for (int i = 0; due && i < 3; i++) {
        float share = fmodf(i / 3.f + (stage->reduced_motion ? 0 : 0.6f * show->time), 1);
        draw_flat(stage, show->models.chevron,
                  rp_add_scaled(due->middle, due->way, 1.8f * share - due->reach - 1.2f),
                  rp_yaw_of(due->way), 0.7f * sqrtf(rp_max(rp_sin(RP_PI * share), 0.01f)), GOLD);
    }
    if (!mine->is_steered || mine->closeness > 0 || show->is_on_parade)
        return;
    int held = pet_held_by(state, pet_thing_of_seat(seat));
    bool is_on_course = stage->setup->mode == PET_AGILITY || state->agility.phase == PET_RUNNING ||
                        (due && state->dog.deed == PET_SITTING);
    if (held != RP_NO_THING && !is_on_course)
        draw_throw(stage, seat, held);
    const pet_target *target = mine->meant.is_wheel_open ? &mine->wheel_target : &mine->target;
    if (mine->meant.is_on_hud || (mine->meant.is_touch && !mine->meant.is_wheel_open))
        return;
    if (target->thing != RP_NO_THING)
        draw_flat(stage, show->models.ring, state->things[target->thing].body.position, 0,
                  target->thing == PET_DOG ? 1.3f : 0.75f, GOLD);
    else if (target->obstacle == PET_NO_OBSTACLE)
        draw_flat(stage, show->models.ring, target->point, 0, 0.4f, SKY);
}

void pet_draw_ground_marks(const rp_stage *stage)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const rp_thing *dog = &state->things[PET_DOG];
    if (stage->is_showcase || rp_stage_is_lined_up(stage) || stage->camera != PET_CAMERA_FOLLOW)
        return;
    if (state->dog.deed == PET_GOING && dog->duty.has_point)
        draw_flat(stage, show->models.ring, dog->duty.point, 0, 1 + 0.1f * rp_sin(8 * show->time),
                  SKY);
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (stage->controls[seat] || stage->pane_count == stage->setup->seat_count)
            draw_seat_marks(stage, seat);
}

/* Words over a point. If that is out of sight they keep to the pane's edge, with an arrow. */
static void draw_tag(const rp_stage *stage, const rp_pane *pane, rp_ui *ui, rp_vec3 point,
                     const char *words, rp_ink ink)
{
    const rp_text_style style = {.size = 16, .ink = RP_INK_DARK};
    rp_rect area = pane->area;
    rp_projection seen = rp_camera_project(pane->camera, area, point);
    float half = rp_ui_text_width(ui, words, style) / 2 + 12;
    rp_vec2 at = {seen.at.x, seen.at.y - 24}, way = {0, 1};
    if (!seen.visible) {
        rp_vec3 right = rp_camera_ground(pane->camera, (rp_vec2){1, 0});
        way = (rp_vec2){rp_dot(rp_sub(point, pane->camera.eye), right) < 0 ? -1 : 1, 0};
        at = (rp_vec2){area.x + area.width / 2 + way.x * area.width, area.y + 0.62f * area.height};
    }
    at.x = rp_clamp(at.x, area.x + half + EDGE / 2, area.x + area.width - half - EDGE / 2);
    at.y = rp_min(rp_max(at.y, area.y + EDGE),
                  area.y + area.height - rp_min(EDGE_BELOW, area.height / 3));
    rp_vec2 panel = pet_panel_size(stage, area);
    if (at.y < area.y + panel.y + style.size)
        at.x = rp_max(at.x, area.x + panel.x + half);
    rp_vec2 base = {at.x + way.x * half, at.y + way.y * 12};
    const rp_vec2 arrow[] = {{base.x + 11 * way.x, base.y + 11 * way.y},
                             {base.x - 8 * way.y, base.y + 8 * way.x},
                             {base.x + 8 * way.y, base.y - 8 * way.x}};
    rp_ui_polygon(ui, arrow, RP_COUNT(arrow), ink);
    rp_ui_pill(ui, at, words, style, ink);
}

/* The one thing in the garden that most needs the player. */
static void draw_chore(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    pet_lesson lesson = pet_lesson_of(stage, pane->seat);
    if (state->bowls[PET_WATER] == 0 ||
        (lesson == PET_LESSON_BOWLS && state->bowls[PET_WATER] < state->bowls[PET_FOOD]))
        draw_tag(stage, pane, ui, rp_raised(pet_bowl_place(garden, PET_WATER), 0.2f), "Water bowl",
                 RP_INK_WARNING);
    else if (state->bowls[PET_FOOD] == 0 || lesson == PET_LESSON_BOWLS)
        draw_tag(stage, pane, ui, rp_raised(pet_bowl_place(garden, PET_FOOD), 0.2f), "Food bowl",
                 RP_INK_WARNING);
    else if (state->poo_count > 0)
        draw_tag(stage, pane, ui, rp_raised(state->poos[0].position, 0.2f), "Clean up",
                 RP_INK_WARNING);
    else if (lesson == PET_LESSON_AGILITY)
        draw_tag(stage, pane, ui, rp_v3(garden->gate_x, 1.5f, garden->start.y), "Agility",
                 RP_INK_GOLD);
}

static void draw_pointer_label(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_show *show = stage->own;
    const pet_seat_show *mine = &show->seats[pane->seat];
    const rp_intentions *meant = &mine->meant;
    bool is_on_something =
        mine->target.thing != RP_NO_THING || mine->target.obstacle != PET_NO_OBSTACLE;
    if (!pane->is_played || !mine->is_steered || meant->is_touch || meant->is_on_hud ||
        mine->closeness > 0 || meant->is_wheel_open || !(is_on_something || meant->force))
        return;
    rp_ui_pill(ui, (rp_vec2){meant->pointer.x, meant->pointer.y + 44},
               rp_label_of("%s %s", meant->is_reticle ? "{order}" : "{select}",
                           pet_label_of_target(stage, &mine->target, meant->force))
                   .text,
               (rp_text_style){.size = 16, .prompts = pane->controls}, RP_INK_CARD);
}

void pet_draw_marks(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    const pet_obstacle *due = obstacle_due(stage, pane->seat);
    if (stage->camera != PET_CAMERA_FOLLOW || show->is_on_parade ||
        show->seats[pane->seat].closeness > 0)
        return;
    if (due)
        draw_tag(stage, pane, ui, rp_raised(due->middle, due->kind == PET_TYRE ? 1.9f : 1.4f),
                 rp_label_of("%d  %s", (int)(due - world->course.obstacles) + 1,
                             pet_obstacle_name(due->kind))
                     .text,
                 RP_INK_GOLD);
    else if (!is_in_field(stage, pane->seat) && !state->dog.care.is_dead)
        draw_chore(stage, pane, ui);

    const rp_thing *toy = &state->things[show->last_toy];
    const pet_toy *lying = &state->toys[show->last_toy - PET_FIRST_TOY];
    rp_vec3 feet = state->owners[pane->seat].walker.position,
            dog = state->things[PET_DOG].body.position;
    bool is_lost = state->agility.phase != PET_RUNNING && stage->setup->mode != PET_AGILITY &&
                   toy->holder == RP_NO_THING && !lying->is_in_play &&
                   state->dog.deed != PET_CHASING &&
                   rp_flat_distance(feet, toy->body.position) > LOST_BEYOND &&
                   pet_held_by(state, pet_thing_of_seat(pane->seat)) == RP_NO_THING;
    if (is_lost && !due && rp_camera_project(pane->camera, pane->area, toy->body.position).visible)
        draw_tag(stage, pane, ui, rp_raised(toy->body.position, 0.2f),
                 pet_toys[show->last_toy - PET_FIRST_TOY].name, RP_INK_TEXT);
    if (rp_flat_distance(feet, dog) > LOST_BEYOND && !due &&
        !rp_camera_project(pane->camera, pane->area, dog).visible) {
        rp_pane higher = *pane; /* so that it clears another tag at the same edge */
        higher.area.height -= 64;
        draw_tag(stage, &higher, ui, dog, state->dog.name, RP_INK_TEXT);
    }
    draw_pointer_label(stage, pane, ui);
}
