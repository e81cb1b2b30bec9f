#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic" /* compound literals */
extern "C" {
#include "kits/site/navmesh.h"
}
#pragma GCC diagnostic pop

#include <algorithm>
#include <array>
#include <memory>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>
#include <vector>

namespace
{

constexpr int HEADROOM = 3;          /* cells: the least that Recast allows */
constexpr float ROUGHNESS = 0.9f;    /* cells by which an edge may stray from the raster */
constexpr float LONGEST_EDGE = 8;    /* m: long, thin polygons mislead the search */
constexpr int SMALLEST_REGION = 400; /* cells; smaller ones join a neighbour */
constexpr int MOST_NODES = 8192, MOST_POLYGONS_A_PATH = 1024, MOST_POLYGONS_A_STEP = 16;
constexpr unsigned short WALKABLE = 1;

using point = std::array<float, 3>;

template <typename T> using owned = std::unique_ptr<T, void (*)(T *)>;

point flat(rp_vec3 v)
{
    return {v.x, 0, v.z};
}

rp_vec3 flat(const float *p)
{
    return rp_v3(p[0], 0, p[2]);
}

} // namespace

struct rp_navmesh {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    rp_vec3 least{}, most{};
    std::vector<unsigned short> corners;
};

namespace
{

bool lay_cells(rcContext *context, rcHeightfield &field, const rp_navmesh_desc &desc)
{
    const point least = {desc.corner.x, -desc.cell, desc.corner.z};
    const point most = {least[0] + desc.cell * static_cast<float>(desc.columns), 1,
                        least[2] + desc.cell * static_cast<float>(desc.rows)};
    bool is_laid = rcCreateHeightfield(context, field, desc.columns, desc.rows, least.data(),
                                       most.data(), desc.cell, desc.cell);
    for (int z = 0; z < desc.rows; z++)
        for (int x = 0; x < desc.columns; x++)
            if (is_laid && desc.is_walkable[z * desc.columns + x])
                is_laid = rcAddSpan(context, field, x, z, 0, 1, RC_WALKABLE_AREA, 1);
    return is_laid;
}

/* One tile: a passage that runs along the border of two can be lost from both. */
bool make_polygons(const rp_navmesh_desc &desc, rcPolyMesh &polygons)
{
    rcContext context(false);
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(),
                                              rcFreeCompactHeightfield);
    const owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    return lay_cells(&context, *field, desc) &&
           rcBuildCompactHeightfield(&context, HEADROOM, 1, *field, *compact) &&
           compact->spanCount > 0 && rcBuildDistanceField(&context, *compact) &&
           rcBuildRegions(&context, *compact, 0, 0, SMALLEST_REGION) &&
           rcBuildContours(&context, *compact, ROUGHNESS,
                           static_cast<int>(LONGEST_EDGE / desc.cell), *contours) &&
           contours->nconts > 0 &&
           rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons) &&
           polygons.npolys > 0;
}

bool make_mesh(rp_navmesh &navmesh, const rp_navmesh_desc &desc)
{
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    if (!make_polygons(desc, *polygons))
        return false;
    std::fill_n(polygons->flags, polygons->npolys, WALKABLE);
    dtNavMeshCreateParams params{};
    params.verts = polygons->verts;
    params.vertCount = polygons->nverts;
    params.polys = polygons->polys;
    params.polyAreas = polygons->areas;
    params.polyFlags = polygons->flags;
    params.polyCount = polygons->npolys;
    params.nvp = polygons->nvp;
    params.walkableHeight = params.walkableClimb = 1;
    params.cs = params.ch = desc.cell;
    params.buildBvTree = true;
    std::copy_n(polygons->bmin, 3, params.bmin);
    std::copy_n(polygons->bmax, 3, params.bmax);
    navmesh.least = flat(polygons->bmin);
    navmesh.most = flat(polygons->bmax);
    navmesh.corners.assign(polygons->verts, polygons->verts + std::ptrdiff_t{3} * polygons->nverts);
    unsigned char *data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size))
        return false;
    if (dtStatusSucceed(navmesh.mesh.init(data, size, DT_TILE_FREE_DATA)))
        return true;
    dtFree(data);
    return false;
}

struct foothold {
    dtPolyRef polygon = 0;
    point at{};
};

/* Looks ever further, and trusts only a find that is within the box that it looked in. */
foothold foothold_near(rp_navmesh &navmesh, rp_vec3 wanted)
{
    const point at = {rp_clamp(wanted.x, navmesh.least.x, navmesh.most.x), 0,
                      rp_clamp(wanted.z, navmesh.least.z, navmesh.most.z)};
    const float furthest = rp_distance(navmesh.least, navmesh.most), nearest = 0.02f;
    foothold found;
    for (int doubling = 0;; doubling += 2) {
        const float range = nearest * static_cast<float>(1 << doubling);
        const point box = {range, 1, range};
        navmesh.query.findNearestPoly(at.data(), box.data(), &navmesh.filter, &found.polygon,
                                      found.at.data());
        const float off = rp_distance(flat(found.at.data()), flat(at.data()));
        if ((found.polygon != 0 && off <= range) || range > furthest)
            return found;
    }
}

} // namespace

rp_navmesh *rp_navmesh_create(const rp_navmesh_desc *desc)
{
    auto navmesh = std::make_unique<rp_navmesh>();
    if (!make_mesh(*navmesh, *desc) ||
        dtStatusFailed(navmesh->query.init(&navmesh->mesh, MOST_NODES)))
        return nullptr;
    return navmesh.release();
}

void rp_navmesh_destroy(rp_navmesh *navmesh)
{
    delete navmesh;
}

const void *rp_navmesh_bytes(const rp_navmesh *navmesh, size_t *size)
{
    *size = navmesh->corners.size() * sizeof(unsigned short);
    return navmesh->corners.data();
}

rp_vec3 rp_navmesh_nearest(rp_navmesh *navmesh, rp_vec3 point)
{
    return flat(foothold_near(*navmesh, point).at.data());
}

rp_vec3 rp_navmesh_slide(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to)
{
    const foothold start = foothold_near(*navmesh, from);
    std::array<dtPolyRef, MOST_POLYGONS_A_STEP> visited{};
    point end = start.at;
    int count = 0;
    navmesh->query.moveAlongSurface(start.polygon, start.at.data(), flat(to).data(),
                                    &navmesh->filter, end.data(), visited.data(), &count,
                                    MOST_POLYGONS_A_STEP);
    return flat(end.data());
}

bool rp_navmesh_is_open(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to)
{
    const float grazing = 0.02f; /* m short of the end, which may be on an edge */
    const foothold start = foothold_near(*navmesh, from);
    dtRaycastHit hit{};
    navmesh->query.raycast(start.polygon, start.at.data(), flat(to).data(), &navmesh->filter, 0,
                           &hit);
    return hit.t >= 1 || (1 - hit.t) * rp_length(rp_flat(rp_sub(to, from))) < grazing;
}

int rp_navmesh_path(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to, rp_vec3 *corners, int most,
                    rp_vec3 *end)
{
    constexpr int MOST_CORNERS = 32;
    const foothold start = foothold_near(*navmesh, from);
    foothold goal = foothold_near(*navmesh, to);
    std::array<dtPolyRef, MOST_POLYGONS_A_PATH> corridor{};
    int length = 0;
    const dtStatus status =
        navmesh->query.findPath(start.polygon, goal.polygon, start.at.data(), goal.at.data(),
                                &navmesh->filter, corridor.data(), &length, MOST_POLYGONS_A_PATH);
    if (length > 0 && dtStatusDetail(status, DT_PARTIAL_RESULT))
        navmesh->query.closestPointOnPoly(corridor.at(length - 1), flat(to).data(), goal.at.data(),
                                          nullptr);
    std::array<point, MOST_CORNERS> way{};
    int count = 0;
    navmesh->query.findStraightPath(start.at.data(), goal.at.data(), corridor.data(), length,
                                    way[0].data(), nullptr, nullptr, &count,
                                    std::min(most + 1, MOST_CORNERS));
    *end = corners[0] = flat(goal.at.data());
    for (int i = 1; i < count; i++)
        corners[i - 1] = flat(way.at(i).data());
    return std::max(count - 1, 1);
}
