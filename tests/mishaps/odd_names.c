#include "odd_names.h"

#include "base/text.h"
#include "data/write.h"
#include <stdlib.h>

void odd_names_give(scratch *home)
{
    scratch_write(home, "players.json",
                  "{\"version\": 1, \"players\": [{\"name\": \"" ODD_NAME_IN_JSON "\"}, "
                  "{\"name\": \"سلام\\u001b\\n{jump}\"}]}");
    scratch_write(home, "pet_companion_save.json",
                  "{\"version\": 1, \"name\": \"" ODD_NAME_IN_JSON "\"}");
}

static const char *write_copy(scratch *home, const char *game, const char *folder, const char *id)
{
    rp_arena *arena = &home->arena;
    const rp_node *map = rp_tree_read(
        rp_format(arena, TEST_SOURCE_DIR "/games/%s/data/%s/%s.yaml", game, folder, id), arena,
        NULL);
    assert_non_null(map);
    const rp_node odd = {.kind = RP_NODE_QUOTED, .text = ODD_NAME};
    const char *const keys[] = {"name", "about", ODD_ID};
    for (int i = 0; i < RP_COUNT(keys); i++)
        map = rp_map_with(map, keys[i], &odd, arena);
    const char *path =
        scratch_write(home, rp_format(arena, "%s/%s/%s.json", game, folder, ODD_ID), "");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    rp_tree_write(map, RP_JSON_LINE, file);
    fclose(file);
    return path;
}

const char *odd_level_write(scratch *home, const char *game)
{
    static const char *const LEVELS[][3] = {{"climb", "mountains", "pebble_hill"},
                                            {"crag", "crags", "ledges"},
                                            {"racing", "tracks", "speedway"},
                                            {"pet", "gardens", "home"},
                                            {"platoon", "fields", "outpost"}};
    for (int i = 0; i < RP_COUNT(LEVELS); i++)
        if (strcmp(LEVELS[i][0], game) == 0)
            return write_copy(home, game, LEVELS[i][1], LEVELS[i][2]);
    return NULL;
}

void assert_plain(const char *text)
{
    for (const char *next = text; *next;) {
        uint32_t code = rp_utf8_next(&next);
        if (code == RP_BAD_CHARACTER || (rp_is_control(code) && code != '\n'))
            fail_msg("character %u is in:\n%s", code, text);
    }
    assert_null(strstr(text, "\nسلام"));
}
