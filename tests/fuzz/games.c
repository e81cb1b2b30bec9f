#include "fuzz/games.h"

#include "fuzz/fuzz.h"
#include "games/climb/sim/climb.h"
#include "games/crag/sim/crag.h"
#include "games/duel/sim/duel.h"
#include "games/pet/sim/pet.h"
#include "games/platoon/sim/platoon.h"
#include "games/racing/sim/racing.h"
#include <stdlib.h>

const rp_game *const all_games[] = {&climb_game, &crag_game,    &racing_game, &duel_game,
                                    &pet_game,   &platoon_game, NULL};

void require_in_range(const rp_schema *schema, const void *value)
{
    rp_buffer packed = {0};
    rp_buffer_pack(&packed, schema, value);
    rp_bytes in = rp_buffer_bytes(&packed);
    void *copy = rp_alloc(1, schema->size);
    rp_error error;
    if (!rp_unpack(schema, &in, copy, &error))
        fuzz_fail(error.message, __FILE__, __LINE__);
    free(copy);
    free(packed.bytes);
}
