/* Where the user's files and the shipped ones are. */
#include "base/files.h"

#include "base/text.h"
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    if (own && own[0])
        return rp_format(arena, "%s", own);
    if (xdg && xdg[0] == '/') /* the specification has relative ones ignored */
        return rp_format(arena, "%s/rumpus", xdg);
    return rp_format(arena, "%s/%s/rumpus", home_folder(), in_home);
}

const char *rp_settings_folder(rp_arena *arena)
{
    return user_folder("XDG_CONFIG_HOME", ".config", arena);
}

const char *rp_user_data_folder(rp_arena *arena)
{
    return user_folder("XDG_DATA_HOME", ".local/share", arena);
}

static void go_up(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
}

const char *rp_shipped_folder(const char *game_id, rp_arena *arena)
{
    char folder[PATH_MAX] = "";
    if (readlink("/proc/self/exe", folder, sizeof folder - 1) < 0)
        return rp_format(arena, "/usr/share/rumpus/%s", game_id);
    go_up(folder);
    const char *beside = rp_format(arena, "%s/data/%s", folder, game_id);
    go_up(folder);
    const char *installed = rp_format(arena, "%s/share/rumpus/%s", folder, game_id);
    return access(beside, F_OK) != 0 && access(installed, F_OK) == 0 ? installed : beside;
}
