/* Rays, sweeps and overlaps. Bodies are tried in the order they were added, which settles ties. */
#include "physics/physics.hpp"

#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>

namespace
{

constexpr float SAME_GAP = 1e-5f; /* m; closer than this, two triangles share the nearest point */

const btMatrix3x3 &unturned()
{
    return btMatrix3x3::getIdentity();
}

rp_body body_of(const btCollisionObject *object)
{
    return {static_cast<uint32_t>(object->getUserIndex())};
}

/* Calls visit for each fixed or driven body near the way from `from` to `to`. */
template <typename Visit>
void visit_scenery(const rp_physics *physics, const btVector3 &from, const btVector3 &to,
                   const btVector3 &reach, Visit visit)
{
    btVector3 low = from, high = from;
    low.setMin(to);
    high.setMax(to);
    for (const auto *proxy : physics->world.broadphase.within(low - reach, high + reach))
        if (proxy->m_collisionFilterGroup == rp::SCENERY)
            visit(static_cast<btCollisionObject *>(proxy->m_clientObject));
}

/* Bullet's ray for any convex shape is only good to a millimetre, and rounds a box's edges. */
void cast_at_box(const btCollisionObject *box, btCollisionWorld::ClosestRayResultCallback &ray)
{
    const btTransform &pose = box->getWorldTransform();
    btVector3 half =
        static_cast<const btBoxShape *>(box->getCollisionShape())->getHalfExtentsWithMargin();
    btVector3 from = pose.invXform(ray.m_rayFromWorld), inwards(0, 0, 0);
    btScalar share = 1;
    if (!btRayAabb(from, pose.invXform(ray.m_rayToWorld), -half, half, share, inwards) ||
        inwards.isZero() || share >= ray.m_closestHitFraction)
        return;
    btCollisionWorld::LocalRayResult result(box, nullptr, -inwards, share);
    ray.addSingleResult(result, false);
}

/* The triangle nearest to a capsule's axis, which also tells on which side of the mesh it is. */
struct NearestTriangle : btTriangleCallback {
    NearestTriangle(rp_vec3 axis_start, rp_vec3 axis_end, float capsule_radius)
        : start(axis_start), end(axis_end), radius(capsule_radius), distance(capsule_radius)
    {
    }

    void processTriangle(btVector3 *triangle, int /*part*/, int /*index*/) override
    {
        const rp_vec3 corners[] = {from_bullet(triangle[0]), from_bullet(triangle[1]),
                                   from_bullet(triangle[2])};
        rp_vec3 front =
            rp_unit(rp_cross(rp_sub(corners[1], corners[0]), rp_sub(corners[2], corners[0])));
        float start_height = rp_dot(rp_sub(start, corners[0]), front);
        float end_height = rp_dot(rp_sub(end, corners[0]), front);
        float lowest = rp_min(start_height, end_height);
        if (lowest > distance + SAME_GAP || rp_dot(front, front) == 0)
            return;

        rp_vec3 gap = rp_triangle_gap(corners, front, start, end);
        float length = rp_length(gap);
        float facing = length > SAME_GAP ? rp_dot(gap, front) / length : -1;
        /* At a shared edge, only the triangle that faces the axis most squarely knows the side. */
        bool squarer = length < distance + SAME_GAP && fabsf(facing) > squareness;
        if (length >= radius || !(length < distance - SAME_GAP || squarer))
            return;
        distance = length;
        squareness = fabsf(facing);
        normal = facing > 0 ? rp_scale(gap, 1 / length) : front;
        depth = radius - (facing > 0 ? length : lowest);
    }

    rp_vec3 start, end;
    float radius, distance, squareness = 0;
    rp_vec3 normal = {};
    float depth = 0;
};

rp_overlap overlap_mesh(const btCollisionObject *mesh, const btCapsuleShape &capsule,
                        const btTransform &pose)
{
    btTransform local = mesh->getWorldTransform().inverseTimes(pose);
    btVector3 half_axis(0, capsule.getHalfHeight(), 0), low, high;
    capsule.getAabb(local, low, high);
    NearestTriangle nearest(from_bullet(local * -half_axis), from_bullet(local * half_axis),
                            capsule.getRadius());
    static_cast<const btConcaveShape *>(mesh->getCollisionShape())
        ->processAllTriangles(&nearest, low, high);
    btVector3 normal = mesh->getWorldTransform().getBasis() * to_bullet(nearest.normal);
    return {body_of(mesh), from_bullet(normal), nearest.depth};
}

rp_overlap overlap_convex(const btCollisionObject *convex, const btCapsuleShape &capsule,
                          const btTransform &pose)
{
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver penetration;
    const auto *shape = static_cast<const btConvexShape *>(convex->getCollisionShape());
    btGjkPairDetector detector(&capsule, shape, &simplex, &penetration);
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = pose;
    input.m_transformB = convex->getWorldTransform();
    btPointCollector nearest;
    detector.getClosestPoints(input, nearest, nullptr);
    if (!nearest.m_hasResult)
        return {};
    return {body_of(convex), from_bullet(nearest.m_normalOnBInWorld), -nearest.m_distance};
}

} // namespace

bool rp_physics_ray(const rp_physics *physics, rp_vec3 from, rp_vec3 to, rp_hit *hit)
{
    btVector3 start = to_bullet(from), end = to_bullet(to);
    btCollisionWorld::ClosestRayResultCallback ray(start, end);
    ray.m_flags = btTriangleRaycastCallback::kF_UseGjkConvexCastRaytest; /* the more exact one */
    visit_scenery(physics, start, end, {0, 0, 0}, [&](btCollisionObject *object) {
        const btCollisionShape *shape = object->getCollisionShape();
        if (shape->getShapeType() == BOX_SHAPE_PROXYTYPE)
            cast_at_box(object, ray);
        else
            btCollisionWorld::rayTestSingle(btTransform(unturned(), start),
                                            btTransform(unturned(), end), object, shape,
                                            object->getWorldTransform(), ray);
    });
    if (!ray.hasHit())
        return false;
    *hit = {body_of(ray.m_collisionObject), ray.m_closestHitFraction,
            from_bullet(ray.m_hitPointWorld), rp_unit(from_bullet(ray.m_hitNormalWorld))};
    return true;
}

bool rp_physics_sweep(const rp_physics *physics, float radius, float height, rp_vec3 from,
                      rp_vec3 to, rp_hit *hit)
{
    btCapsuleShape capsule(radius, rp::axis_length(radius, height));
    btVector3 start = to_bullet(from), end = to_bullet(to);
    btVector3 reach(radius, capsule.getHalfHeight() + radius, radius);
    btCollisionWorld::ClosestConvexResultCallback sweep(start, end);
    visit_scenery(physics, start, end, reach, [&](btCollisionObject *object) {
        btCollisionWorld::objectQuerySingle(
            &capsule, btTransform(unturned(), start), btTransform(unturned(), end), object,
            object->getCollisionShape(), object->getWorldTransform(), sweep, 0);
    });
    if (!sweep.hasHit())
        return false;
    *hit = {body_of(sweep.m_hitCollisionObject), sweep.m_closestHitFraction,
            from_bullet(sweep.m_hitPointWorld), rp_unit(from_bullet(sweep.m_hitNormalWorld))};
    return true;
}

bool rp_physics_overlap(const rp_physics *physics, float radius, float height, rp_vec3 centre,
                        rp_overlap *overlap)
{
    btCapsuleShape capsule(radius, rp::axis_length(radius, height));
    btTransform pose(unturned(), to_bullet(centre));
    btVector3 reach(radius, capsule.getHalfHeight() + radius, radius);
    rp_overlap deepest = {};
    visit_scenery(physics, pose.getOrigin(), pose.getOrigin(), reach, [&](auto *object) {
        rp_overlap found = object->getCollisionShape()->isConcave()
                               ? overlap_mesh(object, capsule, pose)
                               : overlap_convex(object, capsule, pose);
        if (found.depth > deepest.depth)
            deepest = found;
    });
    if (deepest.depth <= 0)
        return false;
    *overlap = deepest;
    return true;
}
