/* The network's figures, which F1 shows beside the timings. */
#ifndef RP_SHELL_NET_PANEL_H
#define RP_SHELL_NET_PANEL_H

#include "shell/online/meeting.h"

/* Bytes a second, measured over the last whole second. */
typedef struct rp_net_traffic {
    double measured_at;
    uint64_t bytes_up, bytes_down; /* by then */
    float up, down;
} rp_net_traffic;

void rp_net_traffic_update(rp_net_traffic *traffic, const rp_meeting *meeting, double now);

enum { RP_NET_PANEL_WIDTH = 320 }; /* points */

/* From its top right corner. It rises, and lists fewer machines, to keep within the screen. */
void rp_net_panel_draw(const rp_shell *shell, rp_rect screen, rp_vec2 corner);

#endif
