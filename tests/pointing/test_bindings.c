/* The kit's bindings beside those of the views that use it. */
#include "games/pet/view/view.h"
#include "games/platoon/view/view.h"
#include "pointing/drill.h"
#include "shell/couch/keymap.h"
#include "support/test.h"

static void check_view(const rp_view *view)
{
    static rp_keymap keymap;
    assert_true(rp_keymap_make(&keymap, view->actions, NULL));
    const rp_bindings *all = &keymap.defaults[RP_CONTEXT_GAME];
    for (const rp_binding *each = all->list; each < all->list + all->count; each++) {
        rp_keymap_entry entry = {0, RP_CONTEXT_GAME, each->action, each->hardware}, other;
        if (rp_keymap_find_clash(&keymap, entry, each, &other))
            fail_msg("%s: %s of %s clashes with %s", view->game->id, rp_binding_text(each).text,
                     view->actions[each->action].id,
                     keymap.defaults[other.context].actions[other.action].id);
    }
}

static void no_default_binding_clashes(void **state)
{
    (void)state;
    check_view(&drill_view);
    check_view(&pet_view);
    check_view(&platoon_view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_default_binding_clashes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
