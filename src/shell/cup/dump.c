/* The cup, for a script's dump. */
#include "shell/shell.h"

static void write_rounds(const rp_cup *cup, FILE *out)
{
    for (int round = 0; round < cup->round_count; round++) {
        rp_json_write_member(round ? ", {" : "{", "game", cup->legs[round].game, out);
        rp_json_write_member(", ", "level", cup->legs[round].level, out);
        fputc('}', out);
    }
}

static void write_standings(const rp_cup *cup, FILE *out)
{
    rp_cup_table table = rp_cup_table_after(cup, rp_cup_rounds_played(cup));
    for (int i = 0; i < cup->entrant_count; i++) {
        int entrant = table.order[i];
        const rp_cup_seat *seat = &cup->seats[entrant];
        rp_json_write_member(i ? ", {" : "{", "name", seat->who.name, out);
        fprintf(out, ", \"place\": %d, \"points\": %d, \"ready\": %s, \"away\": %s}",
                table.places[entrant], table.points[entrant], rp_json_bool(seat->is_ready),
                rp_json_bool(seat->is_away));
    }
}

void rp_cup_dump(const rp_shell *shell, FILE *out)
{
    const rp_cup *cup = &shell->cup.cup;
    if (cup->phase == RP_CUP_NONE) {
        fputs(", \"cup\": null", out);
        return;
    }
    rp_json_write_member(", \"cup\": {", "phase", rp_cup_phase_ids[cup->phase], out);
    fprintf(out, ", \"round\": %d, \"rounds\": [", cup->round + 1);
    write_rounds(cup, out);
    fputs("], \"standings\": [", out);
    write_standings(cup, out);
    fputs("], \"bracket\": [", out);
    for (int slot = 0; slot < cup->slot_count; slot++) {
        fputs(slot ? ", " : "", out);
        rp_json_write_text(cup->seats[cup->slots[slot]].who.name, out);
    }
    fputs("]}", out);
}
