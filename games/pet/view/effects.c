/* Hearts, crumbs and confetti, and what they sound and feel like. */
#include "show.h"

#include "../sim/toys.h"

static const float HEART_SECONDS = 1.5f, HEART_SIZE = 0.16f;
static const float EMIT_SECONDS = 0.38f; /* between two hearts of a pat, or two lots of crumbs */
static const uint32_t PINK = 0xff5c8f, GRASS = 0x7fbf4a, KIBBLE = 0xa8642c, WATER = 0xbfeaff;

static const struct {
    rp_material material;
    float size;
} TOY_SOUNDS[PET_TOY_COUNT] = {
    [PET_TENNIS_BALL] = {RP_MATERIAL_RUBBER, 0.6f}, [PET_FOOTBALL] = {RP_MATERIAL_LEATHER, 1.1f},
    [PET_FRISBEE] = {RP_MATERIAL_PLASTIC, 0.8f},    [PET_BONE] = {RP_MATERIAL_WOOD, 0.5f},
    [PET_DUCK] = {RP_MATERIAL_RUBBER, 0.4f},        [PET_STICK] = {RP_MATERIAL_WOOD, 0.8f}};

static void add_hearts(pet_show *show, int count)
{
    rp_vec3 crown = dog_find_landmarks(show->dog).crown;
    for (int i = 0; i < count; i++) {
        rp_vec3 out = rp_heading(rp_random_range(&show->random, -RP_PI, RP_PI));
        rp_vec3 velocity =
            rp_add_scaled(rp_v3(0, rp_random_range(&show->random, 0.45f, 0.8f), 0), out, 0.3f);
        show->hearts[show->next_heart] =
            (pet_heart){rp_add_scaled(crown, velocity, 0.2f), velocity, 1};
        show->next_heart = (show->next_heart + 1) % PET_MAX_HEARTS;
    }
}

static void sprinkle(pet_show *show, rp_vec3 from, int count, float up, uint32_t srgb)
{
    rp_puffs_add(show->puffs, &(rp_puff){from,
                                         {0, up, 0},
                                         count,
                                         .speed = 0.7f,
                                         .size = 0.025f,
                                         .seconds = 0.55f,
                                         .color = srgb,
                                         .heavy = true});
}

/* A reed whose note rises and falls as the air is squeezed through it. */
static void squeak(const rp_stage *stage, rp_vec3 at)
{
    pet_show *show = stage->own;
    float phase = 0;
    for (int i = 0; i < PET_SQUEAK_SAMPLES; i++) {
        float swell = rp_sin(RP_PI * i / PET_SQUEAK_SAMPLES);
        phase = rp_wrap_angle(phase + 2 * RP_PI * (1300 + 700 * swell) / RP_SAMPLE_RATE);
        show->squeak[i] =
            swell * (rp_sin(phase) + 0.4f * rp_sin(2 * phase) + 0.2f * rp_sin(3 * phase));
    }
    rp_sound_sample(
        stage->audio,
        &(rp_sample){{.position = at}, show->squeak, PET_SQUEAK_SAMPLES, .level = 0.3f});
}

static void knock(const rp_stage *stage, int toy, rp_vec3 at, float intensity)
{
    rp_sound_impact(stage->audio, &(rp_impact){{.position = at},
                                               TOY_SOUNDS[toy].material,
                                               .intensity = intensity,
                                               .size = TOY_SOUNDS[toy].size});
    if (toy == PET_DUCK && intensity > 0.2f)
        squeak(stage, at);
}

static void rumble_all(const rp_stage *stage, rp_rumble rumble)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        rp_sound_rumble(stage->audio, seat, rumble);
}

static void react_to_news(const rp_stage *stage, const rp_event *event)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    rp_news news;
    if (!rp_news_of_event(event, PET_THING_COUNT, &news))
        return;
    int seat = pet_seat_of_thing(news.duty.issuer);
    if (pet_is_toy(news.duty.target))
        show->last_toy = news.duty.target;
    if (news.kind == RP_NEWS_PICKED_UP && pet_is_toy(news.duty.target))
        knock(stage, news.duty.target - PET_FIRST_TOY, state->things[PET_DOG].body.position, 0.25f);
    if (seat == RP_NO_SEAT)
        return;
    bool calls = news.duty.kind == RP_ORDER_FOLLOW || news.duty.kind == RP_ORDER_PET;
    if (news.kind == RP_NEWS_ORDERED && calls)
        rp_sound_tune(stage->audio, seat, (rp_tune){{1568, 2093}, .seconds = 0.11f});
    else if (news.kind == RP_NEWS_ORDERED)
        rp_sound_tone_for(stage->audio, seat, RP_TONE_TICK);
    else if (news.kind == RP_NEWS_FAILED)
        dog_speak(show->dog, DOG_CALL_WHINE);
    if (news.kind == RP_NEWS_ORDERED)
        rp_sound_rumble(stage->audio, seat, (rp_rumble){0, 0.25f, 0.06f});
}

static void react_to_course(const rp_stage *stage, const rp_event *event)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    float note = 523.25f * rp_pow(2, event->detail / 7.f); /* it climbs as the round goes on */
    switch (event->kind) {
    case PET_EVENT_RUN_START:
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{880}, .seconds = 0.15f});
        break;
    case PET_EVENT_CLEARED:
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{note, 1.5f * note}, .seconds = 0.07f});
        rp_puffs_add(show->puffs, &(rp_puff){rp_raised(event->position, 1),
                                             {0, 1.5f, 0},
                                             14,
                                             .speed = 3,
                                             .size = 0.018f,
                                             .seconds = 0.6f,
                                             .color = 0xffd23f,
                                             .sparks = true});
        rumble_all(stage, (rp_rumble){0, 0.3f, 0.08f});
        break;
    case PET_EVENT_FAULT:
    case PET_EVENT_RUN_ABANDONED:
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{220, 175}, 0.14f, .buzzes = true});
        rumble_all(stage, (rp_rumble){0.5f, 0, 0.25f});
        break;
    case PET_EVENT_SEESAW:
        rp_sound_impact(stage->audio, &(rp_impact){{.position = event->position},
                                                   RP_MATERIAL_WOOD,
                                                   .intensity = 0.5f,
                                                   .size = 1.6f});
        sprinkle(show, event->position, 8, 1.2f, GRASS);
        break;
    case PET_EVENT_RUN_END:
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{523, 659, 784, 1047}, .seconds = 0.12f});
        if (state->agility.faults == 0 || event->detail)
            rp_puffs_throw_confetti(show->puffs, event->position, PINK);
        rumble_all(stage, (rp_rumble){0.4f, 0.6f, 0.5f});
        break;
    default: break;
    }
}

void pet_react(const rp_stage *stage, const rp_event *event)
{
    pet_show *show = stage->own;
    rp_spot spot = {.position = event->position};
    pet_toast_event(stage, event);
    switch (event->kind) {
    case PET_EVENT_NEWS: react_to_news(stage, event); break;
    case PET_EVENT_REFUSED: rp_sound_tone_for(stage->audio, event->seat, RP_TONE_ERROR); break;
    case PET_EVENT_THROW:
        show->last_toy = PET_FIRST_TOY + event->detail;
        rp_sound_whoosh(stage->audio, spot, 0.5f, 0.3f);
        rp_sound_rumble(stage->audio, event->seat, (rp_rumble){0.2f, 0.4f, 0.12f});
        break;
    case PET_EVENT_PICK_UP: knock(stage, event->detail, event->position, 0.12f); break;
    case PET_EVENT_BOUNCE:
        knock(stage, event->detail, event->position, event->strength);
        if (event->position.y < 0.3f && event->strength > 0.25f)
            sprinkle(show, event->position, 5, 1.3f, GRASS);
        break;
    case PET_EVENT_FILL:
        rp_sound_scrape(stage->audio, spot,
                        event->detail == PET_FOOD ? RP_MATERIAL_STONE : RP_MATERIAL_GLASS, 0.4f,
                        0.9f);
        sprinkle(show, rp_raised(event->position, 0.45f), 24, -0.3f,
                 event->detail == PET_FOOD ? KIBBLE : WATER);
        break;
    case PET_EVENT_CLEAN:
        rp_sound_scrape(stage->audio, spot, RP_MATERIAL_DIRT, 0.4f, 0.4f);
        rp_puffs_add(show->puffs, &(rp_puff){event->position,
                                             {0, 0.8f, 0},
                                             12,
                                             .speed = 0.8f,
                                             .size = 0.03f,
                                             .seconds = 0.7f,
                                             .color = 0xffffff,
                                             .sparks = true});
        break;
    case PET_EVENT_BARK: dog_speak(show->dog, DOG_CALL_BARK); break;
    case PET_EVENT_WHINE: dog_speak(show->dog, DOG_CALL_WHINE); break;
    case PET_EVENT_JOY:
    case PET_EVENT_ADOPTED:
        add_hearts(show, 4);
        dog_speak(show->dog, DOG_CALL_BARK);
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{784, 988, 1319}, .seconds = 0.08f});
        break;
    case PET_EVENT_DIED:
        rp_sound_tune(stage->audio, RP_NO_SEAT, (rp_tune){{392, 349, 311, 262}, .seconds = 0.45f});
        break;
    default: react_to_course(stage, event);
    }
}

static void emit_from_dog(const rp_stage *stage)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    pet_deed deed = state->dog.deed;
    show->emit_wait -= stage->seconds;
    if (show->emit_wait > 0)
        return;
    show->emit_wait = EMIT_SECONDS;
    if (deed == PET_BEING_PATTED) {
        add_hearts(show, 1);
        rp_sound_rumble(stage->audio, state->dog.favourite, (rp_rumble){0.15f, 0, 0.25f});
    } else if (deed == PET_EATING || deed == PET_DRINKING) {
        sprinkle(show, dog_find_landmarks(show->dog).nose, 2, 1,
                 deed == PET_EATING ? KIBBLE : WATER);
    }
}

void pet_draw_effects(const rp_stage *stage)
{
    pet_show *show = stage->own;
    if (!rp_stage_is_lined_up(stage))
        emit_from_dog(stage);
    for (pet_heart *heart = show->hearts; heart < show->hearts + PET_MAX_HEARTS; heart++) {
        heart->left = rp_max(heart->left - stage->seconds / HEART_SECONDS, 0);
        heart->position = rp_add_scaled(heart->position, heart->velocity, stage->seconds);
        float size =
            HEART_SIZE * rp_smoothstep(1, 0.85f, heart->left) * rp_smoothstep(0, 0.3f, heart->left);
        rp_quat sway = rp_quat_mul(rp_quat_yaw(show->camera_yaw),
                                   rp_quat_roll(0.3f * rp_sin(9 * heart->left)));
        if (size > 0)
            rp_scene_draw(
                stage->scene, show->models.heart,
                &(rp_instance){{heart->position, sway}, {size, size, size}, rp_hex(PINK)});
    }
    rp_puffs_draw(show->puffs, stage->seconds);
    rp_sound_bed(stage->audio, (rp_bed){.birds = 0.5f});
}
