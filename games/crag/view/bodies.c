#include "show.h"

void crag_bodies_open(const rp_stage *stage)
{
    (void)stage;
}

void crag_bodies_close(const rp_stage *stage)
{
    (void)stage;
}

void crag_bodies_draw(const rp_stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        crag_subject subject = crag_subject_of(stage, seat);
        const rp_boulderer *body = subject.body;
        rp_motion motion = {.position = rp_add(body->soles, subject.origin),
                            .velocity = body->velocity,
                            .yaw = body->yaw};
        if (body->phase != RP_BOULDER_ON_FOOT) {
            motion.activity = RP_ACTIVITY_CLIMBING;
            motion.hips = rp_add(rp_pose_apply(body->trunk, rp_v3(0, -0.25f, 0)), subject.origin);
            motion.spine = rp_rotate(body->trunk.rotation, rp_v3(0, 1, 0));
            motion.rock.normal = rp_rotate(body->trunk.rotation, rp_v3(0, 0, 1));
            for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
                const rp_contact *limb = &body->limbs[id];
                *(rp_is_foot(id) ? &motion.feet[id % 2] : &motion.hands[id]) = (rp_limb_target){
                    limb->phase != RP_CONTACT_FREE, rp_add(limb->position, subject.origin),
                    limb->outward, 0.5f, limb->phase == RP_CONTACT_ON};
            }
        }
        rp_stage_draw_person(stage, seat, &motion);
    }
}
