/* The start menu's rows: what each shows, where it is, and what changing it does. */
#ifndef RP_SHELL_LOBBY_ROWS_H
#define RP_SHELL_LOBBY_ROWS_H

#include "shell/shell.h"

enum { RP_MAX_LOBBY_ROWS = 32 };

typedef enum rp_row_kind {
    RP_ROW_NAME,
    RP_ROW_BODY,
    RP_ROW_LOOK,
    RP_ROW_ASSIST,
    RP_ROW_CPUS,
    RP_ROW_DIFFICULTY,
    RP_ROW_LEVEL,
    RP_ROW_MODE,
    RP_ROW_OPTION,
    RP_ROW_PAUSE,
    RP_ROW_START,
} rp_row_kind;

typedef struct rp_row {
    rp_row_kind kind;
    int index;             /* of the look's part, the CPU or the option */
    rp_label title, value; /* a button has no value */
    rp_ink swatch;         /* 0: none */
    const char *help;      /* may be NULL, and may hold prompts */
    rp_rect box;           /* of no size while it is scrolled out of view */
} rp_row;

/* Rows that scroll together: a card's, or the panel's. */
typedef struct rp_row_list {
    rp_rect box;
    int first, count;    /* among the player's rows */
    int scrolled, shown; /* how many are above the box, and in it */
} rp_row_list;

typedef struct rp_rows {
    int count;
    int on_card; /* the first ones; player 1's others are on the match's panel */
    rp_row list[RP_MAX_LOBBY_ROWS];
    rp_rect panel;
    int list_count;
    rp_row_list lists[RP_LOBBY_LISTS];
} rp_rows;

void rp_lobby_rows(const rp_shell *shell, int player, rp_rows *rows);
/* Where the row's value stands, between its arrows. */
rp_rect rp_row_value_box(const rp_row *row);

/* step is 1 or -1. True if the scene must be built again to show it. */
bool rp_row_change(rp_shell *shell, int player, const rp_row *row, int step);

/* "Mountain", from the game's level kind. */
rp_label rp_title_of(const char *id);

void rp_lobby_draw(rp_shell *shell);
void rp_lobby_draw_heading(const rp_shell *shell);

#endif
