/* Builds the tree from libfyaml's events. Its own document builder is quadratic on big maps, and
 * puts no bound on what aliases expand to. */
#include "data/tree.h"

#include "base/files.h"
#include "base/text.h"
#include "data/source.h"
#include "rumpus/maths.h"
#include <libfyaml.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

enum { ANCHOR_BUCKETS = 1 << 16, MOST_EMPTY_LINES = 100 };

typedef enum dialect {
    YAML,
    JSON,
    LOOSE_JSON, /* YAML's syntax, for trailing commas and numbers like .5, but no missing values */
} dialect;

/* What a node amounts to with its aliases expanded. */
typedef struct weight {
    int values, bytes, levels;
} weight;

typedef struct anchor {
    const char *name;
    const rp_node *node;
    weight weight;
    const struct anchor *older;
} anchor;

typedef struct bucket {
    const anchor *newest;
} bucket;

typedef struct builder {
    struct fy_parser *parser;
    struct fy_event *event; /* NULL after a syntax error */
    const char *source;
    size_t size; /* of that */
    dialect dialect;
    rp_arena *arena;
    rp_report *report;
    bucket *anchors;
    int depth;
    weight total; /* its levels: the greatest depth within the node being built */
} builder;

static bool next_event(builder *b)
{
    if (b->event)
        fy_parser_event_free(b->parser, b->event);
    b->event = fy_parser_parse(b->parser);
    return b->event != NULL;
}

static rp_file_place event_place(const builder *b, rp_file_place otherwise)
{
    const struct fy_mark *mark = fy_event_start_mark(b->event);
    if (!mark)
        return otherwise;
    enum fy_node_style style = fy_event_get_node_style(b->event);
    bool has_sign = style == FYNS_SINGLE_QUOTED || style == FYNS_DOUBLE_QUOTED ||
                    style == FYNS_ALIAS; /* which the mark comes after */
    return (rp_file_place){mark->line + 1, rp_max_int(mark->column + !has_sign, 1)};
}

static const char *token_text(builder *b, struct fy_token *token)
{
    size_t size = 0;
    const char *text = token ? fy_token_get_text(token, &size) : NULL;
    return size ? memcpy(rp_arena_alloc(b->arena, size + 1, 1), text, size) : "";
}

static bucket *bucket_of(builder *b, const char *name)
{
    if (!b->anchors)
        b->anchors = rp_arena_alloc(b->arena, ANCHOR_BUCKETS, sizeof *b->anchors);
    return &b->anchors[XXH32(name, strlen(name), 0) % ANCHOR_BUCKETS];
}

static bool spend(builder *b, weight more, rp_file_place place)
{
    b->total.values += more.values;
    b->total.bytes += more.bytes;
    b->total.levels = rp_max_int(b->total.levels, b->depth + more.levels);
    if (b->total.bytes > RP_MAX_DATA_BYTES && (size_t)b->total.bytes > b->size)
        return rp_report_error(b->report, place, "its text expands past the limit of %d MiB",
                               RP_MAX_DATA_MIB);
    return rp_source_within_limits(b->total.levels, b->total.values, place, b->report);
}

static bool build_alias(builder *b, rp_node *node)
{
    const char *name = token_text(b, b->event->alias.anchor);
    const anchor *found = bucket_of(b, name)->newest;
    while (found && strcmp(found->name, name) != 0)
        found = found->older;
    if (!found)
        return rp_report_error(b->report, node->place,
                               "no anchor %s comes before this alias; text that starts with * "
                               "needs quotes",
                               rp_quoted(name).text);
    node->kind = found->node->kind;
    node->count = found->node->count;
    node->text = found->node->text;
    node->first = found->node->first;
    return spend(b, found->weight, node->place);
}

/* libfyaml takes quadratic time to unfold a run of empty lines within a scalar. */
static bool has_long_gap(const builder *b, struct fy_token *token)
{
    const struct fy_mark *start = fy_token_start_mark(token), *end = fy_token_end_mark(token);
    if (!start || !end)
        return false;
    int breaks = 0;
    for (size_t i = start->input_pos; i < end->input_pos && breaks <= MOST_EMPTY_LINES; i++)
        breaks = strchr(" \t\n", b->source[i]) ? breaks + (b->source[i] == '\n') : 0;
    return breaks > MOST_EMPTY_LINES;
}

static bool build_scalar(builder *b, rp_node *node)
{
    struct fy_token *token = b->event->scalar.value;
    if (token && has_long_gap(b, token))
        return rp_report_error(b->report, node->place, "this text has %d empty lines in a row",
                               MOST_EMPTY_LINES);
    node->text = token_text(b, token);
    if (token && fy_token_scalar_style(token) != FYSS_PLAIN)
        node->kind = RP_NODE_QUOTED;
    else if (node->text[0] && strcmp(node->text, "~") != 0 && strcasecmp(node->text, "null") != 0)
        node->kind = RP_NODE_PLAIN;
    else if (!node->text[0] && b->dialect == LOOSE_JSON)
        return false;
    return spend(b, (weight){.values = 1, .bytes = strlen(node->text)}, node->place);
}

static bool build_node(builder *b, rp_node *node, rp_file_place near);

static bool build_key(builder *b, rp_node *child, rp_file_place near)
{
    rp_node key = {0};
    b->total.values--; /* a key is not a value */
    if (!build_node(b, &key, near))
        return false;
    if (!key.text)
        return rp_report_error(b->report, key.place, "a key cannot be a list or a mapping");
    child->key = key.text;
    child->key_place = key.place;
    return next_event(b);
}

static bool build_children(builder *b, rp_node *node)
{
    node->kind = b->event->type == FYET_MAPPING_START ? RP_NODE_MAP : RP_NODE_LIST;
    if (!spend(b, (weight){.values = 1, .levels = 1}, node->place))
        return false;
    b->depth++;
    for (const rp_node **link = &node->first; next_event(b); node->count++) {
        if (b->event->type == FYET_MAPPING_END || b->event->type == FYET_SEQUENCE_END) {
            b->depth--;
            return true;
        }
        rp_node *child = rp_arena_alloc(b->arena, 1, sizeof *child);
        if (node->kind == RP_NODE_MAP && !build_key(b, child, node->place))
            return false;
        if (!build_node(b, child, child->key ? child->key_place : node->place))
            return false;
        *link = child;
        link = &child->next;
    }
    return false;
}

/* Starts at the node's first event, and stops at its last. */
static bool build_node(builder *b, rp_node *node, rp_file_place near)
{
    node->place = event_place(b, near);
    if (b->event->type == FYET_ALIAS)
        return build_alias(b, node);

    const char *name = token_text(b, fy_event_get_anchor_token(b->event));
    weight before = b->total;
    b->total.levels = b->depth;
    if (!(b->event->type == FYET_SCALAR ? build_scalar(b, node) : build_children(b, node)))
        return false;
    if (name[0]) {
        bucket *home = bucket_of(b, name);
        weight own = {b->total.values - before.values, b->total.bytes - before.bytes,
                      b->total.levels - b->depth};
        anchor named = {name, rp_arena_copy(b->arena, node, sizeof *node), own, home->newest};
        home->newest = rp_arena_copy(b->arena, &named, sizeof named);
    }
    b->total.levels = rp_max_int(b->total.levels, before.levels);
    return true;
}

static bool next_two_events(builder *b)
{
    if (!next_event(b))
        return false;
    return next_event(b);
}

static bool build_document(builder *b, rp_node *root)
{
    if (!next_two_events(b)) /* the stream's start, then the document's */
        return false;
    if (b->event->type == FYET_STREAM_END)
        return true;
    if (!next_event(b) || !build_node(b, root, (rp_file_place){1, 1}))
        return false;
    if (!next_two_events(b)) /* the document's end, then the stream's */
        return false;
    if (b->event->type == FYET_STREAM_END)
        return true;
    rp_file_place second = event_place(b, RP_WHOLE_FILE);
    if (next_event(b) && (b->event->type != FYET_SCALAR || b->event->scalar.value))
        rp_report_warning(b->report, second, "only the first document of a file is read");
    return true;
}

static void report_syntax_error(const builder *b, struct fy_diag *diag)
{
    void *iterator = NULL;
    const struct fy_diag_error *error = fy_diag_errors_iterate(diag, &iterator);
    rp_file_place place = error ? (rp_file_place){error->line, error->column} : RP_WHOLE_FILE;
    const char *complaint = error ? error->msg : "the parser gave up";
    rp_report_error(b->report, place, "not valid %s: %s", b->dialect == YAML ? "YAML" : "JSON",
                    rp_source_explain(b->source, place, complaint));
}

static void ignore_output(struct fy_diag *diag, void *user, const char *text, size_t size)
{
    (void)diag, (void)user, (void)text, (void)size;
}

static bool parse_as(dialect as, const char *source, rp_node *root, rp_arena *arena,
                     rp_report *report)
{
    struct fy_diag *diag =
        fy_diag_create(&(struct fy_diag_cfg){.output_fn = ignore_output, .level = FYET_ERROR});
    fy_diag_set_collect_errors(diag, true);
    enum fy_parse_cfg_flags flags = FYPCF_QUIET | FYPCF_SLOPPY_FLOW_INDENTATION |
                                    (as == JSON ? FYPCF_JSON_FORCE : FYPCF_JSON_NONE);
    builder b = {.parser = fy_parser_create(&(struct fy_parse_cfg){.flags = flags, .diag = diag}),
                 .source = source,
                 .size = strlen(source),
                 .dialect = as,
                 .arena = arena,
                 .report = report};
    fy_parser_set_string(b.parser, source, b.size);

    *root = (rp_node){0};
    bool done = build_document(&b, root);
    if (!done && !b.event)
        report_syntax_error(&b, diag);
    if (b.event)
        fy_parser_event_free(b.parser, b.event);
    fy_parser_destroy(b.parser);
    fy_diag_destroy(diag);
    return done;
}

static bool is_collection(const rp_node *node)
{
    return node->kind == RP_NODE_MAP || node->kind == RP_NODE_LIST;
}

/* libfyaml refuses an empty item in a list that is no deeper than its key. This is a copy with "~"
 * in each empty item, or NULL if there is none. */
static const char *with_nulls(const char *source, rp_arena *arena)
{
    char *copy = rp_arena_alloc(arena, 2 * strlen(source) + 3, 1), *end = copy;
    for (const char *line = source; *line;) {
        size_t indent = strspn(line, " "), length = strcspn(line, "\n");
        const char *next = line + length + strspn(line + length, " \n"), *start = next;
        while (start > line + length && start[-1] == ' ')
            start--;
        bool is_bare = line[indent] == '-' && indent + 1 + strspn(line + indent + 1, " ") == length;
        memcpy(end, line, length);
        end += length;
        if (is_bare && (!*next || (size_t)(next - start) <= indent))
            end = stpcpy(end, " ~");
        for (line += length; *line == '\n'; line++)
            *end++ = '\n';
    }
    return strcmp(copy, source) != 0 ? copy : NULL;
}

static bool parse(const char *name, const char *source, rp_node *root, rp_arena *arena,
                  rp_report *report)
{
    char first = source[strspn(source, " \t\n")];
    if (!first)
        return true;
    /* Only the strict dialect has JSON's surrogate pairs, and its errors are the clearest. */
    bool is_json = strcasecmp(rp_path_extension(name), ".json") == 0;
    if ((is_json || first == '{' || first == '[') && parse_as(JSON, source, root, arena, NULL))
        return true;
    if (is_json && parse_as(LOOSE_JSON, source, root, arena, NULL) && is_collection(root))
        return true;
    const char *mended = is_json ? NULL : with_nulls(source, arena);
    if (mended && !parse_as(YAML, source, root, arena, NULL))
        source = mended;
    return parse_as(is_json ? JSON : YAML, source, root, arena, report);
}

const rp_node *rp_tree_as_map(const rp_node *root, rp_report *report)
{
    if (!root || root->kind == RP_NODE_MAP)
        return root;
    rp_report_error(report, root->place, "expected a mapping of `key: value` pairs, found %s",
                    rp_node_describe(root).text);
    return NULL;
}

const rp_node *rp_tree_parse_any(const char *name, const char *bytes, size_t size, rp_arena *arena,
                                 rp_report *report)
{
    if (size > RP_MAX_DATA_BYTES) {
        rp_report_error(report, RP_WHOLE_FILE, "larger than the limit of %d MiB", RP_MAX_DATA_MIB);
        return NULL;
    }
    return rp_tree_parse_large(name, bytes, size, arena, report);
}

const rp_node *rp_tree_parse_large(const char *name, const char *bytes, size_t size,
                                   rp_arena *arena, rp_report *report)
{
    char *source = rp_source_decode(bytes, size, arena, report);
    rp_node *root = rp_arena_alloc(arena, 1, sizeof *root);
    if (!source || !rp_source_tidy(source, report) || !parse(name, source, root, arena, report))
        return NULL;
    if (root->kind == RP_NODE_NULL && !(root->text && root->text[0])) {
        rp_report_warning(report, RP_WHOLE_FILE,
                          "there is nothing in it, so every key has its default");
        *root = (rp_node){.kind = RP_NODE_MAP};
    }
    return is_collection(root) ? root : rp_tree_as_map(root, report);
}

const rp_node *rp_tree_read_any(const char *path, rp_arena *arena, rp_report *report)
{
    rp_error cause;
    size_t size;
    const char *bytes = rp_file_read(path, RP_MAX_DATA_BYTES + 1, &size, arena, &cause);
    if (bytes)
        return rp_tree_parse_any(path, bytes, size, arena, report);
    rp_report_error(report, RP_WHOLE_FILE, "cannot be read: %s", cause.message);
    return NULL;
}

const rp_node *rp_tree_parse(const char *name, const char *bytes, size_t size, rp_arena *arena,
                             rp_report *report)
{
    return rp_tree_as_map(rp_tree_parse_any(name, bytes, size, arena, report), report);
}

const rp_node *rp_tree_read(const char *path, rp_arena *arena, rp_report *report)
{
    return rp_tree_as_map(rp_tree_read_any(path, arena, report), report);
}

const rp_node *rp_node_find(const rp_node *map, const char *key)
{
    const rp_node *found = NULL;
    for (const rp_node *child = map ? map->first : NULL; child; child = child->next)
        if (child->key && rp_same_name(child->key, key))
            found = child;
    return found;
}

rp_phrase rp_node_describe(const rp_node *node)
{
    rp_phrase phrase = {"nothing"};
    if (node->kind == RP_NODE_MAP)
        phrase = (rp_phrase){"a mapping"};
    else if (node->kind == RP_NODE_LIST)
        snprintf(phrase.text, sizeof phrase.text, "a list of %d", node->count);
    else if (node->kind != RP_NODE_NULL)
        phrase = rp_quoted(node->text);
    return phrase;
}
