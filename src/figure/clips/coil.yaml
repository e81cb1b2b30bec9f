# Laid over `hang`, and played by how far a lunge is charged: one pull in to the rock, and then out
# and down onto straight arms.
mirror: sides
keys:
  - at: 0
  - at: 0.22
    hips: [0, 0.13, 0.04]
    pelvis: [-3, 0, 0]
    chest: [-4, 0, 0]
  - at: 0.55
    hips: [0, -0.06, -0.16]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [-22, 0, 0]
    right_leg: {foot: [0.04, 0.16, 0], turn: 10}
  - at: 1
    hips: [0, -0.12, -0.27]
    pelvis: [22, 0, 0]
    chest: [10, 0, 0]
    head: [-30, 0, 0]
    mouth: 0.3
    right_leg: {foot: [0.04, 0.26, 0], turn: 14}
