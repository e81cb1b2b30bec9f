/* An assembly's nodes, the pose that its skins were bound in, and the clips that move it. */
#include "model/parts.h"

#include "base/text.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_CLIPS = 512 };
static const double USUAL_TICKS = 25; /* a second, where a file does not say */

rp_affine rp_affine_of(const struct aiMatrix4x4 *m)
{
    return (rp_affine){
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
}

int rp_assembler_find(const rp_assembler *assembler, const struct aiString *name)
{
    int with_mesh = -1; /* a mesh is often named after the bone that carries it */
    for (int i = 0; i < assembler->assembly->node_count; i++) {
        const struct aiNode *node = assembler->sources[i];
        if (node->mName.length != name->length || strcmp(node->mName.data, name->data) != 0)
            continue;
        if (node->mNumMeshes == 0)
            return i;
        with_mesh = with_mesh < 0 ? i : with_mesh;
    }
    return with_mesh;
}

static void copy_name(char name[RP_MODEL_NAME_SIZE], const struct aiString *given)
{
    rp_text_copy(name, RP_MODEL_NAME_SIZE, given->data);
    rp_text_scrub(name);
}

static void add_node(rp_assembler *a, const struct aiNode *source, int parent)
{
    int index = a->assembly->node_count++;
    a->sources[index] = source;
    a->assembly->nodes[index].parent = parent;
    copy_name(a->assembly->nodes[index].name, &source->mName);
    a->assembly->rigging->nodes[index].local = rp_affine_of(&source->mTransformation);
}

static const struct aiBone *bone_of(const struct aiMesh *mesh, const struct aiNode *node)
{
    for (unsigned i = 0; i < mesh->mNumBones; i++)
        if (strcmp(mesh->mBones[i]->mName.data, node->mName.data) == 0)
            return mesh->mBones[i];
    return NULL;
}

/* Files often leave their nodes in a frame of some clip. A skin says where a bone was, from another
 * of its bones, when the mesh was modelled. */
static rp_affine bound_of(const rp_assembler *a, int node)
{
    const rp_model_node *nodes = a->assembly->nodes;
    const rp_node_rig *rigs = a->assembly->rigging->nodes;
    for (unsigned m = 0; m < a->scene->mNumMeshes; m++) {
        const struct aiMesh *mesh = a->scene->mMeshes[m];
        const struct aiBone *own = bone_of(mesh, a->sources[node]);
        if (!own || rp_assembler_find(a, &own->mName) != node)
            continue;
        for (int above = nodes[node].parent; above >= 0; above = nodes[above].parent) {
            const struct aiBone *other = bone_of(mesh, a->sources[above]);
            if (other && other != own)
                return rp_affine_mul(
                    rp_affine_mul(rigs[above].bound, rp_affine_of(&other->mOffsetMatrix)),
                    rp_affine_inverse(rp_affine_of(&own->mOffsetMatrix)));
        }
    }
    return node ? rp_affine_mul(rigs[nodes[node].parent].bound, rigs[node].local) : rigs[0].local;
}

static bool assemble_nodes(rp_assembler *a)
{
    rp_assembly *assembly = a->assembly;
    rp_arena *arena = &a->intake->arena;
    a->sources = rp_arena_alloc(arena, RP_MAX_ASSEMBLY_NODES, sizeof(const struct aiNode *));
    assembly->nodes = rp_arena_alloc(arena, RP_MAX_ASSEMBLY_NODES, sizeof *assembly->nodes);
    assembly->rigging->nodes = rp_arena_alloc(arena, RP_MAX_ASSEMBLY_NODES, sizeof(rp_node_rig));
    if (!a->scene->mRootNode)
        return rp_fail(a->intake->error, "it has no scene");
    add_node(a, a->scene->mRootNode, -1);
    for (int i = 0; i < assembly->node_count; i++) {
        const struct aiNode *source = a->sources[i];
        if (source->mNumChildren + assembly->node_count > RP_MAX_ASSEMBLY_NODES)
            return rp_fail(a->intake->error, "it has over %d nodes", RP_MAX_ASSEMBLY_NODES);
        for (unsigned child = 0; child < source->mNumChildren; child++)
            add_node(a, source->mChildren[child], i);
    }
    for (int i = 0; i < assembly->node_count; i++) {
        rp_affine bound = assembly->rigging->nodes[i].bound = bound_of(a, i);
        if (!isfinite(rp_affine_volume(bound) + rp_length(bound.origin)))
            return rp_fail(a->intake->error, "its node %s is placed by what is not a number",
                           rp_quoted(assembly->nodes[i].name).text);
        assembly->nodes[i].pose = (rp_pose){bound.origin, rp_affine_rotation(bound)};
    }
    return true;
}

static void add_key(rp_model_track *track, rp_key_kind kind, double seconds, rp_quat value)
{
    const double longest = 1e6;
    if (fabs(seconds) < longest && isfinite(value.x + value.y + value.z + value.w))
        track->keys[kind][track->key_counts[kind]++] = (rp_model_key){(float)seconds, value};
}

static void add_vectors(rp_model_track *track, rp_key_kind kind, const struct aiVectorKey *keys,
                        unsigned count, double ticks)
{
    for (unsigned i = 0; i < count; i++)
        add_key(track, kind, keys[i].mTime / ticks,
                (rp_quat){keys[i].mValue.x, keys[i].mValue.y, keys[i].mValue.z, 0});
}

static rp_model_track track_of(rp_assembler *a, const struct aiNodeAnim *channel, double ticks)
{
    rp_model_track track = {.node = rp_assembler_find(a, &channel->mNodeName)};
    const unsigned counts[RP_KEY_KINDS] = {channel->mNumPositionKeys, channel->mNumRotationKeys,
                                           channel->mNumScalingKeys};
    for (int kind = 0; kind < RP_KEY_KINDS; kind++)
        track.keys[kind] = rp_arena_alloc(&a->intake->arena, counts[kind], sizeof(rp_model_key));
    add_vectors(&track, RP_KEYS_POSITION, channel->mPositionKeys, counts[RP_KEYS_POSITION], ticks);
    add_vectors(&track, RP_KEYS_SCALE, channel->mScalingKeys, counts[RP_KEYS_SCALE], ticks);
    for (unsigned i = 0; i < counts[RP_KEYS_ROTATION]; i++) {
        struct aiQuaternion turn = channel->mRotationKeys[i].mValue;
        add_key(&track, RP_KEYS_ROTATION, channel->mRotationKeys[i].mTime / ticks,
                (rp_quat){turn.x, turn.y, turn.z, turn.w});
    }
    return track;
}

/* assimp puts an FBX node's pivots in nodes above it, and yet has them in the node's own track as
 * well. Such a clip must set those nodes aside. */
static void still_pivots(rp_assembler *a, int node, rp_model_clip *clip)
{
    static const rp_model_key NOTHING[RP_KEY_KINDS] = {
        [RP_KEYS_ROTATION].value = {0, 0, 0, 1}, [RP_KEYS_SCALE].value = {1, 1, 1, 0}};
    const rp_model_node *nodes = a->assembly->nodes;
    const struct aiString *name = &a->sources[node]->mName;
    for (node = nodes[node].parent; node >= 0 && name->length > 0; node = nodes[node].parent) {
        const char *above = a->sources[node]->mName.data;
        if (strncmp(above, name->data, name->length) != 0 ||
            strstr(above, RP_PIVOT_MARK) != above + name->length)
            return;
        rp_model_key *keys = rp_arena_copy(&a->intake->arena, NOTHING, sizeof NOTHING);
        clip->tracks[clip->track_count++] =
            (rp_model_track){node, {keys, keys + 1, keys + 2}, {1, 1, 1}};
    }
}

static void assemble_clips(rp_assembler *a)
{
    rp_rigging *rigging = a->assembly->rigging;
    rp_arena *arena = &a->intake->arena;
    rigging->clips = rp_arena_alloc(arena, MOST_CLIPS, sizeof *rigging->clips);
    for (unsigned i = 0; i < a->scene->mNumAnimations && i < MOST_CLIPS; i++) {
        const struct aiAnimation *source = a->scene->mAnimations[i];
        double ticks = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : USUAL_TICKS;
        rp_model_clip *clip = &rigging->clips[rigging->clip_count++];
        copy_name(clip->name, &source->mName);
        clip->tracks =
            rp_arena_alloc(arena, 2 * (size_t)a->assembly->node_count, sizeof *clip->tracks);
        bool *is_moved = rp_arena_alloc(arena, a->assembly->node_count, sizeof *is_moved);
        for (unsigned c = 0; c < source->mNumChannels; c++) {
            rp_model_track track = track_of(a, source->mChannels[c], ticks);
            if (track.node < 0 || is_moved[track.node])
                continue;
            is_moved[track.node] = true;
            still_pivots(a, track.node, clip);
            clip->tracks[clip->track_count++] = track;
            for (int kind = 0; kind < RP_KEY_KINDS; kind++)
                for (int key = 0; key < track.key_counts[kind]; key++)
                    clip->seconds = rp_max(clip->seconds, track.keys[kind][key].seconds);
        }
    }
}

rp_assembly *rp_read_assembly(rp_intake *intake)
{
    rp_assimp assimp;
    if (!rp_assimp_open(&assimp, intake, RP_ASSIMP_TRIANGLES))
        return NULL;
    rp_assembly *assembly = rp_arena_alloc(&intake->arena, 1, sizeof *assembly);
    assembly->rigging = rp_arena_alloc(&intake->arena, 1, sizeof *assembly->rigging);
    rp_model *model = intake->model;
    if (rp_intake_is_gltf(intake) || rp_intake_is_fbx(intake))
        rp_assimp_read_conventions(&assimp, intake);
    rp_text_copy(assembly->format, sizeof assembly->format, model->format);
    assembly->up = model->up;
    assembly->unit = model->unit;
    rp_assembler assembler = {intake, assimp.scene, assembly, NULL};
    bool is_read = assemble_nodes(&assembler) && rp_assemble_parts(&assembler);
    if (is_read)
        assemble_clips(&assembler);
    rp_assimp_close(&assimp);
    return is_read ? assembly : NULL;
}
