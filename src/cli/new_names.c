/* From a folder's name to an id, a title and C names. */
#include "cli/new.h"

#include "base/files.h"
#include <iconv.h>
#include <locale.h>
#include <string.h>

enum { LONGEST_ID = 48, LONGEST_TITLE = 60 }; /* bytes; replays and adverts hold 63 */
enum { MOST_GROWTH = 4 };                     /* of a text in ASCII: "½" becomes " 1/2 " */

static bool is_letter_or_digit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/* "Café" becomes "Cafe". The C library takes its table for that from the thread's locale. */
static const char *without_accents(const char *text, rp_arena *arena)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!unicode)
        return text;
    locale_t usual = uselocale(unicode);
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    if ((intptr_t)converter != -1) {
        size_t left = strlen(text), room = MOST_GROWTH * left;
        char *from = rp_format(arena, "%s", text), *plain = rp_arena_alloc(arena, room + 1, 1);
        rp_text_scrub(from);
        left = strlen(from);
        text = plain;
        iconv(converter, &from, &left, &plain, &room);
        iconv_close(converter);
    }
    uselocale(usual);
    freelocale(unicode);
    return text;
}

/* Small letters and digits. Words are parted by a hyphen where they were, or else an underscore. */
static const char *id_of(const char *name, rp_arena *arena)
{
    const char *plain = without_accents(name, arena);
    char *id = rp_arena_alloc(arena, strlen(plain) + 1, 1), *end = id, gap = '\0';
    for (const char *at = plain; *at; at++) {
        if (is_letter_or_digit(*at)) {
            if (gap && end > id)
                *end++ = gap;
            *end++ = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
            gap = '\0';
        } else if (*at != '\'') {
            gap = *at == '-' && !gap ? '-' : '_';
        }
    }
    return id;
}

static const char *title_of(const char *name, rp_arena *arena)
{
    char *clean = rp_format(arena, "%s", name);
    rp_text_scrub(clean);
    char *title = rp_arena_alloc(arena, strlen(clean) + 1, 1), *end = title;
    bool starts_word = true;
    for (const char *at = clean; *at; at++) {
        bool is_kept = is_letter_or_digit(*at) || (*at & 0x80) || strchr("'!&+,.", *at);
        if (is_kept && starts_word && end > title)
            *end++ = ' ';
        if (is_kept)
            *end++ = *at;
        if (is_kept && starts_word)
            rp_capitalise(end - 1);
        starts_word = !is_kept;
    }
    char *short_title = rp_arena_alloc(arena, LONGEST_TITLE + 1, 1);
    rp_text_copy(short_title, LONGEST_TITLE + 1, title);
    return short_title;
}

/* A game with the id of one of ours would meet it online, and the rest cannot name a program: they
 * are Rumpus's own, or mean something in a build folder. */
static bool is_taken(const char *id, const rp_game *const *games)
{
    static const char *const reserved[] = {RP_RUMPUS_ID,
                                           "rumpus-server",
                                           RP_TEMPLATES_FOLDER,
                                           "all",
                                           "clean",
                                           "data",
                                           "debug",
                                           "default_target",
                                           "depend",
                                           "edit_cache",
                                           "general",
                                           "help",
                                           "install",
                                           "list_install_components",
                                           "optimized",
                                           "package",
                                           "package_source",
                                           "preinstall",
                                           "rebuild_cache",
                                           "test",
                                           NULL};
    for (; *games; games++)
        if (rp_same_name(id, (*games)->id))
            return true;
    return rp_name_find(&(rp_name_search){.word = id}, reserved) >= 0;
}

bool rp_new_names_choose(rp_new_names *names, const char *folder_name, const char *word,
                         const rp_game *const *games, rp_arena *arena, rp_error *error)
{
    const char *wish = word[0] ? word : folder_name, *id = id_of(wish, arena);
    if (!id[0])
        return rp_fail(error,
                       "%s has no Latin letter or digit to make an id of; give one with --id",
                       rp_quoted(wish).text);
    if (strlen(id) > LONGEST_ID)
        return rp_fail(error, "%s is too long for an id; give --id one of up to %d letters",
                       rp_quoted(wish).text, LONGEST_ID);
    const char *title = title_of(folder_name, arena);
    *names = (rp_new_names){.id = id, .title = title[0] ? title : title_of(id, arena)};
    if (is_taken(id, games)) {
        names->taken = id;
        names->id = rp_format(arena, "my_%s", id);
    }
    return true;
}

static bool starts_a_name(const char *prefix, const char *source)
{
    for (const char *at = strstr(source, prefix); at; at = strstr(at + 1, prefix))
        if (at == source || !(is_letter_or_digit(at[-1]) || at[-1] == '_'))
            return true;
    return false;
}

const char *rp_new_c_prefix(const char *id, const char *source, rp_arena *arena)
{
    char *prefix = rp_format(arena, "%s_", id);
    for (char *hyphen = strchr(prefix, '-'); hyphen; hyphen = strchr(hyphen, '-'))
        *hyphen = '_';
    bool clashes = strncmp(prefix, "rp_", strlen("rp_")) == 0 ||
                   (strcmp(id, RP_TEMPLATE_ID) != 0 && starts_a_name(prefix, source));
    return clashes || (prefix[0] >= '0' && prefix[0] <= '9') ? rp_format(arena, "game_%s", prefix)
                                                             : prefix;
}
