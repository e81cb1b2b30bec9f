/* People's own models, in place of what stands beside a track. */
#include "plots.h"

#include <rumpus/prop.h>
#include <string.h>

/* The room that each has, in metres: along the road, upwards, and away from it. */
static const struct prop {
    const char *name;
    rp_vec3 room;
    float range; /* m, on `low`; 0: it is seen from anywhere */
} PROPS[RACING_PROP_COUNT] = {
    {"pine", {5, 8, 5}, 0},
    {"tree", {6, 6, 6}, 0},
    {"bush", {1.6f, 1, 1.6f}, 90},
    {"rock", {2.4f, 1.6f, 2.4f}, 0},
    {"tyres", {0.9f, 1.6f, 0.9f}, 90},
    {"container", {12, 2.6f, 2.45f}, 0},
    {"hoarding", {12, 6, 1}, 0},
    {"lorry", {16, 4.5f, 3}, 0},
    {"camper", {8, 3.2f, 3}, 0},
    {"tent", {6, 4.5f, 7}, 0},
    {"water_tower", {10, 26, 10}, 0},
    {"marshal_post", {3, 4, 3}, 0},
    {"barn", {20, 12, 11}, 0},
    {"warehouse", {35, 16, 20}, 0},
    {"drums", {3, 1.2f, 2}, 90},
    {"tower_block", {34, 80, 24}, 0},
    {"hangar", {30, 14, 26}, 0},
    {"aeroplane", {13, 5, 11}, 0},
    {"cactus", {3, 5, 1}, 0},
    {"shed", {21, 9, 13}, 0},
    {"cabin", {9, 6, 7}, 0},
    {"logs", {5, 2.5f, 7}, 0},
};

/* Each is read when it is first wanted. None if there is no such model. */
static rp_drawable drawable_of(racing_site *site, const char *name, rp_vec3 *room)
{
    int index = 0;
    while (index < RACING_PROP_COUNT && strcmp(PROPS[index].name, name) != 0)
        index++;
    const rp_asset *asset =
        index < RACING_PROP_COUNT ? rp_assets_find(site->props.assets, name) : NULL;
    if (!asset)
        return (rp_drawable){0};
    const struct prop *prop = &PROPS[index];
    if (!site->props.are_read[index])
        site->props.drawables[index] = rp_prop_model_upload(
            site->scene, &(rp_prop_model_desc){asset->path, prop->room,
                                               .range = prop->range * racing_range_scale(site)});
    site->props.are_read[index] = true;
    *room = prop->room;
    return site->props.drawables[index];
}

void racing_find_props(racing_site *site)
{
    static const char *const PLANTS[RP_NATURE_KIND_COUNT] = {[RP_NATURE_PINE] = "pine",
                                                             [RP_NATURE_BROADLEAF] = "tree",
                                                             [RP_NATURE_SHRUB] = "bush",
                                                             [RP_NATURE_BOULDER] = "rock"};
    site->props.assets = rp_assets_build(racing_game.id, "props", &site->props.arena);
    for (rp_nature_kind kind = 0; kind < RP_NATURE_KIND_COUNT; kind++) {
        rp_drawable own =
            PLANTS[kind] ? drawable_of(site, PLANTS[kind], &(rp_vec3){0}) : (rp_drawable){0};
        for (int i = 0; own.id && i < RP_NATURE_VARIANTS; i++)
            site->nature.drawables[kind][i] = own;
    }
}

bool racing_place_prop(racing_plot plot, const char *name)
{
    rp_vec3 room;
    rp_drawable drawable = name ? drawable_of(plot.site, name, &room) : (rp_drawable){0};
    if (!drawable.id)
        return false;
    plot = racing_plot_turned(racing_plot_moved(plot, 0, 0, -room.z / 2), RP_PI);
    rp_scene_place(plot.site->scene, drawable, &(rp_instance){.pose = plot.pose});
    return true;
}
