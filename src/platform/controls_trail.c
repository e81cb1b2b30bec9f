#include "platform/controls_trail.h"

static const float MOUSE_JITTER = 2; /* pixels in a frame */

bool rp_controls_hold_mouse(const rp_controls *controls)
{
    const rp_pointer *pointer = &controls->devices->pointer;
    return controls->device == RP_KEYBOARD ||
           (pointer->is_free && controls->device == pointer->mouse_holder);
}

static rp_stroke stroke_of(const rp_controls *controls, rp_stroke_kind kind)
{
    const rp_pointer *pointer = &controls->devices->pointer;
    return (rp_stroke){.kind = kind,
                       .at = rp_pointer_in_points(pointer, pointer->mouse_at),
                       .travel = pointer->travel,
                       .held = controls->traced};
}

static void trace(rp_controls *controls, uint64_t held)
{
    if (held == controls->traced)
        return;
    rp_stroke stroke = stroke_of(controls, RP_STROKE_ACTIONS);
    stroke.ends = (controls->traced & ~held) != 0;
    stroke.held = controls->traced = held;
    rp_trail_add(&controls->trail, stroke);
}

/* A tap is never held, so it is traced as a press and a release. */
void rp_controls_trace_actions(rp_controls *controls)
{
    uint64_t held = 0, pressed = 0;
    for (int i = 0; i < controls->bindings.action_count; i++) {
        rp_action_state *action = &controls->action_states[i];
        held |= action->held ? UINT64_C(1) << i : 0;
        pressed |= action->is_untraced ? UINT64_C(1) << i : 0;
        action->is_untraced = false;
    }
    if (controls->devices->pointer.is_free) {
        trace(controls, held | pressed);
        trace(controls, held);
    }
}

void rp_controls_touch(rp_controls *controls)
{
    const rp_devices *devices = controls->devices;
    rp_stroke stroke = stroke_of(controls, devices->touch_began      ? RP_STROKE_FINGER_DOWN
                                           : devices->touch->is_down ? RP_STROKE_FINGER_MOVED
                                                                     : RP_STROKE_FINGER_UP);
    stroke.finger = (int)(devices->touch - devices->pointer.fingers);
    stroke.at = rp_pointer_in_points(&devices->pointer, devices->touch->at);
    stroke.ends = !devices->touch->is_down;
    rp_trail_add(&controls->trail, stroke);
    controls->hand = RP_HAND_ON_SCREEN;
}

void rp_controls_trace_frame(rp_controls *controls)
{
    const rp_pointer *pointer = &controls->devices->pointer;
    if (pointer->is_free && rp_controls_hold_mouse(controls)) {
        controls->trail.rolled += pointer->rolled;
        if (rp_length2d(pointer->motion) > MOUSE_JITTER)
            controls->hand = RP_HAND_ON_MOUSE;
    }
}

void rp_controls_trace_tick(rp_controls *controls)
{
    rp_trail *taken = &controls->trail_in_tick;
    *taken = rp_trail_take(&controls->trail);
    if (controls->devices && controls->trail.count == 0 && taken->count < RP_MAX_STROKES)
        rp_trail_add(taken, stroke_of(controls, RP_STROKE_ACTIONS)); /* where the mouse is now */
}
