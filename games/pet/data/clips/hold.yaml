# A toy in the right hand. The other clips are built on its first key.
seconds: 3
blend: 0.25
loops: true
takes_right_arm: true
keys:
  - at: 0
    left_arm: {swing: [-3, 10, -8], elbow: 17, wrist: [4, 0, 12], hand: [0.24, -0.75, 0.08], flare: 30, grip: 0.3}
    right_arm: {placed: 1, hand: [0.23, -0.7, 0.24], flare: 15, wrist: [0, 0, -40], grip: 0.55}
    left_leg: {foot: [0.04, 0, 0], turn: 11}
    right_leg: {foot: [0.04, 0, 0], turn: 11}
  - at: 0.5
    chest: [-2, 0, 0]
    shrug: 0.008
    left_arm: {swing: [-3, 10, -8], elbow: 17, wrist: [4, 0, 12], hand: [0.24, -0.75, 0.08], flare: 30, grip: 0.3}
    right_arm: {placed: 1, hand: [0.23, -0.68, 0.26], flare: 15, wrist: [0, 0, -40], grip: 0.55}
    left_leg: {foot: [0.04, 0, 0], turn: 11}
    right_leg: {foot: [0.04, 0, 0], turn: 11}
