# Laid over everything, as strongly as the person is tired.
seconds: 0.8
loops: true
mirror: sides
keys:
  - at: 0
    hips: [0, -0.02, -0.03]
    pelvis: [7, 0, 0]
    chest: [10, 0, 0]
    shrug: -0.008
    mouth: 0.35
    right_arm: {swing: [18, 3, 0]}
  - at: 0.42
    hips: [0, -0.012, -0.03]
    pelvis: [7, 0, 0]
    head: [-3, 0, 0]
    shrug: 0.022
    mouth: 0.75
    right_arm: {swing: [10, 5, 0]}
