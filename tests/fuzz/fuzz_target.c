/* What a user may type for a game: an address, a name or a code. */
#include "fuzz/fuzz.h"

#include "net/wire/target.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 100000;

static void check(const char *text, const char *relay, rp_scope scope)
{
    rp_join_target target;
    rp_error error = {0};
    uint32_t code;
    if (!rp_parse_target(text, relay, scope, &target, &error)) {
        fuzz_require(error.message[0] && !strchr(error.message, '\x1b'));
        return;
    }
    fuzz_require(target.place.name[0] && target.place.endpoint.port);
    fuzz_require(scope == RP_SCOPE_ANY || target.place.endpoint.address == RP_LOOPBACK);
    if (target.is_code)
        fuzz_require(rp_parse_code(rp_code_text(target.code).text, &code) && code == target.code);
}

void fuzz_try(rp_bytes input)
{
    size_t size = rp_bytes_size(input);
    char *text = rp_alloc(size + 1, 1);
    rp_bytes_take(&input, text, size);
    check(text, NULL, RP_SCOPE_ANY);
    check(text, "localhost", RP_SCOPE_LOOPBACK);
    check("K7M-2QX", text, RP_SCOPE_LOOPBACK);
    free(text);
}

void fuzz_make_seeds(void)
{
    const char *seeds[] = {"127.0.0.1:27960", " games.example ", "k7m-2qx@localhost:5", "[::1]:9"};
    for (int i = 0; i < RP_COUNT(seeds); i++)
        fuzz_add_seed(rp_bytes_of(seeds[i], strlen(seeds[i])));
}
