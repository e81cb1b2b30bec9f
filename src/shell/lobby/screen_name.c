/* Typing a player's name, over the start menu. */
#include "shell/flow.h"
#include "shell/sounds/sounds.h"
#include "shell/widgets/typing.h"
#include <string.h>

enum { MOST_CHARACTERS = 16 };

static rp_persona *persona_of(rp_shell *shell)
{
    return &shell->choices.picks.players[shell->naming];
}

static void enter(rp_shell *shell)
{
    const rp_persona *persona = persona_of(shell);
    rp_typist *typist = &shell->typist;
    *typist = (rp_typist){
        .title = rp_label_of("Player %d's name", shell->naming + 1),
        .field = {.most_bytes = sizeof persona->name - 1, .most_characters = MOST_CHARACTERS},
        .ink = rp_ink_of_seat(&(rp_seat){.look = persona->look}),
        .device = shell->couch.players[shell->naming].device,
    };
    rp_text_field_type(&typist->field, persona->name);
    rp_typist_open(typist, &shell->couch);
}

static bool is_taken(const rp_shell *shell, const char *name)
{
    for (int player = 0; player < shell->couch.player_count; player++)
        if (player != shell->naming && strcmp(shell->choices.picks.players[player].name, name) == 0)
            return true;
    return false;
}

static void keep(rp_shell *shell, const char *name)
{
    rp_persona *persona = persona_of(shell);
    rp_text_copy(persona->name, sizeof persona->name, name);
    shell->cursors[shell->naming].changed_at = shell->now;
    rp_shell_save_choices(shell);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_typist *typist = &shell->typist;
    rp_typist_news news = rp_typing_update(shell);
    const char *name = typist->field.text;
    if (news == RP_TYPING_DONE && is_taken(shell, name)) {
        typist->notice = rp_label_of("Another player has that name.");
        rp_sounds_tone(shell, RP_TONE_ERROR);
        return;
    }
    if (news == RP_TYPING_DONE && name[0] && !typist->selected)
        keep(shell, name);
    if (news != RP_STILL_TYPING)
        rp_shell_go_back(shell);
}

const rp_screen rp_name_screen = {.name = "name",
                                  .enter = enter,
                                  .update = update,
                                  .draw = rp_typing_draw,
                                  .hear = rp_typing_hear,
                                  .room = {RP_TYPIST_LEAST_WIDTH, RP_TYPIST_LEAST_HEIGHT}};
