# Down on one knee with the head tucked in, and the rifle held close.
seconds: 3
blend: 0.3
loops: true
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.52, -0.14]
    pelvis: [14, -14, 0]
    chest: [20, -4, 0]
    head: [-22, 8, 0]
    shrug: 0.02
    left_arm: {placed: 1, hand: [0.12, -0.14, 0.3], flare: 25, wrist: [0, 0, -50], grip: 0.7}
    right_arm: {placed: 1, hand: [0.1, -0.33, 0.16], flare: 45, grip: 0.9}
    left_leg: {foot: [0.06, 0, 0.3], turn: 4}
    right_leg: {foot: [0.04, 0, -0.36], heel: 62, turn: 14}
  - at: 0.5
    hips: [0, -0.5, -0.13]
    pelvis: [12, -14, 0]
    chest: [15, -2, 0]
    head: [-20, 16, 0]
    shrug: 0.028
    left_arm: {placed: 1, hand: [0.12, -0.14, 0.3], flare: 25, wrist: [0, 0, -50], grip: 0.7}
    right_arm: {placed: 1, hand: [0.1, -0.34, 0.16], flare: 45, grip: 0.9}
    left_leg: {foot: [0.06, 0, 0.3], turn: 4}
    right_leg: {foot: [0.04, 0, -0.36], heel: 62, turn: 14}
