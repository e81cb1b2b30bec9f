/* The wheel and the HUD's layout, in every shape of pane. */
#include "command/hud_layout.h"
#include "command/wheel.h"
#include "rumpus/memory.h"
#include "support/test.h"

/* 4:3, 16:9 and 21:9: whole, halved both ways, and quartered. */
static const rp_rect PANES[] = {{0, 0, 960, 720},     {0, 0, 1280, 720},    {0, 0, 1680, 720},
                                {480, 0, 480, 720},   {640, 0, 640, 720},   {0, 360, 1280, 360},
                                {480, 360, 480, 360}, {640, 360, 640, 360}, {840, 0, 840, 360}};

static bool is_within(rp_rect box, rp_rect pane)
{
    return box.x >= pane.x && box.y >= pane.y && box.x + box.width <= pane.x + pane.width &&
           box.y + box.height <= pane.y + pane.height;
}

static rp_rect square_round(rp_vec2 centre, float radius)
{
    return (rp_rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static rp_vec2 way_at(float degrees)
{
    return (rp_vec2){rp_sin(degrees * RP_DEGREE), -rp_cos(degrees * RP_DEGREE)};
}

static void every_part_of_a_drawn_sector_picks_its_item(void **state)
{
    (void)state;
    for (int count = 1; count <= RP_MAX_WHEEL_ITEMS; count++) {
        rp_order_wheel wheel = rp_order_wheel_at(PANES[1], (rp_vec2){640, 360}, count);
        for (int item = 0; item < count; item++) {
            for (int side = -1; side <= 1; side++) {
                rp_vec2 at = rp_order_wheel_place(&wheel, item + 0.49f * side, wheel.ring);
                assert_int_equal(
                    rp_order_wheel_pick(&wheel, rp_way_between(wheel.centre, at), RP_NO_ITEM),
                    item);
            }
        }
    }
}

static void a_pick_lasts_six_degrees_into_the_next_sector(void **state)
{
    (void)state;
    rp_order_wheel wheel = rp_order_wheel_at(PANES[1], (rp_vec2){640, 360}, 4);
    assert_int_equal(rp_order_wheel_pick(&wheel, way_at(46), RP_NO_ITEM), 1);
    assert_int_equal(rp_order_wheel_pick(&wheel, way_at(50.5f), 0), 0);
    assert_int_equal(rp_order_wheel_pick(&wheel, way_at(51.5f), 0), 1);
    assert_int_equal(rp_order_wheel_pick(&wheel, way_at(-39.5f), 3), 3);
    assert_int_equal(rp_order_wheel_pick(&wheel, way_at(-38.5f), 3), 0);
}

static void a_wheel_opened_in_a_corner_stays_in_its_pane(void **state)
{
    (void)state;
    for (const rp_rect *pane = PANES; pane < PANES + RP_COUNT(PANES); pane++) {
        for (int corner = 0; corner < 4; corner++) {
            rp_vec2 at = {pane->x + (corner & 1) * pane->width,
                          pane->y + (corner >> 1) * pane->height};
            rp_order_wheel wheel = rp_order_wheel_at(*pane, at, RP_MAX_WHEEL_ITEMS);
            assert_true(is_within(square_round(wheel.centre, wheel.rim), *pane));
        }
    }
}

static void check_layout(const rp_command_hud *hud, rp_rect pane, bool is_touch)
{
    rp_hud_layout layout = rp_hud_lay_out(hud, pane, is_touch);
    rp_rect stick = square_round(layout.stick, layout.stick_radius);
    assert_true(is_within(layout.panel, pane) && is_within(layout.bar, pane));
    assert_false(rp_rect_overlaps(layout.panel, layout.bar));
    if (is_touch)
        assert_true(is_within(stick, pane) && !rp_rect_overlaps(stick, layout.bar) &&
                    !rp_rect_overlaps(stick, layout.panel));
    for (int i = 0; i < layout.tile_count; i++) {
        rp_rect tile = layout.tiles[i];
        assert_true(tile.width >= 44 && tile.height >= 44 && is_within(tile, layout.bar));
        assert_int_equal(rp_hud_tile_at(&layout, (rp_vec2){tile.x + 1, tile.y + 1}), i);
        assert_int_equal(
            rp_hud_tile_at(&layout, (rp_vec2){tile.x + tile.width - 1, tile.y + tile.height - 1}),
            i);
    }
}

static void nothing_overlaps_and_every_button_fits_a_finger(void **state)
{
    (void)state;
    rp_command_hud hud = {.title = {"Title"}, .has_thumb_stick = true, .offers_queue = true};
    for (int i = 0; i < 8; i++)
        hud.lines[i] = (rp_panel_line){.text = {"Water"}, .has_bar = i >= 3};
    for (int count = 0; count < RP_MAX_PICTURE_BUTTONS; count++) {
        hud.buttons[count].label = "Sit";
        for (const rp_rect *pane = PANES; pane < PANES + RP_COUNT(PANES); pane++) {
            check_layout(&hud, *pane, false);
            check_layout(&hud, *pane, true);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_drawn_sector_picks_its_item),
        cmocka_unit_test(a_pick_lasts_six_degrees_into_the_next_sector),
        cmocka_unit_test(a_wheel_opened_in_a_corner_stays_in_its_pane),
        cmocka_unit_test(nothing_overlaps_and_every_button_fits_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
