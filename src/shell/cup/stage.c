/* The view of the cup's own scene: who stands where, the ceremony, and its camera. */
#include "shell/cup/stage.h"

#include "rumpus/puffs.h"
#include "rumpus/sound.h"
#include "shell/cup/cup.h"

/* Metres. */
static const float STEP_HEIGHTS[RP_PODIUM_STEPS] = {0.95f, 0.68f, 0.45f};
static const float ELBOW_ROOM = 0.8f, ROW_Z = 1.7f, ROW_PITCH = 0.78f, WING_Z = 0.9f;
static const float LINE_UP_Z = 9;
/* Seconds. */
static const float RISE_SECONDS = 0.7f, RISE_EVERY = 0.9f, LIFT_SECONDS = 0.6f;
static const float CONFETTI_EVERY = 0.45f, REACTION_FROM = 1.2f, REACTION_UNTIL = 4.5f;

typedef struct show {
    rp_cup_props props;
    rp_puffs *puffs;
    bool is_directed, is_ceremony;
    float age, last_age;
    int places[RP_CUP_SEATS], order[RP_CUP_SEATS];
    bool has_won[RP_CUP_SEATS]; /* the round that was just played */
} show;

/* Where a step stands. It widens for those who share it. */
typedef struct step {
    float x, width, top;
    int count;
} step;

void rp_cup_stage_direct(const rp_stage *stage, const rp_cup *cup, float age)
{
    show *self = stage->own;
    if (cup->entrant_count != stage->setup->seat_count)
        return;
    int played = rp_cup_rounds_played(cup);
    rp_cup_table table = rp_cup_table_after(cup, played);
    self->is_directed = true;
    self->is_ceremony = cup->phase == RP_CUP_PODIUM;
    self->age = age;
    for (int seat = 0; seat < cup->entrant_count; seat++) {
        self->places[seat] = table.places[seat];
        self->order[seat] = table.order[seat];
        self->has_won[seat] = played == 0 || cup->legs[played - 1].places[seat] == 1;
    }
}

static void open_stage(const rp_stage *stage)
{
    show *self = stage->own;
    *self = (show){rp_cup_scenery_place(stage->scene), rp_puffs_create(stage->scene),
                   .is_ceremony = stage->is_showcase};
    for (int seat = 0; seat < RP_CUP_SEATS; seat++) {
        self->places[seat] = seat + 1;
        self->order[seat] = seat;
    }
    rp_stage_line_up_at(stage, rp_v3(0, 0, LINE_UP_Z));
}

static void close_stage(const rp_stage *stage)
{
    const show *self = stage->own;
    rp_puffs_destroy(self->puffs);
}

static float risen_at(int index)
{
    return RP_PODIUM_CROWNING - index * RISE_EVERY;
}

/* In the ceremony they rise in turn, from the lowest. */
static void place_steps(const rp_stage *stage, step steps[RP_PODIUM_STEPS])
{
    const show *self = stage->own;
    const float sunk = 0.03f;
    for (int i = 0; i < RP_PODIUM_STEPS; i++) {
        steps[i] = (step){.top = RP_CUP_DECK + STEP_HEIGHTS[i]};
        for (int seat = 0; self->is_ceremony && seat < stage->setup->seat_count; seat++)
            steps[i].count += self->places[seat] == i + 1;
        steps[i].width = rp_max(RP_PODIUM_WIDTH, steps[i].count * ELBOW_ROOM);
        if (self->is_ceremony && !stage->reduced_motion)
            steps[i].top =
                rp_mix(RP_CUP_DECK + sunk, steps[i].top,
                       rp_smoothstep(risen_at(i) - RISE_SECONDS, risen_at(i), self->age));
    }
    steps[1].x = -(steps[0].width + steps[1].width) / 2;
    steps[2].x = (steps[0].width + steps[2].width) / 2;
}

static rp_motion standing_at(rp_vec3 position)
{
    const rp_vec3 audience = {0, 2, 12};
    return (rp_motion){.position = position,
                       .yaw = rp_yaw_of(rp_sub(audience, position)),
                       .looking = true,
                       .look_at = audience};
}

static void draw_trophy(const rp_stage *stage, rp_vec3 foot, float size)
{
    const show *self = stage->own;
    rp_scene_draw(stage->scene, self->props.trophy,
                  &(rp_instance){{foot, rp_quat_yaw(0)}, .scale = {size, size, size}});
}

/* From the chest to overhead, where it is pumped in the air. */
static void hold_trophy(const rp_stage *stage, int seat, rp_motion *motion)
{
    const show *self = stage->own;
    const rp_vec3 at_chest = {0, 1.1f, 0.36f}, overhead = {0, 1.94f, 0.16f};
    const float half_span = 0.11f, pump = 0.05f, pumps_a_second = 1.1f, low_on_stem = 0.07f;
    float since = self->age - RP_PODIUM_CROWNING;
    rp_vec3 grip = rp_lerp(at_chest, overhead, rp_smoothstep(0, LIFT_SECONDS, since));
    grip.y += pump * rp_sin(2 * RP_PI * pumps_a_second * rp_max(since - LIFT_SECONDS, 0));
    grip = rp_add(motion->position, grip);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float way = side == RP_LEFT ? 1 : -1; /* they face +z */
        motion->hands[side] =
            (rp_limb_target){.weight = 1,
                             .position = rp_add(grip, rp_v3(way * half_span, 0, 0)),
                             .normal = {way, 0, 0},
                             .grip = 0.6f};
    }
    motion->gesture = NULL;
    rp_stage_draw_person(stage, seat, motion);
    draw_trophy(stage, rp_raised(grip, -low_on_stem), 1);
}

static void draw_ceremony(const rp_stage *stage, const step steps[RP_PODIUM_STEPS])
{
    const show *self = stage->own;
    int stood[RP_PODIUM_STEPS] = {0}, in_wings = 0;
    bool is_crowned = self->age > RP_PODIUM_CROWNING;
    for (int rank = 0; rank < stage->setup->seat_count; rank++) {
        int seat = self->order[rank], index = self->places[seat] - 1;
        if (index >= RP_PODIUM_STEPS) {
            const step *beside = &steps[in_wings % 2 ? 1 : 2];
            int further = in_wings++ / 2;
            float out = beside->width / 2 + (further + 0.8f) * 0.62f;
            rp_motion motion = standing_at(rp_v3(beside->x + copysignf(out, beside->x), RP_CUP_DECK,
                                                 WING_Z - further % 2 * ELBOW_ROOM));
            motion.look_at = rp_v3(0, steps[0].top + RP_STANDARD_HEIGHT, 1);
            motion.gesture = is_crowned && fmodf(self->age + rank, 5) < 2 ? "cheer" : NULL;
            rp_stage_draw_person(stage, seat, &motion);
            continue;
        }
        const step *own = &steps[index];
        float x = own->x + (stood[index]++ - (own->count - 1) / 2.0f) * ELBOW_ROOM;
        rp_motion motion = standing_at(rp_v3(x, own->top, 0));
        motion.gesture = self->age < risen_at(index) ? NULL : index == 0 ? "cheer" : "wave";
        if (rank == 0 && is_crowned)
            hold_trophy(stage, seat, &motion);
        else
            rp_stage_draw_person(stage, seat, &motion);
    }
}

/* In a row from the leader on, with a gap in the middle for the trophy to be seen through. */
static float row_x(int rank, int count)
{
    const float from_middle = 0.95f;
    int on_left = (count + 1) / 2;
    return rank < on_left ? -from_middle - (on_left - 1 - rank) * ROW_PITCH
                          : from_middle + (rank - on_left) * ROW_PITCH;
}

static void draw_field(const rp_stage *stage, const step steps[RP_PODIUM_STEPS])
{
    const show *self = stage->own;
    const float on_show = 1.9f; /* times its size */
    int count = stage->setup->seat_count;
    bool is_reacting = self->age > REACTION_FROM && self->age < REACTION_UNTIL;
    draw_trophy(stage, rp_v3(0, steps[0].top, 0), on_show);
    for (int rank = 0; rank < count; rank++) {
        int seat = self->order[rank];
        rp_motion motion = standing_at(rp_v3(row_x(rank, count), RP_CUP_DECK, ROW_Z));
        motion.gesture = is_reacting && self->has_won[seat] ? "cheer" : NULL;
        rp_stage_draw_person(stage, seat, &motion);
    }
}

static bool has_passed(const show *self, float moment)
{
    return self->last_age < moment && self->age >= moment;
}

static void celebrate(const rp_stage *stage)
{
    static const rp_tune FANFARE = {{523.25f, 659.25f, 783.99f, 659.25f, 1046.5f},
                                    .seconds = 0.14f};
    static const rp_tune STEP_UP[RP_PODIUM_STEPS] = {
        [1] = {{440, 587.33f}, .seconds = 0.1f}, [2] = {{392, 523.25f}, .seconds = 0.1f}};
    const float loud_seconds = 8;
    const show *self = stage->own;
    for (int i = 0; i < RP_PODIUM_STEPS; i++)
        if (has_passed(self, risen_at(i)))
            rp_sound_tune(stage->audio, RP_NO_SEAT, i == 0 ? FANFARE : STEP_UP[i]);
    float since = self->age - RP_PODIUM_CROWNING;
    if (since < 0)
        return;
    float loudness = rp_smoothstep(loud_seconds, 0, since);
    rp_sound_crowd(stage->audio, (rp_crowd){.roar = loudness, .applause = rp_max(loudness, 0.3f)});
    int burst = (int)(since / CONFETTI_EVERY);
    if (!has_passed(self, RP_PODIUM_CROWNING + burst * CONFETTI_EVERY) || stage->reduced_motion)
        return;
    rp_look look = stage->setup->seats[self->order[0]].look;
    rp_puffs_throw_confetti(self->puffs, rp_v3(2.2f * rp_sin(2.4f * burst), 2.8f, 0),
                            rp_look_srgb(look, RP_LOOK_TOP));
}

static void draw(const rp_stage *stage)
{
    show *self = stage->own;
    if (!self->is_directed)
        self->age += stage->seconds;
    step steps[RP_PODIUM_STEPS];
    place_steps(stage, steps);
    for (int i = 0; i < RP_PODIUM_STEPS; i++) {
        rp_pose top = {rp_v3(steps[i].x, steps[i].top, 0), rp_quat_yaw(0)};
        rp_scene_draw(stage->scene, self->props.steps[i],
                      &(rp_instance){top, .scale = {steps[i].width / RP_PODIUM_WIDTH, 1, 1}});
        rp_scene_draw(stage->scene, self->props.numbers[i], &(rp_instance){.pose = top});
    }
    if (self->is_ceremony) {
        draw_ceremony(stage, steps);
        celebrate(stage);
    } else {
        draw_field(stage, steps);
    }
    rp_cup_scenery_draw(&self->props, stage->scene, self->age);
    rp_puffs_draw(self->puffs, stage->seconds);
    self->last_age = self->age;
}

/* From far enough for the stage to fit the part of the screen that is clear. */
static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const show *self = stage->own;
    const float middle_height = 2.45f;
    const float field_of_view = 34 * RP_DEGREE, height = 6, drift = 0.09f, drift_rate = 0.25f;
    const float narrowest = 7.6f, behind_title = 0.85f;
    const float row_margin = 1.6f; /* the row is nearer than the steps, and is seen from one side */
    int count = stage->setup->seat_count, on_wider_side = (count + 1) / 2;
    float width = rp_max(narrowest, self->is_ceremony ? 2 * on_wider_side * ELBOW_ROOM + ROW_Z
                                                      : 2 * (row_margin - row_x(0, count)));
    float per_metre = rp_min(stage->clear.width / width, stage->clear.height / height);
    per_metre = rp_max(per_metre * (stage->is_showcase ? behind_title : 1), 1);
    float distance = pane->area.height / (2 * rp_tan(field_of_view / 2) * per_metre);
    float yaw = stage->reduced_motion ? 0 : drift * rp_sin(drift_rate * stage->clock);
    /* It half steps aside and half turns, so that the stage stays nearly square to the screen. */
    rp_vec2 middle = rp_rect_centre(pane->area), wanted = rp_rect_centre(stage->clear);
    rp_vec3 target = {(middle.x - wanted.x) / per_metre,
                      middle_height + (wanted.y - middle.y) / per_metre, 0};
    rp_vec3 eye = {target.x / 2 + distance * rp_sin(yaw), middle_height, distance * rp_cos(yaw)};
    return (rp_camera){eye, target, .field_of_view = field_of_view};
}

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)stage;
    (void)pane;
    (void)input;
}

const rp_view rp_cup_view = {
    .game = &rp_cup_game,
    .mood = "morning",
    .own_size = sizeof(show),
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .draw = draw,
    .film = film,
};
