# Red holds a gate, and fences keep blue from going round it. The hedges reach to within range.
name: Farmstead
about: Five rifles hold the gate. Work up the hedges, and fight from them.
order: 3
mood: golden_hour
land: autumn
medals: [45, 65, 110]
starts: [[-5, 22], [-3, 23], [-1, 22], [1, 23], [3, 22], [5, 23]]
posts: [[-3.2, -10.15], [-1.6, -10.15], [0, -10.15], [1.6, -10.15], [3.2, -10.15]]
flag: [0, -3]
viewFrom: [-20, -28]
viewTo: [20, 30]
site:
  size: [64, 72]
  props:
    # The lane
    - {name: hedge, at: [-7, 15], size: [6.4, 1.3, 0]}
    - {name: hedge, at: [8, 12.5], turn: -10, size: [6.4, 1.3, 0]}
    - {name: rock, at: [-3.5, 7.5], turn: 20}
    - {name: crate, at: [4, 6], turn: 25}
    - {name: hedge, at: [-3.6, -0.9], turn: -10, size: [4.8, 1.3, 0]}
    - {name: hedge, at: [3.6, -0.9], turn: 10, size: [4.8, 1.3, 0]}
    - {name: shed, at: [-13, 5], turn: 80}
    - {name: rock, at: [13.5, 3], turn: -35}
    # The yard
    - {name: sandbags, at: [0, -9], size: [8, 0, 0]}
    - {name: fence, at: [-12.4, -8.6], size: [13.2, 0, 0]}
    - {name: fence, at: [12.4, -8.6], size: [13.2, 0, 0]}
    - {name: hedge, at: [-12, -15], turn: 80, size: [4.8, 1.3, 0]}
    - {name: crate, at: [13, -16], turn: 10}
    - {name: house, at: [0, -23], turn: 180}
    - {name: shed, at: [10, -23], turn: 170}
    - {name: red_flag, at: [-6.5, -19]}
    - {name: bench, at: [2.8, -18.8], turn: 180}
    - {name: flowers, at: [-2.6, -18.8]}
    # The orchard, and its fences
    - {name: tree, at: [-15, 13], size: [4, 4.6, 4]}
    - {name: tree, at: [15.5, 20], size: [4, 4.6, 4]}
    - {name: tree, at: [-14, 24], size: [4, 4.6, 4]}
    - {name: tree, at: [17.5, 9], size: [4, 4.6, 4]}
    - {name: tree, at: [-12, -23]}
    - {name: tree, at: [-23, 2]}
    - {name: tree, at: [24, -1]}
    - {name: tree, at: [-23, -14]}
    - {name: tree, at: [23, -18]}
    - {name: bush, at: [-10.5, 19]}
    - {name: bush, at: [11, 17]}
    - {name: bush, at: [-17.5, -1]}
    - {name: flowers, at: [-9, -10], size: [4, 0, 0]}
    - {name: flowers, at: [9, -10], size: [4, 0, 0]}
    - {name: bush, at: [-9.5, 9.5]}
    - {name: fence, at: [-19, 12.5], turn: 90, size: [31, 0, 0]}
    - {name: fence, at: [19, 12.5], turn: 90, size: [31, 0, 0]}
    - {name: fence, at: [-19, -15.5], turn: 90, size: [25, 0, 0]}
    - {name: fence, at: [19, -15.5], turn: 90, size: [25, 0, 0]}
    - {name: fence, at: [0, -28], size: [38, 0, 0]}
  patches:
    - {kind: lawn, from: [-13, 22], to: [-13, 12], width: 8}
    - {kind: dirt, from: [-2, 60], to: [0, 20], width: 3.5}
    - {kind: dirt, from: [0, 20], to: [1, 9], width: 3.5}
    - {kind: dirt, from: [1, 9], to: [0, -3], width: 3}
    - {kind: dirt, from: [0, -3], to: [0, -9], width: 3}
    - {kind: paving, from: [-2, -14], to: [2, -14], width: 9}
