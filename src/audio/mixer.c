#include "audio/mixer.h"

#include "base/terminal.h"
#include "rumpus/memory.h"
#include <stdlib.h>

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

/* The ambience has 1.2 s queued, enough to play on while a level is built. Onlookers must answer
 * sooner than that. */
enum { AMBIENCE_BLOCKS = 24, ONLOOKERS_BLOCKS = 4, DRONE_BLOCKS = 24 };

typedef struct stream {
    ALuint source, blocks[AMBIENCE_BLOCKS];
    int block_count, blocks_made;
} stream;

struct rp_mixer {
    ALCdevice *device;
    ALCcontext *context;
    ALuint sources[RP_MIXER_CHANNELS], buffers[RP_MIXER_CHANNELS];
    ALuint filter, reverb, reverb_slot;
    stream ambience, onlookers, drones;
};

static void open_stream(stream *self, int block_count)
{
    self->block_count = block_count;
    alGenSources(1, &self->source);
    alGenBuffers(block_count, self->blocks);
    alSourcei(self->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

static void close_stream(const stream *self)
{
    alDeleteSources(1, &self->source);
    alDeleteBuffers(self->block_count, self->blocks);
}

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
    open_stream(&mixer->ambience, AMBIENCE_BLOCKS);
    open_stream(&mixer->onlookers, ONLOOKERS_BLOCKS);
    open_stream(&mixer->drones, DRONE_BLOCKS);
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
        alDeleteBuffers(RP_MIXER_CHANNELS, mixer->buffers);
        close_stream(&mixer->ambience);
        close_stream(&mixer->onlookers);
        close_stream(&mixer->drones);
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
static ALuint take_spare_block(stream *self)
{
    ALuint block = 0;
    if (self->blocks_made < self->block_count)
        block = self->blocks[self->blocks_made++];
    else if (read_source(self->source, AL_BUFFERS_PROCESSED) > 0)
        alSourceUnqueueBuffers(self->source, 1, &block);
    return block;
}

static void feed(stream *self, const rp_beds *beds, bool is_ambience)
{
    /* A stream that ran dry counts every block as heard, even a new one: hence the bound. */
    bool is_playing = read_source(self->source, AL_SOURCE_STATE) == AL_PLAYING;
    ALuint block;
    for (int i = 0; i < self->block_count && (block = take_spare_block(self)); i++) {
        float frames[RP_AMBIENCE_BLOCK][2];
        if (is_ambience)
            rp_ambience_render(beds->ambience, beds->levels, frames);
        else
            rp_onlookers_render(beds->onlookers, frames);
        alBufferData(block, AL_FORMAT_STEREO_FLOAT32, frames, sizeof frames, RP_SAMPLE_RATE);
        alSourceQueueBuffers(self->source, 1, &block);
    }
    alSourcef(self->source, AL_GAIN, is_playing ? beds->gain : 0);
    if (!is_playing)
        alSourcePlay(self->source);
}

void rp_mixer_feed(rp_mixer *mixer, const rp_beds *beds)
{
    feed(&mixer->ambience, beds, true);
    feed(&mixer->onlookers, beds, false);
}

void rp_mixer_feed_drones(rp_mixer *mixer, rp_drones *drones, float seconds_ahead)
{
    stream *self = &mixer->drones;
    /* The blocks go round in order, so the oldest is free once those heard are off the queue. */
    bool is_playing = read_source(self->source, AL_SOURCE_STATE) == AL_PLAYING;
    ALuint heard[DRONE_BLOCKS];
    alSourceUnqueueBuffers(self->source, read_source(self->source, AL_BUFFERS_PROCESSED), heard);
    int wanted = rp_min_int(rp_samples_in(seconds_ahead) / RP_DRONE_BLOCK, self->block_count);
    for (int queued = read_source(self->source, AL_BUFFERS_QUEUED); queued < wanted; queued++) {
        float frames[RP_DRONE_BLOCK][2];
        ALuint block = self->blocks[self->blocks_made];
        self->blocks_made = (self->blocks_made + 1) % self->block_count;
        rp_drones_render(drones, frames);
        alBufferData(block, AL_FORMAT_STEREO_FLOAT32, frames, sizeof frames, RP_SAMPLE_RATE);
        alSourceQueueBuffers(self->source, 1, &block);
    }
    if (!is_playing)
        alSourcePlay(self->source);
}
