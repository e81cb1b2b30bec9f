#include "shell/plain_words.h"

#include "rumpus/memory.h"
#include <string.h>

/* What the savers of files say after a path, and what to say after the file's name instead. */
static const struct {
    const char *said, *plain;
    bool keeps_the_rest;
} FATES[] = {
    {"; it has been set aside as ", " was damaged, and has been set aside as ", true},
    {"; it cannot be set aside: ", " is damaged and cannot be moved, so it is not used", false},
    {" is left as it is: ", " is left as it is: a newer version wrote it", false},
    {" cannot be saved: ", " cannot be saved: ", true},
    {" cannot be read: ", " cannot be read: ", true},
};

/* In a message that starts "folder/name:line:column: cause", or "folder/name" and then its fate. */
static const char *file_name(const char *message, const char *fate, int *length)
{
    const char *cause = strstr(message, ": ");
    const char *end = cause && cause < fate ? cause : fate, *name = end;
    while (name > message && name[-1] != '/')
        name--;
    const char *place = memchr(name, ':', end - name);
    *length = (place ? place : end) - name;
    return name;
}

rp_error rp_in_plain_words(const rp_error *error)
{
    rp_error plain = *error;
    for (int i = 0; i < RP_COUNT(FATES); i++) {
        const char *fate = strstr(error->message, FATES[i].said);
        if (!fate)
            continue;
        int length;
        const char *name = file_name(error->message, fate, &length);
        rp_fail(&plain, "%.*s%s%s", length, name, FATES[i].plain,
                FATES[i].keeps_the_rest ? fate + strlen(FATES[i].said) : "");
        break;
    }
    return plain;
}
