/* A site's keys, and what a prop's name says of it. */
#include "kits/site/grounds.h"

#include "base/text.h"
#include <ctype.h>
#include <string.h>

#define PLACE .min = -RP_MAX_SITE_SIZE, .max = RP_MAX_SITE_SIZE, .unit = "m", .form = "[x, z]"
#define TURN .min = -360, .max = 360, .unit = "degrees", .help = "clockwise from above"

static const float THINNEST = 0.05f; /* m */
static const float BACKDROP = 15; /* m beyond the ground, where things may stand to be looked at */
enum { MOST_SLIPS = 2 };          /* letters, in a name that was meant for a kind's */

static const struct kind {
    const char *word;
    rp_vec3 size;
    rp_prop_collider collider;
} KINDS[RP_PROP_KIND_COUNT] = {
    [RP_PROP_CRATE] = {"crate", {1.5f, 1.5f, 1.5f}, RP_PROP_BOX},
    [RP_PROP_BARRIER] = {"barrier", {3.2f, 1.2f, 0.7f}, RP_PROP_BOX},
    [RP_PROP_SANDBAGS] = {"sandbag", {3.2f, 1.2f, 0.8f}, RP_PROP_BOX},
    [RP_PROP_BARREL] = {"barrel", {0.7f, 1, 0.7f}, RP_PROP_BOX},
    [RP_PROP_CONTAINER] = {"container", {6, 2.6f, 2.4f}, RP_PROP_BOX},
    [RP_PROP_WALL] = {"wall", {4, 3, 0.5f}, RP_PROP_BOX},
    [RP_PROP_FENCE] = {"fence", {4, 1.1f, 0.15f}, RP_PROP_RAILING},
    [RP_PROP_HEDGE] = {"hedge", {4, 1.6f, 1}, RP_PROP_BOX},
    [RP_PROP_TREE] = {"tree", {5, 6, 5}, RP_PROP_TRUNK},
    [RP_PROP_PINE] = {"pine", {4, 8, 4}, RP_PROP_TRUNK},
    [RP_PROP_BUSH] = {"bush", {1.3f, 0.9f, 1.3f}, RP_PROP_RAILING},
    [RP_PROP_FLOWERS] = {"flower", {2, 0.4f, 1}, RP_PROP_NOTHING},
    [RP_PROP_ROCK] = {"rock", {2, 1.3f, 1.6f}, RP_PROP_BOX},
    [RP_PROP_HOUSE] = {"house", {9, 6, 7}, RP_PROP_BOX},
    [RP_PROP_SHED] = {"shed", {3, 2.6f, 2.4f}, RP_PROP_BOX},
    [RP_PROP_KENNEL] = {"kennel", {1.3f, 1.3f, 1.5f}, RP_PROP_BOX},
    [RP_PROP_TENT] = {"tent", {3.5f, 2.3f, 4.5f}, RP_PROP_BOX},
    [RP_PROP_TOWER] = {"tower", {2.6f, 6, 2.6f}, RP_PROP_RAILING},
    [RP_PROP_BENCH] = {"bench", {1.8f, 0.9f, 0.6f}, RP_PROP_RAILING},
    [RP_PROP_LAMP] = {"lamp", {0.5f, 3.5f, 0.5f}, RP_PROP_TRUNK},
    [RP_PROP_FLAG] = {"flag", {1.4f, 4, 1.4f}, RP_PROP_TRUNK},
};

/* Where a word begins: not in "street", but in "SM_Tree_01" and "OakTree". */
static bool starts_word(const char *name, const char *at)
{
    return at == name || !isalpha((unsigned char)at[-1]) ||
           (isupper((unsigned char)at[0]) && islower((unsigned char)at[-1]));
}

static bool has_word(const char *name, const char *word)
{
    for (const char *at = name; *at; at++) {
        int same = 0;
        while (word[same] && tolower((unsigned char)at[same]) == word[same])
            same++;
        if (!word[same] && starts_word(name, at))
            return true;
    }
    return false;
}

/* Any name may be a model's, so only one that is very nearly a kind's, with no size, is doubted. */
static void check_name(void *any_prop, const rp_notes *notes)
{
    const rp_prop *prop = any_prop;
    if (rp_prop_kind_of(prop) != RP_PROP_CRATE || has_word(prop->name, KINDS[RP_PROP_CRATE].word) ||
        rp_length(prop->size) > 0)
        return;
    rp_name_search search = {.word = prop->name};
    for (rp_prop_kind kind = RP_PROP_CRATE + 1; kind < RP_PROP_KIND_COUNT; kind++)
        rp_name_offer(&search, KINDS[kind].word);
    if (search.nearest && search.distance <= rp_min_int((int)strlen(prop->name) / 3, MOST_SLIPS))
        rp_fail(&rp_note_on(notes, "name")->warning,
                "%s is no kind of prop, so it counts as a crate; %s", rp_quoted(prop->name).text,
                rp_name_advice(&search).text);
}

static bool is_astray(const rp_site *site, rp_vec2 at)
{
    return fabsf(at.x - site->middle.x) > site->size.x / 2 + BACKDROP ||
           fabsf(at.y - site->middle.y) > site->size.y / 2 + BACKDROP;
}

static void check_places(void *any_site, const rp_notes *notes)
{
    const rp_site *site = any_site;
    for (int i = site->block_count - 1; i >= 0; i--)
        if (is_astray(site, site->blocks[i].at))
            rp_fail(&rp_note_on(notes, "blocks")->warning,
                    "blocks[%d] is over %g m off the site's ground", i, BACKDROP);
    for (int i = site->prop_count - 1; i >= 0; i--)
        if (is_astray(site, site->props[i].at))
            rp_fail(&rp_note_on(notes, "props")->warning,
                    "props[%d] is over %g m off the site's ground", i, BACKDROP);
}

static RP_SCHEMA(block_schema, rp_block, (&(rp_block){.size = {1, 1, 1}, .color = {.4f, .4f, .4f}}),
                 {
                     RP_FIELD(rp_block, at, PLACE, .help = "the middle of its base"),
                     RP_FIELD(rp_block, turn, TURN),
                     RP_FIELD(rp_block, size, .min = 0.05, .max = RP_MAX_SITE_SIZE, .unit = "m",
                              .spreads = true, .help = "its width, height and depth"),
                     RP_FIELD(rp_block, color, .help = "its paint"),
                 });

static RP_SETTLED_SCHEMA(
    prop_schema, rp_prop, &(rp_prop){.name = "crate"}, check_name,
    {
        RP_FIELD(rp_prop, name, .help = "a model's; a word in it gives the prop's kind"),
        RP_FIELD(rp_prop, at, PLACE, .help = "the middle of its base"),
        RP_FIELD(rp_prop, turn, TURN),
        RP_FIELD(rp_prop, size, .max = RP_MAX_SITE_SIZE, .unit = "m", .spreads = true,
                 .help = "its width, height and depth; 0: as its kind has it"),
        RP_FIELD(rp_prop, collider,
                 .choices = RP_CHOICES("usual", "box", "railing", "trunk", "none"),
                 .help = "what stops a walker; a railing is a box that hides nothing"),
    });

static RP_SCHEMA(patch_schema, rp_patch, &(rp_patch){.width = 2},
                 {
                     RP_FIELD(rp_patch, kind,
                              .choices = RP_CHOICES("dirt", "sand", "paving", "lawn"),
                              .help = "what covers a strip of the ground"),
                     RP_FIELD(rp_patch, from, PLACE, .help = "one end of it"),
                     RP_FIELD(rp_patch, to, PLACE, .help = "the other"),
                     RP_FIELD(rp_patch, width, .min = 0.2, .max = RP_MAX_SITE_SIZE, .unit = "m",
                              .help = "across it"),
                 });

RP_SETTLED_SCHEMA(rp_site_schema, rp_site, (&(rp_site){.size = {40, 40}}), check_places,
                  {
                      RP_FIELD(rp_site, middle, PLACE,
                               .help = "of the ground that can be walked on"),
                      RP_FIELD(rp_site, size, .min = 4, .max = RP_MAX_SITE_SIZE, .unit = "m",
                               .form = "[x, z]", .spreads = true, .help = "of that ground"),
                      RP_LIST(rp_site, block_count, blocks, .schema = &block_schema),
                      RP_LIST(rp_site, prop_count, props, .schema = &prop_schema),
                      RP_LIST(rp_site, patch_count, patches, .schema = &patch_schema),
                  });

/* Of two words the later kind wins, so that a "pine_tree" is a pine. */
rp_prop_kind rp_prop_kind_of(const rp_prop *prop)
{
    rp_prop_kind kind = RP_PROP_KIND_COUNT - 1;
    while (kind > RP_PROP_CRATE && !has_word(prop->name, KINDS[kind].word))
        kind--;
    return kind;
}

static float side_or(float given, float usual)
{
    return given > 0 ? rp_max(given, THINNEST) : usual;
}

rp_vec3 rp_prop_size(const rp_prop *prop)
{
    rp_vec3 usual = KINDS[rp_prop_kind_of(prop)].size;
    return rp_v3(side_or(prop->size.x, usual.x), side_or(prop->size.y, usual.y),
                 side_or(prop->size.z, usual.z));
}

rp_prop_collider rp_prop_collider_of(const rp_prop *prop)
{
    return prop->collider == RP_PROP_USUAL ? KINDS[rp_prop_kind_of(prop)].collider : prop->collider;
}

rp_pose rp_site_pose(rp_vec2 at, float turn)
{
    return (rp_pose){{at.x, 0, at.y}, rp_quat_yaw(-turn * RP_DEGREE)};
}
