# The rear shoulder winds right back, and the hips drive it through as the heel turns out.
base: stance
seconds: 0.74
strikes: right_hand
contact: [0.4, 0.56]
lunge: 0.4
keys:
  - at: 0
  - at: 0.18
    hips: [0.02, -0.12, -0.09]
    pelvis: [0, -44, 0]
    chest: [5, -26, 0]
    left_arm: {hand: [0.07, -0.05, 0.58], flare: 20, wrist: [4, 0, 40]}
    right_arm: {hand: [0.24, -0.06, -0.04], flare: 45}
    right_leg: {heel: 8}
  - at: 0.29
    hips: [0, -0.125, -0.01]
    pelvis: [7, -16, 0]
    chest: [9, -10, -2]
    left_arm: {hand: [0.13, -0.06, 0.38]}
    right_arm: {hand: [0.17, -0.06, 0.26], flare: 32, wrist: [4, 0, 25]}
    right_leg: {heel: 30, turn: 25}
  - at: 0.4
    hips: [-0.02, -0.115, 0.1]
    pelvis: [13, 16, 0]
    chest: [9, 32, 2]
    head: [10, 0, -6]
    shrug: 0.03
    mouth: 0.7
    left_arm: {hand: [0.13, -0.07, 0.15]}
    right_arm: {hand: [0, -0.03, 0.83], flare: 56, wrist: [0, 0, 34]}
    left_leg: {foot: [0, 0, 0.24]}
    right_leg: {heel: 52, turn: 2}
  - at: 0.56
    hips: [-0.025, -0.13, 0.11]
    pelvis: [13, 19, 0]
    chest: [10, 34, 2]
    head: [10, 0, -6]
    shrug: 0.03
    mouth: 0.4
    left_arm: {hand: [0.13, -0.07, 0.15]}
    right_arm: {hand: [-0.02, -0.05, 0.81], flare: 56, wrist: [0, 0, 34]}
    left_leg: {foot: [0, 0, 0.24]}
    right_leg: {heel: 52, turn: 2}
  - at: 0.8
    hips: [0, -0.115, 0.01]
    pelvis: [7, -18, 0]
    left_arm: {hand: [0.13, -0.06, 0.33]}
    right_arm: {hand: [0.12, -0.08, 0.29]}
    right_leg: {heel: 28, turn: 30}
  - at: 1
