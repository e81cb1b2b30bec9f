# A long, deep crouch with the rear glove down by the hip, and then up from the legs.
base: stance
seconds: 1.21
strikes: right_hand
contact: [0.45, 0.59]
lunge: 0.38
keys:
  - at: 0
  - at: 0.16
    hips: [0.03, -0.24, -0.09]
    pelvis: [15, -42, 4]
    chest: [16, -20, 6]
    left_arm: {hand: [0.14, -0.2, 0.32]}
    right_arm: {hand: [0.24, -0.52, -0.12], flare: 5, wrist: [10, 0, -40]}
    right_leg: {heel: 14}
  - at: 0.3
    hips: [0.04, -0.3, -0.06]
    pelvis: [20, -44, 5]
    chest: [17, -24, 8]
    mouth: 0.3
    left_arm: {hand: [0.15, -0.22, 0.27]}
    right_arm: {hand: [0.25, -0.58, -0.24], flare: 5, wrist: [10, 0, -60]}
    right_leg: {heel: 26}
  - at: 0.385
    hips: [0.01, -0.21, 0.04]
    pelvis: [14, -12, 2]
    chest: [12, -2, 4]
    left_arm: {hand: [0.15, -0.18, 0.22]}
    right_arm: {hand: [0.15, -0.48, 0.38], flare: 0, wrist: [10, 0, -70]}
    right_leg: {heel: 40, turn: 18}
  - at: 0.45
    hips: [-0.01, -0.07, 0.13]
    pelvis: [6, 18, -2]
    chest: [0, 28, -2]
    head: [4, 0, -6]
    shrug: 0.025
    mouth: 1
    left_arm: {hand: [0.15, -0.1, 0.14]}
    right_arm: {hand: [0.01, -0.07, 0.6], flare: 0, wrist: [12, 0, -75]}
    left_leg: {foot: [0, 0, 0.24], heel: 8}
    right_leg: {foot: [0.08, 0, -0.22], heel: 54, turn: 4}
  - at: 0.59
    hips: [-0.02, -0.045, 0.13]
    pelvis: [4, 24, -4]
    chest: [-4, 32, -5]
    head: [-6, 0, -8]
    shrug: 0.04
    mouth: 0.8
    left_arm: {hand: [0.18, -0.2, 0.16]}
    right_arm: {hand: [0, 0.05, 0.56], flare: 2, wrist: [12, 0, -70]}
    left_leg: {foot: [0, 0, 0.24], heel: 18}
    right_leg: {foot: [0.08, 0, -0.22], heel: 58, turn: 4}
  - at: 0.69
    hips: [-0.02, -0.04, 0.08]
    pelvis: [0, 16, -3]
    chest: [-6, 26, -4]
    head: [-4, 0, -6]
    shrug: 0.03
    mouth: 0.5
    left_arm: {hand: [0.17, -0.17, 0.2]}
    right_arm: {hand: [0.03, 0.32, 0.4], flare: 4, wrist: [12, 0, -60]}
    right_leg: {foot: [0.08, 0, -0.24], heel: 50, turn: 10}
  - at: 0.85
    hips: [0, -0.13, 0.02]
    pelvis: [6, -10, 0]
    chest: [10, 6, -2]
    left_arm: {hand: [0.14, -0.1, 0.3]}
    right_arm: {hand: [0.11, 0, 0.32]}
    right_leg: {heel: 32, turn: 26}
  - at: 1
