#include "model/rigging.h"

typedef struct span {
    rp_quat from, to;
    float share;
} span;

static span span_at(const rp_model_key *keys, int count, float seconds)
{
    int low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(keys[middle].seconds <= seconds ? &low : &high) = middle;
    }
    float length = keys[high].seconds - keys[low].seconds;
    return (span){keys[low].value, keys[high].value,
                  length > 0 ? rp_clamp((seconds - keys[low].seconds) / length, 0, 1) : 0};
}

static rp_vec3 vector_at(const rp_model_track *track, rp_key_kind kind, float seconds,
                         rp_vec3 otherwise)
{
    if (track->key_counts[kind] == 0)
        return otherwise;
    span at = span_at(track->keys[kind], track->key_counts[kind], seconds);
    return rp_lerp(rp_v3(at.from.x, at.from.y, at.from.z), rp_v3(at.to.x, at.to.y, at.to.z),
                   at.share);
}

static rp_affine local_at(const rp_model_track *track, float seconds, rp_affine still)
{
    rp_vec3 scale = {copysignf(rp_length(still.x), rp_affine_volume(still)), rp_length(still.y),
                     rp_length(still.z)};
    rp_pose pose = {vector_at(track, RP_KEYS_POSITION, seconds, still.origin),
                    rp_affine_rotation(still)};
    if (track->key_counts[RP_KEYS_ROTATION] > 0) {
        span at =
            span_at(track->keys[RP_KEYS_ROTATION], track->key_counts[RP_KEYS_ROTATION], seconds);
        pose.rotation = rp_quat_mix(at.from, at.to, at.share);
    }
    return rp_affine_make(pose, vector_at(track, RP_KEYS_SCALE, seconds, scale));
}

void rp_model_clip_sample(const rp_assembly *assembly, const rp_model_clip *clip, float seconds,
                          rp_affine *placed)
{
    const rp_node_rig *nodes = assembly->rigging->nodes;
    for (int i = 0; i < assembly->node_count; i++)
        placed[i] = nodes[i].local;
    for (int i = 0; i < clip->track_count; i++) {
        int node = clip->tracks[i].node;
        placed[node] = local_at(&clip->tracks[i], seconds, nodes[node].local);
    }
    for (int i = 1; i < assembly->node_count; i++)
        placed[i] = rp_affine_mul(placed[assembly->nodes[i].parent], placed[i]);
}
