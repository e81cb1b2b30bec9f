/* A byte that says YAML or JSON, and a server's config file. */
#include "fuzz/games.h"
#include "fuzz/home.h"

#include "cli/serve/config.h"

const int fuzz_quick_runs = 100;

void fuzz_try(rp_bytes input)
{
    static const rp_program PROGRAM = {.games = all_games};
    uint8_t first;
    if (!rp_bytes_take(&input, &first, 1))
        return;
    rp_arena arena = {0};
    rp_report report = {0};
    const char *path = home_fresh_path(first % 2 ? "server.json" : "server.yaml", &arena);
    const rp_node *map =
        rp_tree_parse(path, (const char *)input.at, rp_bytes_size(input), &arena, &report);
    if (map)
        require_in_range(rp_config_schema(&PROGRAM, &arena),
                         rp_config_read(&PROGRAM, path, map, &arena, &report));
    rp_report_free(&report);
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    add_seed_of_file(0, "packaging/server.yaml");
    add_seed_of_text(0, "game: racing\nmode: crash\nlevels: [own.yaml, Timber Ridge]\ncpus: 3\n"
                        "difficulty: easy\nracing: {laps: 3, damage: off}\n");
    add_seed_of_text(1, "{\"game\": \"duel\", \"password\": \"a\", \"relay\": \"127.0.0.1:9\", "
                        "\"duel\": {\"dummy\": \"block\"}, \"maxPlayers\": 2, \"wait\": 3}");
}
