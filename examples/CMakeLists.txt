# docs/examples.md says what they show. Each kit by itself, which needs no display:
foreach(kit car climber fighter grip unit)
  rp_program(kit_${kit} kits/${kit}.c rp_kits)
endforeach()

# Whole games.
rp_program(example_car car/car.c rp_shell)
rp_program(example_climber climber/climber.c rp_shell)
rp_program(example_fighter fighter/fighter.c rp_shell)
rp_program(example_gong gong/gong.c rp_shell)
rp_program(example_unit unit/unit.c rp_command)

# By the games' ids.
rp_game_data(brawl fighter/data)
rp_game_data(gong gong/data)
