/* Telling the dog what to do, and what comes of it. */
#ifndef PET_ORDERS_H
#define PET_ORDERS_H

#include "play.h"

/* The animals and their things, for the orders kit. It borrows `play`. */
rp_troop pet_troop_of(pet_play *play);

/* Fills in the dog, the issuer, and a target that is left out: the issuer, or the nearest toy. */
void pet_give_order(pet_play *play, int seat, rp_order order);
/* An order that the dog takes on unasked, for that seat's sake. */
void pet_volunteer(pet_play *play, int seat, rp_order_kind kind, int target);
void pet_cancel_order(pet_play *play);

/* Praise, and a jump for joy. */
void pet_delight(const pet_play *play, float happiness);
/* Unless it has only just done so. */
void pet_bark(const pet_play *play);

#endif
