/* A card for typing one line: with the keyboard and its clipboard, or on keys drawn for a pad and
 * the pointer. */
#ifndef RP_SHELL_TYPIST_H
#define RP_SHELL_TYPIST_H

#include "shell/widgets/key_pages.h"
#include "shell/widgets/strip.h"
#include "ui/text_field.h"

enum { RP_TYPIST_LEAST_WIDTH = 600, RP_TYPIST_LEAST_HEIGHT = 360 }; /* points */

typedef enum rp_typist_news { RP_STILL_TYPING, RP_TYPING_DONE, RP_TYPING_CANCELLED } rp_typist_news;

/* Set the first four in a zeroed one, and open it. */
typedef struct rp_typist {
    rp_label title;
    rp_text_field field; /* any text in it starts selected, so that typing replaces it */
    rp_ink ink;
    int device; /* its owner's: other pads are heard only while that one is unplugged */

    rp_label notice; /* until the next change */
    bool selected, shifted;
    int key; /* under the cursor */
    rp_tabs tabs;
    const rp_key_page
        *pages[RP_KEY_PAGE_COUNT]; /* of the tabs: those that the field has a use for */
    rp_footer footer;
    rp_typist_news keyboard_news;
    rp_controls keyboard_prompts;
    rp_rect screen, card, field_box, keys;
} rp_typist;

/* The keyboard types from now until the next screen is shown. */
void rp_typist_open(rp_typist *typist, rp_couch *couch);
/* For a screen's `hear`. */
bool rp_typist_hear(rp_typist *typist, rp_couch *couch, rp_signal signal);
/* When it is done, the text has been trimmed. Its owner may refuse it, set a notice and go on. */
rp_typist_news rp_typist_update(rp_typist *typist, const rp_couch *couch, rp_rect screen);

/* `seconds` blinks the caret. */
void rp_typist_draw(rp_typist *typist, const rp_couch *couch, rp_ui *ui, rp_rect screen,
                    float seconds);

void rp_typist_place(rp_typist *typist, rp_rect screen);
rp_rect rp_typist_key_box(const rp_typist *typist, int key);
uint32_t rp_typist_character(const rp_typist *typist, int key); /* 0 if it types nothing here */

#endif
