/* A how-to-play sheet for each event. Its pictures are seen from above, and cars drive right. */
#include "show.h"

#include <rumpus/sketch.h>

static const rp_ink OWN = RP_INK_GOLD, RIVAL = 0x5aa9ffffu, SMOKE = 0xffffff70u;
static const rp_ink TARMAC = 0x4a5674ffu, DIRT = 0x8a6f4dffu, PINE = 0x3f8f5affu;

static void draw_quad(rp_sketch page, rp_vec2 at, float turn, rp_rect part, rp_ink ink)
{
    float cosine = rp_cos(turn), sine = rp_sin(turn);
    rp_vec2 corners[4];
    for (int i = 0; i < RP_COUNT(corners); i++) {
        float x = part.x + (i == 1 || i == 2 ? part.width : 0),
              y = part.y + (i > 1 ? part.height : 0);
        corners[i] = rp_sketch_at(page, at.x + x * cosine - y * sine, at.y + x * sine + y * cosine);
    }
    rp_ui_polygon(page.ui, corners, RP_COUNT(corners), ink);
    rp_ui_outline(page.ui, corners, RP_COUNT(corners), 2, ink);
}

/* Turned clockwise by so many degrees. */
static void car(rp_sketch page, float x, float y, float degrees, rp_ink paint)
{
    rp_vec2 at = {x, y};
    float turn = degrees * RP_DEGREE;
    draw_quad(page, at, turn, (rp_rect){-14, -10, 6, 20}, RP_INK_DARK);
    draw_quad(page, at, turn, (rp_rect){8, -10, 6, 20}, RP_INK_DARK);
    draw_quad(page, at, turn, (rp_rect){-19, -8, 38, 16}, paint);
    draw_quad(page, at, turn, (rp_rect){2, -5, 4, 10}, RP_INK_DARK);
    draw_quad(page, at, turn, (rp_rect){-12, -4, 1, 8}, RP_INK_DARK);
}

static rp_sketch on_straight(rp_ui *ui, rp_rect area, rp_ink ground)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -120, -28, 120, 28, ground);
    return page;
}

/* A bend to the right, round a point below the picture. */
static rp_sketch on_bend(rp_ui *ui, rp_rect area, rp_ink ground)
{
    const float radius = 150, half_turn = 40 * RP_DEGREE;
    rp_sketch page = rp_sketch_in(ui, area);
    rp_vec2 points[17];
    for (int i = 0; i < RP_COUNT(points); i++) {
        float angle = half_turn * (2.0f * i / (RP_COUNT(points) - 1) - 1);
        points[i] = rp_sketch_at(page, radius * rp_sin(angle), radius * (1 - rp_cos(angle)) - 14);
    }
    rp_ui_path(ui, points, RP_COUNT(points), 52, ground);
    return page;
}

static void burst(rp_sketch page, float x, float y)
{
    for (int i = 0; i < 8; i++) {
        rp_vec2 way = {rp_cos(i * RP_PI / 4), rp_sin(i * RP_PI / 4)};
        float reach = i % 2 ? 10 : 15;
        rp_ui_line(page.ui, rp_sketch_at(page, x + 4 * way.x, y + 4 * way.y),
                   rp_sketch_at(page, x + reach * way.x, y + reach * way.y), 3, RP_INK_WARNING);
    }
}

static racing_plate plate_at(rp_sketch page, float x, float y, float scale)
{
    return (racing_plate){page.ui, rp_sketch_at(page, x, y), .scale = scale};
}

static void picture_drive(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_bend(ui, area, TARMAC);
    rp_sketch_dots(page, (rp_vec2){-84, 12}, (rp_vec2){-36, -8}, RP_INK_FIGURE);
    car(page, 0, -13, 0, OWN);
}

static void picture_look(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, TARMAC);
    rp_ui_polygon(ui,
                  (const rp_vec2[]){rp_sketch_at(page, -66, 0), rp_sketch_at(page, 80, -44),
                                    rp_sketch_at(page, 80, 44)},
                  3, RP_INK_TRACK);
    rp_sketch_block(page, -92, -9, -66, 9, RP_INK_FIGURE);
    car(page, 16, 0, 0, OWN);
}

static void picture_reset(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -120, 0, 120, 44, TARMAC);
    car(page, 60, -26, -140, RP_INK_QUIET);
    rp_sketch_dots(page, (rp_vec2){28, -20}, (rp_vec2){-16, 6}, RP_INK_GOLD);
    car(page, -48, 22, 0, OWN);
}

static void picture_draft(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, TARMAC);
    for (int side = -1; side <= 1; side += 2)
        rp_ui_line(ui, rp_sketch_at(page, 30, side * 12), rp_sketch_at(page, -84, side * 20), 3,
                   RACING_INK_COOL);
    car(page, 52, 0, 0, RIVAL);
    car(page, -24, 0, 0, OWN);
}

static void picture_damage(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, TARMAC);
    rp_sketch_block(page, -120, -36, 120, -28, RP_INK_FIGURE);
    car(page, -30, -11, -25, OWN);
    burst(page, -10, -26);
    rp_ui_bar(ui, (rp_rect){page.middle.x + 24, page.middle.y, 80, 10}, 0.4f, RP_INK_WARNING);
}

static void picture_pit(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -120, 0, 120, 44, TARMAC);
    rp_sketch_block(page, -88, -40, 88, -4, rp_ink_faded(RACING_INK_COOL, 0.45f));
    rp_sketch_caption(page, -48, -22, "PIT");
    car(page, 24, -22, 0, OWN);
    car(page, 72, 22, 0, RIVAL);
}

static void draw_slide(rp_sketch page)
{
    rp_sketch_dots(page, (rp_vec2){-28, -22}, (rp_vec2){-76, 0}, SMOKE);
    rp_sketch_dots(page, (rp_vec2){-30, -10}, (rp_vec2){-70, 12}, SMOKE);
    car(page, 0, -12, 35, OWN);
}

static void picture_slide(rp_ui *ui, rp_rect area)
{
    draw_slide(on_bend(ui, area, TARMAC));
}

static void picture_gravel(rp_ui *ui, rp_rect area)
{
    draw_slide(on_bend(ui, area, DIRT));
}

static void picture_combo(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    for (int step = 0; step < RACING_MOST_COMBO; step++) {
        float x = 40 * (step - 2);
        rp_sketch_block(page, x - 15, 8 - 12 * step, x + 15, 20, RP_INK_GOLD);
        rp_sketch_caption(page, x, 34, rp_label_of("×%d", step + 1).text);
    }
}

static void picture_bank(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, TARMAC);
    rp_sketch_dots(page, (rp_vec2){-60, 2}, (rp_vec2){-104, 14}, SMOKE);
    car(page, -24, 0, 0, OWN);
    rp_ui_pill(ui, rp_sketch_at(page, 56, 0), "+480",
               (rp_text_style){.size = 18, .ink = RP_INK_DARK}, RP_INK_GOOD);
}

static void picture_burnout(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, TARMAC);
    for (int puff = 0; puff < 6; puff++)
        rp_ui_disc(ui, rp_sketch_at(page, -4 - 11 * puff, puff % 2 ? 12 : -12), 9 + 2 * puff,
                   SMOKE);
    car(page, 20, 0, 0, OWN);
    rp_sketch_block(page, 48, -28, 54, 28, RP_INK_FIGURE);
}

static void picture_tree(rp_ui *ui, rp_rect area)
{
    const float scale = 0.66f;
    rp_sketch page = rp_sketch_in(ui, area);
    racing_draw_tree(plate_at(page, -72, -48, scale), 0.1f, false);
    racing_draw_tree(plate_at(page, 0, -48, scale), 0, false);
    racing_draw_tree(plate_at(page, 72, -48, scale), RACING_AMBER_SECONDS + 1, true);
}

static void picture_shift(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    racing_draw_rev_arc(plate_at(page, -48, 8, 1), (rp_vec2){0, 0}, 52, 0.97f);
    rp_ui_disc(ui, rp_sketch_at(page, -48, 10), 16, RP_INK_GOOD);
    rp_sketch_caption(page, 64, 0, "Perfect shift");
}

static void picture_ram(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, DIRT);
    rp_sketch_dots(page, (rp_vec2){-100, 0}, (rp_vec2){-56, 0}, RP_INK_FIGURE);
    car(page, -22, 0, 0, OWN);
    car(page, 12, 0, 80, RIVAL);
    burst(page, 0, 0);
    rp_sketch_caption(page, 64, 0, "+24");
}

static void picture_reverse(rp_ui *ui, rp_rect area)
{
    rp_sketch page = on_straight(ui, area, DIRT);
    car(page, -22, 0, 180, OWN);
    car(page, 22, 0, 180, RIVAL);
    burst(page, 0, 0);
    rp_sketch_caption(page, -24, 40, "×0.6");
    rp_sketch_caption(page, 24, 40, "×1.4");
}

static void picture_clock(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_ui_ring(ui, page.middle, 34, 8, 1, RP_INK_TRACK);
    rp_ui_ring(ui, page.middle, 34, 8, 0.7f, RP_INK_GOLD);
    rp_ui_line(ui, page.middle, rp_sketch_at(page, -22, 7), 4, RP_INK_FIGURE);
    rp_ui_disc(ui, page.middle, 5, RP_INK_FIGURE);
}

static void picture_forest(rp_ui *ui, rp_rect area)
{
    const rp_vec2 pines[] = {{-20, 34}, {14, 32}, {44, 38}, {-96, -32}, {92, -34}};
    rp_sketch page = on_bend(ui, area, DIRT);
    for (int i = 0; i < RP_COUNT(pines); i++)
        rp_ui_disc(ui, rp_sketch_at(page, pines[i].x, pines[i].y), 12, PINE);
    car(page, -36, -9, -14, OWN);
}

#define DRIVE                                                                              \
    {                                                                                      \
        "Drive",                                                                           \
            "{gas} is the gas, and {steer_left} {steer_right} steer. {brake} brakes, and " \
            "reverses "                                                                    \
            "once you have stopped.",                                                      \
            picture_drive                                                                  \
    }
#define LOOK                                                                                      \
    {                                                                                             \
        "Look about",                                                                             \
            "{camera} changes the camera. {look_back} looks back, and {look_round} looks round.", \
            picture_look                                                                          \
    }
#define RESET                                                                              \
    {                                                                                      \
        "Get back on",                                                                     \
            "Stuck, or facing the wrong way? {back_on_track} puts you back on the track.", \
            picture_reset                                                                  \
    }

static const rp_how_to_card SHEETS[RACING_EVENT_COUNT][RP_MAX_HOW_TO_CARDS] = {
    [RACING_OVAL] =
        {DRIVE,
         {"Use the slipstream",
          "Tuck in behind a car to gain speed, then pull out and pass. First over the line wins.",
          picture_draft},
         {"Keep it clean",
          "Hits cost power, bend wheels and burst tyres. A car with no health left is totalled.",
          picture_damage},
         {"Pit for repairs",
          "If there is a pit lane, it is on the left before the line. Stop in it to be mended.",
          picture_pit},
         RESET,
         LOOK},
    [RACING_DRIFT] =
        {DRIVE,
         {"Start a slide",
          "Turn in and tap {handbrake}. Hold the slide with {gas}, steering the way that you want "
          "to go.",
          picture_slide},
         {"Build a combo",
          "Wider and faster slides score more, and every two seconds raises the combo. Most points "
          "wins.",
          picture_combo},
         {"Bank the chain",
          "A second out of the slide banks your points. Hit anything first, and they are lost.",
          picture_bank},
         RESET,
         LOOK},
    [RACING_DRAG] = {{"Warm the tyres",
                      "Hold {brake} and {gas} together for a burnout. Warm tyres grip better.",
                      picture_burnout},
                     {"Launch on green",
                      "From the first amber only your brake holds you. Let go on green: early is a "
                      "red light, and last.",
                      picture_tree},
                     {"Change gear",
                      "{gear_up} changes up, and {gear_down} down. Change as the gear lights up "
                      "for a perfect shift.",
                      picture_shift}},
    [RACING_DERBY] =
        {DRIVE,
         {"Wreck the others",
          "The last car running wins. Damage that you deal scores points, which decide the rest.",
          picture_ram},
         {"Lead with the boot",
          "The engine is in the front, where a hit hurts most. Reverse into them, looking back "
          "with {look_back}.",
          picture_reverse},
         {"Keep hitting",
          "Go 90 seconds without driving into anyone, and you are out. After four minutes, most "
          "points wins.",
          picture_clock},
         RESET,
         LOOK},
    [RACING_RALLY] =
        {DRIVE,
         {"Beat the clock",
          "Cars leave one at a time. Your clock runs from the line to the finish, and the fastest "
          "wins.",
          picture_clock},
         {"Slide on gravel",
          "Brake early, and let the car go round sideways. {handbrake} turns it in a hairpin.",
          picture_gravel},
         {"Stay on the road",
          "Trees and rocks wait for whoever runs wide, and cutting a corner adds to your time.",
          picture_forest},
         RESET,
         LOOK},
};

static const rp_how_to_card PILEUP_SHEET[RP_MAX_HOW_TO_CARDS] = {
    DRIVE,
    {"Aim for a hit",
     "Everyone is thrown at the middle at 108 km/h. Damage that you deal scores, and most points "
     "wins.",
     picture_ram},
    {"Ten rounds",
     "Nobody is knocked out. Every seven seconds all cars are mended, and thrown in again.",
     picture_clock},
    LOOK};

const rp_how_to_card *racing_how_to(const rp_stage *stage)
{
    const racing_world *world = stage->world;
    if (stage->setup->mode == RACING_MODE_PILEUP)
        return PILEUP_SHEET;
    return SHEETS[SHEETS[world->event][0].title ? world->event : RACING_OVAL];
}
