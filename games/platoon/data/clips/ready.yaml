# The rifle slants across the chest. He breathes, and looks from side to side.
seconds: 5
blend: 0.25
loops: true
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.04, 0]
    pelvis: [3, -14, 0]
    chest: [4, -2, 0]
    head: [-3, 0, 0]
    left_arm: {placed: 1, hand: [0.08, -0.42, 0.42], flare: 20, wrist: [0, 0, -50], grip: 0.7}
    right_arm: {placed: 1, hand: [0.13, -0.45, 0.19], flare: 40, grip: 0.9}
    left_leg: &left {foot: [0.05, 0, 0.1], turn: 4}
    right_leg: &right {foot: [0.08, 0, -0.12], turn: 28}
  - at: 0.3
    hips: [-0.015, -0.03, 0]
    pelvis: [2, -11, 0]
    chest: [1, 5, 0]
    head: [-3, 24, 0]
    shrug: 0.008
    left_arm: {placed: 1, hand: [0.11, -0.4, 0.41], flare: 20, wrist: [0, 0, -50], grip: 0.7}
    right_arm: {placed: 1, hand: [0.12, -0.45, 0.2], flare: 40, grip: 0.9}
    left_leg: *left
    right_leg: *right
  - at: 0.7
    hips: [0.015, -0.04, 0]
    pelvis: [3, -16, 0]
    chest: [4, -4, 0]
    head: [-3, -8, 0]
    left_arm: {placed: 1, hand: [0.05, -0.43, 0.42], flare: 20, wrist: [0, 0, -50], grip: 0.7}
    right_arm: {placed: 1, hand: [0.14, -0.45, 0.18], flare: 40, grip: 0.9}
    left_leg: *left
    right_leg: *right
