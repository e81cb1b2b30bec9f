#include "physics/physics.hpp"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <algorithm>

namespace rp
{
namespace
{

constexpr int POOLED_PAIRS = 64; /* Bullet's own 4096 take 4 MB; more than this go on the heap */
constexpr float LEAST_AGREEMENT = 0.3f; /* cosine, between a contact's normal and its face's */
constexpr float WIDE_OPEN = 1;          /* m: Bullet drops such a contact */
constexpr float PADDING_AHEAD =
    2; /* of a moving box's half size, so that the tree seldom changes */
constexpr int UNBALANCED_PART = 16, FEW_BODIES = 128;
constexpr int BODIES_A_TWIG = 4;   /* Bullet joins so many in a time that grows with their cube */
constexpr float ROUNDING = 0.005f; /* m: more than a position can be out by */

btDefaultCollisionConstructionInfo small_pools()
{
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = POOLED_PAIRS;
    info.m_defaultMaxCollisionAlgorithmPoolSize = POOLED_PAIRS;
    return info;
}

bool bounds_touch(const btCollisionObject *a, const btCollisionObject *b)
{
    const btBroadphaseProxy *first = a->getBroadphaseHandle(), *second = b->getBroadphaseHandle();
    return TestAabbAgainstAabb2(first->m_aabbMin, first->m_aabbMax, second->m_aabbMin,
                                second->m_aabbMax);
}

bool pass_each_other(const btCollisionObject *a, const btCollisionObject *b)
{
    const auto *first = static_cast<const Body *>(a->getUserPointer());
    const auto *second = static_cast<const Body *>(b->getUserPointer());
    return (first->passes_through & second->layer) || (second->passes_through & first->layer);
}

std::pair<int, int> body_numbers(const btPersistentManifold *contact)
{
    return {contact->getBody0()->getUserIndex(), contact->getBody1()->getUserIndex()};
}

/* Turns a contact to its triangle's front, or opens it wide if it pushes another way. */
void push_along_face(btManifoldPoint &point, const btCollisionObjectWrapper *mesh)
{
    btVector3 front;
    static_cast<const btTriangleShape *>(mesh->getCollisionShape())->calcNormal(front);
    front = mesh->getWorldTransform().getBasis() * front;
    float agreement = front.dot(point.m_normalWorldOnB);
    point.m_distance1 = agreement > LEAST_AGREEMENT ? agreement * point.m_distance1 : WIDE_OPEN;
    point.m_normalWorldOnB = front;
    point.m_positionWorldOnB = point.m_positionWorldOnA - front * point.m_distance1;
    point.m_localPointB = mesh->getWorldTransform().invXform(point.m_positionWorldOnB);
}

/* Keeps sliding bodies from catching on the edges between a mesh's triangles. */
bool smooth_mesh_edges(btManifoldPoint &point, const btCollisionObjectWrapper *body, int /*part*/,
                       int /*index*/, const btCollisionObjectWrapper *mesh, int part, int triangle)
{
    const auto *owner = static_cast<const Body *>(mesh->getCollisionObject()->getUserPointer());
    if (owner->shape.is_smooth &&
        mesh->getCollisionShape()->getShapeType() == TRIANGLE_SHAPE_PROXYTYPE)
        push_along_face(point, mesh);
    else
        btAdjustInternalEdgeContacts(point, mesh, body, part, triangle);
    return true;
}

/* Bullet multiplies the two, so that nothing would bounce off plain ground. */
void use_greater_bounce(btPersistentManifold *contact)
{
    float bounce =
        rp_max(contact->getBody0()->getRestitution(), contact->getBody1()->getRestitution());
    for (int i = 0; i < contact->getNumContacts(); i++)
        contact->getContactPoint(i).m_combinedRestitution = bounce;
}

/* A body's interpolation velocities are still those with which it came into the step. */
btVector3 earlier_velocity(const btCollisionObject *body, const btVector3 &point)
{
    btVector3 arm = point - body->getWorldTransform().getOrigin();
    return body->getInterpolationLinearVelocity() +
           body->getInterpolationAngularVelocity().cross(arm);
}

rp_touch touch_at(const btPersistentManifold *contact, const btManifoldPoint &point)
{
    const btCollisionObject *first = contact->getBody0(), *second = contact->getBody1();
    btVector3 at = point.getPositionWorldOnB(), normal = point.m_normalWorldOnB;
    if (first->getUserIndex() > second->getUserIndex()) {
        std::swap(first, second);
        normal = -normal;
    }
    btVector3 velocity = earlier_velocity(first, at) - earlier_velocity(second, at);
    float parting = velocity.dot(normal);
    uint32_t first_id = first->getUserIndex(), second_id = second->getUserIndex();
    return {{{first_id}, {second_id}},
            from_bullet(at),
            {from_bullet(first->getWorldTransform().invXform(at)),
             from_bullet(second->getWorldTransform().invXform(at))},
            from_bullet(normal),
            rp_max(-parting, 0),
            (velocity - normal * parting).length()};
}

struct Collector : btBroadphaseAabbCallback {
    Collector(const btVector3 &box_low, const btVector3 &box_high,
              std::vector<const btBroadphaseProxy *> &into)
        : low(box_low), high(box_high), found(into)
    {
    }

    bool process(const btBroadphaseProxy *proxy) override
    {
        if (TestAabbAgainstAabb2(low, high, proxy->m_aabbMin, proxy->m_aabbMax))
            found.push_back(proxy);
        return true;
    }

    btVector3 low, high;
    std::vector<const btBroadphaseProxy *> &found;
};

} // namespace

const std::vector<const btBroadphaseProxy *> &Broadphase::within(const btVector3 &low,
                                                                 const btVector3 &high)
{
    found.clear();
    Collector collector(low, high, found);
    aabbTest(low, high, collector);
    std::sort(found.begin(), found.end(),
              [](const auto *a, const auto *b) { return a->getUid() < b->getUid(); });
    return found;
}

void Broadphase::make_room(size_t body_count)
{
    if (found.capacity() < body_count)
        found.reserve(2 * body_count);
    balance(DYNAMIC_SET);
}

/* Bodies that are added in a row, as along a road, make a chain of a tree. */
void Broadphase::balance(int set)
{
    int &balanced = balanced_counts[set];
    if (m_sets[set].m_leaves > balanced + balanced / UNBALANCED_PART + FEW_BODIES) {
        m_sets[set].optimizeTopDown(BODIES_A_TWIG);
        balanced = m_sets[set].m_leaves;
    }
}

/* This is when Bullet moves bodies that keep still to their own tree. */
void Broadphase::calculateOverlappingPairs(btDispatcher *dispatcher)
{
    btDbvtBroadphase::calculateOverlappingPairs(dispatcher);
    balance(FIXED_SET);
}

void Broadphase::rayTest(const btVector3 &from, const btVector3 &to,
                         btBroadphaseRayCallback &callback, const btVector3 &shape_low,
                         const btVector3 &shape_high)
{
    btVector3 low = from, high = from;
    low.setMin(to);
    high.setMax(to);
    for (const btBroadphaseProxy *proxy : within(low + shape_low, high + shape_high))
        callback.process(proxy);
}

bool Dispatcher::needsCollision(const btCollisionObject *a, const btCollisionObject *b)
{
    return !pass_each_other(a, b) && bounds_touch(a, b);
}

/* Bullet asks this before it sweeps a fast body. */
bool Dispatcher::needsResponse(const btCollisionObject *a, const btCollisionObject *b)
{
    return !pass_each_other(a, b) && btCollisionDispatcher::needsResponse(a, b);
}

WorldParts::WorldParts()
    : configuration(small_pools()), single_point(&penetration), dispatcher(&configuration)
{
    /* Bullet finds one point a step, and a face cannot rest on one: look for more at once. */
    configuration.setConvexConvexMultipointIterations();
    /* But not under a ball, which they would set rolling. */
    for (int other : {BOX_SHAPE_PROXYTYPE, CAPSULE_SHAPE_PROXYTYPE, CYLINDER_SHAPE_PROXYTYPE,
                      CONVEX_HULL_SHAPE_PROXYTYPE}) {
        dispatcher.registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, other, &single_point);
        dispatcher.registerCollisionCreateFunc(other, SPHERE_SHAPE_PROXYTYPE, &single_point);
    }
}

World::World() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration)
{
    gContactAddedCallback = smooth_mesh_edges;
    m_gravity = {0, -RP_GRAVITY, 0};
    m_forceUpdateAllAabbs = false;
    broadphase.setVelocityPrediction(PADDING_AHEAD);
}

void World::forget_contacts()
{
    btOverlappingPairCache *cache = broadphase.getOverlappingPairCache();
    btBroadphasePairArray &pairs = cache->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); i++)
        cache->cleanOverlappingPair(pairs[i], &dispatcher);
}

/* Bullet would look at every fixed body too, of which a long stage has thousands. */
void World::updateAabbs()
{
    for (int i = 0; i < m_nonStaticRigidBodies.size(); i++)
        if (m_nonStaticRigidBodies[i]->isActive())
            updateSingleAabb(m_nonStaticRigidBodies[i]);
}

/* Bullet would work out each body's next rotation, only to see whether it moves far. */
void World::createPredictiveContacts(btScalar seconds)
{
    for (int i = 0; i < m_nonStaticRigidBodies.size(); i++) {
        const btRigidBody *body = m_nonStaticRigidBodies[i];
        if (body->getLinearVelocity().length() * seconds + ROUNDING >
            body->getCcdMotionThreshold()) {
            btDiscreteDynamicsWorld::createPredictiveContacts(seconds);
            return;
        }
    }
    releasePredictiveContacts();
}

/* Touching pairs by their bodies' numbers, and then those that fast bodies are about to make. */
void World::gather_contacts()
{
    contacts.resizeNoInitialize(0);
    for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
        btPersistentManifold *contact = dispatcher.getManifoldByIndexInternal(i);
        if (contact->getNumContacts() && bounds_touch(contact->getBody0(), contact->getBody1()) &&
            m_predictiveManifolds.findLinearSearch2(contact) < 0) {
            use_greater_bounce(contact);
            contacts.push_back(contact);
        }
    }
    contacts.quickSort(
        [](const auto *a, const auto *b) { return body_numbers(a) < body_numbers(b); });
    for (int i = 0; i < m_predictiveManifolds.size(); i++)
        contacts.push_back(m_predictiveManifolds[i]);
}

void World::note_touch(const rp_touch &touch)
{
    rp_touch *end = touches + touch_count;
    rp_touch *known = std::find_if(touches, end, [&](const rp_touch &other) {
        return other.bodies[0].id == touch.bodies[0].id && other.bodies[1].id == touch.bodies[1].id;
    });
    if (known == end && touch_count < RP_MAX_TOUCHES)
        touches[touch_count++] = touch;
    else if (known != end && touch.closing > known->closing)
        *known = touch;
}

void World::solveConstraints(btContactSolverInfo &settings)
{
    free_bodies.resizeNoInitialize(0);
    for (int i = 0; i < m_nonStaticRigidBodies.size(); i++) {
        btRigidBody *body = m_nonStaticRigidBodies[i];
        if (body->isActive() && !body->isKinematicObject())
            free_bodies.push_back(body);
    }
    if (!free_bodies.size())
        return;
    gather_contacts();
    solver.solveGroup(&free_bodies[0], free_bodies.size(), contacts.size() ? &contacts[0] : nullptr,
                      contacts.size(), nullptr, 0, settings, nullptr, &dispatcher);
    for (int i = 0; i < contacts.size(); i++)
        for (int point = 0; point < contacts[i]->getNumContacts(); point++)
            if (contacts[i]->getContactPoint(point).getAppliedImpulse() > 0)
                note_touch(touch_at(contacts[i], contacts[i]->getContactPoint(point)));
}

} // namespace rp
