# Left foot forward, bouncing on the toes. The other clips are built on its first key.
seconds: 1.1
loops: true
keys:
  - at: 0
    hips: [0, -0.095, -0.03]
    pelvis: [5, -30, 0]
    chest: [13, -5, -3]
    head: [13, 0, 0]
    shrug: 0.012
    left_arm: {placed: 1, hand: [0.13, -0.06, 0.42], flare: 8, wrist: [8, 0, 15], grip: 1}
    right_arm: {placed: 1, hand: [0.12, -0.07, 0.23], flare: 6, wrist: [10, 0, 0], grip: 1}
    left_leg: {foot: [0, 0, 0.17], heel: 3, turn: -10}
    right_leg: {foot: [0.1, 0, -0.32], heel: 20, turn: 40}
  - at: 0.25
    hips: [0.005, -0.06, -0.01]
    pelvis: [5, -29, 0]
    chest: [11, -4, -3]
    head: [12, 0, 0]
    shrug: 0.006
    left_arm: {placed: 1, hand: [0.13, -0.08, 0.44], flare: 10, wrist: [8, 0, 18], grip: 1}
    right_arm: {placed: 1, hand: [0.12, -0.085, 0.23], flare: 7, wrist: [10, 0, 0], grip: 1}
    left_leg: {foot: [0, 0, 0.17], heel: 12, turn: -10}
    right_leg: {foot: [0.1, 0, -0.32], heel: 31, turn: 40}
  - at: 0.5
    hips: [0.008, -0.095, 0.01]
    pelvis: [6, -28, 0]
    chest: [13, -3, -2]
    head: [14, 0, 0]
    shrug: 0.012
    left_arm: {placed: 1, hand: [0.12, -0.05, 0.43], flare: 8, wrist: [8, 0, 18], grip: 1}
    right_arm: {placed: 1, hand: [0.12, -0.065, 0.24], flare: 6, wrist: [10, 0, 0], grip: 1}
    left_leg: {foot: [0, 0, 0.17], heel: 3, turn: -10}
    right_leg: {foot: [0.1, 0, -0.32], heel: 24, turn: 40}
  - at: 0.75
    hips: [0.003, -0.06, -0.01]
    pelvis: [5, -30, 0]
    chest: [11, -6, -3]
    head: [12, 0, 0]
    shrug: 0.006
    left_arm: {placed: 1, hand: [0.14, -0.075, 0.41], flare: 10, wrist: [8, 0, 15], grip: 1}
    right_arm: {placed: 1, hand: [0.12, -0.085, 0.225], flare: 7, wrist: [10, 0, 0], grip: 1}
    left_leg: {foot: [0, 0, 0.17], heel: 12, turn: -10}
    right_leg: {foot: [0.1, 0, -0.32], heel: 30, turn: 40}
