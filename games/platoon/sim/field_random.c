/* A field from a seed: a walled yard, with bands of cover that always leave a way through. */
#include "field.h"

#include <stdio.h>

enum { FIELD_STREAM = 2, LANES = 5, POSTS = 5 };
/* Metres. Each piece stands in a cell of its own, so that none touches another. */
static const float HALF_WIDTH = 18, LANE = 6.6f, JITTER = 0.9f, POST_BEHIND = 1.2f;
static const float BLUE_BANDS[] = {14, 8, 1.5f}, RED_BANDS[] = {-8, -14, -20};
static const float BACK = -27, FRONT = 29;

static const struct scheme {
    const char *low[3], *tall, *edge, *plant, *moods[2];
    rp_patch_kind road;
} SCHEMES[] = {
    [PLATOON_MEADOW] = {{"barrier", "sandbags", "crate"},
                        "tent",
                        "wall",
                        "tree",
                        {"clear_day", "morning"},
                        RP_PATCH_DIRT},
    [PLATOON_DESERT] = {{"barrier", "sandbags", "crate"},
                        "shed",
                        "wall",
                        "rock",
                        {"noon", "sunset"},
                        RP_PATCH_PAVING},
    [PLATOON_AUTUMN] = {{"sandbags", "rock", "crate"},
                        "shed",
                        "fence",
                        "tree",
                        {"golden_hour", "morning"},
                        RP_PATCH_DIRT},
};

static rp_prop *add(rp_site *site, const char *name, rp_vec2 at, float turn)
{
    rp_prop *prop = &site->props[site->prop_count++];
    *prop = (rp_prop){.at = at, .turn = turn};
    snprintf(prop->name, sizeof prop->name, "%s", name);
    return prop;
}

static rp_vec2 in_cell(rp_random *random, int lane, float band)
{
    float x = rp_random_range(random, -JITTER, JITTER);
    float z = rp_random_range(random, -JITTER, JITTER);
    return (rp_vec2){(lane - (LANES - 1) / 2.0f) * LANE + x, band + z};
}

static void add_clutter(rp_site *site, const struct scheme *scheme, rp_random *random, rp_vec2 at)
{
    const float low_share = 0.62f, tall_share = 0.13f, most_turn = 20;
    float roll = rp_random_range(random, 0, 1);
    float turn = rp_random_range(random, -most_turn, most_turn);
    int kind = rp_random_below(random, RP_COUNT(scheme->low));
    if (roll < low_share)
        add(site, scheme->low[kind], at, turn);
    else if (roll < low_share + tall_share)
        add(site, scheme->tall, at, turn)->size.z = 2.4f;
}

static void add_edges(platoon_field *field, const struct scheme *scheme, rp_random *random)
{
    const float outside = 4, plant_gap = 7;
    float flag = field->flag.y;
    for (int way = -1; way <= 1; way += 2) {
        float x = way * HALF_WIDTH;
        add(&field->site, scheme->edge, (rp_vec2){x, (FRONT + flag) / 2}, 90)->size.x =
            FRONT - flag;
        add(&field->site, scheme->edge, (rp_vec2){x, (BACK + flag) / 2}, 90)->size.x = flag - BACK;
        for (int i = 0; BACK + i * plant_gap < FRONT; i++) {
            float out = rp_random_range(random, outside, 2 * outside);
            add(&field->site, scheme->plant, (rp_vec2){x + way * out, BACK + i * plant_gap}, 0);
        }
    }
    add(&field->site, scheme->edge, (rp_vec2){0, BACK}, 0)->size.x = 2 * HALF_WIDTH;
}

static void add_red_half(platoon_field *field, const struct scheme *scheme, rp_random *random)
{
    int cells = LANES * RP_COUNT(RED_BANDS);
    field->post_count = 0;
    for (int cell = 0; cell < cells; cell++) {
        int band = cell / LANES;
        rp_vec2 at = in_cell(random, cell % LANES, RED_BANDS[band]);
        /* The first band is the attackers' last cover. */
        if (band > 0 && rp_random_below(random, cells - cell) < POSTS - field->post_count) {
            add(&field->site, scheme->low[0], at, 0);
            field->posts[field->post_count++] = (rp_vec2){at.x, at.y - POST_BEHIND};
        } else {
            add_clutter(&field->site, scheme, random, at);
        }
    }
}

void platoon_field_randomise(void *any_field, uint32_t seed)
{
    platoon_field *field = any_field;
    rp_random random = rp_random_seeded(seed, FIELD_STREAM);
    field->land = rp_random_below(&random, RP_COUNT(SCHEMES));
    const struct scheme *scheme = &SCHEMES[field->land];
    snprintf(field->mood, sizeof field->mood, "%s",
             scheme->moods[rp_random_below(&random, RP_COUNT(scheme->moods))]);
    snprintf(field->name, sizeof field->name, "Random");
    snprintf(field->about, sizeof field->about, "Ground that nobody has scouted.");

    rp_site *site = &field->site;
    site->size = (rp_vec2){64, 72};
    field->view_from = (rp_vec2){-20, -28};
    field->view_to = (rp_vec2){20, 30};
    float bend = rp_random_range(&random, -LANE, LANE);
    site->patches[site->patch_count++] = (rp_patch){scheme->road, {0, 2 * FRONT}, {bend, 12}, 4};
    site->patches[site->patch_count++] = (rp_patch){scheme->road, {bend, 12}, field->flag, 4};
    site->patches[site->patch_count++] = (rp_patch){scheme->road, field->flag, {-bend, -18}, 4};
    add_edges(field, scheme, &random);
    for (int cell = 0; cell < LANES * RP_COUNT(BLUE_BANDS); cell++) {
        rp_vec2 at = in_cell(&random, cell % LANES, BLUE_BANDS[cell / LANES]);
        add_clutter(site, scheme, &random, at);
    }
    add_red_half(field, scheme, &random);
}
