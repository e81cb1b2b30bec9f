/* From a player's controls, pointer and camera to an input and commands. */
#include "show.h"

#include "../sim/owners.h"

#include <rumpus/selection.h>

static const float TOY_BOX = 0.7f;           /* m across, for picking */
static const float FARTHEST = 40;            /* m that a pointer reaches */
static const float RADIANS_A_POINT = 0.005f; /* of a drag */
static const float MOST_ZOOM = 0.6f;
static const float RIM = 0.99f; /* of the thumb stick's tilt: there it sprints */

const rp_order_kind pet_wheel_orders[RP_MAX_WHEEL_ITEMS] = {
    RP_ORDER_FOLLOW, RP_ORDER_MOVE, RP_ORDER_FETCH, RP_ORDER_DROP,
    RP_ORDER_SIT,    RP_ORDER_STAY, RP_ORDER_FREE,  RP_ORDER_PET};

static const rp_order_kind BUTTON_ORDERS[] = {RP_ORDER_FOLLOW, RP_ORDER_SIT, RP_ORDER_STAY,
                                              RP_ORDER_FETCH, RP_ORDER_DROP};

typedef struct ray {
    rp_vec3 eye, way;
} ray;

/* How far along a ray it enters a box, or INFINITY. */
static float range_to_box(ray sight, rp_vec3 middle, float yaw, rp_vec3 half)
{
    rp_quat back = rp_quat_yaw(-yaw);
    rp_vec3 from = rp_rotate(back, rp_sub(sight.eye, middle)), way = rp_rotate(back, sight.way);
    const float starts[] = {from.x, from.y, from.z}, ways[] = {way.x, way.y, way.z},
                halves[] = {half.x, half.y, half.z};
    float enters = 0, leaves = FARTHEST;
    for (int axis = 0; axis < 3; axis++) {
        float pace = fabsf(ways[axis]) > 1e-6f ? ways[axis] : 1e-6f;
        float a = (-halves[axis] - starts[axis]) / pace, b = (halves[axis] - starts[axis]) / pace;
        enters = rp_max(enters, rp_min(a, b));
        leaves = rp_min(leaves, rp_max(a, b));
    }
    return enters <= leaves ? enters : INFINITY;
}

static float range_to_thing(const pet_state *state, ray sight, int index)
{
    const rp_thing *thing = &state->things[index];
    if (index == PET_DOG) {
        float height = pet_breeds[state->dog.breed].height;
        return range_to_box(sight, rp_raised(thing->body.position, height / 2), thing->body.yaw,
                            rp_v3(0.35f, 0.6f * height, 0.8f * height));
    }
    if (!pet_is_toy(index) || thing->holder != RP_NO_THING)
        return INFINITY;
    return range_to_box(sight, thing->body.position, 0,
                        rp_v3(TOY_BOX / 2, TOY_BOX / 2, TOY_BOX / 2));
}

static pet_target target_at(const rp_stage *stage, const rp_pane *pane, rp_vec2 pointer)
{
    const pet_world *world = stage->world;
    const pet_garden *garden = stage->setup->level;
    ray sight = {pane->camera.eye, rp_camera_ray(pane->camera, pane->area, pointer)};
    pet_target target = {
        RP_NO_THING, PET_NO_OBSTACLE,
        pet_within_site(&garden->site, rp_pane_ground(pane, pointer, FARTHEST), 1)};
    float nearest = INFINITY;
    for (int i = 0; i < world->course.count; i++) {
        const pet_obstacle *obstacle = &world->course.obstacles[i];
        float range =
            range_to_box(sight, rp_raised(obstacle->middle, 0.7f), rp_yaw_of(obstacle->way),
                         rp_v3(0.9f, 0.8f, obstacle->reach - 0.7f));
        if (range < nearest) {
            nearest = range;
            target.obstacle = i;
        }
    }
    for (int i = 0; i < PET_THING_COUNT; i++) {
        float range = range_to_thing(stage->state, sight, i);
        if (range < nearest) {
            nearest = range;
            target.thing = i;
            target.obstacle = PET_NO_OBSTACLE;
        }
    }
    return target;
}

static pet_command command_of(rp_order_kind kind)
{
    pet_command command = {PET_GIVE_ORDER, .order = rp_order_make(kind)};
    rp_units_add(&command.order.units, PET_DOG);
    return command;
}

static pet_command command_in_context(const rp_stage *stage, const pet_target *target,
                                      bool is_forced)
{
    const pet_state *state = stage->state;
    pet_command command = command_of(RP_ORDER_PET);
    if (target->obstacle != PET_NO_OBSTACLE) {
        command.kind = PET_SEND_OVER;
        command.number = target->obstacle;
    } else if (target->thing != PET_DOG) {
        command.order = rp_order_in_context(
            &command.order.units, state->things,
            (rp_pointing){target->thing, target->point, is_forced, .can_fetch = true});
    }
    return command;
}

const char *pet_label_of_target(const rp_stage *stage, const pet_target *target, bool is_forced)
{
    const pet_world *world = stage->world;
    pet_command command = command_in_context(stage, target, is_forced);
    if (command.kind == PET_SEND_OVER)
        return pet_obstacle_name(world->course.obstacles[command.number].kind);
    return command.order.kind == RP_ORDER_STAY ? "Stay there" : rp_order_label(command.order.kind);
}

/* "Go there" and "Fetch" are about what the pointer was on when the wheel opened. */
static pet_command command_from_wheel(int item, const pet_target *target)
{
    pet_command command = command_of(pet_wheel_orders[item]);
    command.is_from_wheel = true;
    if (command.order.kind == RP_ORDER_MOVE) {
        command.order.point = target->point;
        command.order.has_point = true;
    } else if (command.order.kind == RP_ORDER_FETCH && pet_is_toy(target->thing)) {
        command.order.target = target->thing;
    }
    return command;
}

static void give(const rp_stage *stage, int seat, pet_command command)
{
    rp_stage_command(stage, seat, &command);
}

static void give_orders(const rp_stage *stage, const rp_pane *pane, pet_seat_show *seat)
{
    const rp_intentions *meant = &seat->meant;
    if (meant->wheel_item != RP_NO_ITEM)
        give(stage, pane->seat, command_from_wheel(meant->wheel_item, &seat->wheel_target));
    if (meant->context || (meant->clicked && !meant->is_reticle))
        give(stage, pane->seat, command_in_context(stage, &seat->target, meant->force));
    for (int i = 0; i < RP_COUNT(BUTTON_ORDERS); i++) {
        bool is_held = rp_held(pane->controls, PET_ACTION_COME + i);
        if ((is_held && !seat->held[i]) || meant->button == i)
            give(stage, pane->seat, command_of(BUTTON_ORDERS[i]));
        seat->held[i] = is_held;
    }
}

static bool is_pressed(const rp_pane *pane, const rp_intentions *meant, int action)
{
    return rp_held(pane->controls, action) || meant->button == action - PET_ACTION_COME;
}

void pet_control(const rp_stage *stage, const rp_pane *pane, void *any_input)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    pet_seat_show *seat = &show->seats[pane->seat];
    rp_command_hud hud = pet_hud_of(stage, pane->seat);
    const rp_intentions *meant = &seat->meant;
    seat->meant = rp_command_desk_read(seat->desk, pane, &hud);
    seat->is_steered = true;
    seat->target = target_at(stage, pane, meant->pointer);
    if (meant->wheel_opened)
        seat->wheel_target = seat->target;
    seat->dragged.x += RADIANS_A_POINT * meant->dragged.x;
    seat->dragged.y -= RADIANS_A_POINT * meant->dragged.y;
    seat->zoom = rp_clamp(seat->zoom + meant->zoomed, -MOST_ZOOM, MOST_ZOOM);
    if (state->owners[pane->seat].gesture != PET_PATTING)
        give_orders(stage, pane, seat);

    const rp_controls *controls = pane->controls;
    rp_vec2 tilt = rp_length2d(meant->walk) > 0 ? meant->walk : rp_tilt(controls, PET_ACTION_MOVE);
    /* Where the player has left the camera counts, and not where it strays to for a pat. */
    rp_vec3 way = stage->camera == PET_CAMERA_FOLLOW && seat->camera.placed
                      ? rp_camera_way(seat->camera.yaw, seat->camera.pitch)
                      : rp_sub(pane->camera.target, pane->camera.eye);
    pet_input *input = any_input;
    *input = (pet_input){
        .walk = {.move = rp_stick_from_ground(rp_camera_ground((rp_camera){.target = way}, tilt)),
                 .jump = rp_held(controls, PET_ACTION_JUMP),
                 .sprint = rp_held(controls, PET_ACTION_SPRINT) || rp_length2d(meant->walk) > RIM,
                 .stroll = rp_held(controls, PET_ACTION_WALK)},
        .look = pet_look_of(rp_yaw_of(way), rp_atan2(way.y, rp_length(rp_flat(way)))),
        .tend = is_pressed(pane, meant, PET_ACTION_TEND),
        .toy = is_pressed(pane, meant, PET_ACTION_TOY) || (meant->clicked && meant->is_reticle)};
    /* Pulling back lets go of a ledge. */
    input->walk.drop = tilt.y < -0.5f;
}

bool pet_captures_mouse(const rp_stage *stage, int seat)
{
    return stage->controls[seat] && rp_held(stage->controls[seat], PET_ACTION_MOUSE_LOOK);
}
