# The boxers' moves. docs/duel-rules.md has every key, and says how to add a move.
buttons:
  - {button: punch, attack: jab}
  - {button: heavy, attack: uppercut}
  - {button: kick, attack: knee, within: 1.05}
  - {button: kick, attack: front_kick}

fighter:
  # A key that is left out of an attack is as for the jab.
  attacks:
    - id: jab
      next: cross
      windup: 0.28
      active: 0.12
      recovery: 0.32
      damage: 10
      cost: 12
      poise: 18
      reach: 1.0

    - id: cross
      next: hook
      windup: 0.30
      damage: 12
      cost: 13
      poise: 21
      reach: 1.05

    - id: hook
      next: jab
      windup: 0.34
      recovery: 0.38
      damage: 15
      cost: 15
      poise: 26
      reach: 0.9
      knockback: 2
      guardCost: 24

    - id: uppercut
      windup: 0.55
      active: 0.16
      recovery: 0.50
      damage: 24
      cost: 26
      poise: 40
      reach: 1.15
      radius: 0.5
      knockback: 4
      hitStun: 0.6
      blockStun: 0.35
      guardCost: 30
      sweeps: true

    # The two kicks hardly hurt, but three of them break a guard.
    - id: knee
      windup: 0.32
      recovery: 0.40
      damage: 6
      cost: 14
      poise: 26
      reach: 1.05
      height: 0.9
      knockback: 3
      hitStun: 0.45
      blockStun: 0.4
      chip: 0
      guardCost: 45

    - id: front_kick
      windup: 0.40
      recovery: 0.45
      damage: 9
      cost: 16
      poise: 26
      reach: 1.45
      height: 1.0
      knockback: 3.5
      hitStun: 0.45
      blockStun: 0.4
      chip: 0
      guardCost: 45
