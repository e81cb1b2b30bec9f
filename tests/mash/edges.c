#include "mash/edges.h"

#include "games/climb/sim/climb.h"
#include "games/crag/sim/crag.h"
#include "games/duel/sim/duel.h"
#include "games/pet/sim/garden.h"
#include "games/pet/sim/pet.h"
#include "games/platoon/sim/field.h"
#include "games/platoon/sim/platoon.h"
#include "games/racing/sim/course.h"
#include "games/racing/sim/racing.h"

static const float SUNKEN = 0.5f;   /* m under the ground */
static const float HEADROOM = 30;   /* m over the highest ground */
static const float LEEWAY = 8;      /* m that a fall may carry a climber past where they can walk */
static const float CAR_SUNKEN = 10; /* m: the marshal must have fetched it by then */
static const float CAR_STRAYED = 300; /* m from the road, likewise */

const rp_game *const edged_games[] = {&climb_game, &crag_game,    &racing_game, &duel_game,
                                      &pet_game,   &platoon_game, NULL};

static bool fail_at(const char *what, int index, rp_vec3 at, rp_error *error)
{
    return rp_fail(error, "%s %d has left the world, at [%.1f, %.1f, %.1f]", what, index, at.x,
                   at.y, at.z);
}

static bool is_within(rp_vec3 at, rp_bounds box)
{
    return at.x >= box.low.x && at.x <= box.high.x && at.y >= box.low.y && at.y <= box.high.y &&
           at.z >= box.low.z && at.z <= box.high.z;
}

static rp_bounds bounds_of_site(const rp_site *site)
{
    rp_vec3 middle = rp_v3(site->middle.x, 0, site->middle.y);
    return (rp_bounds){rp_sub(middle, rp_v3(site->size.x / 2, SUNKEN, site->size.y / 2)),
                       rp_add(middle, rp_v3(site->size.x / 2, HEADROOM, site->size.y / 2))};
}

static bool climb_is_inside(const rp_match *match, rp_error *error)
{
    const climb_state *state = rp_match_state(match);
    const climb_world *world = match->world;
    float side = RP_WALL_WIDTH / 2 + LEEWAY, height = world->wall->height;
    float depth = height + RP_WALL_SUMMIT_DEPTH + LEEWAY; /* no wall leans by 45 degrees all over */
    rp_bounds box = {{-side, -SUNKEN, -depth}, {side, height + HEADROOM, depth}};
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const climb_racer *racer = &state->racers[seat];
        if (!is_within(racer->climber.hips, box))
            return fail_at("climber", seat, racer->climber.hips, error);
        if (!is_within(racer->walker.position, box))
            return fail_at("walker", seat, racer->walker.position, error);
    }
    return true;
}

static bool crag_is_inside(const rp_match *match, rp_error *error)
{
    const crag_state *state = rp_match_state(match);
    const crag_world *world = match->world;
    rp_bounds box = rp_stone_bounds(world->boulder->stone);
    box.low = rp_sub(box.low, rp_v3(CRAG_ROAMING + LEEWAY, 0, CRAG_ROAMING + LEEWAY));
    box.high = rp_add(box.high, rp_v3(CRAG_ROAMING + LEEWAY, HEADROOM, CRAG_ROAMING + LEEWAY));
    box.low.y = -SUNKEN;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (!is_within(state->climbers[seat].body.trunk.position, box))
            return fail_at("climber", seat, state->climbers[seat].body.trunk.position, error);
    return true;
}

static bool racing_is_inside(const rp_match *match, rp_error *error)
{
    const racing_state *state = rp_match_state(match);
    const racing_world *world = match->world;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const racing_racer *racer = &state->racers[seat];
        rp_vec3 at = racer->vehicle.pose.position;
        float height = at.y - racing_ground_height(world->course, at.x, at.z);
        if (height < -CAR_SUNKEN || height > CAR_STRAYED ||
            racing_edge_room(world->course, racing_locate(world->course, at)) < -CAR_STRAYED)
            return fail_at("car", seat, at, error);
    }
    return true;
}

static bool duel_is_inside(const rp_match *match, rp_error *error)
{
    const duel_state *state = rp_match_state(match);
    rp_bounds ring = {{-DUEL_RING_HALF, 0, -DUEL_RING_HALF}, {DUEL_RING_HALF, 0, DUEL_RING_HALF}};
    for (int corner = 0; corner < DUEL_CORNERS; corner++)
        if (!is_within(state->boxers[corner].body.position, ring))
            return fail_at("boxer", corner, state->boxers[corner].body.position, error);
    return true;
}

static bool things_are_inside(const rp_thing *things, int count, const rp_site *site,
                              rp_error *error)
{
    for (int i = 0; i < count; i++)
        if (things[i].id > 0 && !is_within(things[i].body.position, bounds_of_site(site)))
            return fail_at("thing", i, things[i].body.position, error);
    return true;
}

static bool pet_is_inside(const rp_match *match, rp_error *error)
{
    const pet_state *state = rp_match_state(match);
    const pet_garden *garden = match->setup->level;
    return things_are_inside(state->things, PET_THING_COUNT, &garden->site, error);
}

static bool platoon_is_inside(const rp_match *match, rp_error *error)
{
    const platoon_state *state = rp_match_state(match);
    const platoon_world *world = match->world;
    return things_are_inside(state->things, state->thing_count, &world->layout->site, error);
}

bool all_are_inside(const rp_match *match, rp_error *error)
{
    static bool (*const checks[])(const rp_match *, rp_error *) = {
        climb_is_inside, crag_is_inside, racing_is_inside,
        duel_is_inside,  pet_is_inside,  platoon_is_inside};
    for (int i = 0; i < RP_COUNT(checks); i++)
        if (edged_games[i] == match->game)
            return checks[i](match, error);
    return rp_fail(error, "nothing says where %s ends", match->game->title);
}
