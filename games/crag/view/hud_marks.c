/* The aim marker and each limb's gauge. They are drawn over the scene, so that neither the climber
 * nor an edge ever hides one. */
#include "hud.h"

static const rp_ink EDGE = 0x0a1020b0u; /* under every stroke, to stand out from pale rock */
static const rp_ink POOR = 0xff8a78ffu; /* a paler red than the theme's, to read at a small size */
static const float MARKER_METRES = 0.13f, LEAST_MARKER = 14, MOST_MARKER = 28; /* radii */
static const float GAUGE_METRES = 0.065f, LEAST_GAUGE = 7, MOST_GAUGE = 13;
static const float TOO_SMALL = 25; /* points a metre, at which gauges would bury the climber */
static const float GOOD_FROM = 0.55f, FAIR_FROM = 0.3f; /* support */
static const float DOT_SPACING = 9, HINT_ROOM = 72;     /* points */
enum { PROMPTED_MOVES = 12 }; /* after which a limb's button is shown only while it is off */

rp_ink crag_limb_ink(rp_limb_id limb)
{
    return limb == RP_LEFT_HAND || limb == RP_LEFT_FOOT ? CRAG_INK_LEFT : CRAG_INK_RIGHT;
}

crag_words crag_worth_words(float support)
{
    return support >= GOOD_FROM   ? (crag_words){"Good", RP_INK_GOOD}
           : support >= FAIR_FROM ? (crag_words){"Fair", RP_INK_WARNING}
                                  : (crag_words){"Poor", POOR};
}

static void stroke(rp_ui *ui, rp_vec2 at, float size, const rp_vec2 *shape, int count, rp_ink ink)
{
    rp_vec2 points[4];
    for (int i = 0; i < count; i++)
        points[i] = (rp_vec2){at.x + shape[i].x * size, at.y + shape[i].y * size};
    rp_ui_path(ui, points, count, 6, EDGE);
    rp_ui_path(ui, points, count, 3, ink);
}

static void draw_star(rp_ui *ui, rp_vec2 at, float radius)
{
    rp_vec2 star[16];
    for (int i = 0; i < RP_COUNT(star); i++) {
        float angle = 2 * RP_PI * i / RP_COUNT(star), reach = radius * (i % 2 ? 1.2f : 1.65f);
        star[i] = (rp_vec2){at.x + reach * rp_sin(angle), at.y + reach * rp_cos(angle)};
    }
    rp_ui_outline(ui, star, RP_COUNT(star), 6, EDGE);
    rp_ui_outline(ui, star, RP_COUNT(star), 3, RP_INK_GOLD);
}

/* A ring that is as full as the hold is good. A cross is too far, a slash awkward, an arrow down
 * too weak, and a star a jump. */
void crag_draw_marker(rp_ui *ui, rp_vec2 at, float radius, rp_reach reach, float support)
{
    static const rp_vec2 slash[] = {{-1, 1}, {1, -1}}, backslash[] = {{-1, -1}, {1, 1}};
    static const rp_vec2 down[] = {{-1, -0.5f}, {0, 0.6f}, {1, -0.5f}};
    rp_ink ink = crag_worth_words(support).ink;
    float width = rp_max(radius * 0.24f, 3.5f);
    bool is_refused = reach < RP_REACH_TOO_WEAK;
    if (reach == RP_REACH_BY_JUMP)
        draw_star(ui, at, radius);
    rp_ui_ring(ui, at, radius, width + 3, 1, EDGE);
    rp_ui_ring(ui, at, radius, 1.5f, 1, rp_ink_faded(RP_INK_TEXT, 0.7f));
    rp_ui_ring(ui, at, radius, width, support, is_refused ? RP_INK_QUIET : ink);
    if (is_refused)
        stroke(ui, at, radius * (reach == RP_REACH_AWKWARD ? 0.7f : 0.42f), slash, 2, RP_INK_BAD);
    if (is_refused && reach != RP_REACH_AWKWARD)
        stroke(ui, at, radius * 0.42f, backslash, 2, RP_INK_BAD);
    if (reach == RP_REACH_TOO_WEAK)
        stroke(ui, at, radius * 0.45f, down, 3, RP_INK_WARNING);
    if (reach >= RP_REACH_BY_JUMP) {
        rp_ui_disc(ui, at, 3.5f, EDGE);
        rp_ui_disc(ui, at, 2, RP_INK_TEXT);
    }
}

static rp_projection seen_at(const crag_hud *hud, rp_vec3 point)
{
    return rp_camera_project(hud->pane->camera, hud->pane->area,
                             rp_add(point, hud->subject.origin));
}

static rp_vec2 kept_inside(rp_rect area, rp_vec2 at, rp_vec2 room)
{
    return (rp_vec2){rp_clamp(at.x, area.x + room.x, area.x + area.width - room.x),
                     rp_clamp(at.y, area.y + room.y, area.y + area.height - room.y)};
}

/* It sits to the outside of its limb, clear of the fingers and of the next hold. */
static void draw_gauge(const crag_hud *hud, rp_limb_id id)
{
    static const char *const prompts[] = {"{left_hand}", "{right_hand}", "{left_foot}",
                                          "{right_foot}"};
    const rp_contact *limb = &hud->subject.body->limbs[id];
    rp_projection seen = seen_at(hud, limb->position);
    if (!seen.visible || seen.per_metre < TOO_SMALL)
        return;
    float radius = rp_clamp(GAUGE_METRES * seen.per_metre, LEAST_GAUGE, MOST_GAUGE);
    float side = crag_limb_ink(id) == CRAG_INK_LEFT ? -1 : 1;
    rp_vec2 at =
        kept_inside(hud->pane->area, (rp_vec2){seen.at.x + side * radius * 2.6f, seen.at.y},
                    (rp_vec2){radius + 2, radius + 2});
    float edge = radius + 2.5f;
    rp_ui_box(hud->ui, (rp_rect){at.x - edge, at.y - edge, 2 * edge, 2 * edge},
              rp_is_foot(id) ? edge * 0.45f : edge, RP_INK_CARD);
    rp_ui_ring(hud->ui, at, radius * 0.72f, radius * 0.5f, 1, RP_INK_TRACK);
    rp_ui_ring(hud->ui, at, radius * 0.72f, radius * 0.5f, limb->support, crag_limb_ink(id));

    bool is_new = hud->subject.climber->moves < PROMPTED_MOVES ||
                  crag_lesson_now(hud->stage, hud->pane).title;
    if (hud->pane->is_played && !hud->player->is_aiming && !(hud->has_assist && rp_is_foot(id)) &&
        (is_new || limb->phase == RP_CONTACT_FREE))
        rp_ui_text(hud->ui, (rp_vec2){at.x + side * (edge + 3), at.y}, prompts[id],
                   (rp_text_style){.size = hud->is_small ? 13 : 16,
                                   .align = side < 0 ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT,
                                   .prompts = hud->pane->controls});
}

static void draw_leash(rp_ui *ui, rp_vec2 from, rp_vec2 to, float short_by, rp_ink ink)
{
    float length = rp_distance2d(to, from);
    for (int i = 1; i * DOT_SPACING < length - short_by; i++) {
        float share = i * DOT_SPACING / length;
        rp_vec2 at = {rp_mix(from.x, to.x, share), rp_mix(from.y, to.y, share)};
        rp_ui_disc(ui, at, 3.2f, EDGE);
        rp_ui_disc(ui, at, 2, ink);
    }
}

static float hint_top(const crag_hud *hud)
{
    return hud->pane->area.y + hud->pane->area.height - (hud->is_small ? HINT_ROOM / 4 : HINT_ROOM);
}

static void draw_label(const crag_hud *hud, rp_vec2 at, crag_words words)
{
    rp_rect area = hud->pane->area;
    rp_text_style style = {
        .size = hud->is_small ? 15 : 18, .ink = words.ink, .prompts = hud->pane->controls};
    area.height = hint_top(hud) + style.size - area.y;
    rp_vec2 room = {rp_ui_text_width(hud->ui, words.text, style) / 2 + style.size,
                    style.size * 1.2f};
    rp_ui_pill(hud->ui, kept_inside(area, at, room), words.text, style, RP_INK_CARD);
}

static void label_marker(const crag_hud *hud, rp_vec2 at, float radius)
{
    const crag_aim *aim = &hud->player->aim;
    const rp_forecast *forecast = &aim->forecast;
    rp_label text = crag_verdict(forecast);
    crag_words words = {text.text, forecast->reach >= RP_REACH_BY_JUMP
                                       ? crag_worth_words(forecast->support.value).ink
                                   : forecast->reach == RP_REACH_TOO_WEAK ? RP_INK_WARNING
                                                                          : RP_INK_QUIET};
    float away = radius * (forecast->reach == RP_REACH_BY_JUMP ? 1.65f : 1.1f) + 22;
    bool is_below =
        rp_is_foot(aim->limb) ? at.y + away < hint_top(hud) : at.y - away - 20 < hud->pane->area.y;
    draw_label(hud, (rp_vec2){at.x, at.y + (is_below ? away : -away)}, words);
}

static void draw_aim(const crag_hud *hud)
{
    const crag_aim *aim = &hud->player->aim;
    rp_projection seen = seen_at(hud, aim->forecast.point);
    rp_projection limb = seen_at(hud, hud->subject.body->limbs[aim->limb].position);
    if (seen.per_metre == 0)
        return;
    float radius = rp_clamp(MARKER_METRES * seen.per_metre, LEAST_MARKER, MOST_MARKER);
    rp_vec2 at = kept_inside(hud->pane->area, seen.at, (rp_vec2){radius + 4, radius + 4});
    if (limb.visible && (hud->player->is_aiming || aim->forecast.reach >= RP_REACH_TOO_WEAK))
        draw_leash(hud->ui, limb.at, at, radius + 4, crag_limb_ink(aim->limb));
    crag_draw_marker(hud->ui, at, radius, aim->forecast.reach, aim->forecast.support.value);
    if (!crag_refusal_words(hud))
        label_marker(hud, at, radius);
}

/* Where a limb is on its way to, which is all that a watcher knows of an aim. */
static void draw_targets(const crag_hud *hud)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        const rp_contact *limb = &hud->subject.body->limbs[id];
        rp_projection seen = seen_at(hud, limb->hold);
        if (limb->phase != RP_CONTACT_MOVING || !seen.visible || seen.per_metre < TOO_SMALL)
            continue;
        float radius =
            rp_min(MARKER_METRES * seen.per_metre, MOST_MARKER) * (1 - limb->progress / 2);
        rp_ui_ring(hud->ui, seen.at, radius, 5, 1, EDGE);
        rp_ui_ring(hud->ui, seen.at, radius, 2.5f, 1, crag_limb_ink(id));
    }
}

/* What a button that must be held will do, with a ring that fills meanwhile. */
static void draw_holding(const crag_hud *hud)
{
    static const char *const deeds[CRAG_ACTION_COUNT] = {[CRAG_LET_GO] = "Hold to let go",
                                                         [CRAG_RESTART] =
                                                             "Hold to go back to the start",
                                                         [CRAG_FINISH] = "Hold to give up"};
    rp_rect area = hud->pane->area;
    rp_vec2 at = rp_rect_centre(area);
    rp_ui_disc(hud->ui, at, 28, RP_INK_CARD);
    rp_ui_ring(hud->ui, at, 19, 6, 1, RP_INK_TRACK);
    rp_ui_ring(hud->ui, at, 19, 6, hud->player->held_share, RP_INK_GOLD);
    draw_label(hud, (rp_vec2){at.x, at.y + 52},
               (crag_words){deeds[hud->player->holding], RP_INK_TEXT});
}

void crag_draw_marks(const crag_hud *hud)
{
    const crag_player *player = hud->player;
    const rp_boulderer *body = hud->subject.body;
    rp_rect area = hud->pane->area;
    bool is_on_rock = body->phase == RP_BOULDER_CLIMBING || body->phase == RP_BOULDER_COILING;
    for (rp_limb_id id = 0; is_on_rock && id < RP_LIMB_COUNT; id++)
        draw_gauge(hud, id);
    draw_targets(hud);
    if (!hud->pane->is_played || hud->stage->standings->over)
        return;
    if (crag_shows_marker(player))
        draw_aim(hud);
    if (crag_points(hud->stage, hud->pane)) {
        rp_vec2 at = crag_pointer_in(area, player->pointer);
        rp_ui_disc(hud->ui, at, 5, RP_INK_DARK);
        rp_ui_disc(hud->ui, at, 3, RP_INK_TEXT);
    }
    const char *refusal = crag_refusal_words(hud);
    if (refusal)
        draw_label(hud, (rp_vec2){area.x + area.width / 2, area.y + area.height * 0.55f},
                   (crag_words){refusal, RP_INK_WARNING});
    else if (player->held_share > 0 && player->held_share < 1 &&
             !(hud->subject.climber->finished && player->holding == CRAG_FINISH))
        draw_holding(hud);
}
