seconds: 1
loops: true
loop_from: 0.48
takes_right_arm: true
keys:
  - at: 0
    right_arm: {swing: [-8, 8, -8], elbow: 24, wrist: [6, 0, 12], grip: 0.3}
  - at: 0.16
    chest: [2, 2, 1]
    right_arm: {swing: [22, 34, 30], elbow: 105, wrist: [24, 0, 25], grip: 0.25}
  - at: 0.32
    chest: [-2, -4, -5]
    head: [-3, 3, 7]
    mouth: 0.4
    right_arm: {swing: [8, 100, 78], elbow: 88, wrist: [0, 10, 8], grip: 0.05}
  - at: 0.48
    chest: [-2, -4, -5]
    head: [-3, 3, 9]
    mouth: 0.6
    right_arm: {swing: [6, 98, 78], elbow: 38, wrist: [-8, -16, 4], grip: 0.02}
  - at: 0.74
    chest: [-2, -4, -7]
    head: [-3, 3, 9]
    mouth: 0.6
    right_arm: {swing: [6, 108, 78], elbow: 78, wrist: [-8, 16, 4], grip: 0.02}
