/* The games' rules with no graphics or sound. */
#include "../games/climb/sim/climb.h"
#include "../games/crag/sim/crag.h"
#include "../games/duel/sim/duel.h"
#include "../games/pet/sim/pet.h"
#include "../games/platoon/sim/platoon.h"
#include "../games/racing/sim/racing.h"

#include "../src/base/files.h"
#include <rumpus/server.h>

int main(int argc, char **argv)
{
    rp_program_claim(RP_RUMPUS_ID);
    return rp_server_main(argc, argv,
                          (const rp_game *const[]){&climb_game, &crag_game, &racing_game,
                                                   &duel_game, &pet_game, &platoon_game, NULL});
}
