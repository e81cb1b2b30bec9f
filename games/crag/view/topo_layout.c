/* Where a topo is seen from, and where each of its signs goes. */
#include "topo.h"

static const float COLUMN_WIDTH = 288, MARGIN = 36; /* points */
static const float STANDING_BACK = 1.5f;            /* times the rock's height or width */
static const float SIDE_STEP = 15 * RP_DEGREE;      /* between the sides that are tried */
static const float GOOD_REST = 1.4f * RP_RESTING_SUPPORT;
static const float BETWEEN_RESTS = 1.6f; /* m */
static const float ROOMY_PITCH = 13;     /* points of line for each hand move */
enum { SIDES_EACH_WAY = 3, OUTLINE_SAMPLES = 3000, SMOOTHINGS = 2 };

static bool takes_hold(const rp_ascent_step *step)
{
    return step->move.kind == RP_MOVE_PLACE || step->move.kind == RP_MOVE_JUMP;
}

static bool takes_handhold(const rp_ascent_step *step)
{
    return takes_hold(step) && !rp_is_foot(step->move.limb);
}

static rp_vec3 hold_of(const rp_ascent_step *step)
{
    return rp_place_point(step->move.aim);
}

static rp_vec2 on_page(const crag_topo *topo, rp_vec3 point)
{
    return rp_camera_project(topo->camera, topo->page, point).at;
}

static rp_vec2 between(rp_vec2 a, rp_vec2 b, float share)
{
    return (rp_vec2){rp_mix(a.x, b.x, share), rp_mix(a.y, b.y, share)};
}

/* Low enough to see the underside of a roof. */
static rp_camera looking(const crag_topo *topo, float yaw)
{
    rp_bounds rock = rp_stone_bounds(topo->world->boulder->stone);
    rp_vec3 size = rp_sub(rock.high, rock.low), middle = rp_lerp(rock.low, rock.high, 0.5f);
    float back = 3 + STANDING_BACK * rp_max(size.y, rp_max(size.x, size.z));
    rp_vec3 eye = rp_add_scaled(middle, rp_heading(yaw), -back);
    eye.y = 1.5f + 0.08f * back;
    return (rp_camera){.eye = eye, .target = middle};
}

/* A hand's move scores if it is in sight, and more if it does not lie behind the one before. */
static float plainness(const crag_topo *topo, rp_vec3 eye)
{
    const float depth = 0.3f; /* m that a hold may lie within a pocket or behind a lip */
    const rp_ascent *ascent = topo->ascent;
    rp_vec3 last = ascent->start;
    float score = 0;
    int moves = 1;
    for (int i = 0; i < ascent->step_count; i++) {
        const rp_ascent_step *step = &ascent->steps[i];
        if (!takes_handhold(step))
            continue;
        rp_vec3 hold = hold_of(step), sight = rp_unit(rp_sub(hold, eye));
        rp_stone_point hit;
        if (!rp_stone_ray(topo->world->boulder->stone, eye, rp_add_scaled(hold, sight, -depth),
                          &hit))
            score += 1 + rp_length(rp_cross(sight, rp_unit(rp_sub(hold, last))));
        last = hold;
        moves++;
    }
    return score / moves;
}

static rp_camera best_side(const crag_topo *topo)
{
    const float squareness = 0.12f; /* the score that a radian aside must gain */
    rp_camera best = {0};
    float most = -INFINITY;
    for (int side = -SIDES_EACH_WAY; side <= SIDES_EACH_WAY; side++) {
        rp_camera camera = looking(topo, topo->ascent->yaw + side * SIDE_STEP);
        float score = plainness(topo, camera.eye) - squareness * fabsf(side * SIDE_STEP);
        if (score > most) {
            most = score;
            best = camera;
        }
    }
    return best;
}

rp_vec3 crag_topo_figure(const crag_topo *topo)
{
    const float aside = 2.4f, room = 0.55f, stride = 0.2f; /* m */
    const rp_boulder *boulder = topo->world->boulder;
    rp_vec3 back = rp_scale(rp_heading(topo->ascent->yaw), -1), left = {-back.z, 0, back.x};
    rp_vec3 soles = rp_add_scaled(rp_flat(topo->ascent->start), left, aside);
    rp_stone_point nearest;
    while (rp_stone_nearest(boulder->stone, rp_raised(soles, 1.2f), 2, &nearest) &&
           nearest.distance < room)
        soles = rp_add_scaled(soles, back, stride);
    return soles;
}

static void take_in(rp_vec2 point, rp_vec2 *low, rp_vec2 *high)
{
    *low = (rp_vec2){rp_min(low->x, point.x), rp_min(low->y, point.y)};
    *high = (rp_vec2){rp_max(high->x, point.x), rp_max(high->y, point.y)};
}

/* Turns and zooms the camera so that the rock and the figure fill the page beside the column. */
static void fit_camera(crag_topo *topo)
{
    const rp_mesh *mesh = &topo->world->mesh;
    rp_camera *camera = &topo->camera;
    rp_vec2 room = {topo->page.width - topo->column.width - 2 * MARGIN,
                    topo->page.height - 2 * MARGIN};
    rp_vec3 figure = crag_topo_figure(topo);
    camera->field_of_view = 50 * RP_DEGREE;
    for (int pass = 0; pass < 4; pass++) {
        rp_vec2 low = on_page(topo, topo->ascent->start), high = low;
        for (int side = -1; side <= 1; side += 2)
            take_in(on_page(topo, rp_add(figure, rp_v3(0.3f * side, -0.3f, 0.3f * side))), &low,
                    &high);
        for (int i = 0; i < mesh->vertex_count; i += 1 + mesh->vertex_count / OUTLINE_SAMPLES) {
            rp_vec3 point = mesh->vertices[i].position;
            take_in(on_page(topo, rp_v3(point.x, rp_max(point.y, 0), point.z)), &low, &high);
        }
        float excess = rp_max((high.x - low.x) / room.x, (high.y - low.y) / room.y);
        rp_projection target = rp_camera_project(*camera, topo->page, camera->target);
        rp_vec2 middle = between(low, high, 0.5f);
        rp_vec3 ahead = rp_unit(rp_sub(camera->target, camera->eye));
        rp_vec3 right = rp_unit(rp_cross(ahead, rp_v3(0, 1, 0)));
        rp_vec3 shift =
            rp_add_scaled(rp_scale(right, middle.x - target.at.x + excess * topo->column.width / 2),
                          rp_cross(right, ahead), target.at.y - middle.y);
        camera->target = rp_add_scaled(camera->target, shift, 1 / target.per_metre);
        camera->field_of_view = 2 * rp_atan2(excess * rp_tan(camera->field_of_view / 2), 1);
    }
}

/* From the ground through the middle of each two handholds, with its corners eased. */
static void trace_line(crag_topo *topo)
{
    const rp_ascent *ascent = topo->ascent;
    rp_vec2 *line = rp_arena_alloc(topo->arena, ascent->step_count + 2, sizeof *line), last = {0};
    int count = 0;
    for (int i = 0; i < ascent->step_count; i++) {
        if (!takes_handhold(&ascent->steps[i]))
            continue;
        rp_vec2 hold = on_page(topo, hold_of(&ascent->steps[i]));
        line[count] = count ? between(last, hold, 0.5f) : on_page(topo, ascent->start);
        count++;
        last = hold;
    }
    if (count > 0)
        line[count++] = last;
    for (int pass = 0; pass < SMOOTHINGS; pass++)
        for (int i = 1; i + 1 < count; i++)
            line[i] = between(line[i], between(line[i - 1], line[i + 1], 0.5f), 0.5f);
    float length = 0;
    for (int i = 1; i < count; i++)
        length += rp_distance2d(line[i - 1], line[i]);
    topo->line = line;
    topo->line_count = count;
    topo->sign_scale = rp_clamp(length / rp_max_int(count, 1) / ROOMY_PITCH, 0.75f, 1.1f);
}

/* The move that leaves the other limbs least to hold with, once all four are on. */
static int crux_of(const rp_ascent *ascent)
{
    int crux = -1;
    for (int i = RP_LIMB_COUNT; i < ascent->step_count; i++)
        if (takes_handhold(&ascent->steps[i]) &&
            (crux < 0 || ascent->steps[i].meanwhile < ascent->steps[crux].meanwhile))
            crux = i;
    return crux;
}

/* Where stamina returns quickly, and more quickly than anywhere near. */
static bool is_rest(const rp_ascent *ascent, int index)
{
    const rp_ascent_step *step = &ascent->steps[index];
    float height = hold_of(step).y;
    if (step->total < GOOD_REST || index < RP_LIMB_COUNT || height > ascent->highest - 1)
        return false;
    for (int i = RP_LIMB_COUNT; i < ascent->step_count; i++) {
        const rp_ascent_step *other = &ascent->steps[i];
        if (takes_handhold(other) && rp_distance(hold_of(other), hold_of(step)) < BETWEEN_RESTS &&
            (other->total > step->total || (other->total == step->total && i < index)))
            return false;
    }
    return true;
}

static bool is_free(const crag_topo *topo, rp_vec2 at, float radius)
{
    if (at.x < radius || at.y < radius || at.x > topo->column.x - radius ||
        at.y > topo->page.height - radius)
        return false;
    for (int i = 0; i < topo->mark_count; i++)
        if (rp_distance2d(topo->marks[i].at, at) <
            (crag_is_foothold(topo->marks[i].sign) ? 1.4f : 2.2f) * radius)
            return false;
    for (int i = 0; i < topo->ascent->step_count; i++)
        if (rp_distance2d(on_page(topo, hold_of(&topo->ascent->steps[i])), at) < 1.5f * radius)
            return false;
    for (int i = 1; i < topo->line_count; i++)
        for (int part = 0; part < 4; part++)
            if (rp_distance2d(between(topo->line[i - 1], topo->line[i], part / 4.0f), at) <
                1.7f * radius)
                return false;
    return true;
}

/* The nearest free place, fanning out from the level on one side: -1 is left, and 1 is right. */
static rp_vec2 free_place(const crag_topo *topo, rp_vec2 from, float side)
{
    const int rings = 24, spokes = 7;
    float radius = CRAG_TOPO_BADGE * topo->sign_scale;
    for (int ring = 0; ring < rings; ring++) {
        for (int spoke = 0; spoke < rp_min_int(spokes + ring / 6 * 8, 25); spoke++) {
            int turns = (spoke + 1) / 2 * (spoke % 2 ? 1 : -1);
            float reach = radius * (2 + 0.5f * ring), angle = turns * 14 * RP_DEGREE;
            rp_vec2 at = {from.x + side * reach * rp_cos(angle), from.y - reach * rp_sin(angle)};
            if (is_free(topo, at, radius))
                return at;
        }
    }
    return from;
}

static float side_of(rp_limb_id limb)
{
    return limb == RP_LEFT_HAND ? -1 : 1;
}

/* A note goes beside the number of the move that it is about. */
static void add_note(crag_topo *topo, crag_topo_sign sign, crag_topo_mark move)
{
    rp_vec2 at = free_place(topo, move.at, move.at.x < move.hold.x ? -1 : 1);
    topo->marks[topo->mark_count++] = (crag_topo_mark){sign, 0, move.at, at};
}

static void add_marks(crag_topo *topo)
{
    const int most_a_step = 4;
    const rp_ascent *ascent = topo->ascent;
    int crux = ascent->found ? crux_of(ascent) : -1;
    topo->marks = rp_arena_alloc(topo->arena, most_a_step * (size_t)ascent->step_count + 1,
                                 sizeof *topo->marks);
    crag_topo_mark highest = {0};
    for (int i = 0; i < ascent->step_count; i++) {
        const rp_ascent_step *step = &ascent->steps[i];
        if (!takes_hold(step))
            continue;
        rp_vec2 hold = on_page(topo, hold_of(step));
        crag_topo_mark mark = {CRAG_SIGN_LEFT_HAND + step->move.limb, 0, hold, hold};
        if (takes_handhold(step)) {
            mark.number = ++topo->hand_moves;
            mark.at = free_place(topo, hold, side_of(step->move.limb));
        }
        topo->marks[topo->mark_count++] = mark;
        if (!mark.number)
            continue;
        if (!highest.number || hold.y < highest.hold.y)
            highest = mark;
        if (step->move.kind == RP_MOVE_JUMP)
            add_note(topo, CRAG_SIGN_JUMP, mark);
        if (i == crux)
            add_note(topo, CRAG_SIGN_CRUX, mark);
        if (is_rest(ascent, i))
            add_note(topo, CRAG_SIGN_REST, mark);
    }
    if (!ascent->found && highest.number)
        add_note(topo, CRAG_SIGN_STUCK, highest);
}

void crag_topo_lay_out(crag_topo *topo, rp_rect page)
{
    topo->page = page;
    topo->column = (rp_rect){page.width - COLUMN_WIDTH, 0, COLUMN_WIDTH, page.height};
    topo->mark_count = topo->hand_moves = 0;
    topo->camera = best_side(topo);
    fit_camera(topo);
    trace_line(topo);
    add_marks(topo);
}
