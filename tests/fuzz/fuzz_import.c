/* A file that is given to `import`. Whatever track comes of it must load. */
#include "fuzz/fuzz.h"

#include "base/text.h"
#include "data/load.h"
#include "games/racing/import/import.h"
#include "games/racing/sim/track.h"
#include "import/import.h"
#include <string.h>

const int fuzz_quick_runs = 400;

void fuzz_try(rp_bytes input)
{
    rp_arena arena = {0};
    rp_import_core core = {0};
    size_t size = rp_bytes_size(input);
    char *bytes = rp_arena_alloc(&arena, size + 1, 1);
    if (size)
        memcpy(bytes, input.at, size);
    void *options = rp_arena_alloc(&arena, 1, racing_importer.options->size);
    rp_import import = {.path = "road",
                        .bytes = bytes,
                        .size = size,
                        .options = options,
                        .arena = &arena,
                        .core = &core};
    if (racing_importer.run(&import)) {
        const rp_node *map = rp_tree_parse("road.yaml", (const char *)core.level.bytes,
                                           core.level.size, &arena, NULL);
        fuzz_require(map);
        racing_track *track = rp_arena_alloc(&arena, 1, sizeof *track);
        rp_schema_reset(&racing_track_schema, track);
        rp_load_tree(map, &racing_track_schema, track, NULL);
        fuzz_require(track->shape != RACING_SHAPE_OVAL);
    }
    rp_import_core_free(&core);
    rp_arena_free(&arena);
}

static void add(const char *text)
{
    fuzz_add_seed(rp_bytes_of(text, strlen(text)));
}

void fuzz_make_seeds(void)
{
    add("# x_m,y_m,w_right,w_left\n0,0,5,5\n90,0,6,6\n90,60,5,5\n0,60,5,5\n0,0,5,5\n");
    add("Title\n\"lat\";lon;ele (ft)\n50,001;6,001;10\n50,002;6,001;30\n50,003;6,002;50\n");
    add("1 0 0 4\n2 90 0 4\n3 0 60 4\n4 90 60 4\n5 0 0 4\n6 90 0 4\n7 0 60 4\n");
    add("{\"name\":\"A\",\"features\":[{\"properties\":{\"name\":\"B\",\"width\":9},\"geometry\":"
        "{\"type\":\"MultiLineString\",\"coordinates\":[[[6,50,1],[6.001,50]],"
        "[[6.001,50.002],[6.001,50]]]}},{\"type\":\"Polygon\",\"coordinates\":[[[6,5],[6,5.001]]]}]"
        "}");
    add("WKT,name\n\"MULTILINESTRING Z ((6 50 1,6.002 50 2),(6.002 50,6.002 50.002))\",POINT(1 "
        "2)\n");
    add("<gpx><author><name>A</name></author><trk><name>B</name><trkseg>"
        "<trkpt lat='50' lon='6'><ele>5</ele></trkpt><trkpt lat='50.002' lon='6'/></trkseg></trk>"
        "<rte><rtept lat='50.002' lon='6'/><rtept lat='50.002' lon='6.001'/></rte></gpx>");
    rp_arena arena = {0};
    const char *noisy = "x,y\n";
    for (int i = 0; i < 60; i++)
        noisy = rp_format(&arena, "%s%d,%d\n", noisy, 5 * i, i * i % 7 + (i == 30) * 90);
    add(noisy);
    rp_arena_free(&arena);
}
