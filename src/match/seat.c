#include "match/palettes.h"

#include "rumpus/memory.h"

static const char *const top_names[] = {"Sky",   "Ember", "Moss",  "Plum", "Sun",
                                        "Coral", "Ice",   "Stone", NULL};
static const uint32_t top_colors[] = {0x3d9bff, 0xf2552c, 0x55c23f, 0xa45ce6,
                                      0xffc92e, 0xff7fa3, 0x8fe9ea, 0xb0a99f};

static const char *const skin_names[] = {"Porcelain", "Ivory",    "Sand",  "Honey", "Olive",
                                         "Amber",     "Chestnut", "Umber", "Ebony", NULL};
static const uint32_t skin_colors[] = {0xf8dccb, 0xf1c9a8, 0xe5b389, 0xd6a06b, 0xbd8c5c,
                                       0xab7244, 0x8b5637, 0x69402a, 0x4a2e22};

static const char *const trousers_names[] = {"Navy",  "Charcoal", "Khaki", "Forest", "Rust",
                                             "Denim", "Wine",     "Cream", NULL};
static const uint32_t trousers_colors[] = {0x2b3a63, 0x383b42, 0xb09a6b, 0x33573f,
                                           0x9c4a2a, 0x4a6f9e, 0x6b2a3e, 0xe6dcc3};

static const char *const shoes_names[] = {"White", "Black", "Red", "Lime", "Orange",
                                          "Blue",  "Pink",  "Tan", NULL};
static const uint32_t shoes_colors[] = {0xf2f2ee, 0x26262b, 0xdb3a34, 0xb5e034,
                                        0xff8c24, 0x2f6fe0, 0xf57fc0, 0xb9854f};

#define PALETTE(title, part)                                        \
    {                                                               \
        title, part##_names, part##_colors, RP_COUNT(part##_colors) \
    }

const rp_palette rp_palettes[RP_LOOK_PART_COUNT] = {
    [RP_LOOK_TOP] = PALETTE("Colour", top),
    [RP_LOOK_SKIN] = PALETTE("Skin", skin),
    [RP_LOOK_TROUSERS] = PALETTE("Trousers", trousers),
    [RP_LOOK_SHOES] = PALETTE("Shoes", shoes),
};

const char *const rp_body_names[] = {"Classic", "Swift",  "Sturdy", "Spark", "Willow",
                                     "Boulder", "Breeze", "Sage",   NULL};
const char *const rp_difficulty_ids[] = {"easy", "normal", "hard", "expert", NULL};
const char *const rp_seat_kind_ids[] = {"cpu", "player", NULL};

RP_SCHEMA(rp_look_schema, rp_look, NULL,
          {
              RP_FIELD(rp_look, top, .choices = top_names),
              RP_FIELD(rp_look, skin, .choices = skin_names),
              RP_FIELD(rp_look, trousers, .choices = trousers_names),
              RP_FIELD(rp_look, shoes, .choices = shoes_names),
              RP_FIELD(rp_look, body, .choices = rp_body_names),
              RP_FIELD(rp_look, character),
          });

static RP_SCHEMA(picked_schema, rp_picked, NULL, {RP_FIELD(rp_picked, id, .is_short_form = true)});

RP_SCHEMA(rp_seat_schema, rp_seat, NULL,
          {
              RP_FIELD(rp_seat, name),
              RP_FIELD(rp_seat, kind, .choices = rp_seat_kind_ids),
              RP_FIELD(rp_seat, difficulty, .choices = rp_difficulty_ids),
              RP_FIELD(rp_seat, look, .schema = &rp_look_schema),
              RP_FIELD(rp_seat, assist),
              RP_LIST(rp_seat, pick_count, picks, .schema = &picked_schema),
              RP_FIELD(rp_seat, model),
          });

const rp_proportions rp_standard_proportions = {
    .hips_height = 0.95f,
    .shoulders_up = 0.50f,
    .crown_up = 0.82f,
    .shoulder_half = 0.18f,
    .hip_half = 0.10f,
    .chest_half = 0.14f,
    .arm = 0.64f,
    .hand = 0.10f,
    .leg = 0.90f,
};

uint8_t *rp_look_choice(rp_look *look, rp_look_part part)
{
    uint8_t *const choices[] = {&look->top, &look->skin, &look->trousers, &look->shoes};
    return choices[part];
}

uint32_t rp_look_srgb(rp_look look, rp_look_part part)
{
    const rp_palette *palette = &rp_palettes[part];
    return palette->colors[*rp_look_choice(&look, part) % palette->count];
}
