# A dip, with the lead glove drawn in to the chin, and then straight out behind the shoulder.
base: stance
seconds: 0.72
strikes: left_hand
contact: [0.4, 0.56]
lunge: 0.4
keys:
  - at: 0
  - at: 0.17
    hips: [0, -0.17, -0.06]
    pelvis: [9, -18, 0]
    chest: [17, 8, -4]
    left_arm: {hand: [0.2, -0.17, 0.24], flare: 16}
    right_arm: {hand: [0.1, -0.02, 0.2]}
  - at: 0.28
    hips: [0, -0.145, 0]
    pelvis: [7, -30, 0]
    left_arm: {hand: [0.12, -0.06, 0.42], flare: 14, wrist: [4, 0, 30]}
  - at: 0.4
    hips: [0, -0.095, 0.07]
    pelvis: [10, -44, 0]
    chest: [6, -22, -4]
    head: [12, 0, 6]
    shrug: 0.03
    mouth: 0.5
    left_arm: {hand: [0.02, -0.05, 0.875], flare: 58, wrist: [0, 0, 32]}
    right_arm: {hand: [0.11, -0.05, 0.16]}
    left_leg: {foot: [0, 0, 0.26]}
    right_leg: {heel: 36}
  - at: 0.56
    hips: [0, -0.105, 0.07]
    pelvis: [10, -44, 0]
    chest: [7, -21, -4]
    head: [12, 0, 6]
    shrug: 0.03
    mouth: 0.3
    left_arm: {hand: [0.02, -0.06, 0.85], flare: 58, wrist: [0, 0, 32]}
    right_arm: {hand: [0.11, -0.05, 0.16]}
    left_leg: {foot: [0, 0, 0.26]}
    right_leg: {heel: 34}
  - at: 0.78
    hips: [0, -0.11, -0.01]
    left_arm: {hand: [0.13, -0.07, 0.38]}
  - at: 1
