# Laid over everything, as strongly as the person is tired.
seconds: 0.8
loops: true
mirror: sides
keys:
  - at: 0
    hips: [0, -0.045, -0.05]
    pelvis: [8, 0, 0]
    chest: [14, 0, 0]
    head: [20, 0, 0]
    shrug: -0.012
    mouth: 0.35
    right_arm: {swing: [22, 3, 0]}
  - at: 0.42
    hips: [0, -0.012, -0.04]
    pelvis: [7, 0, 0]
    chest: [-1, 0, 0]
    head: [8, 0, 0]
    shrug: 0.03
    mouth: 0.8
    right_arm: {swing: [10, 5, 0]}
