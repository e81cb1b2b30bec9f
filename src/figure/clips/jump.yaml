# From take-off. The body stretches, gathers itself at the top, and reaches for the ground.
seconds: 0.95
keys:
  - at: 0
    hips: [0, -0.1, 0]
    pelvis: [10, 0, 0]
    chest: [6, 0, 0]
    head: [-14, 0, 0]
    left_arm: {swing: [-25, 16, 0], elbow: 40, grip: 0.6}
    right_arm: {swing: [-15, 16, 0], elbow: 50, grip: 0.6}
    left_leg: {foot: [0, 0, 0.04], heel: 25, turn: 6}
    right_leg: {foot: [0, -0.04, -0.08], heel: 35, turn: 6}
  - at: 0.17
    pelvis: [4, -6, 0]
    chest: [-8, 12, 0]
    head: [-4, -5, 0]
    mouth: 0.3
    left_arm: {swing: [-30, 32, 0], elbow: 60, grip: 0.6}
    right_arm: {swing: [85, 20, 0], elbow: 75, grip: 0.7}
    left_leg: {foot: [0, 0.32, 0.12], heel: 40, turn: 6}
    right_leg: {foot: [0, -0.04, -0.3], heel: 66, turn: 6}
  - at: 0.52
    pelvis: [4, -4, 0]
    chest: [9, 8, 0]
    head: [-4, -4, 0]
    mouth: 0.4
    left_arm: {swing: [-8, 55, 10], elbow: 55, grip: 0.3}
    right_arm: {swing: [55, 45, 10], elbow: 60, grip: 0.3}
    left_leg: {foot: [0.02, 0.42, 0.14], heel: 32, turn: 10}
    right_leg: {foot: [0.02, 0.32, -0.32], heel: 72, turn: 8}
  - at: 1
    pelvis: [3, 0, 0]
    chest: [5, 0, 0]
    head: [6, 0, 0]
    mouth: 0.2
    left_arm: {swing: [15, 62, 25], elbow: 35, grip: 0.15}
    right_arm: {swing: [25, 58, 25], elbow: 40, grip: 0.15}
    left_leg: {foot: [0.03, 0.05, 0.12], heel: 16, turn: 9}
    right_leg: {foot: [0.03, 0.07, -0.08], heel: 30, turn: 9}
