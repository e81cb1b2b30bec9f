/* The schemas give the keys and their ranges. What is here is all that they cannot say: defaults
 * that depend on an id or a curve, keys that are required, synonyms, and names that must exist. */
#include "party/species_file.h"

#include "base/fields.h"
#include "data/load.h"
#include "data/scalar.h"
#include "kits/ai/species.h"
#include <assert.h>
#include <stdio.h>

#define SPECIES_KEY "species"

enum { MOST_FIELDS = 32 };

typedef struct reader {
    const char *const *game_inputs;
    rp_report *report;
    rp_bestiary *bestiary;
    const rp_species *species; /* that is being read */
} reader;

/* A map with its keys matched to a schema's fields. A key with no value counts as absent. */
typedef struct entry {
    const rp_schema *schema;
    const rp_node *map, *nodes[MOST_FIELDS];
    rp_phrase path;
} entry;

static rp_phrase path_to(const char *path, const char *key)
{
    rp_phrase joined;
    snprintf(joined.text, sizeof joined.text, "%s%s%s", path, path[0] ? "." : "", key);
    return joined;
}

static rp_phrase path_to_item(const char *path, int index)
{
    rp_phrase joined;
    snprintf(joined.text, sizeof joined.text, "%s[%d]", path, index);
    return joined;
}

static bool open_entry(const reader *r, const rp_node *map, const rp_schema *schema, rp_phrase path,
                       entry *opened)
{
    assert(schema->field_count <= MOST_FIELDS);
    *opened = (entry){.schema = schema, .map = map, .path = path};
    if (map->kind != RP_NODE_MAP)
        return rp_report_warning(r->report, map->place, "%s must be a mapping, not %s", path.text,
                                 rp_node_describe(map).text);
    rp_load_match(map, schema, path.text, opened->nodes, r->report);
    for (int i = 0; i < schema->field_count; i++)
        if (opened->nodes[i] && opened->nodes[i]->kind == RP_NODE_NULL)
            opened->nodes[i] = NULL;
    return true;
}

static int index_of(const entry *e, const char *name)
{
    return rp_schema_field(e->schema, name) - e->schema->fields;
}

/* Takes a field's node out of the entry, so that it is read only once. NULL if there is none. */
static const rp_node *take(entry *e, const char *name)
{
    const rp_node *node = e->nodes[index_of(e, name)];
    e->nodes[index_of(e, name)] = NULL;
    return node;
}

/* The node that gave the field a value, or NULL. */
static const rp_node *read_key(const reader *r, entry *e, const char *name, void *owner)
{
    const rp_node *node = take(e, name);
    const rp_field *field = rp_schema_field(e->schema, name);
    return node && rp_load_field(node, field, owner, e->path.text, r->report) ? node : NULL;
}

static void read_the_rest(const reader *r, const entry *e, void *owner)
{
    for (int i = 0; i < e->schema->field_count; i++) {
        const rp_field *field = &e->schema->fields[i];
        entry inner;
        if (!e->nodes[i])
            continue;
        if (!field->schema)
            rp_load_field(e->nodes[i], field, owner, e->path.text, r->report);
        else if (open_entry(r, e->nodes[i], field->schema, path_to(e->path.text, field->name),
                            &inner))
            read_the_rest(r, &inner, rp_field_write(field, owner, 0));
    }
}

/* Reads the key that names an entry. Without it the entry is skipped, and this is NULL. */
static const rp_node *read_name(const reader *r, entry *e, const char *key, void *owner)
{
    const rp_node *node = read_key(r, e, key, owner);
    if (node && node->text[0])
        return node;
    rp_report_warning(r->report, e->map->place, "%s has no %s, so it is skipped",
                      e->path.text[0] ? e->path.text : "this species", key);
    return NULL;
}

/* False if the item is skipped. */
typedef bool item_reader(const reader *r, const rp_node *item, rp_phrase path, void *element);

/* Replaces one of the owner's lists, if the entry has it. A lone mapping is a list of one. */
static void read_list(const reader *r, entry *e, const char *name, item_reader *read, void *owner)
{
    const rp_field *field = rp_schema_field(e->schema, name);
    const rp_node *list = take(e, name);
    rp_phrase path = path_to(e->path.text, name);
    if (!list)
        return;
    if (list->text) {
        rp_report_warning(r->report, list->place, "%s must be a list, not %s", path.text,
                          rp_node_describe(list).text);
        return;
    }
    bool is_lone = list->kind == RP_NODE_MAP && list->count > 0;
    const rp_node *item = is_lone ? list : list->first;
    int count = 0;
    for (int index = 0; item && count < field->capacity; item = is_lone ? NULL : item->next) {
        void *element = rp_field_write(field, owner, count);
        rp_schema_reset(field->schema, element);
        count += read(r, item, path_to_item(path.text, index++), element);
    }
    rp_field_set_count(field, owner, count);
    if (item)
        rp_report_warning(r->report, item->place, "%s has room for %d items; the rest are skipped",
                          path.text, field->capacity);
}

/* Considerations */

/* Of a parameter and its synonyms, the last here wins. */
static const struct {
    const char *key, *parameter;
} SYNONYMS[] = {{"steepness", "m"}, {"slope", "m"},     {"exponent", "k"},
                {"mid", "c"},       {"threshold", "c"}, {"value", "b"}};

/* A consideration's schema, with a field for each synonym that lies over its parameter. */
static rp_schema with_synonyms(rp_field fields[MOST_FIELDS])
{
    rp_schema schema = rp_consideration_schema;
    for (int i = 0; i < schema.field_count; i++)
        fields[i] = schema.fields[i];
    for (int i = 0; i < RP_COUNT(SYNONYMS); i++) {
        fields[schema.field_count] =
            *rp_schema_field(&rp_consideration_schema, SYNONYMS[i].parameter);
        fields[schema.field_count++].name = SYNONYMS[i].key;
    }
    schema.fields = fields;
    return schema;
}

static void check_synonyms(const reader *r, const entry *e)
{
    const rp_field *fields = e->schema->fields;
    for (int loser = 0; loser < e->schema->field_count; loser++) {
        int winner = loser;
        for (int i = loser + 1; i < e->schema->field_count; i++)
            if (e->nodes[i] && fields[i].offset == fields[loser].offset)
                winner = i;
        if (e->nodes[loser] && winner != loser)
            rp_report_warning(r->report, e->nodes[loser]->key_place,
                              "%s means the same as %s, which counts instead",
                              path_to(e->path.text, fields[loser].name).text, fields[winner].name);
    }
}

static void check_input(const reader *r, const entry *e, const char *input, rp_file_place place)
{
    rp_name_search search = {.word = input};
    if (rp_report_is_full(r->report))
        return;
    if (r->game_inputs && rp_name_find(&search, r->game_inputs) >= 0)
        return;
    for (int i = 0; i < r->species->need_count; i++)
        if (rp_name_offer(&search, r->species->needs[i].name))
            return;
    if (rp_name_find(&search, rp_ai_input_names) < 0)
        rp_report_warning(r->report, place, "unknown input %s in %s reads 0; %s",
                          rp_quoted(input).text, e->path.text, rp_name_advice(&search).text);
}

static bool read_consideration(const reader *r, const rp_node *item, rp_phrase path, void *element)
{
    rp_consideration *consideration = element;
    rp_field fields[MOST_FIELDS];
    rp_schema schema = with_synonyms(fields);
    entry e;
    if (!open_entry(r, item, &schema, path, &e))
        return false;
    read_key(r, &e, "curve", consideration);
    *consideration = rp_consideration_make("", consideration->curve);
    const rp_node *input = read_key(r, &e, "input", consideration);
    if (input)
        check_input(r, &e, consideration->input, input->place);
    else if (consideration->curve != RP_CURVE_CONSTANT)
        rp_report_warning(r->report, item->place, "%s has no input, so it reads 0", path.text);
    check_synonyms(r, &e);
    read_the_rest(r, &e, consideration);
    consideration->invert |= consideration->curve == RP_CURVE_INVERSE;
    return true;
}

/* Actions and needs */

static void take_behavior_from_name(const reader *r, const entry *e, rp_ai_action *action,
                                    rp_file_place place)
{
    rp_name_search search = {.word = action->name};
    int behavior = rp_name_find(&search, rp_behavior_names);
    if (behavior >= 0)
        action->behavior = behavior;
    else
        rp_report_warning(r->report, place,
                          "%s has no behavior, and its name %s is not one, so it stands still; %s",
                          e->path.text, rp_quoted(action->name).text, rp_name_advice(&search).text);
}

static bool read_action(const reader *r, const rp_node *item, rp_phrase path, void *element)
{
    rp_ai_action *action = element;
    entry e;
    if (!open_entry(r, item, &rp_ai_action_schema, path, &e))
        return false;
    const rp_node *name = read_name(r, &e, "name", action);
    if (!name)
        return false;
    if (!e.nodes[index_of(&e, "behavior")])
        take_behavior_from_name(r, &e, action, name->place);
    read_list(r, &e, "considerations", read_consideration, action);
    read_the_rest(r, &e, action);
    return true;
}

static bool read_need(const reader *r, const rp_node *item, rp_phrase path, void *need)
{
    entry e;
    if (!open_entry(r, item, &rp_need_schema, path, &e) || !read_name(r, &e, "name", need))
        return false;
    read_the_rest(r, &e, need);
    return true;
}

/* Species */

/* The one that has the entry's id, or a new one. NULL if there is neither. */
static rp_species *species_for(const reader *r, entry *e)
{
    rp_bestiary *bestiary = r->bestiary;
    rp_species named = {0};
    if (!read_name(r, e, "id", &named))
        return NULL;
    int known = rp_bestiary_find(bestiary, named.id);
    if (known != RP_NO_SPECIES)
        return &bestiary->species[known];
    if (bestiary->species_count == RP_MAX_SPECIES) {
        rp_report_warning(r->report, e->map->place, "there is room for %d species; %s is skipped",
                          RP_MAX_SPECIES, rp_quoted(named.id).text);
        return NULL;
    }
    bestiary->species[bestiary->species_count] = rp_species_make(named.id);
    return &bestiary->species[bestiary->species_count++];
}

static void read_species(reader *r, const rp_node *map, rp_phrase path)
{
    entry e;
    rp_species *species =
        open_entry(r, map, &rp_species_schema, path, &e) ? species_for(r, &e) : NULL;
    if (!species)
        return;
    r->species = species;
    species->action_count = 0;
    read_list(r, &e, "needs", read_need, species);
    read_list(r, &e, "actions", read_action, species);
    read_the_rest(r, &e, species);
    if (!species->action_count)
        rp_species_give_default_actions(species);
}

/* Whether the species are under a key, however badly that is spelled. */
static bool is_wrapped(const rp_node *root)
{
    if (root->kind != RP_NODE_MAP)
        return false;
    const rp_node *under_key = rp_node_find(root, SPECIES_KEY);
    if (under_key)
        return !under_key->text || !rp_node_find(root, "id");
    rp_name_search search = {.word = root->count == 1 ? root->first->key : ""};
    rp_name_offer(&search, SPECIES_KEY);
    return search.nearest != NULL;
}

const rp_node *rp_first_species(const rp_node *root)
{
    if (is_wrapped(root))
        root = root->count == 1 ? root->first : rp_node_find(root, SPECIES_KEY);
    if (root->kind == RP_NODE_LIST)
        root = root->first;
    return root && root->kind == RP_NODE_MAP ? root : NULL;
}

void rp_species_read(const rp_node *root, const char *const *game_inputs, rp_bestiary *bestiary,
                     rp_report *report)
{
    reader r = {.game_inputs = game_inputs, .report = report, .bestiary = bestiary};
    rp_phrase path = {""};
    if (is_wrapped(root)) {
        entry top;
        open_entry(&r, root, &rp_bestiary_schema, path, &top);
        root = take(&top, SPECIES_KEY);
        path = (rp_phrase){SPECIES_KEY};
    }
    if (!root)
        return;
    if (root->kind != RP_NODE_LIST) {
        read_species(&r, root, path);
        return;
    }
    int index = 0;
    for (const rp_node *item = root->first; item; item = item->next)
        read_species(&r, item, path_to_item(SPECIES_KEY, index++));
}
