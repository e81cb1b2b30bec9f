# Knocked back, he doubles over and straightens up.
base: ready
seconds: 0.5
blend: 0.05
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
  - at: 0.18
    hips: [0, -0.07, -0.1]
    pelvis: [-8, -22, 0]
    chest: [-17, -12, 6]
    head: [-16, 0, 8]
    shrug: 0.035
    mouth: 1
    left_arm: {hand: [0.14, -0.14, 0.46]}
    right_arm: {hand: [0.14, -0.32, 0.3]}
  - at: 0.55
    hips: [0, -0.13, -0.08]
    pelvis: [9, -16, 0]
    chest: [17, -4, -3]
    head: [6, 0, 0]
    shrug: 0.02
    mouth: 0.5
    left_arm: {hand: [0.08, -0.46, 0.3]}
    right_arm: {hand: [0.13, -0.43, 0.08]}
  - at: 1
