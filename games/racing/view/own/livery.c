/* What tells whose a model is: a roundel in its seat's colour, with its number. And lamps, for one
 * that names none. */
#include "car.h"

#include <stdio.h>

enum { LAYER = 4 }; /* a model's own panels may be nearly flush with one another */
static const float RING = 0.74f, DIGITS = 0.92f;             /* of a roundel's radius */
static const float DOOR_RADIUS = 0.27f, ROOF_RADIUS = 0.42f; /* m, at most */
static const rp_vec2 LAMP = {0.13f, 0.05f};                  /* m: half its size */
static const float LAMP_ASIDE = 0.6f;                        /* of the half width */
static const float SKIN = 0.3f; /* m behind the outermost panel that a decal still lands */

/* How far out the body is at a point of a projector's picture; -INFINITY where there is none. */
static float depth_at(const racing_model *model, racing_projector from, rp_vec2 at)
{
    rp_vec3 towards = rp_cross(from.right, from.up);
    float depth = -INFINITY;
    for (const racing_face *face = model->faces;
         face < model->faces + model->face_count && face->part & RACING_PANELS; face++) {
        rp_vec3 seen[3];
        for (int k = 0; k < 3; k++) {
            rp_vec3 place = model->points[face->corners[k]].vertex.position;
            seen[k] = rp_v3(rp_dot(place, from.right) - at.x, rp_dot(place, from.up) - at.y,
                            rp_dot(place, towards));
        }
        float sum = 0, least = INFINITY, out = 0;
        for (int k = 0; k < 3; k++) {
            float share = rp_cross(seen[(k + 1) % 3], seen[(k + 2) % 3]).z;
            sum += share;
            least = rp_min(least, share);
            out += share * seen[k].z;
        }
        if (sum > 0 && least >= 0)
            depth = rp_max(depth, out / sum);
    }
    return depth;
}

static racing_projector projector_of(const racing_build *build, racing_aspect aspect, int layer)
{
    racing_projector from = racing_projector_of(build, aspect, LAYER + 2 * layer);
    from.parts = RACING_PART_BODY;
    from.nearest = 0;
    return from;
}

static void add_roundel(const racing_build *build, racing_aspect aspect, rp_vec2 middle,
                        float radius)
{
    int steps = build->detail == RACING_DETAIL_NEAR ? 4 : 3;
    char number[16];
    int digits = snprintf(number, sizeof number, "%d", racing_number_of(build->design->seat));
    racing_stick_patch(build->model, projector_of(build, aspect, 0), middle,
                       (rp_vec2){radius, radius}, radius, steps, build->palette.paint);
    if (build->detail == RACING_DETAIL_FAR)
        return;
    racing_stick_patch(build->model, projector_of(build, aspect, 1), middle,
                       (rp_vec2){RING * radius, RING * radius}, radius, steps,
                       build->palette.white);
    racing_stick_words(build->model, projector_of(build, aspect, 2), middle, number,
                       DIGITS * radius * (digits > 1 ? 0.7f : 1), build->palette.ink);
}

/* The longest run of heights at which the body shows an upright face to a projector. */
static rp_vec2 wall_at(const racing_model *model, racing_projector from, float across, float top)
{
    enum { STEPS = 32 };
    const float steepest = 1; /* m out, for each metre up */
    float step = top / STEPS, before = -INFINITY, start = 0, outermost = -INFINITY,
          depths[STEPS + 1];
    for (int i = 0; i <= STEPS; i++)
        outermost =
            rp_max(outermost, depths[i] = depth_at(model, from, (rp_vec2){across, i * step}));
    rp_vec2 best = {0};
    for (int i = 0; i <= STEPS; i++) {
        if (!(depths[i] > outermost - 2 * SKIN && fabsf(depths[i] - before) < steepest * step))
            start = i * step;
        if (i * step - start > best.y - best.x)
            best = (rp_vec2){start, i * step};
        before = depths[i];
    }
    return best;
}

static bool has_lamp(const racing_model *model, racing_lamp lamp)
{
    for (int i = 0; i < model->point_count; i++)
        if (model->points[i].coat.lamps[lamp] > 0)
            return true;
    return false;
}

static void add_lamps(const racing_build *build, racing_lamp lamp, float belt)
{
    const racing_palette *palette = &build->palette;
    const racing_stuff stuffs[] = {palette->head_lamp, palette->tail_lamp, palette->reverse_lamp};
    if (has_lamp(build->model, lamp) ||
        (lamp == RACING_LAMP_REVERSE && build->detail == RACING_DETAIL_FAR))
        return;
    racing_aspect aspect = lamp == RACING_LAMP_HEAD ? RACING_FROM_AHEAD : RACING_FROM_BEHIND;
    racing_projector from = projector_of(build, aspect, 1);
    rp_vec2 middle = {LAMP_ASIDE * build->shape->half_width, 0}, half = LAMP;
    rp_vec2 wall = wall_at(build->model, from, middle.x, belt);
    middle.y = rp_max(wall.y - 2 * LAMP.y, (wall.x + wall.y) / 2);
    from.nearest = depth_at(build->model, from, middle) - SKIN;
    if (lamp == RACING_LAMP_REVERSE) {
        half.x = LAMP.y;
        middle.x -= LAMP.x + 1.4f * LAMP.y;
    }
    build->model->is_mirroring = true;
    racing_stick_patch(build->model, from, middle, half, LAMP.y / 2, 2, stuffs[lamp]);
    build->model->is_mirroring = false;
}

void racing_add_own_livery(const racing_build *build, const racing_fit *fit)
{
    const racing_body_shape *shape = build->shape;
    float belt = fit->own->belt * fit->up;
    float door = (racing_fit_wheel(fit, 0).hub.z + racing_fit_wheel(fit, 2).hub.z) / 2;
    rp_vec2 wall = wall_at(build->model, projector_of(build, RACING_FROM_RIGHT, 0), -door, belt);
    float radius = rp_clamp(0.48f * (wall.y - wall.x), DOOR_RADIUS / 2, DOOR_RADIUS),
          height = (wall.x + wall.y) / 2;
    add_roundel(build, RACING_FROM_RIGHT, (rp_vec2){-door, height}, radius);
    add_roundel(build, RACING_FROM_LEFT, (rp_vec2){door, height}, radius);

    wall = wall_at(build->model, projector_of(build, RACING_FROM_BEHIND, 0), 0, belt);
    radius = rp_clamp(0.48f * (wall.y - wall.x), DOOR_RADIUS / 2,
                      rp_max(0.22f * shape->half_width, DOOR_RADIUS / 2));
    add_roundel(build, RACING_FROM_BEHIND, (rp_vec2){0, (wall.x + wall.y) / 2}, radius);

    radius = rp_min(ROOF_RADIUS, 0.4f * shape->half_width);
    float brow = racing_fit_place(fit, rp_v3(0, 0, fit->own->brow)).z;
    if (fit->own->roof > fit->own->belt)
        add_roundel(build, RACING_FROM_ABOVE, (rp_vec2){0, -brow - 1.3f * radius}, radius);
    for (racing_lamp lamp = 0; lamp < RP_MAX_LAMPS; lamp++)
        add_lamps(build, lamp, belt);
}
