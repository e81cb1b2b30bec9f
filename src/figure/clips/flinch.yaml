# A blow from above.
seconds: 0.7
mirror: sides
keys:
  - at: 0
  - at: 0.14
    hips: [0, -0.16, -0.08]
    pelvis: [10, 0, 6]
    chest: [24, 8, 0]
    head: [42, 14, 0]
    shrug: 0.05
    mouth: 1
    right_arm: {swing: [50, 10, 0], elbow: 70}
  - at: 0.5
    hips: [0, -0.08, -0.05]
    pelvis: [6, 0, -3]
    chest: [14, -4, 0]
    head: [28, -12, 0]
    shrug: 0.035
    mouth: 0.5
    right_arm: {swing: [40, 6, 0], elbow: 60}
  - at: 1
