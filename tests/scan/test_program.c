/* Importing through the real program: its command, and its window. */
#include "base/text.h"
#include "model/writers.h"
#include "scan/stones.h"
#include "support/dump.h"

#define SQUARE "x,y\n0,0\n200,0\n200,200\n0,200\n0,0\n"

static void write_boulder(scratch *home, const char *name, model_format format)
{
    rp_mesh mesh = {0};
    add_boulder(&mesh, 1200);
    write_model(scratch_path(home, name), &mesh, (model_desc){.format = format});
    rp_mesh_free(&mesh);
}

SCRATCH_TEST(a_level_goes_to_a_friend_with_its_rock)
{
    write_boulder(home, "scan.txt", AS_OBJ);
    run_result result = run(home, "rumpus", "import", "scan.txt", "--height", "2.25", "--up", "-y",
                            "--out", "mine/stone.yaml", "--json");
    assert_status(result, 0);
    assert_string_equal(result.out, "{\"kind\": \"crag\", \"out\": \"mine/stone.yaml\", "
                                    "\"height\": 2.25, \"triangles\": 1200}\n");
    assert_status(run(home, "mv", "mine", "theirs"), 0);
    const char *friends_home =
        rp_format(&home->arena, "RUMPUS_HOME=%s", scratch_path(home, "home"));
    assert_status(run(home, friends_home, "rumpus-server", "sim", "crag", "--level",
                      "theirs/stone.yaml", "--cpus", "1", "--seconds", "0.1"),
                  0);
}

SCRATCH_TEST(each_file_reaches_its_importer)
{
    scratch_write(home, "road.txt", SQUARE);
    assert_contains(run(home, "rumpus", "import", "road.txt", "--json").out, "\"track\"");
    const char *const files[][3] = {
        {"cloud.txt", "v 0 0 0\nv 1 0 0\n", "cloud.txt: error: it has only points"},
        {"notes.md", "Hello\n", "these can be imported: a crag from OBJ"},
        {"noise", "\1\2\3\4", "only these can be imported: a crag from OBJ"}};
    for (int i = 0; i < RP_COUNT(files); i++) {
        scratch_write(home, files[i][0], files[i][1]);
        run_result result = run(home, "rumpus", "import", files[i][0], "--out", "out.yaml");
        assert_status(result, 1);
        assert_contains(result.err, files[i][2]);
    }
    assert_null(scratch_read(home, "out.yaml"));
    assert_status(run(home, "rumpus", "import", "cloud.txt", "--up", "w"), 2);
}

SCRATCH_TEST(dropped_files_are_imported_in_turn)
{
    write_boulder(home, "my rock.glb", AS_GLB);
    scratch_write(home, "road.csv", SQUARE);
    scratch_write(home, "cloud.xyz", "0 0 0\n");
    play(home,
         "0 window drop my rock.glb\n"
         "0 wait import.finished 1\n"
         "0 dump rock.json\n"
         "0.1 window drop cloud.xyz\n"
         "0.1 window drop road.csv\n"
         "0.1 wait import.finished 2\n"
         "0.1 dump cloud.json\n"
         "0.1 wait import.finished 3\n"
         "0.1 dump road.json\n",
         "rumpus");
    assert_json(home, "rock.json", "screen", "lobby");
    assert_json(home, "rock.json", "game", "crag");
    assert_json(home, "rock.json", "level", "my rock");
    assert_json(home, "rock.json", "toast", "Imported \"my rock\" into Free Climb");
    assert_contains(json_at(home, "cloud.json", "toast"),
                    "Cannot import \"cloud.xyz\": it has only points");
    assert_contains(json_at(home, "road.json", "toast"), "Imported \"road\" into Racing");
    assert_json(home, "road.json", "level", "my rock");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_goes_to_a_friend_with_its_rock),
        scratch_test(each_file_reaches_its_importer),
        scratch_test(dropped_files_are_imported_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
