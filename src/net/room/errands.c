/* What a room is busy with before a round, in words. */
#include "net/room.h"

#include <stdio.h>

static const double MEGABYTE = 1e6;

static rp_room_errand others_errand(const rp_room_view *view, const char *key)
{
    rp_room_errand errand = {0};
    const rp_machine *slowest = NULL;
    int count = 0;
    for (const rp_machine *one = view->machines; one < view->machines + view->machine_count;
         one++) {
        if (!one->is_fetching || one->number == view->machine)
            continue;
        count++;
        slowest = !slowest || one->fetched < slowest->fetched ? one : slowest;
    }
    if (!slowest)
        return errand;
    errand.share = slowest->fetched / 100.0f;
    rp_phrase more = {""};
    if (count > 1)
        snprintf(more.text, sizeof more.text, " and %d more", count - 1);
    snprintf(errand.words.text, sizeof errand.words.text, "Sending the %s to %s%s", key,
             slowest->name, more.text);
    return errand;
}

rp_room_errand rp_room_errand_of(const rp_room_view *view)
{
    rp_room_errand errand = {.share = NAN};
    const rp_game *game = view->lineup.game;
    if (!game || view->phase != RP_ROOM_OPEN)
        return errand;
    const char *key = game->level.attachment.key ? game->level.attachment.key : "level";
    if (view->is_fetching) {
        rp_phrase size = {""};
        if (view->fetch_size > 0)
            snprintf(size.text, sizeof size.text, " (%s MB)",
                     rp_number_text(ceil(10 * view->fetch_size / MEGABYTE) / 10).text);
        snprintf(errand.words.text, sizeof errand.words.text, "Getting the %s from the host%s", key,
                 size.text);
        errand.share = view->fetch_size > 0 ? (float)view->fetched / view->fetch_size : 0;
    } else if (view->is_building) {
        snprintf(errand.words.text, sizeof errand.words.text, "Building the %s",
                 game->level.id ? game->level.id : "level");
    } else {
        errand = others_errand(view, key);
    }
    return errand;
}
