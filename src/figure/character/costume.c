#include "figure/character/costume.h"

#include "figure/body/body.h"
#include "figure/ik.h"

static const float NEAR_RANGE = 14; /* metres; the far twin takes over from there */
static const float GHOST_PALENESS = 0.5f;
static const rp_color GHOST_COLOR = {1.1f, 2.1f, 3.4f};

/* Metres, of the built-in body that gear is made for. */
static const float HEAD_WIDTH = 0.27f, CROWN = 0.15f, WRIST_RADIUS = 0.04f;
static const float CUFF_RADIUS = 0.036f, CUFF_LENGTH = 0.09f;
static const float MOST_GLOVE = 1.45f; /* times as stout */

typedef struct wearing {
    rp_costume *costume;
    rp_scene *scene;
    const rp_showing *showing;
    rp_detail detail;
    rp_drawable *drawables; /* the costume's, at that detail */
} wearing;

static void upload(const wearing *w, int index, rp_mesh *mesh, rp_drawable_desc desc)
{
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        vertex->position = rp_scale(vertex->position, w->showing->scale);
        if (w->showing->is_ghost)
            vertex->color = rp_color_mix(vertex->color, GHOST_COLOR, GHOST_PALENESS);
    }
    desc.mesh = mesh;
    desc.finish = RP_FINISH_SMOOTH;
    desc.clearness = w->showing->clearness;
    if (w->drawables == w->costume->near) {
        desc.range = NEAR_RANGE;
        desc.far = w->costume->far[index];
    }
    if (w->drawables[index].id)
        rp_scene_replace(w->scene, w->drawables[index], &desc);
    else
        w->drawables[index] = rp_scene_upload(w->scene, &desc);
    w->costume->count = index + 1;
}

static void upload_sculpt(const wearing *w, int index, rp_sculpt *sculpt)
{
    if (sculpt->mesh.index_count > 0)
        upload(w, index, &sculpt->mesh, (rp_drawable_desc){.skin = sculpt->skin});
    rp_sculpt_free(sculpt);
}

static float glove_girth(const rp_fitting *fitting)
{
    return rp_clamp(fitting->wrist_radius / WRIST_RADIUS, 1, MOST_GLOVE);
}

/* A hand shrinks into its glove, and the end of a sleeve into its cuff. */
static void tuck_hand(const rp_fitting *fitting, rp_side side, rp_vertex *vertex, rp_skin *skin)
{
    const float tucked = 0.7f;
    int hand = rp_bone_of(side, RP_BONE_HAND);
    float of_hand = 0, of_arm = 0;
    for (int i = 0; i < RP_PULLS; i++) {
        float weight = (float)skin->weights[i] / UINT8_MAX;
        if (skin->bones[i] > hand && skin->bones[i] < rp_bone_of(side, RP_BONE_THIGH))
            skin->bones[i] = hand;
        of_hand += skin->bones[i] == hand ? weight : 0;
        of_arm += skin->bones[i] == hand - 1 || skin->bones[i] == rp_bone_of(side, RP_BONE_WRIST)
                      ? weight
                      : 0;
    }
    rp_pose wrist = fitting->skeleton.bind[hand];
    rp_vec3 at =
        rp_rotate(rp_quat_inverse(wrist.rotation), rp_sub(vertex->position, wrist.position));
    rp_vec3 bulge =
        rp_sub(rp_flat(at), rp_at_most(rp_flat(at), CUFF_RADIUS * glove_girth(fitting)));
    at = rp_add_scaled(at, bulge,
                       -(of_hand + of_arm) * rp_smoothstep(2 * CUFF_LENGTH, CUFF_LENGTH, at.y));
    if (of_hand + of_arm > 0)
        vertex->position = rp_pose_apply(wrist, rp_scale(at, 1 - tucked * of_hand));
}

static void upload_piece(const wearing *w, const rp_character *character, int index,
                         const rp_color *paints, const rp_image *texture)
{
    const rp_piece *piece = &character->pieces[index];
    const rp_piece_mesh *given = &piece->details[w->detail];
    rp_arena arena = {0};
    rp_mesh mesh = {rp_arena_alloc(&arena, given->vertex_count, sizeof(rp_vertex)), given->indices,
                    given->vertex_count, .index_count = given->index_count};
    rp_skin *skin = rp_arena_alloc(&arena, given->vertex_count, sizeof *skin);
    rp_vec2 *uvs = rp_arena_alloc(&arena, given->vertex_count, sizeof *uvs);
    for (int i = 0; i < given->vertex_count; i++) {
        const rp_piece_vertex *own = &given->vertices[i];
        mesh.vertices[i] = own->vertex;
        mesh.vertices[i].color = own->paint < RP_PAINT_COUNT
                                     ? paints[own->paint]
                                     : rp_dyed(own->vertex.color, own->stain, paints[RP_PAINT_TOP]);
        skin[i] = own->skin;
        uvs[i] = own->uv;
        for (rp_side side = RP_LEFT;
             w->showing->outfit.kind == RP_OUTFIT_BOXING && side <= RP_RIGHT; side++)
            tuck_hand(&character->fitting, side, &mesh.vertices[i], &skin[i]);
    }
    upload(w, index, &mesh,
           (rp_drawable_desc){.skin = skin,
                              .texture = texture->pixels ? texture : NULL,
                              .uvs = texture->pixels ? uvs : NULL,
                              .is_two_sided = piece->is_two_sided});
    rp_arena_free(&arena);
}

static void add_gear(rp_sculpt *gear, const rp_fitting *fitting)
{
    if (gear->outfit == RP_OUTFIT_BOXING)
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            rp_sculpt_glove(gear, side, glove_girth(fitting));
    rp_vec3 size = rp_sub(fitting->head.high, fitting->head.low);
    if (gear->outfit == RP_OUTFIT_SOLDIER && size.y > 0) {
        float scale = rp_max(size.x, size.z) / HEAD_WIDTH;
        rp_vec3 middle = rp_lerp(fitting->head.low, fitting->head.high, 0.5f);
        rp_sculpt_helmet(gear, rp_v3(0, fitting->head.high.y - CROWN * scale, middle.z), scale);
    }
    rp_mesh_smooth(&gear->mesh);
}

void rp_costume_wear(rp_costume *costume, rp_scene *scene, const rp_character *character,
                     const rp_skeleton *skeleton, const rp_showing *showing)
{
    const wearing twins[] = {{costume, scene, showing, RP_DETAIL_FAR, costume->far},
                             {costume, scene, showing, showing->detail, costume->near}};
    rp_arena arena = {0};
    rp_image textures[RP_MAX_PIECES] = {0};
    for (const wearing *w = twins; w < twins + RP_COUNT(twins); w++) {
        rp_sculpt sculpt = (character ? rp_body_sculpt_begin : rp_body_sculpt_in)(
            skeleton, showing->look, showing->outfit, w->detail);
        if (character && showing->outfit.kind == RP_OUTFIT_BOXING)
            sculpt.paints[RP_PAINT_TOP] = sculpt.paints[RP_PAINT_TEAM];
        int pieces = character ? character->piece_count : 0;
        for (int i = 0; i < pieces; i++) {
            if (!textures[i].pixels)
                textures[i] = rp_fabric_dye(&character->pieces[i].fabric,
                                            sculpt.paints[RP_PAINT_TOP], &arena);
            upload_piece(w, character, i, sculpt.paints, &textures[i]);
        }
        if (character)
            add_gear(&sculpt, &character->fitting);
        upload_sculpt(w, pieces, &sculpt);
    }
    rp_arena_free(&arena);
}

void rp_costume_draw(const rp_costume *costume, rp_scene *scene, const rp_pose *skin)
{
    for (int i = 0; i < costume->count; i++)
        rp_scene_draw_skinned(scene, costume->near[i], skin, RP_BONE_COUNT);
}
