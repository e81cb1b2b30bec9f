#include "rig.h"

#include "support/test.h"

static void add_hold(rig *test, rp_hold hold)
{
    int at = test->wall.hold_count++;
    for (; at > 0 && test->holds[at - 1].grip.y > hold.grip.y; at--)
        test->holds[at] = test->holds[at - 1];
    test->holds[at] = hold;
}

static void add_spot(rig *test, spot place)
{
    float y = RIG_START + place.y * rp_wall_up(&test->wall, 0).y;
    rp_vec3 base = {place.x, y, rp_wall_depth(&test->wall, place.x, y)};
    add_hold(test, (rp_hold){.kind = place.kind,
                             .base = base,
                             .grip = rp_add(base, rp_v3(0, 0, 0.08f)),
                             .loose = place.loose ? test->wall.loose_count++ : -1});
}

static void add_ledge(rig *test, float top, float undercut)
{
    float front = rp_wall_depth(&test->wall, 0, top) + undercut;
    test->wall.ledges[test->wall.ledge_count++] = (rp_ledge){-2, 2, top, front - 2, front};
    for (int i = -3; i <= 3; i++) {
        rp_vec3 lip = {i * 0.45f, top, front};
        add_hold(
            test,
            (rp_hold){
                .kind = RP_HOLD_EDGE, .base = lip, .grip = lip, .half_width = 0.225f, .loose = -1});
    }
}

void rig_start(rig *test, const rig_desc *desc)
{
    const float height = 3 * RIG_START, slope = rp_tan(desc->lean * RP_DEGREE);
    *test = (rig){.depths = {0, 0, slope * height, slope * height}, .slopes = {slope, slope}};
    test->wall = (rp_wall){.height = height,
                           .columns = 2,
                           .rows = 2,
                           .depths = test->depths,
                           .slopes = test->slopes,
                           .holds = test->holds};
    add_spot(test, (spot){.kind = desc->first});
    rp_schema_reset(&rp_climber_schema, &test->climber);
    rp_vec3 soles = rp_add(test->holds[0].grip, rp_v3(0, -1.85f, 0.4f));
    test->walker = rp_walker_make(soles, rp_v3(0, 0, 0), 0);
    rig_reach(test, RP_LEFT, rig_aim(0, 0));
    rig_wait(test, 1);

    /* The other holds come once it hangs, so that it starts from the first alone. */
    for (const spot *place = desc->spots; place->x != 0 || place->y != 0; place++)
        add_spot(test, *place);
    if (desc->ledge_y != 0)
        add_ledge(test, RIG_START + desc->ledge_y, desc->undercut);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        assert_int_equal(test->climber.hands[side].phase, RP_LIMB_ON);
        test->climber.hands[side].hold = rig_hold(test, 0, 0);
    }
    rig_play(test, (rp_climber_input){.step = {true, true}}, 0.5f);
    rig_wait(test, RP_TICK);
    test->climber.stamina = RP_FULL_STAMINA;
    test->news = (rp_climb_news){.broken_hold = RP_NO_HOLD};
}

int rig_hold(const rig *test, float x, float y)
{
    rp_vec3 place = {x, RIG_START + y * rp_wall_up(&test->wall, 0).y, 0};
    place.z = rp_wall_depth(&test->wall, x, place.y);
    int nearest = 0;
    for (int i = 1; i < test->wall.hold_count; i++)
        if (rp_distance(test->holds[i].base, place) < rp_distance(test->holds[nearest].base, place))
            nearest = i;
    return nearest;
}

rp_stick rig_aim(float x, float y)
{
    return rp_stick_from((rp_vec2){x, y});
}

void rig_play(rig *test, rp_climber_input input, float seconds)
{
    rp_climb_news *all = &test->news;
    for (int tick = 0; tick < (int)roundf(seconds * RP_TICK_RATE); tick++) {
        rp_climb_news news = rp_climber_step(&test->climber, &test->walker, &test->wall, &input);
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
            all->grabbed[side] |= news.grabbed[side];
            all->stepped[side] |= news.stepped[side];
            all->cut_loose[side] |= news.cut_loose[side];
            all->slipped[side] |= news.slipped[side];
        }
        all->lunged |= news.lunged;
        all->pumped |= news.pumped;
        all->missed_catch |= news.missed_catch;
        all->let_go |= news.let_go;
        all->broken_hold = rp_max_int(all->broken_hold, news.broken_hold);
    }
}

void rig_wait(rig *test, float seconds)
{
    rig_play(test, (rp_climber_input){0}, seconds);
}

void rig_reach(rig *test, rp_side side, rp_stick aim)
{
    rp_climber_input input = {.aim = aim};
    input.reach[side] = true;
    rig_play(test, input, RP_TICK);
}

void rig_step(rig *test, rp_side side)
{
    rp_climber_input input = {0};
    input.step[side] = true;
    rig_play(test, input, RP_TICK);
}

void rig_lunge(rig *test, rp_stick aim, float seconds)
{
    rig_play(test, (rp_climber_input){.aim = aim, .jump = true}, seconds);
    rig_play(test, (rp_climber_input){.aim = aim}, RP_TICK);
}

float rig_time_to_arrive(rig *test, const rp_limb *limb)
{
    int ticks = 1;
    for (; limb->phase == RP_LIMB_MOVING && ticks < 2 * RP_TICK_RATE; ticks++)
        rig_wait(test, RP_TICK);
    assert_int_equal(limb->phase, RP_LIMB_ON);
    return ticks * RP_TICK;
}
