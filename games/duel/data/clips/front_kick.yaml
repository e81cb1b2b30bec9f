# Sits back with the lead knee drawn up high, and stamps it out from the hips.
base: stance
seconds: 0.97
strikes: left_foot
contact: [0.41, 0.54]
lunge: 0.88
keys:
  - at: 0
  - at: 0.11
    hips: [0.03, -0.11, -0.08]
    pelvis: [0, -24, 0]
    left_leg: {heel: 26}
    right_leg: {foot: [0.02, 0, -0.2], heel: 8}
  - at: 0.28
    hips: [0.05, -0.04, -0.08]
    pelvis: [-16, -16, 2]
    chest: [16, 4, 0]
    left_arm: {hand: [0.22, -0.2, 0.46]}
    left_leg: {foot: [-0.04, 0.64, 0.28], heel: -5, turn: 0}
    right_leg: {foot: [0, 0, -0.16], heel: 10}
  - at: 0.41
    hips: [0.04, -0.04, 0.1]
    pelvis: [-34, -26, 2]
    chest: [14, 14, 0]
    head: [12, 0, 0]
    mouth: 0.9
    left_arm: {hand: [0.34, -0.86, 0.1], flare: 15}
    right_arm: {hand: [0.1, -0.06, 0.27]}
    left_leg: {foot: [-0.08, 0.84, 0.985], heel: -78, turn: 0}
    right_leg: {foot: [0, 0, -0.16], heel: 16, turn: 48}
  - at: 0.54
    hips: [0.04, -0.05, 0.1]
    pelvis: [-35, -26, 2]
    chest: [15, 14, 0]
    head: [12, 0, 0]
    mouth: 0.5
    left_arm: {hand: [0.35, -0.88, 0], flare: 15}
    right_arm: {hand: [0.1, -0.06, 0.27]}
    left_leg: {foot: [-0.08, 0.82, 0.975], heel: -75, turn: 0}
    right_leg: {foot: [0, 0, -0.16], heel: 12, turn: 48}
  - at: 0.71
    hips: [0.04, -0.06, -0.04]
    pelvis: [-12, -22, 1]
    chest: [14, 2, 0]
    left_arm: {hand: [0.26, -0.42, 0.46]}
    left_leg: {foot: [-0.03, 0.42, 0.3], heel: 15, turn: 0}
    right_leg: {foot: [0.02, 0, -0.2], heel: 8}
  - at: 0.88
    hips: [0, -0.125, -0.03]
  - at: 1
