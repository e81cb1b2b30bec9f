/* NATs, broadcasts and fixed ports, on networks that the test builds. It needs root. */
#include "net/wire/relay_sockets.h"
#include "net/wire/search.h"
#include "support/run.h"
#include "wire/ends.h"
#include "wire/spaces.h"
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define RELAY "203.0.113.1"
#define HOSTS_ROUTER "203.0.113.10"
#define GUESTS_ROUTER "203.0.113.20"

enum { SKIPPED = 77 }; /* to ctest */

/* How a router picks outside ports, in nftables' words. */
#define KEEPS_PORTS "masquerade"
#define RANDOM_PORTS "masquerade fully-random"

typedef struct internet {
    space middle, host, guest;
} internet;

static space make_open_space(scratch *home)
{
    space made = make_space(home);
    unsetenv("RUMPUS_NET_SCOPE");
    return made;
}

/* A machine behind a router that lets in only answers. Every home uses the same inside addresses.
 */
static space make_home(scratch *home, const space *middle, const char *outside, const char *nat)
{
    space machine = make_space(home), router = make_space(home);
    set_up(home, &router,
           "ip link add name wan up type veth peer name %s netns %s\n"
           "ip link add name lan up type veth peer name eth0 netns %s\n"
           "ip address add %s/24 dev wan\n"
           "ip address add 192.168.1.1/24 dev lan\n"
           "echo 1 >/proc/sys/net/ipv4/ip_forward\n"
           "nft 'table ip router {\n"
           "  chain out { type nat hook postrouting priority srcnat; oifname wan %s; }\n"
           "  chain in { type filter hook prerouting priority filter; iifname wan ct state new "
           "drop; }\n"
           "}'",
           outside, middle->path, machine.path, outside, nat);
    set_up(home, middle, "ip link set dev %s master backbone up", outside);
    set_up(home, &machine,
           "ip address add 192.168.1.2/24 dev eth0\n"
           "ip link set eth0 up\n"
           "ip route add default via 192.168.1.1");
    return machine;
}

static internet make_internet(scratch *home, const char *hosts_nat, const char *guests_nat)
{
    internet net = {.middle = make_open_space(home)};
    set_up(home, &net.middle,
           "ip link add name backbone address 02:00:00:00:00:01 up type bridge\n"
           "ip address add " RELAY "/24 dev backbone");
    net.host = make_home(home, &net.middle, HOSTS_ROUTER, hosts_nat);
    net.guest = make_home(home, &net.middle, GUESTS_ROUTER, guests_nat);
    return net;
}

static void pump_all(rp_relay_sockets *relay, end *host, end *guest)
{
    rp_relay_sockets_serve(relay, rp_real_seconds());
    pump(host);
    if (guest)
        pump(guest);
}

static void meet(scratch *home, const char *hosts_nat, const char *guests_nat, const char *route)
{
    internet net = make_internet(home, hosts_nat, guests_nat);
    enter(&net.middle);
    rp_relay_sockets *relay = rp_relay_sockets_open(RP_RELAY_PORT, 2, 64000, NULL);
    assert_non_null(relay);
    enter(&net.host);
    end host = start_host(RELAY);
    UNTIL(rp_socket_status_of(host.socket).code[0], pump_all(relay, &host, NULL));
    enter(&net.guest);
    end guest = start_guest(rp_socket_status_of(host.socket).code, RELAY);
    end direct = start_guest(rp_format(&home->arena, HOSTS_ROUTER ":%d", port_of(&host)), NULL);
    UNTIL(host.opened && guest.opened, pump(&direct), pump_all(relay, &host, &guest));
    assert_string_equal(rp_socket_status_of(guest.socket).route, route);
    assert_string_equal(host.socket->facts(host.socket, host.link).address, GUESTS_ROUTER);

    bool is_forwarded = strcmp(route, "forwarded") == 0;
    assert_int_equal(rp_relay_status_of(relay).census.slots, is_forwarded);
    host.socket->send(host.socket, host.link, RP_RELIABLE, pattern(100000));
    UNTIL(guest.messages[RP_RELIABLE], pump(&host), pump(&direct), pump(&guest),
          is_forwarded ? pump_all(relay, &host, &guest) : (void)0);
    assert_received(&guest, RP_RELIABLE, pattern(100000));
    assert_int_equal(direct.opened, 0); /* the routers do keep strangers out */
    stop(&direct);
    stop(&guest);
    stop(&host);
    rp_relay_sockets_close(relay);
}

SCRATCH_TEST(routers_that_keep_ports_are_punched_through)
{
    meet(home, KEEPS_PORTS, KEEPS_PORTS, "punched");
}

SCRATCH_TEST(routers_that_pick_random_ports_need_forwarding)
{
    meet(home, RANDOM_PORTS, RANDOM_PORTS, "forwarded");
}

/* A real program, in a folder of its own. It ends by itself even if the test does not get to it. */
typedef struct program {
    scratch folder;
    pid_t process;
} program;

static program start_program(scratch *home, const space *place, const char *name,
                             const char *arguments)
{
    scratch_write(home, rp_format(&home->arena, "%s/.stderr", name), "");
    program started = {.folder.path = scratch_path(home, name)};
    /* Without --foreground a SIGCONT follows each SIGTERM, and can hang the leak check at exit. */
    const char *line =
        rp_format(&home->arena, "exec timeout --foreground 90 \"$0\" %s %s", name, arguments);
    const char *server = TEST_BUILD_DIR "/rumpus-server";
    enter(place);
    started.process = run_start(&started.folder, (const char *[]){"sh", "-c", line, server, NULL});
    return started;
}

static run_result finish(scratch *home, program *started)
{
    run_result result = run_wait(&started->folder, started->process);
    result.out = rp_format(&home->arena, "%s", result.out);
    result.err = rp_format(&home->arena, "%s", result.err);
    rp_arena_free(&started->folder.arena);
    return result;
}

/* The characters that follow a label. */
static const char *text_after(scratch *home, const char *text, const char *label, int length)
{
    const char *found = strstr(text, label);
    bool is_whole = found && (int)strlen(found + strlen(label)) >= length;
    return is_whole ? rp_format(&home->arena, "%.*s", length, found + strlen(label)) : NULL;
}

static void play_a_round(scratch *home, const char *nat, const char *route)
{
    internet net = make_internet(home, nat, nat);
    const char *code = NULL;
    program relay = start_program(home, &net.middle, "relay", "");
    program server = start_program(
        home, &net.host, "serve", "climb --relay " RELAY " --wait 1 --seconds 2 --rounds 1 --json");
    UNTIL(code, rp_sleep(0.05),
          code = text_after(home, scratch_read(home, "serve/.stderr"), "Join code: ", 7));
    program guest =
        start_program(home, &net.guest, "join",
                      rp_format(&home->arena, "%s@" RELAY " --headless --rounds 1 --json", code));
    run_result joined = finish(home, &guest);
    if (joined.status != 0)
        kill(server.process, SIGTERM);
    run_result served = finish(home, &server);
    kill(relay.process, SIGTERM);
    assert_status(finish(home, &relay), 0);
    assert_status(joined, 0);
    assert_status(served, 0);

    assert_contains(joined.err, route);
    const char *hash = text_after(home, served.out, "\"hash\": \"", 16);
    assert_non_null(hash);
    assert_contains(joined.out, hash);
}

SCRATCH_TEST(real_programs_play_a_round_through_a_punched_hole)
{
    play_a_round(home, KEEPS_PORTS, "punched");
}

SCRATCH_TEST(real_programs_play_a_round_through_the_relay)
{
    play_a_round(home, RANDOM_PORTS, "forwarded");
}

static end start_advertised_host(const space *place, const char *name)
{
    rp_advert advert = {.game = "climb"};
    rp_text_copy(advert.name, sizeof advert.name, name);
    enter(place);
    end host = {.socket = rp_socket_listen(&(rp_listen_desc){0}, NULL)};
    assert_non_null(host.socket);
    rp_socket_advertise(host.socket, &advert);
    return host;
}

static space make_neighbour(scratch *home, const space *searcher, int network)
{
    space neighbour = make_space(home);
    set_up(home, &neighbour,
           "ip link add name eth0 up type veth peer name eth%d netns %s\n"
           "ip address add 10.%d.0.2/16 dev eth0",
           network, searcher->path, network);
    set_up(home, searcher, "ip address add 10.%d.0.1/16 dev eth%d; ip link set eth%d up", network,
           network, network);
    return neighbour;
}

/* "name at target; " for each game, once several rounds of asking have been answered. */
static const char *search_among(scratch *home, end *hosts, int host_count, int expected)
{
    rp_search *search = rp_search_open(NULL);
    const char *listed = "";
    int count = 0, turn = 0;
    const rp_found_game *games = NULL;
    UNTIL(turn >= 100 && count >= expected, {
        games = rp_search_update(search, turn++ / 10.0, &count);
        for (int i = 0; i < host_count; i++)
            pump(&hosts[i]);
    });
    assert_int_equal(count, expected);
    for (int i = 0; i < count; i++)
        listed =
            rp_format(&home->arena, "%s%s at %s; ", listed, games[i].advert.name, games[i].target);
    rp_search_close(search);
    return listed;
}

SCRATCH_TEST(a_search_reaches_every_network_and_the_scope_keeps_it_at_home)
{
    space here = make_open_space(home);
    space wired = make_neighbour(home, &here, 1), wireless = make_neighbour(home, &here, 2);
    end hosts[5];
    hosts[0] = start_advertised_host(&wired, "wired");
    hosts[1] = start_advertised_host(&wireless, "first");
    hosts[2] = start_advertised_host(&wireless, "second");
    hosts[3] = start_advertised_host(&here, "own");
    setenv("RUMPUS_NET_SCOPE", "loopback", 1);
    hosts[4] = start_advertised_host(&wired, "hidden");

    enter(&here);
    assert_string_equal(search_among(home, hosts, RP_COUNT(hosts), 1), "own at 127.0.0.1:27960; ");
    unsetenv("RUMPUS_NET_SCOPE");
    const char *listed = search_among(home, hosts, RP_COUNT(hosts), 4);
    assert_contains(listed, "wired at 10.1.0.2:27960;");
    assert_contains(listed, "first at 10.2.0.2:27960;");
    assert_contains(listed, "second at 10.2.0.2:27961;");
    assert_contains(listed, "own at 127.0.0.1:27960;");
    for (int i = 0; i < RP_COUNT(hosts); i++)
        stop(&hosts[i]);
}

SCRATCH_TEST(games_and_a_relay_share_a_machine)
{
    space here = make_space(home);
    rp_relay_sockets *relay = NULL;
    end hosts[RP_LAST_PORT - RP_FIRST_PORT];
    rp_error error;
    for (int i = 0; i < RP_COUNT(hosts); i++) {
        hosts[i] = start_advertised_host(&here, "one of many");
        assert_int_equal(port_of(&hosts[i]),
                         RP_FIRST_PORT + i + (RP_FIRST_PORT + i >= RP_RELAY_PORT));
    }
    assert_non_null(relay = rp_relay_sockets_open(RP_RELAY_PORT, RP_RELAY_USUAL_SLOTS, 1, NULL));
    assert_int_equal(rp_relay_status_of(relay).first_slot_port, 27980);
    assert_int_equal(rp_relay_status_of(relay).last_slot_port, 28043);
    assert_null(rp_socket_listen(&(rp_listen_desc){0}, &error));
    assert_contains(error.message, "27960 to 27975 are all in use");
    rp_relay_sockets_close(relay);
    for (int i = 0; i < RP_COUNT(hosts); i++)
        stop(&hosts[i]);
}

/* The system settles both of these names without asking a name server. */
SCRATCH_TEST(names_are_looked_up_and_a_missing_route_is_not_fatal)
{
    space here = make_open_space(home);
    end host = start_advertised_host(&here, "named");
    end guest = start_guest("0x7f000001", NULL), lost = start_guest("no..such", NULL);
    end stranded = start_guest("10.9.9.9", NULL);
    UNTIL(guest.opened && lost.closed, pump(&host), pump(&guest), pump(&lost), pump(&stranded));
    assert_contains(lost.reason.message, "No address was found for \"no..such\"");
    UNTIL(stranded.closed, pump(&stranded), stranded.skipped += 1);
    assert_contains(stranded.reason.message, "No answer from 10.9.9.9:27960");
    stop(&stranded);
    stop(&lost);
    stop(&guest);
    stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(routers_that_keep_ports_are_punched_through),
        scratch_test(routers_that_pick_random_ports_need_forwarding),
        scratch_test(real_programs_play_a_round_through_a_punched_hole),
        scratch_test(real_programs_play_a_round_through_the_relay),
        scratch_test(a_search_reaches_every_network_and_the_scope_keeps_it_at_home),
        scratch_test(games_and_a_relay_share_a_machine),
        scratch_test(names_are_looked_up_and_a_missing_route_is_not_fatal),
    };
    if (!leave_the_network()) {
        printf("Skipped: network namespaces cannot be made here (%s).\n", strerror(errno));
        return SKIPPED;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
