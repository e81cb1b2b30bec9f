# He hops, and thrusts the rifle at the sky.
seconds: 0.8
blend: 0.25
loops: true
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.16, 0]
    chest: [10, 0, 0]
    head: [4, 0, 0]
    mouth: 1
    left_arm: {swing: [15, 75, 80], elbow: 95, grip: 1}
    right_arm: {swing: [15, 85, 80], elbow: 85, grip: 0.9}
    left_leg: {foot: [0.06, 0, 0], heel: 0, turn: 14}
    right_leg: {foot: [0.06, 0, 0], heel: 0, turn: 14}
  - at: 0.22
    hips: [0, 0.03, 0]
    chest: [-6, 0, 0]
    head: [-12, 0, 0]
    mouth: 1
    left_arm: {swing: [15, 125, 80], elbow: 40, grip: 1}
    right_arm: {swing: [15, 135, 80], elbow: 30, grip: 0.9}
    left_leg: {foot: [0.06, 0, 0], heel: 35, turn: 14}
    right_leg: {foot: [0.06, 0, 0], heel: 35, turn: 14}
  - at: 0.42
    hips: [0, 0.18, 0]
    chest: [-12, 0, 0]
    head: [-18, 0, 0]
    mouth: 1
    left_arm: {swing: [15, 142, 80], elbow: 18, grip: 1}
    right_arm: {swing: [15, 152, 80], elbow: 8, grip: 0.9}
    left_leg: {foot: [0.06, 0.17, 0], heel: 35, turn: 14}
    right_leg: {foot: [0.06, 0.17, 0], heel: 35, turn: 14}
  - at: 0.66
    hips: [0, 0.02, 0]
    chest: [-4, 0, 0]
    head: [-10, 0, 0]
    mouth: 1
    left_arm: {swing: [15, 125, 80], elbow: 40, grip: 1}
    right_arm: {swing: [15, 135, 80], elbow: 30, grip: 0.9}
    left_leg: {foot: [0.06, 0, 0], heel: 25, turn: 14}
    right_leg: {foot: [0.06, 0, 0], heel: 25, turn: 14}
