#include "net/wire/target.h"

#include "net/wire/socket.h"
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t\r\n"

enum { CODE_LENGTH = 6, LONGEST_TARGET = 300 };

static const char code_alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static bool consists_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

bool rp_parse_code(const char *text, uint32_t *code)
{
    uint32_t value = 0;
    int length = 0;
    for (; *text; text++) {
        int letter = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        if (strchr("-" BLANKS, letter))
            continue;
        letter = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
        const char *found = strchr(code_alphabet, letter);
        if (!found || ++length > CODE_LENGTH)
            return false;
        value = value << 5 | (found - code_alphabet);
    }
    *code = value;
    return length == CODE_LENGTH;
}

rp_phrase rp_code_text(uint32_t code)
{
    rp_phrase phrase = {"XXX-XXX"};
    for (int i = CODE_LENGTH - 1; i >= 0; i--, code >>= 5)
        phrase.text[i + (i >= CODE_LENGTH / 2)] = code_alphabet[code & 31];
    return phrase;
}

/* Without the blanks that pasting leaves round it. */
static bool copy_trimmed(char copy[LONGEST_TARGET], const char *text, rp_error *error)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    snprintf(copy, LONGEST_TARGET, "%s", text);
    if (length >= LONGEST_TARGET)
        return rp_fail(error, "%s is too long for an address", rp_quoted(text).text);
    copy[length] = '\0';
    return true;
}

static bool parse_port(const char *text, uint16_t *port, rp_error *error)
{
    long number = consists_of(text, DIGITS) ? strtol(text, NULL, 10) : 0;
    if (number < 1 || number > UINT16_MAX)
        return rp_fail(error, "%s is not a port: expected a number from 1 to 65535",
                       rp_quoted(text).text);
    *port = number;
    return true;
}

static bool parse_address(const char *name, rp_scope scope, uint32_t *address, rp_error *error)
{
    struct in_addr parsed;
    if (inet_pton(AF_INET, name, &parsed) != 1)
        return rp_fail(error,
                       "%s is not an address: expected four numbers from 0 to 255, such as "
                       "192.168.1.20",
                       rp_quoted(name).text);
    *address = ntohl(parsed.s_addr);
    if (!rp_is_one_machine(*address))
        return rp_fail(error, "%s is not the address of one machine", name);
    return rp_scope_allows(scope, *address, error);
}

bool rp_parse_net_place(const char *text, int usual_port, rp_scope scope, rp_net_place *place,
                        rp_error *error)
{
    char name[LONGEST_TARGET];
    *place = (rp_net_place){.endpoint.port = usual_port};
    if (!copy_trimmed(name, text, error))
        return false;
    char *colon = strchr(name, ':');
    if (strstr(name, "://"))
        return rp_fail(error, "%s is a URL: expected ADDRESS or ADDRESS:PORT",
                       rp_quoted(name).text);
    if (name[0] == '[' || colon != strrchr(name, ':'))
        return rp_fail(error, "%s looks like an IPv6 address: only IPv4 is supported",
                       rp_quoted(name).text);
    if (colon) {
        *colon = '\0';
        if (!parse_port(colon + 1, &place->endpoint.port, error))
            return false;
    }
    if (!name[0])
        return rp_fail(error, "the address is missing");
    if (!consists_of(name, LETTERS DIGITS ".-_") ||
        !rp_text_copy(place->name, sizeof place->name, name))
        return rp_fail(error, "%s is neither an address nor a host name", rp_quoted(name).text);

    if (consists_of(name, DIGITS "."))
        return parse_address(name, scope, &place->endpoint.address, error);
    if (consists_of(name, LETTERS) && rp_same_name(name, "localhost"))
        place->endpoint.address = RP_LOOPBACK;
    else if (scope != RP_SCOPE_ANY)
        return rp_fail(error, "%s is out of reach: RUMPUS_NET_SCOPE=loopback allows only 127.0.0.1",
                       rp_quoted(name).text);
    return true;
}

bool rp_parse_target(const char *text, const char *relay, rp_scope scope, rp_join_target *target,
                     rp_error *error)
{
    char word[LONGEST_TARGET];
    *target = (rp_join_target){0};
    if (!copy_trimmed(word, text, error))
        return false;
    char *at = strchr(word, '@');
    if (at) {
        *at = '\0';
        relay = at + 1;
    }
    bool has_relay = relay && relay[0];
    target->is_code =
        rp_parse_code(word, &target->code) && (at || has_relay || !consists_of(word, LETTERS));
    if (!target->is_code && !at)
        return rp_parse_net_place(word, RP_FIRST_PORT, scope, &target->place, error);
    if (!target->is_code)
        return rp_fail(error,
                       "%s is not a join code: expected six letters and digits, as in K7M-2QX",
                       rp_quoted(word).text);
    if (!has_relay) {
        rp_phrase code = rp_code_text(target->code);
        rp_fail(error, "the code %s needs the host's relay: join %s@RELAY, or give --relay",
                code.text, code.text);
        return rp_fail_briefly(error, "A code needs the host's relay: type it in the Relay row");
    }
    return rp_parse_net_place(relay, RP_RELAY_PORT, scope, &target->place, error);
}
