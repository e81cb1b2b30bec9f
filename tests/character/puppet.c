#include "puppet_bones.h"

#include "base/buffer.h"
#include "base/files.h"
#include "base/text.h"
#include "model/affine.h"
#include <stdio.h>
#include <stdlib.h>

enum { CORNERS = 4, RINGS = 3, FRAMES = 25 };
enum { BYTE = 5121, UNSIGNED = 5125, FLOAT = 5126 };
enum { POSITIONS, COLORS, UVS, JOINTS, WEIGHTS, INDICES, ARRAYS };

typedef struct writer {
    const puppet *desc;
    puppet_bones bound;
    rp_arena *arena;
    rp_buffer bytes;
    const char *views, *accessors; /* JSON */
    int accessor_count;
} writer;

rp_color puppet_mark(int bone, int corner)
{
    return (rp_color){(float)(bone + 1) / RP_MAX_BONES, (float)corner / CORNERS, 1};
}

static const char *joined(writer *w, const char *list, const char *more)
{
    return list ? rp_format(w->arena, "%s,\n%s", list, more) : more;
}

/* Frees the buffer, and returns its accessor. */
static int store(writer *w, rp_buffer *array, int component, const char *type, int item_size)
{
    w->views = joined(w, w->views,
                      rp_format(w->arena, "{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d}",
                                w->bytes.size, array->size));
    w->accessors = joined(
        w, w->accessors,
        rp_format(w->arena, "{\"bufferView\":%d,\"componentType\":%d,\"type\":\"%s\",\"count\":%d}",
                  w->accessor_count, component, type, array->size / item_size));
    rp_buffer_append(&w->bytes, array->bytes, array->size);
    free(array->bytes);
    return w->accessor_count++;
}

static void add_tube(rp_buffer arrays[ARRAYS], const puppet_bones *bones, int index,
                     puppet_bone bone)
{
    uint32_t first = arrays[POSITIONS].size / sizeof(rp_vec3);
    bool shares = bone.parent >= 0 && bones->each[bone.parent].radius > 0;
    for (int ring = 0; ring < RINGS; ring++)
        for (int corner = 0; corner < CORNERS; corner++) {
            rp_vec3 at = rp_scale(rp_heading(corner * RP_PI / 2), bone.radius);
            at.y = -bone.length * ring / (RINGS - 1);
            at = rp_pose_apply(bone.pose, at);
            rp_color color = ring == 1 && bone.marked_as != UNMARKED
                                 ? puppet_mark(bone.marked_as, corner)
                             : index == bones->head ? (rp_color){0.8f, 0.5f, 0.3f}
                                                    : (rp_color){0.05f, 0.4f, 0.05f};
            float own = ring == 0 && shares ? 0.6f : 1;
            rp_buffer_append(&arrays[POSITIONS], &at, sizeof at);
            rp_buffer_append(&arrays[COLORS], &color, sizeof color);
            rp_buffer_append(&arrays[UVS], &(rp_vec2){0.5f, 1}, sizeof(rp_vec2));
            rp_buffer_append(&arrays[JOINTS], (uint8_t[4]){index, own < 1 ? bone.parent : 0}, 4);
            rp_buffer_append(&arrays[WEIGHTS], (float[4]){own, 1 - own}, 4 * sizeof(float));
            uint32_t a = first + ring * CORNERS + corner, b = a - corner + (corner + 1) % CORNERS;
            uint32_t c = bone.length > 0 ? a : b, d = a + b - c;
            const uint32_t quad[] = {c, c + CORNERS, d, d, c + CORNERS, d + CORNERS};
            if (ring + 1 < RINGS)
                rp_buffer_append(&arrays[INDICES], quad, sizeof quad);
        }
}

static const char *mesh_of(writer *w, rp_buffer arrays[ARRAYS])
{
    int first = store(w, &arrays[POSITIONS], FLOAT, "VEC3", sizeof(rp_vec3));
    store(w, &arrays[COLORS], FLOAT, "VEC3", sizeof(rp_color));
    store(w, &arrays[UVS], FLOAT, "VEC2", sizeof(rp_vec2));
    store(w, &arrays[JOINTS], BYTE, "VEC4", 4);
    store(w, &arrays[WEIGHTS], FLOAT, "VEC4", 4 * sizeof(float));
    store(w, &arrays[INDICES], UNSIGNED, "SCALAR", sizeof(uint32_t));
    return rp_format(
        w->arena,
        "{\"primitives\":[{\"attributes\":{\"POSITION\":%d,\"COLOR_0\":%d,\"TEXCOORD_0\":%d,"
        "\"JOINTS_0\":%d,\"WEIGHTS_0\":%d},\"indices\":%d,\"material\":0}]}",
        first, first + COLORS, first + UVS, first + JOINTS, first + WEIGHTS, first + INDICES);
}

/* Two skinned ones, each with every other bone, and then a prop's. */
static const char *meshes_of(writer *w)
{
    const char *list = NULL;
    for (int mesh = 0; mesh < 3; mesh++) {
        rp_buffer arrays[ARRAYS] = {0};
        for (int i = mesh; mesh < 2 && i < w->bound.count; i += 2)
            if (w->bound.each[i].radius > 0)
                add_tube(arrays, &w->bound, i, w->bound.each[i]);
        if (mesh == 2)
            add_tube(arrays, &w->bound, 0,
                     (puppet_bone){
                         .parent = -1, .marked_as = UNMARKED, .length = 0.1f, .radius = 0.02f});
        list = joined(w, list, mesh_of(w, arrays));
    }
    return list;
}

static rp_pose node_pose(const puppet_bones *bones, int index)
{
    const puppet_bone *bone = &bones->each[index];
    return (rp_pose){bone->pose.position, rp_quat_mul(bone->pose.rotation, bone->roll)};
}

static rp_pose local_pose(const puppet_bones *bones, int index)
{
    int parent = bones->each[index].parent;
    rp_pose own = node_pose(bones, index),
            above = parent < 0 ? (rp_pose){0} : node_pose(bones, parent);
    rp_quat undo = rp_quat_inverse(rp_quat_unit(above.rotation));
    return (rp_pose){rp_rotate(undo, rp_sub(own.position, above.position)),
                     rp_quat_mul(undo, own.rotation)};
}

static const char *node_of(writer *w, const char *name, rp_pose pose, const char *more)
{
    rp_quat q = rp_quat_unit(pose.rotation);
    return rp_format(
        w->arena,
        "{\"name\":\"%s\",\"translation\":[%.9g,%.9g,%.9g],\"rotation\":[%.9g,%.9g,%.9g,%.9g]%s}",
        name, pose.position.x, pose.position.y, pose.position.z, q.x, q.y, q.z, q.w, more);
}

/* The bones, and then the root, two skins, a hat and a sword. */
static const char *nodes_of(writer *w)
{
    const puppet *desc = w->desc;
    puppet_bones shown = puppet_pose(desc, desc->is_posed ? 0.1f : -1);
    const char *list = NULL;
    int root = shown.count;
    for (int i = 0; i < shown.count; i++) {
        const char *children = NULL;
        for (int child = i + 1; child < shown.count; child++)
            if (shown.each[child].parent == i)
                children = joined(w, children, rp_format(w->arena, "%d", child));
        if (desc->has_props && (i == shown.head || i == shown.hand))
            children = joined(w, children, rp_format(w->arena, "%d", root + 3 + (i == shown.hand)));
        list = joined(w, list,
                      node_of(w, shown.each[i].name, local_pose(&shown, i),
                              children ? rp_format(w->arena, ",\"children\":[%s]", children) : ""));
    }
    rp_vec3 scale = rp_length(desc->scale) > 0 ? desc->scale : rp_v3(1, 1, 1);
    const char *skin = desc->has_no_skin ? "" : ",\"skin\":0";
    return rp_format(w->arena,
                     "%s,%s,{\"name\":\"Skin\",\"mesh\":0%s},{\"name\":\"Clothes\",\"mesh\":1%s},"
                     "{\"name\":\"Hat\",\"mesh\":2},{\"name\":\"Sword\",\"mesh\":2}",
                     list,
                     node_of(w, "Armature", (rp_pose){.rotation = desc->turn},
                             rp_format(w->arena, ",\"scale\":[%g,%g,%g],\"children\":[0,%d,%d]",
                                       scale.x, scale.y, scale.z, root + 1, root + 2)),
                     skin, skin);
}

static const char *skin_of(writer *w)
{
    rp_buffer matrices = {0};
    const char *joints = NULL;
    for (int i = 0; i < w->bound.count; i++) {
        rp_affine m = rp_affine_inverse(rp_affine_make(node_pose(&w->bound, i), rp_v3(1, 1, 1)));
        const float columns[] = {m.x.x, m.x.y, m.x.z, 0, m.y.x,      m.y.y,      m.y.z,      0,
                                 m.z.x, m.z.y, m.z.z, 0, m.origin.x, m.origin.y, m.origin.z, 1};
        rp_buffer_append(&matrices, columns, sizeof columns);
        joints = joined(w, joints, rp_format(w->arena, "%d", i));
    }
    return rp_format(w->arena, "{\"joints\":[%s],\"inverseBindMatrices\":%d}", joints,
                     store(w, &matrices, FLOAT, "MAT4", 16 * sizeof(float)));
}

static const char *clip_of(writer *w, const char *name, bool walks)
{
    puppet standing = *w->desc;
    standing.arm_drop = 60;
    puppet_bones *frames = rp_arena_alloc(w->arena, FRAMES, sizeof *frames);
    rp_buffer times = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        float share = (float)frame / (FRAMES - 1);
        frames[frame] = puppet_pose(&standing, walks ? share : -1);
        rp_buffer_append(&times, &(float){share * PUPPET_STRIDE_SECONDS}, sizeof(float));
    }
    int input = store(w, &times, FLOAT, "SCALAR", sizeof(float));
    const char *samplers = NULL, *channels = NULL;
    for (int i = 0; i <= w->bound.count; i++) {
        bool is_turn = i < w->bound.count; /* the last moves the hips */
        int node = is_turn ? i : 1, size = is_turn ? sizeof(rp_quat) : sizeof(rp_vec3);
        rp_buffer values = {0};
        for (int frame = 0; frame < FRAMES; frame++) {
            rp_pose pose = local_pose(&frames[frame], node);
            rp_buffer_append(&values, is_turn ? &pose.rotation.x : &pose.position.x, size);
        }
        int output = store(w, &values, FLOAT, is_turn ? "VEC4" : "VEC3", size);
        samplers =
            joined(w, samplers, rp_format(w->arena, "{\"input\":%d,\"output\":%d}", input, output));
        channels =
            joined(w, channels,
                   rp_format(w->arena, "{\"sampler\":%d,\"target\":{\"node\":%d,\"path\":\"%s\"}}",
                             i, node, is_turn ? "rotation" : "translation"));
    }
    return rp_format(w->arena, "{\"name\":\"%s\",\"samplers\":[%s],\"channels\":[%s]}", name,
                     samplers, channels);
}

const char *puppet_write(scratch *home, const char *name, puppet desc)
{
    rp_arena arena = {0};
    writer w = {&desc, puppet_pose(&desc, -1), .arena = &arena};
    const char *nodes = nodes_of(&w), *meshes = meshes_of(&w), *skin = skin_of(&w);
    const char *clips = desc.has_clips ? clip_of(&w, "Armature|Walk_Loop", true) : "";
    clips = desc.has_clips ? joined(&w, clips, clip_of(&w, "Idle", false)) : clips;
    const char *looks =
        !desc.texture
            ? "\"materials\":[{}]"
            : rp_format(
                  &arena,
                  "\"extensionsUsed\":[\"KHR_texture_transform\"],\"images\":[{\"uri\":\"%s\"}],"
                  "\"textures\":[{\"source\":0}],\"materials\":[{\"pbrMetallicRoughness\":{"
                  "\"baseColorTexture\":{\"index\":0,\"extensions\":{\"KHR_texture_transform\":{"
                  "\"offset\":[0.5,0.5],\"scale\":[0.5,0.25],\"rotation\":1.5707963}}}}}]",
                  desc.texture);
    scratch_write_bytes(home, rp_format(&arena, "%s.bin", name), w.bytes.bytes, w.bytes.size);
    const char *path = scratch_write(
        home, rp_format(&arena, "%s.gltf", name),
        rp_format(&arena,
                  "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[%d]}],"
                  "\"nodes\":[%s],\n"
                  "\"meshes\":[%s],\"skins\":[%s],\"animations\":[%s],%s,\"accessors\":[%s],\n"
                  "\"bufferViews\":[%s],\"buffers\":[{\"uri\":\"%s.bin\",\"byteLength\":%d}]}",
                  w.bound.count, nodes, meshes, skin, clips, looks, w.accessors, w.views,
                  rp_path_name(name), w.bytes.size));
    free(w.bytes.bytes);
    rp_arena_free(&arena);
    return path;
}
