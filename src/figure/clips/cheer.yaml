# A crouch, then hops with both fists in the air.
seconds: 1.3
loops: true
loop_from: 0.36
mirror: sides
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {swing: [-4, 9, -8], elbow: 22, grip: 0.3}
  - at: 0.18
    hips: [0, -0.2, -0.07]
    pelvis: [16, 0, 0]
    chest: [14, 0, 0]
    mouth: 0.2
    right_arm: {swing: [5, 20, 10], elbow: 120, grip: 1}
    right_leg: {foot: [0.04, 0, 0], turn: 14}
  - at: 0.28
    hips: [0, 0.03, 0]
    head: [-8, 0, 0]
    mouth: 0.8
    right_arm: {swing: [15, 115, 70], elbow: 65, wrist: [0, 0, -20], grip: 1}
    right_leg: {foot: [0.04, 0, 0], heel: 25, turn: 8}
  - at: 0.36
    hips: [0, 0.24, 0.02]
    chest: [-12, 0, 0]
    head: [-12, 0, 0]
    mouth: 1
    right_arm: {swing: [0, 150, 80], elbow: 10, wrist: [0, 0, -20], grip: 1}
    right_leg: {foot: [0.08, 0.2, -0.1], heel: 50, turn: 14}
  - at: 0.44
    hips: [0, 0.24, 0.02]
    chest: [-12, 0, 0]
    head: [-14, 0, 0]
    mouth: 1
    right_arm: {swing: [0, 148, 80], elbow: 8, wrist: [0, 0, -20], grip: 1}
    right_leg: {foot: [0.1, 0.27, -0.16], heel: 55, turn: 16}
  - at: 0.56
    chest: [-6, 0, 0]
    head: [-10, 0, 0]
    mouth: 0.9
    right_arm: {swing: [0, 135, 80], elbow: 28, wrist: [0, 0, -20], grip: 1}
    right_leg: {foot: [0.04, 0, 0], heel: 14, turn: 8}
  - at: 0.72
    hips: [0, -0.17, -0.05]
    pelvis: [10, 0, 0]
    chest: [2, 0, 0]
    head: [-8, 0, 0]
    mouth: 0.6
    right_arm: {swing: [15, 72, 75], elbow: 112, wrist: [10, 0, -20], grip: 1}
    right_leg: {foot: [0.04, 0, 0], turn: 16}
  - at: 0.9
    hips: [0, 0.03, 0]
    chest: [-5, 0, 0]
    head: [-8, 0, 0]
    mouth: 0.9
    right_arm: {swing: [8, 125, 78], elbow: 48, wrist: [0, 0, -20], grip: 1}
    right_leg: {foot: [0.04, 0, 0], heel: 25, turn: 8}
