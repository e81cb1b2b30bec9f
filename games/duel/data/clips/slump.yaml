# Beaten on points: the gloves drop, and the head after them.
base: stance
seconds: 1.6
blend: 0.35
keys:
  - at: 0
  - at: 0.4
    hips: [0, -0.03, -0.01]
    pelvis: [-2, -14, 0]
    chest: [-4, 6, 0]
    head: [-18, 0, 0]
    mouth: 0.5
    left_arm: &dropping {hand: [0.26, -0.66, 0.3], flare: 12}
    right_arm: *dropping
    left_leg: &near {foot: [0.04, 0, 0.05], heel: 0, turn: 4}
    right_leg: &far {foot: [0.07, 0, -0.1], heel: 0, turn: 22}
  - at: 1
    hips: [0, -0.045, -0.05]
    pelvis: [4, -12, 0]
    chest: [20, 6, 0]
    head: [34, 0, 4]
    shrug: -0.02
    left_arm: &hanging {hand: [0.23, -0.88, -0.06], flare: 8}
    right_arm: *hanging
    left_leg: *near
    right_leg: *far
