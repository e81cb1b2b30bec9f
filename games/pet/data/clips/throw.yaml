# Overarm: he winds back, steps in, lets go at the first contact key, and follows through.
base: hold
seconds: 0.8
blend: 0.08
strikes: right_hand
contact: [0.4, 0.56]
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
  - at: 0.22
    hips: [0.03, -0.05, -0.08]
    pelvis: [-6, -32, 0]
    chest: [-9, -26, 7]
    head: [4, 40, 0]
    left_arm: {swing: [70, 35, 0], elbow: 25}
    right_arm: {hand: [0.4, 0.08, -0.26], flare: 75, wrist: [-25, 0, 30]}
    left_leg: {foot: [0.04, 0.09, 0.16], heel: 10}
  - at: 0.4
    hips: [-0.01, -0.06, 0.1]
    pelvis: [6, 10, 0]
    chest: [4, 18, -8]
    head: [-10, -20, 0]
    mouth: 0.6
    left_arm: {swing: [5, 25, 0], elbow: 75}
    right_arm: {hand: [0.36, 0.2, 0.5], flare: 55, wrist: [10, 0, 30], grip: 0.2}
    left_leg: {foot: [0.04, 0, 0.34]}
    right_leg: {heel: 30}
  - at: 0.56
    hips: [-0.03, -0.1, 0.16]
    pelvis: [17, 20, 0]
    chest: [16, 24, -4]
    head: [-24, -30, 0]
    left_arm: {swing: [-25, 22, 0], elbow: 55}
    right_arm: {hand: [-0.1, -0.42, 0.5], flare: 50, wrist: [25, 0, 30], grip: 0.1}
    left_leg: {foot: [0.04, 0, 0.34]}
    right_leg: {heel: 50}
  - at: 0.8
    hips: [0, -0.03, 0.05]
    pelvis: [5, 6, 0]
    chest: [5, 6, 0]
    right_arm: {hand: [0.14, -0.7, 0.24], grip: 0.2}
    left_leg: {foot: [0.04, 0.06, 0.17]}
    right_leg: {heel: 8}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
