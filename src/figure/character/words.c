#include "figure/character/words.h"

#include <stdio.h>
#include <string.h>

static const char LEFT[] = "l left lf lft ", RIGHT[] = "r right rt rgt ";
static const char FILLERS[] = "def deform bone jnt joint bind bn jt b j c m x bend stretch skin ";
static const char HELPERS[] = "twist roll ik fk pole target ctrl ctl control con end nub top tip "
                              "share helper mch tweak slot socket corrective ";

static const struct {
    int bone;
    bool is_vague;
    const char *names;
} BONES[] = {
    {RP_BONE_PELVIS, false, "hips pelvis "},
    {RP_BONE_CHEST, false, "spine chest upperchest chestupper torso abdomen "},
    {RP_BONE_NECK, false, "neck necklower neckupper "},
    {RP_BONE_HEAD, false, "head "},
    {RP_BONE_COLLAR, false, "clavicle collar collarbone scapula "},
    {RP_BONE_COLLAR, true, "shoulder "},
    {RP_BONE_ARM, false, "upperarm uparm armupper arm shldr humerus bicep "},
    {RP_BONE_FOREARM, false, "forearm lowerarm loarm lowarm armlower elbow "},
    {RP_BONE_HAND, false, "hand wrist "},
    {RP_BONE_FINGERS, false, "thumb "},
    {RP_BONE_FINGERS + 1, false, "index middle mid ring pinky little finger "},
    {RP_BONE_THIGH, false, "thigh upleg upperleg legupper hip femur "},
    {RP_BONE_SHIN, false, "shin calf lowerleg loleg lowleg leglower knee "},
    {RP_BONE_SHIN, true, "leg "},
    {RP_BONE_FOOT, false, "foot ankle "},
    {RP_BONE_TOES, false, "toe toes toebase ball "},
};

static bool is_small(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

rp_words rp_words_of(const char *name)
{
    static const char SMALL[] = "abcdefghijklmnopqrstuvwxyz";
    for (const char *mark = strpbrk(name, ":|"); mark && mark[1]; mark = strpbrk(name, ":|"))
        name = mark + 1;
    rp_words words = {0};
    size_t length = 0;
    for (const char *at = name; *at; at++) {
        bool is_letter = is_small(*at) || is_capital(*at);
        if (!is_letter || (length > 0 && is_capital(*at) && (is_small(at[-1]) || is_small(at[1]))))
            length = 0;
        if (!is_letter || length + 1 == sizeof words.each[0])
            continue;
        if (length == 0 && words.count == RP_MOST_WORDS)
            break;
        words.count += length == 0;
        words.each[words.count - 1][length++] = SMALL[*at - (is_small(*at) ? 'a' : 'A')];
    }
    return words;
}

static int place_in(const char *word, const char *list)
{
    size_t length = strlen(word);
    for (int place = 0; *list; list = strchr(list, ' ') + 1, place++)
        if (strncmp(list, word, length) == 0 && list[length] == ' ')
            return place;
    return -1;
}

static bool word_is_in(const char *word, const char *list)
{
    return place_in(word, list) >= 0;
}

void rp_words_drop(rp_words *words, const char *list)
{
    int kept = 0;
    for (int i = 0; i < words->count; i++)
        if (!word_is_in(words->each[i], list))
            memmove(words->each[kept++], words->each[i], sizeof words->each[i]);
    words->count = kept;
}

int rp_words_find(const rp_words *words, int first, const char *list)
{
    char joined[sizeof words->each] = "";
    for (int i = first, length = 0; i < words->count; i++)
        length += snprintf(joined + length, sizeof joined - length, "%s", words->each[i]);
    return place_in(joined, list);
}

/* Words in front, such as a rig's own name, are passed over until the rest is known. */
rp_bone_name rp_bone_name_of(const char *name)
{
    rp_words words = rp_words_of(name);
    rp_bone_name said = {RP_NO_BONE, -1, false};
    for (int i = 0; i < words.count; i++) {
        if (word_is_in(words.each[i], HELPERS))
            return said;
        if (word_is_in(words.each[i], LEFT) || word_is_in(words.each[i], RIGHT))
            said.side = word_is_in(words.each[i], LEFT) ? RP_LEFT : RP_RIGHT;
    }
    rp_words_drop(&words, LEFT);
    rp_words_drop(&words, RIGHT);
    rp_words_drop(&words, FILLERS);
    for (int first = 0; first < words.count; first++)
        for (int i = 0; i < RP_COUNT(BONES); i++) {
            if (rp_words_find(&words, first, BONES[i].names) < 0)
                continue;
            bool is_of_limb = BONES[i].bone >= RP_BONE_COLLAR;
            if (is_of_limb == (said.side >= 0))
                return (rp_bone_name){BONES[i].bone, said.side, BONES[i].is_vague};
        }
    return said;
}
