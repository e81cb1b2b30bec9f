seconds: 0.7
loops: true
mirror: halves
speed: 3.6
planted: 0.31
keys:
  - at: 0 # the left foot lands
    hips: [0, -0.025, 0]
    pelvis: [7, -6, 0]
    chest: [3, 18, 0]
    head: [-8, -10, 0]
    left_arm: {swing: [-44, 14, -10], elbow: 76, wrist: [0, 0, 10], grip: 0.75}
    right_arm: {swing: [24, 9, -24], elbow: 96, wrist: [0, 0, 10], grip: 0.75}
    left_leg: {foot: [-0.035, 0, 0.27], heel: -6, turn: 3}
    right_leg: {foot: [-0.01, 0.33, -0.66], heel: 104, turn: 2}
  - at: 0.14 # sinking onto it
    hips: [-0.015, -0.065, 0]
    pelvis: [9, 0, 3]
    chest: [5, 2, -4]
    head: [-10, -2, 1]
    left_arm: {swing: [-16, 14, -16], elbow: 78, wrist: [0, -6, 10], grip: 0.75}
    right_arm: {swing: [-8, 13, -18], elbow: 82, wrist: [0, -6, 10], grip: 0.75}
    left_leg: {foot: [-0.035, 0, -0.08], heel: 3, turn: 3}
    right_leg: {foot: [0, 0.29, -0.29], heel: 78, turn: 3}
  - at: 0.31 # pushing off
    hips: [-0.008, -0.02, 0]
    pelvis: [9, 7, 1]
    chest: [1, -19, -1]
    head: [-8, 10, 0]
    mouth: 0.2
    left_arm: {swing: [28, 8, -26], elbow: 100, wrist: [0, 4, 10], grip: 0.75}
    right_arm: {swing: [-48, 15, -10], elbow: 84, wrist: [0, 0, 10], grip: 0.75}
    left_leg: {foot: [-0.035, 0, -0.51], heel: 52, turn: 3}
    right_leg: {foot: [-0.01, 0.2, 0.2], heel: 22, turn: 3}
  - at: 0.41 # in flight
    hips: [0, 0.005, 0]
    pelvis: [8, 8, 0]
    chest: [1, -22, 0]
    head: [-7, 12, 0]
    mouth: 0.2
    left_arm: {swing: [33, 8, -27], elbow: 104, wrist: [0, 6, 10], grip: 0.75}
    right_arm: {swing: [-53, 15, -9], elbow: 80, wrist: [0, 4, 10], grip: 0.75}
    left_leg: {foot: [-0.02, 0.17, -0.71], heel: 84, turn: 2}
    right_leg: {foot: [-0.025, 0.1, 0.37], heel: -4, turn: 3}
