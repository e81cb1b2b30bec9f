/* The real mixer, recorded. At first one listener follows seat 0 from the origin, facing -z. */
#ifndef TEST_AUDIO_BOOTH_H
#define TEST_AUDIO_BOOTH_H

#include "audio/audio.h"
#include "support/recording.h"

#define BOOTH_FRAME (1.0 / 60)
#define BOOTH_SILENCE 0.0005
/* What each ear gets of a sound that is straight ahead, or has no place. */
#define BOOTH_CENTRE 0.6
#define AHEAD ((rp_spot){.position = {0, 0, -2}})

typedef struct booth {
    scratch *home;
    rp_audio *audio;
    rp_audio_frame frame;
} booth;

/* One at a time. */
booth booth_open(scratch *home);
/* Plays what has been asked for, from now, and returns those seconds. */
recording booth_listen(booth *self, double seconds);
/* Likewise, but calls `ask` before each frame with the seconds so far. */
recording booth_follow(booth *self, double seconds,
                       void (*ask)(booth *self, float time, void *with), void *with);
void booth_close(booth *self);

#endif
