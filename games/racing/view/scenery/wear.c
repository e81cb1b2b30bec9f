/* Streaks, patches and cracks: a plain road shows no speed. */
#include "plots.h"

static const float LEAST_LIFT = 0.006f, LIFT_STEP = 0.0004f; /* m: all of it lies under paint */
static const float STREAKS = 0.07f, LOOSE_STREAKS = 0.12f;   /* per m² */
static const float PATCH_AREA = 420, CRACK_AREA = 260;       /* m² for each */
static const float CRACK = 0.045f;                           /* m: half as wide */
enum { LIFTS = 11, CRACK_BENDS = 5 };

/* A mark that runs along the road, over whole spans. */
typedef struct smear {
    int first, spans;
    float across, half_width;
    float tone; /* multiplies the road's colour */
    bool is_pointed;
} smear;

typedef struct worn_stretch {
    racing_site *site;
    int first, spans;
    rp_mesh *mesh;
    int marks;
} worn_stretch;

static uint32_t add_corner(worn_stretch *road, racing_spot spot, float tone)
{
    rp_vertex vertex = racing_road_vertex(road->site, spot);
    vertex.position.y += LEAST_LIFT + road->marks % LIFTS * LIFT_STEP;
    vertex.color = rp_color_scale(vertex.color, tone);
    return rp_mesh_vertex(road->mesh, vertex);
}

static void add_smear(worn_stretch *road, smear mark)
{
    uint32_t right = 0, left = 0;
    for (int i = 0; i <= mark.spans; i++) {
        float along = (mark.first + i) * road->site->course->spacing;
        bool is_tip = mark.is_pointed && (i == 0 || i == mark.spans);
        float half = is_tip ? 0 : mark.half_width;
        uint32_t next_right = add_corner(road, (racing_spot){along, mark.across - half}, mark.tone);
        uint32_t next_left =
            is_tip ? next_right
                   : add_corner(road, (racing_spot){along, mark.across + half}, mark.tone);
        if (i > 0 && right != left)
            rp_mesh_triangle(road->mesh, left, right, next_right);
        if (i > 0 && !is_tip)
            rp_mesh_triangle(road->mesh, left, next_right, next_left);
        right = next_right;
        left = next_left;
    }
    road->marks++;
}

static float room_on(const worn_stretch *road, float margin)
{
    const racing_course *course = road->site->course;
    return rp_min(course->samples[road->first].half_width,
                  racing_sample_of(course, road->first + road->spans)->half_width) -
           margin;
}

static smear place_smear(worn_stretch *road, float half_width)
{
    racing_site *site = road->site;
    float room = room_on(road, half_width + 0.6f);
    smear mark = {.half_width = half_width,
                  .spans = 2 + rp_random_below(&site->random, road->spans - 1)};
    mark.first = road->first + rp_random_below(&site->random, road->spans - mark.spans + 1);
    mark.across = racing_roll(site, -room, room);
    return mark;
}

static void add_crack(worn_stretch *road)
{
    racing_site *site = road->site;
    float room = room_on(road, 0.6f), step = racing_roll(site, 0.5f, 1.1f);
    racing_spot at = {(road->first + road->spans / 2.0f) * site->course->spacing,
                      racing_roll(site, -room, room - CRACK_BENDS * step)};
    for (int bend = 0; bend <= CRACK_BENDS; bend++) {
        float half = bend % CRACK_BENDS ? CRACK : 0;
        add_corner(road, (racing_spot){at.along - half, at.across}, 0.5f);
        uint32_t last = add_corner(road, (racing_spot){at.along + half, at.across}, 0.5f);
        if (bend > 0)
            rp_mesh_quad(road->mesh, last - 3, last - 2, last, last - 1);
        at.along += racing_roll(site, -0.5f, 0.5f);
        at.across = rp_min(at.across + step, room);
    }
    road->marks++;
}

void racing_add_wear(racing_site *site, int first, int spans)
{
    const racing_sample *sample = &site->course->samples[first];
    worn_stretch road = {site, first, spans, racing_mesh_at(site, RACING_ROAD, sample->point), 0};
    bool is_sealed = racing_is_sealed(site->track->ground);
    float area = 2 * sample->half_width * spans * site->course->spacing;
    int streaks =
        (int)(area * (is_sealed ? STREAKS : LOOSE_STREAKS) * rp_mix(site->lavishness, 1, 0.3f));
    if (spans < 2)
        return;
    if (is_sealed && racing_chance(site, area / PATCH_AREA)) {
        smear patch = place_smear(&road, racing_roll(site, 0.7f, 1.5f));
        patch.tone = racing_chance(site, 0.6f) ? 0.76f : 1.25f;
        add_smear(&road, patch);
    }
    if (is_sealed && racing_chance(site, area / CRACK_AREA))
        add_crack(&road);
    for (int i = 0; i < streaks; i++) {
        smear streak = place_smear(&road, racing_roll(site, 0.05f, is_sealed ? 0.2f : 0.3f));
        streak.tone = i % 2 ? racing_roll(site, 0.74f, 0.88f) : racing_roll(site, 1.12f, 1.28f);
        streak.is_pointed = true;
        add_smear(&road, streak);
    }
}
