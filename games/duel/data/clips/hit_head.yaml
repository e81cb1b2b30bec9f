# The head snaps back, and the guard comes loose.
base: stance
seconds: 0.35
keys:
  - at: 0
  - at: 0.2
    hips: [0, -0.08, -0.03]
    pelvis: [-5, -28, 0]
    chest: [-8, -4, 3]
    head: [-34, -8, 6]
    mouth: 0.9
    left_arm: {hand: [0.22, -0.22, 0.48], flare: 22}
    right_arm: {hand: [0.22, -0.2, 0.34], flare: 20}
  - at: 0.52
    hips: [0, -0.115, -0.07]
    pelvis: [-3, -30, 0]
    chest: [-1, -5, 1]
    head: [-14, -6, 4]
    mouth: 0.6
    left_arm: {hand: [0.19, -0.2, 0.42], flare: 18}
    right_arm: {hand: [0.18, -0.18, 0.28], flare: 14}
  - at: 1
