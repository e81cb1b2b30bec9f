/* A game's bindings for each seat at this screen, and their file. */
#ifndef RP_SHELL_KEYMAP_H
#define RP_SHELL_KEYMAP_H

#include "platform/bindings.h"
#include "rumpus/seat.h"

/* The menus' own bindings are neither, and cannot be changed. */
typedef enum rp_context { RP_CONTEXT_GAME, RP_CONTEXT_SHORTCUTS, RP_CONTEXT_COUNT } rp_context;

/* The keyboard's second keys serve whichever seat has them, and are kept as one seat more, which
 * has neither shortcuts nor a pad. */
enum { RP_SECOND_KEYS_SEAT = RP_MAX_LOCAL_SEATS, RP_KEYMAP_SEATS };

typedef struct rp_keymap {
    rp_bindings defaults[RP_CONTEXT_COUNT], second_defaults[RP_CONTEXT_COUNT];
    rp_bindings seats[RP_KEYMAP_SEATS][RP_CONTEXT_COUNT];
} rp_keymap;

/* One action on one kind of device, for one seat. */
typedef struct rp_keymap_entry {
    int player;
    rp_context context;
    int action;
    rp_hardware hardware;
} rp_keymap_entry;

/* The defaults. Those of the shortcuts give way to the game's, which may not use Esc or Select. */
bool rp_keymap_make(rp_keymap *keymap, const rp_action actions[RP_MAX_ACTIONS], rp_error *error);

/* Unbinds a shortcut that means nothing in the game, in a keymap that was just made. */
void rp_keymap_forgo(rp_keymap *keymap, int shortcut);
bool rp_keymap_has_second_keys(const rp_keymap *keymap);

rp_slots rp_keymap_get(const rp_keymap *keymap, rp_keymap_entry entry);
rp_slots rp_keymap_default(const rp_keymap *keymap, rp_keymap_entry entry);
/* Drops repeats, and keeps Esc or Select as the first binding of "pause". */
void rp_keymap_set(rp_keymap *keymap, rp_keymap_entry entry, const rp_slots *slots);
int rp_keymap_fixed_slots(rp_keymap_entry entry); /* how many of the first cannot be changed */
void rp_keymap_reset(rp_keymap *keymap, int player, rp_hardware hardware, bool left_handed);

/* By its defaults: whether the action is a stick, and whether the mouse can turn it. */
bool rp_keymap_is_stick(const rp_keymap *keymap, rp_keymap_entry entry);
bool rp_keymap_takes_mouse(const rp_keymap *keymap, rp_keymap_entry entry);

/* Finds another of the seat's actions that the same press would work. The second keys must
 * also keep clear of player 1's. */
bool rp_keymap_find_clash(const rp_keymap *keymap, rp_keymap_entry entry, const rp_binding *binding,
                          rp_keymap_entry *other);

bool rp_keymap_is_default(const rp_keymap *keymap, rp_keymap_entry entry);

/* A leaver's bindings go behind those of the others, who move up. True if that moved any that are
 * not the defaults. */
bool rp_keymap_leave(rp_keymap *keymap, int player_count, int player);

/* Both are for GAME_controls.json, which holds only what differs from the defaults. Loading goes
 * over a keymap that was just made, and skips a bad entry with a warning. */
bool rp_keymap_load(rp_keymap *keymap, const char *game_id, rp_error *error);
bool rp_keymap_save(const rp_keymap *keymap, const char *game_id, rp_error *error);

#endif
