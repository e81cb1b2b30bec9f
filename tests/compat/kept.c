#include "compat/kept.h"

#include "base/files.h"
#include <stdio.h>
#include <stdlib.h>

#define SAMPLES TEST_SOURCE_DIR "/tests/compat/samples"

enum { MOST_WORDS = 32 };

void for_each_release(void (*test)(scratch *home))
{
    rp_arena arena = {0};
    const char **releases = rp_folder_list(SAMPLES, &arena, NULL);
    assert_true(releases && releases[0]);
    for (; *releases; releases++) {
        void *state;
        assert_int_equal(scratch_set_up(&state), 0);
        scratch *home = state;
        assert_status(run(home, "cp", "-R", rp_format(&arena, SAMPLES "/%s/.", *releases), "."), 0);
        setenv("RUMPUS_HOME", scratch_path(home, "home"), true);
        test(home);
        scratch_tear_down(&state);
    }
    rp_arena_free(&arena);
}

const rp_node *tree_of_text(scratch *home, const char *text)
{
    assert_non_null(text);
    const rp_node *tree = rp_tree_parse("text.json", text, strlen(text), &home->arena, NULL);
    if (!tree)
        fail_msg("this is not a JSON object:\n%s", text);
    return tree;
}

run_result run_line(scratch *home, const char *line)
{
    const char *words[MOST_WORDS + 1] = {0};
    int count = 0;
    for (char *word = strtok(rp_format(&home->arena, "%s", line), " "); word;
         word = strtok(NULL, " ")) {
        assert_true(count < MOST_WORDS);
        words[count++] = word;
    }
    return run_wait(home, run_start(home, words));
}

static const char *id_of(const rp_node *node)
{
    const rp_node *id = node->kind == RP_NODE_MAP ? rp_node_find(node, "id") : NULL;
    return id ? id->text : NULL;
}

/* Keys must be spelt exactly alike, as other programs read them. */
static const rp_node *counterpart(const rp_node *child, int index, const rp_node *today)
{
    const char *id = child->key ? NULL : id_of(child);
    for (const rp_node *other = today->first; other; other = other->next, index--) {
        const char *name = child->key ? other->key : id_of(other);
        if (child->key || id ? name && strcmp(name, id ? id : child->key) == 0 : index == 0)
            return other;
    }
    return NULL;
}

static void compare(const char *path, const rp_node *kept, const rp_node *today, bool by_value)
{
    if (!today) {
        fail_msg("%s has gone", path);
        return;
    }
    if (kept->kind == RP_NODE_NULL && !by_value)
        return;
    if (today->kind == RP_NODE_NULL && strstr(path, "heap_kib"))
        return; /* ASan's allocator does not say how much is in use */
    if (kept->kind != today->kind ||
        (by_value && kept->text && strcmp(kept->text, today->text) != 0))
        fail_msg("%s was %s, and is %s", path, rp_node_describe(kept).text,
                 rp_node_describe(today).text);
    int index = 0;
    for (const rp_node *child = kept->first; child; child = child->next, index++) {
        const char *name = child->key ? child->key : id_of(child);
        rp_phrase inner;
        snprintf(inner.text, sizeof inner.text, "%s > %s", path,
                 name ? name : rp_number_text(index).text);
        compare(inner.text, child, counterpart(child, index, today), by_value);
    }
}

void assert_values_kept(const char *what, const rp_node *kept, const rp_node *today)
{
    compare(what, kept, today, true);
}

void assert_keys_kept(const char *what, const rp_node *kept, const rp_node *today)
{
    compare(what, kept, today, false);
}
