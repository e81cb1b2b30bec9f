#include "platform/controls_trail.h"

#include <string.h>

static const float PRESS_AT = 0.5f, RELEASE_AT = 0.4f; /* apart, so that a trigger cannot flutter */
static const double HOLD_SECONDS = 0.35, TAP_SECONDS = 0.25, DOUBLE_TAP_SECONDS = 0.3;
static const double REPEAT_AFTER_SECONDS = 0.4, REPEAT_EVERY_SECONDS = 0.12;
static const double LONG_AGO = -1e9;
static const float STICK_TURN = 200 * RP_DEGREE;   /* a second, at full tilt */
static const float KEY_TURN = 120 * RP_DEGREE;     /* a second */
static const float MOUSE_TURN = 0.12f * RP_DEGREE; /* a pixel */
enum { MOST_WAITING_PRESSES = 2 };

void rp_controls_init(rp_controls *controls, const rp_bindings *bindings, const rp_devices *devices,
                      int device)
{
    *controls = (rp_controls){
        .bindings = *bindings, .devices = devices, .device = device, .look_scale = {1, 1}};
    for (int i = 0; i < bindings->count; i++)
        controls->binding_states[i].pressed_at = LONG_AGO;
    for (int i = 0; i < bindings->action_count; i++)
        controls->withheld[i] = bindings->actions[i].is_occasional;
}

static float value_of(const rp_controls *controls, int source)
{
    int device = controls->device;
    if (device == RP_SECOND_KEYS || (rp_device_is_pad(device) && rp_source_is_mouse(source) &&
                                     rp_controls_hold_mouse(controls)))
        device = RP_KEYBOARD;
    return device == RP_NO_DEVICE ? 0 : controls->devices->list[device].values[source];
}

static bool shares_source(const rp_binding *a, const rp_binding *b)
{
    return a->sources[0] == b->sources[0];
}

static bool modifiers_allow(const rp_controls *controls, const rp_binding *binding)
{
    if (binding->modifier != RP_NO_SOURCE)
        return value_of(controls, binding->modifier) > PRESS_AT;
    for (int i = 0; i < controls->bindings.count; i++) {
        const rp_binding *other = &controls->bindings.list[i];
        if (other->modifier != RP_NO_SOURCE && shares_source(other, binding) &&
            value_of(controls, other->modifier) > PRESS_AT)
            return false;
    }
    return true;
}

static bool has_double_tap(const rp_controls *controls, const rp_binding *binding)
{
    for (int i = 0; i < controls->bindings.count; i++) {
        const rp_binding *other = &controls->bindings.list[i];
        if (other->trigger == RP_TRIGGER_DOUBLE && shares_source(other, binding))
            return true;
    }
    return false;
}

static void press(rp_action_state *action)
{
    action->is_untraced = true;
    action->frame_presses = rp_min_int(action->frame_presses + 1, MOST_WAITING_PRESSES);
    action->tick_presses = rp_min_int(action->tick_presses + 1, MOST_WAITING_PRESSES);
}

/* Whether a tap has just been completed. */
static bool update_tap(rp_binding_state *state, bool went_down, bool went_up, bool may_double,
                       double now)
{
    double since_press = now - state->pressed_at;
    if (went_down && state->tap_waiting && since_press <= DOUBLE_TAP_SECONDS) {
        state->tap_waiting = false;
        state->spent = true;
    }
    state->tap_waiting |= went_up && since_press < TAP_SECONDS;
    bool completed = state->tap_waiting && (!may_double || since_press > DOUBLE_TAP_SECONDS);
    state->tap_waiting &= !completed;
    return completed;
}

static void update_button(rp_controls *controls, const rp_binding *binding, rp_binding_state *state,
                          double now)
{
    rp_action_state *action = &controls->action_states[binding->action];
    bool down = value_of(controls, binding->sources[0]) > (state->down ? RELEASE_AT : PRESS_AT);
    bool went_down = down && !state->down, went_up = !down && state->down && !state->spent;
    state->down = down;
    state->spent = went_down ? !modifiers_allow(controls, binding) : state->spent && down;
    went_down &= !state->spent;
    down &= !state->spent;

    switch (binding->trigger) {
    case RP_TRIGGER_HELD: state->on = down; break;
    case RP_TRIGGER_TOGGLE: state->on ^= went_down; break;
    case RP_TRIGGER_HOLD:
        state->on = down && !went_down && now - state->pressed_at >= HOLD_SECONDS;
        break;
    case RP_TRIGGER_DOUBLE:
        state->on = went_down ? now - state->pressed_at <= DOUBLE_TAP_SECONDS : state->on && down;
        break;
    case RP_TRIGGER_TAP:
        if (update_tap(state, went_down, went_up, has_double_tap(controls, binding), now))
            press(action);
        break;
    case RP_TRIGGER_REPEAT:
        state->on = down;
        if (went_down) {
            state->repeats_at = now + REPEAT_AFTER_SECONDS;
        } else if (down && now >= state->repeats_at) {
            state->repeats_at = now + REPEAT_EVERY_SECONDS;
            press(action);
        }
        break;
    }
    if (went_down)
        state->pressed_at = now;
}

static rp_vec2 read_stick(const rp_controls *controls, const rp_binding *binding)
{
    const int *sources = binding->sources;
    rp_vec2 tilt = {
        value_of(controls, sources[RP_TILT_RIGHT]) - value_of(controls, sources[RP_TILT_LEFT]),
        value_of(controls, sources[RP_TILT_UP]) - value_of(controls, sources[RP_TILT_DOWN])};
    float length = rp_length2d(tilt);
    if (length <= RP_STICK_DEAD_ZONE || !modifiers_allow(controls, binding))
        return (rp_vec2){0, 0};
    float scale = (rp_min(length, 1) - RP_STICK_DEAD_ZONE) / (1 - RP_STICK_DEAD_ZONE) / length;
    return (rp_vec2){tilt.x * scale, tilt.y * scale};
}

/* A pedal that stays down through a pause still works after it, though a button would not. */
static float pressure_of(const rp_controls *controls, const rp_binding *binding, bool is_on)
{
    if (binding->trigger != RP_TRIGGER_HELD)
        return is_on;
    return modifiers_allow(controls, binding) ? value_of(controls, binding->sources[0]) : 0;
}

static bool is_dragging(const rp_controls *controls, const rp_binding *binding)
{
    return binding->sources[0] == RP_SOURCE_MOUSE_MOTION && binding->modifier != RP_NO_SOURCE &&
           modifiers_allow(controls, binding);
}

void rp_controls_update(rp_controls *controls, double now)
{
    bool held[RP_MAX_ACTIONS] = {0};
    float pressures[RP_MAX_ACTIONS] = {0};
    rp_vec2 tilts[RP_MAX_ACTIONS] = {0};
    for (int i = 0; i < controls->bindings.count; i++) {
        const rp_binding *binding = &controls->bindings.list[i];
        if (binding->source_count == RP_TILT_COUNT) {
            rp_vec2 tilt = read_stick(controls, binding);
            tilts[binding->action].x += tilt.x;
            tilts[binding->action].y += tilt.y;
        } else {
            update_button(controls, binding, &controls->binding_states[i], now);
            bool is_on = controls->binding_states[i].on;
            held[binding->action] |= is_on || is_dragging(controls, binding);
            pressures[binding->action] =
                rp_max(pressures[binding->action], pressure_of(controls, binding, is_on));
        }
    }
    for (int i = 0; i < controls->bindings.action_count; i++) {
        rp_action_state *action = &controls->action_states[i];
        held[i] |= controls->touches[i] > PRESS_AT;
        if (held[i] && !action->held)
            press(action);
        action->held = held[i];
        action->pressure = rp_max(pressures[i], controls->touches[i]);
        float length = rp_length2d(tilts[i]);
        action->tilt = (rp_vec2){tilts[i].x / rp_max(length, 1), tilts[i].y / rp_max(length, 1)};
        if (length > 0 && rp_length2d(action->tilt_in_tick) == 0)
            action->unseen_tilt = action->tilt;
    }
    rp_controls_trace_actions(controls);
}

void rp_controls_begin_frame(rp_controls *controls, double now, float seconds)
{
    rp_controls_update(controls, now);
    rp_controls_trace_frame(controls);
    float turn = seconds * (rp_device_is_pad(controls->device) ? STICK_TURN : KEY_TURN);
    for (int i = 0; i < controls->bindings.action_count; i++) {
        rp_action_state *action = &controls->action_states[i];
        action->pressed_in_frame = action->frame_presses > 0;
        action->frame_presses -= action->pressed_in_frame;
        action->turned_in_frame = (rp_vec2){action->tilt.x * turn, action->tilt.y * turn};
        action->pointed_in_frame = (rp_vec2){0, 0};
    }
    for (int i = 0; i < controls->bindings.count; i++) {
        const rp_binding *binding = &controls->bindings.list[i];
        bool aims = binding->sources[0] == RP_SOURCE_MOUSE_MOTION &&
                    binding->modifier == RP_NO_SOURCE && rp_has_mouse(controls);
        if (!aims && !is_dragging(controls, binding))
            continue;
        rp_action_state *action = &controls->action_states[binding->action];
        rp_vec2 motion = controls->devices->pointer.motion;
        action->pointed_in_frame = (rp_vec2){motion.x * MOUSE_TURN, -motion.y * MOUSE_TURN};
        action->turned_in_frame.x += action->pointed_in_frame.x;
        action->turned_in_frame.y += action->pointed_in_frame.y;
    }
}

void rp_controls_begin_tick(rp_controls *controls)
{
    for (int i = 0; i < controls->bindings.action_count; i++) {
        rp_action_state *action = &controls->action_states[i];
        if (controls->withheld[i]) {
            *action = (rp_action_state){.held = action->held};
        } else if (action->tick_presses == 0) {
            action->held_in_tick = action->held;
        } else { /* rules see a new press only after a tick without one */
            action->held_in_tick = !action->held_in_tick;
            action->tick_presses -= action->held_in_tick;
        }
        action->pressure_in_tick = action->pressure > 0 ? action->pressure : action->held_in_tick;
        action->tilt_in_tick = rp_length2d(action->tilt) > 0 ? action->tilt : action->unseen_tilt;
        action->unseen_tilt = (rp_vec2){0, 0};
    }
    rp_controls_trace_tick(controls);
}

void rp_controls_flush(rp_controls *controls)
{
    memset(controls->action_states, 0, sizeof controls->action_states);
    for (int i = 0; i < controls->bindings.count; i++) {
        const rp_binding *binding = &controls->bindings.list[i];
        rp_binding_state *state = &controls->binding_states[i];
        bool down = value_of(controls, binding->sources[0]) > RELEASE_AT;
        *state = (rp_binding_state){.down = down,
                                    .spent = down,
                                    .on = state->on && binding->trigger == RP_TRIGGER_TOGGLE,
                                    .pressed_at = LONG_AGO};
        controls->action_states[binding->action].held |= state->on;
    }
    controls->hand = RP_HAND_UNKNOWN;
    controls->traced = 0;
    controls->trail = (rp_trail){.count = 1, .list = {{.kind = RP_STROKE_BREAK}}};
}

bool rp_pressed(const rp_controls *controls, int action)
{
    return controls->action_states[action].pressed_in_frame;
}

bool rp_held(const rp_controls *controls, int action)
{
    return controls->action_states[action].held_in_tick;
}

rp_vec2 rp_tilt(const rp_controls *controls, int action)
{
    return controls->action_states[action].tilt_in_tick;
}

float rp_pressure(const rp_controls *controls, int action)
{
    return controls->action_states[action].pressure_in_tick;
}

rp_vec2 rp_turned(const rp_controls *controls, int action)
{
    rp_vec2 turned = controls->action_states[action].turned_in_frame;
    return (rp_vec2){turned.x * controls->look_scale.x, turned.y * controls->look_scale.y};
}

rp_vec2 rp_pointed(const rp_controls *controls, int action)
{
    rp_vec2 pointed = controls->action_states[action].pointed_in_frame;
    return (rp_vec2){pointed.x * controls->look_scale.x, pointed.y * fabsf(controls->look_scale.y)};
}

bool rp_has_mouse(const rp_controls *controls)
{
    return controls->device == RP_KEYBOARD && controls->devices->pointer.captured;
}

static bool holds(const rp_controls *controls, rp_device_family family)
{
    return controls->device != RP_NO_DEVICE && rp_controls_family(controls) == family;
}

bool rp_has_wheel(const rp_controls *controls)
{
    return holds(controls, RP_FAMILY_WHEEL);
}

bool rp_has_flight_stick(const rp_controls *controls)
{
    return holds(controls, RP_FAMILY_STICK);
}

rp_device_family rp_controls_family(const rp_controls *controls)
{
    if (controls->hand == RP_HAND_UNKNOWN
            ? controls->devices->pointer.is_finger && controls->device < RP_FIRST_PAD
            : controls->hand == RP_HAND_ON_SCREEN)
        return RP_FAMILY_TOUCH;
    if (controls->device != RP_NO_DEVICE)
        return controls->devices->list[controls->device].family;
    if (controls->hand == RP_HAND_ON_MOUSE)
        return RP_FAMILY_KEYBOARD;
    /* Nobody has picked anything up yet: a pad that is plugged in is the best guess. */
    for (int i = RP_FIRST_PAD; rp_device_is_pad(i); i++) {
        const rp_device *pad = &controls->devices->list[i];
        if (pad->connected && !pad->seated)
            return pad->family;
    }
    return RP_FAMILY_KEYBOARD;
}

/* -1 if there is none. */
static int action_called(const rp_controls *controls, const char *id, size_t length)
{
    for (int i = 0; i < controls->bindings.action_count; i++) {
        const char *known = controls->bindings.actions[i].id;
        if (strlen(known) == length && strncmp(known, id, length) == 0)
            return i;
    }
    return -1;
}

static bool is_push_or_pull(const rp_binding *binding)
{
    int source = binding->sources[0];
    return binding->source_count == 1 &&
           (source == RP_SOURCE_STICK_UP || source == RP_SOURCE_STICK_DOWN);
}

const char *rp_controls_touch_name(const rp_controls *controls, const char *action_id,
                                   size_t id_length)
{
    int action = action_called(controls, action_id, id_length);
    return action < 0 ? NULL : controls->bindings.actions[action].touch;
}

const rp_binding *rp_controls_binding(const rp_controls *controls, const char *action_id,
                                      size_t id_length)
{
    int action = action_called(controls, action_id, id_length);
    rp_device_family family = rp_controls_family(controls);
    const rp_binding *found = NULL;
    for (int i = 0; family != RP_FAMILY_TOUCH && i < controls->bindings.count; i++) {
        const rp_binding *binding = &controls->bindings.list[i];
        if (binding->hardware != rp_family_hardware(family) || binding->action != action ||
            (family == RP_FAMILY_WHEEL && is_push_or_pull(binding)))
            continue;
        if (rp_source_is_mouse(binding->sources[0]) == rp_has_mouse(controls) &&
            binding->sources[0] != RP_SOURCE_MOUSE_MIDDLE) /* which a trackpad lacks */
            return binding;
        found = found ? found : binding;
    }
    return found;
}

bool rp_controls_has_default(const rp_controls *controls, const char *action_id, size_t id_length)
{
    int index = action_called(controls, action_id, id_length);
    if (index < 0)
        return false;
    const rp_action *action = &controls->bindings.actions[index];
    if (controls->device == RP_SECOND_KEYS)
        return action->second_keys[0] != NULL;
    rp_device_family family = rp_controls_family(controls);
    const char *const *defaults[RP_HARDWARE_COUNT] = {action->keyboard, action->pad,
                                                      action->joystick};
    return family != RP_FAMILY_TOUCH && defaults[rp_family_hardware(family)][0] != NULL;
}

bool rp_controls_has_action(const rp_controls *controls, const char *action_id, size_t id_length)
{
    return action_called(controls, action_id, id_length) >= 0;
}

bool rp_controls_withholds(const rp_controls *controls, const char *action_id, size_t id_length)
{
    int action = action_called(controls, action_id, id_length);
    return action >= 0 && controls->withheld[action];
}
