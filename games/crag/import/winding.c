/* Making every triangle face out of the rock. */
#include "steps.h"

#include <stdlib.h>

static const float NEARLY_CLOSED = 0.2f; /* its rim's area, as a share of its own */

typedef enum turning { UNSEEN, STAYS, TURNS } turning;

static void turn(rp_mesh *mesh, int triangle)
{
    uint32_t *corners = &mesh->indices[3 * (size_t)triangle], second = corners[1];
    corners[1] = corners[2];
    corners[2] = second;
}

/* Queues a shell, and marks each triangle by whether it differs from the first. Returns its size.
 */
static int compare_shell(const rp_mesh *mesh, const int *twins, uint8_t *marks, int *queue)
{
    int count = 1;
    marks[queue[0]] = STAYS;
    for (int done = 0; done < count; done++)
        for (int edge = 3 * queue[done]; edge < 3 * queue[done] + 3; edge++) {
            int twin = twins[edge];
            if (twin == CRAG_NO_TWIN || marks[twin / 3] != UNSEEN)
                continue;
            bool clashes = mesh->indices[twin] == mesh->indices[edge];
            marks[twin / 3] = clashes == (marks[edge / 3] == STAYS) ? TURNS : STAYS;
            queue[count++] = twin / 3;
        }
    return count;
}

int crag_wind_alike(rp_mesh *mesh)
{
    int triangles = mesh->index_count / 3, turned = 0;
    int *twins = crag_twins_of(mesh, CRAG_PAIR_LONE), *queue = rp_alloc(triangles, sizeof *queue);
    uint8_t *marks = rp_alloc(triangles, sizeof *marks);
    for (int first = 0; first < triangles; first++) {
        if (marks[first] != UNSEEN)
            continue;
        queue[0] = first;
        int count = compare_shell(mesh, twins, marks, queue), differing = 0;
        for (int i = 0; i < count; i++)
            differing += marks[queue[i]] == TURNS;
        turning fewer = 2 * differing > count ? STAYS : TURNS;
        for (int i = 0; i < count; i++)
            if (marks[queue[i]] == fewer)
                turn(mesh, queue[i]);
        turned += rp_min_int(differing, count - differing);
    }
    free(marks);
    free(queue);
    free(twins);
    return turned;
}

static bool has_an_inside(const rp_mesh *mesh, const crag_surface *surface, int index)
{
    const crag_shell *shell = &surface->shells[index];
    return shell->rim < 0 ||
           rp_length(surface->loops[shell->rim].facing) < NEARLY_CLOSED * shell->area ||
           (index == surface->largest && crag_is_mound(mesh, surface, index));
}

int crag_wind_outwards(rp_mesh *mesh, bool is_trusted)
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    double *volumes = rp_alloc(surface.shell_count, sizeof *volumes);
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        const crag_shell *shell = &surface.shells[surface.shell_of[triangle]];
        rp_vec3 apex = shell->rim < 0 ? shell->bounds.low : surface.loops[shell->rim].middle;
        volumes[surface.shell_of[triangle]] +=
            rp_dot(crag_facing(mesh, triangle), rp_sub(crag_corner(mesh, triangle, 0), apex));
    }
    int turned = 0;
    for (int shell = 0; shell < surface.shell_count; shell++) {
        if (is_trusted && volumes[shell] < 0 && !has_an_inside(mesh, &surface, shell))
            volumes[shell] = 0;
        turned += volumes[shell] < 0 && crag_shell_is_large(&surface, shell);
    }
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++)
        if (volumes[surface.shell_of[triangle]] < 0)
            turn(mesh, triangle);
    free(volumes);
    crag_surface_free(&surface);
    return turned;
}
