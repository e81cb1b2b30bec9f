#include "car.h"

enum { SATIN = 70, LACQUER = 190, POLISHED = 255 };
static const float LEAST_CLEARNESS = 0.1f;

static int lamp_named(const racing_words *words)
{
    static const char *const HEAD[] = {"headl", " head l", NULL};
    static const char *const TAIL[] = {"taill", " tail l", "brakel", " brake l", " stop l", NULL};
    static const char *const ANY[] = {" light ",   " lights ",   " lamp",
                                      "rearlight", "frontlight", NULL};
    if (racing_words_have(words, (const char *const[]){" revers", NULL}))
        return RACING_LAMP_REVERSE;
    int end = racing_words_have(words, ANY) ? racing_words_end(words) : 0;
    if (end < 0 || racing_words_have(words, HEAD))
        return RACING_LAMP_HEAD;
    return end > 0 || racing_words_have(words, TAIL) ? RACING_LAMP_TAIL : -1;
}

racing_covering racing_covering_of(const rp_assembly *assembly, int part)
{
    static const char *const GLASS[] = {"glass", "window", "windscreen", "windshield", NULL};
    static const char *const CHROME[] = {"chrome", NULL}, *const PAINT[] = {"paint ", NULL};
    const rp_model_part *own = &assembly->parts[part];
    racing_words words = racing_words_of_part(assembly, part);
    racing_covering covering = {.coat.gloss = SATIN};
    int lamp = lamp_named(&words);
    if (lamp >= 0) {
        covering.coat.lamps[lamp] = UINT8_MAX;
        return covering;
    }
    covering.is_glass = own->clearness > LEAST_CLEARNESS;
    covering.is_paint = !own->texture && !covering.is_glass && racing_words_have(&words, PAINT);
    if (covering.is_glass || racing_words_have(&words, GLASS) || racing_words_have(&words, CHROME))
        covering.coat.gloss = POLISHED;
    else if (covering.is_paint)
        covering.coat.gloss = LACQUER;
    return covering;
}
