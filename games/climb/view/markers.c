/* Marks on the holds that each button would take. They are drawn over the scene, so that the
 * climber's own body never hides one. */
#include "show.h"

static const rp_ink EDGE = 0x0a102090u; /* under every stroke, to stand out from pale rock */
static const float HAND_RADIUS = 0.17f, FOOT_RADIUS = 0.1f; /* metres */
static const float LEAST_RADIUS = 7, MOST_RADIUS = 40;      /* points */
static const float STROKE = 3, EDGE_STROKE = 6;

typedef struct marking {
    climb_subject subject;
    const rp_pane *pane;
    rp_ui *ui;
} marking;

static float outwards(rp_side side)
{
    return side == RP_LEFT ? -1 : 1;
}

static void draw_outline(rp_ui *ui, const rp_vec2 *corners, int count, rp_ink ink)
{
    rp_ui_outline(ui, corners, count, EDGE_STROKE, EDGE);
    rp_ui_outline(ui, corners, count, STROKE, ink);
}

/* A ring for the left hand, a diamond for the right. */
void climb_draw_hand_marker(rp_ui *ui, rp_side side, rp_vec2 at, float radius)
{
    if (side == RP_LEFT) {
        rp_ui_ring(ui, at, radius, EDGE_STROKE, 1, EDGE);
        rp_ui_ring(ui, at, radius, STROKE, 1, CLIMB_INK_LEFT);
        return;
    }
    float reach = radius * 1.3f;
    draw_outline(
        ui,
        (const rp_vec2[]){
            {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}},
        4, CLIMB_INK_RIGHT);
}

/* A flat shoe, with its toe to its own side. */
void climb_draw_foot_marker(rp_ui *ui, rp_side side, rp_vec2 at, float radius)
{
    float toe = radius * outwards(side), half = radius * 0.38f;
    float heel = at.x - toe, sole = at.y + half, ankle = at.y - 1.6f * half;
    const rp_vec2 shoe[] = {{heel, ankle},
                            {heel + 0.8f * toe, ankle},
                            {at.x + toe, sole - half},
                            {at.x + toe * 1.1f, sole},
                            {heel, sole}};
    rp_ui_outline(ui, shoe, RP_COUNT(shoe), STROKE, RP_INK_DARK);
    rp_ui_polygon(ui, shoe, RP_COUNT(shoe), climb_side_ink(side));
    rp_ui_line(ui, (rp_vec2){heel, sole}, (rp_vec2){at.x + toe * 1.1f, sole}, 2, RP_INK_TEXT);
}

/* A star. */
void climb_draw_lunge_marker(rp_ui *ui, rp_vec2 at, float radius)
{
    rp_vec2 star[16];
    for (int i = 0; i < RP_COUNT(star); i++) {
        float angle = 2 * RP_PI * i / RP_COUNT(star), reach = radius * (i % 2 ? 1 : 1.35f);
        star[i] = (rp_vec2){at.x + reach * rp_sin(angle), at.y + reach * rp_cos(angle)};
    }
    draw_outline(ui, star, RP_COUNT(star), RP_INK_GOLD);
}

/* False if the hold is none, or too near the pane's edge for its marker. */
static bool locate(const marking *mark, int hold, float metres, rp_vec2 *at, float *radius)
{
    if (hold == RP_NO_HOLD)
        return false;
    const rp_hold *found = &mark->subject.wall->holds[hold];
    rp_vec3 point = rp_add(rp_lerp(found->base, found->grip, 0.5f), mark->subject.origin);
    rp_rect area = mark->pane->area;
    rp_projection seen = rp_camera_project(mark->pane->camera, area, point);
    *at = seen.at;
    *radius = rp_clamp(metres * seen.per_metre, LEAST_RADIUS, MOST_RADIUS);
    return seen.visible && fabsf(at->x - area.x - area.width / 2) < area.width / 2 - 2 * *radius &&
           fabsf(at->y - area.y - area.height / 2) < area.height / 2 - *radius;
}

static void draw_button(const marking *mark, rp_side side, rp_vec2 at, float gap,
                        const char *prompt)
{
    at.x += outwards(side) * gap;
    rp_ui_text(mark->ui, at, prompt,
               (rp_text_style){.size = mark->pane->area.height > 400 ? 17 : 14,
                               .align = side == RP_LEFT ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT,
                               .prompts = mark->pane->controls});
}

static const char *grab_prompt(rp_side side)
{
    return side == RP_LEFT ? "{grab_left}" : "{grab_right}";
}

/* True if either hand has a target. */
static bool mark_hands(const marking *mark, const rp_climber_input *input)
{
    const rp_climber *climber = mark->subject.climber;
    bool any = false;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec2 at;
        float radius;
        int hold = rp_climber_hand_target(climber, mark->subject.wall, side, input);
        any |= hold != RP_NO_HOLD;
        if (climber->hands[side].phase == RP_LIMB_MOVING ||
            !locate(mark, hold, HAND_RADIUS, &at, &radius))
            continue;
        if (climber->phase == RP_CLIMB_HOLDING)
            climb_draw_hand_marker(mark->ui, side, at, radius);
        draw_button(mark, side, at, radius * (climber->phase == RP_CLIMB_HOLDING ? 1.3f : 2) + 4,
                    grab_prompt(side));
    }
    return any;
}

static void mark_feet(const marking *mark, const rp_climber_input *input)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec2 at;
        float radius;
        rp_limb_phase phase = mark->subject.climber->feet[side].phase;
        int hold = rp_climber_foot_target(mark->subject.climber, mark->subject.wall, side, input);
        if (phase == RP_LIMB_MOVING || !locate(mark, hold, FOOT_RADIUS, &at, &radius))
            continue;
        at.x += outwards(side) * radius * 1.1f; /* both may be offered one hold */
        climb_draw_foot_marker(mark->ui, side, at, radius);
        if (phase == RP_LIMB_FREE)
            draw_button(mark, side, at, radius * 1.2f + 4,
                        side == RP_LEFT ? "{foot_left}" : "{foot_right}");
    }
}

static void mark_lunge(const marking *mark, const rp_climber_input *input)
{
    const rp_climber *climber = mark->subject.climber;
    rp_vec2 at;
    float radius, size = climber->phase == RP_CLIMB_FLYING ? 1 : climber->charge;
    if (locate(mark, rp_climber_lunge_target(climber, mark->subject.wall, input), HAND_RADIUS, &at,
               &radius))
        climb_draw_lunge_marker(mark->ui, at, radius * (0.9f + 0.5f * size));
}

static void mark_out_of_reach(const marking *mark, int hold)
{
    rp_vec2 at;
    float radius;
    if (!locate(mark, hold, FOOT_RADIUS, &at, &radius))
        return;
    for (int slope = -1; slope <= 1; slope += 2) {
        rp_vec2 from = {at.x - radius, at.y - slope * radius},
                to = {at.x + radius, at.y + slope * radius};
        rp_ui_line(mark->ui, from, to, EDGE_STROKE + 1, EDGE);
        rp_ui_line(mark->ui, from, to, STROKE + 1, RP_INK_BAD);
    }
}

static void draw_crosshair(const marking *mark, rp_vec3 point)
{
    rp_projection seen = rp_camera_project(mark->pane->camera, mark->pane->area, point);
    if (!seen.visible)
        return;
    rp_ui_disc(mark->ui, seen.at, 7, RP_INK_DARK);
    rp_ui_disc(mark->ui, seen.at, 4, RP_INK_TEXT);
}

void climb_draw_markers(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    marking mark = {climb_subject_of(stage, pane->seat), pane, ui};
    const rp_climber *climber = mark.subject.climber;
    const climb_input *latest = pane->input;
    rp_climber_input led = climb_assist_lead(mark.subject.racer, stage->world, latest->rock);
    const rp_climber_input *input = &led;
    if (climber->phase == RP_CLIMB_FLYING) {
        mark_lunge(&mark, input);
        mark_hands(&mark, input);
    }
    if (climber->phase != RP_CLIMB_HOLDING)
        return;
    if (!stage->setup->seats[pane->seat].assist)
        mark_feet(&mark, input);
    if (climber->charge > 0)
        mark_lunge(&mark, input);
    else if (!mark_hands(&mark, input) && input->picked > 0 &&
             input->picked <= mark.subject.wall->hold_count &&
             input->picked - 1 != climber->hands[RP_LEFT].hold &&
             input->picked - 1 != climber->hands[RP_RIGHT].hold)
        mark_out_of_reach(&mark, input->picked - 1);
    if (rp_has_mouse(pane->controls))
        draw_crosshair(&mark, climb_crosshair_point(stage, pane));
}
