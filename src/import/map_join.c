/* One line from a map's pieces, which may come in any order and run either way. */
#include "import/map.h"

#include "base/text.h"
#include "rumpus/maths.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_JOINS = 2000 };
static const float JOINS_WITHIN = 40, CLOSES_WITHIN = 1; /* m */
/* How much more a metre of each counts towards being the main line. */
static const float LOOP_WORTH = 3, OUTLINE_WORTH = 0.1f, PIT_WORTH = 0.01f;

typedef struct strand {
    const rp_map_point *first, *last;
    float length, worth;
    bool is_free; /* it may still be joined on */
} strand;

typedef struct chain {
    rp_map_point *points;
    int count, pieces;
} chain;

static float gap(const rp_map_point *a, const rp_map_point *b)
{
    return rp_length2d((rp_vec2){b->east - a->east, b->north - a->north});
}

static bool is_pit_lane(const char *name)
{
    static const char *const NAMES[] = {"pit", "pits", "pit lane", "pit road", "boxengasse"};
    for (int i = 0; name && i < RP_COUNT(NAMES); i++)
        if (rp_same_name(name, NAMES[i]))
            return true;
    return name && (strstr(name, "it lane") || strstr(name, "it Lane"));
}

static strand strand_of(const rp_map_piece *piece, const rp_map_point *points)
{
    if (piece->count < 2)
        return (strand){.worth = -1};
    strand s = {.first = points + piece->first, .last = points + piece->first + piece->count - 1};
    for (const rp_map_point *at = s.first; at < s.last; at++)
        s.length += gap(at, at + 1);
    bool is_loop = gap(s.first, s.last) <= CLOSES_WITHIN, is_pit = is_pit_lane(piece->name);
    s.worth = s.length * (is_pit ? PIT_WORTH : 1) *
              (piece->is_outline ? OUTLINE_WORTH
               : is_loop         ? LOOP_WORTH
                                 : 1);
    s.is_free = !is_loop && !is_pit;
    return s;
}

static void append(chain *c, strand *s, bool is_backwards)
{
    for (int i = 0; i <= s->last - s->first; i++)
        c->points[c->count++] = is_backwards ? s->last[-i] : s->first[i];
    s->is_free = false;
    c->pieces++;
}

static void reverse(chain *c)
{
    for (rp_map_point *a = c->points, *b = a + c->count - 1; a < b; a++, b--) {
        rp_map_point held = *a;
        *a = *b;
        *b = held;
    }
}

/* Takes the nearest piece, or the longest at a fork. False if none is nearer than its own start. */
static bool extend(chain *c, strand *strands, int count)
{
    const rp_map_point *end = &c->points[c->count - 1];
    float nearest = rp_min(JOINS_WITHIN, gap(end, c->points) - CLOSES_WITHIN);
    strand *next = NULL;
    for (strand *s = strands; s < strands + count; s++) {
        float away = s->is_free ? rp_min(gap(end, s->first), gap(end, s->last)) : INFINITY;
        if (away < nearest || (next && away == nearest && s->length > next->length)) {
            nearest = away;
            next = s;
        }
    }
    if (next)
        append(c, next, gap(end, next->last) < gap(end, next->first));
    return next != NULL;
}

rp_map_line rp_map_join(const rp_map *map, const rp_map_point *points)
{
    strand *strands = rp_alloc(map->piece_count, sizeof *strands);
    int best = 0, lines = 0;
    for (int i = 0; i < map->piece_count; i++) {
        strands[i] = strand_of(&map->pieces[i], points);
        best = strands[i].worth > strands[best].worth ? i : best;
        lines += strands[i].first != NULL;
    }
    chain c = {.points = rp_arena_alloc(map->import->arena, map->fix_count, sizeof *points)};
    if (lines)
        append(&c, &strands[best], false);
    for (int end = 0; lines && end < 2; end++) {
        while (c.pieces < MOST_JOINS && extend(&c, strands, map->piece_count))
            continue;
        reverse(&c);
    }
    const char *name = map->pieces[best].name;
    if (c.pieces < lines)
        rp_import_warn(map->import, strands[best].first->line,
                       "of its %d lines, using this one%s%s, and %d that join it", lines,
                       name ? ", " : "", name ? rp_quoted(name).text : "", c.pieces - 1);
    free(strands);
    return (rp_map_line){
        .name = c.pieces > 1 && map->name ? NULL : name, .points = c.points, .count = c.count};
}
