# Ducks under the blow, and skips to the left.
base: stance
seconds: 0.3
keys:
  - at: 0
  - at: 0.35
    hips: [-0.04, -0.22, -0.06]
    pelvis: [22, -8, -12]
    chest: [16, 22, -8]
    head: [8, 0, -10]
    shrug: 0.03
    left_arm: {hand: [0.12, -0.04, 0.25]}
    left_leg: {foot: [0.2, 0.12, 0.12], heel: 24, turn: 25}
    right_leg: {foot: [0.18, 0.1, -0.26], heel: 40}
  - at: 0.7
    hips: [-0.05, -0.27, -0.06]
    pelvis: [24, -8, -9]
    chest: [17, 22, -7]
    head: [8, 0, -8]
    shrug: 0.03
    left_arm: {hand: [0.12, -0.04, 0.25]}
    left_leg: {foot: [0.26, 0.05, 0.14], heel: 16, turn: 25}
    right_leg: {foot: [0.08, 0.11, -0.28], heel: 40}
  - at: 1
    hips: [-0.03, -0.2, -0.04]
    pelvis: [14, -26, -3]
    left_arm: {hand: [0.12, -0.05, 0.33]}
