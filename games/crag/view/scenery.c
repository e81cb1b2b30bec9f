#include "scenery_site.h"

#include <stdlib.h>

struct crag_scenery {
    crag_site site;
    rp_relief *rock;
    crag_wind wind;
    float heat_done; /* the share of the heat map that has been worked out */
};

void crag_scenery_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    struct crag_scenery *scenery = show->scenery = rp_alloc(1, sizeof *scenery);
    scenery->site = crag_site_survey(stage);
    const crag_site *site = &scenery->site;
    /* The line-up is always filmed from +z, which the sun lights as it is. */
    if (!rp_stage_is_lined_up(stage))
        rp_scene_turn_sun(stage->scene, crag_sun_turn(site->level, site->world->ascents[0]));
    scenery->rock = crag_place_rocks(site);
    rp_nature nature = crag_place_ground(site);
    crag_place_camp(site);
    scenery->wind = crag_raise_wind(site, crag_place_summit(site, &nature));
    rp_stage_line_up_at(stage, site->line_up);
}

void crag_scenery_close(const rp_stage *stage)
{
    crag_show *show = stage->own;
    rp_relief_destroy(show->scenery->rock);
    free(show->scenery);
    show->scenery = NULL;
}

void crag_scenery_draw(const rp_stage *stage)
{
    const crag_show *show = stage->own;
    struct crag_scenery *scenery = show->scenery;
    crag_draw_wind(&scenery->wind, &scenery->site, stage->seconds);
    if (show->shows_heat)
        scenery->heat_done = crag_paint_heat(stage, scenery->rock);
    rp_relief_show_overlay(scenery->rock, show->shows_heat);
}

void crag_heat_legend(const rp_stage *stage, rp_ui *ui, rp_vec2 corner)
{
    const crag_show *show = stage->own;
    rp_rect card = {corner.x, corner.y, CRAG_HEAT_LEGEND_WIDTH, CRAG_HEAT_LEGEND_HEIGHT};
    crag_draw_heat_key(ui, card, show->scenery->heat_done);
}
