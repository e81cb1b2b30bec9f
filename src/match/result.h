/* How a match stands, or how it ended. */
#ifndef RP_MATCH_RESULT_H
#define RP_MATCH_RESULT_H

#include "match/picks.h"

/* A match that its rules never end stops here. */
#define RP_MAX_MATCH_TICKS (2 * 60 * 60 * RP_TICK_RATE)

typedef struct rp_result {
    const rp_game *game;
    rp_setup setup; /* without its level and options */
    rp_contest contest;
    int ticks;
    uint64_t hash;
    double cpu_seconds; /* spent in ticks */
    rp_standings standings;
} rp_result;

void rp_result_take(rp_result *result, const rp_match *match, double cpu_seconds);

/* Fills order with the seats, best place first. */
void rp_standings_order(const rp_standings *standings, int seat_count, int order[RP_MAX_SEATS]);

/* The game's lists, with the defaults that rp_game describes. */
int rp_game_mode_count(const rp_game *game);
rp_mode rp_game_mode(const rp_game *game, int index);
int rp_game_stat_count(const rp_game *game);
int rp_game_min_seats(const rp_game *game);
int rp_game_max_seats(const rp_game *game); /* on any level */
bool rp_game_has_field(const rp_game *game);
int rp_game_usual_cpus(const rp_game *game, int mode); /* beside one player */
bool rp_game_keeps_records(const rp_game *game);
bool rp_mode_keeps_records(const rp_game *game, int mode);

/* Of a setup's level and mode, with its zeros filled in. */
rp_contest rp_contest_of(const rp_game *game, const rp_setup *setup);
bool rp_contest_has_option(const rp_contest *contest, const rp_field *option);
bool rp_contest_has_stat(const rp_contest *contest, const rp_stat *stat);

/* "Totalled"; NULL unless the seat is out and the game says why. */
const char *rp_standing_why_out(const rp_game *game, const rp_standing *standing);

/* How much less it has than the best of those that have finished: laps, for one that was lapped. */
int rp_merit_behind(const rp_standings *standings, int seat_count, const rp_standing *standing);

/* What a seat has for the records: its score, or its time over the whole distance. 0: nothing. */
float rp_result_mark(const rp_result *result, int seat);
bool rp_mark_beats(float mark, float other, bool is_scored);

rp_phrase rp_stat_text(const rp_stat *stat, float value);

bool rp_standing_is_ahead(const rp_standing *a, const rp_standing *b);

#endif
