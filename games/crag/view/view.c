#include "view.h"

#include "../import/import.h"
#include "route.h"
#include "show.h"

static void open_show(const rp_stage *stage)
{
    crag_scenery_open(stage);
    crag_bodies_open(stage);
    crag_cameras_open(stage);
}

static void close_show(const rp_stage *stage)
{
    crag_cameras_close(stage);
    crag_bodies_close(stage);
    crag_scenery_close(stage);
}

static void draw(const rp_stage *stage)
{
    crag_scenery_draw(stage);
    crag_bodies_draw(stage);
}

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)stage, (void)pane, (void)input;
}

static rp_label describe(const rp_standing *standing)
{
    return rp_label_of("%.1f m", standing->stats[CRAG_STAT_HEIGHT]);
}

const rp_view crag_view = {
    .game = &crag_game,
    .cameras = {[CRAG_CAMERA_FOLLOW] = "follow",
                [CRAG_CAMERA_CLOSE] = "close",
                [CRAG_CAMERA_OVERVIEW] = "overview",
                [CRAG_CAMERA_TV] = "tv"},
    .mood = "clear_day",
    .again = "Climb again",
    .own_size = sizeof(crag_show),
    .open = open_show,
    .close = close_show,
    .control = control,
    .draw = draw,
    .film = crag_film,
    .describe = describe,
    .importer = &crag_importer,
    .tools = {&crag_route_tool},
};
