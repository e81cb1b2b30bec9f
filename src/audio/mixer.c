#include "audio/mixer.h"

#include "base/terminal.h"
#include "rumpus/memory.h"
#include <stdlib.h>

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

enum { QUEUED_BLOCKS = 24 }; /* 1.2 s: enough to play on while a level is built */

struct rp_mixer {
    ALCdevice *device;
    ALCcontext *context;
    ALuint sources[RP_MIXER_CHANNELS], buffers[RP_MIXER_CHANNELS];
    ALuint filter, reverb, reverb_slot;
    ALuint stream, blocks[QUEUED_BLOCKS];
    int blocks_made;
};

static void add_parts(rp_mixer *mixer)
{
    alDistanceModel(AL_NONE); /* fall-off is worked out for each pane, and comes in the gain */
    alGenSources(RP_MIXER_CHANNELS, mixer->sources);
    alGenBuffers(RP_MIXER_CHANNELS, mixer->buffers);
    alGenFilters(1, &mixer->filter);
    alFilteri(mixer->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alGenEffects(1, &mixer->reverb);
    alEffecti(mixer->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(mixer->reverb, AL_REVERB_GAINHF, 0.5f);
    alGenAuxiliaryEffectSlots(1, &mixer->reverb_slot);
    alGenSources(1, &mixer->stream);
    alGenBuffers(QUEUED_BLOCKS, mixer->blocks);
    alSourcei(mixer->stream, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

/* Takes the device, which may be NULL. */
static rp_mixer *mix_on(ALCdevice *device, const ALCint *attributes)
{
    if (!device)
        return NULL;
    rp_mixer *mixer = rp_alloc(1, sizeof *mixer);
    mixer->device = device;
    mixer->context = alcCreateContext(device, attributes);
    if (mixer->context && alcMakeContextCurrent(mixer->context)) {
        add_parts(mixer);
        if (alGetError() == AL_NO_ERROR)
            return mixer;
    }
    rp_mixer_close(mixer);
    return NULL;
}

/* Looking for a sound card that is not there makes the system's libraries complain at length. */
rp_mixer *rp_mixer_open_speakers(void)
{
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    int kept = rp_messages_hush();
    rp_mixer *mixer = mix_on(alcOpenDevice(NULL), attributes);
    rp_messages_restore(kept);
    return mixer;
}

rp_mixer *rp_mixer_open_memory(void)
{
    /* clang-format off */
    const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
                                 ALC_FREQUENCY, RP_SAMPLE_RATE,
                                 ALC_HRTF_SOFT, ALC_FALSE,
                                 ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    /* clang-format on */
    int kept = rp_messages_hush();
    rp_mixer *mixer = mix_on(alcLoopbackOpenDeviceSOFT(NULL), attributes);
    rp_messages_restore(kept);
    return mixer;
}

void rp_mixer_close(rp_mixer *mixer)
{
    if (!mixer)
        return;
    if (mixer->context) {
        alDeleteSources(RP_MIXER_CHANNELS, mixer->sources);
        alDeleteSources(1, &mixer->stream);
        alDeleteBuffers(RP_MIXER_CHANNELS, mixer->buffers);
        alDeleteBuffers(QUEUED_BLOCKS, mixer->blocks);
        alDeleteAuxiliaryEffectSlots(1, &mixer->reverb_slot);
        alDeleteEffects(1, &mixer->reverb);
        alDeleteFilters(1, &mixer->filter);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(mixer->context);
    }
    alcCloseDevice(mixer->device);
    free(mixer);
}

bool rp_mixer_is_lost(const rp_mixer *mixer)
{
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(mixer->device, ALC_CONNECTED, 1, &connected);
    return !connected;
}

void rp_mixer_render(rp_mixer *mixer, float *samples, int frames)
{
    alcRenderSamplesSOFT(mixer->device, samples, frames);
}

void rp_mixer_place(rp_mixer *mixer, int channel, rp_placing placing)
{
    ALuint source = mixer->sources[channel];
    alSource3f(source, AL_POSITION, placing.direction.x, placing.direction.y, placing.direction.z);
    alSourcef(source, AL_GAIN, placing.gain);
    alSourcef(source, AL_PITCH, placing.pitch > 0 ? placing.pitch : 1);
    alFilterf(mixer->filter, AL_LOWPASS_GAINHF, placing.treble);
    alSourcei(source, AL_DIRECT_FILTER, mixer->filter);
}

void rp_mixer_play(rp_mixer *mixer, int channel, const rp_wave *wave, bool loops,
                   rp_placing placing)
{
    ALuint source = mixer->sources[channel], buffer = mixer->buffers[channel];
    bool echoes = rp_length(placing.direction) > 0;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, AL_NONE);
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, wave->samples, wave->count * sizeof *wave->samples,
                 RP_SAMPLE_RATE);
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, loops);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, echoes ? mixer->reverb_slot : AL_EFFECTSLOT_NULL,
               0, AL_FILTER_NULL);
    rp_mixer_place(mixer, channel, placing);
    alSourcePlay(source);
}

void rp_mixer_fade(rp_mixer *mixer, int channel)
{
    alSourcef(mixer->sources[channel], AL_GAIN, 0);
}

void rp_mixer_stop(rp_mixer *mixer, int channel)
{
    alSourceStop(mixer->sources[channel]);
}

static int read_source(ALuint source, ALenum property)
{
    ALint value = 0;
    alGetSourcei(source, property, &value);
    return value;
}

bool rp_mixer_is_playing(const rp_mixer *mixer, int channel)
{
    return read_source(mixer->sources[channel], AL_SOURCE_STATE) == AL_PLAYING;
}

void rp_mixer_set_echo(rp_mixer *mixer, rp_echo echo)
{
    alEffectf(mixer->reverb, AL_REVERB_DECAY_TIME,
              rp_clamp(echo.seconds, AL_REVERB_MIN_DECAY_TIME, AL_REVERB_MAX_DECAY_TIME));
    alAuxiliaryEffectSloti(mixer->reverb_slot, AL_EFFECTSLOT_EFFECT, mixer->reverb);
    alAuxiliaryEffectSlotf(mixer->reverb_slot, AL_EFFECTSLOT_GAIN, rp_clamp(echo.level, 0, 1));
}

/* Zero if all are queued and yet to be heard. */
static ALuint take_spare_block(rp_mixer *mixer)
{
    ALuint block = 0;
    if (mixer->blocks_made < QUEUED_BLOCKS)
        block = mixer->blocks[mixer->blocks_made++];
    else if (read_source(mixer->stream, AL_BUFFERS_PROCESSED) > 0)
        alSourceUnqueueBuffers(mixer->stream, 1, &block);
    return block;
}

void rp_mixer_feed(rp_mixer *mixer, rp_ambience *ambience, const float levels[RP_LAYERS],
                   float gain)
{
    /* A stream that ran dry counts every block as heard, even a new one: hence the bound. */
    bool is_playing = read_source(mixer->stream, AL_SOURCE_STATE) == AL_PLAYING;
    ALuint block;
    for (int i = 0; i < QUEUED_BLOCKS && (block = take_spare_block(mixer)); i++) {
        float frames[RP_AMBIENCE_BLOCK][2];
        rp_ambience_render(ambience, levels, frames);
        alBufferData(block, AL_FORMAT_STEREO_FLOAT32, frames, sizeof frames, RP_SAMPLE_RATE);
        alSourceQueueBuffers(mixer->stream, 1, &block);
    }
    alSourcef(mixer->stream, AL_GAIN, is_playing ? gain : 0);
    if (!is_playing)
        alSourcePlay(mixer->stream);
}
