#include "figure/audit.h"

#include "figure/body/body.h"
#include "figure/rock.h"
#include "rumpus/memory.h"
#include <stdlib.h>

static const float PROBE_SPACING = 0.03f; /* along an edge of the mesh, at most */
static const float CENTIMETRES = 100;

typedef struct probe {
    rp_vec3 position;
    rp_skin skin;
} probe;

/* A probe lies a share of the way along an edge between two vertices. */
typedef struct edge_probe {
    int from, to;
    float share;
} edge_probe;

struct rp_probes {
    probe *vertices;
    edge_probe *edges;
    int vertex_count, vertex_capacity, edge_count, edge_capacity;
    const rp_skeleton *modelled_in; /* a character's, which has its own bind pose; or NULL */
    rp_physique physique;
};

static void probe_edge(rp_probes *probes, int from, int to)
{
    float length = rp_distance(probes->vertices[from].position, probes->vertices[to].position);
    int between = (int)(length / PROBE_SPACING);
    probes->edges = rp_grow(probes->edges, &probes->edge_capacity, probes->edge_count + between,
                            sizeof *probes->edges);
    for (int i = 1; i <= between; i++)
        probes->edges[probes->edge_count++] = (edge_probe){from, to, i / (between + 1.0f)};
}

/* Of a mesh whose vertices begin at `first`. */
static void probe_edges(rp_probes *probes, int first, const uint32_t *indices, int index_count)
{
    for (int i = 0; i < index_count; i++) {
        int from = indices[i], to = indices[i - i % 3 + (i + 1) % 3];
        if (from < to) /* the next triangle has it the other way round */
            probe_edge(probes, first + from, first + to);
    }
}

rp_probes *rp_probes_create(const rp_skeleton *skeleton, rp_look look)
{
    return rp_probes_create_in(skeleton, look, (rp_outfit){0});
}

rp_probes *rp_probes_create_in(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit)
{
    rp_sculpt body = rp_body_sculpt_in(skeleton, look, outfit, RP_DETAIL_HIGH);
    const rp_mesh *mesh = &body.mesh;
    rp_probes *probes = rp_alloc(1, sizeof *probes);
    probes->physique = body.build->physique;
    probes->vertex_count = mesh->vertex_count;
    probes->vertices = rp_alloc(mesh->vertex_count, sizeof *probes->vertices);
    for (int i = 0; i < mesh->vertex_count; i++)
        probes->vertices[i] = (probe){mesh->vertices[i].position, body.skin[i]};
    probe_edges(probes, 0, mesh->indices, mesh->index_count);
    rp_sculpt_free(&body);
    return probes;
}

rp_probes *rp_probes_create_on(const rp_character *character)
{
    rp_probes *probes = rp_alloc(1, sizeof *probes);
    probes->physique = character->physique;
    probes->modelled_in = &character->fitting.skeleton;
    for (int piece = 0; piece < character->piece_count; piece++) {
        const rp_piece_mesh *mesh = &character->pieces[piece].details[RP_DETAIL_HIGH];
        int first = probes->vertex_count;
        probes->vertex_count += mesh->vertex_count;
        probes->vertices = rp_grow(probes->vertices, &probes->vertex_capacity, probes->vertex_count,
                                   sizeof *probes->vertices);
        for (int i = 0; i < mesh->vertex_count; i++)
            probes->vertices[first + i] =
                (probe){mesh->vertices[i].vertex.position, mesh->vertices[i].skin};
        probe_edges(probes, first, mesh->indices, mesh->index_count);
    }
    return probes;
}

void rp_probes_destroy(rp_probes *probes)
{
    if (!probes)
        return;
    free(probes->vertices);
    free(probes->edges);
    free(probes);
}

/* A value that is not a number counts as the worst of all. */
static void keep_worst(float *worst, float metres)
{
    if (!(metres * CENTIMETRES <= *worst) && !isnan(*worst))
        *worst = metres * CENTIMETRES;
}

/* As the renderer does it. */
static rp_vec3 skinned(const probe *vertex, const rp_pose *skin)
{
    rp_vec3 at = {0};
    for (int i = 0; i < RP_COUNT(vertex->skin.bones) && vertex->skin.weights[i]; i++)
        at = rp_add_scaled(at, rp_pose_apply(skin[vertex->skin.bones[i]], vertex->position),
                           vertex->skin.weights[i] / 255.0f);
    return at;
}

static int left_bone(const probe *vertex)
{
    int bone = vertex->skin.bones[0];
    return bone >= RP_BONE_COLLAR + RP_BONES_A_SIDE ? bone - RP_BONES_A_SIDE : bone;
}

static bool is_hand_or_foot(int bone)
{
    return (bone >= RP_BONE_HAND && bone < RP_BONE_THIGH) || bone == RP_BONE_WRIST ||
           bone == RP_BONE_FOOT || bone == RP_BONE_TOES;
}

static bool is_lower_arm(int bone)
{
    return (bone >= RP_BONE_FOREARM && bone <= RP_BONE_HAND) || bone == RP_BONE_ELBOW ||
           bone == RP_BONE_WRIST;
}

/* The trunk counts as an oval tube along each of its three bones. */
static float depth_in_trunk(const rp_probes *probes, const rp_skeleton *skeleton,
                            const rp_pose *unskin, rp_vec3 point)
{
    static const float HEIGHTS[] = {-0.1f, 0.1f, 0.28f, 0.5f}; /* above the hips */
    const float half_width = 0.155f, half_depth = 0.11f;
    float deepest = 0;
    for (int bone = RP_BONE_PELVIS; bone <= RP_BONE_CHEST; bone++) {
        rp_vec3 at = rp_pose_apply(unskin[bone], point);
        at.y -= skeleton->proportions.hips_height;
        if (at.y < HEIGHTS[bone] || at.y > HEIGHTS[bone + 1])
            continue;
        float out = rp_length2d((rp_vec2){at.x / half_width, at.z / half_depth});
        deepest = rp_max(deepest, (rp_trunk_girth(&probes->physique, at.y) - out) * half_depth);
    }
    return deepest;
}

/* The knobs round one place. Vertices mostly follow their neighbours, so it serves for many. */
typedef struct knob_window {
    rp_vec3 middle;
    rp_rock near;
} knob_window;

static float depth_in_knobs(knob_window *window, const rp_rock *rock, rp_vec3 point)
{
    const float radius = 0.2f;
    if (rp_distance(window->middle, point) > radius) {
        window->middle = point;
        rp_rock_narrow(rock, point, radius, &window->near);
    }
    return -rp_knob_gap(&window->near, point, 0, NULL);
}

/* The last point that was measured truly. No surface is nearer to it than its gap, which spares
 * its neighbours the asking unless they could be the deepest yet. */
typedef struct sounding {
    rp_vec3 at;
    float gap;
} sounding;

/* The gap at a point, or less; exact if it is the deepest that the report has had. */
static float sound(sounding *last, const rp_rock *rock, rp_vec3 point, const rp_pose_report *report)
{
    if (!rock->true_gap)
        return rp_rock_gap(rock, point);
    float least = last->gap - rp_distance(last->at, point);
    if (least > 0 || -least * CENTIMETRES < report->penetration_max_cm)
        return least;
    *last = (sounding){point, rock->true_gap(rock->shape, rp_sub(point, rock->origin))};
    return last->gap;
}

static void audit_skin(rp_pose_report *report, const rp_probes *probes, const rp_skeleton *skeleton,
                       const rp_pose *bones, const rp_rock *rock)
{
    const float near_rock = 0.25f; /* further than any edge of the mesh is long */
    rp_pose skin[RP_BONE_COUNT], unskin[RP_BONE_CHEST + 1];
    rp_skeleton_skin(probes->modelled_in ? probes->modelled_in : skeleton, bones, skin);
    for (int bone = 0; bone < RP_COUNT(unskin); bone++) {
        rp_quat undo = rp_quat_inverse(skin[bone].rotation);
        unskin[bone] = (rp_pose){rp_rotate(undo, rp_scale(skin[bone].position, -1)), undo};
    }
    struct placed {
        rp_vec3 at;
        float gap;
    } *placed = rp_alloc(probes->vertex_count, sizeof *placed);
    knob_window window = {.middle.x = INFINITY};
    sounding last = {.gap = -INFINITY};
    for (int i = 0; i < probes->vertex_count; i++) {
        rp_vec3 at = skinned(&probes->vertices[i], skin);
        int bone = left_bone(&probes->vertices[i]);
        placed[i] = (struct placed){at, sound(&last, rock, at, report)};
        keep_worst(&report->penetration_max_cm, -placed[i].gap);
        if (placed[i].gap < near_rock && !is_hand_or_foot(bone))
            keep_worst(&report->hold_overlap_max_cm, depth_in_knobs(&window, rock, at));
        if (is_lower_arm(bone))
            keep_worst(&report->arm_overlap_max_cm, depth_in_trunk(probes, skeleton, unskin, at));
    }
    for (const edge_probe *edge = probes->edges; edge < probes->edges + probes->edge_count;
         edge++) {
        struct placed from = placed[edge->from], to = placed[edge->to];
        if (from.gap + to.gap < rp_distance(from.at, to.at))
            keep_worst(&report->penetration_max_cm,
                       -sound(&last, rock, rp_lerp(from.at, to.at, edge->share), report));
    }
    free(placed);
}

static void audit_strike(rp_pose_report *report, const rp_skeleton *skeleton, const rp_pose *bones,
                         const rp_act *act)
{
    const float same_moment = 1e-3f; /* as a share of a clip */
    rp_clip_facts clip = rp_clip_describe(act->clip);
    if (!act->is_aimed || clip.strikes == RP_NO_LANDMARK ||
        fabsf(act->share - clip.contact[0]) > same_moment)
        return;
    rp_vec3 limb = rp_skeleton_landmark(skeleton, bones, clip.strikes);
    rp_vec3 tip = rp_skeleton_landmark(skeleton, bones, rp_landmark_tip(clip.strikes));
    float error = rp_min(rp_distance(limb, act->aim), rp_distance(tip, act->aim));
    report->strikes++;
    report->strike_error_sum_cm += error * CENTIMETRES;
    keep_worst(&report->strike_error_max_cm, error);
}

void rp_audit_rescale(rp_pose_report *report, float factor)
{
    report->grip_error_sum_cm *= factor;
    report->strike_error_sum_cm *= factor;
    float *const lengths[] = {
        &report->grip_error_max_cm,   &report->foot_error_max_cm,  &report->penetration_max_cm,
        &report->hold_overlap_max_cm, &report->arm_overlap_max_cm, &report->strike_error_max_cm,
    };
    for (int i = 0; i < RP_COUNT(lengths); i++)
        *lengths[i] *= factor;
}

void rp_audit_body(rp_pose_report *report, const rp_probes *probes, const rp_skeleton *skeleton,
                   const rp_pose *bones, const rp_motion *motion)
{
    report->poses++;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *hand = &motion->hands[side], *foot = &motion->feet[side];
        if (hand->holding) {
            float error = rp_distance(rp_knuckles(skeleton, bones, side), hand->position);
            report->grips++;
            report->grip_error_sum_cm += error * CENTIMETRES;
            keep_worst(&report->grip_error_max_cm, error);
        }
        if (foot->holding)
            keep_worst(&report->foot_error_max_cm,
                       rp_distance(rp_toe_tip(skeleton, bones, side), foot->position));
    }
    audit_strike(report, skeleton, bones, &motion->act);
    rp_rock rock = rp_rock_of(motion);
    audit_skin(report, probes, skeleton, bones, &rock);
    report->joint_violations += rp_audit_joints(skeleton, bones);
}
