/* The relay's promises, in virtual time. No socket is opened, so the addresses can be any. */
#include "net/wire/note.h"
#include "net/wire/relay.h"
#include "support/test.h"
#include "wire/samples.h"

enum { SLOTS = 48, FIRST_SLOT_PORT = 5000, BANDWIDTH = 10000 };

typedef struct letter {
    int slot;
    rp_endpoint to;
    size_t size;
    rp_note note; /* its kind is RP_NOTE_KIND_COUNT if it was not one */
} letter;

typedef struct bench {
    rp_relay *relay;
    double now;
    letter sent[4]; /* because of the latest datagram */
    int sent_count;
} bench;

static const rp_endpoint host = {0xc0000201, 27960}, guest = {0xc6336401, 40000},
                         stranger = {0xcb007101, 53};

static void keep(void *sender, int slot, rp_endpoint to, rp_bytes datagram)
{
    bench *at = sender;
    assert_true(at->sent_count < RP_COUNT(at->sent));
    letter *kept = &at->sent[at->sent_count++];
    *kept = (letter){.slot = slot, .to = to, .size = rp_bytes_size(datagram)};
    if (!rp_note_unpack(datagram, &kept->note))
        kept->note.kind = RP_NOTE_KIND_COUNT;
}

static void open_bench(bench *at)
{
    uint16_t ports[SLOTS];
    rp_scope scope;
    assert_true(rp_network_start(&scope, NULL));
    for (int i = 0; i < SLOTS; i++)
        ports[i] = FIRST_SLOT_PORT + i;
    *at =
        (bench){rp_relay_create(&(rp_relay_desc){ports, SLOTS, BANDWIDTH, keep, at}), .now = 1000};
}

/* Returns the bytes that the relay sends because of it, to anyone. */
static size_t post(bench *at, int slot, rp_endpoint from, rp_bytes datagram)
{
    size_t total = 0;
    at->sent_count = 0;
    rp_relay_hear(at->relay, slot, from, datagram, at->now);
    for (int i = 0; i < at->sent_count; i++)
        total += at->sent[i].size;
    return total;
}

static size_t post_note(bench *at, int slot, rp_endpoint from, rp_note note)
{
    rp_packed_note packed = rp_note_pack(&note);
    return post(at, slot, from, rp_bytes_of(packed.bytes, packed.size));
}

static uint64_t cookie_for(bench *at, rp_endpoint who)
{
    post_note(at, RP_RELAY_MAIN, who, (rp_note){.kind = RP_NOTE_LOOK_UP});
    assert_int_equal(at->sent_count, 1);
    assert_int_equal(at->sent[0].note.kind, RP_NOTE_COOKIE);
    return at->sent[0].note.cookie;
}

/* With a cookie. Returns the last thing that the relay then sent. */
static rp_note ask(bench *at, int slot, rp_endpoint from, rp_note note)
{
    note.cookie = cookie_for(at, from);
    post_note(at, slot, from, note);
    return at->sent_count ? at->sent[at->sent_count - 1].note
                          : (rp_note){.kind = RP_NOTE_KIND_COUNT};
}

static rp_note register_game(bench *at, rp_endpoint from, int secret)
{
    return ask(at, RP_RELAY_MAIN, from,
               (rp_note){RP_NOTE_REGISTER, .secret = {secret & 255, secret >> 8}});
}

static rp_note ask_about(bench *at, rp_endpoint from, rp_note_kind kind, uint32_t code)
{
    return ask(at, RP_RELAY_MAIN, from, (rp_note){kind, .code = code});
}

static void pass_time(bench *at, double seconds)
{
    at->now += seconds;
    rp_relay_expire(at->relay, at->now);
}

typedef struct offer {
    int slot;
    rp_note to_host, to_guest;
} offer;

static offer get_slot(bench *at)
{
    rp_note to_guest = ask_about(at, guest, RP_NOTE_FORWARD, register_game(at, host, 1).code);
    assert_int_equal(to_guest.kind, RP_NOTE_SLOT);
    return (offer){to_guest.slot_port - FIRST_SLOT_PORT, at->sent[0].note, to_guest};
}

static rp_note attach(bench *at, int slot, rp_endpoint from, uint64_t ticket)
{
    return ask(at, slot, from, (rp_note){RP_NOTE_ATTACH, .ticket = ticket});
}

static offer join_slot(bench *at)
{
    offer made = get_slot(at);
    attach(at, made.slot, host, made.to_host.ticket);
    assert_int_equal(attach(at, made.slot, guest, made.to_guest.ticket).kind, RP_NOTE_ATTACHED);
    return made;
}

static size_t post_traffic(bench *at, int slot, rp_endpoint from, size_t size)
{
    uint8_t bytes[2 * RP_MAX_DATAGRAM];
    return post(at, slot, from, sample_enet_datagram(bytes, size));
}

TEST(a_look_up_tells_each_side_where_the_other_is)
{
    bench at;
    open_bench(&at);
    rp_note met = ask_about(&at, guest, RP_NOTE_LOOK_UP, register_game(&at, host, 1).code);
    assert_true(rp_same_endpoint(met.other, host));
    assert_true(rp_same_endpoint(at.sent[0].to, host));
    assert_true(rp_same_endpoint(at.sent[0].note.other, guest));
    assert_true(at.sent[0].note.ticket == met.ticket);
    rp_relay_destroy(at.relay);
}

TEST(no_note_sets_off_more_bytes_than_its_own)
{
    bench at;
    open_bench(&at);
    offer made = join_slot(&at);
    uint32_t code = register_game(&at, host, 2).code;
    double worst[2] = {0}; /* without a cookie, and with one */
    for (int kind = 0; kind < RP_NOTE_KIND_COUNT; kind++)
        for (int trial = 0; trial < 4; trial++) {
            bool has_cookie = trial & 1;
            rp_note note = sample_note(kind);
            note.code = code;
            note.ticket = made.to_guest.ticket;
            for (size_t size = 1; size <= RP_MAX_NOTE; size++) {
                at.now += 1; /* so that no limit on the rate hides an answer */
                note.cookie = has_cookie ? cookie_for(&at, stranger) : 0;
                rp_packed_note packed = rp_note_pack(&note);
                size_t sent = post(&at, trial & 2 ? made.slot : RP_RELAY_MAIN, stranger,
                                   rp_bytes_of(packed.bytes, size));
                worst[has_cookie] = fmax(worst[has_cookie], (double)sent / size);
                assert_true(size == packed.size || sent == 0);
                if (!has_cookie && sent) {
                    assert_int_equal(at.sent_count, 1);
                    assert_true(rp_same_endpoint(at.sent[0].to, stranger));
                }
            }
        }
    assert_near(worst[0], 21.0 / 64, 0);
    assert_near(worst[1], 58.0 / 64, 0);
    rp_relay_destroy(at.relay);
}

TEST(a_cookie_is_good_for_one_address_and_a_short_time)
{
    bench at;
    open_bench(&at);
    rp_note note = {RP_NOTE_REGISTER, .cookie = cookie_for(&at, host)};
    post_note(&at, RP_RELAY_MAIN, stranger, note);
    post_note(&at, RP_RELAY_MAIN, (rp_endpoint){host.address, host.port + 1}, note);
    assert_int_equal(rp_relay_census_of(at.relay).games, 0);
    pass_time(&at, 59);
    post_note(&at, RP_RELAY_MAIN, host, note);
    assert_int_equal(at.sent[0].note.kind, RP_NOTE_REGISTERED);
    pass_time(&at, 62);
    post_note(&at, RP_RELAY_MAIN, host, note);
    assert_int_equal(at.sent[0].note.kind, RP_NOTE_COOKIE);
    rp_relay_destroy(at.relay);
}

TEST(a_code_follows_its_secret)
{
    bench at;
    open_bench(&at);
    uint32_t code = register_game(&at, host, 1).code;
    assert_int_equal(register_game(&at, stranger, 1).code, code); /* the host has moved */
    assert_true(rp_same_endpoint(ask_about(&at, guest, RP_NOTE_LOOK_UP, code).other, stranger));
    post_note(&at, RP_RELAY_MAIN, stranger, (rp_note){RP_NOTE_UNREGISTER, .secret = {2}});
    assert_int_equal(rp_relay_census_of(at.relay).games, 1);
    post_note(&at, RP_RELAY_MAIN, stranger, (rp_note){RP_NOTE_UNREGISTER, .secret = {1}});
    assert_int_equal(ask_about(&at, guest, RP_NOTE_LOOK_UP, code).kind, RP_NOTE_REFUSED);
    rp_relay_destroy(at.relay);
}

TEST(another_secret_with_the_same_code_cannot_take_it)
{
    enum { FIRST = 27281, SECOND = 39338 }; /* their codes collide */
    bench at;
    open_bench(&at);
    uint32_t code = register_game(&at, host, FIRST).code;
    assert_int_equal(register_game(&at, stranger, SECOND).refusal, RP_REFUSAL_CODE_TAKEN);
    post_note(&at, RP_RELAY_MAIN, stranger,
              (rp_note){RP_NOTE_UNREGISTER, .secret = {SECOND & 255, SECOND >> 8}});
    assert_true(rp_same_endpoint(ask_about(&at, guest, RP_NOTE_LOOK_UP, code).other, host));
    rp_relay_destroy(at.relay);
}

TEST(only_the_two_who_attached_are_forwarded)
{
    bench at;
    open_bench(&at);
    offer made = get_slot(&at);
    assert_true(rp_same_endpoint(made.to_host.other, guest));
    attach(&at, made.slot, guest, made.to_guest.ticket);
    attach(&at, made.slot, stranger, made.to_host.ticket + 1);
    post_note(&at, made.slot, stranger, (rp_note){RP_NOTE_ATTACH, .ticket = made.to_host.ticket});
    assert_int_equal(post_traffic(&at, made.slot, guest, 100), 0);

    attach(&at, made.slot, host, made.to_host.ticket);
    assert_int_equal(post_traffic(&at, made.slot, guest, 100), 100);
    assert_true(rp_same_endpoint(at.sent[0].to, host));
    assert_int_equal(post_traffic(&at, made.slot, host, RP_MAX_DATAGRAM), RP_MAX_DATAGRAM);
    assert_true(rp_same_endpoint(at.sent[0].to, guest));

    assert_int_equal(post_traffic(&at, made.slot, stranger, 100), 0);
    assert_int_equal(post_traffic(&at, made.slot + 1, guest, 100), 0);
    assert_int_equal(post_traffic(&at, RP_RELAY_MAIN, guest, 100), 0);
    assert_int_equal(post_traffic(&at, made.slot, guest, RP_MAX_DATAGRAM + 1), 0);
    assert_int_equal(post(&at, made.slot, guest, rp_bytes_of("GET / HTTP/1.1", 14)), 0);
    rp_relay_destroy(at.relay);
}

TEST(a_slot_carries_a_burst_and_then_its_bandwidth)
{
    enum { SIZE = 972, ON_THE_WIRE = 1000, SECONDS = 20 };
    bench at;
    open_bench(&at);
    int slot = join_slot(&at).slot, passed = 0;
    while (passed < 10000 && post_traffic(&at, slot, host, SIZE))
        passed++;
    assert_int_equal(passed * ON_THE_WIRE, BANDWIDTH * RP_RELAY_BURST_SECONDS);
    assert_int_equal(post_traffic(&at, slot, guest, SIZE), SIZE);
    passed = 0;
    for (int i = 0; i < SECONDS * 1000; i++) {
        at.now += 0.001;
        passed += post_traffic(&at, slot, host, SIZE) > 0;
    }
    assert_near(passed * ON_THE_WIRE, BANDWIDTH * SECONDS, ON_THE_WIRE);
    rp_relay_destroy(at.relay);
}

TEST(what_is_idle_is_freed)
{
    bench at;
    open_bench(&at);
    get_slot(&at);
    pass_time(&at, 11);
    assert_int_equal(rp_relay_census_of(at.relay).slots, 0); /* nobody attached */

    int slot = join_slot(&at).slot;
    pass_time(&at, 29);
    assert_int_equal(rp_relay_census_of(at.relay).games, 1);
    assert_true(post_traffic(&at, slot, host, 50) && post_traffic(&at, slot, guest, 50));
    pass_time(&at, 29);
    assert_int_equal(rp_relay_census_of(at.relay).games, 0);
    assert_true(post_traffic(&at, slot, host, 50)); /* one side alone does not keep it */
    pass_time(&at, 2);
    assert_false(post_traffic(&at, slot, host, 50));
    assert_int_equal(rp_relay_census_of(at.relay).slots, 0);
    rp_relay_destroy(at.relay);
}

/* Of a thousand a second, for ten seconds. */
static int count_answers(bench *at, rp_endpoint from, rp_note note)
{
    int answers = 0;
    for (int i = 0; i < 10000; i++, at->now += 0.001)
        answers += post_note(at, RP_RELAY_MAIN, from, note) > 0;
    return answers;
}

TEST(each_address_has_a_limited_rate)
{
    bench at;
    open_bench(&at);
    rp_note look_up = {RP_NOTE_LOOK_UP, .code = register_game(&at, host, 1).code};
    uint64_t cookie = cookie_for(&at, guest);
    assert_near(count_answers(&at, guest, look_up), 100 + 20 * 10, 3);
    look_up.cookie = cookie; /* forged requests have not used up the owner's allowance */
    assert_near(count_answers(&at, guest, look_up), 400 + 100 * 10, 3);
    look_up.code ^= 1;
    assert_near(count_answers(&at, guest, look_up), 48, 2);
    rp_relay_destroy(at.relay);
}

TEST(the_table_of_games_is_bounded)
{
    bench at;
    open_bench(&at);
    for (int i = 0; i < 2 * RP_RELAY_GAMES_PER_ADDRESS; i++)
        register_game(&at, (rp_endpoint){host.address, 1000 + i}, i);
    assert_int_equal(rp_relay_census_of(at.relay).games, RP_RELAY_GAMES_PER_ADDRESS);
    for (int i = 100; i < RP_RELAY_MAX_GAMES + 200; i++)
        register_game(&at, (rp_endpoint){0x0a000000 + i, 1000}, i);
    assert_int_equal(rp_relay_census_of(at.relay).games, RP_RELAY_MAX_GAMES);
    assert_int_equal(register_game(&at, stranger, 60000).refusal, RP_REFUSAL_FULL);
    assert_int_equal(register_game(&at, host, 0).kind, RP_NOTE_REGISTERED); /* a renewal */
    rp_relay_destroy(at.relay);
}

TEST(no_one_address_can_take_every_slot)
{
    bench at;
    open_bench(&at);
    uint32_t code = register_game(&at, host, 1).code, other = register_game(&at, stranger, 2).code;
    for (int i = 0; i < SLOTS; i++)
        ask_about(&at, (rp_endpoint){guest.address, 1000 + i}, RP_NOTE_FORWARD, code);
    assert_int_equal(rp_relay_census_of(at.relay).slots, RP_RELAY_SLOTS_PER_GUEST_ADDRESS);
    for (int i = 0; i < SLOTS; i++)
        ask_about(&at, (rp_endpoint){0x0a000000 + i, 1000}, RP_NOTE_FORWARD, code);
    assert_int_equal(rp_relay_census_of(at.relay).slots, RP_RELAY_SLOTS_PER_HOST_ADDRESS);
    for (int i = 0; i < SLOTS; i++)
        ask_about(&at, (rp_endpoint){0x0b000000 + i, 1000}, RP_NOTE_FORWARD, other);
    assert_int_equal(rp_relay_census_of(at.relay).slots, SLOTS);
    assert_int_equal(at.sent[0].note.refusal, RP_REFUSAL_FULL);
    rp_relay_destroy(at.relay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_up_tells_each_side_where_the_other_is),
        cmocka_unit_test(no_note_sets_off_more_bytes_than_its_own),
        cmocka_unit_test(a_cookie_is_good_for_one_address_and_a_short_time),
        cmocka_unit_test(a_code_follows_its_secret),
        cmocka_unit_test(another_secret_with_the_same_code_cannot_take_it),
        cmocka_unit_test(only_the_two_who_attached_are_forwarded),
        cmocka_unit_test(a_slot_carries_a_burst_and_then_its_bandwidth),
        cmocka_unit_test(what_is_idle_is_freed),
        cmocka_unit_test(each_address_has_a_limited_rate),
        cmocka_unit_test(the_table_of_games_is_bounded),
        cmocka_unit_test(no_one_address_can_take_every_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
