# He springs up, fires at 0.12, and sinks back to his knee.
base: aim
seconds: 0.9
blend: 0.06
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    hips: [0, -0.4, -0.1]
    chest: [14, -8, 0]
    left_arm: {hand: [-0.05, -0.12, 0.45]}
    right_arm: {hand: [0.13, -0.26, 0.18]}
    left_leg: {foot: [0.06, 0, 0.3], turn: 4}
    right_leg: {foot: [0.04, 0, -0.36], heel: 62, turn: 14}
  - at: 0.12
    hips: [0, -0.15, -0.02]
    left_leg: {foot: [0.06, 0, 0.3]}
    right_leg: {foot: [0.04, 0, -0.36], heel: 25, turn: 30}
  - at: 0.22
    hips: [0, -0.13, -0.06]
    pelvis: [1, -29, 0]
    chest: [-1, -19, 0]
    head: [6, 26, 7]
    left_arm: {hand: [-0.14, -0.11, 0.45]}
    right_arm: {hand: [0.14, -0.2, 0.15]}
    left_leg: {foot: [0.06, 0, 0.3]}
    right_leg: {foot: [0.04, 0, -0.36], heel: 25, turn: 30}
  - at: 0.5
    hips: [0, -0.15, -0.01]
    chest: [9, -13, 0]
    left_arm: {hand: [-0.14, -0.24, 0.52]}
    left_leg: {foot: [0.06, 0, 0.3]}
    right_leg: {foot: [0.04, 0, -0.36], heel: 25, turn: 30}
  - at: 0.85
    hips: [0, -0.53, -0.14]
    pelvis: [15, -16, 0]
    chest: [22, -5, 0]
    head: [-18, 10, 0]
    left_arm: {hand: [0.08, -0.15, 0.34], flare: 25}
    right_arm: {hand: [0.11, -0.32, 0.16], flare: 45}
    left_leg: {foot: [0.06, 0, 0.3], turn: 4}
    right_leg: {foot: [0.04, 0, -0.36], heel: 62, turn: 14}
  - at: 1
    hips: [0, -0.52, -0.14]
    pelvis: [14, -14, 0]
    chest: [20, -4, 0]
    head: [-22, 8, 0]
    left_arm: {hand: [0.12, -0.14, 0.3], flare: 25}
    right_arm: {hand: [0.1, -0.33, 0.16], flare: 45}
    left_leg: {foot: [0.06, 0, 0.3], turn: 4}
    right_leg: {foot: [0.04, 0, -0.36], heel: 62, turn: 14}
