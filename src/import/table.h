/* Rows of text, as spreadsheets and loggers save them. */
#ifndef RP_IMPORT_TABLE_H
#define RP_IMPORT_TABLE_H

#include <stdbool.h>

enum { RP_MOST_CELLS = 64, RP_CELL_SIZE = 64 }; /* the rest of a row, or of a cell, is cut off */

typedef struct rp_text_table {
    const char *next;
    char separator; /* a space stands for any run of blanks */
    int line;       /* of the row that was read last */
} rp_text_table;

typedef struct rp_text_table_row {
    char cells[RP_MOST_CELLS][RP_CELL_SIZE]; /* without their quotes and outer blanks */
    int count;                               /* up to the last that is not empty */
    bool is_comment;                         /* it starts with "#", which is left out */
} rp_text_table_row;

/* With the separator that makes the most rows of numbers. */
rp_text_table rp_text_table_open(const char *text);
/* Passes over empty rows. False at the end. */
bool rp_text_table_read(rp_text_table *table, rp_text_table_row *row);
int rp_text_table_count_numbers(const rp_text_table_row *row);

#endif
