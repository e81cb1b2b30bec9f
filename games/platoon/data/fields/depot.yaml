# Containers cut the yard into three lanes, and hide one post from the next.
name: Depot
about: Containers hide one post from the next. Take them one at a time.
order: 2
mood: noon
land: desert
medals: [40, 55, 100]
starts: [[-5, 22], [-3, 23], [-1, 22], [1, 23], [3, 22], [5, 23]]
posts: [[-12.8, -9.1], [0.8, -12.1], [-0.8, -12.1], [12.8, -11.1], [-2.8, -21.1]]
flag: [0, -2]
viewFrom: [-20, -26]
viewTo: [20, 28]
site:
  size: [56, 64]
  props:
    # The lanes
    - {name: container, at: [-6.5, 13], turn: 90}
    - {name: container, at: [6.5, 11], turn: 90}
    - {name: container, at: [-7, 3], turn: 84}
    - {name: container, at: [14, 16], turn: 8}
    - {name: container, at: [8.5, 3.5], turn: 100}
    - {name: container, at: [-6.5, -9], turn: 90}
    - {name: container, at: [6.5, -7], turn: 90}
    - {name: container, at: [7, -17], turn: 90}
    - {name: container, at: [-12, -19], turn: -6}
    # Blue's cover
    - {name: barrier, at: [0, 10]}
    - {name: sandbags, at: [-2.2, 1]}
    - {name: crate, at: [2.4, 0.5]}
    - {name: crate, at: [-12, 9], turn: 15}
    - {name: sandbags, at: [-13.5, 0.5]}
    - {name: barrel, at: [-10.5, 0]}
    - {name: barrier, at: [14, -1]}
    - {name: crate, at: [13, 8], turn: -20}
    - {name: barrel, at: [-9, 17.5]}
    - {name: barrel, at: [-9.8, 18.2]}
    - {name: barrel, at: [9.5, 19]}
    # Red's, and what lies between
    - {name: barrier, at: [-12, -8]}
    - {name: barrier, at: [0, -11]}
    - {name: barrier, at: [12, -10]}
    - {name: barrier, at: [-2, -20]}
    - {name: crate, at: [-7.5, -14.5], turn: 10}
    - {name: crate, at: [12.5, -20]}
    - {name: barrel, at: [3, -5]}
    # The edge
    - {name: fence, at: [-18, 13], turn: 90, size: [30, 2, 0]}
    - {name: fence, at: [18, 13], turn: 90, size: [30, 2, 0]}
    - {name: fence, at: [-18, -13.5], turn: 90, size: [23, 2, 0]}
    - {name: fence, at: [18, -13.5], turn: 90, size: [23, 2, 0]}
    - {name: wall, at: [0, -25], size: [36, 3, 0]}
    - {name: red_flag, at: [2, -23.5]}
    - {name: shed, at: [-22, 12], turn: 90}
    - {name: shed, at: [22, -14], turn: -90}
    - {name: tower, at: [21, 22]}
    - {name: tower, at: [-21, -21]}
    - {name: lamp, at: [-17, 6]}
    - {name: lamp, at: [17, 6]}
    - {name: lamp, at: [17, -16]}
    - {name: rock, at: [-23, 1], size: [4, 2.4, 3]}
    - {name: rock, at: [23, 5], turn: 40, size: [3.4, 2, 3]}
    - {name: rock, at: [-22, 23], turn: 70, size: [3, 1.9, 2.4]}
  patches:
    - {kind: sand, from: [-9, 19], to: [-9, -2], width: 18}
    - {kind: sand, from: [9, 19], to: [9, -2], width: 18}
    - {kind: sand, from: [-9, -2.5], to: [-9, -17], width: 18}
    - {kind: sand, from: [9, -2.5], to: [9, -17], width: 18}
    - {kind: paving, from: [0, 60], to: [0, -2], width: 7}
    - {kind: paving, from: [0, -2.5], to: [0, -21], width: 7}
    - {kind: paving, from: [-13, 19.5], to: [13, 19.5], width: 3.5}
