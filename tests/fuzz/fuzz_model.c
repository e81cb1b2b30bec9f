/* A byte for one of our own readers, and an OBJ, PLY or STL file. Other formats are assimp's. */
#include "fuzz/home.h"

#include "model/intake.h"
#include <stdlib.h>

const int fuzz_quick_runs = 600;

enum { OBJ, PLY, STL, FORMAT_COUNT };
enum { STL_HEAD = 80 };

static bool read_as(int format, rp_intake *intake, rp_bytes file)
{
    if (format != STL)
        return format == OBJ ? rp_read_obj(intake) : rp_read_ply(intake);
    size_t size = rp_bytes_size(file);
    char *start = rp_arena_alloc(&intake->arena, size + 1, 1);
    rp_bytes_take(&file, start, size);
    return rp_is_binary_stl(start, size, size) ? rp_read_binary_stl(intake)
                                               : rp_read_text_stl(intake);
}

void fuzz_try(rp_bytes input)
{
    uint8_t first;
    if (!rp_bytes_take(&input, &first, 1))
        return;
    rp_arena arena = {0};
    rp_model model = {0};
    rp_error error = {0};
    /* Under this name, an OBJ may also be its own library of materials. */
    rp_intake intake = {.path = home_fresh_file("m", input, &arena),
                        .listener = &(rp_model_listener){0},
                        .model = &model,
                        .error = &error};
    rp_intake_begin(&intake, RP_MAX_MODEL_TRIANGLES);
    if (read_as(first % FORMAT_COUNT, &intake, input) && rp_intake_finish(&intake)) {
        const rp_mesh *mesh = &model.mesh;
        for (int i = 0; i < mesh->index_count; i++)
            fuzz_require(mesh->indices[i] < (uint32_t)mesh->vertex_count);
        for (int i = 0; i < mesh->vertex_count; i++) {
            rp_vec3 at = mesh->vertices[i].position;
            fuzz_require(isfinite(at.x) && isfinite(at.y) && isfinite(at.z));
        }
    } else {
        fuzz_require(error.message[0]);
    }
    rp_intake_free(&intake);
    rp_mesh_free(&model.mesh);
    rp_arena_free(&arena);
}

static void add_binary_seeds(void)
{
    static const float CORNERS[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    static const char PLY_HEAD[] =
        "\1ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\n"
        "property float y\nproperty float z\nelement face 1\n"
        "property list uchar uchar vertex_indices\nend_header\n";
    rp_buffer seed = {0};
    rp_buffer_append(&seed, PLY_HEAD, sizeof PLY_HEAD - 1);
    rp_buffer_append(&seed, CORNERS, sizeof CORNERS);
    rp_buffer_append(&seed, (uint8_t[]){3, 0, 1, 2}, 4);
    fuzz_add_seed(rp_buffer_bytes(&seed));

    seed.size = 0;
    *rp_buffer_extend(&seed, 1 + STL_HEAD) = STL;
    rp_buffer_append(&seed, &(uint32_t){1}, sizeof(uint32_t));
    rp_buffer_extend(&seed, sizeof(rp_vec3));
    rp_buffer_append(&seed, CORNERS, sizeof CORNERS);
    rp_buffer_extend(&seed, sizeof(uint16_t));
    fuzz_add_seed(rp_buffer_bytes(&seed));
    free(seed.bytes);
}

void fuzz_make_seeds(void)
{
    add_seed_of_text(OBJ,
                     "mtllib m\nnewmtl a\nKd 1 0.5 0\nmap_Kd -s 1 1 a%20b.png\nv 0 0 0 1 0 0\n"
                     "v 1e1 0 0\nv 0 1 \\\n0\nv 1 1 -1.5\nvt 0 1\nusemtl a\nf 1/1/1 2//1 -2 4\n");
    add_seed_of_text(PLY,
                     "ply\nformat ascii 1.0\ncomment TextureFile a.png\nelement vertex 3\n"
                     "property double x\nproperty float y\nproperty short z\nproperty uchar red\n"
                     "property uchar green\nproperty uchar blue\nelement face 1\n"
                     "property list uchar int vertex_indices\nproperty list uchar float texcoord\n"
                     "end_header\n0 0 0 1 2 3\n1 0 0 4 5 6\n0 1 0 7 8 9\n3 0 1 2 6 0 0 1 0 0 1\n");
    add_seed_of_text(STL, "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                          "vertex 0 1e0 0\nendloop\nendfacet\nendsolid a\n");
    add_binary_seeds();
}
