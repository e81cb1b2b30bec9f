#include "figure/body/body.h"

#include "rumpus/random.h"

uint32_t rp_look_number(rp_look look)
{
    rp_random random = rp_random_seeded(look.top | look.skin << 8, look.trousers | look.shoes << 8);
    return rp_random_bits(&random);
}

static float brightness(rp_color color)
{
    return 0.3f * color.r + 0.6f * color.g + 0.1f * color.b;
}

/* A lighter or a darker shade, whichever stands out from the colour. */
static rp_color contrasting(rp_color color, float paleness)
{
    const float pale = 0.62f;
    return brightness(color) > pale ? rp_color_scale(color, 0.42f)
                                    : rp_color_mix(color, rp_hex(0xfff8ec), paleness);
}

static void mix_paints(rp_color *paints, rp_look look)
{
    const float dark_skin = 0.2f;
    rp_color skin = rp_hex(rp_look_srgb(look, RP_LOOK_SKIN));
    const rp_build *build = rp_build_of(look);
    rp_color hair = rp_hex(brightness(skin) < dark_skin ? build->dark_hair_srgb : build->hair_srgb);

    paints[RP_PAINT_SKIN] = skin;
    paints[RP_PAINT_TOP] = rp_hex(rp_look_srgb(look, RP_LOOK_TOP));
    paints[RP_PAINT_TRIM] = contrasting(paints[RP_PAINT_TOP], 0.85f);
    paints[RP_PAINT_TROUSERS] = rp_hex(rp_look_srgb(look, RP_LOOK_TROUSERS));
    paints[RP_PAINT_CUFF] = contrasting(paints[RP_PAINT_TROUSERS], 0.14f);
    paints[RP_PAINT_BELT] = rp_hex(0x4a3226);
    paints[RP_PAINT_SHOE] = rp_hex(rp_look_srgb(look, RP_LOOK_SHOES));
    paints[RP_PAINT_SOLE] = contrasting(paints[RP_PAINT_SHOE], 0.9f);
    paints[RP_PAINT_HAIR] = hair;
    paints[RP_PAINT_BROW] = rp_color_mix(hair, rp_hex(0x211c22), 0.7f);
    paints[RP_PAINT_WHITE] = rp_hex(0xfbf8f2);
    paints[RP_PAINT_PUPIL] = rp_hex(0x241a1c);
    paints[RP_PAINT_MOUTH] = (rp_color){skin.r * 0.24f, skin.g * 0.06f, skin.b * 0.08f};
    paints[RP_PAINT_LIPS] = (rp_color){skin.r * 0.82f, skin.g * 0.32f, skin.b * 0.42f};
    paints[RP_PAINT_FRECKLE] = (rp_color){skin.r * 0.66f, skin.g * 0.48f, skin.b * 0.38f};
}

rp_sculpt rp_body_sculpt(const rp_skeleton *skeleton, rp_look look, rp_detail detail)
{
    return rp_body_sculpt_in(skeleton, look, (rp_outfit){0}, detail);
}

rp_sculpt rp_body_sculpt_begin(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit,
                               rp_detail detail)
{
    rp_sculpt sculpt = {
        .skeleton = skeleton, .build = rp_build_of(look), .detail = detail, .outfit = outfit.kind};
    mix_paints(sculpt.paints, look);
    sculpt.paints[RP_PAINT_TEAM] = rp_hex(outfit.team_srgb);
    if (outfit.kind == RP_OUTFIT_SOLDIER)
        rp_paint_uniform(sculpt.paints);
    return sculpt;
}

rp_sculpt rp_body_sculpt_in(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit,
                            rp_detail detail)
{
    rp_sculpt sculpt = rp_body_sculpt_begin(skeleton, look, outfit, detail);
    rp_loop armholes[2], leg_holes[2];
    rp_sculpt_trunk(&sculpt, armholes, leg_holes);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_sculpt_arm(&sculpt, side, &armholes[side]);
        rp_sculpt_leg(&sculpt, side, &leg_holes[side]);
    }
    rp_sculpt_head(&sculpt);
    if (outfit.kind == RP_OUTFIT_SOLDIER)
        rp_sculpt_soldiers_gear(&sculpt);
    else
        rp_sculpt_hair(&sculpt);
    rp_mesh_smooth(&sculpt.mesh);
    return sculpt;
}
