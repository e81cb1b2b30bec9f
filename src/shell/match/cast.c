#include "shell/match/cast.h"

#include "base/misuse.h"
#include "figure/person.h"
#include "figure/stature.h"

static const float TAG_HEIGHT = 2.05f; /* metres above the soles, for the standard body */

void rp_cast_begin_frame(rp_cast *cast)
{
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        cast->members[seat].drawn = false;
}

void rp_cast_draw(const rp_stage *stage, int seat, rp_look look, const rp_motion *motion)
{
    rp_cast_member *member = &stage->cast->members[seat];
    if (!member->person)
        member->person = rp_person_create(stage->scene, look);
    rp_person_dress(member->person, look);
    rp_person_draw(member->person, motion, stage->seconds);
    if (stage->cast->audit)
        rp_person_audit(member->person, motion, stage->cast->audit);
    member->drawn = true;
    member->motion = *motion;
    member->overhead = rp_raised(motion->position, TAG_HEIGHT * rp_scale_of(motion));
}

void rp_stage_draw_person(const rp_stage *stage, int seat, const rp_motion *motion)
{
    RP_REQUIRE(seat >= 0 && seat < RP_MAX_SEATS, "there is no seat %d to draw a person for", seat);
    rp_cast_member *member = &stage->cast->members[seat];
    member->outfit = motion->outfit;
    member->stance = motion->stance;
    if (!stage->cast->lined_up)
        rp_cast_draw(stage, seat, stage->setup->seats[seat].look, motion);
}

const rp_person *rp_stage_person(const rp_stage *stage, int seat)
{
    return stage->cast->members[seat].person;
}

void rp_stage_draw_ghost(const rp_stage *stage, const rp_motion *motion)
{
    rp_cast_member *member = &stage->cast->ghost;
    if (!stage->ghost || stage->cast->lined_up)
        return;
    if (!member->person)
        member->person = rp_ghost_create(stage->scene, stage->ghost->who.look);
    rp_person_dress(member->person, stage->ghost->who.look);
    rp_person_draw(member->person, motion, stage->seconds);
}

void rp_stage_line_up_at(const rp_stage *stage, rp_vec3 middle)
{
    stage->cast->line_up = middle;
}

bool rp_stage_is_lined_up(const rp_stage *stage)
{
    return stage->cast && stage->cast->lined_up;
}

void rp_cast_free(rp_cast *cast)
{
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        rp_person_destroy(cast->members[seat].person);
    rp_person_destroy(cast->ghost.person);
}
