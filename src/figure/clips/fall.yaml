# A long drop: the arms windmill and the legs pedal.
seconds: 0.8
loops: true
mirror: halves
keys:
  - at: 0
    pelvis: [-8, 5, 0]
    chest: [8, -8, 4]
    head: [16, 0, 0]
    mouth: 1
    left_arm: {swing: [35, 118, 60], elbow: 35, wrist: [-20, 0, 0], grip: 0.05}
    right_arm: {swing: [10, 78, 50], elbow: 55, wrist: [15, 0, 0], grip: 0.15}
    left_leg: {foot: [0.08, 0.08, -0.12], heel: 45, turn: 16}
    right_leg: {foot: [0.08, 0.34, 0.22], heel: 15, turn: 16}
  - at: 0.25
    pelvis: [-10, 0, 3]
    chest: [10, 0, -3]
    head: [20, 0, 3]
    mouth: 0.9
    left_arm: {swing: [-15, 108, 50], elbow: 30, wrist: [0, 0, 0], grip: 0.1}
    right_arm: {swing: [50, 88, 70], elbow: 62, wrist: [0, 0, 0], grip: 0.1}
    left_leg: {foot: [0.08, 0.32, -0.12], heel: 55, turn: 16}
    right_leg: {foot: [0.1, 0.1, 0.22], heel: 10, turn: 16}
