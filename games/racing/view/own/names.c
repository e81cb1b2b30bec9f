/* What the names in a model say. */
#include "survey.h"

#include <string.h>

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

/* "FLWheel.001" and "wheelFL" each give "fl" and "wheel". */
static void add_name(racing_words *words, const char *name)
{
    size_t length = strlen(words->text);
    for (const char *at = name; *at && length + 4 < sizeof words->text; at++) {
        bool is_letter = is_capital(*at) || is_small(*at);
        bool starts_word = is_capital(*at) && at > name && (is_small(at[-1]) || is_small(at[1]));
        if ((!is_letter || starts_word) && words->text[length - 1] != ' ')
            words->text[length++] = ' ';
        if (is_letter)
            words->text[length++] = (char)(is_capital(*at) ? *at - 'A' + 'a' : *at);
    }
    if (words->text[length - 1] != ' ')
        words->text[length] = ' ';
}

/* The root is named after the file or the scene, if at all. */
racing_words racing_words_of_node(const rp_assembly *assembly, int node)
{
    racing_words words = {" "};
    for (; node > 0; node = assembly->nodes[node].parent)
        add_name(&words, assembly->nodes[node].name);
    return words;
}

racing_words racing_words_of_part(const rp_assembly *assembly, int part)
{
    racing_words words = {" "};
    add_name(&words, assembly->parts[part].material);
    add_name(&words, assembly->nodes[assembly->parts[part].node].name);
    return words;
}

bool racing_words_have(const racing_words *words, const char *const *any)
{
    for (; *any; any++)
        if (strstr(words->text, *any))
            return true;
    return false;
}

bool racing_words_say_wheel(const racing_words *words)
{
    static const char *const WHEEL[] = {"wheel",  "tyre",  " tire",  " whl ",  " rim ", " rad ",
                                        "reifen", " roue", " rueda", " ruota", " wiel", NULL};
    return racing_words_have(words, WHEEL);
}

int racing_words_end(const racing_words *words)
{
    static const char *const FRONT[] = {"front", " fl ",    " fr ",      " lf ",      " rf ",
                                        " f ",   " ft ",    " fwd ",     " vorn",     " vl ",
                                        " vr ",  " avant ", " delanter", " anterior", NULL};
    static const char *const BACK[] = {
        "rear", "back", " rl ",     " rr ", " lr ", " bl ",      " br ",    " lb ",       " rb ",
        " b ",  " bk ", " hinten ", " hl ", " hr ", " arriere ", " traser", " posterior", NULL};
    return racing_words_have(words, BACK) - racing_words_have(words, FRONT);
}
