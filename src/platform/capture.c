#include "platform/capture.h"

static const float RELEASED_BELOW = 0.4f;

static rp_capture_news hear_direction(rp_capture *capture, int source)
{
    rp_binding *binding = &capture->binding;
    if (binding->source_count == 0 && rp_binding_take_stick(binding, source))
        return RP_CAPTURE_DONE;
    if (binding->source_count == 0 && capture->takes_mouse && rp_source_is_mouse(source)) {
        binding->sources[binding->source_count++] = RP_SOURCE_MOUSE_MOTION;
        return RP_CAPTURE_DONE;
    }
    for (int i = 0; i < binding->source_count; i++)
        if (binding->sources[i] == source)
            return RP_CAPTURE_NOTHING;
    binding->sources[binding->source_count++] = source;
    return binding->source_count == RP_TILT_COUNT ? RP_CAPTURE_DONE : RP_CAPTURE_PROGRESS;
}

static rp_capture_news hear_button(rp_binding *binding, int source)
{
    if (binding->sources[0] != source)
        binding->modifier = binding->sources[0];
    binding->sources[0] = source;
    binding->source_count = 1;
    /* On its way to the rim a stick may cross its other axis too, and that is no chord. */
    return rp_source_is_stick(source) ? RP_CAPTURE_DONE : RP_CAPTURE_PROGRESS;
}

static bool is_released(const rp_binding *binding, const rp_device *device)
{
    return binding->source_count == 1 && (device->values[binding->sources[0]] < RELEASED_BELOW ||
                                          (binding->modifier != RP_NO_SOURCE &&
                                           device->values[binding->modifier] < RELEASED_BELOW));
}

rp_capture_news rp_capture_hear(rp_capture *capture, const rp_devices *devices, rp_signal signal)
{
    bool pressed = signal.kind == RP_SIGNAL_PRESSED;
    if ((pressed && rp_source_is_reserved(signal.source)) ||
        (signal.kind == RP_SIGNAL_UNPLUGGED && signal.device == capture->device))
        return RP_CAPTURE_CANCELLED;
    if (pressed && capture->device == RP_NO_DEVICE &&
        rp_family_hardware(devices->list[signal.device].family) == capture->binding.hardware)
        capture->device = signal.device;
    if (signal.device == RP_NO_DEVICE || signal.device != capture->device)
        return RP_CAPTURE_NOTHING;
    if (pressed)
        return capture->wants_stick ? hear_direction(capture, signal.source)
                                    : hear_button(&capture->binding, signal.source);
    return !capture->wants_stick && is_released(&capture->binding, &devices->list[signal.device])
               ? RP_CAPTURE_DONE
               : RP_CAPTURE_NOTHING;
}
