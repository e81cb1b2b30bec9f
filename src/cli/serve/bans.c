#include "cli/serve/bans.h"

#include "data/user_files.h"
#include <arpa/inet.h>
#include <string.h>

static RP_SCHEMA(bans_schema, rp_bans, NULL, {RP_LIST(rp_bans, count, banned)});

static const rp_user_file bans_file = {.name = "server/bans", .version = 1, .schema = &bans_schema};

bool rp_is_address(const char *text)
{
    struct in_addr address;
    return inet_pton(AF_INET, text, &address) == 1;
}

bool rp_bans_load(rp_bans *bans, rp_error *error)
{
    return rp_user_file_load(&bans_file, bans, error);
}

bool rp_bans_save(const rp_bans *bans, rp_error *error)
{
    return rp_user_file_save(&bans_file, bans, error);
}

/* -1 if it is not there. */
static int find(const rp_bans *bans, const char *who)
{
    for (int i = 0; who[0] && i < bans->count; i++)
        if (rp_same_name(bans->banned[i], who))
            return i;
    return -1;
}

bool rp_bans_add(rp_bans *bans, const char *who, rp_error *error)
{
    if (find(bans, who) >= 0)
        return rp_fail(error, "%s is already banned.", rp_quoted(who).text);
    if (bans->count == RP_MAX_BANS)
        return rp_fail(error, "There is room for only %d bans.", RP_MAX_BANS);
    if (!rp_text_copy(bans->banned[bans->count], sizeof bans->banned[0], who))
        return rp_fail(error, "%s is too long to be a name.", rp_quoted(who).text);
    bans->count++;
    return true;
}

bool rp_bans_remove(rp_bans *bans, const char *who, rp_error *error)
{
    int index = find(bans, who);
    if (index < 0)
        return rp_fail(error, "%s is not banned.", rp_quoted(who).text);
    bans->count--;
    memmove(bans->banned + index, bans->banned + index + 1,
            (bans->count - index) * sizeof bans->banned[0]);
    return true;
}

bool rp_bans_cover(const rp_bans *bans, const char *name, const char *address)
{
    return find(bans, name) >= 0 || find(bans, address) >= 0;
}
