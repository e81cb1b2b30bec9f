# The gloves are burst apart, and hang while the boxer sways.
base: stance
seconds: 1.1
keys:
  - at: 0
    left_arm: &shut {hand: [0.08, 0.1, 0.23]}
    right_arm: *shut
  - at: 0.13
    hips: [0, -0.06, -0.02]
    pelvis: [-12, -16, 0]
    chest: [-16, 6, 0]
    head: [-24, 0, 0]
    mouth: 1
    left_arm: &burst {hand: [0.52, 0.24, 0.14], flare: 55}
    right_arm: *burst
  - at: 0.36
    hips: [0.04, -0.15, -0.08]
    pelvis: [2, -20, 5]
    chest: [8, 0, 8]
    head: [10, -12, 16]
    mouth: 0.7
    left_arm: &hanging {hand: [0.36, -0.76, 0.14], flare: 15}
    right_arm: *hanging
  - at: 0.6
    hips: [-0.04, -0.19, -0.08]
    pelvis: [9, -22, -4]
    chest: [18, 0, -8]
    head: [24, 12, -14]
    shrug: -0.015
    mouth: 0.6
    left_arm: &dangling {hand: [0.24, -0.76, 0.08], flare: 10}
    right_arm: *dangling
  - at: 0.82
    hips: [0, -0.15, -0.06]
    mouth: 0.3
    left_arm: {hand: [0.18, -0.36, 0.38]}
    right_arm: {hand: [0.17, -0.34, 0.24]}
  - at: 1
