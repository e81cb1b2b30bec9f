# Each is build/example_NAME. docs/examples.md says what they show.
rp_program(example_car car/car.c rp_shell)
rp_program(example_climber climber/climber.c rp_shell)
rp_program(example_fighter fighter/fighter.c rp_shell)
rp_program(example_gong gong/gong.c rp_shell)
rp_program(example_grip grip/grip.c rp_kits)
rp_program(example_unit unit/unit.c rp_command)

# By the games' ids.
rp_game_data(brawl fighter/data)
rp_game_data(gong gong/data)
