/* A person made of someone's own rigged model: its skin on our bones, and its clips as ours. */
#ifndef RP_FIGURE_CHARACTER_H
#define RP_FIGURE_CHARACTER_H

#include "figure/animator.h"
#include "figure/body/sculpt.h"
#include "figure/character/dye.h"
#include "figure/character/fitting.h"

enum { RP_MAX_PIECES = 32, RP_MAX_OWN_CLIPS = 10 };

/* It has no padding, so that equal ones can be found by their bytes. */
typedef struct rp_piece_vertex {
    rp_vertex vertex;
    rp_vec2 uv;
    rp_skin skin;
    rp_stain stain;
    uint16_t paint; /* the rp_paint of a plain model; otherwise RP_PAINT_COUNT */
} rp_piece_vertex;

typedef struct rp_piece_mesh {
    const rp_piece_vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} rp_piece_mesh;

/* All that is drawn with one texture, or with none. */
typedef struct rp_piece {
    rp_piece_mesh details[RP_DETAIL_COUNT];
    rp_fabric fabric; /* its image has no pixels if there is none */
    bool is_two_sided;
} rp_piece;

/* It keeps nothing of its model. */
typedef struct rp_character {
    rp_fitting fitting;
    rp_piece pieces[RP_MAX_PIECES];
    int piece_count;
    rp_physique physique; /* never slighter than the standard one */
    rp_extremities extremities;
    rp_dye_plan dye;
    rp_own_clip clips[RP_MAX_OWN_CLIPS];
    int clip_count;
} rp_character;

/* NULL, and the reason without the path, if the model is not a rigged person. */
const rp_character *rp_character_build(const rp_assembly *model, rp_arena *arena, rp_error *error);

/* Has an animator move by its bones and clips from now on; with NULL, by the built-in ones. */
void rp_character_lend(const rp_character *character, rp_animator *animator);

/* Gives an animator that has been lent its bones the room that it takes up. */
void rp_character_build_hull(const rp_character *character, rp_animator *animator);

/* Building when its bones have been matched, and the steps of that. */
const rp_character *rp_character_build_from(const rp_anatomy *anatomy, rp_arena *arena);
void rp_character_cut_pieces(rp_character *character, const rp_anatomy *anatomy, rp_arena *arena);
void rp_character_take_girth(rp_character *character);
void rp_character_adopt_clips(rp_character *character, const rp_anatomy *anatomy);

/* False for what its hands hold, as they must be free, and for what hangs from none of its bones.
 */
bool rp_character_wears(const rp_anatomy *anatomy, int part);

#endif
