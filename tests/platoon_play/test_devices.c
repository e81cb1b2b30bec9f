/* Whole battles with a mouse, a pad and a finger. A Lua hook says what orders arrive. */
#include "base/text.h"
#include "rumpus/maths.h"
#include "support/dump.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum device { MOUSE, PAD, TOUCH } device;
enum { GO, ATTACK, FOCUS, HOLD, COVER, REGROUP, FOLLOW, FORMATION, ITEMS }; /* round the wheel */
enum { MIDDLE_X = 320, MIDDLE_Y = 180, FLICK = 60 };                        /* pixels */

static const float PAN_SPEED = 18.05f;                /* m/s, at the usual distance */
static const rp_vec2 PIXELS_A_METRE = {17.8f, 13.2f}; /* at the middle of the screen */

static const char WITNESS[] =
    "hook.Add('Ordered', 'tell', function(event)\n"
    "  local at = event.point or Vec()\n"
    "  if event.unit <= 2 or event.unit == 6 then\n"
    "    print(string.format('%d %s %.1f %.1f', event.unit, event.order, at.x, at.z))\n"
    "  end\n"
    "end)\n"
    "hook.Add('OrderDone', 'tell', function(event) print(event.unit .. ' done') end)\n";

typedef struct player {
    scratch *home;
    device device;
    float now;
    const char *script;
} player;

/* Writes a line, after so many seconds. */
#define then(p, seconds, ...)                                                                      \
    ((p)->script = rp_format(&(p)->home->arena, "%s%.3f %s\n", (p)->script, (p)->now += (seconds), \
                             rp_format(&(p)->home->arena, __VA_ARGS__)))

static player sit_down(scratch *home, device with)
{
    player p = {home, with, .script = ""};
    if (with == PAD) {
        then(&p, 0.1f, "pad1 plug");
        then(&p, 0.2f, "pad1 tap a");
    } else if (with == MOUSE) {
        then(&p, 0.3f, "key tap Return");
    } else {
        then(&p, 0.3f, "finger down 320 338");
        then(&p, 0.05f, "finger up 320 338");
    }
    then(&p, 0.1f, "wait screen match");
    return p;
}

/* At the middle of the screen. The mouse has no middle button. */
static void use_wheel(player *p, int item)
{
    float x = rp_sin(2 * RP_PI * item / ITEMS), y = -rp_cos(2 * RP_PI * item / ITEMS);
    int to_x = MIDDLE_X + (int)(FLICK * x), to_y = MIDDLE_Y + (int)(FLICK * y);
    if (p->device == PAD) {
        then(p, 0.1f, "pad1 press leftshoulder");
        then(p, 0.05f, "pad1 axis rightx %.2f", x);
        then(p, 0, "pad1 axis righty %.2f", y);
        then(p, 0.1f, "pad1 axis rightx 0");
        then(p, 0, "pad1 axis righty 0");
        then(p, 0.05f, "pad1 release leftshoulder");
    } else if (p->device == MOUSE) {
        then(p, 0.1f, "mouse move %d %d", MIDDLE_X, MIDDLE_Y);
        then(p, 0.05f, "key press Tab");
        then(p, 0.05f, "mouse move %d %d", to_x, to_y);
        then(p, 0.1f, "key release Tab");
    } else {
        then(p, 0.1f, "finger down %d %d", MIDDLE_X, MIDDLE_Y);
        then(p, 0.6f, "finger move %d %d", to_x, to_y);
        then(p, 0.05f, "finger up %d %d", to_x, to_y);
    }
}

static const char *touch_at(int step, int steps)
{
    return step == 0 ? "down" : step > steps ? "up" : "move";
}

/* So many metres left, or else ahead. */
static void pan(player *p, bool goes_left, float metres)
{
    enum { STROKES = 4, STEPS = 10 };
    if (p->device != TOUCH) {
        const char *key = goes_left ? "A" : "W", *axis = goes_left ? "leftx" : "lefty";
        then(p, 0.1f, p->device == PAD ? "pad1 axis %s -1" : "key press %s",
             p->device == PAD ? axis : key);
        then(p, metres / PAN_SPEED, p->device == PAD ? "pad1 axis %s 0" : "key release %s",
             p->device == PAD ? axis : key);
    }
    float pixels = metres * (goes_left ? PIXELS_A_METRE.x : PIXELS_A_METRE.y) / STROKES;
    for (int stroke = 0; p->device == TOUCH && stroke < STROKES; stroke++)
        for (int step = 0; step <= STEPS + 1; step++)
            for (int finger = 1; finger <= 2; finger++) {
                float gone = pixels * rp_min_int(step, STEPS) / STEPS;
                then(p, finger == 1 ? 0.02f : 0, "finger%d %s %.0f %.0f", finger,
                     touch_at(step, STEPS), 200 + 100 * finger + (goes_left ? gone : 0),
                     140 + (goes_left ? 0 : gone));
            }
    p->now += 0.4f;
}

/* Returns the orders that Alpha 1, Alpha 2 and Bravo 3 began, a line each. */
static const char *play_through(player *p)
{
    then(p, 0.1f, "dump end.json");
    run_result result =
        run(p->home, "rumpus", "play", "platoon", "--seed", "1", "--size", "640x360", "--quality",
            "low", "--lua", scratch_write(p->home, "witness.lua", WITNESS), "--script",
            scratch_write(p->home, "script.txt", p->script));
    assert_status(result, 0);
    return result.err;
}

static void assert_in_order(const char *log, const char *const *parts)
{
    for (const char *rest = log; *parts; parts++) {
        const char *found = strstr(rest, *parts);
        if (found)
            rest = found + 1;
        else
            fail_msg("\"%s\" is not in its turn in:\n%s", *parts, log);
    }
}

/* Of the first such order in the log; with none, it is near nothing. */
static rp_vec2 place_of(const char *log, const char *order)
{
    const char *found = strstr(log, order);
    if (!found)
        return (rp_vec2){NAN, NAN};
    char *rest = NULL;
    float x = strtof(found + strlen(order), &rest);
    return (rp_vec2){x, strtof(rest, NULL)};
}

static void clear_the_field(scratch *home, device with)
{
    player p = sit_down(home, with);
    use_wheel(&p, HOLD);
    use_wheel(&p, FOLLOW);
    use_wheel(&p, REGROUP);
    pan(&p, false, 14);
    use_wheel(&p, COVER);
    p.now += 5;
    use_wheel(&p, FORMATION);
    use_wheel(&p, FORMATION); /* a column */
    pan(&p, true, 14);
    pan(&p, false, 23);
    use_wheel(&p, GO);
    p.now += 7;
    for (int kills = 0; kills < 4; kills++) {
        use_wheel(&p, kills % 2 ? ATTACK : FOCUS);
        then(&p, 0.1f, "wait match.seats.0.stats.kills >%d", kills);
    }
    use_wheel(&p, ATTACK);
    then(&p, 0.1f, "wait screen results");
    const char *log = play_through(&p);
    assert_in_order(log, (const char *const[]){"2 stay", "2 follow", "2 regroup", " stay -4.8 2.1",
                                               "2 move -1", "6 focus", "6 attack", NULL});
    assert_json(home, "end.json", "match.seats.0.finished", "true");
    assert_json(home, "end.json", "match.seats.0.stats.kills", "5");
}

SCRATCH_TEST(a_mouse_gives_every_order_and_clears_the_field)
{
    clear_the_field(home, MOUSE);
}

SCRATCH_TEST(a_pad_does)
{
    clear_the_field(home, PAD);
}

SCRATCH_TEST(a_finger_does)
{
    clear_the_field(home, TOUCH);
}

SCRATCH_TEST(keys_select_store_and_recall_groups_and_shift_queues)
{
    player p = sit_down(home, MOUSE);
    then(&p, 0.1f, "key tap 3");
    then(&p, 0.1f, "key tap H"); /* Bravo */
    then(&p, 0.1f, "key tap 2");
    then(&p, 0.1f, "key tap ."); /* Alpha 1 */
    then(&p, 0.1f, "key tap .");
    then(&p, 0.1f, "key press Left Ctrl");
    then(&p, 0.1f, "key tap 7");
    then(&p, 0.1f, "key release Left Ctrl");
    then(&p, 0.1f, "key tap Space");
    then(&p, 0.1f, "key tap 7");
    then(&p, 0.1f, "key tap 9"); /* empty */
    then(&p, 0.1f, "mouse move 320 140");
    then(&p, 0.1f, "mouse tap right");
    then(&p, 0.1f, "key press Left Shift");
    then(&p, 0.1f, "key tap C");
    then(&p, 0.1f, "key release Left Shift");
    then(&p, 0.1f, "mouse move 100 150");
    then(&p, 0.1f, "mouse press left");
    then(&p, 0.1f, "mouse move 290 280"); /* a box round Alpha 1 */
    then(&p, 0.1f, "mouse release left");
    then(&p, 0.1f, "key tap R");
    p.now += 3;
    const char *log = play_through(&p);
    assert_in_order(log, (const char *const[]){"6 stay", "2 move", "1 regroup", "2 stay", NULL});
    assert_null(strstr(log, "1 stay"));
    assert_null(strstr(log, "6 move"));
    assert_null(strstr(log, "6 regroup"));
}

SCRATCH_TEST(a_late_press_for_the_how_to_sheet_leaves_the_selection_alone)
{
    player p = {home, PAD, .script = ""};
    then(&p, 0.1f, "pad1 plug");
    then(&p, 0, "pad2 plug");
    then(&p, 0.2f, "pad1 tap a");
    then(&p, 0.1f, "wait screen match");
    then(&p, 0.1f, "pad1 tap a");
    then(&p, 0, "pad2 tap a");
    then(&p, 0.3f, "pad1 tap x");
    then(&p, 0, "pad2 tap x");
    then(&p, 0.3f, "dump end.json");
    run_result result =
        run(home, "rumpus", "play", "platoon", "--players", "2", "--size", "640x360", "--quality",
            "low", "--lua", scratch_write(home, "witness.lua", WITNESS), "--script",
            scratch_write(home, "script.txt", p.script));
    assert_status(result, 0);
    assert_contains(result.err, "1 stay");
    assert_contains(result.err, "6 stay");
}

SCRATCH_TEST(a_pad_has_groups_and_a_queue_too)
{
    player p = sit_down(home, PAD);
    then(&p, 0.1f, "pad1 axis righttrigger 1");
    then(&p, 0.1f, "pad1 tap dpdown"); /* Bravo, and not Regroup */
    then(&p, 0.1f, "pad1 axis righttrigger 0");
    then(&p, 0.1f, "pad1 tap rightshoulder");
    then(&p, 0.1f, "pad1 tap leftstick");
    then(&p, 0.1f, "pad1 tap x");
    then(&p, 0.1f, "pad1 tap leftstick");
    then(&p, 0.1f, "pad1 tap dpleft"); /* Alpha 3 */
    then(&p, 0.1f, "pad1 tap dpleft");
    then(&p, 0.1f, "pad1 tap y");
    p.now += 4;
    const char *log = play_through(&p);
    assert_in_order(log, (const char *const[]){"6 move", "2 stay", "6 stay", NULL});
    assert_null(strstr(log, "regroup"));
    assert_null(strstr(log, "2 move"));
}

static void tap(player *p, int x, int y)
{
    then(p, 0.5f, "finger down %d %d", x, y);
    then(p, 0.05f, "finger up %d %d", x, y);
}

SCRATCH_TEST(a_finger_queues_with_the_switch)
{
    enum { HOLD_X = 205, QUEUE_X = 488, BUTTONS_Y = 335 };
    player p = sit_down(home, TOUCH);
    tap(&p, MIDDLE_X, MIDDLE_Y);
    tap(&p, QUEUE_X, BUTTONS_Y);
    tap(&p, MIDDLE_X + 100, MIDDLE_Y);
    tap(&p, HOLD_X, BUTTONS_Y);
    p.now += 12;
    /* An order that is replaced is never done. */
    assert_in_order(play_through(&p),
                    (const char *const[]){"2 move", "2 done", "2 move", "2 done", "2 stay", NULL});
}

/* Turns the camera a quarter to the right, and takes it twice as far off. */
static void turn_and_zoom(player *p)
{
    enum { STEPS = 20 };
    const float zoom_seconds = 0.58f, first_spread = 80; /* pixels */
    if (p->device == MOUSE) {
        then(p, 0.1f, "key press E");
        then(p, 1, "key release E");
        then(p, 0.1f, "mouse move %d %d", MIDDLE_X, MIDDLE_Y);
        then(p, 0.1f, "mouse scroll 6");
    } else if (p->device == PAD) {
        then(p, 0.1f, "pad1 axis rightx 1");
        then(p, 1, "pad1 axis rightx 0");
        then(p, 0.1f, "pad1 axis righty 1");
        then(p, zoom_seconds, "pad1 axis righty 0");
    }
    for (int step = 0; p->device == TOUCH && step <= STEPS + 1; step++)
        for (int finger = 1; finger <= 2; finger++) {
            float share = rp_min_int(step, STEPS) / (float)STEPS;
            float spread = (finger == 1 ? 1 : -1) * first_spread * (1 - share / 2);
            then(p, finger == 1 ? 0.02f : 0, "finger%d %s %.0f %.0f", finger, touch_at(step, STEPS),
                 MIDDLE_X + spread * rp_cos(share * RP_PI / 2),
                 MIDDLE_Y - spread * rp_sin(share * RP_PI / 2));
        }
    p->now += 0.5f;
}

/* The same pan then leads east in place of north, and twice as far. */
SCRATCH_TEST(every_device_turns_and_zooms_the_camera)
{
    const rp_vec2 first_focus = {0, 18.5f};
    for (device with = MOUSE; with <= TOUCH; with++) {
        player p = sit_down(home, with);
        turn_and_zoom(&p);
        pan(&p, false, 5);
        use_wheel(&p, FORMATION);
        use_wheel(&p, FORMATION);
        use_wheel(&p, FORMATION); /* a circle, whose middle is the point */
        use_wheel(&p, GO);
        rp_vec2 at = place_of(play_through(&p), "2 move ");
        assert_near(at.x - first_focus.x, 10, 3);
        assert_near(at.y - first_focus.y, 0, 3);
    }
}

SCRATCH_TEST(a_press_on_the_guide_gives_no_order)
{
    enum { CARD_X = 540, CARD_Y = 40 };
    player p = sit_down(home, MOUSE);
    then(&p, 0.5f, "shot guide.png"); /* a script draws only the frames that it saves */
    then(&p, 0.1f, "mouse move %d %d", CARD_X, CARD_Y);
    then(&p, 0.1f, "mouse tap right");
    then(&p, 0.1f, "mouse tap left"); /* on the ground, it would clear the selection */
    then(&p, 0.1f, "key tap H");
    const char *log = play_through(&p);
    assert_null(strstr(log, "move"));
    assert_contains(log, "2 stay");
}

SCRATCH_TEST(a_lost_squad_is_a_defeat)
{
    player p = sit_down(home, MOUSE);
    use_wheel(&p, ATTACK);
    then(&p, 0.1f, "wait screen results");
    then(&p, 0.1f, "dump end.json");
    scratch_write(home, "ambush.yaml",
                  "starts: [[0, 6]]\nposts: [[-2, -2], [0, -2], [2, -2]]\nsite: {size: 24}\n");
    play(home, p.script, "rumpus", "play", "platoon", "--seed", "1", "--level", "ambush.yaml");
    assert_json(home, "end.json", "match.seats.0.finished", "false");
    assert_json(home, "end.json", "match.seats.0.stats.standing", "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_mouse_gives_every_order_and_clears_the_field),
        scratch_test(a_pad_does),
        scratch_test(a_finger_does),
        scratch_test(keys_select_store_and_recall_groups_and_shift_queues),
        scratch_test(a_late_press_for_the_how_to_sheet_leaves_the_selection_alone),
        scratch_test(a_pad_has_groups_and_a_queue_too),
        scratch_test(a_finger_queues_with_the_switch),
        scratch_test(every_device_turns_and_zooms_the_camera),
        scratch_test(a_press_on_the_guide_gives_no_order),
        scratch_test(a_lost_squad_is_a_defeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
