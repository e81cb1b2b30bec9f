/* The tracks and routes of a GPX file. */
#include "import/map.h"

#include "base/text.h"
#include "rumpus/maths.h"
#include <expat.h>
#include <string.h>

/* Degrees, about 500 m. A segment that starts further from the last is a line of its own. */
static const double LONGEST_PAUSE = 0.005;

typedef struct reader {
    rp_map *map;
    XML_Parser parser;
    int lines_before, depth;
    bool has_failed, is_in_line, is_in_point, is_in_author, is_in_waypoint, starts_segment;
    rp_map_fix fix;
    char text[256]; /* since the last tag */
    size_t text_size;
} reader;

static int line_of(const reader *r)
{
    return r->lines_before + (int)XML_GetCurrentLineNumber(r->parser);
}

static bool is(const char *element, const char *name)
{
    const char *colon = strchr(element, ':');
    return strcmp(colon ? colon + 1 : element, name) == 0;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (is(attributes[0], name))
            return attributes[1];
    return NULL;
}

static void refuse(reader *r, const char *cause)
{
    if (!r->has_failed)
        rp_import_fail(r->map->import, line_of(r), "%s", cause);
    r->has_failed = true;
    XML_StopParser(r->parser, XML_FALSE);
}

static void on_start(void *user, const char *element, const char **attributes)
{
    enum { DEEPEST = 64 };
    reader *r = user;
    rp_arena *arena = r->map->import->arena;
    r->text_size = 0;
    if (r->depth++ == 0 && !is(element, "gpx")) {
        refuse(r, rp_format(arena, "this XML is %s, not GPX", rp_quoted(element).text));
    } else if (r->depth > DEEPEST) {
        refuse(r, "its elements nest more than 64 deep");
    } else if (is(element, "trk") || is(element, "rte")) {
        r->is_in_line = true;
        rp_map_begin_piece(r->map, NULL, false);
    } else if (r->is_in_line && (is(element, "trkpt") || is(element, "rtept"))) {
        r->is_in_point = true;
        r->fix = (rp_map_fix){rp_map_number(attribute(attributes, "lon")),
                              rp_map_number(attribute(attributes, "lat")), NAN, NAN, line_of(r)};
    } else if (is(element, "copyright") && attribute(attributes, "author")) {
        rp_map_add_credit(r->map, rp_format(arena, "%s", attribute(attributes, "author")));
    }
    r->starts_segment |= is(element, "trkseg");
    r->is_in_author |= is(element, "author");
    r->is_in_waypoint |= is(element, "wpt");
}

static void end_point(reader *r)
{
    rp_map *map = r->map;
    rp_map_piece piece = map->pieces[map->piece_count - 1];
    if (r->starts_segment && piece.count) {
        rp_map_fix last = map->fixes[map->fix_count - 1];
        if (hypot(remainder(r->fix.x - last.x, 360), r->fix.y - last.y) > LONGEST_PAUSE)
            rp_map_begin_piece(map, piece.name, false);
    }
    rp_map_add(map, r->fix);
    r->is_in_point = r->starts_segment = false;
}

static void end_name(reader *r)
{
    rp_map *map = r->map;
    const char *name = rp_format(map->import->arena, "%s", r->text);
    if (r->is_in_author)
        rp_map_add_credit(map, name);
    else if (r->is_in_line)
        map->pieces[map->piece_count - 1].name = name;
    else
        map->name = name;
}

static void on_end(void *user, const char *element)
{
    reader *r = user;
    while (r->text_size && strchr(" \t\n", r->text[r->text_size - 1]))
        r->text_size--;
    r->text[r->text_size] = '\0';
    if (r->is_in_point && is(element, "ele"))
        r->fix.height = rp_map_number(r->text);
    else if (r->is_in_point && (is(element, "trkpt") || is(element, "rtept")))
        end_point(r);
    else if (is(element, "name") && !r->is_in_point && !r->is_in_waypoint)
        end_name(r);
    else if (is(element, "license"))
        rp_map_add_credit(r->map, rp_format(r->map->import->arena, "%s", r->text));
    r->is_in_line &= !is(element, "trk") && !is(element, "rte");
    r->is_in_author &= !is(element, "author");
    r->is_in_waypoint &= !is(element, "wpt");
    r->text_size = 0;
    r->depth--;
}

static void on_text(void *user, const char *text, int size)
{
    reader *r = user;
    for (int i = 0; i < size && r->text_size + 1 < sizeof r->text; i++)
        if (r->text_size || !strchr(" \t\n", text[i]))
            r->text[r->text_size++] = text[i];
}

/* Entities can only be declared in there, so none is ever expanded. */
static void on_doctype(void *user, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(user, "its DOCTYPE declares entities or the like, which GPX has no use for");
}

bool rp_map_read_gpx(rp_map *map, const char *text)
{
    reader r = {.map = map, .parser = XML_ParserCreate("UTF-8")};
    for (; *text != '<'; text++)
        r.lines_before += *text == '\n';
    map->is_in_degrees = true;
    XML_SetUserData(r.parser, &r);
    XML_SetElementHandler(r.parser, on_start, on_end);
    XML_SetCharacterDataHandler(r.parser, on_text);
    XML_SetStartDoctypeDeclHandler(r.parser, on_doctype);
    if (XML_Parse(r.parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK)
        refuse(&r, rp_format(map->import->arena, "not valid XML: %s",
                             XML_ErrorString(XML_GetErrorCode(r.parser))));
    XML_ParserFree(r.parser);
    return !r.has_failed &&
           (map->piece_count || rp_import_fail(map->import, 0, "it has no GPX track or route"));
}
