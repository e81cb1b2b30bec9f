# The lead arm swings wide and back with its elbow up, and the whole trunk whips it round.
base: stance
seconds: 0.84
strikes: left_hand
contact: [0.4, 0.55]
lunge: 0.42
keys:
  - at: 0
  - at: 0.2
    hips: [-0.05, -0.17, 0.01]
    pelvis: [9, 4, -4]
    chest: [12, 32, -8]
    left_arm: {hand: [0.5, 0.06, -0.32], flare: 70, wrist: [10, 0, 10]}
    right_arm: {hand: [0.08, -0.06, 0.26]}
    right_leg: {heel: 36, turn: 18}
  - at: 0.31
    hips: [-0.03, -0.14, 0.04]
    pelvis: [8, -20, -2]
    chest: [9, 8, -4]
    left_arm: {hand: [0.56, 0, 0.34], flare: 72, wrist: [10, 0, 5]}
    left_leg: {heel: 14, turn: -22}
  - at: 0.4
    hips: [0.01, -0.095, 0.06]
    pelvis: [8, -48, 2]
    chest: [5, -24, 2]
    head: [10, 0, 8]
    shrug: 0.03
    mouth: 0.8
    left_arm: {hand: [0.04, -0.02, 0.64], flare: 74, wrist: [10, 0, 0]}
    right_arm: {hand: [0.12, -0.05, 0.13]}
    left_leg: {foot: [0, 0, 0.22], heel: 28, turn: -44}
    right_leg: {heel: 10, turn: 46}
  - at: 0.55
    hips: [0.03, -0.11, 0.04]
    pelvis: [8, -56, 3]
    chest: [8, -34, 2]
    head: [10, 0, 10]
    shrug: 0.03
    mouth: 0.5
    left_arm: {hand: [-0.24, -0.08, 0.42], flare: 76, wrist: [14, 0, 0]}
    right_arm: {hand: [0.15, -0.08, 0.08]}
    left_leg: {foot: [0, 0, 0.22], heel: 32, turn: -50}
    right_leg: {heel: 8, turn: 48}
  - at: 0.8
    hips: [0.01, -0.115, -0.01]
    pelvis: [6, -36, 0]
    left_arm: {hand: [0.06, -0.09, 0.38], flare: 25}
  - at: 1
