/* The commands that every program has, and its help. */
#ifndef RP_CLI_COMMANDS_H
#define RP_CLI_COMMANDS_H

#include "cli/flags.h"

extern const rp_command rp_sim_command, rp_check_command, rp_keys_command, rp_list_command,
    rp_verify_command, rp_serve_command, rp_join_command, rp_relay_command, rp_bench_command,
    rp_completion_command, rp_man_command;

/* The program's own, and then those of these whose names are not taken. NULL past the last. */
const rp_command *rp_program_command(const rp_program *program, int index);

/* Of the invocation's game. */
rp_exit rp_bench_online(const rp_invocation *invocation);

/* What follows a command's name in its usage: " GAME", " FILE..." or "". */
const char *rp_help_operands(const rp_program *program, const rp_command *command, rp_arena *arena);
/* With its range, and its default unless `defaults`, the struct that has its field, is NULL. */
const char *rp_help_flag(const rp_flag *flag, const void *defaults, rp_arena *arena);

void rp_help_program(const rp_invocation *invocation, FILE *out);
void rp_help_command(const rp_invocation *invocation, FILE *out);
/* A row for each of the game's own options. */
void rp_help_game_options(const rp_game *game, FILE *out);

/* One line of a table of two columns. Both may be users' text. */
void rp_write_row(const char *left, const char *right, FILE *out);
/* Pads to a width in characters, and leaves out what a terminal would obey. */
void rp_write_cell(const char *text, int width, FILE *out);
/* "Racing, speedway", or only the title of a game that has no levels. */
void rp_write_game_and_level(const rp_game *game, const rp_setup *setup, FILE *out);

#endif
