# The arms fly out, the knees give, and he lands on his pack with a bounce.
seconds: 1.1
blend: 0.1
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.04, -0.03]
    chest: [-8, -8, 0]
    left_arm: {swing: [35, 15, -20], elbow: 80, grip: 0.5}
    right_arm: {swing: [15, 25, -10], elbow: 80, grip: 0.9}
    left_leg: {foot: [0.05, 0, 0.1]}
    right_leg: {foot: [0.08, 0, -0.12], turn: 28}
  - at: 0.18
    hips: [0, -0.05, -0.1]
    pelvis: [-12, -12, 0]
    chest: [-22, -6, 0]
    head: [-28, 0, 0]
    mouth: 1
    left_arm: {swing: [60, 60, 20], elbow: 35}
    right_arm: {swing: [50, 55, 10], elbow: 45, grip: 0.9}
    left_leg: {foot: [0.05, 0.04, 0.16]}
    right_leg: {foot: [0.08, 0, -0.12], heel: 15, turn: 28}
  - at: 0.42
    hips: [0, -0.4, -0.34]
    pelvis: [-32, -6, 0]
    chest: [8, 0, 0]
    head: [14, 0, 0]
    mouth: 1
    left_arm: {swing: [70, 55, 30], elbow: 30}
    right_arm: {swing: [60, 45, 20], elbow: 25, grip: 0.9}
    left_leg: {foot: [0.1, 0.16, 0.32], heel: -25, turn: 10}
    right_leg: {foot: [0.08, 0, -0.06], turn: 24}
  - at: 0.62
    hips: [0, -0.81, -0.5]
    pelvis: [-72, 0, 0]
    chest: [2, 0, 0]
    head: [6, 0, 0]
    mouth: 0.6
    left_arm: {swing: [15, 88, 70], elbow: 45, grip: 0.3}
    right_arm: {swing: [15, 55, 80], elbow: 14, grip: 0.9}
    left_leg: {foot: [0.16, 0.4, 0.3], heel: -50, turn: 25}
    right_leg: {foot: [0.08, 0.35, 0.1], turn: 24}
  - at: 0.74
    hips: [0, -0.78, -0.5]
    pelvis: [-68, 0, 0]
    chest: [6, 0, 0]
    head: [16, 12, 0]
    mouth: 0.6
    left_arm: {swing: [8, 88, 70], elbow: 45, grip: 0.3}
    right_arm: {swing: [8, 55, 80], elbow: 14, grip: 0.9}
    left_leg: {foot: [0.16, 0.3, 0.3], heel: -50, turn: 25}
    right_leg: {foot: [0.08, 0.25, 0.1], turn: 24}
  - at: 0.87
    hips: [0, -0.81, -0.5]
    pelvis: [-72, 0, 0]
    chest: [3, 0, 0]
    head: [-16, 26, 0]
    mouth: 0.6
    left_arm: {swing: [-24, 88, 70], elbow: 45, grip: 0.3}
    right_arm: {swing: [-24, 55, 80], elbow: 14, grip: 0.9}
    left_leg: {foot: [0.16, 0.05, 0.3], heel: -50, turn: 25}
    right_leg: {foot: [0.08, 0.0, 0.1], turn: 24}
  - at: 1
    hips: [0, -0.81, -0.5]
    pelvis: [-72, 0, 0]
    chest: [3, 0, 0]
    head: [-20, 30, 0]
    mouth: 0.6
    left_arm: {swing: [-28, 88, 70], elbow: 45, grip: 0.3}
    right_arm: {swing: [-28, 55, 80], elbow: 14, grip: 0.9}
    left_leg: {foot: [0.16, 0.05, 0.3], heel: -50, turn: 25}
    right_leg: {foot: [0.08, 0.0, 0.1], turn: 24}
