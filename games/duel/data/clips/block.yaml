# Square, low and shut, with the gloves over the brow.
base: stance
seconds: 1.4
loops: true
keys:
  - at: 0
    hips: [0, -0.15, -0.12]
    pelvis: [3, -22, 0]
    chest: [21, 10, 0]
    head: [20, 0, 0]
    shrug: 0.035
    left_arm: &shut {hand: [0.08, 0.1, 0.23], flare: -4, wrist: [16, 0, -30]}
    right_arm: *shut
    right_leg: {heel: 12}
  - at: 0.5
    hips: [0, -0.135, -0.115]
    pelvis: [3, -22, 0]
    chest: [19, 10, 0]
    head: [20, 0, 0]
    shrug: 0.04
    left_arm: *shut
    right_arm: *shut
    right_leg: {heel: 15}
