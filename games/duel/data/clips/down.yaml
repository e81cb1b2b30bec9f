# What the ragdoll is gently drawn to: over backwards, and flat on the canvas.
seconds: 0.5
keys:
  - at: 0
    hips: [0, -0.1, 0]
    pelvis: [-25, -15, 0]
    chest: [-20, 0, 0]
    head: [-50, 0, 0]
    mouth: 1
    left_arm: {swing: [75, 55, 20], elbow: 25, grip: 1}
    right_arm: {swing: [50, 65, 10], elbow: 30, grip: 1}
    left_leg: {foot: [0.03, 0.1, 0.35], turn: 5}
    right_leg: {foot: [0.08, 0, 0], heel: 20, turn: 25}
  - at: 0.5
    hips: [0, -0.6, 0]
    pelvis: [-75, -5, 0]
    chest: [5, 0, 0]
    head: [5, 0, 0]
    mouth: 1
    left_arm: {swing: [50, 65, 40], elbow: 45, grip: 1}
    right_arm: {swing: [40, 55, 20], elbow: 35, grip: 1}
    left_leg: {foot: [0.06, 0.8, 0.6], heel: -50, turn: 10}
    right_leg: {foot: [0.1, 0.5, 0.7], heel: -30, turn: 20}
  - at: 1
    hips: [0, -0.82, 0]
    pelvis: [-90, 0, 0]
    chest: [3, 0, 0]
    head: [8, 28, 0]
    mouth: 0.6
    left_arm: {swing: [-5, 72, 70], elbow: 45, grip: 1}
    right_arm: {swing: [-6, 42, 30], elbow: 18, grip: 1}
    left_leg: {foot: [0.14, 0.05, 0.76], heel: -50, turn: 25}
    right_leg: {foot: [0.08, 0, 0.56], turn: 18}
