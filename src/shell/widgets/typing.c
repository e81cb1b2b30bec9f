#include "shell/widgets/typing.h"

#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/sounds/sounds.h"

bool rp_typing_hear(rp_shell *shell, rp_signal signal)
{
    return rp_typist_hear(&shell->typist, &shell->couch, signal);
}

rp_typist_news rp_typing_update(rp_shell *shell)
{
    int key = shell->typist.key;
    rp_typist_news news = rp_typist_update(&shell->typist, &shell->couch, shell->area);
    if (shell->typist.key != key)
        rp_sounds_tone(shell, RP_TONE_FOCUS);
    return news;
}

void rp_typing_draw(rp_shell *shell)
{
    rp_hud_dim(shell);
    rp_typist_draw(&shell->typist, &shell->couch, shell->ui, shell->area,
                   rp_shell_screen_age(shell));
}
