# The weight goes from one leg to the other, with two breaths on each.
seconds: 11
loops: true
mirror: halves
keys:
  - at: 0
    hips: [0.028, 0, 0.01]
    pelvis: [0, 3, -2]
    chest: [1.5, -4, 3.5]
    head: [-2, 6, -3]
    left_arm: {swing: [-3, 10, -8], elbow: 17, wrist: [4, 0, 12], grip: 0.28}
    right_arm: {swing: [-5, 11, -8], elbow: 21, wrist: [6, 0, 12], grip: 0.32}
    left_leg: &stand {foot: [0.04, 0, 0], turn: 11}
    right_leg: *stand
  - at: 0.13
    hips: [0.032, 0, 0.012]
    pelvis: [0, 4, -2]
    chest: [-3, -5, 3.5]
    head: [0, 9, -4]
    shrug: 0.009
    left_arm: {swing: [-1, 11, -6], elbow: 19, wrist: [4, 0, 12], grip: 0.25}
    right_arm: {swing: [-4, 11, -6], elbow: 24, wrist: [6, 0, 12], grip: 0.3}
    left_leg: *stand
    right_leg: *stand
  - at: 0.26
    hips: [0.028, 0, 0.01]
    pelvis: [0, 3, -2]
    chest: [2, -3, 3.5]
    head: [-3, -3, 1]
    shrug: -0.003
    left_arm: {swing: [-4, 10, -8], elbow: 17, wrist: [4, 0, 12], grip: 0.3}
    right_arm: {swing: [-5, 11, -8], elbow: 20, wrist: [6, 0, 12], grip: 0.36}
    left_leg: *stand
    right_leg: *stand
  - at: 0.39
    hips: [0.004, 0, 0.012]
    pelvis: [0, 0, -0.5]
    chest: [-3, 0, 1.5]
    head: [0, -5, 2]
    shrug: 0.009
    left_arm: {swing: [-3, 10, -6], elbow: 21, wrist: [5, 0, 12], grip: 0.28}
    right_arm: {swing: [-2, 10, -6], elbow: 21, wrist: [5, 0, 12], grip: 0.28}
    left_leg: *stand
    right_leg: *stand
