#include "shell/online/meeting.h"

#include "cli/online.h"
#include "shell/flow.h"
#include "shell/lobby/model_row.h"
#include "shell/sounds/sounds.h"

const char *const rp_role_ids[RP_ROLE_COUNT] = {"off", "join", "host"};

static RP_SCHEMA(picks_schema, rp_online_picks, NULL,
                 {
                     RP_FIELD(rp_online_picks, address),
                     RP_FIELD(rp_online_picks, relay),
                     RP_FIELD(rp_online_picks, input_delay, .max = RP_MAX_INPUT_DELAY),
                 });

void rp_meeting_open(rp_shell *shell)
{
    const rp_options *options = &shell->invocation->options;
    rp_meeting *meeting = &shell->meeting;
    rp_online_picks *picks = &meeting->picks;
    picks->input_delay = RP_DEFAULT_INPUT_DELAY;
    meeting->remembered = rp_remember(&picks_schema, picks, "online", &meeting->arena);
    rp_error error;
    if (!rp_remembered_load(&meeting->remembered, picks, &error))
        rp_shell_warn(shell, &error);

    if (options->relay[0])
        rp_text_copy(picks->relay, sizeof picks->relay, options->relay);
    if (options->input_delay >= 0)
        picks->input_delay = options->input_delay;
    rp_remembered_offer(&meeting->remembered, picks);
    rp_text_copy(meeting->password, sizeof meeting->password, options->password);
}

void rp_meeting_close(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    rp_online_close(&meeting->online);
    rp_search_close(meeting->search);
    rp_arena_free(&meeting->level_arena);
    rp_arena_free(&meeting->arena);
}

void rp_meeting_save(rp_shell *shell)
{
    rp_error error;
    if (!rp_remembered_save(&shell->meeting.remembered, &shell->meeting.picks, &error))
        rp_shell_warn(shell, &error);
}

bool rp_meeting_is_host(const rp_meeting *meeting)
{
    return meeting->room && meeting->room->is_host;
}

bool rp_meeting_is_guest(const rp_meeting *meeting)
{
    return meeting->room && !meeting->room->is_host;
}

bool rp_meeting_is_dialling(const rp_meeting *meeting)
{
    return meeting->online.room && !meeting->room;
}

bool rp_meeting_is_live(const rp_meeting *meeting)
{
    return meeting->online.room || meeting->search;
}

bool rp_meeting_has_company(const rp_meeting *meeting)
{
    return meeting->room && meeting->room->machine_count > 1;
}

int rp_meeting_players_elsewhere(const rp_meeting *meeting)
{
    const rp_room_view *room = meeting->room;
    int seats[RP_MAX_LOCAL_SEATS];
    return room->player_count - rp_lineup_seats_of(&room->lineup, room->machine, seats);
}

static bool open_room(rp_shell *shell, const char *target, const char *password)
{
    rp_meeting *meeting = &shell->meeting;
    const rp_options *options = &shell->invocation->options;
    rp_online_desc desc = rp_online_desc_of(shell->invocation->program, options);
    desc.target = target;
    desc.password = password;
    desc.relay = meeting->picks.relay;
    desc.room.records = true;
    desc.room.name = meeting->watches ? options->name : NULL;
    rp_error error;
    if (rp_online_open(&meeting->online, &desc, &error)) {
        if (target) {
            meeting->guises = rp_guises_begin(&shell->choices, options->name[0] != '\0');
            rp_model_row_borrow(shell);
        }
        rp_meeting_tell(shell);
        return true;
    }
    meeting->trouble = error;
    rp_sounds_tone(shell, RP_TONE_ERROR);
    return false;
}

void rp_meeting_take_role(rp_shell *shell, rp_role role)
{
    rp_meeting *meeting = &shell->meeting;
    if (meeting->online.room) {
        rp_replays_keep(shell);
        rp_online_close(&meeting->online);
        rp_toasts_drop_news(&shell->toasts, 0);
        rp_guises_end(&meeting->guises, &shell->choices);
        meeting->must_join = meeting->is_last_round = meeting->wants_start = false;
    }
    if (meeting->role != RP_ROLE_OFF && role != meeting->role) { /* the flags have had their turn */
        meeting->watches = false;
        meeting->awaited = 0;
    }
    meeting->role = role;
    meeting->room = NULL;
    meeting->trouble = (rp_error){0};
    if (role == RP_ROLE_HOST && open_room(shell, NULL, meeting->password))
        meeting->room = rp_room_view_of(meeting->online.room);
}

void rp_meeting_join(rp_shell *shell, rp_destination destination, const char *password)
{
    rp_meeting *meeting = &shell->meeting;
    rp_meeting_take_role(shell, RP_ROLE_JOIN);
    rp_text_copy(meeting->chosen, sizeof meeting->chosen, destination.target);
    meeting->dialled = destination;
    const char *given = password ? password : shell->invocation->options.password;
    meeting->gave_password = given[0];
    if (!password && !given[0] && destination.has_password)
        rp_meeting_ask(shell, RP_ASK_HOSTS_PASSWORD);
    else
        open_room(shell, destination.target, given);
}

void rp_meeting_ask(rp_shell *shell, rp_question question)
{
    shell->meeting.question = question;
    if (shell->screen != &rp_lobby_screen)
        rp_shell_show(shell, &rp_lobby_screen);
    rp_shell_open_over(shell, &rp_typing_screen);
}

void rp_meeting_tell(rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    rp_room *room = meeting->online.room;
    if (rp_shell_is_in_cup(shell)) /* the game in hand is only one round's */
        return;
    int players = rp_shell_entrants(shell);
    rp_setup setup;
    rp_choices_setup(&shell->choices, players, shell->match_seed, &setup);
    setup.save = shell->keeping.save;
    for (int player = 0; player < players; player++)
        if (meeting->guises.players[player].is_left_to_host)
            setup.seats[player].name[0] = '\0';
    rp_room_set_players(room, setup.seats, players);
    /* People online take the places of CPUs that fill a field, or that only make up the numbers. */
    setup.seat_count = players + rp_choices_cpus(&shell->choices, rp_shell_people(shell));
    if (meeting->role == RP_ROLE_HOST)
        rp_room_propose(room, shell->view->game, &setup,
                        (rp_terms){meeting->picks.input_delay, shell->invocation->options.seconds});
}

void rp_meeting_update(rp_shell *shell)
{
    rp_online *online = &shell->meeting.online;
    rp_meeting_search(shell);
    if (!online->room)
        return;
    rp_guises_update(&shell->meeting.guises, &shell->choices, rp_room_view_of(online->room));
    rp_meeting_tell(shell);
    rp_online_update(online);
    rp_phrase news;
    while (rp_room_take_news(online->room, &news))
        rp_toast_show_news(&shell->toasts, news.text);
}
