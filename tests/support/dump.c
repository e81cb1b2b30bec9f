#include "support/dump.h"

#include "data/tree.h"
#include <stdlib.h>

static const rp_node *child_of(const rp_node *node, const char *name)
{
    if (node->kind != RP_NODE_LIST)
        return rp_node_find(node, name);
    const rp_node *child = node->first;
    for (long index = strtol(name, NULL, 10); child && index > 0; index--)
        child = child->next;
    return child;
}

const char *json_at(scratch *home, const char *file, const char *path)
{
    rp_report report = {0};
    const rp_node *node = rp_tree_read(scratch_path(home, file), &home->arena, &report);
    rp_report_log(&report, file);
    rp_report_free(&report);
    assert_non_null(node);
    while (node && *path) {
        int length = strcspn(path, ".");
        node = child_of(node, rp_format(&home->arena, "%.*s", length, path));
        path += length + (path[length] == '.');
    }
    if (!node)
        return "absent";
    if (node->kind == RP_NODE_NULL)
        return "null";
    return node->text ? node->text : rp_format(&home->arena, "%d", node->count);
}
