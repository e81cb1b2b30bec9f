# Thrown off line with the arms wide, and left wide open.
base: stance
seconds: 0.8
keys:
  - at: 0
  - at: 0.18
    hips: [0, -0.06, 0]
    pelvis: [-10, -14, -4]
    chest: [-14, 16, -6]
    head: [-12, 10, -6]
    mouth: 0.8
    left_arm: {hand: [0.5, 0.26, 0.16], flare: 50}
    right_arm: {hand: [0.46, -0.44, 0.3], flare: 30}
  - at: 0.48
    hips: [-0.03, -0.12, -0.08]
    pelvis: [-8, -12, -5]
    chest: [-6, 14, -6]
    head: [-4, 8, -8]
    mouth: 0.6
    left_arm: {hand: [0.58, -0.16, -0.04], flare: 45}
    right_arm: {hand: [0.44, -0.56, 0.24], flare: 25}
  - at: 0.78
    hips: [0, -0.16, -0.07]
    pelvis: [8, -24, 0]
    left_arm: {hand: [0.26, -0.28, 0.34], flare: 18}
    right_arm: {hand: [0.2, -0.28, 0.24], flare: 12}
  - at: 1
