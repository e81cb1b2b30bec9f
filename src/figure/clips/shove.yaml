# Drawn back in a blink, thrust with both palms, and held out.
seconds: 0.45
mirror: sides
takes_left_arm: true
takes_right_arm: true
keys:
  - at: 0
    right_arm: {swing: [-20, 20, 0], elbow: 80, wrist: [-20, 0, 40], grip: 0.3}
  - at: 0.16
    hips: [0, -0.07, -0.05]
    chest: [-9, 0, 0]
    right_arm: {swing: [-18, 32, 5], elbow: 128, wrist: [-45, 0, 65], grip: 0.2}
  - at: 0.42
    hips: [0, -0.12, 0.15]
    pelvis: [12, 0, 0]
    chest: [16, 0, 0]
    head: [-20, 0, 0]
    mouth: 0.8
    right_arm: {swing: [102, 6, -15], elbow: 8, wrist: [-68, 0, 75], grip: 0.02}
    right_leg: {heel: 18}
  - at: 1
    hips: [0, -0.08, 0.08]
    pelvis: [7, 0, 0]
    chest: [10, 0, 0]
    head: [-13, 0, 0]
    mouth: 0.3
    right_arm: {swing: [76, 12, -15], elbow: 34, wrist: [-55, 0, 70], grip: 0.12}
    right_leg: {heel: 6}
