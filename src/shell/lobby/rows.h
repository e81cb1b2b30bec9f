/* The start menu's rows: what each shows, where it is, and what changing it does. */
#ifndef RP_SHELL_LOBBY_ROWS_H
#define RP_SHELL_LOBBY_ROWS_H

#include "shell/shell.h"

enum { RP_MAX_LOBBY_ROWS = 32 };

#define RP_HOST_CHOOSES "The host chooses this"

typedef enum rp_row_kind {
    RP_ROW_NAME,
    RP_ROW_BODY,
    RP_ROW_PICK,
    RP_ROW_MODEL,
    RP_ROW_LOOK,
    RP_ROW_ASSIST,
    RP_ROW_PAIRING,
    RP_ROW_CPUS,
    RP_ROW_DIFFICULTY,
    RP_ROW_FIELD,
    RP_ROW_FIELD_DIFFICULTY,
    RP_ROW_LEVEL,
    RP_ROW_MODE,
    RP_ROW_OPTION,
    RP_ROW_ONLINE,
    RP_ROW_INPUT_DELAY,
    RP_ROW_GAME,
    RP_ROW_QUESTION, /* its value is typed */
    RP_ROW_JOIN,
    RP_ROW_PAUSE,
    RP_ROW_START,
} rp_row_kind;

typedef struct rp_row {
    rp_row_kind kind;
    int index; /* of the pick, the look's part, the CPU or the option; or an rp_question */
    rp_label title, value; /* a button has no value */
    rp_ink swatch;         /* 0: none */
    const char *help;      /* may be NULL, and may hold prompts */
    rp_label about;        /* in place of help; it may be a user's own text */
    bool locked;           /* it cannot be changed or pressed now, and its help says why */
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
rp_row *rp_rows_add(rp_rows *rows, rp_row_kind kind, int index, const char *title,
                    const char *value);
void rp_row_lock(rp_row *row, const char *why);
/* Moves player 1's cursor to the first row of that kind, if there is one. */
void rp_lobby_point_at(rp_shell *shell, rp_row_kind kind);
/* Where the row's value stands, between its arrows. */
rp_rect rp_row_value_box(const rp_row *row);

/* step is 1 or -1. True if the scene must be built again to show it. */
bool rp_row_change(rp_shell *shell, int player, const rp_row *row, int step);

/* "Mountain", from the game's level kind. */
rp_label rp_title_of(const char *id);

int rp_lobby_card_row_count(const rp_view *view);

/* rule_rows.c: the level, the mode, the field and the game's options. */
void rp_rule_rows_add(rp_rows *rows, const rp_shell *shell, const rp_setup *setup);
bool rp_rule_row_change(rp_shell *shell, const rp_row *row, int step); /* as rp_row_change */

static inline int rp_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

/* online/rows.c */
void rp_online_rows_add(rp_rows *rows, const rp_shell *shell);
bool rp_online_row_change(rp_shell *shell, const rp_row *row, int step); /* as rp_row_change */
void rp_online_row_press(rp_shell *shell, const rp_row *row);            /* a question, or Join */

/* Whether that player's card is left to a finger, which has no buttons to prompt. */
bool rp_lobby_is_touched(const rp_shell *shell, int player);
void rp_lobby_draw(rp_shell *shell);
void rp_lobby_draw_roster(const rp_shell *shell);
void rp_lobby_draw_heading(const rp_shell *shell);

#endif
