#include "pointing/drill.h"

typedef struct drill_nothing {
    int32_t unused;
} drill_nothing;

static RP_SCHEMA(nothing_schema, drill_nothing, NULL, {RP_FIELD(drill_nothing, unused, .max = 1)});

static const rp_command_hud HUD = {
    .title = {"Drill"},
    .lines = {{.text = {"Holding position"}},
              {.text = {"Food"}, .has_bar = true, .share = 0.7f},
              {.text = {"Water"}, .ink = RP_INK_WARNING, .has_bar = true, .share = 0.3f},
              {.text = {"Six standing"}, .has_bar = true, .share = 1}},
    .buttons = {{"Everyone", RP_SYMBOL_EVERYONE, .prompt = "{capture}"},
                {"Hold", RP_SYMBOL_HOLD, .prompt = "{hold}", .is_on = true},
                {"Fetch", RP_SYMBOL_FETCH, .is_off = true},
                {"Ball", .icon = "🎾", .prompt = "{order}"}},
    .wheel = {{"Go there", .symbol = RP_SYMBOL_GO},
              {"Attack", .symbol = RP_SYMBOL_ATTACK},
              {"Focus fire", .symbol = RP_SYMBOL_FOCUS},
              {"Hold", .symbol = RP_SYMBOL_HOLD},
              {"Take cover", .symbol = RP_SYMBOL_COVER},
              {"Regroup", .symbol = RP_SYMBOL_REGROUP},
              {"Follow", .symbol = RP_SYMBOL_FOLLOW},
              {"Formation", .symbol = RP_SYMBOL_WEDGE}},
    .hint = "{select} Select  ·  {order} Order  ·  {wheel} Wheel  ·  {queue} Queue",
    .drags_box = true,
    .has_thumb_stick = true,
    .offers_queue = true};

static void step(rp_match *match, void *state, const void *inputs)
{
    (void)match, (void)state, (void)inputs;
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match, (void)state, (void)cpu, (void)input;
}

static void standings(const rp_match *match, const void *state, rp_standings *result)
{
    (void)match, (void)state, (void)result;
}

static const rp_game drill_game = {.id = "drill",
                                   .title = "Drill",
                                   .about = "Point at things.",
                                   .min_seats = 1,
                                   .max_seats = RP_MAX_LOCAL_SEATS,
                                   .input = &nothing_schema,
                                   .state = &nothing_schema,
                                   .step = step,
                                   .think = think,
                                   .standings = standings};

static void open_stage(const rp_stage *stage)
{
    drill_own *own = stage->own;
    own->hud = HUD;
    for (int seat = 0; seat < RP_MAX_LOCAL_SEATS; seat++)
        own->desks[seat] = rp_command_desk_create();
}

static void close_stage(const rp_stage *stage)
{
    drill_own *own = stage->own;
    for (int seat = 0; seat < RP_MAX_LOCAL_SEATS; seat++)
        rp_command_desk_destroy(own->desks[seat]);
}

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)input;
    drill_own *own = stage->own;
    drill_notes *notes = &own->notes[pane->seat];
    rp_intentions meant = notes->latest =
        rp_command_desk_read(own->desks[pane->seat], pane, &own->hud);
    bool gave = meant.wheel_item != RP_NO_ITEM, pressed = meant.button != RP_NO_ITEM;
    notes->clicks += meant.clicked;
    notes->double_clicks += meant.double_clicked;
    notes->contexts += meant.context;
    notes->boxes += meant.boxed;
    notes->openings += meant.wheel_opened;
    notes->items += gave;
    notes->buttons += pressed;
    notes->holds += rp_held(pane->controls, DRILL_HOLD);
    notes->dragged =
        (rp_vec2){notes->dragged.x + meant.dragged.x, notes->dragged.y + meant.dragged.y};
    notes->zoomed += meant.zoomed;
    notes->twisted += meant.twisted;
    if (meant.clicked || meant.context || meant.boxed || gave || pressed)
        notes->last_deed = meant;
    if (gave)
        rp_command_desk_toast(own->desks[pane->seat], own->hud.wheel[meant.wheel_item].label);
}

static bool captures_mouse(const rp_stage *stage, int seat)
{
    return rp_held(stage->controls[seat], DRILL_CAPTURE);
}

static void draw(const rp_stage *stage)
{
    (void)stage;
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    (void)stage, (void)pane;
    return (rp_camera){.eye = {0, 10, 10}};
}

static void hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    drill_own *own = stage->own;
    if (pane->seat != RP_NO_SEAT)
        rp_command_desk_draw(own->desks[pane->seat], stage, pane, &own->hud, ui);
}

const rp_view drill_view = {
    .game = &drill_game,
    .own_size = sizeof(drill_own),
    .actions = {RP_COMMAND_ACTIONS("a", "leftstick"),
                [DRILL_LOOK] = {"look", {"mouse"}, .pad = {"right stick"}},
                [DRILL_CAPTURE] = {"capture", {"toggle V"}, .pad = {"dpup"}},
                [DRILL_HOLD] = {"hold", {"H"}, .pad = {"x"}}},
    .frees_mouse = true,
    .shows_standings = true,
    .captures_mouse = captures_mouse,
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .draw = draw,
    .film = film,
    .hud = hud};
