/* Behind a climber, beside a grip, for a broadcast, and back from the whole rock. */
#include "cameras.h"

#include <stdlib.h>

/* Metres to each side of the middle of the picture, and above it, for the standard body. The first
 * holds both feet and all that a hand can reach. */
static const rp_vec2 CLIMBING_FRAME = {1.45f, 1.8f}, WALKING_FRAME = {1.8f, 2.3f};
static const rp_vec2 GRIP_FRAME = {0.45f, 0.5f}, TV_FRAME = {2.4f, 2.5f};
static const float ABOVE_TRUNK = 0.12f, OFF_HOLD = 0.12f; /* m */

static const float ASIDE = 16 * RP_DEGREE, GRIP_ASIDE = 52 * RP_DEGREE, TV_ASIDE = 42 * RP_DEGREE;
static const float CLIMBING_PITCH = -4 * RP_DEGREE, WALKING_PITCH = -4 * RP_DEGREE;
static const float TOP_PITCH = -16 * RP_DEGREE, GRIP_PITCH = -20 * RP_DEGREE;
static const float LEAN_SHARE = 0.45f;           /* of the trunk's lean, that the pitch follows */
static const float WINNER_YAW = 140 * RP_DEGREE; /* round to the face */
static const float TV_SWING = 10 * RP_DEGREE, TV_SWING_SECONDS = 26;
/* The body turns this far before the camera follows, so that an aim is not swept about. */
static const float SLACK = 14 * RP_DEGREE, REDUCED_MOTION_SLACK = 32 * RP_DEGREE;
static const float TV_FIELD_OF_VIEW = 46 * RP_DEGREE, WIDEST = 95 * RP_DEGREE;
static const float OVERVIEW_YAW = 18 * RP_DEGREE, OVERVIEW_PITCH = -8 * RP_DEGREE;

static const float BACKING_RATE = 3, WIDENING_RATE = 5; /* per second */
static const float RETHINK_SECONDS = 0.15f;
static const float GRIP_HASTE = 2.2f;       /* it must dodge a body that moves into its way */
static const float OUTRUNNING_SPEED = 3.5f; /* m/s */
static const float CUT_DISTANCE = 3;        /* m in a frame: a restart, or a seek */

typedef struct rig {
    rp_follow_camera follower;
    crag_angle ideal, chosen;
    float rethink; /* seconds until it chooses again */
    float room;    /* the share of its distance that the rock leaves it */
    float field_of_view;
    rp_limb_id limb; /* that last moved */
    bool was_on_grip;
} rig;

struct crag_cameras {
    rig rigs[CRAG_MAX_CLIMBERS];
};

/* What a camera would do if no rock were in its way. */
typedef struct wish {
    rp_vec3 anchor;
    rp_vec2 frame;
    crag_angle angle;
    bool is_free; /* the player has it: it keeps its yaw */
    bool is_grip;
} wish;

void crag_cameras_open(const rp_stage *stage)
{
    crag_show *show = stage->own;
    show->cameras = rp_alloc(1, sizeof *show->cameras);
}

void crag_cameras_close(const rp_stage *stage)
{
    crag_show *show = stage->own;
    free(show->cameras);
}

static wish behind(const rp_stage *stage, crag_subject subject, float aside, rp_vec2 frame)
{
    const rp_boulderer *body = subject.body;
    float scale = body->height / RP_STANDARD_HEIGHT;
    rp_vec3 back = rp_rotate(body->trunk.rotation, rp_v3(0, 0, 1));
    wish wanted = {
        rp_pose_apply(body->trunk, rp_v3(0, ABOVE_TRUNK * scale, 0)),
        {frame.x * scale, frame.y * scale},
        .angle = {body->yaw + aside, CLIMBING_PITCH + LEAN_SHARE * (rp_acos(back.y) - RP_PI / 2)}};
    if (body->phase != RP_BOULDER_ON_FOOT)
        return wanted;
    wanted.angle.pitch = body->soles.y > body->height ? TOP_PITCH : WALKING_PITCH;
    if (subject.climber->finished && subject.climber->done && !stage->reduced_motion)
        wanted.angle.yaw = body->yaw + WINNER_YAW;
    return wanted;
}

static wish following(const rp_stage *stage, const rp_pane *pane, crag_subject subject)
{
    rp_boulder_phase phase = subject.body->phase;
    bool is_walking = phase == RP_BOULDER_ON_FOOT;
    wish wanted = behind(stage, subject, ASIDE, is_walking ? WALKING_FRAME : CLIMBING_FRAME);
    wanted.is_free = is_walking && pane->is_played && !subject.climber->done;
    return wanted;
}

/* From the limb's own side, where the body is not in the way. */
static wish beside_grip(crag_subject subject, rp_limb_id id)
{
    const rp_contact *limb = &subject.body->limbs[id];
    float yaw = subject.body->yaw + (id % 2 ? GRIP_ASIDE : -GRIP_ASIDE);
    return (wish){rp_add_scaled(limb->hold, limb->outward, OFF_HOLD), GRIP_FRAME,
                  .angle = {yaw, GRIP_PITCH - LEAN_SHARE * limb->outward.y}, .is_grip = true};
}

static wish wish_of(const rp_stage *stage, const rp_pane *pane, rig *own, crag_subject subject)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (subject.body->limbs[id].phase == RP_CONTACT_MOVING)
            own->limb = id;
    if (stage->camera == CRAG_CAMERA_CLOSE &&
        subject.body->limbs[own->limb].phase != RP_CONTACT_FREE)
        return beside_grip(subject, own->limb);
    if (stage->camera != CRAG_CAMERA_TV)
        return following(stage, pane, subject);
    float swing = stage->reduced_motion ? 0 : rp_sin(2 * RP_PI * stage->clock / TV_SWING_SECONDS);
    return behind(stage, subject, TV_ASIDE + TV_SWING * swing, TV_FRAME);
}

/* The part of a pane that no menu covers. */
static rp_rect window_of(const rp_stage *stage, const rp_pane *pane)
{
    return stage->pane_count == 1 ? stage->clear : pane->area;
}

/* Half of the pane's height, in metres at the subject, when the frame just fits its window. */
static float half_view(const rp_stage *stage, const rp_pane *pane, rp_vec2 frame)
{
    rp_rect window = window_of(stage, pane);
    if (window.width <= 0 || window.height <= 0)
        return frame.y;
    return pane->area.height * rp_max(frame.x / window.width, frame.y / window.height);
}

static crag_sight sight_of(crag_subject subject, rp_vec3 anchor, float distance, bool sees_limbs)
{
    crag_sight sight = {subject.boulder->stone, anchor, .distance = distance};
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT && sees_limbs; id++) {
        const rp_contact *limb = &subject.body->limbs[id];
        if (limb->phase != RP_CONTACT_FREE)
            sight.marks[sight.mark_count++] = rp_add_scaled(limb->hold, limb->outward, OFF_HOLD);
    }
    return sight;
}

/* A grip has only itself to show, past its own body. */
static void add_body(crag_sight *sight, const rp_person *person, rp_vec3 origin)
{
    static const rp_landmark PARTS[CRAG_BODY_POINTS] = {RP_LANDMARK_HEAD, RP_LANDMARK_CHEST,
                                                        RP_LANDMARK_BELLY, RP_LANDMARK_LEFT_KNEE,
                                                        RP_LANDMARK_RIGHT_KNEE};
    for (int i = 0; person && i < CRAG_BODY_POINTS; i++)
        sight->body[sight->body_count++] = rp_sub(rp_person_landmark(person, PARTS[i]), origin);
}

static float dragged(float angle, float towards, float slack)
{
    return rp_wrap_angle(towards + rp_clamp(rp_wrap_angle(angle - towards), -slack, slack));
}

static void choose_angle(const rp_stage *stage, rig *own, const wish *wanted,
                         const crag_sight *sight)
{
    float slack = stage->reduced_motion ? REDUCED_MOTION_SLACK : SLACK;
    if (stage->camera == CRAG_CAMERA_TV || !own->follower.placed)
        slack = 0;
    own->ideal = (crag_angle){dragged(own->ideal.yaw, wanted->angle.yaw, slack),
                              dragged(own->ideal.pitch, wanted->angle.pitch, slack / 2)};
    own->rethink -= stage->seconds;
    if (!own->follower.placed) {
        own->chosen = crag_clearest_angle(sight, own->ideal, own->ideal);
    } else if (wanted->is_free) {
        own->chosen = own->ideal = (crag_angle){own->follower.yaw, wanted->angle.pitch};
    } else if (own->rethink <= 0) {
        own->rethink = RETHINK_SECONDS;
        own->chosen = crag_clearest_angle(sight, own->ideal, own->chosen);
    }
}

/* In at once, and out again gently. Squeezed, it widens to show as much as it can. */
static rp_camera past_rock(const rp_stage *stage, rig *own, const crag_sight *sight,
                           rp_camera camera)
{
    float room = crag_lens_room(sight, camera.eye);
    own->room = rp_min(room, rp_mix(own->room, room, rp_ease(BACKING_RATE, stage->seconds)));
    camera.eye = crag_lens_kept_clear(sight->stone, rp_lerp(sight->anchor, camera.eye, own->room));
    float widened = 2 * rp_atan2(rp_tan(camera.field_of_view / 2), own->room);
    widened = rp_min(widened, rp_max(WIDEST, camera.field_of_view));
    float share = own->field_of_view > 0 ? rp_ease(WIDENING_RATE, stage->seconds) : 1;
    own->field_of_view = rp_mix(own->field_of_view, widened, share);
    if (!stage->reduced_motion)
        camera.field_of_view = own->field_of_view;
    return camera;
}

static rp_camera track(const rp_stage *stage, const rp_pane *pane)
{
    crag_show *show = stage->own;
    crag_subject subject = crag_subject_of(stage, pane->seat);
    rig *own = &show->cameras->rigs[pane->seat];
    rp_limb_id last_limb = own->limb;
    wish wanted = wish_of(stage, pane, own, subject);
    /* The way from one grip to the next leads behind the body, so it cuts. */
    bool is_new_grip = wanted.is_grip && (own->limb != last_limb || !own->was_on_grip);
    if (!own->follower.placed || is_new_grip ||
        rp_distance(own->follower.pivot, wanted.anchor) > CUT_DISTANCE)
        *own = (rig){.room = 1, .limb = own->limb};
    own->was_on_grip = wanted.is_grip;

    float field_of_view = stage->camera == CRAG_CAMERA_TV ? TV_FIELD_OF_VIEW : stage->field_of_view;
    float distance = half_view(stage, pane, wanted.frame) / rp_tan(field_of_view / 2);
    crag_sight sight = sight_of(subject, wanted.anchor, distance, !wanted.is_grip);
    if (wanted.is_grip)
        add_body(&sight, rp_stage_person(stage, pane->seat), subject.origin);
    choose_angle(stage, own, &wanted, &sight);
    rp_follow_shot shot = {
        wanted.anchor,
        distance,
        show->turned[pane->seat],
        .settles = !wanted.is_free || subject.body->soles.y > subject.body->height,
        .yaw = own->chosen.yaw,
        .pitch = own->chosen.pitch,
        .stiff = stage->reduced_motion || rp_length(subject.body->velocity) > OUTRUNNING_SPEED,
    };
    show->turned[pane->seat] = (rp_vec2){0, 0};
    rp_camera camera =
        rp_follow(&own->follower, &shot, stage->seconds * (wanted.is_grip ? GRIP_HASTE : 1));
    camera.field_of_view = field_of_view;
    camera = past_rock(stage, own, &sight, camera);
    camera.eye = rp_add(camera.eye, subject.origin);
    camera.target = rp_add(camera.target, subject.origin);
    if (wanted.is_grip)
        crag_bodies_reveal(stage, pane->seat,
                           (crag_sight_line){camera.eye, camera.target, .is_of_grip = true});
    return camera;
}

static void take_in(rp_bounds *box, rp_vec3 point)
{
    box->low = rp_v3(rp_min(box->low.x, point.x), 0, rp_min(box->low.z, point.z));
    box->high = rp_v3(rp_max(box->high.x, point.x), rp_max(box->high.y, point.y),
                      rp_max(box->high.z, point.z));
}

/* Every rock, someone standing on top, and the starts, from the side of the first seat's route. */
static rp_camera overview(const rp_stage *stage, const rp_pane *pane)
{
    const float margin = 1.04f;
    const crag_world *world = stage->world;
    rp_bounds rock = rp_stone_bounds(world->boulder->stone), all = {0};
    rock.high.y += RP_TALLEST_CLIMBER;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const rp_vec3 extremes[] = {rock.low, rock.high, world->starts[seat]};
        for (int i = 0; i < RP_COUNT(extremes); i++)
            take_in(&all, rp_add(extremes[i], crag_rock_origin(stage, seat)));
    }
    rp_vec3 way = rp_camera_way(world->ascents[0]->yaw + OVERVIEW_YAW, OVERVIEW_PITCH);
    rp_vec3 middle = rp_lerp(all.low, all.high, 0.5f), half = rp_sub(all.high, middle);
    rp_quat to_view = rp_quat_inverse(rp_quat_look(way, rp_v3(0, 1, 0)));
    float distance = 0;
    for (int corner = 0; corner < 8; corner++) {
        rp_vec3 at =
            rp_rotate(to_view, rp_v3(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                                     corner & 4 ? half.z : -half.z));
        float needed = half_view(stage, pane, (rp_vec2){fabsf(at.x), fabsf(at.y)});
        distance = rp_max(distance, at.z + margin * needed / rp_tan(stage->field_of_view / 2));
    }
    return (rp_camera){rp_add_scaled(middle, way, -distance), middle,
                       .field_of_view = stage->field_of_view};
}

rp_camera crag_film(const rp_stage *stage, const rp_pane *pane)
{
    bool is_whole = pane->seat == RP_NO_SEAT || stage->camera == CRAG_CAMERA_OVERVIEW;
    rp_camera camera = is_whole ? overview(stage, pane) : track(stage, pane);
    return rp_camera_centred_in(camera, pane->area, window_of(stage, pane));
}
