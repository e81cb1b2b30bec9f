#include "garden.h"

#include "survey.h"

#include <stdlib.h>

static const float FLAT = 0.02f; /* m: the height of a prop that only turns paths aside */

#define FARTHEST .min = -RP_MAX_SITE_SIZE, .max = RP_MAX_SITE_SIZE, .unit = "m"
#define PLACE FARTHEST, .form = "[x, z]"

static RP_SCHEMA(obstacle_schema, pet_listed_obstacle, NULL,
                 {
                     RP_FIELD(pet_listed_obstacle, kind,
                              .choices = RP_CHOICES("jump", "tyre", "weave", "a_frame", "seesaw"),
                              .help = "what the dog must cross"),
                     RP_FIELD(pet_listed_obstacle, at, PLACE,
                              .help = "its middle; it faces along the course"),
                 });

static const pet_garden DEFAULTS = {.order = 100,
                                    .food = {-4, -6},
                                    .water = {-3, -6},
                                    .bed = {-6, -6},
                                    .corner = {-8, 8},
                                    .hedgehog = {6, 8},
                                    .gate_x = 11,
                                    .start = {13, -1},
                                    .site.size = {40, 40}};

RP_SETTLED_SCHEMA(
    pet_garden_schema, pet_garden, &DEFAULTS, pet_survey,
    {
        RP_FIELD(pet_garden, name, .help = "what menus call it; empty: the file's name"),
        RP_FIELD(pet_garden, about, .help = "one line shown under the name"),
        RP_FIELD(pet_garden, mood, .help = "the sky and light, by a mood's name"),
        RP_FIELD(pet_garden, order, .min = -1000, .max = 1000,
                 .help = "its place in the list of gardens, lowest first"),
        RP_FIELD(pet_garden, centre, PLACE,
                 .help = "round which everyone starts, and to which lost toys come back"),
        RP_FIELD(pet_garden, food, PLACE, .help = "the food bowl"),
        RP_FIELD(pet_garden, water, PLACE, .help = "the water bowl"),
        RP_FIELD(pet_garden, bed, PLACE, .help = "the dog's bed"),
        RP_FIELD(pet_garden, corner, PLACE, .help = "the quiet corner, for the toilet"),
        RP_FIELD(pet_garden, hedgehog, PLACE, .help = "where the hedgehog lives"),
        RP_FIELD(pet_garden, gate_x, FARTHEST,
                 .help = "the garden is west of this line, and the field east of it"),
        RP_FIELD(pet_garden, start, PLACE, .help = "of the agility course"),
        RP_LIST(pet_garden, obstacle_count, obstacles, .schema = &obstacle_schema),
        RP_FIELD(pet_garden, site, .schema = &rp_site_schema),
    });

static const struct shape {
    rp_vec3 size; /* across the course, up, and along it */
    float reach;
    bool is_ramp;
} SHAPES[PET_OBSTACLE_KIND_COUNT] = {
    [PET_JUMP] = {{2 * PET_JUMP_HALF_WIDTH + 0.8f, PET_BAR_HEIGHT, 0.1f}, 1.3f, false},
    [PET_TYRE] = {{1.7f, 1.7f, 0.12f}, 1.3f, false},
    [PET_WEAVE] = {{0.06f, 1, (PET_POLE_COUNT - 1) * PET_POLE_GAP}, 2.1f, false},
    [PET_A_FRAME] = {{2 * PET_A_FRAME_HALF_WIDTH, PET_A_FRAME_HEIGHT, 2 * PET_A_FRAME_HALF_LENGTH},
                     PET_A_FRAME_HALF_LENGTH + 0.6f,
                     true},
    [PET_SEESAW] = {{2 * PET_SEESAW_HALF_WIDTH, PET_SEESAW_HEIGHT, 2 * PET_SEESAW_HALF_LENGTH},
                    PET_SEESAW_HALF_LENGTH + 0.6f,
                    false},
};

rp_vec3 pet_within_site(const rp_site *site, rp_vec3 point, float margin)
{
    float half_x = site->size.x / 2 - margin, half_z = site->size.y / 2 - margin;
    return rp_v3(rp_clamp(point.x, site->middle.x - half_x, site->middle.x + half_x), point.y,
                 rp_clamp(point.z, site->middle.y - half_z, site->middle.y + half_z));
}

pet_course pet_course_of(const pet_garden *garden)
{
    pet_course course = {.count = garden->obstacle_count};
    for (int i = 0; i < course.count; i++) {
        const pet_listed_obstacle *listed = &garden->obstacles[i];
        rp_vec3 here = rp_on_ground(listed->at);
        rp_vec3 before = rp_on_ground(i > 0 ? listed[-1].at : garden->start);
        rp_vec3 after = i + 1 < course.count ? rp_on_ground(listed[1].at) : here;
        rp_vec3 way = rp_add(rp_unit(rp_sub(here, before)), rp_unit(rp_sub(after, here)));
        course.obstacles[i] = (pet_obstacle){listed->kind, here, rp_heading(rp_yaw_of(way)),
                                             SHAPES[listed->kind].reach};
    }
    return course;
}

static void add_body(const pet_obstacle *obstacle, rp_physics *physics)
{
    const struct shape *shape = &SHAPES[obstacle->kind];
    rp_vec3 half = rp_scale(shape->size, 0.5f);
    rp_mesh ramp = {0};
    for (int side = -1; side <= 1; side += 2)
        for (int end = -1; end <= 1; end++)
            rp_mesh_vertex(&ramp, (rp_vertex){.position = {side * half.x, end ? -half.y : half.y,
                                                           end * half.z}});
    rp_collider collider = {shape->is_ramp ? RP_COLLIDER_HULL : RP_COLLIDER_BOX, half,
                            .mesh = &ramp};
    rp_pose pose = {rp_add(obstacle->middle, rp_v3(0, half.y, 0)),
                    rp_quat_yaw(rp_yaw_of(obstacle->way))};
    rp_body_add(physics, &(rp_body_desc){.collider = collider, .pose = pose});
    rp_mesh_free(&ramp);
}

const rp_grounds *pet_build_grounds(const pet_garden *garden, const pet_course *course,
                                    rp_physics *physics, rp_arena *arena)
{
    rp_site *site = rp_alloc(1, sizeof *site);
    *site = garden->site;
    for (int i = 0; i < course->count; i++) {
        const pet_obstacle *obstacle = &course->obstacles[i];
        rp_vec3 size = SHAPES[obstacle->kind].size;
        add_body(obstacle, physics);
        if (site->prop_count < RP_MAX_PROPS)
            site->props[site->prop_count++] =
                (rp_prop){.at = garden->obstacles[i].at,
                          .turn = -rp_yaw_of(obstacle->way) / RP_DEGREE,
                          .size = {size.x, FLAT, size.z},
                          .collider = RP_PROP_RAILING};
    }
    const rp_grounds *grounds = rp_grounds_build(site, PET_PATH_RADIUS, arena);
    free(site);
    rp_grounds_add_bodies(grounds, physics);
    return grounds;
}
