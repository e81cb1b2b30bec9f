# A breath, a shout through one hand, and the other beckons twice.
base: hold
seconds: 1.1
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
  - at: 0.14
    chest: [-7, 0, 0]
    head: [-5, 0, 0]
    shrug: 0.02
    left_arm: {swing: [25, 15, -10], elbow: 100}
    right_arm: {hand: [0.36, -0.45, 0.42], grip: 0.1}
  - at: 0.3
    hips: [0, -0.02, -0.04]
    pelvis: [10, 0, 0]
    chest: [8, 0, 0]
    head: [-14, 0, 6]
    mouth: 1
    left_arm: {placed: 1, hand: [0.1, -0.1, 0.18], flare: 22, grip: 0.2}
    right_arm: {hand: [0.46, -0.2, 0.48], flare: 30, wrist: [-15, 0, -70], grip: 0.2}
  - at: 0.46
    hips: [0, -0.02, -0.04]
    pelvis: [10, 0, 0]
    chest: [5, 0, 0]
    head: [-14, 0, 6]
    mouth: 0.5
    left_arm: {placed: 1, hand: [0.1, -0.1, 0.18], flare: 22, grip: 0.2}
    right_arm: {hand: [0.4, -0.08, 0.26], flare: 30, wrist: [35, 0, -70], grip: 0.2}
  - at: 0.62
    hips: [0, -0.02, -0.04]
    pelvis: [10, 0, 0]
    chest: [8, 0, 0]
    head: [-14, 0, 6]
    mouth: 1
    left_arm: {placed: 1, hand: [0.1, -0.1, 0.18], flare: 22, grip: 0.2}
    right_arm: {hand: [0.46, -0.2, 0.46], flare: 30, wrist: [-15, 0, -70], grip: 0.2}
  - at: 0.78
    hips: [0, -0.02, -0.04]
    pelvis: [10, 0, 0]
    chest: [4, 0, 0]
    head: [-14, 0, 6]
    mouth: 0.3
    left_arm: {placed: 1, hand: [0.1, -0.1, 0.18], flare: 22, grip: 0.2}
    right_arm: {hand: [0.4, -0.1, 0.26], flare: 30, wrist: [35, 0, -70], grip: 0.2}
  - at: 1
    right_arm: {hand: [0.24, -0.82, 0.1], wrist: [4, 0, 12], grip: 0.3}
