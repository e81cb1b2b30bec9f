/* OpenAL's "wave" driver stands for a sound card. It is unplugged when its file can grow no more.
 */
#include "audio/core.h"
#include "base/clock.h"
#include "base/text.h"
#include "support/scratch.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static void unplug(rp_audio *audio)
{
    const double nap = 0.01, longest_wait = 60; /* seconds */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    double deadline = rp_real_seconds() + longest_wait;
    while (!rp_mixer_is_lost(audio->mixer) && rp_real_seconds() < deadline)
        rp_sleep(nap);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(rp_mixer_is_lost(audio->mixer));
}

static void play_frames(rp_audio *audio)
{
    rp_audio_frame frame = {.seconds = 0.02, .effects_gain = 1, .audience.count = 1};
    for (int i = 0; i < 3; i++) {
        rp_sound_tone(audio, RP_TONE_TICK);
        assert_true(rp_audio_end_frame(audio, &frame, NULL));
    }
}

SCRATCH_TEST(a_lost_sound_card_gives_way_to_the_next_or_to_silence)
{
    const char *card = scratch_write(home, "cards/card.wav", "");
    const char *settings = rp_format(&home->arena, "[wave]\nfile = %s\n", card);
    setenv("ALSOFT_CONF", scratch_write(home, "alsoft.conf", settings), true);
    setenv("ALSOFT_DRIVERS", "wave", true);
    rp_audio *audio = rp_audio_create(&(rp_audio_desc){.speakers = true}, NULL);
    assert_non_null(audio->mixer);
    play_frames(audio);

    unplug(audio);
    play_frames(audio);
    assert_true(audio->mixer && !rp_mixer_is_lost(audio->mixer));

    unplug(audio);
    assert_int_equal(rename(scratch_path(home, "cards"), scratch_path(home, "gone")), 0);
    play_frames(audio);
    assert_null(audio->mixer);
    rp_audio_destroy(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_lost_sound_card_gives_way_to_the_next_or_to_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
