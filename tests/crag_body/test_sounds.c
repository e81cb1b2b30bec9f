/* What a climb sounds and feels like, through the real mixer. */
#include "games/crag/view/show.h"
#include "tests/audio/booth.h"

static void happen(booth *studio, crag_event kind, float strength)
{
    static const rp_setup setup = {.seat_count = 1};
    crag_show show = {0};
    crag_sounds_react(&(rp_stage){&setup, .audio = studio->audio, .own = &show},
                      &(rp_event){kind, .position = {0, 1, -2}, .strength = strength});
}

SCRATCH_TEST(every_event_is_heard_and_felt)
{
    booth studio = booth_open(home);
    for (crag_event kind = CRAG_EVENT_PLACE; kind <= CRAG_EVENT_TOP_OUT; kind++) {
        happen(&studio, kind, 0.7f);
        double peak = peak_of(booth_listen(&studio, BOOTH_FRAME));
        rp_rumble motors = rp_audio_rumble(studio.audio, 0);
        assert_true(motors.low + motors.high > 0.05f);
        assert_between(fmax(peak, peak_of(booth_listen(&studio, 0.5))), 0.01, 1);
        booth_listen(&studio, 1.5);
    }
    booth_close(&studio);
}

SCRATCH_TEST(a_good_hold_thuds_and_a_poor_one_buzzes)
{
    booth studio = booth_open(home);
    happen(&studio, CRAG_EVENT_PLACE, 0.9f);
    booth_listen(&studio, BOOTH_FRAME);
    rp_rumble good = rp_audio_rumble(studio.audio, 0);
    booth_listen(&studio, 0.5);
    happen(&studio, CRAG_EVENT_PLACE, 0.1f);
    booth_listen(&studio, BOOTH_FRAME);
    rp_rumble poor = rp_audio_rumble(studio.audio, 0);
    assert_true(good.low > 4 * good.high && poor.high > 4 * poor.low);
    booth_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_event_is_heard_and_felt),
        scratch_test(a_good_hold_thuds_and_a_poor_one_buzzes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
