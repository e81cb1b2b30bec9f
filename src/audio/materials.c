#include "audio/materials.h"

#include "rumpus/memory.h"

/* clang-format off */
static const rp_resonance RESONANCES[] = {
    /*                         hz  ratios                             ring   tilt  bright noise  seconds cutoff through grit */
    [RP_MATERIAL_STONE]   = { 260, {1, 1.74f, 2.9f, 4.3f},            0.06f, 1.5f, 0.5f,  0.9f,  0.018f,  5000, 0.1f,  0.5f},
    [RP_MATERIAL_WOOD]    = { 190, {1, 2.57f, 4.2f, 6.1f},            0.12f, 1.2f, 0.55f, 0.5f,  0.012f,  3500, 0.35f, 0.15f},
    [RP_MATERIAL_METAL]   = { 420, {1, 2.76f, 5.4f, 8.93f, 13.34f},   1.4f,  0.3f, 0.8f,  0.15f, 0.004f,  8000, 0.15f, 0.1f},
    [RP_MATERIAL_GLASS]   = {1600, {1, 2.32f, 4.25f, 6.63f, 9.38f},   0.7f,  0.4f, 0.85f, 0.35f, 0.003f, 12000, 0.5f,  0.05f},
    [RP_MATERIAL_RUBBER]  = {  90, {1, 1.5f},                         0.05f, 2,    0.3f,  0.15f, 0.02f,    600, 0.3f,  0.05f},
    [RP_MATERIAL_DIRT]    = {  70, {1},                               0.03f, 1,    0.3f,  1,     0.04f,   1500, 0.05f, 1},
    [RP_MATERIAL_PLASTIC] = { 520, {1, 2.2f, 3.9f},                   0.09f, 1,    0.6f,  0.3f,  0.006f,  6000, 0.4f,  0.15f},
    [RP_MATERIAL_LEATHER] = { 135, {1, 1.6f, 2.7f},                   0.16f, 1.4f, 0.6f,  2.4f,  0.016f,  4200, 0.3f,  0.1f},
};
/* clang-format on */

/* Plastic is what the default sounds like. */
const rp_resonance *rp_resonance_of(rp_material material)
{
    int index = material;
    return &RESONANCES[index > 0 && index < RP_COUNT(RESONANCES) ? index : RP_MATERIAL_PLASTIC];
}
