# Side on, with the stock in the shoulder. The rifle is level, and points straight ahead.
seconds: 2.4
blend: 0.2
loops: true
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.08, -0.02]
    pelvis: [5, -26, 0]
    chest: [7, -14, 0]
    head: [2, 22, 7]
    shrug: 0.015
    left_arm: {placed: 1, hand: [-0.14, -0.22, 0.52], flare: 12, wrist: [0, 0, -60], grip: 0.7}
    right_arm: {placed: 1, hand: [0.14, -0.22, 0.2], flare: 60, grip: 0.9}
    left_leg: &left {foot: [0.05, 0, 0.2], turn: -4}
    right_leg: &right {foot: [0.1, 0, -0.22], turn: 42}
  - at: 0.5
    hips: [0, -0.07, -0.015]
    pelvis: [5, -26, 0]
    chest: [5, -14, 0]
    head: [3, 22, 7]
    shrug: 0.02
    left_arm: {placed: 1, hand: [-0.14, -0.214, 0.52], flare: 12, wrist: [0, 0, -60], grip: 0.7}
    right_arm: {placed: 1, hand: [0.14, -0.22, 0.2], flare: 62, grip: 0.9}
    left_leg: *left
    right_leg: *right
