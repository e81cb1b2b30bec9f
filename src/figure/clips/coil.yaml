# Laid over `hang`, and played by how far a lunge is charged.
mirror: sides
keys:
  - at: 0
  - at: 1
    hips: [0, -0.04, -0.08]
    pelvis: [9, 0, 0]
    chest: [8, 0, 0]
    head: [-22, 0, 0]
    right_leg: {foot: [0.04, 0.2, 0], turn: 12}
