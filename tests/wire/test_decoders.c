/* Codes, targets, notes and outlines. Nothing here touches the network. */
#include "net/wire/outline.h"
#include "net/wire/target.h"
#include "support/test.h"
#include "wire/samples.h"

TEST(codes_are_read_leniently_and_written_one_way)
{
    const char *spellings[] = {"01Z-1K9", "01z1k9", " oIz lK9 ", "O-L-Z-i-k-9"};
    const char *wrong[] = {"", "01Z-1K", "01Z-1K9A", "01Z-1KU", "01Z_1K9", "01Z-1Kö"};
    uint32_t code, again;
    for (int i = 0; i < RP_COUNT(spellings); i++) {
        assert_true(rp_parse_code(spellings[i], &code));
        assert_string_equal(rp_code_text(code).text, "01Z-1K9");
    }
    for (int i = 0; i < RP_COUNT(wrong); i++)
        assert_false(rp_parse_code(wrong[i], &code));
    for (code = 0; code < RP_CODE_COUNT; code += 104729)
        assert_true(rp_parse_code(rp_code_text(code).text, &again) && again == code);
}

TEST(targets_name_a_host_or_a_code)
{
    static const struct {
        const char *text, *relay, *code, *name, *endpoint;
    } cases[] = {
        {"192.0.2.7", NULL, NULL, "192.0.2.7", "192.0.2.7:27960"},
        {" 192.0.2.7:5\n", "relay.example", NULL, "192.0.2.7", "192.0.2.7:5"},
        {"LocalHost", NULL, NULL, "LocalHost", "127.0.0.1:27960"},
        {"games.example:65535", NULL, NULL, "games.example", "0.0.0.0:65535"},
        {"laptop", "", NULL, "laptop", "0.0.0.0:27960"},
        {"laptop:27960", "relay.example", NULL, "laptop", "0.0.0.0:27960"},
        {"laptop", "relay.example", "1AP-T0P", "relay.example", "0.0.0.0:27970"},
        {"k7m 2qx@192.0.2.7:9", "relay.example", "K7M-2QX", "192.0.2.7", "192.0.2.7:9"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_join_target target;
        assert_true(rp_parse_target(cases[i].text, cases[i].relay, RP_SCOPE_ANY, &target, NULL));
        assert_int_equal(target.is_code, cases[i].code != NULL);
        if (cases[i].code)
            assert_string_equal(rp_code_text(target.code).text, cases[i].code);
        assert_string_equal(target.place.name, cases[i].name);
        assert_string_equal(rp_endpoint_text(target.place.endpoint).text, cases[i].endpoint);
    }
}

static void assert_refused(const char *text, rp_scope scope, const char *complaint)
{
    rp_join_target target;
    rp_error error;
    assert_false(rp_parse_target(text, NULL, scope, &target, &error));
    assert_contains(error.message, complaint);
}

TEST(a_bad_target_is_told_why)
{
    static const char *const cases[][2] = {
        {"", "missing"},
        {":27960", "missing"},
        {"::1", "IPv6"},
        {"[2001:db8::1]:27960", "IPv6"},
        {"udp://192.0.2.7", "URL"},
        {"192.0.2.7:", "not a port"},
        {"192.0.2.7:0", "not a port"},
        {"192.0.2.7:65536", "not a port"},
        {"192.0.2.7:-1", "not a port"},
        {"192.0.2.7:99999999999999999999", "not a port"},
        {"192.0.2", "four numbers"},
        {"192.0.2.256", "four numbers"},
        {"0.0.0.0", "one machine"},
        {"255.255.255.255", "one machine"},
        {"my game!", "neither"},
        {"K7M-2QX", "needs the host's relay"},
        {"K7M-2QX@", "needs the host's relay"},
        {"K7M-2Q@192.0.2.7", "not a join code"},
    };
    char long_name[1000] = {0};
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_refused(cases[i][0], RP_SCOPE_ANY, cases[i][1]);
    assert_refused(memset(long_name, 'a', sizeof long_name - 1), RP_SCOPE_ANY, "too long");
}

TEST(the_loopback_scope_allows_one_address_and_one_name)
{
    const char *others[] = {"192.0.2.7", "127.0.0.2", "games.example", "0x7f000001",
                            "K7M-2QX@192.0.2.7"};
    rp_join_target target;
    for (int i = 0; i < RP_COUNT(others); i++)
        assert_refused(others[i], RP_SCOPE_LOOPBACK, "RUMPUS_NET_SCOPE");
    assert_true(rp_parse_target("127.0.0.1", NULL, RP_SCOPE_LOOPBACK, &target, NULL));
    assert_true(rp_parse_target("K7M-2QX@localhost", NULL, RP_SCOPE_LOOPBACK, &target, NULL));
}

static bool comes_back(rp_note note, rp_note *back)
{
    rp_packed_note packed = rp_note_pack(&note);
    return rp_note_unpack(rp_bytes_of(packed.bytes, packed.size), back);
}

TEST(a_note_is_read_only_at_its_own_size)
{
    const size_t sizes[RP_NOTE_KIND_COUNT] = {160, 151, 64, 29, 64, 64, 64, 21,
                                              14,  17,  27, 29, 13, 13, 13};
    for (int kind = 0; kind < RP_NOTE_KIND_COUNT; kind++) {
        rp_note note = sample_note(kind), back;
        rp_packed_note packed = rp_note_pack(&note);
        rp_datagram_outline outline;
        assert_int_equal(packed.size, sizes[kind]);
        for (size_t size = 0; size <= RP_MAX_NOTE; size++)
            assert_int_equal(rp_note_unpack(rp_bytes_of(packed.bytes, size), &back),
                             size == packed.size);
        assert_true(comes_back(note, &back));
        assert_memory_equal(rp_note_pack(&back).bytes, packed.bytes, packed.size);
        assert_false(rp_outline_of(rp_bytes_of(packed.bytes, packed.size), &outline));
    }
}

TEST(a_note_keeps_its_layout)
{
    rp_note note = sample_note(RP_NOTE_SLOT);
    assert_memory_equal(rp_note_pack(&note).bytes,
                        "RMP\1\x0b\x08\x07\x06\x05\x04\x03\x02\x01\x28\x27\x26\x25\x24\x23\x22\x21"
                        "\x01\0\0\x7f\x38\x6d\x4c\x6d",
                        29);
}

TEST(a_note_with_a_value_out_of_range_is_refused)
{
    rp_note back;
    assert_false(comes_back((rp_note){RP_NOTE_REGISTERED, .code = RP_CODE_COUNT}, &back));
    assert_false(comes_back((rp_note){RP_NOTE_REFUSED, .refusal = RP_REFUSAL_COUNT}, &back));
    assert_false(comes_back((rp_note){RP_NOTE_MEET, .other = {UINT32_MAX, 1}}, &back));
    assert_false(comes_back((rp_note){RP_NOTE_MEET, .other = {RP_LOOPBACK, 0}}, &back));
    assert_false(comes_back((rp_note){RP_NOTE_SLOT, .other = {RP_LOOPBACK, 1}}, &back));
}

TEST(an_advert_is_fit_to_show)
{
    rp_note note = {RP_NOTE_ADVERT, .advert.name = "Zoë"}, back;
    rp_packed_note packed = rp_note_pack(&note);
    memcpy(packed.bytes + 29, "\x1b[2J\xff", 6);
    memset(packed.bytes + 88, 'g', 63);
    assert_true(rp_note_unpack(rp_bytes_of(packed.bytes, packed.size), &back));
    assert_string_equal(back.advert.name, "Zoë [2J?");
    assert_int_equal(strlen(back.advert.game), 63);
}

TEST(an_outline_refuses_what_would_cost_enet_dear)
{
    uint8_t bytes[100];
    rp_datagram_outline outline;
    assert_true(rp_outline_of(sample_enet_datagram(bytes, sizeof bytes), &outline));
    assert_true(!outline.is_call && outline.peer == 0 && outline.command_count == 1);
    for (size_t size = 0; size < sizeof bytes; size++)
        assert_false(rp_outline_of(rp_bytes_of(bytes, size), &outline));

    /* An empty fragment of a message of 4096 bytes, which claims four fragments and then 65540. */
    uint8_t fragment[26] = {0, 0, 0x88, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 16};
    assert_true(rp_outline_of(rp_bytes_of(fragment, sizeof fragment), &outline));
    fragment[11] = 1;
    assert_false(rp_outline_of(rp_bytes_of(fragment, sizeof fragment), &outline));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_are_read_leniently_and_written_one_way),
        cmocka_unit_test(targets_name_a_host_or_a_code),
        cmocka_unit_test(a_bad_target_is_told_why),
        cmocka_unit_test(the_loopback_scope_allows_one_address_and_one_name),
        cmocka_unit_test(a_note_is_read_only_at_its_own_size),
        cmocka_unit_test(a_note_keeps_its_layout),
        cmocka_unit_test(a_note_with_a_value_out_of_range_is_refused),
        cmocka_unit_test(an_advert_is_fit_to_show),
        cmocka_unit_test(an_outline_refuses_what_would_cost_enet_dear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
