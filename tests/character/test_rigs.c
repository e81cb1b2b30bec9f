/* Models of every make become people whose limbs lie along ours, untwisted. */
#include "puppet.h"

#include "base/text.h"
#include "figure/audit.h"
#include "figure/character/blows.h"
#include "figure/character/character.h"
#include "figure/gait.h"
#include "rumpus/random.h"
#include <unistd.h>

#define REAL_CHARACTERS TEST_SOURCE_DIR "/../shared/data/characters/"

typedef struct model {
    const rp_assembly *assembly;
    rp_anatomy anatomy;
    const rp_character *character;
} model;

static model read_model(scratch *home, const char *path)
{
    rp_error error;
    model made = {.assembly = rp_assembly_build(path, NULL, &home->arena, &error)};
    if (!made.assembly || !rp_anatomy_build(&made.anatomy, made.assembly, &home->arena, &error))
        fail_msg("%s: %s", path, error.message);
    made.character = rp_character_build_from(&made.anatomy, &home->arena);
    return made;
}

static rp_animator animator_of(const rp_character *character)
{
    rp_animator animator;
    rp_animator_init(&animator, &rp_standard_proportions, 0);
    rp_character_lend(character, &animator);
    rp_character_build_hull(character, &animator);
    return animator;
}

/* Where the renderer would draw it. */
static rp_vec3 skinned(const rp_piece_vertex *vertex, const rp_pose *skin)
{
    rp_vec3 sum = {0};
    for (int i = 0; i < RP_PULLS; i++)
        sum =
            rp_add_scaled(sum, rp_pose_apply(skin[vertex->skin.bones[i]], vertex->vertex.position),
                          (float)vertex->skin.weights[i] / UINT8_MAX);
    return sum;
}

static rp_vec3 mark_of(const rp_character *character, const rp_pose *skin, int bone, int corner)
{
    const rp_piece_mesh *mesh = &character->pieces[0].details[RP_DETAIL_HIGH];
    rp_color mark = puppet_mark(bone, corner);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_color color = mesh->vertices[i].vertex.color;
        if (color.r == mark.r && color.g == mark.g && color.b == mark.b)
            return skinned(&mesh->vertices[i], skin);
    }
    fail_msg("bone %d has no mark", bone);
    return rp_v3(0, 0, 0);
}

static float flat_gap(const void *shape, rp_vec3 point)
{
    (void)shape;
    return point.z;
}

/* With one arm at nearly its full stretch. */
static rp_motion climbing(rp_random *random)
{
    rp_motion motion = {RP_ACTIVITY_CLIMBING, .is_cut = true, .hips = {0, 5, 0.3f},
                        .rock = {.normal = {0, 0, 1}, flat_gap}};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float bearing = rp_random_range(random, 0.1f, 1.4f), out = rp_outward(side);
        float reach = side == RP_LEFT ? 0.68f : 0.5f, step = rp_random_range(random, 4.2f, 4.6f);
        rp_limb_target hold = {.weight = 1, .normal = {0, 0, 1}, .grip = 0.7f, .holding = true};
        motion.hands[side] = motion.feet[side] = hold;
        motion.hands[side].position =
            rp_v3(out * (0.18f + reach * rp_sin(bearing)), 5.5f + reach * rp_cos(bearing), 0.06f);
        motion.feet[side].position = rp_v3(out * 0.3f, step, 0.06f);
    }
    return motion;
}

static void assert_on_holds(const rp_animator *animator, const rp_motion *motion)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_skeleton *skeleton = &animator->skeleton;
        assert_between(rp_distance(rp_knuckles(skeleton, animator->joints, side),
                                   motion->hands[side].position),
                       0, 0.015);
        assert_between(
            rp_distance(rp_toe_tip(skeleton, animator->joints, side), motion->feet[side].position),
            0, 0.02);
    }
}

/* Each tube runs down our bone, with its front to the front. */
static void assert_limbs_follow(const rp_character *character, const rp_pose *joints, puppet desc)
{
    static const int BONES[] = {RP_BONE_ARM, RP_BONE_FOREARM, RP_BONE_HAND, RP_BONE_THIGH,
                                RP_BONE_SHIN};
    const rp_skeleton *skeleton = &character->fitting.skeleton;
    bool is_mirrored = desc.scale.x * desc.scale.y * desc.scale.z < 0;
    rp_pose skin[RP_BONE_COUNT];
    rp_skeleton_skin(skeleton, joints, skin);
    for (int i = 0; i < 2 * RP_COUNT(BONES); i++) {
        int left = BONES[i / 2], marked = rp_bone_of(i % 2 != is_mirrored, left);
        rp_pose joint = joints[rp_bone_of(i % 2, left)];
        rp_quat undo = rp_quat_inverse(joint.rotation);
        rp_vec3 front = mark_of(character, skin, marked, 0),
                back = mark_of(character, skin, marked, 2);
        rp_vec3 middle = rp_rotate(undo, rp_sub(rp_lerp(front, back, 0.5f), joint.position));
        float twist = rp_yaw_of(rp_rotate(undo, rp_sub(front, back))) / RP_DEGREE;
        float share = desc.has_helpers && left != RP_BONE_SHIN ? 0.3f : 0.5f;
        float down = share * (left < RP_BONE_THIGH ? skeleton->arm_bone : skeleton->leg_bone);
        if (fabsf(twist) > 6 || rp_length(rp_flat(middle)) > 0.01f ||
            (left != RP_BONE_HAND && fabsf(middle.y + down) > 0.01f))
            fail_msg("puppet %u, bone %d: twisted %.0f degrees, at %.3f %.3f %.3f", desc.seed,
                     marked, twist, middle.x, middle.y, middle.z);
    }
}

static puppet varied(uint32_t seed)
{
    static const float SCALES[] = {1, 0.01f, 100, 3}, DROPS[] = {0, 45, 80, -30, 20};
    rp_random random = rp_random_seeded(seed, 1);
    float scale = SCALES[seed % RP_COUNT(SCALES)];
    puppet desc = {
        .naming = seed <= AS_MISLEADING ? seed : AS_NUMBERS,
        .seed = seed,
        .turn = rp_quat_yaw(rp_random_range(&random, -RP_PI, RP_PI)),
        .scale = {seed % 5 == 3 ? -scale : scale, seed % 7 == 2 ? 1.2f * scale : scale, scale},
        .arm_drop = DROPS[seed % RP_COUNT(DROPS)],
        .is_chibi = seed % 6 == 2,
        .has_helpers = seed % 3 != 2,
        .is_simple = seed % 4 == 0};
    desc.elbow = seed % 7 == 3 ? 70 : seed % 7 == 5 ? 12 : 0;
    desc.knee = seed % 9 == 4 ? 40 : 0;
    desc.is_posed = seed % 7 == 1;
    desc.turn = rp_quat_mul(rp_quat_pitch((float)(seed % 3) * RP_PI / 2), desc.turn);
    return desc;
}

SCRATCH_TEST(any_names_axes_scale_and_rest_pose_climb_without_a_twist)
{
    for (uint32_t seed = 0; seed < 2 * NAMINGS; seed++) {
        puppet desc = varied(seed);
        model made =
            read_model(home, puppet_write(home, rp_format(&home->arena, "%u", seed), desc));
        const rp_anatomy *anatomy = &made.anatomy;
        assert_int_equal(anatomy->matchings[RP_BONE_ARM],
                         desc.naming < AS_NUMBERS ? RP_MATCHED_BY_NAME : RP_MATCHED_BY_SHAPE);
        assert_int_not_equal(anatomy->nodes[RP_BONE_HEAD], RP_NO_NODE);
        assert_int_equal(anatomy->nodes[RP_BONE_NECK] == RP_NO_NODE, desc.is_simple);
        assert_int_equal(anatomy->nodes[rp_finger_bone(4, 2)] == RP_NO_NODE, desc.is_simple);
        rp_animator animator = animator_of(made.character);
        rp_random random = rp_random_seeded(seed, 2);
        rp_motion motion = climbing(&random);
        rp_animator_advance(&animator, &motion, 0);
        assert_on_holds(&animator, &motion);
        assert_limbs_follow(made.character, animator.joints, desc);
        rp_animator_free(&animator);
    }
}

/* From standing to a sprint and back, no joint leaps, and at each steady speed a foot that is on
 * the ground stays where it came down. */
static void assert_gaits_are_sound(const rp_character *character)
{
    const float tick = 1 / 60.0f, speeds[] = {0, 1.6f, 3.6f, 6.2f, 0};
    rp_animator animator = animator_of(character);
    rp_motion motion = {0};
    float fastest = 0;
    rp_vec3 footprint = {0};
    bool was_down = false;
    for (int frame = 0; frame < 90 * RP_COUNT(speeds); frame++) {
        rp_pose before[RP_BONE_COUNT];
        memcpy(before, animator.joints, sizeof before);
        motion.velocity.z = -speeds[frame / 90];
        motion.position.z += motion.velocity.z * tick;
        rp_animator_advance(&animator, &motion, tick);
        for (int bone = 0; frame > 0 && bone <= RP_BONE_TOES; bone++) {
            rp_vec3 step = rp_sub(animator.joints[bone].position, before[bone].position);
            fastest = rp_max(fastest, rp_distance(rp_scale(step, 1 / tick), motion.velocity));
        }
        rp_vec3 ball = rp_flat(animator.joints[RP_BONE_TOES].position);
        bool is_down = frame % 90 > 45 && animator.stance.key.left_leg.foot.y < 1e-4f;
        footprint = is_down && was_down ? footprint : ball;
        assert_between(rp_distance(ball, footprint), 0, 0.012);
        was_down = is_down;
    }
    assert_between(fastest, 0, 20);
    rp_animator_free(&animator);
}

SCRATCH_TEST(its_own_clips_are_played_on_the_spot_and_facing_forwards)
{
    const puppet desc = {AS_UNREAL, .turn = rp_quat_mul(rp_quat_pitch(RP_PI / 2), rp_quat_yaw(1)),
                         .scale = {-50, 50, 50}, .has_clips = true};
    const rp_character *character = read_model(home, puppet_write(home, "walker", desc)).character;
    assert_int_equal(character->clip_count, 2);
    assert_string_equal(character->clips[1].source, "Armature|Walk_Loop");
    rp_animator animator = animator_of(character);
    rp_key idle = rp_gait_pose(&animator.clips, rp_v3(0, 0, 0), 0, 0);
    assert_near(idle.left_arm.swing.y, 30, 1);
    rp_key landing = rp_gait_pose(&animator.clips, rp_v3(0, 0, -1.6f), 0, 0);
    assert_between(landing.left_leg.foot.z, 0.25, 0.4);
    assert_near(landing.right_arm.swing.x, 40, 5);
    assert_near(rp_length(rp_flat(landing.hips)), 0, 0.03);
    rp_animator_free(&animator);
    assert_gaits_are_sound(character);
}

/* Makes a rigid part of each bone's tube, but leaves the fingers skinned. */
static rp_assembly as_robot(scratch *home, const model *skinned_model)
{
    const rp_assembly *whole = skinned_model->assembly;
    rp_assembly robot = *whole;
    robot.part_count = 0;
    robot.parts = rp_arena_alloc(&home->arena, whole->node_count, sizeof *robot.parts);
    robot.rigging = rp_arena_copy(&home->arena, whole->rigging, sizeof *robot.rigging);
    robot.rigging->pulls = rp_arena_alloc(&home->arena, whole->node_count, sizeof(rp_skin_pull *));
    const int vertices = 12, indices = 48; /* of a tube */
    for (int part = 0; part < whole->part_count; part++) {
        const rp_mesh *mesh = &whole->parts[part].mesh;
        for (int first = 0; first < mesh->vertex_count; first += vertices) {
            rp_skin_pull *pulls = &whole->rigging->pulls[part][first];
            if (strstr(whole->nodes[pulls->nodes[0]].name, "Index"))
                robot.rigging->pulls[robot.part_count] = pulls;
            robot.parts[robot.part_count++] =
                (rp_model_part){pulls->nodes[0], .mesh = {mesh->vertices + first, mesh->indices,
                                                          vertices, .index_count = indices}};
        }
    }
    return robot;
}

SCRATCH_TEST(a_body_of_rigid_parts_is_a_person_too)
{
    model whole = read_model(home, puppet_write(home, "robot", (puppet){0}));
    rp_assembly robot = as_robot(home, &whole);
    const rp_character *character = rp_character_build(&robot, &home->arena, NULL);
    assert_non_null(character);
    rp_animator animator = animator_of(character);
    rp_random random = rp_random_seeded(1, 0);
    rp_motion motion = climbing(&random);
    rp_animator_advance(&animator, &motion, 0);
    assert_limbs_follow(character, animator.joints, (puppet){0});
    rp_animator_free(&animator);
}

SCRATCH_TEST(hats_are_worn_and_hands_are_emptied)
{
    model made = read_model(home, puppet_write(home, "knight", (puppet){.has_props = true}));
    assert_int_equal(made.assembly->part_count, 4);
    for (int i = 0; i < made.assembly->part_count; i++) {
        const char *name = made.assembly->nodes[made.assembly->parts[i].node].name;
        assert_int_equal(rp_character_wears(&made.anatomy, i), strcmp(name, "Sword") != 0);
    }
}

static float nearest_skin(const rp_character *character, const rp_pose *joints, rp_vec3 place)
{
    rp_pose skin[RP_BONE_COUNT];
    rp_skeleton_skin(&character->fitting.skeleton, joints, skin);
    float nearest = INFINITY;
    for (int piece = 0; piece < character->piece_count; piece++) {
        const rp_piece_mesh *mesh = &character->pieces[piece].details[RP_DETAIL_HIGH];
        for (int i = 0; i < mesh->index_count; i++) { /* corners, and the middles of edges */
            rp_vec3 corner = skinned(&mesh->vertices[mesh->indices[i]], skin);
            if (rp_distance(corner, place) > 0.3f)
                continue;
            rp_vec3 next = skinned(&mesh->vertices[mesh->indices[i - i % 3 + (i + 1) % 3]], skin);
            nearest = rp_min(nearest, rp_min(rp_distance(corner, place),
                                             rp_distance(rp_lerp(corner, next, 0.5f), place)));
        }
    }
    return nearest;
}

/* With its own punch's style or without, a glove is on its target when the game's clip says so. */
static void assert_blows_land_on_time(const rp_character *character, int own_count)
{
    const char *const names[] = {"jab", "cross", "hook", "uppercut"};
    rp_clip_set *set = rp_clip_set_create("duel");
    rp_animator animator = animator_of(character);
    animator.skeleton.is_gloved = true;
    rp_blows blows = {0};
    for (int i = 0; i < RP_COUNT(names); i++) {
        const rp_clip *given = rp_clip_set_find(set, names[i]);
        const rp_clip *clip = rp_blows_restyle(&blows, &animator.clips, given);
        own_count -= clip != given;
        rp_motion motion = {.is_cut = true,
                            .stance = rp_clip_set_find(set, "stance"),
                            .act = {clip, .is_aimed = true, .aim = {0.05f, 1.55f, -0.85f}}};
        for (int frame = 0; frame <= 15; frame++, motion.is_cut = false) {
            motion.act.share = given->contact.x * frame / 15;
            rp_animator_advance(&animator, &motion, given->seconds * given->contact.x / 15);
        }
        rp_vec3 glove = rp_skeleton_landmark(&animator.skeleton, animator.joints, given->strikes);
        assert_between(rp_distance(glove, motion.act.aim), 0, 0.04);
    }
    rp_animator_free(&animator);
    assert_int_equal(own_count, 0);
    rp_clip_set_destroy(set);
}

static void assert_shape_finds_the_same_bones(scratch *home, const model *named)
{
    rp_assembly bare = *named->assembly;
    bare.nodes = rp_arena_copy(&home->arena, bare.nodes, bare.node_count * sizeof *bare.nodes);
    for (int node = 0; node < bare.node_count; node++)
        bare.nodes[node].name[0] = '\0';
    rp_anatomy anatomy;
    assert_true(rp_anatomy_build(&anatomy, &bare, &home->arena, NULL));
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        assert_int_equal(anatomy.nodes[bone], named->anatomy.nodes[bone]);
}

SCRATCH_TEST(real_characters_reach_their_holds_and_walk_by_their_own_clips)
{
    if (access(REAL_CHARACTERS, R_OK) != 0)
        skip();
    const char *const files[] = {REAL_CHARACTERS "mannequin.gltf",
                                 REAL_CHARACTERS "animated_human.fbx", REAL_CHARACTERS "rogue.glb"};
    const char *const wrists[] = {"DEF-hand.L", "LeftHand", "wrist.l"};
    const int clips[] = {8, 5, 6}, punches[] = {2, 1, 1};
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < RP_COUNT(files); i++) {
        model made = read_model(home, files[i]);
        assert_string_equal(made.assembly->nodes[made.anatomy.nodes[RP_BONE_HAND]].name, wrists[i]);
        assert_int_equal(made.character->clip_count, clips[i]);
        assert_shape_finds_the_same_bones(home, &made);
        assert_gaits_are_sound(made.character);
        assert_blows_land_on_time(made.character, punches[i]);
        rp_animator animator = animator_of(made.character);
        for (int trial = 0; trial < 12; trial++) {
            rp_motion motion = climbing(&random);
            rp_animator_advance(&animator, &motion, 0);
            assert_on_holds(&animator, &motion);
            assert_between(
                nearest_skin(made.character, animator.joints, motion.hands[trial % 2].position), 0,
                0.04);
            assert_between(
                nearest_skin(made.character, animator.joints, motion.feet[trial % 2].position), 0,
                0.05);
        }
        rp_animator_free(&animator);
    }
}

static float wall_with_bulge(const void *shape, rp_vec3 point)
{
    const float radius = 0.5f, proud = 0.3f;
    return rp_min(flat_gap(shape, point),
                  rp_distance(point, rp_v3(0, 5.05f, proud - radius)) - radius);
}

SCRATCH_TEST(a_stout_body_keeps_its_own_skin_out_of_the_rock)
{
    model made = read_model(home, puppet_write(home, "stout", (puppet){.belly = 0.09f}));
    rp_animator animator = animator_of(made.character);
    rp_probes *probes = rp_probes_create_on(made.character);
    rp_random random = rp_random_seeded(1, 0);
    rp_motion motion = climbing(&random);
    motion.rock.gap = wall_with_bulge;
    rp_animator_advance(&animator, &motion, 0);
    rp_pose_report report = {0};
    rp_audit_body(&report, probes, &animator.skeleton, animator.joints, &motion);
    assert_on_holds(&animator, &motion);
    assert_between(report.penetration_max_cm, 0, 2);

    rp_animator_free(&animator);
    animator = animator_of(made.character);
    rp_hull_build(&animator.hull, &animator.skeleton, rp_build_of((rp_look){0}));
    rp_animator_advance(&animator, &motion, 0);
    rp_audit_body(&report, probes, &animator.skeleton, animator.joints, &motion);
    assert_between(report.penetration_max_cm, 3, 20); /* as it would in the built-in body's room */
    rp_probes_destroy(probes);
    rp_animator_free(&animator);
}

SCRATCH_TEST(a_stretched_shin_does_not_draw_a_heel_down_with_it)
{
    model made = read_model(home, puppet_write(home, "short", (puppet){.is_chibi = true}));
    const rp_fitting *fitting = &made.character->fitting;
    const float heel = 0.1f;
    rp_vec3 ankle = made.anatomy.limbs[RP_LIMB_LEG][RP_LEFT].joints[2];
    rp_vec3 placed = rp_fitting_place(fitting, RP_BONE_SHIN, rp_sub(ankle, rp_v3(0, heel, 0)));
    assert_true(fitting->stretches[RP_BONE_SHIN] > 1.5f);
    assert_near(rp_distance(placed, fitting->skeleton.bind[RP_BONE_FOOT].position),
                heel * fitting->scale, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(any_names_axes_scale_and_rest_pose_climb_without_a_twist),
        scratch_test(its_own_clips_are_played_on_the_spot_and_facing_forwards),
        scratch_test(a_body_of_rigid_parts_is_a_person_too),
        scratch_test(hats_are_worn_and_hands_are_emptied),
        scratch_test(real_characters_reach_their_holds_and_walk_by_their_own_clips),
        scratch_test(a_stout_body_keeps_its_own_skin_out_of_the_rock),
        scratch_test(a_stretched_shin_does_not_draw_a_heel_down_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
