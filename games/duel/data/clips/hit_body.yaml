# Folds over the blow, with the elbows clamped to the ribs.
base: stance
seconds: 0.45
keys:
  - at: 0
  - at: 0.2
    hips: [0, -0.11, -0.2]
    pelvis: [18, -18, 0]
    chest: [32, 4, 0]
    head: [22, 0, 0]
    shrug: 0.035
    mouth: 1
    left_arm: {hand: [0.17, -0.34, 0.2], flare: 20}
    right_arm: {hand: [0.17, -0.34, 0.12], flare: 20}
  - at: 0.58
    hips: [0, -0.18, -0.17]
    pelvis: [16, -20, 0]
    chest: [30, 2, 0]
    head: [26, 0, 0]
    shrug: 0.025
    mouth: 0.7
    left_arm: {hand: [0.06, -0.34, 0.08], flare: 25}
    right_arm: {hand: [0.1, -0.24, 0.12], flare: 12}
  - at: 1
