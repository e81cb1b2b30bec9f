/* Who comes into a host's room, who comes back, and who goes. */
#include "net/room/host.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const double GREETING_LIMIT = 5; /* seconds that a newcomer has to say hello */
static const double SEEMS_DEAD = 1.5;   /* seconds of silence from a guest in a round */
static const double SEEMS_ABSENT = 2.5; /* and from one at any time */

void rp_door_open(rp_host *host, int link)
{
    rp_transport *transport = host->room.transport;
    if (host->member_count == RP_COUNT(host->members)) {
        transport->hang_up(transport, link);
        return;
    }
    rp_member *member = host->members[host->member_count++] = rp_alloc(1, sizeof *member);
    member->link = link;
    member->facts = transport->facts(transport, link);
    member->opened_at = member->heard_at = host->room.now;
}

static void hang_up(rp_host *host, rp_member *member)
{
    if (member->link)
        host->room.transport->hang_up(host->room.transport, member->link);
    member->link = 0;
}

void rp_door_show_out(rp_host *host, rp_member *member, rp_parting parting, const char *reason,
                      const char *news)
{
    bool was_in = rp_member_is_in(member);
    if (reason && member->link) {
        rp_message goodbye = rp_message_of_words(RP_MESSAGE_GOODBYE, parting, reason);
        rp_room_send(&host->room, member->link, &goodbye);
    }
    hang_up(host, member);
    member->is_leaving = true;
    if (was_in && news) {
        rp_host_set_line(host, member, RP_GONE);
        rp_host_announce(host, "%s %s", member->name, news);
    }
    if (was_in)
        rp_seats_arrange(host);
}

static void refuse(rp_host *host, rp_member *member, const char *reason)
{
    rp_door_show_out(host, member, RP_PARTING_REFUSED, reason, "had to leave");
}

void rp_door_cut_off(rp_host *host, rp_member *member)
{
    hang_up(host, member);
    if (!rp_member_is_in(member) || !rp_host_has_seated(host, member)) {
        rp_door_show_out(host, member, RP_PARTING_LOST, NULL, "lost the connection");
        return;
    }
    rp_host_set_line(host, member, RP_AWAY);
    rp_seats_arrange(host);
}

static bool has_edition(const rp_hello *hello, const rp_game *game, rp_error *reason)
{
    rp_edition ours = rp_edition_of(game);
    for (int i = 0; i < hello->edition_count; i++) {
        const rp_edition *theirs = &hello->editions[i];
        if (strcmp(theirs->game, ours.game) == 0)
            return rp_same_edition(theirs, &ours) ||
                   rp_fail(reason,
                           "The host has another version of %s: rules %d in Rumpus %s, and you "
                           "have rules %d in Rumpus %s.",
                           game->title, ours.rules_version, RUMPUS_VERSION, theirs->rules_version,
                           hello->program);
    }
    return rp_fail(reason, "The host is playing %s, which this program has not got.", game->title);
}

static bool can_play(const rp_host *host, const rp_hello *hello, rp_error *reason)
{
    const rp_game *proposed = host->proposal.game;
    for (const rp_game *const *game = host->room.desc.games; proposed == &rp_cup_game && *game;
         game++)
        if ((*game)->cup_rounds && !has_edition(hello, *game, reason))
            return false;
    return has_edition(hello, proposed, reason);
}

void rp_door_check_editions(rp_host *host)
{
    rp_error reason;
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_in(host->members[i]) && !can_play(host, &host->members[i]->hello, &reason))
            refuse(host, host->members[i], reason.message);
}

static bool is_welcome(const rp_host *host, const rp_member *member, rp_error *reason)
{
    const rp_room_desc *desc = &host->room.desc;
    const rp_hello *hello = &member->hello;
    const char *address = member->facts.address;
    bool is_banned = desc->is_banned && desc->is_banned(desc->context, hello->name, address);
    for (int i = 0; desc->is_banned && i < hello->players.count; i++)
        is_banned |= desc->is_banned(desc->context, hello->players.seats[i].name, address);
    return !is_banned || rp_fail(reason, "You are banned from this game.");
}

static bool has_room(const rp_host *host, const rp_member *member, rp_error *reason)
{
    int guests = 0, seats = rp_seats_room_for(host, member), wanted = member->hello.players.count;
    for (int i = 0; i < host->member_count; i++)
        guests += rp_member_is_in(host->members[i]);
    if (guests == RP_MAX_GUESTS || (seats == 0 && wanted > 0))
        return rp_fail(reason, "The game is full.");
    return wanted <= seats ||
           rp_fail(reason, "The game has room for %d more, and not for %d.", seats, wanted);
}

static void welcome(rp_host *host, rp_member *member)
{
    rp_message message = {RP_MESSAGE_WELCOME, .welcome.machine = member->machine};
    memcpy(message.welcome.token, member->hello.token, RP_TOKEN_SIZE);
    rp_room_send(&host->room, member->link, &message);
    rp_seats_arrange(host);
    rp_host_catch_up(host, member);
}

static void let_in(rp_host *host, rp_member *member)
{
    int count = member->hello.players.count;
    rp_seats_give(host, member, count);
    if (count > 1)
        rp_host_announce(host, "%s joined, with %d more", member->name, count - 1);
    else
        rp_host_announce(host, "%s %s", member->name,
                         count || !member->hello.name[0] ? "joined" : "is watching");
    member->machine = ++host->last_machine;
    randombytes_buf(member->hello.token, RP_TOKEN_SIZE);
    welcome(host, member);
    if (host->room.welcome[0]) {
        rp_message news = rp_message_of_words(RP_MESSAGE_NEWS, 0, host->room.welcome);
        rp_room_send(&host->room, member->link, &news);
    }
}

static bool has_token_of(const rp_member *newcomer, const rp_member *old)
{
    return sodium_memcmp(newcomer->hello.token, old->hello.token, RP_TOKEN_SIZE) == 0;
}

/* The old record takes the new link, and so keeps its place in the order. */
static void let_back_in(rp_host *host, rp_member *old, rp_member *newcomer)
{
    if (!has_token_of(newcomer, old))
        randombytes_buf(newcomer->hello.token, RP_TOKEN_SIZE);
    hang_up(host, old);
    newcomer->machine = old->machine;
    newcomer->players = old->players;
    newcomer->is_away = old->is_away;
    *old = *newcomer;
    *newcomer = (rp_member){.is_leaving = true};
    rp_seats_give(host, old, rp_min_int(old->hello.players.count, rp_seats_room_for(host, old)));
    rp_host_set_line(host, old, RP_PRESENT);
    welcome(host, old);
}

/* A program that has been started again has lost its token, but not its address and its names. */
static bool may_be_restart_of(const rp_host *host, const rp_member *newcomer, const rp_member *old)
{
    const char *name = newcomer->greeted_as;
    return rp_host_has_seated(host, old) && old->heard_at <= newcomer->heard_at &&
           strcmp(newcomer->facts.address, old->facts.address) == 0 &&
           newcomer->hello.players.count > 0 &&
           (strcmp(name, old->greeted_as) == 0 ||
            strcmp(name, old->hello.players.seats[0].name) == 0);
}

static rp_member *earlier_self(const rp_host *host, const rp_member *newcomer)
{
    rp_member *namesake = NULL;
    for (int i = 0; i < host->member_count; i++) {
        rp_member *old = host->members[i];
        if (rp_member_is_in(old) && has_token_of(newcomer, old))
            return old;
        if (rp_member_is_in(old) && may_be_restart_of(host, newcomer, old) &&
            (!namesake || old->heard_at < namesake->heard_at))
            namesake = old;
    }
    return namesake;
}

static void decide_on(rp_host *host, rp_member *newcomer)
{
    rp_error reason;
    rp_member *old = earlier_self(host, newcomer);
    if (!can_play(host, &newcomer->hello, &reason) || !is_welcome(host, newcomer, &reason) ||
        (!old && !has_room(host, newcomer, &reason)))
        refuse(host, newcomer, reason.message);
    else if (!old)
        let_in(host, newcomer);
    else if (has_token_of(newcomer, old) || !old->link ||
             host->room.now - old->heard_at > SEEMS_DEAD)
        let_back_in(host, old, newcomer);
    /* Or else it waits to see whether its namesake is still there. */
}

void rp_door_greet(rp_host *host, rp_member *member, const rp_hello *hello)
{
    member->hello = *hello;
    memcpy(member->greeted_as, hello->players.seats[0].name, sizeof member->greeted_as);
    member->has_greeted = true;
    member->heard_at = host->room.now;
}

void rp_door_change_players(rp_host *host, rp_member *member, const rp_players *players)
{
    rp_error reason;
    member->hello.players = *players;
    if (!rp_member_is_in(member))
        return;
    if (!is_welcome(host, member, &reason)) {
        refuse(host, member, reason.message);
        return;
    }
    int count = rp_min_int(players->count, rp_seats_room_for(host, member));
    if (count < players->count) {
        rp_message news =
            rp_message_of_words(RP_MESSAGE_NEWS, 0, "The game is full: not all of you can play");
        rp_room_send(&host->room, member->link, &news);
    }
    rp_seats_give(host, member, count);
    rp_seats_arrange(host);
}

static void mind_silence(rp_host *host, rp_member *member)
{
    double silence = host->room.now - member->heard_at;
    if (member->link && silence > RP_SILENCE_LIMIT) {
        rp_door_cut_off(host, member);
    } else if (!member->link && (silence > RP_RETURN_LIMIT || !rp_host_has_seated(host, member))) {
        rp_door_show_out(host, member, RP_PARTING_LOST, NULL, NULL); /* a brain drives on */
        rp_host_announce(host, "%s did not come back", member->name);
    } else if (member->is_silent != (silence > SEEMS_ABSENT)) {
        member->is_silent = !member->is_silent;
        rp_seats_arrange(host);
    }
}

static void look_after(rp_host *host, rp_member *member)
{
    if (rp_member_is_in(member)) {
        mind_silence(host, member);
    } else if (member->has_greeted && host->proposal.game) {
        decide_on(host, member);
    } else if (host->room.now - member->opened_at > GREETING_LIMIT) {
        refuse(host, member, "The host is not ready.");
    }
}

void rp_door_update(rp_host *host)
{
    for (int i = 0; i < host->member_count; i++)
        if (!host->members[i]->is_leaving)
            look_after(host, host->members[i]);
    int kept = 0;
    for (int i = 0; i < host->member_count; i++) {
        if (host->members[i]->is_leaving)
            free(host->members[i]);
        else
            host->members[kept++] = host->members[i];
    }
    host->member_count = kept;
}
