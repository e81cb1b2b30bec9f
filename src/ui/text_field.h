/* A line of text that a player is typing. It only ever holds whole, printable characters. */
#ifndef RP_UI_TEXT_FIELD_H
#define RP_UI_TEXT_FIELD_H

#include <stdbool.h>
#include <stdint.h>

enum { RP_MAX_FIELD_BYTES = 255 };

/* Set the limits in a zeroed one, and it is ready. */
typedef struct rp_text_field {
    int most_bytes;      /* up to RP_MAX_FIELD_BYTES */
    int most_characters; /* as a reader counts them */
    const char *allowed; /* ASCII characters; NULL: any that can be typed */
    char text[RP_MAX_FIELD_BYTES + 1];
} rp_text_field;

typedef enum rp_typed_outcome { RP_TYPED, RP_TYPING_REFUSED, RP_TYPING_FULL } rp_typed_outcome;

bool rp_text_field_allows(const rp_text_field *field, uint32_t character);
/* Adds what it allows and has room for. The result says why it left anything out. */
rp_typed_outcome rp_text_field_type(rp_text_field *field, const char *text);
void rp_text_field_erase(rp_text_field *field); /* the last character */
/* Drops spaces and invisible characters from both ends. */
void rp_text_field_trim(rp_text_field *field);

#endif
