#include "match/core.h"

RP_SCHEMA(rp_attendance_schema, rp_attendance, NULL,
          {
              RP_PER_SEAT(rp_attendance, seats,
                          .choices = RP_CHOICES("present", "away", "gone", "stood_in")),
              RP_FIELD(rp_attendance, time_is_up),
          });

bool rp_brain_drives(const rp_seat *seat, rp_presence presence)
{
    return seat->kind == RP_SEAT_CPU ? presence != RP_STOOD_IN : presence == RP_AWAY;
}

void rp_match_set_attendance(rp_match *match, const rp_attendance *attendance)
{
    match->core->attendance = *attendance;
}

const rp_attendance *rp_match_attendance(const rp_match *match)
{
    return &match->core->attendance;
}

bool rp_has_left(const rp_match *match, int seat)
{
    return match->core->attendance.seats[seat] == RP_GONE;
}
