#include "command/scenery/models.h"

#include "base/text.h"
#include "data/assets.h"

static const float LONG = 1.4f; /* times its width */
enum { MOST_PIECES = 200 };

static rp_scenery_use *use_named(rp_scenery_report *report, const char *name)
{
    for (int i = 0; i < report->use_count; i++)
        if (rp_same_name(report->uses[i].name, name))
            return &report->uses[i];
    return NULL;
}

void rp_find_prop_models(const rp_site *site, const char *game_id, rp_scenery_report *report)
{
    report->use_count = 0;
    for (const rp_prop *prop = site->props; prop < site->props + site->prop_count; prop++) {
        rp_scenery_use *use = use_named(report, prop->name);
        if (!use) {
            use = &report->uses[report->use_count++];
            *use = (rp_scenery_use){0};
            rp_text_copy(use->name, sizeof use->name, prop->name);
        }
        use->count++;
    }
    rp_arena arena = {0};
    rp_assets assets = rp_assets_build(game_id, "props", &arena);
    for (rp_scenery_use *use = report->uses; use < report->uses + report->use_count; use++) {
        const rp_asset *asset = rp_assets_find(assets, use->name);
        if (asset && !rp_text_copy(use->path, sizeof use->path, asset->path)) {
            rp_log("%s: warning: its path is too long, so a stand-in is used", asset->path);
            use->path[0] = '\0';
        }
    }
    rp_arena_free(&arena);
}

rp_prop_run rp_prop_run_of(const rp_prop *prop, rp_vec3 model)
{
    rp_vec3 size = rp_prop_size(prop);
    rp_prop_kind kind = rp_prop_kind_of(prop);
    bool is_long = rp_max(size.x, size.z) > LONG * rp_min(size.x, size.z) &&
                   rp_max(model.x, model.z) > LONG * rp_min(model.x, model.z);
    rp_prop_run run = {.count = 1,
                       .is_turned = is_long && (size.x > size.z) != (model.x > model.z)};
    bool is_repeated = kind == RP_PROP_FENCE || kind == RP_PROP_WALL || kind == RP_PROP_HEDGE ||
                       kind == RP_PROP_BARRIER || kind == RP_PROP_SANDBAGS;
    float *length = size.x > size.z ? &size.x : &size.z;
    if (is_repeated)
        run.count = (int)rp_clamp(roundf(*length * model.y / (rp_max(model.x, model.z) * size.y)),
                                  1, MOST_PIECES);
    *length /= run.count;
    run.step = length == &size.x ? rp_v3(size.x, 0, 0) : rp_v3(0, 0, size.z);
    run.size = run.is_turned ? rp_v3(size.z, size.y, size.x) : size;
    return run;
}
