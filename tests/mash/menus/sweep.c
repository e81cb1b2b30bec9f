/* menu_sweep [MINUTES [SEED]]: a fiddler at the real shell, for that many simulated minutes a game.
 * Each minute starts in a game's start menu, and must end with the keyboard finding the title. */
#include "base/clock.h"
#include "base/files.h"
#include "base/footprint.h"
#include "cli/flags.h"
#include "games/climb/view/view.h"
#include "games/crag/view/view.h"
#include "games/duel/view/view.h"
#include "games/pet/view/view.h"
#include "games/platoon/view/view.h"
#include "games/racing/view/view.h"
#include "mash/menus/fiddler.h"
#include "shell/flow.h"
#include "wire/spaces.h"
#include <errno.h>
#include <stdlib.h>

enum { MINUTE = 60 * RP_TICK_RATE, USUAL_MINUTES = 20, DRAW_EVERY = 3 * RP_TICK_RATE };
enum { MOST_KEYS_HOME = 100, KEYS_REPORTED = 20, FRAMES_A_KEY = 12, MOST_SCREENS = 32 };
static const float ACTS_A_SECOND = 8;
static const double MEBIBYTE = 1 << 20;
static const double MOST_GROWTH = 16; /* MiB: glyphs, shaders and groundwork are kept once made */

static const rp_view *const VIEWS[] = {&climb_view, &crag_view,    &racing_view, &duel_view,
                                       &pet_view,   &platoon_view, &rp_cup_view, NULL};
enum { GAMES = RP_COUNT(VIEWS) - 1 };

typedef struct sitting {
    rp_shell *shell;
    fiddler hands;
    long frames;
    struct {
        const rp_screen *screen;
        long frames;
    } seen[MOST_SCREENS];
} sitting;

/* False if the program has failed. Choosing Quit does not end the sitting. */
static bool play_frame(sitting *s)
{
    rp_shell *shell = s->shell;
    rp_shell_listen(shell);
    rp_shell_update(shell, RP_TICK);
    if (shell->status != RP_EXIT_DONE)
        return false;
    shell->quitting = false;
    int index = 0;
    while (s->seen[index].screen && s->seen[index].screen != shell->screen)
        index++;
    s->seen[index].screen = shell->screen;
    s->frames++;
    if (s->seen[index].frames++ % DRAW_EVERY == 0)
        rp_shell_draw(shell);
    return true;
}

static bool tap(sitting *s, SDL_Scancode key)
{
    fiddler_tap_key(&s->hands, key);
    for (int frame = 0; frame < FRAMES_A_KEY; frame++)
        if (!play_frame(s))
            return false;
    return true;
}

static bool leads_out(const rp_menu_item *item)
{
    static const char *const WAYS_OUT[] = {"Title screen", "Main menu", "Leave", "End "};
    for (int i = 0; i < RP_COUNT(WAYS_OUT); i++)
        if (strncmp(item->label.text, WAYS_OUT[i], strlen(WAYS_OUT[i])) == 0)
            return true;
    return false;
}

/* As a person would: by a row that says that it leads out, or else by Esc. */
static SDL_Scancode key_towards_title(const rp_shell *shell)
{
    const rp_menu *menu = &shell->menu;
    for (int i = 0; shell->screen != &rp_match_screen && i < menu->count; i++)
        if (leads_out(&menu->items[i]))
            return i == menu->cursor ? SDL_SCANCODE_RETURN : SDL_SCANCODE_DOWN;
    return SDL_SCANCODE_ESCAPE;
}

static bool go_to_title(sitting *s)
{
    fiddler_let_go(&s->hands);
    bool is_running = play_frame(s);
    for (int i = 0; is_running && i < MOST_KEYS_HOME && s->shell->screen != &rp_title_screen; i++) {
        SDL_Scancode key = key_towards_title(s->shell);
        if (i >= MOST_KEYS_HOME - KEYS_REPORTED)
            printf("%s: %s\n", s->shell->screen->name, SDL_GetScancodeName(key));
        is_running = tap(s, key);
    }
    return is_running && s->shell->screen == &rp_title_screen;
}

static bool open_game(sitting *s, int game)
{
    for (int i = 0; i < RP_MAX_MENU_ITEMS && s->shell->menu.cursor != game; i++)
        if (!tap(s, SDL_SCANCODE_DOWN))
            return false;
    return tap(s, SDL_SCANCODE_RETURN) && s->shell->screen == &rp_lobby_screen;
}

static bool fiddle_for_a_minute(sitting *s)
{
    for (int frame = 0; frame < MINUTE; frame++) {
        if (rp_random_chance(&s->hands.random, ACTS_A_SECOND / RP_TICK_RATE))
            fiddler_act(&s->hands);
        if (!play_frame(s))
            return false;
    }
    return true;
}

static bool visit(sitting *s, int game)
{
    const char *fault = !open_game(s, game)       ? "its start menu does not open"
                        : !fiddle_for_a_minute(s) ? "the program has failed"
                        : !go_to_title(s)         ? "the title cannot be reached"
                                                  : NULL;
    if (!fault)
        return true;
    printf("%s, frame %ld, screen %s: %s; see menu_sweep.png\n", VIEWS[game]->game->id, s->frames,
           s->shell->screen->name, fault);
    rp_picture picture = rp_shell_capture(s->shell);
    rp_picture_save_png(&picture, TEST_BUILD_DIR "/menu_sweep.png", NULL);
    rp_picture_free(&picture);
    return false;
}

/* What is in memory depends on the scene, so the least in each half of the sitting is compared. */
static bool sit(sitting *s, int minutes)
{
    double least[2] = {INFINITY, INFINITY};
    for (int minute = 1; minute <= minutes; minute++) {
        double heap = INFINITY;
        for (int game = 0; game < GAMES; game++) {
            if (!visit(s, game))
                return false;
            heap = fmin(heap, rp_heap_bytes() / MEBIBYTE);
        }
        if (minute > 1)
            least[2 * minute > minutes + 1] = fmin(least[2 * minute > minutes + 1], heap);
        printf("%3d min a game: %ld actions, heap %.1f MiB, %.0f s\n", minute, s->hands.steps, heap,
               rp_cpu_seconds());
    }
    for (int i = 0; s->seen[i].screen; i++)
        printf("%-12s %5ld s\n", s->seen[i].screen->name, s->seen[i].frames / RP_TICK_RATE);
    bool has_grown = least[1] > least[0] + MOST_GROWTH && isfinite(least[1]);
    if (has_grown)
        printf("the heap has grown from %.1f to %.1f MiB\n", least[0], least[1]);
    return !has_grown;
}

int main(int argc, char **argv)
{
    /* The fiddler hosts games, and joins whatever it has typed. */
    if (!leave_the_network()) {
        rp_log("cannot leave the network: %s; run this under `unshare -r`", strerror(errno));
        return EXIT_FAILURE;
    }
    void *home;
    scratch_set_up(&home);
    setvbuf(stdout, NULL, _IOLBF, 0);
    rp_program_claim(RP_RUMPUS_ID);
    const rp_game *games[GAMES + 1] = {0};
    for (int i = 0; i < GAMES; i++)
        games[i] = VIEWS[i]->game;
    rp_invocation invocation = {.program = &(rp_program){.games = games, .context = VIEWS},
                                .options = rp_default_options()};
    invocation.options.width = FIDDLER_WIDTH;
    invocation.options.height = FIDDLER_HEIGHT;
    invocation.options.quality = RP_QUALITY_LOW;

    sitting s = {.shell = rp_shell_create(&(rp_shell_desc){&invocation, .offscreen = true})};
    s.hands.random = rp_random_seeded(argc > 2 ? strtoul(argv[2], NULL, 10) : 1, 0);
    bool is_passed = s.shell && rp_shell_take_game(s.shell, VIEWS[0], NULL);
    if (is_passed) {
        rp_shell_recall_choices(s.shell);
        rp_couch_reset(&s.shell->couch, 1);
        rp_shell_go_to_title(s.shell);
        is_passed = sit(&s, argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_MINUTES);
    }
    if (s.shell)
        rp_shell_destroy(s.shell);
    scratch_tear_down(&home);
    return is_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
