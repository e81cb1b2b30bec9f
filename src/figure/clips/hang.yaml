# On the rock. Limbs with no target hang like this.
seconds: 3.6
loops: true
mirror: halves
keys:
  - at: 0
    chest: [-3, 0, 0]
    head: [-18, 0, 0]
    left_arm: &loose {swing: [-4, 20, 0], elbow: 28, wrist: [8, 0, 20], grip: 0.3}
    right_arm: *loose
    left_leg: {foot: [0.03, 0.01, -0.08], heel: 44, turn: 20}
    right_leg: {foot: [0.07, 0.13, -0.05], heel: 40, turn: 30}
  - at: 0.25
    chest: [1, 0, 0]
    head: [-20, 0, 0]
    left_arm: *loose
    right_arm: *loose
    left_leg: {foot: [0.05, 0.06, -0.14], heel: 50, turn: 24}
    right_leg: {foot: [0.05, 0.06, -0.01], heel: 36, turn: 26}
