# How a CPU boxer chooses what to do. Four times a second it scores each action below and takes the
# best. Blocks, parries and dodges are reflexes, and come from its difficulty instead.
# docs/species.md explains the keys and curves; `rumpus check boxer.yml` finds mistakes.
#
# Beside the built-in inputs, Duel sets these, each from 0 to 1:
#   stamina, health   the share that it has left
#   foe_open          1 while the other boxer is recovering from a swing, or stunned
#   foe_guard         1 while the other boxer blocks
#   patience          changes every few seconds; lower in an aggressive boxer

id: boxer
walkSpeed: 2.2
runSpeed: 2.2
acceleration: 14
radius: 0.35
attackRange: 0.45 # between the two bodies, so it strikes from 1.15 m
attackCooldown: 0.45
fearDistance: 2.8
homeRadius: 6
needs: []
senses: {sightRange: 20, fovDegrees: 360, awarenessGain: 12, memorySeconds: 60}
# The CPU's level sets its aggression, whatever is given here.
temperament: {boldness: 0.9, curiosity: 0, aggression: 0.7, sociability: 0}

actions:
  # Make the other pay for a miss, unless there is no breath left for it.
  - name: punish
    behavior: fight
    weight: 2.2
    considerations:
      - {input: foe_open, curve: step, threshold: 0.5}
      - {input: stamina, curve: step, threshold: 0.12}

  # Back off below about a quarter of its stamina. The momentum keeps it away until it has more.
  - name: breathe
    behavior: flee
    weight: 1.8
    momentum: 0.3
    considerations:
      - {input: stamina, curve: logistic, mid: 0.25, steepness: -14}
      - {input: threat}

  # Close in and throw punches when it is fresh and tired of waiting.
  - name: press
    behavior: fight
    weight: 1.2
    considerations:
      - {input: hostile}
      - {input: stamina, curve: logistic, mid: 0.3, steepness: 12}
      - {input: patience, invert: true}

  # Keep its distance and wait for an opening.
  - name: circle
    behavior: watch
    weight: 1
    considerations:
      - {input: patience}
      - {input: threat}

  # When nothing else scores.
  - name: idle
    weight: 0.1
