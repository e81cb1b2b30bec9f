# Draw the right arm back, and swing it through. docs/people.md has the keys.
seconds: 0.7
takes_right_arm: true
keys:
  - at: 0
    right_arm: {swing: [0, 10, 0], elbow: 30, grip: 1}
  - at: 0.18
    hips: [0, -0.06, -0.04]
    chest: [-6, -35, 0]
    right_arm: {swing: [-30, 60, 40], elbow: 100, grip: 1}
  - at: 0.35
    hips: [0, -0.1, 0.12]
    chest: [12, 30, 0]
    mouth: 0.8
    right_arm: {swing: [100, 25, 0], elbow: 8, grip: 1}
    right_leg: {heel: 25}
  - at: 1
    right_arm: {swing: [0, 10, 0], elbow: 20, grip: 1}
