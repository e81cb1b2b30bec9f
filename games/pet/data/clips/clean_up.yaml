# He holds his nose, scoops, and stands with the bag at arm's length.
base: hold
seconds: 1.6
strikes: right_hand
contact: [0.36, 0.5]
lunge: 0.3
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
  - at: 0.14
    chest: [-7, 0, 0]
    head: [8, 14, 0]
    shrug: 0.02
    left_arm: {placed: 1, hand: [0, -0.03, 0.16], flare: 30, grip: 0.7}
    right_arm: {hand: [0.24, -0.6, 0.3], grip: 0.1}
  - at: 0.36
    hips: [0, -0.48, -0.16]
    pelvis: [48, 6, 0]
    chest: [26, 12, 6]
    head: [-22, 0, 0]
    left_arm: {placed: 1, hand: [0, -0.03, 0.16], flare: 30, grip: 0.7}
    right_arm: {hand: [0.1, -0.66, 0.12], flare: 40, wrist: [0, 0, 50], grip: 0.1}
    left_leg: {foot: [0.1, 0, 0.14], turn: 22}
    right_leg: {foot: [0.06, 0, 0], heel: 35, turn: 22}
  - at: 0.5
    hips: [0, -0.48, -0.16]
    pelvis: [48, 6, 0]
    chest: [26, 12, 6]
    head: [-22, 0, 0]
    left_arm: {placed: 1, hand: [0, -0.03, 0.16], flare: 30, grip: 0.7}
    right_arm: {hand: [0.1, -0.65, 0.03], flare: 40, wrist: [0, 0, 50], grip: 0.9}
    left_leg: {foot: [0.1, 0, 0.14], turn: 22}
    right_leg: {foot: [0.06, 0, 0], heel: 35, turn: 22}
  - at: 0.72
    hips: [-0.02, -0.02, -0.02]
    chest: [-8, 6, -7]
    head: [-4, 28, -6]
    shrug: 0.02
    left_arm: {placed: 1, hand: [0, -0.03, 0.16], flare: 30, grip: 0.7}
    right_arm: {hand: [0.48, -0.3, 0.48], flare: 50, wrist: [40, 0, 50], grip: 1}
  - at: 0.84
    chest: [-6, 4, -5]
    head: [0, 20, -4]
    right_arm: {hand: [0.48, -0.36, 0.46], flare: 50, wrist: [45, 0, 50], grip: 1}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
