/* Bodies, ticks and snapshots. */
#include "physics/physics.hpp"

#include <algorithm>

using rp::Body;

namespace
{

constexpr float SUB_STEP = 1.0f / (RP_TICK_RATE * RP_SUB_STEPS); /* seconds */
constexpr float DEFAULT_FRICTION = 0.6f;
constexpr float SWEPT_SHARE = 0.8f;      /* of a fast body's inner ball, that is swept ahead */
constexpr float DEBRIS_SPIN_LOSS = 0.6f; /* a second; or round debris would roll for ever */

btRigidBody::btRigidBodyConstructionInfo construction(const rp_body_desc &desc,
                                                      btCollisionShape *shape)
{
    btRigidBody::btRigidBodyConstructionInfo info(0, nullptr, shape);
    if (desc.kind == RP_BODY_FREE) {
        info.m_mass = desc.mass > 0 ? desc.mass : 1;
        if (!desc.upright)
            shape->calculateLocalInertia(info.m_mass, info.m_localInertia);
    }
    float friction = desc.friction > 0 ? desc.friction : DEFAULT_FRICTION;
    info.m_friction = desc.slippery ? 0 : sqrtf(friction); /* Bullet multiplies the two */
    info.m_restitution = rp_clamp(desc.bounce, 0, 1);
    return info;
}

Body *find(const rp_physics *physics, rp_body body)
{
    return body.id && body.id <= physics->bodies.size() ? physics->bodies[body.id - 1].get()
                                                        : nullptr;
}

void set_motion(Body &body)
{
    btVector3 velocity = to_bullet(body.state.velocity), spin = to_bullet(body.state.spin);
    body.rigid.setLinearVelocity(velocity);
    body.rigid.setAngularVelocity(spin);
    body.rigid.setInterpolationLinearVelocity(velocity);
    body.rigid.setInterpolationAngularVelocity(spin);
}

void place(Body &body)
{
    btTransform transform = to_bullet(body.state.pose);
    set_motion(body);
    body.rigid.setCenterOfMassTransform(transform);
    body.rigid.setInterpolationWorldTransform(transform);
}

/* Takes a body into play or out of it, as its state says. It keeps its place in Bullet's lists. */
void apply_parking(rp::World &world, Body &body)
{
    bool parked = body.state.parked, free = body.kind == RP_BODY_FREE;
    btBroadphaseProxy *proxy = body.rigid.getBroadphaseHandle();
    proxy->m_collisionFilterGroup = parked ? 0 : free ? rp::FREE : rp::SCENERY;
    proxy->m_collisionFilterMask = parked ? 0 : free ? rp::FREE | rp::SCENERY : rp::FREE;
    if (body.kind != RP_BODY_FIXED)
        body.rigid.forceActivationState(parked ? DISABLE_SIMULATION : DISABLE_DEACTIVATION);
    if (parked)
        world.getPairCache()->removeOverlappingPairsContainingProxy(proxy, &world.dispatcher);
    else /* finds its pairs, even if it has not moved */
        world.broadphase.setAabbForceUpdate(proxy, proxy->m_aabbMin, proxy->m_aabbMax,
                                            &world.dispatcher);
}

void assign(rp::World &world, Body &body, const rp_body_state &state)
{
    bool was_parked = body.state.parked;
    body.state = state;
    place(body);
    world.updateSingleAabb(&body.rigid);
    if (state.parked != was_parked)
        apply_parking(world, body);
}

rp_body_state driven_on(rp_body_state state)
{
    state.pose.position = rp_add_scaled(state.pose.position, state.velocity, SUB_STEP);
    rp_quat turn = rp_quat_axis(rp_unit(state.spin), rp_length(state.spin) * SUB_STEP);
    state.pose.rotation = rp_quat_mul(turn, state.pose.rotation);
    return state;
}

rp_body_state simulated(const btRigidBody &rigid)
{
    return {from_bullet(rigid.getWorldTransform()), from_bullet(rigid.getLinearVelocity()),
            from_bullet(rigid.getAngularVelocity()), false};
}

void sub_step(rp_physics *physics)
{
    physics->world.stepSimulation(SUB_STEP, 0);
    for (Body *body : physics->moving) {
        if (body->state.parked)
            continue;
        bool driven = body->kind == RP_BODY_DRIVEN;
        assign(physics->world, *body,
               rp_body_state_limited(driven ? driven_on(body->state) : simulated(body->rigid)));
    }
}

void expect_sliding(rp_physics *physics, Body &added)
{
    if (physics->has_free) {
        added.shape.expect_sliding();
    } else if (added.kind == RP_BODY_FREE) {
        physics->has_free = true;
        for (auto &body : physics->bodies)
            body->shape.expect_sliding();
    }
}

} // namespace

Body::Body(const rp_body_desc &desc)
    : kind(desc.kind), upright(desc.upright), layer(desc.layer),
      state(rp_body_state_limited({desc.pose, {}, {}, desc.parked})), shape(desc.collider),
      rigid(construction(desc, shape.get()))
{
    if (kind == RP_BODY_DRIVEN)
        rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    if (desc.collider.kind == RP_COLLIDER_MESH)
        rigid.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT |
                                btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
    if (kind == RP_BODY_FREE) {
        rigid.setCcdMotionThreshold(shape.inner_radius());
        rigid.setCcdSweptSphereRadius(SWEPT_SHARE * shape.inner_radius());
    }
    if (upright)
        rigid.setFlags(0); /* no gyroscopic force: it divides by the inertia */
    place(*this);
}

rp_physics *rp_physics_create(const rp_physics_desc *desc)
{
    auto *physics = new rp_physics;
    physics->cosmetic = desc && desc->cosmetic;
    return physics;
}

void rp_physics_destroy(rp_physics *physics)
{
    delete physics;
}

void rp_physics_step(rp_physics *physics)
{
    for (int i = 0; i < RP_SUB_STEPS; i++)
        rp_physics_sub_step(physics, i);
}

void rp_physics_sub_step(rp_physics *physics, int index)
{
    if (index == 0)
        physics->world.touch_count = 0;
    if (std::all_of(physics->moving.begin(), physics->moving.end(),
                    [](const Body *body) { return body->state.parked; }))
        return;
    if (index == 0 && !physics->cosmetic)
        physics->world.forget_contacts();
    sub_step(physics);
    if (index == RP_SUB_STEPS - 1)
        for (Body *body : physics->moving)
            body->passes_through = 0;
}

rp_body rp_body_add(rp_physics *physics, const rp_body_desc *desc)
{
    bool moves = desc->kind != RP_BODY_FIXED;
    bool full = physics->moving.size() == RP_MAX_MOVING_BODIES;
    if (rp::Shape::is_empty(desc->collider) ||
        (moves && (full || desc->collider.kind == RP_COLLIDER_MESH)))
        return {};

    Body &body = *physics->bodies.emplace_back(std::make_unique<Body>(*desc));
    uint32_t id = physics->bodies.size();
    body.rigid.setUserIndex(id);
    body.rigid.setUserPointer(&body);
    if (physics->cosmetic)
        body.rigid.setDamping(0, DEBRIS_SPIN_LOSS);
    if (moves)
        physics->moving.push_back(&body);
    physics->has_driven |= desc->kind == RP_BODY_DRIVEN;
    expect_sliding(physics, body);

    rp::World &world = physics->world;
    world.broadphase.make_room(id);
    world.addRigidBody(&body.rigid, 0, 0);
    world.updateSingleAabb(&body.rigid);
    apply_parking(world, body);
    return {id};
}

rp_body_state rp_body_get(const rp_physics *physics, rp_body body)
{
    const Body *found = find(physics, body);
    return found ? found->state : rp_body_state{};
}

void rp_body_set(rp_physics *physics, rp_body body, const rp_body_state *state)
{
    Body *found = find(physics, body);
    if (!found || found->kind == RP_BODY_FIXED)
        return;
    rp_body_state limited = rp_body_state_limited(*state);
    if (found->upright)
        limited.spin = {};
    assign(physics->world, *found, limited);
}

void rp_body_push(rp_physics *physics, rp_body body, rp_vec3 impulse)
{
    const Body *found = find(physics, body);
    if (!found || found->kind != RP_BODY_FREE || found->state.parked)
        return;
    rp_body_state state = found->state;
    state.velocity = rp_add_scaled(state.velocity, impulse, found->rigid.getInvMass());
    rp_body_set(physics, body, &state);
}

void rp_body_speed_up(rp_physics *physics, rp_body body, rp_vec3 velocity, rp_vec3 spin)
{
    Body *found = find(physics, body);
    if (!found || found->kind != RP_BODY_FREE || found->state.parked)
        return;
    rp_body_state &state = found->state;
    state.velocity = rp_add(state.velocity, velocity);
    state.spin = found->upright ? rp_vec3{} : rp_add(state.spin, spin);
    rp_body_state_limit_motion(&state);
    set_motion(*found);
}

void rp_body_pass_through(rp_physics *physics, rp_body body, uint32_t layers)
{
    Body *found = find(physics, body);
    if (found && found->kind == RP_BODY_FREE && !found->state.parked)
        found->passes_through = layers;
}

const rp_touch *rp_physics_touches(const rp_physics *physics, int *count)
{
    *count = physics->world.touch_count;
    return physics->world.touches;
}

bool rp_physics_has_driven_bodies(const rp_physics *physics)
{
    return physics->has_driven;
}

void rp_physics_save(const rp_physics *physics, rp_physics_snapshot *snapshot)
{
    snapshot->count = 0;
    for (const Body *body : physics->moving)
        snapshot->bodies[snapshot->count++] = body->state;
}

bool rp_physics_load(rp_physics *physics, const rp_physics_snapshot *snapshot)
{
    int count = physics->moving.size();
    if (snapshot->count != count)
        return false;
    for (int i = 0; i < count; i++) {
        const rp_body_state &state = snapshot->bodies[i];
        if (!rp_body_state_is_sane(&state) ||
            (physics->moving[i]->upright && rp_length(state.spin) > 0))
            return false;
    }
    for (int i = 0; i < count; i++)
        assign(physics->world, *physics->moving[i], snapshot->bodies[i]);
    return true;
}
