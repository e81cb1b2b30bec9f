#include "kits/climb/body.h"

static const float HIPS_BELOW_HANDS = 0.95f;
static const float EASY_GAP = 0.34f, LEAST_GAP = 0.16f; /* from the spine to the rock */
static const float HEAD_RADIUS = 0.12f;
static const float KNEES_DOWN = 0.35f, KNEE_GAP = 0.1f;
static const float CROUCH = 0.5f;      /* the hips' least height over a floor */
static const float HALF_WIDTH = 0.22f; /* against the ends of ledges */
static const float EDGE_MARGIN = 0.4f; /* from the sides of the face */
static const float AT_LIP = 0.1f;      /* a hand this near a ledge's top is not under it */

static const float ELBOW_SLACK = 0.025f; /* a hanging arm keeps a little bend if it can */
static const float SPINE_TURN = 0.2f;    /* of the way to the rock's lean, each tick */
static const float OUTWARD_LEAD = 2;
static const float FASTEST = 0.15f;     /* m a tick: the start of a full lunge */
static const float MOST_PUSH = 0.08f;   /* m a tick, out of something solid */
static const float UPRIGHT_GAP = 0.06f; /* around a walker */

rp_vec3 rp_within(rp_vec3 point, rp_vec3 centre, float reach)
{
    float distance = rp_distance(point, centre);
    return distance <= reach ? point : rp_lerp(centre, point, reach / distance);
}

rp_vec3 rp_body_at_ease(const rp_wall *wall, float x, float y)
{
    return rp_v3(x, y, rp_wall_depth(wall, x, y) + EASY_GAP / rp_wall_up(wall, y).y);
}

/* How far out the chest must be for the rock to miss the body. */
static float least_depth(const rp_wall *wall, rp_vec3 chest, rp_vec3 spine)
{
    const struct {
        float along, gap;
    } parts[] = {
        {RP_BODY.crown_up - RP_BODY.shoulders_up - HEAD_RADIUS, HEAD_RADIUS},
        {0, LEAST_GAP},
        {-RP_BODY.shoulders_up, LEAST_GAP},
        {-RP_BODY.shoulders_up - KNEES_DOWN, KNEE_GAP},
    };
    float least = chest.z;
    for (int i = 0; i < RP_COUNT(parts); i++) {
        float rock = rp_wall_depth(wall, chest.x, chest.y + spine.y * parts[i].along);
        least = rp_max(least, rock + parts[i].gap / spine.y - spine.z * parts[i].along);
    }
    return least;
}

static rp_vec3 shorter(rp_vec3 a, rp_vec3 b)
{
    return rp_dot(b, b) < rp_dot(a, a) ? b : a;
}

/* The shortest allowed move out of a ledge; zero if the body misses it. */
static rp_vec3 way_out(const rp_ledge *ledge, rp_vec3 chest, rp_vec3 spine, const float *hands_y)
{
    rp_vec3 hips = rp_hips_under(chest, spine);
    rp_vec3 crown = rp_add_scaled(hips, spine, RP_BODY.crown_up);
    float down = crown.y - (ledge->top - RP_LEDGE_THICKNESS), up = ledge->top + CROUCH - hips.y;
    float left = chest.x + HALF_WIDTH - ledge->left, right = ledge->right + HALF_WIDTH - chest.x;
    float out = ledge->front + RP_BODY.chest_half - rp_min(hips.z, crown.z);
    if (down <= 0 || up <= 0 || left <= 0 || right <= 0)
        return rp_v3(0, 0, 0);

    rp_vec3 aside = shorter(rp_v3(-left, 0, 0), rp_v3(right, 0, 0));
    rp_vec3 under = shorter(aside, rp_v3(0, -down, 0));
    rp_vec3 over = shorter(aside, shorter(rp_v3(0, up, 0), rp_v3(0, 0, rp_max(out, 0))));
    if (!hands_y)
        return shorter(over, under);
    return *hands_y < ledge->top - AT_LIP ? under : over;
}

rp_vec3 rp_body_clear(const rp_wall *wall, rp_vec3 chest, rp_vec3 spine, const float *hands_y)
{
    const float side = RP_WALL_WIDTH / 2 - EDGE_MARGIN;
    chest.x = rp_clamp(chest.x, -side, side);
    chest.y = rp_max(chest.y, CROUCH + spine.y * RP_BODY.shoulders_up);
    for (int i = 0; i < wall->ledge_count; i++)
        if (fabsf(wall->ledges[i].top - chest.y) < CROUCH + RP_BODY.crown_up)
            chest = rp_add(chest, way_out(&wall->ledges[i], chest, spine, hands_y));
    chest.z = least_depth(wall, chest, spine);
    return chest;
}

/* The chest stays within an arm's reach of this point for a hand to stay on its grip. */
static rp_vec3 tether(rp_vec3 grip, rp_side side)
{
    return rp_beside(grip, side, -RP_BODY.shoulder_half);
}

/* Starts at ease, then lets the arms pull and the rock push in turn until both are content. */
bool rp_body_hang(const rp_wall *wall, const rp_vec3 grips[2], rp_vec3 *chest)
{
    enum { ROUNDS = 8 };
    static const float SETTLED = 0.004f;
    rp_vec3 left = tether(grips[RP_LEFT], RP_LEFT), right = tether(grips[RP_RIGHT], RP_RIGHT);
    const float bent = RP_ARM_REACH - ELBOW_SLACK;
    if (rp_distance(left, right) > 2 * bent)
        return false;

    float hands_y = rp_max(left.y, right.y);
    rp_vec3 middle = rp_lerp(left, right, 0.5f);
    rp_vec3 up = rp_wall_up(wall, middle.y);
    /* Down the face from the hands, and square out from it. */
    float drop = (HIPS_BELOW_HANDS - RP_BODY.shoulders_up) * up.y + EASY_GAP * up.z;
    rp_vec3 at = rp_body_at_ease(wall, middle.x, middle.y - drop);
    for (int round = 0; round < ROUNDS; round++) {
        rp_vec3 pulled = rp_within(rp_within(at, left, bent), right, bent);
        at = rp_body_clear(wall, pulled, rp_wall_up(wall, pulled.y), &hands_y);
        /* A move along the face may have ended in another ledge, or at another lean. */
        bool is_clear =
            fabsf(at.x - pulled.x) + fabsf(at.y - pulled.y) < SETTLED ||
            rp_distance(at, rp_body_clear(wall, at, rp_wall_up(wall, at.y), &hands_y)) < SETTLED;
        if (is_clear && rp_max(rp_distance(at, left), rp_distance(at, right)) <= RP_ARM_REACH) {
            *chest = at;
            return true;
        }
    }
    return false;
}

void rp_body_hold(rp_climber *climber)
{
    rp_vec3 chest = rp_chest(climber);
    enum { ROUNDS = 4 }; /* two taut arms pull against each other */
    for (int round = 0; round < ROUNDS; round++)
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            if (climber->hands[side].phase == RP_LIMB_ON)
                chest = rp_within(chest, tether(climber->hands[side].grip, side), RP_ARM_REACH);
    climber->hips = rp_hips_under(chest, climber->spine);
}

void rp_body_move(rp_climber *climber, const rp_wall *wall, rp_vec3 goal, float share)
{
    rp_vec3 before = rp_chest(climber), chest = rp_lerp(before, goal, share);
    if (goal.z > before.z) /* out first, so as to go round a ledge and not into it */
        chest.z = rp_mix(before.z, goal.z, rp_min(share * OUTWARD_LEAD, 1));
    chest = rp_within(chest, before, FASTEST);

    climber->spine = rp_unit(rp_lerp(climber->spine, rp_wall_up(wall, chest.y), SPINE_TURN));
    rp_vec3 clear = rp_body_clear(wall, chest, climber->spine, NULL);
    /* Whatever is in the way stops a flight; arms that haul get the body past it in the end. */
    float push = MOST_PUSH + (climber->phase == RP_CLIMB_FLYING ? rp_distance(before, chest) : 0);
    climber->hips = rp_hips_under(rp_within(clear, chest, push), climber->spine);
    rp_body_hold(climber);
}

static bool is_in_the_way(const rp_ledge *ledge, rp_vec3 soles, float margin)
{
    return soles.x > ledge->left - margin && soles.x < ledge->right + margin &&
           soles.z < ledge->front + margin && soles.y < ledge->top &&
           soles.y + RP_WALKER_HEIGHT > ledge->top - RP_LEDGE_THICKNESS;
}

rp_vec3 rp_body_upright_clear(const rp_wall *wall, rp_vec3 soles, float from_y)
{
    enum { LEVELS = 6 };
    const float radius = RP_WALKER_RADIUS + UPRIGHT_GAP;
    soles.y = rp_max(soles.y, 0);
    for (int i = 0; i < wall->ledge_count; i++)
        if (wall->ledges[i].top < from_y && is_in_the_way(&wall->ledges[i], soles, HALF_WIDTH))
            soles.y = wall->ledges[i].top;
    for (int level = 0; level < LEVELS; level++) {
        float y = soles.y + RP_WALKER_HEIGHT * level / (LEVELS - 1);
        for (int across = -1; across <= 1; across++)
            soles.z =
                rp_max(soles.z, rp_wall_depth(wall, soles.x + across * HALF_WIDTH, y) + radius);
    }
    for (int i = 0; i < wall->ledge_count; i++)
        if (is_in_the_way(&wall->ledges[i], soles, radius))
            soles.z = wall->ledges[i].front + radius;
    return soles;
}
