/* The combat kit: a brawl of up to four. The attacks are in data/fighter.yaml. */
#include <rumpus/combat.h>
#include <rumpus/nature.h>
#include <rumpus/sound.h>
#include <rumpus/view.h>

enum { MAX_BRAWLERS = 4 };
enum { EVENT_BLOW };
static const float YARD = 4, APART = 0.9f, RANGE = 1.2f; /* m */
static const float PACE = 2.2f;                          /* m/s */
static const float FOOTING = 8;                          /* how fast a push dies away, per s */

/* The rules */

typedef struct brawl_rules {
    rp_combat_rules fighter;
} brawl_rules;
typedef struct brawl_input {
    rp_stick move;
    bool jab, haymaker, block;
} brawl_input;
typedef struct brawler {
    rp_combatant combatant;
    rp_vec3 velocity;
} brawler;
typedef struct brawl_state {
    brawler brawlers[MAX_BRAWLERS];
} brawl_state;

static RP_SCHEMA(rules_schema, brawl_rules, NULL,
                 {RP_FIELD(brawl_rules, fighter, .schema = &rp_combat_rules_schema)});
static RP_SCHEMA(input_schema, brawl_input, NULL,
                 {RP_FIELD(brawl_input, move, .schema = &rp_stick_schema),
                  RP_FIELD(brawl_input, jab), RP_FIELD(brawl_input, haymaker),
                  RP_FIELD(brawl_input, block)});
static RP_SCHEMA(brawler_schema, brawler, NULL,
                 {RP_FIELD(brawler, combatant, .schema = &rp_combatant_schema),
                  RP_FIELD(brawler, velocity, .shown = RP_SHOWN_LINEAR)});
static RP_SCHEMA(state_schema, brawl_state, NULL,
                 {RP_PER_SEAT(brawl_state, brawlers, .schema = &brawler_schema)});

static const rp_combat_rules *rules_of(const rp_setup *setup)
{
    return &((const brawl_rules *)setup->rules)->fighter;
}

static bool is_in(const rp_match *match, const brawl_state *state, int seat)
{
    return state->brawlers[seat].combatant.phase != RP_COMBAT_DEAD && !rp_has_left(match, seat);
}

/* The nearest rival who is still in, or else the seat itself. */
static const rp_combatant *rival_of(const rp_match *match, const brawl_state *state, int seat)
{
    const rp_combatant *self = &state->brawlers[seat].combatant, *rival = self;
    for (int i = 0; i < match->setup->seat_count; i++) {
        const rp_combatant *other = &state->brawlers[i].combatant;
        bool is_nearer = rp_distance(other->position, self->position) <
                         rp_distance(rival->position, self->position);
        if (i != seat && is_in(match, state, i) && (rival == self || is_nearer))
            rival = other;
    }
    return rival;
}

static void start(rp_match *match, void *any_state)
{
    brawl_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_combatant *self = &state->brawlers[seat].combatant;
        *self = rp_combatant_make(rules_of(match->setup));
        self->yaw = rp_wrap_angle(2 * RP_PI * seat / match->setup->seat_count - RP_PI / 2);
        self->position = rp_scale(rp_heading(self->yaw), -YARD / 2);
    }
}

/* The kit moves nobody. This faces the rival, and keeps out of them and inside the yard. */
static void move(brawler *self, const rp_combatant *rival, rp_stick stick)
{
    rp_combatant *body = &self->combatant;
    rp_vec3 gap = rp_sub(rival->position, body->position);
    rp_vec3 wish = rp_scale(rp_stick_ground(stick), body->phase == RP_COMBAT_IDLE ? PACE : 0);
    self->velocity = rp_lerp(self->velocity, wish, FOOTING * RP_TICK);
    rp_vec3 place = rp_add_scaled(body->position, self->velocity, RP_TICK);
    place = rp_add_scaled(place, rp_unit(gap), rp_min(rp_length(gap) - APART, 0) / 2);
    body->position = rp_scale(rp_unit(place), rp_min(rp_length(place), YARD));
    if (rival != body && rp_combatant_can_be_hit(body) && !rp_combatant_is_committed(body))
        body->yaw = rp_yaw_of(gap);
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    const rp_combat_rules *rules = rules_of(match->setup);
    const brawl_input *inputs = any_inputs;
    brawl_state *state = any_state;
    rp_fighter fighters[MAX_BRAWLERS];
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        brawl_input input = inputs[seat];
        move(&state->brawlers[seat], rival_of(match, state, seat), input.move);
        rp_combat_intent intent = {.attacks = input.jab || input.haymaker,
                                   .attack = rp_attack_find(rules, input.jab ? "jab" : "haymaker"),
                                   .blocks = input.block};
        fighters[seat] = (rp_fighter){&state->brawlers[seat].combatant, rules, intent};
    }
    rp_combat_news news;
    rp_combat_step(fighters, match->setup->seat_count, false, &news);
    for (const rp_blow *blow = news.blows; blow < news.blows + news.count; blow++) {
        state->brawlers[blow->target].velocity = rp_flat(blow->push);
        rp_emit(match, (rp_event){EVENT_BLOW, blow->target, .position = blow->point,
                                  .strength = blow->outcome >= RP_BLOW_HIT ? 1 : 0.3f});
    }
}

/* Closes in and swings. It blocks a swing once that has been coming for its reaction time. */
static void think(const rp_match *match, const void *any_state, rp_cpu cpu, void *any_input)
{
    static const int REACTIONS[RP_DIFFICULTY_COUNT] = {60, 28, 20, 14}; /* ticks */
    const brawl_state *state = any_state;
    const rp_combatant *rival = rival_of(match, state, cpu.seat);
    rp_vec3 gap = rp_sub(rival->position, state->brawlers[cpu.seat].combatant.position);
    brawl_input *input = any_input;
    input->block = rival->phase == RP_COMBAT_ACTIVE ||
                   (rival->phase == RP_COMBAT_WINDUP && rival->ticks >= REACTIONS[cpu.difficulty]);
    if (rp_length(gap) > RANGE) {
        input->move = rp_stick_from_ground(gap);
    } else if (rp_length(gap) > 0) {
        input->jab = rp_random_chance(cpu.random, 0.02f);
        input->haymaker = rp_random_chance(cpu.random, 0.01f);
    }
}

/* A state that comes over the network could name an attack that the rules lack. */
static bool valid(const rp_match *match, const void *any_state)
{
    const brawl_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (!rp_combatant_valid(&state->brawlers[seat].combatant, rules_of(match->setup)))
            return false;
    return true;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const brawl_state *state = any_state;
    int still_in = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        result->seats[seat].out = !is_in(match, state, seat);
        result->seats[seat].score = (int)ceilf(state->brawlers[seat].combatant.health);
        still_in += is_in(match, state, seat);
    }
    result->over = still_in <= 1;
}

static const rp_game brawl_game = {
    .id = "brawl",
    .title = "Brawl",
    .about = "The last one standing wins.",
    .min_seats = 2,
    .max_seats = MAX_BRAWLERS,
    .default_cpus = 1,
    .countdown = 3,
    .rules = &rules_schema,
    .input = &input_schema,
    .state = &state_schema,
    .start = start,
    .step = step,
    .think = think,
    .valid = valid,
    .standings = standings,
};

/* The view */

enum { MOVE, JAB, HAYMAKER, BLOCK };

static rp_land_use land_use(const void *context, rp_vec3 point)
{
    (void)context;
    float worn = rp_smoothstep(YARD + 2, YARD, rp_length(point));
    return (rp_land_use){.barren = worn > 0, .worn = worn};
}

static void open_stage(const rp_stage *stage)
{
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.clear_radius = 14, .use = land_use});
}

static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    (void)stage;
    const rp_controls *controls = pane->controls;
    *(brawl_input *)any_input =
        (brawl_input){rp_pane_stick(pane, MOVE), rp_held(controls, JAB),
                      rp_held(controls, HAYMAKER), rp_held(controls, BLOCK)};
}

static void react(const rp_stage *stage, const rp_event *event)
{
    rp_sound_impact(stage->audio, &(rp_impact){.at.position = event->position,
                                               .material = RP_MATERIAL_LEATHER,
                                               .intensity = event->strength});
    rp_sound_rumble(stage->audio, event->seat, (rp_rumble){event->strength, .seconds = 0.2f});
}

/* How far out a punch is: a little drawn back in its windup, and 1 while it can land. */
static float extension(const rp_combatant *self)
{
    float share = (float)self->ticks / rp_max_int(self->length, 1);
    if (self->phase == RP_COMBAT_WINDUP)
        return rp_mix(-0.4f * share, 1, rp_smoothstep(0.7f, 1, share));
    return self->phase == RP_COMBAT_ACTIVE ? 1 : rp_smoothstep(0.6f, 0, share);
}

/* With no clips of its own, it just says where the fists are. examples/gong plays a clip. */
static void draw(const rp_stage *stage)
{
    const brawl_state *state = stage->state;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const rp_combatant *self = &state->brawlers[seat].combatant;
        rp_motion motion = {
            .position = self->position,
            .velocity = state->brawlers[seat].velocity,
            .yaw = self->yaw,
            .outfit = {RP_OUTFIT_BOXING, rp_look_srgb(stage->setup->seats[seat].look, RP_LOOK_TOP)},
            .gesture = self->phase == RP_COMBAT_STUNNED ? "flinch" : NULL,
            .limp = !rp_combatant_can_be_hit(self),
            .push = state->brawlers[seat].velocity};
        rp_pose pose = {self->position, rp_quat_yaw(self->yaw)};
        for (int side = RP_LEFT; side <= RP_RIGHT && motion.limp == 0; side++) {
            rp_vec3 guard = {side == RP_LEFT ? -0.13f : 0.13f, self->blocking ? 1.65f : 1.4f,
                             -0.32f};
            rp_vec3 fist = rp_pose_apply(pose, guard);
            if (self->attack == side) /* the first attack is the left hand's */
                fist = rp_lerp(fist, rp_strike_centre(self, &rules_of(stage->setup)->attacks[side]),
                               extension(self));
            motion.hands[side] = (rp_limb_target){.weight = 1, .position = fist, .grip = 1};
        }
        rp_stage_draw_person(stage, seat, &motion);
    }
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const brawl_state *state = stage->state;
    rp_vec3 soles = state->brawlers[rp_max_int(pane->seat, 0)].combatant.position;
    return (rp_camera){rp_add(soles, rp_v3(0, 2, 4)), .target = rp_raised(soles, 1.1f)};
}

static const rp_view brawl_view = {
    .game = &brawl_game,
    .actions = {[MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick"}},
                [JAB] = {"jab", .keyboard = {"J"}, .pad = {"x"}},
                [HAYMAKER] = {"haymaker", .keyboard = {"K"}, .pad = {"y"}},
                [BLOCK] = {"block", .keyboard = {"L"}, .pad = {"leftshoulder"}}},
    .how_to = {{"Punch", "{jab} is quick. {haymaker} is slow, and floors its target.", NULL},
               {"Block", "Hold {block}. At the last moment, it parries.", NULL}},
    .open = open_stage,
    .control = control,
    .react = react,
    .draw = draw,
    .film = film,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&brawl_view, NULL});
}
