#include "shell/dump.h"

#include "match/palettes.h"
#include "shell/flow.h"
#include "shell/lobby/rows.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void write_seats(const rp_shell *shell, FILE *out)
{
    const rp_couch *couch = &shell->couch;
    for (int player = 0; player < couch->player_count; player++) {
        int device = couch->players[player].device;
        fputs(player ? ", {\"name\": " : "{\"name\": ", out);
        rp_json_write_text(shell->choices.picks.players[player].name, out);
        fputs(", \"device\": ", out);
        if (device == RP_NO_DEVICE)
            fputs("null", out);
        else
            rp_json_write_text(couch->devices.list[device].name, out);
        fputc('}', out);
    }
}

static void write_rumble(const rp_script *script, FILE *out)
{
    for (int pad = 0, written = 0; pad < RP_MAX_SCRIPT_PADS; pad++)
        if (script->pads[pad])
            fprintf(out, "%s\"pad%d\": [%ld, %ld]", written++ ? ", " : "", pad + 1,
                    lrintf(100 * script->motors[pad].x), lrintf(100 * script->motors[pad].y));
}

static void write_forces(const rp_devices *devices, FILE *out)
{
    for (int i = 0, written = 0; i < RP_MAX_JOYSTICKS; i++) {
        const rp_joystick *joystick = &devices->joysticks.list[i];
        if (!joystick->handle || joystick->device == RP_NO_DEVICE)
            continue;
        fputs(written++ ? ", " : "", out);
        rp_json_write_text(devices->list[joystick->device].name, out);
        fprintf(out, ": %ld", lrintf(100 * joystick->force));
    }
}

static void write_drivers(const rp_game *game, const rp_setup *setup, FILE *out)
{
    for (int seat = 0; seat < setup->seat_count; seat++) {
        rp_json_write_member(seat ? ", {" : "{", "name", setup->seats[seat].name, out);
        rp_json_write_member(", ", "kind", rp_seat_kind_ids[setup->seats[seat].kind], out);
        rp_json_write_member(", ", "top",
                             rp_palettes[RP_LOOK_TOP].names[setup->seats[seat].look.top], out);
        rp_json_write_member(", ", "character", setup->seats[seat].look.character, out);
        rp_json_write_member(", ", "model", setup->seats[seat].model, out);
        for (int i = 0; i < rp_game_pick_count(game); i++)
            rp_json_write_member(", ", game->picks[i].id, rp_seat_pick(&setup->seats[seat], i),
                                 out);
        fputc('}', out);
    }
}

/* Under the cursor of the screen's menu, or of player 1 in the start menu. */
static rp_label row_title(const rp_shell *shell)
{
    if (shell->screen != &rp_lobby_screen)
        return shell->menu.items[shell->menu.cursor].label;
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    return rows.list[rp_min_int(shell->cursors[0].row, rows.count - 1)].title;
}

static void write_dump(const rp_shell *shell, const rp_script *script, FILE *out)
{
    const rp_toasts *toasts = &shell->toasts;
    rp_json_write_member("{", "screen", shell->screen->name, out);
    rp_json_write_member(", ", "game", shell->view->game->id, out);
    rp_json_write_member(", ", "row", row_title(shell).text, out);
    rp_json_write_member(", ", "toast", toasts->count ? toasts->list[toasts->count - 1].text : "",
                         out);
    const rp_level *level = rp_shell_level(shell);
    rp_json_write_member(", ", "level", level ? level->id : "", out);
    fprintf(out, ", \"import\": {\"percent\": %d, \"finished\": %d}", shell->dropping.percent,
            shell->dropping.finished);
    fputs(", \"seats\": [", out);
    write_seats(shell, out);
    fputs("], \"drivers\": [", out);
    write_drivers(shell->view->game, shell->session->stage.setup, out);
    fputs("], \"rumble\": {", out);
    write_rumble(script, out);
    fputs("}, \"force\": {", out);
    write_forces(&shell->couch.devices, out);
    fputs("}, \"match\": ", out);
    if (shell->session->desc.lined_up || shell->showcase.running || shell->cup.is_on_stage) {
        fputs("null", out);
    } else {
        rp_result result;
        rp_session_result(shell->session, &result);
        rp_result_write_json(&result, out);
    }
    rp_replays_dump(shell, out);
    rp_cup_dump(shell, out);
    rp_dump_online(shell, out);
    fputs("}\n", out);
}

bool rp_dump_save(const rp_shell *shell, const rp_script *script, const char *path, rp_error *error)
{
    FILE *out = fopen(path, "w");
    if (out)
        write_dump(shell, script, out);
    return (out && fclose(out) == 0) || rp_fail(error, "%s: %s", path, strerror(errno));
}

rp_phrase rp_dump_value(const rp_shell *shell, const rp_script *script, const char *path)
{
    char *json = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&json, &size);
    if (out) {
        write_dump(shell, script, out);
        fclose(out);
    }
    rp_arena arena = {0};
    rp_report report = {0};
    const rp_node *dump = json ? rp_tree_parse("dump.json", json, size, &arena, &report) : NULL;
    rp_phrase value;
    rp_text_copy(value.text, sizeof value.text, rp_node_text_at(dump, path, &arena));
    rp_report_free(&report);
    rp_arena_free(&arena);
    free(json);
    return value;
}
