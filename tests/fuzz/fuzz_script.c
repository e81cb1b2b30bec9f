/* A controller script. Every step of one that loads must be safe to perform. */
#include "fuzz/home.h"

#include "platform/script.h"
#include <string.h>

const int fuzz_quick_runs = 1500;

static void require_sound(const rp_script_step *step, bool is_plugged[RP_MAX_SCRIPT_PLUGS])
{
    fuzz_require(isfinite(step->value + step->at.x + step->at.y));
    fuzz_require(step->source >= 0 && step->source < RP_SOURCE_COUNT);
    if (step->verb >= RP_SCRIPT_SHOT ||
        (step->device != RP_SCRIPT_PAD && step->device != RP_SCRIPT_JOYSTICK))
        return;
    fuzz_require(step->pad >= 0 && step->pad < RP_MAX_SCRIPT_PLUGS && fabsf(step->value) <= 1);
    fuzz_require(is_plugged[step->pad] == (step->verb != RP_SCRIPT_PLUG));
    is_plugged[step->pad] = step->verb != RP_SCRIPT_UNPLUG;
}

void fuzz_try(rp_bytes input)
{
    rp_arena arena = {0};
    rp_script script;
    rp_error error = {0};
    if (rp_script_load(&script, home_fresh_file("script.txt", input, &arena), &error)) {
        bool is_plugged[RP_MAX_SCRIPT_PLUGS] = {0};
        for (int i = 0; i < script.count; i++) {
            const rp_script_step *step = &script.steps[i];
            fuzz_require(isfinite(step->seconds) && step->seconds >= (i ? step[-1].seconds : 0));
            fuzz_require(fabsf(step->at.x) + fabsf(step->at.y) + fabsf(step->value) <
                         (float)INT32_MAX);
            require_sound(step, is_plugged);
        }
        rp_script_free(&script);
    } else {
        fuzz_require(strstr(error.message, "script.txt"));
    }
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    static const char *const SCRIPTS[] = {
        "0.5 pad1 plug # on\n1 pad1 tap a\n1 pad1 axis lefty -1\n2 pad1 press lefttrigger\n"
        "3 pad1 unplug\n",
        "0 wheel2 plug 0 1 1\n0 pedals1 plug\n1 wheel2 axis 2 -0.5\n1 wheel2 tap button 16\n"
        "2 wheel2 release hat up\n",
        "1 key tap Left Shift\n1 key type Zoë\n2 key paste a b\n0 mouse move 640 360\n"
        "2 mouse scroll -3\n2 mouse tap middle\r\n3 finger2 down 1 2\n3 finger2 up 1 2\n",
        "1 window blur\n2 window drop a b.csv\n3 shot a.png\n3 dump a.json\n4 wait screen >3\n5 "
        "quit",
    };
    for (int i = 0; i < RP_COUNT(SCRIPTS); i++)
        fuzz_add_seed(rp_bytes_of(SCRIPTS[i], strlen(SCRIPTS[i])));
}
