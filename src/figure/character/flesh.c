/* Measures the skin that each node moves, which tells the bones that matter from the rest. */
#include "figure/character/words.h"

#include <string.h>

static const float TIP_WEIGHT = 0.3f; /* the least with which a vertex counts as a node's own */

bool rp_node_is_within(const rp_assembly *model, int node, int top)
{
    while (node > top)
        node = model->nodes[node].parent;
    return node == top && top != RP_NO_NODE;
}

bool rp_node_is_pivot(const rp_assembly *model, int node)
{
    return strstr(model->nodes[node].name, RP_PIVOT_MARK);
}

static void add_corner(const rp_assembly *model, const rp_skin_pull *pull, rp_vec3 at, float area,
                       rp_flesh *flesh)
{
    for (int i = 0; i < RP_PULLS && pull->weights[i] > 0; i++) {
        rp_flesh *own = &flesh[pull->nodes[i]];
        float distance = rp_distance(at, model->nodes[pull->nodes[i]].pose.position);
        own->area += area * pull->weights[i];
        if (own->area > 0)
            own->middle = rp_lerp(own->middle, at, area * pull->weights[i] / own->area);
        if (pull->weights[i] >= TIP_WEIGHT && distance > own->reach) {
            own->reach = distance;
            own->tip = at;
        }
    }
}

static void add_part(const rp_assembly *model, const rp_mesh *mesh, const rp_skin_pull *pulls,
                     rp_flesh *flesh)
{
    for (const uint32_t *corners = mesh->indices; corners < mesh->indices + mesh->index_count;
         corners += 3) {
        rp_vec3 at[3];
        for (int i = 0; i < 3; i++)
            at[i] = mesh->vertices[corners[i]].position;
        float area = rp_length(rp_cross(rp_sub(at[1], at[0]), rp_sub(at[2], at[0]))) / 2;
        for (int i = 0; i < 3; i++)
            add_corner(model, &pulls[corners[i]], at[i], area / 3, flesh);
    }
}

static float way_by(const rp_assembly *model, const rp_flesh *flesh, int child)
{
    const rp_model_node *node = &model->nodes[child];
    return rp_distance(node->pose.position, model->nodes[node->parent].pose.position) +
           flesh[child].reach;
}

void rp_flesh_survey(const rp_assembly *model, rp_flesh *flesh)
{
    for (int node = 0; node < model->node_count; node++) {
        rp_vec3 joint = model->nodes[node].pose.position;
        flesh[node] = (rp_flesh){.middle = joint, .tip = joint, .onward = RP_NO_NODE};
    }
    for (int part = 0; part < model->part_count; part++)
        if (model->rigging->pulls[part])
            add_part(model, &model->parts[part].mesh, model->rigging->pulls[part], flesh);
    for (int node = model->node_count - 1; node >= 0; node--) {
        flesh[node].whole_area += flesh[node].area;
        if (node == 0 || flesh[node].whole_area <= 0)
            continue;
        rp_flesh *above = &flesh[model->nodes[node].parent];
        float way = way_by(model, flesh, node);
        above->whole_area += flesh[node].whole_area;
        above->reach = rp_max(above->reach, way);
        if (above->onward == RP_NO_NODE || way > way_by(model, flesh, above->onward))
            above->onward = node;
    }
}

/* A part's own node is a bone if anything hangs from it, or if it is named as another bone than its
 * parent. */
static int carrier_of(const rp_assembly *model, int node)
{
    for (int other = node + 1; other < model->node_count; other++)
        if (model->nodes[other].parent == node)
            return node;
    int parent = rp_max_int(model->nodes[node].parent, 0);
    int named = rp_bone_name_of(model->nodes[node].name).bone;
    bool is_bone = named != RP_NO_BONE && named != rp_bone_name_of(model->nodes[parent].name).bone;
    return is_bone ? node : parent;
}

const rp_assembly *rp_flesh_out(const rp_assembly *model, rp_arena *arena)
{
    rp_assembly *copy = rp_arena_copy(arena, model, sizeof *model);
    rp_rigging *rigging = copy->rigging = rp_arena_copy(arena, model->rigging, sizeof *rigging);
    rigging->pulls =
        rp_arena_copy(arena, rigging->pulls, model->part_count * sizeof(rp_skin_pull *));
    for (int part = 0; part < model->part_count; part++) {
        if (rigging->pulls[part])
            continue;
        int count = model->parts[part].mesh.vertex_count;
        const rp_skin_pull rigid = {{carrier_of(model, model->parts[part].node)}, {1}};
        rigging->pulls[part] = rp_arena_alloc(arena, count, sizeof rigid);
        for (int i = 0; i < count; i++)
            rigging->pulls[part][i] = rigid;
    }
    return copy;
}
