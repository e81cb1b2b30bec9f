/* The rows of the Settings screen: what each shows, and the values that it steps through. */
#ifndef RP_SHELL_SETTINGS_ROWS_H
#define RP_SHELL_SETTINGS_ROWS_H

#include "shell/shell.h"

typedef enum rp_setting_kind {
    RP_SETTING_SWITCH,
    RP_SETTING_CHOICE,
    RP_SETTING_SLIDER,
    RP_SETTING_DOOR, /* to another screen: it has no key and no value */
} rp_setting_kind;

typedef struct rp_setting_row {
    const char *title;
    const char *section, *key; /* in rp_settings_schema */
    rp_setting_kind kind;
    const char *help;
    /* A number's stops: these, which a negative one ends, or else from least to most by step. */
    const double *stops;
    double least, most, step;
    const char *const *words; /* for the numbers from 0; NULL ends them */
    const char *unit;         /* follows any other number; NULL: it is a share, shown in per cent */
    /* Optional: why the row would do nothing now, or NULL. */
    const char *(*obstacle)(const rp_shell *shell);
    void (*open)(rp_shell *shell); /* a door's */
} rp_setting_row;

typedef struct rp_settings_page {
    const char *title;
    const rp_setting_row *rows;
    int count;
} rp_settings_page;

enum { RP_SETTINGS_PAGE_COUNT = 5 };
extern const rp_settings_page rp_settings_pages[RP_SETTINGS_PAGE_COUNT];

double rp_setting_get(const rp_setting_row *row, const rp_settings *settings);
void rp_setting_set(const rp_setting_row *row, rp_settings *settings, double value);
rp_label rp_setting_text(const rp_setting_row *row, double value);

/* The nearest stop above the value for a step of 1, or below it for -1; at the end, the value. */
double rp_setting_next(const rp_setting_row *row, double value, int step);

#endif
