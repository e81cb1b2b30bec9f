# The lead glove beats the blow aside, and the rear one is left cocked.
base: stance
seconds: 0.36
keys:
  - at: 0
    hips: [0, -0.14, -0.07]
    chest: [18, 6, 0]
    left_arm: {hand: [0.06, 0.08, 0.28]}
    right_arm: {hand: [0.09, 0.06, 0.22]}
  - at: 0.28
    hips: [0.02, -0.11, -0.05]
    pelvis: [0, -24, 3]
    chest: [2, 6, 6]
    mouth: 0.5
    left_arm: {hand: [0.42, 0.2, 0.46], flare: 35, wrist: [-10, 0, 50]}
    right_arm: {hand: [0.15, -0.08, 0.16]}
  - at: 0.6
    left_arm: {hand: [0.32, 0.04, 0.42], flare: 24, wrist: [0, 0, 35]}
  - at: 1
