# He stoops, and the hand closes at the aim.
base: hold
seconds: 0.9
strikes: right_hand
contact: [0.42, 0.52]
lunge: 0.35
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {grip: 0.2}
  - at: 0.16
    hips: [0, -0.1, -0.07]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [16, 0, 0]
    right_arm: {hand: [0.22, -0.62, 0.24], grip: 0.05}
    left_leg: {foot: [0.07, 0.05, 0.07]}
  - at: 0.42
    hips: [0, -0.48, -0.16]
    pelvis: [48, 6, 0]
    chest: [26, 12, 6]
    head: [-22, 0, 0]
    left_arm: {swing: [25, 22, -20], elbow: 60}
    right_arm: {hand: [0.1, -0.66, 0.08], flare: 40, wrist: [0, 0, 50], grip: 0.15}
    left_leg: {foot: [0.1, 0, 0.14], turn: 22}
    right_leg: {foot: [0.06, 0, 0], heel: 35, turn: 22}
  - at: 0.52
    hips: [0, -0.49, -0.16]
    pelvis: [48, 6, 0]
    chest: [26, 12, 6]
    head: [-22, 0, 0]
    left_arm: {swing: [25, 22, -20], elbow: 60}
    right_arm: {hand: [0.1, -0.65, 0.07], flare: 40, wrist: [0, 0, 50], grip: 0.6}
    left_leg: {foot: [0.1, 0, 0.14], turn: 22}
    right_leg: {foot: [0.06, 0, 0], heel: 35, turn: 22}
  - at: 0.82
    hips: [0, -0.05, -0.03]
    pelvis: [4, 0, 0]
    right_arm: {hand: [0.22, -0.55, 0.3]}
    left_leg: {foot: [0.06, 0.04, 0.05]}
  - at: 1
