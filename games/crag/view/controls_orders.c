/* From a player's presses to moves, of which none may be lost. */
#include "controls.h"

static const float REFUSAL_SECONDS = 1.6f;
static const float SAME_HOLD = 0.02f; /* m */
/* Ticks: for which a move is sent unanswered; and of stillness before the next. Assist needs the
 * longer pause to bring a foot up between two quick taps. */
enum { MOST_SENDING = RP_TICK_RATE, PAUSE = 2, ASSIST_PAUSE = 9 };

void crag_refuse(crag_player *player, crag_refusal why)
{
    player->refusal = why;
    player->refusal_left = REFUSAL_SECONDS;
}

rp_move crag_placing(crag_player *player, crag_subject subject, const crag_aim *aim)
{
    static const crag_refusal refusals[RP_REACH_EASY + 1] = {
        [RP_REACH_NO_ROCK] = CRAG_REFUSED_NO_ROCK,
        [RP_REACH_TOO_FAR] = CRAG_REFUSED_TOO_FAR,
        [RP_REACH_AWKWARD] = CRAG_REFUSED_AWKWARD,
        [RP_REACH_BY_JUMP] = CRAG_REFUSED_NEEDS_JUMP};
    const rp_contact *limb = &subject.body->limbs[aim->limb];
    bool stays =
        limb->phase == RP_CONTACT_ON && rp_distance(limb->hold, aim->forecast.point) < SAME_HOLD;
    crag_refusal why = stays ? CRAG_REFUSED_NO_BETTER : refusals[aim->forecast.reach];
    if (subject.body->phase == RP_BOULDER_ON_FOOT && rp_is_foot(aim->limb))
        why = CRAG_REFUSED_HAND_FIRST;
    crag_refuse(player, why);
    return why ? (rp_move){0} : (rp_move){RP_MOVE_PLACE, aim->limb, aim->settled};
}

static bool is_moving(const rp_boulderer *body)
{
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (body->limbs[limb].phase == RP_CONTACT_MOVING)
            return true;
    return body->phase != RP_BOULDER_ON_FOOT && body->phase != RP_BOULDER_CLIMBING;
}

bool crag_is_busy(const crag_player *player, const rp_boulderer *body)
{
    const crag_orders *orders = &player->orders;
    return orders->count > 0 || orders->sending.kind != RP_MOVE_NONE ||
           orders->still_ticks < PAUSE || is_moving(body);
}

void crag_order_move(crag_player *player, crag_order order)
{
    crag_orders *orders = &player->orders;
    if (order.move.kind == RP_MOVE_LET_GO)
        *orders = (crag_orders){.sending = order.move};
    else if (order.move.kind != RP_MOVE_NONE && orders->count < CRAG_MOST_QUEUED)
        orders->queue[orders->count++] = order;
}

static rp_move take_order(const rp_stage *stage, int seat)
{
    crag_player *player = crag_player_of(stage, seat);
    crag_subject subject = crag_subject_of(stage, seat);
    crag_orders *orders = &player->orders;
    crag_order order = orders->queue[0];
    orders->count--;
    for (int i = 0; i < orders->count; i++)
        orders->queue[i] = orders->queue[i + 1];
    if (order.wants_suggestion) {
        crag_aim aim = crag_aim_start(stage, seat, order.move.limb);
        return crag_placing(player, subject, &aim);
    }
    if (order.move.kind == RP_MOVE_STAND &&
        !rp_boulderer_can_stand(subject.body, subject.boulder, NULL)) {
        crag_refuse(player, CRAG_REFUSED_NO_FOOTING);
        return (rp_move){0};
    }
    if (order.move.kind != RP_MOVE_PLACE)
        return order.move;
    crag_aim aim = {.limb = order.move.limb, .settled = order.move.aim};
    aim.forecast =
        rp_boulderer_forecast(subject.body, subject.boulder, aim.limb, rp_place_point(aim.settled));
    return crag_placing(player, subject, &aim);
}

rp_move crag_next_move(const rp_stage *stage, const rp_pane *pane)
{
    crag_player *player = crag_player_of(stage, pane->seat);
    crag_orders *orders = &player->orders;
    crag_subject subject = crag_subject_of(stage, pane->seat);
    const crag_input *played = pane->input;
    rp_move_kind heard = played->body.move.kind;
    if (orders->sending.kind != RP_MOVE_NONE) {
        if (heard == orders->sending.kind || ++orders->sent_ticks > MOST_SENDING)
            orders->sending = (rp_move){0};
        orders->still_ticks = 0;
        return orders->sending;
    }
    if (subject.body->phase == RP_BOULDER_FALLING || subject.body->phase == RP_BOULDER_RISING)
        orders->count = 0;
    orders->still_ticks =
        is_moving(subject.body) ? 0 : rp_min_int(orders->still_ticks + 1, ASSIST_PAUSE);
    bool waits_for_feet = stage->setup->seats[pane->seat].assist && orders->count > 0 &&
                          orders->queue[0].wants_suggestion;
    if (orders->count > 0 && heard == RP_MOVE_NONE &&
        orders->still_ticks >= (waits_for_feet ? ASSIST_PAUSE : PAUSE)) {
        orders->sending = take_order(stage, pane->seat);
        orders->sent_ticks = 0;
    }
    return orders->sending;
}
