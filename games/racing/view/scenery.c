#include "scenery.h"

#include "scenery_plots.h"

#include <stdlib.h>

struct racing_scenery {
    const racing_course *course;
    racing_vantages vantages;
};

racing_scenery *racing_scenery_open(const rp_stage *stage)
{
    const racing_world *world = stage->world;
    racing_scenery *scenery = rp_alloc(1, sizeof *scenery);
    racing_site site = racing_site_open(stage->scene, world->course);
    scenery->course = world->course;
    scenery->vantages = racing_find_vantages(&site);
    racing_add_road(&site);
    racing_add_markings(&site);
    racing_add_walls(&site);
    racing_add_warnings(&site);
    racing_place_land(&site);
    racing_site_place(&site);
    racing_site_free(&site);
    return scenery;
}

void racing_scenery_close(racing_scenery *scenery)
{
    if (!scenery)
        return;
    free(scenery->vantages.eyes);
    free(scenery);
}

void racing_scenery_draw(racing_scenery *scenery, const rp_stage *stage)
{
    (void)scenery;
    (void)stage;
}

rp_vec3 racing_scenery_vantage(const racing_scenery *scenery, float along)
{
    const racing_vantages *vantages = &scenery->vantages;
    float share = racing_wrap(scenery->course, along) / scenery->course->length;
    return vantages->eyes[rp_clamp_int((int)(share * vantages->count), 0, vantages->count - 1)];
}
