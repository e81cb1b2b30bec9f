/* A model's own clips, in the place of the built-in ones whose names they fit. They become key
 * poses, so they blend, keep their feet on the ground and stay clear of things as ours do. */
#include "figure/character/character.h"

#include "base/text.h"
#include "figure/character/blows.h"
#include "figure/character/words.h"

enum { STEPS = RP_TRACE_STEPS, STEPS_A_KEY = STEPS / (RP_MAX_KEYS - 1) };

static const char FILLERS[] = "loop looping cycle fwd forward f a action anim armature in place "
                              "inplace rm root motion standing normal default man male female "
                              "character human ";
static const float SHORTEST = 0.2f, LONGEST = 30;       /* seconds */
static const float TOUCHING = 0.035f, AIRBORNE = 0.06f; /* metres from the ground */
static const float LEAST_STRIDE = 0.15f;
static const float BOB_A_SPEED = 0.055f;         /* metres, for each root of a gait's m/s */
static const float PACE_RANGE[] = {0.75f, 1.2f}; /* of the time that our gait's cycle takes */

typedef struct source {
    const rp_anatomy *anatomy;
    const rp_fitting *fitting;
    const rp_model_clip *clip;
    const rp_clip *ours;
    rp_traced_clip trace;
} source;

static bool retrace(source *s, float from, float to)
{
    return rp_trace_take(&s->trace, s->anatomy, s->fitting, s->clip, from * s->clip->seconds,
                         to * s->clip->seconds);
}

/* A loop may start at any step, and ends as it starts. */
static void take_keys(const source *s, int first, rp_clip *clip)
{
    clip->key_count = RP_MAX_KEYS;
    for (int i = 0; i < RP_MAX_KEYS; i++) {
        int step = first + i * STEPS_A_KEY;
        clip->keys[i] = s->trace.keys[clip->loops ? step % STEPS : step];
        clip->keys[i].at = (float)i / (RP_MAX_KEYS - 1);
    }
}

/* Its feet stay where they mostly are. */
static bool adopt_idle(source *s, rp_clip *clip)
{
    rp_key mean = {0};
    for (int i = 0; i < STEPS; i++)
        rp_key_add(&mean, &s->trace.keys[i], 1.0f / STEPS);
    mean.left_leg.foot.y = mean.right_leg.foot.y = 0;
    take_keys(s, 0, clip);
    for (int i = 0; i < RP_MAX_KEYS; i++) {
        clip->keys[i].left_leg = mean.left_leg;
        clip->keys[i].right_leg = mean.right_leg;
    }
    return true;
}

static rp_vec3 left_foot(const source *s, int step)
{
    return s->trace.keys[step % STEPS].left_leg.foot;
}

/* The longest run of steps in which the left foot goes back along the ground. */
static int find_stance(const source *s, int *first)
{
    float lowest = INFINITY;
    for (int i = 0; i < STEPS; i++)
        lowest = rp_min(lowest, left_foot(s, i).y);
    int longest = 0;
    for (int start = 0; start < STEPS; start++) {
        int end = start;
        while (end < start + STEPS && left_foot(s, end).y < lowest + TOUCHING &&
               left_foot(s, end + 1).z < left_foot(s, end).z)
            end++;
        *first = end - start > longest ? start : *first;
        longest = rp_max_int(longest, end - start);
    }
    return longest;
}

static int count_cycles(const source *s)
{
    int cycles = 0;
    bool is_ahead = false;
    for (int i = 0; i < 2 * STEPS; i++) {
        float lead = left_foot(s, i).z - s->trace.keys[i % STEPS].right_leg.foot.z;
        cycles += i >= STEPS && !is_ahead && lead > LEAST_STRIDE / 2;
        is_ahead = fabsf(lead) > LEAST_STRIDE / 2 ? lead > 0 : is_ahead;
    }
    return cycles;
}

/* Short legs that are made long would throw the body up and down, and crouch further than an
 * ankle bends. */
static void calm_hips(rp_traced_clip *trace, float most_bob)
{
    enum { SPREAD = 3 };
    float calm[STEPS] = {0}, lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < STEPS; i++) {
        for (int near = i - SPREAD; near <= i + SPREAD; near++)
            calm[i] += trace->keys[(near + STEPS) % STEPS].hips.y / (2 * SPREAD + 1);
        lowest = rp_min(lowest, calm[i]);
        highest = rp_max(highest, calm[i]);
    }
    float kept = most_bob / rp_max(highest - lowest, most_bob);
    float bottom = rp_max(rp_mix((lowest + highest) / 2, lowest, kept), -most_bob);
    for (int i = 0; i < STEPS; i++)
        trace->keys[i].hips.y = bottom + kept * (calm[i] - lowest);
}

/* A foot that swings must not scuff the ground. The right one is played as the left. */
static void lift_foot(rp_clip *gait)
{
    const float clearance = 0.05f; /* metres */
    for (rp_key *key = gait->keys; key < gait->keys + gait->key_count; key++) {
        float swung = (key->at - gait->planted) / (1 - gait->planted),
              *height = &key->left_leg.foot.y;
        *height = swung > 0 && swung < 1 ? rp_max(*height, clearance * rp_sin(RP_PI * swung)) : 0;
    }
}

/* It is played at the pace that its stride has at our gait's speed. */
static bool adopt_gait(source *s, rp_clip *clip)
{
    const float least_planted = 0.14f, most_planted = 0.65f;
    int cycles = count_cycles(s), first = 0;
    if (cycles == 0 || (cycles > 1 && !retrace(s, 0, 1.0f / cycles)))
        return false;
    int steps = find_stance(s, &first);
    float stride = left_foot(s, first).z - left_foot(s, first + steps).z;
    if (stride < LEAST_STRIDE)
        return false;
    clip->speed = s->ours->speed;
    clip->planted = rp_clamp((float)steps / STEPS, least_planted, most_planted);
    clip->seconds = rp_clamp(stride * STEPS / steps / clip->speed, PACE_RANGE[0] * s->ours->seconds,
                             PACE_RANGE[1] * s->ours->seconds);
    calm_hips(&s->trace, BOB_A_SPEED * sqrtf(clip->speed));
    take_keys(s, first, clip);
    lift_foot(clip);
    return true;
}

/* The rules carry the hips through the air, so only the limbs' part is kept. */
static bool adopt_fall(source *s, rp_clip *clip)
{
    take_keys(s, 0, clip);
    for (rp_key *key = clip->keys; key < clip->keys + RP_MAX_KEYS; key++) {
        key->left_leg.foot.y -= key->hips.y;
        key->right_leg.foot.y -= key->hips.y;
        key->hips.y = 0;
    }
    return true;
}

/* From take-off to landing, if it has those. */
static bool adopt_jump(source *s, rp_clip *clip)
{
    int top = 0;
    for (int i = 0; i <= STEPS; i++)
        top = s->trace.lifts[i] > s->trace.lifts[top] ? i : top;
    int first = top, last = top;
    while (first > 0 && s->trace.lifts[first] > 0)
        first--;
    while (last < STEPS && s->trace.lifts[last] > 0)
        last++;
    if (s->trace.lifts[top] > AIRBORNE && !retrace(s, (float)first / STEPS, (float)last / STEPS))
        return false;
    clip->loops = false;
    clip->seconds = s->ours->seconds;
    return adopt_fall(s, clip);
}

/* A gesture takes the arms, and adds to the rest how it differs from its own start. */
static bool adopt_gesture(source *s, rp_clip *clip)
{
    rp_key start = s->trace.keys[0];
    start.left_arm = start.right_arm = (rp_arm_key){0};
    for (int i = 0; i <= STEPS; i++) {
        rp_key *key = &s->trace.keys[i];
        rp_key_add(key, &start, -1);
        key->left_leg = key->right_leg = (rp_leg_key){.foot.y = s->trace.lifts[i]};
    }
    clip->takes_left_arm = clip->takes_right_arm = true;
    take_keys(s, 0, clip);
    return true;
}

static bool adopt_jab(source *s, rp_clip *clip)
{
    return rp_blow_adopt(&s->trace, &s->fitting->skeleton, RP_LEFT, clip);
}

static bool adopt_cross(source *s, rp_clip *clip)
{
    return rp_blow_adopt(&s->trace, &s->fitting->skeleton, RP_RIGHT, clip);
}

static const struct role {
    const char *ours, *names; /* the best first */
    bool (*adopt)(source *s, rp_clip *clip);
} ROLES[RP_MAX_OWN_CLIPS] = {
    {"idle", "idleneutral idle unarmedidle breathingidle stand ", adopt_idle},
    {"walk", "walk walking ", adopt_gait},
    {"run", "run running jog jogging ", adopt_gait},
    {"sprint", "sprint sprinting fastrun runfast ", adopt_gait},
    {"jump", "jump jumping jumpfullshort jumpidle ", adopt_jump},
    {"fall", "fallingidle fallidle falling fall freefall ", adopt_fall},
    {"wave", "wave waving hello greet greeting ", adopt_gesture},
    {"cheer", "cheer cheering victory celebrate celebration win dance dancing ", adopt_gesture},
    {"jab", "jab punchjab leadjab leftpunch punchleft punch punching ", adopt_jab},
    {"cross",
     "cross punchcross crosspunch rightpunch punchright punch punching unarmedmeleeattackpunch ",
     adopt_cross},
};

static const rp_model_clip *clip_named(const rp_rigging *rigging, const char *names)
{
    const rp_model_clip *best = NULL;
    int best_place = INT32_MAX;
    for (const rp_model_clip *clip = rigging->clips; clip < rigging->clips + rigging->clip_count;
         clip++) {
        rp_words words = rp_words_of(clip->name);
        rp_words_drop(&words, FILLERS);
        int place = rp_words_find(&words, 0, names);
        if (place >= 0 && place < best_place && clip->seconds > SHORTEST &&
            clip->seconds < LONGEST) {
            best = clip;
            best_place = place;
        }
    }
    return best;
}

void rp_character_adopt_clips(rp_character *character, const rp_anatomy *anatomy)
{
    rp_clips built_in = {0};
    for (const struct role *role = ROLES; role < ROLES + RP_COUNT(ROLES); role++) {
        source s = {anatomy, &character->fitting,
                    .clip = clip_named(anatomy->model->rigging, role->names)};
        if (!s.clip || !retrace(&s, 0, 1))
            continue;
        s.ours = rp_clips_find(&built_in, role->ours);
        rp_own_clip *own = &character->clips[character->clip_count];
        *own = (rp_own_clip){role->ours, .clip = {.seconds = s.clip->seconds, .loops = true}};
        rp_text_copy(own->source, sizeof own->source, s.clip->name);
        character->clip_count += role->adopt(&s, &own->clip);
    }
    rp_clips_free(&built_in);
}
