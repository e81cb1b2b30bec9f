#include "audio/wav_file.h"

#include "audio/filter.h"
#include "base/text.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 44, CHANNELS = 2, SAMPLE_SIZE = 2, FRAME_SIZE = CHANNELS * SAMPLE_SIZE };
static const uint32_t MOST_BYTES = UINT32_MAX - HEADER_SIZE - 3; /* whole frames; about six hours */

struct rp_wav_file {
    FILE *file;
    uint32_t bytes; /* of samples */
    char path[4096];
};

static void put(FILE *file, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        putc(value >> 8 * i & 0xff, file);
}

static void put_header(FILE *file, uint32_t bytes)
{
    const int format_size = 16, linear = 1;
    fputs("RIFF", file);
    put(file, HEADER_SIZE - 8 + bytes, 4);
    fputs("WAVEfmt ", file);
    put(file, format_size, 4);
    put(file, linear, 2);
    put(file, CHANNELS, 2);
    put(file, RP_SAMPLE_RATE, 4);
    put(file, RP_SAMPLE_RATE * FRAME_SIZE, 4);
    put(file, FRAME_SIZE, 2);
    put(file, 8 * SAMPLE_SIZE, 2);
    fputs("data", file);
    put(file, bytes, 4);
}

static bool fail_to_write(const char *path, rp_error *error)
{
    return rp_fail(error, "%s: cannot write the sound: %s", path, strerror(errno));
}

/* A pipe cannot be wound back, and keeps its first header, which claims all that a file can hold.
 */
static bool settle(rp_wav_file *wav, rp_error *error)
{
    if (fflush(wav->file) != 0 || ferror(wav->file))
        return fail_to_write(wav->path, error);
    if (fseek(wav->file, 0, SEEK_SET) != 0)
        return true;
    put_header(wav->file, wav->bytes);
    return fseek(wav->file, 0, SEEK_END) == 0 || fail_to_write(wav->path, error);
}

rp_wav_file *rp_wav_file_create(const char *path, rp_error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        fail_to_write(path, error);
        return NULL;
    }
    rp_wav_file *wav = rp_alloc(1, sizeof *wav);
    wav->file = file;
    rp_text_copy(wav->path, sizeof wav->path, path);
    put_header(file, MOST_BYTES);
    if (settle(wav, error))
        return wav;
    rp_wav_file_close(wav);
    return NULL;
}

bool rp_wav_file_add(rp_wav_file *wav, const float *samples, int frames, rp_error *error)
{
    uint32_t bytes = frames * FRAME_SIZE;
    if (bytes > MOST_BYTES - wav->bytes)
        return rp_fail(error, "%s: a WAV file holds no more than 4 GiB", wav->path);
    for (int i = 0; i < frames * CHANNELS; i++)
        put(wav->file, lrintf(rp_clamp(samples[i], -1, 1) * INT16_MAX), SAMPLE_SIZE);
    wav->bytes += bytes;
    return settle(wav, error);
}

void rp_wav_file_close(rp_wav_file *wav)
{
    if (wav)
        fclose(wav->file);
    free(wav);
}
