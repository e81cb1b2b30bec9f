/* A struct with a field of every kind that files can give. */
#ifndef TEST_DATA_SAMPLE_H
#define TEST_DATA_SAMPLE_H

#include "data/load.h"

typedef struct sample_stop {
    char label[16];
    float wait_time;
    rp_vec3 place;
} sample_stop;

typedef struct sample {
    char name[64];
    float height;
    int32_t ledges;
    uint32_t seed;
    bool is_wet;
    uint8_t rock;
    rp_color tint;
    float medals[3];
    sample_stop start;
    int32_t stop_count;
    sample_stop stops[3];
    uint8_t layers[2];
} sample;

enum { GRANITE, LIMESTONE, SANDSTONE };

extern const rp_schema sample_schema;

typedef struct loaded {
    sample value;
    bool usable;
    char problems[1 << 14]; /* a "line:column level: message" line for each */
} loaded;

loaded load_bytes(const char *name, const char *bytes, size_t size);
loaded load_yaml(const char *text);
loaded load_json(const char *text);

#endif
