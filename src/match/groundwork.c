#include "match/groundwork.h"

#include "base/fields.h"
#include "match/picks.h"
#include "match/store.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_GROUNDS = 3 }; /* that nothing holds */

/* What is made of a level, or of that and one seat's picks. */
typedef struct part {
    rp_foundation *ground;
    rp_setup setup; /* no more than it may depend on; with no seat, for the level's part */
    rp_arena arena;
    bool is_done;
    const void *made;
    rp_error error;
    struct part *next;
} part;

struct rp_foundation {
    rp_groundwork work;
    uint64_t level_hash;
    rp_attachment *attachment;
    part of_level, *of_seats;
    int holders;
    rp_foundation *next;
};

static rp_foundation *grounds; /* the latest to be wanted first */

/* The part is the thread's own until it has been joined. */
static struct {
    part *part; /* NULL while there is no thread */
    pthread_t thread;
    atomic_bool has_finished;
} helper;

static void make(part *wanted)
{
    const rp_foundation *ground = wanted->ground;
    wanted->made =
        wanted == &ground->of_level
            ? ground->work.of_level(&wanted->setup, &wanted->arena, &wanted->error)
            : ground->work.of_seat(ground->of_level.made, &wanted->setup, &wanted->arena);
}

static void *help(void *wanted)
{
    make(wanted);
    atomic_store(&helper.has_finished, true);
    return NULL;
}

static void join_helper(void)
{
    part *made = helper.part;
    pthread_join(helper.thread, NULL);
    helper.part = NULL;
    made->is_done = true;
    rp_groundwork_release(made->ground);
}

static bool finish(part *wanted)
{
    if (helper.part == wanted)
        join_helper();
    if (!wanted->is_done)
        make(wanted);
    wanted->is_done = true;
    return wanted->made != NULL;
}

static bool is_done_or_begin(part *wanted)
{
    if (wanted->is_done || helper.part)
        return wanted->is_done;
    atomic_store(&helper.has_finished, false);
    if (pthread_create(&helper.thread, NULL, help, wanted) != 0) {
        finish(wanted);
        return true;
    }
    helper.part = wanted;
    wanted->ground->holders++;
    return false;
}

static void destroy(rp_foundation *ground)
{
    for (part *seat = ground->of_seats, *next; seat; seat = next) {
        next = seat->next;
        rp_arena_free(&seat->arena);
        free(seat);
    }
    rp_arena_free(&ground->of_level.arena);
    rp_attachment_release(ground->attachment);
    free(ground);
}

void rp_groundwork_release(rp_foundation *ground)
{
    if (!ground || --ground->holders > 0)
        return;
    int spare = 0;
    for (rp_foundation **link = &grounds; *link;) {
        rp_foundation *other = *link;
        if (other->holders == 0 && ++spare > SPARE_GROUNDS) {
            *link = other->next;
            destroy(other);
        } else {
            link = &other->next;
        }
    }
}

static rp_foundation *create(const rp_game *game, const void *level, uint64_t level_hash,
                             rp_error *error)
{
    const char *hash = rp_attachment_named(game, level);
    rp_attachment *attachment = hash ? rp_attachment_find(game, hash, error) : NULL;
    if (hash && !attachment)
        return NULL;
    rp_foundation *ground = rp_alloc(1, sizeof *ground);
    ground->work = game->groundwork;
    ground->level_hash = level_hash;
    ground->attachment = attachment;
    ground->of_level.ground = ground;
    rp_setup *setup = &ground->of_level.setup;
    setup->level = rp_schema_copy(game->level.schema, level, &ground->of_level.arena);
    setup->attachment = attachment ? attachment->bytes : NULL;
    setup->attachment_size = attachment ? attachment->size : 0;
    return ground;
}

static rp_foundation *hold(const rp_game *game, const void *level, rp_error *error)
{
    uint64_t level_hash = level ? rp_schema_hash(game->level.schema, level, 0) : 0;
    rp_foundation **link = &grounds;
    while (*link && ((*link)->work.of_level != game->groundwork.of_level ||
                     (*link)->level_hash != level_hash))
        link = &(*link)->next;
    rp_foundation *ground = *link ? *link : create(game, level, level_hash, error);
    if (!ground)
        return NULL;
    if (*link)
        *link = ground->next;
    ground->next = grounds;
    ground->holders++;
    return grounds = ground;
}

static bool have_same_picks(const rp_seat *a, const rp_seat *b)
{
    for (int pick = 0; pick < RP_MAX_PICKS; pick++)
        if (strcmp(rp_seat_pick(a, pick), rp_seat_pick(b, pick)) != 0)
            return false;
    return true;
}

static part *part_of_seat(rp_foundation *ground, const rp_seat *who)
{
    for (part *seat = ground->of_seats; seat; seat = seat->next)
        if (have_same_picks(&seat->setup.seats[0], who))
            return seat;
    part *seat = rp_alloc(1, sizeof *seat);
    *seat = (part){ground, ground->of_level.setup, .next = ground->of_seats};
    seat->setup.seat_count = 1;
    seat->setup.seats[0].pick_count = who->pick_count;
    memcpy(seat->setup.seats[0].picks, who->picks, sizeof who->picks);
    return ground->of_seats = seat;
}

rp_foundation *rp_groundwork_take(rp_match *match, rp_error *error)
{
    const rp_setup *setup = match->setup;
    rp_foundation *ground = hold(match->game, setup->level, error);
    if (!ground)
        return NULL;
    if (!finish(&ground->of_level)) {
        rp_fail(error, "%s", ground->of_level.error.message);
        rp_groundwork_release(ground);
        return NULL;
    }
    match->ground.of_level = ground->of_level.made;
    for (int seat = 0; ground->work.of_seat && seat < setup->seat_count; seat++) {
        part *own = part_of_seat(ground, &setup->seats[seat]);
        finish(own);
        match->ground.of_seat[seat] = own->made;
    }
    return ground;
}

static bool is_all_done(rp_foundation *ground, const rp_setup *setup)
{
    if (!is_done_or_begin(&ground->of_level))
        return false;
    bool has_seats = ground->of_level.made && ground->work.of_seat;
    for (int seat = 0; has_seats && seat < setup->seat_count; seat++)
        if (!is_done_or_begin(part_of_seat(ground, &setup->seats[seat])))
            return false;
    return true;
}

bool rp_groundwork_is_ready(const rp_game *game, const rp_setup *setup)
{
    if (!game->groundwork.of_level)
        return true;
    if (helper.part && atomic_load(&helper.has_finished))
        join_helper();
    rp_arena arena = {0};
    rp_setup settled = *setup;
    settled.level = rp_schema_copy(game->level.schema, setup->level, &arena);
    settled.options = rp_schema_copy(game->options, setup->options, &arena);
    settled.rules = rp_schema_copy(game->rules, setup->rules, &arena);
    settled.save = rp_schema_copy(game->save.schema, setup->save, &arena);
    rp_setup_settle_picks(game, &settled);
    rp_foundation *ground = hold(game, settled.level, NULL);
    bool is_ready = !ground || is_all_done(ground, &settled);
    rp_groundwork_release(ground);
    rp_arena_free(&arena);
    return is_ready;
}
