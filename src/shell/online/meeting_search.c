/* The games that are there to be joined, and which of them is chosen. */
#include "shell/shell.h"

#include "base/clock.h"
#include <string.h>

static bool lists_games(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    if (shell->showcase.running)
        return meeting->title_searches;
    return meeting->role == RP_ROLE_JOIN && !meeting->room;
}

const rp_game *rp_game_played_at(const rp_shell *shell, const rp_found_game *found)
{
    for (const rp_view *const *view = shell->views; *view; view++)
        if (strcmp((*view)->game->id, found->advert.game) == 0)
            return (*view)->game;
    return NULL;
}

static void switch_search(rp_meeting *meeting, bool wanted)
{
    rp_error error;
    rp_search_close(meeting->search);
    meeting->is_searching = wanted;
    meeting->search = wanted ? rp_search_open(&error) : NULL;
    if (wanted && !meeting->search)
        rp_log("warning: %s", error.message);
}

void rp_meeting_search(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    if (lists_games(shell) != meeting->is_searching)
        switch_search(meeting, !meeting->is_searching);
    meeting->found_count = 0;
    if (!meeting->search)
        return;
    int count;
    const rp_found_game *games = rp_search_update(meeting->search, rp_real_seconds(), &count);
    for (int i = 0; i < count && meeting->found_count < RP_MAX_LISTED_GAMES; i++)
        if (rp_game_played_at(shell, &games[i]))
            meeting->found[meeting->found_count++] = games[i];
}

rp_destination rp_destination_at(const char *target)
{
    rp_destination destination = {.name = rp_label_of("%s", target)};
    destination.label = destination.name;
    rp_text_copy(destination.target, sizeof destination.target, target);
    return destination;
}

rp_destination rp_destination_of(const rp_found_game *game)
{
    rp_destination destination = rp_destination_at(game->target);
    destination.name = rp_label_of("%s", game->advert.name);
    destination.label = rp_found_game_label(game);
    destination.has_password = game->advert.has_password;
    return destination;
}

rp_label rp_found_game_label(const rp_found_game *game)
{
    return rp_label_of("%s (%d/%d)", game->advert.name, game->advert.players,
                       game->advert.max_players);
}

/* Among the games found; their count stands for the typed address. */
static int chosen_index(const rp_meeting *meeting)
{
    if (meeting->chosen[0] && strcmp(meeting->chosen, meeting->picks.address) == 0)
        return meeting->found_count;
    for (int i = 0; i < meeting->found_count; i++)
        if (strcmp(meeting->found[i].target, meeting->chosen) == 0)
            return i;
    return 0;
}

static rp_destination destination_by_index(const rp_meeting *meeting, int index)
{
    return index < meeting->found_count ? rp_destination_of(&meeting->found[index])
                                        : rp_destination_at(meeting->picks.address);
}

rp_destination rp_meeting_destination(const rp_meeting *meeting)
{
    return destination_by_index(meeting, chosen_index(meeting));
}

rp_label rp_meeting_destination_label(const rp_meeting *meeting)
{
    int index = chosen_index(meeting);
    if (index < meeting->found_count)
        return rp_found_game_label(&meeting->found[index]);
    return rp_label_of(meeting->picks.address[0] ? "As typed" : "None found");
}

const char *rp_meeting_destination_game(const rp_shell *shell)
{
    int index = chosen_index(&shell->meeting);
    bool is_found = index < shell->meeting.found_count;
    return is_found ? rp_game_played_at(shell, &shell->meeting.found[index])->title : NULL;
}

void rp_meeting_step_destination(rp_meeting *meeting, int step)
{
    int count = rp_max_int(meeting->found_count + (meeting->picks.address[0] != '\0'), 1);
    int index = (chosen_index(meeting) + step + count) % count;
    rp_text_copy(meeting->chosen, sizeof meeting->chosen,
                 destination_by_index(meeting, index).target);
}
