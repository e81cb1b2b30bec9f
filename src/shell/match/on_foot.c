/* What the view of any game on foot does. */
#include "rumpus/view.h"

rp_stick rp_pane_stick(const rp_pane *pane, int action)
{
    return rp_stick_from_ground(rp_camera_ground(pane->camera, rp_tilt(pane->controls, action)));
}

void rp_stage_draw_walker(const rp_stage *stage, int seat, const rp_walker *walker,
                          const char *gesture)
{
    rp_motion motion = rp_motion_of_walker(walker, rp_v3(0, 0, 0));
    motion.gesture = gesture;
    rp_stage_draw_person(stage, seat, &motion);
}
