# He kneels, tips both hands over the bowl, shakes out the last of it, and gets up.
base: hold
seconds: 1.8
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
  - at: 0.12
    hips: [0, -0.15, 0]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [12, 0, 0]
    right_arm: {hand: [0.22, -0.56, 0.3], wrist: [0, 0, 30], grip: 0.2}
    left_leg: {foot: [0.06, 0.05, 0.24]}
    right_leg: {foot: [0.04, 0.03, -0.2], heel: 25}
  - at: 0.28
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.47, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.45, 0.36], flare: 35, wrist: [15, 0, -20], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.42
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.48, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.56, 0.36], flare: 35, wrist: [15, 0, 70], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.52
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.43, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.5, 0.36], flare: 35, wrist: [15, 0, 60], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.6
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.49, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.58, 0.36], flare: 35, wrist: [15, 0, 80], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.67
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.43, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.5, 0.36], flare: 35, wrist: [15, 0, 60], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.74
    hips: [0, -0.47, -0.04]
    pelvis: [12, 4, 0]
    chest: [30, 8, 0]
    head: [6, -6, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.08, -0.53, 0.3], flare: 40, grip: 0.5}
    right_arm: {hand: [0.08, -0.55, 0.36], flare: 35, wrist: [15, 0, 20], grip: 0.6}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.89
    hips: [0, -0.15, 0]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [12, 0, 0]
    right_arm: {hand: [0.22, -0.56, 0.3], wrist: [0, 0, 30], grip: 0.2}
    left_leg: {foot: [0.06, 0.05, 0.24]}
    right_leg: {foot: [0.04, 0.03, -0.2], heel: 25}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
