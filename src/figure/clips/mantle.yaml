# Played by the mantle's progress, and measured from standing on the edge.
keys:
  - at: 0 # hanging
    hips: [0, -1.85, -0.32]
    head: [-22, 0, 0]
    left_arm: &ready {swing: [40, 20, 0], elbow: 50, wrist: [-30, 0, 70], grip: 0.2}
    right_arm: *ready
    left_leg: {foot: [0.04, -1.75, -0.34], heel: 35, turn: 24}
    right_leg: {foot: [0.08, -1.55, -0.27], heel: 20, turn: 40}
  - at: 0.22 # pulled up, chest at the edge
    hips: [0, -1.3, -0.3]
    pelvis: [10, 0, 0]
    chest: [12, 0, 0]
    head: [-20, 0, 0]
    mouth: 0.3
    left_arm: *ready
    right_arm: *ready
    left_leg: {foot: [0.03, -1.3, -0.33], heel: 45, turn: 20}
    right_leg: {foot: [0.14, -1, -0.25], heel: 25, turn: 48}
  - at: 0.42 # pressing, the right leg on its way up
    hips: [-0.03, -0.8, -0.24]
    pelvis: [34, 0, -8]
    chest: [20, 0, 6]
    head: [-32, 0, 0]
    mouth: 0.5
    left_arm: *ready
    right_arm: *ready
    left_leg: {foot: [0, -0.83, -0.5], heel: 60, turn: 14}
    right_leg: {foot: [0.34, -0.18, -0.3], heel: 30, turn: 50}
  - at: 0.56 # the right foot is on top
    hips: [0, -0.58, -0.22]
    pelvis: [44, 0, -8]
    chest: [22, 0, 6]
    head: [-38, 0, 0]
    mouth: 0.4
    left_arm: *ready
    right_arm: *ready
    left_leg: {foot: [0, -0.52, -0.66], heel: 80, turn: 12}
    right_leg: {foot: [0.2, 0.02, 0.04], heel: 12, turn: 32}
  - at: 0.66 # the left knee clears the edge
    hips: [0.04, -0.43, -0.08]
    pelvis: [42, 0, -3]
    chest: [18, 0, 3]
    head: [-34, 0, 0]
    left_arm: *ready
    right_arm: *ready
    left_leg: {foot: [0.02, -0.08, -0.62], heel: 85, turn: 12}
    right_leg: {foot: [0.17, 0, 0.08], heel: 8, turn: 27}
  - at: 0.78 # rocking over it
    hips: [0.05, -0.32, 0.1]
    pelvis: [30, 0, 0]
    chest: [14, 0, 0]
    head: [-26, 0, 0]
    left_arm: {swing: [38, 20, 0], elbow: 45, wrist: [0, 0, 30], grip: 0.3}
    right_arm: {swing: [5, 28, 0], elbow: 40, wrist: [0, 0, 30], grip: 0.3}
    left_leg: {foot: [0.02, 0.14, -0.1], heel: 45, turn: 10}
    right_leg: {foot: [0.14, 0, 0.12], heel: 4, turn: 22}
  - at: 1 # standing
    hips: [0, -0.01, 0.4]
    chest: [3, 0, 0]
    left_arm: &down {swing: [-4, 11, -8], elbow: 22, wrist: [4, 0, 12], grip: 0.3}
    right_arm: *down
    left_leg: {foot: [0.04, 0, 0.4], turn: 11}
    right_leg: {foot: [0.04, 0, 0.38], turn: 11}
