/* The dash: a dial for the revs, speed and gear, beside the car's health and its tyres. */
#include "show.h"

enum { REV_MARKS = 30 };
static const float SWEEP = 260 * RP_DEGREE;
static const float DIAL_RADIUS = 76, HIGH_REVS = 0.75f;
static const float FLASHES_A_SECOND = 8;
static const rp_vec2 CARD = {72, 120};
static const float COLD = 45, HOT = 115;  /* degrees Celsius, past which grip is 6% down */
static const float CARCASS_SHARE = 0.25f; /* of a tyre's working heat */
static const float LEAST_SHELTER = 0.15f,
                   SHELTER_SPEED = 25; /* m/s: under it, there is little drag */

void racing_draw_rev_arc(racing_plate plate, rp_vec2 centre, float radius, float revs)
{
    for (int mark = 0; mark < REV_MARKS; mark++) {
        float share = (mark + 0.5f) / REV_MARKS, angle = (share - 0.5f) * SWEEP;
        bool is_red = share > RACING_PERFECT_REVS;
        rp_ink lit = is_red ? RP_INK_BAD : share > HIGH_REVS ? RP_INK_GOLD : RP_INK_TEXT;
        rp_ink unlit = is_red ? rp_ink_faded(RP_INK_BAD, 0.4f) : RP_INK_TRACK;
        rp_vec2 way = {rp_sin(angle), -rp_cos(angle)};
        float inner = radius * rp_mix(0.88f, 0.76f, share);
        racing_plate_line(plate, (rp_vec2){centre.x + way.x * inner, centre.y + way.y * inner},
                          (rp_vec2){centre.x + way.x * radius, centre.y + way.y * radius},
                          0.085f * radius, share <= revs ? lit : unlit);
    }
}

/* The gear's disc is the shift light. */
static void draw_gear(const racing_hud *hud, racing_plate plate, rp_vec2 at, float revs)
{
    int gear = hud->racer->vehicle.gear;
    bool is_due = revs > RACING_PERFECT_REVS && gear > 0 && gear < hud->car->gear_count;
    bool is_dim =
        !hud->stage->reduced_motion && fmodf(fabsf(hud->stage->clock) * FLASHES_A_SECOND, 2) > 1;
    racing_plate_disc(plate, at.x, at.y, is_due ? 21 : 17,
                      !is_due  ? RP_INK_TEXT
                      : is_dim ? RP_INK_GOLD
                               : RP_INK_GOOD);
    racing_plate_text(plate, at.x, at.y, gear == RP_REVERSE ? "R" : rp_label_of("%d", gear).text,
                      (rp_text_style){26, RP_INK_DARK, .align = RP_ALIGN_CENTRE});
}

static void draw_dial(const racing_hud *hud, racing_plate plate)
{
    const rp_vehicle *vehicle = &hud->racer->vehicle;
    rp_vec2 centre = {plate.width - DIAL_RADIUS, plate.height - DIAL_RADIUS};
    float revs = vehicle->rpm / hud->car->max_rpm;
    racing_plate_disc(plate, centre.x, centre.y, DIAL_RADIUS, RP_INK_CARD);
    racing_draw_rev_arc(plate, centre, DIAL_RADIUS - 8, revs);
    racing_plate_text(plate, centre.x, centre.y - 10,
                      rp_label_of("%.0f", rp_length(vehicle->velocity) * RACING_KMH).text,
                      (rp_text_style){46, RP_INK_TEXT, RP_ALIGN_CENTRE, .width = 88});
    racing_plate_text(plate, centre.x, centre.y + 19, "km/h",
                      (rp_text_style){16, RP_INK_QUIET, .align = RP_ALIGN_CENTRE});
    draw_gear(hud, plate, (rp_vec2){centre.x, centre.y + 51}, revs);
}

/* It drains as it wears or loses air, in the colour of its heat. A flat one is crossed out, a
 * bare rim is a thin line, and a lost wheel leaves only the cross. */
static void draw_tyre(racing_plate plate, const rp_tyre *tyre, float x, float y)
{
    const float half_width = 6, half_height = 12;
    rp_rect box = {x - half_width, y - half_height, 2 * half_width, 2 * half_height};
    if (tyre->condition == RP_TYRE_BARE_RIM) {
        racing_plate_box(plate, (rp_rect){x - 2, box.y, 4, box.height}, 2, RP_INK_BAD);
        return;
    }
    if (tyre->condition != RP_TYRE_WHEEL_OFF)
        racing_plate_box(plate, box, 4, RACING_INK_UNLIT);
    if (tyre->condition != RP_TYRE_INFLATED) {
        for (int way = -1; way <= 1; way += 2)
            racing_plate_line(plate, (rp_vec2){x - half_width, y - way * half_width},
                              (rp_vec2){x + half_width, y + way * half_width}, 3, RP_INK_BAD);
        return;
    }
    float heat = rp_mix(tyre->tread, tyre->carcass, CARCASS_SHARE);
    float filled = box.height * rp_min(1 - tyre->wear, tyre->air);
    racing_plate_box(plate, (rp_rect){box.x, box.y + box.height - filled, box.width, filled}, 4,
                     tyre->leak > 0 ? RP_INK_BAD
                     : heat > HOT   ? RP_INK_WARNING
                     : heat < COLD  ? RACING_INK_COOL
                                    : RP_INK_GOOD);
}

static void draw_car(const racing_hud *hud, racing_plate card)
{
    const rp_rect body = {23, 12, 26, 72};
    float health = hud->racer->harm.health, filled = body.height * health / RACING_FULL_HEALTH;
    rp_ink ink = racing_health_ink(health);
    racing_plate_card(card, (rp_rect){0, 0, card.width, card.height});
    racing_plate_box(card, body, 9, RACING_INK_UNLIT);
    racing_plate_box(card, (rp_rect){body.x, body.y + body.height - filled, body.width, filled}, 9,
                     ink);
    racing_plate_box(card, (rp_rect){body.x + 4, body.y + 21, body.width - 8, 11}, 3, RP_INK_CARD);
    racing_plate_box(card, (rp_rect){body.x + 5, body.y + 52, body.width - 10, 7}, 3, RP_INK_CARD);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        bool is_left = corner == RP_FRONT_LEFT || corner == RP_REAR_LEFT;
        draw_tyre(card, &hud->racer->vehicle.wheels[corner].tyre,
                  card.width / 2 + (is_left ? -22 : 22), corner < RP_REAR_LEFT ? 29 : 67);
    }
    racing_plate_text(card, card.width / 2, 102, rp_label_of("%.0f%%", ceilf(health)).text,
                      (rp_text_style){19, ink, .align = RP_ALIGN_CENTRE});
}

void racing_draw_dash(const racing_hud *hud, racing_plate plate)
{
    draw_car(hud, racing_plate_within(plate, (rp_rect){0, plate.height - CARD.y, CARD.x, CARD.y}));
    draw_dial(hud, plate);
    if (hud->racer->shelter > LEAST_SHELTER &&
        rp_vehicle_speed(&hud->racer->vehicle) > SHELTER_SPEED)
        racing_plate_pill(racing_plate_within(plate, (rp_rect){plate.width - 2 * DIAL_RADIUS, 0,
                                                               2 * DIAL_RADIUS, 0}),
                          7, "Slipstream", 17, RACING_INK_COOL);
}
