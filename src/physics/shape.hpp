/* A collider as Bullet holds it. */
#ifndef RP_PHYSICS_SHAPE_HPP
#define RP_PHYSICS_SHAPE_HPP

#include "physics/c_api.hpp"
#include <BulletCollision/CollisionShapes/btTriangleInfoMap.h>
#include <btBulletCollisionCommon.h>
#include <memory>
#include <vector>

namespace rp
{

class Shape
{
public:
    static bool is_empty(const rp_collider &collider);
    explicit Shape(const rp_collider &collider);

    btCollisionShape *get() const
    {
        return shape.get();
    }

    const bool is_smooth;

    /* Of a ball at the centre that stays inside. */
    float inner_radius() const;

    /* Studies a mesh's edges for the free bodies that will slide on it. It takes longer than all
     * the rest of building, so worlds without free bodies leave it out. */
    void expect_sliding();

private:
    btCollisionShape *make(const rp_collider &collider);
    btCollisionShape *make_mesh(const rp_mesh &mesh);

    std::vector<rp_vec3> points;
    std::vector<int> indices;
    std::unique_ptr<btTriangleIndexVertexArray> triangles;
    std::unique_ptr<btTriangleInfoMap> edges;
    std::unique_ptr<btCollisionShape> shape;
};

/* Bullet measures a capsule between the centres of its ends. */
inline float axis_length(float radius, float height)
{
    return rp_max(height - 2 * radius, 0);
}

} // namespace rp

#endif
