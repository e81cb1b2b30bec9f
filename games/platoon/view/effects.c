/* What a shot looks like: a flash, a tracer, and sparks or dust where it ends. */
#include "show.h"

static const float TRACER_SECONDS = 0.09f, TRACER_RADIUS = 0.035f;
static const float TAIL_LAG = 0.75f; /* of the way that its tail has gone when it ends */
static const float LEAST_MISS = 0.45f, MOST_MISS = 0.9f, MOST_OVERSHOOT = 4; /* m */
static const rp_color TRACERS[PLATOON_SIDES] = {{1.6f, 2.4f, 3.2f}, {3.2f, 1.5f, 0.6f}};
static const rp_color FLASH = {3, 2.1f, 0.8f};
static const uint32_t SPARK = 0xffe08a;

static const rp_vapour DUST = {0xd9c7a0,        .radius = 0.15f, .last_radius = 0.6f,
                               .seconds = 0.8f, .opacity = 0.7f, .scatter = 0.4f,
                               .rise = 0.4f,    .drag = 4};
static const rp_vapour GUN_SMOKE = {0xf0f0f0,        .radius = 0.1f,  .last_radius = 0.4f,
                                    .seconds = 0.7f, .opacity = 0.4f, .scatter = 0.2f,
                                    .rise = 0.5f,    .drag = 5};

void platoon_effects_open(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    show->puffs = rp_puffs_create(stage->scene);
    show->smoke = rp_smoke_create(stage->scene);
    show->random = rp_random_seeded(stage->setup->seed, 0);
    rp_mesh mesh = {0};
    rp_mesh_rod(&mesh, rp_v3(0, 0, 0), rp_v3(0, 0, -1), TRACER_RADIUS, 4, (rp_color){1, 1, 1});
    show->streak = rp_scene_take_mesh_as(
        stage->scene, &mesh, (rp_drawable_desc){.finish = RP_FINISH_GLOWING, .shadowless = true});
}

static void raise_dust(platoon_show *show, rp_vec3 at, int count)
{
    for (int i = 0; i < count; i++)
        rp_smoke_add(show->smoke, &(rp_billow){DUST, at, .velocity = {0, 1.2f, 0}});
}

static void celebrate(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    int winner = battle.state->winner;
    rp_units squad = platoon_squad(battle, winner == PLATOON_RED ? PLATOON_RED : PLATOON_BLUE);
    if (squad.count > 0 && !stage->reduced_motion &&
        (winner == PLATOON_BLUE || (winner == PLATOON_RED && battle.world->mode == PLATOON_VERSUS)))
        rp_puffs_throw_confetti(show->puffs, rp_raised(platoon_middle_of(battle.state, &squad), 2),
                                platoon_ink_of(winner) >> 8);
}

void platoon_effects_react(const rp_stage *stage, const rp_event *event)
{
    platoon_show *show = stage->own;
    platoon_shot shot;
    if (platoon_shot_of_event(stage->world, event, &shot)) {
        show->tracers[show->next_tracer] =
            (platoon_tracer){shot, .to = event->position, .left = 1, .is_new = true};
        show->next_tracer = (show->next_tracer + 1) % PLATOON_MOST_TRACERS;
    } else if (event->kind == PLATOON_EVENT_DOWN) {
        raise_dust(show, rp_raised(event->position, 0.2f), 3);
    } else if (event->kind == PLATOON_EVENT_END) {
        show->owes_confetti = true; /* the stage's state is a frame behind the event */
    }
}

/* A miss goes by into the ground, and one that cover stops ends on that. */
static void find_end(const rp_stage *stage, platoon_tracer *tracer)
{
    platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    rp_vec3 way = rp_unit(rp_flat(rp_sub(tracer->to, tracer->from)));
    int spot = battle.state->soldiers[tracer->shot.target].spot;
    if (tracer->shot.outcome == PLATOON_HIT)
        return;
    if (tracer->shot.outcome == PLATOON_STOPPED && spot != PLATOON_NO_SPOT) {
        const platoon_spot *cover = &battle.world->layout->spots[spot];
        float depth = rp_dot(rp_sub(cover->piece, cover->position), cover->forward);
        tracer->to = rp_add_scaled(cover->position, cover->forward, depth);
        tracer->to.y = cover->height;
        return;
    }
    float aside = rp_random_range(&show->random, LEAST_MISS, MOST_MISS);
    aside *= rp_random_chance(&show->random, 0.5f) ? 1 : -1;
    float beyond = rp_random_range(&show->random, 1, MOST_OVERSHOOT), share = 1;
    tracer->to = rp_add_scaled(rp_add_scaled(rp_flat(tracer->to), rp_v3(way.z, 0, -way.x), aside),
                               way, beyond);
    /* From half-way on, so that it does not strike its shooter's own cover. */
    rp_vec3 middle = rp_lerp(tracer->from, tracer->to, 0.5f);
    rp_grounds_blocker(battle.world->layout->grounds, middle, tracer->to, &share);
    tracer->to = rp_lerp(middle, tracer->to, share);
}

static void begin(const rp_stage *stage, platoon_tracer *tracer)
{
    platoon_show *show = stage->own;
    const rp_person *shooter = show->figures[tracer->shot.shooter].person;
    tracer->is_new = false;
    tracer->from = shooter ? rp_person_muzzle(shooter).position
                           : platoon_eye(platoon_battle_of(stage), tracer->shot.shooter);
    find_end(stage, tracer);
    rp_vec3 way = rp_unit(rp_sub(tracer->to, tracer->from));
    rp_smoke_add(show->smoke, &(rp_billow){GUN_SMOKE, tracer->from, .velocity = rp_scale(way, 2)});
    if (tracer->shot.outcome != PLATOON_HIT)
        raise_dust(show, tracer->to, 2);
    if (tracer->shot.outcome != PLATOON_MISSED && !stage->reduced_motion)
        rp_puffs_add(show->puffs,
                     &(rp_puff){tracer->to, rp_v3(0, 1.5f, 0), .count = 9, .speed = 4.5f,
                                .size = 0.03f, .seconds = 0.3f, .sparks = true,
                                .color = tracer->shot.outcome == PLATOON_HIT ? 0xffffff : SPARK});
}

static void draw_flash(const rp_stage *stage, rp_vec3 at, float radius, rp_color color)
{
    if (!stage->reduced_motion)
        rp_scene_draw_wisp(
            stage->scene, &(rp_wisp){at, radius, color, .opacity = 1, .glow = 1, .turn = 7 * at.x});
}

static void draw_tracer(const rp_stage *stage, const platoon_tracer *tracer)
{
    const platoon_show *show = stage->own;
    rp_vec3 tail = rp_lerp(tracer->from, tracer->to, TAIL_LAG * (1 - tracer->left));
    rp_vec3 way = rp_sub(tracer->to, tail);
    if (rp_length(way) > TRACER_RADIUS)
        rp_scene_draw(stage->scene, show->streak,
                      &(rp_instance){{tail, rp_quat_between(rp_v3(0, 0, -1), rp_unit(way))},
                                     {1, 1, rp_length(way)},
                                     TRACERS[platoon_side_of(stage->world, tracer->shot.shooter)]});
    draw_flash(stage, tracer->from, rp_mix(0.2f, 0.42f, tracer->left), FLASH);
    if (tracer->shot.outcome == PLATOON_HIT)
        draw_flash(stage, tracer->to, rp_mix(0.5f, 0.25f, tracer->left), (rp_color){3, 3, 3});
    if (!stage->reduced_motion)
        rp_scene_draw_glow(stage->scene, (rp_pose){.position = rp_flat(tracer->from)},
                           (rp_vec2){1.4f, 1.4f}, rp_color_scale(FLASH, 0.2f * tracer->left));
}

void platoon_effects_draw(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    rp_smoke_age(show->smoke, stage->seconds);
    if (show->owes_confetti)
        celebrate(stage);
    show->owes_confetti = false;
    for (platoon_tracer *tracer = show->tracers; tracer < show->tracers + PLATOON_MOST_TRACERS;
         tracer++) {
        if (tracer->is_new)
            begin(stage, tracer);
        else
            tracer->left -= tracer->left > 0 ? stage->seconds / TRACER_SECONDS : 0;
        if (tracer->left > 0)
            draw_tracer(stage, tracer);
    }
    rp_smoke_draw(show->smoke);
    rp_puffs_draw(show->puffs, stage->seconds);
}
