seconds: 0.94
loops: true
mirror: halves
speed: 1.6
planted: 0.58
keys:
  - at: 0 # the left heel strikes
    hips: [0, -0.03, 0]
    pelvis: [2, -7, 0]
    chest: [1, 14, 0]
    head: [-2, -6, 0]
    left_arm: {swing: [-26, 11, -6], elbow: 14, wrist: [0, -6, 10], grip: 0.35}
    right_arm: {swing: [20, 10, -14], elbow: 36, wrist: [6, 4, 10], grip: 0.35}
    left_leg: {foot: [-0.015, 0, 0.36], heel: -20, turn: 5}
    right_leg: {foot: [-0.015, 0, -0.39], heel: 30, turn: 5}
  - at: 0.08 # the right toes leave
    hips: [-0.012, -0.03, 0]
    pelvis: [3, -6, 2]
    chest: [2, 13, -3]
    head: [-3, -6, 1]
    left_arm: {swing: [-25, 11, -6], elbow: 12, wrist: [0, -10, 10], grip: 0.35}
    right_arm: {swing: [18, 10, -14], elbow: 42, wrist: [6, 8, 10], grip: 0.35}
    left_leg: {foot: [-0.015, 0, 0.24], heel: -2, turn: 5}
    right_leg: {foot: [-0.015, 0, -0.51], heel: 58, turn: 5}
  - at: 0.25 # passing
    hips: [-0.022, 0, 0]
    pelvis: [2, 0, 3]
    chest: [1, 0, -4]
    head: [-2, 0, 1]
    left_arm: {swing: [-5, 12, -9], elbow: 16, wrist: [3, -6, 10], grip: 0.35}
    right_arm: {swing: [-2, 12, -9], elbow: 26, wrist: [3, 6, 10], grip: 0.35}
    left_leg: {foot: [-0.015, 0, -0.02], turn: 5}
    right_leg: {foot: [0, 0.06, -0.17], heel: 32, turn: 4}
  - at: 0.4 # reaching
    hips: [-0.012, -0.006, 0]
    pelvis: [2, 6, 1]
    chest: [0, -11, -1]
    head: [-1, 5, 0]
    left_arm: {swing: [15, 10, -13], elbow: 27, wrist: [5, -2, 10], grip: 0.35}
    right_arm: {swing: [-20, 11, -7], elbow: 17, wrist: [1, 0, 10], grip: 0.35}
    left_leg: {foot: [-0.015, 0, -0.24], heel: 9, turn: 5}
    right_leg: {foot: [-0.01, 0.035, 0.28], heel: -8, turn: 5}
