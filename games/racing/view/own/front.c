/* Which end of a model is its front. Each clue is positive if it says -z. */
#include "survey.h"

static const float TELLING = 0.3f;     /* of the clues from shape together */
static const float USUAL_FRONT = 0.3f; /* what +z counts for among those, as in glTF */

float racing_top_at(const racing_survey *survey, float x, float z)
{
    float top = 0;
    for (int first = 0; first < survey->model.mesh.index_count; first += 3) {
        if (survey->roles[first / 3].wheel != RACING_OF_BODY)
            continue;
        float shares[3], sum = 0, height = 0;
        for (int k = 0; k < 3; k++) {
            rp_vec3 a = racing_corner_of(survey, first + (k + 1) % 3),
                    b = racing_corner_of(survey, first + (k + 2) % 3);
            sum += shares[k] = (a.x - x) * (b.z - z) - (a.z - z) * (b.x - x);
            height += shares[k] * racing_corner_of(survey, first + k).y;
        }
        if (sum != 0 && shares[0] / sum >= 0 && shares[1] / sum >= 0 && shares[2] / sum >= 0)
            top = rp_max(top, height / sum);
    }
    return top;
}

static float by_wheels_names(const racing_survey *survey)
{
    float clue = 0;
    for (int side = 0; side < 2; side++) {
        racing_words first = racing_words_of_node(survey->assembly, survey->wheels[side].node);
        racing_words last = racing_words_of_node(
            survey->assembly, survey->wheels[survey->wheel_count - 2 + side].node);
        clue += racing_words_end(&last) - racing_words_end(&first);
    }
    return clue;
}

static float by_parts_names(const racing_survey *survey)
{
    static const char *const AHEAD[] = {"headl", " head l",    "bonnet",     " hood ",
                                        "grill", "windscreen", "windshield", NULL};
    static const char *const BEHIND[] = {" tail",   "brakel",  " brake l", " boot ", "trunk",
                                         "spoiler", "exhaust", " spare",   NULL};
    const rp_merged_model *model = &survey->model;
    const float off_centre = 0.04f;
    float clue = 0;
    for (int first = 0, next = 0; first < model->mesh.vertex_count; first = next) {
        racing_bounds box = RACING_NO_BOUNDS;
        for (; next < model->mesh.vertex_count && model->parts[next] == model->parts[first]; next++)
            racing_bounds_add(&box, model->mesh.vertices[next].position);
        racing_words words = racing_words_of_part(survey->assembly, model->parts[first]);
        int end = racing_words_have(&words, BEHIND) - racing_words_have(&words, AHEAD) +
                  racing_words_end(&words);
        float z = (box.low.z + box.high.z) / 2;
        clue += rp_clamp_int(end, -1, 1) * ((z > off_centre) - (z < -off_centre));
    }
    return clue;
}

/* Twin axles, and the larger tyres, are at the back. */
static float by_wheels(const racing_survey *survey)
{
    const racing_found_wheel *first = survey->wheels, *last = first + survey->wheel_count - 1;
    float clue =
        rp_clamp(8 * (last->radius - first->radius) / rp_max(last->radius, first->radius), -1, 1);
    for (const racing_found_wheel *wheel = first + 2; wheel < last - 1; wheel += 2)
        clue += rp_clamp(6 * (wheel->hub.z - (first->hub.z + last->hub.z) / 2) /
                             (last->hub.z - first->hub.z),
                         -1, 1);
    return clue;
}

/* A bonnet is longer and lower than a boot. A pick-up's bed is more so, but it has sides. */
static float by_outline(const racing_survey *survey)
{
    enum { STATIONS = 8 };
    float half_width = survey->body.high.x, half_length = survey->body.high.z, rise = 0, hollow = 0;
    for (int i = 0; i < STATIONS; i++) {
        for (int end = -1; end <= 1; end += 2) {
            float z = end * half_length * (i + 0.5f) / STATIONS;
            float top = racing_top_at(survey, 0.2f * half_width, z), side = top;
            for (int k = 0; k < 4; k++)
                side = rp_max(side, racing_top_at(survey, (0.65f + 0.1f * k) * half_width, z));
            rise += end * top / STATIONS;
            hollow += end * (side - top) / STATIONS;
        }
    }
    return rp_clamp((12 * rise + 48 * hollow) / survey->body.high.y, -1, 1);
}

/* Lamps that are red face back. */
static float by_colours(const racing_survey *survey)
{
    const rp_mesh *mesh = &survey->model.mesh;
    float red[2] = {0}, elsewhere = 0;
    for (int first = 0; first < mesh->index_count; first += 3) {
        const rp_vertex *vertex = &mesh->vertices[mesh->indices[first]];
        if (vertex->color.r < 0.2f ||
            rp_max(vertex->color.g, vertex->color.b) > 0.2f * vertex->color.r)
            continue;
        float area =
            rp_length(rp_cross(rp_sub(racing_corner_of(survey, first + 1), vertex->position),
                               rp_sub(racing_corner_of(survey, first + 2), vertex->position)));
        *(fabsf(vertex->position.z) > 0.8f * survey->body.high.z ? &red[vertex->position.z > 0]
                                                                 : &elsewhere) += area;
    }
    return red[0] + red[1] > elsewhere ? (red[1] - red[0]) / (red[0] + red[1]) : 0;
}

bool racing_faces_backwards(racing_survey *survey)
{
    float clue = by_wheels_names(survey);
    survey->front_told_by = "the wheels' names";
    if (clue == 0) {
        clue = by_parts_names(survey);
        survey->front_told_by = "other parts' names";
    }
    if (clue == 0) {
        clue = 2 * by_wheels(survey) + 2 * by_colours(survey) + by_outline(survey);
        survey->front_told_by = fabsf(clue) > TELLING ? "its shape" : "nothing but custom";
        survey->is_front_guessed = true;
        rp_vec3 usual = fabsf(survey->assembly->up.z) > 0.5f ? rp_v3(0, -1, 0) : rp_v3(0, 0, 1);
        clue -= USUAL_FRONT * rp_rotate(survey->turn, usual).z;
    }
    return clue < 0;
}
