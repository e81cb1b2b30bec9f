/* glTF, GLB and FBX: the meshes of a tree of nodes, as one. */
#include "model/assimp.h"

#include "model/texture.h"
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 256 };
static const float SHARE_LOADING = 0.6f;

typedef struct placing {
    double rows[3][4];
} placing;

typedef struct material {
    bool is_loaded;
    rp_model_texture texture;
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

/* The name of the picture that gives it its colour, or NULL. */
static const char *picture_of(const struct aiMaterial *of)
{
    for (unsigned i = 0; i < of->mNumProperties; i++) {
        const struct aiMaterialProperty *property = of->mProperties[i];
        if (strcmp(property->mKey.data, _AI_MATKEY_TEXTURE_BASE) == 0 &&
            property->mType == aiPTI_String &&
            (property->mSemantic == aiTextureType_DIFFUSE ||
             property->mSemantic == aiTextureType_BASE_COLOR))
            return property->mData + sizeof(uint32_t); /* after its length */
    }
    return NULL;
}

static rp_model_texture load_picture(walk *w, const char *name)
{
    for (unsigned i = 0; i < w->scene->mNumTextures; i++) {
        const struct aiTexture *inside = w->scene->mTextures[i];
        bool is_it = name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                                    : strcmp(name, inside->mFilename.data) == 0;
        if (is_it && inside->mHeight == 0)
            return rp_texture_decode(w->intake, name, inside->pcData, inside->mWidth);
    }
    char *unescaped = rp_arena_copy(&w->intake->arena, name, strlen(name) + 1);
    for (char *space = strstr(unescaped, "%20"); space; space = strstr(space, "%20")) {
        *space = ' ';
        memmove(space + 1, space + 3, strlen(space + 3) + 1);
    }
    return rp_texture_load(w->intake, unescaped);
}

/* NULL unless the mesh has one that can be used. */
static const rp_model_texture *texture_of(walk *w, const struct aiMesh *mesh)
{
    if (!mesh->mTextureCoords[0] || mesh->mMaterialIndex >= w->scene->mNumMaterials)
        return NULL;
    material *used = &w->materials[mesh->mMaterialIndex];
    const char *name = picture_of(w->scene->mMaterials[mesh->mMaterialIndex]);
    if (name && !used->is_loaded)
        used->texture = load_picture(w, name);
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
    const rp_model_texture *texture = texture_of(w, mesh);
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

static double stated(const struct aiScene *scene, const char *key, double otherwise)
{
    const struct aiMetadata *data = scene->mMetaData;
    for (unsigned i = 0; data && i < data->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &data->mValues[i];
        if (strcmp(data->mKeys[i].data, key) != 0)
            continue;
        return entry->mType == AI_INT32    ? *(const int32_t *)entry->mData
               : entry->mType == AI_FLOAT  ? *(const float *)entry->mData
               : entry->mType == AI_DOUBLE ? *(const double *)entry->mData
                                           : otherwise;
    }
    return otherwise;
}

/* glTF is in metres with y up. An FBX says, and counts its unit in centimetres. */
static void read_conventions(const walk *w, rp_model *model)
{
    const double most_centimetres = 1e6;
    double axis = stated(w->scene, "UpAxis", 1);
    double centimetres = w->is_fbx ? stated(w->scene, "UnitScaleFactor", 1) : 100;
    float sign = stated(w->scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    model->up = axis == 0 ? rp_v3(sign, 0, 0) : axis == 2 ? rp_v3(0, 0, sign) : rp_v3(0, sign, 0);
    model->states_up = true;
    model->unit = centimetres > 0 && centimetres < most_centimetres ? (float)centimetres / 100 : 0;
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
    if (!rp_assimp_open(&assimp, intake))
        return false;
    walk w = {intake, assimp.scene,
              rp_arena_alloc(&intake->arena, assimp.scene->mNumMaterials, sizeof(material)),
              .is_fbx = strcmp(intake->model->format, "FBX") == 0};
    read_conventions(&w, intake->model);
    bool is_read = add_scene(&w);
    rp_assimp_close(&assimp);
    return is_read;
}
