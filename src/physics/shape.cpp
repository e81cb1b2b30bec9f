#include "physics/shape.hpp"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>

namespace rp
{
namespace
{

constexpr float HULL_MARGIN = 0.005f;    /* m; Bullet adds it around a hull */
constexpr float HULL_CORE = 0.5f;        /* of a hull's bounds, that we count on it to fill */
constexpr int MAX_PACKED_TREE = 1 << 21; /* triangles that Bullet's compact tree can number */

btCollisionShape *make_hull(const rp_mesh &mesh)
{
    auto *hull = new btConvexHullShape;
    for (int i = 0; i < mesh.vertex_count; i++)
        hull->addPoint(to_bullet(mesh.vertices[i].position), false);
    hull->optimizeConvexHull();
    hull->setMargin(HULL_MARGIN);
    hull->recalcLocalAabb();
    return hull;
}

} // namespace

bool Shape::is_empty(const rp_collider &collider)
{
    rp_vec3 half = collider.half_size;
    switch (collider.kind) {
    case RP_COLLIDER_BOX: return !(half.x > 0 && half.y > 0 && half.z > 0);
    case RP_COLLIDER_SPHERE:
    case RP_COLLIDER_CAPSULE: return !(collider.radius > 0);
    case RP_COLLIDER_CYLINDER: return !(collider.radius > 0 && collider.height > 0);
    case RP_COLLIDER_HULL: return !collider.mesh || !collider.mesh->vertex_count;
    case RP_COLLIDER_MESH: return !collider.mesh || !collider.mesh->index_count;
    }
    return true;
}

Shape::Shape(const rp_collider &collider) : is_smooth(collider.is_smooth)
{
    shape.reset(make(collider));
}

btCollisionShape *Shape::make(const rp_collider &collider)
{
    float radius = collider.radius, height = collider.height;
    switch (collider.kind) {
    case RP_COLLIDER_BOX: return new btBoxShape(to_bullet(collider.half_size));
    case RP_COLLIDER_SPHERE: return new btSphereShape(radius);
    case RP_COLLIDER_CAPSULE: return new btCapsuleShape(radius, axis_length(radius, height));
    case RP_COLLIDER_CYLINDER: return new btCylinderShape({radius, height / 2, radius});
    case RP_COLLIDER_HULL: return make_hull(*collider.mesh);
    case RP_COLLIDER_MESH: break;
    }
    return make_mesh(*collider.mesh);
}

btCollisionShape *Shape::make_mesh(const rp_mesh &mesh)
{
    points.resize(mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++)
        points[i] = mesh.vertices[i].position;
    indices.assign(mesh.indices, mesh.indices + mesh.index_count);
    int count = mesh.index_count / 3;
    triangles = std::make_unique<btTriangleIndexVertexArray>(
        count, indices.data(), 3 * sizeof(int), mesh.vertex_count, &points[0].x, sizeof(rp_vec3));
    return new btBvhTriangleMeshShape(triangles.get(), count < MAX_PACKED_TREE);
}

float Shape::inner_radius() const
{
    btVector3 low, high;
    shape->getAabb(btTransform::getIdentity(), low, high);
    btVector3 half = (high - low) / 2;
    bool hull = shape->getShapeType() == CONVEX_HULL_SHAPE_PROXYTYPE;
    return half[half.minAxis()] * (hull ? HULL_CORE : 1);
}

void Shape::expect_sliding()
{
    if (!triangles || edges || is_smooth)
        return;
    edges = std::make_unique<btTriangleInfoMap>();
    btGenerateInternalEdgeInfo(static_cast<btBvhTriangleMeshShape *>(shape.get()), edges.get());
}

} // namespace rp
