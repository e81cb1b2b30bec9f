/* What `check` says of a car. */
#include "car.h"

#include <stdio.h>

typedef struct direction {
    char text[sizeof "-x, 00 degrees askew"];
} direction;

/* By the nearest axis. */
static direction direction_of(rp_vec3 way)
{
    const float square = 0.99f;
    const float shares[] = {way.x, way.y, way.z};
    int axis = 0;
    for (int i = 1; i < RP_COUNT(shares); i++)
        axis = fabsf(shares[i]) > fabsf(shares[axis]) ? i : axis;
    direction said = {{shares[axis] > 0 ? '+' : '-', "xyz"[axis]}};
    if (fabsf(shares[axis]) <= square)
        snprintf(said.text + 2, sizeof said.text - 2, ", %.0f degrees askew",
                 acosf(fabsf(shares[axis])) / RP_DEGREE);
    return said;
}

static void report_wheel(const racing_survey *survey, int index, rp_findings *findings)
{
    int axle = index / 2, axles = survey->wheel_count / 2, triangles = 0, fixed = 0;
    const char *side = index % 2 ? "right" : "left";
    char key[48];
    if (axle == 0 || axle == axles - 1)
        snprintf(key, sizeof key, "%s_%s", axle == 0 ? "front" : "rear", side);
    else
        snprintf(key, sizeof key, "axle_%d_%s", axle + 1, side);
    for (int i = 0; i < survey->model.mesh.index_count / 3; i++) {
        triangles += survey->roles[i].wheel == index;
        fixed += survey->roles[i].wheel == index && survey->roles[i].is_fixed;
    }
    const racing_found_wheel *wheel = &survey->wheels[index];
    racing_words words = racing_words_of_node(survey->assembly, wheel->node);
    const char *name = survey->assembly->nodes[wheel->node].name;
    rp_findings_text(findings, key, "%s%s%s, radius %.3g, %d triangles%s",
                     racing_words_say_wheel(&words) ? "" : "by its shape",
                     racing_words_say_wheel(&words) || !name[0] ? "" : ", in ", name,
                     wheel->radius * survey->unit, triangles, fixed ? ", with a calliper" : "");
}

/* Those that are named as wheels, but stay on the body: a spare, or the steering wheel. */
static void report_idle_wheels(const racing_survey *survey, rp_findings *findings)
{
    static const char *const EXPECTED[] = {"spare", "steer", " arch", "well ", "cover", NULL};
    const rp_assembly *assembly = survey->assembly;
    rp_arena arena = {0};
    bool *is_used = rp_arena_alloc(&arena, assembly->node_count, sizeof *is_used);
    for (int i = 0; i < survey->model.mesh.index_count; i += 3)
        is_used[assembly->parts[survey->model.parts[survey->model.mesh.indices[i]]].node] |=
            survey->roles[i / 3].wheel >= 0;
    char names[256] = "";
    size_t length = 0;
    for (const rp_model_part *part = assembly->parts; part < assembly->parts + assembly->part_count;
         part++) {
        racing_words words = racing_words_of_node(assembly, part->node);
        if (is_used[part->node] || !racing_words_say_wheel(&words))
            continue;
        is_used[part->node] = true;
        const char *name = assembly->nodes[part->node].name;
        if (length < sizeof names)
            length +=
                snprintf(names + length, sizeof names - length, "%s%s", length ? ", " : "", name);
        if (!racing_words_have(&words, EXPECTED) && racing_words_end(&words) < 0)
            rp_findings_warn(
                findings, "\"%s\" will not turn, as it is not one of a pair on the ground", name);
    }
    if (length > 0)
        rp_findings_text(findings, "not_road_wheels", "%s", names);
    rp_arena_free(&arena);
}

static void report_coverings(const rp_assembly *assembly, rp_findings *findings)
{
    static const char *const KEYS[] = {"head_lamps", "tail_lamps", "reversing_lamps", "paint"};
    static const char *const MISSING[] = {
        "none named, so a pair is added", "none named, so a pair is added",
        "none named, so a pair is added", "none named, so it keeps its colours"};
    for (int kind = 0; kind < RP_COUNT(KEYS); kind++) {
        const rp_model_part *found = NULL;
        for (int i = assembly->part_count - 1; i >= 0; i--) {
            racing_covering covering = racing_covering_of(assembly, i);
            if (kind < RP_MAX_LAMPS ? covering.coat.lamps[kind] > 0 : covering.is_paint)
                found = &assembly->parts[i];
        }
        if (found)
            rp_findings_text(findings, KEYS[kind], "%s in %s", found->material,
                             assembly->nodes[found->node].name);
        else
            rp_findings_text(findings, KEYS[kind], "%s", MISSING[kind]);
    }
}

static void report(const racing_survey *survey, rp_findings *findings)
{
    rp_quat to_file = rp_quat_inverse(survey->turn);
    direction front = direction_of(rp_rotate(to_file, rp_v3(0, 0, -1)));
    rp_findings_text(findings, "up", "%s", direction_of(rp_rotate(to_file, rp_v3(0, 1, 0))).text);
    rp_findings_text(findings, "front", "%s", front.text);
    rp_findings_text(findings, "front_told_by", "%s", survey->front_told_by);
    if (survey->is_front_guessed)
        rp_findings_warn(findings,
                         "its front is taken to be %s; to be sure, name its front wheels "
                         "wheel_front_left and wheel_front_right",
                         front.text);
    rp_findings_number(findings, "length", 2 * survey->body.high.z * survey->unit);
    rp_findings_number(findings, "width", 2 * survey->body.high.x * survey->unit);
    rp_findings_number(findings, "height", survey->body.high.y * survey->unit);
    rp_findings_number(findings, "wheelbase",
                       (survey->wheels[survey->wheel_count - 1].hub.z - survey->wheels[0].hub.z) *
                           survey->unit);
    rp_findings_number(findings, "wheels", survey->wheel_count);
    for (int i = 0; i < survey->wheel_count; i++)
        report_wheel(survey, i, findings);
    report_idle_wheels(survey, findings);
    report_coverings(survey->assembly, findings);
}

bool racing_examine_car(const rp_assembly *assembly, rp_findings *findings, rp_error *error)
{
    rp_arena arena = {0};
    racing_survey survey;
    bool is_car = racing_survey_build(&survey, assembly, &arena, error);
    if (is_car && findings)
        report(&survey, findings);
    rp_arena_free(&arena);
    return is_car;
}
