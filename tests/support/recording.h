/* Measuring a WAV file that the engine wrote. Levels are shares of full scale. */
#ifndef TEST_SUPPORT_RECORDING_H
#define TEST_SUPPORT_RECORDING_H

#include "support/scratch.h"

enum { RECORDING_RATE = 48000 };

typedef struct recording {
    const float *left, *right; /* in the scratch folder's arena */
    int frames;
} recording;

/* Fails the test unless it is a whole file of 16-bit stereo. */
recording recording_read(scratch *home, const char *name);
/* Between two of its seconds. */
recording part(recording whole, double from, double to);

double peak_of(recording sound);
double rms_of(recording sound);
/* From -1 if all of its energy is on the left, to 1 on the right. */
double side_of(recording sound);
/* The amplitude of a sine at that frequency, averaged over the whole. */
double level_at(recording sound, double hz);
/* The strongest frequency in a range, to half of one percent. */
double pitch_of(recording sound, double low, double high);
/* The RMS of the steps between samples, as a share of its own: more is brighter. */
double brightness_of(recording sound);
/* The largest step between two samples. A click is one far above what the pitch calls for. */
double steepest_step(recording sound);
/* How many times it rises above a level, after at least `gap` seconds below it. */
int bursts_in(recording sound, double level, double gap);

#endif
