/* The pages of the on-screen keyboard. */
#ifndef RP_SHELL_KEY_PAGES_H
#define RP_SHELL_KEY_PAGES_H

#include <stdbool.h>
#include <stdint.h>

enum { RP_KEY_COLUMNS = 14, RP_KEY_ROWS = 4, RP_KEY_COUNT = RP_KEY_COLUMNS * RP_KEY_ROWS };
enum { RP_KEY_PAGE_COUNT = 9 };

typedef struct rp_key_page {
    const char *title;
    const char *keys;    /* one character each, row after row */
    const char *shifted; /* NULL: their capitals */
} rp_key_page;

extern const rp_key_page rp_key_pages[RP_KEY_PAGE_COUNT];

/* 0 past the page's last key. */
uint32_t rp_key_page_character(const rp_key_page *page, int index, bool shifted);

#endif
