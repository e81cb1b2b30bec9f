/* Hands and feet: on their holds, on the way to one, or hanging free. */
#include "kits/grip/body.h"

static const float LEAST_MOVE_SECONDS = 0.26f, SECONDS_PER_METRE = 0.3f;
static const float GIVE_UP_SECONDS = 1.6f; /* for a body that cannot get a limb there */
static const float LIFT = 0.1f;            /* m off the rock, halfway through a move */
static const float CATCH_FROM = 0.55f;     /* of its move, after which a flying hand can catch */
/* Metres past a limb's length at which it is pulled off; and from the hip, for a squashed leg. */
static const float ARM_TEARS = 0.06f, LEG_TEARS = 0.04f, LEG_SQUASHED = 0.3f;
static const float DANGLE = 0.85f, DANGLE_RATE = 9, DANGLE_ROOM = 0.1f; /* of its length; 1/s; m */

float rp_move_seconds(float metres)
{
    return LEAST_MOVE_SECONDS + SECONDS_PER_METRE * metres;
}

void rp_held_by(const rp_boulderer *climber, bool intended, rp_held *held)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        const rp_contact *limb = &climber->limbs[id];
        bool has = limb->phase == RP_CONTACT_ON || (intended && limb->phase == RP_CONTACT_MOVING);
        held->purchases[id] = (rp_purchase){limb->feel, limb->outward};
        held->grips.of[id] = has ? &held->purchases[id] : NULL;
    }
}

bool rp_is_any_moving(const rp_boulderer *climber)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (climber->limbs[id].phase == RP_CONTACT_MOVING)
            return true;
    return false;
}

void rp_contact_send(rp_contact *limb, const rp_purchase *purchase)
{
    *limb = (rp_contact){.phase = RP_CONTACT_MOVING,
                         .position = limb->position,
                         .hold = purchase->feel.point,
                         .normal = rp_unit(purchase->feel.facing),
                         .outward = purchase->outward,
                         .feel = purchase->feel,
                         .from = limb->position,
                         .can_return = limb->phase == RP_CONTACT_ON};
}

static void arrive(rp_contact *limb)
{
    limb->phase = RP_CONTACT_ON;
    limb->position = limb->hold;
    limb->progress = 1;
}

void rp_contact_put(rp_contact *limb, const rp_purchase *purchase)
{
    rp_contact_send(limb, purchase);
    arrive(limb);
}

void rp_contact_free(rp_contact *limb)
{
    *limb = (rp_contact){.position = limb->position};
}

static rp_vec3 off_the_rock(const rp_boulder *boulder, rp_vec3 point, float room)
{
    rp_vec3 way_out;
    float depth = room - rp_gap_map_at(boulder->gaps, point, &way_out);
    return rp_add_scaled(point, way_out, rp_max(depth, 0));
}

static rp_vec3 within(rp_vec3 point, rp_vec3 joint, float length)
{
    float distance = rp_distance(point, joint);
    return distance > length ? rp_lerp(joint, point, length / distance) : point;
}

static void give_up(rp_effort *effort, rp_limb_id id)
{
    rp_contact *limb = &effort->climber->limbs[id];
    rp_purchase last;
    effort->news.fell_short[id] = true;
    if (limb->can_return && rp_purchase_near(effort->boulder, limb->from, &last))
        rp_contact_send(limb, &last);
    else
        rp_contact_free(limb);
}

static void move_on(rp_effort *effort, rp_limb_id id, const rp_poise *poise)
{
    rp_contact *limb = &effort->climber->limbs[id];
    rp_vec3 joint = rp_poise_joint(poise, id);
    float length = rp_limb_length(id, poise->scale);
    limb->seconds += RP_TICK;
    limb->progress =
        rp_min(limb->seconds / rp_move_seconds(rp_distance(limb->from, limb->hold)), 1);
    bool is_flying = effort->climber->phase == RP_BOULDER_FLYING;
    if (is_flying)
        limb->progress = rp_min(limb->seconds / LEAST_MOVE_SECONDS * CATCH_FROM, 1);
    if (limb->progress >= (is_flying ? CATCH_FROM : 1) &&
        rp_distance(joint, limb->hold) <= length) {
        arrive(limb);
        effort->news.placed[id] = true;
        return;
    }
    float lift = 4 * limb->progress * (1 - limb->progress) * LIFT * poise->scale;
    float share = rp_smoothstep(0, is_flying ? CATCH_FROM : 1, limb->progress);
    rp_vec3 way = rp_add_scaled(rp_lerp(limb->from, limb->hold, share),
                                rp_lerp(poise->back, limb->outward, limb->progress), lift / 2);
    way = within(way, joint, length);
    limb->position =
        lift > 0 ? within(off_the_rock(effort->boulder, way, lift), joint, length + LEG_TEARS)
                 : way;
    if (limb->seconds > GIVE_UP_SECONDS)
        give_up(effort, id);
}

static bool is_torn_off(const rp_contact *limb, rp_limb_id id, const rp_poise *poise)
{
    float distance = rp_distance(rp_poise_joint(poise, id), limb->hold);
    if (rp_is_foot(id) && distance < LEG_SQUASHED * poise->scale)
        return true;
    return distance > rp_limb_length(id, poise->scale) + (rp_is_foot(id) ? LEG_TEARS : ARM_TEARS);
}

static void dangle(rp_contact *limb, rp_limb_id id, const rp_boulder *boulder,
                   const rp_poise *poise)
{
    rp_vec3 joint = rp_poise_joint(poise, id);
    float length = rp_limb_length(id, poise->scale);
    rp_vec3 rest =
        off_the_rock(boulder, rp_add_scaled(joint, RP_UP, -length * DANGLE), DANGLE_ROOM);
    limb->position = within(rp_lerp(limb->position, rest, DANGLE_RATE * RP_TICK), joint, length);
}

void rp_contacts_step(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    rp_poise poise = rp_poise_of(climber);
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        rp_contact *limb = &climber->limbs[id];
        if (limb->phase == RP_CONTACT_MOVING) {
            move_on(effort, id, &poise);
        } else if (limb->phase == RP_CONTACT_ON && is_torn_off(limb, id, &poise)) {
            effort->news.slipped[id] = climber->phase != RP_BOULDER_RISING;
            rp_contact_free(limb);
        }
        if (limb->phase == RP_CONTACT_FREE)
            dangle(limb, id, effort->boulder, &poise);
    }
}
