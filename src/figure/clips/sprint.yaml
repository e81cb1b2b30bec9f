seconds: 0.56
loops: true
mirror: halves
speed: 6.2
planted: 0.24
keys:
  - at: 0 # the left foot lands on its ball
    hips: [0, -0.05, 0.03]
    pelvis: [14, -5, 0]
    chest: [6, 16, 0]
    head: [-16, -9, 0]
    mouth: 0.3
    left_arm: {swing: [-42, 14, -8], elbow: 66, wrist: [0, 0, 6], grip: 0.85}
    right_arm: {swing: [40, 8, -18], elbow: 88, wrist: [0, 0, 6], grip: 0.85}
    left_leg: {foot: [-0.045, 0, 0.27], heel: 8, turn: 2}
    right_leg: {foot: [-0.01, 0.55, -0.56], heel: 128, turn: 2}
  - at: 0.11 # sinking onto it
    hips: [-0.01, -0.085, 0.03]
    pelvis: [16, 1, 3]
    chest: [8, -1, -4]
    head: [-19, 0, 1]
    mouth: 0.3
    left_arm: {swing: [0, 13, -12], elbow: 70, wrist: [0, -6, 6], grip: 0.85}
    right_arm: {swing: [0, 13, -12], elbow: 72, wrist: [0, -6, 6], grip: 0.85}
    left_leg: {foot: [-0.045, 0, -0.11], heel: 14, turn: 2}
    right_leg: {foot: [0, 0.46, -0.2], heel: 86, turn: 3}
  - at: 0.24 # driving off
    hips: [-0.005, -0.04, 0.03]
    pelvis: [16, 8, 1]
    chest: [4, -22, -1]
    head: [-16, 12, 0]
    mouth: 0.4
    left_arm: {swing: [56, 6, -20], elbow: 96, wrist: [0, 4, 6], grip: 0.85}
    right_arm: {swing: [-52, 15, -8], elbow: 84, wrist: [0, 0, 6], grip: 0.85}
    left_leg: {foot: [-0.045, 0, -0.56], heel: 60, turn: 2}
    right_leg: {foot: [-0.01, 0.39, 0.25], heel: 30, turn: 3}
  - at: 0.38 # at full stretch
    hips: [0, 0, 0.03]
    pelvis: [14, 9, 0]
    chest: [4, -25, 0]
    head: [-14, 14, 0]
    mouth: 0.4
    left_arm: {swing: [64, 6, -21], elbow: 100, wrist: [0, 6, 6], grip: 0.85}
    right_arm: {swing: [-60, 15, -7], elbow: 76, wrist: [0, 4, 6], grip: 0.85}
    left_leg: {foot: [-0.02, 0.33, -0.8], heel: 108, turn: 2}
    right_leg: {foot: [-0.03, 0.19, 0.48], heel: -4, turn: 2}
