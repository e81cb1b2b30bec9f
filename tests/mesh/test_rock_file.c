#include "base/files.h"
#include "rumpus/rock_file.h"
#include "support/test.h"

/* Never make this file again: it stands for every rock that has been imported. */
static char *read_sample(size_t *size, rp_arena *arena)
{
    char *bytes =
        rp_file_read(TEST_SOURCE_DIR "/tests/mesh/samples/version_1.rock", 1000, size, arena, NULL);
    assert_non_null(bytes);
    return bytes;
}

TEST(version_1_opens)
{
    rp_arena arena = {0};
    size_t size;
    const char *bytes = read_sample(&size, &arena);
    rp_mesh mesh = {0};
    bool has_colors = false;
    assert_true(rp_rock_file_decode(bytes, size, &mesh, &has_colors, NULL));
    assert_true(has_colors);
    const rp_vec3 corners[] = {{-1, 0, -0.5f}, {1.5f, 0, -0.5f}, {1 / 2048.0f, 0, 2}, {0, 3, 0}};
    const uint32_t colors[] = {0xff0000, 0x00ff00, 0x0000ff, 0x806040};
    const uint32_t indices[] = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0};
    assert_int_equal(mesh.vertex_count, RP_COUNT(corners));
    assert_int_equal(mesh.index_count, RP_COUNT(indices));
    for (int i = 0; i < mesh.vertex_count; i++) {
        assert_memory_equal(&mesh.vertices[i].position, &corners[i], sizeof(rp_vec3));
        assert_int_equal(rp_hex_of(mesh.vertices[i].color), colors[i]);
    }
    assert_memory_equal(mesh.indices, indices, sizeof indices);
    assert_near(mesh.vertices[3].normal.y, 1, 0.001);
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

TEST(a_mesh_comes_back_within_a_quarter_of_a_millimetre)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0}, baked = {0};
    rp_mesh_cylinder(&mesh, (rp_pose){.position = {50, 3, -50}}, 13.9f, 7.77f, 99,
                     rp_hex(0x123456));
    size_t size;
    bool has_colors = true;
    const void *bytes = rp_rock_file_encode(&mesh, false, &size, &arena, NULL);
    assert_true(rp_rock_file_decode(bytes, size, &baked, &has_colors, NULL));
    assert_false(has_colors);
    assert_int_equal(baked.vertex_count, mesh.vertex_count);
    assert_memory_equal(baked.indices, mesh.indices, mesh.index_count * sizeof(uint32_t));
    for (int i = 0; i < mesh.vertex_count; i++) {
        assert_near(baked.vertices[i].position.x, mesh.vertices[i].position.x, 0.00025);
        assert_near(baked.vertices[i].position.z, mesh.vertices[i].position.z, 0.00025);
        assert_int_equal(rp_hex_of(baked.vertices[i].color), 0xffffff);
    }
    rp_error error;
    mesh.vertices[5].position.y = RP_ROCK_REACH + 1;
    assert_null(rp_rock_file_encode(&mesh, false, &size, &arena, &error));
    assert_contains(error.message, "within 64 m");
    rp_mesh_free(&mesh);
    rp_mesh_free(&baked);
    rp_arena_free(&arena);
}

TEST(damaged_files_are_refused)
{
    rp_arena arena = {0};
    size_t size;
    char *bytes = read_sample(&size, &arena);
    rp_mesh mesh = {0};
    rp_error error;
    for (size_t kept = 0; kept <= size + 1; kept++)
        assert_true(kept == size || !rp_rock_file_decode(bytes, kept, &mesh, NULL, NULL));
    bytes[size - 1] = 1; /* the vertex after the last */
    assert_false(rp_rock_file_decode(bytes, size, &mesh, NULL, &error));
    assert_contains(error.message, "damaged at byte");
    bytes[8] = 2;
    assert_false(rp_rock_file_decode(bytes, size, &mesh, NULL, &error));
    assert_contains(error.message, "needs a newer Rumpus");
    assert_null(mesh.vertices);
    rp_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(a_mesh_comes_back_within_a_quarter_of_a_millimetre),
        cmocka_unit_test(damaged_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
