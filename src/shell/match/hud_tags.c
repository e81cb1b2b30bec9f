/* The name over each seat's person. */
#include "shell/match/hud.h"

#include "shell/flow.h"
#include "shell/match/seat_titles.h"
#include "ui/canvas.h"

static const float MARGIN = 16, TAG_HEIGHT = 23, MOST_TAG_RISE = 80; /* points */
static const float SPECK = 0.05f; /* of a pane's height, for a metre: too small to know anyone by */
enum { CROWD = 10, FACE_BOXES = 2 };

static rp_rect raised_clear_of(rp_rect box, const rp_rect *others, int count)
{
    for (int i = 0; i < count; i++) {
        rp_rect other = others[i];
        if (box.x < other.x + other.width && other.x < box.x + box.width &&
            fabsf(box.y - other.y) < box.height - 1) {
            box.y = other.y - box.height;
            i = -1; /* it may have risen into an earlier one */
        }
    }
    return box;
}

/* Online, a crowd may stand behind the players. Fills boxes that its tags must avoid, and returns
 * their count. */
static int keep_faces_clear(const rp_shell *shell, const rp_pane *pane, rp_rect *boxes)
{
    const float face_width = 0.3f, below_tag = 9; /* metres, and points */
    int count = 0;
    if (!shell->meeting.room || !rp_shell_is_lined_up(shell) || shell->meeting.watches)
        return 0;
    for (int player = 0; player < shell->couch.player_count; player++) {
        rp_projection tag = rp_camera_project(pane->camera, pane->area,
                                              shell->session->cast.members[player].overhead);
        float width = face_width * tag.per_metre;
        for (int i = 0; i < FACE_BOXES; i++)
            boxes[count++] = (rp_rect){tag.at.x - width / 2, tag.at.y + below_tag + i * TAG_HEIGHT,
                                       width, TAG_HEIGHT};
    }
    return count;
}

/* How much shows of a tag there. It gives way to the pane's own climber, and to whatever the view
 * draws round their limbs. */
static float tag_opacity(const rp_shell *shell, const rp_pane *pane, int own_seat, rp_rect tag)
{
    const float room = 0.35f, fading = 16; /* metres round each landmark, and points */
    if (own_seat == RP_NO_SEAT)
        return 1;
    const rp_cast_member *own = &shell->session->cast.members[own_seat];
    if (!own->drawn || own->motion.activity != RP_ACTIVITY_CLIMBING)
        return 1;
    float opacity = 1;
    rp_vec2 middle = rp_rect_centre(tag);
    for (rp_landmark part = RP_LANDMARK_HEAD; part <= RP_LANDMARK_RIGHT_FOOT; part++) {
        rp_projection seen =
            rp_camera_project(pane->camera, pane->area, rp_person_landmark(own->person, part));
        rp_vec2 apart = {rp_max(fabsf(seen.at.x - middle.x) - tag.width / 2, 0),
                         rp_max(fabsf(seen.at.y - middle.y) - tag.height / 2, 0)};
        if (seen.visible)
            opacity = rp_min(opacity,
                             rp_smoothstep(0, fading, rp_length2d(apart) - room * seen.per_metre));
    }
    return opacity;
}

/* A view on the Command kit has its panel at the top left. */
static bool is_under_panel(const rp_shell *shell, const rp_pane *pane, rp_rect tag)
{
    const rp_vec2 roomy = {288, 312}, in_halves = {216, 228}, in_quarters = {216, 120}; /* points */
    int panes = shell->session->pane_count;
    rp_vec2 panel = panes > 2 ? in_quarters : panes == 2 ? in_halves : roomy;
    return shell->view->frees_mouse && !rp_shell_is_lined_up(shell) &&
           tag.x < pane->area.x + panel.x && tag.y < pane->area.y + panel.y;
}

/* In the cup's start menu a player's tag would cover the sign, and their card names them. */
static bool goes_untagged(const rp_shell *shell, int seat)
{
    return shell->screen == &rp_lobby_screen && shell->view == &rp_cup_view &&
           seat < rp_shell_entrants(shell);
}

void rp_hud_draw_name_tags(const rp_shell *shell, const rp_pane *pane, const rp_setup *setup,
                           int except_seat)
{
    const rp_text_style style = {
        .size = 14, .ink = RP_INK_DARK, .width = setup->seat_count > CROWD ? 80 : 120};
    rp_rect placed[RP_MAX_SEATS + RP_MAX_LOCAL_SEATS * FACE_BOXES];
    int placed_count = keep_faces_clear(shell, pane, placed);
    float opacity = shell->ui->opacity;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const rp_cast_member *member = &shell->session->cast.members[seat];
        rp_projection tag = rp_camera_project(pane->camera, pane->area, member->overhead);
        bool is_obvious = seat == except_seat && tag.per_metre > pane->area.height * SPECK;
        if (is_obvious || !member->drawn || !tag.visible || goes_untagged(shell, seat))
            continue;
        const char *name = setup->seats[seat].name;
        float half_width = rp_ui_text_width(shell->ui, name, style) / 2 + MARGIN;
        tag.at.x = rp_clamp(tag.at.x, pane->area.x + half_width,
                            pane->area.x + pane->area.width - half_width);
        rp_rect box = {tag.at.x - half_width + 4, tag.at.y - style.size, 2 * half_width - 8,
                       TAG_HEIGHT};
        placed[placed_count] = raised_clear_of(box, placed, placed_count);
        if (setup->seat_count > CROWD && box.y - placed[placed_count].y > MOST_TAG_RISE)
            continue; /* nobody could tell whose it is */
        if (is_under_panel(shell, pane, placed[placed_count]))
            continue;
        if (seat != except_seat)
            shell->ui->opacity *= tag_opacity(shell, pane, except_seat, placed[placed_count]);
        tag.at.y = rp_max(placed[placed_count++].y, pane->area.y + MARGIN);
        /* Online, a line-up of more than two is in an order of its own. */
        bool is_in_order = !shell->meeting.room || rp_shell_is_head_to_head(shell);
        rp_ui_pill(shell->ui, tag.at, name, style,
                   rp_seat_ink(shell->view, is_in_order ? seat : RP_NO_SEAT, &setup->seats[seat]));
        shell->ui->opacity = opacity;
    }
}
