#include "shell/shell.h"

#include "data/user_files.h"
#include "platform/force.h"

static const float FADE_IN_SECONDS = 1;
static const float FASTEST_CHANGE = 20; /* of the chosen strength, in a second */

static RP_SCHEMA(travel_schema, rp_travel, NULL,
                 {
                     RP_FIELD(rp_travel, model),
                     RP_FIELD(rp_travel, axis, .max = RP_MAX_AXES),
                     RP_FIELD(rp_travel, rest, .min = -1, .max = 1),
                     RP_FIELD(rp_travel, full, .min = -1, .max = 1),
                 });

static RP_SCHEMA(profile_schema, rp_profile, NULL,
                 {
                     RP_FIELD(rp_profile, model),
                     RP_FIELD(rp_profile, is_wheel),
                     RP_FIELD(rp_profile, left, .schema = &travel_schema),
                     RP_FIELD(rp_profile, right, .schema = &travel_schema),
                     RP_FIELD(rp_profile, gas, .schema = &travel_schema),
                     RP_FIELD(rp_profile, brake, .schema = &travel_schema),
                 });

static RP_SCHEMA(profiles_schema, rp_profiles, NULL,
                 {RP_LIST(rp_profiles, count, devices, .schema = &profile_schema)});

static const rp_user_file FILE_OF_WHEELS = {
    .name = "wheels", .version = 1, .schema = &profiles_schema};

void rp_wheels_load(rp_shell *shell)
{
    rp_error error;
    if (!rp_user_file_load(&FILE_OF_WHEELS, &shell->couch.devices.joysticks.profiles, &error))
        rp_shell_warn(shell, &error);
}

void rp_wheels_keep(rp_shell *shell, const rp_profile *profile)
{
    rp_devices *devices = &shell->couch.devices;
    rp_profiles_put(&devices->joysticks.profiles, profile);
    rp_devices_reread_joysticks(devices);
    rp_error error;
    if (!rp_user_file_save(&FILE_OF_WHEELS, &devices->joysticks.profiles, &error))
        rp_shell_warn(shell, &error);
}

static bool is_driving(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    return shell->screen == &rp_match_screen && shell->view->wheel_force && !shell->unfocused &&
           !shell->autopilot && !session->ended && !session->is_hurried;
}

/* RP_NO_SEAT unless it is the wheel of someone in the match. */
static int seat_of(const rp_shell *shell, const rp_joystick *joystick)
{
    const rp_couch *couch = &shell->couch;
    if (!joystick->handle || joystick->device == RP_NO_DEVICE ||
        couch->devices.list[joystick->device].family != RP_FAMILY_WHEEL)
        return RP_NO_SEAT;
    return rp_session_seat_at(shell->session, rp_couch_player_of(couch, joystick->device));
}

static void advise_set_up(rp_shell *shell)
{
    const rp_joysticks *joysticks = &shell->couch.devices.joysticks;
    for (int i = 0; i < RP_MAX_JOYSTICKS && !shell->wheels.has_advised; i++) {
        const rp_joystick *joystick = &joysticks->list[i];
        if (seat_of(shell, joystick) == RP_NO_SEAT || rp_joystick_profile(joysticks, joystick))
            continue;
        shell->wheels.has_advised = true;
        shell->wheels.advice = rp_couch_shortcuts(&shell->couch, joystick->device);
        rp_toast_show(&shell->toasts, "Press {pause} to set up the pedals", shell->wheels.advice);
    }
}

static void withdraw_advice(rp_shell *shell)
{
    if (shell->wheels.advice)
        rp_toasts_withdraw(&shell->toasts, shell->wheels.advice);
    shell->wheels.advice = NULL;
}

void rp_wheels_push(rp_shell *shell, float seconds)
{
    const rp_driving_settings *settings = &shell->settings.driving;
    float *driven_for = &shell->wheels.driven_for;
    *driven_for = is_driving(shell) ? *driven_for + seconds : 0;
    if (is_driving(shell))
        advise_set_up(shell);
    else
        withdraw_advice(shell);
    float strength = settings->force_feedback / 100.0f * rp_min(*driven_for / FADE_IN_SECONDS, 1);
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        rp_joystick *joystick = &shell->couch.devices.joysticks.list[i];
        int seat = strength > 0 ? seat_of(shell, joystick) : RP_NO_SEAT;
        float force = 0;
        if (seat != RP_NO_SEAT) {
            float wanted = rp_clamp(shell->view->wheel_force(&shell->session->stage, seat), -1, 1);
            force = rp_approach(joystick->force,
                                (settings->reverse_force ? -wanted : wanted) * strength,
                                FASTEST_CHANGE * strength * seconds);
        }
        rp_force_set(joystick, force);
    }
}
