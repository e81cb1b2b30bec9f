/* What a view calls its seats. */
#ifndef RP_SHELL_SEAT_TITLES_H
#define RP_SHELL_SEAT_TITLES_H

#include "rumpus/view.h"

/* NULL if it has none, as RP_NO_SEAT has not. */
static inline const char *rp_seat_title_of(const rp_view *view, int seat)
{
    return seat >= 0 && seat < RP_MAX_LOCAL_SEATS ? view->seat_titles[seat].text : NULL;
}

/* Its title's, or else that of whoever has it. */
static inline rp_ink rp_seat_ink(const rp_view *view, int seat, const rp_seat *who)
{
    return rp_seat_title_of(view, seat) ? view->seat_titles[seat].ink : rp_ink_of_seat(who);
}

#endif
