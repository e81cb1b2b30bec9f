# The head is spun aside, and takes the shoulders with it.
base: stance
seconds: 0.35
keys:
  - at: 0
  - at: 0.22
    hips: [-0.03, -0.1, -0.03]
    pelvis: [-2, -16, -7]
    chest: [-2, 22, -12]
    head: [-12, 58, -18]
    mouth: 1
    left_arm: {hand: [0.24, -0.3, 0.24], flare: 24}
    right_arm: {hand: [0.26, -0.26, 0.4], flare: 26}
  - at: 0.55
    hips: [-0.04, -0.14, -0.06]
    pelvis: [2, -18, -6]
    chest: [6, 16, -9]
    head: [2, 34, -10]
    mouth: 0.6
    left_arm: {hand: [0.2, -0.26, 0.28], flare: 18}
    right_arm: {hand: [0.2, -0.22, 0.32], flare: 18}
  - at: 1
