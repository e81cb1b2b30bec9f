/* The rules that all events share. */
#ifndef RACING_PARTS_H
#define RACING_PARTS_H

#include "rulebook.h"

#define RACING_LONGEST 1e6f /* s or m: beyond any race, and so the end of a schema's range */
#define RACING_FASTEST 4000 /* m/s: likewise */
#define RACING_MOST_POINTS 1e8f

/* entries.c */
int racing_car_given(const rp_setup *setup, int seat);
int racing_kit_given(const rp_setup *setup, int seat);
struct rp_choice racing_car_choice(const void *rules, int index);
struct rp_choice racing_kit_choice(const void *rules, int index);
int racing_slot_of(const rp_setup *setup, const racing_rulebook *rules, int seat);

/* controls.c: what the car does of an input. */
rp_driving racing_control(const racing_run *run, const racing_input *input);
/* Replaces the steering and the pedals with these. */
void racing_take_over(rp_driving *driving, racing_input input);
void racing_hold(rp_driving *driving); /* at a standstill, with its engine free */

/* progress.c */
/* Puts a car down, moving forwards, and cuts the view. Its distance is the caller's to set. */
void racing_place(const racing_run *run, rp_pose ground, racing_spot spot, float speed);
void racing_release(const racing_run *run); /* once its time has come */
/* Distance, cuts, laps and the finish. `from` is where it was before the tick. */
void racing_advance(const racing_run *run, rp_vec3 from);
void racing_finish(const racing_run *run, float time);
void racing_put_out(const racing_run *run, racing_status why);
void racing_wave_flag(rp_match *match, racing_state *state); /* ends the event, when it is due */

/* marshal.c: puts a car back on the track, if it needs that or its driver asks. */
void racing_marshal(const racing_run *run, bool is_asked);
bool racing_has_room(const racing_run *run, rp_pose ground); /* to put this car down there */

/* damage.c */
/* Deals with all of the tick's touches. `velocities` are each car's from before it. */
void racing_collide(rp_match *match, racing_state *state, const rp_vec3 *velocities);
void racing_make_new(racing_racer *racer);

/* crush.c */
void racing_dent(racing_harm *harm, const rp_car *car, const racing_blow *blow, float depth);

/* pit.c */
void racing_limit_pit_speed(const racing_racer *racer, rp_driving *driving);
void racing_pit_step(const racing_run *run);

/* event_derby.c, for the pile-up too. */
void racing_derby_credit(const racing_run *run, const racing_blow *blow, float lost);

/* schemas.c */
extern const rp_schema racing_options_schema, racing_rules_schema, racing_input_schema,
    racing_state_schema;
extern const char *const racing_status_ids[], *const racing_trouble_ids[];

#endif
