#include "base/text.h"
#include "data/scalar.h"
#include "games/crag/import/import.h"
#include "games/crag/import/surface.h"
#include "import/import.h"
#include "model/writers.h"
#include "rumpus/random.h"
#include "rumpus/rock_file.h"
#include "scan/stones.h"
#include "support/scratch.h"
#include <stdlib.h>
#include <unistd.h>

#define REAL_ROCKS TEST_SOURCE_DIR "/../shared/data/rocks/"

typedef struct rock {
    const rp_stone *stone; /* NULL if the import failed */
    rp_vec3 size;          /* its height is above the ground */
    float sunk;
    int triangles;
    bool has_colors;
    const char *said;
} rock;

static const char *remarks(scratch *home, const char *so_far, const rp_report *report)
{
    for (int i = 0; i < report->count; i++)
        so_far = rp_format(&home->arena, "%s%s\n", so_far, report->problems[i].message);
    return so_far;
}

/* Closed, centred, and with nothing above, behind or beside it that counts as inside. */
static void assert_solid(const rp_mesh *mesh, const rp_stone *stone)
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    assert_int_equal(surface.loop_count, 0);
    rp_bounds box = surface.bounds;
    crag_surface_free(&surface);
    assert_near(rp_length(rp_flat(rp_add(box.low, box.high))), 0, 0.002);
    rp_random random = rp_random_seeded(4, 0);
    for (int i = 0; i < 600; i++) {
        rp_vec3 way = {rp_random_range(&random, -1, 1), rp_random_range(&random, 0, 1),
                       rp_random_range(&random, -1, 1)};
        way = rp_scale(way, 1.02f / rp_max(way.y, rp_max(fabsf(way.x), fabsf(way.z))));
        rp_vec3 at = {way.x * box.high.x, way.y * box.high.y, way.z * box.high.z};
        rp_stone_point nearest;
        assert_true(rp_stone_nearest(stone, at, 100, &nearest));
        assert_true(nearest.distance > 0);
    }
}

static rock import_file(scratch *home, const char *path, const char *height, const char *up)
{
    const rp_schema *schema = crag_importer.options;
    void *options = rp_arena_alloc(&home->arena, 1, schema->size);
    for (int i = 0; i < 2; i++)
        assert_int_equal(rp_scalar_read(&schema->fields[i], i ? up : height,
                                        (char *)options + schema->fields[i].offset, NULL),
                         RP_READ_EXACTLY);
    rp_import_core core = {0};
    rp_import import = {path, .options = options, .arena = &home->arena, .core = &core};
    bool is_done = crag_importer.run(&import);
    rock made = {.said = remarks(home, remarks(home, "", &core.notes), &core.report)};
    rp_mesh mesh = {0};
    if (is_done) {
        assert_true(rp_rock_file_decode(core.attachment, core.attachment_size, &mesh,
                                        &made.has_colors, NULL));
        made.stone = rp_stone_build(&mesh, &home->arena);
        rp_bounds box = rp_stone_bounds(made.stone);
        made.size = rp_v3(box.high.x - box.low.x, box.high.y, box.high.z - box.low.z);
        made.sunk = -box.low.y;
        made.triangles = mesh.index_count / 3;
        assert_near(made.size.y, import.figures[0].value, 0.001);
        assert_solid(&mesh, made.stone);
    }
    rp_mesh_free(&mesh);
    rp_import_core_free(&core);
    return made;
}

/* Frees the mesh. */
static rock import_mesh(scratch *home, rp_mesh *mesh, model_format format, const char *height,
                        const char *up)
{
    const char *path = scratch_path(home, model_file_names[format]);
    write_model(path, mesh, (model_desc){.format = format});
    rp_mesh_free(mesh);
    return import_file(home, path, height, up);
}

static rp_mesh made_by(void (*add)(rp_mesh *mesh, int triangles), float scale, rp_quat turn)
{
    rp_mesh plain = {0}, mesh = {0};
    add(&plain, 4800);
    rp_mesh_append(&mesh, &plain, (rp_pose){.rotation = turn}, rp_v3(scale, scale, scale));
    rp_mesh_free(&plain);
    return mesh;
}

static rp_quat up_to(float x, float y, float z)
{
    return rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_v3(x, y, z)));
}

static float gap_at(const rock *made, rp_vec3 at)
{
    rp_stone_point nearest = {0};
    if (!made->stone || !rp_stone_nearest(made->stone, at, 100, &nearest))
        fail_msg("there is no rock: %s", made->said);
    return nearest.distance;
}

static void assert_alike(const rock *a, const rock *b, float tolerance)
{
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < 300; i++) {
        rp_vec3 at = {rp_random_range(&random, -3, 3), rp_random_range(&random, 0, 4),
                      rp_random_range(&random, -3, 3)};
        assert_near(gap_at(a, at), gap_at(b, at), tolerance);
    }
}

static rock plain_boulder(scratch *home)
{
    rp_mesh mesh = made_by(add_boulder, 1, RP_NO_ROTATION);
    return import_mesh(home, &mesh, AS_OBJ, "0", "auto");
}

SCRATCH_TEST(units_are_guessed_and_said)
{
    rock metres = plain_boulder(home);
    assert_contains(metres.said, "assumed metres");
    assert_contains(metres.said, "y is up, as is usual in this format");
    assert_true(metres.has_colors);
    assert_near(metres.size.y + metres.sunk, 4.1, 0.2);
    assert_between(metres.sunk, 0.3, 0.85);
    assert_between(gap_at(&metres, rp_v3(0, 1.5f, 0)), -2.5, -1.5);
    const struct {
        float scale;
        const char *said;
    } cases[] = {{100, "assumed centimetres"}, {1000, "assumed millimetres"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_mesh mesh = made_by(add_boulder, cases[i].scale, up_to(0, 0, 1));
        rock other = import_mesh(home, &mesh, AS_STL, "0", "auto");
        assert_contains(other.said, cases[i].said);
        assert_false(other.has_colors);
        assert_alike(&metres, &other, 0.002f);
    }
    rp_mesh pebble = made_by(add_boulder, 0.02f, RP_NO_ROTATION);
    rock grown = import_mesh(home, &pebble, AS_GLB, "0", "auto");
    assert_contains(grown.said, "assumed a height of 4 m");
    assert_near(grown.size.y, 4, 0.001);
}

SCRATCH_TEST(any_axis_may_be_up)
{
    const struct {
        const char *name;
        rp_vec3 way;
    } ups[] = {{"y", {0, 1, 0}}, {"x", {1, 0, 0}}, {"-x", {-1, 0, 0}}, {"-Z", {0, 0, -1}}};
    rock first;
    for (int i = 0; i < RP_COUNT(ups); i++) {
        rp_mesh mesh = made_by(add_boulder, 7, up_to(ups[i].way.x, ups[i].way.y, ups[i].way.z));
        rock made = import_mesh(home, &mesh, AS_PLY, "3.25", ups[i].name);
        first = i ? first : made;
        assert_near(made.size.y, 3.25, 0.001);
        assert_null(strstr(made.said, "assumed"));
        assert_alike(&first, &made, 0.002f);
    }
}

/* Loose triangles that do not quite meet, most of them inside out, with holes and litter. */
SCRATCH_TEST(a_battered_scan_makes_the_same_rock)
{
    rp_mesh whole = made_by(add_boulder, 1, RP_NO_ROTATION), mesh = {0};
    rp_random random = rp_random_seeded(2, 0);
    for (int triangle = 0; triangle < whole.index_count / 3; triangle++) {
        rp_vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = rp_add(crag_corner(&whole, triangle, i),
                                rp_v3(rp_random_range(&random, 0, 2e-4f), 0, 0));
        int flips = rp_random_range(&random, 0, 1) < 0.7f;
        bool is_hole = triangle % 97 == 0 || rp_distance(corners[0], rp_v3(1.5f, 1, 1.3f)) < 0.4f;
        for (int copy = 0; !is_hole && copy < 1 + (triangle % 50 == 1); copy++)
            rp_mesh_facet(&mesh, corners[0], corners[1 + flips], corners[2 - flips], rp_hex(0));
        if (triangle % 500 == 2) { /* one with no area, and a fin */
            rp_mesh_facet(&mesh, corners[0], corners[0], corners[1], rp_hex(0));
            rp_mesh_facet(&mesh, corners[0], corners[1], rp_scale(corners[2], 1.2f), rp_hex(0));
        }
    }
    rp_mesh_free(&whole);
    rp_mesh_box(&mesh, (rp_pose){.position = {0, 9, 3}}, rp_v3(0.2f, 0.2f, 0.2f), rp_hex(0));
    rp_mesh_box(&mesh, (rp_pose){.position = {0, 0, 0}}, rp_v3(0.2f, 0.2f, 0.2f), rp_hex(0));
    rp_mesh_facet(&mesh, rp_v3(0, 0, 0), rp_v3(1, 0, 0), rp_v3(1e9f, 0, 1e9f), rp_hex(0));
    rock mended = import_mesh(home, &mesh, AS_OBJ, "0", "auto"), plain = plain_boulder(home);
    assert_alike(&mended, &plain, 0.12f);
    const char *const said[] = {"repeated",   "joined up",    "flipped",
                                "inside out", "loose pieces", "holes"};
    for (int i = 0; i < RP_COUNT(said); i++)
        assert_contains(mended.said, said[i]);
}

SCRATCH_TEST(each_shell_faces_out_and_knobs_stay)
{
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){.position = {-2, 2, 0}}, rp_v3(1, 2, 1), rp_hex(0));
    rp_mesh_box(&mesh, (rp_pose){.position = {2, 1, 0}}, rp_v3(-1, 1, 1), rp_hex(0));
    rp_mesh_box(&mesh, (rp_pose){.position = {-1, 3, 0}}, rp_v3(0.1f, 0.05f, 0.1f), rp_hex(0));
    rock made = import_mesh(home, &mesh, AS_PLY, "0", "y");
    assert_contains(made.said, "inside out");
    assert_near(gap_at(&made, rp_v3(-2, 1.5f, 0)), -1, 0.001);
    assert_near(gap_at(&made, rp_v3(2, 0.96f, 0)), -1, 0.001);
    assert_near(gap_at(&made, rp_v3(-0.8f, 2.96f, 0)), 0.1, 0.001);
}

SCRATCH_TEST(a_cliff_gets_a_back_and_faces_the_front)
{
    const rp_quat turns[] = {RP_NO_ROTATION, rp_quat_yaw(2)};
    for (int i = 0; i < RP_COUNT(turns); i++) {
        rp_mesh mesh = made_by(add_cliff, 1, turns[i]);
        rock made = import_mesh(home, &mesh, i ? AS_FBX : AS_PLY, "0", "auto");
        assert_contains(made.said, i ? "y is up, as the file says" : "y is up, as it would");
        assert_contains(made.said, "given a back");
        assert_near(made.size.y, 5.9, 0.2);
        rp_stone_point face, top;
        assert_true(rp_stone_ray(made.stone, rp_v3(0, 3, 20), rp_v3(0, 3, 0), &face));
        assert_between(made.size.z / 2 - face.point.z, 0.7, 1.6); /* its hollow */
        assert_true(gap_at(&made, rp_add(face.point, rp_v3(0, 0, -1))) < -0.5f);
        assert_true(gap_at(&made, rp_v3(0, 0.01f, -1)) < 0);
        assert_true(rp_stone_ray(made.stone, rp_v3(0, 20, -1), rp_v3(0, 0, -1), &top));
        assert_between(top.normal.y, 0.9, 1);
    }
}

SCRATCH_TEST(a_torn_rim_puts_no_rock_in_the_air)
{
    rp_mesh mesh = {0};
    add_cliff(&mesh, 20000);
    bool *is_torn = rp_arena_alloc(&home->arena, mesh.index_count / 3, sizeof *is_torn);
    for (int triangle = 0; triangle < mesh.index_count / 3; triangle++) {
        rp_vec3 at = crag_middle(&mesh, triangle);
        is_torn[triangle] =
            at.y > 5 + 0.4f * sinf(5 * at.x) || fabsf(at.x) > 3 + 0.3f * sinf(9 * at.y);
    }
    crag_drop_triangles(&mesh, is_torn);
    assert_contains(import_mesh(home, &mesh, AS_PLY, "0", "y").said, "given a back");
}

SCRATCH_TEST(ground_is_cut_away_and_shows_which_way_is_up)
{
    const rp_quat turns[] = {RP_NO_ROTATION, up_to(0, 0, 1), up_to(0, 0, -1), up_to(2, 1, 1)};
    const char *const ups[] = {"that y is up", "that z is up", "that -z is up", "that (0."};
    for (int i = 0; i < RP_COUNT(turns); i++) {
        rp_mesh mesh = made_by(add_dome_on_ground, 1, turns[i]);
        rock made = import_mesh(home, &mesh, AS_OBJ, "0", "auto");
        assert_contains(made.said, ups[i]);
        assert_contains(made.said, "cut away the ground");
        assert_contains(made.said, "given a base");
        assert_near(made.size.y, 3, 0.15);
        assert_between(made.size.x, 4.9, 6.2);
        assert_true(gap_at(&made, rp_v3(0, 1, 0)) < -1);
    }
}

SCRATCH_TEST(a_dense_scan_keeps_its_detail)
{
    rp_mesh mesh = {0};
    add_boulder(&mesh, 160000);
    rp_bounds box = crag_bounds_of(&mesh);
    rock made = import_mesh(home, &mesh, AS_PLY, "0", "y");
    assert_contains(made.said, "simplified");
    assert_null(strstr(made.said, "hole"));
    assert_between(made.triangles, 50000, 130000);
    rp_vec3 shift = rp_scale(rp_add(box.low, box.high), -0.5f);
    shift.y = made.size.y - box.high.y;
    add_boulder(&mesh, 160000);
    for (int i = 0; i < mesh.vertex_count; i += 37)
        assert_near(gap_at(&made, rp_add(mesh.vertices[i].position, shift)), 0, 0.005);
    rp_mesh_free(&mesh);
}

SCRATCH_TEST(what_is_no_rock_is_refused)
{
    const char *const files[][2] = {
        {"v 0 0 0\nv 0 0 0\nv 1 1 1\nf 1 2 3\n", "none of its faces has any area"},
        {"v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3\n", "none of its faces has any area"},
        {"v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n", "it is flat"},
        {"v 0 0 0\nv 40 0 0\nv 0 1 0\nf 1 2 3\n", "a rock may be 80 m"}};
    for (int i = 0; i < RP_COUNT(files); i++) {
        rock made = import_file(home, scratch_write(home, "a.obj", files[i][0]), "4", "y");
        assert_null(made.stone);
        assert_contains(made.said, files[i][1]);
    }
}

SCRATCH_TEST(real_scans_import)
{
    if (access(REAL_ROCKS, R_OK) != 0)
        skip();
    const char *const files[] = {REAL_ROCKS "quarry_block.ply", REAL_ROCKS "quarry_stone_e34.ply"};
    const int triangles[] = {26978, 11918};
    for (int i = 0; i < RP_COUNT(files); i++) {
        rock made = import_file(home, files[i], "4", "auto");
        assert_true(gap_at(&made, rp_v3(0, 2, 0)) < 0);
        assert_near(made.size.y, 4, 0.001);
        assert_int_equal(made.triangles, triangles[i]);
        assert_true(made.has_colors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(units_are_guessed_and_said),
        scratch_test(any_axis_may_be_up),
        scratch_test(a_battered_scan_makes_the_same_rock),
        scratch_test(each_shell_faces_out_and_knobs_stay),
        scratch_test(a_cliff_gets_a_back_and_faces_the_front),
        scratch_test(a_torn_rim_puts_no_rock_in_the_air),
        scratch_test(ground_is_cut_away_and_shows_which_way_is_up),
        scratch_test(a_dense_scan_keeps_its_detail),
        scratch_test(what_is_no_rock_is_refused),
        scratch_test(real_scans_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
