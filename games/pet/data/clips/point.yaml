# The hand draws back to the ear, and is flung out straight ahead.
base: hold
seconds: 1
takes_right_arm: true
keys:
  - at: 0
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
  - at: 0.2
    chest: [-5, -12, 0]
    head: [0, 10, 0]
    right_arm: {hand: [0.32, -0.04, 0.2], flare: 25, wrist: [-15, 0, 0], grip: 0.5}
  - at: 0.36
    hips: [0, -0.02, 0.03]
    pelvis: [3, 8, 0]
    chest: [7, 16, 0]
    head: [-5, -20, 0]
    mouth: 0.6
    right_arm: {hand: [0.14, -0.17, 0.78], flare: 40, wrist: [0, 0, 20], grip: 0}
    right_leg: {heel: 12}
  - at: 0.48
    hips: [0, -0.02, 0.03]
    pelvis: [3, 8, 0]
    chest: [4, 16, 0]
    head: [-5, -20, 0]
    mouth: 0.6
    right_arm: {hand: [0.14, -0.1, 0.76], flare: 40, wrist: [0, 0, 20], grip: 0}
    right_leg: {heel: 12}
  - at: 0.72
    hips: [0, -0.02, 0.03]
    pelvis: [3, 8, 0]
    chest: [4, 16, 0]
    head: [-5, -20, 0]
    mouth: 0.6
    right_arm: {hand: [0.14, -0.13, 0.75], flare: 40, wrist: [0, 0, 20], grip: 0}
    right_leg: {heel: 12}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
