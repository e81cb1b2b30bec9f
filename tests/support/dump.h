/* Playing a controller script through a real program, and reading what it dumped. */
#ifndef TEST_SUPPORT_DUMP_H
#define TEST_SUPPORT_DUMP_H

#include "support/run.h"

/* play(home, script, "rumpus", "play", "climb"): in a small window, and it must end well. */
#define play(home, script, ...)                                                               \
    assert_status(run(home, __VA_ARGS__, "--size", "640x360", "--quality", "low", "--script", \
                      scratch_write(home, "script.txt", script)),                             \
                  0)

/* The value at a path such as "seats.1.name" in a JSON file of the scratch folder, as text: "null"
 * for null, a list's or a map's length, and "absent" if there is none. */
const char *json_at(scratch *home, const char *file, const char *path);
double json_number(scratch *home, const char *file, const char *path);

#define assert_json(home, file, path, expected) \
    assert_string_equal(json_at(home, file, path), expected)

#endif
