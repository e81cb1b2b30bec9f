/* What is typed at a server. */
#include "cli/serve/server.h"

#include "cli/commands.h"
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { LINES_AT_ONCE = 16, NAME_WIDTH = 24 };

typedef struct console {
    rp_server *server;
    rp_room *room;
    const rp_room_view *view;
    FILE *out;
    const char *argument; /* the rest of the line */
} console;

RP_PRINTF(2, 3) static void answer(const console *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(c->out, format, arguments);
    va_end(arguments);
    fputc('\n', c->out);
}

/* Fills names with those of a guest's players, or with its own if it has none. */
static int names_at(const console *c, const rp_machine *guest, const char **names)
{
    int seats[RP_MAX_LOCAL_SEATS];
    int count = rp_lineup_seats_of(&c->view->lineup, guest->number, seats);
    names[0] = guest->name;
    for (int i = 0; i < count; i++)
        names[i] = c->view->lineup.setup.seats[seats[i]].name;
    return rp_max_int(count, 1);
}

static bool has_name(const console *c, const rp_machine *guest, const char *name)
{
    const char *names[RP_MAX_LOCAL_SEATS];
    for (int i = names_at(c, guest, names) - 1; i >= 0; i--)
        if (rp_same_name(names[i], name))
            return true;
    return false;
}

static bool is_banned(const console *c, const rp_machine *guest)
{
    const char *names[RP_MAX_LOCAL_SEATS];
    rp_link_facts facts = rp_room_facts(c->room, guest->number);
    for (int i = names_at(c, guest, names) - 1; i >= 0; i--)
        if (rp_bans_cover(&c->server->bans, names[i], facts.address))
            return true;
    return false;
}

static void show_status(const console *c)
{
    const rp_server *server = c->server;
    const rp_round *round = c->view->round;
    answer(c, "%s on port %d, with %d of %d players", server->game->title, server->announced.port,
           c->view->player_count, c->view->max_players);
    const rp_cup *cup = &c->view->cup;
    if (cup->phase != RP_CUP_NONE)
        answer(c, "Cup %d is at round %d of %d: %s", server->rounds_begun, cup->round + 1,
               cup->round_count, rp_cup_phase_ids[cup->phase]);
    else if (!round)
        answer(c, "Waiting for %d to start round %d", server->options->wait,
               server->rounds_begun + 1);
    else if (round->phase == RP_ROUND_WAITING)
        answer(c, "Round %d is waiting for every machine to build it", round->number);
    else if (round->phase == RP_ROUND_PLAYING)
        answer(c, "Round %d is under way, at %.0f s", round->number,
               rp_max(round->settled->clock, 0));
    else
        answer(c, "Round %d has ended", round->number);
}

static void show_guest(const console *c, const rp_machine *guest)
{
    const char *names[RP_MAX_LOCAL_SEATS], *list = "";
    rp_arena arena = {0};
    int count = names_at(c, guest, names);
    for (int i = 0; i < count; i++)
        list = rp_format(&arena, "%s%s%s", list, i ? ", " : "", names[i]);
    fprintf(c->out, "#%-5" PRIu32 " ", guest->number);
    rp_write_cell(list, NAME_WIDTH, c->out);
    answer(c, " %-15s %4d ms %3d%%%s", rp_room_facts(c->room, guest->number).address, guest->ping,
           guest->loss,
           guest->is_cut_off     ? "  cut off"
           : guest->player_count ? ""
                                 : "  watching");
    rp_arena_free(&arena);
}

static void show_players(const console *c)
{
    if (c->view->machine_count <= 1)
        answer(c, "Nobody is here.");
    else
        answer(c, "Number %-*s %-15s %7s %4s", NAME_WIDTH, "Players", "Address", "Ping", "Loss");
    for (int i = 1; i < c->view->machine_count; i++)
        show_guest(c, &c->view->machines[i]);
}

/* "#3" is always a number, so that no name can stand in for another's. NULL after saying why. */
static const rp_machine *find_guest(const console *c)
{
    const char *who = c->argument;
    const rp_machine *named = NULL, *numbered = NULL;
    double number = 0;
    bool is_number = rp_parse_number(who + (who[0] == '#'), &number);
    int namesakes = 0;
    for (int i = 1; i < c->view->machine_count; i++) {
        const rp_machine *guest = &c->view->machines[i];
        if (guest->number == number)
            numbered = guest;
        if (!(is_number && who[0] == '#') && has_name(c, guest, who)) {
            named = guest;
            namesakes++;
        }
    }
    if (namesakes > 1) {
        answer(c, "%d are called %s. Give a number from `players`, such as #%" PRIu32 ".",
               namesakes, rp_quoted(who).text, named->number);
        return NULL;
    }
    if (!named && !numbered)
        answer(c, "Nobody here is called %s. See `players`.", rp_quoted(who).text);
    return named ? named : numbered;
}

static void send_away(const console *c, const rp_machine *guest, const char *reason)
{
    answer(c, "Kicked %s, of %s.", rp_quoted(guest->name).text,
           rp_room_facts(c->room, guest->number).address);
    rp_room_kick(c->room, guest->number, reason);
}

static void kick(const console *c)
{
    const rp_machine *guest = find_guest(c);
    if (guest)
        send_away(c, guest, "You were kicked from the server.");
}

static void save_bans(const console *c)
{
    rp_error error;
    if (!rp_bans_save(&c->server->bans, &error))
        answer(c, "That holds only until the server stops: %s", error.message);
}

static const char *kind_of_ban(const char *who)
{
    return rp_is_address(who) ? "address" : "name";
}

static void ban(const console *c)
{
    const char *who = c->argument;
    rp_link_facts facts;
    double number;
    if (who[0] == '#' && rp_parse_number(who + 1, &number)) {
        const rp_machine *guest = find_guest(c);
        if (!guest)
            return;
        facts = rp_room_facts(c->room, guest->number);
        who = facts.address[0] ? facts.address : guest->name;
    }
    rp_error error;
    if (!rp_bans_add(&c->server->bans, who, &error)) {
        answer(c, "%s", error.message);
        return;
    }
    answer(c, "Banned the %s %s.", kind_of_ban(who), rp_quoted(who).text);
    save_bans(c);
    for (int i = c->view->machine_count - 1; i > 0; i--) /* backwards, as the list closes up */
        if (is_banned(c, &c->view->machines[i]))
            send_away(c, &c->view->machines[i], "You are banned from this server.");
}

static void unban(const console *c)
{
    rp_error error;
    if (!rp_bans_remove(&c->server->bans, c->argument, &error)) {
        answer(c, "%s", error.message);
        return;
    }
    answer(c, "%s is no longer banned.", rp_quoted(c->argument).text);
    save_bans(c);
}

static void show_bans(const console *c)
{
    const rp_bans *bans = &c->server->bans;
    if (bans->count == 0)
        answer(c, "Nobody is banned.");
    for (int i = 0; i < bans->count; i++)
        rp_write_row(kind_of_ban(bans->banned[i]), bans->banned[i], c->out);
}

static void say(const console *c)
{
    rp_room_say(c->room, c->argument);
}

static void show_code(const console *c)
{
    const rp_socket_status *status = &c->server->announced;
    const char *relay = c->server->options->relay;
    if (status->code[0])
        answer(c, "%s@%s", status->code, relay);
    if (status->relay_fault[0])
        answer(c, "%s", status->relay_fault);
    else if (!status->code[0])
        answer(c, relay[0] ? "The relay has not answered yet."
                           : "There is no join code without --relay.");
}

static void start(const console *c)
{
    if (c->server->stage == RP_SERVER_PLAYING)
        answer(c, "A round is already under way.");
    else
        c->server->is_told_to_start = true;
}

static void stop(const console *c)
{
    c->server->stage = RP_SERVER_STOPPING;
}

static void show_help(const console *c);

static const struct command {
    const char *name, *argument, *summary;
    void (*obey)(const console *c);
} commands[] = {
    {"help", "", "show this list", show_help},
    {"status", "", "show the port, the count of players, and the round", show_status},
    {"players", "", "show each machine, with its number, address, ping and loss", show_players},
    {"kick", "NAME|#N", "send a machine away; it may come back", kick},
    {"ban", "NAME|ADDRESS|#N", "keep a name or an address out; #N bans that machine's address",
     ban},
    {"unban", "NAME|ADDRESS", "lift a ban", unban},
    {"bans", "", "show the bans", show_bans},
    {"say", "TEXT", "tell everyone", say},
    {"code", "", "show the join code", show_code},
    {"start", "", "start the next round now, with whoever is here", start},
    {"stop", "", "tell the players, and end the server", stop},
};

static void show_help(const console *c)
{
    for (int i = 0; i < RP_COUNT(commands); i++) {
        rp_phrase usage;
        snprintf(usage.text, sizeof usage.text, "%s %s", commands[i].name, commands[i].argument);
        rp_write_row(usage.text, commands[i].summary, c->out);
    }
}

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    for (size_t size = strlen(text); size > 0 && text[size - 1] == ' '; size--)
        text[size - 1] = '\0';
    return text;
}

static void obey(console *c, char *line)
{
    char *word = trimmed(line), *rest = word + strcspn(word, " ");
    if (*rest)
        *rest++ = '\0';
    c->argument = trimmed(rest);

    rp_name_search search = {.word = word};
    for (int i = 0; i < RP_COUNT(commands); i++) {
        const struct command *command = &commands[i];
        if (!rp_name_offer(&search, command->name))
            continue;
        if (!c->argument[0] == !command->argument[0])
            command->obey(c);
        else
            answer(c, "Usage: %s %s", command->name, command->argument);
        return;
    }
    if (word[0])
        answer(c, "Unknown command %s; %s", rp_quoted(word).text, rp_name_advice(&search).text);
}

void rp_server_run_console(rp_server *server)
{
    console c = {.server = server,
                 .room = server->online.room,
                 .view = server->view,
                 .out = server->options->json ? stderr : stdout};
    for (int i = 0; i < LINES_AT_ONCE && server->stage != RP_SERVER_STOPPING; i++) {
        rp_typed typed = rp_typing_read(&server->typing);
        if (typed == RP_TYPED_NOTHING)
            break;
        if (typed == RP_TYPED_LINE)
            obey(&c, server->typing.line);
        else
            answer(&c, "That line is longer than %d bytes, and is ignored.", RP_LONGEST_TYPED_LINE);
        fflush(c.out);
    }
}
