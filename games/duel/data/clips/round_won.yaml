# Stands up out of the stance with one glove high.
base: stance
seconds: 2.2
blend: 0.35
loops: true
loop_from: 0.5
keys:
  - at: 0
  - at: 0.2
  - at: 0.33
    hips: [0, -0.14, -0.02]
    pelvis: [6, -20, 0]
    left_arm: {hand: [0.24, -0.4, 0.28]}
    right_arm: {hand: [0.2, -0.12, 0.22], flare: 15}
  - at: 0.5
    hips: [0, -0.015, 0]
    pelvis: &tall [-2, -18, -2]
    chest: [-8, 0, -5]
    head: [-14, 0, 0]
    mouth: 0.9
    left_arm: &low {hand: [0.3, -0.8, 0.2], flare: 15}
    right_arm: {hand: [0.34, 0.6, -0.12], flare: 75}
    left_leg: &near {foot: [0.04, 0, 0.07], heel: 0, turn: 0}
    right_leg: &far {foot: [0.08, 0, -0.14], heel: 4, turn: 28}
  - at: 0.75
    hips: [0, -0.035, 0]
    pelvis: *tall
    chest: [-3, 0, -3]
    head: [-8, 0, 0]
    mouth: 0.5
    left_arm: *low
    right_arm: {hand: [0.36, 0.46, -0.1], flare: 75}
    left_leg: *near
    right_leg: *far
