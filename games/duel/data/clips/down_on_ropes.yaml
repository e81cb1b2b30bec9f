# In place of `down` where there is no room to lie: slumped against the ropes.
seconds: 0.5
keys:
  - at: 0
    hips: [0, -0.1, 0]
    pelvis: [-15, -15, 0]
    chest: [-20, 0, 0]
    head: [-45, 0, 0]
    mouth: 1
    left_arm: {swing: [40, 70, 20], elbow: 25, grip: 1}
    right_arm: {swing: [30, 75, 10], elbow: 30, grip: 1}
    left_leg: {foot: [0.05, 0, 0.3], turn: 10}
    right_leg: {foot: [0.1, 0, 0], heel: 20, turn: 25}
  - at: 1
    hips: [0, -0.8, -0.22]
    pelvis: [-36, 0, 0]
    chest: [22, 6, 8]
    head: [30, 14, 14]
    shrug: -0.02
    mouth: 0.6
    left_arm: {swing: [2, 32, 0], elbow: 30, grip: 1}
    right_arm: {swing: [0, 26, 0], elbow: 40, grip: 1}
    left_leg: {foot: [0.36, 0.04, 0.42], heel: -40, turn: 35}
    right_leg: {foot: [0.22, 0, 0.26], turn: 25}
