/* A model's parts, warped to our bones, gathered by texture and thinned for each level of detail.
 */
#include "figure/character/character.h"

#include <meshoptimizer.h>
#include <stdlib.h>

static const int MOST_TRIANGLES[RP_DETAIL_COUNT] = {[RP_DETAIL_FAR] = 1500,
                                                    [RP_DETAIL_LOW] = 6000,
                                                    [RP_DETAIL_MEDIUM] = 16000,
                                                    [RP_DETAIL_HIGH] = 40000};
static const float MOST_ERROR[RP_DETAIL_COUNT] = {/* of a piece's size */
                                                  [RP_DETAIL_FAR] = 0.03f,
                                                  [RP_DETAIL_LOW] = 0.008f,
                                                  [RP_DETAIL_MEDIUM] = 0.005f,
                                                  [RP_DETAIL_HIGH] = 0.003f};
static const float MOST_CLEARNESS = 0.6f; /* a clearer part, such as a lens, is left out */
static const float BLEND_HALF = 0.09f;    /* metres over which the spine's bones share its skin */

typedef struct heap {
    const rp_image *texture;
    bool is_spared;
    rp_piece_vertex *corners;
    int count, capacity;
} heap;

typedef struct cutter {
    rp_character *character;
    const rp_anatomy *anatomy;
    heap heaps[RP_MAX_PIECES];
    int triangles;
} cutter;

static int on_left(int bone)
{
    return bone >= RP_BONE_COLLAR + RP_BONES_A_SIDE ? bone - RP_BONES_A_SIDE : bone;
}

static bool is_of_hand(int bone)
{
    return on_left(bone) >= RP_BONE_HAND && on_left(bone) < RP_BONE_THIGH;
}

/* A skinned sword reaches further from the wrist than the arm is long. */
static bool is_held(const rp_anatomy *anatomy, const rp_mesh *mesh, const rp_skin_pull *pulls)
{
    bool is_long = false;
    for (int i = 0; i < mesh->vertex_count; i++) {
        int owner = anatomy->owners[pulls[i].nodes[0]];
        if (!is_of_hand(owner))
            return false;
        const rp_vec3 *arm = anatomy->limbs[RP_LIMB_ARM][owner != on_left(owner)].joints;
        is_long |= rp_distance(mesh->vertices[i].position, arm[2]) > rp_distance(arm[0], arm[2]);
    }
    return is_long;
}

bool rp_character_wears(const rp_anatomy *anatomy, int index)
{
    const rp_model_part *part = &anatomy->model->parts[index];
    const rp_skin_pull *pulls = anatomy->model->rigging->pulls[index];
    if (part->clearness > MOST_CLEARNESS)
        return false;
    if (pulls)
        return !is_held(anatomy, &part->mesh, pulls);
    int owner = anatomy->owners[part->node];
    return owner != RP_NO_BONE && !is_of_hand(owner);
}

/* However many bones the model's spine has, its skin is shared among our three by height. */
static void share_spine(const rp_skeleton *skeleton, float height, float *weights)
{
    float trunk = weights[RP_BONE_CHEST], above[2];
    for (int i = 0; i < 2; i++) {
        float joint = skeleton->bind[RP_BONE_WAIST + i].position.y;
        above[i] = rp_smoothstep(joint - BLEND_HALF, joint + BLEND_HALF, height);
    }
    weights[RP_BONE_PELVIS] = trunk * (1 - above[0]);
    weights[RP_BONE_WAIST] = trunk * (above[0] - above[1]);
    weights[RP_BONE_CHEST] = trunk * above[1];
}

static rp_skin strongest_of(float *weights)
{
    rp_skin skin = {0};
    float kept[RP_PULLS], sum = 0;
    for (int i = 0; i < RP_PULLS; i++) {
        for (int bone = 1; bone < RP_BONE_COUNT; bone++)
            skin.bones[i] = weights[bone] > weights[skin.bones[i]] ? bone : skin.bones[i];
        sum += kept[i] = weights[skin.bones[i]];
        weights[skin.bones[i]] = 0;
    }
    skin.weights[0] = UINT8_MAX;
    for (int i = 1; i < RP_PULLS; i++) {
        skin.weights[i] = (uint8_t)(UINT8_MAX * kept[i] / sum);
        skin.weights[0] -= skin.weights[i];
    }
    return skin;
}

static rp_piece_vertex fitted(const cutter *c, rp_vertex given, const rp_skin_pull *pull)
{
    const rp_fitting *fitting = &c->character->fitting;
    float weights[RP_BONE_COUNT] = {0};
    rp_affine warp = {0};
    rp_vec3 place = {0};
    for (int i = 0; i < RP_PULLS && pull->weights[i] > 0; i++) {
        int owner = c->anatomy->owners[pull->nodes[i]];
        owner = owner == RP_NO_BONE ? RP_BONE_CHEST : owner;
        weights[owner] += pull->weights[i];
        warp = rp_affine_add_scaled(warp, fitting->warps[owner], pull->weights[i]);
        place = rp_add_scaled(place, rp_fitting_place(fitting, owner, given.position),
                              pull->weights[i]);
    }
    rp_vertex vertex = {place, rp_affine_normal(warp, given.normal), given.color};
    share_spine(&fitting->skeleton, vertex.position.y, weights);
    rp_skeleton_share_halfway(weights);
    return (rp_piece_vertex){vertex, .skin = strongest_of(weights), .paint = RP_PAINT_COUNT};
}

/* Long sleeves and trousers, whose hems lie along its triangles' edges. */
static rp_paint plain_paint(const rp_skeleton *skeleton, int owner, float height)
{
    const float belt = 0.05f, hem = 0.18f; /* metres above the hips, and the soles */
    int bone = on_left(owner);
    if (bone == RP_BONE_HEAD || bone == RP_BONE_NECK || is_of_hand(bone))
        return RP_PAINT_SKIN;
    if (bone >= RP_BONE_THIGH)
        return bone >= RP_BONE_FOOT && height < hem ? RP_PAINT_SHOE : RP_PAINT_TROUSERS;
    return bone == RP_BONE_CHEST && height < skeleton->proportions.hips_height + belt
               ? RP_PAINT_TROUSERS
               : RP_PAINT_TOP;
}

/* NULL if there are too many. */
static heap *heap_for(cutter *c, const rp_model_part *part, bool is_spared)
{
    int at = 0, *count = &c->character->piece_count;
    while (at < *count &&
           (c->heaps[at].texture != part->texture || c->heaps[at].is_spared != is_spared))
        at++;
    if (at == RP_MAX_PIECES)
        return NULL;
    if (at == *count)
        c->heaps[(*count)++] = (heap){part->texture, .is_spared = is_spared};
    c->character->pieces[at].is_two_sided |= part->is_two_sided;
    return &c->heaps[at];
}

static void add_triangle(cutter *c, int index, const uint32_t corners[3],
                         const rp_piece_vertex *vertices)
{
    const rp_model_part *part = &c->anatomy->model->parts[index];
    const rp_dye_plan *dye = &c->character->dye;
    int owner = rp_triangle_owner(c->anatomy, index, corners);
    bool is_spared = dye->spares_head && owner == RP_BONE_HEAD;
    heap *onto = heap_for(c, part, is_spared && part->texture);
    if (!onto)
        return;
    float highest = -INFINITY;
    for (int i = 0; i < 3; i++)
        highest = rp_max(highest, vertices[corners[i]].vertex.position.y);
    onto->corners = rp_grow(onto->corners, &onto->capacity, onto->count + 3, sizeof *onto->corners);
    for (int i = 0; i < 3; i++) {
        rp_piece_vertex corner = vertices[corners[i]];
        if (part->texture)
            corner.uv = part->uvs[corners[i]];
        else if (dye->is_plain)
            corner.paint = plain_paint(&c->character->fitting.skeleton, owner, highest);
        else if (!is_spared)
            corner.stain = rp_stain_of(dye, corner.vertex.color);
        onto->corners[onto->count++] = corner;
    }
    c->triangles++;
}

static void add_part(cutter *c, int index)
{
    const rp_model_part *part = &c->anatomy->model->parts[index];
    const rp_skin_pull *pulls = c->anatomy->model->rigging->pulls[index];
    const rp_skin_pull rigid = {{part->node}, {1}};
    rp_piece_vertex *vertices = rp_alloc(part->mesh.vertex_count, sizeof *vertices);
    for (int i = 0; i < part->mesh.vertex_count; i++)
        vertices[i] = fitted(c, part->mesh.vertices[i], pulls ? &pulls[i] : &rigid);
    for (int i = 0; i < part->mesh.index_count; i += 3)
        add_triangle(c, index, &part->mesh.indices[i], vertices);
    free(vertices);
}

static rp_piece_mesh welded(const heap *of, rp_arena *scratch)
{
    uint32_t *indices = rp_arena_alloc(scratch, of->count, sizeof *indices);
    size_t size = sizeof *of->corners;
    int count =
        (int)meshopt_generateVertexRemap(indices, NULL, of->count, of->corners, of->count, size);
    rp_piece_vertex *vertices = rp_arena_alloc(scratch, count, size);
    meshopt_remapVertexBuffer(vertices, of->corners, of->count, size, indices);
    return (rp_piece_mesh){vertices, indices, count, of->count};
}

/* Seams can stop the careful way far short, and then the rough way takes over. */
static rp_piece_mesh thinned(const rp_piece_mesh *mesh, float share, float error, rp_arena *arena)
{
    const size_t stride = sizeof *mesh->vertices, tolerated = 3, fewest = 300;
    const float *places = &mesh->vertices->vertex.position.x;
    size_t wanted = rp_min_int(mesh->index_count, 3 * (int)(share * mesh->index_count / 3));
    uint32_t *indices = rp_alloc(mesh->index_count, sizeof *indices);
    size_t count = meshopt_simplify(indices, mesh->indices, mesh->index_count, places,
                                    mesh->vertex_count, stride, wanted, error, 0, NULL);
    if (count > tolerated * wanted + fewest)
        count = meshopt_simplifySloppy(indices, mesh->indices, mesh->index_count, places,
                                       mesh->vertex_count, stride, tolerated * wanted, 1, NULL);
    rp_piece_vertex *vertices = rp_alloc(mesh->vertex_count, stride);
    size_t used = meshopt_optimizeVertexFetch(vertices, indices, count, mesh->vertices,
                                              mesh->vertex_count, stride);
    rp_piece_mesh thin = {rp_arena_copy(arena, vertices, used * stride),
                          rp_arena_copy(arena, indices, count * sizeof *indices), (int)used,
                          (int)count};
    free(vertices);
    free(indices);
    return thin;
}

static void finish_piece(cutter *c, int index, rp_arena *arena)
{
    rp_piece *piece = &c->character->pieces[index];
    const heap *of = &c->heaps[index];
    rp_arena scratch = {0};
    rp_piece_mesh finer = welded(of, &scratch);
    for (int detail = RP_DETAIL_COUNT - 1; detail >= 0 && finer.index_count > 0; detail--) {
        float share = (float)MOST_TRIANGLES[detail] / c->triangles * of->count / finer.index_count;
        finer = piece->details[detail] =
            thinned(&finer, rp_min(share, 1), MOST_ERROR[detail], arena);
    }
    rp_arena_free(&scratch);
    for (int other = 0; other < index; other++)
        if (c->heaps[other].texture == of->texture)
            piece->fabric = c->character->pieces[other].fabric;
    if (of->texture && !piece->fabric.image.pixels)
        piece->fabric = rp_fabric_build(of->texture, &c->character->dye, arena);
}

void rp_character_cut_pieces(rp_character *character, const rp_anatomy *anatomy, rp_arena *arena)
{
    cutter c = {character, .anatomy = anatomy};
    int part_count = anatomy->model->part_count;
    bool *is_worn = rp_alloc(part_count, sizeof *is_worn);
    for (int part = 0; part < part_count; part++)
        is_worn[part] = rp_character_wears(anatomy, part);
    character->dye = rp_dye_plan_make(anatomy, is_worn);
    for (int part = 0; part < part_count; part++)
        if (is_worn[part])
            add_part(&c, part);
    for (int piece = 0; piece < character->piece_count; piece++)
        finish_piece(&c, piece, arena);
    for (int piece = 0; piece < character->piece_count; piece++) {
        if (c.heaps[piece].is_spared)
            character->pieces[piece].fabric.stains = NULL;
        free(c.heaps[piece].corners);
    }
    free(is_worn);
}
