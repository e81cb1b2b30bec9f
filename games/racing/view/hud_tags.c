/* Names over other people's cars, and on television over the car in the picture. */
#include "show.h"

static const float OVER_ROOF = 0.35f, RANGE = 150;           /* m */
static const float SIZE = 14, MOST_WIDTH = 112, HEIGHT = 24; /* points */
static const float POINTER = 5;

typedef struct tag {
    int seat;
    float distance;
    rp_rect box;
} tag;

static const rp_text_style STYLE = {.size = SIZE, .ink = RP_INK_DARK, .width = MOST_WIDTH};

static bool is_named(const racing_hud *hud, int seat)
{
    if (seat == hud->seat)
        return racing_director_of(hud->stage, hud->pane)->rig.camera == RACING_CAMERA_TV;
    return hud->stage->setup->seats[seat].kind == RP_SEAT_PLAYER;
}

static bool place_tag(const racing_hud *hud, rp_ui *ui, int seat, tag *placed)
{
    const rp_pane *pane = hud->pane;
    const racing_show *show = hud->stage->own;
    rp_vec3 over = racing_racer_of(hud->stage, seat)->vehicle.pose.position;
    over.y += rp_car_half_size(&hud->world->entries[seat].car).y + OVER_ROOF +
              racing_garage_landmarks(show->garage, seat).over_hull;
    rp_projection seen = rp_camera_project(pane->camera, pane->area, over);
    float width = rp_ui_text_width(ui, hud->stage->setup->seats[seat].name, STYLE) + HEIGHT;
    rp_rect box = {seen.at.x - width / 2, seen.at.y - POINTER - HEIGHT, width, HEIGHT};
    *placed = (tag){seat, rp_distance(pane->camera.eye, over), box};
    rp_hit hit;
    return seen.visible && (placed->distance < RANGE || seat == hud->seat) &&
           box.x >= pane->area.x && box.x + width <= pane->area.x + pane->area.width &&
           box.y >= pane->area.y &&
           !rp_physics_ray(hud->stage->physics, pane->camera.eye, over, &hit);
}

static void draw_tag(const rp_seat *who, rp_ui *ui, rp_rect box)
{
    float x = box.x + box.width / 2, y = box.y + box.height - 2;
    rp_ui_polygon(ui, (const rp_vec2[]){{x - POINTER, y}, {x + POINTER, y}, {x, y + POINTER + 1}},
                  3, rp_ink_of_seat(who));
    rp_ui_pill(ui, (rp_vec2){x, box.y + box.height / 2}, who->name, STYLE, rp_ink_of_seat(who));
}

/* Where two would overlap, the nearer car's is drawn. */
void racing_draw_tags(const racing_hud *hud, rp_ui *ui)
{
    tag tags[RP_MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < hud->stage->setup->seat_count; seat++)
        count += is_named(hud, seat) && place_tag(hud, ui, seat, &tags[count]);
    for (int i = 0; i < count; i++) {
        bool is_covered = false;
        for (int other = 0; other < count; other++)
            is_covered |= tags[other].distance < tags[i].distance &&
                          rp_rect_overlaps(tags[i].box, tags[other].box);
        if (!is_covered)
            draw_tag(&hud->stage->setup->seats[tags[i].seat], ui, tags[i].box);
    }
}
