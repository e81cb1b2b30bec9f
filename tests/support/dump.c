#include "support/dump.h"

#include "data/tree.h"
#include <stdlib.h>

const char *json_at(scratch *home, const char *file, const char *path)
{
    rp_report report = {0};
    const rp_node *node = rp_tree_read(scratch_path(home, file), &home->arena, &report);
    rp_report_log(&report, file);
    rp_report_free(&report);
    assert_non_null(node);
    return rp_node_text_at(node, path, &home->arena);
}

double json_number(scratch *home, const char *file, const char *path)
{
    return strtod(json_at(home, file, path), NULL);
}
