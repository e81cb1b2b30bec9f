#include "wrecks.h"

static const float PILE_UP_SECONDS = 7;

void wreckage_add(wreckage *sum, const racing_design *design, racing_detail detail,
                  const racing_crush crushes[RACING_ZONES])
{
    racing_body_shape shape = racing_body_shape_of(&design->car);
    racing_solid solid;
    racing_solid_relax(&solid, &shape, crushes);
    if (solid.dent_count == 0)
        return;
    float kept;
    racing_model whole = racing_build_car(design, &shape, detail, detail == RACING_DETAIL_NEAR);
    racing_model wreck = racing_crumple(&whole, &shape, &solid, &kept);
    for (int i = 0; i < whole.face_count; i++) {
        if (!(whole.faces[i].part & RACING_PANELS))
            continue;
        sum->panels++;
        sum->inside_out += !(rp_dot(racing_face_normal(&whole, whole.faces[i]),
                                    racing_face_normal(&wreck, wreck.faces[i])) > 0);
    }
    sum->least_kept = sum->wrecks++ ? rp_min(sum->least_kept, kept) : kept;
    sum->eased += kept < 1;
    racing_model_free(&whole);
    racing_model_free(&wreck);
}

void wreckage_pile_up(wreckage *sum, uint32_t seed, int cars, int pile_ups)
{
    race *r = race_started((race_plan){"scrapyard_bowl", .cpus = cars, .level = RP_HARD,
                                       .seed = seed, .mode = RACING_MODE_PILEUP});
    race_run(r, PILE_UP_SECONDS - 0.5f);
    for (int i = 0; i < pile_ups; i++) {
        race_run(r, i > 0 ? PILE_UP_SECONDS : 0);
        for (int seat = 0; seat < cars; seat++) {
            const racing_entry *entry = &r->world->entries[seat];
            for (racing_detail detail = 0; detail < RACING_DETAILS; detail++)
                wreckage_add(sum, &(racing_design){entry->car, entry->kit, .seat = seat}, detail,
                             r->racers[seat].harm.crushes);
        }
    }
    race_close(r);
}
