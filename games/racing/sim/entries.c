/* Who drives what, and from where on the grid. */
#include "parts.h"

#include <stdio.h>
#include <string.h>

enum { CAR_STREAM = 1 };

#define KIT_NOTE "It changes only how the car looks"

static const struct rp_choice KITS[RACING_KIT_COUNT] = {{"standard", "Standard", KIT_NOTE},
                                                        {"street", "Street", KIT_NOTE},
                                                        {"track", "Track", KIT_NOTE},
                                                        {"rally", "Rally", KIT_NOTE}};

const racing_rulebook *racing_rulebook_of(const racing_track *track, racing_mode mode)
{
    static const racing_rulebook *const BOOKS[RACING_EVENT_COUNT] = {
        [RACING_OVAL] = &racing_oval,   [RACING_DRIFT] = &racing_drift,
        [RACING_DRAG] = &racing_drag,   [RACING_DERBY] = &racing_derby,
        [RACING_RALLY] = &racing_rally,
    };
    return mode == RACING_MODE_PILEUP ? &racing_pileup : BOOKS[track->event];
}

struct rp_choice racing_car_choice(const void *any_rules, int index)
{
    const racing_rules *rules = any_rules;
    if (index >= rules->car_count)
        return (struct rp_choice){0};
    const rp_car *car = &rules->cars[index];
    static const char *const DRIVES[] = {
        [RP_DRIVE_REAR] = "Rear", [RP_DRIVE_FRONT] = "Front", [RP_DRIVE_ALL] = "All"};
    struct rp_choice choice = {.id = car->id, .name = car->name[0] ? car->name : car->id};
    snprintf(choice.about, sizeof choice.about, "%s-wheel drive, %.0f Nm, %.0f kg, grip %.0f%%",
             DRIVES[car->drive], car->torque, car->mass, 100 * car->grip);
    return choice;
}

struct rp_choice racing_kit_choice(const void *rules, int index)
{
    (void)rules;
    return index < RACING_KIT_COUNT ? KITS[index] : (struct rp_choice){0};
}

/* The index of what a seat chose, or -1. */
static int picked(const rp_setup *setup, const rp_seat *who, int pick)
{
    for (int index = 0; pick < who->pick_count; index++) {
        const char *id = racing_game.picks[pick].choice(setup->rules, index).id;
        if (!id)
            break;
        if (strcmp(id, who->picks[pick].id) == 0)
            return index;
    }
    return -1;
}

static bool levels_differ(const rp_setup *setup)
{
    const rp_seat *first = NULL;
    for (const rp_seat *who = setup->seats; who < setup->seats + setup->seat_count; who++) {
        if (who->kind != RP_SEAT_CPU)
            continue;
        first = first ? first : who;
        if (who->difficulty != first->difficulty)
            return true;
    }
    return false;
}

/* CPU drivers take the cars in turn. Where their levels differ they have the same one, so that the
 * levels tell. */
static int car_given(const rp_setup *setup, const racing_rulebook *book, int seat)
{
    const racing_rules *rules = setup->rules;
    if (setup->seats[seat].kind == RP_SEAT_PLAYER)
        return 0;
    if (book->is_one_make)
        return rp_max_int(picked(setup, &setup->seats[0], RACING_PICK_CAR), 0);
    int suited[RACING_MAX_CAR_FILES], count = 0;
    bool is_steep = racing_track_needs_all_wheels(setup->level);
    for (int i = 0; i < rules->car_count; i++)
        if (is_steep ? rules->cars[i].drive == RP_DRIVE_ALL
                     : !book->wants_rear_drive || rules->cars[i].drive == RP_DRIVE_REAR)
            suited[count++] = i;
    if (count == 0)
        return 0;
    rp_random random = rp_random_seeded(setup->seed, CAR_STREAM);
    return suited[(rp_random_below(&random, count) + (levels_differ(setup) ? 0 : seat)) % count];
}

int racing_car_given(const rp_setup *setup, int seat)
{
    return car_given(setup, racing_rulebook_of(setup->level, setup->mode), seat);
}

int racing_kit_given(const rp_setup *setup, int seat)
{
    return setup->seats[seat].kind == RP_SEAT_CPU ? (seat + seat / 6) % RACING_KIT_COUNT : 0;
}

racing_entry racing_entry_of(const rp_setup *setup, const rp_seat *who, int seat)
{
    const racing_rules *rules = setup->rules;
    const racing_rulebook *book = racing_rulebook_of(setup->level, setup->mode);
    int car = picked(setup, who, RACING_PICK_CAR), kit = picked(setup, who, RACING_PICK_KIT);
    racing_entry entry = {.kit = kit >= 0 ? kit : racing_kit_given(setup, seat)};
    if (rules->car_count > 0)
        entry.car = rules->cars[car >= 0 ? car : car_given(setup, book, seat)];
    else
        rp_schema_reset(&rp_car_schema, &entry.car);
    if (book->tune)
        book->tune(&entry.car);
    return entry;
}

int racing_slot_of(const rp_setup *setup, const racing_rulebook *rules, int seat)
{
    rp_seat_kind leading = rules->people_start_last ? RP_SEAT_CPU : RP_SEAT_PLAYER;
    rp_seat_kind own = setup->seats[seat].kind;
    int slot = 0;
    for (int other = 0; other < setup->seat_count; other++) {
        rp_seat_kind kind = setup->seats[other].kind;
        slot += kind == own ? other < seat : kind == leading;
    }
    return slot;
}
