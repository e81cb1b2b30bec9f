#include "shell/lobby/line_up.h"

#include "shell/flow.h"
#include "shell/lobby/layout.h"
#include <string.h>

static const float FIELD_OF_VIEW = 52 * RP_DEGREE;
static const float EYE_HEIGHT = 0.75f, EYE_DISTANCE = 6; /* metres */
static const float OVERHEAD = 2.2f;                      /* metres up to a name tag */
static const float TALLEST = 2.1f;                       /* metres, where heights differ */
static const float BACK_ROW = 3.2f;                      /* metres behind the players */
static const float FEET_ABOVE_CARDS = 12, EDGE_ROOM = 40, TAG_ROOM = 28; /* points */
static const float NEAR_ROW = 0.8f, FAR_ROW = 6; /* likewise, for a few online and for a crowd */
static const float NEAR_PITCH = 104, BACK_PITCH = 72, PLAYER_HALF_WIDTH = 32; /* points */
static const double WAVE_SECONDS = 1.6;
enum { MOST_IN_BACK_ROW = 8 };

/* Pitched so that the players' feet are just above their cards, and wide enough that their names
 * are under the heading. */
static rp_camera film(const rp_shell *shell)
{
    rp_rect screen = shell->area, heading = rp_lobby_heading(shell),
            roster = rp_lobby_roster(shell).card;
    if (roster.width > screen.width - rp_lobby_panel_left(shell)) /* it reaches over the line-up */
        heading.height = rp_max(heading.height, roster.height);
    float feet = rp_lobby_card(shell, 0).y - FEET_ABOVE_CARDS;
    float feet_below_centre = feet - screen.height / 2;
    float overhead =
        OVERHEAD * (shell->session->desc.view->height_of ? TALLEST / RP_STANDARD_HEIGHT : 1);
    float focal_length =
        rp_min(screen.height / (2 * rp_tan(FIELD_OF_VIEW / 2)),
               (feet - heading.y - heading.height - TAG_ROOM) * EYE_DISTANCE / overhead);
    float pitch = rp_atan2(feet_below_centre, focal_length) - rp_atan2(EYE_HEIGHT, EYE_DISTANCE);
    rp_vec3 eye = rp_add(shell->session->cast.line_up, rp_v3(0, EYE_HEIGHT, EYE_DISTANCE));
    return (rp_camera){eye, rp_add(eye, rp_v3(0, rp_sin(pitch), -rp_cos(pitch))),
                       .field_of_view = 2 * rp_atan2(screen.height / 2, focal_length)};
}

/* Stands a seat where it appears at screen_x, facing the camera. */
static void stand(rp_shell *shell, const rp_setup *setup, int seat, float screen_x, float depth,
                  bool waving)
{
    const rp_view *view = shell->session->desc.view;
    rp_camera camera = shell->session->panes[0].camera;
    rp_vec3 position = rp_add(shell->session->cast.line_up, rp_v3(0, 0, -depth));
    rp_projection middle = rp_camera_project(camera, shell->area, position);
    position.x += (screen_x - middle.at.x) / middle.per_metre;
    bool is_armed = shell->session->cast.members[seat].outfit.kind == RP_OUTFIT_SOLDIER;
    rp_motion motion = {
        .position = position,
        .yaw = rp_yaw_of(rp_sub(camera.eye, position)),
        .gesture = waving && !is_armed ? "wave" : NULL, /* it would brandish its rifle */
        .looking = true,
        .look_at = rp_raised(camera.eye, EYE_HEIGHT),
        .outfit = shell->session->cast.members[seat].outfit,
        .stance = shell->session->cast.members[seat].stance,
        .height = view->height_of ? view->height_of(setup, seat) : 0,
    };
    rp_cast_draw(&shell->session->stage, seat, setup->seats[seat].look, &motion);
}

void rp_line_up_seats(const rp_shell *shell, rp_setup *setup)
{
    const rp_room_view *room = shell->meeting.room;
    rp_choices_setup(&shell->choices, shell->cpus_only ? 0 : shell->couch.player_count, 0, setup);
    if (!room)
        return;
    setup->seat_count = shell->couch.player_count;
    const rp_lineup *lineup = &room->lineup;
    int seats[RP_MAX_LOCAL_SEATS], seated = rp_lineup_seats_of(lineup, room->machine, seats);
    for (int player = 0; player < seated; player++) /* the host tells namesakes apart */
        memcpy(setup->seats[player].name, lineup->setup.seats[seats[player]].name,
               sizeof setup->seats[player].name);
    for (int seat = 0; seat < lineup->setup.seat_count && setup->seat_count < RP_MAX_SEATS; seat++)
        if (lineup->setup.seats[seat].kind == RP_SEAT_CPU ||
            lineup->machines[seat] != room->machine)
            setup->seats[setup->seat_count++] = lineup->setup.seats[seat];
}

static float middle_of_card(const rp_shell *shell, int player)
{
    rp_rect card = rp_lobby_card(shell, player);
    return card.x + card.width / 2;
}

/* Those who are not at this screen stand to the right of its players. False if they do not fit. */
static bool stand_beside(rp_shell *shell, const rp_setup *setup, int in_front)
{
    int first = shell->couch.player_count, count = setup->seat_count - first;
    float from = in_front ? middle_of_card(shell, in_front - 1) + PLAYER_HALF_WIDTH : EDGE_ROOM;
    float width = rp_lobby_panel_left(shell) - from;
    if (width < count * NEAR_PITCH)
        return false;
    float pitch = rp_min(width / (count + 0.25f), 1.5f * NEAR_PITCH);
    for (int i = 0; i < count; i++) {
        const rp_seat *who = &setup->seats[first + i];
        stand(shell, setup, first + i, from + (i + 0.75f) * pitch,
              who->kind == RP_SEAT_CPU ? BACK_ROW : NEAR_ROW, false);
    }
    return true;
}

/* Part of the screen's width that the players leave in view. */
typedef struct gap {
    float left, width;
    int people;
} gap;

static gap *roomiest(gap *gaps, int count)
{
    gap *best = gaps;
    for (gap *other = gaps + 1; other < gaps + count; other++)
        if (other->width / (other->people + 1) > best->width / (best->people + 1))
            best = other;
    return best;
}

/* Or else they share the gaps beside the players, in two rows if they must. */
static void stand_behind(rp_shell *shell, const rp_setup *setup, int in_front)
{
    gap gaps[RP_MAX_LOCAL_SEATS + 1] = {0};
    for (int i = 0; i <= in_front; i++) {
        float left = i > 0 ? middle_of_card(shell, i - 1) + PLAYER_HALF_WIDTH : EDGE_ROOM / 2;
        float right = i < in_front ? middle_of_card(shell, i) - PLAYER_HALF_WIDTH
                                   : rp_lobby_panel_left(shell);
        gaps[i] = (gap){left, right - left, 0};
    }
    int seat = shell->couch.player_count;
    for (int i = seat; i < setup->seat_count; i++)
        roomiest(gaps, in_front + 1)->people++;
    for (const gap *at = gaps; at <= gaps + in_front; at++) {
        for (int i = 0; i < at->people; i++, seat++) {
            float pitch = at->width / at->people;
            stand(shell, setup, seat, at->left + (i + 0.5f) * pitch,
                  pitch < BACK_PITCH && i % 2 ? FAR_ROW : BACK_ROW, false);
        }
    }
}

static void stand_cpus(rp_shell *shell, const rp_setup *setup)
{
    int players = shell->couch.player_count;
    /* CPUs take the gaps between the cards, and then the places of players who are not there. */
    rp_rect first = rp_lobby_card(shell, 0);
    float pitch = rp_lobby_card(shell, 1).x - first.x, left = first.x + first.width / 2;
    /* Where seats have no card, the CPUs spread over what is left of the screen. */
    bool crowded = rp_lobby_card(shell, RP_MAX_LOCAL_SEATS - 1).width != first.width;
    rp_rect last = rp_lobby_card(shell, rp_max_int(players - 1, 0));
    float free_from = last.x + last.width * 0.75f, free_width = shell->area.width - free_from;
    const float places[MOST_IN_BACK_ROW] = {0.5f, 1.5f, 2.5f, 3.4f, players < 4 ? 3 : -0.42f,
                                            2,    1,    4};
    int cpus = rp_min_int(setup->seat_count - players, MOST_IN_BACK_ROW);
    for (int cpu = 0; cpu < cpus; cpu++) {
        float x = crowded ? free_from + free_width * (cpu + 0.5f) / (cpus + 1)
                          : rp_max(left + places[cpu] * pitch, EDGE_ROOM);
        stand(shell, setup, players + cpu, x, BACK_ROW, false);
    }
}

static bool is_waving(const rp_shell *shell, int player)
{
    return player < rp_shell_entrants(shell) &&
           shell->now - shell->cursors[player].changed_at < WAVE_SECONDS;
}

/* Each of the two stands over its own card, dressed for its seat, whoever has it. */
static void stand_pair(rp_shell *shell, const rp_setup *setup)
{
    bool is_swapped = rp_lobby_seat_of_card(shell, 0) == 1;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        int card = is_swapped ? 1 - seat : seat;
        stand(shell, setup, seat, middle_of_card(shell, card), 0, is_waving(shell, card));
    }
}

void rp_line_up_pose(rp_shell *shell)
{
    shell->session->panes[0].camera = film(shell);
    rp_setup setup;
    rp_line_up_seats(shell, &setup);
    if (rp_shell_is_head_to_head(shell)) {
        stand_pair(shell, shell->meeting.room ? &shell->meeting.room->lineup.setup : &setup);
        return;
    }
    int in_front = rp_shell_entrants(shell);
    for (int player = 0; player < in_front; player++)
        stand(shell, &setup, player, middle_of_card(shell, player), 0, is_waving(shell, player));
    if (!shell->meeting.room)
        stand_cpus(shell, &setup);
    else if (!stand_beside(shell, &setup, in_front))
        stand_behind(shell, &setup, in_front);
}
