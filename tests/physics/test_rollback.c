#include "physics/snapshot.h"
#include "rumpus/memory.h"
#include "rumpus/random.h"
#include "support/test.h"
#include "yard.h"

enum { PIECES = 20, TICKS = 180, REPLAYED_TICKS = 12 };

typedef struct heap {
    rp_physics *physics;
    rp_body pieces[PIECES];
} heap;

static rp_vec3 random_vector(rp_random *random, float limit)
{
    rp_vec3 v;
    v.x = rp_random_range(random, -limit, limit);
    v.y = rp_random_range(random, -limit, limit);
    v.z = rp_random_range(random, -limit, limit);
    return v;
}

/* Bodies of every shape, small and large, tumbling onto a mesh and a turning paddle. */
static heap make_heap(uint32_t seed)
{
    heap made = {.physics = empty_world()};
    add_mesh_floor(made.physics, 12);
    rp_body paddle = rp_body_add(
        made.physics, &(rp_body_desc){.kind = RP_BODY_DRIVEN, .collider = box_of(3, 0.4f, 0.2f)});
    rp_body_set(made.physics, paddle, &(rp_body_state){.spin = {0, 1, 0}});

    rp_mesh prism = {0};
    rp_mesh_cylinder(&prism, (rp_pose){0}, 0.5f, 0.6f, 6, (rp_color){0});
    const rp_collider colliders[] = {
        box_of(0.9f, 0.5f, 2),
        ball_of(0.1f),
        {.kind = RP_COLLIDER_CAPSULE, .radius = 0.2f, .height = 1.2f},
        {.kind = RP_COLLIDER_CYLINDER, .radius = 0.4f, .height = 0.5f},
        {.kind = RP_COLLIDER_HULL, .mesh = &prism},
    };
    rp_random random = rp_random_seeded(seed, 0);
    for (int i = 0; i < PIECES; i++) {
        made.pieces[i] = rp_body_add(
            made.physics,
            &(rp_body_desc){.kind = RP_BODY_FREE, .collider = colliders[i % RP_COUNT(colliders)]});
        rp_body_state state = {.velocity = {0, -i, 0}};
        state.pose.position = rp_add(random_vector(&random, 1), rp_v3(0, 3 + i, 0));
        state.spin = random_vector(&random, 5);
        rp_body_set(made.physics, made.pieces[i], &state);
    }
    rp_mesh_free(&prism);
    return made;
}

/* Now and then a piece leaves play, and comes back where it was. */
static void play(const heap *played, int tick)
{
    if (tick % 10 == 0) {
        rp_body piece = played->pieces[tick / 20 % PIECES];
        rp_body_state state = rp_body_get(played->physics, piece);
        state.parked = tick % 20 == 0;
        rp_body_set(played->physics, piece, &state);
    }
    rp_physics_step(played->physics);
}

static uint64_t hash_of(const rp_physics *physics)
{
    rp_physics_snapshot snapshot;
    rp_physics_save(physics, &snapshot);
    return rp_schema_hash(&rp_physics_snapshot_schema, &snapshot, 0);
}

static void assert_replays(const heap *played, const rp_physics_snapshot *start, int first_tick,
                           uint64_t expected)
{
    assert_true(rp_physics_load(played->physics, start));
    for (int tick = first_tick; tick < first_tick + REPLAYED_TICKS; tick++)
        play(played, tick);
    assert_int_equal(hash_of(played->physics), expected);
}

TEST(a_heap_repeats_exactly_from_a_snapshot)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        heap live = make_heap(seed), strayed = make_heap(seed);
        for (int tick = 0; tick < TICKS; tick += REPLAYED_TICKS) {
            rp_physics_snapshot start;
            rp_physics_save(live.physics, &start);
            for (int i = 0; i < REPLAYED_TICKS; i++)
                play(&live, tick + i);
            uint64_t expected = hash_of(live.physics);

            for (int i = 0; i < PIECES; i++)
                rp_body_push(strayed.physics, strayed.pieces[i], rp_v3(i % 5 - 2, 3, i % 3 - 1));
            run(strayed.physics, 5);
            assert_replays(&strayed, &start, tick, expected);

            heap fresh = make_heap(seed);
            assert_replays(&fresh, &start, tick, expected);
            rp_physics_destroy(fresh.physics);
        }
        rp_physics_destroy(live.physics);
        rp_physics_destroy(strayed.physics);
    }
}

/* For Debian 12's Bullet on x86-64, with any compiler and any optimisation of our code. */
TEST(a_heap_ends_on_its_pinned_hash)
{
    heap pinned = make_heap(1);
    for (int tick = 0; tick < TICKS; tick++)
        play(&pinned, tick);
    assert_int_equal(hash_of(pinned.physics), 0xf48db8d4b202cac2u);
    rp_physics_destroy(pinned.physics);
}

TEST(absurd_snapshots_are_refused_whole)
{
    heap target = make_heap(1);
    rp_physics_snapshot good;
    rp_physics_save(target.physics, &good);
    run(target.physics, 5);
    uint64_t before = hash_of(target.physics);

    const rp_body_state absurd[] = {
        {.pose = {{NAN, 0, 0}, {0, 0, 0, 1}}},
        {.pose = {{0, 1e20f, 0}, {0, 0, 0, 1}}},
        {.pose.rotation = {0, 0, 0, 0}},
        {.pose.rotation = {1, 1, 1, 1}},
        {.pose.rotation = {0, 0, NAN, 1}},
        {.pose.rotation.w = 1, .velocity = {0, 0, INFINITY}},
        {.pose.rotation.w = 1, .spin = {-1e9f, 0, 0}},
    };
    for (int i = 0; i < RP_COUNT(absurd); i++) {
        rp_physics_snapshot bad = good;
        bad.bodies[bad.count - 1] = absurd[i];
        assert_false(rp_physics_load(target.physics, &bad));
    }
    good.count--;
    assert_false(rp_physics_load(target.physics, &good));
    assert_int_equal(hash_of(target.physics), before);

    for (int i = 0; i < RP_COUNT(absurd); i++) /* what a game sets is limited instead */
        rp_body_set(target.physics, target.pieces[i], &absurd[i]);
    run(target.physics, 5);
    rp_physics_save(target.physics, &good);
    assert_true(rp_physics_load(target.physics, &good));
    rp_physics_destroy(target.physics);
}

TEST(the_schema_covers_the_snapshot)
{
    rp_error error;
    if (!rp_schema_verify(&rp_physics_snapshot_schema, &error))
        fail_msg("%s", error.message);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_repeats_exactly_from_a_snapshot),
        cmocka_unit_test(a_heap_ends_on_its_pinned_hash),
        cmocka_unit_test(absurd_snapshots_are_refused_whole),
        cmocka_unit_test(the_schema_covers_the_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
