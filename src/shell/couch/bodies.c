#include "shell/couch/bodies.h"

#include "base/text.h"
#include "data/assets.h"
#include "figure/character/wardrobe.h"
#include "match/palettes.h"
#include <string.h>

static void put_on(rp_look *look, const char *character)
{
    memset(look->character, 0, sizeof look->character); /* looks are compared by their bytes */
    rp_text_copy(look->character, sizeof look->character, character);
    rp_text_scrub(look->character);
}

void rp_body_row_add(rp_rows *rows, const rp_look *look)
{
    const rp_asset *worn = rp_assets_find(rp_wardrobe_list(), look->character);
    rp_row *row = rp_rows_add(rows, RP_ROW_BODY, 0, "Body",
                              worn ? rp_title_of(worn->name).text : rp_body_names[look->body]);
    rp_readiness readiness = worn ? rp_wardrobe_readiness(worn->name) : RP_HANGER_READY;
    if (readiness != RP_HANGER_READY)
        row->help = readiness == RP_HANGER_READING ? "Loading..."
                                                   : "Unusable, so a built-in body stands in";
}

void rp_body_step(rp_look *look, int step)
{
    rp_assets characters = rp_wardrobe_list();
    const rp_asset *worn = rp_assets_find(characters, look->character);
    int place = worn ? RP_BODY_COUNT + (int)(worn - characters.items) : look->body;
    place = rp_cycle(place, step, RP_BODY_COUNT + characters.count);
    put_on(look, place < RP_BODY_COUNT ? "" : characters.items[place - RP_BODY_COUNT].name);
    look->body = place < RP_BODY_COUNT ? place : look->body;
}

void rp_body_take_flag(rp_look *look)
{
    const char *chosen = rp_assets_chosen(RP_CHARACTERS);
    if (chosen)
        put_on(look, chosen);
}
