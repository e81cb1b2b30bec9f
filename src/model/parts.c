/* An assembly's parts: each mesh where its node or its skin puts it, and what it is painted with.
 */
#include "model/parts.h"

#include "base/text.h"
#include "model/material.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 4096, MOST_IMAGES = 64 };
static const float FURTHEST = 1e9f; /* in any unit */

typedef struct gallery {
    rp_model_material materials[MOST_IMAGES]; /* the first to ask for each picture */
    const rp_image *images[MOST_IMAGES];      /* NULL if it could not be read */
    int count;
} gallery;

static const rp_image *image_for(rp_assembler *a, gallery *seen, const rp_model_material *material)
{
    for (int i = 0; i < seen->count; i++)
        if (strcmp(seen->materials[i].picture, material->picture) == 0 &&
            seen->materials[i].is_cut_out == material->is_cut_out)
            return seen->images[i];
    if (seen->count == MOST_IMAGES)
        return NULL;
    rp_image image = rp_material_picture(a->intake, a->scene, material->picture), *kept = NULL;
    if (image.pixels) {
        for (int i = 0; !material->is_cut_out && i < image.width * image.height; i++)
            image.pixels[4 * i + 3] = UINT8_MAX;
        kept = &a->assembly->images[a->assembly->image_count++];
        *kept = image;
    }
    seen->materials[seen->count] = *material;
    return seen->images[seen->count++] = kept;
}

static void add_pull(rp_skin_pull *pull, int node, float weight)
{
    for (int i = RP_PULLS - 1; i >= 0 && weight > pull->weights[i]; i--) {
        if (i + 1 < RP_PULLS) {
            pull->nodes[i + 1] = pull->nodes[i];
            pull->weights[i + 1] = pull->weights[i];
        }
        pull->nodes[i] = node;
        pull->weights[i] = weight;
    }
}

/* Also fills `moves` with what takes a vertex to the bound pose, for each node of the skin. */
static rp_skin_pull *pulls_of(rp_assembler *a, const struct aiMesh *mesh, rp_affine *moves)
{
    rp_skin_pull *pulls = rp_arena_alloc(&a->intake->arena, mesh->mNumVertices, sizeof *pulls);
    int first = -1;
    for (unsigned b = 0; b < mesh->mNumBones; b++) {
        const struct aiBone *bone = mesh->mBones[b];
        int node = rp_assembler_find(a, &bone->mName);
        if (node < 0)
            continue;
        first = first < 0 ? node : first;
        moves[node] = rp_affine_mul(a->assembly->rigging->nodes[node].bound,
                                    rp_affine_of(&bone->mOffsetMatrix));
        for (const struct aiVertexWeight *w = bone->mWeights;
             w && w < bone->mWeights + bone->mNumWeights; w++)
            if (w->mVertexId < mesh->mNumVertices && w->mWeight < FURTHEST)
                add_pull(&pulls[w->mVertexId], node, w->mWeight);
    }
    for (rp_skin_pull *pull = pulls; first >= 0 && pull < pulls + mesh->mNumVertices; pull++) {
        if (pull->weights[0] == 0)
            add_pull(pull, first, 1);
        float sum = pull->weights[0] + pull->weights[1] + pull->weights[2] + pull->weights[3];
        for (int i = 0; i < RP_PULLS; i++)
            pull->weights[i] /= sum;
    }
    return first >= 0 ? pulls : NULL;
}

static rp_affine blend_of(const rp_skin_pull *pull, const rp_affine *moves)
{
    rp_affine blend = {0};
    for (int i = 0; i < RP_PULLS && pull->weights[i] > 0; i++)
        blend = rp_affine_add_scaled(blend, moves[pull->nodes[i]], pull->weights[i]);
    return blend;
}

static rp_vec3 vector_of(struct aiVector3D v)
{
    rp_vec3 vector = {v.x, v.y, v.z};
    return rp_length(vector) < FURTHEST ? vector : rp_v3(0, 0, 0);
}

/* Only glTF says that a vertex's colour tints its picture; others keep masks and the like there. */
static rp_color paint_of(const rp_assembler *a, const struct aiMesh *mesh, unsigned vertex,
                         const rp_model_material *material)
{
    bool is_gltf = rp_intake_is_gltf(a->intake);
    if (!mesh->mColors[0] || (material->picture && !is_gltf))
        return material->color;
    struct aiColor4D own = mesh->mColors[0][vertex];
    if (!isfinite(own.r + own.g + own.b))
        return material->color;
    rp_color tint = is_gltf ? (rp_color){own.r, own.g, own.b}
                            : rp_intake_srgb(a->intake, (double[]){own.r, own.g, own.b}, 1);
    rp_color base = is_gltf || rp_intake_is_fbx(a->intake) ? material->color : (rp_color){1, 1, 1};
    return (rp_color){base.r * tint.r, base.g * tint.g, base.b * tint.b};
}

static void add_faces(rp_mesh *mesh, const struct aiMesh *source, bool is_mirrored)
{
    for (unsigned f = 0; f < source->mNumFaces; f++) {
        const unsigned *corners = source->mFaces[f].mIndices, count = source->mNumVertices;
        if (source->mFaces[f].mNumIndices == 3 && corners[0] < count && corners[1] < count &&
            corners[2] < count)
            rp_mesh_triangle(mesh, corners[0], corners[1 + is_mirrored], corners[2 - is_mirrored]);
    }
}

static void add_texture(rp_assembler *a, gallery *seen, const struct aiMesh *source,
                        const rp_model_material *material, rp_model_part *part)
{
    unsigned set = material->uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? material->uv_set : 0;
    const struct aiVector3D *given = source->mTextureCoords[source->mTextureCoords[set] ? set : 0];
    part->texture = given && material->picture ? image_for(a, seen, material) : NULL;
    if (!part->texture)
        return;
    part->uvs = rp_arena_alloc(&a->intake->arena, source->mNumVertices, sizeof *part->uvs);
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        rp_vec3 uv = {given[i].x, given[i].y, 1};
        part->uvs[i] = (rp_vec2){rp_dot(material->to_u, uv), rp_dot(material->to_v, uv)};
    }
}

static void add_part(rp_assembler *a, gallery *seen, int node, const struct aiMesh *source)
{
    rp_assembly *assembly = a->assembly;
    rp_model_material material = rp_material_of(a->intake, a->scene, source->mMaterialIndex);
    rp_model_part part = {
        .node = node, .clearness = material.clearness, .is_two_sided = material.is_two_sided};
    rp_affine *moves = rp_alloc(assembly->node_count, sizeof *moves);
    rp_affine move = assembly->rigging->nodes[node].bound;
    rp_skin_pull *pulls = pulls_of(a, source, moves);
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        move = pulls ? blend_of(&pulls[i], moves) : move;
        rp_vec3 at = rp_affine_point(move, vector_of(source->mVertices[i]));
        rp_vertex vertex = {.position = rp_length(at) < FURTHEST ? at : rp_v3(0, 0, 0),
                            .color = paint_of(a, source, i, &material)};
        if (source->mNormals)
            vertex.normal = rp_affine_normal(move, vector_of(source->mNormals[i]));
        rp_mesh_vertex(&part.mesh, vertex);
    }
    free(moves);
    add_faces(&part.mesh, source, rp_affine_volume(move) < 0);
    if (part.mesh.index_count == 0)
        return;
    if (!source->mNormals)
        rp_mesh_smooth(&part.mesh);
    add_texture(a, seen, source, &material, &part);
    rp_text_copy(part.material, sizeof part.material, material.name);
    rp_text_scrub(part.material);
    assembly->rigging->pulls[assembly->part_count] = pulls;
    assembly->parts[assembly->part_count++] = part;
}

bool rp_assemble_parts(rp_assembler *a)
{
    rp_assembly *assembly = a->assembly;
    rp_arena *arena = &a->intake->arena;
    assembly->parts = rp_arena_alloc(arena, MOST_PARTS, sizeof *assembly->parts);
    assembly->images = rp_arena_alloc(arena, MOST_IMAGES, sizeof *assembly->images);
    assembly->rigging->pulls = rp_arena_alloc(arena, MOST_PARTS, sizeof(rp_skin_pull *));
    gallery seen = {0};
    int64_t faces = 0, vertices = 0;
    for (int node = 0; node < assembly->node_count; node++)
        for (unsigned i = 0; i < a->sources[node]->mNumMeshes; i++) {
            unsigned index = a->sources[node]->mMeshes[i];
            if (index >= a->scene->mNumMeshes || !a->scene->mMeshes[index]->mVertices)
                continue;
            faces += a->scene->mMeshes[index]->mNumFaces;
            vertices += a->scene->mMeshes[index]->mNumVertices;
            if (faces > RP_MAX_ASSEMBLY_TRIANGLES || vertices / 3 > RP_MAX_ASSEMBLY_TRIANGLES)
                return rp_intake_fail_too_large(a->intake);
            if (assembly->part_count == MOST_PARTS)
                return rp_fail(a->intake->error, "it has over %d parts; join some", MOST_PARTS);
            add_part(a, &seen, node, a->scene->mMeshes[index]);
        }
    return assembly->part_count > 0 ||
           rp_fail(a->intake->error, "read as %s, it has no faces", assembly->format);
}
