# Red stands back to back round a yard, so there is no end of a line to turn. The hedges are the
# way in: they reach to within range of it.
name: Farmstead
about: They face every way. Work up the hedges, and fight from them.
order: 3
mood: golden_hour
land: autumn
medals: [45, 65, 110]
starts: [[-5, 22], [-3, 23], [-1, 22], [1, 23], [3, 22], [5, 23]]
posts: [[-0.8, -10.15], [0.8, -10.15], [-3.85, -13.2], [3.85, -13.2], [0, -16]]
flag: [0, -3]
site:
  size: [64, 72]
  props:
    # The lane
    - {name: hedge, at: [-7, 15], size: [6.4, 1.3, 0]}
    - {name: hedge, at: [8, 12.5], turn: -10, size: [6.4, 1.3, 0]}
    - {name: rock, at: [-3.5, 7.5], turn: 20}
    - {name: crate, at: [4, 6], turn: 25}
    - {name: hedge, at: [-4.6, -0.6], turn: 14, size: [4.8, 1.3, 0]}
    - {name: hedge, at: [4.6, -0.6], turn: -14, size: [4.8, 1.3, 0]}
    - {name: shed, at: [-13, 5], turn: 80}
    - {name: rock, at: [13.5, 3], turn: -35}
    # The yard
    - {name: sandbags, at: [0, -9]}
    - {name: sandbags, at: [-5, -14], turn: 90}
    - {name: sandbags, at: [5, -14], turn: 90}
    - {name: hedge, at: [-13, -11], turn: 80, size: [4.8, 1.3, 0]}
    - {name: rock, at: [12.5, -9], turn: -60}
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
    - {name: flowers, at: [9, 21], turn: 30}
    - {name: flowers, at: [-8.5, 9], turn: -20}
    - {name: flowers, at: [9, 4], turn: 60}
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
