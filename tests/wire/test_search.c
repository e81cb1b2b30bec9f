/* Searching this machine, which may have other hosts on it. */
#include "net/wire/search.h"
#include "wire/ends.h"
#include "wire/samples.h"
#include <stdio.h>

static const rp_found_game *find(rp_search *search, double now, const char *name)
{
    int count;
    const rp_found_game *games = rp_search_update(search, now, &count);
    for (int i = 0; i < count; i++)
        if (strcmp(games[i].advert.name, name) == 0)
            return &games[i];
    return NULL;
}

static int players_of(const rp_found_game *game)
{
    return game ? game->advert.players : -1;
}

SCRATCH_TEST(a_game_is_listed_while_it_answers)
{
    rp_search *search = rp_search_open(NULL);
    end host = {.socket = rp_socket_listen(&(rp_listen_desc){0}, NULL)};
    assert_true(search && host.socket);
    rp_advert advert = {.game = "climb", .players = 2, .max_players = 16, .has_password = true};
    snprintf(advert.name, sizeof advert.name, "Zoë %llu", (unsigned long long)rp_random_token());
    rp_socket_advertise(host.socket, &advert);

    UNTIL(find(search, 100, advert.name), pump(&host));
    const rp_found_game *found = find(search, 100, advert.name);
    assert_memory_equal(&found->advert, &advert, sizeof advert);
    assert_string_equal(found->target, local_target(port_of(&host)).text);

    advert.players = 3;
    rp_socket_advertise(host.socket, &advert);
    UNTIL(players_of(find(search, 103, advert.name)) == 3, pump(&host));
    stop(&host);
    assert_non_null(find(search, 112.9, advert.name));
    assert_null(find(search, 113.1, advert.name));
    rp_search_close(search);
}

SCRATCH_TEST(answers_are_limited_in_size_and_rate)
{
    end host = start_host(NULL);
    rp_udp asker = open_plain_socket();
    rp_note query = sample_note(RP_NOTE_QUERY), advert = sample_note(RP_NOTE_ADVERT);
    rp_packed_note packed = rp_note_pack(&query);
    rp_arrival arrival;
    rp_datagram answer;
    int answers = 0;
    rp_socket_advertise(host.socket, &advert.advert);
    for (int i = 0; i < 2000; i++) {
        size_t size = i < RP_MAX_NOTE ? (size_t)i : packed.size;
        rp_udp_send(&asker, local_port(port_of(&host)), rp_bytes_of(packed.bytes, size));
        assert_false(host.socket->receive(host.socket, 100, &arrival));
        for (; rp_udp_receive(&asker, &answer); answers++)
            assert_true(size == packed.size && answer.size <= size);
    }
    assert_int_equal(answers, 200);
    rp_udp_close(&asker);
    stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_is_listed_while_it_answers),
        scratch_test(answers_are_limited_in_size_and_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
