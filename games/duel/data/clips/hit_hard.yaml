# Lifted onto the toes with the arms flung wide, then a sagging stagger.
base: stance
seconds: 0.6
keys:
  - at: 0
  - at: 0.16
    hips: [0, -0.02, 0.02]
    pelvis: [-12, -20, 0]
    chest: [-20, 0, 3]
    head: [-52, 0, 5]
    mouth: 1
    left_arm: {hand: [0.4, -0.3, 0.56], flare: 35}
    right_arm: {hand: [0.42, -0.34, 0.44], flare: 35}
    left_leg: {heel: 26}
    right_leg: {heel: 34}
  - at: 0.42
    hips: [0.02, -0.1, -0.03]
    pelvis: [-12, -22, 3]
    chest: [-10, -4, 5]
    head: [-28, -12, 10]
    mouth: 0.9
    left_arm: {hand: [0.5, -0.36, 0.42], flare: 35}
    right_arm: {hand: [0.52, -0.44, 0.24], flare: 30}
  - at: 0.72
    hips: [0, -0.2, -0.1]
    pelvis: [10, -26, 0]
    chest: [17, -3, -3]
    head: [18, 6, -6]
    mouth: 0.5
    left_arm: {hand: [0.22, -0.32, 0.34], flare: 15}
    right_arm: {hand: [0.2, -0.3, 0.2], flare: 12}
  - at: 1
