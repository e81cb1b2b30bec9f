# Sits up on one arm, tucks the rear foot under, and drives up off it into the stance.
base: stance
seconds: 0.9
keys:
  - at: 0
    hips: [0, -0.82, 0]
    pelvis: [-84, 0, 0]
    chest: [22, 0, 0]
    head: [35, 0, 0]
    left_arm: {placed: 0, swing: [10, 60, 40], elbow: 65}
    right_arm: {placed: 0, swing: [-5, 42, 20], elbow: 45}
    left_leg: {foot: [0.08, 0, 0.6], heel: 0, turn: 15}
    right_leg: {foot: [0.08, 0, 0.52], heel: 0, turn: 25}
  - at: 0.38
    hips: [0.02, -0.79, -0.04]
    pelvis: [-32, -20, 6]
    chest: [38, -12, 6]
    head: [10, 0, 0]
    mouth: 0.6
    left_arm: {placed: 0, swing: [30, 38, 15], elbow: 70}
    right_arm: {placed: 0, swing: [-12, 42, 10], elbow: 45}
    left_leg: {foot: [0.04, 0, 0.32], heel: 0, turn: 5}
    right_leg: {foot: [0.14, 0.03, 0.14], heel: 15, turn: 35}
  - at: 0.61
    hips: [0.02, -0.5, -0.06]
    pelvis: [22, -28, 4]
    chest: [30, -8, 4]
    head: [-5, 0, 0]
    mouth: 0.7
    left_arm: {placed: 0.4, swing: [50, 15, 0], elbow: 70, hand: [0.2, -0.25, 0.25]}
    right_arm: {placed: 0, swing: [20, 42, 10], elbow: 50}
    left_leg: {heel: 0}
    right_leg: {foot: [0.14, 0.02, -0.14], heel: 40, turn: 35}
  - at: 0.82
    hips: [0, -0.24, -0.06]
    pelvis: [17, -28, 0]
    chest: [18, -5, 0]
    mouth: 0.4
    left_arm: {swing: [40, 15, 0], elbow: 90, hand: [0.16, -0.2, 0.34]}
    right_arm: {swing: [30, 15, 0], elbow: 70, hand: [0.18, -0.3, 0.2]}
    right_leg: {heel: 32}
  - at: 1
