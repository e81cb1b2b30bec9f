#include "render/renderer.h"

#include "render/canvas.h"
#include "render/shadows.h"
#include "render/sky.h"
#include "render/veils.h"
#include "rumpus/memory.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_STRIDE = 256 }; /* the coarsest alignment that OpenGL may ask of a uniform block */
enum { BUFFER_BLOCKS, BUFFER_SKELETONS, BUFFER_INSTANCES, BUFFER_COUNT };

_Static_assert(sizeof(rp_light_block) <= BLOCK_STRIDE && sizeof(rp_view_block) <= BLOCK_STRIDE &&
                   sizeof(rp_bone_set) % BLOCK_STRIDE == 0,
               "uniform blocks must start on a stride");

static const float NEAR_PLANE = 0.15f, FAR_PLANE = 6000; /* metres */
static const float USUAL_FIELD_OF_VIEW = 60 * RP_DEGREE;
static const float SHADOW_SLOPE_BIAS = 1.2f, SHADOW_DEPTH_BIAS = 2; /* as for glPolygonOffset */

struct rp_renderer {
    rp_render_options options;
    rp_preset preset;
    rp_programs programs;
    rp_shadows shadows;
    rp_sky sky;
    rp_veils veils;
    rp_veil_plan veil_plan;
    rp_canvas canvas;
    rp_geometry blob;
    GLuint buffers[BUFFER_COUNT];
    rp_frame frame;
};

static rp_preset preset_for(const rp_render_options *options)
{
    rp_preset preset = rp_preset_of(options->quality);
    if (options->no_shadows)
        preset = (rp_preset){.shadow_size = 1, .samples = preset.samples};
    if (options->samples > 0)
        preset.samples = options->samples > 1 ? options->samples : 0;
    return preset;
}

bool rp_renderer_configure(rp_renderer *renderer, const rp_render_options *options, rp_error *error)
{
    rp_preset before = renderer->preset, preset = preset_for(options);
    renderer->options = *options;
    renderer->preset = preset;
    before.samples = preset.samples; /* which only the canvas cares about */
    if (memcmp(&before, &preset, sizeof preset) == 0)
        return true;
    rp_shadows_free(&renderer->shadows);
    rp_programs_free(&renderer->programs);
    renderer->shadows = rp_shadows_create(preset);
    return rp_programs_build(&renderer->programs, preset, error);
}

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error)
{
    rp_renderer *renderer = rp_alloc(1, sizeof *renderer);
    renderer->sky = rp_sky_create();
    renderer->veils = rp_veils_create();
    renderer->blob = rp_geometry_square();
    glGenBuffers(BUFFER_COUNT, renderer->buffers);
    rp_render_options options = {.quality = quality, .scale = 1, .brightness = 1};
    if (!rp_renderer_configure(renderer, &options, error)) {
        rp_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void rp_renderer_destroy(rp_renderer *renderer)
{
    if (!renderer)
        return;
    rp_programs_free(&renderer->programs);
    rp_shadows_free(&renderer->shadows);
    rp_sky_free(&renderer->sky);
    rp_veils_free(&renderer->veils);
    rp_veil_plan_free(&renderer->veil_plan);
    rp_canvas_free(&renderer->canvas);
    rp_geometry_free(&renderer->blob);
    glDeleteBuffers(BUFFER_COUNT, renderer->buffers);
    rp_frame_free(&renderer->frame);
    free(renderer);
}

rp_scene *rp_scene_create(rp_renderer *renderer, const rp_mood *mood)
{
    rp_scene *scene = rp_scene_empty(renderer ? renderer->options.quality : RP_QUALITY_LOW, mood);
    scene->unseen = !renderer;
    return scene;
}

static vec3s to_cglm(rp_vec3 v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

static rp_pass picture_pass(const rp_viewport *viewport, int window_height)
{
    rp_camera camera = viewport->camera;
    float field_of_view = camera.field_of_view > 0 ? camera.field_of_view : USUAL_FIELD_OF_VIEW;
    rp_vec3 heading = rp_unit(rp_sub(camera.target, camera.eye));
    if (rp_length(heading) == 0)
        heading = rp_heading(0);
    rp_vec3 up = rp_length(camera.up) > 0 ? camera.up : rp_v3(0, 1, 0);
    if (rp_length(rp_cross(heading, up)) <= 1e-4f)
        up = rp_heading(0);
    mat4s view = glms_look(glms_vec3_zero(), to_cglm(heading), to_cglm(up));
    mat4s projection = glms_perspective(field_of_view, (float)viewport->width / viewport->height,
                                        NEAR_PLANE, FAR_PLANE);
    mat4s clip_from_eye = glms_mat4_mul(projection, view);
    return (rp_pass){
        .clip_from_world = glms_translate(clip_from_eye, to_cglm(rp_scale(camera.eye, -1))),
        .view = {.clip_from_eye = clip_from_eye,
                 .eye = camera.eye,
                 .pixel_angle = field_of_view / viewport->height},
        .viewport = viewport,
        .heading = heading,
        .range_scale = (float)window_height / viewport->height,
    };
}

static void upload(GLenum target, GLuint buffer, const void *bytes, size_t size)
{
    glBindBuffer(target, buffer);
    glBufferData(target, size, bytes, GL_STREAM_DRAW);
}

/* The light's block comes first, then one for each pass. */
static void upload_frame(const rp_renderer *renderer, const rp_scene *scene)
{
    const rp_frame *frame = &renderer->frame;
    unsigned char blocks[1 + RP_MAX_PASSES][BLOCK_STRIDE] = {0};
    rp_light_block light = scene->light;
    light.exposure *= renderer->options.brightness;
    memcpy(blocks[0], &light, sizeof light);
    for (int i = 0; i < frame->pass_count; i++) {
        rp_view_block view = frame->passes[i].view;
        view.filter_measure = renderer->options.filter.measure;
        view.filter_push = renderer->options.filter.push;
        memcpy(blocks[1 + i], &view, sizeof view);
    }
    upload(GL_UNIFORM_BUFFER, renderer->buffers[BUFFER_BLOCKS], blocks, sizeof blocks);
    upload(GL_UNIFORM_BUFFER, renderer->buffers[BUFFER_SKELETONS], scene->skeletons,
           scene->skeleton_count * sizeof *scene->skeletons);
    upload(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_INSTANCES], frame->instances,
           frame->instance_count * sizeof *frame->instances);
}

static void bind_block(const rp_renderer *renderer, GLuint binding, int index)
{
    glBindBufferRange(GL_UNIFORM_BUFFER, binding, renderer->buffers[BUFFER_BLOCKS],
                      index * BLOCK_STRIDE, BLOCK_STRIDE);
}

static void draw_batch(const rp_renderer *renderer, const rp_upload *model, const rp_pass *pass,
                       const rp_draw_batch *batch)
{
    int program = RP_PROGRAM_DEPTH;
    if (pass->viewport)
        program = model->finish;
    if (batch->skeleton != RP_RIGID) {
        program += RP_PROGRAM_SKINNED;
        glBindBufferRange(GL_UNIFORM_BUFFER, RP_BLOCK_BONES, renderer->buffers[BUFFER_SKELETONS],
                          batch->skeleton * sizeof(rp_bone_set), sizeof(rp_bone_set));
    }
    glUseProgram(renderer->programs.ids[program]);
    if (model->texture && pass->viewport) {
        glUseProgram(renderer->programs.textured[program]);
        glActiveTexture(GL_TEXTURE0 + RP_TEXTURE_PAINT);
        glBindTexture(GL_TEXTURE_2D, model->texture);
        glActiveTexture(GL_TEXTURE0);
    }
    bool shows_backs = model->is_two_sided && pass->viewport;
    if (shows_backs)
        glDisable(GL_CULL_FACE);
    glFrontFace(batch->mirrored ? GL_CW : GL_CCW);
    rp_geometry_draw_instances(&model->geometry, renderer->buffers[BUFFER_INSTANCES], batch->first,
                               batch->count);
    if (shows_backs)
        glEnable(GL_CULL_FACE);
}

/* The solid ones. */
static void draw_batches(const rp_renderer *renderer, const rp_scene *scene, const rp_pass *pass,
                         bool skinned)
{
    for (int i = 0; i < pass->batch_count; i++) {
        const rp_draw_batch *batch = &renderer->frame.batches[pass->first_batch + i];
        const rp_upload *model = rp_scene_model(scene, batch->drawable);
        if ((batch->skeleton != RP_RIGID) == skinned && model->clearness <= 0)
            draw_batch(renderer, model, pass, batch);
    }
    glFrontFace(GL_CCW);
}

/* Its depth goes first, so that only its nearest surface shows. It yields to anything solid in the
 * same place. */
static void draw_clear_batches(const rp_renderer *renderer, const rp_scene *scene,
                               const rp_pass *pass)
{
    for (int i = 0; i < pass->batch_count; i++) {
        const rp_draw_batch *batch = &renderer->frame.batches[pass->first_batch + i];
        const rp_upload *model = rp_scene_model(scene, batch->drawable);
        if (model->clearness <= 0)
            continue;
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 1);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw_batch(renderer, model, pass, batch);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, model->clearness);
        glBlendFunc(GL_ONE_MINUS_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
        draw_batch(renderer, model, pass, batch);
        glDisable(GL_BLEND);
        glDisable(GL_POLYGON_OFFSET_FILL);
        glFrontFace(GL_CCW);
    }
}

static void draw_patches(const rp_renderer *renderer, rp_program_id program, int first, int count)
{
    if (count == 0)
        return;
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_COLOR, program == RP_PROGRAM_GLOW ? GL_ONE : GL_ZERO);
    glDepthMask(GL_FALSE);
    glUseProgram(renderer->programs.ids[program]);
    rp_geometry_draw_instances(&renderer->blob, renderer->buffers[BUFFER_INSTANCES], first, count);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

/* Both sides of a triangle cast a shadow, since land is an open surface. */
static void draw_shadow_map(const rp_renderer *renderer, const rp_scene *scene, const rp_pass *pass)
{
    rp_shadows_begin_layer(&renderer->shadows, pass->shadow_layer);
    glDisable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(SHADOW_SLOPE_BIAS, SHADOW_DEPTH_BIAS);
    draw_batches(renderer, scene, pass, false);
    draw_batches(renderer, scene, pass, true);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/* Bodies come after the blobs, which would otherwise darken their feet. */
static void draw_picture(const rp_renderer *renderer, const rp_scene *scene, const rp_pass *pass)
{
    const rp_viewport *viewport = pass->viewport;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->canvas.drawn.framebuffer);
    glViewport(viewport->x, renderer->canvas.height - viewport->y - viewport->height,
               viewport->width, viewport->height);
    glEnable(GL_CULL_FACE);
    draw_batches(renderer, scene, pass, false);
    rp_veils_draw_marks(&renderer->veils, &renderer->programs, pass->marks);
    if (renderer->preset.near_maps == 0)
        draw_patches(renderer, RP_PROGRAM_BLOB, 0, scene->blobs.count);
    draw_patches(renderer, RP_PROGRAM_FOOTPRINT, scene->blobs.count, scene->footprints.count);
    draw_patches(renderer, RP_PROGRAM_GLOW, scene->blobs.count + scene->footprints.count,
                 scene->glows.count);
    draw_batches(renderer, scene, pass, true);
    if (pass->sees_sky)
        rp_sky_draw(&renderer->sky, &renderer->programs, &scene->light);
    draw_clear_batches(renderer, scene, pass);
    rp_veils_draw_wisps(&renderer->veils, &renderer->programs, pass->wisps);
    glFlush(); /* software OpenGL fills this view while the next one's vertices are shaded */
}

static void plan_frame(rp_renderer *renderer, rp_scene *scene, int height,
                       const rp_viewport *viewports, int viewport_count)
{
    rp_frame_begin(&renderer->frame, scene);
    renderer->veil_plan.count = 0;
    if (renderer->preset.shadow_taps > 0)
        rp_shadows_plan_land(&renderer->shadows, &renderer->frame, scene);
    for (int i = 0; i < viewport_count; i++) {
        if (viewports[i].width <= 0 || viewports[i].height <= 0)
            continue;
        rp_pass picture = picture_pass(&viewports[i], height);
        rp_shadows_plan_view(&renderer->shadows, &renderer->frame, scene, &picture);
        rp_veil_plan_add(&renderer->veil_plan, scene, &picture);
        rp_frame_add_pass(&renderer->frame, scene, picture);
    }
}

static void prepare_programs(rp_renderer *renderer, const rp_scene *scene)
{
    for (int i = 0; i < renderer->frame.batch_count; i++) {
        const rp_draw_batch *batch = &renderer->frame.batches[i];
        const rp_upload *model = rp_scene_model(scene, batch->drawable);
        int program = model->finish + (batch->skeleton == RP_RIGID ? 0 : RP_PROGRAM_SKINNED);
        if (model->texture)
            rp_programs_add_textured(&renderer->programs, program, renderer->preset);
    }
}

/* From the window's pixels to the canvas's. Neighbours still meet. */
static rp_viewport on_canvas(const rp_canvas *canvas, const rp_viewport *viewport)
{
    int across = canvas->asked.window_width, down = canvas->asked.window_height;
    int x = viewport->x * canvas->width / across, y = viewport->y * canvas->height / down;
    return (rp_viewport){x, y, (viewport->x + viewport->width) * canvas->width / across - x,
                         (viewport->y + viewport->height) * canvas->height / down - y,
                         viewport->camera};
}

void rp_renderer_draw(rp_renderer *renderer, rp_scene *scene, int width, int height,
                      const rp_viewport *viewports, int viewport_count)
{
    assert(viewport_count <= RP_MAX_VIEWPORTS);
    float scale = renderer->options.scale;
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    rp_canvas_begin(&renderer->canvas,
                    (rp_canvas_shape){width, height, (int)ceilf(width * scale),
                                      (int)ceilf(height * scale), renderer->preset.samples});
    rp_viewport scaled[RP_MAX_VIEWPORTS];
    for (int i = 0; i < viewport_count; i++)
        scaled[i] = on_canvas(&renderer->canvas, &viewports[i]);
    plan_frame(renderer, scene, renderer->canvas.height, scaled, viewport_count);
    prepare_programs(renderer, scene);
    upload_frame(renderer, scene);
    rp_veils_upload(&renderer->veils, &renderer->veil_plan);

    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glActiveTexture(GL_TEXTURE0 + RP_TEXTURE_SHADOWS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->shadows.texture);
    bind_block(renderer, RP_BLOCK_LIGHT, 0);
    for (int i = 0; i < renderer->frame.pass_count; i++) {
        const rp_pass *pass = &renderer->frame.passes[i];
        bind_block(renderer, RP_BLOCK_VIEW, 1 + i);
        if (pass->viewport)
            draw_picture(renderer, scene, pass);
        else
            draw_shadow_map(renderer, scene, pass);
    }
    rp_canvas_finish(&renderer->canvas);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(0);
    glUseProgram(0);
}
