/* The status line, the hint line, and what is wrong with a hold. */
#include "hud.h"

static const float PUMPED_BELOW = 0.25f, TIRED_BELOW = 0.6f, RESTED_ABOVE = 0.97f; /* stamina */
static const float NO_FLAW_ABOVE = 0.8f;                           /* of a factor of support */
static const float USUAL_LEVERAGE = 0.7f, USUAL_WITH_JOINT = 0.7f; /* even on a good hold */
static const float SLIPS_BELOW = 0.5f;    /* support of the other limbs, while one moves */
static const float SHEER = 0.2f;          /* the upward part of a normal */
static const float OFF_THE_GROUND = 0.3f; /* m */

static const struct fall {
    const char *cause, *advice;
} FALLS[] = {
    [RP_FALL_PUMPED] =
        {"Fell: pumped",
         "Pumped: your stamina ran out. Rest wherever the grip bar is past its notch"},
    [RP_FALL_SLIPPED] =
        {"Fell: slipped",
         "Slipped: too little held you on. Find fuller rings before you move a hand"},
    [RP_FALL_MISSED_CATCH] = {"Missed the catch",
                              "Missed the catch: jump only for a star, and one with a full ring"},
    [RP_FALL_LET_GO] = {"Let go", NULL},
    [RP_FALL_WALKED_OFF] = {"Walked off", NULL},
};

/* What most holds a limb back there; NULL if nothing much does. */
static const char *flaw_of(const rp_forecast *forecast)
{
    const rp_support *support = &forecast->support;
    float leverage = support->leverage / USUAL_LEVERAGE,
          with_joint = support->with_joint / USUAL_WITH_JOINT;
    float least = rp_min(rp_min(support->size, support->with_force), rp_min(with_joint, leverage));
    if (least > NO_FLAW_ABOVE)
        return NULL;
    if (least == support->size)
        return "small";
    if (least == leverage)
        return "too far out";
    if (least == with_joint)
        return "bad angle";
    return support->normal.y < SHEER ? "blank" : "slopes";
}

static const char *price_of(const rp_forecast *forecast)
{
    if (forecast->reach == RP_REACH_BY_JUMP)
        return "  ·  {jump_or_stand} Jump";
    if (forecast->meanwhile < SLIPS_BELOW)
        return "  ·  you may slip";
    if (forecast->drops[RP_LEFT_FOOT] || forecast->drops[RP_RIGHT_FOOT])
        return "  ·  loses a foot";
    return forecast->total < RP_RESTING_SUPPORT ? "  ·  tiring" : "";
}

rp_label crag_verdict(const rp_forecast *forecast)
{
    static const char *const troubles[] = {[RP_REACH_NO_ROCK] = "No rock",
                                           [RP_REACH_TOO_FAR] = "Too far",
                                           [RP_REACH_AWKWARD] = "Awkward",
                                           [RP_REACH_TOO_WEAK] = "Too weak to reach"};
    if (forecast->reach < RP_REACH_BY_JUMP)
        return rp_label_of("%s", troubles[forecast->reach]);
    crag_words worth = crag_worth_words(forecast->support.value);
    const char *flaw = worth.ink == RP_INK_GOOD ? NULL : flaw_of(forecast);
    return rp_label_of("%s%s%s%s", worth.text, flaw ? ": " : "", flaw ? flaw : "",
                       price_of(forecast));
}

static int count_free(const rp_boulderer *body, rp_limb_id left)
{
    return (body->limbs[left].phase == RP_CONTACT_FREE) +
           (body->limbs[left + 1].phase == RP_CONTACT_FREE);
}

crag_words crag_status(const crag_hud *hud)
{
    const rp_boulderer *body = hud->subject.body;
    if (hud->subject.climber->finished)
        return (crag_words){"Topped out!", RP_INK_GOLD};
    if (hud->subject.climber->done)
        return (crag_words){"Gave up", RP_INK_BAD};
    if (body->fall_cause != RP_FALL_NONE)
        return (crag_words){FALLS[body->fall_cause].cause, RP_INK_BAD};
    switch (body->phase) {
    case RP_BOULDER_COILING:
    case RP_BOULDER_FLYING: return (crag_words){"Jump!", RP_INK_GOLD};
    case RP_BOULDER_RISING: return (crag_words){"Standing up", RP_INK_GOOD};
    case RP_BOULDER_CLIMBING: break;
    default: return (crag_words){"On foot", RP_INK_QUIET};
    }
    if (body->support >= RP_RESTING_SUPPORT)
        return (crag_words){body->stamina < RESTED_ABOVE ? "Resting" : "Secure", RP_INK_GOOD};
    return body->stamina < PUMPED_BELOW ? (crag_words){"Pumped!", RP_INK_BAD}
                                        : (crag_words){"Tiring", RP_INK_WARNING};
}

const char *crag_refusal_words(const crag_hud *hud)
{
    static const char *const words[] = {
        [CRAG_REFUSED_NO_ROCK] = "No rock in reach",
        [CRAG_REFUSED_TOO_FAR] = "Too far",
        [CRAG_REFUSED_AWKWARD] = "Too awkward from here",
        [CRAG_REFUSED_NEEDS_JUMP] = "That needs a jump: {jump_or_stand} while you aim",
        [CRAG_REFUSED_NO_BETTER] = "Aim somewhere new, or move another limb",
        [CRAG_REFUSED_HAND_FIRST] = "A hand first: {left_hand} or {right_hand}",
        [CRAG_REFUSED_NO_FOOTING] = "Nowhere to stand yet",
        [CRAG_REFUSED_FOOT_JUMP] = "Jump for a hold with a hand"};
    return hud->player->refusal_left > 0 ? words[hud->player->refusal] : NULL;
}

static const char *hint_on_foot(const crag_hud *hud)
{
    const rp_boulderer *body = hud->subject.body;
    if (body->fall_cause != RP_FALL_NONE && FALLS[body->fall_cause].advice) {
        bool had_no_feet = !hud->player->had_a_foot_on && !hud->has_assist &&
                           body->fall_cause != RP_FALL_MISSED_CATCH;
        return had_no_feet
                   ? "Arms alone do not last. Keep your feet on with {left_foot} and {right_foot}"
                   : FALLS[body->fall_cause].advice;
    }
    if (crag_is_at_rock(hud->subject))
        return crag_suggests_hands(hud->stage, hud->pane->seat)
                   ? "{left_hand}{right_hand} Take hold  ·  {heat_map} Heat map"
                   : "Find your own holds here: hold {left_hand} or {right_hand}, and aim with "
                     "{aim}";
    return hud->subject.climber->falls > 0 || hud->subject.climber->moves > 0
               ? "{move} Walk  ·  {start_over} Back to the start  ·  {finish} Give up"
               : "{move} Walk to the rock  ·  {aim} Look  ·  {heat_map} Heat map";
}

static const char *hint_aiming(const crag_hud *hud)
{
    switch (hud->player->aim.forecast.reach) {
    case RP_REACH_BY_JUMP: return "{jump_or_stand} Jump for it  ·  {cancel_or_let_go} Cancel";
    case RP_REACH_TOO_WEAK:
        return "The other limbs cannot lift you that far: give them better holds first";
    default: break;
    }
    return hud->is_small || hud->subject.body->phase == RP_BOULDER_ON_FOOT
               ? "{aim} Aim  ·  Release to place  ·  {cancel_or_let_go} Cancel"
               : "{aim} Aim  ·  Release to place  ·  {lift_limb} Lift it off  ·  "
                 "{cancel_or_let_go} Cancel";
}

/* NULL unless something matters more than the lesson. */
static const char *urgent_hint(const crag_hud *hud)
{
    const rp_boulderer *body = hud->subject.body;
    rp_vec3 soles;
    if (!hud->player->is_aiming && rp_boulderer_can_stand(body, hud->subject.boulder, &soles) &&
        soles.y > OFF_THE_GROUND)
        return soles.y >= hud->subject.boulder->summit ? "{jump_or_stand} Stand up, and top out!"
                                                       : "{jump_or_stand} Stand up here for a rest";
    if (body->support >= RP_RESTING_SUPPORT || body->stamina > TIRED_BELOW)
        return NULL;
    if (count_free(body, RP_LEFT_FOOT) > 0 && !hud->has_assist)
        return "Tiring! Get your feet on: {left_foot}{right_foot}";
    return count_free(body, RP_LEFT_HAND) > 0
               ? "Tiring! Get both hands on: {left_hand}{right_hand}"
               : "Tiring! Move the limb with the emptiest ring to a better hold";
}

static const char *hint_on_rock(const crag_hud *hud)
{
    const rp_boulderer *body = hud->subject.body;
    const rp_boulder *boulder = hud->subject.boulder;
    if (hud->player->is_aiming)
        return hint_aiming(hud);
    if (body->stamina < TIRED_BELOW)
        return "A good rest: keep still, and stamina comes back";
    bool is_at_top = rp_min(body->limbs[RP_LEFT_HAND].position.y,
                            body->limbs[RP_RIGHT_HAND].position.y) >= boulder->summit;
    if (is_at_top && !hud->has_assist)
        return "Bring your feet up with {left_foot}{right_foot} until one is on top";
    if (hud->has_assist)
        return "{left_hand}{right_hand} Hands  ·  {aim} Aim  ·  {move} Lean";
    return "{left_hand}{right_hand} Hands  ·  {left_foot}{right_foot} Feet  ·  {aim} Aim  ·  "
           "{move} Lean";
}

const char *crag_hint(const crag_hud *hud)
{
    const crag_climber *climber = hud->subject.climber;
    const rp_boulderer *body = hud->subject.body;
    crag_teaching teaching = crag_lesson_now(hud->stage, hud->pane);
    if (climber->done)
        return NULL;
    if (climber->finished)
        return "{move} Walk about  ·  {finish} Finish";
    if (body->phase == RP_BOULDER_CLIMBING) {
        const char *urgent = urgent_hint(hud);
        return urgent ? urgent : teaching.text ? teaching.text : hint_on_rock(hud);
    }
    if (body->phase != RP_BOULDER_ON_FOOT && body->phase != RP_BOULDER_FALLING)
        return NULL;
    if (teaching.text && hud->player->lesson.step <= CRAG_STEP_HAND)
        return teaching.text;
    return hud->player->is_aiming ? hint_aiming(hud) : hint_on_foot(hud);
}
