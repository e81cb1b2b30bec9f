#include "boxers.h"

#include "boxers_clips.h"
#include <stdlib.h>

static const uint32_t CORNER_SRGB[DUEL_CORNERS] = {0x1f5fe0, 0xdc2630};

static const float CLOCK_JUMP = 0.2f; /* s that the clock may be out before it is a jump */
static const float MOST_TIREDNESS = 0.55f;

/* The rules let two stand closer than two guards can, so each is drawn a little further back. */
static const float ROOMY = 1.25f, CRAMPED = 0.6f, MOST_GIVE = 0.14f; /* m */
static const float ROPE_GIVE = 0.12f; /* m that a limp body may press beyond the ropes' line */

/* Metres from a landmark to where a blow stops. */
static const float FACE = 0.11f, CHIN_DROP = 0.035f, STOMACH = 0.13f, HIGH_GUARD = 0.29f,
                   LOW_GUARD = 0.24f;
static const rp_vec3 USUAL_HEAD = {0, 1.55f, 0}, USUAL_BELLY = {0, 0.96f, 0};
/* A strike that is within this of touching is aimed at the foe, as the swing will carry it there.
 */
static const float SURE_TO_LAND = 0.1f, SURE_TO_MISS = 0.35f;
static const float OPEN_SECONDS = 0.12f, GUARD_SECONDS = 0.07f; /* for an aim to change */
static const float CHASE_SPEED = 2.6f;                          /* m/s: a little more than a walk */
static const float CATCH_UP_RATE = 7; /* per second, as knockback fades: so it is only delayed */

/* What smooths one boxer from frame to frame. All of it can be made afresh from a state. */
typedef struct seen_boxer {
    uint8_t placings;
    rp_vec3 position;
    rp_vec3 behind;       /* from where the rules have it, after it was held for a blow */
    bool is_held;         /* it keeps its place and its pose, while a blow is seen to land */
    duel_playing playing; /* as last drawn */
    rp_vec3 head, belly;  /* from that, as last drawn */
    float open, guard;    /* 0 to 1: it can be struck, and it is blocking */
    bool lies;            /* it was down already, at a cut */
    int attack;           /* that it was last seen to throw */
    rp_vec3 aim;          /* in its own frame */
} seen_boxer;

struct duel_boxers {
    duel_clips clips;
    bool started;
    float clock;
    seen_boxer seen[DUEL_CORNERS];
};

duel_boxers *duel_boxers_open(const rp_stage *stage)
{
    duel_boxers *boxers = rp_alloc(1, sizeof *boxers);
    boxers->clips = duel_clips_open(&duel_moves_of(stage->setup)->fighter);
    return boxers;
}

void duel_boxers_close(duel_boxers *boxers)
{
    if (!boxers)
        return;
    duel_clips_close(&boxers->clips);
    free(boxers);
}

static float gap_to_canvas(const void *unused, rp_vec3 point)
{
    (void)unused;
    return point.y;
}

static float gap_to_canvas_and_ropes(const void *unused, rp_vec3 point)
{
    float inside = DUEL_RING_HALF + ROPE_GIVE - rp_max(fabsf(point.x), fabsf(point.z));
    return rp_min(gap_to_canvas(unused, point), inside);
}

static void follow(seen_boxer *seen, const duel_boxer *boxer, const duel_boxer *foe, bool is_cut,
                   float seconds)
{
    const rp_combatant *body = &boxer->body;
    bool is_down = body->phase >= RP_COMBAT_DOWN;
    bool is_open = body->phase != RP_COMBAT_DODGING && !is_down;
    bool is_touched = duel_is_in_contact(boxer);
    duel_setback_kind setback = boxer->setback.kind;
    bool guards = body->blocking ||
                  (is_touched && (setback == DUEL_PARRIED_IT || setback == DUEL_GUARD_BROKEN));
    if (is_cut)
        *seen = (seen_boxer){boxer->placings,       .head = USUAL_HEAD, .belly = USUAL_BELLY,
                             .open = is_open,       .guard = guards,    .lies = is_down,
                             .attack = RP_NO_ATTACK};
    seen->is_held = is_touched && setback >= DUEL_GUARD_BROKEN && !is_cut && !seen->lies &&
                    seconds < CLOCK_JUMP;
    seen->open = seen->is_held ? 1 : rp_approach(seen->open, is_open, seconds / OPEN_SECONDS);
    seen->guard = rp_approach(seen->guard, guards, seconds / GUARD_SECONDS);
    seen->lies &= is_down;

    rp_vec3 away = rp_flat(rp_sub(body->position, foe->body.position));
    float give = MOST_GIVE * rp_smoothstep(ROOMY, CRAMPED, rp_length(away));
    rp_vec3 due = rp_add_scaled(body->position, rp_unit(away), give);
    seen->behind = seen->is_held ? rp_sub(seen->position, due)
                                 : rp_scale(seen->behind, rp_exp(-CATCH_UP_RATE * seconds));
    seen->position = rp_add(due, seen->behind);
}

/* The face or the belly, or the guard in front of it. */
static rp_vec3 mark_on(const seen_boxer *foe, const rp_attack *attack, rp_vec3 from)
{
    bool is_low = duel_attack_is_low(attack);
    rp_vec3 mark = rp_add(foe->position, is_low ? foe->belly : foe->head);
    float front =
        is_low ? rp_mix(STOMACH, LOW_GUARD, foe->guard) : rp_mix(FACE, HIGH_GUARD, foe->guard);
    mark.y -= is_low ? 0 : CHIN_DROP;
    return rp_add_scaled(mark, rp_unit(rp_flat(rp_sub(from, foe->position))), front);
}

/* The far side of the strike's ball, at the height of its mark: a miss shows the attack's range. */
static rp_vec3 mark_in_the_air(const rp_combatant *body, const rp_attack *attack)
{
    const float depth = 0.8f; /* of the ball's radius */
    float radius = depth * attack->radius;
    float height = duel_attack_is_low(attack) ? USUAL_BELLY.y : USUAL_HEAD.y - CHIN_DROP;
    float rise = rp_clamp(height - attack->height, -depth * radius, depth * radius);
    rp_vec3 mark = rp_raised(rp_strike_centre(body, attack), rise);
    return rp_add_scaled(mark, rp_heading(body->yaw), sqrtf(radius * radius - rise * rise));
}

/* In the striker's own frame. It never lies beyond a foe who stands in its way. */
static rp_vec3 choose_aim(const duel_boxers *boxers, const duel_state *state, duel_corner corner,
                          const rp_attack *attack)
{
    const rp_combatant *body = &state->boxers[corner].body;
    const seen_boxer *foe = &boxers->seen[duel_other(corner)];
    rp_vec3 spine = state->boxers[duel_other(corner)].body.position;
    float radius = boxers->clips.rules->radius;
    float gap = rp_flat_distance(spine, rp_strike_centre(body, attack)) - attack->radius - radius;
    rp_quat undo = rp_quat_yaw(-body->yaw);
    rp_vec3 on_foe = rp_rotate(undo, rp_sub(mark_on(foe, attack, body->position), body->position));
    rp_vec3 in_air = rp_rotate(undo, rp_sub(mark_in_the_air(body, attack), body->position));
    float in_the_way =
        rp_smoothstep(2 * radius, radius, fabsf(on_foe.x)) * rp_smoothstep(0, -radius, on_foe.z);
    in_air.z = rp_mix(in_air.z, rp_max(in_air.z, on_foe.z), in_the_way);
    if (foe->is_held)
        return on_foe;
    return rp_lerp(in_air, on_foe, foe->open * rp_smoothstep(SURE_TO_MISS, SURE_TO_LAND, gap));
}

/* It has landed and been seen to, or it no longer can. */
static bool is_spent(const rp_combatant *body, const duel_boxer *foe)
{
    bool has_landed = foe->setback.age <= body->ticks;
    return !duel_is_in_contact(foe) &&
           (body->phase != RP_COMBAT_ACTIVE || has_landed || !rp_combatant_can_be_hit(&foe->body));
}

static bool drives_through(const rp_combatant *body, const duel_boxer *foe)
{
    return body->phase == RP_COMBAT_ACTIVE && foe->setback.kind >= DUEL_WAS_HIT &&
           foe->setback.age <= body->ticks;
}

/* A swing cannot chase a foe who springs away. Once it is spent it keeps its line, and goes further
 * only after a clean hit. It always gives way to a foe who comes nearer. */
static void aim_swing(duel_boxers *boxers, const duel_state *state, duel_corner corner,
                      float seconds, duel_playing *playing)
{
    seen_boxer *seen = &boxers->seen[corner];
    const rp_combatant *body = &state->boxers[corner].body;
    bool goes_on = playing->attack == seen->attack;
    seen->attack = playing->attack;
    if (playing->attack == RP_NO_ATTACK)
        return;
    rp_vec3 aim = choose_aim(boxers, state, corner, &boxers->clips.rules->attacks[playing->attack]);
    const duel_boxer *foe = &state->boxers[duel_other(corner)];
    float chased = seen->aim.z - CHASE_SPEED * seconds;
    if (goes_on && playing->has_struck && is_spent(body, foe))
        aim = rp_v3(seen->aim.x, seen->aim.y,
                    rp_max(aim.z, drives_through(body, foe) ? chased : seen->aim.z));
    else if (goes_on && !boxers->seen[duel_other(corner)].is_held)
        aim.z = rp_max(aim.z, chased);
    seen->aim = aim;
    playing->act.is_aimed = true;
    playing->act.aim = rp_pose_apply((rp_pose){body->position, rp_quat_yaw(body->yaw)}, aim);
}

static rp_motion motion_of(duel_boxers *boxers, duel_moment moment, duel_corner corner,
                           float seconds)
{
    const duel_boxer *boxer = &moment.state->boxers[corner];
    const duel_clips *clips = &boxers->clips;
    seen_boxer *seen = &boxers->seen[corner];
    const seen_boxer *foe = &boxers->seen[duel_other(corner)];
    duel_playing playing = duel_playing_of(clips, moment, corner);
    if (seen->is_held && playing.attack == RP_NO_ATTACK)
        playing = seen->playing;
    seen->playing = playing;
    aim_swing(boxers, moment.state, corner, seconds, &playing);
    bool is_flat = playing.limp >= 1;
    if (is_flat && seen->lies)
        playing.act.share = 1;

    const rp_clip *stance = clips->named[DUEL_CLIP_STANCE], *block = clips->named[DUEL_CLIP_BLOCK];
    rp_vec3 foes_brow = rp_add(foe->position, foe->head);
    foes_brow.y += rp_standard_proportions.crown_up / 8;
    bool is_limp = playing.limp > 0;
    bool is_round_on = moment.state->phase < DUEL_BREAK;
    float breath = boxer->body.stamina / clips->rules->stamina;
    return (rp_motion){
        .position = seen->position,
        .velocity = seen->is_held ? rp_v3(0, 0, 0) : boxer->velocity,
        .yaw = boxer->body.yaw,
        .looking = is_round_on && !is_limp,
        .look_at = foes_brow,
        .rock.gap = is_limp ? gap_to_canvas_and_ropes : gap_to_canvas,
        .tiredness = is_flat ? 0 : MOST_TIREDNESS * rp_smoothstep(0.5f, 0.05f, breath),
        .outfit = {RP_OUTFIT_BOXING, CORNER_SRGB[corner]},
        .stance = boxer->body.blocking && block ? block : stance,
        .act = playing.act,
        .room = rp_max(rp_distance(seen->position, foe->position) / 2, CRAMPED / 2),
        .limp = playing.limp,
        .push = boxer->setback.push,
    };
}

static bool is_jump(const duel_boxers *boxers, const duel_state *state, float clock, float seconds)
{
    bool was_placed = false;
    for (duel_corner corner = DUEL_BLUE; corner < DUEL_CORNERS; corner++)
        was_placed |= state->boxers[corner].placings != boxers->seen[corner].placings;
    float step = clock - boxers->clock;
    return !boxers->started || was_placed || step < -CLOCK_JUMP || step > seconds + CLOCK_JUMP;
}

void duel_boxers_draw(duel_boxers *boxers, const rp_stage *stage, const duel_state *state,
                      float clock, float seconds)
{
    bool is_cut = is_jump(boxers, state, clock, seconds);
    boxers->started = true;
    boxers->clock = clock;
    for (duel_corner corner = DUEL_BLUE; corner < DUEL_CORNERS; corner++)
        follow(&boxers->seen[corner], &state->boxers[corner], &state->boxers[duel_other(corner)],
               is_cut, seconds);

    rp_stage timed = *stage;
    timed.seconds = seconds;
    for (duel_corner corner = DUEL_BLUE; corner < DUEL_CORNERS; corner++) {
        rp_motion motion = motion_of(boxers, duel_moment_at(state, clock), corner, seconds);
        motion.is_cut = is_cut;
        rp_stage_draw_person(&timed, corner, &motion);
        const rp_person *person = rp_stage_person(stage, corner);
        if (!person)
            continue;
        seen_boxer *seen = &boxers->seen[corner];
        seen->head = rp_sub(rp_person_landmark(person, RP_LANDMARK_HEAD), seen->position);
        seen->belly = rp_sub(rp_person_landmark(person, RP_LANDMARK_BELLY), seen->position);
    }
}

rp_vec3 duel_boxers_contact(const duel_boxers *boxers, const duel_state *state, duel_corner struck)
{
    const rp_combat_rules *rules = boxers->clips.rules;
    int attack = rp_clamp_int(state->boxers[struck].setback.attack, 0, rules->attack_count - 1);
    return mark_on(&boxers->seen[struck], &rules->attacks[attack],
                   state->boxers[duel_other(struck)].body.position);
}
