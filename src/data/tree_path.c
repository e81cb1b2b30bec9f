/* Finding a value in a tree by its path. */
#include "data/tree.h"

#include <stdlib.h>
#include <string.h>

static const rp_node *child_of(const rp_node *node, const char *name)
{
    if (node->kind != RP_NODE_LIST)
        return node->kind == RP_NODE_MAP ? rp_node_find(node, name) : NULL;
    const rp_node *child = node->first;
    for (long index = strtol(name, NULL, 10); child && index > 0; index--)
        child = child->next;
    return child;
}

const char *rp_node_text_at(const rp_node *node, const char *path, rp_arena *arena)
{
    while (node && *path) {
        int length = strcspn(path, ".");
        node = child_of(node, rp_format(arena, "%.*s", length, path));
        path += length + (path[length] == '.');
    }
    if (!node)
        return "absent";
    if (node->kind == RP_NODE_NULL)
        return "null";
    return node->text ? node->text : rp_format(arena, "%d", node->count);
}
