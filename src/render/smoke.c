#include "rumpus/smoke.h"

#include "rumpus/memory.h"
#include "rumpus/random.h"
#include <stdlib.h>

static const rp_vec3 BREEZE = {0.35f, 0, 0.2f}; /* m/s */
static const float FASTEST_SPIN = 0.9f;         /* rad/s */
static const float LEAST_SHARE = 0.65f;      /* of its vapour's seconds, and of its last radius */
static const float FADES_IN = 0.04f;         /* of its life */
static const float SWELLING = 0.55f;         /* a power of its age: it swells fastest at first */
static const float LOWEST = 0.45f;           /* radii from its middle to the ground */
static const float GOLDEN_SHARE = 0.618034f; /* steps of it spread ranks evenly */

/* Its look is a function of its age, and so the same at any frame rate. */
typedef struct cloud {
    rp_billow billow;
    rp_color color, last_color;
    float turn, spin, rank;
} cloud;

struct rp_smoke {
    rp_scene *scene;
    rp_random random;
    float rank;
    int count;
    cloud clouds[RP_MAX_BILLOWS];
};

rp_smoke *rp_smoke_create(rp_scene *scene)
{
    rp_smoke *smoke = rp_alloc(1, sizeof *smoke);
    smoke->scene = scene;
    return smoke;
}

void rp_smoke_destroy(rp_smoke *smoke)
{
    free(smoke);
}

static float time_left(const cloud *one)
{
    return one->billow.vapour.seconds - one->billow.age;
}

static cloud *make_room(rp_smoke *smoke)
{
    if (smoke->count < RP_MAX_BILLOWS)
        return &smoke->clouds[smoke->count++];
    cloud *faintest = smoke->clouds;
    for (cloud *one = smoke->clouds; one < smoke->clouds + smoke->count; one++)
        faintest = time_left(one) < time_left(faintest) ? one : faintest;
    return faintest;
}

void rp_smoke_add(rp_smoke *smoke, const rp_billow *billow)
{
    const rp_vapour *vapour = &billow->vapour;
    rp_random *random = &smoke->random;
    cloud *one = make_room(smoke);
    smoke->rank = fmodf(smoke->rank + GOLDEN_SHARE, 1);
    *one = (cloud){*billow, rp_hex(vapour->color),
                   rp_hex(vapour->last_color ? vapour->last_color : vapour->color),
                   .rank = smoke->rank};
    one->turn = rp_random_range(random, -RP_PI, RP_PI);
    one->spin = rp_random_range(random, -FASTEST_SPIN, FASTEST_SPIN);
    one->billow.vapour.seconds *= rp_random_range(random, LEAST_SHARE, 1);
    one->billow.vapour.last_radius *= rp_random_range(random, LEAST_SHARE, 1);
    one->billow.velocity.x += rp_random_range(random, -vapour->scatter, vapour->scatter);
    one->billow.velocity.y += rp_random_range(random, -vapour->scatter, vapour->scatter);
    one->billow.velocity.z += rp_random_range(random, -vapour->scatter, vapour->scatter);
}

void rp_smoke_clear(rp_smoke *smoke)
{
    smoke->count = 0;
}

void rp_smoke_age(rp_smoke *smoke, float seconds)
{
    for (int i = smoke->count - 1; i >= 0; i--) {
        smoke->clouds[i].billow.age += seconds;
        if (time_left(&smoke->clouds[i]) <= 0)
            smoke->clouds[i] = smoke->clouds[--smoke->count];
    }
}

static rp_wisp wisp_of(const cloud *one)
{
    const rp_billow *billow = &one->billow;
    const rp_vapour *vapour = &billow->vapour;
    float life = rp_min(billow->age / vapour->seconds, 1), left = 1 - life;
    float radius = rp_mix(vapour->radius, vapour->last_radius, powf(life, SWELLING));
    rp_vec3 drift = rp_raised(BREEZE, vapour->rise);
    rp_vec3 moved = rp_add_scaled(rp_scale(drift, billow->age), rp_sub(billow->velocity, drift),
                                  rp_ease(vapour->drag, billow->age) / vapour->drag);
    float clearance = billow->clearance + rp_dot(moved, billow->up);
    float lift = rp_max(LOWEST * radius - clearance, 0);
    return (rp_wisp){
        .position = rp_add_scaled(rp_add(billow->position, moved), billow->up, lift),
        .radius = radius,
        .color = rp_color_mix(one->color, one->last_color, 1 - left * left),
        .opacity = vapour->opacity * rp_min(0.4f + life / FADES_IN, 1) * left,
        .glow = vapour->glow,
        .turn = one->turn + one->spin * billow->age,
        .rank = one->rank,
        .up = billow->up,
        .clearance = clearance + lift,
    };
}

int rp_smoke_draw(const rp_smoke *smoke)
{
    for (int i = 0; i < smoke->count; i++) {
        rp_wisp wisp = wisp_of(&smoke->clouds[i]);
        rp_scene_draw_wisp(smoke->scene, &wisp);
    }
    return smoke->count;
}
