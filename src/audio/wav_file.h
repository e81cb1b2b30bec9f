/* A WAV file of 16-bit stereo, written as the sound is made. Errors name the file. */
#ifndef RP_AUDIO_WAV_FILE_H
#define RP_AUDIO_WAV_FILE_H

#include "rumpus/error.h"

typedef struct rp_wav_file rp_wav_file;

rp_wav_file *rp_wav_file_create(const char *path, rp_error *error);
/* Samples are left and right in turn. The header follows each call, so the file is valid however
 * the program ends. */
bool rp_wav_file_add(rp_wav_file *wav, const float *samples, int frames, rp_error *error);
void rp_wav_file_close(rp_wav_file *wav); /* accepts NULL */

#endif
