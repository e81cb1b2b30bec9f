#include "render/sky.h"

#include "rumpus/memory.h"
#include "rumpus/random.h"
#include <stb_perlin.h>
#include <stdlib.h>

enum { DOME_SIDES = 36, STAR_COUNT = 900 };
enum { CLOUD_SIZE = 256, CLOUD_CELLS = 8, CLOUD_OCTAVES = 4, CLOUD_CHANNELS = 4 };
enum { SLOPE_SPAN = 3 }; /* texels each way */

static const float SLOPE_GAIN = 1.6f;

static rp_geometry upload_dome(void)
{
    /* Degrees, closest where the colour changes fastest. */
    static const float elevations[] = {-90, -25, -6, 0,  1.5f, 3.5f, 6.5f, 10,
                                       15,  21,  28, 36, 46,   58,   72,   90};
    rp_mesh mesh = {0};
    for (int ring = 0; ring < RP_COUNT(elevations); ring++) {
        float elevation = elevations[ring] * RP_DEGREE;
        for (int side = 0; side < DOME_SIDES; side++) {
            rp_vec3 level = rp_scale(rp_heading(2 * RP_PI * side / DOME_SIDES), rp_cos(elevation));
            uint32_t here = rp_mesh_vertex(
                &mesh, (rp_vertex){.position = {level.x, rp_sin(elevation), level.z}});
            uint32_t next = ring * DOME_SIDES + (side + 1) % DOME_SIDES;
            if (ring > 0)
                rp_mesh_quad(&mesh, here, next, next - DOME_SIDES, here - DOME_SIDES);
        }
    }
    return rp_geometry_take(&mesh);
}

/* A star is a triangle whose vertices all hold its direction, and their corner as a normal. */
static rp_geometry upload_stars(void)
{
    static const rp_vec3 corners[] = {{0, 2, 0}, {-1.74f, -1, 0}, {1.74f, -1, 0}};
    rp_random random = rp_random_seeded(1, 0);
    rp_mesh mesh = {0};
    for (uint32_t star = 0; star < STAR_COUNT; star++) {
        float height = rp_random_range(&random, 0.03f, 1);
        rp_vec3 level = rp_heading(rp_random_range(&random, 0, 2 * RP_PI));
        rp_vec3 direction = rp_add_scaled(rp_v3(0, height, 0), level, sqrtf(1 - height * height));
        rp_color hue =
            rp_color_mix(rp_hex(0xc8d8ff), rp_hex(0xfff0dc), rp_random_range(&random, 0, 1));
        float brightness = 0.25f + rp_pow(rp_random_range(&random, 0, 1), 4);
        for (int i = 0; i < RP_COUNT(corners); i++)
            rp_mesh_vertex(&mesh,
                           (rp_vertex){direction, corners[i], rp_color_scale(hue, brightness)});
        rp_mesh_triangle(&mesh, 3 * star, 3 * star + 1, 3 * star + 2);
    }
    return rp_geometry_take(&mesh);
}

/* From about 0 to 1, and repeating: broad masses with billows on them. */
static float cloud_density(int column, int row)
{
    float density = 0.38f, strength = 0.62f;
    for (int octave = 0; octave < CLOUD_OCTAVES; octave++) {
        int cells = CLOUD_CELLS << octave;
        float step = (float)cells / CLOUD_SIZE;
        float noise =
            stb_perlin_noise3_seed(column * step, row * step, 0.4f, cells, cells, 0, octave);
        density += strength * (octave == 0 ? noise : fabsf(noise));
        strength *= 0.52f;
    }
    return density;
}

static float density_at(const float *densities, int column, int row)
{
    return densities[(row + CLOUD_SIZE) % CLOUD_SIZE * CLOUD_SIZE +
                     (column + CLOUD_SIZE) % CLOUD_SIZE];
}

static uint8_t byte_of(float share)
{
    return (uint8_t)roundf(rp_clamp(share, 0, 1) * UINT8_MAX);
}

/* Each texel holds the density and its slope, so that one look-up both shapes and lights a cloud.
 */
static GLuint upload_clouds(void)
{
    float *densities = rp_alloc(CLOUD_SIZE * CLOUD_SIZE, sizeof *densities);
    uint8_t *texels = rp_alloc(CLOUD_SIZE * CLOUD_SIZE, CLOUD_CHANNELS);
    for (int i = 0; i < CLOUD_SIZE * CLOUD_SIZE; i++)
        densities[i] = cloud_density(i % CLOUD_SIZE, i / CLOUD_SIZE);
    for (int i = 0; i < CLOUD_SIZE * CLOUD_SIZE; i++) {
        int x = i % CLOUD_SIZE, y = i / CLOUD_SIZE;
        float along_x =
            density_at(densities, x + SLOPE_SPAN, y) - density_at(densities, x - SLOPE_SPAN, y);
        float along_y =
            density_at(densities, x, y + SLOPE_SPAN) - density_at(densities, x, y - SLOPE_SPAN);
        texels[i * CLOUD_CHANNELS] = byte_of(densities[i]);
        texels[i * CLOUD_CHANNELS + 1] = byte_of(0.5f + along_x * SLOPE_GAIN);
        texels[i * CLOUD_CHANNELS + 2] = byte_of(0.5f + along_y * SLOPE_GAIN);
    }
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, CLOUD_SIZE, CLOUD_SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(texels);
    free(densities);
    return texture;
}

rp_sky rp_sky_create(void)
{
    return (rp_sky){upload_dome(), rp_geometry_square(), upload_stars(), upload_clouds()};
}

void rp_sky_free(rp_sky *sky)
{
    rp_geometry_free(&sky->dome);
    rp_geometry_free(&sky->sun);
    rp_geometry_free(&sky->stars);
    glDeleteTextures(1, &sky->cloud_texture);
}

void rp_sky_draw(const rp_sky *sky, const rp_programs *programs, const rp_light_block *light)
{
    glActiveTexture(GL_TEXTURE0 + RP_TEXTURE_CLOUDS);
    glBindTexture(GL_TEXTURE_2D, sky->cloud_texture);
    glActiveTexture(GL_TEXTURE0);
    glDepthMask(GL_FALSE);
    glUseProgram(programs->ids[RP_PROGRAM_SKY]);
    rp_geometry_draw(&sky->dome);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); /* brightens, but never past white */
    glUseProgram(programs->ids[RP_PROGRAM_SUN]);
    rp_geometry_draw(&sky->sun);
    if (light->stars > 0) {
        glUseProgram(programs->ids[RP_PROGRAM_STARS]);
        rp_geometry_draw(&sky->stars);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}
