/* The rules of the engine's shape. Each check is also shown a fault that it must find. */
#include "support/run.h"

#define SCRIPT(name) TEST_SOURCE_DIR "/tests/structure/" name
#define ARCHIVE(name) TEST_BUILD_DIR "/lib/lib" name ".a"

static void assert_passes(run_result result)
{
    if (result.status != 0)
        fail_msg("%s%s", result.out, result.err);
}

static void assert_finds(run_result result, const char *fault)
{
    assert_status(result, 1);
    assert_contains(result.out, fault);
}

SCRATCH_TEST(the_simulation_imports_no_inexact_function)
{
    assert_passes(run(home, SCRIPT("exact-maths"), ARCHIVE("rp_base"), ARCHIVE("rp_mesh"),
                      ARCHIVE("rp_physics"), ARCHIVE("rp_match"), ARCHIVE("rp_kits"),
                      ARCHIVE("climb_sim"), ARCHIVE("crag_sim"), ARCHIVE("duel_sim"),
                      ARCHIVE("platoon_sim"), ARCHIVE("pet_sim"), ARCHIVE("racing_sim")));

    scratch_write(home, "wave.c", "#include <math.h>\nfloat wave(float x) { return sinf(x); }\n");
    assert_status(run(home, "cc", "-c", "wave.c"), 0);
    assert_finds(run(home, SCRIPT("exact-maths"), "wave.o"), "wave.o imports sinf");
}

SCRATCH_TEST(the_server_loads_no_graphics_or_sound)
{
    assert_passes(run(home, SCRIPT("headless"), TEST_BUILD_DIR "/rumpus-server"));

    scratch_write(home, "loud.c", "int SDL_Init(unsigned);\nint main(void) { SDL_Init(0); }\n");
    assert_status(run(home, "cc", "loud.c", "-lSDL2", "-o", "loud"), 0);
    assert_finds(run(home, SCRIPT("headless"), "./loud"), "libSDL2");
}

SCRATCH_TEST(includes_follow_the_layers)
{
    assert_passes(run(home, SCRIPT("layers"), TEST_SOURCE_DIR));

    scratch_write(home, "CMakeLists.txt",
                  "rp_module(base m)\nrp_module(mesh rp_base)\nrp_module(physics rp_mesh)\n");
    scratch_write(home, "src/physics/fine.c", "#include \"base/pack.h\"\n#include <math.h>\n");
    scratch_write(home, "games/one/sim/one.h", "#include <rumpus/mesh.h>\n");
    scratch_write(home, "games/one/view/fine.c", "#include \"../sim/one.h\"\n");
    assert_passes(run(home, SCRIPT("layers"), home->path));

    const char *const faults[][2] = {
        {"src/mesh/a.c", "#include \"physics/snapshot.h\"\n"},
        {"src/mesh/b.c", "#include \"rumpus/physics.h\"\n"},
        {"src/mesh/c.c", "#include \"../physics/snapshot.h\"\n"},
        {"src/mesh/d.c", "#include \"rumpus/unheard_of.h\"\n"},
        {"include/rumpus/mesh.h", "#include \"base/pack.h\"\n"},
        {"include/rumpus/maths.h", "#include \"rumpus/mesh.h\"\n"},
        {"games/two/sim/a.c", "#include \"../../one/sim/one.h\"\n"},
        {"games/two/sim/b.c", "#include <base/pack.h>\n"},
        {"examples/three/a.c", "#include \"base/pack.h\"\n"},
    };
    for (int i = 0; i < RP_COUNT(faults); i++) {
        scratch_write(home, faults[i][0], faults[i][1]);
        assert_finds(run(home, SCRIPT("layers"), home->path), faults[i][0]);
    }
}

SCRATCH_TEST(no_two_types_have_one_name)
{
    assert_passes(run(home, SCRIPT("twin-types"), TEST_SOURCE_DIR));

    scratch_write(home, "include/rumpus/bell.h", "typedef struct rp_ring {\n} rp_ring;\n");
    scratch_write(home, "src/base/bell.c", "struct rp_bell {\n};\n");
    assert_passes(run(home, SCRIPT("twin-types"), home->path));
    scratch_write(home, "src/mesh/ring.h", "typedef enum rp_ring { RP_GOLD } rp_ring;\n");
    assert_finds(run(home, SCRIPT("twin-types"), home->path), "rp_ring is defined twice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_simulation_imports_no_inexact_function),
        scratch_test(the_server_loads_no_graphics_or_sound),
        scratch_test(includes_follow_the_layers),
        scratch_test(no_two_types_have_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
