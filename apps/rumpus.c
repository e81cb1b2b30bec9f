#include "../games/climb/view/view.h"
#include "../games/crag/view/view.h"
#include "../games/duel/view/view.h"
#include "../games/pet/view/view.h"
#include "../games/platoon/view/view.h"
#include "../games/racing/view/view.h"

#include "../src/base/files.h"

int main(int argc, char **argv)
{
    rp_program_claim(RP_RUMPUS_ID);
    return rp_main(argc, argv,
                   (const rp_view *const[]){&climb_view, &crag_view, &racing_view, &duel_view,
                                            &pet_view, &platoon_view, NULL});
}
