/* The inexact functions, from series in double precision. Only the four basic operations and
 * exact library calls are used, so every IEEE 754 machine gives the same float. */
#include "rumpus/maths.h"

#include <float.h>
#include <string.h>

static const double PI = 3.14159265358979323846;
static const double LN_2 = 0.69314718055994530942;
static const double ROOT_HALF = 0.70710678118654752440;

static double wrap(double angle)
{
    return angle - 2 * PI * floor(angle * (1 / (2 * PI)) + 0.5);
}

static double sine(double angle)
{
    double x = wrap(angle);
    if (fabs(x) > PI / 2)
        x = (x > 0 ? PI : -PI) - x;
    double xx = x * x;
    double tail = 1.0 / 362880 + xx * (-1.0 / 39916800 + xx * (1.0 / 6227020800));
    return x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * tail))));
}

/* x + x³/3 + x⁵/5 + ..., with signs that alternate if xx is negative. Needs |x| < 0.42. */
static double odd_series(double x, double xx)
{
    static const double inverse_odds[] = {1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                          1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    double sum = 0;
    for (unsigned term = 0; term < sizeof inverse_odds / sizeof inverse_odds[0]; term++)
        sum = inverse_odds[term] + xx * sum;
    return x * sum;
}

static double arctangent(double y, double x)
{
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0)
        return 0;
    double slope = up > across ? across / up : up / across;
    double half_slope = slope / (1 + sqrt(1 + slope * slope));
    double angle = 2 * odd_series(half_slope, -half_slope * half_slope);
    if (up > across)
        angle = PI / 2 - angle;
    if (x < 0)
        angle = PI - angle;
    return y < 0 ? -angle : angle;
}

/* As ldexp(1, power), without its call. Needs |power| < 1023. */
static double two_to_the(int power)
{
    uint64_t bits = (uint64_t)(power + DBL_MAX_EXP - 1) << (DBL_MANT_DIG - 1);
    double result;
    memcpy(&result, &bits, sizeof result);
    return result;
}

static float exponential(double power)
{
    const double limit = 88; /* e to this is near the largest float */
    if (!(power > -limit))
        return 0;
    if (power > limit)
        return FLT_MAX;
    int doublings = (int)floor(power * (1 / LN_2) + 0.5);
    double x = power - doublings * LN_2;
    double tail = 1.0 / 120 + x * (1.0 / 720 + x * (1.0 / 5040 + x * (1.0 / 40320)));
    double series = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * tail))));
    return (float)(series * two_to_the(doublings));
}

static double logarithm(double positive)
{
    int doublings;
    double fraction = frexp(positive, &doublings);
    if (fraction < ROOT_HALF) {
        fraction *= 2;
        doublings--;
    }
    double x = (fraction - 1) / (fraction + 1);
    return doublings * LN_2 + 2 * odd_series(x, x * x);
}

float rp_sin(float angle)
{
    return (float)sine(angle);
}

float rp_cos(float angle)
{
    return (float)sine(angle + PI / 2);
}

float rp_tan(float angle)
{
    return (float)(sine(angle) / sine(angle + PI / 2));
}

float rp_atan2(float y, float x)
{
    return (float)arctangent(y, x);
}

float rp_acos(float cosine)
{
    double across = rp_clamp(cosine, -1, 1);
    return (float)arctangent(sqrt(1 - across * across), across);
}

float rp_exp(float power)
{
    return exponential(power);
}

float rp_ln(float positive)
{
    return (float)logarithm(positive);
}

float rp_pow(float base, float power)
{
    return base > 0 ? exponential(power * logarithm(base)) : 0;
}

float rp_wrap_angle(float angle)
{
    return (float)wrap(angle);
}
