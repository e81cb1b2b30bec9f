/* What stands behind an rp_physics. */
#ifndef RP_PHYSICS_PHYSICS_HPP
#define RP_PHYSICS_PHYSICS_HPP

#include "physics/shape.hpp"
#include "physics/world.hpp"

namespace rp
{

/* Bullet's collision groups. A parked body is in none. */
constexpr int SCENERY = 1; /* fixed or driven */
constexpr int FREE = 2;

struct Body {
    explicit Body(const rp_body_desc &desc);

    rp_body_kind kind;
    bool upright;
    uint32_t layer, passes_through = 0;
    /* Between ticks this is the truth, and `rigid` is made from it: Bullet keeps rotations as
     * matrices, which would not come back from a snapshot's quaternions bit for bit. */
    rp_body_state state;
    Shape shape;
    btRigidBody rigid; /* its user index is the body's id */
};

} // namespace rp

struct rp_physics {
    std::vector<std::unique_ptr<rp::Body>> bodies; /* by id, from 1; they outlive the world */
    std::vector<rp::Body *> moving;
    bool cosmetic = false, has_free = false, has_driven = false;
    rp::World world;
};

#endif
