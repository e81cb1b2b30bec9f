#include "support/recording.h"

#include "rumpus/maths.h"
#include <stdio.h>

static uint32_t take(FILE *file, int size)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        int byte = getc(file);
        assert_int_not_equal(byte, EOF);
        value |= (byte & 0xffu) << 8 * i;
    }
    return value;
}

static void expect(FILE *file, const char *tag)
{
    for (; *tag; tag++)
        assert_int_equal(getc(file), *tag);
}

static float take_sample(FILE *file)
{
    return (int16_t)take(file, 2) / (float)INT16_MAX;
}

recording recording_read(scratch *home, const char *name)
{
    FILE *file = fopen(scratch_path(home, name), "rb");
    assert_non_null(file);
    expect(file, "RIFF");
    uint32_t size = take(file, 4);
    expect(file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 2 << 16, RECORDING_RATE, 4 * RECORDING_RATE, 4 | 16 << 16};
    for (int i = 0; i < RP_COUNT(format); i++)
        assert_int_equal(take(file, 4), format[i]);
    expect(file, "data");
    int frames = (int)(take(file, 4) / 4);
    assert_int_equal(size, 36 + 4 * frames);

    float *left = rp_arena_alloc(&home->arena, 2 * frames + 1, sizeof *left),
          *right = left + frames;
    for (int i = 0; i < frames; i++) {
        left[i] = take_sample(file);
        right[i] = take_sample(file);
    }
    assert_int_equal(getc(file), EOF);
    fclose(file);
    return (recording){left, right, frames};
}

recording part(recording whole, double from, double to)
{
    int first = (int)(from * RECORDING_RATE), end = (int)(to * RECORDING_RATE);
    assert_true(first >= 0 && first < end && end <= whole.frames);
    return (recording){whole.left + first, whole.right + first, end - first};
}

static float size_at(recording sound, int frame)
{
    return rp_max(fabsf(sound.left[frame]), fabsf(sound.right[frame]));
}

double peak_of(recording sound)
{
    float peak = 0;
    for (int i = 0; i < sound.frames; i++)
        peak = rp_max(peak, size_at(sound, i));
    return peak;
}

static double energy_of(const float *samples, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += samples[i] * samples[i];
    return sum;
}

double rms_of(recording sound)
{
    return sqrt((energy_of(sound.left, sound.frames) + energy_of(sound.right, sound.frames)) /
                (2 * sound.frames));
}

double side_of(recording sound)
{
    double left = energy_of(sound.left, sound.frames), right = energy_of(sound.right, sound.frames);
    return (right - left) / (right + left);
}

/* Goertzel's recurrence. */
double level_at(recording sound, double hz)
{
    double pull = 2 * cos(2 * RP_PI * hz / RECORDING_RATE), last = 0, before = 0;
    for (int i = 0; i < sound.frames; i++) {
        double next = sound.left[i] + sound.right[i] + pull * last - before;
        before = last;
        last = next;
    }
    return sqrt(fmax(last * last + before * before - pull * last * before, 0)) / sound.frames;
}

double pitch_of(recording sound, double low, double high)
{
    const double step = 1.005;
    double pitch = 0, strongest = 0;
    for (int i = 0; low * pow(step, i) < high; i++) {
        double hz = low * pow(step, i), level = level_at(sound, hz);
        if (level > strongest) {
            strongest = level;
            pitch = hz;
        }
    }
    return pitch;
}

static rp_vec2 step_at(recording sound, int frame)
{
    return (rp_vec2){fabsf(sound.left[frame] - sound.left[frame - 1]),
                     fabsf(sound.right[frame] - sound.right[frame - 1])};
}

double brightness_of(recording sound)
{
    double sum = 0;
    for (int i = 1; i < sound.frames; i++) {
        rp_vec2 step = step_at(sound, i);
        sum += step.x * step.x + step.y * step.y;
    }
    return sqrt(sum / (2 * sound.frames)) / rms_of(sound);
}

double steepest_step(recording sound)
{
    float steepest = 0;
    for (int i = 1; i < sound.frames; i++) {
        rp_vec2 step = step_at(sound, i);
        steepest = rp_max(steepest, rp_max(step.x, step.y));
    }
    return steepest;
}

int bursts_in(recording sound, double level, double gap)
{
    int bursts = 0;
    double last = -INFINITY;
    for (int i = 0; i < sound.frames; i++) {
        if (size_at(sound, i) <= level)
            continue;
        bursts += i - last > gap * RECORDING_RATE;
        last = i;
    }
    return bursts;
}
