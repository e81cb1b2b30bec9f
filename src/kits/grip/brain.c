/* Follows an ascent through the same inputs as a person has. */
#include "rumpus/ascent.h"

#include "kits/grip/body.h"

typedef struct skill {
    float pause;   /* s between two moves, where it can rest */
    float shake;   /* m by which its aim may be out, each way */
    float reserve; /* of stamina that it likes to have in hand */
} skill;

static const skill SKILLS[RP_DIFFICULTY_COUNT] = {
    [RP_EASY] = {1.1f, 0.022f, 0.08f},
    [RP_NORMAL] = {0.65f, 0.014f, 0.18f},
    [RP_HARD] = {0.32f, 0.006f, 0.25f},
    [RP_EXPERT] = {0.1f, 0, 0.25f},
};

enum { CAREFUL_AFTER = 3, MOST_RETRIES = 3 }; /* falls; tries at getting back in place */
static const float HURRY = 0.35f;             /* of its pause, where stamina drains */
static const float STILL = 0.25f;             /* m/s, under which it makes a delicate move */
static const float DELICATE = 0.8f;           /* the support of such a move */
static const float MOST_SETTLING = 0.7f;      /* s that it waits to be still */
static const float FULLY_RESTED = 0.97f;
static const float IN_PLACE = 0.07f, AT_START = 0.02f; /* m */
static const float LOST_SECONDS = 7, DAZED_SECONDS = 1.5f;

bool rp_ascent_is_lost(const rp_ascent_brain *brain)
{
    return brain->lost > LOST_SECONDS;
}

/* The move that last placed a limb, before a step; NULL if the plan has it off, or on the ground.
 */
static const rp_move *placing_of(const rp_ascent *ascent, int step, rp_limb_id limb)
{
    while (step-- > 0) {
        const rp_move *move = &ascent->steps[step].move;
        if (move->limb == limb && move->kind != RP_MOVE_STAND)
            return move->kind == RP_MOVE_LIFT ? NULL : move;
        if (move->kind == RP_MOVE_JUMP)
            break;
    }
    return NULL;
}

static float misplacement(const rp_boulderer *climber, const rp_move *placing)
{
    const rp_contact *limb = &climber->limbs[placing->limb];
    return rp_distance(limb->position, rp_place_point(placing->aim)) +
           (limb->phase == RP_CONTACT_ON ? 0 : IN_PLACE);
}

/* For a brain that takes over halfway up. */
static int nearest_step(const rp_ascent *ascent, const rp_boulderer *climber)
{
    int nearest = 0;
    float least = INFINITY;
    for (int step = 1; step <= ascent->step_count; step++) {
        float off = 0;
        for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
            const rp_move *placing = placing_of(ascent, step, limb);
            off += placing ? misplacement(climber, placing) : RP_ARM_LENGTH;
        }
        if (off < least) {
            least = off;
            nearest = step;
        }
    }
    return nearest;
}

static rp_move next_move(rp_ascent_brain *brain, const rp_ascent *ascent, float shake,
                         rp_random *random)
{
    rp_move move = ascent->steps[brain->step++].move;
    brain->retries = 0;
    if (shake > 0 && (move.kind == RP_MOVE_PLACE || move.kind == RP_MOVE_JUMP)) {
        rp_vec3 aim = rp_place_point(move.aim);
        aim.x += rp_random_range(random, -shake, shake);
        aim.y += rp_random_range(random, -shake, shake);
        aim.z += rp_random_range(random, -shake, shake);
        move.aim = rp_place_from(aim);
    }
    return move;
}

static rp_move climb(rp_ascent_brain *brain, const rp_ascent *ascent, const rp_boulderer *climber,
                     const skill *manner, rp_random *random)
{
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        const rp_move *placing = placing_of(ascent, brain->step, limb);
        if (!placing || misplacement(climber, placing) < IN_PLACE)
            continue;
        return ++brain->retries > MOST_RETRIES ? (rp_move){.kind = RP_MOVE_LET_GO}
                                               : (rp_move){RP_MOVE_PLACE, limb, placing->aim};
    }
    if (brain->step == ascent->step_count) {
        bool tries_to_stand = ++brain->retries <= MOST_RETRIES && ascent->found;
        return (rp_move){.kind = tries_to_stand ? RP_MOVE_STAND : RP_MOVE_LET_GO};
    }
    const rp_ascent_step *step = &ascent->steps[brain->step];
    bool is_delicate = step->meanwhile < DELICATE || step->move.kind != RP_MOVE_PLACE;
    if (is_delicate && rp_length(climber->velocity) > STILL && climber->idle < MOST_SETTLING)
        return (rp_move){0};
    bool can_rest =
        climber->support >= RP_RESTING_SUPPORT ||
        (brain->step > 0 && step[-1].total >= RP_RESTING_SUPPORT && climber->idle < MOST_SETTLING);
    if (can_rest && climber->stamina < rp_min(step->stamina + manner->reserve, FULLY_RESTED))
        return (rp_move){0};
    return next_move(brain, ascent, manner->shake, random);
}

/* Makes for the line of the walk in, and then along it. */
static rp_stick walk_to_start(const rp_ascent *ascent, const rp_boulderer *climber)
{
    const float braking = 1.8f, creep = 0.03f, funnel = 1.5f; /* tilt a metre; tilt; m a metre */
    rp_vec3 back = rp_scale(rp_heading(ascent->yaw), -1);
    rp_vec3 off = rp_flat(rp_sub(climber->soles, ascent->start));
    float aside = rp_length(rp_cross(off, back));
    float lead = rp_length(off) < 0.4f ? 0 : rp_min(aside * funnel, RP_WALK_IN);
    rp_vec3 way = rp_sub(rp_scale(back, lead), off);
    return rp_stick_from_ground(
        rp_scale(rp_unit(way), rp_clamp(rp_length(off) * braking, creep, 0.8f)));
}

static rp_boulderer_input on_foot(rp_ascent_brain *brain, const rp_ascent *ascent,
                                  const rp_boulderer *climber, const skill *manner,
                                  rp_random *random)
{
    if (brain->is_climbing)
        *brain = (rp_ascent_brain){.attempts = brain->attempts + 1, .wait = DAZED_SECONDS};
    if (brain->wait > 0)
        return (rp_boulderer_input){0};
    if (rp_distance(climber->soles, ascent->start) > AT_START) {
        brain->lost += RP_TICK;
        return (rp_boulderer_input){.stick = walk_to_start(ascent, climber)};
    }
    if (rp_length(climber->velocity) > 0 || climber->stamina < 1)
        return (rp_boulderer_input){0};
    *brain = (rp_ascent_brain){.attempts = brain->attempts, .is_climbing = true};
    return (rp_boulderer_input){.move = next_move(brain, ascent, manner->shake, random)};
}

static skill skill_after(int attempts, rp_difficulty difficulty)
{
    const skill *own = &SKILLS[difficulty], *best = &SKILLS[RP_EXPERT];
    float care = rp_min((float)attempts / CAREFUL_AFTER, 1);
    return (skill){own->pause, rp_mix(own->shake, best->shake, care),
                   rp_mix(own->reserve, best->reserve, care)};
}

rp_boulderer_input rp_ascent_think(rp_ascent_brain *brain, const rp_ascent *ascent,
                                   const rp_boulderer *climber, rp_difficulty difficulty,
                                   rp_random *random)
{
    skill manner = skill_after(brain->attempts, difficulty);
    if (rp_ascent_is_lost(brain))
        *brain = (rp_ascent_brain){.attempts = brain->attempts + 1};
    brain->step = rp_min_int(brain->step, ascent->step_count);
    brain->wait = rp_max(brain->wait - RP_TICK, 0);
    if (ascent->step_count == 0)
        return (rp_boulderer_input){0};
    if (climber->phase == RP_BOULDER_ON_FOOT)
        return on_foot(brain, ascent, climber, &manner, random);
    if (climber->phase == RP_BOULDER_FALLING)
        brain->lost += RP_TICK;
    if (climber->phase != RP_BOULDER_CLIMBING || rp_is_any_moving(climber))
        return (rp_boulderer_input){0};
    if (!brain->is_climbing) {
        brain->is_climbing = true;
        brain->step = nearest_step(ascent, climber);
    }
    float haste = brain->attempts >= CAREFUL_AFTER
                      ? SKILLS[RP_EXPERT].pause
                      : rp_max(manner.pause * HURRY, SKILLS[RP_EXPERT].pause);
    if (climber->idle < (climber->support < RP_RESTING_SUPPORT ? haste : manner.pause))
        return (rp_boulderer_input){0};
    return (rp_boulderer_input){.move = climb(brain, ascent, climber, &manner, random)};
}
