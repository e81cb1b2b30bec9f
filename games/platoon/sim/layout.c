/* From a field to the ground that a mode is fought on, and the cover that it has. */
#include "field.h"

#include <string.h>

/* Metres. */
static const float LOWEST_COVER = 0.9f, HIGHEST_COVER = 1.6f;
static const float SPOT_GAP = 0.75f, SPOT_SPACING = 1.6f; /* behind a face; along it */
static const float NARROWEST_FACE = 1;                    /* unless the piece has none wider */
static const float SPOT_LEEWAY = 0.05f;                   /* from a spot to open ground */
static const float ON_THE_SPOT = 0.1f;
static const float ROUNDING = 0.01f;

static const rp_vec2 FRONT_GROUND = {36, 40}; /* m, for each ten against ten */

static void add_spots_on(platoon_layout *layout, const rp_solid *piece, rp_vec3 out, rp_vec2 size)
{
    if (size.x < NARROWEST_FACE && size.x < size.y)
        return;
    int count = rp_max_int((int)(size.x / SPOT_SPACING + ROUNDING), 1);
    rp_vec3 middle = rp_add_scaled(piece->base, out, size.y / 2 + SPOT_GAP);
    rp_vec3 along = rp_v3(out.z, 0, -out.x);
    for (int i = 0; i < count && layout->spot_count < PLATOON_MOST_SPOTS; i++) {
        rp_vec3 at = rp_add_scaled(middle, along, (i - (count - 1) / 2.0f) * SPOT_SPACING);
        if (rp_distance(rp_grounds_nearest(layout->grounds, at), at) < SPOT_LEEWAY)
            layout->spots[layout->spot_count++] =
                (platoon_spot){at, rp_scale(out, -1), piece->base, piece->size.y};
    }
}

static void add_spots(platoon_layout *layout)
{
    int count = 0;
    const rp_solid *solids = rp_grounds_solids(layout->grounds, &count);
    for (const rp_solid *piece = solids; piece < solids + count; piece++) {
        if (!piece->hides || piece->size.y < LOWEST_COVER || piece->size.y > HIGHEST_COVER)
            continue;
        rp_vec3 back = rp_v3(-piece->right.z, 0, piece->right.x);
        for (int way = 1; way >= -1; way -= 2) {
            add_spots_on(layout, piece, rp_scale(back, way),
                         (rp_vec2){piece->size.x, piece->size.z});
            add_spots_on(layout, piece, rp_scale(piece->right, way),
                         (rp_vec2){piece->size.z, piece->size.x});
        }
    }
}

static rp_vec3 on_site(const rp_site *site, rp_vec3 point)
{
    rp_vec2 middle = site->middle, half = {site->size.x / 2, site->size.y / 2};
    return rp_v3(rp_clamp(point.x, middle.x - half.x, middle.x + half.x), 0,
                 rp_clamp(point.z, middle.y - half.y, middle.y + half.y));
}

/* Once it has its site, view and starts. */
static platoon_layout *survey(platoon_layout *layout, rp_arena *arena)
{
    layout->grounds = rp_grounds_build(&layout->site, PLATOON_RADIUS, arena);
    layout->view_least = on_site(&layout->site, layout->view_least);
    layout->view_most = on_site(&layout->site, layout->view_most);
    rp_vec3 middles[PLATOON_SIDES] = {0};
    for (platoon_side side = 0; side < PLATOON_SIDES; side++)
        for (int i = 0; i < layout->counts[side]; i++) {
            rp_vec3 *start = &layout->starts[side][i];
            *start = rp_grounds_nearest(layout->grounds, *start);
            middles[side] = rp_lerp(middles[side], *start, 1.0f / (i + 1));
        }
    layout->facings[PLATOON_BLUE] = rp_yaw_of(rp_sub(middles[PLATOON_RED], middles[PLATOON_BLUE]));
    layout->facings[PLATOON_RED] = rp_wrap_angle(layout->facings[PLATOON_BLUE] + RP_PI);
    add_spots(layout);
    return layout;
}

static void add_start(platoon_layout *layout, platoon_side side, rp_vec2 at)
{
    layout->starts[side][layout->counts[side]++] = rp_on_ground(at);
}

static void widen_view(platoon_layout *layout, rp_vec2 to)
{
    rp_vec3 *least = &layout->view_least, *most = &layout->view_most;
    *least = rp_v3(rp_min(least->x, to.x), 0, rp_min(least->z, to.y));
    *most = rp_v3(rp_max(most->x, to.x), 0, rp_max(most->z, to.y));
}

static platoon_layout *begin(const platoon_field *field, rp_arena *arena)
{
    platoon_layout *layout = rp_arena_alloc(arena, 1, sizeof *layout);
    layout->flag = rp_on_ground(field->flag);
    layout->view_least = layout->view_most = rp_on_ground(field->view_from);
    widen_view(layout, field->view_to);
    for (int i = 0; i < field->start_count; i++)
        add_start(layout, PLATOON_BLUE, field->starts[i]);
    return layout;
}

const platoon_layout *platoon_layout_of(const platoon_field *field, rp_arena *arena)
{
    platoon_layout *layout = begin(field, arena);
    layout->site = field->site;
    for (int i = 0; i < field->post_count; i++)
        add_start(layout, PLATOON_RED, field->posts[i]);
    return survey(layout, arena);
}

static rp_vec2 opposite(rp_vec2 at, rp_vec2 flag)
{
    const float edge = RP_MAX_SITE_SIZE;
    return (rp_vec2){rp_clamp(2 * flag.x - at.x, -edge, edge),
                     rp_clamp(2 * flag.y - at.y, -edge, edge)};
}

static float about_turn(float degrees)
{
    return degrees > 0 ? degrees - 180 : degrees + 180;
}

static void double_site(const rp_site *whole, rp_vec2 flag, rp_site *site)
{
    *site = (rp_site){.middle = flag, .size = whole->size};
    for (int i = 0; i < whole->block_count && site->block_count + 2 <= RP_MAX_BLOCKS; i++) {
        rp_block block = whole->blocks[i];
        if (block.at.y <= flag.y)
            continue;
        site->blocks[site->block_count++] = block;
        block.at = opposite(block.at, flag);
        block.turn = about_turn(block.turn);
        site->blocks[site->block_count++] = block;
    }
    for (int i = 0; i < whole->prop_count && site->prop_count + 2 <= RP_MAX_PROPS; i++) {
        rp_prop prop = whole->props[i];
        if (prop.at.y <= flag.y)
            continue;
        site->props[site->prop_count++] = prop;
        prop.at = opposite(prop.at, flag);
        prop.turn = about_turn(prop.turn);
        site->props[site->prop_count++] = prop;
    }
    for (int i = 0; i < whole->patch_count && site->patch_count + 2 <= RP_MAX_PATCHES; i++) {
        rp_patch patch = whole->patches[i];
        if (patch.from.y + patch.to.y < 2 * flag.y)
            continue;
        site->patches[site->patch_count++] = patch;
        patch.from = opposite(patch.from, flag);
        patch.to = opposite(patch.to, flag);
        site->patches[site->patch_count++] = patch;
    }
}

/* The cells of its paths do not turn with the field, so a tight spot may fit at one end only. */
static void drop_spots_without_twins(platoon_layout *layout)
{
    bool has_twin[PLATOON_MOST_SPOTS] = {0};
    for (int i = 0; i < layout->spot_count; i++) {
        rp_vec3 twin = rp_sub(rp_scale(layout->flag, 2), layout->spots[i].position);
        has_twin[i] = platoon_spot_at(layout, twin) != PLATOON_NO_SPOT;
    }
    int kept = 0;
    for (int i = 0; i < layout->spot_count; i++)
        if (has_twin[i])
            layout->spots[kept++] = layout->spots[i];
    layout->spot_count = kept;
}

int platoon_spot_at(const platoon_layout *layout, rp_vec3 point)
{
    for (int i = 0; i < layout->spot_count; i++)
        if (rp_distance(layout->spots[i].position, point) < ON_THE_SPOT)
            return i;
    return PLATOON_NO_SPOT;
}

const platoon_layout *platoon_layout_doubled(const platoon_field *field, rp_arena *arena)
{
    platoon_layout *layout = begin(field, arena);
    double_site(&field->site, field->flag, &layout->site);
    widen_view(layout, opposite(field->view_from, field->flag));
    widen_view(layout, opposite(field->view_to, field->flag));
    for (int i = 0; i < field->start_count; i++)
        add_start(layout, PLATOON_RED, opposite(field->starts[i], field->flag));
    drop_spots_without_twins(survey(layout, arena));
    return layout;
}

static void add_prop(rp_site *site, const char *name, rp_vec2 at)
{
    rp_prop *prop = &site->props[site->prop_count++];
    *prop = (rp_prop){.at = at};
    memcpy(prop->name, name, strlen(name));
}

/* It grows both ways, so that each soldier has as much ground in a large one as in a small one. */
const platoon_layout *platoon_layout_of_fronts(int fronts, rp_arena *arena)
{
    const float spacing = 3, first_rank = 12, barrier_ahead = 1.1f; /* m */
    platoon_layout *layout = rp_arena_alloc(arena, 1, sizeof *layout);
    rp_site *site = &layout->site;
    float scale = sqrtf(fronts);
    int abreast = (int)ceilf(PLATOON_FRONT_SOLDIERS * scale);
    site->size = (rp_vec2){scale * FRONT_GROUND.x, scale * FRONT_GROUND.y};
    layout->view_most = rp_scale(rp_on_ground(site->size), 0.5f);
    layout->view_least = rp_scale(layout->view_most, -1);
    for (int i = 0; i < fronts * PLATOON_FRONT_SOLDIERS; i++) {
        int file = i % abreast, rank = i / abreast;
        float x = (file - (abreast - 1) / 2.0f) * spacing, z = first_rank + rank * spacing;
        add_start(layout, PLATOON_BLUE, (rp_vec2){x, z});
        add_start(layout, PLATOON_RED, (rp_vec2){x, -z});
        if ((file + rank) % 3 == 0) {
            add_prop(site, "barrier", (rp_vec2){x, barrier_ahead - z});
            add_prop(site, "crate", (rp_vec2){x, first_rank / 2 - rank * spacing});
        }
    }
    return survey(layout, arena);
}
