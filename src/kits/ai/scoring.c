/* Inputs, the curves that they pass through, and the choice of an action. */
#include "kits/ai/thinker.h"

#define LOGIT_MARGIN 0.001f
#define FEAR_GAIN 1.4f
#define BOLDNESS_RELIEF 0.8f /* the share of its fear that the boldest is spared */
#define LEAST_HOSTILITY 0.4f /* with no aggression */
#define CURIOSITY_GAIN 1.6f

static float share(float value)
{
    return rp_clamp(value, 0, 1);
}

/* rp_pow gives 0 for every power of 0. */
static float power(float base, float exponent)
{
    if (base > 0 || exponent > 0)
        return rp_pow(base, exponent);
    return exponent == 0 ? 1 : INFINITY;
}

static float unclamped_curve(const rp_consideration *c, float x)
{
    switch (c->curve) {
    case RP_CURVE_LINEAR:
    case RP_CURVE_INVERSE: return c->m * (x - c->c) + c->b;
    case RP_CURVE_QUADRATIC: return c->m * power(x - c->c, c->k) + c->b;
    case RP_CURVE_LOGISTIC: return c->k / (1 + rp_exp(-c->m * (x - c->c))) + c->b;
    case RP_CURVE_LOGIT:
        x = rp_clamp(x, LOGIT_MARGIN, 1 - LOGIT_MARGIN);
        return rp_ln(x / (1 - x)) / rp_max(c->m, LOGIT_MARGIN) + c->c + c->b;
    case RP_CURVE_STEP: return x >= c->c ? 1 : 0;
    case RP_CURVE_CONSTANT: break;
    }
    return c->b;
}

float rp_curve_apply(const rp_consideration *consideration, float input)
{
    float y = unclamped_curve(consideration, share(input));
    y = isfinite(y) ? share(y) : 0;
    return consideration->invert || consideration->curve == RP_CURVE_INVERSE ? 1 - y : y;
}

float rp_action_score(const rp_ai_action *action, const float *inputs, bool is_running)
{
    int count = action->consideration_count;
    float product = 1;
    for (int i = 0; i < count; i++)
        product *= rp_curve_apply(&action->considerations[i], inputs[i]);
    /* Without this, each consideration that an action has would count against it. */
    float amends = count ? (1 - product) * (1 - 1.0f / count) : 0;
    return action->weight * product * (1 + amends) * (is_running ? 1 + action->momentum : 1);
}

static float pressure(const rp_thinker *t, rp_attitude attitude)
{
    return rp_most_pressing(t, attitude).strength;
}

static float loneliness(const rp_thinker *t)
{
    float radius = t->species->flock_radius;
    rp_herd herd = t->species->flocks && radius > 0 ? rp_whole_herd(t) : (rp_herd){0};
    if (!herd.count)
        return 0;
    return t->mind->mood.sociability * share((rp_range_to(t, herd.centre) - radius / 2) / radius);
}

static float leader_distance(const rp_thinker *t)
{
    const rp_ai_order *order = &t->mind->order;
    if (order->kind != RP_AI_ORDER_FOLLOW)
        return 0;
    return rp_range_to(t, t->around->creatures[order->target].position) /
           (2 * rp_follow_distance(order));
}

static float built_in_input(const rp_thinker *t, rp_ai_input input)
{
    const rp_mind *mind = t->mind;
    const rp_temperament *mood = &mind->mood;
    switch (input) {
    case RP_INPUT_FEAR:
        return FEAR_GAIN * pressure(t, RP_ATTITUDE_FEAR) * (1 - BOLDNESS_RELIEF * mood->boldness);
    case RP_INPUT_HOSTILE:
        return pressure(t, RP_ATTITUDE_HOSTILE) * (LEAST_HOSTILITY + mood->aggression);
    case RP_INPUT_THREAT:
        return rp_max(pressure(t, RP_ATTITUDE_FEAR), pressure(t, RP_ATTITUDE_HOSTILE));
    case RP_INPUT_PREY: return pressure(t, RP_ATTITUDE_HUNT);
    case RP_INPUT_CURIOUS: return CURIOSITY_GAIN * mood->curiosity * rp_most_curious(t).strength;
    case RP_INPUT_ALERT: return rp_most_alarming(t).strength / RP_SPOTTED_AWARENESS;
    case RP_INPUT_FOOD: return rp_nearest_food(t).exists;
    case RP_INPUT_WATER: return rp_nearest_water(t).exists;
    case RP_INPUT_ALONE: return loneliness(t);
    case RP_INPUT_RESTLESS: return mind->memory.restless;
    case RP_INPUT_LEADER_FAR: return leader_distance(t);
    case RP_INPUT_ORDER_MOVE_TO: return mind->order.kind == RP_AI_ORDER_MOVE_TO;
    case RP_INPUT_ORDER_FOLLOW: return mind->order.kind == RP_AI_ORDER_FOLLOW;
    case RP_INPUT_ORDER_ATTACK: return mind->order.kind == RP_AI_ORDER_ATTACK;
    case RP_INPUT_ORDER_HOLD: return mind->order.kind == RP_AI_ORDER_HOLD;
    case RP_INPUT_ORDER_FLEE: return mind->order.kind == RP_AI_ORDER_FLEE;
    case RP_INPUT_ORDER_INTERACT: return mind->order.kind == RP_AI_ORDER_INTERACT;
    case RP_INPUT_BOLDNESS: return mood->boldness;
    case RP_INPUT_CURIOSITY: return mood->curiosity;
    case RP_INPUT_AGGRESSION: return mood->aggression;
    case RP_INPUT_SOCIABILITY: return mood->sociability;
    case RP_INPUT_COUNT: break;
    }
    return 0;
}

static float read_input(const rp_thinker *t, rp_input_source source)
{
    switch (source.kind) {
    case RP_FROM_GAME: return t->inputs ? t->inputs[source.index] : 0;
    case RP_FROM_NEED: return t->mind->needs[source.index];
    case RP_FROM_KIT: return built_in_input(t, source.index);
    case RP_FROM_NOWHERE: break;
    }
    return 0;
}

int rp_best_action(const rp_thinker *t)
{
    int best = RP_NO_AI_ACTION;
    float highest = 0;
    for (int i = 0; i < t->species->action_count; i++) {
        const rp_ai_action *action = &t->species->actions[i];
        if (t->mind->memory.cooldowns[i] > 0)
            continue;
        float inputs[RP_MAX_CONSIDERATIONS] = {0};
        for (int j = 0; j < action->consideration_count; j++)
            inputs[j] = read_input(t, t->breed->sources[i][j]);
        float score = rp_action_score(action, inputs, i == t->mind->action);
        if (score > highest) {
            highest = score;
            best = i;
        }
    }
    return best;
}
