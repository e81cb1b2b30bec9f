# A hop back, with the head pulled away behind the lead shoulder.
base: stance
seconds: 0.3
keys:
  - at: 0
  - at: 0.35
    hips: [0, -0.05, -0.03]
    pelvis: [-14, -38, 0]
    chest: [-2, -12, 6]
    head: [14, 0, 0]
    shrug: 0.035
    left_arm: {hand: [0.1, -0.2, 0.44]}
    left_leg: {foot: [0, 0.14, 0.24], heel: 24}
    right_leg: {foot: [0.1, 0.12, -0.38], heel: 40}
  - at: 0.7
    hips: [0, -0.1, -0.06]
    pelvis: [-10, -38, 0]
    chest: [2, -10, 4]
    head: [14, 0, 0]
    shrug: 0.03
    left_arm: {hand: [0.1, -0.17, 0.42]}
    left_leg: {foot: [0, 0.11, 0.2], heel: 20}
    right_leg: {foot: [0.1, 0.06, -0.44], heel: 34}
  - at: 1
    hips: [0, -0.16, -0.07]
    pelvis: [3, -33, 0]
