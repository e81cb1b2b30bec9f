# Both gloves reach up as if for the neck, and haul down as the rear knee comes through.
base: stance
seconds: 0.84
strikes: right_knee
contact: [0.4, 0.54]
lunge: 0.28
keys:
  - at: 0
  - at: 0.19
    hips: [0, -0.1, 0.03]
    pelvis: [9, -16, 0]
    chest: [2, 8, 0]
    left_arm: &reaching {hand: [0.2, 0.22, 0.44], flare: 30, wrist: [25, 0, 30]}
    right_arm: *reaching
    right_leg: {heel: 48, turn: 15}
  - at: 0.3
    hips: [-0.04, -0.05, 0.12]
    pelvis: [0, -4, 0]
    chest: [6, 4, 0]
    left_arm: &hauling {hand: [0.18, 0.04, 0.44], flare: 25, wrist: [25, 0, 30]}
    right_arm: *hauling
    right_leg: {foot: [0.03, 0.24, -0.14], heel: 70, turn: 5}
  - at: 0.4
    hips: [-0.05, -0.005, 0.24]
    pelvis: [-22, 12, -4]
    chest: [17, -14, 0]
    head: [14, 0, 0]
    mouth: 0.9
    left_arm: {hand: [0.1, -0.08, 0.36], flare: 25}
    right_arm: {hand: [0.36, -0.82, -0.04], flare: 20}
    left_leg: {heel: 24, turn: 14}
    right_leg: {foot: [-0.08, 0.56, 0.3], heel: 70, turn: 0}
  - at: 0.54
    hips: [-0.05, -0.01, 0.24]
    pelvis: [-24, 13, -4]
    chest: [19, -15, 0]
    head: [14, 0, 0]
    mouth: 0.5
    left_arm: {hand: [0.1, -0.1, 0.34], flare: 25}
    right_arm: {hand: [0.36, -0.84, -0.14], flare: 20}
    left_leg: {heel: 22, turn: 14}
    right_leg: {foot: [-0.08, 0.58, 0.28], heel: 70, turn: 0}
  - at: 0.72
    hips: [-0.03, -0.06, 0.08]
    pelvis: [0, -12, 0]
    right_arm: {hand: [0.24, -0.4, 0.34]}
    right_leg: {foot: [0.05, 0.17, -0.14], heel: 50, turn: 20}
  - at: 0.87
    hips: [0, -0.125, -0.03]
  - at: 1
