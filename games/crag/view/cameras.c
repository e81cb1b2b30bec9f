#include "show.h"

rp_camera crag_film(const rp_stage *stage, const rp_pane *pane)
{
    int seat = rp_max_int(pane->seat, 0);
    crag_subject subject = crag_subject_of(stage, seat);
    rp_vec3 target = rp_add(subject.body->trunk.position, subject.origin);
    float distance = stage->camera == CRAG_CAMERA_OVERVIEW ? 12 : 4;
    rp_vec3 ahead = rp_heading(subject.world->ascents[seat]->yaw + 0.5f);
    return (rp_camera){.eye = rp_add_scaled(target, ahead, -distance), .target = target};
}
