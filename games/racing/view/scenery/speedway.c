/* A speedway, and a country circuit: stands, pits and a paddock. */
#include "plots.h"

static const float GARAGE_WIDTH = 16, GARAGE_DEPTH = 11, GARAGE_OUT = 3.5f; /* m */
static const float BANNER_PITCH = 700;                                      /* m of a circuit */
static const float WATCHED_BEND = 1 / 80.0f, STANDS_PITCH = 450;            /* curvature, and m */

/* The upper floor casts no shadow, which a low sun would throw over the grid. */
static void add_garages(racing_plot plot, int number)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-8, 0, -11}, {8, 4.6f, -2}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-8, 4.6f, -11}, {8, 5.7f, -0.6f}, .paint = RACING_OWN},
        {RACING_LANDMARKS, {-7.6f, 5.7f, -10.5f}, {7.6f, 8, -4}, .paint = RACING_GLASS},
        {RACING_LANDMARKS, {-8, 8, -11}, {8, 8.4f, -2.6f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {-7.2f, 0, -1.94f}, {-0.8f, 3.7f, -1.94f}, .paint = 0x30343e},
        {RACING_DETAIL, {0.8f, 0, -1.94f}, {7.2f, 3.7f, -1.94f}, .paint = 0x30343e},
        {RACING_DETAIL, {0.8f, 2.4f, -1.88f}, {7.2f, 3.7f, -1.88f}, .paint = RACING_OWN},
        {RACING_FENCES, {-0.2f, 5.7f, -4}, {0.2f, 8, -3.8f}, .paint = RACING_WHITE},
    };
    racing_brand team = racing_brand_of(number);
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), team.paint);
    racing_add_words(plot, rp_v3(0, 5.15f, -0.6f), (rp_vec2){12, 0.8f}, team.name, team.ink);
    racing_add_tyre_stack(racing_plot_moved(plot, 0, 0, -1.2f), RACING_FINE, 1.6f, team.paint);
    racing_add_onlookers(racing_plot_moved(plot, 4, 0, 0.4f), 5, 2);
    for (int i = 0; i < 3; i++)
        racing_add_fan(racing_plot_moved(plot, racing_roll(plot.site, -7, 7), 5.7f, -1.4f));
}

/* They end at the start line, with the tower beyond. */
static void add_pits(racing_site *site, float length)
{
    for (int i = 0; (i + 1) * GARAGE_WIDTH < length; i++) {
        racing_plot plot = racing_plot_beside(site, -(i + 0.7f) * GARAGE_WIDTH, 1, GARAGE_OUT);
        if (racing_claim(plot, GARAGE_WIDTH, GARAGE_DEPTH, GARAGE_OUT - 1.5f))
            add_garages(plot, i);
    }
    racing_plot plot = racing_plot_beside(site, 26, 1, 5);
    if (racing_claim(plot, 14, 9, 3))
        racing_add_tower(plot);
}

/* A column of places, on each of its faces. */
static void add_pylon(racing_plot plot)
{
    const int places = 8;
    const float pitch = 2.3f, top = 4 + places * pitch; /* m */
    racing_plot middle = racing_plot_moved(plot, 0, 0, -2);
    racing_add_box(middle, RACING_SHAPES, rp_v3(-1.5f, 0, -1.5f), rp_v3(1.5f, top, 1.5f),
                   RACING_NAVY);
    racing_add_box(middle, RACING_SHAPES, rp_v3(-2, top, -2), rp_v3(2, top + 2, 2), RACING_RED);
    for (int face = 0; face < 4; face++)
        for (int place = 0; place < places; place++)
            racing_add_words(racing_plot_turned(middle, face * RP_PI / 2),
                             rp_v3(0, top - (place + 0.7f) * pitch, 1.5f), (rp_vec2){2, 1.5f},
                             (char[]){(char)('1' + place), 0}, RACING_YELLOW);
}

static void add_marshal_post(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_DETAIL, {-1.3f, 0, -2.6f}, {1.3f, 2.6f, -0.2f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {-1.2f, 2.6f, -2.5f}, {1.2f, 3.6f, -0.3f}, .paint = RACING_GLASS},
        {RACING_DETAIL, {-1.5f, 3.6f, -2.8f}, {1.5f, 4.3f, 0}, 0xe8762c, {1.1f, 1.1f}},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), 0);
    racing_add_flag(racing_plot_moved(plot, 0, 4.2f, -1.4f), 2.6f);
}

static void add_barn(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-8, 0, -10}, {5, 5, -1}, .paint = 0xb04c3c},
        {RACING_SHAPES, {-8.5f, 5, -10.6f}, {5.5f, 8.6f, -0.4f}, 0x5c6270, {0, 5}},
        {RACING_DETAIL, {-3.5f, 0, -0.94f}, {0.5f, 3.8f, -0.94f}, .paint = RACING_WHITE},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), 0);
    racing_add_drum(racing_plot_moved(plot, 7.5f, -1, -5), RACING_SHAPES, 2.2f, 12, 8, 0xc8ccd2);
}

static void add_bank_of_fans(racing_plot plot)
{
    racing_add_onlookers(plot, 12, 9);
    racing_add_flag(racing_plot_moved(plot, 4, 0, -3), 5);
}

void racing_dress_speedway(racing_site *site)
{
    static const racing_lining linings[] = {
        {add_pylon, 4, 4, 600, 8, 10, 1, 0, NULL},
        {racing_add_mast, 2, 2, 55, 2.6f, 2.6f, -1, 0, NULL},
        {racing_add_hoarding, 12, 1, 19, 4, 5, -1, 0, "hoarding"},
        {racing_add_lorry, 16, 3, 22, 5, 36, 1, 0.1f, "lorry"},
        {racing_add_camper, 9, 8, 30, 4, 14, 1, 0.3f, "camper"},
        {racing_add_tent, 6, 7, 30, 4, 22, 1, 0.3f, "tent"},
        {racing_add_car_park, 18, 6, 70, 22, 50, 0, 0, NULL},
        {racing_add_water_tower, 10, 10, 600, 45, 70, -1, 0, "water_tower"},
        {racing_add_balloon, 1, 1, 250, 130, 260, -1, 0, NULL},
    };
    float straight = site->track->straight, turn = RP_PI * site->track->radius;
    float main = rp_clamp(0.45f * straight, 24, 150), half_lap = site->course->length / 2;
    racing_add_stands(site, (racing_stands){-main, main, -1, 9, RACING_BLUE, true});
    racing_add_stands(
        site, (racing_stands){half_lap - main / 2, half_lap + main / 2, -1, 7, RACING_RED, false});
    for (int end = 0; end < 2; end++) {
        float from = end * half_lap + straight / 2 + 0.14f * turn;
        racing_add_stands(site, (racing_stands){from, from + rp_min(0.25f * turn, 80), -1, 8,
                                                end ? RACING_TEAL : RACING_RED, true});
    }
    add_pits(site, rp_min(0.45f * straight, 150));
    racing_add_banner(site, half_lap + 0.3f * straight);
    racing_line_road(site, linings, RP_COUNT(linings));
}

void racing_dress_circuit(racing_site *site)
{
    static const racing_lining linings[] = {
        {racing_add_hoarding, 12, 1, 75, 4, 7, 0, 0.4f, "hoarding"},
        {add_marshal_post, 3, 3, 170, 3, 3.5f, 0, 0, "marshal_post"},
        {add_bank_of_fans, 12, 4, 90, 4, 6, 0, 0, NULL},
        {racing_add_tent, 6, 7, 90, 6, 16, 0, 0.3f, "tent"},
        {racing_add_camper, 9, 8, 90, 7, 22, 0, 0.4f, "camper"},
        {racing_add_car_park, 18, 6, 220, 14, 30, 0, 0, NULL},
        {add_barn, 20, 11, 400, 28, 60, 0, 1, "barn"},
        {racing_add_water_tower, 10, 10, 1500, 30, 60, 0, 0, "water_tower"},
        {racing_add_balloon, 1, 1, 450, 130, 260, 0, 0, NULL},
    };
    const racing_course *course = site->course;
    racing_add_stands(site, (racing_stands){-64, 64, -1, 8, RACING_RED, true});
    add_pits(site, 100);
    for (float along = 150; along < course->length - 150;) {
        float curvature = racing_course_at(course, along).curvature;
        bool is_watched = fabsf(curvature) > WATCHED_BEND;
        if (is_watched)
            racing_add_stands(site, (racing_stands){along, along + 40, racing_outer_side(curvature),
                                                    6, racing_pick_brand(site).paint, false});
        along += is_watched ? STANDS_PITCH / site->lavishness : 10;
    }
    int banners = (int)(course->length / BANNER_PITCH) + 1;
    for (int i = 0; i < banners; i++)
        racing_add_banner(site, course->length * (i + 0.5f) / banners);
    racing_line_road(site, linings, RP_COUNT(linings));
}
