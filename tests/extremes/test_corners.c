/* A slice of extremes_sweep. */
#include "extremes.h"
#include "trials.h"

#include "base/fields.h"
#include "base/text.h"

typedef struct pond {
    float depth;
    uint8_t bed;
    int32_t lily_count;
    rp_vec2 lilies[3];
} pond;

static RP_SCHEMA(pond_schema, pond, NULL,
                 {
                     RP_FIELD(pond, depth, .min = 1, .max = 9),
                     RP_FIELD(pond, bed, .choices = RP_CHOICES("mud", "sand", "rock")),
                     RP_LIST(pond, lily_count, lilies, .min = -5, .max = 5),
                 });

SCRATCH_TEST(a_schema_gives_its_extremes)
{
    const char *all = "", *one;
    pond value = {0};
    for (int i = 0; (one = extreme_apply(&pond_schema, &value, i, &home->arena)); i++)
        all = rp_format(&home->arena, "%s%s; ", all, one);
    assert_string_equal(all, "depth: 1; depth: 9; bed: mud; bed: sand; bed: rock; lilies[0]: -5; "
                             "lilies[0]: 5; lilies[1]: -5; lilies[1]: 5; lilies: []; "
                             "lilies: the longest list; ");
    pond first = value, second = value;
    extreme_corner(&pond_schema, &first, 0);
    extreme_corner(&pond_schema, &second, 1);
    assert_near(first.depth * second.depth, 9, 0);
    assert_near(first.lilies[2].y * second.lilies[2].y, -25, 0);
}

SCRATCH_TEST(each_kind_of_file_plays_with_every_number_at_either_end)
{
    for (const rp_game *const *game = trial_games; *game; game++) {
        /* Searching the largest rock for a route takes too long for here. */
        const rp_schema *last = (*game)->groundwork.of_seat ? (*game)->level.schema : NULL;
        for (const subject *s = subjects_of(*game, &home->arena); s; last = s->schema, s = s->next)
            for (int corner = 0; corner < 2 && s->schema != last && !s->is_mood; corner++) {
                void *value = rp_schema_copy(s->schema, s->shipped, &home->arena);
                extreme_corner(s->schema, value, corner);
                const char *fault = trial_fault(home, (trial){s, value, corner, .seconds = 2});
                if (fault)
                    fail_msg("%s, corner %d: %s", s->name, corner, fault);
            }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_schema_gives_its_extremes),
        scratch_test(each_kind_of_file_plays_with_every_number_at_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
