/* The engine's side of sound. */
#ifndef RP_AUDIO_AUDIO_H
#define RP_AUDIO_AUDIO_H

typedef struct rp_audio rp_audio;

#endif
