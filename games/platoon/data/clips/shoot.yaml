# It fires at once. The muzzle kicks up, dips, and settles.
base: aim
seconds: 0.45
blend: 0.06
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
  - at: 0.16
    hips: [0, -0.085, -0.06]
    pelvis: [1, -29, 0]
    chest: [-1, -19, 0]
    head: [6, 26, 7]
    left_arm: {hand: [-0.14, -0.11, 0.45]}
    right_arm: {hand: [0.14, -0.2, 0.15]}
  - at: 0.6
    hips: [0, -0.09, -0.01]
    chest: [9, -13, 0]
    left_arm: {hand: [-0.14, -0.24, 0.52]}
  - at: 1
