# An open yard, with red dug in along its far end. Its line can be turned from either wall.
name: Outpost
about: Five rifles behind a line of barriers. Go round the end of it.
order: 1
mood: clear_day
land: meadow
teaches: true
medals: [35, 50, 90]
starts: [[-5, 22], [-3, 23], [-1, 22], [1, 23], [3, 22], [5, 23]]
posts: [[-8, -13.5], [-2.5, -15.5], [3, -13.5], [8.5, -15], [0.5, -20]]
flag: [0, -3]
viewFrom: [-20, -28]
viewTo: [20, 30]
site:
  size: [90, 90]
  props:
    # Blue's cover
    - {name: crate, at: [-7, 9]}
    - {name: crate, at: [-1.5, 8]}
    - {name: crate, at: [9.5, 7.5]}
    - {name: crate, at: [2, 0]}
    - {name: barrier, at: [4, 9.5]}
    - {name: barrier, at: [-4, 1]}
    - {name: barrier, at: [7.5, 1.5]}
    # Red's
    - {name: barrier, at: [-8, -12]}
    - {name: barrier, at: [-2.5, -14]}
    - {name: barrier, at: [3, -12]}
    - {name: barrier, at: [8.5, -13.5]}
    # The side walls are cut at the flag, so that each half of them can be doubled for versus.
    - {name: wall, at: [0, -24], size: [20, 3, 0]}
    - {name: wall, at: [-16, 13.5], turn: 90, size: [33, 3, 0]}
    - {name: wall, at: [16, 13.5], turn: 90, size: [33, 3, 0]}
    - {name: wall, at: [-16, -14], turn: 90, size: [22, 3, 0]}
    - {name: wall, at: [16, -14], turn: 90, size: [22, 3, 0]}
    # Dressing. What is in the yard is in nobody's way
    - {name: red_flag, at: [0.5, -22.8], collider: none}
    - {name: tower, at: [-19, -22]}
    - {name: tower, at: [19, -22]}
    - {name: tower, at: [-19, 27]}
    - {name: tent, at: [-5, -28.5]}
    - {name: tent, at: [4, -29], turn: 8}
    - {name: tent, at: [21, 20], turn: 84}
    - {name: container, at: [-20, 8], turn: 90}
    - {name: lamp, at: [-16.8, 15]}
    - {name: lamp, at: [16.8, 15]}
    - {name: lamp, at: [-16.8, 1]}
    - {name: lamp, at: [16.8, 1]}
    - {name: bush, at: [-14.6, 20], collider: none}
    - {name: bush, at: [14.5, 24], collider: none}
    - {name: bush, at: [14.6, 11], collider: none}
    - {name: bush, at: [-14.7, 6], collider: none}
    - {name: bush, at: [-12, -22.8], collider: none}
    - {name: rock, at: [-11.5, 17], turn: 70, size: [1.1, 0.45, 0.9], collider: none}
    - {name: rock, at: [11, 15], turn: 20, size: [0.9, 0.4, 0.8], collider: none}
    - {name: barrel, at: [-8.6, -23.2], size: [0, 0.85, 0], collider: none}
    - {name: red_barrel, at: [-7.8, -23.2], size: [0, 0.85, 0], collider: none}
    - {name: crate, at: [7.6, -23], turn: 10, size: 0.85, collider: none}
    - {name: tree, at: [-21, 17]}
    - {name: tree, at: [22, 7]}
    - {name: tree, at: [-23, -9]}
    - {name: pine, at: [21, -11]}
    - {name: pine, at: [24, -1]}
    - {name: pine, at: [-22, 0]}
    - {name: pine, at: [-13, -31]}
    - {name: pine, at: [12, -31]}
  patches:
    - {kind: dirt, from: [1, 60], to: [0, 22], width: 4}
    - {kind: dirt, from: [-3, 22.5], to: [3, 22.5], width: 7}
    - {kind: dirt, from: [0, 22], to: [1.4, 10], width: 3}
    - {kind: dirt, from: [1.4, 10], to: [0, -3], width: 3}
    - {kind: dirt, from: [0, -3], to: [0.3, -20], width: 3}
    - {kind: sand, from: [-8, -15.5], to: [8, -16], width: 9}
