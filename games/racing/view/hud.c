/* Where each part of the HUD goes. Small panes draw the same parts at a smaller scale. */
#include "show.h"

/* All in a plate's units. */
static const rp_vec2 LEAST_PANE = {640, 480}, ROOMY_PANE = {900, 600};
static const float MARGIN = 16, GAP = 8, TOP_BAND = 144;
static const float PANEL_WIDTH = 208, LIST_WIDTH = 184, ROOMY_LIST_WIDTH = 240;
static const float ROOMY_LIST_HEIGHT = 216, OVERVIEW_LIST_HEIGHT = 320;
static const float MOST_CROWN_WIDTH = 360, MOST_ALERT_WIDTH = 520, ALERT_HEIGHT = 72;
static const rp_vec2 DASH = {232, 176};
static const float NARROW_PANE = 760, NARROW_DASH = 0.82f; /* or it would cover the car */
static const float LEAST_HINT_WIDTH = 440;                 /* points */

static rp_rect centred(float pane_width, float y, float width, float height)
{
    return (rp_rect){(pane_width - width) / 2, y, width, height};
}

static void shrink_into_corner(racing_plate *plate, float share)
{
    plate->origin =
        racing_plate_at(*plate, (1 - share) * plate->width, (1 - share) * plate->height);
    plate->scale *= share;
}

static void lay_out(racing_hud *hud, racing_plate whole)
{
    float width = whole.width, bottom = whole.height - MARGIN;
    bool is_overview = hud->pane->seat == RP_NO_SEAT;
    rp_vec2 list = hud->is_roomy ? (rp_vec2){ROOMY_LIST_WIDTH, ROOMY_LIST_HEIGHT}
                   : is_overview ? (rp_vec2){PANEL_WIDTH, OVERVIEW_LIST_HEIGHT}
                                 : (rp_vec2){LIST_WIDTH, TOP_BAND};
    float between = width - 2 * (MARGIN + rp_max(PANEL_WIDTH, list.x) + GAP);
    float alert_width = rp_min(hud->is_roomy ? between : width - 2 * MARGIN, MOST_ALERT_WIDTH);
    rp_rect alert = centred(width, MARGIN + TOP_BAND + GAP, alert_width, ALERT_HEIGHT);
    float hint_width = width - 2 * (MARGIN + DASH.x);
    const rp_rect places[RACING_HUD_PARTS] = {
        [RACING_HUD_PANEL] = {MARGIN, MARGIN, PANEL_WIDTH, TOP_BAND},
        [RACING_HUD_CROWN] = centred(width, MARGIN, rp_min(between, MOST_CROWN_WIDTH), TOP_BAND),
        [RACING_HUD_LIST] = {width - MARGIN - list.x, MARGIN, list.x, list.y},
        [RACING_HUD_ALERT] = alert,
        [RACING_HUD_MAP] = {MARGIN, bottom - RACING_MAP_HEIGHT, RACING_MAP_WIDTH,
                            RACING_MAP_HEIGHT},
        [RACING_HUD_HINT] = hint_width * whole.scale < LEAST_HINT_WIDTH
                                ? alert
                                : centred(width, whole.height - DASH.y, hint_width, DASH.y),
        [RACING_HUD_DASH] = {width - MARGIN - DASH.x, bottom - DASH.y, DASH.x, DASH.y},
    };
    for (int part = 0; part < RACING_HUD_PARTS; part++)
        hud->plates[part] = racing_plate_within(whole, places[part]);
    if (width < NARROW_PANE)
        shrink_into_corner(&hud->plates[RACING_HUD_DASH], NARROW_DASH);
}

racing_hud racing_hud_of(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const racing_world *world = stage->world;
    rp_rect area = pane->area;
    area.height = rp_min(area.height, stage->clear.y + stage->clear.height - area.y);
    float scale = rp_min(rp_min(area.width / LEAST_PANE.x, area.height / LEAST_PANE.y), 1);
    racing_plate whole = {ui, {area.x, area.y}, scale, area.width / scale, area.height / scale};
    int seat = racing_director_of(stage, pane)->watched;
    racing_hud hud = {stage,
                      pane,
                      world,
                      seat,
                      racing_racer_of(stage, seat),
                      &world->entries[seat].car,
                      .is_own = pane->is_played && seat == pane->seat,
                      .is_roomy = whole.width >= ROOMY_PANE.x && whole.height >= ROOMY_PANE.y};
    lay_out(&hud, whole);
    return hud;
}

static bool is_shown(const racing_hud *hud, racing_hud_part part)
{
    if (hud->pane->seat == RP_NO_SEAT)
        return part == RACING_HUD_LIST || part == RACING_HUD_MAP;
    /* The engine has the bottom of the pane, for the place and time and what to press next. */
    const racing_racer *own = racing_racer_of(hud->stage, hud->pane->seat);
    bool is_done = racing_is_done(own) && !racing_awaits_round(hud->stage->setup, own);
    return !is_done || part < RACING_HUD_MAP || (part == RACING_HUD_MAP && hud->is_roomy);
}

void racing_hud_draw_part(const racing_hud *hud, racing_hud_part part)
{
    static void (*const DRAWERS[RACING_HUD_PARTS])(const racing_hud *, racing_plate) = {
        [RACING_HUD_PANEL] = racing_draw_panel, [RACING_HUD_CROWN] = racing_draw_crown,
        [RACING_HUD_LIST] = racing_draw_list,   [RACING_HUD_ALERT] = racing_draw_alert,
        [RACING_HUD_MAP] = racing_draw_map,     [RACING_HUD_HINT] = racing_draw_hint,
        [RACING_HUD_DASH] = racing_draw_dash,
    };
    if (is_shown(hud, part))
        DRAWERS[part](hud, hud->plates[part]);
}

void racing_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    racing_hud hud = racing_hud_of(stage, pane, ui);
    racing_draw_tags(&hud, ui);
    for (racing_hud_part part = 0; part < RACING_HUD_PARTS; part++)
        racing_hud_draw_part(&hud, part);
}

rp_label racing_label_of_points(float points)
{
    int whole = (int)points;
    if (whole >= 1000000)
        return rp_label_of("%d,%03d,%03d", whole / 1000000, whole / 1000 % 1000, whole % 1000);
    return whole >= 1000 ? rp_label_of("%d,%03d", whole / 1000, whole % 1000)
                         : rp_label_of("%d", whole);
}

rp_ink racing_health_ink(float health)
{
    const float critical = 20;
    return health < critical                ? RP_INK_BAD
           : health < RACING_SMOKING_HEALTH ? RP_INK_WARNING
                                            : RP_INK_GOOD;
}
