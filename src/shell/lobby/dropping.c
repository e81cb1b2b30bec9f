#include "shell/lobby/dropping.h"

#include "base/files.h"
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { NICENESS = 10, DESCRIPTORS = 256 };

void rp_dropping_add(rp_dropping *dropping, const char *path)
{
    if (path[0] == '-') /* it would be taken for a flag */
        rp_buffer_append(&dropping->paths, "./", 2);
    rp_buffer_append(&dropping->paths, path, strlen(path) + 1);
}

static char *first_path(const rp_dropping *dropping)
{
    return (char *)dropping->paths.bytes;
}

static void take_from_front(rp_buffer *buffer, size_t size)
{
    buffer->size -= (int)size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

/* Returns an errno. The child gets none of our sockets. */
static int spawn(rp_dropping *dropping, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS; descriptor++)
        posix_spawn_file_actions_addclose(&actions, descriptor);
    char program[] = "/proc/self/exe", command[] = "import", flag[] = "--progress";
    char *words[] = {program, command, first_path(dropping), flag, NULL};
    int fault = posix_spawn(&dropping->process, program, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

static bool start(rp_dropping *dropping)
{
    dropping->percent = dropping->heard.size = 0;
    dropping->problem[0] = '\0';
    dropping->has_made_level = false;
    int ends[2], fault = pipe(ends) == 0 ? 0 : errno;
    if (!fault) {
        fault = spawn(dropping, ends[1]);
        close(ends[1]);
        if (fault)
            close(ends[0]);
    }
    if (fault) {
        dropping->process = 0;
        rp_text_copy(dropping->problem, sizeof dropping->problem, strerror(fault));
        return false;
    }
    setpriority(PRIO_PROCESS, dropping->process, NICENESS);
    dropping->pipe = ends[0];
    fcntl(dropping->pipe, F_SETFL, O_NONBLOCK);
    return true;
}

static void stop(rp_dropping *dropping)
{
    kill(dropping->process, SIGKILL);
    waitpid(dropping->process, NULL, 0);
    close(dropping->pipe);
    dropping->process = 0;
}

static const char *text_at(const rp_node *map, const char *key)
{
    const rp_node *node = rp_node_find(map, key);
    return node ? node->text : NULL;
}

static void hear_line(rp_shell *shell, const char *line, size_t size)
{
    rp_dropping *dropping = &shell->dropping;
    rp_arena arena = {0};
    const rp_node *map = rp_tree_parse("import.json", line, size, &arena, NULL);
    const char *progress = text_at(map, "progress"), *error = text_at(map, "error");
    const char *warning = text_at(map, "warning"), *kind = text_at(map, "kind");
    const char *out = text_at(map, "out");
    if (progress)
        dropping->percent = (int)strtol(progress, NULL, 10);
    if (error || (warning && !dropping->problem[0]))
        rp_text_copy(dropping->problem, sizeof dropping->problem, error ? error : warning);
    for (const rp_view *const *view = shell->views; kind && out && *view; view++)
        if ((*view)->importer && strcmp((*view)->game->level.id, kind) == 0) {
            dropping->game = (*view)->game;
            dropping->has_made_level = true;
            rp_text_copy(dropping->level, sizeof dropping->level, rp_path_stem(out, &arena));
        }
    rp_arena_free(&arena);
}

/* False once the import has said all. */
static bool listen_to_import(rp_shell *shell)
{
    rp_buffer *heard = &shell->dropping.heard;
    char bytes[4096];
    ssize_t size;
    while ((size = read(shell->dropping.pipe, bytes, sizeof bytes)) > 0)
        rp_buffer_append(heard, bytes, size);
    bool goes_on = size < 0 && (errno == EAGAIN || errno == EINTR);
    for (const uint8_t *end; heard->size > 0 && (end = memchr(heard->bytes, '\n', heard->size));) {
        hear_line(shell, (const char *)heard->bytes, end - heard->bytes);
        take_from_front(heard, end + 1 - heard->bytes);
    }
    return goes_on;
}

static void announce(rp_shell *shell)
{
    const rp_dropping *dropping = &shell->dropping;
    const char *problem = dropping->problem;
    rp_arena arena = {0};
    char *words;
    if (dropping->has_made_level)
        words = rp_format(&arena, "Imported %s into %s%s%s", rp_quoted(dropping->level).text,
                          dropping->game->title, problem[0] ? "; " : "", problem);
    else
        words = rp_format(&arena, "Cannot import %s: %s",
                          rp_quoted(rp_path_name(first_path(dropping))).text,
                          problem[0] ? problem : "its level could not be saved");
    rp_toast_show(&shell->toasts, words, NULL);
    rp_arena_free(&arena);
}

static void finish(rp_shell *shell)
{
    rp_dropping *dropping = &shell->dropping;
    announce(shell);
    take_from_front(&dropping->paths, strlen(first_path(dropping)) + 1);
    dropping->finished++;
    if (dropping->has_made_level && shell->screen == &rp_title_screen &&
        rp_shell_turn_to(shell, dropping->game)) {
        rp_seating_gather(shell);
        rp_shell_go_to_lobby(shell);
    }
}

static void choose_level(rp_shell *shell)
{
    rp_choices *choices = &shell->choices;
    shell->dropping.game = NULL;
    rp_tour_reload(&choices->tour);
    rp_reloading_begin(shell);
    rp_error error;
    if (!rp_choices_load_records(choices, &error))
        rp_shell_warn(shell, &error);
    int stop = rp_tour_find(&choices->tour, shell->dropping.level);
    if (stop >= 0)
        rp_choices_pick_stop(choices, stop);
    rp_shell_line_up(shell);
}

void rp_dropping_update(rp_shell *shell)
{
    rp_dropping *dropping = &shell->dropping;
    if (dropping->process && !listen_to_import(shell)) {
        stop(dropping);
        finish(shell);
    } else if (!dropping->process && dropping->paths.size > 0 && !start(dropping)) {
        finish(shell);
    }
    if (!shell->quitting && dropping->game == shell->view->game &&
        shell->screen == &rp_lobby_screen && !rp_meeting_is_guest(&shell->meeting))
        choose_level(shell);
}

void rp_dropping_draw(const rp_shell *shell)
{
    const float width = 360, height = 64, padding = 16, bar_height = 10;
    const rp_dropping *dropping = &shell->dropping;
    if (!dropping->process)
        return;
    rp_rect card = {(shell->area.width - width) / 2, padding / 2, width, height};
    rp_text_style style = {.size = 18, .width = width - 2 * padding};
    rp_label name = {0};
    rp_text_copy(name.text, sizeof name.text, rp_path_name(first_path(dropping)));
    rp_text_scrub(name.text);
    rp_ui_card(shell->ui, card);
    rp_ui_text(shell->ui, (rp_vec2){card.x + padding, card.y + 1.25f * padding},
               rp_label_of("Importing %s", name.text).text, style);
    rp_ui_bar(shell->ui,
              (rp_rect){card.x + padding, card.y + height - padding - bar_height / 2, style.width,
                        bar_height},
              dropping->percent / 100.0f, RP_INK_GOLD);
}

void rp_dropping_close(rp_dropping *dropping)
{
    if (dropping->process)
        stop(dropping);
    free(dropping->paths.bytes);
    free(dropping->heard.bytes);
}
