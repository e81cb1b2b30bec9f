/* `rumpus import`, from the file that it is given to the course that is built. */
#include "base/files.h"
#include "base/text.h"
#include "data/load.h"
#include "games/racing/import/import.h"
#include "games/racing/sim/course.h"
#include "import/import.h"
#include "rumpus/random.h"
#include "support/run.h"
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#define REAL_CIRCUITS TEST_SOURCE_DIR "/../shared/data/circuits/"
#define SQUARE "0,0\n200,0\n200,200\n0,200\n0,0\n"

static const double METRES_IN_A_DEGREE = 111320; /* along the equator */

typedef struct imported {
    const racing_course *course;
    const char *messages;
} imported;

static const rp_node *json_of(scratch *home, run_result result)
{
    assert_status(result, 0);
    return rp_tree_parse("out.json", result.out, strlen(result.out), &home->arena, NULL);
}

static double number_at(scratch *home, const rp_node *root, const char *path)
{
    double number;
    assert_true(rp_parse_number(rp_node_text_at(root, path, &home->arena), &number));
    return number;
}

/* Whatever is imported loads with no warning, and is as long as it was said to be. */
static imported import_file(scratch *home, const char *path)
{
    run_result result = run(home, "rumpus", "import", path, "--out", "out.yaml", "--json");
    double length = number_at(home, json_of(home, result), "length");
    rp_report report = {0};
    racing_track *track = rp_arena_alloc(&home->arena, 1, sizeof *track);
    rp_schema_reset(&racing_track_schema, track);
    rp_load_tree(rp_tree_read(scratch_path(home, "out.yaml"), &home->arena, &report),
                 &racing_track_schema, track, &report);
    if (report.count)
        fail_msg("%s", report.problems->message);
    const racing_course *course = racing_course_build(track, &home->arena);
    assert_near(course->length, length, 0.06);
    return (imported){course, result.err};
}

static imported import_text(scratch *home, const char *text)
{
    return import_file(home, scratch_write(home, "road.txt", text));
}

static void assert_refused(scratch *home, const char *text, const char *message)
{
    scratch_write(home, "bad", text);
    run_result result = run(home, "rumpus", "import", "bad", "--out", "bad.yaml");
    assert_status(result, 1);
    assert_contains(result.err, message);
    assert_null(scratch_read(home, "bad.yaml"));
}

/* Whole turns to the left. */
static float turns_of(const racing_course *course)
{
    float angle = 0;
    for (int i = 0; i < course->count; i++)
        angle += course->samples[i].curvature * course->spacing;
    return angle / (2 * RP_PI);
}

static int bridge_samples(const racing_course *course)
{
    int count = 0;
    for (int i = 0; i < course->count; i++)
        count += course->samples[i].is_bridge;
    return count;
}

static const char *gpx_point(scratch *home, const char *text, double east, double north, double up)
{
    return rp_format(&home->arena, "%s<trkpt lat='%.7f' lon='%.7f'><ele>%.1f</ele></trkpt>\n", text,
                     north / METRES_IN_A_DEGREE, remainder(180 + east / METRES_IN_A_DEGREE, 360),
                     up);
}

static const char *gpx_of(scratch *home, const char *points)
{
    return rp_format(&home->arena, "<gpx><trk><trkseg>\n%s</trkseg></trk></gpx>", points);
}

SCRATCH_TEST(a_table_means_the_same_however_it_is_saved)
{
    static const char *const TABLES[] = {
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,7,7.5\n200,0,7,7.5\n200,200,7,7.5\n0,200,7,7.5\n",
        "0,0,7,7.5\n200 m,0 m,7,7.5\n200,0,7,7.5\n200,200,7,7.5\n0,200,7,7.5\n",
        "\xef\xbb\xbfMy "
        "track;2024\r\n\r\nX;Y;Width\r\n0;0;14,5\r\n200,0;0;14,5\r\n200;200;14,5\r\n0;200;14,5",
        "w\tNorthing\tEasting\n14.5\t5e6\t0\n14.5\t5e6\t200\n# a "
        "note\n14.5\t5000200\t200\n14.5\t5000200\t0\n",
        "\"x (km)\",\"y (km)\",w\n0,0,\"14,5\"\n\"0,2\",0,\"14,5\"\n.2,.2,14.5\n0,.2,14.5\n",
        "lat lon width\n0 9 14.5\n0 9.0017966 14.5\n0.0018087 9.0017966 14.5\n0.0018087 9 14.5\n",
    };
    for (int i = 0; i < RP_COUNT(TABLES); i++) {
        const racing_course *course = import_text(home, TABLES[i]).course;
        assert_true(course->is_closed);
        assert_near(course->length, 800, 6);
        assert_near(course->track->width, 14.5, 0.01);
        assert_near(turns_of(course), 1, 0.01); /* anticlockwise, as on the map */
    }
}

/* A ring of 1257 m, anticlockwise. */
static const char *ring_at(scratch *home, const char *heading, double longitude, double latitude,
                           int count, bool is_latitude_first)
{
    const char *text = heading;
    for (int i = 0; i <= count; i++) {
        double angle = 2 * M_PI * i / count, radius = 200 / METRES_IN_A_DEGREE;
        double x = longitude + radius * cos(angle) / cos(latitude * M_PI / 180);
        double y = latitude + radius * sin(angle);
        text = rp_format(&home->arena, "%s%.7f;%.7f\n", text, is_latitude_first ? y : x,
                         is_latitude_first ? x : y);
    }
    return text;
}

SCRATCH_TEST(degrees_are_read_in_either_order)
{
    static const struct {
        const char *heading;
        double longitude, latitude;
        int count;
        bool is_latitude_first;
        const char *message;
    } RINGS[] = {
        {"", 6, 50, 60, false, "spaces its points evenly"},
        {"", 50, 40, 60, true, "spaces its points evenly"},
        {"", -86, 40, 24, false, "near a pole"},
        {"x;y\n", -86, 40, 24, true, "near a pole"},
        {"", 6, 50, 24, true, "a guess; if the road is mirrored, give --order lon-lat"},
        {"LÄNGENGRAD;Breitengrad\n", 6, 50, 24, false, NULL},
        {"Breite;Länge\n", 6, 50, 24, true, NULL},
    };
    for (int i = 0; i < RP_COUNT(RINGS); i++) {
        imported got =
            import_text(home, ring_at(home, RINGS[i].heading, RINGS[i].longitude, RINGS[i].latitude,
                                      RINGS[i].count, RINGS[i].is_latitude_first));
        assert_near(got.course->length, 1257, 10);
        assert_near(turns_of(got.course), 1, 0.01);
        if (RINGS[i].message)
            assert_contains(got.messages, RINGS[i].message);
        else
            assert_null(strstr(got.messages, "column"));
    }
    scratch_write(home, "told.csv", ring_at(home, "", 6, 50, 24, false));
    run_result told = run(home, "rumpus", "import", "told.csv", "--order", "lon-lat", "--json");
    assert_near(number_at(home, json_of(home, told), "length"), 1257, 10);
}

SCRATCH_TEST(well_known_text_and_runs_of_points_are_roads)
{
    static const char *const SQUARES[] = {
        "WKT,name\n\"LINESTRING (9 0, 9.0018 0, 9.0018 0.0018, 9 0.0018, 9 0)\",a\n",
        "MultiLineString Z((0 0 1,200 0 1,200 200 1),(0 0 1,0 200 1,200 200 1))",
        "id;at\n1;POINT(0 0)\n2;POINT(200 0)\n3;POINT(200 200)\n4;POINT(0 200)\n",
        ("{\"geometries\": [{\"type\": \"Point\", \"coordinates\": [9, 0]}, {\"type\": "
         "\"MultiPoint\", \"coordinates\": [[9.0018, 0], [9.0018, 0.0018], [9, 0.0018]]}]}"),
    };
    for (int i = 0; i < RP_COUNT(SQUARES); i++) {
        const racing_course *course = import_text(home, SQUARES[i]).course;
        assert_near(course->length, 800, 6);
        assert_near(turns_of(course), 1, 0.01);
        assert_true(course->has_pit);
    }
}

SCRATCH_TEST(a_lap_closes_though_its_altimeter_drifts)
{
    for (int rise = 35; rise <= 105; rise += 70) {
        const char *points = "";
        for (int i = 0; i <= 60; i++)
            points = gpx_point(home, points, 200 * cos(i * M_PI / 30), 200 * sin(i * M_PI / 30),
                               rise * i / 60.0);
        imported got = import_text(home, gpx_of(home, points));
        assert_int_equal(got.course->is_closed, rise == 35);
        assert_int_equal(strstr(got.messages, "--shape circuit") != NULL, rise != 35);
    }
}

SCRATCH_TEST(pieces_are_joined_and_the_pit_lane_is_left_out)
{
    imported got = import_text(
        home,
        "{\"name\": \"Les \\\"Quatre\\\": Coins\", \"attribution\": \"A. Mapper\", \"features\": ["
        "{\"geometry\": {\"type\": \"Point\", \"coordinates\": [0, 0]}},"
        "{\"properties\": {\"name\": \"Pit lane\"}, \"geometry\": {\"type\": \"LineString\","
        "\"coordinates\": [[0, 0], [0, -0.02]]}},"
        "{\"geometry\": {\"type\": \"MultiLineString\", \"coordinates\": ["
        "[[0, 0], [0.003, 0]], [[0, 0.002], [0, 0]], [[0, 0.002], [0.003, 0.002], [0.003, "
        "0]]]}}]}");
    assert_true(got.course->is_closed);
    assert_near(got.course->length, 1110, 10);
    assert_string_equal(got.course->track->name, "Les \"Quatre\": Coins");
    assert_contains(got.course->track->about, "A. Mapper");
    assert_contains(got.messages, "of its 4 lines");
}

SCRATCH_TEST(noisy_laps_over_the_antimeridian_make_one_round_lap)
{
    enum { RADIUS = 200, FIXES_A_LAP = 100, STOP = 40 };
    rp_random random = rp_random_seeded(1, 0);
    const char *points = "";
    for (int i = 0; i < 250 + STOP; i++) {
        double angle = 2 * M_PI * (i < 20 ? i : rp_max_int(i - STOP, 20)) / FIXES_A_LAP;
        double east = RADIUS * cos(angle) + rp_random_range(&random, -4, 4) + (i == 80) * 300;
        points =
            gpx_point(home, points, east, RADIUS * sin(angle) + rp_random_range(&random, -4, 4), 0);
    }
    imported got = import_text(home, gpx_of(home, points));
    assert_true(got.course->is_closed);
    assert_near(got.course->length, 2 * M_PI * RADIUS, 20);
    for (int i = 0; i < got.course->count; i++)
        assert_between(got.course->samples[i].curvature, -0.01, 0.02);
    assert_contains(got.messages, "road.txt:82:1: warning: the line leaps away");
    assert_contains(got.messages, "more than once");
}

SCRATCH_TEST(a_climb_keeps_its_height_and_loses_its_steps)
{
    const char *points = "";
    for (int i = 0; i <= 100; i++)
        points = gpx_point(home, points, 10 * i, 0, 2000 + i - i % 5 + (i == 50) * 200);
    const racing_course *course = import_text(home, gpx_of(home, points)).course;
    assert_int_equal(course->track->event, RACING_RALLY);
    assert_near(course->samples[course->count - 1].point.y - course->samples[0].point.y, 100, 4);
    for (int i = 0; i < course->count; i++)
        assert_between(course->samples[i].forward.y, 0.03, 0.17);
    assert_true(course->track->point_count < 25);
}

SCRATCH_TEST(a_crossing_gets_a_bridge_and_close_legs_are_parted)
{
    const char *eight = "x,y\n0,0\n200,0\n400,200\n600,200\n600,0\n400,0\n200,200\n0,200\n0,0\n";
    assert_true(bridge_samples(import_text(home, eight).course) > 0);
    const char *pinched = "x,y\n0,0\n600,0\n600,150\n400,150\n400,5\n200,5\n200,150\n0,150\n0,0\n";
    assert_int_equal(bridge_samples(import_text(home, pinched).course), 0);
    const char *karts = "x,y\n0,0\n120,0\n120,12\n50,12\n50,19\n120,19\n120,31\n0,31\n0,0\n";
    assert_int_equal(bridge_samples(import_text(home, karts).course), 0);
}

SCRATCH_TEST(what_cannot_be_used_is_named)
{
    assert_refused(home, "", "bad: error: it is empty");
    assert_refused(home, "Dear Sir,\nhello\n", "no rows of two or more numbers");
    assert_refused(home, "x,y\n0,0\n50,0\n", "only 50 m of road");
    assert_refused(home, "x,y\n0,5,1,5\n", "bad:2:1: error: 4 values are under 2 headings");
    assert_refused(home, "x,y\n0,0\n20000,0\n20000,900\n0,900\n0,0\n", "18 km across");
    assert_refused(home, "{\"type\": \"Point\", \"coordinates\": [1, 2]}", "no GeoJSON LineString");
    assert_refused(home, "<gpx>\n<trk>\n</gpx>", "bad:3:1: error: not valid XML");
    assert_refused(home, "x,y\n0,0\n300,0\n1,a\n1,b\n1,c\n1,d\n1,e\n1,f\n", "6 of its 8 rows");
    assert_refused(home,
                   "item,price,qty\na,168,242\nb,439,264\nc,103,140\nd,365,126\ne,145,289\n"
                   "f,268,153\ng,44,27\nh,372,169\ni,68,130\nj,456,49\n",
                   "trace no road");
    assert_refused(home, "<kml/>", "not GPX");
    assert_refused(home, "<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx>&a;</gpx>", "declares entities");
    assert_contains(import_text(home, "x,y\n0,0\n9,oops\n3000,0\n").messages,
                    "road.txt:3:1: warning: column 2 has \"oops\"");
    assert_int_equal(truncate(scratch_write(home, "big.csv", SQUARE), (64 << 20) + 1), 0);
    assert_contains(run(home, "rumpus", "import", "big.csv").err, "limit of 64 MiB");
}

/* In this process, as `rumpus` itself never takes up a locale. */
SCRATCH_TEST(a_comma_locale_changes_nothing)
{
    const char *text = "LINESTRING (9 0, 9.0018 0, 9.0018 0.0018, 9 0.0018, 9 0)";
    import_text(home, text);
    assert_status(run(home, "localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"), 0);
    setenv("LOCPATH", home->path, 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    rp_import_core core = {0};
    rp_import import = {
        "road.txt",   text,
        strlen(text), rp_arena_alloc(&home->arena, 1, racing_importer.options->size),
        &home->arena, .core = &core};
    bool is_done = (racing_importer.run)(&import);
    setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
    assert_true(is_done);
    rp_buffer_append(&core.level, "", 1);
    assert_contains(scratch_read(home, "out.yaml"), (const char *)core.level.bytes);
    rp_import_core_free(&core);
}

SCRATCH_TEST(it_goes_among_the_users_tracks_and_hides_none)
{
    scratch_write(home, "speedway.csv", SQUARE);
    assert_status(run(home, "rumpus", "import", "speedway.csv"), 0);
    assert_status(
        run(home, "rumpus", "import", "speedway.csv", "--shape", "stage", "--width", "20"), 0);
    assert_contains(scratch_read(home, "racing/tracks/speedway_2.yaml"), "shape: points");
    assert_contains(scratch_read(home, "racing/tracks/speedway_3.yaml"), "shape: stage");
    assert_contains(scratch_read(home, "racing/tracks/speedway_3.yaml"), "width: 20");
    assert_status(run(home, "rumpus", "import", "speedway.csv", "--out", "./speedway.csv"), 2);
    scratch_write(home, "old.json", "{}");
    assert_contains(run(home, "rumpus", "import", "speedway.csv", "--out", "old.json").err,
                    "replaced");
    assert_status(run(home, "rumpus", "check", "--strict", "old.json"), 0);
}

SCRATCH_TEST(real_circuits_keep_their_lengths_and_are_raced_cleanly)
{
    static const struct {
        const char *path;
        double length;
    } REAL[] = {{REAL_CIRCUITS "ims.csv", 4022},
                {REAL_CIRCUITS "spa.csv", 7000},
                {REAL_CIRCUITS "monaco.geojson", 3337},
                {REAL_CIRCUITS "stelvio.gpx", 3575}};
    for (int i = 0; i < RP_COUNT(REAL); i++) {
        if (!rp_file_exists(REAL[i].path))
            skip();
        assert_near(import_file(home, REAL[i].path).course->length, REAL[i].length,
                    REAL[i].length / 50);
        const rp_node *result =
            json_of(home, run(home, "rumpus", "sim", "racing", "--level", "out.yaml", "--cpus", "1",
                              "--laps", "1", "--json"));
        assert_string_equal(rp_node_text_at(result, "seats.0.finished", &home->arena), "true");
        assert_near(number_at(home, result, "seats.0.stats.resets"), 0, 0);
    }
}

SCRATCH_TEST(a_lone_column_with_decimal_commas_is_no_road)
{
    const char *heights = "height\n";
    for (int i = 0; i < 60; i++)
        heights = rp_format(&home->arena, "%s%d,%d\n", heights, 400 + 9 * i, 10 + i * 37 % 90);
    assert_refused(home, heights, "one column of numbers with decimal commas");
    assert_refused(home, "120,5\n340,05\n560,75\n", "one column of numbers with decimal commas");
}

SCRATCH_TEST(geojson_may_be_larger_than_a_data_file)
{
    const char *road =
        "{\"type\": \"LineString\", \"coordinates\": [[7, 45], [7.005, 45], [7.01, 45.001]]}";
    assert_near(import_text(home, rp_format(&home->arena, "%s%*s", road, RP_MAX_DATA_BYTES, ""))
                    .course->length,
                800, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_table_means_the_same_however_it_is_saved),
        scratch_test(degrees_are_read_in_either_order),
        scratch_test(well_known_text_and_runs_of_points_are_roads),
        scratch_test(a_lap_closes_though_its_altimeter_drifts),
        scratch_test(pieces_are_joined_and_the_pit_lane_is_left_out),
        scratch_test(noisy_laps_over_the_antimeridian_make_one_round_lap),
        scratch_test(a_climb_keeps_its_height_and_loses_its_steps),
        scratch_test(a_crossing_gets_a_bridge_and_close_legs_are_parted),
        scratch_test(what_cannot_be_used_is_named),
        scratch_test(a_lone_column_with_decimal_commas_is_no_road),
        scratch_test(geojson_may_be_larger_than_a_data_file),
        scratch_test(a_comma_locale_changes_nothing),
        scratch_test(it_goes_among_the_users_tracks_and_hides_none),
        scratch_test(real_circuits_keep_their_lengths_and_are_raced_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
