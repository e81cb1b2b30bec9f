/* Holding the scenery, as OpenGL has it, against the road that the wheels find. */
#ifndef TEST_RACING_VIEW_ROAD_AUDIT_H
#define TEST_RACING_VIEW_ROAD_AUDIT_H

#include "games/racing/sim/course.h"
#include "rumpus/scene.h"

/* Fails unless a surface is drawn within 5 cm of all of it, with nothing above in a car's way. */
void assert_road_is_paved_and_clear(const racing_course *course, const rp_scene *scene);

#endif
