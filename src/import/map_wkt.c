/* Well-known text, such as "LINESTRING Z (1 2 3, 4 5 6)": alone, or in the cells of a table. */
#include "import/map.h"

#include "rumpus/maths.h"
#include <string.h>
#include <strings.h>

enum { LONGEST_NUMBER = 40 };

typedef enum shape { LINE, OUTLINE, POINT, SHAPE_COUNT } shape;

/* Each is also the end of its MULTI form. */
static const char *const TAGS[SHAPE_COUNT] = {"LINESTRING", "POLYGON", "POINT"};

typedef struct reader {
    const char *at;
    int line;
    bool has_heights; /* a third number after a bare M is a measure */
} reader;

static void skip(reader *r, const char *characters)
{
    for (; *r->at && strchr(characters, *r->at); r->at++)
        r->line += *r->at == '\n';
}

/* Stops on the bracket after the next such tag. */
static bool find(reader *r, shape wanted)
{
    size_t size = strlen(TAGS[wanted]);
    while (*r->at) {
        if ((*r->at & ~('a' - 'A')) != *TAGS[wanted] ||
            strncasecmp(r->at, TAGS[wanted], size) != 0) {
            r->line += *r->at++ == '\n';
            continue;
        }
        r->at += size;
        skip(r, " ");
        r->has_heights = *r->at != 'M' && *r->at != 'm';
        skip(r, "ZMzm ");
        const char *first = r->at + strspn(r->at, "( \n");
        if (*r->at == '(' && strspn(first, "+-.0123456789"))
            return true;
    }
    return false;
}

static void read_position(rp_map *map, reader *r)
{
    double values[] = {NAN, NAN, NAN};
    int line = r->line, count = 0;
    for (size_t size; (size = strcspn(r->at, " \t\n,()\"")); count++) {
        char number[LONGEST_NUMBER] = "";
        if (size < sizeof number)
            memcpy(number, r->at, size);
        if (count < 2 + r->has_heights)
            values[count] = rp_map_number(number);
        r->at += size;
        skip(r, " \t");
    }
    rp_map_add(map, (rp_map_fix){values[0], values[1], values[2], NAN, line});
}

/* To the bracket that closes it, or the end of its cell. */
static void read_shape(rp_map *map, reader *r, shape kind)
{
    bool is_new = kind != POINT || !map->piece_count;
    for (int depth = 0; *r->at && *r->at != '"'; skip(r, " \t\n,")) {
        if (*r->at == '(' || *r->at == ')') {
            depth += *r->at++ == '(' ? 1 : -1;
            is_new |= kind != POINT;
            if (!depth)
                return;
            continue;
        }
        if (is_new)
            rp_map_begin_piece(map, NULL, kind == OUTLINE);
        is_new = false;
        read_position(map, r);
    }
}

bool rp_map_find_wkt(rp_map *map, const char *text)
{
    for (shape kind = LINE; kind < SHAPE_COUNT && !(kind == POINT && map->piece_count); kind++)
        for (reader r = {.at = text, .line = 1}; find(&r, kind);)
            read_shape(map, &r, kind);
    return map->piece_count > 0;
}
