/* What a battle sounds and feels like. */
#include "show.h"

#include <rumpus/sound.h>

static const float STRIDE = 1.3f, FALL_SECONDS = 0.6f; /* m between footsteps; to the ground */
static const float FLIGHT_SECONDS = 0.05f;
enum { MOST_HEARD_WALKING = 24 };
static const rp_tune WON = {{523, 659, 784, 1047}, 0.14f, false};
static const rp_tune LOST = {{392, 349, 311, 262}, 0.22f, false};
static const rp_tune GAINED = {{659, 880}, 0.09f, false}, SLIPPED = {{440, 330}, 0.11f, true};

static void rumble_side(const rp_stage *stage, platoon_side side, rp_rumble rumble)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (platoon_side_at(stage, seat) == side)
            rp_sound_rumble(stage->audio, seat, rumble);
}

/* A screen with both sides on it hears only the good news. */
static void announce(const rp_stage *stage, int side, rp_tune good, rp_tune bad)
{
    int hearer = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (stage->controls[seat] &&
            (!stage->controls[hearer] || (int)platoon_side_at(stage, seat) == side))
            hearer = seat;
    if (!stage->is_showcase)
        rp_sound_tune(stage->audio, hearer,
                      (int)platoon_side_at(stage, hearer) == side ? good : bad);
}

static void sound_shot(const rp_stage *stage, platoon_shot shot, rp_vec3 aim)
{
    static const rp_impact ENDS[PLATOON_OUTCOME_COUNT] = {
        [PLATOON_MISSED] = {.material = RP_MATERIAL_DIRT, .intensity = 0.3f, .size = 0.6f},
        [PLATOON_HIT] = {.material = RP_MATERIAL_LEATHER,
                         .against = RP_MATERIAL_RUBBER,
                         .intensity = 0.9f},
        [PLATOON_STOPPED] = {.material = RP_MATERIAL_STONE,
                             .against = RP_MATERIAL_METAL,
                             .intensity = 0.6f,
                             .size = 0.35f},
    };
    rp_spot muzzle = {.position = platoon_eye(platoon_battle_of(stage), shot.shooter)};
    rp_sound_burst(stage->audio, muzzle, 0.55f);
    rp_impact end = ENDS[shot.outcome];
    end.at.position = aim;
    end.delay = FLIGHT_SECONDS;
    rp_sound_impact(stage->audio, &end);
    if (shot.outcome != PLATOON_HIT)
        return;
    rumble_side(stage, platoon_side_of(stage->world, shot.shooter), (rp_rumble){0, 0.2f, 0.06f});
    rumble_side(stage, platoon_side_of(stage->world, shot.target), (rp_rumble){0.35f, 0.1f, 0.14f});
}

void platoon_sounds_react(const rp_stage *stage, const rp_event *event)
{
    platoon_shot shot;
    if (platoon_shot_of_event(stage->world, event, &shot)) {
        sound_shot(stage, shot, event->position);
    } else if (event->kind == PLATOON_EVENT_DOWN) {
        platoon_side side = platoon_side_of(stage->world, event->detail);
        rp_sound_impact(stage->audio, &(rp_impact){{.position = event->position},
                                                   RP_MATERIAL_DIRT,
                                                   RP_MATERIAL_LEATHER,
                                                   1,
                                                   .size = 2.2f,
                                                   .delay = FALL_SECONDS});
        rumble_side(stage, side, (rp_rumble){0.8f, 0.4f, 0.4f});
        announce(stage, platoon_other(side), GAINED, SLIPPED);
    } else if (event->kind == PLATOON_EVENT_FLAG) {
        announce(stage, event->detail, GAINED, SLIPPED);
    }
}

void platoon_sounds_update(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    const platoon_state *state = stage->state;
    for (int i = 0; i < rp_min_int(state->thing_count, MOST_HEARD_WALKING); i++) {
        const rp_creature *body = &state->things[i].body;
        float speed = rp_length(body->velocity), *stride = &show->figures[i].stride;
        *stride += speed * stage->seconds;
        if (*stride < STRIDE)
            continue;
        *stride = rp_random_range(&show->random, -0.1f, 0.1f); /* so that no two keep in step */
        rp_sound_step(stage->audio, (rp_spot){.position = body->position}, RP_MATERIAL_DIRT,
                      rp_min(0.2f * speed, 1));
    }
    bool is_due = state->ending != PLATOON_UNDECIDED && state->since_ended > RP_TICK_RATE / 2;
    if (is_due && !show->has_sounded_end)
        announce(stage, state->winner, WON, LOST);
    show->has_sounded_end = is_due;
}
