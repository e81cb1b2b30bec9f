/* The quiet bed under everything. It is made as it plays, so it has no loop to repeat. */
#ifndef RP_AUDIO_AMBIENCE_H
#define RP_AUDIO_AMBIENCE_H

typedef enum rp_layer {
    RP_LAYER_WIND,
    RP_LAYER_BIRDS,
    RP_LAYER_CRICKETS,
    RP_LAYER_CROWD,
    RP_LAYER_WATER,
    RP_LAYERS
} rp_layer;

typedef struct rp_ambience rp_ambience;

/* The same seed gives the same samples. Release it with free(). */
rp_ambience *rp_ambience_create(unsigned seed);

enum { RP_AMBIENCE_BLOCK = 2400 }; /* stereo frames */

/* Makes the next block, with each layer gliding towards its level, which is from 0 to about 1. */
void rp_ambience_render(rp_ambience *ambience, const float levels[RP_LAYERS],
                        float frames[RP_AMBIENCE_BLOCK][2]);

#endif
