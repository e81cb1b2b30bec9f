#include "route.h"

#include "../sim/world.h"
#include "topo.h"
#include <stdio.h>

enum { THOUSANDTHS = 3, HUNDREDTHS = 2 }; /* decimals */

typedef struct route_options {
    float climber_height;
} route_options;

static RP_SCHEMA(options_schema, route_options, &(route_options){.climber_height = 1.8f},
                 {RP_FIELD(route_options, climber_height, .min = 1.2f, .max = 2.2f, .unit = "m",
                           .help = "of the person who is to climb it; left out, 1.8")});

static const char *const LIMB_WORDS[] = {"left hand", "right hand", "left foot", "right foot"};
static const char *const MOVE_IDS[] = {
    [RP_MOVE_NONE] = "none", [RP_MOVE_PLACE] = "place", [RP_MOVE_LIFT] = "lift",
    [RP_MOVE_JUMP] = "jump", [RP_MOVE_STAND] = "stand", [RP_MOVE_LET_GO] = "let_go"};

/* Seats choose among a few heights. The nearest serves for the picture's figure; and if it is the
 * very one, so does the match's own search. */
static void prepare(rp_setup *setup, const void *any_options)
{
    const route_options *options = any_options;
    rp_seat *seat = &setup->seats[0];
    rp_picked *picked = &seat->picks[CRAG_PICK_HEIGHT], nearest = *picked;
    seat->pick_count = CRAG_PICK_HEIGHT + 1;
    float least = INFINITY;
    for (int i = 0; crag_height_choice(NULL, i).id; i++) {
        snprintf(picked->id, sizeof picked->id, "%s", crag_height_choice(NULL, i).id);
        float off = fabsf(crag_height_of(setup, 0) - options->climber_height);
        if (off < least) {
            least = off;
            nearest = *picked;
        }
    }
    *picked = nearest;
}

static void give_move(rp_job *job, int number, const rp_ascent_step *step)
{
    rp_move move = step->move;
    rp_vec3 point = rp_place_point(move.aim);
    rp_job_say(job, "%4d  %-10s  %-6s %6.2f %6.2f %6.2f %8.2f %6.2f", number, LIMB_WORDS[move.limb],
               MOVE_IDS[move.kind], point.x, point.y, point.z, step->support, step->total);
    rp_job_begin_object(job, NULL);
    rp_job_text(job, "limb", crag_game.events[CRAG_EVENT_PLACE].details[move.limb]);
    rp_job_text(job, "kind", MOVE_IDS[move.kind]);
    rp_job_begin_list(job, "point");
    rp_job_number(job, NULL, point.x, THOUSANDTHS);
    rp_job_number(job, NULL, point.y, THOUSANDTHS);
    rp_job_number(job, NULL, point.z, THOUSANDTHS);
    rp_job_end(job);
    rp_job_number(job, "support", step->support, HUNDREDTHS);
    rp_job_number(job, "total", step->total, HUNDREDTHS);
    rp_job_end(job);
}

static void give_route(rp_job *job, const rp_ascent *ascent, float height)
{
    const char *level = job->match->setup->level_id;
    const char *grade = ascent->found ? rp_ascent_grade(ascent->difficulty) : NULL;
    if (ascent->found) {
        rp_job_say(job, "%s: about %s (an estimate), in %d moves, for a climber of %.2f m", level,
                   grade, ascent->step_count, height);
        rp_job_say(job, "Move  Limb        Kind        x      y      z  Support  Total");
    } else {
        rp_job_say(job, "%s: no route was found for a climber of %.2f m; the search got to %.1f m",
                   level, height, ascent->highest);
    }
    rp_job_bool(job, "found", ascent->found);
    rp_job_text(job, "grade", grade);
    rp_job_number(job, "difficulty", ascent->found ? ascent->difficulty : NAN, HUNDREDTHS);
    rp_job_number(job, "climber_height", height, THOUSANDTHS);
    rp_job_number(job, "highest", ascent->highest, HUNDREDTHS);
    rp_job_begin_list(job, "moves");
    for (int i = 0; ascent->found && i < ascent->step_count; i++)
        give_move(job, i + 1, &ascent->steps[i]);
    rp_job_end(job);
    rp_job_number(job, "cpu_seconds", rp_job_cpu_seconds(job), THOUSANDTHS);
}

static bool run(rp_job *job, rp_error *error)
{
    const route_options *options = job->options;
    const crag_world *world = job->match->world;
    float height = options->climber_height;
    const rp_ascent *ascent = crag_height_of(job->match->setup, 0) == height
                                  ? world->ascents[0]
                                  : rp_ascent_find(world->boulder, height, job->arena);
    give_route(job, ascent, height);
    return !job->picture || crag_topo_save(job, ascent, height, error);
}

const rp_tool crag_route_tool = {
    .name = "route",
    .summary = "Find a way up a crag, and estimate its grade",
    .options = &options_schema,
    .takes_picture = true,
    .prepare = prepare,
    .run = run,
};
