/* What the generator promises of the rock that it makes, and of the shipped crags. */
#include "crags.h"
#include "kits/grip/terrain.h"
#include "support/test.h"

typedef struct made {
    crag_level level;
    rp_mesh mesh;
    const rp_boulder *boulder;
} made;

static made shipped[CRAG_STYLE_COUNT];
static rp_arena arena;

static int make_shipped(void **unused)
{
    (void)unused;
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++) {
        made *crag = &shipped[style];
        crag->level = shipped_crag(style);
        crag_shape(&crag->level, &crag->mesh);
        crag->boulder = rp_boulder_build(&(rp_boulder_desc){&crag->mesh, crag->level.wind}, &arena);
    }
    return 0;
}

static int free_shipped(void **unused)
{
    (void)unused;
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++)
        rp_mesh_free(&shipped[style].mesh);
    rp_arena_free(&arena);
    return 0;
}

static uint32_t hash_of(const rp_mesh *mesh)
{
    uint32_t hash = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        uint32_t words[3];
        memcpy(words, &mesh->vertices[mesh->indices[i]].position, sizeof words);
        for (int axis = 0; axis < RP_COUNT(words); axis++)
            hash = (hash ^ hash >> 15 ^ words[axis]) * 0x9e3779b1U;
    }
    return hash;
}

static uint32_t sound_hash_of(crag_level level)
{
    rp_mesh mesh = {0};
    crag_shape(&level, &mesh);
    const char *flaw = flaw_in(&level, &mesh);
    uint32_t hash = hash_of(&mesh);
    rp_mesh_free(&mesh);
    if (flaw)
        fail_msg("%s, seed %u: %s", style_name(level.style), level.seed, flaw);
    return hash;
}

/* Records, ghosts and replays depend on these. A better generator needs a key of its own. */
TEST(a_level_makes_the_same_rock_for_ever)
{
    static const uint32_t hashes[CRAG_STYLE_COUNT] = {0x1f50c262, 0x9f3db077, 0x8bd879f9,
                                                      0xb48b9f65, 0x3030bd11, 0xa1050609,
                                                      0x16d215cc, 0x910798e3};
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++)
        assert_int_equal(hash_of(&shipped[style].mesh), hashes[style]);
    assert_int_equal(sound_hash_of(random_crag(3)), 0x69df9c3e);
}

TEST(shipped_crags_are_sound_with_a_top_to_stand_on)
{
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++) {
        const made *crag = &shipped[style];
        assert_int_equal(crag->level.style, style);
        assert_null(flaw_in(&crag->level, &crag->mesh));
        assert_between(crag->mesh.index_count, 3 * 50000, 3 * 200000);
        assert_true(crag->boulder->has_standing_top);
        assert_between(crag->level.height - crag->boulder->summit, 0.2, 1.2);
    }
}

/* From a face that is inside the stone, the way out is through the back of another. */
TEST(hardly_any_surface_is_hidden)
{
    const int every = 23; /* triangles */
    for (const made *crag = shipped; crag < shipped + CRAG_STYLE_COUNT; crag++) {
        float all = 0, hidden = 0;
        for (int i = 0; i < crag->mesh.index_count; i += 3 * every) {
            rp_vec3 at[3];
            for (int corner = 0; corner < 3; corner++)
                at[corner] = crag->mesh.vertices[crag->mesh.indices[i + corner]].position;
            rp_vec3 span = rp_cross(rp_sub(at[1], at[0]), rp_sub(at[2], at[0])),
                    out = rp_unit(span);
            rp_vec3 middle = rp_lerp(rp_lerp(at[0], at[1], 0.5f), at[2], 1.0f / 3);
            rp_stone_point hit;
            all += rp_length(span);
            if (rp_stone_ray(crag->boulder->stone, rp_add_scaled(middle, out, 0.001f),
                             rp_add(middle, out), &hit) &&
                rp_dot(hit.normal, out) > 0)
                hidden += rp_length(span);
        }
        assert_between(hidden / all, 0, 0.002);
    }
}

TEST(each_crag_is_climbed_in_its_own_way_and_they_get_harder)
{
    const float leeway = 1; /* grades */
    float grades[CRAG_STYLE_COUNT];
    for (crag_style style = 0; style < CRAG_STYLE_COUNT; style++) {
        const rp_ascent *ascent = rp_ascent_find(shipped[style].boulder, 1.8f, &arena);
        technique way = technique_of(shipped[style].boulder, ascent);
        if (!ascent->found || !suits(way, style))
            fail_msg("%s: crag_sweep shipped says how it was climbed", style_name(style));
        assert_true(style > CRAG_CRACK || way.least_stamina > 0.3f);
        grades[style] = ascent->difficulty;
        assert_true(style == 0 || grades[style] > grades[style - 1] - leeway);
    }
    assert_between(grades[CRAG_SLAB], -3, 0.5);
    assert_between(grades[CRAG_ROOF], 5.5, 9);
}

/* Short arms make its mantles delicate, so many plans fail their proofs before one holds. */
TEST(the_shortest_climber_gets_up_the_ledges)
{
    assert_true(rp_ascent_find(shipped[CRAG_LEDGES].boulder, RP_SHORTEST_CLIMBER, &arena)->found);
}

TEST(the_ledges_can_be_stood_on)
{
    const rp_boulder *boulder = shipped[CRAG_LEDGES].boulder;
    int places[2] = {0, 0}; /* on the lower, and on the upper */
    for (int x = -8; x <= 8; x++)
        for (int z = 10; z < 50; z++) {
            rp_vec3 floor;
            if (rp_floor_below(boulder, rp_v3(x / 4.0f, 10, z / 10.0f), 9, &floor) &&
                floor.y < boulder->summit - 1 && rp_is_standable(boulder, floor, 1))
                places[floor.y > boulder->summit / 2]++;
        }
    assert_between(places[0], 10, 1000);
    assert_between(places[1], 10, 1000);
}

TEST(every_key_changes_the_rock_and_its_extremes_are_sound)
{
    const crag_level least = corner_crag(CRAG_FACE); /* with every number at its least */
    crag_level changed[] = {least, least, least, least, least, least, least};
    changed[0].seed++;
    changed[1].stone = CRAG_BASALT;
    changed[2].height++;
    changed[3].width++;
    changed[4].lean = 15;
    changed[5].feature_size = 2;
    changed[6].feature_density = 2;
    uint32_t hash = sound_hash_of(least);
    for (int i = 0; i < RP_COUNT(changed); i++)
        assert_int_not_equal(sound_hash_of(changed[i]), hash);
}

TEST(random_crags_come_in_every_style_and_stone)
{
    unsigned styles = 0, stones = 0, windy = 0;
    for (uint32_t seed = 1; seed <= 50; seed++) {
        crag_level level = random_crag(seed);
        styles |= 1U << level.style;
        stones |= 1U << level.stone;
        windy += rp_length(level.wind) > 0;
    }
    assert_int_equal(styles, (1U << CRAG_STYLE_COUNT) - 1);
    assert_int_equal(stones, (1U << CRAG_STONE_COUNT) - 1);
    assert_between(windy, 3, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_makes_the_same_rock_for_ever),
        cmocka_unit_test(shipped_crags_are_sound_with_a_top_to_stand_on),
        cmocka_unit_test(hardly_any_surface_is_hidden),
        cmocka_unit_test(each_crag_is_climbed_in_its_own_way_and_they_get_harder),
        cmocka_unit_test(the_shortest_climber_gets_up_the_ledges),
        cmocka_unit_test(the_ledges_can_be_stood_on),
        cmocka_unit_test(every_key_changes_the_rock_and_its_extremes_are_sound),
        cmocka_unit_test(random_crags_come_in_every_style_and_stone),
    };
    return cmocka_run_group_tests(tests, make_shipped, free_shipped);
}
