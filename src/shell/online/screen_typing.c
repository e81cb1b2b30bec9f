/* Typing an address, a relay or a password, over the start menu. */
#include "shell/flow.h"
#include "shell/lobby/rows.h"
#include "shell/widgets/typing.h"
#include <string.h>

static const char IN_AN_ADDRESS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                    "0123456789.:-_@[]";

static rp_label title_of(const rp_meeting *meeting)
{
    switch (meeting->question) {
    case RP_ASK_ADDRESS: return rp_label_of("The host's address, or its join code");
    case RP_ASK_RELAY: return rp_label_of("The address of a relay, for join codes");
    case RP_ASK_NEW_PASSWORD: return rp_label_of("A password for your game, or nothing");
    case RP_ASK_HOSTS_PASSWORD: break;
    }
    return rp_label_of("%s asks for a password", meeting->dialled.name.text);
}

static const char *last_answer(const rp_meeting *meeting)
{
    switch (meeting->question) {
    case RP_ASK_ADDRESS: return meeting->picks.address;
    case RP_ASK_RELAY: return meeting->picks.relay;
    case RP_ASK_NEW_PASSWORD: return meeting->password;
    case RP_ASK_HOSTS_PASSWORD: break;
    }
    return "";
}

static void enter(rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    bool is_address = meeting->question == RP_ASK_ADDRESS || meeting->question == RP_ASK_RELAY;
    int most = is_address ? RP_MAX_FIELD_BYTES : RP_PASSWORD_BYTES - 1;
    rp_typist *typist = &shell->typist;
    *typist = (rp_typist){
        .title = title_of(meeting),
        .field = {most, most, .allowed = is_address ? IN_AN_ADDRESS : NULL},
        .ink = RP_INK_GOLD,
        .device = shell->couch.players[0].device,
    };
    rp_text_field_type(&typist->field, last_answer(meeting));
    rp_typist_open(typist, &shell->couch);
    typist->shifted = false;
    if (meeting->question == RP_ASK_HOSTS_PASSWORD && meeting->gave_password)
        typist->notice = rp_label_of("That was not the password. Try again.");
}

static void keep(rp_shell *shell, const char *answer)
{
    rp_meeting *meeting = &shell->meeting;
    rp_online_picks *picks = &meeting->picks;
    bool is_new = strcmp(answer, last_answer(meeting)) != 0;
    if (is_new && rp_meeting_has_company(meeting)) {
        rp_toast_show(&shell->toasts, "Somebody has joined meanwhile, so that stays as it was",
                      NULL);
        return;
    }
    switch (meeting->question) {
    case RP_ASK_HOSTS_PASSWORD: rp_meeting_join(shell, meeting->dialled, answer); return;
    case RP_ASK_NEW_PASSWORD:
        rp_text_copy(meeting->password, sizeof meeting->password, answer);
        break;
    case RP_ASK_RELAY: rp_text_copy(picks->relay, sizeof picks->relay, answer); break;
    case RP_ASK_ADDRESS:
        rp_text_copy(picks->address, sizeof picks->address, answer);
        rp_text_copy(meeting->chosen, sizeof meeting->chosen, answer);
        rp_lobby_point_at(shell, RP_ROW_JOIN);
        break;
    }
    rp_meeting_save(shell);
    if (meeting->role == RP_ROLE_HOST && is_new) /* a room keeps those that it opened with */
        rp_meeting_take_role(shell, RP_ROLE_HOST);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_typist_news news = rp_typing_update(shell);
    if (news == RP_TYPING_DONE)
        keep(shell, shell->typist.field.text);
    if (news != RP_STILL_TYPING)
        rp_shell_go_back(shell);
}

const rp_screen rp_typing_screen = {.name = "typing",
                                    .enter = enter,
                                    .update = update,
                                    .draw = rp_typing_draw,
                                    .hear = rp_typing_hear,
                                    .room = {RP_TYPIST_LEAST_WIDTH, RP_TYPIST_LEAST_HEIGHT}};
