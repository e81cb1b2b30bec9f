#include "scenery_site.h"

#include <stdlib.h>

struct crag_scenery {
    rp_relief *rock;
};

void crag_scenery_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    crag_site site = crag_site_survey(stage);
    show->scenery = rp_alloc(1, sizeof *show->scenery);
    show->scenery->rock = crag_place_rocks(&site);
    rp_scene_place_valley(stage->scene, &(rp_valley_desc){.palette = site.country.nature});
    rp_stage_line_up_at(stage, site.line_up);
}

void crag_scenery_close(const rp_stage *stage)
{
    crag_show *show = stage->own;
    rp_relief_destroy(show->scenery->rock);
    free(show->scenery);
}

void crag_scenery_draw(const rp_stage *stage)
{
    (void)stage;
}
