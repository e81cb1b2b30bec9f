# What the dog senses and wants, and the hedgehog that lives under the hedge. The dog's breed gives
# its speeds, its radius and how far it roams. docs/species.md explains the keys and curves;
# `rumpus check animals.yaml` finds mistakes.
#
# Beside the built-in inputs, Pet Companion sets these for the dog, each from 0 to 1:
#   hunger, thirst, tiredness   its care values
#   food, water                 1 while that bowl has something in it
#   free                        1 while it has no order, errand or agility run in hand
#   leisure                     1 while it is free, and its owner is idle or has said "At ease"
#
# `graze`, `drink` and `rest` send it to its bowls and its bed.

species:
  - id: dog
    acceleration: 14
    turnRate: 540
    investigateDistance: 0.9
    needs: []
    eats: []
    drinks: []
    hostileTo: []
    senses: {sightRange: 25, fov: 240, eyeHeight: 0.7, hearing: 1.5, smell: 3}
    temperament: {boldness: 0.8, curiosity: 0.7, aggression: 0.1, sociability: 0.9}
    actions:
      - {name: go, behavior: goto, weight: 3, considerations: [{input: order_moveto}]}
      - {name: follow, weight: 3, considerations: [{input: order_follow}]}
      - {name: hold, weight: 3, considerations: [{input: order_hold}]}
      - {name: interact, weight: 3, considerations: [{input: order_interact}]}
      - {name: bark_at, behavior: attack, weight: 3, considerations: [{input: order_attack}]}

      # A strong need comes before keeping its owner company.
      - name: must_drink
        behavior: drink
        weight: 4.2
        considerations: [{input: free}, {input: water}, {input: thirst, curve: step, threshold: 0.75}]
      - name: must_eat
        behavior: graze
        weight: 4.1
        considerations: [{input: free}, {input: food}, {input: hunger, curve: step, threshold: 0.75}]
      - name: must_sleep
        behavior: rest
        weight: 4
        considerations: [{input: free}, {input: tiredness, curve: step, threshold: 0.75}]

      # With an empty bowl these come to begging beside it, so they wait before trying again.
      - name: drink
        weight: 1.3
        cooldown: 30
        considerations: [{input: leisure}, {input: thirst, curve: step, threshold: 0.45}]
      - name: eat
        behavior: graze
        weight: 1.2
        cooldown: 30
        considerations: [{input: leisure}, {input: hunger, curve: step, threshold: 0.45}]
      - name: nap
        behavior: rest
        weight: 1.1
        considerations: [{input: leisure}, {input: tiredness, curve: step, threshold: 0.6}]

      - name: investigate
        weight: 0.9
        cooldown: 20
        considerations: [{input: leisure}, {input: curious, curve: logistic, mid: 0.45, steepness: 12}]
      - {name: listen, behavior: watch, weight: 0.7, considerations: [{input: leisure}, {input: alert}]}
      - {name: roam, behavior: wander, weight: 0.5, considerations: [{input: leisure}, {input: restless}]}
      - {name: idle, weight: 0.2}

  - id: hedgehog
    walkSpeed: 0.3
    runSpeed: 0.8
    radius: 0.15
    homeRadius: 3
    footstepsWalk: 3
    needs: []
    senses: {sightRange: 3, eyeHeight: 0.1}
    actions:
      - {name: wander, weight: 0.5}
