/* A game's own start menu rows, sound, clip and HUD: strike the gong when the meter is full. */
#include <rumpus/nature.h>
#include <rumpus/sound.h>
#include <rumpus/view.h>
#include <string.h>

enum { MAX_RINGERS = 4, SWEEP_TICKS = 80, SWING_TICKS = 42, CONTACT_TICK = 15 };
enum { EVENT_STRUCK };

/* The rules */

typedef struct gong_options {
    int32_t strikes;
} gong_options;
typedef struct gong_input {
    bool strike;
} gong_input;
typedef struct ringer {
    int32_t swing; /* ticks into it; 0: ready */
    int32_t power; /* the meter, 0 to 100: it stands still during a swing */
    int32_t strikes, score;
} ringer;
typedef struct gong_state {
    ringer ringers[MAX_RINGERS];
} gong_state;

/* An option is a row of the start menu for everyone, and a flag: --strikes. */
static RP_SCHEMA(options_schema, gong_options, &(gong_options){.strikes = 5},
                 {RP_FIELD(gong_options, strikes, .min = 1, .max = 10, .steps = RP_STEPS(3, 5, 10),
                           .help = "for each player")});
static RP_SCHEMA(input_schema, gong_input, NULL, {RP_FIELD(gong_input, strike)});
static RP_SCHEMA(ringer_schema, ringer, NULL,
                 {RP_FIELD(ringer, swing, .max = SWING_TICKS, .shown = RP_SHOWN_STEP),
                  RP_FIELD(ringer, power, .max = 100, .shown = RP_SHOWN_STEP),
                  RP_FIELD(ringer, strikes, .max = 10, .shown = RP_SHOWN_STEP),
                  RP_FIELD(ringer, score, .max = 1000)});
static RP_SCHEMA(state_schema, gong_state, NULL,
                 {RP_PER_SEAT(gong_state, ringers, .schema = &ringer_schema)});

/* A pick is a row on each seat's card, and a flag: --metal. */
static const struct {
    const char *id, *name;
    uint32_t srgb;
    float pitch;
} METALS[] = {{"bronze", "Bronze", 0xd08a45, 1},
              {"silver", "Silver", 0xd5dde8, 1.5f},
              {"gold", "Gold", 0xffd23f, 1.25f}};

static struct rp_choice metal_choice(const void *rules, int index)
{
    (void)rules;
    if (index >= RP_COUNT(METALS))
        return (struct rp_choice){0};
    return (struct rp_choice){.id = METALS[index].id, .name = METALS[index].name};
}

static int metal_of(const rp_seat *seat)
{
    int index = RP_COUNT(METALS) - 1;
    while (index > 0 && strcmp(METALS[index].id, seat->picks[0].id) != 0)
        index--;
    return index;
}

static int strikes_left(const rp_setup *setup, const ringer *self)
{
    return ((const gong_options *)setup->options)->strikes - self->strikes;
}

static rp_vec3 gong_place(const rp_setup *setup, int seat)
{
    return rp_v3(3 * (seat - (setup->seat_count - 1) / 2.0f), 1.4f, 0);
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    const gong_input *inputs = any_inputs;
    gong_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        ringer *self = &state->ringers[seat];
        if (self->swing > 0 || (inputs[seat].strike && strikes_left(match->setup, self) > 0))
            self->swing = (self->swing + 1) % SWING_TICKS;
        else
            self->power = 100 * (match->tick % SWEEP_TICKS + 1) / SWEEP_TICKS;
        if (self->swing == CONTACT_TICK) {
            self->strikes++;
            self->score += self->power;
            /* Rules make no sound: a rollback would make it twice. They tell the view. */
            rp_emit(match,
                    (rp_event){EVENT_STRUCK, seat, .position = gong_place(match->setup, seat),
                               .strength = self->power / 100.0f});
        }
    }
}

static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    (void)match;
    const gong_state *state = any_state;
    gong_input *input = any_input;
    input->strike = state->ringers[cpu.seat].power > 45 + 15 * (int)cpu.difficulty &&
                    rp_random_chance(cpu.random, 0.1f);
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const gong_state *state = any_state;
    result->over = true;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        result->seats[seat].score = state->ringers[seat].score;
        result->over &=
            strikes_left(match->setup, &state->ringers[seat]) <= 0 || rp_has_left(match, seat);
    }
}

static const rp_game gong_game = {
    .id = "gong",
    .title = "Gong",
    .about = "The hardest strikes win.",
    .max_seats = MAX_RINGERS,
    .default_cpus = 2,
    .countdown = 3,
    .options = &options_schema,
    .picks = {{"metal", "Metal", .choice = metal_choice}},
    .input = &input_schema,
    .state = &state_schema,
    .step = step,
    .think = think,
    .standings = standings,
};

/* The view */

enum { STRIKE };
enum { RING_SAMPLES = 2 * RP_SAMPLE_RATE };
static const float GONG_HZ = 220;

typedef struct gong_show {
    rp_clip_set *clips;
    rp_drawable gong;
    float ring[RING_SAMPLES];
} gong_show;

/* Partials that are out of tune with each other sound like metal. The high ones die first. */
static void synthesise(float *ring)
{
    static const float PARTIALS[] = {1, 1.52f, 2.43f, 3.17f, 4.61f};
    for (int i = 0; i < RING_SAMPLES; i++) {
        float time = (float)i / RP_SAMPLE_RATE;
        for (int n = 0; n < RP_COUNT(PARTIALS); n++)
            ring[i] += sinf(2 * RP_PI * GONG_HZ * PARTIALS[n] * time) *
                       expf(-2 * PARTIALS[n] * time) / PARTIALS[n];
    }
}

static void open_stage(const rp_stage *stage)
{
    static const rp_vec2 DISH[] = {
        {0, -0.04f}, {0.6f, -0.04f}, {0.55f, 0.03f}, {0.18f, 0.05f}, {0, 0.13f}};
    gong_show *show = stage->own;
    show->clips = rp_clip_set_create(gong_game.id); /* data/clips */
    synthesise(show->ring);
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.clear_radius = 14});
    rp_stage_line_up_at(stage, rp_v3(0, 0, 6));

    rp_mesh dish = {0}, frames = {0};
    rp_pose upright = {.rotation = rp_quat_pitch(RP_PI / 2)};
    rp_mesh_lathe(&dish, upright, DISH, RP_COUNT(DISH), 24, rp_hex(0xffffff));
    show->gong = rp_scene_take_mesh(stage->scene, &dish);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        rp_vec3 top = rp_raised(gong_place(stage->setup, seat), 0.8f);
        rp_mesh_box(&frames, (rp_pose){.position = top}, rp_v3(1.05f, 0.07f, 0.09f),
                    rp_hex(0xb5382c));
        for (int side = -1; side <= 1; side += 2) {
            rp_vec3 post = rp_add(top, rp_v3(0.85f * side, 0, 0));
            rp_mesh_rod(&frames, rp_flat(post), post, 0.07f, 8, rp_hex(0xb5382c));
            rp_mesh_rod(&frames, rp_lerp(top, post, 0.3f), gong_place(stage->setup, seat), 0.012f,
                        4, rp_hex(0x40342a));
        }
    }
    rp_scene_place(stage->scene, rp_scene_take_mesh(stage->scene, &frames), NULL);
}

static void close_stage(const rp_stage *stage)
{
    rp_clip_set_destroy(((gong_show *)stage->own)->clips);
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    ((gong_input *)any_input)->strike = rp_held(pane->controls, STRIKE);
}

static void react(const rp_stage *stage, const rp_event *event)
{
    const gong_show *show = stage->own;
    if (event->seat == RP_NO_SEAT)
        return;
    rp_sound_sample(
        stage->audio,
        &(rp_sample){.at.position = event->position,
                     .values = show->ring,
                     .count = RING_SAMPLES,
                     .level = event->strength,
                     .pitch = METALS[metal_of(&stage->setup->seats[event->seat])].pitch});
    rp_sound_rumble(stage->audio, event->seat, (rp_rumble){event->strength, .seconds = 0.4f});
}

static void draw(const rp_stage *stage)
{
    const gong_show *show = stage->own;
    const gong_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        rp_vec3 place = gong_place(stage->setup, seat);
        rp_color metal = rp_hex(METALS[metal_of(&stage->setup->seats[seat])].srgb);
        rp_scene_draw(stage->scene, show->gong,
                      &(rp_instance){.pose.position = place, .tint = metal});
        /* The rules' clock drives the clip, so the fist lands with the sound. */
        rp_motion motion = {.position = rp_add(rp_flat(place), rp_v3(-0.35f, 0, 0.9f))};
        int swing = state->ringers[seat].swing;
        if (swing > 0)
            motion.action =
                (rp_person_action){rp_clip_set_find(show->clips, "strike"), .is_timed = true,
                                   .share = (float)swing / SWING_TICKS};
        rp_stage_draw_person(stage, seat, &motion);
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    rp_vec3 place = gong_place(stage->setup, rp_max_int(pane->seat, 0));
    return (rp_camera){rp_add(place, rp_v3(1.4f, 0.2f, 3.8f)), .target = rp_raised(place, -0.3f)};
}

/* Drawn within the pane's area, so it suits any split of the screen. */
static void hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const ringer *self = &((const gong_state *)stage->state)->ringers[pane->seat];
    float middle = pane->area.x + pane->area.width / 2,
          top = pane->area.y + pane->area.height - 104;
    rp_ui_card(ui, (rp_rect){middle - 160, top, 320, 80});
    rp_label label = rp_label_of("{strike} Strike: %d left", strikes_left(stage->setup, self));
    rp_ui_text(ui, (rp_vec2){middle, top + 24}, label.text,
               (rp_text_style){.align = RP_ALIGN_CENTRE, .prompts = pane->controls});
    rp_ui_bar(ui, (rp_rect){middle - 144, top + 48, 288, 16}, self->power / 100.0f,
              rp_ink_of_seat(&stage->setup->seats[pane->seat]));
}

static const rp_view gong_view = {
    .game = &gong_game,
    .own_size = sizeof(gong_show),
    .mood = "golden_hour",
    .actions = {[STRIKE] = {"strike", .keyboard = {"Space"}, .pad = {"a"}}},
    .how_to = {{"Strike", "Press {strike} just before the meter is full.", NULL}},
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .react = react,
    .draw = draw,
    .film = film,
    .hud = hud,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&gong_view, NULL});
}
