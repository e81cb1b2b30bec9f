/* How good a seat's line is, in a corner of a list's row. */
#ifndef RP_SHELL_LINE_MARKS_H
#define RP_SHELL_LINE_MARKS_H

#include "shell/online/meeting.h"

enum { RP_LINE_MARK_WIDTH = 46 }; /* points */

/* Its ping and one to three bars, a cross if it is cut off, or nothing while its line is not known.
 * They end at `right`. */
void rp_line_mark_draw(rp_ui *ui, const rp_room_view *room, const rp_machine *machine,
                       rp_vec2 right);

/* A word such as HOST on a small patch that ends at `right`. Returns its width. */
float rp_tag_draw(rp_ui *ui, const char *word, rp_ink patch, rp_vec2 right);

#endif
