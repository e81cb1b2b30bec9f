/* The course from above, with every car on it. */
#include "show.h"

enum { TURNS_TRIED = 12 };
static const float INSET = 12; /* units that are left round the course, for the cars' marks */
static const float LEAST_BEND = 6 * RP_DEGREE;           /* between two points */
static const float STRIP_WIDTH = 72, STRIP_RUN_OFF = 20; /* units, and m */
static const rp_ink PIT = 0x5fd4e8b0u;

static rp_vec2 turned(float turn, rp_vec3 point)
{
    rp_vec3 seen = rp_rotate(rp_quat_yaw(turn), point);
    return (rp_vec2){seen.x, seen.z};
}

/* Kept on the map, which stands in the bottom left corner of its plate. */
static rp_vec2 on_map(const racing_map *map, rp_vec3 point)
{
    rp_vec2 at = turned(map->turn, point);
    return (rp_vec2){INSET + rp_clamp((at.x - map->low.x) * map->zoom.x, 0, map->size.x),
                     RACING_MAP_HEIGHT - INSET - map->size.y +
                         rp_clamp((at.y - map->low.y) * map->zoom.y, 0, map->size.y)};
}

static void fit(racing_map *map, const racing_course *course, float turn)
{
    rp_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < course->count; i++) {
        rp_vec2 at = turned(turn, course->samples[i].point);
        low = (rp_vec2){rp_min(low.x, at.x), rp_min(low.y, at.y)};
        high = (rp_vec2){rp_max(high.x, at.x), rp_max(high.y, at.y)};
    }
    rp_vec2 metres = {rp_max(high.x - low.x, 1), rp_max(high.y - low.y, 1)};
    float zoom = rp_min((RACING_MAP_WIDTH - 2 * INSET) / metres.x,
                        (RACING_MAP_HEIGHT - 2 * INSET) / metres.y);
    const float worth_turning = 1.15f; /* a square course looks best */
    if (zoom > worth_turning * map->zoom.x)
        *map = (racing_map){turn, low, {zoom, zoom}, .size = {zoom * metres.x, zoom * metres.y}};
}

/* It points up the screen, and is widened until its lanes can be told apart. */
static void survey_strip(racing_map *map, const racing_course *course)
{
    racing_sample start = racing_course_at(course, course->start);
    rp_vec2 metres = {2 * start.half_width, course->finish - course->start + STRIP_RUN_OFF};
    map->turn = -rp_yaw_of(start.forward);
    rp_vec2 line = turned(map->turn, start.point);
    map->size = (rp_vec2){STRIP_WIDTH, RACING_MAP_HEIGHT - 2 * INSET};
    map->low = (rp_vec2){line.x - start.half_width, line.y - metres.y};
    map->zoom = (rp_vec2){map->size.x / metres.x, map->size.y / metres.y};
}

/* Points go where the road bends, so a long circuit needs no more than a short one. */
static void trace(racing_map *map, const racing_course *course)
{
    float turning = 0;
    for (int i = 0; i < course->count; i++)
        turning += fabsf(course->samples[i].curvature) * course->spacing;
    float step = rp_max(LEAST_BEND, turning / (RACING_MAP_POINTS - 3)), bent = step;
    for (int i = 0; i < course->count && map->count < RACING_MAP_POINTS; i++) {
        bent += fabsf(course->samples[i].curvature) * course->spacing;
        bool is_end = !course->is_closed && i == course->count - 1;
        if (bent < step && !is_end)
            continue;
        bent = fmodf(bent, step);
        map->points[map->count++] = on_map(map, course->samples[i].point);
    }
}

void racing_map_survey(racing_map *map, const racing_course *course)
{
    *map = (racing_map){0};
    if (course->track->shape == RACING_SHAPE_STRIP) {
        survey_strip(map, course);
        return;
    }
    fit(map, course, RP_PI / 2);
    for (int i = 0; i < TURNS_TRIED; i++)
        fit(map, course, i * RP_PI / TURNS_TRIED);
    trace(map, course);
}

static void draw_road(const racing_map *map, const racing_course *course, racing_plate plate)
{
    const float edge = 11, road = 4;
    rp_vec2 points[RACING_MAP_POINTS];
    for (int i = 0; i < map->count; i++)
        points[i] = racing_plate_at(plate, map->points[i].x, map->points[i].y);
    void (*stroke)(rp_ui *, const rp_vec2 *, int, float, rp_ink) =
        course->is_closed ? rp_ui_outline : rp_ui_path;
    if (course->track->shape == RACING_SHAPE_STRIP)
        racing_plate_card(plate, (rp_rect){0, 0, STRIP_WIDTH + 2 * INSET, RACING_MAP_HEIGHT});
    else if (course->track->shape == RACING_SHAPE_ARENA)
        rp_ui_polygon(plate.ui, points, map->count, RP_INK_CARD);
    else
        stroke(plate.ui, points, map->count, edge * plate.scale, RP_INK_CARD);
    stroke(plate.ui, points, map->count, road * plate.scale, RP_INK_QUIET);
}

/* A bar across the road. */
static void draw_finish(const racing_map *map, const racing_course *course, racing_plate plate)
{
    const float usual_half = 8; /* units: only a strip is drawn as wide as it is */
    racing_sample line = racing_course_at(course, course->finish);
    rp_vec2 middle = on_map(map, line.point), way = turned(map->turn, rp_unit(rp_flat(line.left)));
    float half =
        course->track->shape == RACING_SHAPE_STRIP ? line.half_width * map->zoom.x : usual_half;
    racing_plate_line(plate, (rp_vec2){middle.x - half * way.x, middle.y - half * way.y},
                      (rp_vec2){middle.x + half * way.x, middle.y + half * way.y}, 3, RP_INK_TEXT);
}

static void draw_pit(const racing_map *map, const racing_course *course, racing_plate plate)
{
    const float aside = 15; /* units */
    float lane = racing_wrap(course, course->pit_to - course->pit_from);
    racing_sample road = racing_course_at(course, course->pit_from + lane / 2);
    rp_vec2 at = on_map(map, rp_add_scaled(road.point, road.left, aside / map->zoom.x));
    racing_plate_box(plate, (rp_rect){at.x - 8, at.y - 8, 16, 16}, 4, PIT);
    racing_plate_text(plate, at.x, at.y, "P",
                      (rp_text_style){14, RP_INK_DARK, .align = RP_ALIGN_CENTRE});
}

static void draw_dot(const racing_map *map, racing_plate plate, const racing_racer *racer,
                     float radius, rp_ink rim, rp_ink ink)
{
    rp_vec2 at = on_map(map, racer->vehicle.pose.position);
    racing_plate_disc(plate, at.x, at.y, radius + 1.5f, rim);
    racing_plate_disc(plate, at.x, at.y, radius, racing_is_out(racer) ? RACING_INK_UNLIT : ink);
}

static void draw_arrow(const racing_map *map, racing_plate plate, rp_pose body, float size,
                       rp_ink ink)
{
    rp_vec2 at = on_map(map, body.position);
    rp_vec2 way =
        turned(map->turn, rp_heading(rp_yaw_of(rp_rotate(body.rotation, rp_v3(0, 0, -1)))));
    const rp_vec2 shape[] = {{0, 1}, {0.7f, -0.62f}, {-0.7f, -0.62f}};
    rp_vec2 corners[RP_COUNT(shape)];
    for (int i = 0; i < RP_COUNT(shape); i++)
        corners[i] = racing_plate_at(plate, at.x + size * (shape[i].y * way.x - shape[i].x * way.y),
                                     at.y + size * (shape[i].y * way.y + shape[i].x * way.x));
    rp_ui_polygon(plate.ui, corners, RP_COUNT(corners), ink);
}

void racing_draw_map(const racing_hud *hud, racing_plate plate)
{
    const racing_show *show = hud->stage->own;
    const racing_map *map = &show->map;
    const racing_course *course = hud->world->course;
    const rp_seat *seats = hud->stage->setup->seats;
    draw_road(map, course, plate);
    if (hud->world->goal > 0)
        draw_finish(map, course, plate);
    if (course->has_pit)
        draw_pit(map, course, plate);
    if (hud->stage->ghost)
        draw_dot(map, plate, racing_ghost_racer(hud->stage), 4, RP_INK_DARK, RACING_INK_GHOST);
    for (int rank = hud->stage->setup->seat_count - 1; rank >= 0; rank--) {
        int seat = show->order[rank];
        bool is_person = seats[seat].kind == RP_SEAT_PLAYER;
        if (seat != hud->seat)
            draw_dot(map, plate, racing_racer_of(hud->stage, seat), is_person ? 5.5f : 4,
                     is_person ? RP_INK_TEXT : RP_INK_DARK, rp_ink_of_seat(&seats[seat]));
    }
    draw_arrow(map, plate, hud->racer->vehicle.pose, 14, RP_INK_TEXT);
    draw_arrow(map, plate, hud->racer->vehicle.pose, 9.5f, rp_ink_of_seat(&seats[hud->seat]));
}
