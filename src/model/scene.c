/* glTF, GLB and FBX: the meshes of a tree of nodes, as one. */
#include "model/material.h"

#include "model/texture.h"
#include <stdlib.h>

enum { DEEPEST = 256 };
static const float SHARE_LOADING = 0.6f;

typedef struct placing {
    double rows[3][4];
} placing;

typedef struct material {
    bool is_loaded;
    rp_image texture;
} material;

typedef struct walk {
    rp_intake *intake;
    const struct aiScene *scene;
    material *materials;
    bool is_fbx;
    double faces, faces_done, points;
} walk;

static placing placed_within(const placing *outer, const struct aiMatrix4x4 *m)
{
    const double inner[4][4] = {{m->a1, m->a2, m->a3, m->a4},
                                {m->b1, m->b2, m->b3, m->b4},
                                {m->c1, m->c2, m->c3, m->c4},
                                {0, 0, 0, 1}};
    placing both = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            for (int i = 0; i < 4; i++)
                both.rows[row][column] += outer->rows[row][i] * inner[i][column];
    return both;
}

static bool is_mirror(const placing *place)
{
    const double(*m)[4] = place->rows;
    double determinant = 0;
    for (int i = 0; i < 3; i++)
        determinant += m[0][i] * (m[1][(i + 1) % 3] * m[2][(i + 2) % 3] -
                                  m[1][(i + 2) % 3] * m[2][(i + 1) % 3]);
    return determinant < 0;
}

/* NULL unless the mesh has one that can be used. */
static const rp_image *texture_of(walk *w, const struct aiMesh *mesh)
{
    if (!mesh->mTextureCoords[0] || mesh->mMaterialIndex >= w->scene->mNumMaterials)
        return NULL;
    material *used = &w->materials[mesh->mMaterialIndex];
    const char *name = rp_material_of(w->intake, w->scene, mesh->mMaterialIndex).picture;
    if (name && !used->is_loaded)
        used->texture = rp_material_picture(w->intake, w->scene, name);
    used->is_loaded = true;
    return used->texture.pixels ? &used->texture : NULL;
}

static uint32_t add_vertex(walk *w, const struct aiMesh *mesh, unsigned index, const placing *place,
                           bool is_textured)
{
    struct aiVector3D local = mesh->mVertices[index];
    double at[3];
    for (int axis = 0; axis < 3; axis++) {
        const double *row = place->rows[axis];
        at[axis] = row[0] * local.x + row[1] * local.y + row[2] * local.z + row[3];
    }
    uint32_t point = rp_intake_point(w->intake, at);
    if (mesh->mColors[0] && !is_textured) {
        struct aiColor4D color = mesh->mColors[0][index];
        rp_intake_paint(w->intake, point,
                        w->is_fbx
                            ? rp_intake_srgb(w->intake, (double[]){color.r, color.g, color.b}, 1)
                            : (rp_color){color.r, color.g, color.b});
    }
    return point;
}

static bool add_mesh(walk *w, const struct aiMesh *mesh, const placing *place)
{
    const rp_image *texture = texture_of(w, mesh);
    uint32_t *points_of = rp_alloc(mesh->mNumVertices, sizeof *points_of);
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        points_of[i] = add_vertex(w, mesh, i, place, texture);
    bool fits = true, swaps = is_mirror(place);
    for (unsigned f = 0; fits && f < mesh->mNumFaces; f++) {
        const struct aiFace *face = &mesh->mFaces[f];
        for (unsigned last = 2; fits && last < face->mNumIndices; last++) {
            const unsigned corners[3] = {0, last - !swaps, last - swaps};
            uint32_t points[3];
            rp_vec2 uvs[3] = {0};
            for (int i = 0; i < 3; i++) {
                unsigned vertex = face->mIndices[corners[i]];
                points[i] = vertex < mesh->mNumVertices ? points_of[vertex] : RP_NO_POINT;
                if (texture && vertex < mesh->mNumVertices)
                    uvs[i] = (rp_vec2){mesh->mTextureCoords[0][vertex].x,
                                       mesh->mTextureCoords[0][vertex].y};
            }
            fits = rp_intake_triangle(w->intake, points);
            if (texture)
                rp_texture_paint(w->intake, texture, points, uvs);
        }
    }
    free(points_of);
    w->faces_done += mesh->mNumFaces;
    rp_intake_progress(w->intake,
                       rp_mix(SHARE_LOADING, 1, (float)(w->faces_done / (w->faces + 1))));
    return fits;
}

static bool count_mesh(walk *w, const struct aiMesh *mesh, const placing *place)
{
    (void)place;
    w->faces += mesh->mPrimitiveTypes == aiPrimitiveType_POINT ? 0 : mesh->mNumFaces;
    w->points += mesh->mNumVertices;
    w->intake->has_lines |= mesh->mPrimitiveTypes & aiPrimitiveType_LINE;
    return true;
}

static bool visit(walk *w, const struct aiNode *node, const placing *outer, int depth,
                  bool (*meet)(walk *w, const struct aiMesh *mesh, const placing *place))
{
    if (depth > DEEPEST)
        return rp_fail(w->intake->error, "its nodes are nested over %d deep", DEEPEST);
    placing place = placed_within(outer, &node->mTransformation);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        unsigned index = node->mMeshes[i];
        if (index < w->scene->mNumMeshes && w->scene->mMeshes[index]->mVertices &&
            !meet(w, w->scene->mMeshes[index], &place))
            return false;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!visit(w, node->mChildren[i], &place, depth + 1, meet))
            return false;
    return true;
}

static bool add_scene(walk *w)
{
    static const placing AS_IT_IS = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const struct aiNode *root = w->scene->mRootNode;
    if (!root || !visit(w, root, &AS_IT_IS, 0, count_mesh))
        return !root;
    if (w->faces == 0 && w->points > 0)
        return rp_intake_fail_only_points(w->intake);
    if (w->faces > RP_MAX_MODEL_TRIANGLES || w->points > RP_MODEL_MOST_POINTS)
        return rp_intake_fail_too_large(w->intake);
    rp_intake_progress(w->intake, SHARE_LOADING);
    return visit(w, root, &AS_IT_IS, 0, add_mesh);
}

bool rp_read_scene(rp_intake *intake)
{
    rp_assimp assimp;
    if (!rp_assimp_open(&assimp, intake, RP_ASSIMP_POLYGONS))
        return false;
    walk w = {intake, assimp.scene,
              rp_arena_alloc(&intake->arena, assimp.scene->mNumMaterials, sizeof(material)),
              .is_fbx = rp_intake_is_fbx(intake)};
    rp_assimp_read_conventions(&assimp, intake);
    bool is_read = add_scene(&w);
    rp_assimp_close(&assimp);
    return is_read;
}
