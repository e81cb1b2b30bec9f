#include "scenery.h"

#include "plots.h"

#include <stdlib.h>

static const float FLAG_RANGE = 130;                  /* m, on `low` */
static const float WIND_YAW = 0.9f, FLAG_SWAY = 0.3f; /* radians */
static const float FLAP_RATE = 6;                     /* radians a second */

struct racing_scenery {
    const racing_course *course;
    racing_vantages vantages;
    racing_lights lights;
    rp_drawable pennant;
    rp_instance *flags;
    int flag_count;
    racing_screen *screens;
    int screen_count;
    float age; /* s */
};

/* It flies along +x from the top of its pole, in folds. */
static rp_drawable upload_pennant(const racing_site *site)
{
    const int folds = 4;
    const float length = 2.4f, height = 1.4f, pleat = 0.14f; /* m */
    rp_vec3 top = {0}, bottom = {0, -height, 0};
    rp_mesh mesh = {0};
    for (int fold = 1; fold <= folds; fold++) {
        float share = (float)fold / folds, z = fold % 2 ? pleat : -pleat;
        rp_vec3 next_top = {length * share, -0.45f * height * share, z};
        rp_vec3 next_bottom = {length * share, -height * (1 - 0.35f * share), z};
        racing_add_quad(&mesh, top, bottom, next_bottom, next_top, (rp_color){1, 1, 1});
        racing_add_quad(&mesh, bottom, top, next_top, next_bottom, (rp_color){1, 1, 1});
        top = next_top;
        bottom = next_bottom;
    }
    return rp_scene_take_mesh_as(
        site->scene, &mesh,
        (rp_drawable_desc){.shadowless = true, .range = FLAG_RANGE * racing_range_scale(site)});
}

static void dress(racing_site *site)
{
    static void (*const dressers[])(racing_site *) = {
        [RACING_SPEEDWAY] = racing_dress_speedway,   [RACING_CIRCUIT] = racing_dress_circuit,
        [RACING_DOCKS] = racing_dress_docks,         [RACING_STRIP] = racing_dress_strip,
        [RACING_SCRAPYARD] = racing_dress_scrapyard, [RACING_FOREST] = racing_dress_forest,
    };
    if (site->place == RACING_SCRAPYARD) {
        racing_add_floor(site);
    } else {
        racing_add_road(site);
        racing_add_markings(site);
        racing_add_warnings(site);
    }
    racing_add_walls(site);
    dressers[site->place](site);
    racing_add_plants(site);
    racing_place_land(site);
}

racing_scenery *racing_scenery_open(const rp_stage *stage)
{
    const racing_world *world = stage->world;
    racing_scenery *scenery = rp_alloc(1, sizeof *scenery);
    racing_site site = racing_site_open(stage->scene, world->course);
    racing_find_props(&site);
    scenery->course = world->course;
    scenery->vantages = racing_find_vantages(&site);
    scenery->lights = racing_add_start(&site);
    dress(&site);
    racing_site_place(&site);
    scenery->pennant = upload_pennant(&site);
    scenery->flags = site.flags;
    scenery->flag_count = site.flag_count;
    scenery->screens = site.screens;
    scenery->screen_count = site.screen_count;
    site.flags = NULL;
    site.screens = NULL;
    racing_site_free(&site);
    return scenery;
}

void racing_scenery_close(racing_scenery *scenery)
{
    if (!scenery)
        return;
    free(scenery->vantages.eyes);
    free(scenery->flags);
    free(scenery->screens);
    free(scenery);
}

void racing_scenery_draw(racing_scenery *scenery, const rp_stage *stage)
{
    scenery->age += stage->reduced_motion ? 0 : stage->seconds;
    for (int i = 0; i < scenery->flag_count; i++) {
        rp_instance flag = scenery->flags[i];
        float phase = FLAP_RATE * scenery->age + i;
        flag.pose.rotation = rp_quat_yaw(WIND_YAW + FLAG_SWAY * rp_sin(0.4f * phase));
        flag.scale = rp_v3(1, 1, 1.2f + rp_sin(phase));
        rp_scene_draw(stage->scene, scenery->pennant, &flag);
    }
    racing_draw_start(&scenery->lights, stage);
}

rp_vec3 racing_scenery_vantage(const racing_scenery *scenery, float along)
{
    const racing_vantages *vantages = &scenery->vantages;
    float share = racing_wrap(scenery->course, along) / scenery->course->length;
    return vantages->eyes[rp_clamp_int((int)(share * vantages->count), 0, vantages->count - 1)];
}

bool racing_scenery_hides(const racing_scenery *scenery, rp_vec3 eye, rp_vec3 car)
{
    for (int i = 0; i < scenery->screen_count; i++)
        if (racing_screen_hides(&scenery->screens[i], eye, car))
            return true;
    return false;
}
