# Stands tall, bangs the gloves together twice, points at the other corner, and sinks into the stance.
base: stance
seconds: 2
keys:
  - at: 0
    hips: [0, -0.04, -0.03]
    pelvis: &square [0, -14, 0]
    chest: [-3, 10, 0]
    left_arm: &apart {hand: [0.3, -0.32, 0.4], flare: 55}
    right_arm: *apart
  - at: 0.09
    hips: [0, -0.075, -0.03]
    pelvis: *square
    chest: [7, 10, 0]
    left_arm: &together {hand: [0.04, -0.32, 0.33], flare: 70}
    right_arm: *together
  - at: 0.18
    hips: [0, -0.04, -0.03]
    pelvis: *square
    chest: [-3, 10, 0]
    left_arm: *apart
    right_arm: *apart
  - at: 0.27
    hips: [0, -0.08, -0.03]
    pelvis: *square
    chest: [8, 10, 0]
    mouth: 0.6
    left_arm: *together
    right_arm: *together
  - at: 0.43
    hips: [0, -0.045, -0.04]
    pelvis: [-2, -36, 0]
    chest: [-3, -14, 0]
    head: [-4, 0, 0]
    left_arm: &pointing {hand: [0.08, -0.12, 0.9], flare: 20, wrist: [0, 0, 60]}
    right_arm: &resting {hand: [0.16, -0.3, 0.2]}
  - at: 0.58
    hips: [0, -0.05, -0.03]
    pelvis: [-1, -36, 0]
    chest: [-1, -14, 0]
    head: [4, 0, 0]
    mouth: 0.5
    left_arm: *pointing
    right_arm: *resting
  - at: 0.76
    hips: [0, -0.14, -0.03]
  - at: 0.88
    hips: [0, -0.065, -0.02]
  - at: 1
