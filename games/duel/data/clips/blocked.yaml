# The gloves are driven back onto the brow, and the legs soak it up.
base: block
seconds: 0.2
keys:
  - at: 0
  - at: 0.3
    hips: [0, -0.17, -0.15]
    pelvis: [-4, -22, 0]
    chest: [15, 10, 0]
    head: [12, 0, 0]
    shrug: 0.05
    mouth: 0.4
    left_arm: &pressed {hand: [0.085, 0.1, 0.19]}
    right_arm: *pressed
  - at: 1
