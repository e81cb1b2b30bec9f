# Hops from foot to foot, punching the air with each glove in turn.
seconds: 0.9
blend: 0.5
loops: true
mirror: halves
keys:
  - at: 0
    hips: [-0.07, -0.11, 0]
    pelvis: [2, 10, -4]
    chest: [-6, 6, -5]
    head: [-12, 0, 5]
    mouth: 0.7
    left_arm: {placed: 1, hand: [0.42, 0.1, 0.04], flare: 55, grip: 1}
    right_arm: {placed: 1, hand: [0.32, 0.6, -0.02], flare: 70, grip: 1}
    left_leg: {foot: [0.04, 0, 0], heel: 6, turn: 14}
    right_leg: {foot: [0.04, 0.3, 0.08], heel: 40, turn: 20}
  - at: 0.25
    hips: [0, 0.06, 0]
    chest: [-9, 0, 0]
    head: [-16, 0, 0]
    shrug: 0.02
    mouth: 1
    left_arm: &rising {placed: 1, hand: [0.4, 0.38, 0.02], flare: 70, grip: 1}
    right_arm: *rising
    left_leg: &hopping {foot: [0.04, 0.07, 0], heel: 38, turn: 14}
    right_leg: *hopping
