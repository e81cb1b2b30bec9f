# How the soldiers of both sides move, see and fight. docs/species.md explains the keys, and
# `rumpus check soldier.yml` finds mistakes. Health, damage and the chance to hit are the game's.

id: soldier
walkSpeed: 1.6
runSpeed: 4.2
acceleration: 10
turnRate: 540
radius: 0.35
attackRange: 11 # between the two bodies, so it fires from 11.7 m
attackCooldown: 1.6
homeRadius: 40
needs: []
senses: {sightRange: 30, fovDegrees: 200, eyeHeight: 1.45, smell: 0}
temperament: {boldness: 0.95, curiosity: 0.1, aggression: 0.9, sociability: 0.3}

actions:
  # Orders come before anything else.
  - {name: go, behavior: goto, weight: 3, considerations: [{input: order_moveto, curve: step}]}
  - {name: follow, weight: 3, considerations: [{input: order_follow, curve: step}]}
  - {name: attack, weight: 3, considerations: [{input: order_attack, curve: step}]}
  - {name: hold, weight: 3, considerations: [{input: order_hold, curve: step}]}
  - {name: interact, weight: 3, considerations: [{input: order_interact, curve: step}]}

  # With no orders, it fights what it sees. It never wanders off.
  - name: fight
    weight: 1.8
    momentum: 0.3
    considerations:
      - {input: hostile, curve: logistic, mid: 0.3, steepness: 12}
  - {name: watch, weight: 0.7, considerations: [{input: alert}]}
  - {name: idle, weight: 0.3}
