/* A Bullet world whose results depend only on where its bodies are, not on how they got there.
 *
 * Bullet's tree of bounding boxes, its pairs and its contacts all come in an order that history
 * decides, and its boxes are padded by history too. Each class here undoes a part of that. */
#ifndef RP_PHYSICS_WORLD_HPP
#define RP_PHYSICS_WORLD_HPP

#include "physics/c_api.hpp"
#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <btBulletDynamicsCommon.h>
#include <vector>

namespace rp
{

class Broadphase : public btDbvtBroadphase
{
public:
    /* Those whose exact bounds touch the box, in the order they were added. Valid until the next
     * call. */
    const std::vector<const btBroadphaseProxy *> &within(const btVector3 &low,
                                                         const btVector3 &high);
    void make_room(size_t body_count);
    void calculateOverlappingPairs(btDispatcher *dispatcher) override;

    void rayTest(const btVector3 &from, const btVector3 &to, btBroadphaseRayCallback &callback,
                 const btVector3 &shape_low, const btVector3 &shape_high) override;

private:
    void balance(int set);

    std::vector<const btBroadphaseProxy *> found;
    int balanced_counts[2] = {}; /* of each tree's bodies, when it was last made afresh */
};

class Dispatcher : public btCollisionDispatcher
{
public:
    using btCollisionDispatcher::btCollisionDispatcher;
    bool needsCollision(const btCollisionObject *a, const btCollisionObject *b) override;
    bool needsResponse(const btCollisionObject *a, const btCollisionObject *b) override;
};

/* What a world is made of; a base class, so that it is made first and destroyed last. */
struct WorldParts {
    WorldParts();

    btDefaultCollisionConfiguration configuration;
    btGjkEpaPenetrationDepthSolver penetration;
    btConvexConvexAlgorithm::CreateFunc single_point;
    Dispatcher dispatcher;
    mutable Broadphase broadphase; /* queries use its scratch list */
    btSequentialImpulseConstraintSolver solver;
};

class World : public WorldParts, public btDiscreteDynamicsWorld
{
public:
    World();
    void forget_contacts();

    /* Each step adds to them. */
    rp_touch touches[RP_MAX_TOUCHES] = {};
    int touch_count = 0;

protected:
    void solveConstraints(btContactSolverInfo &settings) override;
    void createPredictiveContacts(btScalar seconds) override;
    void updateAabbs() override;
    /* Islands only serve sleeping. */
    void calculateSimulationIslands() override
    {
    }
    /* Driven bodies are given their velocity; Bullet would work it out from their poses. */
    void saveKinematicState(btScalar /*seconds*/) override
    {
    }

private:
    void gather_contacts();
    void note_touch(const rp_touch &touch);

    btAlignedObjectArray<btCollisionObject *> free_bodies;
    btAlignedObjectArray<btPersistentManifold *> contacts;
};

} // namespace rp

#endif
