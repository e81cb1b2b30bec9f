#include "climber.h"

#include "world.h"

static const float HARDEST_LANDING = 10; /* m/s */

#define COUNTER .min = 0, .max = 1e9
#define MOMENT .min = 0, .max = 1e9, .unit = "s", .shown = RP_SHOWN_STEP

RP_SCHEMA(crag_climber_schema, crag_climber, NULL,
          {
              RP_FIELD(crag_climber, body, .schema = &rp_boulderer_schema),
              RP_FIELD(crag_climber, finished, .shown = RP_SHOWN_STEP),
              RP_FIELD(crag_climber, done, .shown = RP_SHOWN_STEP),
              RP_FIELD(crag_climber, set_off, MOMENT),
              RP_FIELD(crag_climber, time, MOMENT),
              RP_FIELD(crag_climber, highest, .max = 1000, .unit = "m", .shown = RP_SHOWN_STEP),
              RP_FIELD(crag_climber, falls, COUNTER, .shown = RP_SHOWN_STEP),
              RP_FIELD(crag_climber, moves, COUNTER, .shown = RP_SHOWN_STEP),
              RP_FIELD(crag_climber, restarts, COUNTER, .shown = RP_SHOWN_CUT),
              RP_FIELD(crag_climber, restart_held),
          });

rp_boulderer crag_body_at_start(const rp_match *match, int seat)
{
    const crag_world *world = match->world;
    return rp_boulderer_make(world->starts[seat], world->ascents[seat]->yaw,
                             crag_height_of(match->setup, seat));
}

rp_stick crag_way_from_edge(const rp_boulderer *body, const rp_boulder *boulder)
{
    const float stroll_seconds = 0.7f, pace = 0.45f, look_ahead = 0.9f, most_step = 0.35f;
    rp_vec3 way = rp_heading(body->yaw), ahead = rp_add_scaled(body->soles, way, look_ahead);
    bool has_ground = fabsf(rp_gap_map_at(boulder->gaps, ahead, NULL)) < most_step;
    bool strolls = body->phase == RP_BOULDER_ON_FOOT && body->seconds < stroll_seconds;
    return rp_stick_from_ground(rp_scale(way, strolls && has_ground ? pace : 0));
}

/* Takes from the stick whatever would carry a walker away from the rock's surroundings. */
static rp_stick fenced(rp_stick stick, const rp_boulderer *body, rp_bounds rock)
{
    if (body->phase != RP_BOULDER_ON_FOOT)
        return stick;
    rp_vec3 at = body->soles;
    if (stick.x < 0 ? at.x < rock.low.x - CRAG_ROAMING : at.x > rock.high.x + CRAG_ROAMING)
        stick.x = 0;
    if (stick.y < 0 ? at.z < rock.low.z - CRAG_ROAMING : at.z > rock.high.z + CRAG_ROAMING)
        stick.y = 0;
    return stick;
}

static void announce(rp_match *match, int seat, const rp_boulderer *body,
                     const rp_boulder_news *news)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        const rp_contact *limb = &body->limbs[id];
        rp_event event = {
            .seat = seat, .detail = id, .position = limb->position, .strength = limb->support};
        event.kind = news->placed[id]    ? CRAG_EVENT_PLACE
                     : news->slipped[id] ? CRAG_EVENT_SLIP
                                         : CRAG_EVENT_FELL_SHORT;
        if (news->placed[id] || news->slipped[id] || news->fell_short[id])
            rp_emit(match, event);
    }
    rp_vec3 trunk = body->trunk.position;
    if (news->jumped)
        rp_emit(match, (rp_event){CRAG_EVENT_JUMP, seat, .position = trunk});
    if (news->fell)
        rp_emit(match,
                (rp_event){CRAG_EVENT_FALL, seat, .detail = body->fall_cause, .position = trunk});
    if (news->stood)
        rp_emit(match, (rp_event){CRAG_EVENT_STAND, seat, .position = body->soles});
    if (news->landing_speed > 0)
        rp_emit(match, (rp_event){CRAG_EVENT_LAND, seat, .position = body->soles,
                                  .strength = rp_min(news->landing_speed / HARDEST_LANDING, 1)});
}

static void count(crag_climber *climber, const rp_boulder_news *news)
{
    const rp_boulderer *body = &climber->body;
    climber->falls += news->fell && body->fall_cause != RP_FALL_WALKED_OFF;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        climber->moves += news->placed[id];
        if (news->placed[id])
            climber->highest = rp_max(climber->highest, body->limbs[id].hold.y);
    }
    if (body->phase == RP_BOULDER_ON_FOOT)
        climber->highest = rp_max(climber->highest, body->soles.y);
}

void crag_climber_step(crag_climber *climber, rp_match *match, int seat, const crag_input *input)
{
    const crag_world *world = match->world;
    rp_boulderer *body = &climber->body;
    bool is_race = match->setup->mode == CRAG_MODE_RACE;
    if (input->restart && !climber->restart_held) {
        climber->falls += !climber->finished && body->phase == RP_BOULDER_CLIMBING;
        climber->restarts++;
        *body = crag_body_at_start(match, seat);
    }
    climber->restart_held = input->restart;
    climber->done |= input->done || rp_has_left(match, seat);

    rp_boulderer_input wish = input->body;
    wish.stick = fenced(wish.stick, body, rp_stone_bounds(world->boulder->stone));
    bool was_on_ground = body->phase == RP_BOULDER_ON_FOOT && body->soles.y <= 0;
    rp_boulder_news news =
        rp_boulderer_step(body, world->boulder, &wish, match->setup->seats[seat].assist);
    announce(match, seat, body, &news);
    if (climber->finished || climber->done)
        return;
    if (was_on_ground)
        climber->set_off = rp_max(match->clock, 0);
    count(climber, &news);
    if (rp_boulderer_is_on_top(body, world->boulder)) {
        climber->finished = true;
        climber->done = is_race;
        climber->time = match->clock - (is_race ? 0 : climber->set_off);
        rp_emit(match, (rp_event){CRAG_EVENT_TOP_OUT, seat, .position = body->soles});
    }
}
