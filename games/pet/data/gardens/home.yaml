# The garden is west of the gate, and the agility field east of it. docs/pet.md lists the keys.
name: Home
about: A lawn behind the house, and an agility field through the gate.
mood: clear_day
centre: [-2, 0]
food: [-4.6, -7.6]
water: [-3.6, -7.8]
bed: [-7.2, -7.2]
corner: [-11.5, 9.5]
hedgehog: [6, 9.5]
gate_x: 11
start: [13, -1]
obstacles:
  - {kind: jump, at: [15.5, 0]}
  - {kind: tyre, at: [20.5, -4]}
  - {kind: weave, at: [26.5, -7]}
  - {kind: a_frame, at: [32.5, -2.5]}
  - {kind: jump, at: [32.5, 4.5]}
  - {kind: seesaw, at: [27, 8]}
  - {kind: tyre, at: [21, 5]}
  - {kind: jump, at: [16, 7]}
site:
  middle: [11.5, 0]
  size: [54, 27]
  props:
    # The garden
    - {name: house, at: [-1, -14], turn: 180, size: [11, 6.5, 7]}
    - {name: kennel, at: [-8.6, -9], turn: 150}
    - {name: shed, at: [8.2, -10.8], turn: 200}
    - {name: bench, at: [3.4, -8.6], turn: 180}
    - {name: hedge, at: [-10.8, -13], size: [8.6, 2, 1]}
    - {name: hedge, at: [7.7, -13], size: [6.4, 2, 1]}
    - {name: hedge, at: [-15, 0], turn: 90, size: [27, 2, 1]}
    - {name: hedge, at: [-2, 13], size: [26, 2, 1]}
    - {name: apple_tree, at: [-11.5, -4.5]}
    - {name: tree, at: [-7.5, 10.2], turn: 70, size: [6, 7, 6]}
    - {name: tree, at: [8, 8.5], turn: 200, size: [4.5, 5.5, 4.5]}
    - {name: bush, at: [-13.4, -11.3]}
    - {name: bush, at: [-13.5, 6.5]}
    - {name: bush, at: [4.4, 11.5]}
    - {name: bush, at: [9.6, 11.4]}
    - {name: bush, at: [-13.3, 11.6]}
    - {name: flowers, at: [-13.4, 1.5], turn: 90, size: [6, 0.45, 1.3]}
    - {name: flowers, at: [-1, 11.7], size: [7, 0.45, 1.2]}
    - {name: flowers, at: [9.9, 3.6], turn: 90, size: [4.5, 0.45, 1]}
    - {name: flowers, at: [9.9, -5.6], turn: 90, size: [4, 0.45, 1]}
    - {name: flowers, at: [2.4, -10], size: [3.4, 0.45, 0.8]}
    - {name: rock, at: [-12.6, -8.3], turn: 30, size: [1.3, 0.7, 1]}
    # The gate is the gap between these two
    - {name: fence, at: [11, -7.9], turn: 90, size: [10.6, 1.1, 0.15]}
    - {name: fence, at: [11, 6.9], turn: 90, size: [12.6, 1.1, 0.15]}
    - {name: lamp, at: [5.4, -9.6], size: [0.4, 2.6, 0.4]}
    # The field
    - {name: fence, at: [24.6, -13.2], size: [27.2, 1.1, 0.15]}
    - {name: fence, at: [24.6, 13.2], size: [27.2, 1.1, 0.15]}
    - {name: fence, at: [38.2, 0], turn: 90, size: [26.4, 1.1, 0.15]}
    - {name: bench, at: [14.5, -11.8], turn: 180}
    - {name: bench, at: [24, 11.9]}
    - {name: flag, at: [36.6, -11.5]}
    - {name: flag, at: [36.6, 11.5]}
    - {name: tree, at: [19, -11.8], turn: 40}
    - {name: pine, at: [41, 5]}
    - {name: tree, at: [41.5, -6], turn: 100, size: [6, 7, 6]}
    - {name: pine, at: [30, -16]}
    - {name: tree, at: [16, 16], turn: 10, size: [6, 7, 6]}
  patches:
    - {kind: lawn, from: [-4, 0], to: [0, 0], width: 21}
    - {kind: lawn, from: [23, 0], to: [26.5, 0], width: 22}
    - {kind: paving, from: [-5, -8.6], to: [3.5, -8.6], width: 3.6}
    - {kind: paving, from: [4, -7.5], to: [9.5, -1.4], width: 1.1}
    - {kind: dirt, from: [10, -1], to: [13, -1], width: 2.2}
    - {kind: dirt, from: [-12, 9], to: [-11, 10], width: 3.4}
