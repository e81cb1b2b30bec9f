/* The orders and Command kits: point at a ball, and your helper goes and fetches it. */
#include <rumpus/command.h>
#include <rumpus/scenery.h>
#include <rumpus/selection.h>

/* The things are the balls, and then a captain and a helper for each seat. */
enum { MAX_TEAMS = 4, BALLS = 7, MAX_THINGS = BALLS + 2 * MAX_TEAMS };
static const float PACE = 3; /* m/s, of a captain */
static const float WALKER_RADIUS = 0.35f, BALL_RADIUS = 0.22f, POINTING_REACH = 1.2f; /* m */

static const rp_site SITE = {
    .size = {24, 24},
    .prop_count = 5,
    .props = {{"hedge", .at = {-3, 0}},
              {"hedge", .at = {4, -1}, .turn = 20},
              {"crate", .at = {0, -5}},
              {"shed", .at = {-8, -7}},
              {"tree", .at = {8, -8}}},
};

/* The rules */

typedef struct fetch_world {
    const rp_ai *ai;
    const rp_grounds *grounds;
} fetch_world;
typedef struct fetch_state {
    rp_random random;
    int32_t thing_count;
    rp_thing things[MAX_THINGS];
    int32_t winners[BALLS]; /* the seat that has each, from 1 */
} fetch_state;

static RP_SCHEMA(state_schema, fetch_state, NULL,
                 {RP_FIELD(fetch_state, random, .schema = &rp_random_schema),
                  RP_LIST(fetch_state, thing_count, things, .schema = &rp_thing_schema),
                  RP_ARRAY(fetch_state, winners, .max = MAX_TEAMS)});

static int captain_of(int seat)
{
    return BALLS + 2 * seat;
}

static int helper_of(int seat)
{
    return captain_of(seat) + 1;
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)match, (void)error; /* nothing here can fail */
    rp_bestiary *bestiary = rp_arena_alloc(arena, 1, sizeof *bestiary);
    bestiary->species[bestiary->species_count++] = rp_species_make("farmer");
    fetch_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->ai = rp_ai_build(&(rp_ai_desc){.bestiary = bestiary}, arena);
    world->grounds = rp_grounds_build(&SITE, WALKER_RADIUS, arena);
    return world;
}

static void add(const fetch_world *world, fetch_state *state, rp_thing_kind kind, float x, float z)
{
    rp_creature body = {.position = rp_grounds_nearest(world->grounds, rp_v3(x, 0, z))};
    int index = state->thing_count++;
    state->things[index] = rp_thing_make(world->ai, kind, index + 1, body);
}

static void start(rp_match *match, void *any_state)
{
    fetch_state *state = any_state;
    state->random = rp_random_seeded(match->setup->seed, 0);
    for (int ball = 0; ball < BALLS; ball++) {
        float x = rp_random_range(&state->random, -9, 9);
        float z = rp_random_range(&state->random, -9, 1);
        add(match->world, state, RP_THING_ITEM, x, z);
    }
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        float x = 4.0f * seat - 2 * (match->setup->seat_count - 1);
        add(match->world, state, RP_THING_PERSON, x, 7);
        add(match->world, state, RP_THING_UNIT, x + 1, 6);
    }
}

/* The kit calls this with its news. A ball that has been brought home scores. */
static void report(void *context, const rp_news *news)
{
    fetch_state *state = context;
    int ball = news->duty.target;
    bool is_home = news->kind == RP_NEWS_DONE && news->duty.kind == RP_ORDER_FETCH;
    if (is_home && ball >= 0 && ball < BALLS && news->unit >= BALLS)
        state->winners[ball] = (news->unit - BALLS) / 2 + 1;
}

static rp_troop troop_of(const rp_match *match, fetch_state *state)
{
    const fetch_world *world = match->world;
    return (rp_troop){state->things,  state->thing_count,    world->ai,        world->grounds,
                      &state->random, .drill.run_beyond = 2, .context = state, .report = report};
}

/* A command may say anything, so the rules decide who gives an order and who takes it. */
static void obey(rp_match *match, void *state, int seat, const void *command)
{
    rp_order order = *(const rp_order *)command;
    order.issuer = captain_of(seat);
    order.units = (rp_units){1, {helper_of(seat)}};
    rp_troop troop = troop_of(match, state);
    if (order.kind == RP_ORDER_MOVE || order.kind == RP_ORDER_FOLLOW ||
        order.kind == RP_ORDER_FETCH)
        rp_troop_order(&troop, &order);
}

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    const rp_stick *inputs = any_inputs;
    fetch_state *state = any_state;
    rp_troop troop = troop_of(match, state);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_creature *body = &troop.things[captain_of(seat)].body;
        body->velocity = rp_scale(rp_stick_ground(inputs[seat]), PACE);
        body->position = rp_grounds_slide(troop.grounds, body->position,
                                          rp_add_scaled(body->position, body->velocity, RP_TICK));
        body->yaw = rp_length(body->velocity) > 0 ? rp_yaw_of(body->velocity) : body->yaw;
    }
    rp_troop_step(&troop);
    for (int ball = 0; ball < BALLS; ball++)
        if (state->winners[ball])
            rp_troop_remove(&troop, ball);
}

/* The nearest ball within reach that nobody holds, or RP_NO_THING. */
static int ball_near(const fetch_state *state, rp_vec3 point, float reach)
{
    int nearest = RP_NO_THING;
    for (int i = 0; i < BALLS; i++) {
        const rp_thing *ball = &state->things[i];
        float distance = rp_distance(ball->body.position, point);
        if (ball->kind == RP_THING_ITEM && ball->holder == RP_NO_THING && distance < reach) {
            nearest = i;
            reach = distance;
        }
    }
    return nearest;
}

/* A CPU captain stands still, and sends an idle helper for the nearest ball. */
static bool decide(const rp_match *match, const void *any_state, rp_cpu cpu, void *command)
{
    (void)match;
    const fetch_state *state = any_state;
    const rp_thing *helper = &state->things[helper_of(cpu.seat)];
    rp_order *order = command;
    *order = rp_order_make(RP_ORDER_FETCH);
    order->target = ball_near(state, helper->body.position, INFINITY);
    return helper->duty.kind != RP_ORDER_FETCH && order->target != RP_NO_THING &&
           rp_random_chance(cpu.random, 0.01f * (1 + cpu.difficulty));
}

/* A state that comes over the network could name a thing that is not there. */
static bool valid(const rp_match *match, const void *any_state)
{
    const fetch_state *state = any_state;
    return state->thing_count == captain_of(match->setup->seat_count) &&
           rp_things_valid(state->things, state->thing_count,
                           ((const fetch_world *)match->world)->ai);
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    (void)match;
    const fetch_state *state = any_state;
    result->over = true;
    for (int ball = 0; ball < BALLS; ball++)
        if (state->winners[ball])
            result->seats[state->winners[ball] - 1].score++;
        else
            result->over = false;
}

static const rp_game fetch_game = {
    .id = "fetch",
    .title = "Fetch",
    .about = "Have the most balls brought to you.",
    .max_seats = MAX_TEAMS,
    .default_cpus = 1,
    .input = &rp_stick_schema,
    .state = &state_schema,
    .command = &rp_order_schema,
    .build = build,
    .start = start,
    .step = step,
    .obey = obey,
    .decide = decide,
    .valid = valid,
    .standings = standings,
};

/* The view */

enum { MOVE = RP_COMMAND_BASIC_COUNT };
enum { WHEEL_GO, WHEEL_FOLLOW };

static const rp_command_hud HUD = {
    .wheel = {[WHEEL_GO] = {"Go there", .symbol = RP_SYMBOL_GO},
              [WHEEL_FOLLOW] = {"Follow me", .symbol = RP_SYMBOL_FOLLOW}},
    .hint = "{order} Fetch, or go there  ·  {wheel} Orders  ·  {move} Walk",
};

typedef struct fetch_show {
    rp_command_desk *desks[MAX_TEAMS];
    rp_person *helpers[MAX_TEAMS];
    rp_drawable ball;
} fetch_show;

static void open_stage(const rp_stage *stage)
{
    fetch_show *show = stage->own;
    rp_scene_place_site(stage->scene, &(rp_scenery_desc){&SITE, .game_id = fetch_game.id}, NULL);
    rp_stage_line_up_at(stage, rp_v3(0, 0, 4));
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        show->desks[seat] = rp_command_desk_create();
        show->helpers[seat] = rp_person_create(stage->scene, stage->setup->seats[seat].look);
    }
    rp_mesh mesh = {0};
    rp_mesh_sphere(&mesh, (rp_pose){.position.y = BALL_RADIUS}, BALL_RADIUS, 10, rp_hex(0xffd23f));
    show->ball = rp_scene_take_mesh(stage->scene, &mesh);
}

static void close_stage(const rp_stage *stage)
{
    fetch_show *show = stage->own;
    for (int seat = 0; seat < MAX_TEAMS; seat++) {
        rp_command_desk_destroy(show->desks[seat]);
        rp_person_destroy(show->helpers[seat]);
    }
}

/* Walking is an input, sent at every tick. An order is a command, sent once. */
static void control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    const fetch_show *show = stage->own;
    *(rp_stick *)any_input = rp_pane_stick(pane, MOVE);

    rp_intentions meant = rp_command_desk_read(show->desks[pane->seat], pane, &HUD);
    if (!meant.context && !meant.clicked && meant.wheel_item == RP_NO_ITEM)
        return;
    rp_vec2 pointer = meant.wheel_item == RP_NO_ITEM ? meant.pointer : meant.wheel_target;
    rp_pointing pointing = {.point = rp_pane_ground(pane, pointer, 50), .can_fetch = true};
    pointing.thing = meant.wheel_item == WHEEL_FOLLOW ? captain_of(pane->seat)
                     : meant.wheel_item == WHEEL_GO
                         ? RP_NO_THING
                         : ball_near(stage->state, pointing.point, POINTING_REACH);
    const fetch_state *state = stage->state;
    rp_order order =
        rp_order_in_context(&(rp_units){1, {helper_of(pane->seat)}}, state->things, pointing);
    rp_stage_command(stage, pane->seat, &order);
}

static rp_motion motion_of(const rp_creature *body)
{
    return (rp_motion){.position = body->position, .velocity = body->velocity, .yaw = body->yaw};
}

static void draw(const rp_stage *stage)
{
    const fetch_show *show = stage->own;
    const rp_thing *things = ((const fetch_state *)stage->state)->things;
    for (int seat = 0; seat < stage->setup->seat_count && !rp_stage_is_lined_up(stage); seat++) {
        rp_motion captain = motion_of(&things[captain_of(seat)].body);
        rp_motion helper = motion_of(&things[helper_of(seat)].body);
        helper.height = 1.4f;
        rp_stage_draw_person(stage, seat, &captain);
        rp_person_draw(show->helpers[seat], &helper, stage->seconds);
    }
    for (int i = 0; i < BALLS; i++)
        if (things[i].kind == RP_THING_ITEM)
            rp_scene_draw(stage->scene, show->ball,
                          &(rp_instance){.pose.position = things[i].body.position});
}

/* It looks at the ground ahead of the captain, which is where a pad points. */
static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    const fetch_state *state = stage->state;
    rp_vec3 soles = state->things[captain_of(rp_max_int(pane->seat, 0))].body.position;
    return (rp_camera){rp_add(soles, rp_v3(0, 7, 6)), .target = rp_add(soles, rp_v3(0, 0, -4))};
}

static void hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const fetch_show *show = stage->own;
    rp_command_desk_draw(show->desks[pane->seat], stage, pane, &HUD, ui);
}

static const rp_view fetch_view = {
    .game = &fetch_game,
    .own_size = sizeof(fetch_show),
    .frees_mouse = true,
    .actions = {RP_COMMAND_BASIC_ACTIONS("a"), [MOVE] = {"move", .keyboard = {"W|A|S|D"},
                                                         .pad = {"left stick"}}},
    .how_to = {{"Fetch", "Point at a ball and press {order}. Walk to meet your helper.", NULL}},
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .draw = draw,
    .film = film,
    .hud = hud,
};

int main(int argc, char **argv)
{
    return rp_main(argc, argv, (const rp_view *const[]){&fetch_view, NULL});
}
