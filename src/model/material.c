#include "model/material.h"

#include "model/texture.h"
#include <stdlib.h>
#include <string.h>

static const struct aiMaterialProperty *property_of(const struct aiMaterial *of, const char *key,
                                                    unsigned semantic)
{
    for (unsigned i = 0; i < of->mNumProperties; i++) {
        const struct aiMaterialProperty *property = of->mProperties[i];
        if (property->mSemantic == semantic && strcmp(property->mKey.data, key) == 0)
            return property;
    }
    return NULL;
}

static const char *text_of(const struct aiMaterial *of, const char *key, unsigned semantic)
{
    const struct aiMaterialProperty *property = property_of(of, key, semantic);
    return property && property->mType == aiPTI_String ? property->mData + sizeof(uint32_t) : "";
}

/* Leaves the value as it is if the material has none. */
static bool read_value(const struct aiMaterial *of, const char *key, unsigned semantic, void *value,
                       size_t size)
{
    const struct aiMaterialProperty *property = property_of(of, key, semantic);
    if (!property || property->mDataLength < size)
        return false;
    memcpy(value, property->mData, size);
    return true;
}

/* assimp has turned v upwards, and restated glTF's transform to turn about the picture's middle.
 * This undoes both. */
static void read_uv_transform(const struct aiMaterial *of, unsigned semantic, bool is_gltf,
                              rp_model_material *material)
{
    struct aiUVTransform given = {.mScaling = {1, 1}};
    read_value(of, _AI_MATKEY_UVTRANSFORM_BASE, semantic, &given, sizeof given);
    rp_vec2 scale = {given.mScaling.x, given.mScaling.y};
    rp_vec2 shift = {given.mTranslation.x, given.mTranslation.y};
    float angle = is_gltf && fabsf(given.mRotation) < 4 * RP_PI ? -given.mRotation : 0;
    float cosine = rp_cos(angle), sine = rp_sin(angle);
    shift.x -= scale.x * (1 - cosine + sine) / 2;
    shift.y = scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - shift.y;
    material->to_u = rp_v3(scale.x * cosine, -scale.y * sine, scale.y * sine + shift.x);
    material->to_v = rp_v3(-scale.x * sine, -scale.y * cosine, scale.y * cosine + shift.y);
}

static void read_picture(const struct aiMaterial *of, bool is_gltf, rp_model_material *material)
{
    static const unsigned SEMANTICS[] = {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE};
    for (int i = 0; !material->picture && i < RP_COUNT(SEMANTICS); i++) {
        const char *name = text_of(of, _AI_MATKEY_TEXTURE_BASE, SEMANTICS[i]);
        if (!name[0])
            continue;
        material->picture = name;
        read_value(of, _AI_MATKEY_UVWSRC_BASE, SEMANTICS[i], &material->uv_set, sizeof(unsigned));
        read_uv_transform(of, SEMANTICS[i], is_gltf, material);
    }
}

static float share_of(float value)
{
    return value > 0 ? rp_min(value, 1) : 0;
}

rp_model_material rp_material_of(const rp_intake *intake, const struct aiScene *scene,
                                 unsigned index)
{
    rp_model_material material = {.name = "", .color = {1, 1, 1}};
    if (index >= scene->mNumMaterials)
        return material;
    const struct aiMaterial *of = scene->mMaterials[index];
    const char *alpha_mode = text_of(of, "$mat.gltf.alphaMode", 0);
    bool is_gltf = rp_intake_is_gltf(intake);
    material.name = text_of(of, "?mat.name", 0);
    read_picture(of, is_gltf, &material);
    rp_color color = {1, 1, 1};
    if (is_gltf || !material.picture) /* elsewhere a picture takes the colour's place */
        read_value(of, "$clr.diffuse", 0, &color, sizeof color);
    material.color = (rp_color){share_of(color.r), share_of(color.g), share_of(color.b)};
    float opacity = 1;
    if (!is_gltf || strcmp(alpha_mode, "BLEND") == 0)
        read_value(of, "$mat.opacity", 0, &opacity, sizeof opacity);
    material.clearness =
        is_gltf || opacity > 0 ? 1 - share_of(opacity) : 0; /* 0 is often "unset" */
    material.is_cut_out = is_gltf ? strcmp(alpha_mode, "OPAQUE") != 0
                                  : text_of(of, _AI_MATKEY_TEXTURE_BASE, aiTextureType_OPACITY)[0];
    uint8_t is_two_sided = 0;
    read_value(of, "$mat.twosided", 0, &is_two_sided, sizeof is_two_sided);
    material.is_two_sided = is_two_sided || material.is_cut_out;
    return material;
}

rp_image rp_material_picture(rp_intake *intake, const struct aiScene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *inside = scene->mTextures[i];
        bool is_it = name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                                    : strcmp(name, inside->mFilename.data) == 0;
        if (is_it && inside->mHeight == 0)
            return rp_texture_decode(intake, name, inside->pcData, inside->mWidth);
    }
    return rp_texture_load(intake, name);
}
