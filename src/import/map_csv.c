/* A line from a table: which columns are what, by their names or else by their numbers. */
#include "import/map.h"

#include "base/text.h"
#include "import/table.h"
#include "rumpus/maths.h"
#include <string.h>

enum { HEADER_WITHIN = 200, SURVEYED_ROWS = 100000, FEW_BAD_ROWS = 5, NONE = -1 }; /* rows */
static const double MOST_BAD_SHARE = 0.2; /* beside the good rows */
static const double NOISY = 0.2;          /* of its range, in the mean step of a column of noise */
enum { FEW_POINTS = 20 };
static const double WIDEST = 40; /* m */

typedef enum role { X, Y, Z, LONGITUDE, LATITUDE, HEIGHT, WIDTH, RIGHT, LEFT, ROLE_COUNT } role;

/* A column has the first role that one of its words names. */
static const struct {
    role role;
    const char *words;
} NAMES[] = {
    {RIGHT, " right wr rechts "},
    {LEFT, " left wl links "},
    {WIDTH, " width w trackwidth breite largeur ancho anchura larghezza largura breedte "},
    {LONGITUDE, " lon long lng longitude longitud longitudine längengrad laengengrad "
                "länge laenge lengtegraad lengdegrad længdegrad "},
    {LATITUDE, " lat latitude latitud latitudine breitengrad breedtegraad breddegrad "},
    {HEIGHT, " height h ele elev elevation alt altitude altitud altitudine altura "
             "élévation höhe hoehe hoogte "},
    {X, " x xm posx east easting rechtswert ostwert "},
    {Y, " y ym posy north northing hochwert nordwert "},
    {Z, " z zm posz "},
};

/* Words that mark a column as no place or width, such as "lat_acc". */
static const char OTHER_QUANTITIES[] = " acc accel acceleration g speed velocity error accuracy ";

static const struct {
    const char *words;
    double metres;
} UNITS[] = {{" ft feet ", 0.3048}, {" km ", 1000}, {" cm ", 0.01}, {" mm ", 0.001}};

typedef struct layout {
    int columns[ROLE_COUNT];
    double metres[ROLE_COUNT]; /* in each one's unit */
    int header_cells;          /* 0: it has no header */
} layout;

/* What the rows of numbers hold in one column. */
typedef struct spread {
    int count, rises;
    double low, high, last;
} spread;

static layout no_layout(void)
{
    layout l = {0};
    for (int i = 0; i < ROLE_COUNT; i++) {
        l.columns[i] = NONE;
        l.metres[i] = 1;
    }
    return l;
}

static bool has(const layout *l, role r)
{
    return l->columns[r] != NONE;
}

static bool has_word(const char *cell, const char *words)
{
    const char ACCENTED = '\xc3'; /* leads the letters of western Europe, in UTF-8 */
    char word[RP_CELL_SIZE + 2] = " ";
    for (int size = 1;; cell++) {
        if (*cell == ACCENTED && cell[1]) {
            word[size++] = *cell++;
            word[size++] = (char)(*cell | ('a' - 'A'));
            continue;
        }
        int small = *cell >= 'A' && *cell <= 'Z' ? *cell - 'A' + 'a' : *cell;
        if (small >= 'a' && small <= 'z') {
            word[size++] = (char)small;
            continue;
        }
        memcpy(word + size, " ", 2);
        if (size > 1 && strstr(words, word))
            return true;
        if (!*cell)
            return false;
        size = 1;
    }
}

static layout layout_named_by(const rp_text_table_row *row)
{
    layout l = no_layout();
    l.header_cells = row->count;
    for (int column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        int name = 0;
        while (name < RP_COUNT(NAMES) && !has_word(cell, NAMES[name].words))
            name++;
        if (name == RP_COUNT(NAMES) || has(&l, NAMES[name].role) ||
            has_word(cell, OTHER_QUANTITIES))
            continue;
        l.columns[NAMES[name].role] = column;
        for (int unit = 0; unit < RP_COUNT(UNITS); unit++)
            if (has_word(cell, UNITS[unit].words))
                l.metres[NAMES[name].role] = UNITS[unit].metres;
    }
    if (has(&l, LONGITUDE) && !has(&l, LATITUDE) && !has(&l, X) && has(&l, WIDTH) &&
        has_word(row->cells[l.columns[WIDTH]], " breite ")) { /* German for both */
        l.columns[LATITUDE] = l.columns[WIDTH];
        l.columns[WIDTH] = NONE;
    }
    return l;
}

/* Leaves the table after the header, if there is one. */
static bool find_header(rp_text_table *table, layout *l)
{
    rp_text_table ahead = *table;
    rp_text_table_row row;
    for (int i = 0; i < HEADER_WITHIN && rp_text_table_read(&ahead, &row); i++) {
        layout named = layout_named_by(&row);
        if ((has(&named, X) && (has(&named, Y) || has(&named, Z))) ||
            (has(&named, LONGITUDE) && has(&named, LATITUDE))) {
            *l = named;
            *table = ahead;
        } else if (l->header_cells && rp_text_table_count_numbers(&row) >= 2) {
            break;
        }
    }
    return l->header_cells > 0;
}

/* Returns the number of rows of numbers that it has seen. */
static int survey(rp_text_table table, spread *spreads)
{
    int rows = 0;
    for (rp_text_table_row row; rows < SURVEYED_ROWS && rp_text_table_read(&table, &row);) {
        if (rp_text_table_count_numbers(&row) < 2)
            continue;
        rows++;
        for (int i = 0; i < row.count; i++) {
            double value = rp_map_number(row.cells[i]);
            spread s = spreads[i];
            if (!isnan(value))
                spreads[i] = (spread){s.count + 1, s.rises + (s.count && value == s.last + 1),
                                      s.count ? fmin(s.low, value) : value,
                                      s.count ? fmax(s.high, value) : value, value};
        }
    }
    return rows;
}

static double range_of(spread s)
{
    return s.high - s.low;
}

static bool holds_widths(spread s)
{
    return s.low > 0 && s.high <= WIDEST;
}

/* No road fits in a square metre, so these are degrees. */
static bool hold_degrees(spread a, spread b)
{
    return range_of(a) < 1 && range_of(b) < 1 && fabs(a.low) <= 180 && fabs(b.low) <= 180;
}

static void guess_layout(rp_map *map, const spread *spreads, int rows, layout *l)
{
    int used[RP_MOST_CELLS] = {0}, count = 0;
    for (int i = 0; i < RP_MOST_CELLS; i++)
        if (spreads[i].count * 2 > rows)
            used[count++] = i;
    const int *next = used;
    if (count > 2 && spreads[*next].rises == spreads[*next].count - 1) { /* row numbers */
        next++;
        count--;
    }
    if (count < 2)
        return;
    bool are_degrees =
        map->order != RP_MAP_ANY_ORDER || hold_degrees(spreads[next[0]], spreads[next[1]]);
    l->columns[X] = next[0];
    l->columns[Y] = next[1];
    const char *rest = "";
    if (count > 3 && holds_widths(spreads[next[2]]) && holds_widths(spreads[next[3]])) {
        l->columns[RIGHT] = next[2];
        l->columns[LEFT] = next[3];
        rest = ", right width, left width";
    } else if (count > 2) {
        bool is_width = !are_degrees && holds_widths(spreads[next[2]]);
        l->columns[is_width ? WIDTH : HEIGHT] = next[2];
        rest = is_width ? ", width" : ", height";
    }
    rp_import_warn(map->import, 0,
                   "no header names its columns; reading them from column %d as %s%s", next[0] + 1,
                   are_degrees ? "two of degrees" : "x, y", rest);
}

static void take(layout *l, role to, role from, double sign)
{
    l->columns[to] = l->columns[from];
    l->metres[to] = l->metres[from] * sign;
}

/* Leaves the place in X and Y, and any height in HEIGHT. */
static void settle_axes(rp_map *map, const spread *spreads, layout *l)
{
    bool is_y_up =
        has(l, X) && has(l, Z) &&
        (!has(l, Y) || range_of(spreads[l->columns[Y]]) * 4 < range_of(spreads[l->columns[Z]]));
    if (!has(l, HEIGHT))
        take(l, HEIGHT, is_y_up ? Y : Z, 1);
    if (is_y_up)
        take(l, Y, Z, -1);
    if (has(l, LONGITUDE) && has(l, LATITUDE)) {
        take(l, X, LONGITUDE, 1);
        take(l, Y, LATITUDE, 1);
        map->is_in_degrees = true;
    }
}

static const char *cell_of(const rp_text_table_row *row, const layout *l, role r)
{
    return has(l, r) && l->columns[r] < row->count ? row->cells[l->columns[r]] : "";
}

static double value_of(const rp_text_table_row *row, const layout *l, role r)
{
    return rp_map_number(cell_of(row, l, r)) * l->metres[r];
}

static double width_of(const rp_text_table_row *row, const layout *l)
{
    double right = fabs(value_of(row, l, RIGHT)), left = fabs(value_of(row, l, LEFT));
    double whole = value_of(row, l, WIDTH);
    return !isnan(whole) ? whole : isnan(right) ? 2 * left : isnan(left) ? 2 * right : right + left;
}

/* False if it should have been a point, and is not. */
static bool read_row(rp_map *map, const rp_text_table_row *row, const layout *l, int line)
{
    rp_map_fix fix = {value_of(row, l, X), value_of(row, l, Y), value_of(row, l, HEIGHT),
                      width_of(row, l), line};
    if (!isnan(fix.x) && !isnan(fix.y)) {
        rp_map_add(map, fix);
        return true;
    }
    if (!map->fix_count && !rp_text_table_count_numbers(row)) /* a title, or a row of units */
        return true;
    role bad = isnan(fix.x) ? X : Y;
    rp_import_warn(map->import, line, "column %d has %s, not a number; the row is skipped",
                   l->columns[bad] + 1, rp_quoted(cell_of(row, l, bad)).text);
    return false;
}

/* "12,5" may be two whole numbers or one with a decimal comma. A fraction may start with a zero,
 * and it jumps about from row to row as no road does. */
static bool is_lone_column(rp_text_table table, const spread *spreads)
{
    int rows = 0;
    bool has_leading_zero = false;
    double last = 0, travel = 0;
    for (rp_text_table_row row; rows < SURVEYED_ROWS && rp_text_table_read(&table, &row);) {
        if (rp_text_table_count_numbers(&row) < 2)
            continue;
        const char *fraction = row.cells[1];
        if (row.count != 2 || strchr(row.cells[0], '.') || fraction[strspn(fraction, "0123456789")])
            return false;
        has_leading_zero |= fraction[0] == '0' && fraction[1];
        travel += rows++ ? fabs(rp_map_number(fraction) - last) : 0;
        last = rp_map_number(fraction);
    }
    return has_leading_zero || (rows >= FEW_POINTS && travel > NOISY * rows * range_of(spreads[1]));
}

bool rp_map_read_csv(rp_map *map, const char *text)
{
    rp_text_table table = rp_text_table_open(text);
    layout l = no_layout();
    spread spreads[RP_MOST_CELLS] = {0};
    bool has_header = find_header(&table, &l);
    if (!has_header && rp_map_find_wkt(map, text))
        return rp_map_settle_degrees(map, RP_MAP_LONGITUDE_FIRST);
    int rows = survey(table, spreads);
    if (!has_header && table.separator == ',' && is_lone_column(table, spreads))
        return rp_import_fail(
            map->import, 0,
            "it seems to be one column of numbers with decimal commas, and a road needs two; if "
            "they are x and y, put a first line of x,y above them");
    if (!has_header)
        guess_layout(map, spreads, rows, &l);
    if (!has(&l, X) && !has(&l, LONGITUDE))
        return rp_import_fail(map->import, 0,
                              "it is not GeoJSON or GPX, and has no rows of two or more numbers");
    settle_axes(map, spreads, &l);
    rp_map_begin_piece(map, NULL, false);
    int skipped = 0;
    for (rp_text_table_row row; rp_text_table_read(&table, &row);) {
        if (row.is_comment)
            continue;
        if (has_header && table.separator == ',' && row.count >= 2 * l.header_cells)
            return rp_import_fail(map->import, table.line,
                                  "%d values are under %d headings; with decimal commas, part the "
                                  "columns with semicolons",
                                  row.count, l.header_cells);
        skipped += !read_row(map, &row, &l, table.line);
    }
    if (skipped > FEW_BAD_ROWS + map->fix_count * MOST_BAD_SHARE)
        return rp_import_fail(map->import, 0,
                              "%d of its %d rows cannot be read, which is too many to skip",
                              skipped, skipped + map->fix_count);
    return map->is_in_degrees || l.metres[X] != 1 ||
           rp_map_settle_degrees(map, has_header ? RP_MAP_LONGITUDE_FIRST : RP_MAP_LATITUDE_FIRST);
}
