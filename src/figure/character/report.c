#include "figure/character/report.h"

#include "base/text.h"
#include "figure/character/character.h"

static const struct {
    int bone;
    const char *key, *without; /* what becomes of a model that lacks it; NULL: nothing to tell */
} BONES[] = {
    {RP_BONE_PELVIS, "hips", NULL},
    {RP_BONE_WAIST, "spine", NULL},
    {RP_BONE_CHEST, "chest", NULL},
    {RP_BONE_NECK, "neck", NULL},
    {RP_BONE_HEAD, "head", "it cannot look round"},
    {RP_BONE_COLLAR, "shoulder", NULL},
    {RP_BONE_ARM, "upper_arm", NULL},
    {RP_BONE_FOREARM, "forearm", NULL},
    {RP_BONE_HAND, "hand", "its wrist is stiff"},
    {RP_BONE_THIGH, "thigh", NULL},
    {RP_BONE_SHIN, "shin", NULL},
    {RP_BONE_FOOT, "foot", "its ankle is stiff"},
    {RP_BONE_TOES, "toes", NULL},
};
static const char *const SIDES[] = {"left_", "right_"};

bool rp_model_is_skinned(const rp_assembly *model)
{
    for (int part = 0; part < model->part_count; part++)
        if (model->rigging->pulls[part])
            return true;
    return false;
}

static const char *listed(const char *list, const char *more, rp_arena *arena)
{
    return list ? rp_format(arena, "%s, %s", list, more) : more;
}

static void report_bones(const rp_anatomy *anatomy, rp_findings *findings, rp_arena *arena)
{
    const char *missing = NULL;
    for (int i = 0; i < RP_COUNT(BONES); i++) {
        bool is_paired = BONES[i].bone >= RP_BONE_COLLAR;
        for (int side = RP_LEFT; side <= is_paired; side++) {
            int bone = rp_bone_of(side, BONES[i].bone), node = anatomy->nodes[bone];
            const char *key = rp_format(arena, "%s%s", is_paired ? SIDES[side] : "", BONES[i].key);
            if (node != RP_NO_NODE)
                rp_findings_text(findings, key, "%s%s", anatomy->model->nodes[node].name,
                                 anatomy->matchings[bone] == RP_MATCHED_BY_SHAPE ? " (by shape)"
                                                                                 : "");
            else if (BONES[i].without)
                rp_findings_warn(findings, "no bone was found for its %s, so %s", key,
                                 BONES[i].without);
            missing = node == RP_NO_NODE ? listed(missing, key, arena) : missing;
        }
    }
    int fingers = 0;
    for (int i = 0; i < 2 * RP_FINGER_COUNT; i++)
        fingers += anatomy->nodes[rp_bone_of(i % 2, rp_finger_bone(i / 2, 0))] != RP_NO_NODE;
    rp_findings_number(findings, "fingers", fingers);
    missing = fingers == 0 ? listed(missing, "fingers", arena) : missing;
    rp_findings_text(findings, "missing", "%s", missing ? missing : "nothing");
}

static void report_looks(const rp_anatomy *anatomy, const rp_character *character,
                         rp_findings *findings, rp_arena *arena)
{
    const rp_assembly *model = anatomy->model;
    const char *left_out = NULL;
    for (int part = 0; part < model->part_count; part++)
        if (!rp_character_wears(anatomy, part))
            left_out = listed(left_out, model->nodes[model->parts[part].node].name, arena);
    if (left_out)
        rp_findings_text(findings, "left_out", "%s", left_out);
    if (character->dye.is_plain)
        rp_findings_text(findings, "seat_color", "it is all one colour, so it is given clothes");
    else
        rp_findings_text(findings, "seat_color", "in place of #%06x",
                         rp_hex_of(character->dye.cloth));
}

bool rp_character_check(const rp_assembly *model, rp_findings *findings, rp_error *error)
{
    rp_arena arena = {0};
    rp_anatomy anatomy;
    bool is_person = rp_anatomy_build(&anatomy, model, &arena, error);
    if (is_person && findings) {
        const rp_character *character = rp_character_build_from(&anatomy, &arena);
        rp_findings_text(findings, "matched_by", "%s",
                         anatomy.matchings[RP_BONE_ARM] == RP_MATCHED_BY_NAME ? "name" : "shape");
        report_bones(&anatomy, findings, &arena);
        report_looks(&anatomy, character, findings, &arena);
        rp_findings_number(findings, "clips", model->rigging->clip_count);
        for (int i = 0; i < character->clip_count; i++)
            rp_findings_text(findings, rp_format(&arena, "%s_clip", character->clips[i].name), "%s",
                             character->clips[i].source);
    }
    rp_arena_free(&arena);
    return is_person;
}
