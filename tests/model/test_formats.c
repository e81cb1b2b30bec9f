#include "model/writers.h"
#include "rumpus/model.h"
#include "support/run.h"
#include <unistd.h>

typedef struct outcome {
    bool is_read;
    rp_model model;
    rp_error error, warning;
} outcome;

static void note(void *warning, const char *message)
{
    rp_fail(warning, "%s", message);
}

static outcome read_model(const char *path)
{
    outcome result = {0};
    rp_model_listener listener = {&result.warning, .warn = note};
    result.is_read = rp_model_read(path, &listener, &result.model, &result.error);
    return result;
}

static rp_color paint_at(rp_vec3 at)
{
    return rp_hex((uint32_t)(128 + 20 * at.x) << 16 | (uint32_t)(128 + 20 * at.y) << 8 |
                  TEXTURE_BLUE);
}

/* A lopsided sheet, so that no mirror image or swap of axes is like it. */
enum { SIDE = 12, TRIANGLES = 2 * (SIDE - 1) * (SIDE - 1) };
static rp_vec3 sheet_at(int column, int row)
{
    return rp_v3(column / 4.0f, row / 3.0f, column * row / 100.0f);
}

static rp_mesh sheet(void)
{
    rp_mesh mesh = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        rp_vec3 at = sheet_at(i % SIDE, i / SIDE);
        rp_mesh_vertex(&mesh, (rp_vertex){at, .color = paint_at(at)});
        if (i % SIDE > 0 && i >= SIDE)
            rp_mesh_quad(&mesh, i - SIDE - 1, i - SIDE, i, i - 1);
    }
    return mesh;
}

static const char *write_sheet(scratch *home, const char *name, model_desc desc)
{
    rp_mesh mesh = sheet();
    const char *path = scratch_path(home, name ? name : model_file_names[desc.format]);
    write_model(path, &mesh, desc);
    rp_mesh_free(&mesh);
    return path;
}

static void assert_sheet(const char *path, bool has_colors)
{
    outcome result = read_model(path);
    if (!result.is_read || result.model.has_colors != has_colors)
        fail_msg("%s: %s%s", path, result.error.message, result.warning.message);
    rp_mesh *mesh = &result.model.mesh;
    assert_int_equal(mesh->vertex_count, SIDE * SIDE);
    assert_int_equal(mesh->index_count, 3 * TRIANGLES);
    rp_mesh_smooth(mesh);
    rp_vec3 first = mesh->vertices[0].position;
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 at = mesh->vertices[i].position;
        first = at.x + at.y < first.x + first.y ? at : first;
    }
    for (const rp_vertex *each = mesh->vertices; each < mesh->vertices + SIDE * SIDE; each++) {
        rp_vec3 at = rp_sub(each->position, first);
        assert_near(rp_distance(at, sheet_at(lroundf(4 * at.x), lroundf(3 * at.y))), 0, 1e-4);
        assert_between(each->normal.z, 0.8, 1);
        rp_color paint = has_colors ? paint_at(at) : (rp_color){1, 1, 1};
        assert_near(each->color.r, paint.r, 0.02);
        assert_near(each->color.g, paint.g, 0.02);
        assert_near(each->color.b, paint.b, 0.002);
    }
    rp_mesh_free(mesh);
}

static bool is_stl(model_format format)
{
    return format == AS_STL || format == AS_TEXT_STL;
}

SCRATCH_TEST(every_format_gives_the_same_mesh_far_from_the_origin_and_under_any_name)
{
    for (model_format format = 0; format < MODEL_FORMATS; format++) {
        double far = is_stl(format) ? 10 : 5000000;
        model_desc desc = {format, .offset = {far, -far / 10, far / 100}};
        assert_sheet(write_sheet(home, NULL, desc), !is_stl(format));
        if (format != AS_GLTF)
            assert_sheet(write_sheet(home, format ? "wrong.obj" : "wrong.stl", desc),
                         !is_stl(format));
    }
}

SCRATCH_TEST(a_texture_becomes_vertex_colours_and_a_missing_one_is_a_warning)
{
    for (model_format format = 0; format < MODEL_FORMATS; format++) {
        if (is_stl(format))
            continue;
        const char *path = write_sheet(home, NULL, (model_desc){format, .is_textured = true});
        assert_sheet(path, true);
        if (unlink(scratch_path(home, TEXTURE_NAME)) != 0)
            continue;
        outcome result = read_model(path);
        assert_true(result.is_read && !result.model.has_colors);
        assert_contains(result.warning.message, TEXTURE_NAME "\" is missing");
        rp_mesh_free(&result.model.mesh);
    }
}

static void assert_refused(const char *path, const char *message)
{
    outcome result = read_model(path);
    assert_false(result.is_read);
    assert_contains(result.error.message, message);
}

SCRATCH_TEST(a_file_that_is_cut_short_says_so)
{
    for (model_format format = AS_PLY; format < MODEL_FORMATS; format++) {
        const char *path = write_sheet(home, NULL, (model_desc){.format = format});
        assert_int_equal(truncate(path, 600), 0);
        assert_refused(path, format < AS_GLTF ? "cut short" : "damaged");
    }
    assert_refused(scratch_write(home, "empty.glb", ""), "it is empty");
    assert_refused(scratch_write(home, "page.ply", "<html>"), "not the PLY that its name says");
    assert_refused(scratch_write(home, "page.obj", "<html>"), "read as OBJ, it has no faces");
    assert_refused(scratch_write(home, "scan.zip", "PK"), "unpack it");
    assert_refused(scratch_write(home, "scan.usdz", "PK"), "export it as OBJ");
}

#define PLY_VERTICES "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
#define GLTF_START                                                                           \
    "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{" \
    "\"mesh\":0}],"                                                                          \
    "\"buffers\":[{\"byteLength\":12,\"uri\":\"data:application/octet-stream;base64,"        \
    "AAAAAAAAAAAAAAAA\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":12}],"

SCRATCH_TEST(points_alone_get_advice)
{
    const char *const files[][2] = {
        {"cloud.ply", "ply\nformat ascii 1.0\n" PLY_VERTICES "end_header\n0 0 0\n1 0 0\n0 1 0\n"},
        {"meshlab.ply", "ply\nformat ascii 1.0\n" PLY_VERTICES "element face 0\nend_header\n"},
        {"cloud.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\np 1 2 3\n"},
        {"cloud.xyz", "0 0 0\n1 0 0\n"},
        {"cloud.gltf", GLTF_START
         "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":1,\"type\":\"VEC3\"}],"
         "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"mode\":0}]}]}"}};
    for (int i = 0; i < RP_COUNT(files); i++)
        assert_refused(scratch_write(home, files[i][0], files[i][1]),
                       "only points, and no faces; export a mesh");
}

SCRATCH_TEST(lines_alone_and_gltf_1_are_called_what_they_are)
{
    const char *const files[][3] = {
        {"wire.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n", "only lines"},
        {"wire.ply", "ply\nformat ascii 1.0\n" PLY_VERTICES "element edge 1\nend_header\n",
         "only lines"},
        {"wire.gltf",
         GLTF_START
         "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":1,\"type\":\"VEC3\"},"
         "{\"bufferView\":0,\"componentType\":5121,\"count\":2,\"type\":\"SCALAR\"}],"
         "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1,\"mode\":1}]}"
         "]}",
         "only lines"},
        {"old.gltf", "{\"accessors\": {\"a\": {}}, \"asset\": {\"version\": \"1.0\"}}", "glTF 1"}};
    for (int i = 0; i < RP_COUNT(files); i++)
        assert_refused(scratch_write(home, files[i][0], files[i][1]), files[i][2]);
    assert_refused(scratch_write_bytes(home, "old.glb", "glTF\1\0\0\0\14\0\0", 12), "glTF 1");
}

SCRATCH_TEST(huge_counts_are_refused_before_they_take_memory)
{
    assert_refused(scratch_write(home, "huge.ply",
                                 "ply\nformat ascii 1.0\n" PLY_VERTICES "element face 10000001\n"
                                 "property list uchar int vertex_indices\nend_header\n"),
                   "limit of 10 million triangles");
    uint8_t header[85] = {[80] = 0x81, 0x96, 0x98};
    const char *path = scratch_write_bytes(home, "huge.stl", header, sizeof header);
    assert_refused(path, "cut short");
    assert_int_equal(truncate(path, 84 + 50 * 10000001L), 0);
    assert_refused(path, "limit of 10 million triangles");
    assert_refused(
        scratch_write(home, "liar.gltf",
                      GLTF_START
                      "\"accessors\":[{\"componentType\":5126,\"count\":900000000,"
                      "\"type\":\"VEC3\",\"sparse\":{\"count\":1,\"indices\":{\"bufferView\":0,"
                      "\"componentType\":5125},\"values\":{\"bufferView\":0}}}],"
                      "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}]}"),
        "damaged");
}

SCRATCH_TEST(a_prop_of_too_many_triangles_is_refused_before_assimp_reads_it)
{
    uint8_t header[84] = {[80] = 0x41, 0x42, 0x0f};
    const char *path = scratch_write_bytes(home, "huge.stl", header, sizeof header);
    assert_int_equal(truncate(path, 84 + 50 * 1000001L), 0);
    assert_contains(run(home, "rumpus", "check", "--as", "prop", path).err,
                    "limit of 1 million triangles");
}

SCRATCH_TEST(a_line_feed_after_a_header_of_bare_returns_is_data)
{
    static const char FILE_BYTES[] =
        "ply\rformat binary_little_endian 1.0\relement vertex 3\rproperty char x\rproperty char y\r"
        "property char z\relement face 1\rproperty list uchar uchar vertex_index\rend_header\r"
        "\n\0\0\xff\0\0\0\1\0\3\0\1\2";
    outcome result = read_model(scratch_write_bytes(home, "a", FILE_BYTES, sizeof FILE_BYTES - 1));
    assert_true(result.is_read);
    const rp_vertex *corners = result.model.mesh.vertices;
    assert_near(corners[0].position.x - corners[1].position.x, 11, 0);
    rp_mesh_free(&result.model.mesh);
}

SCRATCH_TEST(an_obj_may_have_polygons_relative_corners_and_bad_lines)
{
    outcome result =
        read_model(scratch_write(home, "odd.obj",
                                 "\xef\xbb\xbfv 0 0 0\nv 2,5 0 0\nv oops\nv\t1e0 +.1E1 -0\n"
                                 "v 0 1 0 1\nv nan 0 0\nvn 0 0 1\n"
                                 "f 1//1 2//1 -3//1 -2//1\nf 1 2 3\nf 1 2 6\nf 1 2 99"));
    assert_true(result.is_read);
    const rp_mesh *mesh = &result.model.mesh;
    assert_int_equal(mesh->index_count, 6);
    assert_near(rp_distance(mesh->vertices[0].position, mesh->vertices[1].position), 2.5, 0);
    assert_near(rp_distance(mesh->vertices[2].position, mesh->vertices[3].position), 1, 0);
    assert_contains(result.warning.message, "left out 3 triangles");
    rp_mesh_free(&result.model.mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_format_gives_the_same_mesh_far_from_the_origin_and_under_any_name),
        scratch_test(a_texture_becomes_vertex_colours_and_a_missing_one_is_a_warning),
        scratch_test(a_file_that_is_cut_short_says_so),
        scratch_test(points_alone_get_advice),
        scratch_test(a_prop_of_too_many_triangles_is_refused_before_assimp_reads_it),
        scratch_test(lines_alone_and_gltf_1_are_called_what_they_are),
        scratch_test(huge_counts_are_refused_before_they_take_memory),
        scratch_test(a_line_feed_after_a_header_of_bare_returns_is_data),
        scratch_test(an_obj_may_have_polygons_relative_corners_and_bad_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
