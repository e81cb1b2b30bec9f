/* A garden's level file, and the agility course that is laid out from it. */
#ifndef PET_GARDEN_H
#define PET_GARDEN_H

#include <rumpus/site.h>

#define PET_MAX_OBSTACLES 16
#define PET_PATH_RADIUS 0.35f /* m: room for an owner, and for any breed */

/* The obstacles' measures, in metres. */
#define PET_BAR_HEIGHT 0.55f
#define PET_JUMP_HALF_WIDTH 0.75f
#define PET_TYRE_HEIGHT 0.85f /* of its middle */
#define PET_POLE_COUNT 6
#define PET_POLE_GAP 0.6f
#define PET_A_FRAME_HEIGHT 1.3f
#define PET_A_FRAME_HALF_LENGTH 2.0f
#define PET_A_FRAME_HALF_WIDTH 0.5f
#define PET_SEESAW_HEIGHT 0.45f /* of its pivot */
#define PET_SEESAW_HALF_LENGTH 1.8f
#define PET_SEESAW_HALF_WIDTH 0.25f

typedef enum pet_obstacle_kind {
    PET_JUMP,
    PET_TYRE,
    PET_WEAVE,
    PET_A_FRAME,
    PET_SEESAW,
    PET_OBSTACLE_KIND_COUNT
} pet_obstacle_kind;

typedef struct pet_listed_obstacle {
    pet_obstacle_kind kind;
    rp_vec2 at;
} pet_listed_obstacle;

typedef struct pet_garden {
    char name[48], about[128], mood[32];
    int32_t order;
    rp_vec2 centre, food, water, bed, corner, hedgehog;
    float gate_x;
    rp_vec2 start;
    int32_t obstacle_count;
    pet_listed_obstacle obstacles[PET_MAX_OBSTACLES];
    rp_site site;
} pet_garden;

extern const rp_schema pet_garden_schema;

typedef struct pet_obstacle {
    pet_obstacle_kind kind;
    rp_vec3 middle;
    rp_vec3 way; /* in which the course takes it */
    float reach; /* m from its middle to where a crossing starts, and to where it ends */
} pet_obstacle;

typedef struct pet_course {
    int count;
    pet_obstacle obstacles[PET_MAX_OBSTACLES];
} pet_course;

/* The nearest point that is at least so far inside the site's edge. */
rp_vec3 pet_within_site(const rp_site *site, rp_vec3 point, float margin);

pet_course pet_course_of(const pet_garden *garden);
/* The site's paths, which go round the obstacles. It adds the bodies of both. */
const rp_grounds *pet_build_grounds(const pet_garden *garden, const pet_course *course,
                                    rp_physics *physics, rp_arena *arena);

#endif
