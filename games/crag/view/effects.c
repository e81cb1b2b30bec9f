/* Chalk, dust and confetti. */
#include "show.h"

#include <rumpus/puffs.h>
#include <stdlib.h>

enum { MOST_PRINTS = 160 };

static const uint32_t CHALK = 0xf4f1e8, GRIT = 0xa39a8c, DUST = 0xb9a585;
static const rp_color PRINT_LIGHT = {0.42f, 0.45f, 0.5f}; /* a shade cool, to whiten warm rock */
static const rp_vec2 PRINT_HALF_SIZE = {0.085f, 0.07f};
static const float PRINT_LIFT = 0.012f, SAME_HOLD = 0.06f; /* m */

typedef struct print {
    rp_pose pose; /* in the scene; +y is off the rock */
    float strength;
} print;

struct crag_effects {
    rp_puffs *puffs;
    print prints[MOST_PRINTS]; /* the newest replaces the oldest */
    int printed;
};

void crag_effects_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    show->effects = rp_alloc(1, sizeof *show->effects);
    show->effects->puffs = rp_puffs_create(stage->scene);
}

void crag_effects_close(const rp_stage *stage)
{
    crag_show *show = stage->own;
    rp_puffs_destroy(show->effects->puffs);
    free(show->effects);
}

/* A hold that is used again grows whiter. */
static void leave_print(struct crag_effects *effects, rp_vec3 at, rp_vec3 outward)
{
    const float first = 0.75f, again = 0.2f, whitest = 1.3f;
    at = rp_add_scaled(at, outward, PRINT_LIFT);
    for (int i = 0; i < rp_min_int(effects->printed, MOST_PRINTS); i++) {
        print *old = &effects->prints[i];
        if (rp_distance(old->pose.position, at) < SAME_HOLD) {
            old->strength = rp_min(old->strength + again, whitest);
            return;
        }
    }
    effects->prints[effects->printed++ % MOST_PRINTS] =
        (print){{at, rp_quat_between(rp_v3(0, 1, 0), outward)}, first};
}

/* `outward` may be zero. */
static void puff(rp_puffs *puffs, rp_vec3 at, rp_vec3 outward, int count, uint32_t color)
{
    rp_puffs_add(puffs, &(rp_puff){rp_add_scaled(at, outward, 0.04f),
                                   rp_add_scaled(rp_v3(0, 0.2f, 0), outward, 0.4f), .count = count,
                                   .speed = 0.6f, .size = 0.016f, .seconds = 0.7f, .color = color});
}

static void shed_grit(rp_puffs *puffs, rp_vec3 at, int count)
{
    rp_puffs_add(puffs, &(rp_puff){at, .count = count, .speed = 0.9f, .size = 0.014f,
                                   .seconds = 0.9f, .color = GRIT, .heavy = true});
}

static void raise_dust(rp_puffs *puffs, rp_vec3 at, float strength)
{
    rp_puffs_add(puffs, &(rp_puff){at, rp_v3(0, 0.8f, 0), .count = 4 + (int)(14 * strength),
                                   .speed = 0.8f + 3 * strength, .size = 0.03f + 0.07f * strength,
                                   .seconds = 0.6f, .color = DUST});
}

void crag_effects_react(const rp_stage *stage, const rp_event *event)
{
    const crag_show *show = stage->own;
    rp_puffs *puffs = show->effects->puffs;
    crag_subject subject = crag_subject_of(stage, event->seat);
    const rp_contact *limbs = subject.body->limbs;
    rp_vec3 at = rp_add(event->position, subject.origin), outward;
    rp_gap_map_at(subject.boulder->gaps, event->position, &outward);
    outward = rp_unit(outward);
    switch ((crag_event)event->kind) {
    case CRAG_EVENT_PLACE:
        if (rp_is_foot(event->detail)) {
            shed_grit(puffs, at, 2);
        } else {
            puff(puffs, at, outward, 7, CHALK);
            leave_print(show->effects, at, outward);
        }
        break;
    case CRAG_EVENT_SLIP: shed_grit(puffs, at, 8); break;
    case CRAG_EVENT_FELL_SHORT: break;
    case CRAG_EVENT_JUMP:
    case CRAG_EVENT_FALL:
        for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
            puff(puffs, rp_add(limbs[id].position, subject.origin), limbs[id].outward, 4,
                 rp_is_foot(id) ? GRIT : CHALK);
        break;
    case CRAG_EVENT_LAND: raise_dust(puffs, at, event->strength); break;
    case CRAG_EVENT_STAND: raise_dust(puffs, at, 0); break;
    case CRAG_EVENT_TOP_OUT:
        if (!stage->reduced_motion)
            rp_puffs_throw_confetti(
                puffs, rp_raised(at, subject.body->height),
                rp_look_srgb(stage->setup->seats[event->seat].look, RP_LOOK_TOP));
        break;
    }
}

void crag_effects_draw(const rp_stage *stage)
{
    const crag_show *show = stage->own;
    const struct crag_effects *effects = show->effects;
    for (int i = 0; i < rp_min_int(effects->printed, MOST_PRINTS); i++)
        rp_scene_draw_glow(stage->scene, effects->prints[i].pose, PRINT_HALF_SIZE,
                           rp_color_scale(PRINT_LIGHT, effects->prints[i].strength));
    rp_puffs_draw(effects->puffs, stage->seconds);
}
