#include "render/veil_plan.h"

#include "render/sight.h"
#include "rumpus/memory.h"
#include <stdlib.h>

static const struct allowance {
    float layers;     /* times that wisps may cover a view */
    float mark_range; /* m */
} ALLOWANCES[] = {
    [RP_QUALITY_LOW] = {0.55f, 70}, [RP_QUALITY_MEDIUM] = {4, 160}, [RP_QUALITY_HIGH] = {12, 260}};

static const float MARKS_FADE_FROM = 0.7f;          /* of their range */
static const float GONE_AT = 0.7f, WHOLE_AT = 1.5f; /* m in front of the eye */
static const float LOOMS = 0.3f, BLINDS = 0.6f;     /* a wisp's radius over its depth */
static const float IN_THE_WAY = 0.3f; /* of its opacity, between a camera and its target */
static const float THICKEST_VEIL = 1; /* the sum of such opacities */
static const float TARGET_REACH = 1;  /* m round the line of sight, that count as in the way */
static const float FAINTEST = 0.01f;
static const float GROUND_FADE = 0.45f; /* radii */
static const float RANK_FADE = 0.3f;    /* of the ranks that are kept, the share that are fading */
static const float MOST_THICKENING = 2.5f;
static const float RELIEF = 1.7f;
enum { HALVINGS = 16 };

typedef struct rp_seen_wisp {
    const rp_wisp *wisp;
    float depth, opacity;
    float hiding; /* how far it is between the camera and its target, 0 to 1 */
    float area;   /* as a share of the view */
} rp_seen_wisp;

static rp_veil_quad *add_quad(rp_veil_plan *plan)
{
    plan->quads = rp_grow(plan->quads, &plan->capacity, plan->count + 1, sizeof *plan->quads);
    return &plan->quads[plan->count++];
}

static rp_extent cube_at(rp_vec3 middle, float reach)
{
    return (rp_extent){middle, {reach, reach, reach}};
}

static rp_veil_vertex mark_corner(const rp_mark_end *end, float side, float strength)
{
    return (rp_veil_vertex){rp_add_scaled(end->middle, end->to_edge, side),
                            {end->normal.x, end->normal.y, end->normal.z, side},
                            .color = rp_color_scale(end->taken, strength)};
}

static void add_marks(rp_veil_plan *plan, const rp_scene *scene, const rp_pass *pass,
                      const rp_sight *sight)
{
    float range = ALLOWANCES[scene->quality].mark_range;
    for (int i = 0; i < scene->mark_count; i++) {
        const rp_mark_end *from = &scene->marks[i].from, *to = &scene->marks[i].to;
        float distance = rp_distance(from->middle, pass->view.eye);
        if (distance >= range)
            continue;
        float reach = rp_distance(from->middle, to->middle) + rp_length(from->to_edge);
        if (!rp_sight_reaches(sight, cube_at(from->middle, reach)))
            continue;
        float strength = rp_smoothstep(range, MARKS_FADE_FROM * range, distance);
        *add_quad(plan) =
            (rp_veil_quad){{mark_corner(from, -1, strength), mark_corner(from, 1, strength),
                            mark_corner(to, 1, strength), mark_corner(to, -1, strength)}};
    }
}

static float hiding_of(const rp_wisp *wisp, const rp_pass *pass, float depth)
{
    rp_vec3 sight = rp_sub(wisp->position, pass->view.eye);
    float target = rp_distance(pass->viewport->camera.target, pass->view.eye);
    float aside = rp_length(rp_add_scaled(sight, pass->heading, -depth)) - TARGET_REACH;
    return rp_smoothstep(1.5f * wisp->radius, 0.5f * wisp->radius, aside) *
           rp_smoothstep(target, target / 2, depth) * (1 - wisp->glow);
}

/* The share of its opacity that a wisp keeps, so that the camera can see. */
static float thinning(const rp_wisp *wisp, float depth, float hiding)
{
    return rp_smoothstep(GONE_AT, WHOLE_AT, depth) *
           rp_smoothstep(BLINDS, LOOMS, wisp->radius / depth) * rp_mix(1, IN_THE_WAY, hiding);
}

/* Enough thin wisps would still hide the target. */
static void keep_target_in_sight(rp_veil_plan *plan)
{
    float veil = 0;
    for (int i = 0; i < plan->seen_count; i++)
        veil += plan->seen[i].hiding * plan->seen[i].opacity;
    for (int i = 0; veil > THICKEST_VEIL && i < plan->seen_count; i++)
        plan->seen[i].opacity *= powf(THICKEST_VEIL / veil, plan->seen[i].hiding);
}

static float overlap_with_view(float middle, float reach)
{
    return rp_max(rp_min(middle + reach, 1) - rp_max(middle - reach, -1), 0) / 2;
}

static void find_wisps(rp_veil_plan *plan, const rp_scene *scene, const rp_pass *pass)
{
    float width = pass->viewport->width, height = pass->viewport->height;
    float zoom = 1 / tanf(pass->view.pixel_angle * height / 2);
    plan->seen = rp_grow(plan->seen, &plan->seen_capacity, scene->wisp_count, sizeof *plan->seen);
    plan->seen_count = 0;
    for (int i = 0; i < scene->wisp_count; i++) {
        const rp_wisp *wisp = &scene->wisps[i];
        rp_vec3 at = wisp->position;
        vec4s clip = glms_mat4_mulv(pass->clip_from_world, (vec4s){{at.x, at.y, at.z, 1}});
        float depth = clip.w;
        if (depth <= GONE_AT)
            continue;
        float reach = zoom * wisp->radius / depth;
        float area = overlap_with_view(clip.x / depth, reach * height / width) *
                     overlap_with_view(clip.y / depth, reach);
        float hiding = hiding_of(wisp, pass, depth);
        float opacity = area > 0 ? wisp->opacity * thinning(wisp, depth, hiding) : 0;
        if (opacity > FAINTEST)
            plan->seen[plan->seen_count++] = (rp_seen_wisp){wisp, depth, opacity, hiding, area};
    }
}

static float area_within(const rp_veil_plan *plan, float limit)
{
    float sum = 0;
    for (int i = 0; i < plan->seen_count; i++)
        sum += rp_min(plan->seen[i].area, limit);
    return sum;
}

/* Of wisps that are twice as large as a limit, half are kept, and made thicker; and so on. The
 * limit is the one that spends the allowance. Going by rank keeps the same ones from frame to
 * frame. */
static void ration_wisps(rp_veil_plan *plan, float layers)
{
    float low = 0, high = 1;
    if (area_within(plan, high) <= layers)
        return;
    for (int i = 0; i < HALVINGS; i++) {
        float middle = (low + high) / 2;
        *(area_within(plan, middle) > layers ? &high : &low) = middle;
    }
    int count = 0;
    for (int i = 0; i < plan->seen_count; i++) {
        rp_seen_wisp one = plan->seen[i];
        float kept = high / one.area;
        one.opacity = 1 - powf(1 - one.opacity, rp_clamp(1 / kept, 1, MOST_THICKENING));
        one.opacity *= rp_smoothstep(kept, (1 - RANK_FADE) * kept, one.wisp->rank);
        if (one.opacity > FAINTEST)
            plan->seen[count++] = one;
    }
    plan->seen_count = count;
}

static int furthest_first(const void *first, const void *second)
{
    const rp_seen_wisp *a = first, *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->wisp < b->wisp ? -1 : 1;
}

static void add_wisp(rp_veil_plan *plan, const rp_seen_wisp *seen, rp_vec3 right, rp_vec3 up,
                     rp_vec3 to_light)
{
    static const rp_vec2 CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const rp_wisp *wisp = seen->wisp;
    float cosine = cosf(wisp->turn), sine = sinf(wisp->turn);
    rp_vec3 x = rp_add_scaled(rp_scale(right, cosine), up, sine);
    rp_vec3 y = rp_add_scaled(rp_scale(up, cosine), right, -sine);
    bool has_ground = rp_dot(wisp->up, wisp->up) > 0;
    rp_veil_quad *quad = add_quad(plan);
    for (int i = 0; i < RP_COUNT(CORNERS); i++) {
        rp_vec3 way = rp_add_scaled(rp_scale(x, CORNERS[i].x), y, CORNERS[i].y);
        float height = (wisp->clearance / wisp->radius + rp_dot(way, wisp->up)) / GROUND_FADE;
        quad->corners[i] = (rp_veil_vertex){
            rp_add_scaled(wisp->position, way, wisp->radius),
            {(1 + CORNERS[i].x) / 2, (1 + CORNERS[i].y) / 2, rp_dot(to_light, x),
             rp_dot(to_light, y)},
            wisp->color,
            seen->opacity,
            {wisp->glow, has_ground ? height : 1},
        };
    }
}

static void add_wisps(rp_veil_plan *plan, const rp_scene *scene, const rp_pass *pass)
{
    find_wisps(plan, scene, pass);
    ration_wisps(plan, ALLOWANCES[scene->quality].layers);
    keep_target_in_sight(plan);
    if (plan->seen_count > 1)
        qsort(plan->seen, plan->seen_count, sizeof *plan->seen, furthest_first);
    const mat4s *clip = &pass->clip_from_world;
    rp_vec3 right = rp_unit(rp_v3(clip->m00, clip->m10, clip->m20));
    rp_vec3 up = rp_cross(right, pass->heading);
    rp_vec3 sun_and_sky = rp_unit(rp_raised(scene->light.to_sun, 1));
    for (int i = 0; i < plan->seen_count; i++)
        add_wisp(plan, &plan->seen[i], right, up, rp_scale(sun_and_sky, RELIEF));
}

void rp_veil_plan_add(rp_veil_plan *plan, const rp_scene *scene, rp_pass *pass)
{
    rp_sight sight = rp_sight_through(pass->clip_from_world);
    int first = plan->count;
    add_marks(plan, scene, pass, &sight);
    pass->marks = (rp_quad_span){first, plan->count - first};
    first = plan->count;
    add_wisps(plan, scene, pass);
    pass->wisps = (rp_quad_span){first, plan->count - first};
}

void rp_veil_plan_free(rp_veil_plan *plan)
{
    free(plan->quads);
    free(plan->seen);
    *plan = (rp_veil_plan){0};
}
