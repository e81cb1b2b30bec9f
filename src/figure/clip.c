#include "figure/clip.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

/* A key is nothing but floats, and blends as a row of them. */
typedef union key_numbers {
    rp_key key;
    float numbers[sizeof(rp_key) / sizeof(float)];
} key_numbers;

#define ANGLE .min = -200, .max = 200, .unit = "degrees"
#define OFFSET .min = -3, .max = 3, .unit = "m"
#define SHARE .min = 0, .max = 1

static const char *const LANDMARK_NAMES[] = {"nothing",   "head",       "chest",     "belly",
                                             "left_hand", "right_hand", "left_knee", "right_knee",
                                             "left_foot", "right_foot", NULL};

/* A strike arrives this much faster than it has travelled since the key before. */
static const float IMPACT = 1.5f;

static RP_SCHEMA(
    arm_schema, rp_arm_key, NULL,
    {
        RP_FIELD(rp_arm_key, swing, ANGLE, .help = "forwards, out, and turned out"),
        RP_FIELD(rp_arm_key, elbow, .min = 0, .max = RP_MOST_ELBOW, .unit = "degrees",
                 .help = "its bend"),
        RP_FIELD(rp_arm_key, wrist, ANGLE,
                 .help = "towards the palm, towards the thumb, and rolled palm-backwards"),
        RP_FIELD(rp_arm_key, grip, SHARE, .help = "0 flat, 1 a fist"),
        RP_FIELD(rp_arm_key, placed, SHARE,
                 .help = "1: hand and flare decide, in place of swing and elbow"),
        RP_FIELD(rp_arm_key, hand, OFFSET,
                 .help = "the front of the fist from the middle of the head: out, up, forwards"),
        RP_FIELD(rp_arm_key, flare, ANGLE, .help = "of the elbow: 0 under the arm, 90 beside it"),
    });

static RP_SCHEMA(leg_schema, rp_leg_key, NULL,
                 {
                     RP_FIELD(rp_leg_key, foot, OFFSET, .help = "its ball: out, up, forwards"),
                     RP_FIELD(rp_leg_key, heel, ANGLE, .help = "raised; negative lifts the toes"),
                     RP_FIELD(rp_leg_key, turn, ANGLE, .help = "knee and toes outwards"),
                 });

static RP_SCHEMA(key_schema, rp_key, NULL,
                 {
                     RP_FIELD(rp_key, at, SHARE, .help = "its share of the way through the clip"),
                     RP_FIELD(rp_key, hips, OFFSET, .help = "right, up, forwards"),
                     RP_FIELD(rp_key, pelvis, ANGLE, .help = "bowed, turned left, tilted right"),
                     RP_FIELD(rp_key, chest, ANGLE, .help = "likewise, from the pelvis"),
                     RP_FIELD(rp_key, head, ANGLE, .help = "likewise, from the chest or the gaze"),
                     RP_FIELD(rp_key, shrug, OFFSET, .help = "the shoulders' rise"),
                     RP_FIELD(rp_key, mouth, SHARE, .help = "0 shut, 1 open"),
                     RP_FIELD(rp_key, left_arm, .schema = &arm_schema, .help = "its pose"),
                     RP_FIELD(rp_key, right_arm, .schema = &arm_schema, .help = "its pose"),
                     RP_FIELD(rp_key, left_leg, .schema = &leg_schema, .help = "its pose"),
                     RP_FIELD(rp_key, right_leg, .schema = &leg_schema, .help = "its pose"),
                 });

static const rp_clip CLIP_DEFAULTS = {.seconds = 1, .blend = 0.15f};

RP_SCHEMA(
    rp_clip_schema, rp_clip, &CLIP_DEFAULTS,
    {
        RP_FIELD(rp_clip, base, .help = "the clip whose first key gives what these leave out"),
        RP_FIELD(rp_clip, seconds, .min = 0.05, .max = 60,
                 .help = "its length, unless a game stretches it"),
        RP_FIELD(rp_clip, blend, .min = 0.02, .max = 2, .unit = "s",
                 .help = "for an act to take over from the pose before"),
        RP_FIELD(rp_clip, loops, .help = "or else it holds its last key"),
        RP_FIELD(rp_clip, loop_from, SHARE, .help = "the `at` of the key that a loop returns to"),
        RP_FIELD(rp_clip, mirror, .choices = RP_CHOICES("none", "sides", "halves"),
                 .help = "the left limbs copy the right, or the second half swaps sides"),
        RP_FIELD(rp_clip, speed, .min = 0, .max = 20, .unit = "m/s", .help = "of a gait"),
        RP_FIELD(rp_clip, planted, SHARE,
                 .help = "the share of a gait's cycle that a foot is down"),
        RP_FIELD(rp_clip, takes_left_arm, .help = "an overlay replaces this arm"),
        RP_FIELD(rp_clip, takes_right_arm, .help = "likewise"),
        RP_FIELD(rp_clip, strikes, .choices = LANDMARK_NAMES, .help = "what an aim draws"),
        RP_FIELD(rp_clip, contact, SHARE,
                 .help = "the `at` of the keys where a strike arrives, and is taken back"),
        RP_FIELD(rp_clip, lunge, .min = 0, .max = 2, .unit = "m",
                 .help = "the furthest that the body goes after an aim"),
        RP_LIST(rp_clip, key_count, keys, .schema = &key_schema, .help = "its poses, in order"),
    });

void rp_key_add(rp_key *sum, const rp_key *key, float weight)
{
    key_numbers total = {*sum}, part = {*key};
    for (int i = 0; i < RP_COUNT(total.numbers); i++)
        total.numbers[i] += part.numbers[i] * weight;
    *sum = total.key;
}

rp_key rp_key_mix(const rp_key *a, const rp_key *b, float share)
{
    rp_key mixed = {0};
    rp_key_add(&mixed, a, 1 - share);
    rp_key_add(&mixed, b, share);
    return mixed;
}

static rp_vec3 mirrored_turn(rp_vec3 angles)
{
    return rp_v3(angles.x, -angles.y, -angles.z);
}

static rp_key half_a_cycle_on(const rp_key *key)
{
    rp_key later = *key;
    later.at += 0.5f;
    later.hips.x = -key->hips.x;
    later.pelvis = mirrored_turn(key->pelvis);
    later.chest = mirrored_turn(key->chest);
    later.head = mirrored_turn(key->head);
    later.left_arm = key->right_arm;
    later.right_arm = key->left_arm;
    later.left_leg = key->right_leg;
    later.right_leg = key->left_leg;
    return later;
}

/* The key count, if no key is there. */
static int key_at(const rp_clip *clip, float share)
{
    int index = 0;
    while (index < clip->key_count && clip->keys[index].at != share)
        index++;
    return index;
}

static bool has_contact_keys(const rp_clip *clip)
{
    int arrival = key_at(clip, clip->contact.x), leaving = key_at(clip, clip->contact.y);
    return 0 < arrival && arrival < leaving && leaving < clip->key_count - 1;
}

/* Writes out the keys that the file only implies. Returns what is wrong with them, or NULL. */
static const char *complete(rp_clip *clip)
{
    int written = clip->key_count;
    if (written * (clip->mirror == RP_MIRROR_HALVES ? 2 : 1) + clip->loops > RP_MAX_KEYS)
        return "there are too many keys, once they are mirrored and looped";
    for (rp_key *key = clip->keys; key < clip->keys + written; key++) {
        if (clip->mirror == RP_MIRROR_SIDES) {
            key->left_arm = key->right_arm;
            key->left_leg = key->right_leg;
        } else if (clip->mirror == RP_MIRROR_HALVES) {
            clip->keys[clip->key_count++] = half_a_cycle_on(key);
        }
    }
    if (clip->loops) {
        int start = key_at(clip, clip->loop_from);
        if (start == clip->key_count)
            return "no key is at `loop_from`";
        clip->keys[clip->key_count] = clip->keys[start];
        clip->keys[clip->key_count++].at = 1;
    }
    if (clip->key_count < 2 || clip->keys[0].at != 0 || clip->keys[clip->key_count - 1].at != 1)
        return "the keys must run from `at: 0` to `at: 1`";
    for (int i = 1; i < clip->key_count; i++)
        if (clip->keys[i].at <= clip->keys[i - 1].at)
            return "each key's `at` must be later than the one before";
    if (clip->strikes != RP_NO_LANDMARK && !has_contact_keys(clip))
        return "a clip that `strikes` needs `contact`: the `at` of two inner keys, in order";
    return NULL;
}

const char *rp_clip_fault(const void *written)
{
    const rp_clip *clip = written;
    rp_clip copy = *clip;
    return complete(&copy);
}

/* Whatever is wrong in the keys was reported when they were first read. */
static void lay_keys_over(const rp_node *list, const rp_key *base, rp_clip *clip)
{
    int count = 0;
    for (const rp_node *node = list ? list->first : NULL; node && count < clip->key_count;
         node = node->next) {
        if (node->kind != RP_NODE_MAP)
            continue;
        clip->keys[count] = *base;
        rp_load_tree(node, &key_schema, &clip->keys[count++], NULL);
    }
}

bool rp_clip_read(const rp_node *map, const rp_clip *base, rp_clip *clip, rp_report *report)
{
    rp_schema_reset(&rp_clip_schema, clip);
    rp_load_tree(map, &rp_clip_schema, clip, report);
    if (clip->base[0] && !base)
        return rp_report_error(report, rp_node_find(map, "base")->place,
                               "its base, \"%s\", is not a clip that can be played", clip->base);
    if (base)
        lay_keys_over(rp_node_find(map, "keys"), &base->keys[0], clip);
    const char *fault = complete(clip);
    return !fault || rp_report_error(report, RP_WHOLE_FILE, "%s", fault);
}

bool rp_clip_load(const rp_embedded_file *file, rp_clip *clip, rp_report *report)
{
    rp_arena arena = {0};
    const rp_node *map = rp_tree_parse(file->name, file->text, file->size, &arena, report);
    bool playable = map && rp_clip_read(map, NULL, clip, report);
    rp_arena_free(&arena);
    return playable;
}

rp_clip_facts rp_clip_describe(const rp_clip *clip)
{
    if (!clip)
        return (rp_clip_facts){0};
    return (rp_clip_facts){clip->seconds, clip->strikes, {clip->contact.x, clip->contact.y}};
}

const rp_clip *rp_clips_find(rp_clips *clips, const char *name)
{
    for (int i = 0; i < clips->own_count; i++)
        if (strcmp(clips->own[i].name, name) == 0)
            return &clips->own[i].clip;
    size_t length = strlen(name);
    for (int i = 0; i < RP_MAX_CLIPS && rp_clip_files[i].name; i++) {
        const rp_embedded_file *file = &rp_clip_files[i];
        if (strncmp(file->name, name, length) != 0 || strcmp(file->name + length, ".yaml") != 0)
            continue;
        if (!clips->loaded[i]) {
            rp_clip *clip = clips->loaded[i] = rp_alloc(1, sizeof *clip);
            rp_report report = {0};
            if (!rp_clip_load(file, clip, &report)) /* it stands still instead */
                *clip = (rp_clip){.seconds = 1, .key_count = 2, .keys[1].at = 1};
            rp_report_log(&report, file->name);
            rp_report_free(&report);
        }
        return clips->loaded[i];
    }
    return NULL;
}

void rp_clips_free(rp_clips *clips)
{
    for (int i = 0; i < RP_MAX_CLIPS; i++)
        free(clips->loaded[i]);
    *clips = (rp_clips){0};
}

/* Adds the curve's slope at a key, which is that of the line between its neighbours. A clip starts
 * and ends at rest, unless it loops there. */
static void add_slope(rp_key *sum, const rp_clip *clip, int index, float weight)
{
    const rp_key *keys = clip->keys;
    int last = clip->key_count - 1, before = index - 1, after = index + 1;
    float skipped = 0;
    if (index == 0 || index == last) {
        if (!clip->loops || (index == 0 && clip->loop_from > 0))
            return;
        before = last - 1;
        after = key_at(clip, clip->loop_from) + 1;
        skipped = 1 - clip->loop_from;
    }
    weight /= keys[after].at + skipped - keys[before].at;
    rp_key_add(sum, &keys[after], weight);
    rp_key_add(sum, &keys[before], -weight);
}

/* The same at one end of the span that starts at `first`. A strike speeds up until it arrives,
 * where the curve has a corner, and is at rest where it is taken back. So it never overshoots. */
static void add_end_slope(rp_key *sum, const rp_clip *clip, int first, int end, float weight)
{
    const rp_key *from = &clip->keys[first], *to = from + 1;
    bool strikes = clip->strikes != RP_NO_LANDMARK;
    if (strikes && clip->keys[end].at == clip->contact.x) {
        weight *= (end == first ? 1 : IMPACT) / (to->at - from->at);
        rp_key_add(sum, to, weight);
        rp_key_add(sum, from, -weight);
    } else if (!strikes || clip->keys[end].at != clip->contact.y) {
        add_slope(sum, clip, end, weight);
    }
}

rp_key rp_clip_sample(const rp_clip *clip, float share)
{
    float loop = 1 - clip->loop_from;
    if (clip->loops && share > 1)
        share -= loop * floorf((share - clip->loop_from) / loop);
    share = rp_clamp(share, 0, 1);
    int next = 1;
    while (clip->keys[next].at < share)
        next++;
    const rp_key *from = &clip->keys[next - 1], *to = &clip->keys[next];
    float span = to->at - from->at, gone = (share - from->at) / span, left = 1 - gone;
    rp_key pose = rp_key_mix(from, to, rp_smoothstep(0, 1, gone)); /* a cubic Hermite curve */
    add_end_slope(&pose, clip, next - 1, next - 1, span * gone * left * left);
    add_end_slope(&pose, clip, next - 1, next, -span * gone * gone * left);
    return pose;
}

void rp_clip_overlay(const rp_clip *clip, float seconds, float strength, float footing,
                     rp_key *pose)
{
    rp_key whole = rp_clip_sample(clip, seconds / clip->seconds), upper = whole;
    upper.hips = upper.pelvis = rp_v3(0, 0, 0);
    upper.left_leg = upper.right_leg = (rp_leg_key){0};
    rp_key replaced = {0};
    if (clip->takes_left_arm)
        replaced.left_arm = pose->left_arm;
    if (clip->takes_right_arm)
        replaced.right_arm = pose->right_arm;
    rp_key_add(pose, &replaced, -strength);
    rp_key_add(pose, &whole, strength * footing);
    rp_key_add(pose, &upper, strength * (1 - footing));
}
