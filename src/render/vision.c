#include "render/vision.h"

/* Machado, Oliveira and Fernandes (2009), at full severity: the rows of a matrix on linear RGB. */
static const rp_vec3 SIMULATIONS[RP_VISION_COUNT][3] = {
    [RP_VISION_TYPICAL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [RP_VISION_PROTANOPIA] = {{0.152286f, 1.052583f, -0.204868f},
                              {0.114503f, 0.786281f, 0.099216f},
                              {-0.003882f, -0.048116f, 1.051998f}},
    [RP_VISION_DEUTERANOPIA] = {{0.367322f, 0.860646f, -0.227968f},
                                {0.280085f, 0.672501f, 0.047413f},
                                {-0.011820f, 0.042940f, 0.968881f}},
    [RP_VISION_TRITANOPIA] = {{1.255528f, -0.076749f, -0.178779f},
                              {-0.078411f, 0.930809f, 0.147602f},
                              {0.004733f, 0.691367f, 0.303900f}},
};

/* Where the loss in the weak channel goes. Found by a search that parts the seats' colours, and
 * the greens, oranges and blues of things in play, at every strength. */
static const rp_vec3 PUSHES[RP_VISION_COUNT] = {
    [RP_VISION_PROTANOPIA] = {-0.8f, -1.2f, -0.4f},
    [RP_VISION_DEUTERANOPIA] = {0.8f, 1.2f, 0.4f},
    [RP_VISION_TRITANOPIA] = {-0.4f, -0.2f, 1.2f},
};

rp_color rp_vision_simulate(rp_vision vision, rp_color color)
{
    const rp_vec3 *rows = SIMULATIONS[vision];
    rp_vec3 light = {color.r, color.g, color.b};
    return (rp_color){rp_clamp(rp_dot(rows[0], light), 0, 1),
                      rp_clamp(rp_dot(rows[1], light), 0, 1),
                      rp_clamp(rp_dot(rows[2], light), 0, 1)};
}

rp_color_filter rp_vision_correction(rp_vision vision, float strength)
{
    int weak = vision == RP_VISION_TRITANOPIA ? 2 : 0; /* blue, or else red */
    return (rp_color_filter){
        .measure = rp_sub(SIMULATIONS[RP_VISION_TYPICAL][weak], SIMULATIONS[vision][weak]),
        .push = rp_scale(PUSHES[vision], strength),
    };
}
