/* Why people's models are not used: each is said once, on standard error and then on the screen. */
#include "data/assets.h"

#include "base/files.h"
#include "base/text.h"
#include <stdio.h>
#include <string.h>

enum { MOST_KEPT = 32 };

static struct {
    rp_error notices[MOST_KEPT]; /* a ring */
    int count, taken;
} said;

void rp_asset_warn(const char *path, const char *stand_in, const rp_error *reason)
{
    rp_error notice;
    rp_fail(&notice, "%s: warning: %s is used: %s", path, stand_in, reason->message);
    rp_fail_briefly(&notice, "%s cannot be used: %s", rp_path_name(path), reason->message);
    rp_text_scrub(notice.message);
    rp_text_scrub(notice.brief);
    for (int i = 0; i < said.count && i < MOST_KEPT; i++)
        if (strcmp(said.notices[i].message, notice.message) == 0)
            return;
    rp_log("%s", notice.message);
    said.notices[said.count++ % MOST_KEPT] = notice;
}

const char *rp_assets_take_notice(void)
{
    return said.taken < said.count ? said.notices[said.taken++ % MOST_KEPT].brief : NULL;
}
