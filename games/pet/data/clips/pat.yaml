# Down on one knee, he strokes what is at the aim four times, and gets up.
base: hold
seconds: 3.2
strikes: right_hand
contact: [0.22, 0.8]
lunge: 0.3
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
  - at: 0.07
    hips: [0, -0.15, 0]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [12, 0, 0]
    right_arm: {hand: [0.22, -0.56, 0.3], wrist: [0, 0, 30], grip: 0.2}
    left_leg: {foot: [0.06, 0.05, 0.24]}
    right_leg: {foot: [0.04, 0.03, -0.2], heel: 25}
  - at: 0.16
    hips: [0, -0.5, -0.1]
    pelvis: [24, 4, 0]
    chest: [18, 14, 6]
    head: [-12, -12, 8]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.12, -0.3, 0.44], flare: 75, wrist: [-15, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.22
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [22, 14, 6]
    head: [-12, -12, 8]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.46, 0.38], flare: 75, wrist: [0, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.3
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [26, 14, 6]
    head: [-12, -12, 8]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.47, 0.47], flare: 75, wrist: [12, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.36
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [21, 14, 6]
    head: [-12, -12, 8]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.39, 0.38], flare: 75, wrist: [-15, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.41
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [22, 14, 6]
    head: [-12, -12, 12]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.46, 0.38], flare: 75, wrist: [0, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.49
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [26, 14, 6]
    head: [-12, -12, 12]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.47, 0.47], flare: 75, wrist: [12, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.55
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [21, 14, 6]
    head: [-12, -12, 8]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.39, 0.38], flare: 75, wrist: [-15, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.6
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [22, 14, 6]
    head: [-12, -12, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.46, 0.38], flare: 75, wrist: [0, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.68
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [26, 14, 6]
    head: [-12, -12, -6]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.47, 0.47], flare: 75, wrist: [12, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.74
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [21, 14, 6]
    head: [-12, -12, -4]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.40, 0.38], flare: 75, wrist: [-15, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.8
    hips: [0, -0.48, -0.1]
    pelvis: [24, 4, 0]
    chest: [22, 14, 6]
    head: [-12, -12, 0]
    mouth: 0.35
    left_arm: {placed: 1, hand: [0.2, -0.48, 0.04], flare: 50, wrist: [0, 0, 50]}
    right_arm: {hand: [0.1, -0.46, 0.38], flare: 75, wrist: [0, 0, 60], grip: 0.1}
    left_leg: {foot: [0.08, 0, 0.36], turn: 14}
    right_leg: {foot: [0.03, 0, -0.42], heel: 68, turn: 4}
  - at: 0.92
    hips: [0, -0.15, 0]
    pelvis: [14, 0, 0]
    chest: [8, 0, 0]
    head: [12, 0, 0]
    right_arm: {hand: [0.22, -0.56, 0.3], wrist: [0, 0, 30], grip: 0.2}
    left_leg: {foot: [0.06, 0.05, 0.24]}
    right_leg: {foot: [0.04, 0.03, -0.2], heel: 25}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
