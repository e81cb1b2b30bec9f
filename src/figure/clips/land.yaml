# Laid over the gait, as strongly as the landing was hard.
seconds: 0.6
mirror: sides
keys:
  - at: 0
    hips: [0, -0.08, 0]
  - at: 0.2
    hips: [0, -0.4, -0.12]
    pelvis: [26, 0, 0]
    chest: [18, 0, 0]
    head: [-14, 0, 0]
    right_arm: {swing: [62, 26, 0], elbow: 25}
    right_leg: {turn: 18}
  - at: 0.45
    hips: [0, -0.24, -0.08]
    pelvis: [18, 0, 0]
    chest: [16, 0, 0]
    head: [-10, 0, 0]
    right_arm: {swing: [46, 16, 0], elbow: 30}
    right_leg: {turn: 13}
  - at: 0.8
    hips: [0, -0.02, 0]
    chest: [-3, 0, 0]
    right_arm: {swing: [-3, 0, 0], elbow: 6}
  - at: 1
