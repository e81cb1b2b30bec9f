/* Attachments beside levels, in the store and in replays; and the groundwork that is shared. */
#include "parcels.h"

#include "base/clock.h"
#include "base/files.h"
#include "match/groundwork.h"
#include "match/picks.h"
#include "party/levels.h"
#include "party/roster.h"
#include "replay/recorder.h"
#include "replay/verify.h"
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIZE = 5000 };

static rp_match *match_on(const rp_game *game, const void *level, rp_error *error)
{
    rp_setup setup = {.level = level};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    return rp_match_create(game, &setup, error);
}

/* Writes "away/a.yaml" and, under that name, its parcel. Nothing holds it afterwards. */
static depot write_level(scratch *home, uint32_t seed, const char *parcel_name)
{
    rp_attachment *parcel = parcel_of(SIZE, seed);
    depot level = depot_of(parcel);
    scratch_write(home, "away/a.yaml",
                  rp_format(&home->arena, "name: A\nparcel: \"%s\"", parcel->hash));
    scratch_write_bytes(home, parcel_name, parcel->packed, parcel->packed_size);
    rp_attachment_release(parcel);
    return level;
}

/* Its error, or else an empty text. */
static const char *read_level(scratch *home)
{
    const char *path = scratch_path(home, "away/a.yaml");
    rp_report report = {0};
    rp_error error = {0};
    rp_level_read(&parcel_game, path, rp_tree_read(path, &home->arena, NULL), &home->arena,
                  &report);
    if (rp_report_has_error(&report))
        rp_report_fail(&report, path, &error);
    rp_report_free(&report);
    return rp_format(&home->arena, "%s", error.message);
}

SCRATCH_TEST(a_parcel_is_found_beside_its_level_under_any_name)
{
    const char *const names[] = {"away/a.parcel", "away/From Pip.PARCEL"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        depot level = write_level(home, i, names[i]);
        assert_string_equal(read_level(home), "");
        rp_match *match = match_on(&parcel_game, &level, NULL),
                 *twin = match_on(&parcel_game, &level, NULL);
        assert_int_equal(match->setup->attachment_size, SIZE);
        assert_ptr_equal(match->setup->attachment, twin->setup->attachment);
        rp_match_destroy(match);
        rp_match_destroy(twin);
    }
}

SCRATCH_TEST(a_missing_or_damaged_parcel_names_both_files)
{
    depot level = write_level(home, 2, "away/a.parcel");
    const char *beside = scratch_path(home, "away/a.parcel");
    assert_string_equal(read_level(home), "");
    assert_int_equal(truncate(beside, SIZE / 2), 0);
    assert_contains(read_level(home), "a.yaml:2:9: its parcel, ");
    assert_contains(read_level(home), "a.parcel, cannot be used: it is cut short or damaged");
    unlink(beside);
    assert_contains(read_level(home),
                    rp_format(&home->arena, "is missing: there is no %s", beside));
    rp_error error;
    assert_null(match_on(&parcel_game, &level, &error));
    assert_contains(error.message, "a.yaml: the depot's parcel");
    assert_string_equal(error.brief, "a.yaml cannot be played: a.parcel is missing");

    scratch_write(home, "away/a.yaml", "parcel: ../../secret");
    assert_contains(read_level(home), "parcel must be the 64 digits");
}

static const char *refusal_of(const rp_attachment *packed, const char *hash, rp_error *cause)
{
    assert_null(rp_attachment_unpack(&parcel_game, hash,
                                     rp_bytes_of(packed->packed, packed->packed_size), cause));
    return cause->message;
}

TEST(only_what_fits_its_hash_its_limit_and_its_game_is_unpacked)
{
    enum { TOO_MANY = (PARCEL_MIB << 20) + 1, CLAIM_END = RP_ATTACHMENT_HEAD_SIZE - 8 };
    uint8_t *zeros = rp_alloc(TOO_MANY, 1);
    rp_attachment *bomb = rp_attachment_create(zeros, TOO_MANY),
                  *junk = rp_attachment_create("junk", 4);
    rp_attachment *honest = parcel_of(SIZE, 3), *forged = parcel_of(SIZE, 4);
    rp_error cause;
    assert_contains(refusal_of(bomb, bomb->hash, &cause), "larger than the limit of 16 MiB");
    assert_contains(refusal_of(junk, junk->hash, &cause), "it is no parcel");
    assert_contains(refusal_of(forged, honest->hash, &cause), "belongs to another level");
    memcpy(forged->packed, honest->packed, CLAIM_END);
    assert_contains(refusal_of(forged, honest->hash, &cause), "do not match their hash");
    rp_attachment *all[] = {bomb, junk, honest, forged};
    for (int i = 0; i < RP_COUNT(all); i++)
        rp_attachment_release(all[i]);
    free(zeros);
}

SCRATCH_TEST(the_longest_unused_gives_way_and_what_is_kept_for_good_never_does)
{
    rp_attachment *kept = parcel_of(SIZE, 5), *newest = parcel_of(SIZE, 6);
    assert_true(rp_store_put(&parcel_game, NULL, kept, RP_FOR_NOW, NULL));
    assert_true(rp_store_put(&parcel_game, NULL, kept, RP_FOR_GOOD, NULL));
    assert_true(rp_store_put(&parcel_game, NULL, kept, RP_FOR_NOW, NULL));
    assert_false(is_stored(NULL, kept->hash, RP_FOR_NOW));

    const char *hashes[3];
    for (int i = 0; i < RP_COUNT(hashes); i++) {
        hashes[i] = rp_format(&home->arena, "%064d", i);
        const char *name =
            rp_format(&home->arena, "parcels/attachments/recent/%s.parcel", hashes[i]);
        assert_int_equal(truncate(scratch_write(home, name, ""), (RP_MOST_RECENT_MIB << 20) / 3),
                         0);
        scratch_date(home, name, i == 1 ? 1000 : 2000);
    }
    assert_true(rp_store_put(&parcel_game, NULL, newest, RP_FOR_NOW, NULL));
    for (int i = 0; i < RP_COUNT(hashes); i++)
        assert_int_equal(is_stored(NULL, hashes[i], RP_FOR_NOW), i != 1);
    assert_true(is_stored(NULL, newest->hash, RP_FOR_NOW));
    assert_true(is_stored(NULL, kept->hash, RP_FOR_GOOD));
    rp_attachment_release(kept);
    rp_attachment_release(newest);
}

static bool verifies(scratch *home, const char *name, bool embeds, rp_error *error)
{
    rp_replay *replay = rp_replay_open(scratch_path(home, name),
                                       (const rp_game *const[]){&parcel_game, NULL}, error);
    assert_non_null(replay);
    bool is_true = rp_replay_verify(replay, NULL, &(rp_result){0}, error) &&
                   (!embeds || rp_replay_embed_attachment(replay, error));
    rp_replay_close(replay);
    return is_true;
}

SCRATCH_TEST(a_replay_outlives_its_level_and_an_exported_one_its_machine)
{
    depot level = write_level(home, 7, "away/a.parcel");
    assert_string_equal(read_level(home), "");
    rp_match *match = match_on(&parcel_game, &level, NULL);
    rp_recorder *recorder = rp_recorder_create(match);
    for (int tick = 0; tick < RP_TICK_RATE; tick++) {
        rp_match_step(match, NULL);
        rp_recorder_take(recorder);
    }
    rp_result result;
    rp_result_take(&result, match, 0);
    assert_true(rp_recorder_export(recorder, &result, scratch_path(home, "exported"), NULL));
    assert_false(is_stored(NULL, level.parcel, RP_FOR_NOW));
    assert_true(rp_recorder_save(recorder, &result, RP_NO_SEAT, scratch_path(home, "kept"), NULL));
    assert_true(is_stored(NULL, level.parcel, RP_FOR_NOW));
    assert_true(rp_recorder_save(recorder, &result, 0, scratch_path(home, "ghost"), NULL));
    assert_true(is_stored(NULL, level.parcel, RP_FOR_GOOD));
    rp_recorder_destroy(recorder);
    rp_match_destroy(match);

    rp_error error;
    unlink(scratch_path(home, "away/a.parcel"));
    assert_true(verifies(home, "ghost", false, &error));
    assert_true(verifies(home, "kept", true, &error));
    unlink(rp_store_path(&parcel_game, NULL, level.parcel, RP_FOR_GOOD, &home->arena));
    assert_true(verifies(home, "exported", false, &error));
    assert_true(verifies(home, "kept", false, &error));
    assert_false(verifies(home, "ghost", false, &error));
    assert_contains(error.message, "does not hold its parcel");
}

TEST(records_follow_the_hash_and_not_the_name)
{
    uint64_t shape = rp_level_shape(&parcel_game, &(depot){"A", "01"});
    assert_int_equal(shape, rp_level_shape(&parcel_game, &(depot){"B", "01"}));
    assert_int_not_equal(shape, rp_level_shape(&parcel_game, &(depot){"A", "02"}));
}

static atomic_int levels_made, seats_made;

static const void *make_level(const rp_setup *setup, rp_arena *arena, rp_error *error)
{
    const depot *level = setup->level;
    levels_made++;
    return level->name[0] || rp_fail(error, "it has no name") ? rp_format(arena, "%s", level->name)
                                                              : NULL;
}

static const void *make_seat(const void *of_level, const rp_setup *setup, rp_arena *arena)
{
    const char *name = of_level;
    seats_made++;
    return rp_format(arena, "%s by %s", name, setup->seats[0].picks[0].id);
}

static struct rp_choice load_choice(const void *rules, int index)
{
    (void)rules;
    return (struct rp_choice){.id = RP_CHOICES("1.5", "2")[index], .name = "Load"};
}

TEST(groundwork_is_done_once_for_a_level_and_once_for_a_pick)
{
    rp_game game = parcel_game;
    game.groundwork = (rp_groundwork){make_level, make_seat};
    game.picks[0] = (rp_pick){.id = "load", .choice = load_choice};
    rp_setup setup = {.level = &(depot){.name = "Quay"}};
    for (int seat = 0; seat < 3; seat++)
        rp_seat_set_pick(rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD), 0, seat == 1 ? "2.00" : "");
    assert_false(rp_groundwork_is_ready(&game, &setup));
    while (!rp_groundwork_is_ready(&game, &setup))
        rp_sleep(1e-3);
    for (int again = 0; again < 2; again++) {
        rp_match *match = rp_match_create(&game, &setup, NULL);
        assert_string_equal(match->ground.of_seat[1], "Quay by 2");
        assert_string_equal(match->ground.of_seat[2], "Quay by 1.5");
        rp_match_destroy(match);
    }
    assert_int_equal(levels_made, 1);
    assert_int_equal(seats_made, 2);

    rp_error error;
    setup.level = &(depot){0};
    assert_false(rp_groundwork_is_ready(&game, &setup));
    assert_null(rp_match_create(&game, &setup, &error));
    assert_string_equal(error.message, "it has no name");
    assert_int_equal(levels_made, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_parcel_is_found_beside_its_level_under_any_name),
        scratch_test(a_missing_or_damaged_parcel_names_both_files),
        cmocka_unit_test(only_what_fits_its_hash_its_limit_and_its_game_is_unpacked),
        scratch_test(the_longest_unused_gives_way_and_what_is_kept_for_good_never_does),
        scratch_test(a_replay_outlives_its_level_and_an_exported_one_its_machine),
        cmocka_unit_test(records_follow_the_hash_and_not_the_name),
        cmocka_unit_test(groundwork_is_done_once_for_a_level_and_once_for_a_pick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
