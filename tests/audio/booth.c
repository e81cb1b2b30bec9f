#include "booth.h"

static const char NAME[] = "booth.wav";

booth booth_open(scratch *home)
{
    rp_error error;
    rp_audio *audio = rp_audio_create(&(rp_audio_desc){.wav = scratch_path(home, NAME)}, &error);
    if (!audio)
        fail_msg("%s", error.message);
    return (booth){home,
                   audio,
                   {.audience = {.count = 1, .listeners = {{.target = {0, 0, -1}}}},
                    .effects_gain = 1,
                    .ambience_gain = 1}};
}

static void end_frame(booth *self, double seconds)
{
    rp_error error;
    self->frame.seconds = seconds;
    if (!rp_audio_end_frame(self->audio, &self->frame, &error))
        fail_msg("%s", error.message);
}

recording booth_follow(booth *self, double seconds,
                       void (*ask)(booth *self, float time, void *with), void *with)
{
    int frames = (int)lround(seconds / BOOTH_FRAME);
    for (int frame = 0; frame <= frames; frame++) {
        if (ask)
            ask(self, (float)(frame * BOOTH_FRAME), with);
        end_frame(self, frame > 0 ? BOOTH_FRAME : 0);
    }
    recording all = recording_read(self->home, NAME);
    int count = frames * (int)lround(BOOTH_FRAME * RECORDING_RATE), first = all.frames - count;
    assert_true(first >= 0);
    return (recording){all.left + first, all.right + first, count};
}

recording booth_listen(booth *self, double seconds)
{
    return booth_follow(self, seconds, NULL, NULL);
}

void booth_close(booth *self)
{
    rp_audio_destroy(self->audio);
}
