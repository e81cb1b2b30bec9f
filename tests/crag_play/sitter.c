#include "crag_play/sitter.h"

#include "games/crag/view/view.h"

static const float PIXELS_A_PANE = 860; /* of mouse motion, from its top to its bottom */
static const float NEAR_ENOUGH = 0.03f; /* m across the picture */
enum { MOST_LOOKS = 60, MOST_TAPS = 60 };

static const char *const BUTTONS[][CRAG_ACTION_COUNT] = {
    [WITH_PAD] = {"lefttrigger", "righttrigger", "leftshoulder", "rightshoulder", "right", "left",
                  "a", "y", "b", "dpup", "dpleft", "dpdown"},
    [WITH_KEYS] = {"Q", "E", "Z", "X", NULL, NULL, "Space", "F", "C", "T", "Backspace", "Return"}};

sitter sitter_open(scratch *home, sitting plan)
{
    rp_shell *shell = desk_open(home, (desk_desc){&crag_view, plan.players, .quality_flag = true});
    if (plan.crag) {
        rp_text_copy(shell->choices.picks.level, sizeof shell->choices.picks.level, plan.crag);
        rp_shell_start_match(shell);
    }
    while (shell->screen != &rp_match_screen || shell->session->stage.clock < 0)
        desk_do(shell, "wait 0.1");
    for (int pad = 1; plan.device == WITH_PAD && pad <= rp_max_int(plan.players, 1); pad++)
        desk_do(shell, "pad%d plug; pad%d tap a", pad, pad);
    if (plan.device != WITH_PAD)
        desk_do(shell, plan.device == WITH_MOUSE ? "mouse tap left" : "key tap Space");
    return (sitter){shell, plan.device, .random = rp_random_seeded(1, 0)};
}

crag_subject sitter_subject(const sitter *who)
{
    return crag_subject_of(&who->shell->session->stage, who->seat);
}

const crag_player *sitter_player(const sitter *who)
{
    return crag_player_of(&who->shell->session->stage, who->seat);
}

static const rp_pane *pane_of(const sitter *who)
{
    return &who->shell->session->panes[who->seat];
}

crag_hud sitter_hud(const sitter *who)
{
    return crag_hud_of(&who->shell->session->stage, pane_of(who), who->shell->ui);
}

void sitter_work(sitter *who, const char *verb, crag_action action)
{
    if (who->device == WITH_PAD)
        desk_do(who->shell, "pad%d %s %s", who->seat + 1, verb, BUTTONS[WITH_PAD][action]);
    else if (who->device == WITH_MOUSE && action <= CRAG_RIGHT_HAND)
        desk_do(who->shell, "mouse %s %s", verb, action == CRAG_LEFT_HAND ? "left" : "right");
    else
        desk_do(who->shell, "key %s %s", verb, BUTTONS[WITH_KEYS][action]);
}

/* Keys give the nearest of eight directions. */
void sitter_tilt(sitter *who, crag_action action, rp_vec2 tilt)
{
    static const char *const keys[][4] = {{"Up", "Left", "Down", "Right"}, {"W", "A", "S", "D"}};
    const char *stick = BUTTONS[WITH_PAD][action];
    if (who->device == WITH_PAD) {
        desk_do(who->shell, "pad%d axis %sx %f; pad%d axis %sy %f", who->seat + 1, stick, tilt.x,
                who->seat + 1, stick, -tilt.y);
        return;
    }
    const float along[] = {tilt.y, -tilt.x, -tilt.y, tilt.x};
    rp_label steps = {""};
    for (int way = 0; way < 4; way++) {
        bool is_down = along[way] > 0.38f * rp_length2d(tilt);
        if (is_down != who->keys_down[action][way])
            steps = rp_label_of("%skey %s %s;", steps.text, is_down ? "press" : "release",
                                keys[action == CRAG_MOVE][way]);
        who->keys_down[action][way] = is_down;
    }
    desk_do(who->shell, "%s", steps.text);
}

void sitter_wait_until_still(sitter *who)
{
    for (int i = 0; i < MOST_LOOKS && crag_is_busy(sitter_player(who), sitter_subject(who).body);
         i++)
        desk_do(who->shell, "wait 0.03");
}

void sitter_walk_up(sitter *who)
{
    crag_subject subject = sitter_subject(who);
    rp_vec3 start = subject.world->ascents[who->seat]->start;
    for (int i = 0; i < MOST_LOOKS; i++) {
        rp_vec3 way = rp_flat(rp_sub(start, subject.body->soles));
        if (rp_length(way) < 0.15f + 0.1f * rp_length(subject.body->velocity))
            break;
        rp_vec3 along = rp_scale(rp_unit(way), rp_clamp(rp_length(way), 0.4f, 1));
        rp_camera camera = pane_of(who)->camera;
        sitter_tilt(who, CRAG_MOVE,
                    (rp_vec2){rp_dot(along, rp_camera_ground(camera, (rp_vec2){1, 0})),
                              rp_dot(along, rp_camera_ground(camera, (rp_vec2){0, 1}))});
    }
    sitter_tilt(who, CRAG_MOVE, (rp_vec2){0, 0});
    desk_do(who->shell, "wait 0.2");
}

static rp_projection seen(const sitter *who, rp_vec3 point)
{
    return rp_camera_project(pane_of(who)->camera, pane_of(who)->area,
                             rp_add(point, sitter_subject(who).origin));
}

static void point_mouse(sitter *who, rp_vec3 point)
{
    rp_rect area = pane_of(who)->area;
    rp_vec2 to = seen(who, point).at, from = crag_pointer_in(area, sitter_player(who)->pointer);
    who->mouse.x += roundf((to.x - from.x) / area.height * PIXELS_A_PANE);
    who->mouse.y += roundf((to.y - from.y) / area.height * PIXELS_A_PANE);
    desk_do(who->shell, "mouse move %.0f %.0f; wait 0.1", who->mouse.x, who->mouse.y);
}

void sitter_aim(sitter *who, rp_limb_id limb, rp_vec3 point)
{
    const crag_aim *aim = &sitter_player(who)->aim;
    sitter_work(who, "press", CRAG_LEFT_HAND + limb);
    if (who->device == WITH_MOUSE) {
        point_mouse(who, point);
        return;
    }
    for (int i = 0; i < MOST_LOOKS / 3; i++) {
        rp_projection to = seen(who, point);
        rp_vec2 from = seen(who, aim->point).at;
        rp_vec2 off = {(to.at.x - from.x) / to.per_metre, (from.y - to.at.y) / to.per_metre};
        float length = rp_length2d(off), push = rp_clamp(0.5f + 1.5f * length, 0, 1) / length;
        if (length < NEAR_ENOUGH || rp_distance(aim->forecast.point, point) < NEAR_ENOUGH)
            break;
        sitter_tilt(who, CRAG_AIM, (rp_vec2){off.x * push, off.y * push});
        if (who->device == WITH_KEYS && length < 0.25f) /* taps, to creep up on it */
            sitter_tilt(who, CRAG_AIM, (rp_vec2){0, 0});
    }
    sitter_tilt(who, CRAG_AIM, (rp_vec2){0, 0});
}

static void rest(sitter *who)
{
    const rp_boulderer *body = sitter_subject(who).body;
    desk_do(who->shell, "wait %f", who->dithering);
    while (body->support >= RP_RESTING_SUPPORT && body->stamina < 0.9f)
        desk_do(who->shell, "wait 0.2");
}

static void make_move(sitter *who, rp_move move)
{
    rp_vec3 point = rp_place_point(move.aim);
    point.x += rp_random_range(&who->random, -who->shake, who->shake);
    point.y += rp_random_range(&who->random, -who->shake, who->shake);
    crag_action button = CRAG_LEFT_HAND + move.limb;
    if (move.kind == RP_MOVE_PLACE || move.kind == RP_MOVE_JUMP)
        sitter_aim(who, move.limb, point);
    if (move.kind == RP_MOVE_LIFT)
        sitter_work(who, "press", button);
    if (move.kind != RP_MOVE_PLACE)
        sitter_work(who, "tap", move.kind == RP_MOVE_LIFT ? CRAG_LIFT : CRAG_JUMP);
    if (move.kind != RP_MOVE_STAND)
        sitter_work(who, "release", button);
    sitter_wait_until_still(who);
}

/* Taps up from wherever they are, and stands when the hint says that it would top out. */
static bool tap_on(sitter *who)
{
    crag_subject subject = sitter_subject(who);
    int falls = subject.climber->falls, limbs = sitter_hud(who).has_assist ? 2 : RP_LIMB_COUNT;
    for (int tap = 0;
         tap < MOST_TAPS && !subject.climber->finished && subject.climber->falls == falls; tap++) {
        rp_vec3 soles;
        bool can_top = rp_boulderer_can_stand(subject.body, subject.boulder, &soles) &&
                       soles.y >= subject.boulder->summit;
        rp_limb_id limb = tap % limbs;
        rp_vec3 hold;
        if (can_top || who->device != WITH_MOUSE)
            sitter_work(who, "tap", can_top ? CRAG_JUMP : CRAG_LEFT_HAND + limb);
        else if (rp_boulderer_suggest(subject.body, subject.boulder, limb,
                                      &hold)) /* a click is always aimed */
            make_move(who, (rp_move){RP_MOVE_PLACE, limb, rp_place_from(hold)});
        sitter_wait_until_still(who);
        rest(who);
    }
    return subject.climber->finished;
}

bool sitter_climb(sitter *who, int aimed_moves)
{
    crag_subject subject = sitter_subject(who);
    const rp_ascent *ascent = subject.world->ascents[who->seat];
    int falls = subject.climber->falls;
    sitter_walk_up(who);
    for (int step = 0;
         step < rp_min_int(ascent->step_count, aimed_moves) && subject.climber->falls == falls;
         step++) {
        make_move(who, ascent->steps[step].move);
        rest(who);
    }
    return subject.climber->falls == falls && tap_on(who);
}
