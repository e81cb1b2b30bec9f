/* Where the user's files and the shipped ones are. */
#include "base/files.h"

#include "base/text.h"
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *program_id; /* NULL until one is claimed */

void rp_program_claim(const char *id)
{
    program_id = program_id ? program_id : id;
}

bool rp_program_is_rumpus(void)
{
    return !program_id || strcmp(program_id, RP_RUMPUS_ID) == 0;
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (home && home[0])
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "";
}

static const char *user_folder(const char *xdg_variable, const char *in_home, rp_arena *arena)
{
    const char *own = getenv("RUMPUS_HOME"), *xdg = getenv(xdg_variable);
    const char *id = program_id ? program_id : RP_RUMPUS_ID;
    if (own && own[0] && rp_program_is_rumpus())
        return rp_format(arena, "%s", own);
    if (own && own[0])
        return rp_format(arena, "%s/games/%s", own, id);
    if (xdg && xdg[0] == '/') /* the specification has relative ones ignored */
        return rp_format(arena, "%s/%s", xdg, id);
    return rp_format(arena, "%s/%s/%s", home_folder(), in_home, id);
}

const char *rp_settings_folder(rp_arena *arena)
{
    return user_folder("XDG_CONFIG_HOME", ".config", arena);
}

const char *rp_user_data_folder(rp_arena *arena)
{
    return user_folder("XDG_DATA_HOME", ".local/share", arena);
}

static char *folder_above(const char *path, rp_arena *arena)
{
    char *folder = rp_format(arena, "%s", path), *slash = strrchr(folder, '/');
    if (slash)
        *slash = '\0';
    return folder;
}

const char *rp_program_folder(rp_arena *arena)
{
    char path[PATH_MAX] = "";
    if (readlink("/proc/self/exe", path, sizeof path - 1) < 0)
        return "/usr/bin";
    return folder_above(path, arena);
}

const char *rp_install_prefix(rp_arena *arena)
{
    return folder_above(rp_program_folder(arena), arena);
}

const char *rp_shipped_folder(const char *game_id, rp_arena *arena)
{
    const char *beside = rp_format(arena, "%s/data/%s", rp_program_folder(arena), game_id);
    const char *installed =
        rp_format(arena, "%s/share/rumpus/%s", rp_install_prefix(arena), game_id);
    return access(beside, F_OK) != 0 && access(installed, F_OK) == 0 ? installed : beside;
}
