#include "import/table.h"

#include "base/text.h"
#include <string.h>

enum { TRIAL_ROWS = 200 };

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool separates(const rp_text_table *table, char c)
{
    return table->separator == ' ' ? is_blank(c) : c == table->separator;
}

/* Metres and degrees are what a number means anyway. */
static void drop_unit(char *cell)
{
    char *unit = cell + strspn(cell, "+-0123456789.,");
    if (unit > cell &&
        (strcmp(unit, " m") == 0 || strcmp(unit, "m") == 0 || strcmp(unit, "°") == 0))
        *unit = '\0';
}

/* Stops at its separator, or at the end of the line even if a quote is open. */
static void read_cell(rp_text_table *table, char *cell)
{
    const char *at = table->next;
    while (is_blank(*at) && (table->separator == ' ' || *at != table->separator))
        at++;
    int size = 0;
    for (bool is_quoted = false; *at && *at != '\n' && (is_quoted || !separates(table, *at)); at++)
        if (*at == '"')
            is_quoted = !is_quoted;
        else if (size + 1 < RP_CELL_SIZE)
            cell[size++] = *at;
    while (size && is_blank(cell[size - 1]))
        size--;
    cell[size] = '\0';
    drop_unit(cell);
    table->next = at;
}

bool rp_text_table_read(rp_text_table *table, rp_text_table_row *row)
{
    for (row->count = 0; !row->count && *table->next; table->next += *table->next == '\n') {
        table->line++;
        row->is_comment = *table->next == '#';
        table->next += row->is_comment;
        for (int i = 0; i < RP_MOST_CELLS; i++) {
            read_cell(table, row->cells[i]);
            row->count = row->cells[i][0] ? i + 1 : row->count;
            if (!separates(table, *table->next))
                break;
            table->next++;
        }
        table->next += strcspn(table->next, "\n");
    }
    return row->count > 0;
}

int rp_text_table_count_numbers(const rp_text_table_row *row)
{
    int numbers = 0;
    double number;
    for (int i = 0; i < row->count && !row->is_comment; i++)
        numbers += rp_parse_number(row->cells[i], &number);
    return numbers;
}

static int score(rp_text_table table)
{
    rp_text_table_row row;
    int points = 0;
    for (int i = 0; i < TRIAL_ROWS && rp_text_table_read(&table, &row); i++) {
        int numbers = rp_text_table_count_numbers(&row);
        points += numbers < 2 ? 0 : numbers == row.count ? 3 : 2;
    }
    return points;
}

rp_text_table rp_text_table_open(const char *text)
{
    rp_text_table best = {.next = text, .separator = ','};
    int most = 0;
    for (const char *separator = ";\t|, "; *separator; separator++) { /* the first wins a tie */
        rp_text_table table = {.next = text, .separator = *separator};
        int points = score(table);
        if (points > most) {
            best = table;
            most = points;
        }
    }
    return best;
}
