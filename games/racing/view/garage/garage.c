#include "bay.h"

#include <stdlib.h>
#include <string.h>

enum { CRUMPLES_A_FRAME = 1 };
static const float SEEK = 0.5f; /* s: when the clock jumps by more, every car crumples at once */

static const float GHOST_CLEARNESS = 0.5f;

struct racing_garage {
    racing_bay bays[RP_MAX_SEATS];
    racing_fittings fittings;
    racing_shelf shelf;
    int models_seen; /* that the shelf had when the cars were last seated */
    racing_design ghost_design;
    rp_drawable ghost;
    int next_to_crumple;
    bool has_drawn;
    float clock; /* when it last did */
};

static racing_design design_of(racing_garage *garage, rp_scene *scene, const void *any_world,
                               const rp_seat *who, int seat)
{
    const racing_world *world = any_world;
    const racing_entry *entry = &world->entries[seat];
    rp_vec2 wheels = racing_wheel_ranges(scene);
    return (racing_design){entry->car, entry->kit, racing_paint_of(who, seat), seat,
                           racing_shelf_take(&garage->shelf, scene, wheels, who, &entry->car)};
}

static bool looks_alike(const racing_design *a, const racing_design *b)
{
    return a->kit == b->kit && a->paint == b->paint && a->seat == b->seat && a->own == b->own &&
           strcmp(a->car.id, b->car.id) == 0;
}

/* In a pile-up the cars take turns. */
static void crumple_some(racing_garage *garage, const rp_stage *stage)
{
    const racing_state *state = stage->state;
    int count = stage->setup->seat_count, first = garage->next_to_crumple;
    bool has_jumped = !garage->has_drawn || fabsf(stage->clock - garage->clock) > SEEK;
    garage->has_drawn = true;
    garage->clock = stage->clock;
    for (int i = 0, done = 0; i < count && (has_jumped || done < CRUMPLES_A_FRAME); i++) {
        int seat = (first + i) % count;
        if (racing_bay_shows(&garage->bays[seat], state->racers[seat].harm.crushes))
            continue;
        racing_bay_crumple(&garage->bays[seat], stage->scene, state->racers[seat].harm.crushes);
        garage->next_to_crumple = seat + 1;
        done++;
    }
}

racing_garage *racing_garage_open(const rp_stage *stage)
{
    racing_garage *garage = rp_alloc(1, sizeof *garage);
    rp_vec2 ranges = racing_wheel_ranges(stage->scene);
    garage->fittings.wheels = racing_wheels_upload(stage->scene, ranges.x, ranges.y);
    garage->fittings.controls = racing_cockpit_upload(stage->scene, false);
    garage->fittings.private_controls = racing_cockpit_upload(stage->scene, true);
    garage->shelf.waits = !rp_stage_is_lined_up(stage); /* a race starts with its cars dressed */
    racing_garage_reseat(garage, stage);
    garage->shelf.waits = false;
    return garage;
}

void racing_garage_close(racing_garage *garage)
{
    if (!garage)
        return;
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        racing_bay_free(&garage->bays[seat]);
    racing_shelf_free(&garage->shelf);
    free(garage);
}

static void seat_car(racing_garage *garage, const rp_stage *stage, int seat)
{
    racing_bay *car = &garage->bays[seat];
    const rp_seat *who = &stage->setup->seats[seat];
    racing_design design = design_of(garage, stage->scene, stage->world, who, seat);
    if (!car->is_built || !looks_alike(&car->design, &design))
        racing_bay_build(car, stage->scene, design);
    car->design = design; /* an event may have tuned it */
    memcpy(car->model, who->model, sizeof car->model);
}

void racing_garage_reseat(racing_garage *garage, const rp_stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        seat_car(garage, stage, seat);
}

static void draw_ghost(racing_garage *garage, const rp_stage *stage)
{
    const rp_ghost *ghost = stage->ghost;
    const racing_state *state = ghost->state;
    racing_design design = design_of(garage, stage->scene, ghost->world, &ghost->who, ghost->seat);
    if (!garage->ghost.id || !looks_alike(&design, &garage->ghost_design)) {
        racing_model model = racing_build_ghost(&design);
        racing_model_upload(&model, stage->scene, &garage->ghost,
                            (rp_drawable_desc){.clearness = GHOST_CLEARNESS}, 0, 0);
        racing_model_free(&model);
        garage->ghost_design = design;
    }
    rp_scene_draw(stage->scene, garage->ghost,
                  &(rp_instance){.pose = racing_model_pose(
                                     &design.car, state->racers[ghost->seat].vehicle.pose)});
}

void racing_garage_draw(racing_garage *garage, const rp_stage *stage)
{
    int models =
        racing_shelf_update(&garage->shelf, stage->scene, racing_wheel_ranges(stage->scene));
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (models != garage->models_seen ||
            strcmp(garage->bays[seat].model, stage->setup->seats[seat].model) != 0)
            seat_car(garage, stage, seat);
    garage->models_seen = models;
    crumple_some(garage, stage);
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        racing_bay_draw(&garage->bays[seat], &garage->fittings, stage, seat);
    if (stage->ghost)
        draw_ghost(garage, stage);
}

void racing_garage_draw_wheel(const racing_garage *garage, rp_scene *scene, int seat, rp_pose pose)
{
    const racing_design *design = &garage->bays[seat].design;
    rp_drawable own = design->own ? design->own->wheels[RP_FRONT_RIGHT].spinning : (rp_drawable){0};
    float radius = design->car.wheel_radius; /* that it rolls on */
    if (own.id)
        rp_scene_draw(scene, own, &(rp_instance){pose, .scale = {radius, radius, radius}});
    else
        racing_wheels_draw(&garage->fittings.wheels, scene, design, pose, (racing_stance){0});
}

racing_landmarks racing_garage_landmarks(const racing_garage *garage, int seat)
{
    racing_landmarks marks = garage->bays[seat].marks;
    rp_vec3 *all[] = {&marks.eyes, &marks.bonnet, &marks.sill, &marks.engine, &marks.exhaust};
    for (int i = 0; i < RP_COUNT(all); i++)
        all[i]->y -= garage->bays[seat].shape.ride_height;
    return marks;
}
