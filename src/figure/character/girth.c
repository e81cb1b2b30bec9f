/* Takes a tape to a character, so that its own bulk is what keeps clear of things. */
#include "figure/character/character.h"

/* Any stouter, and its limbs could not reach round it to their holds. */
static const float STOUTEST_TRUNK = 1.6f, STOUTEST_LIMB = 1.6f, MOST_SWELL = 0.08f;
static const rp_extremities LARGEST = {0.075f, 0.065f, 0.09f, 0.11f, 0.26f};
static const float BOXERS_BULK = 0.5f; /* of what its chest has over the standard one */

/* A level cut through the skin of a run of bones, in the axes of a pose. */
typedef struct tape {
    int first, last;
    rp_pose pose;
} tape;

/* Metres from the middle. What lies behind it is left out, as that may be a cape or a pack. */
typedef struct section {
    float half_width, front;
} section;

static bool is_under(const tape *around, const rp_piece_vertex *vertex)
{
    return vertex->skin.bones[0] >= around->first && vertex->skin.bones[0] <= around->last;
}

static void measure_edge(section *cut, const tape *around, const rp_piece_vertex *const ends[2])
{
    if (!is_under(around, ends[0]) && !is_under(around, ends[1]))
        return;
    rp_vec3 at[2];
    for (int i = 0; i < 2; i++)
        at[i] = rp_rotate(rp_quat_inverse(around->pose.rotation),
                          rp_sub(ends[i]->vertex.position, around->pose.position));
    if ((at[0].y < 0) == (at[1].y < 0))
        return;
    rp_vec3 crossing = rp_lerp(at[0], at[1], at[0].y / (at[0].y - at[1].y));
    if (crossing.z <= 0)
        *cut =
            (section){rp_max(cut->half_width, fabsf(crossing.x)), rp_max(cut->front, -crossing.z)};
}

static section measure(const rp_character *character, tape around)
{
    section cut = {0};
    for (int piece = 0; piece < character->piece_count; piece++) {
        const rp_piece_mesh *mesh = &character->pieces[piece].details[RP_DETAIL_LOW];
        for (int i = 0; i < mesh->index_count; i++) {
            const rp_piece_vertex *const ends[] = {
                &mesh->vertices[mesh->indices[i]],
                &mesh->vertices[mesh->indices[i - i % 3 + (i + 1) % 3]]};
            measure_edge(&cut, &around, ends);
        }
    }
    return cut;
}

/* Of the trunk, at a height above the hips. */
static section measure_across(const rp_character *character, float height)
{
    rp_vec3 middle = {0, character->fitting.skeleton.proportions.hips_height + height, 0};
    return measure(character, (tape){RP_BONE_PELVIS, RP_BONE_CHEST, {middle, RP_NO_ROTATION}});
}

/* Where the standard person has that section. */
static float trunk_girth(const rp_character *character, float height, section standard,
                         float *swell)
{
    section cut = measure_across(character, height);
    float girth = rp_clamp(cut.half_width / standard.half_width, 1, STOUTEST_TRUNK);
    *swell = rp_clamp(cut.front - girth * standard.front, 0, MOST_SWELL);
    return girth;
}

/* Of the left side's skin, that far down one of its bones. */
static section measure_along(const rp_character *character, int bone, float down)
{
    rp_pose joint = character->fitting.skeleton.bind[bone];
    bool is_leg = bone >= RP_BONE_THIGH;
    joint.position = rp_pose_apply(joint, rp_v3(0, -down, 0));
    return measure(character, is_leg ? (tape){RP_BONE_THIGH, RP_BONE_TOES, joint}
                                     : (tape){RP_BONE_ARM, RP_BONE_HAND, joint});
}

static float radius_along(const rp_character *character, int bone, float down)
{
    section cut = measure_along(character, bone, down);
    return (cut.half_width + cut.front) / 2;
}

/* Half way down each of its two bones, where the standard person's has those radii. */
static float limb_girth(const rp_character *character, rp_limb_kind kind, const float radii[2])
{
    const rp_skeleton *skeleton = &character->fitting.skeleton;
    float half = (kind == RP_LIMB_ARM ? skeleton->arm_bone : skeleton->leg_bone) / 2, girth = 1;
    for (int joint = 0; joint < 2; joint++)
        girth = rp_max(girth, radius_along(character, rp_limb_bone(kind, RP_LEFT, joint), half) /
                                  radii[joint]);
    return rp_min(girth, STOUTEST_LIMB);
}

void rp_character_take_girth(rp_character *character)
{
    rp_physique *physique = &character->physique;
    float lap;
    physique->neck = 1;
    physique->hips = trunk_girth(character, RP_PAUNCH_HEIGHT, (section){0.17f, 0.113f}, &lap);
    physique->waist = trunk_girth(character, 0.17f, (section){0.15f, 0.116f}, &physique->belly);
    physique->chest = trunk_girth(character, 0.35f, (section){0.157f, 0.126f}, &physique->bust);
    physique->belly = rp_max(physique->belly, lap);
    physique->arms = limb_girth(character, RP_LIMB_ARM, (const float[]){0.058f, 0.044f});
    physique->legs = limb_girth(character, RP_LIMB_LEG, (const float[]){0.088f, 0.065f});
    character->extremities = (rp_extremities){
        rp_min(radius_along(character, RP_BONE_HAND, -0.04f), LARGEST.cuff),
        rp_min(radius_along(character, RP_BONE_HAND, 0.06f), LARGEST.fist),
        rp_min(radius_along(character, RP_BONE_FOOT, -0.06f), LARGEST.ankle),
        rp_min(measure_along(character, RP_BONE_FOOT, 0.05f).half_width, LARGEST.sole),
        rp_min(measure_across(character, RP_PAUNCH_HEIGHT).front, LARGEST.paunch)};
}

void rp_character_build_hull(const rp_character *character, rp_animator *animator)
{
    rp_build build = *rp_build_of((rp_look){0});
    rp_physique *physique = &build.physique;
    *physique = character->physique;
    if (animator->skeleton.is_gloved) { /* a blow must land, even if it brushes through the chest */
        physique->arms = 1;
        physique->chest = rp_mix(1, physique->chest, BOXERS_BULK);
        physique->bust *= BOXERS_BULK;
    }
    rp_hull_build(&animator->hull, &animator->skeleton, &build);
    rp_hull_add_head(&animator->hull, character->fitting.head.low, character->fitting.head.high);
    if (!animator->skeleton.is_gloved)
        rp_hull_add_extremities(&animator->hull, character->extremities);
}
