# Laid over `hang` in a lunge: the legs drive straight, the back arches, and then the knees come up.
seconds: 0.7
keys:
  - at: 0
  - at: 0.25
    hips: [0, 0, 0.04]
    pelvis: [-3, 0, 0]
    chest: [-12, 0, 0]
    mouth: 0.8
    left_leg: {foot: [0, -0.06, 0], heel: 16}
    right_leg: {foot: [0, -0.1, 0], heel: 20}
  - at: 0.6
    chest: [-9, 0, 0]
    mouth: 1
    left_leg: {foot: [0.05, 0.1, -0.26], heel: 30}
    right_leg: {foot: [0.1, 0.28, -0.05], heel: 6, turn: 12}
  - at: 1
    chest: [-2, 0, 0]
    mouth: 0.8
    left_leg: {foot: [0.12, 0.26, -0.1], heel: 10, turn: 14}
    right_leg: {foot: [0.12, 0.2, 0], turn: 12}
