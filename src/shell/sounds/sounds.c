#include "shell/sounds/state.h"

#include "audio/audio.h"
#include "figure/stride.h"
#include "platform/rumble.h"
#include <stdlib.h>

static const float FASTEST_HEARD = 2.5f;       /* times life's pace: any faster is a din */
static const float SLOWEST_HEARD = 0.2f;       /* likewise: engines drop no further in pitch */
static const float ROUNDING = 0.001f;          /* seconds, of the match clock */
static const float LONGEST_ONLINE_STEP = 0.5f; /* likewise: a longer one is a snapshot */
static const float MUTE_RATE = 6;              /* per second */
static const float WINDIEST_HEIGHT = 50, WIND_UP_THERE = 1.7f, WILDLIFE_UP_THERE = 0.45f;
static const float HEAD_HEIGHT = 1.5f;
static const float CELEBRATION_DELAY = 0.4f; /* seconds: after the sound of finishing */
static const rp_rumble GO_RUMBLE = {0.5f, 0.7f, 0.25f};

bool rp_sounds_open(rp_shell *shell, bool offscreen, rp_error *error)
{
    const char *wav = shell->invocation->options.wav;
    shell->sounds = rp_alloc(1, sizeof *shell->sounds);
    shell->sounds->volume = 1;
    shell->sounds->age = INFINITY;
    shell->audio = rp_audio_create(
        &(rp_audio_desc){wav[0] ? wav : NULL, .speakers = !offscreen, .seed = shell->match_seed},
        error);
    return shell->audio != NULL;
}

void rp_sounds_close(rp_shell *shell)
{
    rp_audio_destroy(shell->audio);
    free(shell->sounds);
}

void rp_sounds_celebrate(rp_shell *shell)
{
    shell->sounds->celebrates = true;
}

static rp_audience audience_of(const rp_session *session)
{
    rp_audience audience = {.count = session->pane_count, .physics = session->stage.physics};
    for (int i = 0; i < session->pane_count; i++) {
        const rp_pane *pane = &session->panes[i];
        audience.listeners[i] = (rp_listener){pane->seat, pane->camera.eye, pane->camera.target};
    }
    return audience;
}

/* A tick as each second of it begins, and a tone at "go". */
static void count_down(rp_shell *shell, float before, float now)
{
    float second = ceilf(now - ROUNDING);
    if (second == ceilf(before - ROUNDING) || second > 1 ||
        !shell->session->match->contest.countdown)
        return;
    rp_sound_tone(shell->audio, second < 1 ? RP_TONE_TICK : RP_TONE_ACTIVATE);
    for (int player = 0; player < shell->session->player_count && second == 1; player++)
        rp_sound_rumble(shell->audio, rp_session_seat_of(shell->session, player), GO_RUMBLE);
}

static void hear_people(rp_shell *shell)
{
    const rp_session *session = shell->session;
    for (int seat = 0; seat < session->stage.setup->seat_count; seat++) {
        const rp_cast_member *member = &session->cast.members[seat];
        if (!member->drawn)
            continue;
        const rp_motion *motion = &member->motion;
        rp_heard_person person = {
            .soles = motion->position,
            .on_foot = motion->activity == RP_ACTIVITY_ON_FOOT,
            .speed = rp_length(rp_flat(motion->velocity)),
            .stride = rp_person_stride(member->person),
            .tiredness = motion->tiredness,
        };
        rp_audio_hear_person(shell->audio, seat, &person, session->stage.seconds);
    }
}

/* From the player's head, or from the camera in a game without people. */
static void ping(rp_shell *shell, const rp_audience *audience, int pane)
{
    const rp_listener *listener = &audience->listeners[pane];
    const rp_cast_member *members = shell->session->cast.members;
    rp_vec3 head = listener->eye;
    if (listener->seat != RP_NO_SEAT && members[listener->seat].drawn)
        head = rp_raised(members[listener->seat].motion.position, HEAD_HEIGHT);
    rp_audio_ping(shell->audio, audience, pane, head);
}

/* The match is heard while its clock runs forwards, and not too fast. That one rule covers pauses,
 * a new match, and a replay that is wound about. */
static void hear_match(rp_shell *shell, const rp_audience *audience, float seconds)
{
    rp_sounds *sounds = shell->sounds;
    const rp_session *session = shell->session;
    if (session->age < sounds->age) {
        rp_audio_hush(shell->audio);
        sounds->clock = -session->match->contest.countdown;
    }
    float before = sounds->clock, now = session->stage.clock;
    sounds->clock = now;
    sounds->age = session->age;
    /* A round keeps time with its host and not with the frames, and may stand for a moment. */
    bool runs = session->desc.round
                    ? fabsf(now - before) < LONGEST_ONLINE_STEP
                    : now > before && now - before <= FASTEST_HEARD * seconds + ROUNDING;
    if (session->desc.lined_up) {
        rp_audio_idle(shell->audio);
        return;
    }
    if (!session->stage.audio || !runs) {
        rp_audio_hush(shell->audio);
        return;
    }
    if (now > before)
        count_down(shell, before, now);
    hear_people(shell);
    for (int pane = 0; pane < audience->count; pane++)
        if (sounds->pings[pane])
            ping(shell, audience, pane);
}

/* Higher up there is more wind, and less of what lives on the ground. */
static void choose_layers(const rp_session *session, float layers[RP_LAYERS])
{
    const rp_mood_sound *sound = &session->mood.sound;
    float height = 0;
    for (int i = 0; i < session->pane_count; i++)
        height += session->panes[i].camera.eye.y / session->pane_count;
    float aloft = rp_clamp(height / WINDIEST_HEIGHT, 0, 1);
    layers[RP_LAYER_WIND] = sound->wind * rp_mix(1, WIND_UP_THERE, aloft);
    layers[RP_LAYER_BIRDS] = sound->birds * rp_mix(1, WILDLIFE_UP_THERE, aloft);
    layers[RP_LAYER_CRICKETS] = sound->crickets * rp_mix(1, WILDLIFE_UP_THERE, aloft);
    layers[RP_LAYER_CROWD] = sound->crowd;
}

/* Half way is 9 dB down, which sounds about half as loud. */
static float gain_of(int32_t percent)
{
    return powf(percent / 100.0f, 1.5f);
}

static void set_volumes(rp_shell *shell, rp_audio_frame *frame)
{
    const rp_audio_settings *settings = &shell->settings.audio;
    rp_sounds *sounds = shell->sounds;
    bool is_muted = settings->mute_when_unfocused && shell->unfocused;
    sounds->volume = rp_approach(sounds->volume, !is_muted, MUTE_RATE * (float)frame->seconds);
    float master = gain_of(settings->master) * sounds->volume;
    frame->effects_gain = master * gain_of(settings->effects);
    frame->ambience_gain = master * gain_of(settings->ambience);
}

static void rumble(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        int seat = rp_session_seat_at(shell->session, rp_couch_player_of(couch, device));
        rp_rumble motors = {0};
        if (shell->settings.controls.rumble && seat != RP_NO_SEAT)
            motors = rp_audio_rumble(shell->audio, seat);
        rp_device_rumble(&couch->devices.list[device], motors.low, motors.high);
    }
}

void rp_sounds_update(rp_shell *shell, double seconds)
{
    rp_sounds *sounds = shell->sounds;
    if (!shell->session)
        return;
    rp_audio_frame frame = {.seconds = seconds, .audience = audience_of(shell->session)};
    hear_match(shell, &frame.audience, (float)seconds);
    rp_sounds_answer_menus(shell);
    if (sounds->celebrates)
        rp_audio_tone_after(shell->audio, RP_TONE_ACTIVATE, CELEBRATION_DELAY);
    *sounds = (rp_sounds){.age = sounds->age, .clock = sounds->clock, .volume = sounds->volume};

    if (seconds > 0 && !shell->session->desc.round)
        frame.pace =
            rp_clamp(shell->session->stage.seconds / (float)seconds, SLOWEST_HEARD, FASTEST_HEARD);
    choose_layers(shell->session, frame.layers);
    set_volumes(shell, &frame);
    rp_error error;
    if (!rp_audio_end_frame(shell->audio, &frame, &error))
        rp_shell_fail(shell, &error);
    rumble(shell);
}
