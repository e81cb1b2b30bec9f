/* The least of games, with the mistake that $MISTAKE names. */
#include <rumpus/view.h>
#include <stdlib.h>
#include <string.h>

typedef struct dash_state {
    int32_t age, steps[2];
} dash_state;

static RP_SCHEMA(state_schema, dash_state, NULL,
                 {RP_FIELD(dash_state, age), RP_PER_SEAT(dash_state, steps)});
static RP_SCHEMA(short_schema, dash_state, NULL, {RP_PER_SEAT(dash_state, steps)});

static bool makes(const char *mistake)
{
    const char *chosen = getenv("MISTAKE");
    return chosen && strcmp(chosen, mistake) == 0;
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)match, (void)error;
    return makes("no world") ? NULL : arena;
}

static void step(rp_match *match, void *state, const void *inputs)
{
    (void)state, (void)inputs;
    rp_emit(match, (rp_event){.seat = makes("event") ? 5 : 0});
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match, (void)state, (void)cpu, (void)input;
}

static void standings(const rp_match *match, const void *state, rp_standings *result)
{
    (void)state;
    result->over = match->clock > 1;
}

static void open_stage(const rp_stage *stage)
{
    rp_mesh mesh = {0};
    rp_mesh_sphere(&mesh, (rp_pose){0}, 1, 8, rp_hex(0xffffff));
    rp_scene_place(stage->scene, rp_scene_take_mesh(stage->scene, &mesh), NULL);
}

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)stage, (void)pane, (void)input;
}

static void draw(const rp_stage *stage)
{
    rp_stage_draw_person(stage, 0, &(rp_motion){.gesture = makes("names") ? "wvae" : "wave"});
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    (void)stage, (void)pane;
    return (rp_camera){.eye = {0, 2, 5}};
}

static void hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    (void)stage;
    rp_ui_hint(ui, pane->area, makes("names") ? "{rnu}" : "{run}", pane->controls);
}

int main(int argc, char **argv)
{
    const rp_level_kind lanes = {"lane", "lanes", &rp_stick_schema, .default_id = "lnog"};
    const rp_game game = {
        .id = makes("no id")    ? NULL
              : makes("bad id") ? "My Game"
                                : "dash",
        .title = makes("no title") ? NULL : "Dash",
        .max_seats = makes("no max_seats") ? 0 : 2,
        .default_difficulty = makes("difficulty") ? "hrad" : NULL,
        .level = makes("default level")
                     ? lanes
                     : (rp_level_kind){.id = makes("half a level") ? "lane" : NULL},
        .picks = {{.id = makes("half a pick") ? "hat" : NULL}},
        .input = &rp_stick_schema,
        .state = makes("field left out") ? &short_schema : &state_schema,
        .build = build,
        .step = makes("no step") ? NULL : step,
        .think = makes("no think") ? NULL : think,
        .standings = standings,
    };
    const rp_view view = {
        .game = makes("no game") ? NULL : &game,
        .actions = {{makes("gap in actions") ? NULL : "run", .keyboard = {"W"}},
                    {makes("same action") ? "run" : "jump", .keyboard = {"Space"}}},
        .how_to = {{.title = makes("half a card") ? "Run" : NULL}},
        .open = open_stage,
        .control = control,
        .draw = draw,
        .film = makes("no film") ? NULL : film,
        .hud = hud,
    };
    return rp_main(argc, argv, (const rp_view *const[]){makes("no views") ? NULL : &view, NULL});
}
