#include "ui/canvas.h"

#include "render/shader.h"
#include "rumpus/memory.h"
#include "ui/contrast.h"
#include <epoxy/gl.h>
#include <stdlib.h>

extern const rp_embedded_file rp_ui_shader_files[];

static const float LEAST_WIDTH = 960, LEAST_HEIGHT = 720; /* points */
enum { SMALL_ATLAS = 1024, LARGE_ATLAS = 2048 };

static void describe_attribute(int location, int count, GLenum type, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(rp_ui_vertex),
                          rp_buffer_offset(offset));
}

rp_ui *rp_ui_create(rp_error *error)
{
    rp_ui *ui = rp_alloc(1, sizeof *ui);
    ui->zoom = 1;
    ui->fonts = rp_fonts_create(error);
    if (ui->fonts)
        ui->program = rp_shader_build(&(rp_shader_desc){.files = rp_ui_shader_files,
                                                        .vertex = "ui.vert",
                                                        .fragment = "ui.frag"},
                                      error);
    if (!ui->program) {
        rp_ui_destroy(ui);
        return NULL;
    }
    glGenTextures(1, &ui->atlas.texture);
    glGenBuffers(1, &ui->buffer);
    glGenVertexArrays(1, &ui->vertex_array);
    glBindVertexArray(ui->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ui->buffer);
    describe_attribute(0, 2, GL_FLOAT, offsetof(rp_ui_vertex, position));
    describe_attribute(1, 2, GL_FLOAT, offsetof(rp_ui_vertex, texel));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(rp_ui_vertex, ink));
    glBindVertexArray(0);
    return ui;
}

void rp_ui_destroy(rp_ui *ui)
{
    if (!ui)
        return;
    glDeleteVertexArrays(1, &ui->vertex_array);
    glDeleteBuffers(1, &ui->buffer);
    glDeleteTextures(1, &ui->atlas.texture);
    glDeleteProgram(ui->program);
    rp_fonts_destroy(ui->fonts);
    free(ui);
}

rp_rect rp_ui_screen(int width, int height)
{
    float scale = rp_min(width / LEAST_WIDTH, height / LEAST_HEIGHT);
    return (rp_rect){0, 0, width / scale, height / scale};
}

void rp_ui_begin(rp_ui *ui, int width, int height)
{
    ui->scale = ui->zoom * width / rp_ui_screen(width, height).width;
    ui->opacity = 1;

    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, ui->atlas.texture);
    int atlas_size = ui->scale > 1 ? LARGE_ATLAS : SMALL_ATLAS;
    if (atlas_size > ui->atlas.size)
        rp_atlas_reset(&ui->atlas, atlas_size);
    glUseProgram(ui->program);
    glUniform2f(glGetUniformLocation(ui->program, "screen_size"), width, height);
    glUniform1f(glGetUniformLocation(ui->program, "atlas_size"), ui->atlas.size);
    glUniform3fv(glGetUniformLocation(ui->program, "filter_measure"), 1, &ui->filter.measure.x);
    glUniform3fv(glGetUniformLocation(ui->program, "filter_push"), 1, &ui->filter.push.x);
}

static void black_out(int x, int y, int width, int height)
{
    static const float BLACK[] = {0, 0, 0, 1};
    glScissor(x, y, width, height);
    glClearBufferfv(GL_COLOR, 0, BLACK);
}

void rp_ui_begin_within(rp_ui *ui, rp_rect pixels)
{
    int x = (int)pixels.x, y = (int)pixels.y;
    int width = (int)pixels.width, height = (int)pixels.height;
    if (x > 0 || y > 0) {
        glEnable(GL_SCISSOR_TEST);
        black_out(0, 0, x, height + 2 * y);
        black_out(x + width, 0, x, height + 2 * y);
        black_out(x, 0, width, y);
        black_out(x, y + height, width, y);
    }
    rp_ui_begin(ui, width, height);
    glViewport(x, y, width, height);
}

void rp_ui_flush(rp_ui *ui)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(ui->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ui->buffer);
    glBufferData(GL_ARRAY_BUFFER, ui->vertex_count * sizeof(rp_ui_vertex), ui->vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, ui->vertex_count);
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    ui->vertex_count = 0;
}

rp_ui_vertex rp_ui_corner(const rp_ui *ui, rp_vec2 pixel, rp_ink ink)
{
    ink = rp_ink_faded(ui->high_contrast ? rp_ink_in_high_contrast(ink) : ink, ui->opacity);
    return (rp_ui_vertex){.position = pixel,
                          .ink = {ink >> 24, ink >> 16 & 0xff, ink >> 8 & 0xff, ink & 0xff}};
}

void rp_ui_triangle(rp_ui *ui, rp_ui_vertex a, rp_ui_vertex b, rp_ui_vertex c)
{
    if (ui->vertex_count == RP_BATCH_VERTICES)
        rp_ui_flush(ui);
    ui->vertices[ui->vertex_count++] = a;
    ui->vertices[ui->vertex_count++] = b;
    ui->vertices[ui->vertex_count++] = c;
}

void rp_ui_patch(rp_ui *ui, rp_rect pixels, rp_vec2 texel, rp_ink ink)
{
    if (pixels.width <= 0 || pixels.height <= 0)
        return;
    bool solid = texel.x == 0 && texel.y == 0;
    rp_ui_vertex corners[4];
    for (int i = 0; i < RP_COUNT(corners); i++) {
        float across = i & 1 ? pixels.width : 0, down = i & 2 ? pixels.height : 0;
        corners[i] = rp_ui_corner(ui, (rp_vec2){pixels.x + across, pixels.y + down}, ink);
        if (!solid)
            corners[i].texel = (rp_vec2){texel.x + across, texel.y + down};
    }
    rp_ui_triangle(ui, corners[0], corners[1], corners[2]);
    rp_ui_triangle(ui, corners[2], corners[1], corners[3]);
}
