#include "render/veils.h"

#include "rumpus/memory.h"
#include "rumpus/random.h"
#include <stddef.h>
#include <stdlib.h>

enum { WISP_SIZE = 64, WISP_CHANNELS = 4, LUMPS = 9, QUAD_INDICES = 6 };
static const float GOLDEN_ANGLE = 2.39996f;

/* A heap of soft balls, roughened. The wisp reaches from -1 to 1. */
static float wisp_height(float x, float y)
{
    float sum = 0;
    for (int i = 0; i < LUMPS; i++) {
        float out = 0.64f * sqrtf((float)i / (LUMPS - 1)), radius = 1 - out;
        float off = hypotf(x - out * cosf(i * GOLDEN_ANGLE), y - out * sinf(i * GOLDEN_ANGLE));
        float ball = rp_max(1 - off * off / (radius * radius), 0);
        float height = ball * (i == 0 ? 0.75f * ball : 0.35f + 0.6f * radius);
        sum += height * height * height;
    }
    return cbrtf(sum) * (1 + 0.2f * rp_noise(1, 4 * x, 4 * y) + 0.08f * rp_noise(2, 9 * x, 9 * y));
}

static uint8_t byte_of(float share)
{
    return (uint8_t)roundf(rp_clamp(share, 0, 1) * UINT8_MAX);
}

static GLuint upload_wisp(void)
{
    const float STEP = 0.08f, SLOPE_GAIN = 1.3f;
    uint8_t texels[WISP_SIZE][WISP_SIZE][WISP_CHANNELS] = {0};
    for (int row = 0; row < WISP_SIZE; row++) {
        for (int column = 0; column < WISP_SIZE; column++) {
            float x = 2.0f * column / (WISP_SIZE - 1) - 1, y = 2.0f * row / (WISP_SIZE - 1) - 1;
            float across = wisp_height(x - STEP, y) - wisp_height(x + STEP, y);
            float along = wisp_height(x, y - STEP) - wisp_height(x, y + STEP);
            texels[row][column][0] = byte_of(0.5f + 0.3f * x + 0.5f * SLOPE_GAIN * across);
            texels[row][column][1] = byte_of(0.5f + 0.3f * y + 0.5f * SLOPE_GAIN * along);
            texels[row][column][2] = byte_of(rp_smoothstep(0, 0.7f, wisp_height(x, y)));
        }
    }
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WISP_SIZE, WISP_SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return texture;
}

static void read_attribute(GLuint location, int floats, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(rp_veil_vertex),
                          rp_buffer_offset(offset));
}

rp_veils rp_veils_create(void)
{
    rp_veils veils = {0};
    glGenVertexArrays(1, &veils.vertex_array);
    glGenBuffers(1, &veils.vertices);
    glGenBuffers(1, &veils.indices);
    glBindVertexArray(veils.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, veils.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, veils.indices);
    read_attribute(0, 3, offsetof(rp_veil_vertex, position));
    read_attribute(1, 4, offsetof(rp_veil_vertex, shape));
    read_attribute(2, 4, offsetof(rp_veil_vertex, color));
    read_attribute(3, 2, offsetof(rp_veil_vertex, extra));
    glBindVertexArray(0);
    veils.wisp_texture = upload_wisp();
    return veils;
}

void rp_veils_free(rp_veils *veils)
{
    glDeleteVertexArrays(1, &veils->vertex_array);
    glDeleteBuffers(1, &veils->vertices);
    glDeleteBuffers(1, &veils->indices);
    glDeleteTextures(1, &veils->wisp_texture);
    *veils = (rp_veils){0};
}

static void index_quads(rp_veils *veils, int count)
{
    static const uint32_t CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = rp_alloc(count, sizeof CORNERS);
    for (int i = 0; i < count * QUAD_INDICES; i++)
        indices[i] = 4 * (i / QUAD_INDICES) + CORNERS[i % QUAD_INDICES];
    glBindVertexArray(veils->vertex_array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * sizeof CORNERS, indices, GL_STATIC_DRAW);
    free(indices);
    veils->indexed = count;
}

void rp_veils_upload(rp_veils *veils, const rp_veil_plan *plan)
{
    if (plan->count == 0)
        return;
    if (plan->count > veils->indexed)
        index_quads(veils, plan->capacity);
    glBindBuffer(GL_ARRAY_BUFFER, veils->vertices);
    glBufferData(GL_ARRAY_BUFFER, plan->count * sizeof *plan->quads, plan->quads, GL_STREAM_DRAW);
}

static void blend_quads(const rp_veils *veils, GLuint program, rp_quad_span span)
{
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glUseProgram(program);
    glBindVertexArray(veils->vertex_array);
    glDrawElements(GL_TRIANGLES, span.count * QUAD_INDICES, GL_UNSIGNED_INT,
                   rp_buffer_offset(sizeof(uint32_t) * QUAD_INDICES * span.first));
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void rp_veils_draw_marks(const rp_veils *veils, const rp_programs *programs, rp_quad_span span)
{
    if (span.count == 0)
        return;
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    blend_quads(veils, programs->ids[RP_PROGRAM_MARK], span);
}

void rp_veils_draw_wisps(const rp_veils *veils, const rp_programs *programs, rp_quad_span span)
{
    if (span.count == 0)
        return;
    glActiveTexture(GL_TEXTURE0 + RP_TEXTURE_WISP);
    glBindTexture(GL_TEXTURE_2D, veils->wisp_texture);
    glActiveTexture(GL_TEXTURE0);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    blend_quads(veils, programs->ids[RP_PROGRAM_WISP], span);
}
