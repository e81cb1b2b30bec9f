#include "figure/character/character.h"

const rp_character *rp_character_build_from(const rp_anatomy *anatomy, rp_arena *arena)
{
    rp_character *character = rp_arena_alloc(arena, 1, sizeof *character);
    rp_fitting_make(&character->fitting, anatomy);
    rp_character_cut_pieces(character, anatomy, arena);
    rp_character_take_girth(character);
    rp_character_adopt_clips(character, anatomy);
    return character;
}

const rp_character *rp_character_build(const rp_assembly *model, rp_arena *arena, rp_error *error)
{
    rp_arena scratch = {0};
    rp_anatomy anatomy;
    const rp_character *character = rp_anatomy_build(&anatomy, model, &scratch, error)
                                        ? rp_character_build_from(&anatomy, arena)
                                        : NULL;
    rp_arena_free(&scratch);
    return character;
}

void rp_character_lend(const rp_character *character, rp_animator *animator)
{
    rp_skeleton_build(&animator->skeleton, &rp_standard_proportions);
    if (character) {
        animator->skeleton = character->fitting.skeleton;
        rp_skeleton_bind(&animator->skeleton); /* arms blend by way of the usual one */
    }
    animator->clips.own = character ? character->clips : NULL;
    animator->clips.own_count = character ? character->clip_count : 0;
    animator->started = false;
}
